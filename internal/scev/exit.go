package scev

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxExitNest  = 6 // ands and ors between a comparison and its exit
	maxExitCases = 8 // cases of a switch that leave a loop
)

// A solver finds the first iteration on which a condition that is tested on every iteration fails.
//
// The count may rest on what would otherwise be undefined behaviour: a counter that wraps against its
// flags, or a loop that never ends. But that argument works only as far as the loop really runs, so
// whatever else could end it first has to be ruled out; see controlsOnlyExit and mustExit.
type solver struct {
	s      *Analysis
	loop   *flow.Loop
	branch *ir.Value

	onlyExit      bool        // no other branch, and no other part of this one's condition, leaves the loop
	mayStayAnyway bool        // another part of the condition can keep the loop going when this one fails
	poisonIsUB    bool        // poison in the condition would reach the branch, so its operands' no-wrap flags can be trusted
	assumed       *Predicated // where to note assumptions for a run-time check, or nil if none may be made
}

// entry returns a prover for where the loop is entered. Most exits that have no count never need its guards.
func (x *solver) entry() *prover { return x.s.OnEntry(x.loop).prover() }

// A test is the condition for staying in the loop. Each side has the flags of [Analysis.NoWrapUnlessPoison].
type test struct {
	pred           ir.Pred
	x, y           *Expr
	xv, yv         *ir.Value // or nil
	xFlags, yFlags ir.Flags
}

func (t test) swapped() test { return test{t.pred.Swapped(), t.y, t.x, t.yv, t.xv, t.yFlags, t.xFlags} }

// controlsOnlyExit reports whether the loop goes on until the condition fails: nothing else leaves it, and no iteration stalls.
func (x *solver) controlsOnlyExit() bool {
	s, l := x.s, x.loop
	if !x.onlyExit || s.HasAbnormalExits(l) {
		return false
	}
	mayHang := func(inner *flow.Loop) bool { return !s.mustEnd(inner) }
	return s.mustEnd(l) || !s.HasIrreducibleCycle(l) && !slices.ContainsFunc(l.Children(), mayHang)
}

// mustExit reports whether it is undefined behaviour for the condition never to fail.
func (x *solver) mustExit() bool { return x.onlyExit && x.s.mustEnd(x.loop) && x.controlsOnlyExit() }

func (x *solver) never() Count {
	c := unknownCount("ExitNeverTaken", x.branch, "the exit at %v is never taken", x.branch)
	c.Never = true
	return c
}

// finish simplifies a count and fills in its bounds.
func (x *solver) finish(c Count) Count {
	if c.Exact != nil {
		c.Exact, c.Why = x.entry().simplify(c.Exact), nil
		c.Max = c.Exact
	}
	c.Max = cmp.Or(c.Max, c.ConstMax)
	if c.Max == nil {
		return c
	}
	most := x.entry().rangeOf(c.Max).UMax()
	if c.ConstMax != nil && c.ConstMax.Int.BitLen() <= most.Width() {
		most = most.UMin(c.ConstMax.Int.ZExt(most.Width()))
	}
	c.ConstMax = x.s.Const(most)
	if most.IsZero() {
		return Count{Exact: c.ConstMax, Max: c.ConstMax, ConstMax: c.ConstMax}
	}
	return c
}

func (x *solver) terminator() Count {
	switch term := x.branch; term.Op {
	case ir.OpCondBr:
		return x.condition(term.Arg(0), x.loop.Contains(term.Succ(0)), maxExitNest)
	case ir.OpSwitch:
		return x.cases(term)
	}
	return unknownCount("ExitIsNoBranch", x.branch, "%v may leave the loop by an exception or a computed jump", x.branch)
}

// cases counts a switch that leaves on some cases, or on all but one.
func (x *solver) cases(term *ir.Value) Count {
	staysByDefault := x.loop.Contains(term.Succ(0))
	var others []*ir.Value
	for i := 1; i < term.NumArgs(); i++ {
		if x.loop.Contains(term.Succ(i)) != staysByDefault {
			others = append(others, term.Arg(i))
		}
	}
	switch {
	case !staysByDefault && len(others) == 1:
		return x.compareValues(ir.EQ, term.Arg(0), others[0])
	case !staysByDefault || len(others) > maxExitCases:
		return unknownCount("ExitIsSwitch", term, "the switch on %v leaves the loop for too many values", term.Arg(0))
	}
	each, total := *x, x.never()
	each.onlyExit = x.onlyExit && len(others) == 1
	for _, value := range others {
		total = x.s.earliest(total, each.finish(each.compareValues(ir.NE, term.Arg(0), value)), UMin)
	}
	return total
}

// condition counts the iterations for which cond has the outcome that stays in the loop.
func (x *solver) condition(cond *ir.Value, stays bool, depth int) Count {
	s := x.s
	op, a, b := s.asLogical(cond)
	switch {
	case cond.Op == ir.OpInt && cond.IsOne() == stays:
		return x.never()
	case cond.Op == ir.OpInt:
		return Count{Exact: s.Bool(false)}
	case depth == 0:
		return unknownCount("ExitTooComplex", cond, "the exit's condition %v combines too many tests", cond)
	case op != 0:
		return x.logical(cond, a, b, guards.FixesBoth(op, stays), stays, depth-1)
	case guards.Not(cond) != nil:
		return x.condition(cond.Arg(0), !stays, depth-1)
	case cond.Op == ir.OpICmp:
		pred := guards.If(cond, stays).Pred()
		c := x.compareValues(pred, cond.Arg(0), cond.Arg(1))
		// Operands of one sign compare alike either way, and the counter's flags may be the signed ones.
		if c.Exact == nil && !c.Never && x.poisonIsUB && cond.Has(ir.SameSign) {
			if signed := x.compareValues(pred.Signed(), cond.Arg(0), cond.Arg(1)); signed.Exact != nil {
				return signed
			}
		}
		return c
	}
	if operand, safe := s.overflowTest(cond); operand != nil {
		// There is no overflow just when operand - first <= extent, unsigned.
		pred := ir.ULE
		if stays {
			pred = ir.UGT
		}
		return x.compare(test{pred: pred, x: s.Sub(s.Of(operand), s.Const(safe.First())), y: s.Const(safe.Extent())})
	}
	return x.compare(test{pred: ir.EQ, x: s.Of(cond), y: s.Bool(stays)})
}

// logical counts a condition of two parts, of which either both or just one must say to stay.
func (x *solver) logical(cond, a, b *ir.Value, needsBoth, stays bool, depth int) Count {
	part := *x
	part.onlyExit, part.mayStayAnyway = false, x.mayStayAnyway || !needsBoth
	first := part.finish(part.condition(a, stays, depth))
	kind := UMin
	if cond.Op == ir.OpSelect || cond.Op == ir.OpPhi {
		// A select hides poison in b when a decides. If a then leaves, no later iteration can see what b would have done.
		kind, part.poisonIsUB = UMinSeq, x.poisonIsUB && needsBoth
	}
	second := part.finish(part.condition(b, stays, depth))
	switch {
	case needsBoth:
		return x.s.earliest(first, second, kind)
	case first.Never || second.Never:
		return x.never()
	case first.Exact != nil && first.Exact == second.Exact:
		// Otherwise the one that fails first may hold again by the time that the other fails.
		return first
	case a.Op == ir.OpInt: // it always says to leave, or it would be Never
		return second
	case b.Op == ir.OpInt:
		return first
	}
	return unknownCount("ExitNeedsTwoConditions", cond, "the loop ends only when the tests %v and %v say so at once", a, b)
}

// compareValues counts a comparison of integers or pointers.
func (x *solver) compareValues(pred ir.Pred, a, b *ir.Value) Count {
	s := x.s
	t := test{pred: pred, x: s.Of(a), y: s.Of(b), xv: a, yv: b}
	// Flags serve only a test of counters and invariants, which the results of inner loops may yet turn out to be.
	mayBeLinear := !x.loop.IsInnermost() || s.isLinear(t.x, x.loop) && s.isLinear(t.y, x.loop)
	if x.poisonIsUB && mayBeLinear {
		t.xFlags, t.yFlags = s.NoWrapUnlessPoison(a, x.loop), s.NoWrapUnlessPoison(b, x.loop)
	}
	if a.Type.IsPtr() && pred.IsEquality() && t.x.Base() == t.y.Base() {
		t.x, t.y = s.Offset(t.x), s.Offset(t.y)
	}
	t.x, t.y = s.PtrToInt(t.x), s.PtrToInt(t.y)
	if t.x == nil {
		return unknownCount("PointerIsNoAddress", a, "the exit compares %v and %v, which have no integer value", a, b)
	}
	return x.compare(t)
}

// canonical turns a test so that what changes is on the left, and strips an extension that both sides have.
func (x *solver) canonical(t test) test {
	if x.s.Invariant(t.x, x.loop) || t.y.IsRec(x.loop) && !t.x.IsRec(x.loop) {
		t = t.swapped()
	}
	if pred, a, b := x.s.narrowed(t.pred, t.x, t.y); a != t.x {
		return test{pred: pred, x: a, y: b}
	}
	return t
}

// compare tries each way to count a comparison of integers, the cheapest first.
func (x *solver) compare(t test) Count {
	s, l := x.s, x.loop
	if !l.IsInnermost() {
		t.x, t.y = s.leaveInnerLoops(t.x, l), s.leaveInnerLoops(t.y, l)
	}
	t = x.canonical(t)
	c := x.linear(t)
	if c.Exact != nil || c.Never {
		return c
	}
	settles := func(other Count) bool {
		if other.Exact != nil || other.Never {
			c = other
			return true
		}
		c.Max, c.ConstMax, c.Logarithmic = cmp.Or(c.Max, other.Max), cmp.Or(c.ConstMax, other.ConstMax), cmp.Or(c.Logarithmic, other.Logarithmic)
		c.Why = cmp.Or(c.Why, other.Why)
		return false
	}
	if !settles(x.invariantTest(t)) && !settles(x.extended(t)) && !settles(x.nonlinear(t)) && c.Why == nil {
		c.Why = x.blame(t)
	}
	return c
}

// invariantTest counts a test that always stays, or fails at once.
func (x *solver) invariantTest(t test) Count {
	s, l := x.s, x.loop
	invariant := s.Invariant(t.x, l) && s.Invariant(t.y, l)
	switch {
	case invariant && x.entry().proves(t.pred, t.x, t.y):
		return x.never()
	case invariant && (x.mustExit() || x.entry().proves(t.pred.Inverse(), t.x, t.y)):
		return Count{Exact: s.Int(t.x.Type, 0)}
	case invariant:
		return unknownCount("ExitIsInvariant", x.branch, "the exit compares %v with %v, which the loop does not change, so it leaves at once or never", t.x, t.y)
	case !t.x.Has(AddRec) && !t.y.Has(AddRec) && t.pred.AlwaysHolds(s.Range(t.x), s.Range(t.y)):
		// A recurrence's range would rest on this very count.
		return x.never()
	case t.x.IsRec(l) && s.Invariant(t.y, l) && x.entry().proves(t.pred.Inverse(), t.x.Start(), t.y):
		return Count{Exact: s.Int(t.x.Type, 0)}
	}
	return Count{}
}

// extended counts a test of a narrow counter, which may wrap, against a wide bound.
func (x *solver) extended(t test) Count {
	s := x.s
	if !t.x.Kind.IsExtension() || !t.x.Ops[0].IsAffine(x.loop) || !s.Invariant(t.y, x.loop) {
		return Count{}
	}
	rec, signed, pred := t.x.Ops[0], t.x.Kind == SExt, t.pred
	bound, values := x.entry().rangeOf(t.y), extendRange(apint.Full(rec.Width()), t.x.Width(), signed)
	// The test can be made in the narrow type if the bound is one of the counter's values. A loop that must exit shows
	// that it is, when any other would keep the test true for ever: != always, and < if it cannot be below them all.
	notBelowAll := !signed && (pred.IsUnsigned() || bound.IsNonNegative())
	otherwiseEndless := pred == ir.NE || pred.IsLess() && notBelowAll
	if values.Covers(bound) || otherwiseEndless && x.mustExit() {
		if !signed {
			pred = pred.Unsigned()
		}
		if c := x.linear(test{pred: pred, x: rec, y: s.Trunc(t.y, rec.Type)}); c.Exact != nil {
			return c
		}
	}
	if x.assumed != nil {
		// The assumption is checked only as far as the count, so the count must not rest on it: the
		// wide counter gets no no-wrap flags, and need not end just because the narrow one must.
		t.x, t.xFlags = x.assumed.extend(t.x), 0
		wide := *x
		wide.onlyExit = false
		return wide.linear(t)
	}
	return unknownCount("NarrowCounter", x.culprit(t), "the counter %v has %d bits, so it may wrap around before it reaches %v", rec, rec.Width(), t.y)
}

// CounterTest reads a comparison of two values as "counter pred bound", for an affine recurrence of l and an invariant. If it is none, counter is nil.
func (s *Analysis) CounterTest(l *flow.Loop, pred ir.Pred, a, b *ir.Value) (_ ir.Pred, counter, bound *Expr) {
	counter, bound = s.Of(a), s.Of(b)
	if !counter.IsRec(l) {
		pred, counter, bound = pred.Swapped(), bound, counter
	}
	if !counter.IsAffine(l) || !s.Invariant(bound, l) {
		return 0, nil, nil
	}
	return pred, counter, bound
}
