package facts

import "github.com/gyre/gyre/internal/ir"

// SignBits returns how many of an integer's highest bits are known to be alike: at least 1.
func (q Query) SignBits(v *ir.Value) int {
	if x, ok := v.AsInt(); ok {
		return x.SignBits()
	}
	n := 1
	if !q.exhausted() {
		n = q.deeper().computedSignBits(v)
	}
	if n > 1 && v.Op != ir.OpAnd {
		return n
	}
	if isWide(Width(v.Type)) {
		return max(n, q.WideBits(v).signBits())
	}
	return max(n, q.Bits(v).SignBits())
}

func (q Query) computedSignBits(v *ir.Value) int {
	width := Width(v.Type)
	both := func(i, j int) int {
		if n := q.SignBits(v.Arg(j)); n > 1 {
			return min(n, q.SignBits(v.Arg(i)))
		}
		return 1
	}
	switch v.Op {
	case ir.OpSExt, ir.OpTrunc:
		return q.SignBits(v.Arg(0)) + width - Width(v.Arg(0).Type)
	case ir.OpAShr, ir.OpShl:
		n, ok := v.Arg(1).AsInt()
		switch {
		case ok && v.Op == ir.OpShl:
			return q.SignBits(v.Arg(0)) - n.Clamp(width)
		case ok:
			return min(q.SignBits(v.Arg(0))+n.Clamp(width), width)
		case v.Op == ir.OpAShr:
			return q.SignBits(v.Arg(0))
		}
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return both(0, 1)
	case ir.OpAdd, ir.OpSub: // a carry takes at most one
		return both(0, 1) - 1
	case ir.OpMul: // a value needs width - n + 1 bits, and a product as many as its factors together
		if n := q.SignBits(v.Arg(1)); n > 1 {
			return n + q.SignBits(v.Arg(0)) - width - 1
		}
	case ir.OpSDiv:
		if d, ok := v.Arg(1).AsInt(); ok && d.IsPositive() {
			return min(q.SignBits(v.Arg(0))+d.BitLen()-1, width)
		}
	case ir.OpSRem: // it is no further from zero than either operand
		return max(q.SignBits(v.Arg(0)), q.SignBits(v.Arg(1)))
	case ir.OpSelect:
		return both(1, 2)
	case ir.OpCall:
		if v.Intrinsic().IsMinMax() {
			return both(0, 1)
		}
	case ir.OpPhi:
		least := width
		if q.everyEntry(v, func(q Query, arg *ir.Value) bool {
			least = min(least, q.SignBits(arg))
			return least > 1
		}) {
			return least
		}
	}
	return 1
}
