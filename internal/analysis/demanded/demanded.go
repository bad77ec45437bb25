// Package demanded finds the bits of each integer that can affect what a function does.
//
// Masks are one machine word. Of an integer wider than 64 bits, everything is demanded.
package demanded

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
)

const maxWidth = 64

// OfOperand returns the bits of an instruction's integer operand i that the wanted bits of its result depend on.
// Flags are ignored: whoever changes any other bit of the operand must drop the flags of all that it reaches.
func OfOperand(v *ir.Value, i int, wanted uint64) uint64 {
	width := v.Arg(i).Type.Scalar().Bits
	all := facts.Mask(width)
	if width > maxWidth || v.Type.Scalar().Bits > maxWidth {
		return all
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul: // carries only move upwards
		return facts.Mask(bits.Len64(wanted))
	case ir.OpAnd, ir.OpOr: // a constant hides the bits that it decides
		k, ok := v.Arg(1 - i).AsInt()
		switch {
		case !ok || i == 1:
			return wanted
		case v.Op == ir.OpAnd:
			return wanted & k.Uint64()
		}
		return wanted &^ k.Uint64()
	case ir.OpXor, ir.OpPhi, ir.OpTrunc, ir.OpZExt, ir.OpFreeze:
		return wanted & all
	case ir.OpSExt: // each new bit is a copy of the sign
		return wanted&all | min(wanted&^all, 1)<<(width-1)
	case ir.OpSelect:
		if i > 0 {
			return wanted
		}
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if i == 0 {
			return shifted(v, wanted, width) & all
		}
	case ir.OpCall:
		switch v.Intrinsic() {
		case ir.BSwap:
			return bits.ReverseBytes64(wanted) >> (maxWidth - width)
		case ir.BitReverse:
			return bits.Reverse64(wanted) >> (maxWidth - width)
		}
	}
	return all
}

func shifted(v *ir.Value, wanted uint64, width int) uint64 {
	count, constant := v.Arg(1).AsInt()
	switch {
	case !constant && v.Op == ir.OpShl:
		return facts.Mask(bits.Len64(wanted))
	case !constant:
		return ^facts.Mask(bits.TrailingZeros64(wanted))
	}
	n := count.Clamp(width - 1)
	switch {
	case v.Op == ir.OpShl:
		return wanted >> n
	case v.Op == ir.OpAShr && wanted>>(width-n) != 0: // a copy of the sign is wanted
		return wanted<<n | 1<<(width-1)
	}
	return wanted << n
}

// Bits are the demanded bits of a function's instructions, as they were when it was analysed.
type Bits struct {
	masks ir.Table[uint64]
}

// IsTracked reports whether v is an instruction of which less than everything may be demanded.
func IsTracked(v *ir.Value) bool {
	t := v.Type.Scalar()
	return t.IsInt() && t.Bits <= maxWidth && (v.Op.IsPure() || v.Op == ir.OpPhi || v.Intrinsic().IsPure())
}

// Analyse propagates demand backwards from the instructions that are not tracked.
func Analyse(f *ir.Func) *Bits {
	d := &Bits{masks: make(ir.Table[uint64], f.NumValues())}
	var work []*ir.Value
	demand := func(user *ir.Value) {
		for i, arg := range user.Args() {
			if !IsTracked(arg) {
				continue
			}
			if mask := &d.masks[arg.ID()]; d.OfUse(user, i)&^*mask != 0 {
				*mask |= d.OfUse(user, i)
				work = append(work, arg)
			}
		}
	}
	for v := range f.Instrs() {
		if !IsTracked(v) {
			demand(v)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		demand(v)
	}
	return d
}

// Of returns the demanded bits of an integer, in every lane. One made since the analysis has them all.
func (d *Bits) Of(v *ir.Value) uint64 {
	if !IsTracked(v) || v.ID() >= len(d.masks) {
		return facts.Mask(v.Type.Scalar().Bits)
	}
	return d.masks[v.ID()]
}

// OfUse returns the bits that an instruction demands of its integer operand i.
func (d *Bits) OfUse(user *ir.Value, i int) uint64 {
	switch {
	case !IsTracked(user):
		return facts.Mask(user.Arg(i).Type.Scalar().Bits)
	case d.Of(user) == 0:
		return 0
	}
	return OfOperand(user, i, d.Of(user))
}
