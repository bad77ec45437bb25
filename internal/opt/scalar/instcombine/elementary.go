package instcombine

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// mathFunction simplifies a call that only computes a maths function. Those that the rules can name, and that
// need no routine which is not called already, are in rules/reals.rules.
func (c *combiner) mathFunction(v *ir.Value) *ir.Value {
	if !v.Type.Scalar().IsFloat() || legal.UsesFloatEnvironment(v) {
		return nil
	}
	switch id := v.Intrinsic(); {
	case !isFloatOrDouble(v.Type):
	case id == ir.Pow:
		return c.power(v)
	case id == ir.PowI:
		return c.integerPower(v)
	case id == ir.Exp2:
		if result := c.powerOfTwo(v, libfunc.Exp2); result != nil {
			return result
		}
	}
	if !v.Has(regroups) || v.NumCallArgs() != 1 || !v.Arg(0).Has(ir.Reassoc) {
		return nil
	}
	inner := v.Arg(0)
	f, g := libfunc.Computes(v), libfunc.Computes(inner)
	if undone, ok := inverses[f]; ok && undone.of == g && (undone.everywhere || v.Has(ir.NoNaNs) || inner.Has(ir.NoNaNs)) {
		return inner.Arg(0)
	}
	isLogarithm := f == libfunc.Log || f == libfunc.Log2 || f == libfunc.Log10
	if isLogarithm && v.Intrinsic().IsKnown() && isFloatOrDouble(v.Type) && inner.HasOneUse() {
		return c.logarithmOfPower(v, g)
	}
	return nil
}

// isFloatOrDouble reports whether constants of a type can be made from Go's numbers.
func isFloatOrDouble(t *ir.Type) bool {
	return t.Scalar().Kind == ir.FloatKind || t.Scalar().Kind == ir.DoubleKind
}

// inverses gives the function that each one undoes. Unless that is defined everywhere, the two give a NaN for some numbers.
var inverses = map[libfunc.ID]struct {
	of         libfunc.ID
	everywhere bool
}{
	libfunc.Log: {libfunc.Exp, true}, libfunc.Log2: {libfunc.Exp2, true}, libfunc.Log10: {libfunc.Exp10, true},
	libfunc.Exp: {libfunc.Log, false}, libfunc.Exp2: {libfunc.Log2, false}, libfunc.Exp10: {libfunc.Log10, false},
	libfunc.Log1P: {libfunc.Expm1, true}, libfunc.Expm1: {libfunc.Log1P, false},
	libfunc.Tan: {libfunc.Atan, true}, libfunc.Sin: {libfunc.Asin, false}, libfunc.Cos: {libfunc.Acos, false},
	libfunc.Sinh: {libfunc.Asinh, true}, libfunc.Asinh: {libfunc.Sinh, true}, libfunc.Cosh: {libfunc.Acosh, false},
	libfunc.Tanh: {libfunc.Atanh, false}, libfunc.Atanh: {libfunc.Tanh, true},
}

// logarithmOfPower makes y * log(x) of the logarithm of x to the y. inner is the function that gives the power.
func (c *combiner) logarithmOfPower(v *ir.Value, inner libfunc.ID) *ir.Value {
	power, log := v.Arg(0), v.Intrinsic()
	flags := v.Flags() & power.Flags()
	if base, ok := exponentialBases[inner]; ok {
		return c.b.Binary(ir.OpFMul, flags, power.Arg(0), v.Type.Float(fold.Logarithm(libfunc.Computes(v), base)))
	}
	if inner != libfunc.Pow || !v.Has(ir.NoNaNs) || !power.Has(ir.NoInfs) { // 1 to an infinite power is 1
		return nil
	}
	// A negative x has positive powers too. And any x to the 0 is 1, though its own logarithm be infinite or a NaN.
	x, y, zero := power.Arg(0), c.pinned(power.Arg(1)), v.Type.Zero()
	product := c.b.Binary(ir.OpFMul, flags, y, c.b.IntrinsicOf(log, flags, nil, c.b.Intrinsic(ir.FAbs, x)))
	return c.b.Select(c.b.Cmp(ir.FOEQ, y, zero), zero, product)
}

var exponentialBases = map[libfunc.ID]float64{libfunc.Exp: math.E, libfunc.Exp2: 2, libfunc.Exp10: 10}

func (c *combiner) canAddMath(id ir.Intrinsic, t *ir.Type) bool {
	return c.f.Target.CanAdd(c.f.Func, target.Operation{Op: ir.OpCall, Intrinsic: id, Type: t})
}

// tangent makes one trigonometric function of the quotient or the product of two.
func (c *combiner) tangent(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	isTerm := func(call *ir.Value) bool {
		return call.Intrinsic().IsElementary() && call.HasOneUse() && call.Has(ir.Reassoc)
	}
	if !v.Has(ir.Reassoc) || !isTerm(x) || !isTerm(y) || x.Arg(0) != y.Arg(0) || !isFloatOrDouble(v.Type) {
		return nil
	}
	angle, flags := x.Arg(0), v.Flags()&x.Flags()&y.Flags()
	switch f, g := x.Intrinsic(), y.Intrinsic(); {
	case v.Op == ir.OpFDiv && f == ir.Sin && g == ir.Cos && c.canAddMath(ir.Tan, v.Type):
		return c.b.IntrinsicOf(ir.Tan, flags, nil, angle)
	case v.Op == ir.OpFDiv && f == ir.Cos && g == ir.Sin && c.canAddMath(ir.Tan, v.Type):
		return c.b.Binary(ir.OpFDiv, flags, v.Type.Float(1), c.b.IntrinsicOf(ir.Tan, flags, nil, angle))
	case v.Op == ir.OpFMul && (f == ir.Tan && g == ir.Cos || f == ir.Cos && g == ir.Tan) && c.canAddMath(ir.Sin, v.Type):
		return c.b.IntrinsicOf(ir.Sin, flags, nil, angle)
	}
	return nil
}
