package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxPeriod is the longest period of a term that is summed one residue at a time.
const maxPeriod = 128

// sum returns the sum of a term, which holds only recurrences and invariants, over a stretch; or nil.
func (y *system) sum(term *Expr, over stretch) *Expr {
	s := y.s
	switch {
	case over.n.IsZero():
		return s.Int(term.Type, 0)
	case s.Invariant(term, y.loop):
		return s.Mul(term, s.ZExt(over.n, term.Type))
	case s.Range(over.n).UMax().IsOne():
		return s.Select(s.Trunc(over.n, s.module.Bool()), y.at(term, over.first), s.Int(term.Type, 0))
	case term.Kind == AddRec:
		prefix := append([]*Expr{s.Int(term.Type, 0)}, term.Ops...)
		return s.Sub(s.Polynomial(prefix, s.Add(over.first, over.n)), s.Polynomial(prefix, over.first))
	case !y.spend():
		return nil
	}
	for _, method := range [...]func(*system, *Expr, stretch) *Expr{
		(*system).sumOfParts, (*system).sumOfFloors, (*system).sumOfBits, (*system).sumOfPieces, (*system).sumByResidue,
	} {
		if total := method(y, term, over); total != nil {
			return total
		}
	}
	return y.fail(why.Because("NoClosedSum", nil, "no formula gives the sum of %v", term))
}

// sumOfParts uses that summing is linear.
func (y *system) sumOfParts(term *Expr, over stretch) *Expr {
	s := y.s
	fixed := func(e *Expr) bool { return s.Invariant(e, y.loop) }
	switch {
	case term.Kind == Select && !fixed(term.Ops[0]) && fixed(term.Ops[1]) && fixed(term.Ops[2]) && term.Width() > 1:
		return y.sum(s.Add(term.Ops[2], s.Mul(s.Sub(term.Ops[1], term.Ops[2]), s.ZExt(term.Ops[0], term.Type))), over)
	case term.Kind == Mul && len(slices.DeleteFunc(slices.Clone(term.Ops), fixed)) == 1:
	case term.Kind != Add && term.Kind != Trunc && (term.Kind != Select || !fixed(term.Ops[0])):
		return nil
	}
	ops := slices.Clone(term.Ops)
	for i, op := range ops {
		if term.Kind == Mul && fixed(op) || term.Kind == Select && i == 0 {
			continue
		}
		if ops[i] = y.sum(op, over); ops[i] == nil {
			return nil
		}
	}
	return s.With(term, ops...)
}

func (y *system) sumOfPieces(term *Expr, over stretch) (total *Expr) {
	for i, p := range y.split(term, over) {
		part := y.sum(p.e, p.stretch)
		if part == nil {
			return nil
		}
		if i > 0 {
			part = y.s.Add(total, part)
		}
		total = part
	}
	return total
}

// A piece is what an expression comes to over part of a stretch.
type piece struct {
	e *Expr
	stretch
}

// split cuts a stretch where a comparison, minimum or maximum in e changes its outcome. It returns nil if there is none that does so only once.
func (y *system) split(e *Expr, over stretch) (pieces []piece) {
	s := y.s
	e.Any(func(part *Expr) bool {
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
		return pieces != nil
	})
	return pieces
}

func (y *system) splitAt(t test, over stretch, given func(holds bool) *Expr) []piece {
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
	rest := stretch{first: s.Add(over.first, before), n: s.Sub(over.n, before)}
	part := func(holds bool, first, n *Expr) piece {
		scope := over.scope.Assuming(t.pred.Inverse(), t.x, t.y)
		if holds {
			scope = over.scope.Assuming(t.pred, t.x, t.y)
		}
		return piece{scope.Simplify(given(holds != inverted)), stretch{first, n, scope}}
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
		if order = stepOrder(low.Sub(high), signed); !low.SSubFits(high) || !s.exactSteps(t.x, l, signed) || !s.exactSteps(t.y, l, signed) {
			order = 0
		}
	}
	if order == 0 {
		return test{}, false
	}
	if inverted = order.IsGreater() == t.pred.IsGreater(); inverted {
		t.pred = t.pred.Inverse()
	}
	return t, inverted
}

// neverRepeats reports whether the loop ends before a recurrence with a constant step has any value twice.
func (y *system) neverRepeats(rec *Expr) bool {
	most := y.s.Backedges(y.loop).ConstMax
	return most != nil && most.Int.BitLen() <= rec.Width()-rec.Step().Int.TrailingZeros() || y.s.NoWrap(rec) != 0
}

// solve returns the first iteration on which a test fails, whether or not the loop gets that far.
func (y *system) solve(t test) Count {
	x := solver{s: y.s, loop: y.loop, entry: y.s.OnEntry(y.loop).prover(), branch: y.loop.Header.Term()}
	if !t.x.IsRec(y.loop) {
		t = t.swapped()
	}
	if pred, a, b := y.s.narrowed(t.pred, t.x, t.y); a != t.x {
		t = test{pred: pred, x: a, y: b}
	}
	return x.finish(x.linear(t))
}

// A shape says that, on the iterations of each residue modulo a period, an expression is a polynomial of some degree.
type shape struct {
	degree, period int
	exact          bool // as an unsigned whole number, and not just modulo 2^width
}

func (y *system) shapeOf(e *Expr, over stretch) (shape, bool) {
	s := y.s
	switch {
	case s.Invariant(e, y.loop):
		return shape{0, 1, true}, true
	case e.Kind == AddRec:
		return y.recShape(e, over), true
	case e.Kind == Unknown || e.size > maxOpenSize:
		return shape{}, false
	}
	all, first := shape{period: 1, exact: true}, shape{}
	for i, op := range e.Ops {
		sh, ok := y.shapeOf(op, over)
		if all.period = lcm(all.period, sh.period); !ok || all.period > maxPeriod {
			return shape{}, false
		}
		if i == 0 {
			first = sh
		}
		if all.exact = all.exact && sh.exact; e.Kind == Mul {
			all.degree += sh.degree
		} else {
			all.degree = max(all.degree, sh.degree)
		}
	}
	switch {
	case all.degree == 0, e.Kind == Select && first.degree == 0, e.Kind == ZExt && first.exact:
		return all, true
	case e.Kind == Add || e.Kind == Mul || e.Kind == Trunc:
		return shape{all.degree, all.period, false}, all.degree <= maxDegree
	case (e.Kind == UDiv || e.Kind == URem) && first.exact && first.degree <= 3 && e.Ops[1].IsConst():
		// After as many more steps as the divisor, times what the binomials divide by, the remainder is back where it was.
		all.period *= e.Ops[1].Int.Clamp(maxPeriod+1) * [...]int{1, 1, 2, 6}[first.degree]
		if e.Kind == URem {
			all.degree = 0
		}
		return all, all.period <= maxPeriod
	}
	return shape{}, false
}

func (y *system) recShape(rec *Expr, over stretch) shape {
	bits := rec.Width() + len(rec.Ops) - 2
	if len(rec.Ops) == 2 {
		bits -= y.s.TrailingZeros(rec.Step())
	}
	exact := y.s.risesWithoutWrap(rec, false) || y.s.NoWrap(rec)&wrapFlagsFor(false) != 0 || stepFits(over.scope.Range(rec), y.s.Range(y.s.StepOf(rec)), false)
	if !exact && bits < 8 && 1<<bits <= maxPeriod {
		return shape{0, 1 << bits, true}
	}
	return shape{len(rec.Ops) - 1, 1, exact}
}

func lcm(a, b int) int {
	x, y := a, b
	for y != 0 {
		x, y = y, x%y
	}
	return a / x * b
}

// sumByResidue sums each residue class by Newton's formula: Σ f(j) over j < m is Σ Δᵏf(0) × C(m, k+1).
// A sample past the end of the stretch may be anything, since its binomial is zero.
func (y *system) sumByResidue(term *Expr, over stretch) *Expr {
	s, t := y.s, over.n.Type
	sh, ok := y.shapeOf(term, over)
	if !ok {
		return nil
	}
	period := s.Const(apint.New(t.Bits, uint64(sh.period)))
	whole, spare := s.UDiv(over.n, period), s.URem(over.n, period)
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
		extra := s.Cmp(ir.UGT, spare, s.Int(t, int64(r)))
		if sh.degree == 0 {
			total = s.Add(total, s.Mul(differences[1], s.ZExt(whole, term.Type)), s.Mul(differences[1], s.ZExt(extra, term.Type)))
		} else {
			total = s.Add(total, s.Polynomial(differences, s.Add(whole, s.ZExt(extra, t))))
		}
	}
	return total
}

// sumOfFloors sums the quotient or the remainder of an affine recurrence, and a narrow one that wraps, however long the period.
func (y *system) sumOfFloors(term *Expr, over stretch) *Expr {
	s, t, inner := y.s, term.Type, term
	if term.Kind == SExt && term.Ops[0].IsAffine(y.loop) {
		bias := s.Const(apint.MinSigned(term.Ops[0].Width()))
		return y.sum(s.Sub(s.ZExt(s.Add(term.Ops[0], bias), t), s.ZExt(bias, t)), over)
	}
	if term.Kind == ZExt {
		inner = term.Ops[0]
	}
	rec, wide := inner, s.typeHolding(inner.Width()+1)
	divisor := s.Const(apint.Bit(wide.Bits, inner.Width()))
	if inner.Kind == UDiv || inner.Kind == URem {
		rec, divisor = inner.Ops[0], s.UMax(inner.Ops[1], s.Int(inner.Type, 1))
	}
	if !rec.IsAffine(y.loop) || !rec.Step().IsConst() || !s.Invariant(divisor, y.loop) || rec == inner && rec.Width() <= 2 {
		return nil
	}
	step, from := rec.Step().Int, y.at(rec, over.first)
	switch order := s.Monotonic(rec, false); {
	case rec != inner && order == 0:
		return nil
	case order == ir.ULE || rec == inner && step.IsNegative():
		step, from = step.Neg(), y.at(rec, y.last(over))
	}
	floors := y.floorSum(step, from, divisor, over.n, t)
	if floors == nil || inner.Kind == UDiv {
		return floors
	}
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
	bits := func(e *Expr) int { return s.Range(e).UMax().BitLen() }
	wide := s.typeHolding(max(bits(n)+a.BitLen(), bits(b), bits(m)) + 1)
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
func (y *system) sumOfBits(term *Expr, over stretch) *Expr {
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
