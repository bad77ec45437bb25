package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	maxImplying   = 3  // blocks above a branch that are searched for one that decides it
	maxThreaded   = 10 // instructions that are copied to let an edge skip a branch
	maxSpeculated = 8  // instructions in a block that is run unconditionally, whatever they cost
)

// simplifyBranch takes the first step that applies to a conditional branch.
func (s *simplifier) simplifyBranch(b *ir.Block) bool {
	if !s.branches {
		return false
	}
	return decidedAbove(b) || s.threadConstants(b) || switchOnChain(b) || mergeTests(b) ||
		s.hoist && s.hoistCommon(b) ||
		s.speculate && s.ifConvert(b) ||
		s.joinBranch(b, 0) || s.joinBranch(b, 1)
}

// decidedAbove folds a branch whose condition follows from one on the only way to it.
func decidedAbove(b *ir.Block) bool {
	term := b.Term()
	for g := range guards.Above(b.SinglePred(), b, maxImplying) {
		if holds, known := facts.Implies(g, term.Arg(0)); known {
			rewrite.KeepEdge(b, rewrite.KnownTarget(term, term.Arg(0).Type.Bool(holds)))
			return true
		}
	}
	return false
}

// threadConstants lets the edges on which a small block's condition is a constant skip its branch.
func (s *simplifier) threadConstants(b *ir.Block) bool {
	cond := b.Term().Arg(0)
	if cond.Op != ir.OpPhi || cond.Block() != b || b.Len() > maxThreaded || s.headers.Has(b.ID()) || len(b.Preds()) < 2 {
		return false
	}
	isOutside := func(use *ir.Use) bool { return use.Block() != b }
	if ir.Any(b.Instrs(), func(v *ir.Value) bool { return ir.Any(v.Uses(), isOutside) }) {
		return false // it would need new phis; jump-threading weighs that
	}
	for _, outcome := range [...]bool{true, false} {
		known := cond.Type.Bool(outcome)
		var preds []*ir.Block
		var seen ir.Set
		for i, entry := range cond.Args() {
			if from := cond.Incoming(i); entry == known && seen.Add(from.ID()) && rewrite.CanThread(b, from) {
				preds = append(preds, from)
			}
		}
		if to := rewrite.KnownTarget(b.Term(), known); len(preds) > 0 && to != b {
			rewrite.Thread(nil, b, preds, to, fold.Fold)
			return true
		}
	}
	return false
}

// speculationCost returns the cost of running a block's instructions, but for skip and the terminator, before another one.
func (s *simplifier) speculationCost(b *ir.Block, before, skip *ir.Value) (cost int, ok bool) {
	if b.Len() > maxSpeculated || b.IsPinned() || b.HasPhis() {
		return 0, false
	}
	for v := b.First(); v != b.Term(); v = v.Next() {
		if v == skip {
			continue
		}
		if !legal.CanSpeculateAt(v, before) {
			return 0, false
		}
		cost += s.f.Target.Cost(v, target.Time)
	}
	return cost, true
}

// hoistAll moves all of a block's instructions but its terminator before another one.
func hoistAll(b *ir.Block, before *ir.Value) {
	for b.First() != b.Term() {
		rewrite.Hoist(b.First(), before, rewrite.Speculative)
	}
}

// likelihood returns the percentage of times that a branch goes to successor i, or 50 if that is not known.
func likelihood(branch *ir.Value, i int) int {
	weights := branch.BranchWeights()
	if len(weights) != 2 || weights[0]+weights[1] == 0 || branch.Meta(ir.MetaUnpredictable) != nil {
		return 50
	}
	return int(100 * weights[i] / (weights[0] + weights[1]))
}

// predictable is the percentage above which a branch costs less than any work that would remove it.
const predictable = 98

// joinBranch makes one branch of b's and that of its successor i, if the two share their other target:
//
//	if (a) { if (b) goto onward; } goto common;      =>      if (a && b) goto onward; else goto common;
//
// The && is a select, since b may be poison where a does not hold.
func (s *simplifier) joinBranch(b *ir.Block, i int) bool {
	first := b.Term()
	next, common := first.Succ(i), first.Succ(1-i)
	second := next.Term()
	sharesTarget := second.Op == ir.OpCondBr && second.Succ(0) != second.Succ(1) && slices.Contains(second.Blocks(), common)
	if !sharesTarget || next.SinglePred() == nil || next == b {
		return false
	}
	j := 1 - slices.Index(second.Blocks(), common)
	onward, cond := second.Succ(j), second.Arg(0)
	cost, ok := s.speculationCost(next, first, nil)
	if cond.Block() == next {
		cost -= min(s.f.Target.Cost(cond, target.Time), 1) // one plain test comes with its branch
	}
	selects := differences(common, b, next)
	isCheap := cost <= s.bonus && (selects == 0 || selects == 1 && next.Len() == 1) && likelihood(first, 1-i) <= predictable
	twoLatches := first.Meta(ir.MetaLoop) != nil && first.Meta(ir.MetaLoop) != second.Meta(ir.MetaLoop) // one branch has room for one loop's node
	if !ok || !isCheap || twoLatches {
		return false
	}
	hoistAll(next, first)
	rewrite.DissolveRecords(next)
	at := fold.Before(first)
	for phi := range common.Phis() {
		values := [2]*ir.Value{phi.ArgFrom(b), phi.ArgFrom(b)}
		values[i] = phi.ArgFrom(next)
		phi.SetArgFrom(b, at.Select(first.Arg(0), values[0], values[1]))
	}
	if i != j {
		cond = opposite(at, cond)
	}
	if i == 0 {
		cond = at.LogicalAnd(first.Arg(0), cond)
	} else {
		cond = at.LogicalOr(first.Arg(0), cond)
	}
	joinWeights(first, second, i, j)
	first.SetArg(0, cond)
	// If first is a latch already, perhaps of an outer loop that is not mustprogress, it only takes the node of another back edge.
	if !s.headers.Has(common.ID()) || rewrite.LoopMetaTo(next, onward) != nil {
		first.CopyMeta(second, ir.MetaLoop)
	} else if loop := rewrite.LoopMetaTo(next, common); loop != nil {
		first.SetMeta(ir.MetaLoop, rewrite.JoinLoopMeta(first.Module(), first.Meta(ir.MetaLoop), loop))
	}
	first.SetSucc(i, onward)
	common.RemoveFromPhis(next)
	onward.RenameInPhis(next, b)
	old := second.Arg(0)
	next.Erase()
	rewrite.DeleteIfDead(old)
	return true
}

// opposite negates a condition whose one use, a branch, is about to go.
func opposite(at ir.Builder, cond *ir.Value) *ir.Value {
	if cond.Op.IsCompare() && cond.HasOneUse() {
		return at.CmpWith(cond.Pred().Inverse(), cond.Flags(), cond.Arg(0), cond.Arg(1))
	}
	return at.Not(cond)
}

func joinWeights(first, second *ir.Value, i, j int) {
	if first.Meta(ir.MetaProf) == nil && second.Meta(ir.MetaProf) == nil {
		return
	}
	var weights [2]uint64
	weights[i] = uint64(max(likelihood(first, i)*likelihood(second, j), 1))
	weights[1-i] = max(100*100-weights[i], 1)
	first.SetBranchWeights(weights[:]...)
}
