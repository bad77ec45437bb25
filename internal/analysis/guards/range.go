package guards

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Range returns a range that the guard confines the integer v to. It does not look at the guard's parts.
// of gives the range of what v is compared with.
func (g Guard) Range(v *ir.Value, of func(*ir.Value) apint.Range) apint.Range {
	switch {
	case g.Cond == v:
		return apint.Single(apint.Bool(g.Holds))
	case g.Arm != nil && g.Cond.Arg(0) == v:
		return caseRange(g.Cond, g.Arm)
	case !g.IsComparison():
	case IsAbout(g.Cond.Arg(0), v):
		return operandRange(v, g.Cond.Arg(0), g.Pred().Allowed(of(g.Cond.Arg(1))))
	case IsAbout(g.Cond.Arg(1), v):
		return operandRange(v, g.Cond.Arg(1), g.Pred().Swapped().Allowed(of(g.Cond.Arg(0))))
	}
	return apint.Full(v.Type.Scalar().Bits)
}

// IsAbout reports whether a range of x gives one of v: x is v itself, or v extended or offset by a constant.
func IsAbout(x, v *ir.Value) bool {
	if x == v || x.Op == ir.OpZExt || x.Op == ir.OpSExt {
		return x == v || x.Arg(0) == v
	}
	base, _ := SplitOffset(x)
	return base == v
}

// operandRange returns the range of v, given that of an x which [IsAbout] it.
func operandRange(v, x *ir.Value, r apint.Range) apint.Range {
	width := v.Type.Scalar().Bits
	switch {
	case x == v:
		return r
	case x.Op == ir.OpSExt:
		return r.Intersect(apint.Full(width).SExt(r.Width())).Trunc(width)
	case x.Op == ir.OpZExt && x.Has(ir.NonNeg):
		return r.Intersect(ir.SGE.Region(apint.Zero(width)).ZExt(r.Width())).Trunc(width)
	case x.Op == ir.OpZExt:
		return r.Intersect(apint.Full(width).ZExt(r.Width())).Trunc(width)
	}
	_, offset := SplitOffset(x)
	return r.Shift(offset.Neg())
}

// caseRange returns a range of the values for which a switch goes to a block.
func caseRange(term *ir.Value, to *ir.Block) apint.Range {
	isDefault := term.Succ(0) == to
	r := apint.Empty(term.Arg(0).Type.Bits)
	if isDefault {
		r = r.Complement()
	}
	for i := 1; i < term.NumArgs(); i++ {
		switch c := apint.Single(term.Arg(i).Int()); {
		case isDefault && term.Succ(i) != to:
			r = r.Intersect(c.Complement())
		case !isDefault && term.Succ(i) == to:
			r = r.Union(c)
		}
	}
	return r
}
