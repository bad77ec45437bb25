package facts

import (
	"math/bits"

	"github.com/gyre/gyre/internal/apint"
)

// Bits says which bits of a value are known to be clear, and which to be set.
// It is two machine words, for speed: of a value wider than 64 bits it knows nothing, and [WideBits] takes over.
type Bits struct {
	Zero, One uint64
	Width     int
}

const maxBitsWidth = 64

// Mask returns the n lowest bits, or all 64 if n is larger.
func Mask(n int) uint64 { return 1<<uint(n) - 1 }

// Exactly returns the bits of a constant.
func Exactly(x apint.Int) Bits {
	return Bits{^x.Uint64(), x.Uint64(), x.Width()}.clipped()
}

// BitsOf returns the bits that all the members of a range share.
func BitsOf(r apint.Range) Bits {
	if r.IsFull() || r.IsEmpty() {
		return Bits{Width: r.Width()}
	}
	zero, one := r.FixedBits()
	return Bits{zero.Uint64(), one.Uint64(), r.Width()}.clipped()
}

func (k Bits) clipped() Bits {
	if k.Width > maxBitsWidth {
		return Bits{Width: k.Width}
	}
	return Bits{k.Zero & k.all(), k.One & k.all(), k.Width}
}

func (k Bits) all() uint64  { return Mask(k.Width) }
func (k Bits) sign() uint64 { return 1 << uint(k.Width-1) }
func (k Bits) not() Bits    { return Bits{k.One, k.Zero, k.Width} }

// impossible returns the bits of no value, from which a series of [Bits.Either] starts.
func (k Bits) impossible() Bits { return Bits{k.all(), k.all(), k.Width} }

// unlessImpossible ends such a series. If it was empty, the value is always poison, and nothing is claimed of it.
func (k Bits) unlessImpossible() Bits { return Bits{k.Zero &^ k.One, k.One &^ k.Zero, k.Width} }

// Allows reports whether a value whose low 64 bits are x may have these bits.
func (k Bits) Allows(x uint64) bool { return x&k.Zero == 0 && k.One&^x == 0 }

// Conflicts reports whether no value fits both descriptions.
func (k Bits) Conflicts(j Bits) bool { return k.Zero&j.One|k.One&j.Zero != 0 }

// IsUnknown reports whether no bit is known.
func (k Bits) IsUnknown() bool { return k.Zero|k.One == 0 }

// Constant returns the value if every bit is known.
func (k Bits) Constant() (apint.Int, bool) {
	if k.Width == 0 || k.Zero^k.One != k.all() || k.Width > maxBitsWidth {
		return apint.Int{}, false
	}
	return apint.New(k.Width, k.One), true
}

// Possible returns the bits that may be set, which is also the largest possible value up to 64 bits.
func (k Bits) Possible() uint64 { return ^k.Zero & k.all() }

// IsNonNegative reports whether the sign bit is known to be clear.
func (k Bits) IsNonNegative() bool { return k.Zero&k.sign() != 0 }

// IsNegative reports whether the sign bit is known to be set.
func (k Bits) IsNegative() bool { return k.One&k.sign() != 0 }

// TrailingZeros returns how many of the lowest bits are known to be clear.
func (k Bits) TrailingZeros() int { return bits.TrailingZeros64(^k.Zero) }

// LeadingZeros returns how many of the highest bits are known to be clear.
func (k Bits) LeadingZeros() int {
	if k.Width > maxBitsWidth {
		return 0
	}
	return k.Width - bits.Len64(k.Possible())
}

// SignBits returns how many of the highest bits are known to be alike.
func (k Bits) SignBits() int { return max(k.LeadingZeros(), k.not().LeadingZeros(), 1) }

// narrow leaves out of a range some of the values that do not have these bits.
func (k Bits) narrow(r apint.Range) apint.Range {
	if k.IsUnknown() || k.Zero&k.One != 0 {
		return r
	}
	return r.Intersect(apint.FromBits(apint.New(k.Width, k.Zero), apint.New(k.Width, k.One)))
}

// Either returns what is known of a value that is one of two.
func (k Bits) Either(j Bits) Bits { return Bits{k.Zero & j.Zero, k.One & j.One, k.Width} }

// Both returns what is known of a value that fits two descriptions. If they conflict, the value is poison, and k will do.
func (k Bits) Both(j Bits) Bits {
	if k.Conflicts(j) {
		return k
	}
	return Bits{k.Zero | j.Zero, k.One | j.One, k.Width}
}

// And returns the bits of a conjunction.
func (k Bits) And(j Bits) Bits { return Bits{k.Zero | j.Zero, k.One & j.One, k.Width} }

// Or returns the bits of a disjunction.
func (k Bits) Or(j Bits) Bits { return Bits{k.Zero & j.Zero, k.One | j.One, k.Width} }

// Xor returns the bits of an exclusive disjunction.
func (k Bits) Xor(j Bits) Bits {
	return Bits{k.Zero&j.Zero | k.One&j.One, k.Zero&j.One | k.One&j.Zero, k.Width}
}

// Add returns the bits of a sum.
func (k Bits) Add(j Bits) Bits { return k.addCarrying(j, 0) }

// Sub returns the bits of a difference.
func (k Bits) Sub(j Bits) Bits { return k.addCarrying(j.not(), 1) }

// addCarrying adds the least and the greatest operands: a carry that is the same in both sums is the same in all.
func (k Bits) addCarrying(j Bits, carry uint64) Bits {
	least, greatest := k.One+j.One+carry, ^k.Zero+^j.Zero+carry
	known := (k.Zero | k.One) & (j.Zero | j.One) &^ (least ^ greatest)
	return Bits{^least & known, least & known, k.Width}.clipped()
}

// Mul returns the bits of a product. Its low bits depend only on the factors' low bits, and a factor's trailing
// zeros push the other's unknown bits further up. Its high bits are clear if they are in the greatest product.
func (k Bits) Mul(j Bits) Bits {
	kKnown, jKnown := bits.TrailingZeros64(^(k.Zero | k.One)), bits.TrailingZeros64(^(j.Zero | j.One))
	low, product := Mask(min(kKnown+j.TrailingZeros(), jKnown+k.TrailingZeros())), (k.One&Mask(kKnown))*(j.One&Mask(jKnown))
	result := Bits{^product & low, product & low, k.Width}
	if high, greatest := bits.Mul64(k.Possible(), j.Possible()); high == 0 {
		result.Zero |= ^Mask(bits.Len64(greatest))
	}
	return result.clipped()
}

// Shl returns the bits shifted left by less than the width.
func (k Bits) Shl(n int) Bits { return Bits{k.Zero<<n | Mask(n), k.One << n, k.Width}.clipped() }

// LShr returns the bits shifted right, unsigned.
func (k Bits) LShr(n int) Bits {
	return Bits{k.Zero>>n | ^(k.all() >> n), k.One >> n, k.Width}.clipped()
}

// AShr returns the bits shifted right, signed.
func (k Bits) AShr(n int) Bits {
	return Bits{k.Zero >> n, k.One >> n, k.Width - n}.SExt(k.Width)
}

// ZExt returns the bits zero-extended or truncated.
func (k Bits) ZExt(width int) Bits { return Bits{k.Zero | ^k.all(), k.One, width}.clipped() }

// SExt returns the bits sign-extended or truncated.
func (k Bits) SExt(width int) Bits {
	switch {
	case k.IsNonNegative():
		k.Zero |= ^k.all()
	case k.IsNegative():
		k.One |= ^k.all()
	}
	k.Width = width
	return k.clipped()
}

// atMost returns the bits of a value that is no greater than limit.
func atMost(width int, limit uint64) Bits {
	return Bits{Zero: ^Mask(bits.Len64(limit)), Width: width}.clipped()
}

func (k Bits) withSign(nonNegative, negative bool) Bits {
	switch {
	case nonNegative:
		return k.Both(Bits{Zero: k.sign()})
	case negative:
		return k.Both(Bits{One: k.sign()})
	}
	return k
}
