// Package flow analyses a function's control flow: dominators, post-dominators and natural loops.
//
// Passes never update these by hand. A [Graph] reads the function's journal, and
// repairs what the edits disturbed the next time that it is asked for a result.
package flow

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Graph gives the analyses of a function that is being edited.
//
// A result describes the control flow as it was when it was last asked for. So
// finish a change to the edges, and then ask again: that is nearly free when nothing changed.
type Graph struct {
	Func *ir.Func

	// Observe, if set, is told what it takes to answer each request.
	Observe func(analysis string, event Event)

	// Verify makes each repair be compared with a fresh computation. A difference is a panic.
	Verify bool

	journal *ir.Journal
	tree    DomTree
	order   tracked[[]*ir.Block]
	dom     tracked[*DomTree]
	postDom tracked[*DomTree]
	loops   tracked[*Loops]
	acyclic int // 1 + the last version that was found to have no cycle

	orders  ir.Arena[*ir.Block]
	ordered int // blocks in orders
	walked  ir.Set
}

// A tracked result knows how much of the journal it reflects.
type tracked[T any] struct {
	result T
	seen   int
	valid  bool
}

// New returns the graph of a function, whose journal it opens.
func New(f *ir.Func) *Graph { return new(Graph).Reset(f) }

// Reset is [New] in the memory of a graph whose results are no longer needed.
func (g *Graph) Reset(f *ir.Func) *Graph {
	if g.tree.spare == nil {
		g.tree.spare = new(spare)
	}
	*g = Graph{Func: f, journal: f.Journal(), tree: DomTree{fn: f, nodes: g.tree.nodes[:0], disturbed: g.tree.disturbed[:0], spare: g.tree.spare}, orders: g.orders.Emptied(), walked: g.walked}
	return g
}

// Forget drops every result, so that each is computed afresh when it is next asked for.
func (g *Graph) Forget() {
	g.Note("control flow", Invalidated)
	observe, verify := g.Observe, g.Verify
	g.Reset(g.Func)
	g.Observe, g.Verify = observe, verify
}

// Version returns a number that grows with every edit of the control flow.
func (g *Graph) Version() int { return len(g.journal.Edges) }

// Work returns how many blocks the repairs of the dominators have visited so far, for a pass to set against a budget.
func (g *Graph) Work() int { return g.tree.work }

// An Event is something that happens to the result of an analysis.
type Event uint8

// The events.
const (
	Reused Event = iota
	Repaired
	Invalidated
	Computed
)

// String returns the verb for a log.
func (e Event) String() string {
	return [...]string{"Reusing", "Repairing", "Invalidating", "Running"}[e]
}

// Note tells the observer, if there is one.
func (g *Graph) Note(analysis string, event Event) {
	if g.Observe != nil {
		g.Observe(analysis, event)
	}
}

// isCurrent reports whether the result can be used as it is, with nobody to tell.
func (t *tracked[T]) isCurrent(g *Graph) bool {
	return t.valid && t.seen == g.Version() && g.Observe == nil
}

func (t *tracked[T]) get(g *Graph, name string, build func() T, repair func(edited []ir.Edge) bool) T {
	event := Computed
	switch {
	case !t.valid:
	case t.seen == g.Version():
		event = Reused
	case repair != nil && repair(g.journal.Edges[t.seen:]):
		event = Repaired
	default:
		g.Note(name, Invalidated)
	}
	if event == Computed {
		t.result = build()
	}
	t.seen, t.valid = g.Version(), true
	g.Note(name, event)
	return t.result
}

// RPO returns the reachable blocks in reverse post-order. The slice is read-only, and later edits leave it alone until [Graph.Reset].
func (g *Graph) RPO() []*ir.Block {
	return g.order.get(g, "block-order", g.findOrder, nil)
}

// maxOrdered bounds the blocks of outdated orders that are kept from the collector, so that their memory can serve the next function.
const maxOrdered = 1 << 13

func (g *Graph) findOrder() []*ir.Block {
	f := g.Func
	if g.ordered += f.LiveBlocks(); g.ordered > maxOrdered {
		return ReversePostOrder(f)
	}
	g.walked = ir.Zeroed(g.walked, f.NumBlocks()/64+1)
	return reversePostOrder(g.orders.Take(f.LiveBlocks())[:0], f, g.walked)
}

// currentOrder is [Graph.RPO] for the analyses themselves, of which an observer need not hear.
func (g *Graph) currentOrder() []*ir.Block {
	if !g.order.valid || g.order.seen != g.Version() {
		g.order = tracked[[]*ir.Block]{g.findOrder(), g.Version(), true}
	}
	return g.order.result
}

// MayHaveCycles is a quick test that needs no analysis: every cycle has an edge that leads back in the text.
// If it is false there is none, and so it is until an edge is edited.
func (g *Graph) MayHaveCycles() bool {
	if g.acyclic == g.Version()+1 {
		return false
	}
	g.walked = ir.Zeroed(g.walked, g.Func.NumBlocks()/64+1)
	for b := range g.Func.Blocks() {
		g.walked.Add(b.ID())
		if slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return g.walked.Has(succ.ID()) }) {
			return true
		}
	}
	g.acyclic = g.Version() + 1
	return false
}

// Dom returns the dominator tree. It is the same object each time.
func (g *Graph) Dom() *DomTree {
	t := &g.tree
	if g.dom.isCurrent(g) {
		return t
	}
	return g.dom.get(g, "dominators", t.build, func(edited []ir.Edge) bool { return t.repair(edited) && g.verified(t.verify) })
}

// PostDom returns the post-dominator tree.
func (g *Graph) PostDom() *DomTree {
	return g.postDom.get(g, "post-dominators", func() *DomTree { return postDominators(g.Func, g.currentOrder(), g.tree.spare) }, nil)
}

// Loops returns the natural loops. It is the same object each time, and so is each [Loop] for as long as it lasts.
func (g *Graph) Loops() *Loops {
	if g.loops.isCurrent(g) {
		return g.loops.result
	}
	dom := g.Dom()
	if g.loops.result == nil {
		g.loops.result = &Loops{dom: dom}
	}
	ls := g.loops.result
	return g.loops.get(g, "loops", func() *Loops { return ls.build(g.currentOrder()) }, func([]ir.Edge) bool { return ls.repair() && g.verified(ls.verify) })
}

// ReversePostOrder returns the reachable blocks, each before its successors but for back edges.
func ReversePostOrder(f *ir.Func) []*ir.Block {
	return reversePostOrder(make([]*ir.Block, 0, f.LiveBlocks()), f, make(ir.Set, f.NumBlocks()/64+1))
}

// reversePostOrder fills an empty list, with the help of an empty set.
func reversePostOrder(order []*ir.Block, f *ir.Func, seen ir.Set) []*ir.Block {
	order = postOrder(order, f.Entry(), func(b *ir.Block) bool { return seen.Add(b.ID()) })
	slices.Reverse(order)
	return order
}

// postOrder appends a walk from a block, into those for which enter holds. enter must hold at most once for each.
func postOrder(order []*ir.Block, start *ir.Block, enter func(*ir.Block) bool) []*ir.Block {
	type frame struct {
		block *ir.Block
		rest  []*ir.Block
	}
	enter(start)
	stack := append(make([]frame, 0, 64), frame{start, start.Succs()})
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if len(top.rest) == 0 {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		// The last successor is walked first, so that the first comes first when the result is reversed.
		next := top.rest[len(top.rest)-1]
		if top.rest = top.rest[:len(top.rest)-1]; enter(next) {
			stack = append(stack, frame{next, next.Succs()})
		}
	}
	return order
}
