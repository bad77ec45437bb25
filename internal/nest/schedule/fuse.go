package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/why"
)

// maxFused bounds the expressions of a fused loop, beyond which it would run out of registers.
const maxFused = 64

// fuse makes one loop of neighbours that make the same trips and touch the same elements, which are then fetched once.
//
//	for (i…) b[i] = a[i] + 1;      =>      for (i…) { b[i] = a[i] + 1; c[i] = b[i] * a[i]; }
//	for (i…) c[i] = b[i] * a[i];
//
// It is legal if no trip of the second depends on a later trip of the first.
func (s *scheduler) fuse(body *[]nest.Node) {
	for i := 0; i < len(*body); i++ {
		for s.fuseNext(body, i) {
			i = 0 // statements may have moved
		}
	}
	for _, node := range *body {
		if l, isLoop := node.(*nest.Loop); isLoop {
			s.fuse(&l.Body)
		}
	}
}

// fuseNext tries the node at an index with the next loop.
func (s *scheduler) fuseNext(body *[]nest.Node, at int) bool {
	first, isLoop := (*body)[at].(*nest.Loop)
	gap := slices.IndexFunc((*body)[at+1:], nest.IsLoop)
	if !isLoop || gap < 0 {
		return false
	}
	second := (*body)[at+1+gap].(*nest.Loop)
	if first.IsGuard || second.IsGuard || !haveSameBounds([]nest.Node{first, second}) || !shareElements(first, second) {
		return false
	}
	if !havePragmasAlike(first, second) {
		s.refuse(first, why.Because("Pragma", nil, "it or the loop after it has a pragma that is not meant for both"))
		return false
	}
	before, after, canPart := part((*body)[at+1:at+1+gap], first, second)
	if !canPart {
		s.refuse(first, why.Because("CarriedValue", nil, "the loop after it needs one of its results, or the code between them can pass neither"))
		return false
	}
	c := newCopier()
	c.symbols[second.Counter] = poly.Of(first.Counter)
	tail := c.body(second.Body)
	fused := like(first, slices.Concat(first.Body, tail))
	fused.Reductions = append(fused.Reductions, second.Reductions...)
	old := *body
	*body = slices.Concat(old[:at], before, []nest.Node{fused}, after, old[at+2+gap:])
	g, reason := depend.Analyse(s.Nest, s.Body)
	if reason == nil {
		reason = s.whyNotFuse(g, fused, tail, first, second)
	}
	if reason != nil {
		*body = old
		s.refuse(first, reason)
		return false
	}
	s.graph = g
	if first.Source != nil && second.Source != nil {
		s.note(first, "Fused", "fused with %v, whose work it now does too", second.Source)
		s.note(second, "FusedInto", "fused into %v", first.Source)
	} else if first.Source != nil || second.Source == nil {
		s.note(first, "Fused", "fused with the fill or copy after it")
	} else {
		s.note(second, "Fused", "fused with the fill or copy before it")
	}
	return true
}

func (s *scheduler) whyNotFuse(g *depend.Graph, fused *nest.Loop, tail []nest.Node, first, second *nest.Loop) *why.Reason {
	later := nest.All[*nest.Stmt](tail...)
	for _, d := range g.Dependences {
		fromLater, toLater := slices.Contains(later, d.Source.Stmt), slices.Contains(later, d.Sink.Stmt)
		if !d.IsWithin(fused) || d.Direction(fused) == depend.Same || fromLater == toLater {
			continue
		} else if fromLater {
			return d.Reversed().Reason() // the graph is of the fused loop, which has turned it round
		} else if fused.IsInnermost() && !s.Force {
			return why.Because("NotProfitable", d.Sink.Access.Instr, "%v would wait for what an earlier trip stored", d.Sink.Access.Instr)
		}
	}
	switch {
	case s.Force:
	case len(nest.Exprs(nest.All[*nest.Stmt](fused)...)) > maxFused:
		return why.Because("TooLarge", nil, "together they would be too large for the registers")
	case first.IsInnermost() && s.isVectorisable(first) != s.isVectorisable(second):
		return why.Because("NotProfitable", nil, "only one of it and the loop after it can be vectorised")
	}
	return nil
}

// part sorts the statements between two loops into those that can go before the first, and those that can go after the second.
func part(between []nest.Node, first, second *nest.Loop) (before, after []nest.Node, ok bool) {
	for _, node := range between {
		if commute(node, first) && commute(node, after...) {
			before = append(before, node)
		} else {
			after = append(after, node)
		}
	}
	return before, after, commute(second, after...) && !shareVars([]nest.Node{first}, []nest.Node{second})
}

// commute reports whether a node and some others share neither a variable that they assign, nor an array that is written.
func commute(node nest.Node, others ...nest.Node) bool {
	for _, a := range nest.All[*nest.Stmt](node) {
		for _, b := range nest.All[*nest.Stmt](others...) {
			if a.Touch() != nil && b.Touch() != nil && a.Touch().Array == b.Touch().Array && (a.Access != nil || b.Access != nil) {
				return false
			}
		}
	}
	return !shareVars([]nest.Node{node}, others)
}

func shareVars(a, b []nest.Node) bool {
	assigns := func(writer, user []nest.Node) bool {
		_, assigned := nest.Vars(writer...)
		return slices.ContainsFunc(assigned, func(v *nest.Var) bool { return nest.Mentions(v, user...) })
	}
	return assigns(a, b) || assigns(b, a)
}

// shareElements reports whether two nests of one shape would, once fused at every level, make an access twice on one trip.
func shareElements(first, second *nest.Loop) bool {
	c := newCopier()
	for a, b := first, second; ; {
		c.symbols[b.Counter] = poly.Of(a.Counter)
		if a.IsInnermost() && b.IsInnermost() {
			moves := func(x *nest.Access) bool { return x.Offset.Has(a.Counter) }
			return slices.ContainsFunc(nest.Accesses(c.body(b.Body)...), func(x *nest.Access) bool {
				return moves(x) && slices.ContainsFunc(nest.Accesses(a.Body...), func(y *nest.Access) bool { return x.Array == y.Array && x.Offset.Equal(y.Offset) })
			})
		}
		inA, inB := nest.All[*nest.Loop](a.Body...), nest.All[*nest.Loop](b.Body...)
		if len(inA) == 0 || len(inB) == 0 || !inA[0].Limits[0].Equal(c.poly(inB[0].Limits[0])) {
			return false
		}
		a, b = inA[0], inB[0]
	}
}
