package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

func (n *node) vectorType() *ir.Type {
	if v := n.scalars[0]; v.Op == ir.OpStore {
		return v.AccessType().Vector(len(n.scalars))
	}
	return n.scalars[0].Type.Vector(len(n.scalars))
}

// cost returns what the vector instructions add, less the scalar ones that go.
func (t *tree) cost() (total target.Cost) {
	t.findKept()
	for _, n := range t.nodes {
		if n.kind == gathered {
			total += t.gatherCost(n)
			continue
		}
		total += t.vectorCost(n)
		for lane, v := range n.scalars {
			if t.kept[v] {
				continue
			}
			total -= t.f.Target.Cost(v, target.Time)
			if t.isUsedOutside(v) && !t.isOnlyUsedAfterLoop(v) {
				total += t.laneCost(v.Type, lane, false)
			}
		}
	}
	return total
}

// laneCost returns what it costs to extract or insert a lane. Only the first may be free.
func (t *tree) laneCost(elem *ir.Type, lane int, insert bool) target.Cost {
	return max(t.f.Target.LaneCost(elem, lane, insert), min(lane, 1))
}

// findKept finds the scalars that are needed where their vector is not yet there, or in a gathered bundle or an address.
func (t *tree) findKept() {
	t.kept = map[*ir.Value]bool{}
	var keep func(v *ir.Value)
	keep = func(v *ir.Value) {
		if t.owner[v] != nil && !t.kept[v] {
			t.kept[v] = true
			for _, arg := range v.Args() {
				keep(arg)
			}
		}
	}
	for _, n := range t.nodes {
		for _, v := range n.scalars {
			if n.kind == gathered {
				keep(v)
				continue
			} else if address := v.Address(); address != nil {
				keep(address)
			}
			for user := range v.Users() {
				if t.isOutside(user) && user.Op != ir.OpPhi && user.Block() == v.Block() && user.Precedes(n.last) {
					keep(v)
				}
			}
		}
	}
}

// repeatsFreeze reports whether a freeze would be done both as a scalar and in a lane, which need not agree.
func (t *tree) repeatsFreeze() bool {
	return slices.ContainsFunc(t.nodes, func(n *node) bool {
		return n.kind == widened && n.last.Op == ir.OpFreeze && slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return t.kept[v] })
	})
}

func (t *tree) isOutside(user *ir.Value) bool {
	return t.owner[user] == nil && !slices.Contains(t.consumed, user)
}

func (t *tree) isUsedOutside(v *ir.Value) bool {
	return ir.Any(v.Users(), t.isOutside)
}

// isOnlyUsedAfterLoop reports whether extracting a scalar can wait until its loop has ended.
func (t *tree) isOnlyUsedAfterLoop(v *ir.Value) bool {
	l := t.f.Loops().Of(v.Block())
	return ir.All(v.Users(), func(user *ir.Value) bool { return l != nil && (!t.isOutside(user) || !l.Defines(user)) })
}

func (t *tree) vectorCost(n *node) target.Cost {
	machine, vector := t.f.Target, n.vectorType()
	switch n.kind {
	case merged:
		return 0
	case loaded, stored:
		if !slices.IsSorted(n.order) {
			return machine.RegistersFor(vector) + machine.ShuffleCost(vector)
		}
		return machine.RegistersFor(vector)
	}
	cost := t.operationCost(n, n.scalars[0])
	if n.kind == alternating {
		return cost + t.operationCost(n, n.other) + machine.ShuffleCost(vector) + 1
	}
	return cost
}

// operationCost returns what it costs to do one scalar's operation in all the lanes of its bundle.
func (t *tree) operationCost(n *node, v *ir.Value) target.Cost {
	op := target.OperationOf(v)
	if op.Second != target.Varying || op.Op.IsShift() {
		second := 1
		if op.Op == ir.OpCall {
			second = 2 // the count of a funnel shift
		}
		op.Second = n.children[min(second, len(n.children)-1)].asOperand(op)
	}
	return t.f.Target.Price(op.Widened(len(n.scalars)), target.Time)
}

// asOperand says how much is known of a bundle as an operation's second operand.
func (n *node) asOperand(op target.Operation) target.Operand {
	switch {
	case n == nil || !n.isSplat() && (!op.Op.IsDivision() || slices.ContainsFunc(n.scalars, (*ir.Value).IsLocal)):
		return target.Varying
	case !n.isSplat():
		return target.Constant
	}
	return max(target.OperandOf(n.scalars[0]), target.Uniform)
}

func (n *node) isSplat() bool {
	return !slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return v != n.scalars[0] })
}

// asShuffle returns the shuffle that a bundle is, if all its scalars are extracted from one or two vectors.
func (n *node) asShuffle() (s lanes.Shuffle, ok bool) {
	for _, v := range n.scalars {
		if !s.TakeScalar(v) {
			return s, false
		}
	}
	return s, true
}

func isImmediate(v *ir.Value) bool { return v.IsConst() && !v.IsGlobal() && v.Op != ir.OpExpr }

func (t *tree) gatherCost(n *node) (cost target.Cost) {
	machine, vector := t.f.Target, n.vectorType()
	if s, ok := n.asShuffle(); ok {
		for lane, v := range n.scalars {
			if !t.isUsedOutside(v) && slices.Index(n.scalars, v) == lane {
				cost -= machine.LaneCost(v.Type, s.Mask[lane], false)
			}
		}
		if s.IsPrefix() {
			return cost
		}
		return cost + machine.ShuffleCost(vector)
	}
	if l := t.f.Loops().Of(n.home); l != nil && !slices.ContainsFunc(n.scalars, l.Defines) {
		return 0 // it will be hoisted
	}
	if n.isSplat() && !isImmediate(n.scalars[0]) {
		return machine.LaneCost(vector.Elem, 0, true) + 1
	}
	for lane, v := range n.scalars {
		if !isImmediate(v) {
			cost += t.laneCost(v.Type, lane, true)
		}
	}
	return cost
}
