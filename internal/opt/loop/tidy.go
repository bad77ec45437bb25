package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// InstSimplify replaces a loop's instructions by values that they equal, so that the loop passes after it need not wait for instsimplify.
//
//	%y = add i32 %x, 0
//	use %y               =>   use %x
//
// It is legal because [fold.Simplify] only gives a value that is available there, and that refines the instruction.
var InstSimplify = &pass.Pass{
	Name:    "loop-instsimplify",
	Summary: "fold the instructions of a loop to values that exist",
	Loop: func(f *pass.Func, l *flow.Loop) *why.Reason {
		f.Count("instructions folded", rewrite.SimplifyAll(ownInstructions(l), f.Dom()))
		return nil
	},
}

// ownInstructions returns those that may be folded in a loop, outside its inner loops.
func ownInstructions(l *flow.Loop) []*ir.Value {
	var own []*ir.Value
	for _, b := range l.Blocks() {
		for v := b.First(); v != nil && l.Owns(b); v = v.Next() {
			if keepsLCSSA := v.Op == ir.OpPhi && v.NumArgs() == 1 && v.IsUsed(); !keepsLCSSA {
				own = append(own, v)
			}
		}
	}
	return own
}

// SimplifyCFG folds a loop's branches on constants, deletes what that cuts off, and merges blocks that follow each other.
//
//	a: x; br true, %b, %c       a: x; y
//	b: y                   =>
//	c: z
//
// It is always legal: an edge that goes was never taken, and a block joins only a predecessor that it always follows and that is its only one.
var SimplifyCFG = &pass.Pass{
	Name:    "loop-simplifycfg",
	Summary: "fold constant branches and merge blocks in a loop",
	Loop: func(f *pass.Func, l *flow.Loop) *why.Reason {
		own := slices.DeleteFunc(slices.Clone(l.Blocks()), func(b *ir.Block) bool { return !l.Owns(b) })
		var cut []*ir.Block
		for _, b := range own {
			if term := b.Term(); term.Op == ir.OpCondBr || term.Op == ir.OpSwitch {
				succs := slices.Clone(b.Succs())
				if folded := rewrite.FoldTerminator(b); folded {
					cut = append(cut, succs...)
				}
			}
		}
		rewrite.DeleteCutOff(f.Flow, cut...)
		for _, b := range own {
			if !b.IsErased() && b.SinglePred() != nil && l.Owns(b.SinglePred()) {
				rewrite.MergeIntoPred(b)
			}
		}
		return nil
	},
}
