package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/why"
)

const (
	maxDepth = 24
	maxNodes = 300
	maxUses  = 64 // of a lane, all of which each pricing looks at
)

type kind uint8

const (
	gathered    kind = iota // the scalars stay, and are put into a vector
	widened                 // one instruction does the work of all
	alternating             // two do, and a shuffle picks from them
	loaded
	stored
	merged // phis
)

// A node is a bundle of scalars, one for each lane.
type node struct {
	kind     kind
	index    int // among the tree's nodes
	scalars  []*ir.Value
	operands []operand
	model    *ir.Value // the scalar whose operation the vector does
	other    *ir.Value // if they alternate, one with the other operation
	copies   laneSet   // the lanes that the operation leaves as they are, as in x + 0; their scalars stay
	last     *ir.Value // the scalar that comes last in the model's block
	owned    laneSet   // the lanes whose scalars have it as their [tree.owner]

	typ    *ir.Type // see vectorType
	costs  nodeCosts
	gather *gather // the last that was planned for it

	isCut  bool // it is gathered after all
	isLive bool // the roots need its vector instruction
	vector *ir.Value
}

// A laneSet has a bit for each lane.
type laneSet uint64

const maxLanes = 64

func (s laneSet) has(lane int) bool { return s>>lane&1 != 0 }

func allLanes(n int) laneSet { return 1<<n - 1 }

func (n *node) isVector() bool { return n.kind != gathered && !n.isCut }

func (n *node) block() *ir.Block { return n.model.Block() }

// homeOf returns the block in which a node needs one of its operands.
func (n *node) homeOf(operand int) *ir.Block {
	if n.kind == merged {
		return n.model.Incoming(operand)
	}
	return n.block()
}

func (n *node) vectorType() *ir.Type {
	if n.typ == nil {
		n.typ = elementOf(n.scalars[0]).Vector(len(n.scalars))
	}
	return n.typ
}

// elementOf returns the type of what a scalar gives, or stores.
func elementOf(v *ir.Value) *ir.Type {
	if v.Op == ir.OpStore {
		return v.AccessType()
	}
	return v.Type
}

// A tree is the bundles that grow from a seed. They may share operands, and through phis lead back to each other.
type tree struct {
	*packer
	seed
	roots     []*node
	nodes     []*node
	order     []int // if set, what is stored is computed in this order of lanes, and shuffled at the end
	blocked   *why.Reason
	cutsTried int
	plan
	gone []*ir.Value // the scalars that emitting it has replaced
}

// owner returns the node that a scalar is a lane of, or nil. One that is cheap to repeat may be a lane of others too.
func (t *tree) owner(v *ir.Value) *node {
	if v.IsLocal() {
		if c := t.claims.Get(v.ID()); c.tree == t {
			return c.node
		}
	}
	return nil
}

// A claim is a scalar's owner in the last tree that had it.
type claim struct {
	tree *tree
	node *node
}

// reclaim takes back the scalars that a later tree, which has been given up, has claimed.
func (t *tree) reclaim() {
	for _, n := range t.nodes {
		for lane, v := range n.scalars {
			if n.owned.has(lane) {
				t.claims.Set(v.ID(), claim{t, n})
			}
		}
	}
}

// grow returns the tree of a seed. If there is an order, it says to which lane each of the seed's is to go.
func (p *packer) grow(s seed, order []int) *tree {
	t := &tree{packer: p, seed: s}
	scalars := s.scalars
	if s.isUnordered && order != nil {
		scalars = permuted(scalars, order)
	} else {
		t.order = order
	}
	t.addRoot(scalars)
	return t
}

func permuted(scalars []*ir.Value, order []int) []*ir.Value {
	moved := make([]*ir.Value, len(scalars))
	for lane, v := range scalars {
		moved[order[lane]] = v
	}
	return moved
}

func (t *tree) addRoot(scalars []*ir.Value) {
	first := len(t.nodes)
	t.roots = append(t.roots, t.bundle(scalars, 0))
	t.supplyPhis(t.nodes[first:])
	t.supplyLoads(t.nodes[first:])
}

// dropRoot undoes the last addRoot, before which the tree had some number of nodes.
func (t *tree) dropRoot(nodes int) {
	for _, n := range t.nodes[nodes:] {
		for _, v := range n.scalars {
			if t.owner(v) == n {
				t.claims[v.ID()] = claim{}
			}
		}
	}
	t.nodes, t.roots = t.nodes[:nodes], t.roots[:len(t.roots)-1]
}

// find returns the node that has just these scalars, or nil.
func (t *tree) find(scalars []*ir.Value) *node {
	for _, n := range t.nodes {
		if slices.Equal(n.scalars, scalars) {
			return n
		}
	}
	return nil
}

func (t *tree) bundle(scalars []*ir.Value, depth int) *node {
	if same := t.find(scalars); same != nil {
		return same
	}
	t.fuel--
	n := t.nodeArena.New()
	n.index, n.scalars = len(t.nodes), t.scalarLists.Take(len(scalars))
	copy(n.scalars, scalars)
	t.nodes = append(t.nodes, n)
	if depth > maxDepth || len(t.nodes) > maxNodes || len(scalars) > maxLanes || t.fuel < 0 {
		return n
	}
	switch n.kind = t.classify(n); n.kind {
	case gathered:
		if depth > 0 {
			t.supply(n, depth+1)
		}
		return n
	case merged:
		depth = 0 // the phis of a loop that feed each other pay only if all are packed
	}
	for lane, v := range scalars {
		if !n.copies.has(lane) && t.owner(v) == nil {
			t.claims.Set(v.ID(), claim{t, n})
			n.owned |= 1 << lane
		}
	}
	columns, negated := t.operandsOf(n)
	n.operands = t.operandLists.Take(len(columns))
	if n.kind == stored && t.order != nil {
		t.bundle(permuted(columns[0], t.order), depth+1)
	}
	for i, column := range columns {
		if column != nil {
			n.operands[i] = operand{t.bundle(column, depth+1), negated[i]}
		}
	}
	return n
}

func (t *tree) classify(n *node) kind {
	model := slices.MaxFunc(n.scalars, func(a, b *ir.Value) int { return generality(a) - generality(b) })
	if !model.IsInstr() {
		return gathered
	}
	n.model, n.last = model, model
	for lane, v := range n.scalars {
		// A phi can lead back to the seed's own steps, which are about to go.
		isTaken := t.owner(v) != nil && !isCheapToRepeat(v) || slices.Contains(n.scalars[:lane], v) || slices.Contains(t.consumed, v)
		isHere := v.IsInstr() && v.Block() == model.Block()
		switch isFree := isHere && !isTaken; {
		case v.IsLocal() && v.NumUses() > maxUses, isFree && !t.f.Target.CanWiden(v):
			return gathered
		case isFree && standsFor(model, v):
		case isFree && canAlternate(model, v) && (n.other == nil || n.other.Op == v.Op):
			n.other = v
		case v != model && t.canCopy(model, v):
			n.copies |= 1 << lane
		default:
			return gathered
		}
		if isHere && n.last.Precedes(v) {
			n.last = v
		}
	}
	switch {
	case model.Op == ir.OpStore:
		return stored
	case !isLaneType(model.Type):
		return gathered
	case model.Op == ir.OpLoad:
		return kindIf(areAdjacent(n.scalars), loaded)
	case model.Op == ir.OpPhi:
		return kindIf(t.canGatherOnEdges(model), merged)
	case n.feedsItself():
		return gathered
	case n.other != nil:
		return alternating
	}
	return kindIf(isLanewise(model, n.scalars), widened)
}

// isCheapToRepeat reports whether a scalar is a load, perhaps converted. The overlapping windows of a filter are better loaded each than shuffled.
func isCheapToRepeat(v *ir.Value) bool {
	return v.Op == ir.OpLoad || v.Op.IsCast() && v.Arg(0).Op == ir.OpLoad
}

func kindIf(possible bool, k kind) kind {
	if possible {
		return k
	}
	return gathered
}

// feedsItself reports whether one lane is an operand of another. Scheduling would find that too, but only once the tree had been grown around it.
func (n *node) feedsItself() bool {
	isLane := func(arg *ir.Value) bool {
		lane := slices.Index(n.scalars, arg)
		return lane >= 0 && !n.copies.has(lane)
	}
	return slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return v.IsInstr() && v.Op != ir.OpPhi && v.AnyArg(isLane) })
}

// generality ranks a scalar by how many other operations its own can stand for.
func generality(v *ir.Value) int {
	switch {
	case !v.IsInstr():
		return 0
	case isMultiplyAdd(v):
		return 4
	case v.Op == ir.OpFAdd:
		return 3
	case v.Op.IsBinary():
		return 2
	}
	return 1
}

func isMultiplyAdd(v *ir.Value) bool { return v.Intrinsic() == ir.FMulAdd }

// alike reports whether two scalars do the same operation.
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

// standsFor reports whether a model's operation gives a scalar's result, on the operands that [tree.termsOf] chooses.
func standsFor(model, v *ir.Value) bool {
	switch {
	case alike(model, v):
		return true
	case model.Type != v.Type:
		return false
	case isMultiplyAdd(model):
		return v.Op == ir.OpFMul || v.Op == ir.OpFAdd || v.Op == ir.OpFSub
	}
	return model.Op == ir.OpFAdd && v.Op == ir.OpFSub
}

// canAlternate reports whether two operations may both be done in all the lanes. A division could trap in a lane that is not its own.
func canAlternate(a, b *ir.Value) bool {
	isHarmless := func(v *ir.Value) bool { return v.Op.IsBinary() && !v.Op.IsDivision() }
	return isHarmless(a) && isHarmless(b) && a.Type == b.Type && !a.Type.IsBool()
}

// canCopy reports whether a value can pass through a lane of a model's operation. A float cannot: x × 1 need not keep the bits of a NaN.
func (t *tree) canCopy(model, v *ir.Value) bool {
	if !model.Op.IsIntBinary() || model.Op.IsDivision() || model.Type.IsBool() {
		return false
	}
	return !v.IsInstr() || !v.Op.IsTerminator() && t.f.Dom().Dominates(v.Block(), model.Block())
}

func isLanewise(model *ir.Value, scalars []*ir.Value) bool {
	arithmetic := model.Op.IsBinary() || model.Op.IsCast() || model.Op.IsCompare() || model.Op == ir.OpSelect || model.Op == ir.OpFNeg || model.Op == ir.OpFreeze
	hasBundle := func(v *ir.Value) bool { return v.Op == ir.OpCall && len(v.Site().Bundles) > 0 }
	if !arithmetic && (!model.Intrinsic().IsLanewise() || slices.ContainsFunc(scalars, hasBundle)) {
		return false
	}
	for i, arg := range model.Args() {
		if lanes.IsScalarOperand(model, i) {
			if slices.ContainsFunc(scalars, func(v *ir.Value) bool { return v.Op == ir.OpCall && v.Arg(i) != arg }) {
				return false
			}
		} else if !isLaneType(arg.Type) {
			return false
		}
	}
	return true
}

// canGatherOnEdges reports whether each of a phi's blocks has one edge to it, and room for code before that.
// They must be reachable too: elsewhere a use may come before its definition.
func (t *tree) canGatherOnEdges(phi *ir.Value) bool {
	const maxEdges = 8
	for i, from := range phi.Blocks() {
		if i >= maxEdges || !from.Term().Op.IsBranch() || phi.IndexFrom(from) != i || !t.f.Dom().Reachable(from) {
			return false
		}
	}
	return phi.Block().InsertionPoint() != nil
}
