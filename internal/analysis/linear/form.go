// Package linear answers "does this system of linear equalities and inequalities have an integer solution?".
//
// To ask whether a[2i] and a[2j+1] can be one element, for i and j in a loop from 0 to n:
//
//	s.NonNegative(i)
//	s.NonNegative(j)
//	s.NonNegative(n.Minus(i).Offset(-1))
//	s.NonNegative(n.Minus(j).Offset(-1))
//	s.Zero(i.Times(2).Minus(j.Times(2).Offset(1)))
//	s.Solve() // No
//
// A symbolic constant, like n, is a variable like any other: No means no for every value of it. The numbers are those
// of mathematics. Whether a machine's arithmetic wraps is for the caller to rule out, before it writes a [Form].
package linear

import "math/bits"

// MaxNumber bounds the magnitude of each coefficient and constant, so that a sum of two fits an int64.
const MaxNumber = 1 << 61

// A Var is a variable over all the integers. The caller chooses the numbering.
type Var int

// A Term is a multiple of a variable.
type Term struct {
	Var   Var
	Coeff int64
}

// A Form is a sum of terms and a constant. Forms are immutable, and the zero Form is 0.
//
// Arithmetic never wraps. If it would exceed [MaxNumber], the result is [Invalid], and so is all that is computed from that.
type Form struct {
	Terms   []Term // in the order of their variables, and none with a coefficient of 0
	Const   int64
	invalid bool
}

// Invalid returns the form of something that has none. A [System] learns nothing from it.
func Invalid() Form { return Form{invalid: true} }

// Constant returns the form of a number.
func Constant(n int64) Form { return Form{Const: n, invalid: magnitude(n) > MaxNumber} }

// Variable returns the form of a variable.
func Variable(v Var) Form { return Form{Terms: []Term{{v, 1}}} }

// IsValid reports whether f is exact.
func (f Form) IsValid() bool { return !f.invalid }

// Plus returns f + g.
func (f Form) Plus(g Form) Form { return combine(1, f, 1, g) }

// Minus returns f - g.
func (f Form) Minus(g Form) Form { return combine(1, f, -1, g) }

// Times returns n × f.
func (f Form) Times(n int64) Form { return combine(n, f, 0, Form{}) }

// Offset returns f + n.
func (f Form) Offset(n int64) Form {
	sum, exact := mulAdd(1, f.Const, 1, n)
	return Form{f.Terms, sum, f.invalid || !exact}
}

// combine returns m×f + n×g.
func combine(m int64, f Form, n int64, g Form) Form {
	constant, exact := mulAdd(m, f.Const, n, g.Const)
	terms := make([]Term, 0, len(f.Terms)+len(g.Terms))
	for xs, ys := f.Terms, g.Terms; len(xs)+len(ys) > 0; {
		var x, y Term // of the first variable that is left; a form that lacks it keeps a coefficient of 0
		switch {
		case len(ys) == 0 || len(xs) > 0 && xs[0].Var < ys[0].Var:
			x, xs = xs[0], xs[1:]
		case len(xs) == 0 || ys[0].Var < xs[0].Var:
			x.Var, y, ys = ys[0].Var, ys[0], ys[1:]
		default:
			x, y, xs, ys = xs[0], ys[0], xs[1:], ys[1:]
		}
		coeff, fits := mulAdd(m, x.Coeff, n, y.Coeff)
		exact = exact && fits
		if coeff != 0 {
			terms = append(terms, Term{x.Var, coeff})
		}
	}
	return Form{terms, constant, f.invalid || g.invalid || !exact}
}

// mulAdd returns m×x + n×y, and whether that and both products are within [MaxNumber].
func mulAdd(m, x, n, y int64) (sum int64, exact bool) {
	high1, low1 := bits.Mul64(magnitude(m), magnitude(x))
	high2, low2 := bits.Mul64(magnitude(n), magnitude(y))
	sum = m*x + n*y
	return sum, high1|high2 == 0 && max(low1, low2, magnitude(sum)) <= MaxNumber
}

// magnitude is right for the least int64 too: that is its own negation, and reads as 2⁶³.
func magnitude(n int64) uint64 { return uint64(max(n, -n)) }
