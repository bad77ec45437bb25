package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// A seed is the bundle from which a tree grows.
type seed struct {
	scalars     []*ir.Value
	isUnordered bool          // its lanes may be in any order
	consumed    []*ir.Value   // the instructions that use its lanes and go away with the tree
	cost        target.Cost   // of what takes their place, less theirs
	others      []*ir.Value   // their other operands, which must not become lanes
	siblings    [][]*ir.Value // lists whose windows may be further roots
}

// The bounds on the variants of one tree that are priced.
const maxSiblings, maxCuts, maxRepairs = 8, 48, 8

// pack emits the cheapest tree of a seed and returns it, or nil if none pays. The caller sees to the consumed instructions, and then sweeps.
func (p *packer) pack(s seed) *tree {
	p.forgetTrees()
	t := p.grow(s, nil)
	if t.roots[0].kind == gathered {
		return nil
	}
	t, cost := t.inBestOrder()
	if slices.ContainsFunc(s.others, func(v *ir.Value) bool { return t.owner(v) != nil }) {
		return nil
	}
	first := t.roots[0].model
	weight := t.weight(first.Block())
	// No variant saves more than this one would with nothing to gather and only its root to extract, but for the odd operation that is dear in vectors.
	if t.gain-t.extractionOf(t.roots[0]) > t.threshold*weight || t.hasDearNode() {
		if t.isRootStuck() {
			t.reportBlocked()
			return nil
		}
		cost = t.prune(t.addSiblings(cost))
	}
	for repairs := 0; cost < -t.threshold*weight && repairs < maxRepairs && t.fuel >= 0; repairs++ {
		steps, culprit := t.schedule()
		if culprit == nil {
			t.f.AppliedAt(first, "Packed", "packed %d lanes, in a tree of %d bundles", len(s.scalars), len(t.live)+len(t.gathers))
			t.emit(steps)
			return t
		} else if !t.canCut(culprit) {
			break
		}
		culprit.isCut = true
		cost = t.prune(t.price())
	}
	if !t.reportBlocked() && t.f.Listening() {
		t.f.Missed(nil, why.Because("NotBeneficial", first, "packing %v with %d others would cost %d more", first, len(s.scalars)-1, cost/weight))
	}
	return nil
}

func (t *tree) reportBlocked() bool {
	if t.blocked != nil {
		t.f.Missed(nil, t.blocked)
	}
	return t.blocked != nil
}

func (t *tree) hasDearNode() bool {
	return len(t.live) > 2 && slices.ContainsFunc(t.live, func(n *node) bool { return t.vectorCost(n) > len(n.scalars)*t.weight(n.block()) })
}

// inBestOrder returns this tree or, if that is cheaper, the one whose lanes are in the order that most of its shuffles start from; and its price.
func (t *tree) inBestOrder() (*tree, target.Cost) {
	cost := t.price()
	var orders [][]int
	for _, g := range t.gathers {
		if len(g.scalars) == len(t.scalars) && g.isPermutation() {
			orders = append(orders, g.mask)
		}
	}
	var best []int
	most := 0
	for _, order := range orders {
		votes := 0
		for _, other := range orders {
			if slices.Equal(order, other) {
				votes++
			}
		}
		if votes > most {
			best, most = order, votes
		}
	}
	// Stores need a shuffle of their own, which one fewer elsewhere only makes up for.
	if t.isUnordered && most > 0 || t.roots[0].kind == stored && most > 1 {
		if other := t.grow(t.seed, best); other.roots[0].kind != gathered {
			if otherCost := other.price(); otherCost < cost {
				return other, otherCost
			}
		}
		t.reclaim()
	}
	return t, cost
}

// addSiblings makes roots of the other seeds that use the tree's lanes. Alone, neither half of a butterfly pays
// for extracting what the other needs. It takes the tree's price, and returns the new one.
func (t *tree) addSiblings(cost target.Cost) target.Cost {
	width, tried := len(t.scalars), 0
	isTaken := func(v *ir.Value) bool { return v.IsErased() || t.owner(v) != nil }
	for _, run := range t.siblings {
		for ; len(run) >= width && t.extracting > 0 && tried < maxSiblings; run = run[1:] {
			if slices.ContainsFunc(run[:width], isTaken) || elementOf(run[0]) != elementOf(t.scalars[0]) {
				continue
			}
			old, before := len(t.nodes), t.savePlan()
			t.addRoot(run[:width])
			if joint := t.price(); joint < cost && t.roots[len(t.roots)-1].isVector() && t.sharesWork(old) {
				cost = joint
			} else {
				t.dropRoot(old)
				t.restore(before)
			}
			run, tried = run[width-1:], tried+1
		}
	}
	return cost
}

// sharesWork reports whether the nodes from an index on use a lane of an earlier one.
func (t *tree) sharesWork(from int) bool {
	isEarlier := func(v *ir.Value) bool { return t.owner(v) != nil && t.owner(v).index < from }
	return slices.ContainsFunc(t.nodes[from:], func(n *node) bool {
		return slices.ContainsFunc(n.operands, func(op operand) bool { return op.node != nil && slices.ContainsFunc(op.scalars, isEarlier) })
	})
}

// canCut reports whether a tree would still have a root without a node, and one for its consumed instructions.
func (t *tree) canCut(n *node) bool {
	if t.consumed != nil {
		return n != t.roots[0]
	}
	return slices.ContainsFunc(t.roots, func(root *node) bool { return root != n && root.isVector() })
}

// prune cuts the nodes, from the leaves up, whose scalars are cheaper to gather than to compute in a vector
// (Porpodas and Jones, "Throttling automatic vectorization"). It takes the tree's price, and returns the new one.
func (t *tree) prune(cost target.Cost) target.Cost {
	for _, n := range slices.Backward(t.nodes) {
		if !n.isLive || !t.canCut(n) || t.cutsTried == maxCuts || t.fuel < 0 || !t.mayBeBetterCut(n) {
			continue
		}
		before := t.savePlan()
		n.isCut, t.cutsTried = true, t.cutsTried+1
		if less := t.price(); less <= cost {
			cost = less
		} else {
			n.isCut = false
			t.restore(before)
		}
	}
	return cost
}

// mayBeBetterCut reports whether a node has any cost but that of one simple instruction.
func (t *tree) mayBeBetterCut(n *node) bool {
	return slices.ContainsFunc(n.operands, func(op operand) bool { return op.node != nil && !op.isVector() }) ||
		slices.ContainsFunc(t.gathers, func(g *gather) bool { return slices.Contains(g.sources, source{node: n}) }) ||
		slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return t.owner(v) == n && t.neededWeight(v) > 0 }) ||
		t.vectorCost(n) > 2*t.weight(n.block())
}
