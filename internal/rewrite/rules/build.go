package rules

import (
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
)

// typeOf returns the type that part of a replacement has whatever its place, or nil.
func (m *match) typeOf(n *Node) *ir.Type {
	switch {
	case n.Kind == Variable || n.Kind == Immediate:
		return m.slots[n.Slot].Type
	case n.Kind != Operation || n.Op.IsCast():
		return nil
	case n.Op.IsCompare():
		if t := m.commonType(n.Args); t != nil {
			return t.WithBits(1)
		}
		return nil
	case n.Op == ir.OpSelect:
		return m.commonType(n.Args[1:])
	}
	return m.commonType(n.Args)
}

func (m *match) commonType(nodes []*Node) *ir.Type {
	for _, n := range nodes {
		if t := m.typeOf(n); t != nil {
			return t
		}
	}
	return nil
}

// operandType returns the type that operand i needs when n has type t, or nil if there is none.
func (m *match) operandType(n *Node, i int, t *ir.Type) *ir.Type {
	switch id := n.Intrinsic; {
	case n.Op.IsCast() && n.Args[0].Kind == Integer:
		return m.slots[n.Args[0].Slot].Type
	case n.Op.IsCast():
		return m.typeOf(n.Args[0])
	case n.Op.IsCompare() || id == ir.SCmp || id == ir.UCmp:
		return m.commonType(n.Args)
	case n.Op == ir.OpSelect && i == 0:
		return t.WithBits(1)
	case i == 1 && (id == ir.Abs || id == ir.Ctlz || id == ir.Cttz):
		return t.Module.Bool()
	}
	return t
}

// typed reports whether part of a replacement can be built with type t.
func (m *match) typed(n *Node, t *ir.Type) bool {
	if t == nil {
		return false
	}
	scalar := t.Scalar()
	switch n.Kind {
	case Variable, Immediate:
		return m.slots[n.Slot].Type == t
	case Poison:
		return true
	case Real:
		return scalar.Kind == ir.FloatKind || scalar.Kind == ir.DoubleKind
	case Operation:
		for i, arg := range n.Args {
			if !m.typed(arg, m.operandType(n, i, t)) {
				return false
			}
		}
		return m.suits(n, t)
	}
	return scalar.IsInt() || scalar.IsPtr() && n.isZero()
}

func (m *match) suits(n *Node, t *ir.Type) bool {
	to, from := t.Scalar(), m.operandType(n, 0, t)
	if from.IsVector() != t.IsVector() {
		return false
	}
	from = from.Scalar()
	switch n.Op {
	case ir.OpICmp, ir.OpFCmp:
		return to.IsBool()
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		return to.IsInt() && from.IsInt() && (n.resizes || to == from || to.Bits < from.Bits == (n.Op == ir.OpTrunc))
	case ir.OpFPExt:
		return to == from || to.Bits > from.Bits
	case ir.OpFPTrunc:
		return to == from || to.Bits < from.Bits
	case ir.OpCall:
		holdsThreeOutcomes := to.Bits > 1 || n.Intrinsic != ir.SCmp && n.Intrinsic != ir.UCmp
		return to.IsInt() && from.IsInt() && holdsThreeOutcomes || n.Intrinsic.TakesFloats()
	}
	return !n.Op.IsIntBinary() || to.IsInt()
}

func (m *match) build(n *Node, t *ir.Type, b *ir.Builder) *ir.Value {
	switch {
	case n.Kind == Variable || n.Kind == Immediate:
		return m.slots[n.Slot]
	case n.Kind == Poison:
		return t.Poison()
	case n.Kind == Real:
		return t.Float(n.real)
	case t.Scalar().IsPtr() && n.IsNumber():
		return t.Zero()
	case n.IsNumber():
		return t.Const(m.number(n, t.Scalar().Bits))
	}
	args := make([]*ir.Value, 0, 3)
	for i, arg := range n.Args {
		args = append(args, m.build(arg, m.operandType(n, i, t), b))
	}
	flags := n.Flags
	if n.Optional != 0 {
		flags |= n.Optional & m.inherited()
	}
	switch {
	case n.Op.IsCompare():
		return b.CmpWith(m.predicate(n), flags, args[0], args[1])
	case n.Op == ir.OpCall:
		return b.IntrinsicOf(n.Intrinsic, flags, t, args...)
	case n.resizes || n.Op.IsCast() && args[0].Type == t:
		return b.Resize(args[0], t, n.Op == ir.OpSExt)
	case n.Op == ir.OpSelect && !t.Scalar().IsFloat():
		flags = 0
	}
	return b.Op(n.Op, flags, t, args...)
}

func (m *match) predicate(n *Node) ir.Pred {
	if p, ok := n.Derived(m.pred); ok {
		return p
	}
	return ir.Pred(bits.TrailingZeros64(uint64(n.Preds)))
}

// Constant returns the value of a [Literal] or a [Real] in a type.
func (n *Node) Constant(t *ir.Type) *ir.Value {
	if n.Kind == Real {
		return t.Float(n.real)
	}
	return t.Const(n.literal(t.Scalar().Bits))
}
