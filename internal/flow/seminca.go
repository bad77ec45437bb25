package flow

import "github.com/gyre/gyre/internal/ir"

// A digraph has nodes numbered from 0, which is its root.
type digraph struct {
	size     int
	from, to []int32
	scratch  []int32
}

// reset leaves g with some nodes and no edges. It spoils what dominators returned.
func (g *digraph) reset(size int) *digraph {
	if g.from == nil {
		g.from, g.to = make([]int32, 0, 2*size), make([]int32, 0, 2*size)
	}
	g.size, g.from, g.to = size, g.from[:0], g.to[:0]
	return g
}

func (g *digraph) addEdge(from, to int) {
	g.from, g.to = append(g.from, int32(from)), append(g.to, int32(to))
}

// chain threads the edges into one list for each node at the given end. Edges are counted from 1, and 0 ends a list.
func (g *digraph) chain(ends, links []int32) (first, next []int32) {
	first, next = links[:g.size], links[g.size:]
	for i, node := range ends {
		next[i+1], first[node] = first[node], int32(i+1)
	}
	return first, next
}

// dominators returns the reachable nodes, each after its dominators, and every reachable node's
// immediate dominator. It is Georgiadis's Semi-NCA ("Linear-time algorithms for dominators and related problems").
func (g *digraph) dominators() (order, idom []int32) {
	n := g.size + 1 // depth-first numbers count from 1
	numLinks := n + len(g.from)
	g.scratch = ir.Zeroed(g.scratch, 6*n+2*numLinks)
	scratch, links := g.scratch[:6*n], g.scratch[6*n:]
	number, parent, ancestor, semi, label := scratch[:n], scratch[n:2*n], scratch[2*n:3*n], scratch[3*n:4*n], scratch[4*n:5*n]
	order = append(scratch[5*n:5*n], 0)

	pending, nextOut := g.chain(g.from, links[:numLinks])
	number[0] = 1
	for at := int32(1); at != 0; {
		edge := pending[order[at-1]]
		if edge == 0 {
			at = parent[at]
			continue
		}
		pending[order[at-1]] = nextOut[edge]
		if succ := g.to[edge-1]; number[succ] == 0 {
			order = append(order, succ)
			number[succ] = int32(len(order))
			parent[len(order)], at = at, int32(len(order))
		}
	}

	firstIn, nextIn := g.chain(g.to, links[numLinks:])
	path := pending[:0]
	for w := int32(len(order)); w > 1; w-- {
		semi[w] = parent[w]
		for edge := firstIn[order[w-1]]; edge != 0; edge = nextIn[edge] {
			v := number[g.from[edge-1]]
			if v > w {
				path = compress(v, w, ancestor, label, path)
				v = label[v]
			}
			if v != 0 {
				semi[w] = min(semi[w], v)
			}
		}
		ancestor[w], label[w] = parent[w], semi[w]
	}

	idom = number
	for w := 2; w <= len(order); w++ {
		for parent[w] > semi[w] {
			parent[w] = parent[parent[w]]
		}
		idom[order[w-1]] = order[parent[w]-1]
	}
	return order, idom
}

// compress makes label[v] the least semi-dominator among v and its ancestors numbered above limit.
func compress(v, limit int32, ancestor, label, path []int32) []int32 {
	for path = path[:0]; ancestor[v] > limit; v = ancestor[v] {
		path = append(path, v)
	}
	for i := len(path) - 1; i >= 0; i-- {
		below := path[i]
		label[below], ancestor[below] = min(label[below], label[v]), ancestor[v]
		v = below
	}
	return path
}
