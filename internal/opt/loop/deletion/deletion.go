// Package deletion removes a loop that nothing can observe, and the back edge of one that never goes round.
//
//	for (i = 0; i < n; i++) t = a[i];     =>     (nothing)
//	do { a(); } while (false)             =>     a();
//
// The first is legal if the loop has no side effect, leaves the same values on every way out, and is guaranteed
// to end, along with every loop in it: running for ever can be observed. The second is legal if scalar
// evolution counts no back edge, or if evaluating the first trip finds no path to it.
package deletion

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/partial"
	"github.com/gyre/gyre/internal/why"
)

// Pass is loop-deletion.
var Pass = &pass.Pass{
	Name:    "loop-deletion",
	Summary: "delete loops that have no effect, and back edges that are never taken",
	Loop:    deleteLoop,
}

const (
	maxHoisted   = 8   // depth of the invariant calculations that are moved out of a dead loop
	maxFirstTrip = 256 // instructions that are run to see whether a loop leaves at once
)

func deleteLoop(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	exits := l.Exits()
	reason := whyAlive(f, l, exits)
	if reason == nil {
		var exit *ir.Block
		if len(exits) > 0 {
			exit = exits[0]
			settleResults(l, exit)
		}
		f.Applied(l, "Deleted", "deleted, since it has no effect")
		f.Count("loops deleted", 1)
		rewrite.BypassLoop(l, exit)
		return nil
	}
	makesOneTrip := f.SCEV().Backedges(l).Max.IsZero() || leavesAtOnce(f, l)
	if !makesOneTrip || !rewrite.CanRedirect(l.Latch()) {
		return reason
	}
	f.Applied(l, "BackedgeRemoved", "no longer a loop, since it never goes round")
	if removed := rewrite.BreakBackedge(l); removed {
		f.Count("back edges removed", 1)
	}
	return nil
}

// whyAlive returns how the loop could be observed, or nil.
func whyAlive(f *pass.Func, l *flow.Loop, exits []*ir.Block) *why.Reason {
	switch {
	case slices.ContainsFunc(l.Blocks(), (*ir.Block).IsPinned):
		return why.Because("AddressTaken", nil, "the address of one of the loop's labels is taken")
	case len(exits) == 1 && !exits[0].IsPad() && isNeverEntered(l):
		return nil
	}
	if v := rewrite.LoopEffect(l); v != nil {
		return why.Because("HasEffect", v, "%v has an effect", v)
	}
	if len(exits) > 1 {
		return why.Because("SeveralExits", nil, "what runs next depends on which of the loop's %d exits is taken", len(exits))
	}
	for _, exit := range exits {
		for phi := range exit.Phis() {
			for _, v := range phi.Args() {
				// Which edge is taken may not matter, and the value must be one that could be had without the loop.
				if phi.IsUsed() && (v != phi.Arg(0) || !canHoist(v, l, maxHoisted)) {
					return why.Because("ResultUsed", v, "the final value of %v is used after the loop", v)
				}
			}
		}
	}
	return f.SCEV().MayHang(l)
}

// isNeverEntered reports whether every branch to l's preheader is on a constant that leads elsewhere.
func isNeverEntered(l *flow.Loop) bool {
	preheader := l.Preheader()
	return len(preheader.Preds()) > 0 && !slices.ContainsFunc(preheader.Preds(), func(pred *ir.Block) bool {
		term := pred.Term()
		return term.Op != ir.OpCondBr || term.Arg(0).Op != ir.OpInt || rewrite.KnownTarget(term, term.Arg(0)) == preheader
	})
}

// canHoist reports whether v is invariant, or can be computed before the loop from what is.
func canHoist(v *ir.Value, l *flow.Loop, depth int) bool {
	isStuck := func(arg *ir.Value) bool { return !canHoist(arg, l, depth/2) }
	return !l.Defines(v) || depth > 0 && legal.CanSpeculate(v) && !v.AnyArg(isStuck)
}

func hoist(v *ir.Value, l *flow.Loop) {
	if l.Defines(v) {
		for _, arg := range v.Args() {
			hoist(arg, l)
		}
		rewrite.Hoist(v, l.Preheader().Term(), rewrite.Speculative)
	}
}

// settleResults gives each phi of the exit one value from before the loop: poison, if it is never reached or never used.
func settleResults(l *flow.Loop, exit *ir.Block) {
	entered := !isNeverEntered(l)
	for phi := range exit.Phis() {
		v := phi.Type.Poison()
		if entered && phi.IsUsed() {
			v = phi.Arg(0)
			hoist(v, l)
		}
		for i := range phi.NumArgs() {
			phi.SetArg(i, v)
		}
	}
}

// leavesAtOnce reports whether no path that the first trip can take reaches the back edge.
func leavesAtOnce(f *pass.Func, l *flow.Loop) bool {
	size := 0
	for _, b := range l.Blocks() {
		size += b.Len()
	}
	s := f.SCEV()
	counts := s.Backedges(l)
	// If scalar evolution has understood all that ends the loop, it would have seen a count of zero.
	understood := counts.Exact != nil && (counts.Exact.IsConst() || len(counts.Exits) == 1)
	if size > maxFirstTrip || understood || s.HasIrreducibleCycle(l) {
		return false
	}
	// The first trip stays, and runs. So nothing may be chosen for it.
	e := pass.Scratch[partial.Evaluator](f).Reset(partial.Algebra)
	askGuards := func(branch *ir.Value, _ bool) {
		if branch.Op != ir.OpCondBr || branch.Arg(0).Op != ir.OpICmp || e.Target(branch) != nil {
			return
		}
		// What is known on entry decides a comparison of two values from before the loop.
		cmp := branch.Arg(0)
		x, y := e.Operand(cmp.Arg(0)), e.Operand(cmp.Arg(1))
		if l.Defines(x) || l.Defines(y) || x.IsUndefOrPoison() || y.IsUndefOrPoison() {
			return
		}
		if holds, known := s.OnEntry(l).Decide(cmp.Pred(), s.Of(x), s.Of(y)); known {
			e.Assume(cmp, partial.Value{Base: cmp.Type.Bool(holds)})
		}
	}
	return !e.FirstPath(l, askGuards)
}
