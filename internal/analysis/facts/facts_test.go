package facts_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const width = 4

// randomExpressions returns a function of two narrow integers, and all its integer values.
func randomExpressions(r *rand.Rand) (*ir.Func, []*ir.Value) {
	m := ir.NewModule()
	t := m.Int(width)
	f := m.NewFunc("f", m.FuncType(m.Void(), []*ir.Type{t, t}, false), 0)
	f.Define()
	b, values := ir.Builder{Block: f.NewBlock("")}, slices.Clone(f.Params)
	value := func() *ir.Value { return values[len(values)-1-r.IntN(min(len(values), 3))] }
	operand := func() *ir.Value { return []*ir.Value{value(), t.Int(r.Int64())}[r.IntN(2)] }
	for range 6 {
		var v *ir.Value
		switch flags := ir.Flags(r.Uint32()&r.Uint32()) & ir.PoisonFlags; r.IntN(8) {
		case 0:
			v = b.Select(b.Cmp(ir.IntPreds[r.IntN(len(ir.IntPreds))], value(), operand()), operand(), operand())
		case 1:
			v = b.Op(ir.OpZExt+ir.Op(r.IntN(2)), flags, t, b.Op(ir.OpTrunc, flags, m.Int(1+r.IntN(width-1)), value()))
		case 2:
			ids := []ir.Intrinsic{ir.SMin, ir.SMax, ir.UMin, ir.UMax, ir.USubSat, ir.UAddSat, ir.SAddSat, ir.SSubSat}
			v = b.Intrinsic(ids[r.IntN(len(ids))], value(), operand())
		case 3:
			v = b.Intrinsic([]ir.Intrinsic{ir.Abs, ir.Ctlz, ir.Cttz}[r.IntN(3)], value(), m.Bool().Int(r.Int64()))
		default:
			v = b.Binary(ir.OpAdd+ir.Op(r.IntN(int(ir.OpXor-ir.OpAdd)+1)), flags, operand(), operand())
		}
		values = append(values, v)
	}
	b.Ret()
	return f, values
}

func evaluate(f *ir.Func, inputs int) map[*ir.Value]*ir.Value {
	return evaluateOn(f, apint.New(width, uint64(inputs)), apint.New(width, uint64(inputs>>width)))
}

func evaluateOn(f *ir.Func, x, y apint.Int) map[*ir.Value]*ir.Value {
	t := f.Params[0].Type
	results := map[*ir.Value]*ir.Value{f.Params[0]: t.Const(x), f.Params[1]: t.Const(y)}
	for v := range f.Instrs() {
		args := v.AppendArgs(nil)
		for i, arg := range args {
			if arg.IsLocal() {
				args[i] = results[arg]
			}
		}
		results[v] = fold.Constant(v, args)
		if fold.BreaksFlags(v, args) {
			results[v] = v.Type.Poison()
		}
	}
	return results
}

func TestFactsHoldOnEveryInput(t *testing.T) {
	var q facts.Query
	for seed := range uint64(1500) {
		f, values := randomExpressions(rand.New(rand.NewPCG(seed, 0)))
		v, other, p := values[len(values)-1], values[len(values)-2], ir.IntPreds[seed%10]
		bits, signBits, bounds := q.Bits(v), q.SignBits(v), q.Range(v)
		nonZero, power, powerOrZero, disjoint := q.NonZero(v), q.PowerOfTwo(v, false), q.PowerOfTwo(v, true), q.Disjoint(v, other)
		holds, known := q.Compare(p, v, other)
		for inputs := range 1 << (2 * width) {
			results := evaluate(f, inputs)
			if results[v].Op != ir.OpInt || results[other].Op != ir.OpInt {
				continue
			}
			x, y := results[v].Int(), results[other].Int()
			broken := slices.Index([]bool{
				x.Uint64()&bits.Zero != 0 || ^x.Uint64()&bits.One != 0, x.SignBits() < signBits, !bounds.Contains(x), nonZero && x.IsZero(),
				power && !x.IsPowerOfTwo(), powerOrZero && x.OnesCount() > 1, disjoint && x.Intersects(y), known && p.Holds(x, y) != holds,
			}, true)
			if broken >= 0 {
				t.Fatalf("seed %d: claim %d fails for inputs %#x, where the last value is %v\n%s", seed, broken, inputs, x, asm.FuncText(f))
			}
		}
	}
}

func TestConditionsOnTheWay(t *testing.T) {
	f := passtest.Parse(t, `
define void @f(i8 %x, i8 %y, ptr %p) {
entry:
  %odd = and i8 %y, 1
  %is.odd = icmp ne i8 %odd, 0
  call void @llvm.assume(i1 %is.odd)
  %small = icmp ult i8 %x, 10
  %there = icmp ne ptr %p, null
  %both = select i1 %small, i1 %there, i1 false
  br i1 %both, label %inside, label %outside
inside:
  %sum = add i8 %x, %y
  store i8 %sum, ptr %p
  ret void
outside:
  ret void
}`).Funcs[0]
	dom, x, y, p := flow.Dominators(f), f.Params[0], f.Params[1], f.Params[2]
	inside, outside := facts.At(f.Entry().Next().First(), dom), facts.At(f.LastBlock().First(), dom)
	if got := inside.Range(x).String(); got != "[0,10)" {
		t.Errorf("inside, x is in %s", got)
	}
	if !inside.NonZero(p) || outside.NonZero(p) || !outside.Range(x).IsFull() {
		t.Error("the branch must count inside, and only there")
	}
	if outside.Bits(y).One != 1 || facts.At(f.Entry().First(), dom).Bits(y).One != 0 {
		t.Error("the assume must count after it, and only there")
	}
}
