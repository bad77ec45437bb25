package scev

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxPeriod is the longest period of a term that is summed one residue at a time.
const maxPeriod = 128

// sum returns the sum of a term, which holds only recurrences and invariants, over an interval; or nil.
func (y *system) sum(term *Expr, over interval) *Expr {
	s := y.s
	switch {
	case over.n.IsZero():
		return s.Int(term.Type, 0)
	case s.Invariant(term, y.loop):
		return s.Mul(term, s.ZExt(over.n, term.Type))
	case s.Range(over.n).UMax().IsOne():
		return s.Select(s.Trunc(over.n, s.module.Bool()), y.at(term, over.first), s.Int(term.Type, 0))
	case term.Kind == AddRec:
		// The sum of C(j, k) over j < n is C(n, k+1), so a recurrence's partial sums are the recurrence {0,+,term}.
		prefix := append([]*Expr{s.Int(term.Type, 0)}, term.Ops...)
		return s.Sub(s.Polynomial(prefix, s.Add(over.first, over.n)), s.Polynomial(prefix, over.first))
	case !y.spend():
		return nil
	}
	for _, method := range [...]func(*system, *Expr, interval) *Expr{
		(*system).sumOfParts, (*system).sumOfFloors, (*system).sumOfBits, (*system).sumOfPieces, (*system).sumByResidue,
	} {
		if total := method(y, term, over); total != nil {
			return total
		}
	}
	return y.fail(why.Because("NoClosedSum", nil, "no formula gives the sum of %v", term))
}

// sumOfParts uses that summing is linear.
func (y *system) sumOfParts(term *Expr, over interval) *Expr {
	s := y.s
	invariant := func(e *Expr) bool { return s.Invariant(e, y.loop) }
	sum := func(e *Expr) *Expr { return y.sum(e, over) }
	switch term.Kind {
	case Add, Trunc:
		return s.MapOperands(term, sum)
	case Mul:
		if varying := slices.DeleteFunc(slices.Clone(term.Ops), invariant); len(varying) == 1 {
			return s.MapOperands(term, func(op *Expr) *Expr {
				if invariant(op) {
					return op
				}
				return sum(op)
			})
		}
	case Select:
		cond, a, b := term.Ops[0], term.Ops[1], term.Ops[2]
		if invariant(cond) {
			return y.selectOf(cond, sum(a), sum(b))
		}
		if invariant(a) && invariant(b) && term.Width() > 1 {
			return sum(s.Add(b, s.Mul(s.Sub(a, b), s.ZExt(cond, term.Type))))
		}
	}
	return nil
}

// sumOfPieces sums a term that is simpler on either side of some iteration.
func (y *system) sumOfPieces(term *Expr, over interval) *Expr {
	pieces, total := y.split(term, over), y.s.Int(term.Type, 0)
	if pieces == nil {
		return nil
	}
	for _, p := range pieces {
		part := y.sum(p.e, p.interval)
		if part == nil {
			return nil
		}
		total = y.s.Add(total, part)
	}
	return total
}

// A piece is what an expression comes to over part of an interval.
type piece struct {
	e *Expr
	interval
}

// split cuts an interval where a comparison, minimum or maximum in e changes its outcome. It returns nil if there is none that does so only once.
func (y *system) split(e *Expr, over interval) (pieces []piece) {
	s := y.s
	for part := range e.Parts() {
		if part.Kind.IsMinMax() {
			pieces = y.splitAt(test{pred: part.Kind.MinMaxPred(), x: part.Ops[0], y: part.Ops[1]}, over, func(firstWins bool) *Expr {
				loser := 0
				if firstWins {
					loser = 1
				}
				return s.Substitute(e, part, s.With(part, slices.Delete(slices.Clone(part.Ops), loser, loser+1)...))
			})
		} else if part.Kind == Cmp {
			pieces = y.splitAt(test{pred: part.Pred, x: part.Ops[0], y: part.Ops[1]}, over, func(holds bool) *Expr {
				return s.Substitute(e, part, s.Bool(holds))
			})
		}
		if pieces != nil {
			break
		}
	}
	return pieces
}

// splitAt cuts an interval at the iteration on which a test flips, clamped to the interval. given returns the expression under each outcome.
func (y *system) splitAt(t test, over interval, given func(holds bool) *Expr) []piece {
	s := y.s
	t, inverted := y.untilFlip(t)
	if t.pred == 0 {
		return nil
	}
	c := y.solve(t)
	if c.Never {
		return []piece{{given(!inverted), over}}
	} else if c.Exact == nil {
		return nil
	}
	flip, first := s.Widen(c.Exact, over.first)
	before := s.Trunc(s.UMin(s.Sub(s.UMax(flip, first), first), s.ZExt(over.n, flip.Type)), over.n.Type)
	rest := interval{first: s.Add(over.first, before), n: s.Sub(over.n, before)}
	part := func(holds bool, first, n *Expr) piece {
		scope := over.scope.Assuming(t.pred.Inverse(), t.x, t.y)
		if holds {
			scope = over.scope.Assuming(t.pred, t.x, t.y)
		}
		return piece{scope.Simplify(given(holds != inverted)), interval{first, n, scope}}
	}
	if t.pred != ir.NE {
		return []piece{part(true, over.first, before), part(false, rest.first, rest.n)}
	}
	// Equality holds for one iteration only.
	once := s.ZExt(s.LogicalAnd(s.Cmp(ir.UGE, flip, first), s.Cmp(ir.ULT, before, over.n)), over.n.Type)
	return []piece{part(true, over.first, before), part(false, rest.first, once), part(true, s.Add(rest.first, once), s.Sub(rest.n, once))}
}

// untilFlip turns a comparison so that it holds at first and then fails: for good, or if it is a !=, once. Its predicate is 0 if there is no such way.
func (y *system) untilFlip(t test) (turned test, inverted bool) {
	s, l := y.s, y.loop
	if !t.x.IsRec(l) {
		t = t.swapped()
	}
	if !t.x.IsAffine(l) || !s.isLinear(t.y, l) {
		return test{}, false
	}
	t.xFlags, t.yFlags = s.NoWrap(t.x), s.NoWrap(t.y)
	if t.pred.IsEquality() {
		if d := s.Sub(t.x, t.y); !d.IsAffine(l) || !d.Step().IsConst() || !y.neverRepeats(d) {
			return test{}, false
		}
		return test{pred: ir.NE, x: t.x, y: t.y}, t.pred == ir.EQ
	}
	signed := t.pred.IsSigned()
	order := s.Monotonic(t.x, signed)
	if t.y.IsRec(l) {
		low, high := s.Range(t.x.Step()), s.Range(t.y.Step())
		// If neither side wraps, the gap between them moves by the difference of their steps.
		if !low.SSubFits(high) || !s.exactSteps(t.x, l, signed) || !s.exactSteps(t.y, l, signed) {
			return test{}, false
		}
		order = stepOrder(low.Sub(high), signed)
	}
	if order == 0 {
		return test{}, false
	}
	// A rising side ends up greater, so it is < that holds first.
	inverted = order.IsGreater() == t.pred.IsGreater()
	if inverted {
		t.pred = t.pred.Inverse()
	}
	return t, inverted
}

// neverRepeats reports whether the loop ends before a recurrence with a constant step has any value twice.
func (y *system) neverRepeats(rec *Expr) bool {
	most := y.s.Backedges(y.loop).ConstMax
	return most != nil && most.Int.BitLen() <= rec.PeriodBits() || y.s.NoWrap(rec) != 0
}

// solve returns the first iteration on which a test fails, whether or not the loop gets that far.
func (y *system) solve(t test) Count {
	x := solver{s: y.s, loop: y.loop, branch: y.loop.Header.Term()}
	return x.finish(x.linear(x.canonical(t)))
}

// A shape says that, on the iterations of each residue modulo a period, an expression is a polynomial of some degree.
type shape struct {
	degree, period int
	exact          bool // as an unsigned whole number, and not just modulo 2^width
}

// factorials are what the binomials divide by, for the degrees whose quotients are summed.
var factorials = [...]int{1, 1, 2, 6}

// shapeOf reads e as a quasi-polynomial, if it is one.
func (y *system) shapeOf(e *Expr, over interval) (shape, bool) {
	s := y.s
	switch {
	case s.Invariant(e, y.loop):
		return shape{0, 1, true}, true
	case e.Kind == AddRec:
		return y.recShape(e, over), true
	case e.Kind == Unknown || e.size > maxUnfoldedSize:
		return shape{}, false
	}
	all, first := shape{period: 1, exact: true}, shape{}
	for i, op := range e.Ops {
		sh, ok := y.shapeOf(op, over)
		all.period *= sh.period / apint.GCD(all.period, sh.period)
		if !ok || all.period > maxPeriod {
			return shape{}, false
		}
		if i == 0 {
			first = sh
		}
		all.exact = all.exact && sh.exact
		if e.Kind == Mul {
			all.degree += sh.degree
		} else {
			all.degree = max(all.degree, sh.degree)
		}
	}
	switch {
	case all.degree == 0, e.Kind == Select && first.degree == 0, e.Kind == ZExt && first.exact:
		// Within a residue class: any function of constants is constant, a select takes one arm, and the extension changes nothing.
		return all, true
	case e.Kind == Add || e.Kind == Mul || e.Kind == Trunc:
		return shape{all.degree, all.period, false}, all.degree <= maxDegree
	case (e.Kind == UDiv || e.Kind == URem) && first.exact && first.degree < len(factorials) && e.Ops[1].IsConst():
		// After as many more steps as the divisor, times what the binomials divide by, the remainder is back where it was.
		all.period *= e.Ops[1].Int.Clamp(maxPeriod+1) * factorials[first.degree]
		if e.Kind == URem {
			all.degree = 0
		}
		return all, all.period <= maxPeriod
	}
	return shape{}, false
}

// recShape reads a recurrence as a polynomial; or, if it is narrow and may wrap, as periodic.
func (y *system) recShape(rec *Expr, over interval) shape {
	// Each further order may double the period.
	periodBits := rec.Width() + len(rec.Ops) - 2
	if len(rec.Ops) == 2 {
		periodBits -= y.s.TrailingZeros(rec.Step())
	}
	exact := y.s.risesWithoutWrap(rec, false) || y.s.NoWrap(rec)&wrapFlagsFor(false) != 0 ||
		stepFits(over.scope.Range(rec), y.s.Range(y.s.StepOf(rec)), false)
	if !exact && periodBits < bits.Len(maxPeriod) {
		return shape{0, 1 << periodBits, true}
	}
	return shape{len(rec.Ops) - 1, 1, exact}
}

// sumByResidue sums each residue class by Newton's formula: Σ f(j) over j < m is Σ Δᵏf(0) × C(m, k+1).
// A sample past the end of the interval may be anything, since its binomial is zero.
func (y *system) sumByResidue(term *Expr, over interval) *Expr {
	s, t := y.s, over.n.Type
	sh, ok := y.shapeOf(term, over)
	if !ok {
		return nil
	}
	period := s.Const(apint.New(t.Bits, uint64(sh.period)))
	whole, leftOver := s.UDiv(over.n, period), s.URem(over.n, period)
	total := s.Int(term.Type, 0)
	for r := range sh.period {
		differences := []*Expr{s.Int(term.Type, 0)}
		for j := range sh.degree + 1 {
			differences = append(differences, y.at(term, s.Plus(over.first, int64(r+j*sh.period))))
		}
		for k := 2; k < len(differences); k++ {
			for j := len(differences) - 1; j >= k; j-- {
				differences[j] = s.Sub(differences[j], differences[j-1])
			}
		}
		extra := s.Cmp(ir.UGT, leftOver, s.Int(t, int64(r)))
		if sh.degree == 0 {
			total = s.Add(total, s.Mul(differences[1], s.ZExt(whole, term.Type)), s.Mul(differences[1], s.ZExt(extra, term.Type)))
		} else {
			total = s.Add(total, s.Polynomial(differences, s.Add(whole, s.ZExt(extra, t))))
		}
	}
	return total
}

// sumOfFloors sums the quotient or the remainder of an affine recurrence, and a narrow one that wraps, however long the period.
func (y *system) sumOfFloors(term *Expr, over interval) *Expr {
	s, t, inner := y.s, term.Type, term
	if term.Kind == SExt && term.Ops[0].IsAffine(y.loop) {
		// sext x is zext(x + 2^(w-1)) - 2^(w-1).
		bias := s.Const(apint.MinSigned(term.Ops[0].Width()))
		return y.sum(s.Sub(s.ZExt(s.Add(term.Ops[0], bias), t), s.ZExt(bias, t)), over)
	}
	if term.Kind == ZExt {
		inner = term.Ops[0]
	}
	// The zext of a recurrence that wraps is the remainder, by 2^w, of one that does not.
	rec, wide := inner, s.typeHolding(inner.Width()+1)
	divisor := s.Const(apint.Bit(wide.Bits, inner.Width()))
	if inner.Kind == UDiv || inner.Kind == URem {
		rec, divisor = inner.Ops[0], s.UMax(inner.Ops[1], s.Int(inner.Type, 1))
	}
	const shortPeriodBits = 2 // which sumByResidue does more cheaply
	divides := rec != inner
	if !rec.IsAffine(y.loop) || !rec.Step().IsConst() || !s.Invariant(divisor, y.loop) || !divides && rec.Width() <= shortPeriodBits {
		return nil
	}
	// The dividend must be a line on whole numbers. One that falls is summed from its other end.
	step, from := rec.Step().Int, y.at(rec, over.first)
	switch order := s.Monotonic(rec, false); {
	case divides && order == 0:
		return nil
	case order == ir.ULE || !divides && step.IsNegative():
		step, from = step.Neg(), y.at(rec, y.last(over))
	}
	floors := y.floorSum(step, from, divisor, over.n, t)
	if floors == nil || inner.Kind == UDiv {
		return floors
	}
	// x % m is x - m × ⌊x / m⌋.
	plain := s.Polynomial([]*Expr{s.Int(t, 0), s.ZExt(from, t), s.Const(step.ZExt(t.Bits))}, over.n)
	return s.Sub(plain, s.Mul(s.ZExt(divisor, t), floors))
}

// floorSum returns the sum of ⌊(a×j + b) / m⌋ over j < n, all unsigned, in a type; or nil. It counts the lattice points under
// the line the other way round, which exchanges a and m as in Euclid's algorithm, so they must be constants unless a is 1.
func (y *system) floorSum(a apint.Int, b, m, n *Expr, t *ir.Type) *Expr {
	s := y.s
	if !m.IsConst() && !a.IsOne() {
		return nil
	}
	bitsOf := func(e *Expr) int { return s.Range(e).UMax().BitLen() }
	wide := s.typeHolding(max(bitsOf(n)+a.BitLen(), bitsOf(b), bitsOf(m)) + 1) // holds a×n + b
	a, b, m, n = a.ZExt(wide.Bits), s.ZExt(b, wide), s.ZExt(m, wide), s.ZExt(n, wide)
	total := s.Int(t, 0)
	for slope := s.Const(a); y.spend(); {
		whole := s.Int(wide, 0)
		if m.IsConst() {
			whole, slope = s.UDiv(slope, m), s.URem(slope, m)
		}
		total = s.Add(total, s.Polynomial([]*Expr{s.Int(t, 0), s.ZExt(s.UDiv(b, m), t), s.ZExt(whole, t)}, n))
		if slope.IsZero() {
			return total
		}
		top := s.Add(s.Mul(slope, n), s.URem(b, m))
		n, b, m, slope = s.UDiv(top, m), s.URem(top, m), slope, m
	}
	return nil
}

// sumOfBits counts the set bits that a shift by one moves past the lowest place.
func (y *system) sumOfBits(term *Expr, over interval) *Expr {
	s := y.s
	if term.Kind != ZExt || term.Ops[0].Kind != Trunc || term.Ops[0].Width() != 1 {
		return nil
	}
	shifted := term.Ops[0].Ops[0]
	if shifted.Kind != LShr || !s.Invariant(shifted.Ops[0], y.loop) || shifted.Ops[1] != y.shiftCount(y.counter, 1, shifted.Type) {
		return nil
	}
	passed := s.Not(s.Apply(Shl, s.Int(shifted.Type, -1), y.shiftCount(over.n, 1, shifted.Type)))
	return s.ZExt(s.Apply(Ctpop, s.Apply(And, y.at(shifted, over.first), passed)), term.Type)
}
