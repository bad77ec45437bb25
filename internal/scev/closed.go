package scev

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// ClosedForm returns e on an iteration of l that really begins; n is unsigned, and of any width. Beyond polynomials it
// solves geometric, periodic, wrap-around, modular, coupled and guarded variables, and sums, extremes and xors of them.
// The result may have a part that [Expr.NeedsLoop].
//
// The header phis form a system x' = f(x), which is solved one strongly connected part at a
// time (Gerlek, Stoltz and Wolfe, "Beyond induction variables").
func (s *Analysis) ClosedForm(e *Expr, l *flow.Loop, n *Expr) (*Expr, *why.Reason) {
	if value := s.AtIteration(e, l, n); value != nil {
		return value, nil
	}
	if n.IsConst() {
		if value := s.replay(e, l, n); value != nil {
			return value, nil
		}
	}
	y := s.newSystem(l)
	// The iteration number must not wrap in the counter's type, and that must hold any period.
	width := max(n.Width(), bits.Len(maxPeriod))
	if most := s.Backedges(l).ConstMax; most != nil {
		width = max(width, most.Int.BitLen())
	}
	y.counter = s.Counter(l, s.module.Int(width))
	if unfolded := y.unfold(e); unfolded != nil {
		if value := y.at(unfolded, s.ZExt(n, y.counter.Type)); value != nil {
			return value, nil
		}
	}
	return nil, cmp.Or(y.reason, why.Because("NoClosedForm", nil, "no formula gives %v after a number of trips", e))
}

// at returns an unfolded expression on iteration n, which has the counter's type, or nil. With the counter
// itself for n, that is the expression in terms of recurrences alone.
func (y *system) at(e, n *Expr) *Expr {
	return y.s.Rewrite(e, func(r *Rewriter, e *Expr) *Expr {
		switch {
		case y.s.Invariant(e, y.loop) || e.Kind == AddRec && n == y.counter:
			return e
		case e.Kind == AddRec:
			return y.s.Polynomial(e.Ops, n)
		case e.Kind == Unknown:
			return y.variableAt(e, n)
		}
		return r.Operands(e)
	})
}

func (y *system) variableAt(x, n *Expr) *Expr {
	st, ok := y.stateOf(x)
	if !ok || !y.spend() {
		return nil
	}
	var value *Expr
	if !y.isCoupled(st) {
		value = y.solveAlone(x, st.starts[0], st.nexts[0], n)
	}
	if value == nil && len(st.vars) > 1 {
		value = cmp.Or(y.cycle(st, n), y.modular(st, n))
	}
	if value == nil {
		value = y.linear(st, n)
	}
	if value == nil {
		return y.fail(why.Because("IrregularVariable", x.Value, "%v becomes %v on each trip, which has no closed form", x.Value, st.nexts[0]))
	}
	return value
}

// isCoupled reports whether a state's first variable depends on another that depends on it.
func (y *system) isCoupled(st state) bool {
	return slices.ContainsFunc(st.nexts[1:], func(next *Expr) bool { return next.Contains(st.vars[0]) })
}

// solveAlone solves a variable on which those that it depends on do not depend.
func (y *system) solveAlone(x, start, next, n *Expr) *Expr {
	s := y.s
	if !next.Contains(x) {
		// A wrap-around variable: what the iteration before computed.
		return y.ifZero(n, start, y.at(next, s.Plus(n, -1)))
	}
	// The other variables give way to their own closed forms.
	next = s.Rewrite(next, func(r *Rewriter, e *Expr) *Expr {
		switch {
		case e == x || e.Kind == AddRec:
			return e
		case y.isState(e):
			return y.variableAt(e, y.counter)
		}
		return r.Operands(e)
	})
	if next == nil || next.NeedsLoop() {
		return nil
	}
	return y.advance(x, next, start, interval{s.Int(n.Type, 0), n, s.OnEntry(y.loop)})
}

// ifZero returns one value if n is zero and otherwise another, or nil.
func (y *system) ifZero(n, none, some *Expr) *Expr {
	return y.selectOf(y.s.Cmp(ir.EQ, n, y.s.Int(n.Type, 0)), none, some)
}

// An interval is n iterations from a first one. Both have the counter's type.
type interval struct {
	first, n *Expr
	scope    *Scope // what holds on all of them
}

func (y *system) last(over interval) *Expr { return y.s.Plus(y.s.Add(over.first, over.n), -1) }

// varies reports whether e depends on the iteration number.
func (y *system) varies(e *Expr) bool {
	return e.Has(AddRec) && e.Any(func(part *Expr) bool { return part.IsRec(y.loop) })
}

// advance returns what x becomes over an interval, from a start, when each iteration makes it next; or nil.
// Apart from x, next holds only recurrences and invariants.
func (y *system) advance(x, next, start *Expr, over interval) *Expr {
	s := y.s
	switch {
	case next == x || over.n.IsZero():
		return start
	case !y.spend():
		return nil
	case !next.Contains(x):
		return y.ifZero(over.n, start, y.at(next, y.last(over)))
	}
	// x' = x + term sums the term.
	if step := y.minus(next, x); step != nil && !step.Contains(x) {
		if total := y.sum(step, over); total != nil {
			return s.Add(start, total)
		}
		return nil
	}
	if x.Type.IsPtr() {
		return nil
	}
	if value := y.inLowBits(x, next, start, over); value != nil {
		return value
	}
	if !y.varies(next) {
		return y.iterate(x, next, start, over.n)
	}
	if value := y.reduce(x, next, start, over); value != nil {
		return value
	}
	if value := y.whenGuarded(x, next, start, over); value != nil {
		return value
	}
	pieces := y.split(next, over)
	if pieces == nil {
		return nil
	}
	for i := 0; i < len(pieces) && start != nil; i++ {
		start = y.advance(x, pieces[i].e, start, pieces[i].interval)
	}
	return start
}

// minus returns next - x, subtracted inside any selects.
func (y *system) minus(next, x *Expr) *Expr {
	s := y.s
	if next.Type.IsPtr() && next.Base() != x {
		return nil
	}
	isSelect := func(e *Expr) bool { return e.Kind == Select && e.Contains(x) }
	if next.Kind == Add && next.Type.IsInt() && slices.ContainsFunc(next.Ops, isSelect) {
		selected := next.Ops[slices.IndexFunc(next.Ops, isSelect)]
		return s.Add(s.Sub(next, selected), y.minus(selected, x))
	}
	if isSelect(next) && next.size <= maxUnfoldedSize {
		return s.Select(next.Ops[0], y.minus(next.Ops[1], x), y.minus(next.Ops[2], x))
	}
	return s.Sub(next, x)
}

// inLowBits solves a variable that is the extension of a function of its own low bits, as a masked counter is.
func (y *system) inLowBits(x, next, start *Expr, over interval) *Expr {
	s := y.s
	if !next.Kind.IsExtension() {
		return nil
	}
	narrow := next.Ops[0]
	low := s.Trunc(x, narrow.Type)
	// x must appear only as its low bits.
	if s.Substitute(narrow, low, s.Int(low.Type, 1)).Contains(x) {
		return nil
	}
	value := y.advance(low, narrow, s.Trunc(start, low.Type), over)
	if value == nil {
		return nil
	}
	return y.ifZero(over.n, start, s.With(next, value))
}

// whenGuarded solves "if (c) x = g(x)", where only c depends on the iteration: g is applied as often as c holds.
func (y *system) whenGuarded(x, next, start *Expr, over interval) *Expr {
	if next.Kind != Select || next.Ops[0].Contains(x) {
		return nil
	}
	s, cond, g := y.s, next.Ops[0], next.Ops[1]
	if g == x {
		cond, g = s.Not(cond), next.Ops[2]
	} else if next.Ops[2] != x {
		return nil
	}
	if y.varies(g) {
		return y.lastMatch(x, cond, g, start, over)
	}
	times := y.sum(s.ZExt(cond, over.n.Type), over)
	if times == nil {
		return nil
	}
	return y.advance(x, g, start, interval{over.first, times, s.OnEntry(y.loop)})
}

// shortPeriod returns after how many iterations e's values repeat, if those are few enough to spell out; or 0.
func (y *system) shortPeriod(e *Expr, over interval) int {
	if sh, ok := y.shapeOf(e, over); ok && sh.degree == 0 && sh.period <= maxCycle {
		return sh.period
	}
	return 0
}

// lastMatch solves "if (c) x = f", where c is periodic and neither depends on x: only the last period matters.
func (y *system) lastMatch(x, cond, f, start *Expr, over interval) *Expr {
	s := y.s
	period := y.shortPeriod(cond, over)
	if period == 0 || f.Contains(x) {
		return nil
	}
	for back := int64(period); back > 0; back-- {
		k := s.Plus(s.Add(over.first, over.n), -back)
		start = s.Select(s.LogicalAnd(s.Cmp(ir.UGE, over.n, s.Int(k.Type, back)), y.at(cond, k)), y.at(f, k), start)
	}
	return start
}

// reduce solves a variable that takes the minimum, maximum, and, or or xor of itself and a term.
func (y *system) reduce(x, next, start *Expr, over interval) *Expr {
	s := y.s
	if !next.Kind.IsMinMax() && !next.Kind.Op().IsBitwise() || !slices.Contains(next.Ops, x) {
		return nil
	}
	// These operations are associative and commutative, so each term can be reduced by itself.
	for _, term := range next.Ops {
		switch {
		case term == x:
		case term.Contains(x):
			return nil
		case next.Kind == Xor:
			all := y.xorOver(term, over)
			if all == nil {
				return nil
			}
			start = s.Apply(Xor, start, all)
		default:
			all := y.extremeOver(next.Kind, term, over)
			if all == nil {
				return nil
			}
			start = y.ifZero(over.n, start, s.Apply(next.Kind, start, all))
		}
	}
	return start
}

// direction returns how a term's later values compare with its earlier ones, as for [Analysis.Monotonic].
func (y *system) direction(e *Expr, signed bool) ir.Pred {
	s := y.s
	if signed && s.Range(e).IsNonNegative() && e.Kind != AddRec && e.Kind != SExt {
		return y.direction(e, false).Signed()
	}
	switch {
	case s.Invariant(e, y.loop):
		return withSign(ir.UGE, signed)
	case e.Kind == ZExt && !signed, e.Kind == SExt && signed, e.Kind == UDiv && !signed && !y.varies(e.Ops[1]):
		// These keep the order of their operand.
		return y.direction(e.Ops[0], signed)
	case e.Kind != AddRec:
		return 0
	case len(e.Ops) == 2:
		return s.Monotonic(e, signed)
	}
	if s.risesWithoutWrap(e, signed) {
		return withSign(ir.UGE, signed)
	}
	steps := s.Range(s.StepOf(e))
	if stepFits(s.Range(e), steps, signed) {
		return stepOrder(steps, signed)
	}
	return 0
}

// extremeOver returns the minimum, maximum, and or or of a term over an interval that is not empty, or nil.
func (y *system) extremeOver(kind Kind, term *Expr, over interval) *Expr {
	if !kind.IsMinMax() {
		return y.bitsOver(kind, term, over)
	}
	pred := kind.MinMaxPred()
	// A monotonic term is most extreme at one end.
	switch order := y.direction(term, pred.IsSigned()); {
	case order == 0:
	case order.IsLess() == pred.IsLess():
		return y.at(term, y.last(over))
	default:
		return y.at(term, over.first)
	}
	// A periodic term has shown all its values after one period.
	values := make([]*Expr, y.shortPeriod(term, over))
	if len(values) == 0 {
		return nil
	}
	for r := range values {
		values[r] = y.at(term, y.s.Add(over.first, y.s.UMin(y.s.Int(over.n.Type, int64(r)), y.s.Plus(over.n, -1))))
	}
	return y.s.MinMax(kind, values...)
}

// bitsOver returns the and or the or of a run of consecutive numbers, or nil. Below the
// highest bit in which the run's ends differ, every bit takes both values.
func (y *system) bitsOver(kind Kind, term *Expr, over interval) *Expr {
	s := y.s
	if s.Invariant(term, y.loop) {
		return term
	}
	consecutive := term.IsAffine(y.loop) && (term.Step().IsOne() || term.Step().IsAllOnes())
	if !consecutive || s.Monotonic(term, false) == 0 {
		return nil
	}
	first := y.at(term, over.first)
	mixed := s.Apply(LShr, s.Int(term.Type, -1), s.Apply(Ctlz, s.Apply(Xor, first, y.at(term, y.last(over)))))
	if kind == And {
		mixed = s.Not(mixed)
	}
	return s.Apply(kind, first, mixed)
}

// xorOver returns the xor of a term over an interval, or nil.
func (y *system) xorOver(term *Expr, over interval) *Expr {
	s, zero := y.s, y.s.Int(term.Type, 0)
	odd := s.Trunc(over.n, s.module.Bool())
	switch {
	case s.Invariant(term, y.loop):
		return s.Select(odd, term, zero)
	case term.Kind == Add && len(term.Ops) == 2 && term.Ops[0].IsConst() && term.Ops[0].Int.BitLen() <= s.TrailingZeros(term.Ops[1]):
		// The constant lies below all the other bits, so the sum is an xor.
		return y.xorOver(s.node(Xor, term.Type, term.Ops...), over)
	case term.Kind.IsExtension() || term.Kind == Trunc || term.Kind == Xor:
		// These distribute over xor.
		return s.MapOperands(term, func(op *Expr) *Expr { return y.xorOver(op, over) })
	case !term.IsAffine(y.loop) || !term.Step().IsConst() || !term.Step().Int.Abs().IsPowerOfTwo():
		return nil
	}
	// The bits below the step never change, and those above it count.
	step, lowest := s.Const(term.Step().Int.Abs()), y.at(term, over.first)
	if step != term.Step() {
		lowest = y.at(term, y.last(over))
	}
	if term.PeriodBits() < 2 { // xorBelow needs two bits
		return nil
	}
	from := s.UDiv(lowest, step)
	high := s.Apply(Xor, y.xorBelow(from), y.xorBelow(s.Add(from, s.ZExt(over.n, term.Type))))
	return s.Add(s.Mul(step, high), s.Select(odd, s.URem(lowest, step), zero))
}

// xorBelow returns the xor of 0 to m-1. Each pair from an even number gives 1, and an odd m leaves m-1 over.
func (y *system) xorBelow(m *Expr) *Expr {
	s, two := y.s, y.s.Int(m.Type, 2)
	return s.Add(s.URem(s.UDiv(m, two), two), s.Select(s.Trunc(m, s.module.Bool()), s.Plus(m, -1), s.Int(m.Type, 0)))
}
