// Package poly has polynomials with integer coefficients, such as the 8·n·i + 8·j that addresses a[i][j].
//
// The numbers are those of mathematics. Arithmetic that would exceed a limit gives an invalid polynomial, and so does all that is computed from one.
package poly

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

const (
	maxDegree = 4
	maxTerms  = 16
	// MaxCoeffBits bounds the magnitude of a coefficient.
	MaxCoeffBits = 40
)

// A Symbol is a variable. The caller chooses the numbering, from 1.
type Symbol uint16

// A Monomial is a product of symbols, in descending order and padded with zeros. The zero Monomial is 1.
type Monomial [maxDegree]Symbol

// Symbols returns the factors.
func (m Monomial) Symbols() []Symbol {
	if n := slices.Index(m[:], 0); n >= 0 {
		return m[:n]
	}
	return m[:]
}

func (m Monomial) times(n Monomial) (product Monomial, fits bool) {
	factors := append(append(make([]Symbol, 0, 2*maxDegree), m.Symbols()...), n.Symbols()...)
	slices.SortFunc(factors, func(a, b Symbol) int { return int(b) - int(a) })
	return product, copy(product[:], factors) == len(factors)
}

// over returns m / n, if n divides m.
func (m Monomial) over(n Monomial) (quotient Monomial, divides bool) {
	factors := m.Symbols()
	for _, s := range n.Symbols() {
		i := slices.Index(factors, s)
		if i < 0 {
			return quotient, false
		}
		factors = slices.Delete(factors, i, i+1)
	}
	copy(quotient[:], factors)
	return quotient, true
}

// A Term is a multiple of a monomial.
type Term struct {
	Monomial
	Coeff int64
}

// byDegree puts higher degrees first, and so the constant last.
func byDegree(a, b Term) int {
	if d := len(b.Symbols()) - len(a.Symbols()); d != 0 {
		return d
	}
	return slices.Compare(a.Monomial[:], b.Monomial[:])
}

// A Poly is a sum of terms. It is immutable, and the zero Poly is 0.
type Poly struct {
	Terms   []Term // of the highest degree first, and none with a coefficient of 0
	invalid bool
}

// Invalid returns the polynomial of something that has none.
func Invalid() Poly { return Poly{invalid: true} }

// Const returns a number.
func Const(n int64) Poly { return sum([]Term{{Coeff: n}}) }

// Of returns a symbol.
func Of(s Symbol) Poly { return Poly{Terms: []Term{{Monomial{s}, 1}}} }

// sum collects terms, which it overwrites.
func sum(terms []Term) Poly {
	slices.SortFunc(terms, byDegree)
	merged := terms[:0]
	for _, t := range terms {
		if t.isTooLarge() {
			return Invalid()
		} else if last := len(merged) - 1; last >= 0 && merged[last].Monomial == t.Monomial {
			merged[last].Coeff += t.Coeff
		} else {
			merged = append(merged, t)
		}
	}
	merged = slices.DeleteFunc(merged, func(t Term) bool { return t.Coeff == 0 })
	if len(merged) > maxTerms || slices.ContainsFunc(merged, Term.isTooLarge) {
		return Invalid()
	}
	return Poly{Terms: merged}
}

// Bits returns the length of the coefficient's magnitude.
func (t Term) Bits() int { return bits.Len64(uint64(max(t.Coeff, -t.Coeff))) }

func (t Term) isTooLarge() bool { return t.Bits() > MaxCoeffBits }

// IsValid reports whether p is exact.
func (p Poly) IsValid() bool { return !p.invalid }

// Equal reports whether two valid polynomials are the same.
func (p Poly) Equal(q Poly) bool { return !p.invalid && !q.invalid && slices.Equal(p.Terms, q.Terms) }

// Plus returns p + q.
func (p Poly) Plus(q Poly) Poly {
	if p.invalid || q.invalid {
		return Invalid()
	}
	return sum(slices.Concat(p.Terms, q.Terms))
}

// Minus returns p - q.
func (p Poly) Minus(q Poly) Poly { return p.Plus(q.Scale(-1)) }

// Offset returns p + n.
func (p Poly) Offset(n int64) Poly { return p.Plus(Const(n)) }

// Scale returns n × p.
func (p Poly) Scale(n int64) Poly { return p.Times(Const(n)) }

// Times returns p × q.
func (p Poly) Times(q Poly) Poly {
	if p.invalid || q.invalid {
		return Invalid()
	}
	terms := make([]Term, 0, len(p.Terms)*len(q.Terms))
	for _, a := range p.Terms {
		for _, b := range q.Terms {
			m, fits := a.times(b.Monomial)
			if !fits || a.Bits()+b.Bits() >= 64 {
				return Invalid()
			}
			terms = append(terms, Term{m, a.Coeff * b.Coeff})
		}
	}
	return sum(terms)
}

// AsConst returns p's value if it has no symbols.
func (p Poly) AsConst() (int64, bool) {
	if len(p.Terms) == 1 && p.Terms[0].Monomial == (Monomial{}) {
		return p.Terms[0].Coeff, true
	}
	return 0, len(p.Terms) == 0 && !p.invalid
}

// Has reports whether a symbol occurs in p.
func (p Poly) Has(s Symbol) bool { return p.Any(func(other Symbol) bool { return other == s }) }

// Any reports whether a test holds for one of p's symbols.
func (p Poly) Any(test func(Symbol) bool) bool {
	return slices.ContainsFunc(p.Terms, func(t Term) bool { return slices.ContainsFunc(t.Symbols(), test) })
}

// Split returns the coefficient of a symbol and the rest, so that p = coeff × s + rest.
func (p Poly) Split(s Symbol) (coeff, rest Poly) {
	if !p.Has(s) {
		return Poly{invalid: p.invalid}, p
	}
	var with []Term
	for _, t := range p.Terms {
		if m, divides := t.over(Monomial{s}); divides {
			with = append(with, Term{m, t.Coeff})
		} else {
			rest.Terms = append(rest.Terms, t)
		}
	}
	return sum(with), rest
}

// DivMod returns q and r such that p = q × d + r. Of p's terms, q takes those that d's leading term divides.
func (p Poly) DivMod(d Poly) (q, r Poly) {
	if p.invalid || len(d.Terms) == 0 {
		return Invalid(), Invalid()
	}
	var terms []Term
	for _, t := range p.Terms {
		if m, divides := t.over(d.Terms[0].Monomial); divides {
			terms = append(terms, Term{m, t.Coeff / d.Terms[0].Coeff})
		}
	}
	q = sum(terms)
	return q, p.Minus(q.Times(d))
}

// Substitute returns p with a polynomial in place of a symbol.
func (p Poly) Substitute(s Symbol, with Poly) Poly {
	if !p.Has(s) {
		return p
	}
	coeff, rest := p.Split(s)
	return coeff.Substitute(s, with).Times(with).Plus(rest)
}

// IsNonNegative reports whether p is plainly at least 0, given that its symbols are.
func (p Poly) IsNonNegative() bool {
	return !p.invalid && !slices.ContainsFunc(p.Terms, func(t Term) bool { return t.Coeff < 0 })
}

// Eval returns p's value, roughly.
func (p Poly) Eval(value func(Symbol) float64) (total float64) {
	for _, t := range p.Terms {
		product := float64(t.Coeff)
		for _, s := range t.Symbols() {
			product *= value(s)
		}
		total += product
	}
	return total
}

// Format writes p with the given names for its symbols.
func (p Poly) Format(name func(Symbol) string) string {
	if p.invalid {
		return "?"
	} else if len(p.Terms) == 0 {
		return "0"
	}
	var terms []string
	for _, t := range p.Terms {
		factors := []string{fmt.Sprint(t.Coeff)}
		for _, s := range t.Symbols() {
			factors = append(factors, name(s))
		}
		text := strings.TrimPrefix(strings.Join(factors, "*"), "1*")
		if rest, isNegated := strings.CutPrefix(text, "-1*"); isNegated {
			text = "-" + rest
		}
		terms = append(terms, text)
	}
	return strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")
}

// String names symbols by their numbers. Equal polynomials give equal text.
func (p Poly) String() string { return p.Format(func(s Symbol) string { return fmt.Sprint("s", s) }) }
