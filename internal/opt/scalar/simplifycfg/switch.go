package simplifycfg

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// simplifySwitch takes the first step that applies to a switch. Those that remove cases come before those that need few.
func (s *simplifier) simplifySwitch(b *ir.Block) bool {
	term := b.Term()
	q, goesToDefault := facts.At(term, nil), func(i int) bool { return term.Succ(i) == term.Succ(0) }
	return rewrite.RemoveCases(term, goesToDefault) ||
		rewrite.PruneSwitch(term, q.Range(term.Arg(0)), q.Bits(term.Arg(0))) ||
		switchOnSelect(term) || s.toBranch(term) || mergeTests(b) ||
		s.hoist && s.hoistCommon(b) ||
		mergeEmptyCases(term) ||
		s.forwardCases && forwardCondition(term) ||
		s.toValues(term) || switchOnOrder(term)
}

func isUnreachable(b *ir.Block) bool { return b.FirstNonPhi().Op == ir.OpUnreachable }

// branchInstead replaces a switch by a conditional branch to two different successors of it.
func branchInstead(term, cond *ir.Value, ifTrue, ifFalse *ir.Block) {
	b, x, weights := term.Block(), term.Arg(0), term.BranchWeights()
	targets := []*ir.Block{ifTrue, ifFalse}
	term.SetMeta(ir.MetaLoop, cmp.Or(rewrite.LoopMetaTo(b, ifTrue), rewrite.LoopMetaTo(b, ifFalse)))
	var kept [2]bool
	var totals [2]uint64
	for i, succ := range term.Blocks() {
		side := slices.Index(targets, succ)
		if side >= 0 && len(weights) == term.NumArgs() {
			totals[side] += weights[i]
		}
		if side >= 0 && !kept[side] {
			kept[side] = true
		} else {
			succ.RemoveFromPhis(b)
		}
	}
	if branch := ir.Before(term).CondBr(cond, ifTrue, ifFalse); totals[0]+totals[1] > 0 {
		branch.SetBranchWeights(totals[:]...)
	}
	rewrite.DeleteIfDead(x)
}

// switchOnSelect turns "switch (c ? 1 : 2)" into a branch on c. If c is poison, so was the operand.
func switchOnSelect(term *ir.Value) bool {
	x := term.Arg(0)
	if x.Op != ir.OpSelect {
		return false
	}
	switch ifTrue, ifFalse := rewrite.KnownTarget(term, x.Arg(1)), rewrite.KnownTarget(term, x.Arg(2)); {
	case ifTrue == nil || ifFalse == nil:
		return false
	case ifTrue == ifFalse:
		rewrite.KeepEdge(term.Block(), ifTrue)
	default:
		branchInstead(term, x.Arg(0), ifTrue, ifFalse)
	}
	return true
}

// toBranch replaces a switch with two targets, the cases of one of which are one range. An unreachable default is no target.
func (s *simplifier) toBranch(term *ir.Value) bool {
	x, otherwise := term.Arg(0), term.Succ(0)
	if term.NumArgs() > 2 && !s.caseRanges && !isUnreachable(otherwise) {
		return false
	}
	var targets []*ir.Block
	for i, succ := range term.Blocks() {
		if (i > 0 || !isUnreachable(succ)) && !slices.Contains(targets, succ) {
			targets = append(targets, succ)
		}
		if len(targets) > 2 {
			return false
		}
	}
	if len(targets) == 1 {
		rewrite.KeepEdge(term.Block(), targets[0])
		return true
	}
	for i, to := range targets {
		r, ok := contiguous(term, to)
		if to == otherwise || !ok {
			continue
		}
		at := fold.Before(term)
		if only, single := r.Constant(); single {
			branchInstead(term, at.Cmp(ir.EQ, x, x.Type.Const(only)), to, targets[1-i])
		} else {
			offset := at.Add(x, x.Type.Const(r.First().Neg()))
			branchInstead(term, at.Cmp(ir.ULE, offset, x.Type.Const(r.Extent())), to, targets[1-i])
		}
		return true
	}
	return false
}

// contiguous returns the cases that lead to a block, if they form a range.
func contiguous(term *ir.Value, to *ir.Block) (apint.Range, bool) {
	var values []apint.Int
	for i := 1; i < term.NumArgs(); i++ {
		if term.Succ(i) == to {
			values = append(values, term.Arg(i).Int())
		}
	}
	if len(values) == 0 {
		return apint.Range{}, false
	}
	r := apint.Span(slices.MinFunc(values, apint.Int.SCmp), slices.MaxFunc(values, apint.Int.SCmp))
	return r, r.Extent().Clamp(len(values)) == len(values)-1 // no two cases are equal
}

// mergeEmptyCases sends cases whose blocks only jump to one place, with the same values, to one of those blocks.
func mergeEmptyCases(term *ir.Value) bool {
	if term.NumArgs() > maxFanIn {
		return false
	}
	empty := func(b *ir.Block) bool {
		return b.Len() == 1 && b.SingleSucc() != nil && b.UniquePred() != nil && !b.IsPinned()
	}
	for i, arm := range term.Blocks() {
		if !empty(arm) {
			continue
		}
		for _, earlier := range term.Blocks()[:i] {
			sameJump := earlier != arm && empty(earlier) && earlier.SingleSucc() == arm.SingleSucc()
			if sameJump && agree(arm.SingleSucc(), arm, earlier) && arm.Term().Meta(ir.MetaLoop) == earlier.Term().Meta(ir.MetaLoop) {
				rewrite.SkipRecords([]*ir.Block{arm, earlier}, arm.SingleSucc())
				term.ReplaceBlock(arm, earlier)
				rewrite.DeleteBlocks([]*ir.Block{arm})
				return true
			}
		}
	}
	return false
}

// forwardCondition gives a phi the switch's operand in place of the constants that it equals, so that those cases become alike.
func forwardCondition(term *ir.Value) bool {
	var uses []*ir.Use
	for i := 1; i < term.NumArgs() && term.NumArgs() <= maxFanIn; i++ {
		arm := term.Succ(i)
		if arm.Len() != 1 || arm.SinglePred() == nil || arm.SingleSucc() == nil {
			continue
		}
		for phi := range arm.SingleSucc().Phis() {
			if use := phi.Use(phi.IndexFrom(arm)); use.Value() == term.Arg(i) {
				uses = append(uses, use)
			}
		}
	}
	if len(uses) < 2 {
		return false
	}
	for _, use := range uses {
		use.Set(term.Arg(0))
	}
	return true
}
