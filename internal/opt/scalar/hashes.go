package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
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
// A value that is multiplied by a large constant on every trip, or on every call if memory keeps it, overflows within a few.
// One product is meant to if its factor is huge, or if its sign is then masked off. From the flags, later passes
// would conclude that the value is never negative, and delete the mask. Dropping a flag is always legal.
var WrapHashes = &pass.Pass{
	Name:       "wrap-hashes",
	Summary:    "let the arithmetic of hash functions and random number generators overflow",
	Idempotent: true,
	Func: func(f *pass.Func) {
		for v := range f.Instrs() {
			for _, step := range hashSteps(v) {
				if canWrap(step) {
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

// hashSteps returns the instructions that v shows to be part of a hash, if any.
func hashSteps(v *ir.Value) []*ir.Value {
	switch {
	case clearsSign(v):
		if steps := connected(v.Arg(0), wrappingOperands); slices.ContainsFunc(steps, multiplies) {
			return steps
		}
	case scrambles(v):
		return append(cycleThrough(v), connected(v, wrappingUsers)...)
	case scalesSteeply(v):
		return cycleThrough(v)
	}
	return nil
}

// clearsSign reports whether v keeps all of a value but its sign bit.
func clearsSign(v *ir.Value) bool {
	if v.Op != ir.OpAnd {
		return false
	}
	mask, constant := v.Arg(1).AsInt()
	return constant && mask.Not().IsMinSigned()
}

func multiplies(v *ir.Value) bool { return v.Op == ir.OpMul || v.Op == ir.OpShl }

// scalesSteeply reports whether v multiplies by more than any radix.
func scalesSteeply(v *ir.Value) bool {
	if !multiplies(v) {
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

// scrambles reports whether v multiplies by an odd constant of more than half its width, which is no unit and no length of a row.
func scrambles(v *ir.Value) bool {
	return v.Op == ir.OpMul && v.AnyArg(func(arg *ir.Value) bool {
		by, constant := arg.AsInt()
		return constant && by.TrailingZeros() == 0 && by.Abs().BitLen() > by.Width()/2
	})
}

func canWrap(v *ir.Value) bool { return isSumOrProduct(v) || v.Op == ir.OpTrunc }

func isSumOrProduct(v *ir.Value) bool { return v.Op == ir.OpAdd || v.Op == ir.OpSub || multiplies(v) }

// wrappingOperands appends the parts of a sum, a product or an xor.
func wrappingOperands(next []*ir.Value, v *ir.Value) []*ir.Value {
	if isSumOrProduct(v) || v.Op == ir.OpXor {
		return v.AppendArgs(next)
	}
	return next
}

// wrappingUsers appends the sums and products that a value is part of.
func wrappingUsers(next []*ir.Value, v *ir.Value) []*ir.Value {
	for user := range v.Users() {
		if isSumOrProduct(user) {
			next = append(next, user)
		}
	}
	return next
}

// carries reports whether an instruction makes an integer of its operands.
func carries(v *ir.Value) bool {
	return v.Type.IsInt() && (v.Op == ir.OpPhi || v.Op == ir.OpSelect || v.Op.IsIntBinary() || v.Op.IsCast())
}

// inputs appends the operands that an instruction carries, or the value that it stores.
func inputs(next []*ir.Value, v *ir.Value) []*ir.Value {
	switch {
	case v.Op == ir.OpStore:
		return append(next, v.Arg(0))
	case carries(v):
		return v.AppendArgs(next)
	}
	return next
}

// outputs appends the instructions that carry a value on, or store it.
func outputs(next []*ir.Value, v *ir.Value) []*ir.Value {
	for user := range v.Users() {
		if carries(user) || user.Op == ir.OpStore {
			next = append(next, user)
		}
	}
	return next
}

// connected returns an instruction and those that some steps lead to from it, the nearest first, up to a bound.
func connected(start *ir.Value, step func(next []*ir.Value, from *ir.Value) []*ir.Value) []*ir.Value {
	reached := append(make([]*ir.Value, 0, maxHashSteps), start)
	var next []*ir.Value
	for i := 0; i < len(reached); i++ {
		next = step(next[:0], reached[i])
		for _, v := range next {
			if v.IsInstr() && v.NumUses() <= maxHashSteps && len(reached) < maxHashSteps && !slices.Contains(reached, v) {
				reached = append(reached, v)
			}
		}
	}
	return reached
}

// cycleThrough returns the instructions by which an instruction's result comes back to it, itself included; or nothing.
// What is stored in an object is taken to come back by any load from that.
func cycleThrough(start *ir.Value) (cycle []*ir.Value) {
	before, after := connected(start, inputs), connected(start, outputs)
	// A way back passes a phi that is on both sides of start, or else goes through memory.
	for _, v := range after {
		if v.Op == ir.OpPhi && slices.Contains(before, v) {
			cycle = append(cycle, between(v, after, inputs)...)
			cycle = append(cycle, between(v, before, outputs)...)
		}
		if v.Op != ir.OpStore {
			continue
		}
		for _, load := range before {
			if load.Op == ir.OpLoad && pointers.Object(load.Address()) == pointers.Object(v.Address()) {
				cycle = append(cycle, between(v, after, inputs)...)
				cycle = append(cycle, between(load, before, outputs)...)
			}
		}
	}
	return cycle
}

// between is [connected] within some instructions.
func between(start *ir.Value, within []*ir.Value, step func(next []*ir.Value, from *ir.Value) []*ir.Value) []*ir.Value {
	return connected(start, func(next []*ir.Value, from *ir.Value) []*ir.Value {
		return slices.DeleteFunc(step(next, from), func(v *ir.Value) bool { return !slices.Contains(within, v) })
	})
}
