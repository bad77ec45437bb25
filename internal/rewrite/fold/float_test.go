package fold_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

func sampleDoubles() []float64 {
	samples := []float64{0, 1, 0.1, 2.5, 1 << 53, math.MaxFloat64, math.MaxFloat32, 0x1.ffffffp127, 0x1p-149, 0x1p-150, 0x1.8p-149, 5e-324, math.Inf(1), math.NaN()}
	r := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		samples = append(samples, math.Float64frombits(r.Uint64()), r.NormFloat64(), float64(math.Float32frombits(r.Uint32()>>8)))
	}
	for _, x := range samples {
		samples = append(samples, -x)
	}
	return samples
}

func TestFloatsAgreeWithTheMachine(t *testing.T) {
	m := ir.NewModule()
	double, float := m.Primitive(ir.DoubleKind), m.Primitive(ir.FloatKind)
	check := func(what any, x, y float64, got *ir.Value, want float64) {
		t.Helper()
		if z, _ := got.AsFloat(); math.Float64bits(z) != math.Float64bits(want) && (!math.IsNaN(z) || !math.IsNaN(want)) {
			t.Fatalf("%v of %x and %x in %v is %x, want %x", what, x, y, got.Type, z, want)
		}
	}
	for _, x := range sampleDoubles() {
		check("fptrunc", x, 0, fold.Cast(ir.OpFPTrunc, double.Float(x), float), float64(float32(x)))
		check("sqrt", x, 0, fold.Intrinsic(ir.Sqrt, double, []*ir.Value{double.Float(x)}), math.Sqrt(x))
		for _, wide := range []ir.TypeKind{ir.X86FP80Kind, ir.FP128Kind} {
			check("a round trip", x, 0, fold.Cast(ir.OpFPTrunc, fold.Cast(ir.OpFPExt, double.Float(x), m.Primitive(wide)), double), x)
		}
		for _, y := range sampleDoubles() {
			a, b := float32(x), float32(y)
			for i, want := range []float64{x + y, x - y, x * y, x / y, math.Mod(x, y)} {
				check(ir.OpFAdd+ir.Op(i), x, y, fold.Binary(ir.OpFAdd+ir.Op(i), double.Float(x), double.Float(y)), want)
			}
			for i, want := range []float32{a + b, a - b, a * b, a / b} {
				check(ir.OpFAdd+ir.Op(i), x, y, fold.Binary(ir.OpFAdd+ir.Op(i), float.Float(x), float.Float(y)), float64(want))
			}
		}
	}
}

func TestHalfRoundsToEven(t *testing.T) {
	m := ir.NewModule()
	for x, want := range map[float64]uint64{
		1: 0x3c00, 2049: 0x6800, 2051: 0x6802, 65504: 0x7bff, 65519: 0x7bff, 65520: 0x7c00, 0x1p-24: 1, 0x1p-25: 0, -0x1.ffcp-15: 0x8400,
	} {
		if got := fold.Cast(ir.OpFPTrunc, m.Primitive(ir.DoubleKind).Float(x), m.Primitive(ir.HalfKind)).Int(); got != apint.New(16, want) {
			t.Errorf("%v as a half is %#x, want %#x", x, got.Uint64(), want)
		}
	}
}

func TestReadFollowsTheByteOrder(t *testing.T) {
	for layout, want := range map[string]int64{"e": 0x03040001, "E": 0x01000403} {
		m := ir.NewModule()
		m.Layout, _ = ir.ParseLayout(layout) // cannot fail
		pair := m.Struct(false, m.Int(8), m.Int(16)).Aggregate(m.Int(8).Int(1), m.Int(16).Int(map[string]int64{"e": 0x0304, "E": 0x0403}[layout]))
		if got := fold.Read(m.Int(32), pair, 0); got != m.Int(32).Int(want) {
			t.Errorf("layout %s: read %v, want %d", layout, got, want)
		}
		if got := fold.Read(m.Int(32), pair, 1); got != nil {
			t.Errorf("layout %s: read %v past the end", layout, got)
		}
	}
}

func TestElementaryFunctionsAgreeWithTheMachine(t *testing.T) {
	double, r := ir.NewModule().Primitive(ir.DoubleKind), rand.New(rand.NewPCG(3, 4))
	for id, machine := range map[ir.Intrinsic]func(float64) float64{
		ir.Sin: math.Sin, ir.Cos: math.Cos, ir.Tan: math.Tan, ir.Exp: math.Exp, ir.Exp2: math.Exp2, ir.Log: math.Log, ir.Log10: math.Log10,
	} {
		folded := 0
		for range 40 {
			x := math.Exp(r.Float64()*12 - 8)
			if result := fold.Intrinsic(id, double, []*ir.Value{double.Float(x)}); result != nil {
				folded++
				if got, _ := result.AsFloat(); math.Abs(got/machine(x)-1) > 1e-13 {
					t.Errorf("%v(%v) is %v, want %v", id, x, got, machine(x))
				}
			}
		}
		if folded < 30 {
			t.Errorf("%v folded only %d times in 40", id, folded)
		}
	}
}
