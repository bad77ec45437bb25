package flow

import (
	"cmp"
	"slices"
	"sort"

	"github.com/gyre/gyre/internal/ir"
)

// Repairing the tree after some edges were edited.
//
// Let top be the nearest common dominator of the edited edges' ends, and the region be the blocks that reach
// those ends without passing top. A path leaves the region only once, and along edges that were not edited.
// So each subtree that hangs from the region keeps its shape, and can stand as a single node while the
// dominators of the region are computed afresh. The cost is that of the region, however much code follows it.

const (
	// maxRepairRounds bounds how often the region may grow because blocks in it have died or come to life.
	maxRepairRounds = 4
	// smallFunc is the number of blocks below which starting again is quicker.
	smallFunc = 12
)

// A region is the part of a tree that a repair recomputes.
type region struct {
	*DomTree
	blocks []*ir.Block // top first, then the rest of the region, then the roots of the subtrees that hang from it
	inner  int         // how many of blocks are in the region
}

func (t *DomTree) repair(edited []ir.Edge) bool {
	if t.roots[0] != t.fn.Entry() || t.fn.NumBlocks() < smallFunc || len(edited) > 2*t.fn.NumBlocks() {
		return false
	}
	t.nodes.At(t.fn.NumBlocks())
	touched := t.spare.touched[:0]
	for _, edge := range edited {
		touched = append(touched, edge.From, edge.To)
	}
	t.spare.touched = touched
	for range maxRepairRounds {
		r := region{DomTree: t, blocks: t.spare.blocks[:0]}
		if !r.surround(touched) {
			return true
		}
		t.spare.blocks, t.work = r.blocks, t.work+len(r.blocks)
		order, idom := r.graph().dominators()
		more := r.spills(order)
		if more == nil {
			r.relink(order, idom)
			t.disturb(r.blocks[:r.inner])
		}
		for _, b := range r.blocks {
			t.node(b).slot = 0
		}
		if more == nil {
			return true
		}
		touched = append(touched, more...)
	}
	return false
}

// disturb records a region for the loops' repair, unless there are so many by now that they had better start again.
func (t *DomTree) disturb(blocks []*ir.Block) {
	if t.rebuilt = t.rebuilt || len(t.disturbed) > 4*t.fn.NumBlocks(); !t.rebuilt {
		t.disturbed = append(t.disturbed, blocks...)
	}
}

// surround finds the region, or reports that only unreachable code was touched.
func (r *region) surround(touched []*ir.Block) bool {
	var top *ir.Block
	for _, b := range touched {
		if r.Reachable(b) && (top == nil || !r.Dominates(top, b)) {
			top = r.CommonDominator(cmp.Or(top, b), b)
		}
	}
	if top == nil {
		return false
	}
	r.add(top)
	for _, b := range touched {
		r.add(b)
	}
	for i := 1; i < len(r.blocks); i++ {
		for _, pred := range r.blocks[i].Preds() {
			r.add(pred)
		}
	}
	r.inner = len(r.blocks)
	for _, b := range r.blocks[:r.inner] {
		for child := range r.Children(b) {
			if r.node(child).slot == 0 {
				r.blocks = append(r.blocks, child)
			}
		}
	}
	slices.SortFunc(r.blocks[r.inner:], r.Compare)
	for i, b := range r.blocks[r.inner:] {
		r.node(b).slot = r.inner + i + 1
	}
	return true
}

func (r *region) add(b *ir.Block) {
	if n := r.node(b); n.slot == 0 {
		r.blocks = append(r.blocks, b)
		n.slot = len(r.blocks)
	}
}

// graph returns the control flow into the region's blocks and into the hanging subtrees.
func (r *region) graph() *digraph {
	g := r.spare.graph.reset(len(r.blocks))
	hanging := r.blocks[r.inner:]
	for i, b := range r.blocks[1:] {
		for _, pred := range b.Preds() {
			if n := r.node(pred); n.slot != 0 {
				g.addEdge(n.slot-1, i+1)
			} else if n.in != 0 {
				g.addEdge(r.inner-1+sort.Search(len(hanging), func(j int) bool { return r.Rank(hanging[j]) > n.in }), i+1)
			}
		}
	}
	return g
}

// spills returns the successors, outside the region, of blocks that have died or come to life. The region must hold them too.
func (r *region) spills(order []int32) (more []*ir.Block) {
	r.spare.numbers = ir.Zeroed(r.spare.numbers, len(r.blocks))
	alive := r.spare.numbers
	for _, i := range order {
		alive[i] = 1
	}
	for i, b := range r.blocks[:r.inner] {
		if (alive[i] != 0) != r.Reachable(b) {
			for _, succ := range b.Succs() {
				if slot := r.node(succ).slot; slot == 0 || slot > r.inner {
					more = append(more, succ)
				}
			}
		}
	}
	return more
}

func (r *region) relink(order, idom []int32) {
	// Children go in the order of the first hanging subtree under each, so that those can keep their numbers.
	r.spare.numbers = ir.Zeroed(r.spare.numbers, len(r.blocks))
	first := r.spare.numbers
	for _, i := range slices.Backward(order[1:]) {
		if int(i) >= r.inner {
			first[i] = i
		}
		if parent := idom[i]; first[parent] == 0 || first[i] != 0 && first[i] < first[parent] {
			first[parent] = first[i]
		}
	}
	// Most have none, and stay in front as they are.
	below, hung := order[1:1], r.spare.hung[:0]
	for _, i := range order[1:] {
		if first[i] == 0 {
			below = append(below, i)
		} else {
			hung = append(hung, i)
		}
	}
	slices.SortStableFunc(hung, func(a, b int32) int { return int(first[a] - first[b]) })
	below, r.spare.hung = append(below, hung...), hung

	r.node(r.blocks[0]).child = nil
	for _, b := range r.blocks[1:r.inner] {
		*r.node(b) = domNode{slot: r.node(b).slot}
	}
	for _, i := range slices.Backward(below) {
		r.link(r.blocks[i], r.blocks[idom[i]])
	}
	if !r.number() {
		r.renumber()
	}
}

// number spreads the region's numbers over the gaps between the hanging subtrees, if they fit.
func (r *region) number() bool {
	top := r.blocks[0]
	floor := r.node(top).in
	r.spare.pending = slices.Grow(r.spare.pending[:0], 2*r.inner)
	pending := r.spare.pending
	fill := func(ceiling uint64) bool {
		if ceiling <= floor+uint64(len(pending)) {
			return false
		}
		step := (ceiling - floor) / uint64(len(pending)+1)
		for i, number := range pending {
			*number = floor + step*uint64(i+1)
		}
		pending = pending[:0]
		return true
	}
	for b, entering := top, true; ; {
		n := r.node(b)
		switch hangs := n.slot > r.inner; {
		case hangs:
			if !fill(n.in) {
				return false
			}
			floor, entering = n.out, false
		case b == top && !entering:
			return fill(n.out)
		case !entering:
			pending = append(pending, &n.out)
		case b != top:
			pending = append(pending, &n.in)
		}
		b, entering = n.step(b, entering)
	}
}

// repair rebuilds the nests that the dominators' repairs have disturbed, and looks for new loops in those regions.
func (ls *Loops) repair() bool {
	dom := ls.dom
	if dom.rebuilt {
		return false
	}
	if ls.splice() {
		dom.disturbed = dom.disturbed[:0]
		return true
	}
	within, nests := &dom.spare.blockSet, &dom.spare.loopSet
	blocks := dom.spare.blocks[:0]
	old, roots := make([]*Loop, 0, 16), make([]*Loop, 0, 8)
	include := func(b *ir.Block) {
		if dom.Reachable(b) && within.Add(b.ID()) {
			blocks = append(blocks, b)
		}
	}
	for _, b := range dom.disturbed {
		include(b)
		if l := ls.Of(b); l != nil && nests.Add(l.root.ID) {
			old, roots = appendInnerFirst(old, l.root), append(roots, l.root)
			for _, member := range l.root.Blocks() {
				include(member)
			}
		}
	}
	dom.disturbed = dom.disturbed[:0]

	dom.spare.blocks = blocks
	order := dom.reversePostOrderOf(blocks, within)
	for _, root := range roots {
		nests.Remove(root.ID)
	}
	ls.replaceNests(roots, ls.chainLarge(ls.rebuild(order, old, nil)))
	return true
}

// reversePostOrderOf orders some blocks that no loop straddles. It empties their set, and spoils their list.
func (t *DomTree) reversePostOrderOf(blocks []*ir.Block, within *ir.Set) []*ir.Block {
	enter := func(b *ir.Block) bool {
		isNew := within.Has(b.ID())
		within.Remove(b.ID())
		return isNew
	}
	order := t.spare.touched[:0]
	walkFrom := func(starts []*ir.Block) {
		slices.SortFunc(starts, t.Compare)
		for _, b := range starts {
			if within.Has(b.ID()) {
				order = postOrder(order, b, enter)
			}
		}
	}
	// The first walk usually finds them all, which saves the sorting.
	if len(blocks) > 0 {
		walkFrom([]*ir.Block{slices.MinFunc(blocks, t.Compare)})
		walkFrom(slices.DeleteFunc(blocks, func(b *ir.Block) bool { return !within.Has(b.ID()) }))
	}
	slices.Reverse(order)
	t.spare.touched = order
	return order
}
