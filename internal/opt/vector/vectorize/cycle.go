package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// A cycle is instructions that depend on their own results of the trip before. It stays scalar, inside the vector loop:
//
//	a[i] = c[i] / d[i]          a[i:i+4] = c[i:i+4] / d[i:i+4]
//	t = t * k + a[i]       =>   t = t * k + a[i]; … t = t * k + a[i+3]
//
// This is loop distribution, a step at a time. Two whole loops would take the sum of their times, and an array for what one hands
// to the other; here the vector work runs while the cycle waits for its results. The operations and their order are the original's.
type cycle struct {
	members []*ir.Value // in the order of the body
}

// cyclePercent is the most of the scalar loop's time that one with a cycle may take: its code is several times as long.
const cyclePercent = 85

func (g *legality) allowsCycles(r request) bool { return g.f.Args.Has("O3") && !r.forSize }

// isPlainlyCyclic is a quick test that spares most refused loops the dependence graph: two accesses need each other, and no cycle is allowed.
func (g *legality) isPlainlyCyclic(r request) bool {
	return !g.allowsCycles(r) && slices.ContainsFunc(g.Dependences, func(d access.Dependence) bool { return d.Forward && d.Backward == 1 })
}

// addCycle notes a component of the dependence graph if it has a cycle, and reports whether that can be done.
func (g *legality) addCycle(component []*ir.Value, r request) bool {
	if first := component[0]; len(component) == 1 && !slices.Contains(g.inputsOf(first), first) {
		return true
	}
	needsMask := func(v *ir.Value) bool { return g.isMasked(v.Block()) || v.Op == ir.OpPhi && v.Block() != g.Header }
	hasCarrier := func(v *ir.Value) bool { return g.carriers[v] != nil }
	if !g.allowsCycles(r) || slices.ContainsFunc(component, needsMask) || slices.ContainsFunc(component, hasCarrier) {
		return false
	}
	if g.cycles == nil {
		g.cycles = map[*ir.Value]*cycle{}
	}
	c := &cycle{component}
	for _, v := range component {
		g.cycles[v] = c
	}
	return true
}

// recurrenceLatency returns the cycles that a trip must wait for earlier ones: the longest path through any of the loop's cycles, over the trips that it spans.
// Accesses that only may meet are taken not to, and a load of what was just stored to be had from a register.
func (p *plan) recurrenceLatency() (longest int) {
	ready, lag := map[*ir.Value]int{}, farDistance
	for v := range p.Instrs() {
		if p.cycles[v] == nil {
			continue
		}
		if v.Op == ir.OpPhi || v.Op == ir.OpLoad && p.hasKnownDependence(p.Of(v)) {
			ready[v] = 0
			if v.Op == ir.OpPhi {
				lag = 1
			} else {
				lag = min(lag, max(p.recipes[v].lag, 1))
			}
			continue
		}
		for _, arg := range v.Args() {
			if at, isOnPath := ready[arg]; isOnPath && p.cycles[arg] == p.cycles[v] {
				ready[v] = max(ready[v], at+p.f.Target.Latency(v))
				longest = max(longest, ready[v])
			}
		}
	}
	return longest / lag
}

func (p *plan) hasKnownDependence(a *access.Access) bool {
	return slices.ContainsFunc(p.Dependences, func(d access.Dependence) bool { return d.Known && (d.Earlier == a || d.Later == a) })
}

// checkCyclesPay compares the time of a loop that has cycles with the original's. Neither is faster than the
// recurrence's latency or than the divider, so vectors gain only if the rest of the body was the bottleneck.
func (p *plan) checkCyclesPay(width int, r request) *why.Reason {
	if isForcedByFlag := r.width > 1 && !r.pragma; len(p.cycles) == 0 || isForcedByFlag {
		return nil
	}
	allDivisions, scalarDivisions := 0, 0
	for _, v := range p.needed {
		busy := p.f.Target.DividerCycles(v)
		allDivisions += busy
		if p.cycles[v] != nil || v.Op.IsDivision() {
			scalarDivisions += busy
		}
	}
	latency := p.recurrenceLatency()
	before := width * max(p.scalarCost(), target.IssueWidth*max(latency, allDivisions))
	after := max(p.vectorCost(width), width*target.IssueWidth*max(latency, scalarDivisions))
	if 100*after > cyclePercent*before {
		return why.Because(p.obstacle.Code, p.obstacle.At, "%v; with that left scalar, vectors would gain too little", p.obstacle).Try(p.obstacle.Hint)
	}
	return nil
}

// emitCycle makes a cycle's instructions for one trip in hand after another, unless it has been made.
func (e *emitter) emitCycle(c *cycle) {
	if e.emittedCycles[c] {
		return
	}
	e.emittedCycles[c] = true
	for _, v := range c.members {
		e.scalars[v] = make([]*ir.Value, e.step())
	}
	for trip := range e.step() {
		for _, v := range c.members {
			e.scalars[v][trip] = e.cycleMember(v, trip)
		}
	}
}

func (e *emitter) cycleMember(v *ir.Value, trip int) *ir.Value {
	// earlier returns a value as it was some trips before, which for the first few is on the step before.
	earlier := func(value *ir.Value, lag int, start func() *ir.Value) *ir.Value {
		if trip >= lag {
			return e.lane(value, trip-lag)
		}
		return e.carry(start(), func() *ir.Value { return e.lane(value, e.step()+trip-lag) })
	}
	switch r := e.recipes[v]; {
	case v.Op == ir.OpPhi:
		return earlier(v.ArgFrom(e.latch), 1, func() *ir.Value { return e.startOf(v) })
	case r == nil:
		return e.copyOf(e.b, v, e.laneArgs(v, trip))
	case e.isForwarded(r):
		return earlier(r.source.Arg(0), r.lag, func() *ir.Value { return e.loadBefore(r, trip) })
	default:
		return e.copyOf(e.b, v, e.accessArgs(r, trip))
	}
}
