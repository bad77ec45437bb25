package rules

import (
	"slices"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

// A choice is a set of the rules of one index, a bit for each. Its size bounds their number.
type choice [6]uint64

func (c *choice) addIf(i int, holds bool) {
	if holds {
		c[i/64] |= 1 << (i % 64)
	}
}

// An index has the rules for one operation, and finds the few that may fit an instruction without trying the rest.
type index struct {
	texts []string
	once  sync.Once

	rules     []*Rule
	byOperand [3][numShapes]choice
	byPred    [64]choice
	byTraits  [(twins | boolean) + 1]choice
}

func (x *index) parse() {
	for _, text := range x.texts {
		x.add(parseRule(text))
	}
}

func (x *index) add(r *Rule) {
	i, root, needs := len(x.rules), r.Pattern, r.needs()
	x.rules = append(x.rules, r)
	for n, arg := range root.Args {
		for s := range numShapes {
			x.byOperand[n][s].addIf(i, arg.admits(s))
		}
	}
	for p := range x.byPred {
		x.byPred[p].addIf(i, !root.Op.IsCompare() || root.Preds.Has(ir.Pred(p)))
	}
	for traits := range x.byTraits {
		x.byTraits[traits].addIf(i, needs&^trait(traits) == 0)
	}
}

func (x *index) candidates(v *ir.Value, args []*ir.Value) (found choice) {
	root := x.rules[0].Pattern
	var shapes [3]shape
	for n := range root.Args {
		shapes[n] = shapeOf(args[n])
	}
	p, commutes, possible := v.Pred(), root.commutes(), &x.byTraits[traitsOf(args)]
	for i := range (len(x.rules) + 63) / 64 {
		fits := x.byPred[p][i]
		for n := range root.Args {
			fits &= x.byOperand[n][shapes[n]][i]
		}
		if commutes {
			fits |= x.byPred[p.Swapped()][i] & x.byOperand[0][shapes[1]][i] & x.byOperand[1][shapes[0]][i]
		}
		found[i] = fits & possible[i]
	}
	return found
}

// A trait is something that is quickly seen of an instruction's first two operands.
type trait uint8

const (
	twins   trait = 1 << iota // they are one value
	boolean                   // the second is a boolean
)

func traitsOf(args []*ir.Value) (traits trait) {
	if len(args) > 1 && args[0] == args[1] {
		traits |= twins
	}
	if len(args) > 1 && args[1].Type.Scalar().IsBool() {
		traits |= boolean
	}
	return traits
}

func (r *Rule) needs() (traits trait) {
	root := r.Pattern
	if len(root.Args) != 2 || root.Op == ir.OpCall {
		return 0
	}
	x, y := root.Args[0], root.Args[1]
	if x.Slot != 0 && x.Slot == y.Slot {
		traits |= twins
	}
	isOperand := func(n *Node) bool { return n.Slot != 0 && (n.Slot == x.Slot || n.Slot == y.Slot) }
	if c := r.Condition; y.IsBool() || root.Op.IsCompare() && isOperand(r.Replacement) || c != nil && c.function == isBool && isOperand(c.Args[0]) {
		traits |= boolean
	}
	return traits
}

// A shape is the coarse kind of an operand: an instruction's opcode, or one of these.
type shape uint8

const (
	otherShape shape = iota
	zeroShape
	positiveShape
	negativeShape
	constantShape // any other
	disjointShape // an or that is also an add
	numShapes     = shape(ir.NumOps)
)

func shapeOf(v *ir.Value) shape {
	switch {
	case v.Op == ir.OpOr && v.Has(ir.Disjoint):
		return disjointShape
	case v.IsInstr():
		return shape(v.Op)
	case !v.IsConst():
		return otherShape
	case v.IsZero():
		return zeroShape
	}
	switch x, ok := v.AsInt(); {
	case !ok:
		return constantShape
	case x.IsNegative():
		return negativeShape
	}
	return positiveShape
}

func (n *Node) isZero() bool { return n.Kind == Literal && n.number == 0 && n.word == "" }

// admits reports whether part of a pattern may match a value of some shape.
func (n *Node) admits(s shape) bool {
	switch {
	case n.Kind == Variable:
		return true
	case n.Kind == Operation:
		return s == shape(n.Op) || s == disjointShape && (n.Op == ir.OpAdd || n.Op == ir.OpOr)
	case n.isZero() || n.word == "false":
		return s == zeroShape
	case n.Kind == Literal && (n.number == -1 || n.word == "min"):
		return s == negativeShape
	case n.IsNumber():
		return zeroShape <= s && s <= negativeShape
	}
	return zeroShape <= s && s <= constantShape
}

func rootKey(op ir.Op, id ir.Intrinsic) int {
	if id != ir.NoIntrinsic {
		return int(ir.NumOps) + int(id)
	}
	return int(op)
}

// Offers reports whether a rule of the set is among those that [Set.Apply] tries on an instruction.
func (s *Set) Offers(r *Rule, v *ir.Value) bool {
	x := s.byRoot[rootKey(v.Op, v.Intrinsic())]
	i := slices.Index(x.rules, r)
	return x.candidates(v, v.AppendArgs(nil))[i/64]>>(i%64)&1 != 0
}
