package rules

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gyre/gyre/internal/ir"
)

// An index has the rules for one operation, and finds the few that may fit an instruction without trying the rest.
// It is made from sketches, and a rule is parsed when it is first tried: most never are, and start-up counts.
type index struct {
	texts []string
	once  sync.Once

	rules    []atomic.Pointer[Rule]
	sieves   []sieve
	arity    int
	commutes bool
}

// A sieve says which of 64 rules allow each property of an instruction, a bit for each rule.
type sieve struct {
	byOperand  [3][numShapes]uint64
	anyOperand [3]uint64
	byPred     [64]uint64
	byTraits   [(twins | boolean) + 1]uint64
}

func (x *index) build() {
	x.rules, x.sieves = make([]atomic.Pointer[Rule], len(x.texts)), make([]sieve, (len(x.texts)+63)/64)
	var nodes ir.Arena[Node]
	for i, text := range x.texts {
		nodes = nodes.Emptied()
		root, needs := sketch(text, &nodes)
		x.arity, x.commutes = len(root.Args), root.commutes()
		x.sieves[i/64].add(1<<(i%64), root, needs)
	}
}

func (x *index) rule(i int) *Rule {
	if x.rules[i].Load() == nil {
		x.rules[i].CompareAndSwap(nil, parseRule(x.texts[i]))
	}
	return x.rules[i].Load()
}

func (s *sieve) add(bit uint64, root *Node, needs trait) {
	for n, arg := range root.Args {
		if arg.Kind == Variable {
			s.anyOperand[n] |= bit
			continue
		}
		for _, shape := range [...]shape{zeroShape, positiveShape, negativeShape, constantShape, disjointShape, shape(arg.Op)} {
			if arg.admits(shape) {
				s.byOperand[n][shape] |= bit
			}
		}
	}
	// Any other operation has the predicate 0.
	for preds := uint64(max(root.Preds, 1)); preds != 0; preds &= preds - 1 {
		s.byPred[bits.TrailingZeros64(preds)] |= bit
	}
	for traits := range s.byTraits {
		if needs&^trait(traits) == 0 {
			s.byTraits[traits] |= bit
		}
	}
}

func (s *sieve) allows(n int, operand shape) uint64 { return s.byOperand[n][operand] | s.anyOperand[n] }

// candidates yields, in order, the rules that may fit an instruction with the given operands.
func (x *index) candidates(v *ir.Value, args []*ir.Value) iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		var shapes [3]shape
		for n := range x.arity {
			shapes[n] = shapeOf(args[n])
		}
		p, traits := v.Pred(), traitsOf(args)
		for i := range x.sieves {
			s := &x.sieves[i]
			fits := s.byPred[p]
			for n := range x.arity {
				fits &= s.allows(n, shapes[n])
			}
			if x.commutes {
				fits |= s.byPred[p.Swapped()] & s.allows(0, shapes[1]) & s.allows(1, shapes[0])
			}
			for fits &= s.byTraits[traits]; fits != 0; fits &= fits - 1 {
				if !yield(x.rule(64*i + bits.TrailingZeros64(fits))) {
					return
				}
			}
		}
	}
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

// sketch reads a rule's pattern as far as the operations of its operands, and finds the traits that the rule needs.
func sketch(text string, nodes *ir.Arena[Node]) (root *Node, needs trait) {
	p := parser{text: text, rest: text, nodes: nodes, sketching: true}
	root = p.expression(1)
	if len(root.Args) != 2 || root.Op == ir.OpCall {
		return root, 0
	}
	x, y := root.Args[0], root.Args[1]
	if x.Slot != 0 && x.Slot == y.Slot {
		needs |= twins
	}
	isOperand := func(name string) bool { return name != "" && (name == p.names[x.Slot] || name == p.names[y.Slot]) }
	p.expect("=>")
	replacement, condition, _ := strings.Cut(p.rest, " if ")
	tested, testsType := strings.CutPrefix(strings.TrimSpace(condition), "bool(")
	// A comparison can only be replaced by one of its operands if those are booleans too.
	givesOperand := root.Op.IsCompare() && isOperand(strings.TrimSpace(replacement))
	if y.IsBool() || givesOperand || testsType && isOperand(strings.TrimSuffix(tested, ")")) {
		needs |= boolean
	}
	return root, needs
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

// admits reports whether part of a pattern, other than a variable, may match a value of some shape.
func (n *Node) admits(s shape) bool {
	switch {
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
	return slices.Contains(slices.Collect(s.byRoot[rootKey(v.Op, v.Intrinsic())].candidates(v, v.AppendArgs(nil))), r)
}
