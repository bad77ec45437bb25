package facts

import "github.com/gyre/gyre/internal/ir"

// PowerOfTwo reports whether an integer has exactly one bit set or, if orZero, at most one.
func (q Query) PowerOfTwo(v *ir.Value, orZero bool) bool {
	if x, ok := v.AsInt(); ok {
		return x.IsPowerOfTwo() || orZero && x.IsZero()
	}
	if q.exhausted() {
		return false
	}
	q = q.deeper()
	arg := func(i int) bool { return q.PowerOfTwo(v.Arg(i), orZero) }
	// Each of these moves the one bit or drops it. A flag rules out dropping it, and so does starting from the far end.
	switch v.Op {
	case ir.OpAggregate:
		return everyLane(v, func(lane *ir.Value) bool { return q.PowerOfTwo(lane, orZero) })
	case ir.OpZExt:
		return arg(0)
	case ir.OpTrunc:
		return (orZero || v.Has(ir.NUW)) && arg(0)
	case ir.OpShl:
		return (orZero || v.Flags() != 0 || v.Arg(0).IsOne()) && arg(0)
	case ir.OpLShr:
		x, ok := v.Arg(0).AsInt()
		return (orZero || v.Has(ir.Exact) || ok && x.IsMinSigned()) && arg(0)
	case ir.OpMul:
		return (orZero || v.Flags() != 0) && arg(1) && arg(0)
	case ir.OpAnd:
		x, y := v.Arg(0), v.Arg(1)
		isLowestBit := isNegationOf(x, y) || isNegationOf(y, x) // x & -x
		return orZero && (arg(1) || arg(0) || isLowestBit && q.NeverUndef(x))
	case ir.OpSelect:
		return arg(1) && arg(2)
	case ir.OpPhi:
		return q.everyEntry(v, func(q Query, entry *ir.Value) bool {
			shifts := (entry.Op == ir.OpShl || entry.Op == ir.OpLShr) && entry.Arg(0) == v && (orZero || entry.Flags() != 0)
			return shifts || q.PowerOfTwo(entry, orZero)
		})
	case ir.OpCall:
		id := v.Intrinsic()
		return id.IsMinMax() && arg(1) && arg(0) || (id == ir.BSwap || id == ir.BitReverse) && arg(0)
	}
	return false
}

func isNegationOf(x, y *ir.Value) bool { return x.Op == ir.OpSub && x.Arg(0).IsZero() && x.Arg(1) == y }
