package facts

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// hasContext reports whether to search for guards about v. A value with one use has none: that use is the one being asked about.
func (q Query) hasContext(v *ir.Value) bool {
	return q.At != nil && q.depth <= contextDepth && v.NumUses() > 1 && q.At.Block() != nil && !v.Type.IsVector()
}

// about calls visit with the guards about v that hold at the point.
func (q Query) about(v *ir.Value, visit func(guards.Guard)) {
	if q.hasContext(v) {
		q.About(v, visit)
	}
}

// shallowRange is the range of what a value is compared with, which is worth only one step.
func shallowRange(v *ir.Value) apint.Range { return Query{depth: rangeDepth - 1}.arithmeticRange(v) }

// Refine narrows a range of the integer v by the guards at the point. of gives the ranges of what v has been compared with.
func (q Query) Refine(v *ir.Value, r apint.Range, of func(*ir.Value) apint.Range) apint.Range {
	q.about(v, func(g guards.Guard) { r = r.Intersect(g.Range(v, of)) })
	return r
}

func (q Query) contextBits(v *ir.Value, k Bits) Bits {
	if v.Type.IsInt() {
		q.about(v, func(g guards.Guard) { k = k.Both(bitsGiven(v, g)) })
	}
	return k
}

// bitsGiven returns the bits of the integer v that a comparison fixes. Only one with a constant, or with something narrow, is likely to.
func bitsGiven(v *ir.Value, g guards.Guard) Bits {
	if !g.IsComparison() {
		return Bits{}
	}
	x, y := g.Cond.Arg(0), g.Cond.Arg(1)
	if testsMask := x.Op == ir.OpAnd && x.Arg(0) == v && x.Arg(1).Op == ir.OpInt && y.Op == ir.OpInt; testsMask {
		switch mask, c := x.Arg(1).Int(), y.Int().Uint64(); {
		case g.Pred() == ir.EQ:
			return Bits{Zero: mask.Uint64() &^ c, One: mask.Uint64() & c}
		case g.Pred() == ir.NE && c == 0 && mask.IsPowerOfTwo():
			return Bits{One: mask.Uint64()}
		}
	} else if y.Op == ir.OpInt || y.Op == ir.OpZExt {
		return BitsOf(g.Range(v, shallowRange))
	}
	return Bits{}
}

// Truth returns the value of a scalar condition, if the guards at the point decide it.
func (q Query) Truth(cond *ir.Value) (holds, known bool) {
	switch {
	case cond.Op == ir.OpInt:
		return !cond.IsZero(), true
	case q.At == nil || q.At.Block() == nil || cond.Type.IsVector():
		return false, false
	}
	holds, known = q.Outcome(cond)
	if known || cond.Op != ir.OpICmp {
		return holds, known
	}
	return q.Decided(cond.Pred(), cond.Arg(0), cond.Arg(1))
}

// Decided returns the outcome of a comparison, if it follows from another of x or y that holds at the point.
func (q Query) Decided(p ir.Pred, x, y *ir.Value) (holds, known bool) {
	visit := func(g guards.Guard) {
		if !known && g.IsComparison() {
			holds, known = impliesComparison(g, p, x, y)
		}
	}
	q.about(x, visit)
	if !known {
		q.about(y, visit)
	}
	return holds, known
}
