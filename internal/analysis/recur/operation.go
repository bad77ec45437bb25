package recur

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// An Operation is a commutative way to combine two values, of the kind that a reduction applies. The zero Operation is none.
type Operation struct {
	Op        ir.Op        // add, mul, and, or, xor, fadd or fmul; or a call
	Intrinsic ir.Intrinsic // of a call: a minimum or maximum
	Flags     ir.Flags     // only fast-math ones, since a no-wrap flag does not survive regrouping
}

// OperationOf returns the operation that an instruction applies to its first two operands, if it is one.
func OperationOf(v *ir.Value) Operation {
	id := v.Intrinsic()
	isExtreme := id.IsMinMax() || id == ir.MinNum || id == ir.MaxNum
	if !v.Op.IsCommutative() && !isExtreme {
		return Operation{}
	}
	return Operation{v.Op, id, v.Flags() & ir.FastMath}
}

// IsAssociative reports whether a tree of the operation may be regrouped at will.
func (o Operation) IsAssociative() bool {
	switch {
	case o.rounds():
		// The sign of a zero needs no flag: in any order, a sum is -0 only if all its terms are.
		return o.Flags.Has(ir.Reassoc)
	case o.Intrinsic.IsFloatMinMax():
		// A signalling NaN gives a quiet one, which the next step ignores, so it matters where it comes.
		// Of two zeros a machine gives whichever stands in one place.
		return o.Flags.Has(ir.NoNaNs) && o.Flags.Has(ir.NoSignedZeros)
	}
	return o.Op != 0
}

func (o Operation) rounds() bool { return o.Op == ir.OpFAdd || o.Op == ir.OpFMul }

// IsIdempotent reports whether combining a value with itself gives that value, so that a term may be counted twice.
func (o Operation) IsIdempotent() bool {
	return o.Op == ir.OpAnd || o.Op == ir.OpOr || o.Op == ir.OpCall
}

// Identity returns the constant that the operation leaves any value unchanged by. Its type must pass [CanReduce].
// It is nil for a floating-point minimum or maximum: an infinity would be poison under ninf.
func (o Operation) Identity(t *ir.Type) *ir.Value {
	switch bits := t.Scalar().Bits; {
	case o.Op == ir.OpMul:
		return t.Int(1)
	case o.Op == ir.OpFMul:
		return t.Float(1)
	case o.Op == ir.OpAnd || o.Intrinsic == ir.UMin:
		return t.Int(-1)
	case o.Op == ir.OpFAdd || o.Intrinsic == ir.SMax:
		return t.Const(apint.MinSigned(bits)) // as a float that is -0, since -0 + +0 is +0
	case o.Intrinsic == ir.SMin:
		return t.Const(apint.MaxSigned(bits))
	case o.Intrinsic.IsFloatMinMax():
		return nil
	}
	return t.Zero()
}

// CanReduce reports whether reductions of a type are recognised: it is an integer, a float or a double.
func CanReduce(t *ir.Type) bool {
	return t.IsInt() || t.Kind == ir.FloatKind || t.Kind == ir.DoubleKind
}

// SelectedWhen returns p if a select is "x p y ? x : y", for its own two arms.
func SelectedWhen(v *ir.Value) (p ir.Pred, ok bool) {
	if v.Op != ir.OpSelect || !v.Arg(0).Op.IsCompare() {
		return 0, false
	}
	cmp, x, y := v.Arg(0), v.Arg(1), v.Arg(2)
	if cmp.Arg(0) == y && cmp.Arg(1) == x {
		return cmp.Pred().Swapped(), true
	}
	return cmp.Pred(), cmp.Arg(0) == x && cmp.Arg(1) == y
}

// minMaxOf returns the minimum or maximum that a select is, or none.
func minMaxOf(v *ir.Value) ir.Intrinsic {
	p, ok := SelectedWhen(v)
	if !ok || !p.IsLess() && !p.IsGreater() {
		return ir.NoIntrinsic
	} else if !p.IsFloat() {
		return ir.MinMaxFor(p)
	}
	// Of a NaN, or of two zeros, a select takes whichever stands in one place, so the order of the terms would show.
	// nnan on the comparison makes the select poison too, but nsz there says nothing of the select's result.
	everywhere, _ := v.Func().Attrs().Fn.Lookup("no-signed-zeros-fp-math")
	noNaNs, eitherZero := (v.Flags() | v.Arg(0).Flags()).Has(ir.NoNaNs), v.Has(ir.NoSignedZeros) || everywhere == "true"
	switch {
	case !noNaNs || !eitherZero:
		return ir.NoIntrinsic
	case p.IsLess():
		return ir.MinNum
	}
	return ir.MaxNum
}
