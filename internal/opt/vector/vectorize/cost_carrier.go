package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// checkSize refuses the early exits and carriers that are not worth the code that they take, at the level in hand.
func (p *plan) checkSize(r request) *why.Reason {
	switch {
	case r.forSize && (p.exits != nil || len(p.carriers) > 0):
		return why.Because("TooLargeForSize", nil, "it is optimised for size, and would grow in vectors%s", p.describeCarriers())
	case r.forces():
		return nil
	case len(p.carriers) > 0 && p.runsBriefly():
		return why.Because("FewTrips", nil, "it makes too few trips in the whole program to be worth its size in vectors%s", p.describeCarriers())
	}
	for v := range p.Instrs() {
		switch c := p.carriers[v].(type) {
		case *horner:
			if c.forgets() {
				return why.Because("FewTrips", v, "each trip shifts bits out of %v, so there are likely to be few", v)
			}
		case *scan:
			if p.f.Args.Has("O2") {
				return why.Because("TooLargeForSize", v, "at this level it would take too much code in vectors%s", p.describeCarriers())
			}
		}
	}
	return nil
}

// briefTrips take a scalar loop well under a millisecond.
const briefTrips = 100_000

// runsBriefly reports whether the loop is known to make few trips in all: it is in main, which runs once, and it and the loops around it are short.
func (p *plan) runsBriefly() bool {
	trips := 1
	for l := p.Loop.Loop; l != nil && 0 < trips && trips < briefTrips; l = l.Parent {
		trips *= p.s.Backedges(l).MaxTrips()
	}
	return p.f.Name() == "main" && 0 < trips && trips < briefTrips
}

// tripsToRepay returns how many trips in vectors it takes to win back the carriers' set-up and the summaries' results.
func (p *plan) tripsToRepay(width, parts int) int {
	if len(p.carriers) == 0 {
		return 0
	}
	const (
		entryCost = 8 // the test for enough trips, the count of whole steps, and the hand-over to the original loop
		// The lanes are combined by a chain of shuffles that nothing overlaps, so it takes longer than their number says.
		chainFactor = 2
		// However well the scalar loop runs, the vector loop is taken to keep this fraction of its lead.
		leastLead = 3
	)
	once := entryCost
	for _, c := range p.carriers {
		once += len(c.held())
		switch c := c.(type) {
		case summary: // merging one more part is much like one more step
			once += chainFactor * (c.resultCost(p, width) + (parts-1)*c.cost(p, width))
		case *scan: // its windows are set up, and its last value is taken out of its lane
			once += c.cost(p, width)
		case *generator: // its first step is a scan's
			once += parts * (&scan{linear: c.linear}).cost(p, width)
		}
	}
	lead := p.scalarCost()*width - p.vectorCost(width)
	return once * width / max(lead-p.scalarSlack()*width, lead/leastLead, 1)
}

// scalarSlack returns how much less than its cost a scalar trip takes once it is unrolled.
func (p *plan) scalarSlack() target.Cost {
	slack := loopOverhead
	for _, c := range p.carriers {
		switch c := c.(type) {
		case *horner:
			if !c.Scale.IsIdentity() {
				return 0 // each trip waits for the product of the one before
			}
		case *selection:
			if c.source == isBest && c.Phi.Type.IsFloat() {
				slack++ // the comparison and the choice are one instruction
			}
		}
	}
	return slack
}

// reductionCost returns what combining the lanes of one vector costs.
func (p *plan) reductionCost(op recur.Operation, lane *ir.Type, width int) target.Cost {
	if op.Intrinsic.IsFloatMinMax() {
		op = recur.Operation{Op: ir.OpFAdd} // among numbers it is one instruction too
	}
	return p.f.Target.ReductionCost(target.Operation{Op: op.Op, Intrinsic: op.Intrinsic, Type: lane.Vector(width)})
}
