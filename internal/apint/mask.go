package apint

import (
	"encoding/binary"
	"math/bits"
)

// MaskWidth is the number of bits in a [Mask].
const MaskWidth = 128

// A Mask is a set of the bits of an integer of at most [MaskWidth] bits.
// Unlike a wide [Int] it never allocates, and it has no width: whoever complements or shifts it must cut off the excess.
type Mask struct{ Low, High uint64 }

// LowMask returns the n lowest bits, or all of them if n is larger.
func LowMask(n int) Mask {
	if n <= 64 {
		return Mask{Low: mask(n)}
	}
	return Mask{mask(64), mask(n - 64)}
}

// Mask returns the lowest [MaskWidth] bits of x.
func (x Int) Mask() Mask {
	m, high := Mask{Low: x.low}, x.high()
	for i := range len(high) {
		m.High = m.High<<8 | uint64(high[i])
	}
	return m
}

// Int returns the mask truncated or zero-extended to a width.
func (m Mask) Int(width int) Int {
	if m = m.And(LowMask(width)); m.High == 0 {
		return New(width, m.Low)
	}
	var high [8]byte
	binary.BigEndian.PutUint64(high[:], m.High)
	return Pack(width, m.Low, string(high[bits.LeadingZeros64(m.High)/8:]))
}

// And returns the bits that are in both masks.
func (m Mask) And(n Mask) Mask { return Mask{m.Low & n.Low, m.High & n.High} }

// AndNot returns the bits of m that are not in n.
func (m Mask) AndNot(n Mask) Mask { return Mask{m.Low &^ n.Low, m.High &^ n.High} }

// Or returns the bits that are in either mask.
func (m Mask) Or(n Mask) Mask { return Mask{m.Low | n.Low, m.High | n.High} }

// Xor returns the bits that are in just one of the masks.
func (m Mask) Xor(n Mask) Mask { return Mask{m.Low ^ n.Low, m.High ^ n.High} }

// Not returns all the other bits.
func (m Mask) Not() Mask { return Mask{^m.Low, ^m.High} }

// Shl returns the mask shifted left by any count that is not negative.
func (m Mask) Shl(n int) Mask {
	if n >= 64 {
		return Mask{High: m.Low << (n - 64)}
	}
	return Mask{m.Low << n, m.High<<n | m.Low>>(64-n)}
}

// LShr returns the mask shifted right by any count that is not negative.
func (m Mask) LShr(n int) Mask {
	if n >= 64 {
		return Mask{Low: m.High >> (n - 64)}
	}
	return Mask{m.Low>>n | m.High<<(64-n), m.High >> n}
}

// Add returns the sum of two masks and a carry, modulo 2^[MaskWidth].
func (m Mask) Add(n Mask, carry uint64) Mask {
	low, carry := bits.Add64(m.Low, n.Low, carry)
	return Mask{low, m.High + n.High + carry}
}

// Mul returns the product of two masks, modulo 2^[MaskWidth].
func (m Mask) Mul(n Mask) Mask {
	high, low := bits.Mul64(m.Low, n.Low)
	return Mask{low, high + m.Low*n.High + m.High*n.Low}
}

// Reverse returns the lowest bits of the mask, up to a width, in the opposite order.
func (m Mask) Reverse(width int) Mask {
	return Mask{bits.Reverse64(m.High), bits.Reverse64(m.Low)}.LShr(MaskWidth - width)
}

// ReverseBytes is [Mask.Reverse] for whole bytes.
func (m Mask) ReverseBytes(width int) Mask {
	return Mask{bits.ReverseBytes64(m.High), bits.ReverseBytes64(m.Low)}.LShr(MaskWidth - width)
}

// IsZero reports whether the mask is empty.
func (m Mask) IsZero() bool { return m == Mask{} }

// HasBit reports whether bit n is set.
func (m Mask) HasBit(n int) bool { return m.LShr(n).Low&1 != 0 }

// SubsetOf reports whether every bit of m is in n.
func (m Mask) SubsetOf(n Mask) bool { return m.AndNot(n).IsZero() }

// Intersects reports whether two masks share a bit.
func (m Mask) Intersects(n Mask) bool { return !m.And(n).IsZero() }

// BitLen returns one more than the position of the highest bit, or 0 for an empty mask.
func (m Mask) BitLen() int {
	if m.High != 0 {
		return 64 + bits.Len64(m.High)
	}
	return bits.Len64(m.Low)
}

// TrailingZeros returns the position of the lowest bit, or [MaskWidth] for an empty mask.
func (m Mask) TrailingZeros() int {
	if m.Low != 0 {
		return bits.TrailingZeros64(m.Low)
	}
	return 64 + bits.TrailingZeros64(m.High)
}

// String returns the mask in hexadecimal.
func (m Mask) String() string { return "0x" + m.Int(MaskWidth).Big().Text(16) }
