package guards

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Not returns x if v is "xor x, -1", and otherwise nil.
func Not(v *ir.Value) *ir.Value {
	if v.Op == ir.OpXor && v.Arg(1).IsAllOnes() {
		return v.Arg(0)
	}
	return nil
}

// Logical takes apart a conjunction or disjunction of booleans, written as and, or, or the
// select that ignores poison in y when x decides. op is [ir.OpAnd], [ir.OpOr], or zero if v is neither.
func Logical(v *ir.Value) (op ir.Op, x, y *ir.Value) {
	switch {
	case v.Op != ir.OpAnd && v.Op != ir.OpOr && v.Op != ir.OpSelect || !v.Type.Scalar().IsBool():
	case v.Op != ir.OpSelect:
		return v.Op, v.Arg(0), v.Arg(1)
	case v.Arg(0).Type != v.Type:
	case v.Arg(2).IsZero():
		return ir.OpAnd, v.Arg(0), v.Arg(1)
	case v.Arg(1).IsAllOnes():
		return ir.OpOr, v.Arg(0), v.Arg(2)
	}
	return 0, nil, nil
}

// FixesBoth reports whether an outcome of what [Logical] took apart is the outcome of both its operands too.
// That is so for the select as well: it gives this outcome only by choosing y.
func FixesBoth(op ir.Op, outcome bool) bool {
	return op == ir.OpAnd && outcome || op == ir.OpOr && !outcome
}

// SplitOffset takes an integer apart as base + a constant, which is zero if v is no such sum.
func SplitOffset(v *ir.Value) (base *ir.Value, offset apint.Int) {
	if v.Op == ir.OpAdd || v.Op == ir.OpOr && v.Has(ir.Disjoint) {
		if c, ok := v.Arg(1).AsInt(); ok {
			return v.Arg(0), c
		}
	}
	return v, apint.Zero(max(v.Type.Scalar().Bits, 1))
}
