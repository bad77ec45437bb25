package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A plan is what follows from which of a tree's nodes are cut. Its costs are weighted by the depth of their loops.
type plan struct {
	live     []*node
	gathers  []*gather
	inputs   map[*ir.Value]int // the scalars that gathers insert or vector accesses take as their address, and the weight of that
	refilled []*ir.Value       // insertions that only put a node's lanes together again, which instcombine will see

	gain       target.Cost // of the vector instructions over the scalar ones that go
	gathering  target.Cost
	extracting target.Cost
}

// price makes the plan, and returns what the vector code costs more than the scalar code.
func (t *tree) price() target.Cost {
	for _, n := range t.live {
		n.isLive = false
	}
	clear(t.inputs)
	t.plan = plan{inputs: t.inputs}
	for _, root := range t.roots {
		t.need(root)
	}
	t.fuel -= len(t.live) / 2
	t.findInputs()
	t.gain = -t.seed.cost * t.weight(t.roots[0].block())
	var credited []*ir.Value
	for _, n := range t.live {
		t.gain -= t.vectorCost(n)
		if chain := n.refilling(); chain != nil && !slices.Contains(t.consumed, chain[0]) {
			t.refilled = append(t.refilled, chain...)
			t.gain += t.f.Target.PackCost(n.vectorType()) * min(t.weight(n.block()), t.weight(chain[0].Block()))
		}
		t.extracting += t.extractionOf(n)
		for _, v := range n.scalars {
			if t.owner[v] == n {
				t.gain += t.scalarCost(v) * t.weight(v.Block())
				credited = t.creditOperands(v, credited)
			}
		}
	}
	for _, g := range t.gathers {
		t.gathering += t.gatherCost(g) * t.weightOf(g.scalars, g.home)
	}
	return t.gathering + t.extracting - t.gain
}

// savePlan returns the plan, in a form that pricing the tree again does not touch.
func (t *tree) savePlan() plan {
	saved := t.plan
	t.inputs = nil
	return saved
}

func (t *tree) restore(saved plan) {
	for _, n := range t.live {
		n.isLive = false
	}
	t.plan = saved
	for _, n := range t.live {
		n.isLive = true
	}
}

// extractionOf returns the weighted cost of getting a live node's lanes for the users that stay.
func (t *tree) extractionOf(n *node) (cost target.Cost) {
	for lane, v := range n.scalars {
		if each := t.extractCost(v.Type, lane, n.kind == loaded); each > 0 && t.owner[v] == n && n.kind != stored {
			cost += each * t.neededWeight(v)
		}
	}
	return cost
}

// need makes a node live, if it is a vector instruction, with all that it is computed from.
func (t *tree) need(n *node) {
	if n == nil || n.isLive || !n.isVector() {
		return
	}
	n.isLive, t.live = true, append(t.live, n)
	for i, op := range n.operands {
		if op.node == nil || op.isVector() {
			t.need(op.node)
		} else if home := n.homeOf(i); t.gatherOf(op.node, home) == nil {
			g := t.planGather(op.node, home)
			t.gathers = append(t.gathers, g)
			for _, from := range g.sources {
				t.need(from.node)
			}
		}
	}
}

func (t *tree) gatherOf(n *node, home *ir.Block) *gather {
	for _, g := range t.gathers {
		if g.node == n && g.home == home {
			return g
		}
	}
	return nil
}

func (t *tree) findInputs() {
	add := func(v *ir.Value, weight int) {
		if !t.isReplaced(v) && v.Op != ir.OpExtractElement {
			return // nothing hangs on it
		} else if t.inputs == nil {
			t.inputs = map[*ir.Value]int{}
		}
		t.inputs[v] = max(t.inputs[v], weight)
	}
	for _, g := range t.gathers {
		for _, lane := range g.inserted {
			add(g.scalars[lane], t.weightOf(g.scalars, g.home))
		}
	}
	for _, n := range t.live {
		if n.kind == loaded || n.kind == stored {
			add(n.scalars[0].Address(), t.weight(n.block()))
		}
	}
}

// isReplaced reports whether a scalar goes, because a vector instruction does its work.
func (t *tree) isReplaced(v *ir.Value) bool {
	n := t.owner[v]
	return n != nil && n.isLive
}

// isAbsorbed reports whether a scalar is a negation that goes, because all its users negate a lane instead.
func (t *tree) isAbsorbed(v *ir.Value) bool {
	isStripping := func(user *ir.Value) bool { return t.isReplaced(user) && user.Op != ir.OpFNeg }
	return v.Op == ir.OpFNeg && t.owner[v] == nil && v.IsUsed() && ir.All(v.Users(), isStripping)
}

// stays reports whether an instruction is still there when the tree has been emitted.
func (t *tree) stays(v *ir.Value) bool {
	return !t.isReplaced(v) && !t.isAbsorbed(v) && !slices.Contains(t.consumed, v)
}

// neededWeight returns the weight of the place where a lane is needed as a scalar, or 0 if it is not. Back ends sink an extraction out of its loop.
func (t *tree) neededWeight(v *ir.Value) int {
	weight, most := t.inputs[v], t.weight(v.Block())
	for user := range v.Users() {
		if weight >= most {
			break
		} else if t.stays(user) && !slices.Contains(t.refilled, user) {
			weight = max(weight, t.weight(user.Block()))
		}
	}
	return min(weight, most)
}

// creditOperands adds to the gain the negations and extractions that go with a scalar, other than those that have been counted.
func (t *tree) creditOperands(v *ir.Value, counted []*ir.Value) []*ir.Value {
	for _, arg := range v.Args() {
		if arg.Op != ir.OpFNeg && arg.Op != ir.OpExtractElement || slices.Contains(counted, arg) {
			continue
		}
		if counted = append(counted, arg); t.isAbsorbed(arg) {
			t.gain += t.scalarCost(arg) * t.weight(arg.Block())
			counted = t.creditOperands(arg, counted)
		} else if from, lane := t.sourceOf(arg); from.vector != nil && t.neededWeight(arg) == 0 {
			t.gain += t.extractCost(arg.Type, lane, from.vector.Op == ir.OpLoad) * min(t.weight(arg.Block()), t.weight(v.Block()))
		}
	}
	return counted
}

// extractCost knows that a lane of a load can be loaded again: see [packer.reloadLanes].
func (p *packer) extractCost(elem *ir.Type, lane int, isLoaded bool) target.Cost {
	cost := p.f.Target.ExtractCost(elem, lane)
	if isLoaded {
		return min(cost, 1)
	}
	return cost
}

// A loop is taken to make 1 << tripsLog trips, down to a depth of maxWeightedDepth.
const tripsLog, maxWeightedDepth = 3, 6

// weight returns about how often a block runs.
func (t *tree) weight(b *ir.Block) int { return t.weightOf(nil, b) }

// weightOf returns the weight of what a block computes from some values, once that has been hoisted out of the loops that define none of them.
func (t *tree) weightOf(values []*ir.Value, b *ir.Block) int {
	l := t.f.Loops().Of(b)
	for l != nil && values != nil && !slices.ContainsFunc(values, l.Defines) {
		l = l.Parent
	}
	if l == nil {
		return 1
	}
	return 1 << (tripsLog * min(l.Depth, maxWeightedDepth))
}

func (t *tree) scalarCost(v *ir.Value) target.Cost {
	if v.Op == ir.OpFNeg && ir.All(v.Users(), isMultiplyAdd) {
		return 0 // they subtract instead
	} else if isExtreme(v) {
		return 0
	}
	return t.f.Target.Cost(v, target.Time)
}

// isExtreme reports whether a scalar selects the lesser or the greater of two floats. That and its comparison are one instruction, or a cheap pair.
func isExtreme(v *ir.Value) bool {
	if v.Op != ir.OpSelect || v.Arg(0).Op != ir.OpFCmp {
		return false
	}
	x, y := v.Arg(0).Arg(0), v.Arg(0).Arg(1)
	return x == v.Arg(1) && y == v.Arg(2) || x == v.Arg(2) && y == v.Arg(1)
}

// vectorCost returns the weighted cost of a node's instructions, and of negating its operands.
func (t *tree) vectorCost(n *node) (cost target.Cost) {
	machine, vector := t.f.Target, n.vectorType()
	switch n.kind {
	case loaded, stored:
		cost = machine.RegistersFor(vector)
	case widened:
		if !n.isExtreme() {
			cost = t.operationCost(n, n.model)
		}
	case alternating:
		cost = t.operationCost(n, n.model) + t.operationCost(n, n.other) + machine.PermuteCost(vector, n.picks())
		if machine.OverwritesOperands() {
			cost += machine.RegistersFor(vector)
		}
	}
	cost *= t.weight(n.block())
	for i, op := range n.operands {
		subtracts := isMultiplyAdd(n.model) && op.negated == allLanes(len(n.scalars))
		if op.negated == 0 || subtracts || t.addsAndSubtracts(n) && i == 1 {
			continue
		}
		flipped := op.node
		if factor := t.invariantFactor(op, n.homeOf(i)); factor >= 0 {
			flipped = op.operands[factor].node
		}
		cost += machine.RegistersFor(op.vectorType()) * t.weightOf(flipped.scalars, n.homeOf(i))
	}
	return cost
}

// isExtreme reports whether a node's vector instruction selects between the two vectors that it compares.
func (n *node) isExtreme() bool {
	if !isExtreme(n.model) || !n.operands[0].isVector() {
		return false
	}
	x, y := n.operands[0].operands[0], n.operands[0].operands[1]
	return x == n.operands[1] && y == n.operands[2] || x == n.operands[2] && y == n.operands[1]
}

// addsAndSubtracts reports whether a node subtracts in its even lanes and adds in the others, and the target has one instruction for that.
func (t *tree) addsAndSubtracts(n *node) bool {
	const evenLanes = 0x5555555555555555
	return n.kind == widened && n.model.Op == ir.OpFAdd && n.operands[1].negated == evenLanes&allLanes(len(n.scalars)) && t.f.Target.AddsAndSubtracts(n.vectorType())
}

// invariantFactor returns which factor of a product to negate in place of the product, because that can be done before the loop; or -1.
func (t *tree) invariantFactor(op operand, home *ir.Block) int {
	if !op.isVector() || op.kind != widened || op.model.Op != ir.OpFMul || op.block() != home {
		return -1
	}
	return slices.IndexFunc(op.operands, func(factor operand) bool { return t.weightOf(factor.scalars, home) < t.weight(home) })
}

// operationCost returns what it costs to do one scalar's operation in all the lanes of its bundle.
func (t *tree) operationCost(n *node, v *ir.Value) target.Cost {
	op := target.OperationOf(v)
	if op.Second != target.Varying || op.Op.IsShift() {
		second := 1
		if op.Op == ir.OpCall {
			second = 2 // the count of a funnel shift
		}
		op.Second = n.operands[min(second, len(n.operands)-1)].asSecond(op)
	}
	return t.f.Target.Price(op.Widened(len(n.scalars)), target.Time)
}

// asSecond says how much is known of a bundle as an operation's second operand.
func (n *node) asSecond(op target.Operation) target.Operand {
	switch {
	case n == nil || !n.isSplat() && (!op.Op.IsDivision() || slices.ContainsFunc(n.scalars, (*ir.Value).IsLocal)):
		return target.Varying
	case !n.isSplat():
		return target.Constant
	}
	return max(target.OperandOf(n.scalars[0]), target.Uniform)
}

func (t *tree) gatherCost(g *gather) (cost target.Cost) {
	machine, vector := t.f.Target, g.vectorType()
	if len(g.sources) > 2 {
		cost += (len(g.sources) - 1) * machine.ShuffleCost(vector)
	} else if g.mask != nil {
		cost += machine.PermuteCost(vector.Elem.Vector(g.sources[0].width()), g.mask)
	}
	if g.spread != nil {
		cost += machine.ShuffleCost(vector)
	}
	if len(g.inserted) == len(g.scalars) {
		return machine.PackCost(vector)
	}
	if len(g.inserted) > 0 && slices.ContainsFunc(g.scalars, isImmediate) {
		cost++ // a constant that is to be changed has to be loaded
	}
	for _, lane := range g.inserted {
		if g.isSplat() {
			cost += machine.LaneCost(vector.Elem, 0, true)
		} else {
			cost += machine.InsertCost(vector, lane)
		}
	}
	return cost
}
