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
	if t.y.IsRec(l) && t.x.Step() == t.y.Step() {
		if c := x.noOverflow(t); c.Exact != nil {
			return c
		}
	}
	if t.y.IsRec(l) {
		return x.converging(t)
	}
	if x.assumed != nil { // what the loop tests for itself need not be assumed
		plain := *x
		plain.assumed = nil
		if c := plain.linear(t); c.Exact != nil {
			return c
		}
	}
	c := x.ordering(t)
	if c.Exact == nil && !c.Never {
		if away := x.leavesByWrapping(t); away != nil {
			return Count{Exact: away}
		}
		if caught := x.wrapIsCaught(t); caught != nil {
			return Count{Exact: caught}
		}
	}
	return c
}

// equality counts x == y and x != y by the difference of the sides, which wrapping does not disturb.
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
	case mayBeZero(x.entry().rangeOf(distance.Step())):
		return x.stepMayBeZero(t, distance.Step())
	}
	// Sides that move apart are equal at most on the first iteration.
	return Count{Exact: s.Sub(s.Int(distance.Type, 1), s.UMin(distance.Start(), s.Int(distance.Type, 1)))}
}

func (x *solver) stepMayBeZero(t test, step *Expr) Count {
	return unknownCount("StepMayBeZero", x.culprit(t), "the step %v may be zero or have either sign, so the counter may never reach its bound", step)
}

// reachesZero solves start + n × step = 0, modulo 2^width, for the least n.
func (x *solver) reachesZero(difference *Expr, t test) Count {
	s, steps := x.s, x.entry().rangeOf(difference.Step())
	distance, stride := s.Neg(difference.Start()), difference.Step()
	if steps.IsNegative() {
		distance, stride = difference.Start(), s.Neg(stride)
	} else if !steps.IsNonNegative() {
		return x.stepMayBeZero(t, stride)
	}
	if stride.IsOne() {
		return Count{Exact: distance} // it meets every value
	}
	// A counter that passed its bound would go on until it wrapped against its flags. So if it
	// moves at all, it lands on the bound, and the stride divides the distance.
	mustLand := t.x.IsAffine(x.loop) && !t.y.IsRec(x.loop) && t.xFlags != 0 && x.controlsOnlyExit()
	if mustLand && (!mayBeZero(steps) || x.mustExit()) {
		return Count{Exact: s.UDiv(distance, stride)}
	}
	if !stride.IsConst() {
		return x.mayMissBound(t, stride)
	}
	// For a stride of odd × 2^twos, there is a solution just when 2^twos divides the distance. It is
	// unique below 2^(width - twos): the distance times the inverse of odd, over 2^twos.
	twos := stride.Int.TrailingZeros()
	switch {
	case x.s.OnEntry(x.loop).TrailingZeros(distance) >= twos || x.mustExit():
	case distance.IsConst():
		return x.never()
	case x.assumed != nil:
		x.assumed.Assume(ir.EQ, s.Trunc(distance, s.module.Int(twos)), s.Int(s.module.Int(twos), 0))
	default:
		return x.mayMissBound(t, difference.Step())
	}
	inverse := s.Const(stride.Int.LShr(twos).Inverse())
	return Count{Exact: s.UDiv(s.Mul(inverse, distance), s.Const(apint.Bit(distance.Width(), twos)))}
}

func (x *solver) mayMissBound(t test, step *Expr) Count {
	return unknownCount("MayMissBound", x.culprit(t), "steps of %v may pass %v without landing on it", step, t.y)
}

// A directedTest is an ordering of a counter and a bound, with < and > made alike: the counter approaches the bound if its stride is positive.
type directedTest struct {
	test
	stride *Expr // the step, negated for a >
	signed bool
	up     bool // the test is a < or a <=
}

func (x *solver) direct(t test) *directedTest {
	d := &directedTest{test: t, stride: t.x.Step(), signed: t.pred.IsSigned(), up: t.pred.IsLess()}
	if !d.up {
		d.stride = x.s.Neg(d.stride)
	}
	return d
}

// beyond returns how far a is past b, in the test's direction.
func (d *directedTest) beyond(s *Analysis, a, b *Expr) *Expr {
	if d.up {
		return s.Sub(a, b)
	}
	return s.Sub(b, a)
}

// headroom returns how many of the type's values lie beyond the bound.
func (d *directedTest) headroom(s *Analysis) *Expr {
	return d.beyond(s, s.Const(limit(d.x.Width(), d.signed, d.up)), d.y)
}

// overshoot returns the most by which the value that fails the test can lie beyond the bound. With that much headroom, the counter cannot wrap.
func (d *directedTest) overshoot(s *Analysis) *Expr { return s.Plus(d.stride, -strictness(d.pred)) }

// hasHeadroom reports whether a number of the type's values lie beyond each of some others.
func (d *directedTest) hasHeadroom(values apint.Range, needed apint.Int) bool {
	end := limit(needed.Width(), d.signed, d.up)
	if d.up {
		return apint.Span(end.Plus(1), end.Sub(needed)).Covers(values)
	}
	return apint.Span(end.Add(needed), end.Plus(-1)).Covers(values)
}

// ordering counts "counter < bound" and its kin, as the distance over the stride. For that to be true the counter
// must approach its bound, and must not leap past the end of its type and come round to where the test holds again.
func (x *solver) ordering(t test) Count {
	s, d := x.s, x.direct(t)
	strides, wrapIsUB := x.entry().rangeOf(d.stride), x.wrapIsUndefined(d)
	// As in "while (x >= d) x -= d", the bound itself may leave room for any stride, read as unsigned, so long as that is not zero.
	hasHeadroom := !d.stride.IsConst() && x.entry().proves(ir.UGE, d.headroom(s), d.overshoot(s)) && (!mayBeZero(strides) || x.mustExit())
	// Under nuw a stride with its top bit set is still a step upwards.
	risesUnsigned := d.up && !d.signed && t.xFlags&ir.NUW != 0 && !mayBeZero(strides)
	if approaches := strides.SMin().IsPositive() || risesUnsigned || hasHeadroom; !approaches {
		recedes := strides.IsNegative()
		switch {
		case recedes && wrapIsUB && x.entry().proves(t.pred, t.x.Start(), t.y):
			return x.never()
		case wrapIsUB && x.controlsOnlyExit() && (recedes || x.mustExit()):
			// If a counter that recedes or stands still passes the first test, it wraps or
			// runs for ever, which is undefined. So it fails at once, and its distance is zero.
		case recedes:
			return unknownCount("StepLeadsAway", x.culprit(t), "the counter %v moves away from its bound %v", t.x, t.y)
		case x.assumed != nil:
			x.assumed.Assume(ir.SGT, d.stride, s.Int(d.stride.Type, 0))
			strides = apint.Span(apint.One(strides.Width()), apint.MaxSigned(strides.Width()))
		default:
			return x.stepMayBeZero(t, t.x.Step())
		}
	}
	hasHeadroom = hasHeadroom || d.hasHeadroom(x.entry().rangeOf(t.y), strides.UMax().Plus(-strictness(t.pred)))
	switch {
	case hasHeadroom || wrapIsUB:
	case d.stride.IsConst() && d.stride.Int.IsPowerOfTwo() && x.mustExit():
		// A stride that divides 2^width meets the same values after a wrap as before it, so the loop would never end.
	case s.NoWrap(d.x)&signedStepFlag(d.signed) != 0 && x.controlsOnlyExit():
		// It does not wrap on any step that is taken, and steps are taken until this test fails.
	case x.assumed != nil:
		x.assumed.Assume(ir.UGE, d.headroom(s), d.overshoot(s))
		hasHeadroom = true
	default:
		return unknownCount("CounterMayWrap", x.culprit(t), "the counter %v may wrap around before it passes %v", t.x, t.y)
	}
	return x.stepsToBound(d, strides, hasHeadroom)
}

// wrapIsUndefined reports whether the counter's own flags forbid it to wrap, in the test's signedness.
func (x *solver) wrapIsUndefined(d *directedTest) bool {
	if d.up {
		return d.xFlags&wrapFlagsFor(d.signed) != 0
	}
	// nuw describes steps upwards only. The stride is the negated step, and the least signed number has no negation.
	return d.xFlags&signedStepFlag(d.signed) != 0 && !mayBeMinSigned(x.entry().rangeOf(d.stride))
}

// stepsToBound counts an ordering whose counter is known not to wrap. hasHeadroom says that this is because the bound is far from the type's end.
func (x *solver) stepsToBound(d *directedTest, strides apint.Range, hasHeadroom bool) Count {
	s, start, bound := x.s, d.x.Start(), d.y
	onward, further := d.beyond(s, s.Int(bound.Type, 1), s.Int(bound.Type, 0)), minMaxFor(d.pred.Swapped())
	if d.pred.HoldsIfEqual() {
		// i <= n is i < n+1, unless n is the type's last value. Then the counter would have to wrap, so if this is the only exit
		// that cannot be. If another exit may come first, the count is 2^width or near it, and takes a wider type.
		if !hasHeadroom && !x.controlsOnlyExit() && !d.hasHeadroom(x.entry().rangeOf(bound), apint.One(bound.Width())) {
			wide := s.typeHolding(bound.Width() + 2) // a sign, and a carry
			rec := s.AddRec(x.loop, s.Resize(start, wide, d.signed), s.Resize(d.x.Step(), wide, !d.up))
			return x.stepsToBound(x.direct(test{pred: d.pred.Signed(), x: rec, y: s.Resize(bound, wide, d.signed)}), strides.ZExt(wide.Bits), true)
		}
		bound, hasHeadroom = s.Add(bound, onward), hasHeadroom || d.stride.IsOne()
	}
	c := Count{ConstMax: x.mostSteps(d, bound, strides)}
	// The count is ⌈(max(bound, start) - start) / stride⌉. Measured from the value a step before the start, which a rotated
	// loop has often tested, it is (bound - before - 1) / stride, with no rounding. That form puts the stride in the
	// dividend, so poison in a stride that is never taken must not be new.
	before := s.Sub(start, d.x.Step())
	mayUseBefore := !s.addsPoison(d.stride, start) && strides.SMin().IsPositive()
	beforeIsExact := mayUseBefore && x.followsWithoutWrap(d, before)
	switch {
	case (beforeIsExact || mayUseBefore && hasHeadroom) && x.entry().proves(d.pred, before, d.y):
		// With headroom, a step from any value that passes the test cannot wrap.
	case beforeIsExact && !d.stride.IsOne():
		bound = s.MinMax(further, bound, s.Add(before, onward))
	default:
		if !x.entry().proves(d.pred, start, d.y) && !x.startsWithinBound(d) {
			bound = x.entry().simplify(s.MinMax(further, bound, start))
		}
		c.Exact = x.entry().ceilDiv(d.beyond(s, bound, start), d.stride)
		return c
	}
	c.Exact = s.UDiv(s.Plus(d.beyond(s, bound, before), -1), d.stride)
	return c
}

// startsWithinBound reports whether a rising counter starts no higher than its bound because both are offsets from one base,
// as in "for (end = p + n; p < end; p++)". The bound's own flag says that its offset does not wrap, so a smaller one does not either.
func (x *solver) startsWithinBound(d *directedTest) bool {
	s, end := x.s, d.yv
	if !x.poisonIsUB || !d.up || end == nil || s.PtrToInt(s.Of(end)) != d.y {
		return false
	}
	neverWraps := (end.Op == ir.OpAdd || end.Op == ir.OpGEP) && end.Has(ir.NUW)
	if d.signed {
		neverWraps = end.Op == ir.OpAdd && end.Has(ir.NSW)
	}
	if !neverWraps {
		return false
	}
	base := s.PtrToInt(s.Of(end.Arg(0)))
	lead := s.Sub(d.x.Start(), base)
	return lead.IsConst() && !lead.Int.IsNegative() && x.entry().proves(withSign(ir.ULE, d.signed), lead, s.Sub(d.y, base))
}

// followsWithoutWrap reports whether a counter's start is a positive stride past an earlier value, as whole numbers.
func (x *solver) followsWithoutWrap(d *directedTest, before *Expr) bool {
	switch {
	case !x.entry().rangeOf(d.stride).SMin().IsPositive():
		return false
	case stepFits(x.entry().rangeOf(before), x.entry().rangeOf(d.x.Step()), d.signed):
		return true
	case d.xv == nil || d.xFlags == 0:
		return false
	}
	// What is tested is itself that addition, and its flag holds on the first iteration as on any.
	inc := x.s.asIncrement(d.xv, x.loop)
	return inc.amount == d.x.Step() && inc.flags&signedStepFlag(d.signed) != 0
}

// mostSteps returns a constant bound on the steps to an exclusive bound: the longest distance over the shortest stride.
func (x *solver) mostSteps(d *directedTest, bound *Expr, strides apint.Range) *Expr {
	from, to := x.entry().rangeOf(d.x.Start()), x.entry().rangeOf(bound)
	if !d.up {
		from, to = to, from
	}
	low, high, one := smallest(from, d.signed), greatest(to, d.signed), apint.One(from.Width())
	if withSign(ir.UGE, d.signed).Holds(low, high) {
		return x.s.Int(bound.Type, 0)
	}
	return x.s.Const(high.Sub(low).Plus(-1).UDiv(strides.UMin().UMax(one)).Plus(1))
}

// leavesByWrapping counts a counter that moves away from its bound until it wraps to the other side of it, as in
// "for (unsigned i = n-1; i < n; i--)". It returns nil if the counter may leap over that side.
func (x *solver) leavesByWrapping(t test) *Expr {
	s, d := x.s, x.direct(t)
	if !d.stride.IsConst() || !d.stride.Int.IsNegative() {
		return nil
	}
	// The wrap lands within a stride of the type's far end, and all of those values must fail the test.
	stride := s.Neg(d.stride)
	if !d.hasHeadroom(x.entry().rangeOf(t.y), stride.Int.Plus(-strictness(t.pred))) {
		return nil
	}
	start, nearEnd := t.x.Start(), s.Const(limit(t.x.Width(), d.signed, !d.up))
	return s.oneMoreIf(s.Cmp(t.pred, start, t.y), s.UDiv(d.beyond(s, start, nearEnd), stride))
}

// oneMoreIf returns the count of a loop that takes its first back edge if a condition holds, and then some more.
func (s *Analysis) oneMoreIf(first, more *Expr) *Expr {
	return s.Select(first, s.Plus(more, 1), s.Int(more.Type, 0))
}

// converging counts an ordering of two counters, by the rate at which the gap between them closes. Neither may wrap meanwhile.
func (x *solver) converging(t test) Count {
	s := x.s
	if t.pred.IsGreater() {
		t = t.swapped()
	}
	signed, rate := t.pred.IsSigned(), s.Sub(t.x.Step(), t.y.Step())
	low, high := t.x.Start(), t.y.Start()
	lowSteps, highSteps := x.entry().rangeOf(t.x.Step()), x.entry().rangeOf(t.y.Step())
	rates := lowSteps.Sub(highSteps)
	if !lowSteps.SSubFits(highSteps) || !rates.SMin().IsPositive() {
		return unknownCount("StepLeadsAway", x.culprit(t), "the counters %v and %v may never meet", t.x, t.y)
	}
	mostSteps := gapRange(x.entry().rangeOf(low), x.entry().rangeOf(high), signed, 0).UMax().UDiv(rates.SMin()).UAddSat(apint.One(rates.Width()))
	// A counter is safe by its flags, or because the steps are too few, or because each is taken from a value
	// that passed the test, and the other side bounds that: lo < hi leaves room for lo+1 and hi-1.
	cannotWrap := func(rec *Expr, flags ir.Flags, passing, steps apint.Range) bool {
		flags |= noWrapByCount(x.entry().rangeOf(rec.Start()), steps, s.Const(mostSteps))
		return flags&signedStepFlag(signed) != 0 || stepFits(passing, steps, signed)
	}
	if !cannotWrap(t.x, t.xFlags, t.pred.Allowed(x.rangeUntilWrap(t.y, signed, true)), lowSteps) ||
		!cannotWrap(t.y, t.yFlags, t.pred.Swapped().Allowed(x.rangeUntilWrap(t.x, signed, false)), highSteps) {
		return unknownCount("CounterMayWrap", x.culprit(t), "one of the counters %v and %v may wrap around before they meet", t.x, t.y)
	}
	switch {
	case !t.pred.HoldsIfEqual():
		return Count{Exact: x.entry().ceilDiv(s.Sub(x.entry().simplify(s.MinMax(minMaxFor(t.pred.Swapped()), high, low)), low), rate)}
	case x.entry().rangeOf(rate).Contains(apint.One(rate.Width())):
		return unknownCount("CounterMayWrap", x.culprit(t), "the counters %v and %v may take more steps to cross than their type can count", t.x, t.y)
	}
	return Count{Exact: s.oneMoreIf(s.Cmp(t.pred, low, high), s.UDiv(s.Sub(high, low), rate))}
}

// rangeUntilWrap returns a range that a counter stays in until it wraps, if it moves only down, or only up.
func (x *solver) rangeUntilWrap(rec *Expr, signed, down bool) apint.Range {
	if order := stepOrder(x.entry().rangeOf(rec.Step()), signed); order != 0 && order.IsLess() == down {
		return order.Allowed(x.entry().rangeOf(rec.Start()))
	}
	return apint.Full(rec.Width())
}
