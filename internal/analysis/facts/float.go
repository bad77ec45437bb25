package facts

import (
	"math"
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
)

// A FloatClass is a set of kinds of floating-point value.
type FloatClass uint8

// The kinds of floating-point value. Negative and Positive are finite and not zero.
const (
	NaN FloatClass = 1 << iota
	NegInf
	Negative
	NegZero
	PosZero
	Positive
	PosInf

	Inf       = NegInf | PosInf
	BelowZero = NegInf | Negative
	SignSet   = BelowZero | NegZero
	SignClear = PosZero | Positive | PosInf
	AnyFloat  = NaN | SignSet | SignClear
)

// ClassOf returns the kind of a number.
func ClassOf(x float64) FloatClass {
	c := Positive
	switch {
	case math.IsNaN(x):
		return NaN
	case math.IsInf(x, 0):
		c = PosInf
	case x == 0:
		c = PosZero
	}
	if math.Signbit(x) {
		return c.negated()
	}
	return c
}

// negated mirrors the kinds, which are declared in the order of the number line.
func (c FloatClass) negated() FloatClass { return c&NaN | FloatClass(bits.Reverse8(uint8(c&^NaN))) }

func (c FloatClass) when(holds bool) FloatClass {
	if holds {
		return c
	}
	return 0
}

// MayFlushSubnormals reports whether a function's attributes let subnormal numbers be taken for zero.
func MayFlushSubnormals(f *ir.Func) bool {
	for _, key := range [...]string{"denormal-fp-math", "denormal-fp-math-f32"} {
		if mode, ok := f.Attrs().Fn.Lookup(key); ok && mode != "ieee" && mode != "ieee,ieee" {
			return true
		}
	}
	return false
}

// flushedIn adds the zeros that the instruction v may take, or give, in place of a subnormal number.
// A negative one keeps its sign in one mode and loses it in another.
func (c FloatClass) flushedIn(v *ir.Value) FloatClass {
	flushed := c | PosZero.when(c&(Negative|Positive) != 0) | NegZero.when(c&Negative != 0)
	if flushed != c && v.Func() != nil && !MayFlushSubnormals(v.Func()) { // the attributes last, since they are slow to look up
		return c
	}
	return flushed
}

// Never reports whether a floating-point value is of none of the given kinds.
func (q Query) Never(v *ir.Value, kinds FloatClass) bool { return q.Classes(v)&kinds == 0 }

// Classes returns the kinds that a floating-point value may be of.
func (q Query) Classes(v *ir.Value) FloatClass {
	if x, ok := v.AsFloat(); ok {
		return ClassOf(x)
	}
	if v.Op == ir.OpAggregate {
		return q.classesOfAny(v, v.NumArgs())
	}
	if !v.IsInstr() || q.exhausted() {
		return q.testedClasses(v)
	}
	c := q.deeper().computedClasses(v).flushedIn(v)
	if v.Has(ir.NoSignedZeros) && c&(NegZero|PosZero) != 0 {
		c |= NegZero | PosZero
	}
	return c & q.testedClasses(v) &^ NaN.when(v.Has(ir.NoNaNs)) &^ Inf.when(v.Has(ir.NoInfs))
}

// classesOfAny returns the kinds of a vector whose lanes all come from its first n operands. Poison is of any kind that suits.
func (q Query) classesOfAny(v *ir.Value, n int) (c FloatClass) {
	for i := 0; i < n && c != AnyFloat; i++ {
		if v.Arg(i).Op != ir.OpPoison {
			c |= q.Classes(v.Arg(i))
		}
	}
	return c | AnyFloat.when(c == 0)
}

// testedClasses returns the kinds that the comparisons with constants on the way to the point leave for a value.
func (q Query) testedClasses(v *ir.Value) FloatClass {
	c := AnyFloat
	if !v.IsLocal() || !q.hasContext(v) {
		return c
	}
	for user := range guards.SomeUsers(v) {
		if user.Op != ir.OpFCmp || user.Arg(0) != v {
			continue
		}
		if bound, ok := user.Arg(1).AsFloat(); ok {
			if holds, known := q.Outcome(user); known && !MayFlushSubnormals(v.Func()) {
				c &= classesSatisfying(guards.If(user, holds).Pred(), bound)
			}
		}
	}
	return c | AnyFloat.when(c == 0)
}

// classesSatisfying returns the kinds of the numbers x for which "x p bound" may hold.
func classesSatisfying(p ir.Pred, bound float64) FloatClass {
	if bound < 0 {
		return classesSatisfying(p.Swapped(), -bound).negated()
	}
	less, equal, greater := p&ir.FOLT != 0, p&ir.FOEQ != 0, p&ir.FOGT != 0
	c := NaN.when(p&ir.FUNO != 0) | BelowZero.when(less)
	switch {
	case math.IsNaN(bound):
		return AnyFloat
	case bound == 0:
		return c | (NegZero | PosZero).when(equal) | (Positive | PosInf).when(greater)
	}
	return c | (NegZero | PosZero).when(less) | Positive | PosInf.when(greater || equal)
}

func sumClasses(x, y FloatClass) FloatClass {
	infinitiesCancel := x&Inf != 0 && y&Inf != 0
	// Only -0 + -0 is -0.
	return SignClear | BelowZero.when((x|y)&BelowZero != 0) | x&y&NegZero | NaN.when((x|y)&NaN != 0 || infinitiesCancel)
}

// productClasses returns the kinds of the product of an instruction's first two operands.
func (q Query) productClasses(v *ir.Value) FloatClass {
	x, y := q.Classes(v.Arg(0)).flushedIn(v), q.Classes(v.Arg(1)).flushedIn(v)
	square := v.Arg(0) == v.Arg(1) && q.NeverUndef(v.Arg(0))
	return SignClear | SignSet.when(!square && (x|y)&SignSet != 0) | NaN.when((x|y)&(NaN|Inf) != 0)
}

func (q Query) computedClasses(v *ir.Value) FloatClass {
	arg := func(i int) FloatClass { return q.Classes(v.Arg(i)).flushedIn(v) }
	switch v.Op {
	case ir.OpUIToFP, ir.OpSIToFP:
		overflows := v.Type.Scalar().Kind == ir.HalfKind || Width(v.Arg(0).Type) > 64 // every other type holds 2⁶⁴
		c := PosZero | Positive | PosInf.when(overflows)
		return c | (c.negated() &^ NegZero).when(v.Op == ir.OpSIToFP)
	case ir.OpFNeg:
		return arg(0).negated()
	case ir.OpFPExt:
		return arg(0)
	case ir.OpSelect:
		return arg(1) | arg(2)
	case ir.OpFPTrunc: // it may overflow or underflow
		x := arg(0)
		return x | SignClear.when(x&Positive != 0) | SignSet.when(x&Negative != 0)
	case ir.OpExtractElement:
		return q.Classes(v.Arg(0))
	case ir.OpInsertElement, ir.OpShuffleVector:
		return q.classesOfAny(v, 2)
	case ir.OpFAdd:
		return sumClasses(arg(0), arg(1))
	case ir.OpFMul:
		return q.productClasses(v)
	case ir.OpFDiv:
		return SignClear | NaN | SignSet.when((arg(0)|arg(1))&SignSet != 0)
	}
	switch v.Intrinsic() {
	case ir.FMA, ir.FMulAdd: // with the product not rounded first, a negative sum may underflow to -0
		sum := sumClasses(q.productClasses(v), arg(2))
		return sum | NegZero.when(sum&BelowZero != 0)
	case ir.MinNum, ir.Minimum, ir.Maximum:
		return arg(0) | arg(1)
	case ir.MaxNum: // it is no less than an operand that is a number
		x, y := arg(0), arg(1)
		return (x | y) &^ BelowZero.when(x&(NaN|BelowZero) == 0 || y&(NaN|BelowZero) == 0)
	case ir.FAbs:
		x := arg(0)
		return (x | x.negated()) &^ SignSet
	case ir.Sqrt:
		x := arg(0)
		return x&^BelowZero | NaN.when(x&BelowZero != 0)
	case ir.Exp, ir.Exp2:
		return SignClear | arg(0)&NaN
	case ir.Floor, ir.Ceil, ir.FTrunc, ir.Round, ir.RoundEven, ir.Rint, ir.NearbyInt:
		x := arg(0)
		return x | PosZero.when(x&Positive != 0) | NegZero.when(x&Negative != 0)
	}
	return AnyFloat
}
