// Package callgraph says which functions call, and refer to, which.
package callgraph

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/scc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// A Graph is a snapshot of a module's functions. Later edits do not show in it.
type Graph struct {
	Nodes  []*Node // in the module's order
	byFunc map[*ir.Func]*Node
}

// A Node is a function, defined or declared.
type Node struct {
	Func *ir.Func
	// Calls has the callee of each direct call but those of intrinsics, in the order of the code.
	Calls []*Node
	// Refs has the functions that the body mentions in any other way.
	Refs []*Node
	// Callers counts the direct calls of the function, and Mentions every other reference to it.
	Callers, Mentions int

	index int
}

// Build scans a module.
func Build(m *ir.Module, workers int) *Graph {
	g := &Graph{Nodes: make([]*Node, len(m.Funcs)), byFunc: make(map[*ir.Func]*Node, len(m.Funcs))}
	nodes := make([]Node, len(m.Funcs))
	for i, f := range m.Funcs {
		nodes[i] = Node{Func: f, index: i}
		g.Nodes[i], g.byFunc[f] = &nodes[i], &nodes[i]
	}
	parallel.Each(len(nodes), workers, func(i int) { g.scan(&nodes[i]) })

	var statics Node
	seen := map[*ir.Value]bool{}
	for global := range m.Globals() {
		g.mention(&statics, global.Init, seen)
	}
	for _, n := range append(slices.Clip(g.Nodes), &statics) {
		for _, callee := range n.Calls {
			callee.Callers++
		}
		for _, mentioned := range n.Refs {
			mentioned.Mentions++
		}
	}
	return g
}

// Of returns a function's node, or nil if the function is newer than the graph.
func (g *Graph) Of(f *ir.Func) *Node { return g.byFunc[f] }

func (g *Graph) scan(n *Node) {
	f, seen := n.Func, map[*ir.Value]bool{}
	for _, c := range [...]*ir.Value{f.Personality, f.Prefix, f.Prologue} {
		g.mention(n, c, seen)
	}
	for _, use := range f.GlobalUses() {
		if callee := use.User().Callee(); callee == nil || use.Index() != use.User().NumArgs()-1 {
			g.mention(n, use.Value(), seen)
		} else if callee.Intrinsic == ir.NoIntrinsic && g.byFunc[callee] != nil {
			n.Calls = append(n.Calls, g.byFunc[callee])
		}
	}
}

func (g *Graph) mention(by *Node, c *ir.Value, seen map[*ir.Value]bool) {
	switch {
	case c == nil:
	case c.Op == ir.OpFunc:
		if n := g.byFunc[c.AsFunc()]; n != nil {
			by.Refs = append(by.Refs, n)
		}
	case c.MayHoldGlobal() && !seen[c]:
		if c.Op != ir.OpAggregate || c.Arg(0).NumArgs() > 0 {
			seen[c] = true // flat aggregates are too many to remember, and cheap to see again
		}
		for _, arg := range c.Args() {
			g.mention(by, arg, seen)
		}
	}
}

// BottomUp returns the defined functions, grouped into cycles of direct calls. A group comes after those that it calls and,
// cycles allowing, after those that it mentions, which may become callees. Within a group, callees tend to come first.
func (g *Graph) BottomUp() [][]*Node {
	calls := func(n *Node) []*Node { return n.Calls }
	loose := components(g.Nodes, len(g.Nodes), func(n *Node) []*Node { return append(slices.Clip(n.Calls), n.Refs...) })
	return components(slices.Concat(loose...), len(g.Nodes), calls)
}

// components returns the strongly connected components of the definitions, each after those that it leads to.
func components(roots []*Node, size int, edges func(*Node) []*Node) [][]*Node {
	index := func(n *Node) int {
		if n.Func.IsDeclaration() {
			return -1
		}
		return n.index
	}
	return scc.Components(roots, size, index, edges)
}

// IsCycle reports whether a group from [Graph.BottomUp] is recursive.
func IsCycle(group []*Node) bool { return len(group) > 1 || slices.Contains(group[0].Calls, group[0]) }
