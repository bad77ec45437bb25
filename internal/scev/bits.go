package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
)

// applyToBits returns a bitwise operation, shift, signed division or bit count, as plain arithmetic where it is that.
func (s *Analysis) applyToBits(kind Kind, ops []*Expr) *Expr {
	x, y := ops[0], ops[len(ops)-1]
	var e *Expr
	switch op := kind.Op(); {
	case allConst(ops):
		return s.Const(kindTable[kind].fold(x.Int, y.Int))
	case op.IsBitwise():
		if Compare(x, y) > 0 {
			ops = []*Expr{y, x}
		}
		e = s.bitwise(kind, ops[0], ops[1])
	case op.IsShift():
		e = s.shift(kind, x, y)
	case op.IsDivision() && s.Range(x).IsNonNegative():
		e = s.Binary(op.Unsigned(), x, y)
	}
	if e != nil {
		return e
	}
	return s.node(kind, x.Type, ops...)
}

// bitwise simplifies an and, or or xor whose constant, if it has one, is x; or returns nil.
func (s *Analysis) bitwise(kind Kind, x, y *Expr) *Expr {
	switch {
	case kind == Xor && x == y:
		return s.Int(x.Type, 0)
	case x == y:
		return x
	case x.Width() == 1 && kind == Xor:
		return s.Add(x, y)
	case kind == Xor && y.Kind == Xor && slices.Contains(y.Ops, x):
		return y.Ops[1-slices.Index(y.Ops, x)]
	case kind == Xor && x.Kind == Xor && slices.Contains(x.Ops, y):
		return x.Ops[1-slices.Index(x.Ops, y)]
	case y.Kind == kind && slices.Contains(y.Ops, x):
		return y
	case x.Kind == kind && slices.Contains(x.Ops, y):
		return x
	case !x.IsConst():
		return nil
	case kind == And:
		return s.mask(y, x.Int)
	case x.IsZero():
		return y
	case x.IsAllOnes() && kind == Or:
		return x
	case x.IsAllOnes():
		return s.Not(y)
	case x.Int.IsMinSigned() && kind == Xor, x.Int.BitLen() <= s.TrailingZeros(y):
		// No carry arises: it falls off the top, or the operands have no set bit in common.
		return s.Add(x, y)
	}
	return nil
}

// mask returns x & bits if the bits that matter form one run, or nil.
func (s *Analysis) mask(x *Expr, bits apint.Int) *Expr {
	width := x.Width()
	if bits.IsZero() {
		return s.Const(bits)
	}
	// Bits that are clear in x may as well be set in the mask.
	if low := bits.TrailingZeros(); low <= s.TrailingZeros(x) {
		bits = bits.Or(apint.LowBits(width, low))
	}
	// A mask such as 0x7ffffffc on a value with no sign bit just rounds it down.
	if used := s.Range(x).UMax().BitLen(); used <= bits.BitLen() {
		bits = bits.Or(apint.HighBits(width, width-used))
	}
	low, high := bits.TrailingZeros(), bits.BitLen()
	if !bits.LShr(low).IsLowMask() {
		return nil
	}
	field := s.Trunc(x, s.module.Int(high))
	field = s.ZExt(s.UDiv(field, s.Const(apint.Bit(high, low))), x.Type)
	return s.Mul(s.Const(apint.Bit(width, low)), field)
}

func (s *Analysis) shift(kind Kind, x, count *Expr) *Expr {
	width := x.Width()
	if kind == AShr && s.Range(x).IsNonNegative() {
		return s.Apply(LShr, x, count)
	}
	if x.IsZero() || count.IsZero() {
		return x
	}
	if !count.IsConst() {
		return nil
	}
	n := count.Int.Clamp(width)
	switch {
	case kind == AShr:
		// Shifting up and back down extends the sign of the low bits.
		if low := s.DivideExactly(x, apint.Bit(width, min(n, width-1))); low != nil && n < width-1 {
			return s.SExt(s.Trunc(low, s.module.Int(width-n)), x.Type)
		}
		return nil
	case n == width:
		return s.Int(x.Type, 0)
	case kind == Shl:
		return s.Mul(s.Const(apint.Bit(width, n)), x)
	}
	return s.UDiv(x, s.Const(apint.Bit(width, n)))
}

// TrailingZeros returns how many of e's low bits are sure to be zero.
func (s *Analysis) TrailingZeros(e *Expr) int {
	return s.trailingZeros(e, s.leafTrailingZeros)
}

func (s *Analysis) trailingZeros(e *Expr, ofLeaf func(*Expr) int) int {
	if e.size > maxSize {
		return 0
	}
	zeros := 0
	switch e.Kind {
	case Const:
		return e.Int.TrailingZeros()
	case Unknown:
		zeros = ofLeaf(e)
	case Trunc, ZExt, SExt, PtrToInt, Shl:
		zeros = s.trailingZeros(e.Ops[0], ofLeaf)
	case Mul:
		for _, op := range e.Ops {
			zeros += s.trailingZeros(op, ofLeaf)
		}
		// Two factors that are an odd number apart cannot both be odd.
		if d, ok := s.ConstDiff(e.Ops[len(e.Ops)-1], e.Ops[len(e.Ops)-2]); ok && d.HasBit(0) {
			zeros = max(zeros, 1)
		}
	case Select:
		zeros = min(s.trailingZeros(e.Ops[1], ofLeaf), s.trailingZeros(e.Ops[2], ofLeaf))
	case Add, AddRec, UMax, SMax, UMin, SMin, UMinSeq:
		zeros = e.Width()
		for i := 0; i < len(e.Ops) && zeros > 0; i++ {
			zeros = min(zeros, s.trailingZeros(e.Ops[i], ofLeaf))
		}
	}
	return min(zeros, e.Width())
}
