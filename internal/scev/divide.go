package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// UDiv returns the unsigned quotient.
func (s *Analysis) UDiv(x, y *Expr) *Expr {
	switch {
	case y.IsOne() || y.IsZero() || x.IsZero():
		return x
	case x.IsConst() && y.IsConst():
		return s.Const(x.Int.UDiv(y.Int))
	case y.IsConst():
		if quotient := s.divideByConst(x, y); quotient != nil {
			return quotient
		}
	}
	return s.node(UDiv, x.Type, x, y)
}

func (s *Analysis) divideByConst(x, y *Expr) *Expr {
	switch x.Kind {
	case UDiv:
		if inner := x.Ops[1]; inner.IsConst() {
			// (x / a) / b is x / (a × b), and zero if that product is beyond any x.
			product, overflows := inner.Int.UMulOverflow(y.Int)
			if overflows {
				return s.Int(x.Type, 0)
			}
			return s.UDiv(x.Ops[0], s.Const(product))
		}
	case AddRec:
		// Adding a multiple of y, without wrapping, leaves the remainder as it is.
		step := x.Step()
		stepIsMultiple := len(x.Ops) == 2 && step.IsConst() && step.Int.URem(y.Int).IsZero()
		if stepIsMultiple && s.NoWrap(x)&ir.NUW != 0 {
			return s.AddRec(x.Loop, s.UDiv(x.Start(), y), s.UDiv(step, y))
		}
	case Add, Mul:
		return (&prover{s: s}).divideTerms(x, y.Int)
	}
	return nil
}

// divideTerms divides a sum whose terms, but for a constant, are all multiples of d. It returns nil if they
// are not, or if the sum may wrap.
func (p *prover) divideTerms(x *Expr, d apint.Int) *Expr {
	core, offset := p.s.SplitConst(x)
	quotient := p.s.DivideExactly(core, d)
	if quotient == nil {
		return nil
	}
	// Rounding the constant down leaves x = d × quotient + r with r < d, modulo 2^width.
	whole := offset.SDiv(d)
	if offset.SRem(d).IsNegative() {
		whole = whole.Plus(-1)
	}
	quotient = p.s.Add(quotient, p.s.Const(whole))
	// That holds of whole numbers too if d × quotient + r fits, and ^r is what r leaves of the type's range.
	if r := offset.Sub(whole.Mul(d)); p.rangeOf(quotient).UMax().UGT(r.Not().UDiv(d)) {
		return nil
	}
	return quotient
}

// DivideExactly returns a q for which q × d is e, by dividing each of e's signed coefficients by the positive d; or nil.
func (s *Analysis) DivideExactly(e *Expr, d apint.Int) *Expr {
	switch {
	case d.IsOne():
		return e
	case !d.IsPositive() || e.Type.IsPtr() || e.size > maxSize:
		return nil
	case e.Kind == Const:
		if e.Int.SRem(d).IsZero() {
			return s.Const(e.Int.SDiv(d))
		}
	case e.Kind == Mul && e.Ops[0].IsConst():
		if by := s.DivideExactly(e.Ops[0], d); by != nil {
			return s.Mul(by, s.Mul(e.Ops[1:]...))
		}
	case e.Kind == Add || e.Kind == AddRec:
		return s.MapOperands(e, func(op *Expr) *Expr { return s.DivideExactly(op, d) })
	}
	return nil
}

// URem returns the unsigned remainder. By a power of two, that is a truncation and an extension.
func (s *Analysis) URem(x, y *Expr) *Expr {
	switch {
	case y.IsOne() || y.IsZero() || x.IsZero() || x == y:
		return s.Int(x.Type, 0)
	case x.IsConst() && y.IsConst():
		return s.Const(x.Int.URem(y.Int))
	case y.IsConst() && y.Int.IsPowerOfTwo():
		return s.ZExt(s.Trunc(x, s.module.Int(y.Int.TrailingZeros())), x.Type)
	case x.Kind == URem && x.Ops[1] == y, ir.ULT.AlwaysHolds(s.Range(x), s.Range(y)):
		return x
	}
	return s.node(URem, x.Type, x, y)
}

// ceilDiv returns x / y rounded up, which the usual (x + y - 1) / y is only if that sum fits.
// A stride that is never taken may be poison, so y stays out of the dividend unless that is harmless.
func (p *prover) ceilDiv(x, y *Expr) *Expr {
	s := p.s
	if y.IsOne() || x.IsZero() {
		return x
	}
	less := s.Plus(y, -1)
	sumFits := !mayBeAllOnes(p.rangeOf(less)) && p.rangeOf(x).UAddFits(p.rangeOf(less))
	if sumFits && !s.addsPoison(y, x) {
		return s.UDiv(s.Add(x, less), y)
	}
	// Otherwise it is (x - 1) / y + 1, or zero for zero.
	some := p.simplify(s.UMin(x, s.Int(x.Type, 1)))
	return s.Add(some, s.UDiv(s.Sub(x, some), y))
}
