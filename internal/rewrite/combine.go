package rewrite

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Combiner is an operation that may be regrouped at will: an opcode, or if that is a call, a minimum or maximum.
type Combiner struct {
	Op        ir.Op
	Intrinsic ir.Intrinsic
	Flags     ir.Flags // only the fast-math ones are used
}

// Pair applies the operation to two values.
func (c Combiner) Pair(b ir.Builder, x, y *ir.Value) *ir.Value {
	if c.Op == ir.OpCall {
		return b.IntrinsicOf(c.Intrinsic, c.Flags, nil, x, y)
	}
	return b.Binary(c.Op, c.Flags&ir.FastMath, x, y)
}

// Lanes applies the operation to all the lanes of a vector. For a product, floats must be float or double.
func (c Combiner) Lanes(b ir.Builder, vector *ir.Value) *ir.Value {
	elem := vector.Type.Elem
	switch c.Op {
	case ir.OpFAdd:
		return b.IntrinsicOf(ir.ReduceFAdd, c.Flags|ir.Reassoc, nil, elem.Const(apint.MinSigned(elem.Bits)), vector)
	case ir.OpFMul:
		return b.IntrinsicOf(ir.ReduceFMul, c.Flags|ir.Reassoc, nil, elem.Float(1), vector)
	}
	return b.IntrinsicOf(ir.ReductionOf(c.Op, c.Intrinsic), c.Flags, nil, vector)
}

// IsScalarOperand reports whether an operand of an instruction stays as it is when the instruction works on vectors.
func IsScalarOperand(v *ir.Value, i int) bool {
	switch v.Op {
	case ir.OpCall:
		return i == v.NumArgs()-1 || v.ArgAttr(i, ir.ImmArg) != nil
	case ir.OpGEP:
		return i > 0 && v.Arg(i).IsConst()
	}
	return false
}

// Widen makes an instruction like a lanewise one, with the given flags, on vector operands. Those for which [IsScalarOperand] holds are as they were.
func Widen(b ir.Builder, v *ir.Value, flags ir.Flags, lanes int, args []*ir.Value) *ir.Value {
	t := v.Type.Vector(lanes)
	switch v.Op {
	case ir.OpCall:
		return b.IntrinsicOf(v.Intrinsic(), flags, t, args[:len(args)-1]...)
	case ir.OpICmp, ir.OpFCmp:
		return b.CmpWith(v.Pred(), flags, args[0], args[1])
	case ir.OpGEP:
		return b.GEP(flags, v.ElemType(), args[0], args[1:]...)
	}
	return b.Op(v.Op, flags, t, args...)
}
