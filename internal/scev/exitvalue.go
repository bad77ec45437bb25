package scev

import (
	"cmp"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// binomial returns (n choose k) modulo 2^width, in a type, for an unsigned n of any width.
//
// Dividing by k! does not commute with wrapping. Its odd part has an inverse, though, and
// for its powers of two the product is taken with as many more bits.
func (s *Analysis) binomial(n *Expr, k int, t *ir.Type) *Expr {
	switch {
	case k == 1:
		return s.ZExt(n, t)
	case n.IsConst():
		return s.Const(binomialConst(n.Int, k, t.Bits))
	case s.Range(n).UMax().Clamp(k) < k:
		return s.Int(t, 0)
	}
	odd, twos := factorial(k, t.Bits)
	wide := s.module.Int(t.Bits + twos)
	if k*s.Range(n).UMax().BitLen() <= t.Bits && !n.Has(AddRec) {
		wide = t // the whole product fits
	}
	factors := make([]*Expr, k)
	for i := range factors {
		// Where n - i would go below zero, an earlier factor is zero.
		if n.Kind == AddRec {
			factors[i] = s.Plus(s.ZExt(n, wide), int64(-i))
		} else {
			factors[i] = s.ZExt(s.Plus(n, int64(-i)), wide)
		}
	}
	return s.Mul(s.Const(odd.Inverse()), s.halve(s.Mul(factors...), twos, t))
}

// halve returns e / 2^twos in a narrower type, for an e that is a multiple of that on every iteration, real or not.
func (s *Analysis) halve(e *Expr, twos int, t *ir.Type) *Expr {
	if e.Kind != AddRec {
		return s.Trunc(s.UDiv(e, s.Const(apint.Bit(e.Width(), twos))), t)
	}
	return s.MapOperands(e, func(op *Expr) *Expr { return s.halve(op, twos, t) })
}

// Polynomial returns the sum of coefficients[k] × (n choose k): a recurrence's value on iteration n.
func (s *Analysis) Polynomial(coefficients []*Expr, n *Expr) *Expr {
	terms := append(make([]*Expr, 0, fewOps), coefficients[0])
	for k := 1; k < len(coefficients); k++ {
		if c := coefficients[k]; !c.IsZero() {
			terms = append(terms, s.Mul(c, s.binomial(n, k, c.Type)))
		}
	}
	return s.Add(terms...)
}

// AtIteration returns e on an iteration of l that really begins, or nil if that takes more than
// evaluating its recurrences. n is unsigned, and of any width. [Analysis.ClosedForm] tries harder.
func (s *Analysis) AtIteration(e *Expr, l *flow.Loop, n *Expr) *Expr {
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		switch {
		case s.Invariant(x, l):
			return x
		case x.IsRec(l):
			return s.Polynomial(x.Ops, n)
		case x.Kind == Unknown || x.Kind == AddRec:
			return nil
		}
		return r.Operands(x)
	})
}

// maxNestedBlocks is the size of the largest inner loop that an outer loop's recurrences are followed through.
const maxNestedBlocks = 32

// leaveInnerLoops replaces, in an expression in l, the results of inner loops by their polynomial exit values.
func (s *Analysis) leaveInnerLoops(e *Expr, l *flow.Loop) *Expr {
	return s.throughInnerLoops(e, l, true)
}

// throughInnerLoops is leaveInnerLoops; or if they are not counted, what that would be if each left at once.
func (s *Analysis) throughInnerLoops(e *Expr, l *flow.Loop, counted bool) *Expr {
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		inner, inside := x.Loop, x
		switch {
		case s.Invariant(x, l) || x.IsRec(l):
			return x
		case x.Kind == Unknown && s.watch(x.Value).Op == ir.OpPhi && x.Value.NumArgs() == 1:
			inner = s.closesLoop(x.Value, x.Value.Arg(0))
		case x.Kind != AddRec:
			return r.Operands(x)
		}
		if inner == nil || inner.Parent != l || inner.NumBlocks() > maxNestedBlocks {
			return x
		}
		if x.Kind == Unknown {
			inside = s.Of(x.Value.Arg(0))
		}
		inside = s.throughInnerLoops(inside, inner, counted)
		last := s.AtIteration(inside, inner, s.Bool(false))
		if last != nil && counted && !s.Invariant(inside, inner) {
			if s.Backedges(inner).Exact == nil {
				return x
			}
			last = s.AtIteration(inside, inner, s.Backedges(inner).Exact)
		}
		if last == nil || last.size > maxSize {
			return x
		}
		return r.Apply(last)
	})
}

// ExitValue returns, in terms of what is fixed before l, the value that v has when l is left from an exiting block.
// The result holds only in that event, and may have a part that [Expr.NeedsLoop].
func (s *Analysis) ExitValue(v *ir.Value, l *flow.Loop, exiting *ir.Block) (*Expr, *why.Reason) {
	return s.exitValue(v, l, exiting, s.ClosedForm)
}

// PlainExitValue is a quicker [Analysis.ExitValue], which knows only polynomials.
func (s *Analysis) PlainExitValue(v *ir.Value, l *flow.Loop, exiting *ir.Block) (*Expr, *why.Reason) {
	return s.exitValue(v, l, exiting, func(e *Expr, l *flow.Loop, n *Expr) (*Expr, *why.Reason) {
		if value := s.AtIteration(s.leaveInnerLoops(e, l), l, n); value != nil {
			return value, nil
		}
		return nil, why.Because("NoPolynomial", v, "%v is no polynomial in the number of trips", v)
	})
}

func (s *Analysis) exitValue(v *ir.Value, l *flow.Loop, exiting *ir.Block, at func(*Expr, *flow.Loop, *Expr) (*Expr, *why.Reason)) (*Expr, *why.Reason) {
	e := s.Of(v)
	switch {
	case e == nil:
		return nil, why.Because("NotAnInteger", v, "%v is neither an integer nor a pointer", v)
	case s.Invariant(e, l):
		return e, nil
	}
	counts := s.Backedges(l)
	count := counts.Count
	// If the loop is left here, it is on this exit's own count, whatever the others would have been.
	if exit := counts.Of(exiting); exit != nil && (exit.Exact != nil || count.Exact == nil) {
		count = exit.Count
	}
	if tested := s.testedOnExit(v, l, exiting); tested != nil && (count.Exact == nil || e.Kind != AddRec || tested.IsConst()) {
		return tested, nil
	}
	n := cmp.Or(count.Exact, count.Logarithmic)
	if n == nil {
		return nil, count.Why
	}
	value, reason := at(e, l, n)
	if value == nil {
		return nil, reason
	}
	return s.OnEntry(l).Simplify(value), nil
}

// testedOnExit returns what an exit's own test shows v to be, or nil.
func (s *Analysis) testedOnExit(v *ir.Value, l *flow.Loop, exiting *ir.Block) *Expr {
	term := exiting.Term()
	if term.Op != ir.OpCondBr || !v.Type.IsInt() || l.Contains(term.Succ(0)) == l.Contains(term.Succ(1)) {
		return nil
	}
	leaves := !l.Contains(term.Succ(0))
	if v == term.Arg(0) {
		return s.Bool(leaves)
	}
	for _, g := range s.appendParts(nil, guards.If(term.Arg(0), leaves)) {
		for _, sides := range [...][2]*Expr{{g.x, g.y}, {g.y, g.x}} {
			if offset, ok := s.ConstDiff(s.Of(v), sides[0]); ok && g.pred == ir.EQ && s.Invariant(sides[1], l) {
				return s.Add(sides[1], s.Const(offset))
			}
		}
	}
	return nil
}
