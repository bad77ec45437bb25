package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// linear counts a test whose left side is affine and whose right side is affine or invariant. For others it has no reason to give.
func (x *solver) linear(t test) Count {
	s, l := x.s, x.loop
	if t.pred.IsEquality() {
		return x.equality(t)
	}
	if !t.x.IsAffine(l) || !s.isLinear(t.y, l) {
		return Count{}
	}
	if t.y.IsRec(l) {
		return x.converging(t)
	}
	c := x.ordering(t)
	if c.Exact == nil && !c.Never {
		if away := x.leavesByWrapping(t); away != nil {
			return Count{Exact: away}
		}
	}
	return c
}

func (x *solver) equality(t test) Count {
	s, l := x.s, x.loop
	distance := s.Sub(t.x, t.y)
	switch {
	case distance.IsConst() && t.pred.HoldsIfEqual() == distance.IsZero():
		return x.never()
	case distance.IsConst():
		return Count{Exact: s.Int(distance.Type, 0)}
	case !distance.IsAffine(l):
		return Count{}
	case t.pred == ir.NE:
		return x.reachesZero(distance, t)
	case x.entry.rangeOf(distance.Step()).Contains(apint.Zero(distance.Width())):
		return x.stepMayBeZero(t, distance.Step())
	}
	return Count{Exact: s.Sub(s.Int(distance.Type, 1), s.UMin(distance.Start(), s.Int(distance.Type, 1)))}
}

func (x *solver) stepMayBeZero(t test, step *Expr) Count {
	c := unknownCount("StepMayBeZero", x.culprit(t), "the step %v may be zero or have either sign, so the counter may never reach its bound", step)
	c.Why.Try("check before the loop that the step is positive")
	return c
}

// reachesZero solves start + n × step = 0, modulo 2^width, for the least n.
func (x *solver) reachesZero(distance *Expr, t test) Count {
	s, start, step := x.s, distance.Start(), distance.Step()
	steps := x.entry.rangeOf(step)
	if !steps.IsNonNegative() && !steps.IsNegative() {
		return x.stepMayBeZero(t, step)
	}
	if steps.IsNegative() {
		step = s.Neg(step)
	} else {
		start = s.Neg(start)
	}
	// Now start is the distance to go, and step the magnitude of a step.
	if step.IsOne() {
		return Count{Exact: start}
	}
	// A counter that cannot wrap and has to land on its bound gets there on its first lap.
	oneLap := !t.y.IsRec(x.loop) && t.x.IsAffine(x.loop) && t.xFlags != 0 && x.onlyWayOut()
	switch {
	case oneLap && (!steps.Contains(apint.Zero(steps.Width())) || x.mustFail()):
		return Count{Exact: s.UDiv(start, step)}
	case !step.IsConst():
		return unknownCount("MayMissBound", x.culprit(t), "steps of %v may pass %v without landing on it", step, t.y).try(useOrdering)
	}
	twos := step.Int.TrailingZeros()
	if x.entry.scope.TrailingZeros(start) < twos && !x.mustFail() {
		switch {
		case start.IsConst():
			return x.never()
		case x.assumed == nil:
			return unknownCount("MayMissBound", x.culprit(t), "steps of %v may pass %v without landing on it", distance.Step(), t.y).try(useOrdering)
		}
		x.assumed.Assume(ir.EQ, s.Trunc(start, s.module.Int(twos)), s.Int(s.module.Int(twos), 0))
	}
	odd := s.Const(step.Int.LShr(twos).Inverse())
	return Count{Exact: s.UDiv(s.Mul(odd, start), s.Const(apint.Bit(start.Width(), twos)))}
}

const useOrdering = "compare with < or > instead of !="

func (c Count) try(hint string) Count {
	c.Why.Try(hint)
	return c
}

// A march is an ordering test turned so that its counter moves by a positive stride towards the bound.
type march struct {
	test
	stride *Expr
	signed bool
	up     bool
}

// room returns the bounds that leave space beyond them for a number of further values.
func (m *march) room(space apint.Int) apint.Range {
	end := limit(space.Width(), m.signed, m.up)
	if m.up {
		return apint.Span(end.Plus(1), end.Sub(space))
	}
	return apint.Span(end.Add(space), end.Plus(-1))
}

// beyond returns how far a is past b in the direction of the march.
func (m *march) beyond(s *Analysis, a, b *Expr) *Expr {
	if m.up {
		return s.Sub(a, b)
	}
	return s.Sub(b, a)
}

// spare returns how many values lie beyond the bound.
func (m *march) spare(s *Analysis) *Expr {
	return m.beyond(s, s.Const(limit(m.x.Width(), m.signed, m.up)), m.y)
}

func (x *solver) newMarch(t test) *march {
	m := &march{test: t, stride: t.x.Step(), signed: t.pred.IsSigned(), up: t.pred.IsLess()}
	if !m.up {
		m.stride = x.s.Neg(m.stride)
	}
	return m
}

// ordering counts "counter < bound" and its kin.
func (x *solver) ordering(t test) Count {
	s, m := x.s, x.newMarch(t)
	strides := x.entry.rangeOf(m.stride)
	promised, nonZero := x.promisesNoWrap(m), !strides.Contains(apint.Zero(strides.Width()))
	// As in "while (x >= d) x -= d", the bound itself may leave room for any stride.
	roomy := !m.stride.IsConst() && x.entry.proves(ir.UGE, m.spare(s), s.Plus(m.stride, -strictness(t.pred))) && (nonZero || x.mustFail())
	if !strides.SMin().IsPositive() && !roomy && (!m.up || m.signed || t.xFlags&ir.NUW == 0 || !nonZero) {
		switch {
		case strides.IsNegative() && promised && x.entry.proves(t.pred, t.x.Start(), t.y):
			return x.never()
		case strides.IsNegative() && (!promised || !x.onlyWayOut()):
			return unknownCount("StepLeadsAway", x.culprit(t), "the counter %v moves away from its bound %v", t.x, t.y)
		case promised && x.onlyWayOut() && (x.mustFail() || strides.IsNegative()):
			// With any other stride the test fails at once, or the program is undefined.
		case x.assumed != nil:
			x.assumed.Assume(ir.SGT, m.stride, s.Int(m.stride.Type, 0))
			strides = apint.Span(apint.One(strides.Width()), apint.MaxSigned(strides.Width()))
		default:
			return x.stepMayBeZero(t, t.x.Step())
		}
	}
	overshoot := strides.UMax().Plus(-strictness(t.pred))
	roomy = roomy || m.room(overshoot).Covers(x.entry.rangeOf(t.y))
	// A stride that divides 2^width meets the same values on every lap, so if it must stop it does so on the first.
	firstLap := m.stride.IsConst() && m.stride.Int.IsPowerOfTwo()
	if !roomy && !promised && (!firstLap || !x.mustFail()) && !x.staysInRange(m) {
		if x.assumed == nil {
			c := unknownCount("CounterMayWrap", x.culprit(t), "the counter %v may wrap around before it passes %v", t.x, t.y)
			return c.try("use a signed or a wider counter, or check the bound before the loop")
		}
		x.assumed.Assume(ir.UGE, m.spare(s), s.Plus(m.stride, -strictness(m.pred)))
		roomy = true
	}
	return x.distance(m, strides, roomy)
}

func (x *solver) promisesNoWrap(m *march) bool {
	flags := m.xFlags & wrapFlagsFor(m.signed)
	if !m.up {
		flags &^= ir.NUW
	}
	return flags != 0 && (m.up || !x.entry.rangeOf(m.stride).Contains(apint.MinSigned(m.stride.Width())))
}

// staysInRange reports whether other exits, or the flags of a twin, keep a counter from wrapping.
func (x *solver) staysInRange(m *march) bool {
	return x.s.NoWrap(m.x)&signedStepFlag(m.signed) != 0 && x.onlyWayOut()
}

// distance counts a march that is known not to wrap. If roomy, that is because the bound is far enough from the limit.
func (x *solver) distance(m *march, strides apint.Range, roomy bool) Count {
	s, start, bound := x.s, m.x.Start(), m.y
	onward, further := m.beyond(s, s.Int(bound.Type, 1), s.Int(bound.Type, 0)), minMaxFor(m.pred.Swapped())
	if m.pred.HoldsIfEqual() {
		// Passing the limit itself would be a wrap. Another exit may come first, though, and then the count needs another bit.
		if !roomy && !x.onlyWayOut() && !m.room(apint.One(bound.Width())).Covers(x.entry.rangeOf(bound)) {
			wide := s.typeHolding(bound.Width() + 2)
			rec := s.AddRec(x.loop, s.Resize(start, wide, m.signed), s.Resize(m.x.Step(), wide, !m.up))
			return x.distance(x.newMarch(test{pred: m.pred.Signed(), x: rec, y: s.Resize(bound, wide, m.signed)}), strides.ZExt(wide.Bits), true)
		}
		bound, roomy = s.Add(bound, onward), roomy || m.stride.IsOne()
	}
	c := Count{ConstMax: x.farthest(m, bound, strides)}
	// A rotated loop has often tested the value before the first, and counting from there needs no rounding.
	before := s.Sub(start, m.x.Step())
	felt := !s.addsPoison(m.stride, start) // otherwise a stride that is never taken could spoil the count
	exact := felt && x.cameFrom(m, before)
	switch {
	case (exact || felt && roomy && strides.SMin().IsPositive()) && x.entry.proves(m.pred, before, m.y):
	case exact && !m.stride.IsOne():
		bound = s.MinMax(further, bound, s.Add(before, onward))
	default:
		if !x.entry.proves(m.pred, start, m.y) {
			bound = x.entry.simplify(s.MinMax(further, bound, start))
		}
		c.Exact = x.entry.ceilDiv(m.beyond(s, bound, start), m.stride)
		return c
	}
	c.Exact = s.UDiv(s.Plus(m.beyond(s, bound, before), -1), m.stride)
	return c
}

// cameFrom reports whether a march's start is a positive stride past an earlier value, with no wrapping.
func (x *solver) cameFrom(m *march, before *Expr) bool {
	s := x.s
	if !x.entry.rangeOf(m.stride).SMin().IsPositive() {
		return false
	}
	if stepFits(x.entry.rangeOf(before), x.entry.rangeOf(m.x.Step()), m.signed) {
		return true
	}
	if m.xv == nil || m.xFlags == 0 {
		return false
	}
	inc := s.asIncrement(m.xv, x.loop)
	return inc.amount == m.x.Step() && inc.flags&signedStepFlag(m.signed) != 0
}

// farthest returns a constant bound on the steps of a march to an exclusive bound.
func (x *solver) farthest(m *march, bound *Expr, strides apint.Range) *Expr {
	from, to := x.entry.rangeOf(m.x.Start()), x.entry.rangeOf(bound)
	if !m.up {
		from, to = to, from
	}
	low, high, one := smallest(from, m.signed), greatest(to, m.signed), apint.One(from.Width())
	if withSign(ir.UGE, m.signed).Holds(low, high) {
		return x.s.Int(bound.Type, 0)
	}
	return x.s.Const(high.Sub(low).Plus(-1).UDiv(strides.UMin().UMax(one)).Plus(1))
}

// leavesByWrapping counts a counter that moves away from its bound until it wraps to the other side of it, as in
// "for (unsigned i = n-1; i < n; i--)". It returns nil if the counter may leap over that side.
func (x *solver) leavesByWrapping(t test) *Expr {
	s, m := x.s, x.newMarch(t)
	if !m.stride.IsConst() || !m.stride.Int.IsNegative() {
		return nil
	}
	stride := s.Neg(m.stride)
	if !m.room(stride.Int.Plus(-strictness(t.pred))).Covers(x.entry.rangeOf(t.y)) {
		return nil
	}
	start, edge := t.x.Start(), s.Const(limit(t.x.Width(), m.signed, !m.up))
	return s.Select(s.Cmp(t.pred, start, t.y), s.Plus(s.UDiv(m.beyond(s, start, edge), stride), 1), s.Int(start.Type, 0))
}

// converging counts an ordering of two counters, by the rate at which the gap between them closes.
func (x *solver) converging(t test) Count {
	s := x.s
	if t.pred.IsGreater() {
		t = t.swapped()
	}
	signed, rate := t.pred.IsSigned(), s.Sub(t.x.Step(), t.y.Step())
	lowSteps, highSteps := x.entry.rangeOf(t.x.Step()), x.entry.rangeOf(t.y.Step())
	rates := lowSteps.Sub(highSteps)
	if !lowSteps.SSubFits(highSteps) || !rates.SMin().IsPositive() {
		return unknownCount("StepLeadsAway", x.culprit(t), "the counters %v and %v may never meet", t.x, t.y)
	}
	most := gapRange(x.entry.rangeOf(t.x.Start()), x.entry.rangeOf(t.y.Start()), signed, 0).UMax().UDiv(rates.SMin()).UAddSat(apint.One(rates.Width()))
	// While the test holds, each side has the other's range as its bound: lo < hi leaves room for lo+1 and hi-1.
	safe := func(rec *Expr, promised ir.Flags, values, steps apint.Range) bool {
		flags := promised | noWrapByCount(x.entry.rangeOf(rec.Start()), steps, s.Const(most))
		return flags&signedStepFlag(signed) != 0 || stepFits(values, steps, signed)
	}
	if !safe(t.x, t.xFlags, t.pred.Allowed(x.ceiling(t.y, signed, true)), lowSteps) ||
		!safe(t.y, t.yFlags, t.pred.Swapped().Allowed(x.ceiling(t.x, signed, false)), highSteps) {
		return unknownCount("CounterMayWrap", x.culprit(t), "one of the counters %v and %v may wrap around before they meet", t.x, t.y)
	}
	low, high := t.x.Start(), t.y.Start()
	if !t.pred.HoldsIfEqual() {
		return Count{Exact: x.entry.ceilDiv(s.Sub(x.entry.simplify(s.MinMax(minMaxFor(t.pred.Swapped()), high, low)), low), rate)}
	}
	if x.entry.rangeOf(rate).Contains(apint.One(rate.Width())) {
		return unknownCount("CounterMayWrap", x.culprit(t), "the counters %v and %v may take more steps to cross than their type can count", t.x, t.y)
	}
	return Count{Exact: s.Select(s.Cmp(t.pred, low, high), s.Plus(s.UDiv(s.Sub(high, low), rate), 1), s.Int(low.Type, 0))}
}

// ceiling returns a range that a counter stays in until it wraps, if it moves only down, or only up.
func (x *solver) ceiling(rec *Expr, signed, down bool) apint.Range {
	if order := stepOrder(x.entry.rangeOf(rec.Step()), signed); order != 0 && order.IsLess() == down {
		return order.Allowed(x.entry.rangeOf(rec.Start()))
	}
	return apint.Full(rec.Width())
}
