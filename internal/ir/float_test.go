package ir

import (
	"fmt"
	"math"
	"testing"
)

func TestFloatsOfEveryFormat(t *testing.T) {
	m := NewModule()
	for _, c := range []struct {
		kind    TypeKind
		x, back float64
		bits    string
	}{
		{HalfKind, 1.5, 1.5, "3e00"},
		{HalfKind, 2049, 2048, "6800"}, // a tie goes to the even neighbour
		{HalfKind, 2051, 2052, "6802"},
		{HalfKind, 65519, 65504, "7bff"},
		{HalfKind, 65520, math.Inf(1), "7c00"},
		{HalfKind, -1e9, math.Inf(-1), "fc00"},
		{HalfKind, 0x1p-24, 0x1p-24, "1"},
		{HalfKind, 0x1p-25, 0, "0"},
		{HalfKind, 0x1.ffcp-15, 0x1p-14, "400"}, // rounds up out of the subnormals
		{HalfKind, math.Copysign(0, -1), math.Copysign(0, -1), "8000"},
		{BFloatKind, math.Pi, 3.140625, "4049"},
		{FloatKind, 0.1, float64(float32(0.1)), "3dcccccd"},
		{X86FP80Kind, -1, -1, "bfff8000000000000000"},
		{X86FP80Kind, 0.1, 0.1, "3ffbccccccccccccd000"},
		{X86FP80Kind, math.Inf(1), math.Inf(1), "7fff8000000000000000"},
		{X86FP80Kind, 0, 0, "0"},
		{FP128Kind, 0x1p-1074, 0x1p-1074, "3bcd0000000000000000000000000000"},
		{FP128Kind, math.MaxFloat64, math.MaxFloat64, "43fefffffffffffff000000000000000"},
		{PPCFP128Kind, 2, 2, "4000000000000000"},
	} {
		v := m.Primitive(c.kind).Float(c.x)
		if bits, back := fmt.Sprintf("%x", v.Int().Big()), v.NearestFloat(); bits != c.bits || math.Float64bits(back) != math.Float64bits(c.back) {
			t.Errorf("%v %v has the bits %s and reads as %v; want %s and %v", c.kind, c.x, bits, back, c.bits, c.back)
		}
	}
	for kind := HalfKind; kind <= PPCFP128Kind; kind++ {
		if back := m.Primitive(kind).Float(math.NaN()).NearestFloat(); !math.IsNaN(back) {
			t.Errorf("a NaN of type %v reads as %v", kind, back)
		}
	}
}
