package facts

import (
	"math/bits"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// WideBits is [Bits] for up to [apint.MaskWidth] bits. Of a still wider value it knows nothing, but see [Query.LowBits].
// The two are apart so that the search through narrow values, which is nearly all of it, stays within single words.
type WideBits struct {
	Zero, One apint.Mask
	Width     int
}

// isWide reports whether integers of a width are those for which [WideBits] knows more than [Bits].
func isWide(width int) bool { return maxBitsWidth < width && width <= apint.MaskWidth }

func (k Bits) wide() WideBits {
	return WideBits{apint.Mask{Low: k.Zero}, apint.Mask{Low: k.One}, k.Width}
}

// truncated returns the lowest bits, of which there are at most 64.
func (k WideBits) truncated(width int) Bits { return Bits{k.Zero.Low, k.One.Low, width}.clipped() }

func (k WideBits) all() apint.Mask { return apint.LowMask(k.Width) }
func (k WideBits) not() WideBits   { return WideBits{k.One, k.Zero, k.Width} }

func (k WideBits) clipped() WideBits {
	return WideBits{k.Zero.And(k.all()), k.One.And(k.all()), k.Width}
}

// Known returns the bits that are known either way.
func (k WideBits) Known() apint.Mask { return k.Zero.Or(k.One) }

// Possible returns the bits that may be set. The width must be at most [apint.MaskWidth].
func (k WideBits) Possible() apint.Mask { return k.all().AndNot(k.Zero) }

// IsUnknown reports whether no bit is known.
func (k WideBits) IsUnknown() bool { return k.Known().IsZero() }

// Conflicts reports whether no value fits both descriptions.
func (k WideBits) Conflicts(j WideBits) bool {
	return k.Zero.Intersects(j.One) || k.One.Intersects(j.Zero)
}

// Constant returns the value if every bit is known.
func (k WideBits) Constant() (apint.Int, bool) {
	if k.IsUnknown() || k.Zero.Xor(k.One) != k.all() {
		return apint.Int{}, false
	}
	return k.One.Int(k.Width), true
}

// AreClear reports whether all the bits of a mask are known to be zero.
func (k WideBits) AreClear(mask apint.Int) bool {
	return mask.BitLen() <= apint.MaskWidth && mask.Mask().SubsetOf(k.Zero)
}

// AreSet reports whether all the bits of a mask are known to be one.
func (k WideBits) AreSet(mask apint.Int) bool { return k.not().AreClear(mask) }

// TrailingZeros returns how many of the lowest bits are known to be clear.
func (k WideBits) TrailingZeros() int { return k.Zero.Not().TrailingZeros() }

func (k WideBits) isNonNegative() bool { return k.Zero.HasBit(k.Width - 1) }

func (k WideBits) signBits() int {
	return max(k.Width-min(k.Possible().BitLen(), k.not().Possible().BitLen()), 1)
}

// narrow leaves out of a range some of the values that do not have these bits.
func (k WideBits) narrow(r apint.Range) apint.Range {
	if k.IsUnknown() || k.Zero.Intersects(k.One) {
		return r
	}
	return r.Intersect(apint.FromBits(k.Zero.Int(k.Width), k.One.Int(k.Width)))
}

func (k WideBits) either(j WideBits) WideBits {
	return WideBits{k.Zero.And(j.Zero), k.One.And(j.One), k.Width}
}

func (k WideBits) or(j WideBits) WideBits {
	return WideBits{k.Zero.And(j.Zero), k.One.Or(j.One), k.Width}
}

// fitting adds that the value has at most n bits. If a higher one is set, the value is poison, and either claim will do.
func (k WideBits) fitting(n int) WideBits {
	return WideBits{k.Zero.Or(apint.LowMask(n).Not()), k.One.And(apint.LowMask(n)), k.Width}.clipped()
}

// add is [Bits.addCarrying].
func (k WideBits) add(j WideBits, carry uint64) WideBits {
	least, greatest := k.One.Add(j.One, carry), k.Zero.Not().Add(j.Zero.Not(), carry)
	known := k.Known().And(j.Known()).AndNot(least.Xor(greatest))
	return WideBits{known.AndNot(least), known.And(least), k.Width}.clipped()
}

// mul is [Bits.Mul], but bounds the product by its factors' lengths.
func (k WideBits) mul(j WideBits) WideBits {
	kKnown, jKnown := k.Known().Not().TrailingZeros(), j.Known().Not().TrailingZeros()
	low := apint.LowMask(min(kKnown+j.TrailingZeros(), jKnown+k.TrailingZeros()))
	product := k.One.And(apint.LowMask(kKnown)).Mul(j.One.And(apint.LowMask(jKnown)))
	return WideBits{low.AndNot(product), low.And(product), k.Width}.fitting(k.Possible().BitLen() + j.Possible().BitLen())
}

// extended returns the bits zero- or sign-extended, or truncated, to a width of at most [apint.MaskWidth].
func (k WideBits) extended(width int, signed bool) WideBits {
	switch above := k.all().Not(); {
	case !signed || k.isNonNegative():
		k.Zero = k.Zero.Or(above)
	case k.not().isNonNegative():
		k.One = k.One.Or(above)
	}
	k.Width = width
	return k.clipped()
}

// shifted returns the bits shifted by less than the width.
func (k WideBits) shifted(op ir.Op, n int) WideBits {
	if op == ir.OpShl {
		return WideBits{k.Zero.Shl(n).Or(apint.LowMask(n)), k.One.Shl(n), k.Width}.clipped()
	}
	return WideBits{k.Zero.LShr(n), k.One.LShr(n), k.Width - n}.extended(k.Width, op == ir.OpAShr)
}

// CombineWide is [Combine] at any width, for operations without flags.
func CombineWide(op ir.Op, x, y WideBits) WideBits {
	unknown := WideBits{Width: x.Width}
	if !isWide(x.Width) {
		return Combine(op, 0, x.truncated(x.Width), y.truncated(y.Width)).wide()
	}
	switch op {
	case ir.OpAnd:
		return x.not().or(y.not()).not()
	case ir.OpOr:
		return x.or(y)
	case ir.OpXor:
		known, ones := x.Known().And(y.Known()), x.One.Xor(y.One)
		return WideBits{known.AndNot(ones), known.And(ones), x.Width}
	case ir.OpAdd:
		return x.add(y, 0)
	case ir.OpSub:
		return x.add(y.not(), 1)
	case ir.OpMul:
		return x.mul(y)
	case ir.OpUDiv: // the divisor is at least its highest bit that is known to be set
		return unknown.fitting(max(x.Possible().BitLen()-max(y.One.BitLen()-1, 0), 0))
	case ir.OpURem:
		return unknown.fitting(min(x.Possible().BitLen(), y.Possible().BitLen()))
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return wideShiftBits(op, x, y)
	}
	return unknown
}

// wideShiftBits is [shiftBits]. A count's high word matters only in that it would give poison.
func wideShiftBits(op ir.Op, x, count WideBits) WideBits {
	low := count.truncated(maxBitsWidth)
	if low.One >= uint64(x.Width) {
		return WideBits{Width: x.Width}
	}
	common := x.shifted(op, int(low.One))
	for n := low.One + 1; n <= min(low.Possible(), uint64(x.Width-1)) && !common.IsUnknown(); n++ {
		if low.Allows(n) {
			common = common.either(x.shifted(op, int(n)))
		}
	}
	return common
}

// WideBits returns the known bits of an integer or pointer of any width.
func (q Query) WideBits(v *ir.Value) WideBits {
	k := WideBits{Width: Width(v.Type)}
	if !isWide(k.Width) {
		return q.Bits(v).wide()
	}
	if x, ok := v.AsInt(); ok {
		return WideBits{x.Mask().Not(), x.Mask(), k.Width}.clipped()
	}
	if !v.IsLocal() || !v.Type.Scalar().IsInt() {
		return k
	}
	if !q.exhausted() {
		k = q.deeper().computedWideBits(v, k)
	}
	if hasStatedRange(v) && !v.StatedRange().IsEmpty() {
		k = k.fitting(v.StatedRange().UMax().BitLen())
	}
	return k
}

// LowBits returns the known bits of an integer of any width, as if that were truncated to at most [apint.MaskWidth].
func (q Query) LowBits(v *ir.Value) WideBits {
	if Width(v.Type) <= apint.MaskWidth {
		return q.WideBits(v)
	}
	k := WideBits{Width: apint.MaskWidth}
	if x, ok := v.AsInt(); ok {
		return WideBits{x.Mask().Not(), x.Mask(), k.Width}
	}
	if q.exhausted() {
		return k
	}
	// The low bits of these depend on no higher ones.
	switch q = q.deeper(); v.Op {
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		return q.LowBits(v.Arg(0)).extended(k.Width, v.Op == ir.OpSExt)
	case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpAdd, ir.OpSub, ir.OpMul:
		return CombineWide(v.Op, q.LowBits(v.Arg(0)), q.LowBits(v.Arg(1)))
	case ir.OpShl:
		if n, ok := v.Arg(1).AsInt(); ok {
			return q.LowBits(v.Arg(0)).shifted(ir.OpShl, n.Clamp(k.Width))
		}
	case ir.OpSelect:
		return q.LowBits(v.Arg(1)).either(q.LowBits(v.Arg(2)))
	}
	return k
}

// computedWideBits derives v's bits from its operands'. k is the unknown of its width.
func (q Query) computedWideBits(v *ir.Value, k WideBits) WideBits {
	arg := func(i int) WideBits { return q.WideBits(v.Arg(i)) }
	switch v.Op {
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		x := q.LowBits(v.Arg(0))
		if v.Has(ir.NonNeg) {
			x = x.fitting(x.Width - 1)
		}
		return x.extended(k.Width, v.Op == ir.OpSExt)
	case ir.OpSelect:
		if x := arg(1); !x.IsUnknown() {
			return x.either(arg(2))
		}
	case ir.OpFreeze:
		if q.IsWellDefined(v.Arg(0)) {
			return arg(0)
		}
	case ir.OpPhi:
		return q.widePhiBits(v, k)
	case ir.OpCall:
		return q.wideIntrinsicBits(v, k)
	default:
		if v.Op.IsIntBinary() {
			return CombineWide(v.Op, arg(0), arg(1))
		}
	}
	return k
}

func (q Query) widePhiBits(phi *ir.Value, unknown WideBits) WideBits {
	common := WideBits{unknown.all(), unknown.all(), unknown.Width}
	if q.everyEntry(phi, func(q Query, entry *ir.Value) bool {
		common = common.either(q.WideBits(entry))
		return !common.IsUnknown()
	}) && !common.Zero.Intersects(common.One) {
		return common
	}
	return unknown
}

func (q Query) wideIntrinsicBits(v *ir.Value, k WideBits) WideBits {
	switch id := v.Intrinsic(); {
	case id.CountsBits():
		return k.fitting(bits.Len(uint(k.Width)))
	case id.IsMinMax():
		return q.WideBits(v.Arg(0)).either(q.WideBits(v.Arg(1)))
	case id == ir.BSwap:
		x := q.WideBits(v.Arg(0))
		return WideBits{x.Zero.ReverseBytes(k.Width), x.One.ReverseBytes(k.Width), k.Width}
	case id == ir.BitReverse:
		x := q.WideBits(v.Arg(0))
		return WideBits{x.Zero.Reverse(k.Width), x.One.Reverse(k.Width), k.Width}
	}
	return k
}
