package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/why"
)

// Jamming a loop, running it in lanes, tiling it and moving it inwards all do one thing to the order of a nest: the
// trips of that loop are interleaved, so that it no longer decides which of two statements runs first. What decides then is
// the loops inside it, and after those the text.

// whyNot returns why a plan is not legal, or nil.
func (s *scheduler) whyNot(p *plan) *why.Reason {
	for _, l := range p.loops() {
		if reason := s.whyNotShare(l, l == p.vector); reason != nil {
			return reason
		}
		if slices.ContainsFunc(nest.All[*nest.Loop](l.Body...), func(inner *nest.Loop) bool { return p.isTooTriangular(l, inner) }) {
			return why.Because("NotRectangular", nil, "the trips of a loop in it depend on its counter")
		}
	}
	for i := range s.graph.Dependences {
		if d := &s.graph.Dependences[i]; p.breaks(d) {
			return d.Reason()
		}
	}
	return nil
}

// isTooTriangular reports whether an inner loop's bounds depend on a touched loop in a way that the plan cannot deal with.
// It can if the one is only jammed, and the inner loop is otherwise left as it is: see [jamTriangle].
func (p *plan) isTooTriangular(l, inner *nest.Loop) bool {
	bounds := func(outer *nest.Loop) bool {
		return slices.ContainsFunc(inner.Limits, func(limit poly.Poly) bool { return limit.Has(outer.Counter) })
	}
	isOther := func(other *nest.Loop) bool { return other != l && bounds(other) }
	return bounds(l) && (l == p.vector || l == p.innermost || p.touches(inner) || slices.ContainsFunc(p.loops(), isOther))
}

// breaks reports whether the plan may run a dependence's sink before its source.
func (p *plan) breaks(d *depend.Dependence) bool {
	loops := d.Loops()
	for i := d.Level(); i < len(loops); i++ {
		if d.Directions[i] == depend.Later {
			return true
		} else if d.Directions[i] == depend.Earlier && !p.touches(loops[i]) {
			return false // a loop that keeps its place runs the source first
		}
	}
	if d.Level() == len(loops) {
		return false
	}
	// Only interleaved loops part the two. Within a run of statements, copies and trips keep their order; but lanes move as one.
	inLanes := d.Direction(p.vector) != depend.Same
	return d.Source.Run > d.Sink.Run || inLanes && d.Source.Order >= d.Sink.Order
}

// whyNotShare returns why a loop's trips cannot be interleaved for the sake of a variable that one hands to the next, or nil.
// They can if it is confined to one run of statements: in the loop itself, whose order is kept, or anywhere for a reduction.
func (s *scheduler) whyNotShare(l *nest.Loop, inLanes bool) *why.Reason {
	for _, v := range s.carried(l) {
		where := mentioning(v, s.runsIn(l))
		keepsOrder := len(where) == 1 && where[0].within[len(where[0].within)-1] == l
		if inLanes || !keepsOrder && (len(where) > 1 || !slices.Contains(l.Reductions, v)) {
			return why.Because("CarriedValue", nil, "each of its trips hands a value to the next, and another order would change that")
		}
	}
	return nil
}

// carried returns the variables that a loop assigns, but that belong to a body around it.
func (s *scheduler) carried(l *nest.Loop) []*nest.Var {
	if s.carriedBy[l] == nil {
		_, assigned := nest.Vars(l)
		s.carriedBy[l] = slices.DeleteFunc(append(assigned, nil), func(v *nest.Var) bool {
			return v == nil || slices.Contains(s.homes[v], l)
		})
	}
	return s.carriedBy[l]
}

// carries reports whether a dependence lies between different trips of a loop, if those around it that pass a test may differ too.
func (s *scheduler) carries(l *nest.Loop, mayDiffer func(*nest.Loop) bool) bool {
	return slices.ContainsFunc(s.graph.Dependences, func(d depend.Dependence) bool {
		at := slices.Index(d.Loops(), l)
		for i := range max(at, 0) {
			if d.Directions[i] != depend.Same && !mayDiffer(d.Loops()[i]) {
				return false
			}
		}
		return at >= 0 && d.Directions[at] != depend.Same
	})
}

func never(*nest.Loop) bool { return false }

// isVectorisable reports whether the loop vectoriser can be expected to take an innermost loop as it is.
func (s *scheduler) isVectorisable(l *nest.Loop) bool {
	for i, node := range l.Body {
		// A value that is only handed on to the next trip is no obstacle. One that is computed from itself must be a reduction.
		stmt, isStmt := node.(*nest.Stmt)
		if !isStmt || stmt.Var != nil && !slices.Contains(l.Reductions, stmt.Var) && s.cycleLatency(l.Body[:i+1], stmt.Var) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(s.graph.Dependences, func(d depend.Dependence) bool {
		return d.IsWithin(l) && d.Direction(l) != depend.Same && d.Source.Order >= d.Sink.Order
	})
}
