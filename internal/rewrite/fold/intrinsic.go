package fold

import (
	"math"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func call(v *ir.Value, args []*ir.Value) *ir.Value {
	id := v.Intrinsic()
	if !id.IsKnown() || len(v.Site().Bundles) > 0 || legal.UsesFloatEnvironment(v) || len(args) < 2 {
		return nil
	}
	return Intrinsic(id, v.Type, args[:len(args)-1])
}

// Intrinsic returns the result, of type t, of an intrinsic on constants.
func Intrinsic(id ir.Intrinsic, t *ir.Type, args []*ir.Value) *ir.Value {
	if op, flag, ok := id.Overflow(); ok {
		return overflowing(op, flag, t, args)
	}
	switch {
	case id == ir.IsConstant && isManifest(args[0]):
		return t.Bool(true)
	case id == ir.Expect || id == ir.ExpectWithProbability:
		return args[0]
	case id.IsReduction():
		return reduce(id, t, args)
	case !id.IsLanewise():
		return nil
	}
	return lanewise(t, args, func(t *ir.Type, args []*ir.Value) *ir.Value {
		for i, arg := range args {
			switch arg.Op {
			case ir.OpPoison:
				return t.Poison()
			case ir.OpUndef:
				args[i] = arg.Type.Zero()
			case ir.OpInt, ir.OpFloat:
			default:
				return nil
			}
		}
		if !id.TakesFloats() {
			return intIntrinsic(id, t, args)
		}
		return floatIntrinsic(id, t, args)
	})
}

// isManifest reports whether a constant's bits are known without linking.
func isManifest(c *ir.Value) bool {
	return !c.IsGlobal() && c.AllArgs(isManifest)
}

func overflowing(op ir.Op, flag ir.Flags, t *ir.Type, args []*ir.Value) *ir.Value {
	wrapped := lanewise(t.Fields[1], args, func(t *ir.Type, lane []*ir.Value) *ir.Value {
		if lane[0].Op != ir.OpInt || lane[1].Op != ir.OpInt {
			return nil
		}
		_, fits := arithmetic(op, flag, lane[0].Int(), lane[1].Int())
		return t.Bool(!fits)
	})
	if wrapped == nil {
		return nil
	}
	return t.Aggregate(Binary(op, args[0], args[1]), wrapped)
}

func reduce(id ir.Intrinsic, t *ir.Type, args []*ir.Value) *ir.Value {
	vector := args[len(args)-1]
	if id.TakesFloats() || vector.Type.Scalable || vector.Type.Len > maxLanes {
		return nil
	}
	total := vector.Member(0)
	op, step := id.Reduces()
	for i := 1; i < vector.Type.Len && total != nil; i++ {
		if op != ir.OpCall {
			total = Binary(op, total, vector.Member(i))
		} else {
			total = Intrinsic(step, t, []*ir.Value{total, vector.Member(i)})
		}
	}
	return total
}

func intIntrinsic(id ir.Intrinsic, t *ir.Type, args []*ir.Value) *ir.Value {
	x, y := args[0].Int(), args[min(1, len(args)-1)].Int()
	switch id {
	case ir.Abs:
		return t.Const(x.Abs())
	case ir.SCmp:
		return t.Int(int64(x.SCmp(y)))
	case ir.UCmp:
		return t.Int(int64(x.UCmp(y)))
	case ir.Ctpop:
		return t.Int(int64(x.OnesCount()))
	case ir.Ctlz:
		return t.Int(int64(x.LeadingZeros()))
	case ir.Cttz:
		return t.Int(int64(x.TrailingZeros()))
	case ir.BSwap:
		if t.Bits%16 == 0 {
			return t.Const(x.ReverseBytes())
		}
	case ir.BitReverse:
		return t.Const(x.Reverse())
	case ir.FShl, ir.FShr:
		n := args[2].Int().URem(apint.New(t.Bits, uint64(t.Bits))).Clamp(t.Bits)
		if id == ir.FShr {
			n = t.Bits - n
		}
		return t.Const(x.Shl(n).Or(y.LShr(t.Bits - n)))
	}
	if id.IsMinMax() || id.IsSaturating() {
		return t.Const(binaryIntrinsics[id](x, y))
	}
	return nil
}

var binaryIntrinsics = [...]func(x, y apint.Int) apint.Int{
	ir.SMin: apint.Int.SMin, ir.SMax: apint.Int.SMax, ir.UMin: apint.Int.UMin, ir.UMax: apint.Int.UMax,
	ir.SAddSat: apint.Int.SAddSat, ir.UAddSat: apint.Int.UAddSat, ir.SSubSat: apint.Int.SSubSat, ir.USubSat: apint.Int.USubSat,
}

func floatIntrinsic(id ir.Intrinsic, t *ir.Type, args []*ir.Value) *ir.Value {
	x, ok := decode(args[0])
	if !ok {
		return nil
	}
	switch id {
	case ir.FAbs:
		return changeSign(args[0], apint.Int.AndNot)
	case ir.CopySign:
		return changeSign(args[0], func(bits, sign apint.Int) apint.Int { return bits.AndNot(sign).Or(args[1].Int().And(sign)) })
	case ir.FPToSISat, ir.FPToUISat:
		if x == nil {
			return t.Zero()
		}
		n, _ := toInteger(x, t.Bits, id == ir.FPToSISat)
		return t.Const(n)
	case ir.IsFPClass:
		return t.Bool(args[1].Int().HasBit(classBit(args[0], x)))
	case ir.MinNum, ir.MaxNum, ir.Minimum, ir.Maximum:
		return floatMinMax(id, args[0], args[1])
	case ir.FMA, ir.FMulAdd:
		return fusedMulAdd(id, args)
	case ir.Sqrt:
		if x == nil || x.Sign() < 0 {
			return quietNaN(t)
		}
		return encode(t, new(big.Float).Sqrt(x))
	}
	if id.IsRounding() {
		return viaDouble(t, func(x ...float64) float64 { return roundings[id](x[0]) }, args[0])
	} else if x == nil {
		return nil
	}
	if exact := exactTranscendental(id, x, args); exact != nil {
		return exact
	}
	return elementary(libfunc.ID(max(slices.Index(mathIntrinsics[:], id), 0)), args)
}

// roundings has the meaning of each intrinsic that rounds, in the default rounding mode.
var roundings = [...]func(float64) float64{
	ir.Floor: math.Floor, ir.Ceil: math.Ceil, ir.FTrunc: math.Trunc, ir.Round: math.Round,
	ir.RoundEven: math.RoundToEven, ir.Rint: math.RoundToEven, ir.NearbyInt: math.RoundToEven,
}

// classBit returns the position in is.fpclass's mask that stands for a number.
func classBit(c *ir.Value, x *big.Float) int {
	const signallingBit, quietBit, negativeZeroBit, positiveZeroBit = 0, 1, 5, 6
	const zero, subnormal, normal, infinite = 0, 1, 2, 3 // how far from those of the zeros
	distance := normal
	switch {
	case x == nil && quieted(c) == c:
		return quietBit
	case x == nil:
		return signallingBit
	case x.IsInf():
		distance = infinite
	case x.Sign() == 0:
		distance = zero
	case isSubnormal(c):
		distance = subnormal
	}
	if x.Signbit() {
		return negativeZeroBit - distance
	}
	return positiveZeroBit + distance
}

// floatMinMax takes -0 to be less than +0. What minnum and maxnum make of a signalling NaN differs between targets, so that is not folded.
func floatMinMax(id ir.Intrinsic, a, b *ir.Value) *ir.Value {
	x, _ := decode(a)
	y, ok := decode(b)
	if y == nil {
		a, b, x, y = b, a, y, x
	}
	switch {
	case !ok:
		return nil
	case x == nil && (y == nil || id == ir.Minimum || id == ir.Maximum):
		return quieted(a)
	case x == nil && quieted(a) == a:
		return b
	case x == nil:
		return nil
	}
	if less := x.Cmp(y) < 0 || x.Signbit() && !y.Signbit(); less == (id == ir.MinNum || id == ir.Minimum) {
		return a
	}
	return b
}

// fusedMulAdd folds an fmuladd only where fusing makes no difference, so that the target's choice stands.
func fusedMulAdd(id ir.Intrinsic, args []*ir.Value) *ir.Value {
	const exactBits = 1 << 16 // spans the exponents of every format
	var inputs [3]*big.Float
	for i, arg := range args {
		inputs[i], _ = decode(arg)
		if inputs[i] == nil {
			return nil
		}
	}
	product := floatArithmetic(ir.OpFMul, inputs[0], inputs[1], workingBits)
	if product == nil {
		return quietNaN(args[0].Type)
	}
	fused := encode(args[0].Type, floatArithmetic(ir.OpFAdd, product, inputs[2], exactBits))
	if id == ir.FMulAdd && fused != floatBinary(ir.OpFAdd, encode(args[0].Type, product), args[2]) {
		return nil
	}
	return fused
}

// exactTranscendental folds the points at which the result is exact.
func exactTranscendental(id ir.Intrinsic, x *big.Float, args []*ir.Value) *ir.Value {
	t, one := args[0].Type, big.NewFloat(1)
	switch {
	case x.Sign() == 0 && (id == ir.Sin || id == ir.Tan):
		return args[0]
	case x.Sign() == 0 && (id == ir.Cos || id == ir.Exp):
		return encode(t, one)
	case x.Cmp(one) == 0 && (id == ir.Log || id == ir.Log10):
		return t.Zero()
	case id == ir.Log2 && x.Sign() > 0 && !x.IsInf() && x.MinPrec() == 1:
		return encode(t, big.NewFloat(float64(x.MantExp(nil)-1)))
	case id == ir.Exp2:
		return exactPower(t, big.NewFloat(2), x)
	case id == ir.Pow:
		if y, _ := decode(args[1]); y != nil {
			return exactPower(t, x, y)
		}
	}
	return nil
}

func exactPower(t *ir.Type, base, exponent *big.Float) *ir.Value {
	const maxExponent = 64
	n, accuracy := exponent.Int64()
	if accuracy != big.Exact || n < -maxExponent || n > maxExponent || base.IsInf() || base.Sign() == 0 {
		return nil
	}
	power := big.NewFloat(1).SetPrec(workingBits)
	for range max(n, -n) {
		if n > 0 {
			power.Mul(power, base)
		} else {
			power.Quo(power, base)
		}
		if power.Acc() != big.Exact {
			return nil
		}
	}
	result := encode(t, power)
	if rounded, _ := decode(result); rounded.Cmp(power) != 0 {
		return nil
	}
	return result
}
