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
	t.plan = plan{inputs: t.inputs, live: t.nodeLists.Take(len(t.nodes))[:0], gathers: t.gatherLists.Take(len(t.nodes))[:0]}
	for _, root := range t.roots {
		t.need(root)
	}
	t.fuel -= len(t.live) / 2
	t.findInputs()
	t.gain = -(t.cost + t.f.Target.SetupCost()) * t.weight(t.roots[0].block())
	var credited []*ir.Value
	for _, n := range t.live {
		t.gain -= t.vectorCost(n)
		if chain := n.refilling(); chain != nil && !slices.Contains(t.consumed, chain[0]) {
			t.refilled = append(t.refilled, chain...)
			t.gain += t.f.Target.PackCost(n.vectorType()) * min(t.weight(n.block()), t.weight(chain[0].Block()))
		}
		t.extracting += t.extractionOf(n)
		t.gain += t.costsOf(n).scalars
		for lane, v := range n.scalars {
			if n.owned.has(lane) {
				credited = t.creditOperands(v, credited)
			}
		}
	}
	for _, g := range t.gathers {
		t.gathering += g.cost * g.weight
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
		if !n.owned.has(lane) || n.kind == stored {
			continue
		}
		if weight := t.neededWeight(v); weight > 0 {
			cost += t.extractCost(v.Type, lane, n.kind == loaded) * weight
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
			g := t.gatherFor(op.node, home)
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
			add(g.scalars[lane], g.weight)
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
	n := t.owner(v)
	return n != nil && n.isLive
}

// isAbsorbed reports whether a scalar is a negation that goes, because all its users negate a lane instead.
func (t *tree) isAbsorbed(v *ir.Value) bool {
	if v.Op != ir.OpFNeg {
		return false
	}
	isStripping := func(user *ir.Value) bool { return t.isReplaced(user) && user.Op != ir.OpFNeg }
	return t.owner(v) == nil && v.IsUsed() && ir.All(v.Users(), isStripping)
}

// stays reports whether an instruction is still there when the tree has been emitted.
func (t *tree) stays(v *ir.Value) bool {
	return !t.isReplaced(v) && !t.isAbsorbed(v) && !slices.Contains(t.consumed, v)
}

// neededWeight returns the weight of the place where a lane is needed as a scalar, or 0 if it is not. Back ends sink an extraction out of its loop.
func (t *tree) neededWeight(v *ir.Value) int {
	weight := t.inputs[v]
	for user := range v.Users() {
		if !t.stays(user) || slices.Contains(t.refilled, user) {
			continue
		}
		if user.Block() == v.Block() {
			return t.weight(v.Block())
		}
		weight = max(weight, t.weight(user.Block()))
	}
	if weight == 0 {
		return 0
	}
	return min(weight, t.weight(v.Block()))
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
