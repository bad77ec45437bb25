package rulestest

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
)

type state uint8

const (
	ordinary state = iota
	poison
	undefined // undefined behaviour
)

// A value is a narrow integer, or the bits of a double.
type value struct {
	bits  uint64
	state state
}

func (v value) String() string {
	if v.state == ordinary && v.bits > math.MaxUint32 {
		return fmt.Sprint(v.real())
	}
	return [...]string{fmt.Sprint(v.bits), "poison", "undefined"}[v.state]
}

func (v value) real() float64 { return math.Float64frombits(v.bits) }

func refines(root *ir.Value, before, after value) bool {
	if before.state != ordinary || after.state != ordinary {
		return after.state <= before.state
	}
	x, y := before.real(), after.real()
	return before == after || root.Type.IsFloat() && (math.IsNaN(x) && math.IsNaN(y) || x == y && root.Has(ir.NoSignedZeros))
}

// An evaluator gives instructions their meaning, in machine arithmetic and with nothing of the optimiser's.
type evaluator struct {
	inputs  []value
	spoiled *ir.Value // an instruction that is taken to be poison
}

func (e *evaluator) run(v *ir.Value) value {
	switch v.Op {
	case ir.OpParam:
		return e.inputs[v.ID()]
	case ir.OpInt:
		return value{bits: v.Int().Uint64()}
	case ir.OpFloat:
		x, _ := v.AsFloat()
		return value{bits: math.Float64bits(x)}
	case ir.OpPoison:
		return value{state: poison}
	case ir.OpFunc:
		return value{}
	}
	var args [4]value
	worst := ordinary
	for i := range v.NumArgs() {
		args[i] = e.run(v.Arg(i))
		worst = max(worst, args[i].state)
	}
	switch {
	case worst == undefined || v.Op.IsDivision() && traps(v, args[0], args[1]):
		return value{state: undefined}
	case v == e.spoiled:
		return value{state: poison}
	case v.Op == ir.OpSelect && args[0].state == ordinary:
		return promised(v, args[2-args[0].bits])
	case worst == poison:
		return value{state: poison}
	case v.Type.IsFloat() || v.Arg(0).Type.IsFloat():
		for i, arg := range v.Args() {
			if arg.Type.IsFloat() && promised(v, args[i]).state == poison {
				return value{state: poison}
			}
		}
		return floating(v, args)
	}
	result, ok := integer(v, args[0].bits, args[1].bits, args[2].bits)
	if !ok {
		return value{state: poison}
	}
	return value{bits: result & (1<<v.Type.Bits - 1)}
}

func signed(x uint64, width int) int64 { return int64(x<<(64-width)) >> (64 - width) }

func traps(v *ir.Value, x, y value) bool {
	w := v.Type.Bits
	overflows := signed(y.bits, w) == -1 && (x.state == poison || x.bits == 1<<(w-1))
	return y.state == poison || y.bits == 0 || overflows && (v.Op == ir.OpSDiv || v.Op == ir.OpSRem)
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func integer(v *ir.Value, x, y, z uint64) (result uint64, ok bool) {
	w := v.Arg(0).Type.Bits
	sx, sy := signed(x, w), signed(y, w)
	wrapping := func(u uint64, s int64) (uint64, bool) {
		return u, (!v.Has(ir.NUW) || u>>v.Type.Bits == 0) && (!v.Has(ir.NSW) || signed(uint64(s), v.Type.Bits) == s)
	}
	if v.Op.IsShift() && y >= uint64(w) {
		return 0, false
	}
	switch exact := v.Has(ir.Exact); v.Op {
	case ir.OpAdd:
		return wrapping(x+y, sx+sy)
	case ir.OpSub:
		return wrapping(x-y, sx-sy)
	case ir.OpMul:
		return wrapping(x*y, sx*sy)
	case ir.OpShl:
		return wrapping(x<<y, sx<<y)
	case ir.OpTrunc:
		return wrapping(x, sx)
	case ir.OpUDiv:
		return x / y, !exact || x%y == 0
	case ir.OpSDiv:
		return uint64(sx / sy), !exact || sx%sy == 0
	case ir.OpURem:
		return x % y, true
	case ir.OpSRem:
		return uint64(sx % sy), true
	case ir.OpLShr:
		return x >> y, !exact || x>>y<<y == x
	case ir.OpAShr:
		return uint64(sx >> y), !exact || x>>y<<y == x
	case ir.OpAnd:
		return x & y, true
	case ir.OpOr:
		return x | y, !v.Has(ir.Disjoint) || x&y == 0
	case ir.OpXor:
		return x ^ y, true
	case ir.OpZExt:
		return x, !v.Has(ir.NonNeg) || sx >= 0
	case ir.OpSExt:
		return uint64(sx), true
	case ir.OpICmp:
		order := cmp.Compare(x, y)
		if v.Pred().IsSigned() {
			order = cmp.Compare(sx, sy)
		}
		return truth(v.Pred().Accepts(order)), !v.Has(ir.SameSign) || sx < 0 == (sy < 0)
	}
	return intrinsic(v.Intrinsic(), w, x, y, z)
}

func intrinsic(id ir.Intrinsic, w int, x, y, z uint64) (result uint64, ok bool) {
	sx, sy := signed(x, w), signed(y, w)
	saturate := func(s int64) uint64 { return uint64(min(max(s, -1<<(w-1)), 1<<(w-1)-1)) }
	switch id {
	case ir.SMin:
		return uint64(min(sx, sy)), true
	case ir.SMax:
		return uint64(max(sx, sy)), true
	case ir.UMin:
		return min(x, y), true
	case ir.UMax:
		return max(x, y), true
	case ir.Abs:
		return uint64(max(sx, -sx)), y == 0 || x != 1<<(w-1)
	case ir.SCmp:
		return uint64(cmp.Compare(sx, sy)), true
	case ir.UCmp:
		return uint64(cmp.Compare(x, y)), true
	case ir.Ctpop:
		return uint64(bits.OnesCount64(x)), true
	case ir.Ctlz:
		return uint64(w - bits.Len64(x)), x != 0 || y == 0
	case ir.Cttz:
		return uint64(min(bits.TrailingZeros64(x), w)), x != 0 || y == 0
	case ir.BSwap:
		return bits.ReverseBytes64(x) >> (64 - w), true
	case ir.BitReverse:
		return bits.Reverse64(x) >> (64 - w), true
	case ir.FShl:
		return (x<<w | y) << (z % uint64(w)) >> w, true
	case ir.FShr:
		return (x<<w | y) >> (z % uint64(w)), true
	case ir.SAddSat:
		return saturate(sx + sy), true
	case ir.SSubSat:
		return saturate(sx - sy), true
	case ir.UAddSat:
		return min(x+y, 1<<w-1), true
	case ir.USubSat:
		return x - min(x, y), true
	}
	panic("rulestest: no meaning for " + id.String())
}

// promised applies an instruction's nnan and ninf to a value.
func promised(v *ir.Value, x value) value {
	if v.Has(ir.NoNaNs) && math.IsNaN(x.real()) || v.Has(ir.NoInfs) && math.IsInf(x.real(), 0) {
		x.state = poison
	}
	return x
}

func floating(v *ir.Value, args [4]value) value {
	x, y := args[0].real(), args[1].real()
	var r float64
	switch v.Op {
	case ir.OpFCmp:
		if math.IsNaN(x) || math.IsNaN(y) {
			return value{bits: truth(v.Pred().HoldsIfUnordered())}
		}
		return value{bits: truth(v.Pred().Accepts(cmp.Compare(x, y)))}
	case ir.OpFPToSI, ir.OpFPToUI:
		least, w := 0.0, v.Type.Bits
		if v.Op == ir.OpFPToSI {
			least = -math.Ldexp(1, w-1)
		}
		if x = math.Trunc(x); x >= least && x < least+math.Ldexp(1, w) {
			return value{bits: uint64(int64(x)) & (1<<w - 1)}
		}
		return value{state: poison}
	case ir.OpUIToFP, ir.OpSIToFP:
		s := signed(args[0].bits, v.Arg(0).Type.Bits)
		if v.Has(ir.NonNeg) && s < 0 {
			return value{state: poison}
		}
		if r = float64(s); v.Op == ir.OpUIToFP {
			r = float64(args[0].bits)
		}
	case ir.OpCall:
		r = floatIntrinsic(v.Intrinsic(), x, y, args[2].real())
	default:
		r = map[ir.Op]float64{
			ir.OpFAdd: x + y, ir.OpFSub: x - y, ir.OpFMul: x * y, ir.OpFDiv: x / y, ir.OpFRem: math.Mod(x, y),
			ir.OpFNeg: -x, ir.OpFPExt: x, ir.OpFPTrunc: x,
		}[v.Op]
	}
	if v.Type.Kind == ir.FloatKind {
		r = float64(float32(r))
	}
	return promised(v, value{bits: math.Float64bits(r)})
}

func floatIntrinsic(id ir.Intrinsic, x, y, z float64) float64 {
	if id == ir.MinNum || id == ir.MaxNum {
		if math.IsNaN(x) {
			return y
		} else if math.IsNaN(y) {
			return x
		}
	}
	switch id {
	case ir.FAbs:
		return math.Abs(x)
	case ir.CopySign:
		return math.Copysign(x, y)
	case ir.Sqrt:
		return math.Sqrt(x)
	case ir.FMA, ir.FMulAdd:
		return math.FMA(x, y, z)
	case ir.MinNum, ir.Minimum:
		return min(x, y)
	case ir.MaxNum, ir.Maximum:
		return max(x, y)
	case ir.Floor:
		return math.Floor(x)
	case ir.Ceil:
		return math.Ceil(x)
	case ir.FTrunc:
		return math.Trunc(x)
	case ir.Round:
		return math.Round(x)
	case ir.Cos:
		return math.Cos(x)
	case ir.Pow:
		return math.Pow(x, y)
	}
	panic("rulestest: no meaning for " + id.String())
}
