// Package demanded finds the bits of each integer that can affect what a function does.
//
// Of an integer that is wider than a mask, everything is demanded.
package demanded

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// All returns the mask of all the bits of an integer, or of each lane.
func All(v *ir.Value) apint.Mask { return apint.LowMask(v.Type.Scalar().Bits) }

// Fits reports whether v is an integer, or a vector of them, with no more bits than a mask.
func Fits(v *ir.Value) bool {
	t := v.Type.Scalar()
	return t.IsInt() && t.Bits <= apint.MaskWidth
}

// OfOperand returns the bits of an instruction's integer operand i that the wanted bits of its result depend on.
// Flags are ignored: whoever changes any other bit of the operand must drop the flags of all that it reaches.
func OfOperand(v *ir.Value, i int, wanted apint.Mask) apint.Mask {
	width := v.Arg(i).Type.Scalar().Bits
	all := apint.LowMask(width)
	if width > apint.MaskWidth || v.Type.Scalar().Bits > apint.MaskWidth {
		return all
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul: // carries only move upwards
		return apint.LowMask(wanted.BitLen())
	case ir.OpAnd, ir.OpOr: // a constant hides the bits that it decides
		k, ok := v.Arg(1 - i).AsInt()
		switch {
		case !ok || i == 1:
			return wanted
		case v.Op == ir.OpAnd:
			return wanted.And(k.Mask())
		}
		return wanted.AndNot(k.Mask())
	case ir.OpXor, ir.OpPhi, ir.OpTrunc, ir.OpZExt, ir.OpFreeze:
		return wanted.And(all)
	case ir.OpSExt:
		return withCopiesOfSign(wanted, width)
	case ir.OpSelect:
		if i > 0 {
			return wanted
		}
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if i == 0 {
			return shifted(v, wanted, width).And(all)
		}
	case ir.OpCall:
		switch v.Intrinsic() {
		case ir.BSwap:
			return wanted.ReverseBytes(width)
		case ir.BitReverse:
			return wanted.Reverse(width)
		}
	}
	return all
}

// withCopiesOfSign cuts a mask down to a width. Each bit above that is a copy of the sign, and so demands it.
func withCopiesOfSign(wanted apint.Mask, width int) apint.Mask {
	if wanted.BitLen() <= width {
		return wanted
	}
	return wanted.And(apint.LowMask(width)).Or(apint.LowMask(1).Shl(width - 1))
}

func shifted(v *ir.Value, wanted apint.Mask, width int) apint.Mask {
	count, constant := v.Arg(1).AsInt()
	switch {
	case !constant && v.Op == ir.OpShl:
		return apint.LowMask(wanted.BitLen())
	case !constant:
		return apint.LowMask(wanted.TrailingZeros()).Not()
	}
	n := count.Clamp(width - 1)
	switch v.Op {
	case ir.OpShl:
		return wanted.LShr(n)
	case ir.OpAShr:
		return withCopiesOfSign(wanted, width-n).Shl(n)
	}
	return wanted.Shl(n)
}

// Bits are the demanded bits of a function's instructions, as they were when it was analysed.
type Bits struct {
	masks ir.Table[apint.Mask]
	work  []*ir.Value
}

// IsTracked reports whether v is an instruction of which less than everything may be demanded.
func IsTracked(v *ir.Value) bool {
	return Fits(v) && (v.Op.IsPure() || v.Op == ir.OpPhi || v.Intrinsic().IsPure())
}

// Analyse propagates demand backwards from the instructions that are not tracked. It returns d, whose memory it reuses.
func (d *Bits) Analyse(f *ir.Func) *Bits {
	d.masks = ir.Zeroed(d.masks, f.NumValues())
	work := d.work[:0]
	demand := func(user *ir.Value) {
		for i, arg := range user.Args() {
			if !IsTracked(arg) {
				continue
			}
			if mask, needed := &d.masks[arg.ID()], d.OfUse(user, i); !needed.SubsetOf(*mask) {
				*mask = mask.Or(needed)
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
	d.work = work
	return d
}

// Of returns the demanded bits of an integer, in every lane. One made since the analysis has them all.
func (d *Bits) Of(v *ir.Value) apint.Mask {
	if !IsTracked(v) || v.ID() >= len(d.masks) {
		return All(v)
	}
	return d.masks[v.ID()]
}

// OfUse returns the bits that an instruction demands of its integer operand i.
func (d *Bits) OfUse(user *ir.Value, i int) apint.Mask {
	switch {
	case !IsTracked(user):
		return All(user.Arg(i))
	case d.Of(user).IsZero():
		return apint.Mask{}
	}
	return OfOperand(user, i, d.Of(user))
}
