package indvars

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// maxHoistedExits is the most exits that a loop may have for their tests to be compared with its count.
const maxHoistedExits = 32

// An exit is a conditional branch out of the loop that is reached on every iteration.
type exit struct {
	scev.Count
	branch *ir.Value
	stays  bool // the outcome that stays in the loop
}

// onEqual returns the predicate under which the branch leaves when two values are equal.
func (e exit) onEqual() ir.Pred {
	if e.stays {
		return ir.NE
	}
	return ir.EQ
}

// exits returns the exits whose conditions may be rewritten, dominators first.
func (z *simplifier) exits() []exit {
	var list []exit
	l, dom := z.loop, z.f.Dom()
	for _, e := range z.s.Backedges(l).Exits {
		branch := e.Block.Term()
		onceAnIteration := l.Owns(e.Block) && dom.Dominates(e.Block, l.Latch())
		if branch.Op == ir.OpCondBr && !branch.Arg(0).IsConst() && onceAnIteration {
			list = append(list, exit{e.Count, branch, l.Contains(branch.Succ(0))})
		}
	}
	return list
}

// simplifyExits folds the exits that are never taken, or taken at once, and moves the tests of others out of the loop.
func (z *simplifier) simplifyExits() {
	counts, exits, x := z.s.Backedges(z.loop), z.exits(), z.expander()
	var list edits
	var earlier []*scev.Expr
	fold := func(e exit, stays bool) {
		list = append(list, func() { setCondition(e.branch, e.branch.Arg(0).Type.Bool(stays == e.stays)) })
	}
	for i, e := range exits {
		switch {
		case e.Exact.IsZero():
			fold(e, false)
		case e.Never || e.Exact != nil && (slices.Contains(earlier, e.Exact) || i < maxHoistedExits && z.comesTooLate(e, counts)):
			// An earlier exit with the same count is taken first.
			fold(e, true)
		case e.Exact == nil && counts.Max != nil && i < maxHoistedExits:
			list = append(list, z.hoistTests(x, e.branch.Use(0), e.stays, counts.Max, z.followsSoonerExit(e, counts), maxTestNest)...)
		}
		if e.Exact != nil && i < maxHoistedExits {
			earlier = append(earlier, e.Exact)
		}
	}
	if len(list) == 0 {
		list = z.predicateExits(x, exits, counts)
		if len(list) > 0 {
			rewrite.EndLoopVariables(z.loop)
		}
	}
	z.apply(list)
	if counts.Max.IsZero() {
		z.keepFirstValues()
	}
	x.Keep()
	z.count("exits simplified", len(list))
}

// keepFirstValues replaces the header's phis in a loop that never goes round.
func (z *simplifier) keepFirstValues() {
	for phi := range z.loop.Header.Phis() {
		phi.Replace(phi.ArgFrom(z.loop.Preheader()))
	}
}

// comesTooLate reports whether another exit is sure to be taken before this one: on an earlier
// iteration, or on the same one if it is tested first.
func (z *simplifier) comesTooLate(e exit, counts *scev.Counts) bool {
	sooner := ir.ULE
	for _, other := range counts.Exits[:min(len(counts.Exits), maxHoistedExits)] {
		if other.Block == e.branch.Block() {
			sooner = ir.ULT
		} else if other.Max != nil {
			if theirs, own := z.s.Widen(other.Max, e.Exact); z.s.OnEntry(z.loop).Proves(sooner, theirs, own) {
				return true
			}
		}
	}
	return false
}

// followsSoonerExit reports whether the exit that bounds the loop comes before e, which is then not tested on the last iteration.
func (z *simplifier) followsSoonerExit(e exit, counts *scev.Counts) bool {
	first := slices.IndexFunc(counts.Exits, func(other scev.Exit) bool { return other.Max == counts.Max || other.Block == e.branch.Block() })
	return counts.Exits[first].Block != e.branch.Block()
}

// maxTestNest bounds the ands and ors between a hoisted test and its exit.
const maxTestNest = 3

// hoistTests finds the comparisons in an exit's condition that either fail at once or never, and tests their first values instead.
func (z *simplifier) hoistTests(x *expand.Expander, use *ir.Use, stays bool, most *scev.Expr, skipsLast bool, depth int) edits {
	cond, user, index := use.Value(), use.User(), use.Index()
	if op, _, _ := guards.Logical(cond); guards.FixesBoth(op, stays) && cond.HasOneUse() && depth > 0 {
		second := 1
		if cond.Op == ir.OpSelect && op == ir.OpOr {
			second = 2
		}
		return append(z.hoistTests(x, cond.Use(0), stays, most, skipsLast, depth-1), z.hoistTests(x, cond.Use(second), stays, most, skipsLast, depth-1)...)
	}
	if cond.Op != ir.OpICmp || !cond.Arg(0).Type.IsInt() {
		return nil
	}
	pred, rec, bound := z.s.CounterTest(z.loop, guards.If(cond, stays).Pred(), cond.Arg(0), cond.Arg(1))
	if rec == nil || !z.affordable(x, rec.Start(), bound) || !z.s.HoldsIfAtFirst(pred, rec, bound, most, skipsLast) {
		return nil
	}
	if !stays {
		pred = pred.Inverse()
	}
	return edits{func() {
		if first := z.invariantComparison(x, pred, rec.Start(), bound); first != nil && !user.IsErased() {
			user.SetArg(index, first)
			rewrite.DeleteIfDead(cond)
		}
	}}
}

// whichExitBudget returns what may be spent before a loop on finding the exit that it takes.
func whichExitBudget(exits int) int { return 2 * expand.Cheap * exits }

// predicateExits works out, before a loop that only reads, which exit it will take. If nothing that
// the loop computes leaves by that exit, nothing can tell if it is taken on the first iteration instead.
func (z *simplifier) predicateExits(x *expand.Expander, exits []exit, counts *scev.Counts) edits {
	allCounted := counts.Exact != nil && len(exits) == len(counts.Exits)
	if len(exits) < 2 || !allCounted || !x.CanExpand(counts.Exact, z.entry()) || x.Exceeds(whichExitBudget(len(exits)), z.entry(), counts.Exact) {
		return nil
	}
	// The iterations that are skipped must have no effect, and hanging is one.
	if !z.isPure() || !z.nestEnds() {
		return nil
	}
	var list edits
	for i, e := range exits {
		out := e.branch.Succ(0)
		if e.stays {
			out = e.branch.Succ(1)
		}
		if z.carriesResult(e.branch.Block(), out) || !x.CanExpand(e.Exact, z.entry()) {
			break // on a tie this exit is taken, so no later one may be taken early either
		}
		own, least := z.s.Widen(e.Exact, counts.Exact)
		if i == len(exits)-1 {
			own = least // no other is left
		}
		list = append(list, func() { setCondition(e.branch, x.Expand(z.s.Cmp(e.onEqual(), own, least), z.entry())) })
	}
	return list
}

// carriesResult reports whether anything that the loop computes leaves it by an edge.
func (z *simplifier) carriesResult(exiting, exit *ir.Block) bool {
	return ir.Any(exit.Phis(), func(phi *ir.Value) bool { return phi.IsUsed() && z.loop.Defines(phi.ArgFrom(exiting)) })
}
