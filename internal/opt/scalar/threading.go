package scalar

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/ranges"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/partial"
	"github.com/gyre/gyre/internal/target"
)

// JumpThreading sends an edge on which a block's branch is already decided straight on, through a copy of the block:
//
//	check:                                           fast:
//	  %p = phi ptr [ null, %fast ], [ %q, %slow ]      br label %fail
//	  %none = icmp eq ptr %p, null            =>     slow:
//	  br i1 %none, label %fail, label %use             %none = icmp eq ptr %q, null
//	                                                   br i1 %none, label %fail, label %use
//
// The copy does all that the block did, so it is legal wherever the block may be copied. The edge need only decide the
// condition unless that is poison, since the branch would then be undefined.
//
// It never threads through or into the header of a loop, which could give that a second entry, nor a divergent branch.
var JumpThreading = &pass.Pass{
	Name:    "jump-threading",
	Summary: "skip a branch on the edges that decide it",
	Func:    threadJumps,
}

const (
	maxThreadedCost    = 6   // the size of a block that is worth copying
	switchBonus        = 6   // more, if that saves a switch
	maxThreadedLen     = 48  // instructions, whatever they cost
	maxThreadedPreds   = 128 // of a block
	maxBypassedPreds   = 64
	maxThreadingRounds = 8
	maxConditionDepth  = 4
	// An edge that skips a row of tests gets longer with each, and so does the repair of the dominators.
	// These bound the blocks that the repairs visit.
	repairWork         = 200_000
	repairWorkPerBlock = 32
)

type threader struct {
	f       *pass.Func
	ranges  *ranges.Analysis
	known   *partial.Evaluator
	headers ir.Set // of cycles
}

func threadJumps(f *pass.Func) {
	if f.Entry() == f.LastBlock() {
		return
	}
	t := &threader{f: f, ranges: pass.Scratch[ranges.Analysis](f).Reset(f.Flow), known: pass.Scratch[partial.Evaluator](f)}
	// After the first round, only blocks whose edges have changed are worth another look.
	var changed ir.Set
	maxWork := f.Flow.Work() + repairWork + repairWorkPerBlock*f.LiveBlocks()
	for round := range maxThreadingRounds {
		order, start := f.Flow.RPO(), len(f.Journal().Edges)
		t.headers = rewrite.CycleHeads(order)
		if round > 0 {
			order = slices.DeleteFunc(slices.Clone(order), func(b *ir.Block) bool { return !changed.Has(b.ID()) })
		}
		// Each kind of step has its own sweep, so that the dominator tree is seldom repaired.
		for _, step := range [...]func(*ir.Block) bool{t.tidy, t.decide, t.skipBranch} {
			for _, b := range order {
				if f.Flow.Work() > maxWork {
					f.OutOfBudget("the repair of dominators")
					rewrite.DeleteUnreachable(f.Func)
					return
				}
				for range maxThreadedPreds {
					if b.IsErased() || len(b.Preds()) == 0 && b != f.Entry() || !step(b) {
						break
					}
				}
			}
		}
		if len(f.Journal().Edges) == start {
			return
		}
		clear(changed)
		for _, edge := range f.Journal().Edges[start:] {
			changed.Add(edge.From.ID())
			changed.Add(edge.To.ID())
			if pred := edge.To.SinglePred(); pred != nil {
				changed.Add(pred.ID())
			}
		}
		rewrite.DeleteUnreachable(f.Func)
	}
}

// tidy brings branches and the phis that decide them into one block. Like the other steps, it reports whether to try again.
func (t *threader) tidy(b *ir.Block) bool {
	if next := b.SingleSucc(); next != nil {
		switch {
		case t.headers.Has(next.ID()):
			return false
		case rewrite.MergeIntoPred(next):
			return true
		}
		// Many edges would move once for each block of a chain. simplifycfg takes that from its far end.
		return b.HasPhis() && len(b.Preds()) <= maxBypassedPreds && !t.headers.Has(b.ID()) && rewrite.Bypass(b)
	}
	if term := b.Term(); term.Op == ir.OpCondBr || term.Op == ir.OpSwitch {
		mayFold := tested(b).Op == ir.OpPhi || tested(b).IsConst() // once edges have gone
		if cond := term.Arg(0); cond.Block() == b && mayFold && !cond.HasSideEffects() {
			if same := fold.Quick(cond); same != nil {
				rewrite.Replace(cond, same)
			}
		}
	}
	return rewrite.FoldTerminator(b)
}

// decide gives a branch a constant condition if dominating ones decide it.
func (t *threader) decide(b *ir.Block) bool {
	term := b.Term()
	if term.Op != ir.OpCondBr {
		return false
	}
	if cond := term.Arg(0); cond.NumUses() > 1 || cond.Op == ir.OpICmp && cond.Arg(0).NumUses() > 1 {
		if holds, known := facts.At(term, t.f.Dom()).Truth(cond); known {
			term.SetArg(0, cond.Type.Bool(holds))
			rewrite.DeleteIfDead(cond)
			t.f.Count("branches decided", 1)
		}
	}
	return false
}

// skipBranch lets the edges that decide b's branch go past it, or else prepares for that.
func (t *threader) skipBranch(b *ir.Block) bool {
	term := b.Term()
	if rewrite.FoldTerminator(b) || term.Op != ir.OpCondBr && term.Op != ir.OpSwitch {
		return false
	}
	isJoin := len(b.Preds()) >= 2 && len(b.Preds()) <= maxThreadedPreds && !t.headers.Has(b.ID())
	if !isJoin || !t.isSmall(b) || t.f.IsDivergent(term.Arg(0)) || !t.f.Dom().Reachable(b) {
		return false
	}
	return t.thread(b) || mergeLoad(b) || t.unfoldSelect(b) || t.copyBranch(b) || t.resolveXor(b)
}

func (t *threader) isSmall(b *ir.Block) bool {
	budget, term := maxThreadedCost, b.Term()
	switch {
	case b.Len() > maxThreadedLen:
		return false
	case t.f.Has(ir.MinSize):
		budget /= 2
	case term.Op == ir.OpSwitch:
		budget += switchBonus
	}
	for v := b.FirstNonPhi(); v != term; v = v.Next() {
		if v != term.Arg(0) {
			budget -= t.f.Target.Cost(v, target.Size)
		}
	}
	return budget >= 0
}

// evalOnEdge works out what v is when b is entered from pred, and first those of its operands that it needs.
func (t *threader) evalOnEdge(v *ir.Value, pred, b *ir.Block, depth int) {
	var x *ir.Value
	switch {
	case !v.IsLocal():
		return
	case v.Block() != b || v.Op == ir.OpPhi:
		x = t.incoming(rewrite.TranslatePhi(v, b, pred), pred, b, depth == 0)
	case partial.IsComputation(v) && depth < maxConditionDepth:
		for _, arg := range v.Args() {
			t.evalOnEdge(arg, pred, b, depth+1)
		}
		if t.known.Eval(v) {
			return
		}
		x = t.decideOnEdge(v, pred, b)
	}
	t.known.Assume(v, partial.Value{Base: x})
}

// incoming returns a value from before b or, if that is a condition and the edge decides it, its constant.
func (t *threader) incoming(v *ir.Value, pred, b *ir.Block, isBranchedOn bool) *ir.Value {
	if !v.Type.IsBool() && !isBranchedOn {
		return v
	}
	if k := t.ranges.ConstantOnEdge(v, pred, b); k != nil {
		return k
	}
	return cmp.Or(t.decideOnEdge(v, pred, b), v)
}

// decideOnEdge returns the constant that a comparison or a freeze gives on an edge although it does not fold, or nil.
func (t *threader) decideOnEdge(v *ir.Value, pred, b *ir.Block) *ir.Value {
	switch {
	case v.Op == ir.OpFreeze && v.Block() == b:
		// An operand that was worked out may still be poison, and all users of the freeze must see the same value.
		isLiteral := rewrite.TranslatePhi(v.Arg(0), b, pred).Op == ir.OpInt
		if k := t.known.Operand(v.Arg(0)); k.Op == ir.OpInt && (isLiteral || v.OnlyUser() == b.Term()) {
			return k
		}
	case v.Op == ir.OpICmp && v.Type.IsBool():
		x, y := t.known.Operand(v.Arg(0)), t.known.Operand(v.Arg(1))
		if x.Block() == b || y.Block() == b {
			return nil // it has no value yet on the edge
		}
		if holds, known := t.ranges.CompareOnEdge(v.Pred(), x, y, pred, b); known {
			return v.Type.Bool(holds)
		}
	}
	return nil
}

func distinctPreds(b *ir.Block) []*ir.Block {
	preds := make([]*ir.Block, 0, len(b.Preds()))
	for _, pred := range b.Preds() {
		if !slices.Contains(preds, pred) {
			preds = append(preds, pred)
		}
	}
	return preds
}

// thread makes a copy of b for each successor that some of its edges are known to lead to.
func (t *threader) thread(b *ir.Block) bool {
	term, preds := b.Term(), distinctPreds(b)
	targets := make([]*ir.Block, len(preds))
	for i, pred := range preds {
		t.known.Reset(partial.Algebra)
		t.evalOnEdge(term.Arg(0), pred, b, 0)
		targets[i] = t.known.Target(term)
	}
	changed := false
	for i, to := range targets {
		if to == nil {
			continue
		}
		var group []*ir.Block
		for j, pred := range preds[i:] {
			if targets[i+j] == to && rewrite.CanThread(b, pred) {
				group, targets[i+j] = append(group, pred), nil
			}
		}
		switch othersRemain := slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return !slices.Contains(group, pred) }); {
		case !othersRemain:
			rewrite.KeepEdge(b, to)
			return true
		case len(group) > 0 && !t.headers.Has(to.ID()):
			rewrite.Thread(t.f.Dom(), b, group, to, fold.Fold)
			t.f.Count("edges threaded", len(group))
			changed = true
		}
	}
	return changed
}

// tested returns what a block's terminator tests: its operand, or what that compares with a constant.
func tested(b *ir.Block) *ir.Value {
	cond := b.Term().Arg(0)
	if cond.Op == ir.OpICmp && cond.Block() == b && cond.Arg(1).IsConst() {
		return cond.Arg(0)
	}
	return cond
}

// mergeLoad turns a tested load into a phi, if all the predecessors but at most one have its value at hand.
func mergeLoad(b *ir.Block) bool {
	load := tested(b)
	if load.Op != ir.OpLoad || load.Block() != b || !load.IsSimple() || b.IsPad() {
		return false
	}
	if computesAddress := load.Arg(0).Block() == b && load.Arg(0).Op != ir.OpPhi; computesAddress {
		return false
	}
	// The load must be as good as the first thing in b: it reads what the predecessors left, and is guaranteed to execute.
	for v := b.FirstNonPhi(); v != load; v = v.Next() {
		if v.MayWrite() || !legal.ExecutesAfter(v, v.Next()) {
			return false
		}
	}
	preds := b.Preds()
	values, accesses, missing := make([]*ir.Value, len(preds)), make([]*ir.Value, len(preds)), -1
	for i, pred := range preds {
		values[i], accesses[i] = rewrite.RecentValue(load, rewrite.TranslatePhi(load.Arg(0), b, pred), pred.Term())
		if values[i] == nil {
			if missing >= 0 || pred.SingleSucc() == nil { // a load there would also run on the way to other blocks
				return false
			}
			missing = i
		}
	}
	phi := b.NewPhi(load.Type)
	for i, pred := range preds {
		pointer := rewrite.TranslatePhi(load.Arg(0), b, pred)
		if i == missing {
			values[i] = b.Func.Clone(load, func(*ir.Value) *ir.Value { return pointer }, nil)
			rewrite.Hoist(values[i], pred.Term(), rewrite.Guaranteed)
		} else if accesses[i].Op == ir.OpLoad {
			rewrite.MergeLater(values[i], load)
		}
		phi.AddIncoming(values[i], pred)
	}
	load.Replace(phi)
	return true
}

// unfoldSelect turns a select that flows into the tested phi back into a branch, if one of its arms decides the test.
func (t *threader) unfoldSelect(b *ir.Block) bool {
	phi, cond := tested(b), b.Term().Arg(0)
	if phi.Op != ir.OpPhi || phi.Block() != b {
		return false
	}
	decides := func(arm *ir.Value) bool {
		if cond != phi {
			arm = fold.Substitute(cond, phi, arm)
		}
		return arm != nil && arm.Op == ir.OpInt
	}
	for i, sel := range phi.Args() {
		pred := phi.Incoming(i)
		onlyFeedsPhi := sel.Op == ir.OpSelect && sel.Block() == pred && sel.HasOneUse() && pred.SingleSucc() != nil
		if !onlyFeedsPhi || sel.Type.IsBool() || !rewrite.CanThread(b, pred) || t.f.IsDivergent(sel.Arg(0)) || !decides(sel.Arg(1)) && !decides(sel.Arg(2)) {
			continue
		}
		side, at := pred.NewAfter(".unfold"), ir.AtEnd(pred)
		ir.Builder{Block: side, Loc: sel.Loc}.Br(b)
		b.CopyInPhis(pred, side)
		phi.SetArgFrom(side, sel.Arg(1))
		phi.SetArgFrom(pred, sel.Arg(2))
		// A select may be given undef, and poison that is never looked at; a branch may not.
		at.CondBr(rewrite.Frozen(sel.Arg(0), at.Next, nil), side, b).CopyMeta(sel, ir.MetaProf)
		sel.Erase()
		return true
	}
	return false
}

// copyBranch moves a branch on a phi of conditions to where one is computed, which then needs no register.
func (t *threader) copyBranch(b *ir.Block) bool {
	term := b.Term()
	phi := term.Arg(0)
	if !t.canCopyBranch(term) || phi.Op != ir.OpPhi || phi.Block() != b {
		return false
	}
	for i, entry := range phi.Args() {
		if pred := phi.Incoming(i); entry.Block() == pred && entry.Op.IsCompare() && pred.SingleSucc() != nil && rewrite.CanThread(b, pred) {
			rewrite.MergeIntoPred(rewrite.Thread(t.f.Dom(), b, []*ir.Block{pred}, nil, fold.Fold))
			return true
		}
	}
	return false
}

func (t *threader) canCopyBranch(term *ir.Value) bool {
	return term.Op == ir.OpCondBr && !t.headers.Has(term.Succ(0).ID()) && !t.headers.Has(term.Succ(1).ID())
}

// resolveXor copies a branch on whether two conditions differ for the edges that decide one of them, so that it tests just the other.
func (t *threader) resolveXor(b *ir.Block) bool {
	cond := b.Term().Arg(0)
	if !t.canCopyBranch(b.Term()) || cond.Op != ir.OpXor || cond.Block() != b {
		return false
	}
	for _, phi := range cond.Args() {
		if phi.Op != ir.OpPhi || phi.Block() != b {
			continue
		}
		for _, known := range [...]*ir.Value{cond.Type.Bool(false), cond.Type.Bool(true)} {
			group := slices.DeleteFunc(distinctPreds(b), func(pred *ir.Block) bool { return phi.ArgFrom(pred) != known || !rewrite.CanThread(b, pred) })
			if len(group) > 0 && len(group) < len(distinctPreds(b)) {
				rewrite.Thread(t.f.Dom(), b, group, nil, fold.Fold)
				return true
			}
		}
	}
	return false
}
