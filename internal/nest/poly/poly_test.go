package poly_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gyre/gyre/internal/nest/poly"
)

const symbols = 3

// A point has a value for each symbol, from 1.
type point [symbols + 1]float64

func (at point) eval(p poly.Poly) float64 {
	return p.Eval(func(s poly.Symbol) float64 { return at[s] })
}

// random returns a polynomial of at most the second degree, and its value as computed without it.
func random(r *rand.Rand, at point) (p poly.Poly, value float64) {
	for range r.IntN(4) {
		coeff := r.Int64N(13) - 6
		term, product := poly.Const(coeff), float64(coeff)
		for range r.IntN(3) {
			s := poly.Symbol(1 + r.IntN(symbols))
			term, product = term.Times(poly.Of(s)), product*at[s]
		}
		p, value = p.Plus(term), value+product
	}
	return p, value
}

func TestArithmeticAgreesWithEvaluation(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 3000 {
		at := point{0, float64(r.IntN(9)), float64(r.IntN(9)), float64(r.IntN(9))}
		p, x := random(r, at)
		q, y := random(r, at)
		require := func(what string, holds bool) {
			if !holds {
				t.Fatalf("%s is wrong for %v and %v at %v", what, p, q, at[1:])
			}
		}
		is := func(got poly.Poly, want float64) bool { return got.IsValid() && at.eval(got) == want }
		require("Plus", is(p.Plus(q), x+y))
		require("Minus", is(p.Minus(q), x-y))
		require("Times", is(p.Times(q), x*y))
		require("Scale and Offset", is(p.Scale(-3).Offset(7), 7-3*x))
		require("Equal", p.Times(q).Equal(q.Times(p)) && p.Plus(q).Minus(q).Equal(p) && p.Equal(q) == (p.String() == q.String()))
		require("IsNonNegative", !p.IsNonNegative() || x >= 0)

		c, isConst := p.AsConst()
		require("AsConst", isConst != p.Any(func(poly.Symbol) bool { return true }) && (!isConst || float64(c) == x))
		coeff, rest := p.Split(1)
		require("Split", !rest.Has(1) && is(rest, x-at.eval(coeff)*at[1]))
		moved := at
		moved[1] = y
		substituted := p.Substitute(1, q)
		require("Substitute", is(substituted, moved.eval(p)) && (q.Has(1) || !substituted.Has(1)))
		if quotient, remainder := p.DivMod(q); len(q.Terms) > 0 {
			require("DivMod", is(remainder, x-at.eval(quotient)*y))
		}
	}
}

func TestLimitsGiveInvalidPolynomials(t *testing.T) {
	x, large := poly.Of(1), poly.Const(1<<poly.MaxCoeffBits-1)
	square, long := x.Times(x), poly.Const(0)
	for s := range poly.Symbol(17) {
		long = long.Plus(poly.Of(s + 1))
	}
	byZero, _ := x.DivMod(poly.Const(0))
	_, ofInvalid := poly.Invalid().DivMod(x)
	for name, p := range map[string]poly.Poly{
		"a large constant":     poly.Const(1 << poly.MaxCoeffBits),
		"the least constant":   poly.Const(-1 << 63),
		"a large sum":          large.Plus(large),
		"a large product":      large.Scale(2),
		"a product that wraps": poly.Const(1 << 32).Scale(1 << 32),
		"a high degree":        square.Times(square).Times(x),
		"many terms":           long,
		"division by zero":     byZero,
		"a remainder":          ofInvalid,
		"a sum":                x.Plus(poly.Invalid()),
		"a product with zero":  poly.Invalid().Scale(0),
		"a substitution":       x.Substitute(1, poly.Invalid()),
	} {
		if _, isConst := p.AsConst(); p.IsValid() || isConst || p.IsNonNegative() || p.Equal(p.Offset(0)) {
			t.Errorf("%s gave %v, which passes for a polynomial", name, p)
		}
	}
}

func TestText(t *testing.T) {
	x, y := poly.Of(1), poly.Of(2)
	for want, p := range map[string]poly.Poly{
		"0": {}, "?": poly.Invalid(), "1": poly.Const(1), "-1": poly.Const(-1),
		"11*s1 - s2 - 1": x.Scale(11).Minus(y).Offset(-1),
		"-s2*s1 + s1":    x.Minus(x.Times(y)),
	} {
		if p.String() != want {
			t.Errorf("got %v, want %s", p, want)
		}
	}
}
