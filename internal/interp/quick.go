package interp

import "github.com/gyre/gyre/internal/ir"

func signExtend(x uint64, width int32) int64 { return int64(x<<(64-width)) >> (64 - width) }

// quickly runs the commonest steps on machine words, or reports that the general case must. A test holds the two to each other.
func (m *Machine) quickly(s *step, cells []Cell) bool {
	a, b := &cells[s.x], &cells[s.y]
	switch s.op {
	case ir.OpLoad:
		cells[s.to] = m.loadNarrow(s, *a)
		return true
	case ir.OpStore:
		m.storeNarrow(s, *b, *a)
		return true
	case ir.OpGEP:
		cells[s.to] = m.gep(s, cells, 0)
		return true
	case ir.OpSelect:
		if a.IsDefined() && s.flags == 0 {
			cells[s.to] = cells[s.args[2-a.Bits].at]
		}
		return a.IsDefined() && s.flags == 0
	}
	if a.Poison || b.Poison {
		spreads := s.op == ir.OpICmp || s.op.IsCast() || s.op.IsIntBinary() && !s.op.IsDivision()
		if spreads {
			cells[s.to] = Cell{Poison: true}
		}
		return spreads
	}
	if a.Undef|b.Undef != 0 {
		return false
	}
	bits, ok := wordOperation(s, a.Bits, b.Bits)
	if ok {
		cells[s.to] = Cell{Bits: bits & s.mask}
	}
	return ok
}

// wordOperation leaves to the general case whatever might be poison.
func wordOperation(s *step, x, y uint64) (uint64, bool) {
	sign := uint64(1) << (s.width - 1)
	switch s.op {
	case ir.OpAdd:
		sum := (x + y) & s.mask
		return sum, (s.flags&ir.NUW == 0 || sum >= x) && (s.flags&ir.NSW == 0 || (sum^x)&(sum^y)&sign == 0)
	case ir.OpSub:
		return x - y, (s.flags&ir.NUW == 0 || x >= y) && (s.flags&ir.NSW == 0 || (x^y)&((x-y)^x)&sign == 0)
	case ir.OpMul:
		return x * y, s.flags == 0 || (x|y)>>((s.width-1)/2) == 0
	case ir.OpUDiv:
		return x / max(y, 1), y != 0 && s.flags == 0
	case ir.OpURem:
		return x % max(y, 1), y != 0
	case ir.OpAnd:
		return x & y, true
	case ir.OpOr:
		return x | y, s.flags == 0 || x&y == 0
	case ir.OpXor:
		return x ^ y, true
	case ir.OpShl:
		return x << y, y < uint64(s.width) && (s.flags == 0 || x <= s.mask>>1>>y)
	case ir.OpLShr:
		return x >> y, y < uint64(s.width) && s.flags == 0
	case ir.OpAShr:
		return uint64(signExtend(x, s.width) >> y), y < uint64(s.width) && s.flags == 0
	case ir.OpTrunc, ir.OpZExt:
		return x, s.flags == 0 || x&sign == 0 && x <= s.mask>>1
	case ir.OpSExt:
		return uint64(signExtend(x, s.width)), true
	case ir.OpICmp:
		pred := s.v.Pred()
		if pred.IsSigned() {
			x, y = x^sign, y^sign
		}
		if x == y && pred.HoldsIfEqual() || x < y && pred.IsLess() || x > y && pred.IsGreater() || x != y && pred == ir.NE {
			return 1, s.flags == 0 || (x^y)&sign == 0
		}
		return 0, s.flags == 0 || (x^y)&sign == 0
	}
	return 0, false
}
