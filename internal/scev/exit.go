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
type solver struct {
	s      *Analysis
	loop   *flow.Loop
	entry  *prover
	branch *ir.Value

	sole     bool // no other branch leaves the loop
	definite bool // poison in the condition would be undefined behaviour
	assumed  *Predicated
}

// A test is the condition for staying in the loop. Each side has the facts of [Analysis.NoWrapUnlessPoison].
type test struct {
	pred           ir.Pred
	x, y           *Expr
	xv, yv         *ir.Value // or nil
	xFlags, yFlags ir.Flags
}

func (t test) swapped() test { return test{t.pred.Swapped(), t.y, t.x, t.yv, t.xv, t.yFlags, t.xFlags} }

// onlyWayOut reports whether the loop goes on until the condition fails, whatever else happens.
func (x *solver) onlyWayOut() bool {
	s, l := x.s, x.loop
	if !x.sole || s.HasAbnormalExits(l) {
		return false
	}
	mayHang := func(inner *flow.Loop) bool { return !s.mustEnd(inner) }
	return s.mustEnd(l) || !s.HasIrreducibleCycle(l) && !slices.ContainsFunc(l.Children(), mayHang)
}

// mustFail reports whether it is undefined behaviour for the condition never to fail.
func (x *solver) mustFail() bool { return x.sole && x.s.mustEnd(x.loop) && x.onlyWayOut() }

func (x *solver) never() Count {
	c := unknownCount("ExitNeverTaken", x.branch, "the exit at %v is never taken", x.branch)
	c.Never = true
	return c
}

// finish simplifies a count and fills in its bounds.
func (x *solver) finish(c Count) Count {
	if c.Exact != nil {
		c.Exact, c.Why = x.entry.simplify(c.Exact), nil
		c.Max = c.Exact
	}
	if c.Max = cmp.Or(c.Max, c.ConstMax); c.Max == nil {
		return c
	}
	most := x.entry.rangeOf(c.Max).UMax()
	if c.ConstMax != nil && c.ConstMax.Int.BitLen() <= most.Width() {
		most = most.UMin(c.ConstMax.Int.ZExt(most.Width()))
	}
	if c.ConstMax = x.s.Const(most); most.IsZero() {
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
	each.sole = x.sole && len(others) == 1
	for _, value := range others {
		total = x.s.sooner(total, each.finish(each.compareValues(ir.NE, term.Arg(0), value)), UMin)
	}
	return total
}

// condition counts the iterations for which cond has the outcome that stays in the loop.
func (x *solver) condition(cond *ir.Value, stays bool, depth int) Count {
	s := x.s
	op, a, b := guards.Logical(s.watch(cond))
	switch {
	case cond.Op == ir.OpInt && cond.IsOne() == stays:
		return x.never()
	case cond.Op == ir.OpInt:
		return Count{Exact: s.Bool(false)}
	case depth == 0:
		return unknownCount("ExitTooComplex", cond, "the exit's condition %v combines too many tests", cond)
	case op != 0:
		return x.logical(cond, a, b, (op == ir.OpAnd) == stays, stays, depth-1)
	case guards.Not(cond) != nil:
		return x.condition(cond.Arg(0), !stays, depth-1)
	case cond.Op == ir.OpICmp:
		c := x.compareValues(guards.If(cond, stays).Pred(), cond.Arg(0), cond.Arg(1))
		if c.Exact == nil && !c.Never && x.definite && cond.Has(ir.SameSign) {
			if signed := x.compareValues(guards.If(cond, stays).Pred().Signed(), cond.Arg(0), cond.Arg(1)); signed.Exact != nil {
				return signed
			}
		}
		return c
	}
	if operand, safe := s.overflowTest(cond); operand != nil {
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
	part.sole = false
	first := part.finish(part.condition(a, stays, depth))
	kind := UMin
	if cond.Op == ir.OpSelect {
		kind, part.definite = UMinSeq, x.definite && needsBoth
	}
	second := part.finish(part.condition(b, stays, depth))
	switch {
	case needsBoth:
		return x.s.sooner(first, second, kind)
	case first.Never || second.Never:
		return x.never()
	case first.Exact != nil && first.Exact == second.Exact:
		return first
	case a.IsConst():
		return second
	case b.IsConst():
		return first
	}
	return unknownCount("ExitNeedsTwoConditions", cond, "the loop ends only when the tests %v and %v say so at once", a, b)
}

func (x *solver) compareValues(pred ir.Pred, a, b *ir.Value) Count {
	s := x.s
	t := test{pred: pred, x: s.Of(a), y: s.Of(b), xv: a, yv: b}
	if x.definite {
		t.xFlags, t.yFlags = s.NoWrapUnlessPoison(a, x.loop), s.NoWrapUnlessPoison(b, x.loop)
	}
	if a.Type.IsPtr() {
		if pred.IsEquality() && t.x.Base() == t.y.Base() {
			t.x, t.y = s.Offset(t.x), s.Offset(t.y)
		} else if t.x, t.y = s.PtrToInt(t.x), s.PtrToInt(t.y); t.x == nil {
			return unknownCount("PointerIsNoAddress", a, "the exit compares %v and %v, which have no integer value", a, b)
		}
	}
	return x.compare(t)
}

// compare tries each way to count a comparison of integers, the cheapest first.
func (x *solver) compare(t test) Count {
	s, l := x.s, x.loop
	if !l.IsInnermost() {
		t.x, t.y = s.leaveInnerLoops(t.x, l), s.leaveInnerLoops(t.y, l)
	}
	if s.Invariant(t.x, l) || t.y.IsRec(l) && !t.x.IsRec(l) {
		t = t.swapped()
	}
	if pred, a, b := s.narrowed(t.pred, t.x, t.y); a != t.x {
		t = test{pred: pred, x: a, y: b}
	}
	c := x.linear(t)
	if c.Exact != nil || c.Never {
		return c
	}
	for _, method := range [...]func(*solver, test) Count{(*solver).unchanging, (*solver).extended, (*solver).nonlinear} {
		other := method(x, t)
		if other.Exact != nil || other.Never {
			return other
		}
		c.Max, c.ConstMax, c.Logarithmic = cmp.Or(c.Max, other.Max), cmp.Or(c.ConstMax, other.ConstMax), cmp.Or(c.Logarithmic, other.Logarithmic)
		c.Why = cmp.Or(c.Why, other.Why)
	}
	if c.Why == nil {
		c.Why = x.blame(t)
	}
	return c
}

// unchanging counts a test that always stays, or fails at once.
func (x *solver) unchanging(t test) Count {
	s, l := x.s, x.loop
	if !s.Invariant(t.x, l) || !s.Invariant(t.y, l) {
		if !t.x.Has(AddRec) && !t.y.Has(AddRec) && t.pred.AlwaysHolds(s.Range(t.x), s.Range(t.y)) {
			return x.never()
		}
		if !t.x.IsRec(l) || !s.Invariant(t.y, l) || !x.entry.proves(t.pred.Inverse(), t.x.Start(), t.y) {
			return Count{}
		}
	} else if x.entry.proves(t.pred, t.x, t.y) {
		return x.never()
	} else if !x.mustFail() && !x.entry.proves(t.pred.Inverse(), t.x, t.y) {
		return unknownCount("ExitIsInvariant", x.branch, "the exit compares %v with %v, which the loop does not change, so it leaves at once or never", t.x, t.y)
	}
	return Count{Exact: s.Int(t.x.Type, 0)}
}

// extended counts a test of a narrow counter, which may wrap, against a wide bound.
func (x *solver) extended(t test) Count {
	s := x.s
	if t.x.Kind != ZExt && t.x.Kind != SExt || !t.x.Ops[0].IsAffine(x.loop) || !s.Invariant(t.y, x.loop) {
		return Count{}
	}
	rec, signed, pred := t.x.Ops[0], t.x.Kind == SExt, t.pred
	bound, values := x.entry.rangeOf(t.y), extendRange(apint.Full(rec.Width()), t.x.Width(), signed)
	// A bound beyond the counter's reach is never met, or else is passed from the start.
	reachable := values.Covers(bound) ||
		x.mustFail() && (pred == ir.NE || !signed && pred.IsLess() && (pred.IsUnsigned() || bound.IsNonNegative()))
	if reachable {
		if !signed {
			pred = pred.Unsigned()
		}
		if c := x.linear(test{pred: pred, x: rec, y: s.Trunc(t.y, rec.Type)}); c.Exact != nil {
			return c
		}
	}
	if x.assumed != nil {
		// The assumption is checked only as far as the count, so the count must not rest on it: the
		// wide counter gets no promise, and need not end just because the narrow one must.
		t.x, t.xFlags = x.assumed.extend(t.x), 0
		wide := *x
		wide.sole = false
		return wide.linear(t)
	}
	c := unknownCount("NarrowCounter", x.culprit(t), "the counter %v has %d bits, so it may wrap around before it reaches %v", rec, rec.Width(), t.y)
	c.Why.Try("give the counter the type of its bound")
	return c
}
