package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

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

// nodeCosts are the weighted costs of a vector node that do not depend on which nodes are cut.
type nodeCosts struct {
	known           bool
	vector, scalars target.Cost // of its instructions, and of the scalars that it owns
}

func (t *tree) costsOf(n *node) nodeCosts {
	if !n.costs.known {
		weight := t.weight(n.block())
		n.costs = nodeCosts{known: true, vector: t.instrCost(n) * weight}
		for lane, v := range n.scalars {
			if n.owned.has(lane) {
				n.costs.scalars += t.scalarCost(v) * weight
			}
		}
	}
	return n.costs
}

func (t *tree) instrCost(n *node) (cost target.Cost) {
	machine, vector := t.f.Target, n.vectorType()
	switch n.kind {
	case loaded, stored:
		cost = machine.AccessCost(n.scalars[0], len(n.scalars), false)
	case widened:
		cost = t.operationCost(n, n.model)
	case alternating:
		cost = t.operationCost(n, n.model) + t.operationCost(n, n.other) + machine.PermuteCost(vector, n.picks())
		if machine.OverwritesOperands() {
			cost += machine.RegistersFor(vector)
		}
	}
	return cost
}

// vectorCost returns the weighted cost of a node's instructions, and of negating its operands.
func (t *tree) vectorCost(n *node) (cost target.Cost) {
	if n.kind != widened || !n.isExtreme() {
		cost = t.costsOf(n).vector
	}
	for i, op := range n.operands {
		if op.negated == 0 {
			continue
		}
		subtracts := isMultiplyAdd(n.model) && op.negated == allLanes(len(n.scalars))
		if subtracts || t.addsAndSubtracts(n) && i == 1 {
			continue
		}
		flipped := op.node
		if factor := t.invariantFactor(op, n.homeOf(i)); factor >= 0 {
			flipped = op.operands[factor].node
		}
		cost += t.f.Target.RegistersFor(op.vectorType()) * t.weightOf(flipped.scalars, n.homeOf(i))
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
