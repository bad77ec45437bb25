package vectorize

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// A carrier hands a value from trip to trip by an algorithm of its own, in place of the loop's instructions for that.
type carrier interface {
	// String says what it is, for a remark.
	fmt.Stringer
	// reset forgets what was emitted for the vector loop before.
	reset()
	// inputs returns the values that it reads on each trip.
	inputs(g *legality) []*ir.Value
	// cost returns what it takes for one vector.
	cost(p *plan, width int) target.Cost
	// held returns the types of the vectors that it holds from one trip to the next, for each part.
	held() []*ir.Type
	// vectors emits it. They are those of the value that it stands for, unless it is a summary.
	vectors(e *emitter) []*ir.Value
}

// A summary is the carrier of a phi that nothing else in the loop looks at, so that its value is worked out only on leaving.
type summary interface {
	carrier
	result(e *emitter, at moment) *ir.Value
	// resultCost returns what that takes for one vector.
	resultCost(p *plan, width int) target.Cost
}

// A moment is before or after the trips in hand.
type moment uint8

const (
	beforeStep moment = iota
	afterStep
)

// held is a phi of the vector loop for each part, and their next values.
type held [2][]*ir.Value // by moment

// hold makes a phi for each part. update says what becomes of them, and is called once all the accesses have been made.
func (e *emitter) hold(h *held, start func(part int) *ir.Value, update func()) {
	h[beforeStep] = e.each(func(part int) *ir.Value {
		return e.carry(start(part), func() *ir.Value {
			if h[afterStep] == nil {
				update()
			}
			return h[afterStep][part]
		})
	})
}

func (g *legality) body() recur.Body { return recur.Body{Loop: g.Loop.Loop, Always: g.onEveryTrip} }

// summaryOf returns the summary that stands for a header phi, or for its next value; or nil.
func (g *legality) summaryOf(v *ir.Value) summary {
	for phi := range g.Header.Phis() {
		if s, is := g.carriers[phi].(summary); is && (v == phi || v == phi.ArgFrom(g.latch)) {
			return s
		}
	}
	return nil
}

// findCarriers takes the phis that are no inductions, and returns those that it has found no summary for.
func (g *legality) findCarriers(phis []*ir.Value) []*ir.Value {
	isSummarised := func(phi *ir.Value) bool { return g.summaryOf(phi) != nil }
	unclaimed := slices.DeleteFunc(slices.Clone(phis), func(phi *ir.Value) bool { return g.asReduction(phi) != nil })
	g.findContests(unclaimed, phis)
	findLinear := func(phi *ir.Value) {
		if found := g.body().FindLinear(phi); found != nil && !g.findChecksum(phi, found, phis) {
			g.carryLinear(phi, found)
		}
	}
	for _, phi := range unclaimed {
		for _, find := range [...]func(*ir.Value){g.findFlag, g.findLast, g.findExtreme, findLinear} {
			if !isSummarised(phi) {
				find(phi)
			}
		}
	}
	phis = slices.DeleteFunc(phis, isSummarised)
	var summarised []*ir.Value
	for phi := range g.Header.Phis() {
		if isSummarised(phi) {
			summarised = append(summarised, phi)
		}
	}
	if summarised != nil {
		// Of all that follows from these phis only their next values are to be had, and those only at the end.
		hidden := g.body().InfluenceOf(summarised...)
		for v := range g.Instrs() {
			isResult := g.summaryOf(v) != nil && !slices.Contains(summarised, v)
			g.lastTripIsScalar = g.lastTripIsScalar || hidden.Has(v) && !isResult && g.isLiveOut(v)
		}
	}
	return phis
}

// describeCarriers names, for a remark, what the loop does beyond plain lanes and reductions.
func (g *legality) describeCarriers() string {
	var kinds []string
	if g.speculates {
		kinds = append(kinds, "an early exit")
	}
	for _, c := range g.carriers {
		kinds = append(kinds, c.String())
	}
	if kinds == nil {
		return ""
	}
	slices.Sort(kinds)
	return ", with " + strings.Join(slices.Compact(kinds), " and ")
}

// fillsLanes reports whether a value has a carrier that holds vectors of its type.
func (g *legality) fillsLanes(v *ir.Value) bool {
	return g.carriers[v] != nil && slices.Contains(g.carriers[v].held(), v.Type)
}

// hasSummary reports whether some phi is summarised.
func (g *legality) hasSummary() bool {
	return ir.Any(g.Header.Phis(), func(phi *ir.Value) bool { return g.summaryOf(phi) != nil })
}

// frozen returns some vectors with any poison fixed, in the same way for all who ask.
func (e *emitter) frozen(parts []*ir.Value) []*ir.Value {
	return e.each(func(part int) *ir.Value { return e.freeze(parts[part]) })
}

// freeze keeps its answers as the vectors of the new code's vectors, which have no others.
func (e *emitter) freeze(v *ir.Value) *ir.Value {
	if e.vectors[v] == nil {
		e.vectors[v] = []*ir.Value{e.builderFor(v).Freeze(v)}
	}
	return e.vectors[v][0]
}

// frozenStart returns a phi's first value for lanes that must agree on it.
func (e *emitter) frozenStart(phi *ir.Value) *ir.Value {
	start := e.startOf(phi)
	if e.scalars[start] == nil {
		e.scalars[start] = []*ir.Value{e.setup.Freeze(start)}
	}
	return e.scalars[start][0]
}

// startOr returns a value of a phi from before the step in hand; or, if that is the first, the phi's start just as it was.
func (e *emitter) startOr(phi, value *ir.Value) *ir.Value {
	return e.b.Select(e.b.Cmp(ir.EQ, e.index, e.done), e.startOf(phi), value)
}

// combineAll applies an operation to all the lanes of all the parts.
func (e *emitter) combineAll(op recur.Operation, parts []*ir.Value) *ir.Value {
	all := parts[0]
	for _, part := range parts[1:] {
		all = lanes.Combine(e.b, op, all, part)
	}
	return lanes.Reduce(e.b, op, all)
}
