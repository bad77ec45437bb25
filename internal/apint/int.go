// Package apint provides integers of any fixed width, and wrapped ranges of them.
//
// An [Int] is a bit pattern: as in LLVM, signedness belongs to the operation.
// Both operands of a binary operation must have the same width.
package apint

import (
	"bytes"
	"math/big"
	"math/bits"
	"unique"
)

// MaxWidth is the widest integer type that the Language Reference allows.
const MaxWidth = 1 << 23

// An Int is an immutable integer modulo 2^width. It is comparable with ==, and up to 64 bits no operation
// on it allocates. It is two words, so that a [Range] travels in registers.
type Int struct {
	low  uint64
	rest unique.Handle[rest]
}

// A rest is all that there is to an [Int] besides its low word. At more than four words, the compiler would copy it through memory.
type rest struct {
	width int
	mask  uint64 // the bits of the low word that lie within the width
	high  string // bits 64 and up, big-endian, with no leading zero bytes
}

// plainRests has the rests with no high bits, by width.
var plainRests = func() (rests [65]unique.Handle[rest]) {
	for width := 1; width < len(rests); width++ {
		rests[width] = newRest(width, "")
	}
	return rests
}()

func newRest(width int, high string) unique.Handle[rest] {
	return unique.Make(rest{width, mask(width), high})
}

// The rests of 0 and of -1 in the only wide type that programs often have.
var plainDoubleRest, onesDoubleRest = newRest(MaskWidth, ""), newRest(MaskWidth, doubleOnes)

const doubleOnes = "\xff\xff\xff\xff\xff\xff\xff\xff"

// fields copes with the zero Int, which has no width.
func (x Int) fields() rest {
	if x.rest == (unique.Handle[rest]{}) {
		return rest{}
	}
	return x.rest.Value()
}

func (x Int) high() string { return x.fields().high }

// with returns an Int that differs from x only in its low word.
func (x Int) with(low uint64) Int { return Int{low & x.fields().mask, x.rest} }

// lowSign returns the sign bit, or 0 if that is not in the low word.
func (x Int) lowSign() uint64 { return 1 << uint(x.Width()-1) }

func mask(width int) uint64 { return 1<<uint(width) - 1 }

// New returns x, truncated or zero-extended to the width.
func New(width int, x uint64) Int { return Pack(width, x&mask(width), "") }

// Signed returns x, truncated or sign-extended to the width.
func Signed(width int, x int64) Int {
	switch {
	case uint(width) <= 64:
		return Int{uint64(x) & mask(width), plainRests[width]}
	case x >= 0:
		return packWide(width, uint64(x), "")
	case width == MaskWidth:
		return Int{uint64(x), onesDoubleRest}
	}
	ones := bytes.Repeat([]byte{0xff}, (width-64+7)/8)
	ones[0] >>= uint(-width & 7)
	return packWide(width, uint64(x), string(ones))
}

// Bool returns b as a one-bit integer.
func Bool(b bool) Int {
	if b {
		return One(1)
	}
	return Zero(1)
}

// FromBig returns x modulo 2^width.
func FromBig(width int, x *big.Int) Int {
	if x.Sign() < 0 || x.BitLen() > width {
		ones := new(big.Int).Lsh(big.NewInt(1), uint(width))
		x = ones.And(x, ones.Sub(ones, big.NewInt(1)))
	}
	if x.IsUint64() {
		return New(width, x.Uint64())
	}
	raw := x.Bytes()
	split := len(raw) - 8
	var low uint64
	for _, b := range raw[split:] {
		low = low<<8 | uint64(b)
	}
	return Pack(width, low, string(raw[:split]))
}

// Pack rebuilds an Int from the results of [Int.Unpack].
func Pack(width int, low uint64, high string) Int {
	if uint(width) <= 64 {
		return Int{low, plainRests[width]}
	}
	return packWide(width, low, high)
}

func packWide(width int, low uint64, high string) Int {
	switch {
	case width == MaskWidth && high == "":
		return Int{low, plainDoubleRest}
	case width == MaskWidth && high == doubleOnes:
		return Int{low, onesDoubleRest}
	}
	return Int{low, newRest(width, high)}
}

// Unpack returns x's representation, for storage that already knows the width.
func (x Int) Unpack() (low uint64, high string) { return x.low, x.high() }

// Zero returns 0.
func Zero(width int) Int { return Pack(width, 0, "") }

// One returns 1.
func One(width int) Int { return New(width, 1) }

// AllOnes returns -1, the largest unsigned value.
func AllOnes(width int) Int { return Signed(width, -1) }

// MinSigned returns the most negative value: the sign bit alone.
func MinSigned(width int) Int { return Bit(width, width-1) }

// MaxSigned returns the largest positive value.
func MaxSigned(width int) Int { return LowBits(width, width-1) }

// Bit returns 2^n.
func Bit(width, n int) Int {
	if n < 64 {
		return New(width, 1<<uint(n))
	}
	return One(width).Shl(n)
}

// LowBits returns a mask of the n lowest bits.
func LowBits(width, n int) Int {
	if n <= 64 {
		return New(width, mask(n))
	}
	return AllOnes(min(n, width)).ZExt(width)
}

// HighBits returns a mask of the n highest bits.
func HighBits(width, n int) Int { return LowBits(width, max(width-n, 0)).Not() }

// Width returns the number of bits.
func (x Int) Width() int { return x.fields().width }

func (x Int) narrow() bool { return x.Width() <= 64 }

// fitsMask reports whether arithmetic on x can be done on a [Mask], which is far quicker than on a [big.Int].
func (x Int) fitsMask() bool { return x.Width() <= MaskWidth }

// Big returns x read as unsigned.
func (x Int) Big() *big.Int {
	low := new(big.Int).SetUint64(x.low)
	if x.high() == "" {
		return low
	}
	high := new(big.Int).SetBytes([]byte(x.high()))
	return high.Or(high.Lsh(high, 64), low)
}

// SignedBig returns x read as signed.
func (x Int) SignedBig() *big.Int {
	z := x.Big()
	if x.IsNegative() {
		z.Sub(z, new(big.Int).Lsh(big.NewInt(1), uint(x.Width())))
	}
	return z
}

// Uint64 returns the low 64 bits of x, zero-extended.
func (x Int) Uint64() uint64 { return x.low }

// Int64 returns the low 64 bits of x, sign-extended.
func (x Int) Int64() int64 {
	spare := uint(max(64-x.Width(), 0))
	return int64(x.low<<spare) >> spare
}

// IsUint64 reports whether [Int.Uint64] is exact.
func (x Int) IsUint64() bool { return x.high() == "" }

// IsInt64 reports whether [Int.Int64] is exact.
func (x Int) IsInt64() bool { return x.narrow() || x.SignedBitLen() <= 64 }

// Clamp returns the smaller of limit and x read as unsigned. It suits shift amounts and indices.
func (x Int) Clamp(limit int) int {
	if x.high() != "" || x.low > uint64(limit) {
		return limit
	}
	return int(x.low)
}

// Is reports whether x, read as unsigned, is n.
func (x Int) Is(n uint64) bool { return x.low == n && x.high() == "" }

// IsZero reports whether x is 0.
func (x Int) IsZero() bool { return x.Is(0) }

// IsOne reports whether x is 1.
func (x Int) IsOne() bool { return x.Is(1) }

// IsAllOnes reports whether x is -1.
func (x Int) IsAllOnes() bool {
	return x.low == x.fields().mask && (x.narrow() || x.OnesCount() == x.Width())
}

// IsNegative reports whether the sign bit is set.
func (x Int) IsNegative() bool {
	rest := x.fields()
	if rest.width <= 64 {
		return x.low > rest.mask>>1
	}
	// The high bits have no leading zero bytes.
	top := rest.width - 65
	return len(rest.high) == top/8+1 && rest.high[0]>>(top%8) != 0
}

// IsPositive reports whether x, read as signed, is above zero.
func (x Int) IsPositive() bool { return !x.IsNegative() && !x.IsZero() }

// IsMinSigned reports whether x is the most negative value.
func (x Int) IsMinSigned() bool { return x.TrailingZeros() == x.Width()-1 }

// IsPowerOfTwo reports whether exactly one bit is set.
func (x Int) IsPowerOfTwo() bool { return x.OnesCount() == 1 }

// IsLowMask reports whether x is 2^n-1 for some n > 0.
func (x Int) IsLowMask() bool { return !x.IsZero() && x.OnesCount() == x.BitLen() }

// SubsetOf reports whether every set bit of x is set in y.
func (x Int) SubsetOf(y Int) bool { return x.And(y) == x }

// Intersects reports whether x and y share a set bit.
func (x Int) Intersects(y Int) bool { return !x.And(y).IsZero() }

// HasBit reports whether bit n is set.
func (x Int) HasBit(n int) bool {
	if n < 64 {
		return x.low>>uint(n)&1 != 0
	}
	at := len(x.high()) - 1 - (n-64)/8
	return at >= 0 && x.high()[at]>>uint(n%8)&1 != 0
}

// BitLen returns the bits needed to hold x as unsigned.
func (x Int) BitLen() int {
	if x.high() == "" {
		return bits.Len64(x.low)
	}
	return 64 + 8*(len(x.high())-1) + bits.Len8(x.high()[0])
}

// SignedBitLen returns the bits needed to hold x as signed.
func (x Int) SignedBitLen() int { return x.Width() - x.SignBits() + 1 }

// SignBits counts the leading bits that equal the sign bit, itself included.
func (x Int) SignBits() int {
	if x.IsNegative() {
		return x.LeadingOnes()
	}
	return x.LeadingZeros()
}

// LeadingZeros counts the zeros above the highest set bit.
func (x Int) LeadingZeros() int { return x.Width() - x.BitLen() }

// LeadingOnes counts the ones above the highest clear bit.
func (x Int) LeadingOnes() int { return x.Not().LeadingZeros() }

// TrailingZeros counts the zeros below the lowest set bit; for 0 it is the width.
func (x Int) TrailingZeros() int {
	switch {
	case x.low != 0:
		return bits.TrailingZeros64(x.low)
	case x.high() == "":
		return x.Width()
	}
	return int(x.Big().TrailingZeroBits())
}

// OnesCount counts the set bits.
func (x Int) OnesCount() int {
	n := bits.OnesCount64(x.low)
	for i := range len(x.high()) {
		n += bits.OnesCount8(x.high()[i])
	}
	return n
}

// String returns x in signed decimal, as IR text has it.
func (x Int) String() string { return x.SignedBig().String() }
