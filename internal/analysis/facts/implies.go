package facts

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxNesting bounds the ands, ors and nots that an implied condition is taken apart through.
const maxNesting = 3

// Implies returns the value that a condition has wherever a guard holds, lane by lane, unless it is poison.
func Implies(given guards.Guard, cond *ir.Value) (holds, known bool) {
	if !given.IsBoolean() || given.Cond.Type != cond.Type {
		return false, false
	}
	return implies(given, cond, maxNesting)
}

func implies(given guards.Guard, cond *ir.Value, depth int) (holds, known bool) {
	for part := range given.Parts() {
		switch {
		case part.Cond == cond:
			return part.Holds, true
		case cond.Op == ir.OpICmp && part.IsComparison():
			holds, known = impliesComparison(part, cond.Pred(), cond.Arg(0), cond.Arg(1))
		case cond.Op == ir.OpFCmp && part.Cond.Op == ir.OpFCmp:
			holds, known = impliesSameOperands(part, cond.Pred(), cond.Arg(0), cond.Arg(1))
		}
		if known {
			return holds, true
		}
	}
	switch op, x, y := guards.Logical(cond); {
	case depth == 0:
	case guards.Not(cond) != nil:
		holds, known = implies(given, cond.Arg(0), depth-1)
		return !holds, known
	case op != 0:
		decisive := op == ir.OpOr // the value with which one operand decides the whole
		xHolds, xKnown := implies(given, x, depth-1)
		yHolds, yKnown := implies(given, y, depth-1)
		if xKnown && xHolds == decisive || yKnown && yHolds == decisive {
			return decisive, true
		}
		return !decisive, xKnown && yKnown
	}
	return false, false
}

// ImpliesComparison is [Implies] for a scalar comparison that need not exist.
func ImpliesComparison(given guards.Guard, p ir.Pred, x, y *ir.Value) (holds, known bool) {
	for part := range given.Parts() {
		if !known && part.IsComparison() {
			holds, known = impliesComparison(part, p, x, y)
		}
	}
	return holds, known
}

// impliesSameOperands decides "x p y" from a comparison of the same two values.
func impliesSameOperands(given guards.Guard, p ir.Pred, x, y *ir.Value) (holds, known bool) {
	switch a, b := given.Cond.Arg(0), given.Cond.Arg(1); {
	case a == x && b == y:
		return decides(given.Pred(), p)
	case a == y && b == x:
		return decides(given.Pred().Swapped(), p)
	}
	return false, false
}

// decides returns the outcome of p on operands for which another predicate holds.
func decides(given, p ir.Pred) (holds, known bool) {
	return given.Implies(p), given.Implies(p) || given.Implies(p.Inverse())
}

// impliesComparison decides "x p y" from the outcome of an icmp.
func impliesComparison(given guards.Guard, p ir.Pred, x, y *ir.Value) (holds, known bool) {
	order, a, b := given.Pred(), given.Cond.Arg(0), given.Cond.Arg(1)
	if a.Type != x.Type {
		return false, false
	}
	holds, known = impliesSameOperands(given, p, x, y)
	if known {
		return holds, true
	}
	if c, ok := y.AsInt(); ok && !x.IsConst() {
		return impliesByRange(given, p, x, c)
	}
	if order.IsGreater() {
		order, a, b = order.Swapped(), b, a
	}
	// The guard says a < b, or a <= b. Values that lie outside those two are in the same order.
	enclose := func(low, high *ir.Value) bool {
		return Ordered(order.OrEqual(), low, a) && Ordered(order.OrEqual(), b, high)
	}
	// If a < b, there is room for a step of one from either towards the other, so it needs no flag.
	closeIn := func(low, high *ir.Value) bool {
		return !order.HoldsIfEqual() && (isOffsetBy(low, a, 1) && high == b || low == a && isOffsetBy(high, b, -1))
	}
	switch {
	case order.IsEquality():
	case enclose(x, y):
		return decides(order, p)
	case enclose(y, x):
		return decides(order.Swapped(), p)
	case closeIn(x, y):
		return decides(order.OrEqual(), p)
	case closeIn(y, x):
		return decides(order.OrEqual().Swapped(), p)
	}
	return false, false
}

func isOffsetBy(v, base *ir.Value, offset int64) bool {
	return v.Op == ir.OpAdd && v.Arg(0) == base && v.Arg(1).IsInt(offset)
}

// impliesByRange decides "x p c" from the range that an icmp gives to x, or to what x is an offset of.
func impliesByRange(given guards.Guard, p ir.Pred, x *ir.Value, c apint.Int) (holds, known bool) {
	mentions := func(v *ir.Value) bool {
		return guards.IsAbout(given.Cond.Arg(0), v) || guards.IsAbout(given.Cond.Arg(1), v)
	}
	base, offset := guards.SplitOffset(x)
	if mentions(base) {
		holds, known = CompareRanges(p, given.Range(base, shallowRange).Shift(offset), apint.Single(c))
	}
	if known || base == x || !mentions(x) {
		return holds, known
	}
	return CompareRanges(p, given.Range(x, shallowRange), apint.Single(c))
}
