package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// mathCall folds a maths function, or turns it into its intrinsic where it cannot set errno.
func (c *combiner) mathCall(v *ir.Value, id libfunc.ID) *ir.Value {
	if result := fold.MathCall(v); result != nil {
		return result
	}
	if legal.UsesFloatEnvironment(v) {
		return nil
	}
	if earlier := sameCallBefore(v); earlier != nil {
		rewrite.MergeLater(earlier, v)
		return earlier
	}
	intrinsic, args := fold.MathIntrinsic(id), v.AppendArgs(nil)[:v.NumCallArgs()]
	if intrinsic == ir.NoIntrinsic {
		return c.mathFunction(v)
	}
	x, last := args[0], args[len(args)-1]
	exponent, constant := last.AsFloat()
	if id == libfunc.Sqrt && v.MayWrite() && c.f.Target.CanUseIntrinsic(v, intrinsic) && c.isRootSafe(v) {
		return c.b.IntrinsicOf(intrinsic, v.Flags(), nil, x)
	}
	switch {
	case id.IsPure(), !v.MayWrite(), isInDomain(id, x):
		if c.f.Target.CanUseIntrinsic(v, intrinsic) {
			return c.b.IntrinsicOf(intrinsic, v.Flags(), nil, args...)
		}
	case id != libfunc.Pow && id != libfunc.Exp2:
	case id == libfunc.Pow && constant && exponent == 1:
		return x
	case id == libfunc.Pow && (constant && exponent == 0 || isOne(x)):
		return v.Type.Float(1)
	case id == libfunc.Pow && constant && exponent == 2 && squaresQuietly(v):
		return c.multiplyOut(x, 2, v.Flags())
	default:
		return c.powerOfTwo(v, id)
	}
	return nil
}

func isOne(v *ir.Value) bool {
	x, constant := v.AsFloat()
	return constant && x == 1
}

// sameCallBefore returns an identical call shortly before one that only sets errno, with no write between them: errno is already what it would make it.
func sameCallBefore(v *ir.Value) *ir.Value {
	const maxScan = 16
	if !v.MayWrite() || v.CallEffects()&^ir.ErrnoMem.Only(ir.Write) != ir.NoEffects {
		return nil
	}
	for earlier, n := v.Prev(), 0; earlier != nil && n < maxScan; earlier, n = earlier.Prev(), n+1 {
		if earlier.MayWrite() {
			if earlier.Identical(v) && legal.CanMerge(earlier, v) {
				return earlier
			}
			break
		}
	}
	return nil
}

// isInDomain reports whether a logarithm is known to have no error to report for an argument.
func isInDomain(id libfunc.ID, x *ir.Value) bool {
	return (id == libfunc.Log || id == libfunc.Log2 || id == libfunc.Log10) && x.Op == ir.OpFloat && isPositiveNormal(x)
}

// isPositiveNormal reports whether a constant's sign is clear and its exponent far from zero, in any format.
func isPositiveNormal(x *ir.Value) bool {
	const withinExponent = 4 // the sign and three bits, of at least five
	return x.Type.Kind != ir.PPCFP128Kind && !x.Int().IsNegative() && x.Int().LeadingZeros() <= withinExponent
}

// squaresQuietly reports whether pow(x, 2) leaves errno alone, which it sets if the square overflows or underflows.
// Neither happens to a number that was converted from a much narrower type.
func squaresQuietly(pow *ir.Value) bool {
	if pow.CallEffects().On(ir.ErrnoMem)&ir.Write == 0 {
		return true
	}
	switch x := pow.Arg(0); x.Op {
	case ir.OpSIToFP, ir.OpUIToFP:
		return x.Arg(0).Type.Bits <= 32 || x.Arg(0).Type.Bits <= 64 && x.Type.Kind == ir.DoubleKind
	case ir.OpFPExt:
		return x.Arg(0).Type.Kind == ir.FloatKind && x.Type.Kind == ir.DoubleKind
	}
	return false
}
