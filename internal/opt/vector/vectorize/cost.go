package vectorize

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

const (
	loopOverhead = 2 // the counter's step, and its test and branch
	// branchCost is what it takes to skip one lane's work.
	branchCost = 2
	// smallLoop is the cost below which a vector body is interleaved to spread the overhead.
	smallLoop = 24
	// fewTrips is the count below which a loop is vectorised only if that takes no check and leaves no trips over.
	fewTrips = 16
	// longRow is the number of adjacent elements from which packing them is taken to halve a trip's cost.
	longRow = 4
	// manyTrips stands for any larger count.
	manyTrips = 1 << 30
	// overfullPercent is the handicap of a width at which the widest type takes several registers.
	overfullPercent = 125
)

// A shape is the choice of how wide to make the vector loop, and when to enter it.
type shape struct {
	width, parts int
	minTrips     int
	check        *scev.Expr
	checkCost    target.Cost
	leavesNone   bool // the trips are a multiple of the step
	tail         tail
	epilogues    []shape
}

func (s shape) step() int { return s.width * s.parts }

// choose returns the cheapest shape that is legal, or why the scalar loop is better.
func (p *plan) choose(r request) (shape, *why.Reason) {
	if len(p.Overlaps) > maxOverlaps {
		return shape{}, p.needsCheck("TooManyChecks", "that takes too many run-time checks")
	}
	if reason := cmp.Or(p.checkHoisting(), p.checkSize(r)); reason != nil {
		return shape{}, reason
	}
	most, tight := p.mostLanes(r)
	scalar := p.scalarCost()
	s := shape{width: min(r.width, apint.FloorPowerOfTwo(most))}
	if r.width == 0 {
		s.width = p.cheapestWidth(most)
	}
	if s.width < 2 {
		return s, why.Because("FewTrips", nil, "its trips, or the types that it works on, fill no vector")
	}
	if reason := p.checkCyclesPay(s.width, r); reason != nil {
		return s, reason
	}
	vector := p.vectorCost(s.width)
	if vector*p.marginPercent() >= 100*scalar*s.width && !r.forces() && len(p.cycles) == 0 {
		dearest := p.dearest(s.width)
		return s, why.Because("NotProfitable", dearest, "vectors would gain too little: %d trips are estimated to cost %d in vectors, where less than %d would pay, and the dearest part is %v",
			s.width, vector, (100*scalar*s.width+p.marginPercent()-1)/p.marginPercent(), dearest)
	}
	s.parts = min(cmp.Or(r.interleave, p.bestParts(s.width, vector, r)), most/s.width)
	count, _ := p.s.Widen(p.backedges, p.s.Int(p.f.Module().Ptr(0).IndexType(), 0))
	if !p.f.Target.CanAdd(p.f.Func, target.Operation{Op: ir.OpURem, Type: count.Type, Second: target.Constant}) {
		s.parts = apint.FloorPowerOfTwo(s.parts) // so that a mask gives the trips left over
	}
	s.leavesNone = p.s.TripMultiple(p.Loop.Loop, p.backedges)%s.step() == 0
	p.addEpilogues(&s, r)
	s.minTrips, s.check = s.fewestTrips(), p.Check(p.Overlaps, s.step())
	if reason := p.checkCanPass(s.step()); reason != nil {
		return s, reason
	}
	switch {
	case !p.canExpand(s.check) || s.check.IsZero():
		return s, p.needsCheck("CheckCannotPass", "no run-time check can rule that out")
	case tight && (!s.check.IsOne() || p.lastTripIsScalar):
		return s, p.needsCheck("CheckNotWorthIt", "the loop is too short, or too much optimised for size, for a second version")
	case !s.check.IsOne() && !r.forces():
		if reason := p.weighCheck(&s, scalar, vector); reason != nil {
			return s, reason
		}
	}
	price := "the run-time check"
	if trips := p.tripsToRepay(s.width, s.parts); trips > s.minTrips && !r.forces() {
		step := s.fewestTrips() // only whole steps repay
		s.minTrips, price = (trips+step-1)/step*step, "combining the lanes"
	}
	if bound := p.mostTrips(); bound < s.minTrips {
		return s, why.Because("FewTrips", nil, "it makes at most %d trips, and it takes %d to pay for %s", bound, s.minTrips, price)
	}
	return s, nil
}

// marginPercent returns by how much vectors must beat the scalar loop. A recurrence in lanes takes much code, the more so beside accesses that are not consecutive.
func (p *plan) marginPercent() int {
	switch {
	case len(p.carriers) == 0 && p.WritesColumn && p.uses(laneByLane) && len(p.Overlaps) > 0:
		return 120 // a slight gain is not worth the check, nor giving up the bet that there is one column
	case len(p.carriers) == 0:
		return 100
	case p.uses(laneByLane) || p.uses(interleaved):
		return 250
	}
	return 150
}

// mostTrips returns a bound on the trips that the vector loop can make.
func (p *plan) mostTrips() int {
	trips := manyTrips
	if bound := p.SCEV.Backedges().ConstMax; bound != nil {
		trips = bound.Int.Clamp(manyTrips)
	}
	if p.speculates {
		trips = min(trips, p.s.OnEntry(p.Loop.Loop).Range(p.backedges).UMax().Clamp(manyTrips))
	}
	if !p.lastTripIsScalar {
		trips++
	}
	return trips
}

// mostLanes returns how many trips may run together, and whether the vector loop must be all that there is.
func (p *plan) mostLanes(r request) (most int, tight bool) {
	most = min(p.maxWidth, p.mostTrips())
	// The loop that splitting keeps for short counts must be as fast on them as the whole loop would have been.
	isShortVersion := p.HasHint(rewrite.SplitDoneHint) && p.f.Args.Has("O3")
	tight = r.forSize || p.mostTrips() < fewTrips && !r.forces() && !isShortVersion
	if tight {
		multiple := p.s.TripMultiple(p.Loop.Loop, p.backedges)
		most = min(most, multiple&-multiple) // the greatest power of two that divides the trips
	}
	return most, tight
}

// cheapestWidth tries the widths up to that which fills a register with the widest type in
// memory, and then, for a clear gain, up to that which fills it with the narrowest.
func (p *plan) cheapestWidth(most int) int {
	narrowest, widest := 64, 8
	for _, v := range p.needed {
		if v.Address() != nil && p.recipes[v].method != uniform || v.Op == ir.OpPhi && p.reductionOf(v) != nil || p.fillsLanes(v) {
			size := int(elementOf(v).BitSize())
			narrowest, widest = min(narrowest, max(size, 8)), max(widest, size)
		}
	}
	registerBits := max(p.f.Target.VectorBits, 2*widest)
	best, bestCost := 0, 0
	for width := 2; width <= min(most, registerBits/min(narrowest, widest)); width *= 2 {
		cost := p.vectorCost(width)
		handicap := 100
		if width*widest > registerBits {
			handicap = overfullPercent
		}
		if best == 0 || handicap*cost*best < 100*bestCost*width {
			best, bestCost = width, cost
		}
	}
	return best
}

// elementOf returns the type of what an instruction gives, or stores.
func elementOf(v *ir.Value) *ir.Type {
	if v.Op == ir.OpStore {
		return v.AccessType()
	}
	return v.Type
}

// bestParts returns how many vectors to overlap in a trip: a reduction needs several to hide its latency, and a small body to spread the overhead.
func (p *plan) bestParts(width int, cost target.Cost, r request) int {
	parts := p.f.Target.MaxInterleave
	if len(p.reductions) == 0 && !p.hasSummary() {
		parts = min(parts, 2*smallLoop/cost)
	}
	for _, red := range p.reductions { // one that takes several registers has that many chains already
		parts = min(parts, p.f.Target.MaxInterleave/p.f.Target.RegistersFor(red.Phi.Type.Vector(width)))
	}
	// Each part needs its own registers for what is carried, and room to work.
	carried := 2
	for _, v := range p.needed {
		if s := p.summaryOf(v); s != nil {
			for _, t := range s.held() {
				carried += p.f.Target.RegistersFor(t.Vector(width))
			}
		} else if v.Op == ir.OpPhi && v.Block() == p.Header {
			carried += p.f.Target.RegistersFor(v.Type.Vector(width))
		}
	}
	parts = min(parts, p.f.Target.VectorRegisters/carried, p.mostTrips()/(2*width))
	if p.speculates {
		parts = min(parts, p.longestSearchStep()/(width*p.lanesPerTrip()))
	}
	if r.forSize || len(p.cycles) > 0 {
		return 1
	}
	return apint.FloorPowerOfTwo(max(parts, 1))
}

// scalarCost takes a block under a condition to run half of the time.
func (p *plan) scalarCost() target.Cost {
	twice, goesByLanes := 0, p.uses(laneByLane) || slices.ContainsFunc(p.needed, p.isTakenApart)
	for _, b := range p.Blocks() {
		for v := range b.Instrs() {
			cost := p.f.Target.Cost(v, target.Time)
			// Addresses are priced as those of the lanes are, by what strength reduction leaves of them.
			if goesByLanes && p.stridedAddresses.Has(v.ID()) {
				cost = 0
			} else if r := p.recipes[v]; goesByLanes && r != nil {
				cost += r.steppingCost()
			}
			if p.isMasked(b) {
				twice += cost
			} else {
				twice += 2 * cost
			}
		}
	}
	// The straight-line vectoriser will pack a row, and more cheaply than a loop that must gather each element of it.
	switch row := p.shortestRow(); {
	case row >= longRow:
		twice /= 2
	case row >= 2:
		twice -= twice / 4
	}
	// A loop that is much as it was, only longer, must beat the unroller's.
	if goesByLanes {
		twice -= 2 * loopOverhead
	}
	return max(twice/2-1, 1)
}

// isTakenApart reports whether the back end would do a shift or a division lane by lane, at any width.
func (p *plan) isTakenApart(v *ir.Value) bool {
	op := target.OperationOf(v)
	if v.Op.IsBinary() && p.isUniform(v.Arg(1)) {
		op.Second = max(op.Second, target.Uniform)
	}
	return (v.Op.IsShift() || v.Op.IsDivision()) && !p.uniforms[v] && p.f.Target.TakesApart(op)
}

// shortestRow returns the fewest adjacent elements that any access of a trip is one of, if
// the loop would pay for pulling them apart: some go lane by lane, or none are put together again.
func (p *plan) shortestRow() int {
	// Rows that had to be reordered are read at several offsets, each with shuffles of its own.
	keepsRows := slices.ContainsFunc(p.Accesses, (*access.Access).Writes) && !p.isReordered
	if p.NumBlocks() > 1 || !p.uses(laneByLane) && (!p.uses(interleaved) || keepsRows) {
		return 1
	}
	// Only a run-time check lets a load go ahead of a store that may overwrite it, and straight-line code makes none.
	loadsAfterStore := func(pair [2]*access.Access) bool { return pair[0].Writes() && !pair[1].Writes() }
	if slices.ContainsFunc(p.Overlaps, func(o access.Overlap) bool { return slices.ContainsFunc(o.Pairs, loadsAfterStore) }) {
		return 1
	}
	shortest, hasRow := longRow, false
	for _, a := range p.Accesses {
		if p.recipes[a.Instr].method == uniform {
			continue
		}
		near := uint(0) // a bit for each element, with a's in the middle
		for _, other := range p.Accesses {
			if other.Instr.Op != a.Instr.Op || other.Instr.AccessType() != a.Instr.AccessType() {
				continue
			}
			if d, ok := p.Distance(a, other); ok && d%a.Size == 0 && max(d, -d) < longRow*a.Size {
				near |= 1 << (longRow + d/a.Size)
			}
		}
		length := bits.TrailingZeros(^(near >> longRow)) + bits.LeadingZeros(^(near << (bits.UintSize - longRow)))
		if length >= 2 {
			shortest, hasRow = min(shortest, length), true
		} else if !p.isReordered {
			return 1
		}
	}
	if p.isReordered && !hasRow {
		return 1
	}
	return shortest
}

func (p *plan) vectorCost(width int) target.Cost {
	total := loopOverhead + p.exitsCost()
	for _, v := range p.needed {
		total += p.costOf(v, width)
	}
	for _, b := range p.Blocks() {
		if p.isMasked(b) {
			total += len(b.Preds())
		}
	}
	return total
}

func (p *plan) dearest(width int) *ir.Value {
	dearest := p.latch.Term()
	for i, v := range p.needed {
		if i == 0 || p.costOf(v, width) > p.costOf(dearest, width) {
			dearest = v
		}
	}
	return dearest
}

func (p *plan) costOf(v *ir.Value, width int) target.Cost {
	switch hasVector, isCopied := p.copied[v]; {
	case p.cycles[v] != nil || isCopied && !hasVector:
		return p.scalarisedCost(v, width, false)
	case isCopied:
		return width*p.f.Target.Cost(v, target.Time) + p.widenedCost(v, width)
	}
	return p.widenedCost(v, width)
}

func (p *plan) widenedCost(v *ir.Value, width int) target.Cost {
	t := p.f.Target
	switch {
	case v.Address() != nil:
		return p.accessCost(p.recipes[v], width)
	case p.inductions[v] != nil:
		return t.OpCost(ir.OpAdd, v.Type.Vector(width), nil, target.Time)
	case p.carriers[v] != nil:
		return p.carriers[v].cost(p, width)
	case p.uniforms[v]:
		return t.Cost(v, target.Time) + 1
	case v.Op == ir.OpPhi && v.Block() != p.Header:
		return (v.NumArgs() - 1) * t.OpCost(ir.OpSelect, v.Type.Vector(width), nil, target.Time)
	case v.Op == ir.OpPhi && p.reductionOf(v) == nil:
		return 2 * t.ShuffleCost(v.Type.Vector(width))
	case v.Op == ir.OpPhi || v.Op == ir.OpFreeze:
		return 0
	case p.isScalarised(v, width):
		return p.scalarisedCost(v, width, p.needsMask(v))
	case v.Op == ir.OpGEP:
		return 2 * (v.NumArgs() - 1) * t.RegistersFor(v.Type.Vector(width))
	}
	if _, ok := variantOf(v, width); v.Op == ir.OpCall && ok {
		return t.Cost(v, target.Time)
	}
	return p.operationCost(v, width)
}

func (p *plan) operationCost(v *ir.Value, width int) target.Cost {
	t, op := p.f.Target, target.OperationOf(v)
	switch {
	case v.Op.IsCast():
		op.Type, op.From = p.laneType(v), p.laneType(v.Arg(0))
		if op.Type == op.From {
			return 0
		}
	case p.narrowed[v] != 0:
		op.Type = p.laneType(v)
	case v.Op.IsDivision() && p.needsMask(v):
		op.Second = target.Varying
	}
	if v.Op.IsBinary() && p.isUniform(v.Arg(1)) {
		op.Second = max(op.Second, target.Uniform)
	}
	if v.Op == ir.OpMul {
		op.Halves = target.HalvesOf(v, op.Type.Bits)
	}
	cost := t.Price(op.Widened(width), target.Time)
	if v.Op.IsCompare() || v.Type.IsBool() {
		return max(cost, 1)
	}
	return cost
}

// hasLanes reports whether a value's lanes are to be had without taking a vector apart.
func (p *plan) hasLanes(v *ir.Value, width int) bool {
	if r := p.recipes[v]; r != nil {
		return r.method == laneByLane || r.method == uniform
	}
	return p.isUniform(v) || p.inductions[v] != nil || p.cycles[v] != nil || p.isScalarised(v, width)
}

func (p *plan) scalarisedCost(v *ir.Value, width int, masked bool) target.Cost {
	t := p.f.Target
	cost := width * t.Cost(v, target.Time)
	if v.Op == ir.OpLoad && p.isCopied(v) && p.lanesPerWord(p.recipes[v], width) > 2 {
		cost += width // a lane from the middle of a word takes a shift and a mask
	}
	for _, arg := range v.Args() {
		if known := v.Address() == arg && p.recipes[v].Step != nil; !known && !p.hasLanes(arg, width) && !p.isCopied(arg) {
			cost += t.UnpackCost(arg.Type.Vector(width), false)
		}
	}
	if !v.Type.IsVoid() && v.Op != ir.OpGEP && p.isPacked(v) {
		if v.Op == ir.OpLoad && !masked {
			cost += t.PackLoadsCost(v.Type.Vector(width))
		} else {
			cost += t.UnpackCost(v.Type.Vector(width), true)
		}
	}
	if masked {
		cost += width * (1 + branchCost)
	}
	return cost
}

// steppingCost returns what it takes to get from one trip's address to the next one's. A constant stride is part of the access.
func (r *recipe) steppingCost() target.Cost {
	if _, constant := r.Stride(); r.Step != nil && !constant {
		return 1
	}
	return 0
}

func (p *plan) accessCost(r *recipe, width int) target.Cost {
	t, vector := p.f.Target, r.Instr.AccessType().Vector(width)
	cost := t.AccessCost(r.Instr, width, r.masked)
	if r.blended {
		cost = 2*cost + t.OpCost(ir.OpSelect, vector, nil, target.Time)
	}
	switch r.method {
	case laneByLane:
		return p.scalarisedCost(r.Instr, width, r.masked) + width*r.steppingCost()
	case uniform:
		if !r.Writes() && !p.hasDependence(r.Access) {
			return 1 // it is made before the loop, but its splat takes a register
		}
		return 2
	case gathered:
		return p.gatherCost(r, width)
	case consecutive, reversed:
		if p.needsReversing(r) {
			cost += t.ShuffleCost(vector)
		}
	case interleaved:
		if r.group == p.unrolled {
			break
		}
		fields := len(r.group.fields)
		cost = t.InterleaveCost(vector, fields)
		if r.group.at == r {
			cost += t.AccessCost(r.Instr, width*fields, false)
		}
	}
	return cost
}
