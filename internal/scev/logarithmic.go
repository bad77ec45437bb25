package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
)

// A MatrixPower is element Row of Matrix^Exponent × Vector: the state of a linear system after some steps.
// A plain power is the case of one dimension, and x*k + c that of two.
type MatrixPower struct {
	Exponent *Expr // unsigned, of any width
	// Modulus is zero for 2^width. Otherwise all the entries are below it, and no row times a column overflows.
	Modulus *Expr
	Vector  []*Expr
	Matrix  []*Expr // row by row
	Row     int
}

// AsPower returns the parts of a [Power].
func (e *Expr) AsPower() MatrixPower {
	n := 1
	for 2+n+n*n < len(e.Ops) {
		n++
	}
	return MatrixPower{e.Ops[0], e.Ops[1], e.Ops[2 : 2+n], e.Ops[2+n:], int(e.row)}
}

// Power returns an element of a matrix power.
func (s *Analysis) Power(p MatrixPower) *Expr {
	if p.Exponent.IsConst() && p.Modulus.IsConst() && allConst(p.Matrix) {
		n, terms := len(p.Vector), []*Expr(nil)
		for i, x := range p.Vector {
			column := p
			column.Vector = slices.Repeat([]*Expr{s.Int(x.Type, 0)}, n)
			column.Vector[i] = s.Int(x.Type, 1)
			terms = append(terms, s.Mul(x, s.Const(column.eval(constOf))))
		}
		if p.Modulus.IsZero() {
			return s.Add(terms...)
		}
		return s.URem(s.Add(terms...), p.Modulus)
	}
	ops := slices.Concat([]*Expr{p.Exponent, p.Modulus}, p.Vector, p.Matrix)
	return s.table.intern(&Expr{Kind: Power, Type: p.Modulus.Type, row: uint8(p.Row)}, ops)
}

func constOf(e *Expr) apint.Int { return e.Int }

func allConst(ops []*Expr) bool {
	return !slices.ContainsFunc(ops, func(e *Expr) bool { return !e.IsConst() })
}

func (p MatrixPower) eval(value func(*Expr) apint.Int) apint.Int {
	n, exponent, modulus := len(p.Vector), value(p.Exponent), value(p.Modulus)
	values := func(ops []*Expr) (list []apint.Int) {
		for _, op := range ops {
			list = append(list, value(op))
		}
		return list
	}
	times := func(a, b []apint.Int) []apint.Int {
		columns, product := len(b)/n, make([]apint.Int, len(b))
		for at := range product {
			product[at] = apint.Zero(modulus.Width())
			for k := range n {
				product[at] = product[at].Add(a[at/columns*n+k].Mul(b[k*columns+at%columns]))
			}
			if !modulus.IsZero() {
				product[at] = product[at].URem(modulus)
			}
		}
		return product
	}
	vector, matrix := values(p.Vector), values(p.Matrix)
	for bit := range exponent.BitLen() {
		if exponent.HasBit(bit) {
			vector = times(matrix, vector)
		}
		matrix = times(matrix, matrix)
	}
	return vector[p.Row]
}

// A Root is the least n at which a polynomial is at least Bound, unsigned, or Limit if that is less.
// Up to Limit the polynomial neither falls nor overflows, so bisection finds it.
type Root struct {
	Limit, Bound *Expr
	Coefficients []*Expr // as a recurrence's operands
}

// AsCrossing returns the parts of a [Crossing].
func (e *Expr) AsCrossing() Root { return Root{e.Ops[0], e.Ops[1], e.Ops[2:]} }

// Crossing returns where a polynomial reaches a bound.
func (s *Analysis) Crossing(r Root) *Expr {
	ops := slices.Concat([]*Expr{r.Limit, r.Bound}, r.Coefficients)
	if allConst(ops) {
		return s.Const(r.eval(constOf))
	}
	return s.node(Crossing, r.Limit.Type, ops...)
}

func (r Root) eval(value func(*Expr) apint.Int) apint.Int {
	bound := value(r.Bound)
	return bisect(value(r.Limit), func(n apint.Int) bool { return polynomialConst(r.Coefficients, n, value).UGE(bound) })
}

// bisect returns the least n below high for which a monotonic test holds, or else high.
func bisect(high apint.Int, holds func(apint.Int) bool) apint.Int {
	for low := apint.Zero(high.Width()); low != high; {
		if middle := low.Add(high.Sub(low).LShr(1)); holds(middle) {
			high = middle
		} else {
			low = middle.Plus(1)
		}
	}
	return high
}
