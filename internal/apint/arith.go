package apint

import (
	"cmp"
	"math/big"
	"math/bits"
)

type bigOp func(z, x, y *big.Int) *big.Int

func (x Int) wide(op bigOp, y Int) Int { return FromBig(x.Width(), op(new(big.Int), x.Big(), y.Big())) }

func (x Int) wideSigned(op bigOp, y Int) Int {
	return FromBig(x.Width(), op(new(big.Int), x.SignedBig(), y.SignedBig()))
}

// Add returns x + y.
func (x Int) Add(y Int) Int {
	if x.narrow() || y.IsUint64() && x.low+y.low >= x.low {
		return x.with(x.low + y.low)
	} else if x.fitsMask() {
		return x.Mask().Add(y.Mask(), 0).Int(x.Width())
	}
	return x.wide((*big.Int).Add, y)
}

// Sub returns x - y.
func (x Int) Sub(y Int) Int {
	if x.narrow() || y.IsUint64() && x.low >= y.low {
		return x.with(x.low - y.low)
	} else if x.fitsMask() {
		return x.Mask().Add(y.Mask().Not(), 1).Int(x.Width())
	}
	return x.wide((*big.Int).Sub, y)
}

// Plus returns x + n.
func (x Int) Plus(n int64) Int {
	if x.narrow() {
		return x.with(x.low + uint64(n))
	} else if n < 0 {
		return x.Sub(New(x.Width(), -uint64(n)))
	}
	return x.Add(Signed(x.Width(), n))
}

// Neg returns -x.
func (x Int) Neg() Int {
	if x.narrow() {
		return x.with(-x.low)
	}
	return Zero(x.Width()).Sub(x)
}

// Abs returns the magnitude of x read as signed; read as unsigned, the result is always exact.
func (x Int) Abs() Int {
	if x.IsNegative() {
		return x.Neg()
	}
	return x
}

// Mul returns x * y.
func (x Int) Mul(y Int) Int {
	if x.narrow() {
		return x.with(x.low * y.low)
	} else if x.fitsMask() {
		return x.Mask().Mul(y.Mask()).Int(x.Width())
	}
	return x.wide((*big.Int).Mul, y)
}

// UDiv returns the unsigned quotient. Like all the divisions, it panics if y is zero.
func (x Int) UDiv(y Int) Int {
	if x.narrow() {
		return x.with(x.low / y.low)
	}
	return x.wide((*big.Int).Quo, y)
}

// URem returns the unsigned remainder.
func (x Int) URem(y Int) Int {
	if x.narrow() {
		return x.with(x.low % y.low)
	}
	return x.wide((*big.Int).Rem, y)
}

// SDiv returns the signed quotient, rounded towards zero.
func (x Int) SDiv(y Int) Int {
	if x.narrow() {
		return x.with(uint64(x.Int64() / y.Int64()))
	}
	return x.wideSigned((*big.Int).Quo, y)
}

// SRem returns the signed remainder, which has the sign of x.
func (x Int) SRem(y Int) Int {
	if x.narrow() {
		return x.with(uint64(x.Int64() % y.Int64()))
	}
	return x.wideSigned((*big.Int).Rem, y)
}

// Inverse returns the y for which x * y is 1. x must be odd.
func (x Int) Inverse() Int {
	// Each Newton step doubles the number of correct low bits; x itself has three.
	y := x
	for correct := 3; correct < x.Width(); correct *= 2 {
		y = y.Mul(New(x.Width(), 2).Sub(x.Mul(y)))
	}
	return y
}

// And returns x & y.
func (x Int) And(y Int) Int {
	switch {
	case x.high() == "":
		return x.with(x.low & y.low)
	case y.high() == "":
		return y.with(x.low & y.low)
	case x.fitsMask():
		return x.Mask().And(y.Mask()).Int(x.Width())
	}
	return x.wide((*big.Int).And, y)
}

// AndNot returns x &^ y.
func (x Int) AndNot(y Int) Int { return x.And(y.Not()) }

// Or returns x | y.
func (x Int) Or(y Int) Int {
	if x.narrow() {
		return x.with(x.low | y.low)
	} else if x.fitsMask() {
		return x.Mask().Or(y.Mask()).Int(x.Width())
	}
	return x.wide((*big.Int).Or, y)
}

// Xor returns x ^ y.
func (x Int) Xor(y Int) Int {
	if x.narrow() {
		return x.with(x.low ^ y.low)
	} else if x.fitsMask() {
		return x.Mask().Xor(y.Mask()).Int(x.Width())
	}
	return x.wide((*big.Int).Xor, y)
}

// Not returns ^x.
func (x Int) Not() Int {
	if x.narrow() {
		return x.with(^x.low)
	} else if x.fitsMask() {
		return x.Mask().Not().Int(x.Width())
	}
	return FromBig(x.Width(), new(big.Int).Not(x.Big()))
}

// Shl shifts left. As with the other shifts, a count past the width shifts everything out.
func (x Int) Shl(n int) Int {
	if x.narrow() {
		return x.with(x.low << uint(n))
	} else if x.fitsMask() {
		return x.Mask().Shl(n).Int(x.Width())
	}
	return FromBig(x.Width(), new(big.Int).Lsh(x.Big(), uint(min(n, x.Width()))))
}

// LShr shifts right, filling with zeros.
func (x Int) LShr(n int) Int {
	if x.high() == "" {
		return x.with(x.low >> uint(n))
	} else if x.fitsMask() {
		return x.Mask().LShr(n).Int(x.Width())
	}
	return FromBig(x.Width(), new(big.Int).Rsh(x.Big(), uint(n)))
}

// AShr shifts right, filling with the sign bit.
func (x Int) AShr(n int) Int {
	if x.narrow() {
		return x.with(uint64(x.Int64() >> uint(n)))
	}
	return FromBig(x.Width(), new(big.Int).Rsh(x.SignedBig(), uint(n)))
}

// RotateLeft rotates by n modulo the width.
func (x Int) RotateLeft(n int) Int {
	n = (n%x.Width() + x.Width()) % x.Width()
	return x.Shl(n).Or(x.LShr(x.Width() - n))
}

// Reverse reverses the order of the bits.
func (x Int) Reverse() Int {
	if x.narrow() {
		return x.with(bits.Reverse64(x.low) >> uint(64-x.Width()))
	}
	return x.reverseGroups(1)
}

// ReverseBytes reverses the order of the bytes. The width must be a multiple of 8.
func (x Int) ReverseBytes() Int {
	if x.narrow() {
		return x.with(bits.ReverseBytes64(x.low) >> uint(64-x.Width()))
	}
	return x.reverseGroups(8)
}

func (x Int) reverseGroups(size int) Int {
	z := new(big.Int)
	for i := range x.Width() {
		if x.HasBit(i) {
			z.SetBit(z, x.Width()-size-i/size*size+i%size, 1)
		}
	}
	return FromBig(x.Width(), z)
}

// ZExt zero-extends x to the width, or truncates it if the width is smaller.
func (x Int) ZExt(width int) Int {
	switch {
	case width >= x.Width():
		return Pack(width, x.low, x.high())
	case width <= 64:
		return New(width, x.low)
	}
	return FromBig(width, x.Big())
}

// SExt sign-extends x to the width, or truncates it if the width is smaller.
func (x Int) SExt(width int) Int {
	switch {
	case width <= x.Width() || !x.IsNegative():
		return x.ZExt(width)
	case x.narrow():
		return Signed(width, x.Int64())
	}
	return FromBig(width, x.SignedBig())
}

// Trunc keeps the low bits of x.
func (x Int) Trunc(width int) Int { return x.ZExt(width) }

// UCmp compares x and y as unsigned, giving -1, 0 or 1.
func (x Int) UCmp(y Int) int {
	if x.rest == y.rest {
		return cmp.Compare(x.low, y.low)
	}
	return cmp.Or(cmp.Compare(len(x.high()), len(y.high())), cmp.Compare(x.high(), y.high()), cmp.Compare(x.low, y.low))
}

// SCmp compares x and y as signed, giving -1, 0 or 1.
func (x Int) SCmp(y Int) int {
	switch {
	case x.rest == y.rest:
		return cmp.Compare(x.low^x.lowSign(), y.low^x.lowSign())
	case x.IsNegative() != y.IsNegative():
		return y.UCmp(x)
	}
	return x.UCmp(y)
}

// ULT reports whether x < y, unsigned.
func (x Int) ULT(y Int) bool {
	if x.rest == y.rest {
		return x.low < y.low
	}
	return x.UCmp(y) < 0
}

// ULE reports whether x <= y, unsigned.
func (x Int) ULE(y Int) bool { return !y.ULT(x) }

// UGT reports whether x > y, unsigned.
func (x Int) UGT(y Int) bool { return y.ULT(x) }

// UGE reports whether x >= y, unsigned.
func (x Int) UGE(y Int) bool { return !x.ULT(y) }

// SLT reports whether x < y, signed.
func (x Int) SLT(y Int) bool { return x.SCmp(y) < 0 }

// SGT reports whether x > y, signed.
func (x Int) SGT(y Int) bool { return x.SCmp(y) > 0 }

func pick(first bool, x, y Int) Int {
	if first {
		return x
	}
	return y
}

// UMin returns the smaller of x and y, unsigned.
func (x Int) UMin(y Int) Int { return pick(x.ULT(y), x, y) }

// UMax returns the larger of x and y, unsigned.
func (x Int) UMax(y Int) Int { return pick(x.UGT(y), x, y) }

// SMin returns the smaller of x and y, signed.
func (x Int) SMin(y Int) Int { return pick(x.SLT(y), x, y) }

// SMax returns the larger of x and y, signed.
func (x Int) SMax(y Int) Int { return pick(x.SGT(y), x, y) }
