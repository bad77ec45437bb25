package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// InstSimplify replaces each instruction that equals a constant or an existing value, and never makes a new one:
//
//	%a = add i32 %x, %y
//	%b = sub i32 %a, %y       =>      ret i32 %x
//	ret i32 %b
//
// It is legal because [fold.Simplify] only gives a value that is available there, and that refines the instruction.
var InstSimplify = &pass.Pass{
	Name:       "instsimplify",
	Summary:    "replace instructions by constants or by values that already exist",
	Idempotent: true,
	Func: func(f *pass.Func) {
		f.Count("instructions simplified", rewrite.SimplifyAll(instructionsInOrder(f), f.Dom()))
	},
}

// instructionsInOrder lists the reachable instructions, each after those that dominate it. The next call reuses the list.
func instructionsInOrder(f *pass.Func) []*ir.Value {
	type listing []*ir.Value
	all := pass.Scratch[listing](f)
	*all = slices.Grow((*all)[:0], f.Len())
	for _, b := range f.Flow.RPO() {
		*all = slices.AppendSeq(*all, b.Instrs())
	}
	return *all
}
