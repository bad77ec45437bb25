package fold

import (
	"math"
	"math/big"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Floating-point constants are computed in math/big and rounded once, so the result is the same on every host.
// Rounding first to workingBits and then to a format equals rounding once, for the five basic operations,
// because it is over twice any format's precision (Figueroa, "When is double rounding innocuous?").
const workingBits = 256

// A format is a binary interchange format of IEEE 754, or x87's, which also stores the leading bit.
type format struct{ exponentBits, precision, storedBits int }

var formats = [...]format{
	ir.HalfKind: {5, 11, 10}, ir.BFloatKind: {8, 8, 7}, ir.FloatKind: {8, 24, 23}, ir.DoubleKind: {11, 53, 52},
	ir.X86FP80Kind: {15, 64, 64}, ir.FP128Kind: {15, 113, 112}, ir.PPCFP128Kind: {},
}

// formatOf fails for a type that is no scalar float, and for ppc_fp128, which is a pair of doubles.
func formatOf(t *ir.Type) (format, bool) {
	if !t.IsFloat() {
		return format{}, false
	}
	return formats[t.Kind], t.Kind != ir.PPCFP128Kind
}

// Precision returns the bits in the significand of a scalar floating-point type, or 0 for the one that has no fixed number.
func Precision(t *ir.Type) int {
	f, _ := formatOf(t)
	return f.precision
}

func (f format) bias() int        { return 1<<(f.exponentBits-1) - 1 }
func (f format) topExponent() int { return 1<<f.exponentBits - 1 }

func (f format) exponent(bits apint.Int) int {
	return int(bits.LShr(f.storedBits).Uint64()) & f.topExponent()
}

func (f format) pack(t *ir.Type, negative bool, exponent int, significand *big.Int) *ir.Value {
	bits := apint.FromBig(t.Bits, significand).And(apint.LowBits(t.Bits, f.storedBits))
	bits = bits.Or(apint.New(t.Bits, uint64(exponent)).Shl(f.storedBits))
	if negative {
		bits = bits.Or(apint.MinSigned(t.Bits))
	}
	return t.Const(bits)
}

// decode returns a constant's value, which is nil for a NaN. It fails on what is no number of a known format.
func decode(c *ir.Value) (*big.Float, bool) {
	f, ok := formatOf(c.Type)
	if !ok || c.Op != ir.OpFloat {
		return nil, false
	}
	bits := c.Int()
	exponent, significand := f.exponent(bits), bits.And(apint.LowBits(bits.Width(), f.precision-1))
	// x87 has encodings whose leading bit is at odds with the exponent, which its processors refuse.
	if f.storedBits == f.precision && bits.HasBit(f.precision-1) != (exponent != 0) {
		return nil, false
	}
	x := new(big.Float).SetPrec(workingBits)
	switch {
	case exponent == f.topExponent() && !significand.IsZero():
		return nil, true
	case exponent == f.topExponent():
		return x.SetInf(bits.IsNegative()), true
	case exponent > 0:
		significand = significand.Or(apint.Bit(bits.Width(), f.precision-1))
	}
	x.SetMantExp(x.SetInt(significand.Big()), max(exponent, 1)-f.bias()-f.precision+1)
	if bits.IsNegative() {
		x.Neg(x)
	}
	return x, true
}

// encode rounds a number, or a NaN if x is nil, to a scalar type.
func encode(t *ir.Type, x *big.Float) *ir.Value {
	f, ok := formatOf(t)
	switch {
	case !ok:
		return nil
	case x == nil:
		return quietNaN(t)
	case x.Sign() == 0:
		return f.pack(t, x.Signbit(), 0, new(big.Int))
	}
	exponent := f.topExponent()
	significand := new(big.Int).Lsh(big.NewInt(1), uint(f.precision-1))
	if !x.IsInf() {
		e := max(x.MantExp(nil)-1+f.bias(), 1)
		rounded := roundToEven(new(big.Float).SetMantExp(new(big.Float).Abs(x), f.bias()-e+f.precision-1))
		switch n := rounded.BitLen(); {
		case n > f.precision: // rounding carried into the next power of two
			exponent = min(e+1, exponent)
		case n < f.precision: // subnormal
			exponent, significand = 0, rounded
		case e < exponent: // and otherwise it overflows
			exponent, significand = e, rounded
		}
	}
	return f.pack(t, x.Signbit(), exponent, significand)
}

// roundToEven rounds a finite number that is not negative to an integer.
func roundToEven(x *big.Float) *big.Int {
	whole, _ := x.Int(nil)
	order := new(big.Float).Sub(x, new(big.Float).SetInt(whole)).Cmp(big.NewFloat(0.5))
	if order > 0 || order == 0 && whole.Bit(0) == 1 {
		whole.Add(whole, big.NewInt(1))
	}
	return whole
}

func quietNaN(t *ir.Type) *ir.Value {
	f, ok := formatOf(t.Scalar())
	if !ok {
		return nil
	}
	return t.Const(f.pack(t.Scalar(), false, f.topExponent(), new(big.Int).Lsh(big.NewInt(3), uint(f.precision-2))).Int())
}

// quieted returns a NaN with its quiet bit set.
func quieted(c *ir.Value) *ir.Value {
	f, _ := formatOf(c.Type)
	return c.Type.Const(c.Int().Or(apint.Bit(c.Type.Bits, f.precision-2)))
}

func isSubnormal(c *ir.Value) bool {
	if c.Type.IsVector() && c.AnyArg(isSubnormal) {
		return true
	}
	f, ok := formatOf(c.Type)
	return ok && c.Op == ir.OpFloat && f.exponent(c.Int()) == 0 && !c.Int().Shl(1).IsZero()
}

// unlessFlushed withholds a result that involves a subnormal number if v's function may flush those to zero.
func unlessFlushed(v *ir.Value, args []*ir.Value, result *ir.Value) *ir.Value {
	if result == nil || !args[0].Type.Scalar().IsFloat() || v.Op == ir.OpBitCast {
		return result
	}
	involved := isSubnormal(result)
	for _, arg := range args {
		involved = involved || isSubnormal(arg)
	}
	if involved && (v.Func() == nil || facts.MayFlushSubnormals(v.Func())) {
		return nil
	}
	return result
}

func floatBinary(op ir.Op, a, b *ir.Value) *ir.Value {
	x, xOK := decode(a)
	y, yOK := decode(b)
	switch {
	case !xOK || !yOK:
		return nil
	case x == nil:
		return quieted(a)
	case y == nil:
		return quieted(b)
	case op == ir.OpFRem:
		return viaDouble(a.Type, func(x ...float64) float64 { return math.Mod(x[0], x[1]) }, a, b)
	}
	return encode(a.Type, floatArithmetic(op, x, y, workingBits))
}

// floatArithmetic returns nil for an invalid operation.
func floatArithmetic(op ir.Op, x, y *big.Float, precision uint) *big.Float {
	z := new(big.Float).SetPrec(precision)
	switch op {
	case ir.OpFMul:
		if x.IsInf() && y.Sign() == 0 || x.Sign() == 0 && y.IsInf() {
			return nil
		}
		return z.Mul(x, y)
	case ir.OpFDiv:
		if x.IsInf() && y.IsInf() || x.Sign() == 0 && y.Sign() == 0 {
			return nil
		}
		return z.Quo(x, y)
	case ir.OpFSub:
		y = new(big.Float).Neg(y)
	}
	if x.IsInf() && y.IsInf() && x.Signbit() != y.Signbit() {
		return nil
	}
	return z.Add(x, y)
}

// viaDouble evaluates a function whose result is exact in double, for formats that are no wider.
func viaDouble(t *ir.Type, exact func(...float64) float64, args ...*ir.Value) *ir.Value {
	inputs := make([]float64, len(args))
	for i, arg := range args {
		x, ok := decode(arg)
		switch {
		case !ok || t.Bits > 64:
			return nil
		case x == nil:
			return quieted(arg)
		}
		inputs[i], _ = x.Float64()
	}
	if result := exact(inputs...); !math.IsNaN(result) {
		return encode(t, big.NewFloat(result))
	}
	return quietNaN(t)
}

func floatCompare(p ir.Pred, a, b *ir.Value) *ir.Value {
	x, xOK := decode(a)
	y, yOK := decode(b)
	switch t := a.Module().Bool(); {
	case a.Op == ir.OpUndef || b.Op == ir.OpUndef || xOK && x == nil || yOK && y == nil:
		return t.Bool(p.HoldsIfUnordered())
	case xOK && yOK:
		return t.Bool(p.Accepts(x.Cmp(y)))
	}
	return nil
}

func floatCast(op ir.Op, c *ir.Value, t *ir.Type) *ir.Value {
	switch op {
	case ir.OpUIToFP:
		return encode(t, new(big.Float).SetInt(c.Int().Big()))
	case ir.OpSIToFP:
		return encode(t, new(big.Float).SetInt(c.Int().SignedBig()))
	}
	x, ok := decode(c)
	switch {
	case !ok:
		return nil
	case op == ir.OpFPTrunc || op == ir.OpFPExt:
		return convertFloat(c, x, t)
	case x == nil:
		return t.Poison()
	}
	if n, fits := toInteger(x, t.Bits, op == ir.OpFPToSI); fits {
		return t.Const(n)
	}
	return t.Poison()
}

// convertFloat changes a number's format. A NaN keeps its sign and the top of its payload.
func convertFloat(c *ir.Value, x *big.Float, t *ir.Type) *ir.Value {
	result := encode(t, x)
	if x != nil || result == nil {
		return result
	}
	from, _ := formatOf(c.Type)
	to, _ := formatOf(t)
	payload := c.Int().And(apint.LowBits(c.Type.Bits, from.precision-1)).Big()
	payload.Rsh(payload.Lsh(payload, uint(to.precision)), uint(from.precision))
	return t.Const(result.Int().Or(to.pack(t, c.Int().IsNegative(), 0, payload).Int()))
}

// toInteger truncates a number. If that does not fit, it returns the nearest integer that does.
func toInteger(x *big.Float, width int, signed bool) (apint.Int, bool) {
	least, greatest, read := apint.Zero(width), apint.AllOnes(width), apint.Int.Big
	if signed {
		least, greatest, read = apint.MinSigned(width), apint.MaxSigned(width), apint.Int.SignedBig
	}
	if whole, _ := x.Int(nil); whole != nil && read(apint.FromBig(width, whole)).Cmp(whole) == 0 {
		return apint.FromBig(width, whole), true
	}
	if x.Signbit() {
		return least, false
	}
	return greatest, false
}

// changeSign combines a constant's bits with the sign bit.
func changeSign(c *ir.Value, combine func(bits, sign apint.Int) apint.Int) *ir.Value {
	switch _, ok := formatOf(c.Type); {
	case c.Op == ir.OpPoison:
		return c
	case c.Op == ir.OpUndef:
		return c.Type.Zero()
	case !ok || c.Op != ir.OpFloat:
		return nil
	}
	return c.Type.Const(combine(c.Int(), apint.MinSigned(c.Type.Bits)))
}
