package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// mathCall folds a maths function, or turns it into its intrinsic where it cannot set errno.
func (c *combiner) mathCall(v *ir.Value, id libfunc.ID) *ir.Value {
	if result := fold.MathCall(v); result != nil {
		return result
	}
	intrinsic, args := fold.MathIntrinsic(id), v.AppendArgs(nil)[:v.NumCallArgs()]
	if intrinsic == ir.NoIntrinsic || legal.UsesFloatEnvironment(v) {
		return nil
	}
	x, last := args[0], args[len(args)-1]
	exponent, constant := last.AsFloat()
	if id == libfunc.Sqrt && v.MayWrite() && c.f.Target.CanUseIntrinsic(v, intrinsic) && c.pinSquares(x) {
		return c.b.IntrinsicOf(intrinsic, v.Flags(), nil, x)
	}
	switch {
	case id.IsPure(), !v.MayWrite(), c.isInDomain(id, x):
		if c.f.Target.CanUseIntrinsic(v, intrinsic) {
			return c.b.IntrinsicOf(intrinsic, v.Flags(), nil, args...)
		}
	case id == libfunc.Pow && constant && exponent == 1:
		return x
	case id == libfunc.Pow && constant && exponent == 2 && c.facts.NeverUndef(x) && squaresQuietly(v):
		return c.b.Binary(ir.OpFMul, v.Flags(), x, x)
	}
	return nil
}

// pinSquares reports whether a value is a sum of squares, perhaps round a loop, and so is not below zero.
// Each use of an undef could differ, so it then freezes what is squared.
func (c *combiner) pinSquares(sum *ir.Value) bool {
	const maxTerms = 16
	var squares []*ir.Value
	terms := []*ir.Value{sum}
	for i := 0; i < len(terms); i++ {
		var further []*ir.Value
		switch v, id := terms[i], terms[i].Intrinsic(); {
		case c.facts.Never(v, facts.BelowZero):
		case v.Op == ir.OpFAdd || v.Op == ir.OpPhi || v.Op == ir.OpFPExt:
			further = v.AppendArgs(nil)
		case v.Op == ir.OpFMul && v.Arg(0) == v.Arg(1):
			squares = append(squares, v)
		case (id == ir.FMulAdd || id == ir.FMA) && v.Arg(0) == v.Arg(1):
			squares, further = append(squares, v), []*ir.Value{v.Arg(2)}
		default:
			return false
		}
		terms = append(terms, slices.DeleteFunc(further, func(v *ir.Value) bool { return slices.Contains(terms, v) })...)
		if len(terms) > maxTerms {
			return false
		}
	}
	for _, square := range squares {
		if x := square.Arg(0); !c.facts.NeverUndef(x) {
			x = ir.Before(square).Freeze(x)
			square.SetArg(0, x)
			square.SetArg(1, x)
		}
	}
	return true
}

// isInDomain reports whether a square root or a logarithm is known to have no error to report for an argument.
func (c *combiner) isInDomain(id libfunc.ID, x *ir.Value) bool {
	if id == libfunc.Sqrt {
		return c.facts.Never(x, facts.BelowZero)
	}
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
