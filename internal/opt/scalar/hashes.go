package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// WrapHashes lets hash functions and random number generators overflow, as their authors meant, though in C that is undefined:
//
//	%seed = phi i32 [ 42, %entry ], [ %next, %loop ]
//	%scaled = mul nsw i32 %seed, 1103515245          =>      %scaled = mul i32 %seed, 1103515245
//	%sum = add nsw i32 %scaled, 12345                        %sum = add i32 %scaled, 12345
//	%next = and i32 %sum, 2147483647
//
// A value that is multiplied by a large constant on every trip overflows within a few. From the flags, later passes
// would conclude that it is never negative, and delete the mask. Dropping a flag is always legal.
var WrapHashes = &pass.Pass{
	Name:       "wrap-hashes",
	Summary:    "let a value overflow if each trip of a loop multiplies it by a large constant",
	Idempotent: true,
	Func: func(f *pass.Func) {
		for v := range f.Instrs() {
			if scalesSteeply(v) {
				for _, step := range cycleThrough(v) {
					step.DropFlags(ir.NSW | ir.NUW)
				}
			}
		}
	},
}

const (
	// maxRadixBits is the width of the largest factor by which programs build up a number from its digits, with no wish to overflow.
	maxRadixBits = 4
	// maxHashSteps bounds the instructions that are searched for a way back to a multiplication.
	maxHashSteps = 32
)

// scalesSteeply reports whether v multiplies by more than any radix.
func scalesSteeply(v *ir.Value) bool {
	if v.Op != ir.OpMul && v.Op != ir.OpShl {
		return false
	}
	by, constant := v.Arg(1).AsInt()
	if v.Op == ir.OpShl {
		return constant && by.Clamp(by.Width()) > maxRadixBits
	}
	if !constant {
		by, constant = v.Arg(0).AsInt()
	}
	return constant && by.Abs().Clamp(2<<maxRadixBits) > 1<<maxRadixBits
}

// cycleThrough returns the arithmetic by which an instruction's result comes back to it, and the instruction itself; or nothing.
func cycleThrough(start *ir.Value) []*ir.Value {
	reached, returns := append(make([]*ir.Value, 0, maxHashSteps), start), false
	for i := 0; i < len(reached) && reached[i].NumUses() <= maxHashSteps; i++ {
		for user := range reached[i].Users() {
			returns = returns || user == start
			carries := user.Type.IsInt() && (user.Op == ir.OpPhi || user.Op == ir.OpSelect || user.Op.IsIntBinary() || user.Op.IsCast())
			if carries && len(reached) < maxHashSteps && !slices.Contains(reached, user) {
				reached = append(reached, user)
			}
		}
	}
	if !returns {
		return nil
	}
	cycle := []*ir.Value{start} // what is reached from start, and also leads to it
	for i := 0; i < len(cycle); i++ {
		for _, arg := range cycle[i].Args() {
			if slices.Contains(reached, arg) && !slices.Contains(cycle, arg) {
				cycle = append(cycle, arg)
			}
		}
	}
	return cycle
}
