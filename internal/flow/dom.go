package flow

import (
	"cmp"
	"container/heap"
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A DomTree is a dominator or post-dominator tree. Unreachable blocks are not in it:
// they dominate nothing, and nothing dominates them.
type DomTree struct {
	fn    *ir.Func
	nodes ir.Table[domNode]
	roots []*ir.Block
	post  bool

	// What has happened since the loops last looked: the regions repaired, or a fresh start.
	disturbed []*ir.Block
	rebuilt   bool

	work  int // blocks that repairs have visited
	spare *spare
}

// A spare is memory that one computation leaves to the next.
type spare struct {
	graph             digraph
	blocks, touched   []*ir.Block
	numbers, hung     []int32
	pending           []*uint64
	blockSet, loopSet ir.Set       // empty between uses
	hosted            ir.Set       // likewise
	sets              ir.Set       // see twoSets
	roots             deepestFirst // empty between uses
}

type domNode struct {
	idom, child, sibling *ir.Block
	// A subtree's intervals nest in its root's. They have gaps, so that a repair need not renumber the whole tree.
	in, out uint64
	slot    int // during a repair, 1 + the block's place in the region
}

const intervalGap = 1 << 32

// Dominators computes the dominator tree of a function that is not being edited.
func Dominators(f *ir.Func) *DomTree { return (&DomTree{fn: f, spare: new(spare)}).build() }

func (t *DomTree) build() *DomTree {
	// Node 0 is a root above the entry, which makes this the mirror image of PostDominators.
	g, blocks := t.blockGraph()
	g.addEdge(0, t.fn.Entry().ID()+1)
	for b := range t.fn.Blocks() {
		for _, succ := range b.Succs() {
			g.addEdge(b.ID()+1, succ.ID()+1)
		}
	}
	return t.adopt(g, blocks)
}

// blockGraph returns a graph with no edges yet, and the block that each of its nodes but the root stands for.
func (t *DomTree) blockGraph() (*digraph, []*ir.Block) {
	t.spare.blocks = ir.Zeroed(t.spare.blocks, t.fn.NumBlocks()+1)
	for b := range t.fn.Blocks() {
		t.spare.blocks[b.ID()+1] = b
	}
	return t.spare.graph.reset(len(t.spare.blocks)), t.spare.blocks
}

// PostDominators computes the post-dominator tree. Its roots are the blocks with no
// successor, and one block of each region from which none of those can be reached.
func PostDominators(f *ir.Func) *DomTree { return postDominators(f, ReversePostOrder(f), new(spare)) }

func postDominators(f *ir.Func, order []*ir.Block, memory *spare) *DomTree {
	t := &DomTree{fn: f, post: true, spare: memory}
	g, blocks := t.blockGraph()
	reachable, rooted := t.twoSets()
	for _, b := range order {
		reachable.Add(b.ID())
		for _, succ := range b.Succs() {
			g.addEdge(succ.ID()+1, b.ID()+1)
		}
	}
	addRoot := func(root *ir.Block) {
		g.addEdge(0, root.ID()+1)
		for work := append(make([]*ir.Block, 0, 32), root); len(work) > 0; {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; reachable.Has(b.ID()) && rooted.Add(b.ID()) {
				work = append(work, b.Preds()...)
			}
		}
	}
	for _, b := range order {
		if len(b.Succs()) == 0 {
			addRoot(b)
		}
	}
	for _, b := range slices.Backward(order) {
		if !rooted.Has(b.ID()) {
			addRoot(b)
		}
	}
	return t.adopt(g, blocks)
}

// twoSets returns empty sets with room for all the blocks, which last until it is next called.
func (t *DomTree) twoSets() (a, b ir.Set) {
	words := t.fn.NumBlocks()/64 + 1
	t.spare.sets = ir.Zeroed(t.spare.sets, 2*words)
	return t.spare.sets[:words:words], t.spare.sets[words:]
}

// adopt makes t the dominator tree of g, whose nodes stand for the given blocks.
func (t *DomTree) adopt(g *digraph, blocks []*ir.Block) *DomTree {
	t.nodes = ir.Zeroed(t.nodes, t.fn.NumBlocks()+1)
	t.roots, t.disturbed, t.rebuilt = nil, t.disturbed[:0], true
	order, idom := g.dominators()
	for _, node := range slices.Backward(order[1:]) {
		if idom[node] == 0 {
			t.roots = append(t.roots, blocks[node])
		} else {
			t.link(blocks[node], blocks[idom[node]])
		}
	}
	t.renumber()
	return t
}

func (t *DomTree) node(b *ir.Block) *domNode { return &t.nodes[b.ID()] }

// link makes b the first child of idom.
func (t *DomTree) link(b, idom *ir.Block) {
	n, parent := t.node(b), t.node(idom)
	n.idom, n.sibling, parent.child = idom, parent.child, b
}

func (t *DomTree) renumber() {
	var clock uint64
	for _, root := range t.roots {
		for b, entering := range t.Walk(root) {
			if clock += intervalGap; entering {
				t.node(b).in = clock
			} else {
				t.node(b).out = clock
			}
		}
	}
}

// Walk yields each block of a subtree twice: with true before its children, and with false after them.
// It uses no stack, so the depth of the tree does not matter. The loop must not ask the [Graph] for a new tree.
func (t *DomTree) Walk(root *ir.Block) iter.Seq2[*ir.Block, bool] {
	return func(yield func(*ir.Block, bool) bool) {
		for b, entering := root, true; yield(b, entering) && (entering || b != root); {
			b, entering = t.node(b).step(b, entering)
		}
	}
}

// step returns the event of a walk that follows entering or leaving b, whose node is n.
func (n *domNode) step(b *ir.Block, entering bool) (*ir.Block, bool) {
	switch {
	case entering && n.child != nil:
		return n.child, true
	case entering:
		return b, false
	case n.sibling != nil:
		return n.sibling, true
	}
	return n.idom, false
}

// Roots returns the entry block, or the roots of a post-dominator tree.
func (t *DomTree) Roots() []*ir.Block { return t.roots }

// Reachable reports whether b is in the tree.
func (t *DomTree) Reachable(b *ir.Block) bool { return t.Rank(b) != 0 }

// Rank returns a number that is greater for b than for any block that strictly dominates it, and 0 if b is
// unreachable. Ranks change as the tree is repaired.
func (t *DomTree) Rank(b *ir.Block) uint64 {
	if b.ID() >= len(t.nodes) {
		return 0
	}
	return t.node(b).in
}

// IDom returns b's immediate dominator, or nil for a root or an unreachable block.
func (t *DomTree) IDom(b *ir.Block) *ir.Block { return t.nodes.Get(b.ID()).idom }

// Children yields the blocks that b immediately dominates, in no promised order.
func (t *DomTree) Children(b *ir.Block) iter.Seq[*ir.Block] {
	return func(yield func(*ir.Block) bool) {
		for c := t.nodes.Get(b.ID()).child; c != nil && yield(c); c = t.node(c).sibling {
		}
	}
}

// Dominates reports, in constant time, whether every path to b goes through a. A block dominates itself.
func (t *DomTree) Dominates(a, b *ir.Block) bool {
	if a.ID() >= len(t.nodes) || b.ID() >= len(t.nodes) {
		return false
	}
	// The interval of an unreachable block is empty, and no other holds 0.
	n, at := &t.nodes[a.ID()], t.nodes[b.ID()].in
	return at-n.in < n.out-n.in
}

// StrictlyDominates reports whether a dominates b and is not b.
func (t *DomTree) StrictlyDominates(a, b *ir.Block) bool { return a != b && t.Dominates(a, b) }

// CommonDominator returns the nearest block that dominates both a and b, or nil.
func (t *DomTree) CommonDominator(a, b *ir.Block) *ir.Block {
	// Climbing from both sides in turn costs only as much as the shorter climb.
	for x, y := a, b; x != nil && y != nil; x, y = t.IDom(x), t.IDom(y) {
		if t.Dominates(x, b) {
			return x
		} else if t.Dominates(y, a) {
			return y
		}
	}
	return nil
}

// EdgeDominates reports whether every path to b takes the one edge from a block to its successor.
func (t *DomTree) EdgeDominates(from, to, b *ir.Block) bool {
	if !t.Dominates(to, b) {
		return false
	}
	edges := 0
	for _, pred := range to.Preds() {
		if pred == from {
			edges++
		} else if t.Reachable(pred) && !t.Dominates(to, pred) {
			return false
		}
	}
	return edges == 1
}

// Available reports whether a value may be an operand of a non-phi instruction placed just before at.
func (t *DomTree) Available(v, at *ir.Value) bool {
	switch {
	case !v.IsInstr():
		return !v.IsErased()
	case v.Op == ir.OpInvoke:
		return t.EdgeDominates(v.Block(), v.Succ(0), at.Block())
	case v.Block() == at.Block():
		return v.Precedes(at)
	}
	return t.Dominates(v.Block(), at.Block())
}

// DominatesUse reports whether a value may be the given operand.
func (t *DomTree) DominatesUse(v *ir.Value, use *ir.Use) bool {
	user, from := use.User(), use.Block()
	switch {
	case user.Op != ir.OpPhi:
		return t.Available(v, user)
	case v.Op == ir.OpInvoke && v.Block() == from:
		return v.Succ(0) == user.Block()
	}
	return v.Block() == from || t.Available(v, from.Term())
}

// Frontier returns the iterated dominance frontier of some blocks: where values defined in them
// need phis. In a post-dominator tree, that is the branches that decide whether they run.
//
// It is Sreedhar and Gao's algorithm ("A linear time algorithm for placing phi-nodes").
func (t *DomTree) Frontier(blocks []*ir.Block) []*ir.Block {
	var frontier []*ir.Block
	work := make([]*ir.Block, 0, 32)
	visited, found := t.twoSets()
	roots := &t.spare.roots
	for _, b := range blocks {
		if t.Reachable(b) {
			*roots = append(*roots, rankedBlock{t.Rank(b), b})
		}
	}
	for heap.Init(roots); roots.Len() > 0; {
		root := heap.Pop(roots).(*ir.Block)
		for work = append(work, root); len(work) > 0; {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; !visited.Add(b.ID()) {
				continue
			}
			onward := b.Succs()
			if t.post {
				onward = b.Preds()
			}
			for _, join := range onward {
				if t.Reachable(join) && !t.StrictlyDominates(root, join) && found.Add(join.ID()) {
					frontier = append(frontier, join)
					*roots = append(*roots, rankedBlock{t.Rank(join), join})
					heap.Fix(roots, roots.Len()-1)
				}
			}
			for child := range t.Children(b) {
				work = append(work, child)
			}
		}
	}
	slices.SortFunc(frontier, func(a, b *ir.Block) int { return a.ID() - b.ID() })
	return frontier
}

// deepestFirst is a heap of blocks that gives each before its dominators.
type deepestFirst []rankedBlock

type rankedBlock struct {
	rank  uint64
	block *ir.Block
}

func (h *deepestFirst) Len() int           { return len(*h) }
func (h *deepestFirst) Less(i, j int) bool { return (*h)[i].rank > (*h)[j].rank }
func (h *deepestFirst) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *deepestFirst) Push(b any)         { *h = append(*h, b.(rankedBlock)) }

func (h *deepestFirst) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last.block
}

// Compare orders blocks by [DomTree.Rank], so that a dominator comes first.
func (t *DomTree) Compare(a, b *ir.Block) int { return cmp.Compare(t.Rank(a), t.Rank(b)) }
