package facts

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Compare returns the outcome of comparing two integers or pointers, if it is known.
func (q Query) Compare(p ir.Pred, x, y *ir.Value) (holds, known bool) {
	if x.IsConst() {
		p, x, y = p.Swapped(), y, x
	}
	switch {
	case x == y:
		return p.HoldsIfEqual(), true
	case p.IsEquality():
		if q.differByForm(x, y) {
			return p == ir.NE, true
		}
	case Ordered(p, x, y):
		return true, true
	case Ordered(p.Inverse(), x, y):
		return false, true
	}
	if x.Type.Scalar().IsInt() {
		holds, known = q.compareNumbers(p, x, y)
		if known || y.IsConst() { // the ranges have already used the guards that compare x with a constant
			return holds, known
		}
	}
	return q.Decided(p, x, y)
}

// Holds reports whether "x p y" is known to be true.
func (q Query) Holds(p ir.Pred, x, y *ir.Value) bool {
	holds, known := q.Compare(p, x, y)
	return holds && known
}

// compareNumbers compares by known bits and ranges. For an equality it stops early, if nothing is known of x.
func (q Query) compareNumbers(p ir.Pred, x, y *ir.Value) (holds, known bool) {
	if isWide(Width(x.Type)) {
		return q.compareWideNumbers(p, x, y)
	}
	kx := q.bitsBesideRange(x)
	if p.IsEquality() && !y.IsConst() && kx.IsUnknown() {
		return false, false
	}
	rx := q.arithmeticRange(x)
	if p.IsEquality() && kx.IsUnknown() && rx.IsFull() {
		return false, false
	}
	ky, ry := q.bitsBesideRange(y), q.arithmeticRange(y)
	if p.IsEquality() && kx.Conflicts(ky) {
		return p == ir.NE, true
	}
	if !y.IsConst() {
		ry = ky.narrow(ry)
	}
	return CompareRanges(p, kx.narrow(rx), ry)
}

func (q Query) compareWideNumbers(p ir.Pred, x, y *ir.Value) (holds, known bool) {
	kx, ky := q.WideBits(x), q.WideBits(y)
	if p.IsEquality() && kx.Conflicts(ky) {
		return p == ir.NE, true
	}
	return CompareRanges(p, kx.narrow(q.arithmeticRange(x)), ky.narrow(q.arithmeticRange(y)))
}

// CompareRanges returns the outcome of a comparison if it is the same for all members of two ranges.
func CompareRanges(p ir.Pred, x, y apint.Range) (holds, known bool) {
	switch {
	case x.IsEmpty() || y.IsEmpty():
		return false, false
	case p.IsEquality() && (x.IsFull() || y.IsFull()):
		return false, false
	case p.IsEquality():
		if _, single := x.Constant(); single && x == y {
			return p == ir.EQ, true
		}
		return p == ir.NE, !x.Overlaps(y)
	case p.IsGreater():
		p, x, y = p.Swapped(), y, x
	}
	if p.IsSigned() {
		holds = p.Holds(x.SMax(), y.SMin())
		return holds, holds || !p.Holds(x.SMin(), y.SMax())
	}
	holds = p.Holds(x.UMax(), y.UMin())
	return holds, holds || !p.Holds(x.UMin(), y.UMax())
}

// Ordered reports whether an ordering holds just because of how one operand is computed from the other.
func Ordered(p ir.Pred, x, y *ir.Value) bool {
	if p.IsGreater() {
		p, x, y = p.Swapped(), y, x
	}
	if x == y || p.IsEquality() {
		return x == y && p.HoldsIfEqual()
	}
	if cx, ok := x.AsInt(); ok {
		if cy, ok := y.AsInt(); ok {
			return p.Holds(cx, cy)
		}
	}
	flag, least, greatest := ir.NUW, ir.UMin, ir.UMax
	if p.IsSigned() {
		flag, least, greatest = ir.NSW, ir.SMin, ir.SMax
	}
	if (x.Op == ir.OpAdd || y.Op == ir.OpAdd || x.Op == ir.OpOr || y.Op == ir.OpOr) && offsetsOrdered(p, flag, x, y) {
		return true
	}
	if !p.HoldsIfEqual() {
		return p == ir.ULT && x.Op == ir.OpURem && x.Arg(1) == y
	}
	uses := func(v, arg *ir.Value) bool { return v.Arg(0) == arg || v.Arg(1) == arg }
	isMin, isMax := x.Intrinsic() == least, y.Intrinsic() == greatest
	if p.IsUnsigned() {
		// Clearing bits is as good as a minimum: it gives no more than either operand. Setting or adding gives no less.
		isMin = isMin || x.Op == ir.OpAnd
		isMax = isMax || y.Op == ir.OpOr || y.Op == ir.OpAdd && y.Has(ir.NUW) || y.Intrinsic() == ir.UAddSat
		shrinks := x.Op == ir.OpLShr || x.Op == ir.OpUDiv || x.Op == ir.OpURem || x.Op == ir.OpSub && x.Has(ir.NUW) || x.Intrinsic() == ir.USubSat
		grows := (y.Op == ir.OpShl || y.Op == ir.OpGEP) && y.Has(ir.NUW)
		if shrinks && x.Arg(0) == y || grows && y.Arg(0) == x || x.Op == ir.OpURem && x.Arg(1) == y {
			return true
		}
	}
	shareAnOperand := isMin && isMax && (uses(x, y.Arg(0)) || uses(x, y.Arg(1))) // min(a, b) <= a <= max(a, c)
	return isMin && uses(x, y) || isMax && uses(y, x) || shareAnOperand
}

// offsetsOrdered compares base + c with base + d, where neither wraps.
func offsetsOrdered(p ir.Pred, flag ir.Flags, x, y *ir.Value) bool {
	split := func(v *ir.Value) (*ir.Value, apint.Int) {
		if v.Has(flag) || v.Has(ir.Disjoint) {
			return guards.SplitOffset(v)
		}
		return v, apint.Zero(v.Type.Scalar().Bits)
	}
	xBase, c := split(x)
	yBase, d := split(y)
	zero := apint.Zero(c.Width())
	return xBase == yBase && p.Holds(c, d) || xBase == y && p.Holds(c, zero) || yBase == x && p.Holds(zero, d)
}

// differByForm reports whether x and y are unequal because of how they are computed.
func (q Query) differByForm(x, y *ir.Value) bool {
	switch {
	case x == y || q.exhausted():
		return false
	case y.IsZero():
		return q.NonZero(x)
	case x.IsZero():
		return q.NonZero(y)
	case x.Op == ir.OpInt && y.Op == ir.OpInt:
		return true
	}
	q = q.deeper()
	if q.movesAway(x, y) || q.movesAway(y, x) {
		return true
	}
	if x.Op != y.Op {
		return false
	}
	// An operation that loses nothing of an operand keeps different ones apart. A shift does so under either no-wrap flag, if both have the same.
	switch x.Op {
	case ir.OpZExt, ir.OpSExt:
		return x.Arg(0).Type == y.Arg(0).Type && q.differByForm(x.Arg(0), y.Arg(0))
	case ir.OpAdd, ir.OpSub, ir.OpXor:
		return x.Arg(0) == y.Arg(0) && q.differByForm(x.Arg(1), y.Arg(1)) || x.Arg(1) == y.Arg(1) && q.differByForm(x.Arg(0), y.Arg(0))
	case ir.OpShl:
		return x.Flags()&y.Flags() != 0 && x.Arg(1) == y.Arg(1) && q.differByForm(x.Arg(0), y.Arg(0))
	}
	return false
}

// movesAway reports whether x is y changed by something that is not zero.
func (q Query) movesAway(x, y *ir.Value) bool {
	switch x.Op {
	case ir.OpAdd, ir.OpXor, ir.OpSub:
		return x.Arg(0) == y && q.NonZero(x.Arg(1)) || x.Op != ir.OpSub && x.Arg(1) == y && q.NonZero(x.Arg(0))
	case ir.OpShl:
		return x.Flags() != 0 && x.Arg(0) == y && q.NonZero(y) && q.NonZero(x.Arg(1))
	}
	return false
}
