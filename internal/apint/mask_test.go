package apint_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gyre/gyre/internal/apint"
)

func TestMasksAgreeWithIntegers(t *testing.T) {
	const width = apint.MaskWidth
	r := rand.New(rand.NewPCG(1, 0))
	random := func() apint.Mask {
		return apint.Mask{Low: r.Uint64(), High: r.Uint64()}.LShr(r.IntN(width + 1)).Shl(r.IntN(width + 1))
	}
	for range 2000 {
		a, b, n := random(), random(), r.IntN(width)
		x, y := a.Int(width), b.Int(width)
		for name, agrees := range map[string]bool{
			"round trip": x.Mask() == a,
			"truncation": a.Int(n+1) == x.Trunc(n+1),
			"low":        apint.LowMask(n).Int(width) == apint.LowBits(width, n),
			"shl":        a.Shl(n).Int(width) == x.Shl(n),
			"lshr":       a.LShr(n).Int(width) == x.LShr(n),
			"add":        a.Add(b, 1).Int(width) == x.Add(y).Plus(1),
			"mul":        a.Mul(b).Int(width) == x.Mul(y),
			"reverse":    a.Reverse(n+1).Int(n+1) == x.Trunc(n+1).Reverse(),
			"bytes":      a.ReverseBytes(80).Int(80) == x.Trunc(80).ReverseBytes(),
			"counts":     a.BitLen() == x.BitLen() && a.TrailingZeros() == x.TrailingZeros() && a.HasBit(n) == x.HasBit(n),
		} {
			if !agrees {
				t.Fatalf("%s of %v, %v and %d", name, a, b, n)
			}
		}
	}
}
