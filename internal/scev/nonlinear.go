package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// nonlinear counts the tests of polynomials, of variables that are scaled or lose a bit on each trip, and of small constant systems.
func (x *solver) nonlinear(t test) Count {
	s, l := x.s, x.loop
	if t.y.IsRec(l) && len(t.y.Ops) > 2 {
		t = t.swapped()
	}
	var curved Count
	if t.x.IsRec(l) && len(t.x.Ops) > 2 {
		if curved = x.polynomial(t); curved.Exact != nil || curved.Logarithmic != nil {
			return curved
		}
	}
	y := s.newSystem(l)
	y.keepsLoads = true
	if t.x = y.open(t.x); t.x == nil {
		return Count{}
	}
	if t.y = y.open(t.y); t.y == nil {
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
		return curved
	case !st.nexts[0].Contains(st.vars[0]):
		return x.trailing(y, t, st)
	case !s.Invariant(t.y, l):
		return Count{}
	}
	return x.geometric(t, st.vars[0], st.starts[0], st.nexts[0])
}

// trailing counts a test of a variable that takes a recurrence's value one iteration late: after the first iteration, it is that recurrence.
func (x *solver) trailing(y *system, t test, st state) Count {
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
	if x.entry.rangeOf(rest).Contains(apint.AllOnes(rest.Width())) {
		rest = s.ZExt(rest, s.typeHolding(rest.Width()+1))
	}
	return Count{Exact: s.Select(s.Cmp(t.pred, firstX, firstY), s.Plus(rest, 1), s.Int(rest.Type, 0))}
}

// geometric counts a test, against an invariant, of a variable v that becomes g(v) on each trip, or of that next value.
func (x *solver) geometric(t test, v, start, g *Expr) Count {
	s := x.s
	if t.x.Contains(g) && !s.Substitute(t.x, g, start).Contains(v) {
		t.x, start = s.Substitute(t.x, g, v), s.Substitute(g, v, start)
	}
	if !s.Invariant(start, x.loop) || v.Type.IsPtr() || v.Width() < 4 {
		return Count{}
	}
	shift, by := s.asShift(g, v)
	factor, scaled := s.Factor(g)
	untilZero := t.x == v && t.pred == ir.NE && t.y.IsZero()
	lowest := s.Apply(And, v, s.Neg(v))
	switch {
	case untilZero && (g == s.Apply(And, v, s.Plus(v, -1)) || g == s.Sub(v, lowest) || g == s.Apply(Xor, v, lowest)):
		return Count{Exact: s.Apply(Ctpop, start)}
	case untilZero && scaled == v && factor.TrailingZeros() > 0:
		bits := s.Sub(s.Int(v.Type, int64(v.Width())), s.Apply(Cttz, start))
		return Count{Exact: x.entry.ceilDiv(bits, s.Int(v.Type, int64(factor.TrailingZeros())))}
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
	if _, next := x.s.phiInputs(phi, x.loop); x.definite && (next.Op == ir.OpMul || next.Op == ir.OpShl) && next.Arg(0) == phi {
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
	if (!whileSet || shift == AShr) && !x.nonZero(start) {
		return unknownCount("MayHang", x.culprit(t), "the loop never ends if all the bits of %v are alike", t.x)
	}
	return Count{Exact: x.s.Apply(Cttz, start)}
}

// nonZero reports whether a start is not zero, given that with zero the test would hold for ever.
func (x *solver) nonZero(start *Expr) bool {
	return x.entry.proves(ir.NE, start, x.s.Int(start.Type, 0)) || x.mustFail()
}

// shrinking counts divisions by a constant while the variable is above a bound.
func (x *solver) shrinking(t test, start *Expr, divisor apint.Int, kind Kind) Count {
	s, zero := x.s, x.s.Int(start.Type, 0)
	pred, bound := t.pred, t.y
	if pred.IsGreater() && pred.HoldsIfEqual() && x.entry.proves(pred.Strict(), bound, zero) {
		pred, bound = pred.Strict(), s.Plus(bound, -1)
	}
	natural := kind == UDiv || x.entry.rangeOf(start).IsNonNegative()
	switch {
	case pred == ir.NE && bound.IsZero() && kind == SDiv:
		start = s.SMax(start, s.Neg(start))
	case pred == ir.NE && bound.IsZero() && (natural || x.mustFail()):
	case pred == ir.UGT && natural:
	case pred == ir.UGT && kind == AShr && x.mustFail() && !bound.IsAllOnes() && bound.IsConst():
		// A negative start would settle at -1, which is above the bound.
	case pred == ir.SGT && x.entry.rangeOf(bound).IsNonNegative():
		start = s.SMax(start, zero)
	default:
		return Count{}
	}
	return Count{Exact: x.divisions(x.entry.simplify(start), bound, divisor)}
}

// growing counts multiplications by a constant while the variable is below a bound.
func (x *solver) growing(t test, start *Expr, factor apint.Int, flags ir.Flags) Count {
	s, width, pred, bound := x.s, start.Width(), t.pred, t.y
	if pred == ir.SGT && bound.IsAllOnes() || pred == ir.SGE && bound.IsZero() {
		pred, bound = ir.ULE, s.Const(apint.MaxSigned(width))
	}
	if !pred.IsLess() || factor.IsOne() {
		return Count{}
	}
	signed, zero := pred.IsSigned(), s.Int(start.Type, 0)
	most := greatest(pred.Allowed(x.entry.rangeOf(bound)), signed)
	fitting := safeOperands(ir.OpMul, signed, factor).Contains(most) || flags&wrapFlagsFor(signed) != 0
	if !fitting || signed && !x.entry.proves(ir.SGE, start, zero) || !x.entry.proves(ir.NE, start, zero) && !x.mustFail() {
		return unknownCount("CounterMayWrap", x.culprit(t), "%v may be zero, or overflow before it passes %v", t.x, t.y)
	}
	// start × factorⁿ <= bound just when bound / factorⁿ >= start.
	least := s.Int(start.Type, strictness(pred))
	bound = s.Sub(x.entry.simplify(s.MinMax(minMaxFor(pred.Swapped()), bound, least)), least)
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
		return x.entry.ceilDiv(shifts, s.Int(t, int64(divisor.TrailingZeros())))
	}
	terms, most := []*Expr{s.Int(t, 0)}, x.entry.rangeOf(value).UMax()
	for power, overflows := apint.One(t.Bits), false; !overflows && power.ULE(most); power, overflows = power.UMulOverflow(divisor) {
		above := s.Cmp(ir.UGT, s.UDiv(value, s.Const(power)), bound)
		if bound.IsConst() && !bound.IsAllOnes() {
			threshold, tooHigh := bound.Int.Plus(1).UMulOverflow(power)
			if above = s.Cmp(ir.UGE, value, s.Const(threshold)); tooHigh {
				break
			}
		}
		terms = append(terms, s.ZExt(above, t))
	}
	return s.Add(terms...)
}

// maxSearchWidth is the widest arithmetic that a bisection may need.
const maxSearchWidth = 128

// polynomial counts a test of a recurrence of higher order that moves ever faster towards its bound.
func (x *solver) polynomial(t test) Count {
	s, rec, width := x.s, t.x, t.x.Width()
	switch {
	case !s.Invariant(t.y, x.loop):
		return x.twoPolynomials(t)
	case t.pred == ir.NE:
		return x.landing(t)
	case t.pred == ir.EQ:
		return Count{}
	}
	m := &march{test: t, signed: t.pred.IsSigned(), up: t.pred.IsLess()}
	zero, exact := s.Int(rec.Type, 0), width*len(rec.Ops)+2
	coefficients := []*Expr{zero}
	for _, op := range rec.Ops[1:] {
		if coefficients = append(coefficients, m.beyond(s, op, zero)); !x.entry.rangeOf(m.beyond(s, op, zero)).IsNonNegative() {
			return Count{}
		}
	}
	bound, promised := t.y, t.xFlags == allNoWrap || x.isExact(t, m.signed)
	if t.pred.HoldsIfEqual() {
		if !m.room(apint.One(width)).Covers(x.entry.rangeOf(bound)) && (!promised || !x.onlyWayOut()) {
			return Count{}
		}
		bound = s.Add(bound, m.beyond(s, s.Int(rec.Type, 1), zero))
	}
	gap := m.beyond(s, x.entry.simplify(s.MinMax(minMaxFor(t.pred.Swapped()), bound, rec.Start())), rec.Start())
	slowest := func(c *Expr) apint.Int { return x.entry.rangeOf(c).UMin().ZExt(exact) }
	fastest := func(c *Expr) apint.Int { return x.entry.rangeOf(c).UMax().ZExt(exact) }
	farthest := fastest(gap)
	steps := bisect(farthest.Plus(int64(len(rec.Ops))), func(n apint.Int) bool { return polynomialConst(coefficients, n, slowest).UGE(farthest) })
	peak := polynomialConst(coefficients, steps, fastest)
	if polynomialConst(coefficients, steps, slowest).ULT(farthest) || max(peak.BitLen(), steps.BitLen()) > maxSearchWidth {
		return Count{}
	}
	// The value that ends the loop is at most one step past the bound.
	lastStep := polynomialConst(coefficients[1:], steps.UMax(apint.One(exact)).Plus(-1), fastest)
	fromStart := peak.BitLen() <= width && m.room(peak.Trunc(width)).Covers(x.entry.rangeOf(rec.Start()))
	if !promised && !fromStart && (lastStep.BitLen() > width || !m.room(lastStep.Trunc(width)).Covers(x.entry.rangeOf(bound))) {
		return unknownCount("CounterMayWrap", x.culprit(t), "%v may wrap around before it passes %v", t.x, t.y)
	}
	wide := rec.Type
	if bits := max(peak.BitLen(), steps.BitLen()); bits > width {
		wide = s.typeHolding(bits)
	}
	root := Root{Limit: s.Const(steps.ZExt(wide.Bits)), Bound: s.ZExt(gap, wide)}
	for _, c := range coefficients {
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
	if t.pred.IsEquality() || !t.y.IsRec(x.loop) || len(t.y.Ops) > len(t.x.Ops) || !x.isExact(t, signed) || !x.isExact(t.swapped(), signed) {
		return Count{}
	}
	for i := 1; i < len(t.y.Ops); i++ {
		if !x.entry.rangeOf(t.x.Ops[i]).SSubFits(x.entry.rangeOf(t.y.Ops[i])) {
			return Count{}
		}
	}
	moved := s.Add(s.Sub(t.x, t.y), t.y.Start())
	if !moved.IsRec(x.loop) || len(moved.Ops) == 2 || t.pred.HoldsIfEqual() && x.entry.rangeOf(t.y.Start()).Contains(limit(t.y.Width(), signed, t.pred.IsLess())) {
		return Count{}
	}
	return x.polynomial(test{pred: t.pred, x: moved, y: t.y.Start(), xFlags: allNoWrap})
}

// isExact reports whether the flags behind a test's recurrence promise that it never wraps.
func (x *solver) isExact(t test, signed bool) bool {
	s, rec := x.s, t.x
	if !x.definite || t.xv == nil || s.Of(t.xv) != rec {
		return false
	}
	wide := s.module.Int(2*rec.Width() + 2)
	extended := s.Extended(t.xv, wide, signed)
	if !extended.IsRec(x.loop) || len(extended.Ops) != len(rec.Ops) {
		return false
	}
	for _, op := range extended.Ops[1:] {
		if !fits(x.entry.rangeOf(op), rec.Width(), true) {
			return false
		}
	}
	return true
}

// landing counts a constant polynomial that meets its bound exactly as it first reaches it.
func (x *solver) landing(t test) Count {
	for _, t.pred = range [...]ir.Pred{ir.ULT, ir.UGT, ir.SLT, ir.SGT} {
		if c := x.polynomial(t); c.Exact != nil && x.s.Polynomial(t.x.Ops, c.Exact) == t.y {
			return c
		}
	}
	return Count{}
}
