package fold

import (
	"math"
	"math/big"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
)

// The elementary functions are summed as series in math/big, so that they fold alike on every host. A result is only used
// if it is well clear of halfway between two floats: then any library that is accurate to 0.55 of the last place agrees.
const (
	roundingMargin = 0.05
	maxArgument    = 1 << 10 // past it, exp overflows and sin needs a more careful reduction
)

// MathIntrinsic returns the intrinsic that computes what a maths function does, but never sets errno; or none.
func MathIntrinsic(id libfunc.ID) ir.Intrinsic { return mathIntrinsics[id] }

var mathIntrinsics = [...]ir.Intrinsic{
	libfunc.Fabs: ir.FAbs, libfunc.Copysign: ir.CopySign, libfunc.Fmin: ir.MinNum, libfunc.Fmax: ir.MaxNum,
	libfunc.Floor: ir.Floor, libfunc.Ceil: ir.Ceil, libfunc.Trunc: ir.FTrunc, libfunc.Round: ir.Round,
	libfunc.Roundeven: ir.RoundEven, libfunc.Rint: ir.Rint, libfunc.Nearbyint: ir.NearbyInt, libfunc.Sqrt: ir.Sqrt,
	libfunc.Sin: ir.Sin, libfunc.Cos: ir.Cos, libfunc.Tan: ir.Tan, libfunc.Exp: ir.Exp, libfunc.Exp2: ir.Exp2,
	libfunc.Log: ir.Log, libfunc.Log2: ir.Log2, libfunc.Log10: ir.Log10, libfunc.Pow: ir.Pow, math.MaxUint8: ir.NoIntrinsic,
}

// MathCall returns the result of a call of the maths library on constants, if that leaves errno alone. The call may then go.
func MathCall(v *ir.Value) *ir.Value {
	if v.Op != ir.OpCall || !v.Type.IsFloat() || v.NumArgs() < 2 || v.Arg(0).Op != ir.OpFloat || v.Arg(v.NumArgs()-2).Op != ir.OpFloat {
		return nil
	}
	id := libfunc.Of(v)
	if !id.IsMath() || v.Has(ir.MustTail) || legal.UsesFloatEnvironment(v) {
		return nil
	}
	args := v.AppendArgs(nil)[:v.NumCallArgs()]
	var result *ir.Value
	switch {
	case MathIntrinsic(id) != ir.NoIntrinsic:
		result = Intrinsic(MathIntrinsic(id), v.Type, args)
	case id == libfunc.Fmod:
		result = Binary(ir.OpFRem, args[0], args[1])
	default:
		result = elementary(id, args)
	}
	if result == nil || isSubnormal(result) {
		return nil
	}
	if x, _ := decode(result); x == nil || x.IsInf() {
		return nil
	}
	return unlessFlushed(v, args, result)
}

// Logarithm returns the log, log2 or log10 of a positive, finite number. Unlike package math, it gives the same bits on any machine.
func Logarithm(id libfunc.ID, x float64) float64 {
	result, _ := evaluateElementary(id, number(x), nil).Float64()
	return result
}

// elementary evaluates a function on finite numbers.
func elementary(id libfunc.ID, args []*ir.Value) *ir.Value {
	t := args[0].Type
	x, _ := decode(args[0])
	y, _ := decode(args[len(args)-1])
	if x == nil || y == nil || x.IsInf() || y.IsInf() || t.Bits > 64 {
		return nil
	}
	if odd := id == libfunc.Atan || id == libfunc.Asin || id == libfunc.Sinh || id == libfunc.Tanh; odd && x.Sign() == 0 {
		return args[0]
	}
	exact := evaluateElementary(id, x, y)
	if exact == nil || exact.Sign() == 0 {
		return nil
	}
	f, _ := formatOf(t)
	margin := new(big.Float).SetMantExp(number(roundingMargin), exact.MantExp(nil)-f.precision)
	result := encode(t, add(exact, margin))
	return when(result == encode(t, sub(exact, margin)) && !result.Int().Shl(1).IsZero(), result)
}

func evaluateElementary(id libfunc.ID, x, y *big.Float) *big.Float {
	one, moderate := number(1), new(big.Float).Abs(x).Cmp(number(maxArgument)) < 0
	switch {
	case id == libfunc.Atan:
		return arctangent(x)
	case id == libfunc.Atan2 && y.Sign() > 0:
		return arctangent(quo(x, y))
	case (id == libfunc.Asin || id == libfunc.Acos) && x.Cmp(number(-1)) == 0:
		return mul(arctangent(one), number(map[libfunc.ID]float64{libfunc.Asin: -2, libfunc.Acos: 4}[id]))
	case id == libfunc.Acos && mul(x, x).Cmp(one) < 0:
		return mul(number(2), arctangent(root(quo(sub(one, x), add(one, x)))))
	case id == libfunc.Asin && mul(x, x).Cmp(one) <= 0:
		return mul(number(2), arctangent(quo(x, add(one, root(sub(one, mul(x, x)))))))
	case x.Sign() > 0 && id == libfunc.Log:
		return logarithm(x)
	case x.Sign() > 0 && id == libfunc.Log2:
		return quo(logarithm(x), logarithm(number(2)))
	case x.Sign() > 0 && id == libfunc.Log10:
		return quo(logarithm(x), logarithm(number(10)))
	case x.Sign() > 0 && id == libfunc.Pow:
		return evaluateElementary(libfunc.Exp, mul(y, logarithm(x)), y)
	case !moderate:
	case id == libfunc.Exp:
		return exponential(x)
	case id == libfunc.Exp2:
		return exponential(mul(x, logarithm(number(2))))
	case id == libfunc.Cosh:
		return quo(add(exponential(x), quo(one, exponential(x))), number(2))
	case id == libfunc.Sin || id == libfunc.Cos || id == libfunc.Tan:
		sin, cos := sineAndCosine(x)
		return map[libfunc.ID]*big.Float{libfunc.Sin: sin, libfunc.Cos: cos, libfunc.Tan: quo(sin, cos)}[id]
	}
	return nil
}

func number(x float64) *big.Float    { return new(big.Float).SetPrec(workingBits).SetFloat64(x) }
func add(x, y *big.Float) *big.Float { return number(0).Add(x, y) }
func sub(x, y *big.Float) *big.Float { return number(0).Sub(x, y) }
func mul(x, y *big.Float) *big.Float { return number(0).Mul(x, y) }
func quo(x, y *big.Float) *big.Float { return number(0).Quo(x, y) }
func root(x *big.Float) *big.Float   { return number(0).Sqrt(x) }

// Arguments are first made smaller than 2^-6, so seriesTerms of any series here give far more bits than a double has.
const (
	halvings    = 16
	seriesTerms = 24
)

// taylor sums the terms x^n / n! whose n is first, first + stride, …, each times sign more than the last.
func taylor(x *big.Float, first, stride int, sign float64) *big.Float {
	x = new(big.Float).SetMantExp(x, -halvings)
	sum, power := number(0), number(1)
	for n := range seriesTerms {
		if n >= first && (n-first)%stride == 0 {
			sum, power = add(sum, power), mul(power, number(sign))
		}
		power = quo(mul(power, x), number(float64(n+1)))
	}
	return sum
}

func exponential(x *big.Float) *big.Float {
	result := taylor(x, 0, 1, 1)
	for range halvings {
		result = mul(result, result)
	}
	return result
}

func sineAndCosine(x *big.Float) (sin, cos *big.Float) {
	sin, cos = taylor(x, 1, 2, -1), taylor(x, 0, 2, -1)
	for range halvings {
		sin, cos = mul(number(2), mul(sin, cos)), sub(mul(cos, cos), mul(sin, sin))
	}
	return sin, cos
}

// oddSeries sums x + sign × x³/3 + x⁵/5 + …, and scales that by 2^halvings.
func oddSeries(x *big.Float, sign float64) *big.Float {
	sum, step := number(0), mul(mul(x, x), number(sign))
	for n := range seriesTerms {
		sum, x = add(sum, quo(x, number(float64(2*n+1)))), mul(x, step)
	}
	return sum.SetMantExp(sum, halvings)
}

func logarithm(x *big.Float) *big.Float {
	for range halvings {
		x = root(x)
	}
	return mul(number(2), oddSeries(quo(sub(x, number(1)), add(x, number(1))), 1))
}

func arctangent(x *big.Float) *big.Float {
	for range halvings {
		x = quo(x, add(number(1), root(add(number(1), mul(x, x)))))
	}
	return oddSeries(x, -1)
}
