package lsr

import (
	"math"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// exitCount returns the count of the exit that a comparison alone decides, if that is tested on every iteration.
func (r *reducer) exitCount(test *ir.Value) *scev.Expr {
	if test == nil || !test.HasOneUse() {
		return nil
	}
	branch := test.OnlyUser()
	if branch.Op != ir.OpCondBr || !r.loop.Contains(branch.Block()) || !r.Dom().Dominates(branch.Block(), r.loop.Latch()) {
		return nil
	}
	exit := r.s.Backedges(r.loop).Of(branch.Block())
	if exit == nil || exit.Exact == nil || exit.Exact.Width() > ivusers.MaxWidth || exit.Exact.Size() > ivusers.MaxExprSize {
		return nil
	}
	return exit.Exact
}

// neverRepeats reports whether a counter is sure not to have, before a test's exit is due, the value that it has then.
// It is, if the exit's count is below the counter's period.
func (r *reducer) neverRepeats(counter *scev.Expr, test *ir.Value) bool {
	if !counter.Step().IsConst() {
		return false
	}
	counts, period := r.s.Backedges(r.loop), counter.PeriodBits()
	if r.s.OnEntry(r.loop).Range(r.exitCount(test)).UMax().BitLen() <= period {
		return true
	}
	// What is known of the iterations that really run says nothing of an exit that another may come before.
	isSureToBeTaken := len(counts.Exits) == 1 && !r.s.HasAbnormalExits(r.loop)
	return isSureToBeTaken && (counts.ConstMax != nil && counts.ConstMax.Int.BitLen() <= period || r.provenCountBits(test) <= period)
}

// provenCountBits returns a number of bits that the loop's count fits: a recurrence that cannot wrap does not outlast its own period.
func (r *reducer) provenCountBits(test *ir.Value) int {
	if r.countBits != 0 {
		return r.countBits
	}
	r.countBits = math.MaxInt
	for _, v := range r.Order {
		rec := r.Recs[v]
		if !rec.Step().IsConst() || rec.PeriodBits() >= r.countBits {
			continue
		}
		if r.s.NoWrap(rec) != 0 || test == r.Test && r.s.IsNeverPoisonIn(v, r.loop) && r.s.NoWrapUnlessPoison(v, r.loop) != 0 {
			r.countBits = rec.PeriodBits()
		}
	}
	return r.countBits
}

// testAgainst replaces an exit's comparison by one that leaves the loop when two values are equal.
func (r *reducer) testAgainst(test, counter, limit *ir.Value) {
	pred := ir.EQ
	if r.loop.Contains(test.OnlyUser().Succ(0)) {
		pred = ir.NE
	}
	r.replaceTest(test, pred, counter, limit)
}

func (r *reducer) replaceTest(test *ir.Value, pred ir.Pred, x, y *ir.Value) {
	replacement := ir.Before(test).Cmp(pred, x, y)
	if r.Test == test {
		r.Test = replacement
	}
	r.displaced = test.AppendArgs(r.displaced)
	test.Replace(replacement)
}

// compareInsteadOfMax turns "i != max(n, start)" into "i < n", for an i that rises by one from that start, and so saves the max.
// If n is not above the start both fail at once, and otherwise both first fail at n.
func (r *reducer) compareInsteadOfMax() {
	term := r.loop.Latch().Term()
	if term.Op != ir.OpCondBr {
		return
	}
	test := term.Arg(0)
	if test.Op != ir.OpICmp || !test.HasOneUse() || !test.Pred().IsEquality() || !test.Arg(0).Type.IsInt() {
		return
	}
	rec, limit := r.s.Of(test.Arg(0)), test.Arg(1)
	leavesIfEqual := r.loop.Contains(term.Succ(0)) == (test.Pred() == ir.NE) && r.loop.IsExiting(term.Block())
	limitWouldDie := limit.IsInstr() && limit.HasOneUse() && !r.loop.Defines(limit)
	if !leavesIfEqual || !limitWouldDie || !rec.IsAffine(r.loop) || !rec.Step().IsOne() {
		return
	}
	larger := r.s.Of(limit)
	if larger.Kind != scev.SMax && larger.Kind != scev.UMax {
		return
	}
	for _, n := range limit.Args() {
		// A select or a phi hides poison in the operand that it does not take, and a phi's need not dominate it.
		isOperand := n.Type == limit.Type && r.s.MinMax(larger.Kind, r.s.Of(n), rec.Start()) == larger
		if isOperand && (limit.Op == ir.OpCall || r.Dom().Available(n, r.entering) && r.x.IsDefined(n, r.entering)) {
			pred := larger.Kind.MinMaxPred().Strict().Swapped()
			if test.Pred() == ir.EQ {
				pred = pred.Inverse()
			}
			r.replaceTest(test, pred, test.Arg(0), n)
			rewrite.DeleteIfDead(limit)
			r.Count("maxima turned back into comparisons", 1)
			return
		}
	}
}

// TermFold is the pass loop-term-fold. It ends a loop on another counter, so that the one that only counted trips dies.
//
//	%p.next = getelementptr i8, ptr %p, i64 4      %p.next = getelementptr i8, ptr %p, i64 4
//	%i.next = add i64 %i, 1                   →    %done = icmp eq ptr %p.next, %end
//	%done = icmp eq i64 %i.next, %n
//
// That is legal if the other counter cannot come round to its last value early, and is not poison.
var TermFold = &pass.Pass{
	Name: "loop-term-fold", Summary: "end a loop on another counter, so that the one that only counts trips dies",
	Loop: foldTerminator,
}

func foldTerminator(f *pass.Func, l *flow.Loop) *why.Reason {
	if reason := ivusers.WhyUnsuitable(l); reason != nil {
		return reason
	}
	r := newReducer(f, l)
	if reason := r.collectUses(); reason != nil {
		return reason
	}
	count, primary := r.exitCount(r.Test), r.tripCounter()
	switch {
	case count == nil:
		return why.Because("NoCount", l.Latch().Term(), "it does not end at its latch after a known number of trips")
	case primary == nil:
		return why.Because("CounterIsUsed", r.Test, "the counter that ends it is needed for more than that")
	}
	for phi := range l.Header.Phis() {
		rec := r.Recs[phi]
		if phi == primary || rec == nil || !r.x.CanBorrow(phi, l) || !r.neverRepeats(rec, r.Test) || len(r.unsafeLeaves(nil, rec)) > 0 {
			continue
		}
		limit := r.s.ValueAtExit(rec, count, true)
		if !r.x.CanExpand(limit, r.entering) || r.x.Exceeds(2*expand.Cheap, r.entering, limit) {
			continue
		}
		f.Applied(l, "TermFolded", "ends on %v, in place of %v", phi, primary)
		rewrite.Sink(r.Test, l.Latch().Term())
		r.testAgainst(r.Test, r.x.Borrow(phi, l, true), r.x.Expand(limit, r.entering))
		r.finish()
		return nil
	}
	return why.Because("NoOtherCounter", r.Test, "no other counter is sure to be defined, and not to come round to its last value early")
}

// tripCounter returns the phi that serves only the latch's test, or nil.
func (r *reducer) tripCounter() *ir.Value {
	const cycleUses = 2 // of the phi and its increment, by each other
	for phi := range r.loop.Header.Phis() {
		if expand.OnlyServes(phi, r.loop, r.Test) && phi.NumUses()+expand.Increment(phi, r.loop).NumUses() > cycleUses {
			return phi
		}
	}
	return nil
}
