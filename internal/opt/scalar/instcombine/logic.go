package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// logic combines the two conditions of an and, an or, or a select that is one; and removes a not.
func (c *combiner) logic(v *ir.Value) *ir.Value {
	if x := guards.Not(v); x != nil && canInvert(x, 0) {
		return invert(x)
	}
	op, x, y := guards.Logical(v)
	if op == 0 {
		return nil
	}
	if result := c.joinComparisons(op, x, y); result != nil {
		return result
	}
	for i, nested := range [...]*ir.Value{x, y} {
		if simpler := withoutImplied(op, nested, [...]*ir.Value{y, x}[i]); simpler != nil {
			return c.rejoin(v, nested, simpler)
		}
	}
	// (a && b) && c, where b and c are about the same thing.
	if inner, a, b := guards.Logical(x); inner == op && x.HasOneUse() && b.HasOneUse() && y.HasOneUse() {
		if joined := c.joinComparisons(op, b, y); joined != nil {
			return c.rejoin(x, b, joined)
		}
		// To join a and c, c must come before b, and in a select b may be what guards it against poison.
		if v.Op != ir.OpSelect && x.Op != ir.OpSelect && a.HasOneUse() {
			if joined := c.joinComparisons(op, a, y); joined != nil {
				return c.b.Binary(op, 0, joined, b)
			}
		}
	}
	return nil
}

// rejoin makes a junction that is about to go again, with another condition for one side. That may hold together with the other side.
func (c *combiner) rejoin(junction, side, with *ir.Value) *ir.Value {
	junction.DropFlags(ir.Disjoint)
	return rebuild(c.b, junction, side, with)
}

// withoutImplied returns what is left of one side of an and or an or, if half of that side holds whenever the side matters; or nil.
//
//	(lo <= x && x <= hi) || hi < x   =>   lo <= x || hi < x
//
// The first condition of a select stays, since it may be what hides poison in the second.
func withoutImplied(op ir.Op, side, other *ir.Value) *ir.Value {
	inner, a, b := guards.Logical(side)
	if inner == 0 || inner == op || !side.HasOneUse() || !side.Type.IsBool() {
		return nil
	}
	isNeutral := func(half *ir.Value) bool {
		holds, known := facts.Implies(guards.If(other, op == ir.OpAnd), half)
		return known && holds == (inner == ir.OpAnd)
	}
	switch {
	case isNeutral(b):
		return a
	case side.Op != ir.OpSelect && isNeutral(a):
		return b
	}
	return nil
}

// joinComparisons makes one comparison of two. The result is poison only if x is, since both read the same values.
func (c *combiner) joinComparisons(op ir.Op, x, y *ir.Value) *ir.Value {
	if !x.Op.IsCompare() || y.Op != x.Op || x.Arg(0).Type != y.Arg(0).Type {
		return nil
	}
	a, b, p, q := x.Arg(0), x.Arg(1), x.Pred(), y.Pred()
	if y.Arg(0) == b && y.Arg(1) == a {
		return c.joinPredicates(op, p, q.Swapped(), a, b)
	}
	if y.Arg(0) == a && y.Arg(1) == b {
		return c.joinPredicates(op, p, q, a, b)
	}
	base, xs, xOK := acceptedRange(x)
	other, ys, yOK := acceptedRange(y)
	if !xOK || !yOK || base != other {
		return nil
	}
	joined, exact := xs.ExactUnion(ys)
	if op == ir.OpAnd {
		joined, exact = xs.ExactIntersect(ys)
	}
	if !exact && x.HasOneUse() && y.HasOneUse() {
		return c.joinByMask(op, base, xs, ys)
	}
	// Any other range takes an addition too, which only pays if a comparison goes.
	if !exact || !isOneComparison(joined) && !x.HasOneUse() && !y.HasOneUse() {
		return nil
	}
	return c.inRange(base, joined)
}

// joinByMask makes one test of two ranges that differ only in one bit, as the upper and lower case letters do, by clearing that bit.
func (c *combiner) joinByMask(op ir.Op, x *ir.Value, r, s apint.Range) *ir.Value {
	if op == ir.OpAnd {
		r, s = r.Complement(), s.Complement()
	}
	if s.First().UCmp(r.First()) < 0 {
		r, s = s, r
	}
	bit := r.First().Xor(s.First())
	if clear, _ := r.FixedBits(); !bit.IsPowerOfTwo() || clear.And(bit).IsZero() || r.Extent().UCmp(s.Extent()) != 0 {
		return nil
	}
	if op == ir.OpAnd {
		r = r.Complement()
	}
	return c.inRange(c.b.And(x, x.Type.Const(bit.Not())), r)
}

// joinPredicates makes one comparison of two of the same operands. A predicate is a set of outcomes, whose bits [ir.FTrue] masks.
func (c *combiner) joinPredicates(op ir.Op, p, q ir.Pred, a, b *ir.Value) *ir.Value {
	outcomes := p & q & ir.FTrue
	if op == ir.OpOr {
		outcomes = (p | q) & ir.FTrue
	}
	switch {
	case p.IsFloat():
		return c.b.Cmp(outcomes, a, b)
	case p.IsSigned() && q.IsUnsigned() || p.IsUnsigned() && q.IsSigned():
		return nil
	}
	for _, joined := range ir.IntPreds {
		if joined&ir.FTrue == outcomes && (joined.IsEquality() || joined.IsSigned() == (p.IsSigned() || q.IsSigned())) {
			return c.b.Cmp(joined, a, b)
		}
	}
	return a.Type.WithBits(1).Bool(outcomes != 0)
}

// canInvert reports whether the opposite of a condition costs nothing more, once its one user stops needing it.
func canInvert(v *ir.Value, depth int) bool {
	const maxDepth = 3
	if guards.Not(v) != nil || v.Op == ir.OpInt {
		return true
	}
	op, x, y := guards.Logical(v)
	return v.HasOneUse() && (v.Op.IsCompare() || op != 0 && depth < maxDepth && canInvert(x, depth+1) && canInvert(y, depth+1))
}

// invert returns the opposite of a condition that passes canInvert, by De Morgan's laws. It edits the comparisons in place.
func invert(v *ir.Value) *ir.Value {
	op, x, y := guards.Logical(v)
	if op != 0 || v.Op.IsCompare() {
		v.SalvageRecords() // the comparisons are inverted in place
	}
	switch {
	case v.Op == ir.OpInt:
		return v.Type.Bool(v.IsZero())
	case v.Op.IsCompare():
		v.SetPred(v.Pred().Inverse())
		return v
	case op == 0:
		return guards.Not(v)
	}
	b, x, y := ir.Before(v), invert(x), invert(y)
	switch {
	case v.Op == ir.OpAnd:
		return b.Or(x, y)
	case v.Op == ir.OpOr:
		return b.And(x, y)
	case op == ir.OpAnd:
		return b.LogicalOr(x, y)
	}
	return b.LogicalAnd(x, y)
}
