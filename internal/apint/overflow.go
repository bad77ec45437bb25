package apint

import (
	"math/big"
	"math/bits"
)

// UAddOverflow returns x + y, and whether the unsigned sum wrapped.
func (x Int) UAddOverflow(y Int) (Int, bool) {
	z := x.Add(y)
	return z, z.ULT(x)
}

// SAddOverflow returns x + y, and whether the signed sum wrapped.
func (x Int) SAddOverflow(y Int) (Int, bool) {
	z := x.Add(y)
	return z, x.IsNegative() == y.IsNegative() && z.IsNegative() != x.IsNegative()
}

// USubOverflow returns x - y, and whether the unsigned difference wrapped.
func (x Int) USubOverflow(y Int) (Int, bool) { return x.Sub(y), x.ULT(y) }

// SSubOverflow returns x - y, and whether the signed difference wrapped.
func (x Int) SSubOverflow(y Int) (Int, bool) {
	z := x.Sub(y)
	return z, x.IsNegative() != y.IsNegative() && z.IsNegative() != x.IsNegative()
}

// UMulOverflow returns x * y, and whether the unsigned product wrapped.
func (x Int) UMulOverflow(y Int) (Int, bool) {
	if high, low := bits.Mul64(x.low, y.low); x.narrow() || high == 0 && x.IsUint64() && y.IsUint64() {
		return New(x.Width(), low), high != 0 || low > mask(x.Width())
	}
	// A product has as many bits as its factors together, or one fewer.
	if excess := x.BitLen() + y.BitLen() - x.Width(); excess != 1 {
		return x.Mul(y), excess > 1
	}
	exact := new(big.Int).Mul(x.Big(), y.Big())
	return FromBig(x.Width(), exact), exact.BitLen() > x.Width()
}

// SMulOverflow returns x * y, and whether the signed product wrapped.
func (x Int) SMulOverflow(y Int) (Int, bool) {
	if a, b := x.Int64(), y.Int64(); x.narrow() {
		// The high word of a signed product is that of the unsigned one, less each factor whose partner is negative.
		high, low := bits.Mul64(uint64(a), uint64(b))
		z := x.with(low)
		return z, z.Int64() != int64(low) || int64(high)-(a>>63)&b-(b>>63)&a != int64(low)>>63
	}
	magnitude, wrapped := x.Abs().UMulOverflow(y.Abs())
	if x.IsNegative() != y.IsNegative() {
		return magnitude.Neg(), wrapped || magnitude.IsNegative() && !magnitude.IsMinSigned()
	}
	return magnitude, wrapped || magnitude.IsNegative()
}

// UAddSat returns x + y, held to the unsigned range.
func (x Int) UAddSat(y Int) Int { return saturate(x.UAddOverflow(y)) }

// USubSat returns x - y, held to the unsigned range.
func (x Int) USubSat(y Int) Int { return pick(x.ULT(y), Zero(x.Width()), x.Sub(y)) }

// UMulSat returns x * y, held to the unsigned range.
func (x Int) UMulSat(y Int) Int { return saturate(x.UMulOverflow(y)) }

// SAddSat returns x + y, held to the signed range.
func (x Int) SAddSat(y Int) Int {
	z, wrapped := x.SAddOverflow(y)
	return saturateSigned(z, wrapped, x.IsNegative())
}

// SSubSat returns x - y, held to the signed range.
func (x Int) SSubSat(y Int) Int {
	z, wrapped := x.SSubOverflow(y)
	return saturateSigned(z, wrapped, x.IsNegative())
}

// SMulSat returns x * y, held to the signed range.
func (x Int) SMulSat(y Int) Int {
	z, wrapped := x.SMulOverflow(y)
	return saturateSigned(z, wrapped, x.IsNegative() != y.IsNegative())
}

func saturate(z Int, wrapped bool) Int {
	if wrapped {
		return AllOnes(z.Width())
	}
	return z
}

func saturateSigned(z Int, wrapped, negative bool) Int {
	switch {
	case !wrapped:
		return z
	case negative:
		return MinSigned(z.Width())
	}
	return MaxSigned(z.Width())
}
