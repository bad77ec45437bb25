// Package callgraph says which functions call, and refer to, which.
package callgraph

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// A Graph is a snapshot of a module's functions. Later edits do not show in it.
type Graph struct {
	Nodes  []*Node // in the module's order
	byFunc map[*ir.Func]*Node
	// tables has a node, with no Func, for each global from which a load may yield a known address.
	// So a table costs one edge for each entry and one for each user, rather than their product.
	tables map[*ir.Global]*Node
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

	tables []*Node // those that it mentions
	index  int
}

// Build scans a module.
func Build(m *ir.Module, workers int) *Graph {
	g := &Graph{Nodes: make([]*Node, len(m.Funcs)), byFunc: make(map[*ir.Func]*Node, len(m.Funcs)), tables: map[*ir.Global]*Node{}}
	nodes := make([]Node, len(m.Funcs))
	for i, f := range m.Funcs {
		nodes[i] = Node{Func: f, index: i}
		g.Nodes[i], g.byFunc[f] = &nodes[i], &nodes[i]
	}
	for global := range m.Globals() {
		if isTable(global) {
			g.tables[global] = &Node{index: len(nodes) + len(g.tables)}
		}
	}
	parallel.Each(len(nodes), workers, func(i int) { g.scan(&nodes[i]) })

	var variables Node
	holders, seen := append(slices.Clip(g.Nodes), &variables), map[*ir.Value]bool{}
	for global := range m.Globals() {
		if table := g.tables[global]; table != nil {
			g.mention(table, global.Init, map[*ir.Value]bool{})
			holders = append(holders, table)
		} else {
			g.mention(&variables, global.Init, seen)
		}
	}
	for _, n := range holders {
		for _, callee := range n.Calls {
			callee.Callers++
		}
		for _, mentioned := range n.Refs {
			mentioned.Mentions++
		}
	}
	return g
}

// isTable reports whether a global is a constant, or an alias, that may hold the address of another.
func isTable(global *ir.Global) bool {
	return global.Init != nil && global.Init.MayHoldGlobal() && (global.Constant || global.Value.Op == ir.OpAlias)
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
	case c.IsGlobal():
		if table := g.tables[c.Global()]; table != nil {
			by.tables = append(by.tables, table)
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
