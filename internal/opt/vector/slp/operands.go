package slp

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// An operand is a bundle of which some lanes are negated; or no node, for one that stays scalar.
//
// A negation changes a sign bit and nothing else, so one xor negates any choice of lanes. That makes one
// operation of <a - b, c + d>, and of the two halves of a complex product.
type operand struct {
	*node
	negated laneSet
}

// A term is one lane of an operand.
type term struct {
	value     *ir.Value
	isNegated bool
}

func termOf(v *ir.Value) term {
	if v.Op == ir.OpFNeg {
		return term{v.Arg(0), true}
	}
	return term{value: v}
}

// termsOf returns the operands on which a model's operation gives a scalar that it stands for.
func (t *tree) termsOf(model, v *ir.Value) []term {
	terms := t.termLists.Take(model.NumArgs())[:v.NumArgs()]
	for i, arg := range v.Args() {
		if v.Op == ir.OpPhi {
			arg = v.ArgFrom(model.Incoming(i))
		}
		terms[i] = termOf(arg)
	}
	if v.Op == ir.OpFSub && standsFor(model, v) && model.Op != ir.OpFSub {
		terms[1].isNegated = !terms[1].isNegated
	}
	switch {
	case v.Op.IsCompare() && v.Pred() != model.Pred():
		terms[0], terms[1] = terms[1], terms[0]
	case isMultiplyAdd(model) && v.Op == ir.OpFMul: // adding -0 changes nothing, not even a zero's sign
		terms = append(terms, term{value: v.Type.Float(math.Copysign(0, -1))})
	case isMultiplyAdd(model) && !isMultiplyAdd(v):
		terms = slices.Insert(terms, 1, term{value: v.Type.Float(1)})
	}
	return terms
}

// rightIdentity returns the second operand with which an integer operation gives its first.
func rightIdentity(v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpMul:
		return v.Type.Int(1)
	case ir.OpAnd:
		return v.Type.Int(-1)
	}
	return v.Type.Zero()
}

// operandsOf returns, for each operand of a node, its scalars and which of them are negated. One that stays scalar has none.
func (t *tree) operandsOf(n *node) (columns [][]*ir.Value, negated []laneSet) {
	if n.kind == loaded {
		return nil, nil
	}
	rows := make([][]term, maxLanes)[:len(n.scalars)]
	for lane, v := range n.scalars {
		if n.copies.has(lane) {
			rows[lane] = []term{{value: v}, {value: rightIdentity(n.model)}}
		} else {
			rows[lane] = t.termsOf(n.model, v)
		}
	}
	t.commute(n, rows)
	columns, negated = make([][]*ir.Value, n.model.NumArgs()), make([]laneSet, n.model.NumArgs())
	for i := range columns {
		if n.kind == stored && i > 0 || lanes.IsScalarOperand(n.model, i) {
			continue
		}
		columns[i] = t.scalarLists.Take(len(rows))
		for lane, row := range rows {
			if columns[i][lane] = row[i].value; row[i].isNegated {
				negated[i] |= 1 << lane
			}
		}
	}
	if n.isProduct() { // either factor can bear both signs, and an invariant one does so for nothing
		signs, bearer := negated[0]^negated[1], 0
		if t.weightOf(columns[1], n.block()) < t.weightOf(columns[0], n.block()) {
			bearer = 1
		}
		negated[bearer], negated[1-bearer] = signs, 0
	}
	return columns, negated
}

func (n *node) isProduct() bool {
	return n.kind == widened && (n.model.Op == ir.OpFMul || isMultiplyAdd(n.model))
}

// commute exchanges the first two operands in the lanes where they then go better with the neighbouring lane's
// (Porpodas, Rocha and Góes, "Look-ahead SLP"). It works outwards from a lane that has no choice, if there is one.
func (t *tree) commute(n *node, rows [][]term) {
	canSwap := func(lane int) bool {
		return !n.copies.has(lane) && (commutes(n.scalars[lane]) || isMultiplyAdd(n.model))
	}
	anchor := 0
	for lane := len(rows) - 1; lane >= 0; lane-- {
		if !canSwap(lane) {
			anchor = lane
		}
	}
	// align decides for one of the lanes low and low + 1.
	align := func(lane, low int) {
		const lookAhead = 2
		score := func(i, j int) int { return t.affinity(rows[low][i].value, rows[low+1][j].value, lookAhead) }
		if canSwap(lane) && score(0, 1)+score(1, 0) > score(0, 0)+score(1, 1) {
			rows[lane][0], rows[lane][1] = rows[lane][1], rows[lane][0]
		}
	}
	for lane := anchor + 1; lane < len(rows); lane++ {
		align(lane, lane-1)
	}
	for lane := anchor - 1; lane >= 0; lane-- {
		align(lane, lane)
	}
}

func commutes(v *ir.Value) bool {
	return v.Op.IsCommutative() || v.Intrinsic().IsCommutative() || isMultiplyAdd(v) || v.Op.IsCompare() && v.Pred() == v.Pred().Swapped()
}

// The scores of two values as neighbouring lanes.
const (
	unrelated     = 1 // loads, or invariants
	alikeOps      = 2 // also of loads from one array
	freeGather    = 3 // constants
	oneShuffle    = 4 // lanes of one vector, or loads in reverse
	splat         = 5
	adjacent      = 6 // loads, or lanes of one vector
	scorePerLevel = 6 // these end the tree, so they beat the likeness that looking deeper could find
)

// affinity scores two values as neighbouring lanes, looking some levels into their operands.
func (t *tree) affinity(a, b *ir.Value, depth int) int {
	a, b = termOf(a).value, termOf(b).value
	if a == b {
		return splat + scorePerLevel*depth
	}
	from, first := t.sourceOf(a)
	if other, second := t.sourceOf(b); from.exists() && from == other {
		return neighbourScore(int64(second-first)) + scorePerLevel*depth
	}
	switch {
	case a.IsConst() && b.IsConst():
		return freeGather
	case !a.IsInstr() && !b.IsInstr():
		return unrelated
	case !a.IsInstr() || !b.IsInstr() || a.Block() != b.Block():
		return 0
	case !standsFor(a, b) && !standsFor(b, a) && b.Op != a.Op.Inverse():
		return 0
	case a.Op == ir.OpLoad:
		switch distance, known := distanceBetween(a, b); {
		case !known:
			return unrelated
		case max(distance, -distance) == a.Type.Size():
			return neighbourScore(distance/a.Type.Size()) + scorePerLevel*depth
		}
		return alikeOps
	case depth == 0 || a.Op == ir.OpPhi || a.NumArgs() == 0:
		return alikeOps
	case a.NumArgs() == 1:
		return alikeOps + t.affinity(a.Arg(0), b.Arg(0), depth-1)
	}
	best := t.affinity(a.Arg(0), b.Arg(0), depth-1) + t.affinity(a.Arg(1), b.Arg(1), depth-1)
	if commutes(a) || commutes(b) {
		best = max(best, t.affinity(a.Arg(0), b.Arg(1), depth-1)+t.affinity(a.Arg(1), b.Arg(0), depth-1))
	}
	return alikeOps + best/2
}

func neighbourScore(lanesApart int64) int {
	if lanesApart == 1 {
		return adjacent
	}
	return oneShuffle
}
