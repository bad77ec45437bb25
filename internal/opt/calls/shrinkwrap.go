// Package calls holds small passes about particular calls: of the maths library, of profiling hooks, and of OpenMP's runtime.
package calls

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// ShrinkWrap makes a maths call whose result is unused happen only when it would set errno.
//
//	sqrt(x)   =>   if (x < 0) sqrt(x)
//
// It is legal because errno is such a call's only effect, and the test covers every argument that sets it.
// A square or a reciprocal is first left with nothing but errno to do:
//
//	y = pow(x, 2)   =>   y = x * x; if (x is huge or tiny) pow(x, 2)
var ShrinkWrap = &pass.Pass{
	Name:       "libcalls-shrinkwrap",
	Summary:    "call an unused maths function only for the arguments that set errno",
	Idempotent: true,
	Func: func(f *pass.Func) {
		if f.OptimizesForSize() || !legal.HasDefaultFloatEnvironment(f.Func) {
			return
		}
		var calls []*ir.Value
		for v := range f.Instrs() {
			single := v.Type.Kind == ir.FloatKind || v.Type.Kind == ir.DoubleKind
			if v.Op != ir.OpCall || !single || v.Has(ir.MustTail) {
				continue
			}
			switch id := libfunc.Of(v); {
			case id == libfunc.None || !v.IsUsed() && isWrapped(v):
			case id == libfunc.Pow && v.MayWrite() && !legal.UsesFloatEnvironment(v), !v.IsUsed() && v.NumCallArgs() == 1:
				calls = append(calls, v)
			}
		}
		// From the last, so that each split of a block moves only what lies before the next call.
		for _, call := range slices.Backward(calls) {
			if libfunc.Of(call) == libfunc.Pow {
				wrapPower(f, call)
			} else {
				wrap(f, call)
			}
		}
	},
}

// A domain is the open interval of arguments for which a function is sure not to set errno.
type domain struct{ above, below float64 }

// quietDomain returns that of a function on floats or on doubles, if it is known.
//
// sin, asin, atanh, log1p, sinh and expm1 may report an underflow for a subnormal argument, which C leaves to the library; glibc and musl do not.
func quietDomain(id libfunc.ID, t *ir.Type) (domain, bool) {
	infinity := math.Inf(1)
	either := func(single, double domain) (domain, bool) {
		if t.Kind == ir.FloatKind {
			return single, true
		}
		return double, true
	}
	switch id {
	case libfunc.Sqrt, libfunc.Log, libfunc.Log2, libfunc.Log10, libfunc.Logb:
		return domain{0, infinity}, true
	case libfunc.Log1P:
		return domain{-1, infinity}, true
	case libfunc.Acos, libfunc.Asin, libfunc.Atanh:
		return domain{-1, 1}, true
	case libfunc.Acosh:
		return domain{1, infinity}, true
	case libfunc.Cos, libfunc.Sin:
		return domain{-infinity, infinity}, true
	// The rest overflow or underflow just past these.
	case libfunc.Cosh, libfunc.Sinh:
		return either(domain{-89, 89}, domain{-710, 710})
	case libfunc.Exp:
		return either(domain{-87, 88}, domain{-708, 709})
	case libfunc.Exp2:
		return either(domain{-126, 127}, domain{-1022, 1023})
	case libfunc.Exp10:
		return either(domain{-37, 38}, domain{-307, 308})
	case libfunc.Expm1:
		return either(domain{-infinity, 88}, domain{-infinity, 709})
	}
	return domain{}, false
}

// isWrapped reports whether a call already stands alone behind a test of its argument.
func isWrapped(call *ir.Value) bool {
	pred := call.Block().SinglePred()
	return call.Block().Len() == 2 && pred != nil && pred.Term().Op == ir.OpCondBr &&
		slices.ContainsFunc(call.Arg(0).UserList(), func(user *ir.Value) bool {
			return (user.Op == ir.OpFCmp || user.Intrinsic() == ir.FAbs) && user.Block() == pred
		})
}

func wrap(f *pass.Func, call *ir.Value) {
	x := call.Arg(0)
	quiet, known := quietDomain(libfunc.Of(call), call.Type)
	if !known || x.IsConst() {
		return
	}
	b := ir.Before(call)
	cond := b.Cmp(ir.FOLE, x, x.Type.Float(quiet.above))
	// +∞ is an error only for sin and cos, whose domain is unbounded both ways.
	if !math.IsInf(quiet.below, 1) || math.IsInf(quiet.above, -1) {
		cond = b.Or(cond, b.Cmp(ir.FOGE, x, x.Type.Float(quiet.below)))
	}
	guard(f, call, cond)
}

// wrapPower wraps a pow with a small whole exponent, whose result is unused or is one operation.
func wrapPower(f *pass.Func, call *ir.Value) {
	const maxExponent = 64
	t, b := call.Type, ir.Before(call)
	exponent, constant := call.Arg(1).AsFloat()
	isWhole := constant && exponent == math.Trunc(exponent) && exponent != 0 && math.Abs(exponent) <= maxExponent
	if !isWhole || call.Arg(0).IsConst() || call.IsUsed() && exponent != 2 && exponent != -1 {
		return
	}
	x := call.Arg(0)
	if !(facts.Query{}).NeverUndef(x) { // all its uses must agree
		x = b.Freeze(x)
		call.SetArg(0, x)
	}
	switch {
	case !call.IsUsed():
	case exponent == 2:
		call.ReplaceUses(b.Binary(ir.OpFMul, call.Flags(), x, x))
	default:
		call.ReplaceUses(b.Binary(ir.OpFDiv, call.Flags(), t.Float(1), x))
	}
	// Within these bounds the power is a normal number. Zero is an error only as a divisor.
	normal, _ := quietDomain(libfunc.Exp2, t)
	reach, size := int(-normal.above/math.Abs(exponent)), b.Intrinsic(ir.FAbs, x)
	isTiny := b.Cmp(ir.FOLE, size, t.Float(math.Ldexp(1, -reach)))
	if exponent > 0 {
		isTiny = b.And(isTiny, b.Cmp(ir.FONE, x, t.Zero()))
	}
	guard(f, call, b.Or(isTiny, b.Cmp(ir.FOGE, size, t.Float(math.Ldexp(1, reach)))))
}

// guard makes a call happen only if a condition holds, which it rarely does.
func guard(f *pass.Func, call, cond *ir.Value) {
	const oddsAgainstError = 1 << 20
	head := call.Block() // the call took a poison argument without harm, which a branch would not
	rewrite.Guard(call, ir.Before(call).Freeze(cond))
	head.Term().SetBranchWeights(1, oddsAgainstError)
	f.Count("calls wrapped", 1)
}
