package facts_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// sparse returns a number whose bits come in a run, so that masks and counts are likely.
func sparse(r *rand.Rand, width int) apint.Int {
	switch run := apint.LowMask(r.IntN(width + 1)).Shl(r.IntN(width)); r.IntN(4) {
	case 0:
		return apint.New(width, r.Uint64N(uint64(width)))
	case 1:
		return run.Int(width)
	case 2:
		return run.Not().Int(width)
	default:
		return apint.Mask{Low: r.Uint64(), High: r.Uint64()}.And(run).Int(width)
	}
}

// randomWideExpressions is [randomExpressions] for integers of more than a word.
func randomWideExpressions(r *rand.Rand, width int) (*ir.Func, []*ir.Value) {
	m := ir.NewModule()
	t := m.Int(width)
	f := m.NewFunc("f", m.FuncType(m.Void(), []*ir.Type{t, t}, false), 0)
	f.Define()
	b, values := ir.Builder{Block: f.NewBlock("")}, slices.Clone(f.Params)
	value := func() *ir.Value { return values[len(values)-1-r.IntN(min(len(values), 3))] }
	operand := func() *ir.Value { return []*ir.Value{value(), t.Const(sparse(r, width))}[r.IntN(2)] }
	for range 5 {
		var v *ir.Value
		switch r.IntN(8) {
		case 0:
			v = b.Select(b.Cmp(ir.ULT, value(), operand()), operand(), operand())
		case 1, 2:
			v = b.Op(ir.OpZExt+ir.Op(r.IntN(2)), ir.Flags(r.Uint32())&ir.NonNeg, t, b.Cast(ir.OpTrunc, value(), m.Int(1+r.IntN(width-1))))
		case 3:
			v = b.Intrinsic([]ir.Intrinsic{ir.Ctpop, ir.BSwap, ir.BitReverse}[r.IntN(3)], value())
		default:
			v = b.Binary(ir.OpAdd+ir.Op(r.IntN(int(ir.OpXor-ir.OpAdd)+1)), 0, value(), operand())
		}
		values = append(values, v)
	}
	b.Ret()
	return f, values
}

func TestWideFactsHoldOnSampledInputs(t *testing.T) {
	var q facts.Query
	informed := 0
	for seed := range uint64(4000) {
		r, width := rand.New(rand.NewPCG(seed, 0)), []int{80, 128, 128, 144}[seed%4]
		f, values := randomWideExpressions(r, width)
		v, other, p := values[len(values)-1], values[len(values)-2], ir.IntPreds[seed%10]
		bits, signBits, bounds := q.WideBits(v), q.SignBits(v), q.Range(v)
		low := q.LowBits(v)
		nonZero, nonNegative, disjoint := q.NonZero(v), q.NonNegative(v), q.Disjoint(v, other)
		holds, known := q.Compare(p, v, other)
		if !bits.IsUnknown() {
			informed++
		}
		for range 12 {
			results := evaluateOn(f, sparse(r, width), sparse(r, width))
			if results[v].Op != ir.OpInt || results[other].Op != ir.OpInt {
				continue
			}
			x, y := results[v].Int(), results[other].Int()
			broken := slices.Index([]bool{
				x.Mask().Intersects(bits.Zero) || !bits.One.SubsetOf(x.Mask()), x.SignBits() < signBits, !bounds.Contains(x),
				x.Mask().Intersects(low.Zero) || !low.One.SubsetOf(x.Mask()), nonZero && x.IsZero(), nonNegative && x.IsNegative(), disjoint && x.Intersects(y), known && p.Holds(x, y) != holds,
			}, true)
			if broken >= 0 {
				t.Fatalf("seed %d: claim %d fails where the last value is %v\n%s", seed, broken, x, asm.FuncText(f))
			}
		}
	}
	if informed < 1000 {
		t.Errorf("bits were known of only %d values", informed)
	}
}
