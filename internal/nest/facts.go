package nest

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
)

// Assumptions are what must be checked before the model may run in the nest's place.
//
// The model computes with the integers of mathematics, and the machine modulo a power of two. They agree because each
// parameter is checked to be so small, and not negative, that no polynomial which matters can wrap: see [Nest.ParamBits].
type Assumptions struct {
	// Conditions are the invariant branches, in the order in which the nest meets them.
	Conditions []Condition
	// Facts are polynomials in the parameters that are not negative.
	Facts    []poly.Poly
	Overlaps []Overlap

	// Invariants maps each value of the nest that the check has to compute to the one that stands for it: itself, an equal load, or a phi's operand.
	Invariants map[*ir.Value]*ir.Value

	exact []poly.Poly
	// plainTrips are the loops' limits that are just a parameter. They are exact as they stand, but leave no room for a longer step.
	plainTrips []poly.Poly
}

// A Condition says that two values, which can be had before the nest, are equal.
type Condition struct{ X, Y *ir.Value }

// headroom is how many bits of an index are kept free for the sum of a polynomial's terms, and the sum of a few polynomials.
const headroom = 8

// ParamBits returns for each parameter, by its symbol, the number of bits that it must be checked to fit.
func (n *Nest) ParamBits() map[poly.Symbol]int {
	fits := map[poly.Symbol]int{}
	for i, s := range n.symbols {
		if s.Param != nil {
			fits[poly.Symbol(i+1)] = min(s.Param.Width(), n.Index.Bits) - 1
		}
	}
	bounded := slices.Concat(n.exact, n.Facts)
	if slices.ContainsFunc(All[*Loop](n.Body...), n.mayPassLimit) {
		bounded = append(bounded, n.plainTrips...)
	}
	for _, p := range bounded {
		for _, t := range p.Terms {
			for _, s := range t.Symbols() {
				fits[s] = min(fits[s], max(n.Index.Bits-headroom-t.Bits(), 0)/len(t.Symbols()))
			}
		}
	}
	return fits
}

// mayPassLimit reports whether a loop computes anything beyond its limit, as the counter of strips or of blocks does.
func (n *Nest) mayPassLimit(l *Loop) bool {
	_, startsAtConst := l.Start.AsConst()
	return l.Step != 1 || l.Lanes != 0 || !startsAtConst || slices.ContainsFunc(l.Limits, func(limit poly.Poly) bool {
		_, isConst := limit.AsConst()
		return !isConst && !slices.ContainsFunc(n.plainTrips, limit.Equal)
	})
}

// Range returns bounds, in the parameters alone, on a polynomial within some lifted loops. They are invalid if there are none.
func (n *Nest) Range(p poly.Poly, within []*Loop) (least, most poly.Poly) {
	return n.least(p, within), n.least(p.Scale(-1), within).Scale(-1)
}

// least eliminates the counters from the innermost out, each at the end of its range where p is smaller.
// If the parameters decide which end that is, the likelier is assumed.
func (n *Nest) least(p poly.Poly, within []*Loop) poly.Poly {
	for i, l := range slices.Backward(within) {
		if !p.Has(l.Counter) {
			continue
		}
		slope, atZero := p.Split(l.Counter)
		switch rises := n.Typical(slope) >= 0; {
		case slope.Any(n.IsCounter):
			return poly.Invalid()
		case rises && n.Assume(slope, within[:i]):
			p = atZero
		case !rises && n.Assume(slope.Scale(-1), within[:i]):
			p = atZero.Plus(slope.Times(l.Limits[0].Offset(-1)))
		default:
			return poly.Invalid()
		}
	}
	return p
}

// KeepExact sees to it that a polynomial does not wrap within some loops, and reports whether it could.
func (n *Nest) KeepExact(p poly.Poly, within []*Loop) bool {
	least, most := n.Range(p, within)
	n.exact = append(n.exact, least, most)
	return n.fits(least) && n.fits(most)
}

// fits reports whether small enough parameters keep a polynomial from wrapping.
func (n *Nest) fits(p poly.Poly) bool {
	return p.IsValid() && !slices.ContainsFunc(p.Terms, func(t poly.Term) bool { return t.Bits() > n.Index.Bits-headroom })
}

// Assume adds the fact that a polynomial is not negative anywhere within some loops, unless that is known.
// It reports false if that cannot be checked, or cannot hold.
func (n *Nest) Assume(p poly.Poly, within []*Loop) bool {
	if !p.IsValid() || n.Proves(p, within) {
		return p.IsValid()
	}
	fact := n.least(p, within)
	if !n.fits(fact) || n.Proves(fact.Scale(-1).Offset(-1), nil) {
		return false
	}
	if !n.Proves(fact, nil) {
		isWeaker := func(old poly.Poly) bool { return old.Minus(fact).IsNonNegative() }
		n.Facts = append(slices.DeleteFunc(n.Facts, isWeaker), fact)
	}
	return true
}

// Proves reports whether the facts so far make a polynomial non-negative within some loops.
func (n *Nest) Proves(p poly.Poly, within []*Loop) bool {
	if c, isConst := p.AsConst(); p.IsNonNegative() || isConst {
		return c >= 0
	}
	s := n.NewSystem()
	s.Within(within, nil)
	s.NonNegative(s.Form(p, nil).Times(-1).Offset(-1))
	return s.Solve() == linear.No
}

// A System is linear constraints on a nest's symbols, starting from its facts. A product of symbols is a variable of its own.
type System struct {
	linear.System
	nest      *Nest
	variables []variable
}

// An Instance names one execution of a statement, where a system speaks of two. The counters of each are variables of their own.
type Instance *byte

// NewInstance returns one that differs from all others.
func NewInstance() Instance { return new(byte) }

type variable struct {
	poly.Monomial
	of Instance
}

// NewSystem returns a system that holds the facts so far.
func (n *Nest) NewSystem() *System {
	s := &System{nest: n}
	for _, fact := range n.Facts {
		if form := s.Form(fact, nil); len(form.Terms) == 1 || len(fact.Terms[0].Symbols()) == 1 {
			s.NonNegative(form) // a fact about several products seldom helps, and makes the system larger
		}
	}
	return s
}

// Within confines an instance to the trips of some lifted loops.
func (s *System) Within(loops []*Loop, of Instance) {
	for _, l := range loops {
		for _, limit := range l.Limits {
			s.NonNegative(s.Form(limit.Minus(poly.Of(l.Counter)).Offset(-1), of))
		}
	}
}

// Form returns a polynomial as it is in an instance.
func (s *System) Form(p poly.Poly, of Instance) linear.Form {
	if !p.IsValid() {
		return linear.Invalid()
	}
	var form linear.Form
	for _, t := range p.Terms {
		if t.Monomial == (poly.Monomial{}) {
			form = form.Offset(t.Coeff)
		} else {
			form = form.Plus(s.variable(t.Monomial, of).Times(t.Coeff))
		}
	}
	return form
}

func (s *System) variable(m poly.Monomial, of Instance) linear.Form {
	if !slices.ContainsFunc(m.Symbols(), s.nest.IsCounter) {
		of = nil
	}
	i := slices.Index(s.variables, variable{m, of})
	if i >= 0 {
		return linear.Variable(linear.Var(i))
	}
	form := linear.Variable(linear.Var(len(s.variables)))
	s.variables = append(s.variables, variable{m, of})
	least := uint64(0)
	if symbol := s.nest.Symbol(m[0]); len(m.Symbols()) == 1 && symbol.Param != nil {
		least = min(symbol.Least, math.MaxInt32)
		if symbol.Most <= math.MaxUint32 {
			s.NonNegative(form.Times(-1).Offset(int64(symbol.Most)))
		}
	}
	s.NonNegative(form.Offset(-int64(least)))
	return form
}
