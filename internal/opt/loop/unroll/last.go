package unroll

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// tryPeelingLast finds the comparisons that have one outcome on the last trip, and the other on all before.
func (c *candidate) tryPeelingLast() plan {
	l := c.loop
	exit := c.counts.Of(l.Latch())
	if !c.prefs.Peeling || !l.IsInnermost() || c.sizeOf(2) > c.prefs.Threshold || l.HasHint(peeledLastHint) || exit == nil || exit.Exact == nil {
		return plan{}
	}
	p := plan{kind: peeledLast, because: ", before which a condition does not change"}
	for _, cmp := range c.comparisons() {
		if holds, isSettled := c.beforeLastTrip(cmp, exit.Exact); isSettled {
			p.count, p.settled = 1, append(p.settled, outcome{cmp: cmp, holds: holds})
		}
	}
	if p.count == 0 || rewrite.WhyNotCopy(l) != nil || c.whyNoCount(false) != nil {
		return plan{}
	}
	return p
}

// peeledLastHint keeps a loop from being peeled from its end again and again.
const peeledLastHint = "llvm.loop.peeled.last"

// beforeLastTrip returns the outcome that a comparison of a counter with an invariant has until the last trip, if it flips just there.
func (c *candidate) beforeLastTrip(cmp *ir.Value, count *scev.Expr) (holds, isSettled bool) {
	s, entry := c.s, c.s.OnEntry(c.loop)
	pred, rec, bound := s.CounterTest(c.loop, cmp.Pred(), cmp.Arg(0), cmp.Arg(1))
	if rec == nil || !rec.Step().IsConst() {
		return false, false
	}
	last := s.AtIteration(rec, c.loop, entry.Simplify(count))
	if last == nil {
		return false, false
	}
	// That a counter does not wrap is known only of trips that begin, and another exit may keep the last from that.
	lastBegins := len(c.loop.Exiting()) == 1 && !s.HasAbnormalExits(c.loop)
	mayLap := entry.Range(count).UMax().BitLen()+rec.Step().Int.Abs().Plus(-1).BitLen() > rec.Width()
	if pred.IsEquality() {
		// A counter that meets the bound on the last trip has not met it before, unless it has been all the way round.
		meetsOnce := !mayLap || lastBegins && s.NoWrap(rec) != 0
		return pred == ir.NE, meetsOnce && entry.Proves(ir.EQ, last, bound)
	}
	direction := s.Monotonic(rec, pred.IsSigned())
	if direction == 0 {
		return false, false
	}
	holds = direction.IsGreater() != pred.IsGreater()
	if !holds {
		pred = pred.Inverse()
	}
	// The counter must get to the bound from the near side, and not by wrapping.
	approaches := lastBegins || !mayLap && entry.Proves(pred.OrEqual(), rec.Start(), bound)
	meetsBound := !pred.HoldsIfEqual() && entry.Proves(ir.EQ, last, bound)
	passesBound := pred.HoldsIfEqual() && entry.Proves(ir.EQ, s.Sub(last, rec.Step()), bound)
	return holds, approaches && (meetsBound || passesBound)
}

// peelLast builds
//
//	if (backedges != 0) loop for that many trips; one trip
func (c *candidate) peelLast(settled []outcome) {
	l, x := c.loop, expand.New(c.s, c.f.Target)
	s, preheader, backedges := c.newSplit(1, x)
	lastTrip := s.restBlocks[0]
	done := preheader.NewAfter(".done")
	done.PlaceBefore(lastTrip)
	ir.Builder{Block: done, Loc: s.latch.Term().Loc}.Br(lastTrip)
	s.exit.RemoveFromPhis(s.latch)
	s.handOver(new(rewrite.Cloner), s.rest, preheader, done)
	s.countUp(preheader, l.Header, s.latch, done, backedges)
	s.b.CondBr(s.b.Cmp(ir.EQ, backedges, backedges.Type.Zero()), lastTrip, preheader)
	x.Keep()
	s.breakRest()
	for _, flip := range settled {
		if !flip.cmp.IsErased() {
			flip.cmp.ReplaceUses(flip.cmp.Type.Bool(flip.holds))
		}
	}
	rewrite.SimplifyLoops(c.f.Flow, l)
	rewrite.FormLCSSA(c.f.Flow, l)
	l.ReplaceHints(peeledLastHint, flow.NewHint(c.f.Module(), peeledLastHint))
	rewrite.Tidy(c.f.Flow, append(append([]*ir.Block{s.test}, l.Blocks()...), s.restBlocks...))
}
