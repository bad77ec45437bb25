// Package depend finds the dependences of a nest: which pairs of accesses may touch the same bytes, and on which trips.
//
//	for (i = 1; i < n; i++)
//	    for (j = 0; j < m - 1; j++)
//	        a[i*m + j] = a[(i-1)*m + j + 1];      flow dependence, directions (<, >), distances (1, -1)
//
// Each pair gives a system of linear constraints: both accesses are within their loops, and their subscripts are equal. Directions
// are then fixed loop by loop from the outside in, and a branch that has no solution is dropped (Burke and Cytron,
// "Interprocedural dependence analysis and parallelization"). Different arrays have no dependences, as the model assumes them apart.
package depend

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/why"
)

// maxSystems bounds the systems that are solved for one nest.
const maxSystems = 3000

// A Ref is an access of an array that is written, with its place in the nest.
type Ref struct {
	Stmt       *nest.Stmt
	Access     *nest.Access
	Loops      []*nest.Loop
	Order      int // of the statement, in the text
	Run        int // the same for statements with no loop between them
	Subscripts []poly.Poly
}

// Writes reports whether the reference is a store.
func (r *Ref) Writes() bool { return r.Stmt.Access != nil }

// A Direction says how the source's trip of a loop compares with the sink's.
type Direction int8

// The directions. Each is the sign of the distance.
const (
	Later   Direction = -1
	Same    Direction = 0
	Earlier Direction = 1
)

// String returns "<", "=" or ">".
func (d Direction) String() string { return [...]string{">", "=", "<"}[d+1] }

// A Dependence says that a source may touch some bytes before a sink does, and that one of them writes.
type Dependence struct {
	Source, Sink *Ref
	// Directions has one for each loop that is around both. The first that is not [Same] is [Earlier].
	Directions []Direction
}

// Loops returns the loops that the directions are for.
func (d *Dependence) Loops() []*nest.Loop { return d.Source.Loops[:len(d.Directions)] }

// Level returns the index of the loop that carries the dependence, or the number of directions if none does.
func (d *Dependence) Level() int {
	if i := slices.Index(d.Directions, Earlier); i >= 0 {
		return i
	}
	return len(d.Directions)
}

// IsWithin reports whether both ends are in one run of a loop.
func (d *Dependence) IsWithin(l *nest.Loop) bool {
	i := slices.Index(d.Loops(), l)
	return i >= 0 && d.Level() >= i
}

// Direction returns the direction for a loop, which is [Same] if it is not around both ends.
func (d *Dependence) Direction(l *nest.Loop) Direction {
	if i := slices.Index(d.Loops(), l); i >= 0 {
		return d.Directions[i]
	}
	return Same
}

// Kind returns "flow", "anti" or "output".
func (d *Dependence) Kind() string {
	switch {
	case !d.Source.Writes():
		return "anti"
	case d.Sink.Writes():
		return "output"
	}
	return "flow"
}

// Reversed returns the dependence with its ends exchanged.
func (d *Dependence) Reversed() *Dependence {
	r := &Dependence{d.Sink, d.Source, slices.Clone(d.Directions)}
	for i := range r.Directions {
		r.Directions[i] = -r.Directions[i]
	}
	return r
}

// Reason says that the dependence forbids a change.
func (d *Dependence) Reason() *why.Reason {
	var directions []Direction
	for i, l := range d.Loops() {
		if !l.IsGuard {
			directions = append(directions, d.Directions[i])
		}
	}
	return why.Because("Dependence", d.Sink.Access.Instr, "another order would break the %s dependence of %v on %v, whose directions are %v",
		d.Kind(), d.Sink.Access.Instr, d.Source.Access.Instr, directions)
}

// A Graph is the references of a nest and the dependences between them.
type Graph struct {
	Refs        []*Ref
	Dependences []Dependence

	nest   *nest.Nest
	budget int
}

// Analyse finds the dependences in a body whose loops are as they were lifted. It may add to the nest's assumptions.
func Analyse(n *nest.Nest, body []nest.Node) (*Graph, *why.Reason) {
	g := &Graph{nest: n, budget: maxSystems}
	order, run, depth := 0, 0, 0
	for node, around := range nest.Walk(body...) {
		s, isStmt := node.(*nest.Stmt)
		if !isStmt || len(around) != depth {
			run, depth = run+1, len(around)
		}
		if order++; isStmt && s.Touch() != nil {
			g.Refs = append(g.Refs, &Ref{Stmt: s, Access: s.Touch(), Loops: slices.Clone(around), Order: order, Run: run})
		}
	}
	for _, array := range n.Arrays {
		refs := slices.DeleteFunc(slices.Clone(g.Refs), func(r *Ref) bool { return r.Access.Array != array })
		if len(refs) > 0 {
			delinearise(n, refs)
		}
		for i, later := range refs {
			for _, earlier := range refs[:i+1] {
				if earlier.Writes() || later.Writes() {
					g.refine(g.meeting(earlier, later), nil, nil)
				}
			}
		}
	}
	if g.budget < 0 {
		return nil, why.Because("TooManyAccesses", nil, "it has too many pairs of accesses to compare")
	}
	return g, nil
}

// A meeting is the system whose solutions are the trips on which two references touch a common byte.
type meeting struct {
	*nest.System
	a, b *Ref
	// distances has, for each loop around both, b's trip less a's.
	distances []linear.Form
}

func (g *Graph) meeting(a, b *Ref) *meeting {
	m := &meeting{System: g.nest.NewSystem(), a: a, b: b}
	first, second := nest.NewInstance(), nest.NewInstance()
	m.Within(a.Loops, first)
	m.Within(b.Loops, second)
	for i := range a.Subscripts {
		gap := m.Form(b.Subscripts[i], second).Minus(m.Form(a.Subscripts[i], first))
		if i < len(a.Subscripts)-1 {
			m.Zero(gap)
		} else {
			m.NonNegative(gap.Times(-1).Offset(a.Access.Type.StoreSize() - 1))
			m.NonNegative(gap.Offset(b.Access.Type.StoreSize() - 1))
		}
	}
	for i := 0; i < min(len(a.Loops), len(b.Loops)) && a.Loops[i] == b.Loops[i]; i++ {
		counter := poly.Of(a.Loops[i].Counter)
		m.distances = append(m.distances, m.Form(counter, second).Minus(m.Form(counter, first)))
	}
	return m
}

// constraints returns the forms that are non-negative if a distance has a direction.
func constraints(distance linear.Form, d Direction) []linear.Form {
	if d == Same {
		return []linear.Form{distance, distance.Times(-1)}
	}
	return []linear.Form{distance.Times(int64(d)).Offset(-1)}
}

// refine adds the dependences whose directions begin with some, for which the constraints are given.
func (g *Graph) refine(m *meeting, directions []Direction, given []linear.Form) {
	g.budget--
	switch {
	case g.budget < 0 || m.Solve(given...) == linear.No:
	case len(directions) == len(m.distances):
		g.add(m.a, m.b, directions)
	default:
		for _, d := range []Direction{Earlier, Same, Later} {
			// A reference against itself would give each dependence twice.
			if isMirrored := m.a == m.b && d == Later && !slices.Contains(directions, Earlier); !isMirrored {
				g.refine(m, append(directions, d), slices.Concat(given, constraints(m.distances[len(directions)], d)))
			}
		}
	}
}

// add turns a meeting, of which a comes first in the text, into a dependence from whichever end runs first.
func (g *Graph) add(a, b *Ref, directions []Direction) {
	d := Dependence{a, b, slices.Clone(directions)}
	switch first := slices.IndexFunc(directions, func(d Direction) bool { return d != Same }); {
	case first < 0 && a == b:
		return
	case first >= 0 && directions[first] == Later:
		d = *d.Reversed()
	}
	g.Dependences = append(g.Dependences, d)
}

// Distance returns by how many trips of one of its loops a dependence's sink follows its source, if that is a constant.
func (g *Graph) Distance(d *Dependence, level int) (int64, bool) {
	m := g.meeting(d.Source, d.Sink)
	for i, direction := range d.Directions {
		for _, form := range constraints(m.distances[i], direction) {
			m.NonNegative(form)
		}
	}
	most, isBounded := m.Max(m.distances[level])
	return most, isBounded && m.Solve(m.distances[level].Times(-1).Offset(most-1)) == linear.No
}
