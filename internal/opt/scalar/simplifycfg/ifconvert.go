package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// An ifBudget bounds the cost of both arms of an if together, or of a lone instruction; and the selects that join them.
type ifBudget struct{ cost, costOfOne, selects int }

var (
	usualBudget         = ifBudget{cost: 4, costOfOne: 8, selects: 3}
	unpredictableBudget = ifBudget{cost: 12, selects: 3}
	tightBudget         = ifBudget{cost: 1, selects: 2} // if the join stays a block of its own, or a store is added
)

// ifConvert runs both arms of an if, and selects between their results. A select passes on no poison from the arm that it ignores.
func (s *simplifier) ifConvert(b *ir.Block) bool {
	branch := b.Term()
	arms, join := armsOf(b)
	if join == nil {
		return false
	}
	cost, count, store := 0, 0, conditionalStore(b, arms)
	for i, arm := range arms {
		if arm == b {
			continue
		}
		armCost, ok := s.speculationCost(arm, branch, store)
		if !ok || arm.Len() > 1 && likelihood(branch, 1-i) > predictable {
			return false
		}
		cost, count = cost+armCost, count+arm.Len()-1
	}
	selects := differences(join, arms[0], arms[1])
	budget := usualBudget
	switch {
	case s.unpredictables && branch.Meta(ir.MetaUnpredictable) != nil:
		budget = unpredictableBudget
	case len(join.Preds()) > 2 || store != nil:
		budget = tightBudget
	}
	isCheap := cost <= budget.cost || count == 1 && cost <= budget.costOfOne
	if !isCheap || selects > budget.selects {
		return false
	}
	selectBetween(branch, arms, join, store)
	return true
}

// armsOf returns where the two ways out of b meet again, and the last block of each, which is b itself for a bare edge.
func armsOf(b *ir.Block) (arms [2]*ir.Block, join *ir.Block) {
	ends := func(arm *ir.Block) *ir.Block {
		if arm.SinglePred() == nil {
			return nil
		}
		return arm.SingleSucc()
	}
	switch x, y := b.Succs()[0], b.Succs()[1]; {
	case ends(x) == y:
		arms, join = [2]*ir.Block{x, b}, y
	case ends(y) == x:
		arms, join = [2]*ir.Block{b, y}, x
	case ends(x) == ends(y):
		arms, join = [2]*ir.Block{x, y}, ends(x)
	}
	return arms, join
}

// conditionalStore returns the store that ends the one arm of an if, when b has just stored to the same place.
// It may then run always, writing the earlier value again: the place is writable, and no other thread may be using it.
func conditionalStore(b *ir.Block, arms [2]*ir.Block) *ir.Value {
	if !slices.Contains(arms[:], b) {
		return nil
	}
	arm := arms[1-slices.Index(arms[:], b)]
	if store := arm.Term().Prev(); store != nil && store.Op == ir.OpStore && store.IsSimple() && earlierStore(b, store) != nil {
		return store
	}
	return nil
}

func earlierStore(b *ir.Block, store *ir.Value) *ir.Value {
	const maxScan = 8
	for v, n := b.Term().Prev(), 0; v != nil && n < maxScan; v, n = v.Prev(), n+1 {
		if v.Op == ir.OpStore && v.IsSimple() && v.Arg(1) == store.Arg(1) && v.AccessType() == store.AccessType() && v.Align() >= store.Align() {
			return v
		}
		if v.MayWrite() || v.Op.IsCall() {
			break
		}
	}
	return nil
}

func selectBetween(branch *ir.Value, arms [2]*ir.Block, join *ir.Block, store *ir.Value) {
	b, at := branch.Block(), fold.Before(branch)
	choose := func(x, y *ir.Value, flags ir.Flags) *ir.Value {
		last := branch.Prev()
		v := at.Op(ir.OpSelect, flags, x.Type, branch.Arg(0), x, y)
		if branch.Prev() != last {
			v.CopyMeta(branch, ir.MetaProf, ir.MetaUnpredictable)
		}
		return v
	}
	var stored [2]*ir.Value
	if store != nil {
		old := earlierStore(b, store).Arg(0)
		stored = [2]*ir.Value{old, old}
		stored[slices.Index(arms[:], store.Block())] = store.Arg(0)
	}
	loop := rewrite.JoinLoopMeta(branch.Module(), arms[0].Term().Meta(ir.MetaLoop), arms[1].Term().Meta(ir.MetaLoop))
	for _, arm := range arms {
		if arm != b {
			hoistAll(arm, branch)
		}
	}
	for _, arm := range arms {
		if arm != b {
			rewrite.DissolveRecords(arm)
		}
	}
	if store != nil {
		store.SetArg(0, choose(stored[0], stored[1], 0))
		rewrite.Hoist(store, branch, rewrite.Speculative)
	}
	for phi := range join.Phis() {
		chosen := choose(phi.ArgFrom(arms[0]), phi.ArgFrom(arms[1]), phi.Flags())
		phi.RemoveIncoming(phi.IndexFrom(arms[1]))
		i := phi.IndexFrom(arms[0])
		phi.SetIncoming(i, b)
		phi.SetArg(i, chosen)
	}
	cond := branch.Arg(0)
	ir.Before(branch).Br(join).SetMeta(ir.MetaLoop, loop)
	for _, arm := range arms {
		if arm != b {
			arm.Erase()
		}
	}
	rewrite.DeleteIfDead(cond)
}
