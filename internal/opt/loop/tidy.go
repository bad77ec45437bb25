package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/why"
)

// InstSimplify replaces a loop's instructions by values that they equal, so that the loop passes after it need not wait for instsimplify.
//
//	%y = add i32 %x, 0
//	use %y               =>   use %x
//
// It is as legal as [fold.Simplify].
var InstSimplify = &pass.Pass{
	Name:    "loop-instsimplify",
	Summary: "fold the instructions of a loop to values that exist",
	Loop: func(f *pass.Func, l *flow.Loop) *why.Reason {
		for range maxTidyRounds {
			if !simplifyInstrs(f, l) {
				break
			}
		}
		return nil
	},
}

// maxTidyRounds bounds how often a simplification may come round the back edge.
const maxTidyRounds = 4

// simplifyInstrs visits the blocks that are in no inner loop, and reports whether it changed what a header phi merges.
func simplifyInstrs(f *pass.Func, l *flow.Loop) (again bool) {
	dom := f.Dom()
	for _, b := range l.Blocks() {
		if !l.Owns(b) {
			continue
		}
		for v := range b.Instrs() {
			if rewrite.IsDead(v) {
				v.Erase()
				continue
			}
			if !v.IsUsed() || v.Op == ir.OpPhi && v.NumArgs() == 1 {
				continue // the latter keeps an inner loop in LCSSA form
			}
			if simpler := fold.Simplify(v, dom); simpler != nil {
				again = again || ir.Any(v.Users(), func(user *ir.Value) bool { return user.Op == ir.OpPhi && user.Block() == l.Header })
				v.ReplaceUses(simpler)
				if rewrite.IsDead(v) {
					v.Erase()
				}
				f.Count("instructions folded", 1)
			}
		}
	}
	return again
}

// SimplifyCFG folds a loop's branches on constants, deletes what that cuts off, and merges blocks that follow each other.
//
//	a: br true, %b, %c          a: x
//	b: x                   =>
//
// It is always legal.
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
