package constraints

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxRelevant    = 24 // facts that one question draws on
	maxPerVariable = 12 // of those, the latest about any one variable
	maxDepth       = 4  // instructions that a value's form is followed through
)

// A system is a stack of facts about values that are all read as signed, or all as unsigned.
// Each fact is a form that is not negative. Its variables are the ids of values.
type system struct {
	signed bool
	facts  []linear.Form
	about  ir.Table[[]int32] // the facts that mention each value
	solver linear.System
}

func (s *system) push(fact linear.Form) {
	for _, t := range fact.Terms {
		list := s.about.At(int(t.Var))
		*list = append(*list, int32(len(s.facts)))
	}
	s.facts = append(s.facts, fact)
}

func (s *system) popTo(n int) {
	for _, fact := range s.facts[n:] {
		for _, t := range fact.Terms {
			list := &s.about[t.Var]
			*list = (*list)[:len(*list)-1]
		}
	}
	s.facts = s.facts[:n]
}

// mentions reports whether a fact is about v or its first operand.
func (s *system) mentions(v *ir.Value) bool {
	known := func(v *ir.Value) bool { return v.IsLocal() && len(s.about.Get(v.ID())) > 0 }
	return known(v) || (v.Op.IsIntBinary() || v.Op.IsCast() || v.Op == ir.OpGEP) && known(v.Arg(0))
}

// refutes reports whether "claim >= 0" contradicts the latest of the facts that share variables with it, directly or not.
func (s *system) refutes(claim linear.Form) bool {
	// Most claims have a variable that nothing stops from moving far enough to satisfy them.
	isFree := func(t linear.Term) bool { return len(s.about.Get(int(t.Var))) == 0 && (s.signed || t.Coeff > 0) }
	if !claim.IsValid() || slices.ContainsFunc(claim.Terms, isFree) {
		return false
	}
	s.solver.Reset()
	taken, seen := make([]int32, 0, maxRelevant), make([]linear.Var, 0, maxRelevant)
	for work := append(make([]linear.Term, 0, 2*maxRelevant), claim.Terms...); len(work) > 0; work = work[1:] {
		v := work[0].Var
		if slices.Contains(seen, v) {
			continue
		}
		seen = append(seen, v)
		if !s.signed {
			s.solver.NonNegative(linear.Variable(v))
		}
		about := s.about.Get(int(v))
		for _, i := range slices.Backward(about[max(len(about)-maxPerVariable, 0):]) {
			if len(taken) < maxRelevant && !slices.Contains(taken, i) {
				taken, work = append(taken, i), append(work, s.facts[i].Terms...)
				s.solver.NonNegative(s.facts[i])
			}
		}
	}
	return s.solver.Solve(claim) == linear.No
}

// inequality returns the form that is not negative exactly when "x p y" holds, for an ordering.
func (s *system) inequality(p ir.Pred, x, y *ir.Value) linear.Form {
	if p.IsGreater() {
		x, y = y, x
	}
	gap := s.formOf(y, maxDepth).Minus(s.formOf(x, maxDepth))
	if p.HoldsIfEqual() {
		return gap
	}
	return gap.Offset(-1)
}

// formOf returns the integer that a value is in the system's reading, unless it is poison.
func (s *system) formOf(v *ir.Value, depth int) linear.Form {
	switch {
	case v.Op == ir.OpNull:
		return linear.Constant(0)
	case v.Op == ir.OpInt && s.signed && v.Int().IsInt64():
		return linear.Constant(v.Int().Int64())
	case v.Op == ir.OpInt && !s.signed && v.Int().BitLen() < 64:
		return linear.Constant(int64(v.Int().Uint64()))
	case !v.IsLocal():
		return linear.Invalid()
	case depth > 0:
		if form := s.expand(v, depth-1); form.IsValid() {
			return form
		}
	}
	return linear.Variable(linear.Var(v.ID()))
}

// expand writes an instruction in terms of its operands, if it cannot wrap in the system's reading.
func (s *system) expand(v *ir.Value, depth int) linear.Form {
	noWrap, extension := v.Has(ir.NUW), ir.OpZExt
	if s.signed {
		noWrap, extension = v.Has(ir.NSW), ir.OpSExt
	}
	arg := func(i int) linear.Form { return s.formOf(v.Arg(i), depth) }
	byConstant := v.Op.IsIntBinary() && v.Arg(1).Op == ir.OpInt
	switch {
	case v.Op == extension, v.Op == ir.OpZExt && v.Has(ir.NonNeg), v.Op == ir.OpTrunc && noWrap:
		return arg(0)
	case v.Op == ir.OpAdd && noWrap, v.Op == ir.OpOr && v.Has(ir.Disjoint):
		return arg(0).Plus(arg(1))
	case v.Op == ir.OpSub && noWrap:
		return arg(0).Minus(arg(1))
	case v.Op == ir.OpMul && noWrap && byConstant && arg(1).IsValid():
		return arg(0).Times(arg(1).Const)
	case v.Op == ir.OpShl && noWrap && byConstant && v.Arg(1).Int().Clamp(63) < 63:
		return arg(0).Times(1 << v.Arg(1).Int().Uint64())
	case v.Op == ir.OpAdd && !s.signed && byConstant && v.Arg(1).Int().IsNegative():
		// This is how x - c is written, and it has no flag to say so. It is exact if x < c is impossible.
		difference := arg(0).Minus(s.formOf(v.Type.Const(v.Arg(1).Int().Neg()), 0))
		if s.refutes(linear.Constant(-1).Minus(difference)) {
			return difference
		}
	case v.Op == ir.OpGEP && noWrap && v.NumArgs() == 2 && v.ElemType().HasFixedSize():
		// A narrower index would be extended with its sign, and a pointer may have bits that no index reaches.
		if index := v.Arg(1).Type; index == v.Type.IndexType() && index == v.Type.IntPtrType() {
			return arg(0).Plus(arg(1).Times(v.ElemType().Size()))
		}
	}
	return linear.Invalid()
}
