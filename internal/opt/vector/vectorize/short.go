package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

// ShortSearch makes all the trips of a short search in one step. It runs before full unrolling would leave a branch for each.
//
//	for (i = 0; i < 8; i++) if (a[i] == k) return true; return false   =>   return any(a[0:8] == k)
//
// It is legal when [Pass] could vectorise the loop with no run-time check. Nothing is left of the loop.
var ShortSearch = &pass.Pass{
	Name:    "loop-short-search",
	Summary: "make a short search of readable memory one vector test",
	Params:  "O2 O3 Os",
	Loop:    runShortSearch,
}

const (
	// A short search has so many trips, whose widest values fill at most so many registers.
	fewestSearched, mostSearched = 4, 64
	searchRegisters              = 4
)

// runShortSearch gives no reasons: a loop that it leaves comes to the vectoriser, or is unrolled.
func runShortSearch(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() || !l.IsSimplified() || l.HasHint(doneHint) || ir.Any(l.Instrs(), (*ir.Value).MayWrite) {
		return nil
	}
	counts := f.SCEV().Backedges(l)
	if most := counts.MaxTrips(); counts.Exact != nil || most < fewestSearched || most > mostSearched {
		return nil
	}
	// A pragma that asks for anything, of the unroller too, has its way.
	isPragma := func(hint *ir.Node) bool {
		return hint.Op(0).AsString() != "" && hint.Op(0).AsString() != "llvm.loop.mustprogress"
	}
	r, reason := requestFor(f, l)
	if reason != nil || r.width != 0 || r.interleave != 0 || slices.ContainsFunc(l.Hints(), isPragma) {
		return nil
	}
	if g, reason := checkLegality(f, l, r); reason == nil && g.backedges.IsConst() {
		p := newPlan(g)
		if s, ok := p.oneStep(r); ok && !readsFreshStore(f, l) {
			f.Applied(l, "Vectorized", "vectorised with %d lanes, as one test for all its trips", s.width)
			emit(p, s)
		}
	}
	return nil
}

// readsFreshStore reports whether each trip of the loop around a search stores into what it searches. A processor forwards
// a store to a load of the same size, but a wider load waits for it to reach the cache, which takes longer than the whole search.
func readsFreshStore(f *pass.Func, l *flow.Loop) bool {
	if l.Parent == nil || l.Parent.Latch() == nil {
		return false
	}
	var searched []*ir.Value
	for v := range l.Instrs() {
		if v.Op == ir.OpLoad && l.Contains(v.Address().Block()) {
			searched = append(searched, pointers.Object(v.Address()))
		}
	}
	for b := l.Parent.Latch(); l.Parent.Contains(b); b = f.Dom().IDom(b) {
		if ir.Any(b.Instrs(), func(v *ir.Value) bool {
			return v.Op == ir.OpStore && slices.Contains(searched, pointers.Object(v.Address()))
		}) {
			return true
		}
	}
	return false
}

// oneStep returns the shape that has a lane for each trip, and whether that is legal and pays.
func (p *plan) oneStep(r request) (shape, bool) {
	trips := p.mostTrips()
	s := shape{width: trips, parts: 1, minTrips: trips, check: p.Check(p.Overlaps, trips), leavesNone: true}
	if p.lastTripIsScalar || trips < fewestSearched || !s.check.IsOne() || !p.skipsToExit(trips) || p.checkHoisting() != nil || p.uses(laneByLane) {
		return s, false
	}
	// Finding the lane counts double, since unrolling would halve the cost of the scalar trips.
	registers, cost := 1, p.vectorCost(trips)+2*p.f.Target.FirstLaneCost(trips)
	for _, a := range p.Accesses {
		if p.recipes[a.Instr].method != uniform {
			registers = max(registers, p.f.Target.RegistersFor(a.Instr.Type.Vector(trips)))
			cost += 2 * (bits.OnesCount(uint(trips)) - 1) // an odd length is loaded in pieces, and put together
		}
	}
	if r.forSize && (registers > 1 || bits.OnesCount(uint(trips)) > 1 || len(p.exits) > 1) {
		return s, false
	}
	// The scalar search is taken to go three quarters of the way.
	return s, registers <= searchRegisters && 4*cost < 3*p.scalarCost()*trips
}
