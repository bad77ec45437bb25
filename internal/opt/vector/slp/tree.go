package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/why"
)

const (
	maxDepth = 12
	maxNodes = 300
)

type kind uint8

const (
	gathered    kind = iota // the scalars stay, and are put into a vector
	widened                 // one instruction does the work of all
	alternating             // two do, and a shuffle picks from them
	loaded                  // one load, perhaps with its lanes rearranged
	stored
	merged // phis
)

// A node is a bundle of scalars, one for each lane.
type node struct {
	kind     kind
	scalars  []*ir.Value
	children []*node   // by operand; nil for one that stays scalar
	last     *ir.Value // the scalar that comes last in the block
	other    *ir.Value // if they alternate, one whose operation is not the first's
	home     *ir.Block // where the vector is needed
	order    []int     // for loads, each lane's place in memory
	vector   *ir.Value
}

// A tree is the bundles that grow from one seed.
type tree struct {
	*packer
	root  *node
	nodes []*node
	owner map[*ir.Value]*node // of each scalar that a vector instruction replaces
	// consumed has the instructions of the seed that go away with the tree, so that their uses do not count.
	consumed []*ir.Value
	kept     map[*ir.Value]bool // scalars that must stay all the same
	blocked  *why.Reason
}

func (p *packer) grow(seed, consumed []*ir.Value) *tree {
	t := &tree{packer: p, owner: map[*ir.Value]*node{}, consumed: consumed}
	t.root = t.bundle(seed, seed[0].Block(), 0)
	return t
}

func (t *tree) bundle(scalars []*ir.Value, home *ir.Block, depth int) *node {
	if same := t.owner[scalars[0]]; same != nil && slices.Equal(same.scalars, scalars) {
		return same
	}
	t.fuel--
	n := &node{scalars: slices.Clone(scalars), home: home}
	t.nodes = append(t.nodes, n)
	if depth > maxDepth || len(t.nodes) > maxNodes || t.fuel < 0 {
		return n
	}
	n.kind = t.classify(n)
	if n.kind == gathered {
		return n
	}
	for _, v := range scalars {
		t.owner[v] = n
	}
	if n.kind == merged {
		depth = 0 // the phis of a loop that feed each other pay only if all are packed
	}
	for _, operands := range operandsOf(n) {
		var child *node
		if operands != nil {
			child = t.bundle(operands, n.last.Block(), depth+1)
		}
		n.children = append(n.children, child)
	}
	return n
}

func (t *tree) classify(n *node) kind {
	first := n.scalars[0]
	n.last = first
	for i, v := range n.scalars {
		// A scalar is replaced by one lane at most. A phi can lead back to the seed's own steps, which are about to go.
		taken := t.owner[v] != nil || slices.Contains(n.scalars[:i], v) || slices.Contains(t.consumed, v)
		if !v.IsInstr() || v.Block() != first.Block() || taken {
			return gathered
		}
		if !alike(first, v) {
			if !canAlternate(first, v) || n.other != nil && n.other.Op != v.Op {
				return gathered
			}
			n.other = v
		}
		if n.last.Precedes(v) {
			n.last = v
		}
	}
	switch {
	case first.Op == ir.OpStore:
		return kindIf(t.canSink(n), stored)
	case !isLaneType(first.Type):
		return gathered
	case first.Op == ir.OpLoad:
		return kindIf(n.findOrder() && t.canSink(n), loaded)
	case first.Op == ir.OpPhi:
		return kindIf(canGatherOnEdges(first), merged)
	case n.other != nil:
		return alternating
	}
	return kindIf(isLanewise(n.scalars), widened)
}

func kindIf(possible bool, k kind) kind {
	if possible {
		return k
	}
	return gathered
}

// alike reports whether one vector instruction could do the work of two scalar ones.
func alike(a, b *ir.Value) bool {
	switch {
	case a.Op != b.Op || a.Type != b.Type || a.NumArgs() != b.NumArgs():
		return false
	case a.Op.IsCompare():
		return a.Arg(0).Type == b.Arg(0).Type && (a.Pred() == b.Pred() || a.Pred() == b.Pred().Swapped())
	case a.Op.IsCast() || a.Op == ir.OpStore:
		return a.Arg(0).Type == b.Arg(0).Type
	}
	return a.Op != ir.OpCall || a.Called() == b.Called()
}

// canAlternate reports whether two operations may both be done in all the lanes. A division could trap in a lane that is not its own.
func canAlternate(a, b *ir.Value) bool {
	isHarmless := func(v *ir.Value) bool { return v.Op.IsBinary() && !v.Op.IsDivision() }
	return isHarmless(a) && isHarmless(b) && a.Type == b.Type && !a.Type.IsBool()
}

func isLanewise(scalars []*ir.Value) bool {
	first := scalars[0]
	arithmetic := first.Op.IsBinary() || first.Op.IsCast() || first.Op.IsCompare() || first.Op == ir.OpSelect || first.Op == ir.OpFNeg || first.Op == ir.OpFreeze
	if !arithmetic && (!first.Intrinsic().IsLanewise() || len(first.Site().Bundles) > 0) {
		return false
	}
	for i, arg := range first.Args() {
		if lanes.IsScalarOperand(first, i) {
			if slices.ContainsFunc(scalars, func(v *ir.Value) bool { return v.Arg(i) != arg }) {
				return false
			}
		} else if !isLaneType(arg.Type) {
			return false
		}
	}
	return true
}

// canGatherOnEdges reports whether each of a phi's blocks has one edge to it, and room for code before that.
func canGatherOnEdges(phi *ir.Value) bool {
	const maxEdges = 8
	for i, from := range phi.Blocks() {
		if i >= maxEdges || !from.Term().Op.IsBranch() || phi.IndexFrom(from) != i {
			return false
		}
	}
	return phi.Block().InsertionPoint() != nil
}

// operandsOf returns a bundle for each operand of a node, or nil for one that stays scalar.
func operandsOf(n *node) [][]*ir.Value {
	first := n.scalars[0]
	operands := make([][]*ir.Value, first.NumArgs())
	for i := range operands {
		if first.Address() != nil && i == len(operands)-1 || lanes.IsScalarOperand(first, i) {
			continue
		}
		for _, v := range n.scalars {
			if n.kind == merged {
				operands[i] = append(operands[i], v.ArgFrom(first.Incoming(i)))
			} else {
				operands[i] = append(operands[i], v.Arg(i))
			}
		}
	}
	for lane, v := range n.scalars[1:] {
		if commutes(v) && prefersSwap(operands[0][lane:], operands[1][lane:]) || v.Op.IsCompare() && v.Pred() != first.Pred() {
			operands[0][lane+1], operands[1][lane+1] = operands[1][lane+1], operands[0][lane+1]
		}
	}
	return operands
}

func commutes(v *ir.Value) bool {
	return v.Op.IsCommutative() || v.Intrinsic().IsCommutative() || v.Op.IsCompare() && v.Pred() == v.Pred().Swapped()
}

// prefersSwap reports whether the second lane's operands go better with the first's when exchanged.
func prefersSwap(left, right []*ir.Value) bool {
	const lookAhead = 2
	return affinity(left[0], right[1], lookAhead)+affinity(right[0], left[1], lookAhead) >
		affinity(left[0], left[1], lookAhead)+affinity(right[0], right[1], lookAhead)
}

// The scores of two values as neighbouring lanes.
const (
	unrelatedLoads = 1
	alikeOps       = 2 // also of loads from one array
	freeGather     = 3 // constants, or lanes of one vector
	splat          = 5
	adjacentLoads  = 6
	splatPerLevel  = 10 // a splat ends the tree, so it beats any likeness that looking deeper could find
)

// affinity scores two values as neighbouring lanes, looking some levels into their operands.
func affinity(a, b *ir.Value, depth int) int {
	switch {
	case a == b:
		return splat + splatPerLevel*depth
	case a.IsConst() && b.IsConst():
		return freeGather
	case !a.IsInstr() || !b.IsInstr() || !alike(a, b) && b.Op != a.Op.Inverse():
		return 0
	case a.Op == ir.OpLoad:
		switch distance, known := distanceBetween(a, b); {
		case known && distance == a.Type.Size():
			return adjacentLoads
		case known:
			return alikeOps
		}
		return unrelatedLoads
	case a.Op == ir.OpExtractElement && a.Arg(0) == b.Arg(0):
		return freeGather
	case depth == 0 || a.Op == ir.OpPhi || a.NumArgs() == 0:
		return alikeOps
	case a.NumArgs() == 1:
		return alikeOps + affinity(a.Arg(0), b.Arg(0), depth-1)
	}
	best := affinity(a.Arg(0), b.Arg(0), depth-1) + affinity(a.Arg(1), b.Arg(1), depth-1)
	if commutes(b) {
		best = max(best, affinity(a.Arg(0), b.Arg(1), depth-1)+affinity(a.Arg(1), b.Arg(0), depth-1))
	}
	return alikeOps + best
}
