package instcombine

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
	"github.com/gyre/gyre/internal/target"
)

// regroups is what lets floating-point arithmetic be treated as that of the reals.
const regroups = ir.Reassoc | ir.NoSignedZeros

// reciprocal multiplies instead of dividing, where that is exact or allowed.
func (c *combiner) reciprocal(v *ir.Value) *ir.Value {
	d, ok := v.Arg(1).AsFloat()
	if !ok || v.Op != ir.OpFDiv {
		return nil
	}
	inverse := fold.Binary(ir.OpFDiv, v.Type.Float(1), v.Arg(1))
	mantissa, _ := math.Frexp(d)
	exact := math.Abs(mantissa) == 0.5 // a power of two
	// A subnormal number may be flushed to zero.
	if !isNormal(inverse) || !isNormal(v.Arg(1)) || !exact && !v.Has(ir.AllowReciprocal) {
		return nil
	}
	return c.b.Binary(ir.OpFMul, v.Flags(), v.Arg(0), inverse)
}

func isNormal(c *ir.Value) bool {
	if c == nil {
		return false
	}
	x, ok := c.AsFloat()
	least := 0x1p-1022
	if c.Type.Scalar().Kind == ir.FloatKind {
		least = 0x1p-126
	}
	return ok && math.Abs(x) >= least && !math.IsInf(x, 0)
}

// regroupFloats combines the constants of two operations in a row, and takes out a common factor or divisor.
// A factor that overflows or underflows is refused: reassoc allows another rounding, but that would lose the whole value.
func (c *combiner) regroupFloats(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	if !v.Has(regroups) || !x.Op.IsBinary() || !x.Has(regroups) {
		return nil
	}
	flags := v.Flags() & x.Flags()
	scaled := func(term, factor *ir.Value) *ir.Value {
		if !isNormal(factor) {
			return nil
		}
		return c.b.Binary(ir.OpFMul, flags, term, factor)
	}
	sums := v.Op == ir.OpFAdd || v.Op == ir.OpFSub
	switch constant := rules.IsImmediate(x.Arg(1)); {
	case constant && rules.IsImmediate(y) && x.Op == ir.OpFAdd && v.Op == ir.OpFAdd:
		return c.b.Binary(ir.OpFAdd, flags, x.Arg(0), c.b.Binary(ir.OpFAdd, 0, x.Arg(1), y))
	case constant && rules.IsImmediate(y) && x.Op == ir.OpFMul && (v.Op == ir.OpFMul || v.Op == ir.OpFDiv):
		return scaled(x.Arg(0), fold.Binary(v.Op, x.Arg(1), y))
	case constant && rules.IsImmediate(y) && x.Op == ir.OpFDiv && v.Op == ir.OpFMul:
		return scaled(x.Arg(0), fold.Binary(ir.OpFDiv, y, x.Arg(1)))
	case constant && sums && x.Op == ir.OpFMul && x.Arg(0) == y && isNormal(x.Arg(1)):
		return scaled(y, fold.Binary(v.Op, x.Arg(1), v.Type.Float(1)))
	case sums && (x.Op == ir.OpFMul || x.Op == ir.OpFDiv) && y.Op == x.Op && x.Arg(1) == y.Arg(1) && x.HasOneUse() && y.HasOneUse() && y.Has(regroups):
		flags &= y.Flags()
		return c.b.Binary(x.Op, flags, c.b.Binary(v.Op, flags, x.Arg(0), y.Arg(0)), x.Arg(1))
	}
	return nil
}

// exactInteger returns the integer that v converts, if the conversion never rounds.
func (c *combiner) exactInteger(v *ir.Value) (n *ir.Value, signed bool) {
	if v.Op != ir.OpSIToFP && v.Op != ir.OpUIToFP {
		return nil, false
	}
	n, signed = v.Arg(0), v.Op == ir.OpSIToFP
	r := c.facts.Range(n)
	size := r.UMax().BitLen()
	if signed {
		size = max(r.SMin().SignedBitLen(), r.SMax().SignedBitLen()) - 1
	}
	if size > fold.Precision(v.Type.Scalar()) {
		return nil, false
	}
	return n, signed
}

// floatCast skips a floating-point format that an integer passes through without rounding.
func (c *combiner) floatCast(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	switch v.Op {
	case ir.OpFPToSI, ir.OpFPToUI:
		if n, signed := c.exactInteger(x); n != nil {
			return c.b.Resize(n, v.Type, signed)
		}
	case ir.OpFPExt, ir.OpFPTrunc:
		if n, _ := c.exactInteger(x); n != nil {
			return c.b.Op(x.Op, x.Flags(), v.Type, n)
		}
		return c.narrowFloat(v)
	case ir.OpUIToFP:
		if !v.Has(ir.NonNeg) && c.facts.NonNegative(x) {
			return v.AddFlags(ir.NonNeg)
		}
	}
	return nil
}

// narrowFloat does in float one operation that was done in double and rounded: double has bits enough for that to be the same.
func (c *combiner) narrowFloat(v *ir.Value) *ir.Value {
	op := v.Arg(0)
	if v.Type.Scalar().Kind != ir.FloatKind || op.Type.Scalar().Kind != ir.DoubleKind || !op.HasOneUse() {
		return nil
	}
	narrowed := target.OperationOf(op)
	narrowed.Type = v.Type
	switch {
	case op.Op.IsBinary() && c.f.Target.CanReplace(op, narrowed):
		// The result may overflow in float where it did not in double, so ninf goes.
		if x, y := asFormat(op.Arg(0), v.Type), asFormat(op.Arg(1), v.Type); x != nil && y != nil {
			return c.b.Binary(op.Op, op.Flags()&^ir.NoInfs, x, y)
		}
	case op.Intrinsic() == ir.Sqrt && c.f.Target.CanReplace(op, narrowed):
		if x := asFormat(op.Arg(0), v.Type); x != nil {
			return c.b.IntrinsicOf(ir.Sqrt, op.Flags(), nil, x)
		}
	case op.Intrinsic().IsElementary() && op.Intrinsic() != ir.PowI && op.Has(ir.ApproxFunc) && c.f.Target.CanReplace(op, narrowed):
		args := op.AppendArgs(nil)[:op.NumCallArgs()]
		for i := range args {
			args[i] = asFormat(args[i], v.Type)
		}
		if !slices.Contains(args, nil) {
			return c.b.IntrinsicOf(op.Intrinsic(), op.Flags()&^ir.NoInfs, nil, args...)
		}
	case op.Op == ir.OpCall && libfunc.Of(op) == libfunc.Sqrt && !legal.UsesFloatEnvironment(op):
		x := asFormat(op.Arg(0), v.Type)
		if x == nil {
			break
		}
		if sqrtf := target.Library(c.f.Func, libfunc.Sqrt, v.Type, op); sqrtf != nil {
			v.Replace(sqrtf.Call(ir.Before(op), x).SetFlags(op.Flags()))
			op.Erase()
			return v
		}
	}
	return nil
}

// asFormat returns the value of type t that v is the extension of, or nil.
func asFormat(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Op == ir.OpFPExt && v.Arg(0).Type == t:
		return v.Arg(0)
	case rules.IsImmediate(v):
		if narrow := fold.Cast(ir.OpFPTrunc, v, t); narrow != nil && fold.Cast(ir.OpFPExt, narrow, v.Type) == v && (narrow.IsZero() || isNormal(narrow)) {
			return narrow
		}
	}
	return nil
}

func (c *combiner) floatCompare(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	if x.Op == ir.OpFPExt {
		if narrow := asFormat(y, x.Arg(0).Type); narrow != nil {
			return c.b.CmpWith(v.Pred(), v.Flags()&^ir.NoInfs, x.Arg(0), narrow)
		}
	}
	const exactInDouble = 1 << 53
	if k, ok := y.AsFloat(); ok && k == math.Trunc(k) && math.Abs(k) < exactInDouble {
		if n, signed := c.exactInteger(x); n != nil {
			return c.compareInteger(v.Pred(), n, signed, int64(k))
		}
	}
	if p := v.Pred(); (p == ir.FORD || p == ir.FUNO) && !y.IsZero() && c.facts.Never(y, facts.NaN) {
		return withArg(v, 1, y.Type.Zero())
	}
	return nil
}

// compareInteger makes the integer form of a floating-point comparison of two whole numbers.
func (c *combiner) compareInteger(p ir.Pred, n *ir.Value, signed bool, k int64) *ir.Value {
	bound := apint.Signed(64, k)
	width := n.Type.Scalar().Bits
	if signed && bound.SignedBitLen() > width || !signed && (k < 0 || bound.BitLen() > width) {
		return nil
	}
	// Neither is a NaN, so the unordered outcome does not count.
	order := [...]ir.Pred{ir.FOEQ: ir.EQ, ir.FOGT: ir.SGT, ir.FOGE: ir.SGE, ir.FOLT: ir.SLT, ir.FOLE: ir.SLE, ir.FONE: ir.NE, ir.FORD: 0}[p&ir.FORD]
	if order == 0 {
		return nil
	}
	if !signed {
		order = order.Unsigned()
	}
	return c.b.Cmp(order, n, n.Type.Int(k))
}

// The classes that llvm.is.fpclass asks for.
const (
	classNaN    = 0x003
	classNegInf = 0x004
	classPosInf = 0x200
	classAny    = 0x3ff
)

// classTest makes a comparison of a test for NaNs or infinities. Unlike the test, that signals on some NaNs, so nobody must be listening.
func (c *combiner) classTest(v *ir.Value) *ir.Value {
	x, classes := v.Arg(0), v.Arg(1).Int().Uint64()
	if !isFloatOrDouble(x.Type) || !legal.HasDefaultFloatEnvironment(c.f.Func) || legal.UsesFloatEnvironment(v) {
		return nil
	}
	if !c.f.Target.IsInline(target.Operation{Op: ir.OpFCmp, Type: x.Type}) {
		return nil
	}
	// Asking for the finite numbers too is asking for none of the rest.
	const finite = classAny &^ (classNaN | classNegInf | classPosInf)
	isInverse := classes&finite == finite
	if isInverse {
		classes ^= classAny
	}
	p, bound := ir.FOEQ, x.Type.Float(math.Inf(1))
	if classes&classNaN == classNaN {
		p, classes = ir.FUEQ, classes&^classNaN
	}
	switch classes {
	case 0:
		p, bound = p&ir.FUNO, x.Type.Zero()
	case classPosInf:
	case classNegInf:
		bound = x.Type.Float(math.Inf(-1))
	case classPosInf | classNegInf:
		x = c.b.Intrinsic(ir.FAbs, x)
	default:
		return nil
	}
	if isInverse {
		p = p.Inverse()
	}
	return c.b.Cmp(p, x, bound)
}
