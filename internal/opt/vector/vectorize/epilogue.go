package vectorize

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// An epilogue is a narrower vector loop for the trips that a wide one leaves, or for all of them if they are too few for that.
// The loops share one run-time check, and one count of the trips that are done.

// A tail is what a vector loop does when fewer trips are left than fill its lanes.
type tail uint8

const (
	leftOver   tail = iota // it stops, and the next loop makes them
	overlapped             // it steps back, and makes some trips again
	folded                 // it masks off the spare lanes
)

const (
	// longStep is the number of trips at a time from which those left over get an epilogue; at -O3 it is half that, and at -O2 twice.
	longStep = 16
	// epilogueRatio is how many times shorter an epilogue's step is, at least.
	epilogueRatio = 4
	// An epilogue has at most widestEpilogue lanes. At -O3 one of more than wideEpilogue is followed by a second.
	widestEpilogue, wideEpilogue = 16, 8
	narrowestEpilogue            = 4
)

// maxEpilogueGrowth bounds the instructions of a function's loops that get the epilogues of -O3, which two loops always do. The others get those of -O2.
const maxEpilogueGrowth = 64

var epilogueGrowth = &pass.Allowance{Initial: func(*pass.Func) int { return maxEpilogueGrowth }}

// addEpilogues chooses how the trips are made that the main loop of a shape leaves.
func (p *plan) addEpilogues(s *shape, r request) {
	thorough := p.f.Args.Has("O3") && epilogueGrowth.Spend(p.f, min(len(p.needed), maxEpilogueGrowth/2))
	isLong := s.step() >= longStep || thorough && 2*s.step() >= longStep
	if p.f.Args.Has("O2") || p.f.Args.Has("O3") && !thorough {
		isLong = s.step() >= 2*longStep
	}
	switch {
	case s.leavesNone:
	case r.foldsTail && p.canFoldTail(p.f.Target.MasksAccesses):
		s.parts, s.tail = 1, folded
	case r.forSize || r.width != 0 || r.interleave != 0 || !isLong || p.uses(laneByLane) || len(p.cycles) > 0:
	case p.f.Target.HasMaskRegisters() && p.canFoldTail(p.f.Target.MasksAccesses):
		s.epilogues = []shape{{width: s.width, parts: 1, tail: folded}}
	default:
		s.epilogues = p.narrowerLoops(*s, thorough)
	}
}

// narrowerLoops returns the epilogues that pay without masks.
func (p *plan) narrowerLoops(main shape, thorough bool) (loops []shape) {
	first := min(main.width, max(main.step()/epilogueRatio, narrowestEpilogue), widestEpilogue)
	widths, how := []int{first}, leftOver
	if p.canRepeatTrips() {
		how = overlapped
	}
	switch {
	case len(p.carriers) > 0: // each loop ends by combining its lanes, which a second does not win back
		widths[0] = min(first, wideEpilogue)
	case len(p.reductions) > 0: // likewise; but here that is quick enough for half a register to pay
		widths[0] = min(first, wideEpilogue, max(main.width/2, narrowestEpilogue))
	case !thorough:
	case how == overlapped && first > wideEpilogue:
		widths = append(widths, wideEpilogue)
	case how == overlapped && first < wideEpilogue && wideEpilogue <= main.width && wideEpilogue < main.step():
		widths = []int{wideEpilogue, first} // the main loop has few parts, which is no reason to give up whole registers
	case how == leftOver && first > narrowestEpilogue:
		widths = append(widths, narrowestEpilogue)
	}
	count, isConstant := p.backedges.Int64()
	left := p.mostTrips() % main.step()
	for _, width := range widths {
		isIdle := isConstant && 0 <= count && count < manyTrips && how == leftOver && left < width
		if isIdle || p.vectorCost(width) >= p.scalarCost()*width || p.tripsToRepay(width, 1) > width {
			continue
		}
		loops, left = append(loops, shape{width: width, parts: 1, tail: how}), left%width
		if how == overlapped && p.s.OnEntry(p.Loop.Loop).Proves(ir.UGE, p.backedges, p.s.Int(p.backedges.Type, int64(width))) {
			break // it is always entered, and leaves nothing
		}
	}
	return loops
}

// canRepeatTrips reports whether making the last few trips again changes nothing: a trip gets nothing but counters from
// the one before, reads nothing that the loop writes, and writes the same places the second time.
//
// Type tags do not show the second, since an array may be converted in place. Nor does a condition or a computed address
// keep the third: a freeze, or a maths routine of another width, may give another value.
func (p *plan) canRepeatTrips() bool {
	isCounter := func(phi *ir.Value) bool { return p.inductions[phi] != nil && p.inductions[phi].rec != nil }
	mayWriteElsewhere := func(a *access.Access) bool { return a.Writes() && (!a.Always || a.Step == nil) }
	return !p.lastTripIsScalar && ir.All(p.Header.Phis(), isCounter) &&
		!p.MayOverwriteLoaded(p.f.Alias()) && !slices.ContainsFunc(p.Accesses, mayWriteElsewhere)
}

// canFoldTail reports whether lanes may run for trips that the loop does not make, given the types whose accesses can be masked.
// Nothing else may then trap, and nothing may be taken from the last lane.
func (p *plan) canFoldTail(masks func(elem *ir.Type) bool) bool {
	return !p.lastTripIsScalar && p.exits == nil && len(p.carriers) == 0 && len(p.cycles) == 0 && len(p.copied) == 0 && !slices.ContainsFunc(p.needed, func(v *ir.Value) bool {
		r, red := p.recipes[v], p.reductionOf(v)
		switch {
		case p.inductions[v] != nil:
			return false
		case red != nil:
			return red.Kind != recur.Arithmetic && red.Kind != recur.AnyOf || v.Op != ir.OpPhi && !legal.CanSpeculate(v)
		case p.isLiveOut(v):
			return true
		case r != nil && r.method == uniform:
			return r.Writes()
		case r != nil:
			return r.method != consecutive && r.method != reversed && r.method != gathered ||
				!masks(v.AccessType()) || !p.f.Target.MasksThrough(v.Address().Type)
		case v.Op == ir.OpPhi:
			return v.Block() == p.Header && !slices.Contains(p.recurrences, v)
		}
		return !legal.CanSpeculate(v) || v.Op == ir.OpCall && !v.Intrinsic().IsLanewise()
	})
}

// fewestTrips returns how many trips it takes to enter any of a shape's loops.
func (s shape) fewestTrips() int {
	if n := len(s.epilogues); n > 0 {
		return s.epilogues[n-1].fewestTrips()
	} else if s.tail == folded {
		return 1
	}
	return s.step()
}

// mayMakeOneTrip reports whether the vector loops may be entered for a single trip, which takes no step.
func (s shape) mayMakeOneTrip() bool { return s.minTrips < 2 }

// describeTail says, for a remark, what becomes of the left-over trips.
func (s shape) describeTail() string {
	text := ""
	for _, next := range s.epilogues {
		text += fmt.Sprintf(", then %d lanes", next.width)
		s.tail = next.tail
	}
	return text + [...]string{overlapped: ", of which the last overlap", folded: ", of which the last are masked"}[s.tail]
}

// startIndex makes the number of the first trip in hand, which starts from the trips that are done.
// It returns a function that ends a trip of the vector loop, and gives the condition for leaving it.
func (e *emitter) startIndex(vectorTrips *ir.Value) (advance func() *ir.Value) {
	var next *ir.Value
	step := vectorTrips.Type.Int(int64(e.step()))
	counter := e.carry(e.done, func() *ir.Value { return next })
	e.index = counter
	var isLast *ir.Value
	switch e.tail {
	case leftOver:
		return func() *ir.Value {
			next = e.b.Binary(ir.OpAdd, ir.NUW, counter, step)
			return e.b.Cmp(ir.EQ, next, vectorTrips)
		}
	case overlapped:
		last := e.setup.Sub(vectorTrips, step)
		e.index, isLast = e.b.Intrinsic(ir.UMin, counter, last), e.b.Cmp(ir.UGE, counter, last)
	case folded:
		left, lane := e.b.Sub(vectorTrips, counter), e.f.Module().Int(8) // which holds any width
		used := e.b.Resize(e.b.Intrinsic(ir.UMin, left, step), lane, false)
		e.active, isLast = e.b.Cmp(ir.ULT, e.tripNumbers(lane), e.b.Splat(used, e.width)), e.b.Cmp(ir.ULE, left, step)
	}
	return func() *ir.Value {
		next = e.b.Add(counter, step) // it may wrap as the loop is left
		return isLast
	}
}

// holdSpareLanes keeps the lanes of a folded tail that have no trip from adding to the reductions.
func (e *emitter) holdSpareLanes() {
	for _, red := range e.reductions {
		e.vectors[red.Next] = []*ir.Value{e.b.Select(e.active, e.vector(red.Next)[0], e.vector(red.Phi)[0])}
	}
}
