package apint_test

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/gyre/gyre/internal/apint"
)

func drawWidth(t *rapid.T) int {
	return rapid.SampledFrom([]int{1, 2, 7, 8, 32, 63, 64, 65, 72, 127, 128, 200}).Draw(t, "width")
}

// drawInt favours values near a power of two, where carries and signs go wrong.
func drawInt(t *rapid.T, width int) apint.Int {
	x := new(big.Int).SetBytes(rapid.SliceOfN(rapid.Byte(), 0, width/8+1).Draw(t, "bytes"))
	if rapid.Bool().Draw(t, "boundary") {
		x.Lsh(big.NewInt(1), uint(rapid.IntRange(0, width).Draw(t, "bit")))
		x.Add(x, big.NewInt(rapid.Int64Range(-2, 2).Draw(t, "offset")))
	}
	return apint.FromBig(width, x)
}

func modulo(x *big.Int, width int) *big.Int {
	return new(big.Int).Mod(x, new(big.Int).Lsh(big.NewInt(1), uint(width)))
}

func expect(t *rapid.T, what string, got apint.Int, want *big.Int) {
	if got.Big().Cmp(modulo(want, got.Width())) != 0 || got != apint.FromBig(got.Width(), want) {
		t.Fatalf("%s is %v, want %v", what, got.Big(), modulo(want, got.Width()))
	}
}

func z() *big.Int { return new(big.Int) }

func TestArithmeticMatchesBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := drawWidth(t)
		for range 20 {
			x, y, n := drawInt(t, width), drawInt(t, width), rapid.IntRange(0, width+1).Draw(t, "n")
			ux, uy, sx, sy := x.Big(), y.Big(), x.SignedBig(), y.SignedBig()
			expect(t, "signed", x, sx)
			expect(t, "add", x.Add(y), z().Add(ux, uy))
			expect(t, "sub", x.Sub(y), z().Sub(ux, uy))
			expect(t, "mul", x.Mul(y), z().Mul(ux, uy))
			expect(t, "and", x.And(y), z().And(ux, uy))
			expect(t, "or", x.Or(y), z().Or(ux, uy))
			expect(t, "xor", x.Xor(y), z().Xor(ux, uy))
			expect(t, "not", x.Not(), z().Not(ux))
			expect(t, "abs", x.Abs(), z().Abs(sx))
			expect(t, "shl", x.Shl(n), z().Lsh(ux, uint(n)))
			expect(t, "lshr", x.LShr(n), z().Rsh(ux, uint(n)))
			expect(t, "ashr", x.AShr(n), z().Rsh(sx, uint(n)))
			other := drawWidth(t)
			expect(t, "zext", x.ZExt(other), ux)
			expect(t, "sext", x.SExt(other), sx)
			if !y.IsZero() {
				expect(t, "udiv", x.UDiv(y), z().Quo(ux, uy))
				expect(t, "urem", x.URem(y), z().Rem(ux, uy))
				expect(t, "sdiv", x.SDiv(y), z().Quo(sx, sy))
				expect(t, "srem", x.SRem(y), z().Rem(sx, sy))
			}
			if x.HasBit(0) {
				expect(t, "inverse", x.Inverse().Mul(x), big.NewInt(1))
			}
			if x.UCmp(y) != ux.Cmp(uy) || x.SCmp(y) != sx.Cmp(sy) {
				t.Fatalf("%v and %v compare wrongly", x, y)
			}
		}
	})
}

func TestOverflowMatchesBig(t *testing.T) {
	type checked = func(x, y apint.Int) (apint.Int, bool)
	rapid.Check(t, func(t *rapid.T) {
		width := drawWidth(t)
		for _, op := range []struct {
			exact            func(z, x, y *big.Int) *big.Int
			unsigned, signed checked
		}{
			{(*big.Int).Add, apint.Int.UAddOverflow, apint.Int.SAddOverflow},
			{(*big.Int).Sub, apint.Int.USubOverflow, apint.Int.SSubOverflow},
			{(*big.Int).Mul, apint.Int.UMulOverflow, apint.Int.SMulOverflow},
		} {
			for range 20 {
				x, y := drawInt(t, width), drawInt(t, width)
				got, wrapped := op.unsigned(x, y)
				exact := op.exact(z(), x.Big(), y.Big())
				if expect(t, "unsigned", got, exact); wrapped != (got.Big().Cmp(exact) != 0) {
					t.Fatalf("%v, %v: unsigned overflow is %v", x, y, wrapped)
				}
				got, wrapped = op.signed(x, y)
				exact = op.exact(z(), x.SignedBig(), y.SignedBig())
				if expect(t, "signed", got, exact); wrapped != (got.SignedBig().Cmp(exact) != 0) {
					t.Fatalf("%v, %v: signed overflow is %v", x, y, wrapped)
				}
			}
		}
	})
}

func TestBitCountsMatchBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := drawWidth(t)
		x := drawInt(t, width)
		ones, lowest, reversed := 0, width, z()
		for i := width - 1; i >= 0; i-- {
			if bit := x.Big().Bit(i); x.HasBit(i) != (bit == 1) {
				t.Fatalf("bit %d of %v", i, x)
			} else if bit == 1 {
				ones, lowest = ones+1, i
				reversed.SetBit(reversed, width-1-i, 1)
			}
		}
		if x.OnesCount() != ones || x.TrailingZeros() != lowest || x.BitLen() != x.Big().BitLen() || x.IsInt64() != x.SignedBig().IsInt64() {
			t.Fatalf("the counts of %v are wrong", x)
		}
		if expect(t, "reverse", x.Reverse(), reversed); width%8 == 0 {
			bytes := x.Big().FillBytes(make([]byte, width/8))
			slices.Reverse(bytes)
			expect(t, "bswap", x.ReverseBytes(), z().SetBytes(bytes))
		}
	})
}

func TestNarrowArithmeticDoesNotAllocate(t *testing.T) {
	x, y := apint.New(64, 1<<63+5), apint.Signed(64, -3)
	if n := testing.AllocsPerRun(10, func() { x = x.Mul(y).Add(y).SDiv(y).AShr(1).SExt(64).Or(apint.One(64)) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
