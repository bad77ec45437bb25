package constraints

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

const (
	maxRelevant    = 24      // facts that one question draws on
	maxRows        = 96      // while variables are eliminated
	maxCoefficient = 1 << 30 // so that a product of two, plus another, fits 64 bits
)

type term struct {
	variable *ir.Value
	times    int64
}

// A sum is Σ times × variable + constant, over the integers, with its terms in the order of their variables' ids.
// As a fact, it says that this is at most zero.
type sum struct {
	terms    []term
	constant int64
}

func fits(n int64) bool { return -maxCoefficient <= n && n <= maxCoefficient }

// combine returns m×a + n×b, unless a number grows too large.
func combine(m int64, a sum, n int64, b sum) (sum, bool) {
	result := sum{make([]term, 0, len(a.terms)+len(b.terms)), m*a.constant + n*b.constant}
	ok := fits(m) && fits(n) && fits(result.constant)
	for x, y := a.terms, b.terms; len(x)+len(y) > 0; {
		order := len(y) - len(x)
		if len(x) > 0 && len(y) > 0 {
			order = cmp.Compare(x[0].variable.ID(), y[0].variable.ID())
		}
		var next term
		if order <= 0 {
			next, x = term{x[0].variable, m * x[0].times}, x[1:]
		}
		if order >= 0 {
			next, y = term{y[0].variable, next.times + n*y[0].times}, y[1:]
		}
		if ok = ok && fits(next.times); next.times != 0 {
			result.terms = append(result.terms, next)
		}
	}
	return result, ok
}

// A system is a stack of facts about values that are all read as signed, or all as unsigned.
type system struct {
	signed bool
	facts  []sum
	about  ir.Table[[]int32] // the facts that mention each value
}

func (s *system) push(fact sum) {
	for _, t := range fact.terms {
		list := s.about.At(t.variable.ID())
		*list = append(*list, int32(len(s.facts)))
	}
	s.facts = append(s.facts, fact)
}

func (s *system) popTo(n int) {
	for _, fact := range s.facts[n:] {
		for _, t := range fact.terms {
			list := &s.about[t.variable.ID()]
			*list = (*list)[:len(*list)-1]
		}
	}
	s.facts = s.facts[:n]
}

// refutes reports whether a claim contradicts the latest of the facts that share variables with it, directly or not.
func (s *system) refutes(claim sum) bool {
	rows := append(make([]sum, 0, 16), claim)
	taken, variables := make([]int32, 0, maxRelevant), make([]*ir.Value, 0, 16)
	for i := 0; i < len(rows); i++ {
		for _, t := range rows[i].terms {
			if slices.Contains(variables, t.variable) {
				continue
			}
			variables = append(variables, t.variable)
			for n, index := range slices.Backward(s.about.Get(t.variable.ID())) {
				if len(taken) == maxRelevant || len(s.about[t.variable.ID()])-n > maxRelevant/2 {
					break
				}
				if !slices.Contains(taken, index) {
					taken, rows = append(taken, index), append(rows, s.facts[index])
				}
			}
		}
	}
	if !s.signed {
		for _, v := range variables {
			rows = append(rows, sum{terms: []term{{v, -1}}})
		}
	}
	return infeasible(rows)
}

// infeasible reports whether no numbers make every row at most zero, by Fourier–Motzkin elimination.
// Losing a row only loses precision, so it drops those that grow too large or too many.
func infeasible(rows []sum) bool {
	above, below := make([]sum, 0, 16), make([]sum, 0, 16)
	for len(rows) > 0 {
		var pivot *ir.Value
		for _, row := range rows {
			if len(row.terms) == 0 && row.constant > 0 {
				return true
			}
			if len(row.terms) > 0 && (pivot == nil || row.terms[0].variable.ID() < pivot.ID()) {
				pivot = row.terms[0].variable
			}
		}
		above, below = above[:0], below[:0]
		rows = slices.DeleteFunc(rows, func(row sum) bool {
			switch {
			case len(row.terms) == 0:
			case row.terms[0].variable != pivot:
				return false
			case row.terms[0].times > 0:
				above = append(above, row)
			default:
				below = append(below, row)
			}
			return true
		})
		for _, a := range above {
			for _, b := range below {
				if len(rows) == maxRows {
					break
				}
				if row, ok := combine(-b.terms[0].times, a, a.terms[0].times, b); ok {
					rows = append(rows, row)
				}
			}
		}
	}
	return false
}

// linear writes a value as a sum, looking through the arithmetic that cannot wrap in the system's reading.
func (s *system) linear(v *ir.Value, depth int) (sum, bool) {
	const maxDepth = 4
	switch {
	case v.Op == ir.OpInt && s.signed:
		return sum{constant: v.Int().Int64()}, v.Int().IsInt64() && fits(v.Int().Int64())
	case v.Op == ir.OpInt:
		return sum{constant: int64(v.Int().Clamp(maxCoefficient))}, v.Int().Clamp(maxCoefficient) < maxCoefficient
	case !v.IsLocal():
		return sum{}, v.Op == ir.OpNull
	case depth < maxDepth:
		if result, ok := s.expand(v, depth+1); ok {
			return result, true
		}
	}
	return sum{terms: []term{{v, 1}}}, true
}

func (s *system) expand(v *ir.Value, depth int) (sum, bool) {
	exact, extension := v.Has(ir.NUW), ir.OpZExt
	if s.signed {
		exact, extension = v.Has(ir.NSW), ir.OpSExt
	}
	weighted := func(m, n int64) (sum, bool) {
		x, xOK := s.linear(v.Arg(0), depth)
		y, yOK := s.linear(v.Arg(1), depth)
		result, ok := combine(m, x, n, y)
		return result, ok && xOK && yOK
	}
	switch {
	case v.Op == extension, v.Op == ir.OpZExt && v.Has(ir.NonNeg), v.Op == ir.OpTrunc && exact:
		return s.linear(v.Arg(0), depth)
	case v.Op == ir.OpAdd && exact, v.Op == ir.OpOr && v.Has(ir.Disjoint):
		return weighted(1, 1)
	case v.Op == ir.OpSub && exact:
		return weighted(1, -1)
	case v.Op == ir.OpAdd && !s.signed && v.Arg(1).Op == ir.OpInt && v.Arg(1).Int().IsNegative():
		// x + -c is x - c if x is at least c.
		c := v.Type.Const(v.Arg(1).Int().Neg())
		if difference, ok := s.difference(v.Arg(0), c, depth); ok && s.refutes(sum{difference.terms, difference.constant + 1}) {
			return difference, true
		}
	case v.Op == ir.OpMul && exact && v.Arg(1).Op == ir.OpInt:
		if factor, ok := s.linear(v.Arg(1), depth); ok {
			return weighted(factor.constant, 0)
		}
	case v.Op == ir.OpShl && exact && v.Arg(1).Op == ir.OpInt:
		return weighted(1<<v.Arg(1).Int().Clamp(31), 0)
	case v.Op == ir.OpGEP && exact && v.NumArgs() == 2 && v.ElemType().HasFixedSize() &&
		v.Arg(1).Type == v.Type.IndexType() && v.Arg(1).Type == v.Type.IntPtrType():
		return weighted(1, v.ElemType().Size())
	}
	return sum{}, false
}

// difference returns x - y.
func (s *system) difference(x, y *ir.Value, depth int) (sum, bool) {
	a, xOK := s.linear(x, depth)
	b, yOK := s.linear(y, depth)
	if !xOK || !yOK {
		return sum{}, false
	}
	return combine(1, a, -1, b)
}

// inequality returns the sum that is at most zero exactly when "x p y" holds, for an ordering.
func (s *system) inequality(p ir.Pred, x, y *ir.Value) (sum, bool) {
	if p.IsGreater() {
		x, y = y, x
	}
	row, ok := s.difference(x, y, 0)
	if !p.HoldsIfEqual() {
		row.constant++
	}
	return row, ok
}
