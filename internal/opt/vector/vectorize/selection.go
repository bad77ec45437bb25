package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A selection ends as what some value was on the trip that wins a contest, such as the index of the least element.
//
//	if (a[i] < least) least = a[i], at = i   =>   leads = a[i:i+4] < leasts
//	                                              leasts = leads ? a[i:i+4] : leasts
//	                                              stamps = leads ? i + 4 : stamps
//
// Each lane holds a heat among its own trips, from the loop's start value, and stamps the step in which its leader last changed.
// Afterwards the lanes with the best candidate are found, and the earliest or latest of their leaders wins.
type selection struct {
	*recur.Selection
	heats  *heats
	source source
	values held // if the source is inLanes
}

// A source is where the winning trip's value comes from.
type source uint8

const (
	isBest     source = iota // it is the best candidate
	recomputed               // from the trip's number, after the loop, so that it costs nothing in it
	inLanes                  // each lane keeps its leader's
)

// heats are the lanes' shares of one contest.
type heats struct {
	*recur.Contest
	first *selection // which answers for their cost
	// stampType counts trips. It is nil if only the best is wanted, and not who had it.
	stampType *ir.Type
	heatValues
}

// heatValues are the heats in one vector loop.
type heatValues struct {
	bests, stamps held
	leads         []*ir.Value  // the lanes whose trips in hand take the lead
	winners       [2]*ir.Value // by moment
	bestOfAll     [2]*ir.Value
}

const (
	leastStampBits, usualStampBits = 16, 32
	// stampHeadroom is for a stamp's bias of one step, and a lane's place in the next.
	stampHeadroom = 2 * maxForcedWidth * maxForcedInterleave
)

// findContests looks for the best so far among some phis, and for what follows its lead among others.
func (g *legality) findContests(keys, others []*ir.Value) {
	var groups [][]*recur.Selection
	var rivals []*recur.Contest
	unclaimed := func(phis []*ir.Value) []*ir.Value {
		claimed := phisOf(slices.Concat(groups...))
		return slices.DeleteFunc(slices.Clone(phis), func(phi *ir.Value) bool { return slices.Contains(claimed, phi) })
	}
	// A contest that is held only if its rival's is lost must wait for a second round, in which that one is known.
	for _, isFirstRound := range [...]bool{true, false} {
		for _, key := range unclaimed(keys) {
			group := g.body().FindBest(key, unclaimed(others), rivals)
			if group == nil || isFirstRound && slices.ContainsFunc(group[0].Guard.Conditions(), g.body().InfluenceOf(keys...).Has) {
				continue
			}
			groups, rivals = append(groups, group), append(rivals, group[0].Contest)
		}
	}
	// A best so far from which another contest's candidates come is wanted on every trip, and may do as a running total.
	groups = slices.DeleteFunc(groups, func(group []*recur.Selection) bool {
		feeds := g.body().InfluenceOf(phisOf(group)...)
		return slices.ContainsFunc(rivals, func(c *recur.Contest) bool { return feeds.Has(c.Candidate) })
	})
	if len(groups) > 0 {
		g.adoptSelections(slices.Concat(groups...))
	}
}

func phisOf(selections []*recur.Selection) (phis []*ir.Value) {
	for _, s := range selections {
		phis = append(phis, s.Phi)
	}
	return phis
}

// findLast summarises a phi that is the last value that some trip gave it.
func (g *legality) findLast(phi *ir.Value) {
	if s := g.body().FindLast(phi); s != nil {
		g.adoptSelections([]*recur.Selection{s})
	}
}

// adoptSelections makes summaries of all the selections or of none.
func (g *legality) adoptSelections(found []*recur.Selection) {
	phis := phisOf(found)
	if !g.body().IsPrivate(phis...) {
		return
	}
	hidden, all := g.body().InfluenceOf(phis...), map[*recur.Contest]*heats{}
	var adopted []*selection
	for _, each := range found {
		s := &selection{Selection: each, heats: all[each.Contest], source: inLanes}
		if s.heats == nil {
			s.heats = &heats{Contest: each.Contest, first: s}
			all[each.Contest] = s.heats
		}
		switch {
		case s.Phi == s.Best:
			s.source = isBest
		case g.canRecompute(s.Value, maxRecomputedDepth):
			s.source = recomputed
		}
		// A lane leads on trips on which the loop does not, so it may do nothing that only a leader may.
		if slices.ContainsFunc(s.inputs(g), hidden.Has) {
			return
		}
		adopted = append(adopted, s)
	}
	for _, s := range adopted {
		g.carriers[s.Phi] = s
		if s.heats.stampType == nil && (s.source != isBest || s.MayTieUnlike()) {
			s.heats.stampType = g.stampTypeFor(s.Contest)
		}
		if s.heats.first == s && s.Best != nil && s.Pred.HoldsIfUnordered() {
			start := func(e *emitter) *ir.Value { return e.frozenStart(s.Best) }
			g.exits = append(g.exits, &exitTest{value: s.Candidate, spoiler: &spoiler{start: start, guard: s.Guard}})
		}
	}
}

const maxRecomputedDepth = 5

// canRecompute reports whether a value can be had after the loop from the number of a trip that computed it.
func (g *legality) canRecompute(v *ir.Value, depth int) bool {
	switch {
	case !g.Defines(v) || g.inductions[v] != nil:
		return true
	case depth == 0 || v.Op == ir.OpPhi:
		return false
	case v.Op == ir.OpLoad && slices.ContainsFunc(g.Accesses, (*access.Access).Writes), v.Op != ir.OpLoad && !legal.CanRecompute(v):
		return false
	}
	return v.AllArgs(func(arg *ir.Value) bool { return g.canRecompute(arg, depth-1) })
}

// stampTypeFor returns a type as wide as the candidates, if it can count the trips.
// Rather than go wider than usual, it leaves the trips after the first four thousand million to the scalar loop.
func (g *legality) stampTypeFor(c *recur.Contest) *ir.Type {
	bits := usualStampBits
	if c.Best != nil {
		bits = max(int(c.Best.Type.BitSize()), leastStampBits)
	}
	limit := func() apint.Int { return apint.AllOnes(min(bits, 64)).Plus(-stampHeadroom) }
	fits := func() bool {
		if g.backedges == nil {
			return false
		}
		most, bound := g.s.Widen(g.s.Const(g.s.OnEntry(g.Loop.Loop).Range(g.backedges).UMax()), g.s.Const(limit()))
		return most.Int.ULE(bound.Int)
	}
	if !fits() {
		bits = max(bits, usualStampBits)
	}
	if !fits() {
		g.limitBackedges(g.s.Const(limit()))
	}
	return g.f.Module().Int(bits)
}

func (s *selection) String() string {
	switch {
	case s.Best == nil:
		return "the last value chosen"
	case s.source == isBest && s.Phi.Type.IsFloat():
		return floatExtreme
	case s.source == isBest:
		return "a minimum or maximum"
	}
	return "a value that goes with the best so far"
}

func (s *selection) reset() { s.values, s.heats.heatValues = held{}, heatValues{} }

func (s *selection) inputs(*legality) []*ir.Value {
	inputs := s.Guard.Conditions()
	if s.Best != nil {
		inputs = append(inputs, s.Candidate)
	}
	if s.source == inLanes {
		inputs = append(inputs, s.Value)
	}
	return inputs
}

func (s *selection) held() (types []*ir.Type) {
	if s.source == inLanes {
		types = append(types, s.Phi.Type)
	}
	if s.heats.first == s && s.Best != nil {
		types = append(types, s.Best.Type)
	}
	if s.heats.first == s && s.heats.stampType != nil {
		types = append(types, s.heats.stampType)
	}
	return types
}

func (s *selection) cost(p *plan, width int) (cost target.Cost) {
	t := p.f.Target
	for _, lane := range s.held() {
		cost += t.OpCost(ir.OpSelect, lane.Vector(width), nil, target.Time)
		if s.Best != nil && lane.BitSize() != s.Best.Type.BitSize() {
			cost += t.OpCost(ir.OpSExt, lane.Vector(width), s.Best.Type.Vector(width), target.Time) // the mask changes its width
		}
	}
	if s.heats.first != s {
		return cost
	}
	if s.Best != nil {
		compare := target.Operation{Op: ir.OpICmp, Pred: s.Pred, Type: s.Best.Type}
		if s.Pred.IsFloat() {
			compare.Op = ir.OpFCmp
		}
		cost += t.Price(compare.Widened(width), target.Time)
	}
	return cost + len(s.Guard.Conditions())
}

func (s *selection) resultCost(p *plan, width int) (cost target.Cost) {
	// What it takes to mask the places, and to get a value from the winner: by its number, or out of its lane by way of memory.
	const placing, recomputing, picking = 4, 4, 16
	h := s.heats
	if h.first == s && h.Best != nil {
		cost += p.reductionCost(h.Extreme(), h.Best.Type, width)
	}
	if h.first == s && h.stampType != nil {
		cost += placing + p.reductionCost(recur.Operation{Op: ir.OpCall, Intrinsic: ir.UMin}, h.stampType, width)
	}
	if s.source == recomputed {
		cost += recomputing
	} else if h.stampType != nil && (s.source == inLanes || s.Phi.Type.IsFloat()) {
		cost += picking
	}
	return cost
}
