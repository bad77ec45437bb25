package ir

import (
	"math"
	"math/big"

	"github.com/gyre/gyre/internal/apint"
)

// A floatFormat gives the widths of the fields that follow the sign in an IEEE 754 number.
type floatFormat struct{ exponent, fraction uint }

// floatFormats has the formats that Go lacks. x86_fp80 also stores the bit before the binary point, which is left out here.
var floatFormats = [...]floatFormat{HalfKind: {5, 10}, BFloatKind: {8, 7}, X86FP80Kind: {15, 63}, FP128Kind: {15, 112}}

// Float returns the constant of a floating-point type that is nearest to x.
func (t *Type) Float(x float64) *Value {
	switch lane := t.Scalar(); lane.Kind {
	case FloatKind:
		return t.Const(apint.New(32, uint64(math.Float32bits(float32(x)))))
	case DoubleKind, PPCFP128Kind: // the latter is the sum of two doubles, the greater in the low bits
		return t.Const(apint.New(lane.Bits, math.Float64bits(x)))
	default:
		format := floatFormats[lane.Kind]
		bits := format.magnitude(math.Abs(x))
		if lane.Kind == X86FP80Kind && x != 0 {
			exponent := new(big.Int).Rsh(bits, format.fraction)
			bits.Add(bits, exponent.Lsh(exponent.Add(exponent, big.NewInt(1)), format.fraction)) // moves the exponent up, and sets the bit below it
		}
		if math.Signbit(x) {
			bits.SetBit(bits, lane.Bits-1, 1)
		}
		return t.Const(apint.FromBig(lane.Bits, bits))
	}
}

func (f floatFormat) top() int64 { return 1<<f.exponent - 1 }
func (f floatFormat) bias() int  { return 1<<(f.exponent-1) - 1 }

// magnitude returns the exponent and fraction of a number that is not negative, rounded to even.
func (f floatFormat) magnitude(x float64) *big.Int {
	infinity := new(big.Int).Lsh(big.NewInt(f.top()), f.fraction)
	switch {
	case x == 0:
		return new(big.Int)
	case math.IsNaN(x):
		return infinity.SetBit(infinity, int(f.fraction)-1, 1)
	case math.IsInf(x, 0):
		return infinity
	}
	// The significand's leading bit adds 1 to the exponent's field. So a subnormal, which lacks it, and a carry out of rounding both come out right.
	exponent := max(math.Ilogb(x), 1-f.bias())
	significand, _ := big.NewFloat(math.RoundToEven(math.Ldexp(x, int(f.fraction)-exponent))).Int(nil)
	bits := big.NewInt(int64(exponent + f.bias() - 1))
	if bits.Add(bits.Lsh(bits, f.fraction), significand).Cmp(infinity) > 0 {
		return infinity
	}
	return bits
}

// NearestFloat returns the float64 that is nearest to an [OpFloat] of any format.
func (v *Value) NearestFloat() float64 {
	if x, ok := v.AsFloat(); ok {
		return x
	}
	bits := v.Int()
	if v.Type.Kind == PPCFP128Kind {
		return math.Float64frombits(v.bits)
	}
	format := floatFormats[v.Type.Kind]
	significand := bits.Trunc(int(format.fraction)).Big()
	exponent := int64(bits.LShr(v.Type.Bits - 1 - int(format.exponent)).Trunc(int(format.exponent)).Uint64())
	x := math.Inf(1)
	switch {
	case exponent != format.top():
		significand.SetBit(significand, int(format.fraction), uint(min(exponent, 1)))
		exact := new(big.Float).SetInt(significand)
		x, _ = exact.SetMantExp(exact, int(max(exponent, 1))-format.bias()-int(format.fraction)).Float64()
	case significand.Sign() != 0:
		x = math.NaN()
	}
	if bits.IsNegative() {
		return math.Copysign(x, -1)
	}
	return x
}
