// Package lanes reads and builds the instructions that work on the lanes of fixed vectors.
package lanes

import (
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
)

// IsElement reports whether there are vectors of a type.
func IsElement(t *ir.Type) bool { return t.IsInt() || t.IsFloat() || t.IsPtr() }

// LieAsArray reports whether a vector of a type has the layout of an array of it. A vector packs its lanes, as of i1 or i24, and an array pads them.
func LieAsArray(t *ir.Type) bool { return IsElement(t) && t.BitSize() == 8*t.Size() }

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

// Redo makes a lanewise instruction again, with the given flags, on operands that have another number of lanes or are scalars.
// Those for which [IsScalarOperand] holds are as they were.
func Redo(b ir.Builder, v *ir.Value, flags ir.Flags, args []*ir.Value) *ir.Value {
	t := args[0].Type.WithScalar(v.Type.Scalar())
	switch v.Op {
	case ir.OpCall:
		return b.IntrinsicOf(v.Intrinsic(), flags, t, args[:len(args)-1]...)
	case ir.OpICmp, ir.OpFCmp:
		return b.CmpWith(v.Pred(), flags, args[0], args[1])
	case ir.OpGEP:
		return b.GEP(flags, v.ElemType(), args[0], args[1:]...)
	case ir.OpSelect:
		t = args[1].Type // one condition may serve all lanes
	}
	return b.Op(v.Op, flags, t, args...)
}

// Combine applies a reduction's operation to two values.
func Combine(b ir.Builder, op recur.Operation, x, y *ir.Value) *ir.Value {
	if op.Op == ir.OpCall {
		return b.IntrinsicOf(op.Intrinsic, op.Flags, nil, x, y)
	}
	return b.Binary(op.Op, op.Flags, x, y)
}

// Reduce applies a reduction's operation to all the lanes of a vector, in any order.
func Reduce(b ir.Builder, op recur.Operation, vector *ir.Value) *ir.Value {
	id := ir.ReductionOf(op.Op, op.Intrinsic)
	if id == ir.ReduceFAdd || id == ir.ReduceFMul {
		return b.IntrinsicOf(id, op.Flags|ir.Reassoc, nil, op.Identity(vector.Type.Elem), vector)
	}
	return b.IntrinsicOf(id, op.Flags, nil, vector)
}
