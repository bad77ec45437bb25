package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	maxImplying    = 3  // blocks above a branch that are searched for one that decides it
	maxThreaded    = 10 // instructions that are copied to let an edge skip a branch
	maxSpeculated  = 8  // instructions in a block that is run unconditionally, whatever they cost
	speculationFee = 4  // what both arms of an if may cost together
	maxSelects     = 3
)

func (s *simplifier) branch(b *ir.Block) bool {
	if !s.branches {
		return false
	}
	return decidedAbove(b) || s.threadConstants(b) || switchOnChain(b) || mergeTests(b) ||
		s.hoist && s.hoistCommon(b) || s.speculate && s.flatten(b) || s.joinBranch(b, 0) || s.joinBranch(b, 1)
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
	if cond.Op != ir.OpPhi || cond.Block() != b || b.Len() > maxThreaded || s.heads.Has(b.ID()) || len(b.Preds()) < 2 {
		return false
	}
	for v := range b.Instrs() {
		for use := range v.Uses() {
			if use.Block() != b {
				return false
			}
		}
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
			rewrite.Thread(b, preds, to, fold.Fold)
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

// flatten runs both arms of an if, and selects between their results.
func (s *simplifier) flatten(b *ir.Block) bool {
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
	fee, selectLimit := speculationFee, maxSelects
	switch {
	case s.unpredictables && branch.Meta(ir.MetaUnpredictable) != nil:
		fee *= 3
	case len(join.Preds()) > 2 || store != nil:
		fee, selectLimit = 1, 2
	}
	if cost > fee && (count > 1 || cost > 2*speculationFee || fee == 1) || selects > selectLimit {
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

// joinBranch makes one branch of b's and that of its successor i, if the two share their other target.
func (s *simplifier) joinBranch(b *ir.Block, i int) bool {
	first := b.Term()
	next, common := first.Succ(i), first.Succ(1-i)
	second := next.Term()
	if next.SinglePred() == nil || next == b || second.Op != ir.OpCondBr || second.Succ(0) == second.Succ(1) || !slices.Contains(second.Blocks(), common) {
		return false
	}
	j := 1 - slices.Index(second.Blocks(), common)
	onward, cond := second.Succ(j), second.Arg(0)
	cost, ok := s.speculationCost(next, first, nil)
	if cond.Block() == next {
		cost -= s.f.Target.Cost(cond, target.Time)
	}
	selects := differences(common, b, next)
	twoLatches := flow.HintsOn(first) != nil && flow.HintsOn(first) != flow.HintsOn(second)
	if !ok || cost > s.bonus || selects > 0 && (next.Len() > 1 || selects > 1) || likelihood(first, 1-i) > predictable || twoLatches {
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
	// If first is a latch already, perhaps of an outer loop that promises less, it only takes the node of another back edge.
	if !s.heads.Has(common.ID()) || rewrite.LoopMetaTo(next, onward) != nil {
		first.CopyMeta(second, ir.MetaLoop)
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
