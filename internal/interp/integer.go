package interp

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// arithmetic computes an integer operation on two operands. A bit of the result is
// undef unless it is plainly not, and a flag that undef bits could break makes poison.
func (m *Machine) arithmetic(op ir.Op, flags ir.Flags, x, y scalar) scalar {
	if op.IsDivision() {
		m.checkDivision(op, x, y)
	}
	if x.poison || y.poison {
		return poison(x.width())
	}
	var r scalar
	var broken ir.Flags
	switch {
	case op.IsBitwise():
		r, broken = bitwise(op, x, y)
	case op.IsShift():
		if y.isVague() || y.bits.Clamp(x.width()) == x.width() {
			return poison(x.width())
		}
		r, broken = shift(op, x, y.bits.Clamp(x.width()))
	case op.IsDivision():
		r, broken = divide(op, x, y.bits)
	default:
		r, broken = ring(op, x, y)
	}
	if flags&broken != 0 || flags != 0 && !op.IsBitwise() && (x.isVague() || y.isVague()) {
		return poison(x.width())
	}
	return r
}

func flagIf(condition bool, flag ir.Flags) ir.Flags {
	if condition {
		return flag
	}
	return 0
}

func ring(op ir.Op, x, y scalar) (scalar, ir.Flags) {
	unsigned, signed := apint.Int.UAddOverflow, apint.Int.SAddOverflow
	switch op {
	case ir.OpSub:
		unsigned, signed = apint.Int.USubOverflow, apint.Int.SSubOverflow
	case ir.OpMul:
		unsigned, signed = apint.Int.UMulOverflow, apint.Int.SMulOverflow
	}
	bits, wrapsUnsigned := unsigned(x.bits, y.bits)
	_, wrapsSigned := signed(x.bits, y.bits)
	// Carries go upwards only.
	undef := x.undef.Or(y.undef)
	return scalar{bits: bits, undef: undef.Or(undef.Neg())}, flagIf(wrapsUnsigned, ir.NUW) | flagIf(wrapsSigned, ir.NSW)
}

func bitwise(op ir.Op, x, y scalar) (scalar, ir.Flags) {
	undef := x.undef.Or(y.undef)
	mayBeSet := x.bits.Or(x.undef).And(y.bits.Or(y.undef))
	switch op {
	case ir.OpAnd:
		return scalar{bits: x.bits.And(y.bits), undef: undef.And(mayBeSet)}, 0
	case ir.OpOr:
		sure := x.bits.AndNot(x.undef).Or(y.bits.AndNot(y.undef))
		return scalar{bits: x.bits.Or(y.bits), undef: undef.AndNot(sure)}, flagIf(!mayBeSet.IsZero(), ir.Disjoint)
	}
	return scalar{bits: x.bits.Xor(y.bits), undef: undef}, 0
}

func shift(op ir.Op, x scalar, n int) (scalar, ir.Flags) {
	switch op {
	case ir.OpShl:
		r := scalar{bits: x.bits.Shl(n), undef: x.undef.Shl(n)}
		return r, flagIf(r.bits.LShr(n) != x.bits, ir.NUW) | flagIf(r.bits.AShr(n) != x.bits, ir.NSW)
	case ir.OpLShr:
		return scalar{bits: x.bits.LShr(n), undef: x.undef.LShr(n)}, flagIf(x.bits.TrailingZeros() < n, ir.Exact)
	}
	return scalar{bits: x.bits.AShr(n), undef: x.undef.AShr(n)}, flagIf(x.bits.TrailingZeros() < n, ir.Exact)
}

func (m *Machine) checkDivision(op ir.Op, x, y scalar) {
	switch {
	case y.poison:
		m.undefined("the divisor is poison")
	case y.isVague():
		m.undefined("the divisor depends on undef")
	case y.bits.IsZero():
		m.undefined("division by zero")
	case (op == ir.OpSDiv || op == ir.OpSRem) && y.bits.IsAllOnes() && (x.poison || x.isVague() || x.bits.IsMinSigned()):
		m.undefined("signed division overflows")
	}
}

func divide(op ir.Op, x scalar, y apint.Int) (scalar, ir.Flags) {
	quotient := x.bits.UDiv(y)
	if op == ir.OpSDiv || op == ir.OpSRem {
		quotient = x.bits.SDiv(y)
	}
	remainder := x.bits.Sub(quotient.Mul(y))
	if op == ir.OpURem || op == ir.OpSRem {
		return known(remainder).vague(x.isVague()), 0
	}
	return known(quotient).vague(x.isVague()), flagIf(!remainder.IsZero(), ir.Exact)
}

func compare(pred ir.Pred, flags ir.Flags, x, y scalar) scalar {
	undef := x.undef.Or(y.undef)
	if x.poison || y.poison || flags&ir.SameSign != 0 && x.bits.Xor(y.bits).Or(undef).IsNegative() {
		return poison(1)
	}
	// The outcome is settled by any defined bit that differs, or for an ordering by one above all the undef bits.
	differing := x.bits.Xor(y.bits).AndNot(undef)
	settled := undef.IsZero() || pred.IsEquality() && !differing.IsZero() || differing.BitLen() > undef.BitLen()
	return known(apint.Bool(pred.Holds(x.bits, y.bits))).vague(!settled)
}

// resize extends or truncates.
func resize(x scalar, width int, signed bool) scalar {
	if signed {
		return x.each(func(bits apint.Int) apint.Int { return bits.SExt(width) })
	}
	return x.each(func(bits apint.Int) apint.Int { return bits.ZExt(width) })
}

func (m *Machine) cast(s *step, x scalar) scalar {
	width := s.result.shape.leaves[0].Bits
	if s.flags&ir.NonNeg != 0 && x.bits.Or(x.undef).IsNegative() || x.poison {
		return poison(width)
	}
	switch s.op {
	case ir.OpTrunc:
		r := resize(x, width, false)
		lost := func(flag ir.Flags) bool {
			return s.flags&flag != 0 && (x.isVague() || resize(r, x.width(), flag == ir.NSW).bits != x.bits)
		}
		r.poison = lost(ir.NUW) || lost(ir.NSW)
		return r
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		if m.opts.Audit {
			x.bits = x.bits.Plus(m.auditAddress(x.origin))
		}
		return resize(x, width, false)
	case ir.OpZExt, ir.OpSExt, ir.OpIntToPtr:
		return resize(x, width, s.op == ir.OpSExt)
	case ir.OpAddrSpaceCast:
		r := resize(x, width, false)
		r.origin = x.origin
		return r
	}
	return m.floatCast(s, x, width)
}

// join lays lanes side by side, as they would lie in memory. It also returns which bits are poison.
func (m *Machine) join(v Value, lanes []Leaf) (whole scalar, poisoned apint.Int) {
	each := lanes[0].Bits
	width := each * len(lanes)
	whole, poisoned = known(apint.Zero(width)), apint.Zero(width)
	for i, leaf := range lanes {
		x, at := resize(read(v[leaf.Cell:], each), width, false), m.laneShift(i, lanes)
		whole.bits, whole.undef = whole.bits.Or(x.bits.Shl(at)), whole.undef.Or(x.undef.Shl(at))
		if x.poison {
			poisoned = poisoned.Or(apint.LowBits(width, each).Shl(at))
		}
	}
	return whole, poisoned
}

// split undoes join.
func (m *Machine) split(v Value, lanes []Leaf, whole scalar, poisoned apint.Int) {
	for i, leaf := range lanes {
		pick := func(bits apint.Int) apint.Int { return bits.LShr(m.laneShift(i, lanes)).Trunc(leaf.Bits) }
		x := whole.each(pick)
		x.poison = x.poison || !pick(poisoned).IsZero()
		write(v[leaf.Cell:], x)
	}
}

func (m *Machine) laneShift(i int, lanes []Leaf) int {
	if m.module.Layout.BigEndian {
		i = len(lanes) - 1 - i
	}
	return i * lanes[0].Bits
}

func (m *Machine) bitCast(to Value, toShape *shape, from Value, fromShape *shape) {
	if len(toShape.leaves) == len(fromShape.leaves) {
		copy(to, from)
		return
	}
	whole, poisoned := m.join(from, fromShape.leaves)
	m.split(to, toShape.leaves, whole, poisoned)
}
