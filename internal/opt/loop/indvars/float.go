package indvars

import (
	"math"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// integerCounters turns floating-point counters into integers, where every value on the way to the exit is a whole number that both types hold exactly.
//
//	for (double x = 0; x < 100; x += 2)     =>     for (int i = 0; i < 100; i += 2) { double x = i; …
func (z *simplifier) integerCounters() {
	l := z.loop
	for phi := range l.Header.Phis() {
		if !phi.Type.IsFloat() {
			continue
		}
		next := phi.ArgFrom(l.Latch())
		if next.Op != ir.OpFAdd && next.Op != ir.OpFSub || next.Arg(0) != phi {
			continue
		}
		first := phi.ArgFrom(l.Preheader())
		start, startOK := wholeNumber(first)
		step, stepOK := wholeNumber(next.Arg(1))
		if next.Op == ir.OpFSub {
			step = -step
		}
		x, _ := first.AsFloat()
		isMinusZero := x == 0 && math.Signbit(x) // which no integer converts to
		if !startOK || !stepOK || step == 0 || isMinusZero {
			continue
		}
		// What reads the counter, other than its step and its test, will read a conversion.
		const ownUses = 3
		if phi.NumUses()+next.NumUses() > ownUses && !z.f.Target.CanAdd(z.f.Func, target.Operation{Op: ir.OpSIToFP, Type: phi.Type}) {
			continue
		}
		for _, tested := range [...]*ir.Value{next, phi} {
			if cmp := z.boundingTest(tested, start, step); cmp != nil {
				z.countInIntegers(phi, next, cmp, start, step)
				break
			}
		}
	}
}

// wholeNumber returns a constant that is an integer, with room to spare in both its own type and i32.
func wholeNumber(v *ir.Value) (int64, bool) {
	x, ok := v.AsFloat()
	return int64(x), ok && x == math.Trunc(x) && isExact(x, v.Type)
}

// isExact reports whether i32, and a float or a double, hold every whole number from zero to x.
func isExact(x float64, t *ir.Type) bool {
	const exactInFloat = 1 << 24
	return math.Abs(x) <= math.MaxInt32 && (t.Kind == ir.DoubleKind || math.Abs(x) <= exactInFloat)
}

// integerPreds gives the signed comparison that a floating-point one is when there are no NaNs.
var integerPreds = map[ir.Pred]ir.Pred{
	ir.FOEQ: ir.EQ, ir.FONE: ir.NE, ir.FOGT: ir.SGT, ir.FOGE: ir.SGE, ir.FOLT: ir.SLT, ir.FOLE: ir.SLE,
	ir.FUEQ: ir.EQ, ir.FUNE: ir.NE, ir.FUGT: ir.SGT, ir.FUGE: ir.SGE, ir.FULT: ir.SLT, ir.FULE: ir.SLE,
}

// boundingTest returns a comparison of v with a constant that is tested on every trip, and ends the loop while the counter is still exact.
func (z *simplifier) boundingTest(v *ir.Value, start, step int64) *ir.Value {
	for cmp := range v.Users() {
		if cmp.Op != ir.OpFCmp || cmp.Arg(0) != v || !cmp.HasOneUse() || integerPreds[cmp.Pred()] == 0 {
			continue
		}
		branch, pred := cmp.OnlyUser(), integerPreds[cmp.Pred()]
		bound, ok := wholeNumber(cmp.Arg(1))
		isExit := branch.Op == ir.OpCondBr && z.loop.Contains(branch.Block()) && z.loop.IsExiting(branch.Block())
		if !ok || !isExit || !z.f.Dom().Dominates(branch.Block(), z.loop.Latch()) {
			continue
		}
		if !z.loop.Contains(branch.Succ(0)) {
			pred = pred.Inverse()
		}
		lands := (bound-start)%step == 0 && (bound-start)/step > 0
		ends := pred == ir.EQ || pred == ir.NE && lands || pred.IsLess() && step > 0 || pred.IsGreater() && step < 0
		// The last increment lies at most two steps past the bound, or past the start if the test fails at once.
		if ends && isExact(float64(bound+2*step), v.Type) && isExact(float64(start+2*step), v.Type) {
			return cmp
		}
	}
	return nil
}

func (z *simplifier) countInIntegers(phi, next, cmp *ir.Value, start, step int64) {
	l, i32 := z.loop, z.f.Module().Int(32)
	counter := l.Header.NewPhi(i32).NameAfter(phi, ".int")
	after := ir.Before(next).Binary(ir.OpAdd, ir.NSW, counter, i32.Int(step)).NameAfter(next, ".int")
	counter.AddIncoming(i32.Int(start), l.Preheader())
	counter.AddIncoming(after, l.Latch())
	tested := counter
	if cmp.Arg(0) == next {
		tested = after
	}
	bound, _ := wholeNumber(cmp.Arg(1))
	cmp.Replace(ir.Before(cmp).Cmp(integerPreds[cmp.Pred()], tested, i32.Int(bound)))
	converted := [...]*ir.Value{ir.After(after).Cast(ir.OpSIToFP, after, phi.Type), ir.After(counter).Cast(ir.OpSIToFP, counter, phi.Type)}
	next.Replace(converted[0])
	phi.Replace(converted[1])
	for _, v := range converted {
		rewrite.DeleteIfDead(v)
	}
	z.count("floating-point counters made integers", 1)
}
