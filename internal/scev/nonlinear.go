package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// nonlinear counts the tests of polynomials, of variables that are scaled or lose a bit on each trip, and of small constant systems.
func (x *solver) nonlinear(t test) Count {
	s, l := x.s, x.loop
	if t.y.IsRec(l) && len(t.y.Ops) > 2 {
		t = t.swapped()
	}
	var ofPolynomial Count
	if t.x.IsRec(l) && len(t.x.Ops) > 2 {
		ofPolynomial = x.polynomial(t)
		if ofPolynomial.Exact != nil || ofPolynomial.Logarithmic != nil {
			return ofPolynomial
		}
	}
	y := s.newSystem(l)
	y.keepsLoads = true
	t.x = y.unfold(t.x)
	if t.x == nil {
		return Count{}
	}
	t.y = y.unfold(t.y)
	if t.y == nil {
		return Count{}
	}
	if c := y.byReplay(t); c.Exact != nil {
		return c
	}
	if s.Invariant(t.x, l) {
		t = t.swapped()
	}
	st, ok := y.stateOf(t.x, t.y)
	switch {
	case !ok || len(st.vars) != 1:
		return ofPolynomial
	case !st.nexts[0].Contains(st.vars[0]):
		return x.wrapAround(y, t, st)
	case !s.Invariant(t.y, l):
		return Count{}
	}
	return x.geometric(t, st.vars[0], st.starts[0], st.nexts[0])
}

// wrapAround counts a test of a wrap-around variable, which takes a recurrence's value one iteration late: after the first iteration, it is that recurrence.
func (x *solver) wrapAround(y *system, t test, st state) Count {
	s, l := x.s, x.loop
	side := func(e *Expr) (first, later *Expr) {
		return s.AtIteration(s.Substitute(e, st.vars[0], st.starts[0]), l, s.Bool(false)), s.Substitute(s.PostIncrement(e, l), st.vars[0], st.nexts[0])
	}
	firstX, laterX := side(t.x)
	firstY, laterY := side(t.y)
	if firstX == nil || firstY == nil {
		return Count{}
	}
	rest := y.solve(test{pred: t.pred, x: laterX, y: laterY}).Exact
	if rest == nil {
		return Count{}
	}
	if mayBeAllOnes(x.entry().rangeOf(rest)) {
		rest = s.ZExt(rest, s.typeHolding(rest.Width()+1))
	}
	return Count{Exact: s.oneMoreIf(s.Cmp(t.pred, firstX, firstY), rest)}
}

// geometric counts a test, against an invariant, of a variable v that becomes g(v) on each trip, or of that next value.
func (x *solver) geometric(t test, v, start, g *Expr) Count {
	s := x.s
	// The next value follows the same rule, from a start that is one step on.
	if t.x.Contains(g) && !s.Substitute(t.x, g, start).Contains(v) {
		t.x, start = s.Substitute(t.x, g, v), s.Substitute(g, v, start)
	}
	if !s.Invariant(start, x.loop) || v.Type.IsPtr() || v.Width() < minShiftWidth {
		return Count{}
	}
	shift, by := s.asShift(g, v)
	factor, scaled := s.Factor(g)
	untilZero := t.x == v && t.pred == ir.NE && t.y.IsZero()
	lowest := s.Apply(And, v, s.Neg(v))
	switch {
	case untilZero && (g == s.Apply(And, v, s.Plus(v, -1)) || g == s.Sub(v, lowest) || g == s.Apply(Xor, v, lowest)):
		// Each trip clears the lowest set bit.
		return Count{Exact: s.Apply(Ctpop, start)}
	case untilZero && scaled == v && factor.TrailingZeros() > 0:
		// Each trip moves the lowest set bit up, until it falls off the top.
		bits := s.Sub(s.Int(v.Type, int64(v.Width())), s.Apply(Cttz, start))
		return Count{Exact: x.entry().ceilDiv(bits, s.Int(v.Type, int64(factor.TrailingZeros())))}
	case by == 1 && shift != Shl && t.x == s.Trunc(v, s.module.Bool()) && t.pred.IsEquality() && t.y.IsConst():
		return x.untilLowBit(t, start, shift)
	case t.x != v:
		return Count{}
	case scaled == v && factor.IsPositive():
		return x.growing(t, start, factor, x.updateFlags(v.Value))
	case shift == AShr && by < v.Width()-1:
		return x.shrinking(t, start, apint.Bit(v.Width(), by), AShr)
	case (g.Kind == UDiv || g.Kind == SDiv) && g.Ops[0] == v && g.Ops[1].IsConst():
		return x.shrinking(t, start, g.Ops[1].Int, g.Kind)
	}
	return Count{}
}

// updateFlags returns the no-wrap flags of the one multiplication or shift that gives a phi its next value.
func (x *solver) updateFlags(phi *ir.Value) ir.Flags {
	if _, next := x.s.phiInputs(phi, x.loop); x.poisonIsUB && (next.Op == ir.OpMul || next.Op == ir.OpShl) && next.Arg(0) == phi {
		return next.Flags()
	}
	return 0
}

// untilLowBit counts shifts to the right until the lowest bit changes.
func (x *solver) untilLowBit(t test, start *Expr, shift Kind) Count {
	whileSet := (t.pred == ir.EQ) == t.y.IsOne()
	if whileSet {
		start = x.s.Not(start)
	}
	// A logical shift brings in zeros, which end a run of set bits. Any other run must end within the start.
	endsAnyway := whileSet && shift == LShr
	if !endsAnyway && !x.nonZero(start) {
		return unknownCount("MayHang", x.culprit(t), "the loop never ends if all the bits of %v are alike", t.x)
	}
	return Count{Exact: x.s.Apply(Cttz, start)}
}

// nonZero reports whether a start is not zero, given that with zero the test would hold for ever.
func (x *solver) nonZero(start *Expr) bool {
	return x.entry().proves(ir.NE, start, x.s.Int(start.Type, 0)) || x.mustExit()
}

// shrinking counts divisions by a constant while the variable is above a bound. Each case brings that to a test of unsigned numbers.
func (x *solver) shrinking(t test, start *Expr, divisor apint.Int, kind Kind) Count {
	s, zero := x.s, x.s.Int(start.Type, 0)
	pred, bound := t.pred, t.y
	if pred.IsGreater() && pred.HoldsIfEqual() && x.entry().proves(pred.Strict(), bound, zero) {
		pred, bound = pred.Strict(), s.Plus(bound, -1)
	}
	unsigned, untilZero := kind == UDiv || x.entry().rangeOf(start).IsNonNegative(), pred == ir.NE && bound.IsZero()
	// An arithmetic shift takes a negative start to -1 and stays there. If the test holds of -1, a loop that must exit has no such start.
	holdsOfMinusOne := untilZero || pred == ir.UGT && bound.IsConst() && !bound.IsAllOnes()
	switch {
	case untilZero && kind == SDiv:
		start = s.SMax(start, s.Neg(start)) // it rounds towards zero, so only the magnitude matters
	case unsigned && (untilZero || pred == ir.UGT):
	case kind == AShr && holdsOfMinusOne && x.mustExit():
	case pred == ir.SGT && x.entry().rangeOf(bound).IsNonNegative():
		start = s.SMax(start, zero) // a negative start leaves at once, as zero does
	default:
		return Count{}
	}
	return Count{Exact: x.divisions(x.entry().simplify(start), bound, divisor)}
}

// growing counts multiplications by a constant while the variable is below a bound.
func (x *solver) growing(t test, start *Expr, factor apint.Int, flags ir.Flags) Count {
	s, width, pred, bound := x.s, start.Width(), t.pred, t.y
	// "Until the sign bit is set" is an unsigned bound.
	if pred == ir.SGT && bound.IsAllOnes() || pred == ir.SGE && bound.IsZero() {
		pred, bound = ir.ULE, s.Const(apint.MaxSigned(width))
	}
	if !pred.IsLess() || factor.IsOne() {
		return Count{}
	}
	signed, zero := pred.IsSigned(), s.Int(start.Type, 0)
	most := greatest(pred.Allowed(x.entry().rangeOf(bound)), signed)
	// Only values that pass the test are multiplied, and only a positive one grows.
	cannotOverflow := safeOperands(ir.OpMul, signed, factor).Contains(most) || flags&wrapFlagsFor(signed) != 0
	if !cannotOverflow || signed && !x.entry().proves(ir.SGE, start, zero) || !x.nonZero(start) {
		return unknownCount("CounterMayWrap", x.culprit(t), "%v may be zero, or overflow before it passes %v", t.x, t.y)
	}
	// start × factorⁿ <= bound just when bound / factorⁿ >= start.
	least := s.Int(start.Type, strictness(pred))
	bound = s.Sub(x.entry().simplify(s.MinMax(minMaxFor(pred.Swapped()), bound, least)), least)
	return Count{Exact: x.divisions(bound, s.Plus(start, -1), factor)}
}

// divisions returns how often a value must be divided by a constant to be at most a bound, all unsigned.
func (x *solver) divisions(value, bound *Expr, divisor apint.Int) *Expr {
	s, t := x.s, value.Type
	if divisor.IsPowerOfTwo() {
		// Shifting until the leading bits line up is enough, or one short.
		zeros, wanted := s.Apply(Ctlz, value), s.Apply(Ctlz, bound)
		shifts := s.Sub(s.UMax(wanted, zeros), zeros)
		if !bound.IsConst() || !bound.Int.Plus(1).IsPowerOfTwo() {
			shifts = s.Add(shifts, s.ZExt(s.Cmp(ir.UGT, s.Apply(LShr, value, shifts), bound), t))
		}
		return x.entry().ceilDiv(shifts, s.Int(t, int64(divisor.TrailingZeros())))
	}
	// Otherwise it is the number of powers of the divisor that leave the value above the bound.
	terms, most := []*Expr{s.Int(t, 0)}, x.entry().rangeOf(value).UMax()
	for power, overflows := apint.One(t.Bits), false; !overflows && power.ULE(most); power, overflows = power.UMulOverflow(divisor) {
		above := s.Cmp(ir.UGT, s.UDiv(value, s.Const(power)), bound)
		if bound.IsConst() && !bound.IsAllOnes() {
			threshold, tooHigh := bound.Int.Plus(1).UMulOverflow(power)
			if tooHigh {
				break
			}
			above = s.Cmp(ir.UGE, value, s.Const(threshold))
		}
		terms = append(terms, s.ZExt(above, t))
	}
	return s.Add(terms...)
}

// maxSearchWidth is the widest arithmetic that a bisection may need.
const maxSearchWidth = 128

// polynomial counts a test of a recurrence of higher order that moves ever faster towards its bound. The distance that
// it has covered is then a polynomial with no negative coefficient, which never falls, so bisection finds where it closes the gap.
func (x *solver) polynomial(t test) Count {
	s, rec, width := x.s, t.x, t.x.Width()
	switch {
	case !s.Invariant(t.y, x.loop):
		return x.twoPolynomials(t)
	case t.pred == ir.NE:
		return x.polynomialEquality(t)
	case t.pred == ir.EQ:
		return Count{}
	}
	d, zero := x.direct(t), s.Int(rec.Type, 0)
	covered := []*Expr{zero}
	for _, op := range rec.Ops[1:] {
		coefficient := d.beyond(s, op, zero)
		if !x.entry().rangeOf(coefficient).IsNonNegative() {
			return Count{}
		}
		covered = append(covered, coefficient)
	}
	bound, wrapIsUB := t.y, t.xFlags == allNoWrap || x.polynomialWrapIsUndefined(t, d.signed)
	if t.pred.HoldsIfEqual() {
		// As for an affine counter, the bound plus one must not wrap.
		belowLimit := d.hasHeadroom(x.entry().rangeOf(bound), apint.One(width)) || wrapIsUB && x.controlsOnlyExit()
		if !belowLimit {
			return Count{}
		}
		bound = s.Add(bound, d.beyond(s, s.Int(rec.Type, 1), zero))
	}
	gap := d.beyond(s, x.entry().simplify(s.MinMax(minMaxFor(t.pred.Swapped()), bound, rec.Start())), rec.Start())

	// The slowest polynomial on the widest gap bounds the steps, and the fastest in as many steps bounds what the search computes.
	exactWidth := width*len(rec.Ops) + 2
	least := func(c *Expr) apint.Int { return x.entry().rangeOf(c).UMin().ZExt(exactWidth) }
	most := func(c *Expr) apint.Int { return x.entry().rangeOf(c).UMax().ZExt(exactWidth) }
	isSureToClose := func(n apint.Int) bool { return polynomialConst(covered, n, least).UGE(most(gap)) }
	steps := bisect(most(gap).Plus(int64(len(rec.Ops))), isSureToClose)
	peak := polynomialConst(covered, steps, most)
	searchBits := max(peak.BitLen(), steps.BitLen())
	if !isSureToClose(steps) || searchBits > maxSearchWidth {
		return Count{}
	}
	// The value that ends the loop must not have wrapped. It is at most the peak past the start, and at most one step past the bound.
	lastStep := polynomialConst(covered[1:], steps.UMax(apint.One(exactWidth)).Plus(-1), most)
	fitsBeyond := func(e *Expr, by apint.Int) bool {
		return by.BitLen() <= width && d.hasHeadroom(x.entry().rangeOf(e), by.Trunc(width))
	}
	if !wrapIsUB && !fitsBeyond(rec.Start(), peak) && !fitsBeyond(bound, lastStep) {
		return unknownCount("CounterMayWrap", x.culprit(t), "%v may wrap around before it passes %v", t.x, t.y)
	}

	wide := rec.Type
	if searchBits > width {
		wide = s.typeHolding(searchBits)
	}
	root := Root{Limit: s.Const(steps.ZExt(wide.Bits)), Bound: s.ZExt(gap, wide)}
	for _, c := range covered {
		root.Coefficients = append(root.Coefficients, s.ZExt(c, wide))
	}
	n := s.Crossing(root)
	if n.IsConst() {
		return Count{Exact: n}
	}
	reason := unknownCount("CountIsRoot", x.culprit(t), "the count is where the polynomial %v reaches %v, which takes a search to find", t.x, t.y)
	return Count{Logarithmic: n, ConstMax: root.Limit, Why: reason.Why}
}

// twoPolynomials counts an ordering of recurrences that both never wrap, by moving all of the change to one side.
func (x *solver) twoPolynomials(t test) Count {
	s, signed := x.s, t.pred.IsSigned()
	if t.pred.IsEquality() || !t.y.IsRec(x.loop) || len(t.y.Ops) > len(t.x.Ops) ||
		!x.polynomialWrapIsUndefined(t, signed) || !x.polynomialWrapIsUndefined(t.swapped(), signed) {
		return Count{}
	}
	for i := 1; i < len(t.y.Ops); i++ {
		if !x.entry().rangeOf(t.x.Ops[i]).SSubFits(x.entry().rangeOf(t.y.Ops[i])) {
			return Count{}
		}
	}
	moved := s.Add(s.Sub(t.x, t.y), t.y.Start())
	// The moved side may well pass the type's end, so that cannot be what rules out a bound that lies there.
	boundMayBeLimit := t.pred.HoldsIfEqual() && x.entry().rangeOf(t.y.Start()).Contains(limit(t.y.Width(), signed, t.pred.IsLess()))
	if !moved.IsRec(x.loop) || len(moved.Ops) == 2 || boundMayBeLimit {
		return Count{}
	}
	return x.polynomial(test{pred: t.pred, x: moved, y: t.y.Start(), xFlags: allNoWrap})
}

// polynomialWrapIsUndefined reports whether the no-wrap flags behind a test's recurrence make it equal to the polynomial on
// whole numbers: they do if its extension is a recurrence too, with the same signed coefficients.
func (x *solver) polynomialWrapIsUndefined(t test, signed bool) bool {
	s, rec := x.s, t.x
	if !x.poisonIsUB || t.xv == nil || s.Of(t.xv) != rec {
		return false
	}
	wide := s.module.Int(2*rec.Width() + 2)
	extended := s.Extended(t.xv, wide, signed)
	if !extended.IsRec(x.loop) || len(extended.Ops) != len(rec.Ops) {
		return false
	}
	isTooWide := func(op *Expr) bool { return !fits(x.entry().rangeOf(op), rec.Width(), true) }
	return !slices.ContainsFunc(extended.Ops[1:], isTooWide)
}

// polynomialEquality counts a constant polynomial that meets its bound exactly as it first reaches it.
func (x *solver) polynomialEquality(t test) Count {
	for _, t.pred = range [...]ir.Pred{ir.ULT, ir.UGT, ir.SLT, ir.SGT} {
		if c := x.polynomial(t); c.Exact != nil && x.s.Polynomial(t.x.Ops, c.Exact) == t.y {
			return c
		}
	}
	return Count{}
}
