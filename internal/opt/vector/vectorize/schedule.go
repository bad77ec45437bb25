package vectorize

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/scc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// A step of the vector loop does each instruction for all its trips before the next. Where that would run against a
// dependence, the instructions are put in another order:
//
//	a[i] = b[i-1] + c[i]        b[i:i+4] = d[i:i+4]
//	b[i] = d[i]            =>   a[i:i+4] = b[i-1:i+3] + c[i:i+4]
//
// The dependence graph has an edge from each instruction to what it needs, on this trip or an earlier one, as an operand or through
// memory. Any order of its strongly connected components in which each follows those that it needs is legal, provided that
// a component with a cycle is done trip by trip (Allen and Kennedy, "Automatic translation of Fortran programs to vector form").

// farDistance is the number of trips from which a backward dependence is left to limit the width.
const farDistance = 8

// stallDistance is the number of trips from which a store has reached the cache before its bytes are loaded.
const stallDistance = 16

// reach returns how many trips a backward dependence lets run as one. Loading part of a recent store stalls, which in a recurrence
// costs more than vectors gain; so unless a width is asked for, it must divide the distance from a store to a load.
func (r request) reach(d access.Dependence) int {
	if !d.Earlier.Writes() && d.Backward < stallDistance && !r.forces() {
		return d.Backward & -d.Backward
	}
	return d.Backward
}

// widthWithin returns the most trips that the dependences let run as one, but for those within a cycle, and what sets that limit.
func (g *legality) widthWithin(r request) (width int, limit *why.Reason) {
	width = access.Unlimited
	isInOneArray := false // of two equal limits, that is the one to blame: it stays when the other is removed
	for _, d := range g.Dependences {
		c := g.cycles[d.Earlier.Instr]
		isWorse := r.reach(d) < width || r.reach(d) == width && d.InOneArray && !isInOneArray
		if isInCycle := c != nil && c == g.cycles[d.Later.Instr]; d.Backward != 0 && !isInCycle && isWorse {
			width, limit, isInOneArray = r.reach(d), d.Reason(), d.InOneArray
			if width < d.Backward {
				limit = why.Because(limit.Code, limit.At, "%v, so each vector would wait for two stores", limit)
			}
		}
	}
	return width, limit
}

// schedule finds an order for the accesses, the cycles that must be done trip by trip, and the most trips that may run as one.
func (g *legality) schedule(r request) *why.Reason {
	width, limit := g.widthWithin(r)
	g.maxWidth = width
	if width < 2 {
		g.obstacle = limit
	} else if g.obstacle == nil {
		g.obstacle = g.checkOrder()
	}
	// The tests of early exits come before all else.
	if g.obstacle == nil && width >= farDistance || g.exits != nil {
		return g.obstacle
	}
	var order []*access.Access
	for _, component := range g.orderedComponents(r) {
		if !g.addCycle(component, r) {
			return g.obstacle
		}
		for _, v := range component {
			if v.Address() != nil {
				order = append(order, g.Of(v))
			}
		}
	}
	g.isReordered = !slices.Equal(order, g.Accesses)
	g.Reorder(order)
	g.maxWidth, _ = g.widthWithin(r)
	return nil
}

// orderedComponents returns the components of the dependence graph, each in the order of the body.
// A dependence that spans several trips is no edge if it would close a cycle: a narrower vector is better than none.
func (g *legality) orderedComponents(r request) [][]*ir.Value {
	tagged := g.KeptByTags(g.f.Alias())
	home := map[*ir.Value]int{}
	for i, component := range g.components(tagged, func(d access.Dependence) bool { return r.reach(d) < farDistance }) {
		for _, v := range component {
			home[v] = i
		}
	}
	return g.components(tagged, func(d access.Dependence) bool {
		return r.reach(d) == 1 || r.reach(d) < farDistance && home[d.Earlier.Instr] != home[d.Later.Instr]
	})
}

// components searches the graph that has some pairs in order, and some of the backward dependences.
// It starts from the accesses as they stand, so that few of them move.
func (g *legality) components(inOrder [][2]*access.Access, isEdge func(backward access.Dependence) bool) [][]*ir.Value {
	follows := map[*ir.Value][]*ir.Value{}
	for _, pair := range inOrder {
		follows[pair[1].Instr] = append(follows[pair[1].Instr], pair[0].Instr)
	}
	for _, d := range g.Dependences {
		earlier, later := d.Earlier.Instr, d.Later.Instr
		if d.Forward {
			follows[later] = append(follows[later], earlier)
		}
		if d.Backward != 0 && isEdge(d) {
			follows[earlier] = append(follows[earlier], later)
		}
	}
	place := map[*ir.Value]int{} // counted from 1
	for v := range g.Instrs() {
		place[v] = len(place) + 1
	}
	byPlace := func(v, w *ir.Value) int { return cmp.Compare(place[v], place[w]) }
	var roots []*ir.Value
	for _, a := range g.Accesses {
		roots = append(roots, a.Instr)
	}
	components := scc.Components(append(roots, g.recurrences...), len(place), func(v *ir.Value) int { return place[v] - 1 }, func(v *ir.Value) []*ir.Value {
		return slices.SortedFunc(slices.Values(append(g.inputsOf(v), follows[v]...)), byPlace)
	})
	for _, component := range components {
		slices.SortFunc(component, byPlace)
	}
	return components
}

// describeSchedule says, for a remark, what was done about the dependences.
func (g *legality) describeSchedule() string {
	switch {
	case len(g.cycles) > 0:
		return ", apart from a recurrence that goes trip by trip"
	case g.isReordered:
		return ", with its accesses reordered"
	}
	return ""
}
