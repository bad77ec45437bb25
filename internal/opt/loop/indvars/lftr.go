package indvars

import (
	"cmp"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// rewriteExitTests makes each counted exit compare a plain counter with its final value: linear function test replacement.
//
//	i*i < 1000     =>     i != 32
//
// The counter must step by one and be as wide as the count, or it could reach that value on an earlier lap.
func (z *simplifier) rewriteExitTests() {
	x := z.expander()
	var list edits
	var counters []*ir.Value
	for i, e := range z.exits() {
		if i >= maxHoistedExits || e.Exact == nil || e.Exact.IsZero() || !z.loop.Defines(e.branch.Arg(0)) || z.isPlainTest(e.branch.Arg(0)) {
			continue
		}
		if counters == nil {
			counters = z.unitCounters(x)
		}
		if phi := z.bestCounter(counters, e); phi != nil {
			if edit := z.testCounter(x, phi, e); edit != nil {
				list = append(list, edit)
			}
		}
	}
	z.apply(list)
	x.Keep()
	z.count("exit tests rewritten", len(list))
}

// isPlainTest reports whether a condition already tests a counter for equality with an invariant.
func (z *simplifier) isPlainTest(cond *ir.Value) bool {
	if cond.Op != ir.OpICmp || !cond.Pred().IsEquality() {
		return false
	}
	v, other := cond.Arg(0), cond.Arg(1)
	if z.loop.Defines(other) {
		v, other = other, v
	}
	if z.loop.Defines(other) || !z.loop.Defines(v) || !z.s.Of(v).IsAffine(z.loop) {
		return false
	}
	for _, phi := range [...]*ir.Value{v, v.Arg(0)} {
		if phi.Op == ir.OpPhi && phi.Block() == z.loop.Header && (phi == v || expand.Increment(phi, z.loop) == v) {
			return !z.f.Args.Has("canonical") || phi == z.loop.Header.First()
		}
	}
	return false
}

func (z *simplifier) unitCounters(x *expand.Expander) []*ir.Value {
	counters := []*ir.Value{}
	layout := z.f.Module().Layout
	for phi := range z.loop.Header.Phis() {
		e := z.s.Of(phi)
		stepsByOne := e.IsAffine(z.loop) && (e.Step().IsOne() || e.Step().IsAllOnes() && phi.Type.IsInt())
		if stepsByOne && (e.Width() <= layout.WidestLegalInt() || len(layout.LegalInts) == 0) && x.CanBorrow(phi, z.loop) {
			counters = append(counters, phi)
		}
	}
	return counters
}

// bestCounter prefers a counter that the loop needs anyway, then one that starts at zero, then a wide one.
func (z *simplifier) bestCounter(counters []*ir.Value, e exit) (best *ir.Value) {
	const fromZero, neededAnyway = 1 << 8, 1 << 9
	bestScore := -1
	for _, phi := range counters {
		rec := z.s.Of(phi)
		if rec.Width() < e.ConstMax.Int.BitLen() || !z.isDefinedAt(phi, e.branch) {
			continue
		}
		score := min(rec.Width(), fromZero-1)
		if rec.Start().IsZero() {
			score += fromZero
		}
		if !expand.OnlyServes(phi, z.loop, e.branch.Arg(0)) {
			score += neededAnyway
		}
		if score > bestScore {
			best, bestScore = phi, score
		}
	}
	return best
}

// isDefinedAt reports whether a branch may depend on a counter's start: it is no poison or undef, or the branch did already.
func (z *simplifier) isDefinedAt(phi, branch *ir.Value) bool {
	return z.s.IsNeverPoisonIn(phi, z.loop) || facts.ImpliesPoison(phi, branch.Arg(0)) ||
		facts.At(z.entry(), z.f.Dom()).IsWellDefined(phi.ArgFrom(z.loop.Preheader()))
}

// testCounter returns the edit that makes an exit test a counter, or nil if its limit costs too much.
func (z *simplifier) testCounter(x *expand.Expander, phi *ir.Value, e exit) func() {
	s, l := z.s, z.loop
	after := e.branch.Block() == l.Latch()
	limit := s.OnEntry(l).Simplify(s.ValueAtExit(s.Of(phi), e.Exact, after))
	if !x.CanExpand(limit, z.entry()) {
		return nil
	}
	// A search may end after a trip or two, which would not pay for a signed minimum or maximum either.
	searches := len(l.Exiting()) > 1 && (limit.Has(scev.SMax) || limit.Has(scev.SMin))
	if !z.f.Args.Has("canonical") && (searches || limit.Has(scev.Select) || x.Exceeds(expand.Cheap, z.entry(), limit)) {
		return nil
	}
	return func() {
		if phi.IsErased() || !x.CanExpand(limit, z.entry()) {
			return
		}
		bound := x.Expand(limit, z.entry())
		b := ir.Before(e.branch)
		b.Loc = cmp.Or(e.branch.Arg(0).Loc, b.Loc)
		setCondition(e.branch, b.Cmp(e.onEqual(), x.Borrow(phi, l, after), bound).SetName("exitcond"))
	}
}
