package nest

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/scev"
)

// Guesses at the values of parameters.
const (
	typicalSize = 1000
	// typicalMargin is for one that is taken off a size, as a filter's width is.
	typicalMargin = 5
	// typicalTrip is for the counter of a loop around the nest.
	typicalTrip = typicalSize / 4
)

// minSizeBits is the narrowest type in which a parameter can be taken to be non-negative as a signed number.
const minSizeBits = 32

// polyOf returns a polynomial that is congruent to an integer, or to a pointer's offset from its base, modulo 2^width.
func (x *lifter) polyOf(e *scev.Expr) poly.Poly {
	p := poly.Invalid()
	switch e.Kind {
	case scev.Const:
		if n, fits := e.Int64(); fits {
			return poly.Const(n)
		}
	case scev.Add, scev.Mul:
		p = x.polyOf(e.Ops[0])
		for _, op := range e.Ops[1:] {
			if e.Kind == scev.Add {
				p = p.Plus(x.polyOf(op))
			} else {
				p = p.Times(x.polyOf(op))
			}
		}
	case scev.AddRec:
		if len(e.Ops) == 2 {
			p = x.polyOf(e.Start()).Plus(x.polyOf(e.Step()).Times(x.tripOf(e)))
		}
	case scev.Trunc:
		p = x.polyOf(e.Ops[0])
	case scev.ZExt, scev.SExt:
		if e.Ops[0].Width() >= minSizeBits || !x.isInvariant(e) {
			p = x.exactly(e.Ops[0], e.Kind == scev.SExt)
		}
	case scev.UMax, scev.SMax:
		p = x.greatest(e)
	case scev.UDiv:
		p = x.quotient(e)
	case scev.Unknown:
		if e.Type.IsPtr() {
			return poly.Const(0)
		} else if same := x.forwarded(e.Value); same != e.Value {
			return x.polyOf(x.s.Of(same))
		} else if frozen := x.values[e.Value]; e.Value.Op == ir.OpFreeze && frozen != nil && frozen.Kind == Index && !frozen.Poly.Any(x.hasEnded) {
			return frozen.Poly
		}
	}
	if !p.IsValid() && e.Type.IsInt() && e.Width() <= x.Index.Bits && x.isInvariant(e) {
		return x.param(e, typicalSize)
	}
	return p
}

// hasEnded reports whether a symbol is the counter of a loop that the walk has left.
func (x *lifter) hasEnded(s poly.Symbol) bool {
	return x.IsCounter(s) && !slices.ContainsFunc(x.around, func(l *Loop) bool { return l.Counter == s })
}

// tripOf returns the number of the present trip of a recurrence's loop, or of its last if the loop has ended.
func (x *lifter) tripOf(rec *scev.Expr) poly.Poly {
	if trip, isInside := x.trips[rec.Loop]; isInside {
		return trip
	} else if !rec.Loop.Contains(x.Entry) {
		return poly.Invalid()
	}
	return x.param(x.s.Counter(rec.Loop, x.Index), typicalTrip)
}

// param returns the symbol of an invariant. It is checked to be non-negative, so that its two extensions are one.
func (x *lifter) param(e *scev.Expr, typical float64) poly.Poly {
	e = x.s.Rewrite(e, func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
		if part.Kind == scev.Unknown {
			return x.s.Unknown(x.need(part.Value))
		}
		return r.Operands(part)
	})
	if i := slices.IndexFunc(x.symbols, func(s Symbol) bool { return s.Param == e }); i >= 0 {
		return poly.Of(poly.Symbol(i + 1))
	}
	known := apint.Full(e.Width())
	if !e.Any(func(part *scev.Expr) bool { return part.Kind == scev.Unknown && x.isInside(part.Value) }) {
		known = x.s.At(x.Entry.Term()).Range(e)
	}
	if known.IsEmpty() {
		return poly.Invalid()
	}
	if e.Kind == scev.UDiv && e.Ops[1].IsConst() && !e.Has(scev.PtrToInt) {
		typical /= float64(e.Ops[1].Int.Clamp(typicalTrip))
	}
	least, most := known.UMin().Uint64(), known.UMax().Uint64()
	return poly.Of(x.NewSymbol(Symbol{Param: e, Typical: min(max(typical, float64(least)), float64(most)), Least: least, Most: most}))
}

// exactly returns a polynomial that equals an integer, read as signed or as unsigned, on the assumption that it is in range.
func (x *lifter) exactly(e *scev.Expr, signed bool) poly.Poly {
	return x.inRange(x.polyOf(e), e.Width(), signed, x.around)
}

func (x *lifter) inRange(p poly.Poly, width int, signed bool, within []*Loop) poly.Poly {
	if x.isPlainParam(p, width) {
		return p
	}
	fits := x.KeepExact(p, within) && (signed || x.Assume(p, within))
	switch {
	case width > x.Index.Bits-headroom/2: // which whatever is kept exact fits
	case width >= poly.MaxCoeffBits:
		fits = false
	case signed:
		fits = fits && x.Assume(p.Offset(1<<(width-1)), within) && x.Assume(poly.Const(1<<(width-1)-1).Minus(p), within)
	default:
		fits = fits && x.Assume(poly.Const(1<<width-1).Minus(p), within)
	}
	if !fits {
		return poly.Invalid()
	}
	return p
}

// isPlainParam reports whether a polynomial is just a parameter that fits a width, and so is equal to what it is congruent to.
func (x *lifter) isPlainParam(p poly.Poly, width int) bool {
	isSymbol := len(p.Terms) == 1 && len(p.Terms[0].Symbols()) == 1 && p.Terms[0].Coeff == 1
	return isSymbol && !p.Any(x.IsCounter) && x.Symbol(p.Terms[0].Monomial[0]).Param.Width() <= width
}

// greatest takes a maximum to be its likelier operand. Such are the counts of loops that run at least once.
func (x *lifter) greatest(e *scev.Expr) poly.Poly {
	if len(e.Ops) != 2 || x.isInvariant(e) && !e.Ops[0].IsConst() {
		return poly.Invalid()
	}
	a, b := x.exactly(e.Ops[0], e.Kind == scev.SMax), x.exactly(e.Ops[1], e.Kind == scev.SMax)
	if x.Typical(a) < x.Typical(b) {
		a, b = b, a
	}
	if !x.isLikely(a.Minus(b)) || !x.Assume(a.Minus(b), x.around) {
		return poly.Invalid()
	}
	return a
}

// isLikely reports whether a polynomial is non-negative throughout the present loops, for typical parameters.
// An assumption that is not would only make a check that fails.
func (x *lifter) isLikely(p poly.Poly) bool {
	least := x.least(p, x.around)
	return least.IsValid() && x.Typical(least) >= 0 || x.Proves(p, x.around)
}

// quotient divides a polynomial by a constant that divides each of its terms.
func (x *lifter) quotient(e *scev.Expr) poly.Poly {
	by, isConst := e.Ops[1].Int64()
	if !isConst || by <= 0 || !e.Ops[1].Int.IsPowerOfTwo() || x.s.TrailingZeros(e.Ops[0]) < e.Ops[1].Int.TrailingZeros() {
		return poly.Invalid()
	}
	q, r := x.exactly(e.Ops[0], false).DivMod(poly.Const(by))
	if !r.Equal(poly.Const(0)) {
		return poly.Invalid()
	}
	return q
}

// isAffine reports whether no term of a polynomial multiplies two counters.
func (n *Nest) isAffine(p poly.Poly) bool {
	return p.IsValid() && !slices.ContainsFunc(p.Terms, func(t poly.Term) bool {
		return len(slices.DeleteFunc(t.Symbols(), func(s poly.Symbol) bool { return !n.IsCounter(s) })) > 1
	})
}

// constraints returns polynomials that are all non-negative exactly when a condition has an outcome. Parts of
// it that are invariant are assumed.
func (x *lifter) constraints(cond *ir.Value, outcome bool) (all []poly.Poly, ok bool) {
	if x.canHoist(cond) {
		x.assumeOutcome(cond, outcome)
		return nil, true
	} else if cond.Op == ir.OpFreeze && cond.HasOneUse() {
		return x.constraints(cond.Arg(0), outcome) // where that is poison, either outcome will do
	} else if inverse := guards.Not(cond); inverse != nil {
		return x.constraints(inverse, !outcome)
	} else if op, a, b := guards.Logical(cond); op != 0 && guards.FixesBoth(op, outcome) {
		first, firstOK := x.constraints(a, outcome)
		second, secondOK := x.constraints(b, outcome)
		return append(first, second...), firstOK && secondOK
	} else if cond.Op != ir.OpICmp || !cond.Arg(0).Type.IsInt() {
		return nil, false
	}
	pred, a, b := guards.If(cond, outcome).Pred(), x.s.Of(cond.Arg(0)), x.s.Of(cond.Arg(1))
	if pred.IsGreater() {
		pred, a, b = pred.Swapped(), b, a
	}
	// Below a number that is not negative as a signed one, the unsigned order differs only in leaving out the negative numbers.
	low, high := x.exactly(a, true), x.exactly(b, true)
	gap := high.Minus(low)
	switch {
	case pred == ir.EQ:
		all = []poly.Poly{gap, gap.Scale(-1)}
	case pred == ir.NE:
		if x.Typical(gap) < 0 {
			gap = gap.Scale(-1)
		}
		all, ok = []poly.Poly{gap.Offset(-1)}, x.isLikely(gap) && x.Assume(gap, x.around)
		return all, ok && x.isAffine(gap)
	case pred.HoldsIfEqual():
		all = []poly.Poly{gap}
	default:
		all = []poly.Poly{gap.Offset(-1)}
	}
	if pred.IsUnsigned() {
		return append(all, low), x.isAffine(gap) && x.isAffine(low) && x.isLikely(high) && x.Assume(high, x.around)
	}
	return all, x.isAffine(gap)
}
