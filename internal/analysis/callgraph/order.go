package callgraph

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/scc"
	"github.com/gyre/gyre/internal/ir"
)

// BottomUp returns the defined functions, grouped into cycles of direct calls. A group comes after those that it calls and,
// cycles allowing, after those that may become its callees: the functions that it or a callee mentions, and those in the
// constant tables, such as vtables, that they mention. Within a group, callees tend to come first.
func (g *Graph) BottomUp() [][]*Node {
	order, indirect := make([]*Node, 0, len(g.Nodes)), make([]answer, len(g.Nodes))
	for _, cycle := range g.components(g.Nodes, (*Node).leads) {
		cycle = slices.DeleteFunc(cycle, func(n *Node) bool { return n.Func == nil })
		// A destructor mentions the vtable that holds it, so such cycles are common. Only a function with an
		// indirect call can gain a callee, and therefore the others go first.
		var waiting []*Node
		for _, n := range cycle {
			if len(cycle) > 1 && n.mayGainCallee(indirect) {
				waiting = append(waiting, n)
			} else {
				order = append(order, n)
			}
		}
		order = append(order, waiting...)
	}
	return g.components(order, func(n *Node) []*Node { return n.Calls })
}

// leads returns the functions and tables whose addresses a node holds.
func (n *Node) leads() []*Node {
	if n.Refs == nil && n.tables == nil {
		return n.Calls
	}
	return slices.Concat(n.Calls, n.Refs, n.tables)
}

type answer uint8

const (
	notAsked answer = iota
	no
	yes
)

// mayGainCallee reports whether a function, or one that it calls, makes an indirect call. It may miss one that lies round a cycle of calls.
func (n *Node) mayGainCallee(known []answer) bool {
	if known[n.index] == notAsked {
		known[n.index] = no
		isIndirect := func(v *ir.Value) bool { return v.Op.IsCall() && v.Called().IsLocal() }
		if ir.Any(n.Func.Instrs(), isIndirect) || slices.ContainsFunc(n.Calls, func(callee *Node) bool { return callee.mayGainCallee(known) }) {
			known[n.index] = yes
		}
	}
	return known[n.index] == yes
}

// components returns the strongly connected components of the definitions and tables, each after those that it leads to.
func (g *Graph) components(roots []*Node, edges func(*Node) []*Node) [][]*Node {
	index := func(n *Node) int {
		if n.Func != nil && n.Func.IsDeclaration() {
			return -1
		}
		return n.index
	}
	return scc.Components(roots, len(g.Nodes)+len(g.tables), index, edges)
}

// IsCycle reports whether a group from [Graph.BottomUp] is recursive.
func IsCycle(group []*Node) bool { return len(group) > 1 || slices.Contains(group[0].Calls, group[0]) }
