// Package calls holds small passes about particular calls: of the maths library, of profiling hooks, and of OpenMP's runtime.
package calls

import (
	"math"
	"slices"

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
var ShrinkWrap = &pass.Pass{
	Name:       "libcalls-shrinkwrap",
	Summary:    "call an unused maths function only for the arguments that set errno",
	Idempotent: true,
	Func: func(f *pass.Func) {
		if f.OptimizesForSize() || !legal.HasDefaultFloatEnvironment(f.Func) {
			return
		}
		var unused []*ir.Value
		for v := range f.Instrs() {
			single := v.Type.Kind == ir.FloatKind || v.Type.Kind == ir.DoubleKind
			if v.Op == ir.OpCall && single && !v.IsUsed() && v.NumCallArgs() == 1 && !v.Has(ir.MustTail) && libfunc.Of(v) != libfunc.None && !isWrapped(v) {
				unused = append(unused, v)
			}
		}
		for _, call := range unused {
			wrap(f, call)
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
		slices.ContainsFunc(call.Arg(0).UserList(), func(user *ir.Value) bool { return user.Op == ir.OpFCmp && user.Block() == pred })
}

func wrap(f *pass.Func, call *ir.Value) {
	const oddsAgainstError = 1 << 20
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
	head := call.Block() // the call took a poison argument without harm, which a branch would not
	rewrite.Guard(call, b.Freeze(cond))
	head.Term().SetBranchWeights(1, oddsAgainstError)
	f.Count("calls wrapped", 1)
}
