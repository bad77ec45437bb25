package linear

import "slices"

// An Answer says whether a system has an integer solution.
type Answer uint8

// The answers. Yes and No are exact.
const (
	Unknown Answer = iota // out of budget, or a number grew too large
	No
	Yes
)

// A System is a conjunction of constraints. The zero System has none.
type System struct {
	equalities, inequalities []Form
	solver                   omega // kept for its memory
}

// Reset removes every constraint.
func (s *System) Reset() { s.equalities, s.inequalities = s.equalities[:0], s.inequalities[:0] }

// Zero adds the constraint f = 0.
func (s *System) Zero(f Form) { s.equalities = append(s.equalities, f) }

// NonNegative adds the constraint f ≥ 0.
func (s *System) NonNegative(f Form) { s.inequalities = append(s.inequalities, f) }

// Solve reports whether some integers satisfy every constraint, and each further f ≥ 0. It leaves the system as it is.
func (s *System) Solve(further ...Form) Answer {
	o, inequalities := &s.solver, append(s.inequalities, further...)
	*o = omega{variables: o.variables[:0], numbers: o.numbers[:0], budget: maxWork}
	for _, forms := range [...][]Form{s.equalities, inequalities} {
		for _, f := range forms {
			for _, t := range f.Terms {
				if !slices.Contains(o.variables, t.Var) {
					o.variables = append(o.variables, t.Var)
				}
			}
		}
	}
	switch {
	case !o.solvable(o.rowsOf(s.equalities), o.rowsOf(inequalities)):
		return No
	case o.relaxed:
		return Unknown
	}
	return Yes
}

// maxBound is the greatest magnitude of a bound that is searched for. It is one less than a power of two.
const maxBound = 1<<40 - 1

// Max returns a number that f exceeds in no solution, if it finds one; the least such, unless a step of the search is [Unknown].
// It means nothing for a system with no solution. The least value of f is -Max(-f).
//
// The search doubles its way out from zero and then halves, so a small bound, such as most dependence distances, is cheap.
func (s *System) Max(f Form) (bound int64, ok bool) {
	mayExceed := func(n int64) bool { return s.Solve(f.Offset(-n-1)) != No }
	if mayExceed(maxBound) {
		return 0, false
	}
	low, high := int64(-1), int64(0) // in the end, f may exceed low but not high
	for mayExceed(high) {
		low, high = high, 2*high+1
	}
	for high <= 0 && low > -maxBound && !mayExceed(low) {
		low, high = 2*low, low
	}
	for high-low > 1 {
		if middle := low + (high-low)/2; mayExceed(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return high, true
}
