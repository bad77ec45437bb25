package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
)

// promote keeps in a variable each element that an innermost loop accesses on every trip and in no other way (scalar
// replacement). licm could not, since only the model knows the arrays to be apart. It reports whether it changed the nest.
//
//	for (k…) c[i][j] += a[i][k];    =>    s = c[i][j]; for (k…) s += a[i][k]; c[i][j] = s;
//
// A lifted loop is never empty, so this adds no access that the nest did not make.
func promote(n *nest.Nest, g *depend.Graph) (changed bool) {
	done := map[*depend.Ref]bool{}
	for _, r := range g.Refs {
		if done[r] || len(r.Loops) == 0 {
			continue
		}
		l := r.Loops[len(r.Loops)-1]
		if l.IsGuard || !l.IsInnermost() || r.Access.Offset.Has(l.Counter) {
			continue
		}
		group := slices.DeleteFunc(slices.Clone(g.Refs), func(other *depend.Ref) bool {
			return other.Run != r.Run || other.Access.Array != r.Access.Array || !other.Access.Offset.Equal(r.Access.Offset) || other.Access.Type != r.Access.Type
		})
		for _, member := range group {
			done[member] = true
		}
		meetsOther := slices.ContainsFunc(g.Dependences, func(d depend.Dependence) bool {
			return d.IsWithin(l) && slices.Contains(group, d.Source) != slices.Contains(group, d.Sink)
		})
		if meetsOther || slices.ContainsFunc(group, func(member *depend.Ref) bool { return member.Access.When != nil }) {
			continue
		}
		around := &n.Body
		if len(r.Loops) > 1 {
			around = &r.Loops[len(r.Loops)-2].Body
		}
		before, after := keepInVariable(l, group)
		at := slices.Index(*around, nest.Node(l))
		*around = slices.Concat((*around)[:at], before, []nest.Node{l}, after, (*around)[at+1:])
		changed = true
	}
	return changed
}

// keepInVariable rewrites a loop's accesses of one element, and returns the statements that must go before and after it.
func keepInVariable(l *nest.Loop, group []*depend.Ref) (before, after []nest.Node) {
	first, t := group[0], group[0].Access.Type
	var last *nest.Access
	for _, r := range group {
		if r.Writes() {
			last = r.Access
		}
	}
	v := carrierOf(l, group)
	if v != nil {
		l.Body = slices.DeleteFunc(l.Body, func(node nest.Node) bool { return node == first.Stmt })
	} else {
		v = &nest.Var{Type: t}
		start := &nest.Expr{Kind: nest.Outside, Type: t, Instr: t.Poison()}
		if !first.Writes() {
			start = nest.LoadOf(first.Access)
		}
		before = []nest.Node{&nest.Stmt{Var: v, Value: start}}
		for _, r := range group {
			if r.Writes() {
				r.Stmt.Var, r.Stmt.Access = v, nil
			} else {
				r.Stmt.Value = nest.ReadOf(v)
			}
		}
	}
	if last != nil {
		final := &nest.Var{Type: t}
		after = []nest.Node{&nest.Stmt{Var: final, Value: nest.ReadOf(v)}, &nest.Stmt{Access: last, Value: nest.ReadOf(final)}}
	}
	return before, after
}

// carrierOf returns a variable that gets what a lone store stores, as where gvn has forwarded that to the next trip's load; or nil.
func carrierOf(l *nest.Loop, group []*depend.Ref) *nest.Var {
	if len(group) > 1 || !group[0].Writes() {
		return nil
	}
	for i, node := range l.Body {
		s := node.(*nest.Stmt)
		read, _ := nest.Vars(l.Body[:i]...)
		_, later := nest.Vars(l.Body[i+1:]...)
		if s.Value == group[0].Stmt.Value && slices.Contains(read, s.Var) && !slices.Contains(later, s.Var) {
			return s.Var
		}
	}
	return nil
}
