package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// stripMine cuts a loop into a loop over strips of some trips, which it returns, and within that the loop over one strip.
func stripMine(n *nest.Nest, l *nest.Loop, trips int) (strips, strip *nest.Loop) {
	strip = like(l, l.Body)
	strips = &nest.Loop{Counter: n.NewSymbol(nest.Symbol{}), Start: l.Start, Limits: l.Limits, Step: int64(trips), Body: []nest.Node{strip}}
	strip.Start = poly.Of(strips.Counter)
	strip.Limits = append(strip.Limits, strip.Start.Offset(int64(trips)))
	return strips, strip
}

// tile strip-mines the first loops of a perfect nest, and moves the loops over the strips outwards.
//
//	for (i = 0; i < n; i++)              for (ii = 0; ii < n; ii += T)
//	    for (j = 0; j < m; j++)    =>        for (jj = 0; jj < m; jj += T)
//	        …                                    for (i = ii; i < min(ii + T, n); i++)
//	                                                 for (j = jj; j < min(jj + T, m); j++) …
func tile(n *nest.Nest, l *nest.Loop, depth, trips int) *nest.Loop {
	var outer, inner []*nest.Loop
	for level := range depth {
		if level > 0 {
			l = l.Body[0].(*nest.Loop)
		}
		strips, strip := stripMine(n, l, trips)
		outer, inner = append(outer, strips), append(inner, strip)
	}
	order := slices.Concat(outer, inner)
	for i, next := range order[1:] {
		order[i].Body = []nest.Node{next}
	}
	return order[0]
}

// moveInwards distributes a loop over its body, and interchanges it with each loop there, until it is innermost.
// A variable that one part hands to another is expanded into an array, for which the loop is first cut into strips.
//
//	for (j = 0; j < m; j++) {            for (jj = 0; jj < m; jj += T) {
//	    s = 0;                               for (j in the strip) s[j - jj] = 0;
//	    for (i…) s += a[i][j];     =>        for (i…) for (j in the strip) s[j - jj] += a[i][j];
//	    y[j] = s;                            for (j in the strip) y[j] = s[j - jj];
//	}                                    }
func moveInwards(n *nest.Nest, l *nest.Loop, outer []*nest.Var, trips, spareStack int) []nest.Node {
	expanded := crossing(l, outer)
	if len(expanded) == 0 {
		return distribute(l, l.Body)
	}
	bytes := 0
	for _, v := range expanded {
		bytes += int(v.Type.Size())
	}
	for trips = max(trips, 2); trips > 2 && trips*bytes > spareStack; {
		trips /= 2
	}
	strips, strip := stripMine(n, l, trips)
	c := newCopier()
	for _, v := range expanded {
		array := &nest.Array{Scratch: v.Type.Array(trips), IsWritten: true}
		n.Arrays = append(n.Arrays, array)
		c.cells[v] = &nest.Access{Array: array, Offset: poly.Of(l.Counter).Minus(strip.Start).Scale(v.Type.Size()), Type: v.Type, Align: v.Type.Align()}
	}
	strips.Body = distribute(strip, c.body(l.Body))
	return []nest.Node{strips}
}

// distribute wraps each run of statements in a copy of a loop.
func distribute(l *nest.Loop, body []nest.Node) (parts []nest.Node) {
	for _, segment := range nest.Segments(body) {
		if inner, isLoop := segment[0].(*nest.Loop); isLoop {
			parts = append(parts, like(inner, distribute(l, inner.Body)))
		} else {
			parts = append(parts, like(l, segment))
		}
	}
	return parts
}

// crossing returns a loop's own variables that do not stay within one run of statements.
func crossing(l *nest.Loop, outer []*nest.Var) []*nest.Var {
	all := runs(l.Body)
	return slices.DeleteFunc(ownVars(l.Body, outer), func(v *nest.Var) bool { return len(mentioning(v, all)) < 2 })
}

// A run is statements with no loop between them.
type run struct {
	stmts  []nest.Node
	within []*nest.Loop
	vars   []*nest.Var // that it reads, and then those that it assigns
	reads  int
}

// runs returns those of a body, at any depth, given the loops around it.
func runs(body []nest.Node, within ...*nest.Loop) (all []run) {
	for _, segment := range nest.Segments(body) {
		if l, isLoop := segment[0].(*nest.Loop); isLoop {
			all = append(all, runs(l.Body, append(slices.Clone(within), l)...)...)
		} else {
			read, assigned := nest.Vars(segment...)
			all = append(all, run{segment, within, append(read, assigned...), len(read)})
		}
	}
	return all
}

func mentioning(v *nest.Var, among []run) []run {
	return slices.DeleteFunc(slices.Clone(among), func(r run) bool { return !slices.Contains(r.vars, v) })
}
