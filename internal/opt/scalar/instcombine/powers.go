package instcombine

import (
	"math"
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// The most multiplications that a constant power becomes.
const (
	maxMultiplications        = 10
	maxMultiplicationsForSize = 4
)

// power replaces an llvm.pow. The result is rounded otherwise, which afn allows; a square is rounded just once, and needs no flag.
func (c *combiner) power(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	exponent, constant := y.AsFloat()
	if constant && exponent == 2 {
		return c.multiplyOut(x, 2, v.Flags())
	}
	if result := c.powerOfTwo(v, libfunc.Pow); result != nil || !v.Has(ir.ApproxFunc) {
		return result
	}
	if constant {
		return c.constantPower(v, exponent)
	}
	if base, ok := x.AsFloat(); ok && base > 0 && base != 1 && !math.IsInf(base, 0) && c.canAddMath(ir.Exp2, v.Type) {
		// The product may overflow where the power is zero.
		flags, scale := v.Flags()&^ir.NoInfs, v.Type.Float(fold.Logarithm(libfunc.Log2, base))
		return c.b.IntrinsicOf(ir.Exp2, flags, nil, c.b.Binary(ir.OpFMul, flags, y, scale))
	}
	// An exponent that has been rounded may be even where the integer is odd.
	if n, _ := c.exactInteger(y); isConvertedInt(y) && (n != nil || c.facts.Never(x, facts.SignSet)) && target.CanAddPowI(c.f.Func, v.Type) {
		return c.b.IntrinsicOf(ir.PowI, v.Flags(), nil, x, c.convertedInt(y))
	}
	return nil
}

// constantPower makes multiplications of a whole exponent, and a square root of a half that is left over.
func (c *combiner) constantPower(v *ir.Value, exponent float64) *ir.Value {
	x, flags := v.Arg(0), v.Flags()
	whole, fraction := math.Modf(math.Abs(exponent))
	if !(whole <= math.MaxInt32) || exponent == 0 {
		return nil
	}
	n := int(whole)
	switch {
	case fraction == 0 && c.isWorthMultiplying(n):
		return c.multiplyOut(x, int(exponent), flags)
	case fraction == 0 && target.CanAddPowI(c.f.Func, v.Type):
		return c.b.IntrinsicOf(ir.PowI, flags, nil, x, v.Module().Int(32).Int(int64(exponent)))
	// The root of -inf is a NaN, but its power is not. The root of -0 is -0, but its power is +0, and so that of a negative exponent +inf.
	case fraction != 0.5 || !v.Has(ir.NoInfs) || !c.isWorthMultiplying(n) || !c.canAddMath(ir.Sqrt, v.Type):
		return nil
	}
	if exponent < 0 {
		flags &^= ir.NoInfs
	}
	if n > 0 {
		x = c.pinned(x)
	}
	result := c.b.IntrinsicOf(ir.Sqrt, flags, nil, x)
	if n > 0 {
		result = c.b.Binary(ir.OpFMul, flags, c.multiplyOut(x, n, flags), result)
	}
	if !v.Has(ir.NoSignedZeros) {
		result = c.b.IntrinsicOf(ir.FAbs, flags, nil, result)
	}
	if exponent < 0 {
		return c.b.Binary(ir.OpFDiv, flags, v.Type.Float(1), result)
	}
	return result
}

// integerPower multiplies out an llvm.powi, whose order of multiplications is open in any case.
func (c *combiner) integerPower(v *ir.Value) *ir.Value {
	n, constant := v.Arg(1).AsInt()
	switch {
	case !constant || !c.isWorthMultiplying(n.Abs().Clamp(math.MaxInt32)):
		return nil
	case n.IsZero():
		return v.Type.Float(1)
	}
	return c.multiplyOut(v.Arg(0), int(n.Int64()), v.Flags())
}

func (c *combiner) isWorthMultiplying(n int) bool {
	count := bits.Len(uint(n)) - 1 + bits.OnesCount(uint(n)) - 1
	return count <= maxMultiplicationsForSize || count <= maxMultiplications && !c.f.OptimizesForSize()
}

// multiplyOut makes a power other than the zeroth by squaring.
func (c *combiner) multiplyOut(x *ir.Value, n int, flags ir.Flags) *ir.Value {
	switch {
	case n < 0: // the divisor may overflow where the result is just small
		flags &^= ir.NoInfs
		return c.b.Binary(ir.OpFDiv, flags, x.Type.Float(1), c.multiplyOut(x, -n, flags))
	case n == 1:
		return x
	}
	x = c.pinned(x)
	half := c.multiplyOut(x, n/2, flags)
	square := c.b.Binary(ir.OpFMul, flags, half, half)
	if n%2 == 0 {
		return square
	}
	return c.b.Binary(ir.OpFMul, flags, square, x)
}

// pinned returns a value that is the same at each use, as an undef is not.
func (c *combiner) pinned(x *ir.Value) *ir.Value {
	if c.facts.NeverUndef(x) {
		return x
	}
	return c.b.Freeze(x)
}

// powerOfTwo makes ldexp(1, n) of pow(2, n) or exp2(n), for an integer n. All are exact, and report the same range errors.
func (c *combiner) powerOfTwo(v *ir.Value, id libfunc.ID) *ir.Value {
	exponent := v.Arg(v.NumCallArgs() - 1)
	if base, _ := v.Arg(0).AsFloat(); id == libfunc.Pow && base != 2 || !isFloatOrDouble(v.Type) || !isConvertedInt(exponent) {
		return nil
	}
	ldexp := target.Library(c.f.Func, libfunc.Ldexp, v.Type, v)
	if ldexp == nil || ldexp.ValueType.Fields[1].Bits != intBits {
		return nil
	}
	call := ldexp.Call(c.b, v.Type.Float(1), c.convertedInt(exponent))
	if !v.MayWrite() { // nobody reads errno
		attrs := call.Site().Attrs
		attrs.Fn = v.Module().WithAttrs(attrs.Fn, ir.NoEffects.Attr())
		call.SetSiteAttrs(attrs)
	}
	return call
}

// intBits is the width of the exponent of llvm.powi, and on most targets of ldexp.
const intBits = 32

// isConvertedInt reports whether a number is made from a scalar integer that fits in such an exponent.
func isConvertedInt(v *ir.Value) bool {
	if v.Op != ir.OpSIToFP && v.Op != ir.OpUIToFP || v.Type.IsVector() {
		return false
	}
	width := v.Arg(0).Type.Bits
	return width < intBits || width == intBits && (v.Op == ir.OpSIToFP || v.Has(ir.NonNeg))
}

func (c *combiner) convertedInt(v *ir.Value) *ir.Value {
	return c.b.Resize(v.Arg(0), v.Module().Int(intBits), v.Op == ir.OpSIToFP)
}
