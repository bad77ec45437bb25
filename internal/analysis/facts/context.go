package facts

import (
	"iter"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxNesting bounds the ands, ors and nots between a comparison and the branch on it.
const maxNesting = 3

func (q Query) hasContext(v *ir.Value) bool {
	return q.At != nil && q.depth <= contextDepth && v.NumUses() > 1 && q.At.Block() != nil && !v.Type.IsVector()
}

// someUsers yields as many of v's users as the budget allows.
func someUsers(v *ir.Value) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		left := maxUsers
		for user := range v.Users() {
			if left--; left < 0 || user.Block() != nil && !yield(user) {
				return
			}
		}
	}
}

// took reports whether the point is only reached along an edge.
func (q Query) took(from, to *ir.Block) bool {
	if q.Dom == nil {
		return to == q.At.Block() && to.SinglePred() == from && from != to
	}
	return q.Dom.Dominates(to, q.At.Block()) && q.Dom.EdgeDominates(from, to, q.At.Block())
}

// passed reports whether an instruction has run by the time that the point is reached.
func (q Query) passed(v *ir.Value) bool {
	if v.Block() == q.At.Block() {
		return v.Precedes(q.At)
	}
	return q.Dom != nil && q.Dom.Dominates(v.Block(), q.At.Block())
}

// tested returns a condition's value, if a branch on the way to the point, or an assume, fixes it.
func (q Query) tested(cond *ir.Value, nesting int) (holds, known bool) {
	for user := range someUsers(cond) {
		switch user.Op {
		case ir.OpCondBr:
			for i := range 2 {
				if q.took(user.Block(), user.Succ(i)) {
					return i == 0, true
				}
			}
		case ir.OpCall:
			if user.Intrinsic() == ir.Assume && user.Arg(0) == cond && q.passed(user) {
				return true, true
			}
		case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSelect:
			op, _, _ := Logical(user)
			if nesting == maxNesting || op == 0 && Not(user) == nil {
				continue
			}
			if holds, known := q.tested(user, nesting+1); known && (op == 0 || holds == (op == ir.OpAnd)) {
				return holds != (op == 0), true
			}
		}
	}
	return false, false
}

// conditions calls visit with each comparison of v, or of v offset or masked by a constant, whose outcome is known;
// and with each switch on v.
func (q Query) conditions(v *ir.Value, visit func(cmp *ir.Value, holds bool)) {
	if v.NumUses() > maxUsers*maxUsers {
		return // the few that would be searched are unlikely to be the ones that matter
	}
	for user := range someUsers(v) {
		switch user.Op {
		case ir.OpICmp:
			if holds, known := q.tested(user, 0); known {
				visit(user, holds)
			}
		case ir.OpSwitch:
			visit(user, true)
		case ir.OpAdd, ir.OpAnd:
			if user.Arg(1).Op != ir.OpInt {
				continue
			}
			for cmp := range someUsers(user) {
				if cmp.Op == ir.OpICmp {
					if holds, known := q.tested(cmp, 0); known {
						visit(cmp, holds)
					}
				}
			}
		}
	}
}

func (q Query) contextRange(v *ir.Value, r apint.Range) apint.Range {
	return q.Refine(v, r, shallowRange)
}

func shallowRange(v *ir.Value) apint.Range { return Query{depth: rangeDepth - 1}.arithmeticRange(v) }

// Refine narrows a range of the integer v by the branches, switches and assumes on the way to the point.
// of gives the ranges of what v has been compared with.
func (q Query) Refine(v *ir.Value, r apint.Range, of func(*ir.Value) apint.Range) apint.Range {
	if !q.hasContext(v) {
		return r
	}
	q.conditions(v, func(test *ir.Value, holds bool) {
		if test.Op == ir.OpICmp {
			r = r.Intersect(RangeGivenWith(v, test, holds, of))
		} else if arm := q.armOf(test); arm != nil {
			r = r.Intersect(CaseRange(test, arm))
		}
	})
	return r
}

// armOf returns the successor of a switch that the point is only reached through, if that is near.
func (q Query) armOf(term *ir.Value) *ir.Block {
	const maxClimb, maxCases = 8, 256
	b := q.At.Block()
	for n := 0; q.Dom != nil && b != nil && n < maxClimb && q.Dom.IDom(b) != term.Block(); n++ {
		b = q.Dom.IDom(b)
	}
	if b == nil || term.NumArgs() > maxCases || b == term.Block() || b.UniquePred() != term.Block() {
		return nil
	}
	return b
}

func (q Query) contextBits(v *ir.Value, k Bits) Bits {
	if !q.hasContext(v) || !v.Type.IsInt() {
		return k
	}
	q.conditions(v, func(cmp *ir.Value, holds bool) {
		if cmp.Op != ir.OpICmp || cmp.Arg(1).Op != ir.OpInt && cmp.Arg(1).Op != ir.OpZExt {
			return
		}
		x := cmp.Arg(0)
		if x.Op != ir.OpAnd || x.Arg(0) != v || x.Arg(1).Op != ir.OpInt || cmp.Arg(1).Op != ir.OpInt {
			k = k.Both(BitsOf(RangeGiven(v, cmp, holds)))
			return
		}
		mask, c := x.Arg(1).Int().Uint64(), cmp.Arg(1).Int().Uint64()
		switch p := PredGiven(cmp, holds); {
		case p == ir.EQ:
			k = k.Both(Bits{Zero: mask &^ c, One: mask & c})
		case p == ir.NE && c == 0 && mask&(mask-1) == 0:
			k = k.Both(Bits{One: mask})
		}
	})
	return k
}

// PredGiven returns the predicate that holds between a comparison's operands when it has a given outcome.
func PredGiven(cmp *ir.Value, holds bool) ir.Pred {
	if holds {
		return cmp.Pred()
	}
	return cmp.Pred().Inverse()
}

// RangeGiven returns the range of the integer v when an icmp has a given outcome.
func RangeGiven(v, cmp *ir.Value, holds bool) apint.Range {
	return RangeGivenWith(v, cmp, holds, shallowRange)
}

// RangeGivenWith is [RangeGiven] with a way to get the range of what v is compared with.
func RangeGivenWith(v, cmp *ir.Value, holds bool, of func(*ir.Value) apint.Range) apint.Range {
	p, width := PredGiven(cmp, holds), v.Type.Scalar().Bits
	for i := 0; i < 2 && isAbout(cmp, v); i++ {
		if i == 1 {
			p = p.Swapped()
		}
		x, other := cmp.Arg(i), cmp.Arg(1-i)
		if base, offset := SplitOffset(x); x == v {
			return p.Allowed(of(other))
		} else if base == v {
			return p.Allowed(of(other)).Shift(offset.Neg())
		}
		if (x.Op == ir.OpZExt || x.Op == ir.OpSExt) && x.Arg(0) == v {
			image := Transfer(x, func(*ir.Value) apint.Range { return apint.Full(width) })
			return p.Allowed(of(other)).Intersect(image).Trunc(width)
		}
	}
	return apint.Full(width)
}

// SplitOffset takes an integer apart as base + a constant, which is zero if v is no such sum.
func SplitOffset(v *ir.Value) (base *ir.Value, offset apint.Int) {
	if v.Op == ir.OpAdd || v.Op == ir.OpOr && v.Has(ir.Disjoint) {
		if c, ok := v.Arg(1).AsInt(); ok {
			return v.Arg(0), c
		}
	}
	return v, apint.Zero(max(v.Type.Scalar().Bits, 1))
}

// CaseRange returns a range of the values for which a switch goes to a block.
func CaseRange(term *ir.Value, to *ir.Block) apint.Range {
	isDefault := term.Succ(0) == to
	r := apint.Empty(term.Arg(0).Type.Bits)
	if isDefault {
		r = r.Complement()
	}
	for i := 1; i < term.NumArgs(); i++ {
		switch c := apint.Single(term.Arg(i).Int()); {
		case isDefault && term.Succ(i) != to:
			r = r.Intersect(c.Complement())
		case !isDefault && term.Succ(i) == to:
			r = r.Union(c)
		}
	}
	return r
}

// Truth returns the value of a scalar condition, if the branches and assumes on the way to the point decide it.
func (q Query) Truth(cond *ir.Value) (holds, known bool) {
	switch {
	case cond.Op == ir.OpInt:
		return !cond.IsZero(), true
	case q.At == nil || q.At.Block() == nil || cond.Type.IsVector():
		return false, false
	}
	if holds, known = q.tested(cond, 0); known || cond.Op != ir.OpICmp {
		return holds, known
	}
	return q.Decided(cond.Pred(), cond.Arg(0), cond.Arg(1))
}

// Decided returns the outcome of a comparison, if it follows from another of x or y on the way to the point.
func (q Query) Decided(p ir.Pred, x, y *ir.Value) (holds, known bool) {
	visit := func(cmp *ir.Value, outcome bool) {
		if !known && cmp.Op == ir.OpICmp {
			holds, known = impliesComparison(cmp, outcome, p, x, y)
		}
	}
	if q.hasContext(x) {
		q.conditions(x, visit)
	}
	if !known && q.hasContext(y) {
		q.conditions(y, visit)
	}
	return holds, known
}
