package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// unrollAndJam returns the loops that run several trips of one at a time, with their inner loops merged.
// With lanes, each of the copies stands for that many trips in vectors.
//
//	for (i = 0; i < n; i++) {            for (i = 0; i + 1 < n; i += 2) {
//	    s = 0;                               s0 = 0; s1 = 0;
//	    for (j…) s += a[i][j];     =>        for (j…) { s0 += a[i][j]; s1 += a[i+1][j]; }
//	    y[i] = s;                            y[i] = s0; y[i+1] = s1;
//	}                                    }
//	                                     the original, for what is left
//
// Each copy is another result, so no sum is regrouped. See [scheduler.whyNot] for when it is legal.
func unrollAndJam(n *nest.Nest, l *nest.Loop, outer []*nest.Var, lanes, copies int) (loops []nest.Node) {
	own, start := ownVars(l.Body, outer), l.Start
	add := func(lanes, copies int) *nest.Loop {
		var bodies [][]nest.Node
		for i := range copies {
			c := newCopier()
			c.symbols[l.Counter] = poly.Of(l.Counter).Offset(int64(i * max(lanes, 1)))
			for _, v := range own {
				c.vars[v] = &nest.Var{Type: v.Type}
			}
			bodies = append(bodies, c.body(l.Body))
		}
		block := like(l, jam(n, bodies))
		block.Start, block.Step, block.Lanes, block.IsLeftOver = start, int64(copies*max(lanes, 1)), lanes, l.IsLeftOver || loops != nil
		for i, limit := range l.Limits {
			block.Limits[i] = limit.Offset(1 - block.Step)
		}
		block.End, block.IsJammed = n.NewSymbol(nest.Symbol{}), true
		start, loops = poly.Of(block.End), append(loops, block)
		return block
	}
	main := add(lanes, copies)
	if lanes > 0 && copies > 1 && !fills(l, main.Step) {
		add(lanes, 1)
	}
	if !fills(l, int64(max(lanes, 1))) || lanes == 0 && !fills(l, main.Step) {
		add(0, 1)
	}
	return loops
}

// fills reports whether a loop's trips are known to be a multiple of a number.
func fills(l *nest.Loop, block int64) bool {
	return !slices.ContainsFunc(l.Limits, func(limit poly.Poly) bool {
		_, rest := limit.Minus(l.Start).DivMod(poly.Const(block))
		return !rest.Equal(poly.Const(0))
	})
}

// jam merges copies of a body. Straight code follows copy after copy.
func jam(n *nest.Nest, bodies [][]nest.Node) (merged []nest.Node) {
	at := 0
	for _, segment := range nest.Segments(bodies[0]) {
		var parts []nest.Node
		for _, body := range bodies {
			parts = append(parts, body[at:at+len(segment)]...)
		}
		at += len(segment)
		switch {
		case !nest.IsLoop(segment[0]) || len(bodies) == 1:
			merged = append(merged, parts...)
		case haveSameBounds(parts):
			merged = append(merged, jamLoops(n, parts))
		default:
			merged = append(merged, jamTriangle(n, parts)...)
		}
	}
	return merged
}

func haveSameBounds(loops []nest.Node) bool {
	return !slices.ContainsFunc(loops, func(l nest.Node) bool {
		return !slices.EqualFunc(l.(*nest.Loop).Bounds(), loops[0].(*nest.Loop).Bounds(), poly.Poly.Equal)
	})
}

func jamLoops(n *nest.Nest, loops []nest.Node) *nest.Loop {
	var bodies [][]nest.Node
	for _, l := range loops {
		bodies = append(bodies, l.(*nest.Loop).Body)
	}
	return like(loops[0].(*nest.Loop), jam(n, bodies))
}

// jamTriangle merges the trips that all the copies of a loop make. Each then makes the rest of its own.
func jamTriangle(n *nest.Nest, loops []nest.Node) []nest.Node {
	common := jamLoops(n, loops)
	common.End = n.NewSymbol(nest.Symbol{})
	for _, l := range loops {
		for i, limit := range l.(*nest.Loop).Limits {
			// The copies' limits mostly differ by a constant, and then only the least counts.
			if gap, isConst := limit.Minus(common.Limits[i]).AsConst(); !isConst {
				common.Limits = append(common.Limits, limit)
			} else if gap < 0 {
				common.Limits[i] = limit
			}
		}
	}
	merged := []nest.Node{common}
	for _, node := range loops {
		l := node.(*nest.Loop)
		if !slices.EqualFunc(l.Limits, common.Limits, poly.Poly.Equal) {
			rest := like(l, newCopier().body(l.Body))
			rest.Start, rest.IsLeftOver = poly.Of(common.End), true
			merged = append(merged, rest)
		}
	}
	return merged
}
