package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	proofFuel  = 32 // steps of one proof
	proofDepth = 3  // guards and inductions in one chain of it
	maxOffset  = 40 // bits of a constant that a proof carries along
)

// proves reports whether a comparison is sure to hold.
func (p *prover) proves(pred ir.Pred, x, y *Expr) bool {
	if x == y {
		return pred.HoldsIfEqual()
	}
	if x.Type.IsPtr() || y.Type.IsPtr() {
		if x, y = p.s.PtrToInt(x), p.s.PtrToInt(y); x == nil || y == nil {
			return false
		}
	}
	return p.provesPlain(pred, p.canonicalExtensions(x), p.canonicalExtensions(y))
}

// provesPlain is proves for integers whose extensions are canonical.
func (p *prover) provesPlain(pred ir.Pred, x, y *Expr) bool {
	if pred.IsGreater() {
		pred, x, y = pred.Swapped(), y, x
	}
	p.fuel = proofFuel
	switch pred {
	case ir.EQ:
		d := p.s.Sub(x, y)
		if d.Kind == AddRec && !p.scope.equates(d.leaves) {
			return false
		}
		value, ok := p.rangeOf(d).Constant()
		return ok && value.IsZero()
	case ir.NE:
		apart := func(signed bool) bool {
			return p.ordered(claim{x, y, 1, signed}, 2) || p.ordered(claim{y, x, 1, signed}, 2)
		}
		return p.differ(x, y) || apart(false) || (!p.rangeOf(x).IsNonNegative() || !p.rangeOf(y).IsNonNegative()) && apart(true)
	}
	return p.ordered(claim{x, y, strictness(pred), pred.IsSigned()}, proofDepth)
}

// equates reports whether there is a guard of equality on some leaves.
func (sc *Scope) equates(leaves uint64) bool {
	return slices.ContainsFunc(sc.guards, func(g *guard) bool { return g.pred == ir.EQ && g.leaves&leaves != 0 })
}

func (p *prover) differ(x, y *Expr) bool {
	if !p.rangeOf(x).Overlaps(p.rangeOf(y)) {
		return true
	}
	if x.leaves&y.leaves != 0 && !p.rangeOf(p.s.Sub(y, x)).Contains(apint.Zero(x.Width())) {
		return true
	}
	alike := func(a, b *Expr) bool {
		dx, okX := p.s.ConstDiff(x, a)
		dy, okY := p.s.ConstDiff(y, b)
		return okX && okY && dx == dy
	}
	for _, g := range p.guardsOf(x.Type) {
		if !g.pred.HoldsIfEqual() && (alike(g.x, g.y) || alike(g.y, g.x)) {
			return true
		}
	}
	return false
}

// A claim is that low + gap <= high, as whole numbers, with both read as signed or as unsigned.
type claim struct {
	low, high *Expr
	gap       int64
	signed    bool
}

// ordered tries to prove a claim.
func (p *prover) ordered(c claim, depth int) bool {
	if p.fuel--; p.fuel < 0 {
		return false
	}
	low, high := p.rangeOf(c.low), p.rangeOf(c.high)
	if spaced(greatest(low, c.signed), smallest(high, c.signed), c.gap, c.signed) {
		return true
	}
	if !spaced(smallest(low, c.signed), greatest(high, c.signed), c.gap, c.signed) {
		return false
	}
	if d, ok := p.exactOffset(c.high, c.low, c.signed); ok {
		return d >= c.gap
	}
	if p.byDifference(c, low, high) {
		return true
	}
	return depth > 0 && (p.byGuards(c, depth) || p.byStructure(c, depth) || p.byInduction(c, depth) ||
		c.gap == 1 && p.differ(c.low, c.high) && p.ordered(claim{c.low, c.high, 0, c.signed}, depth))
}

// spaced reports whether x + gap <= y, as whole numbers.
func spaced(x, y apint.Int, gap int64, signed bool) bool {
	if withSign(ir.ULE, signed).Holds(x, y) {
		d := y.Sub(x)
		return gap <= 0 || !d.IsUint64() || d.Uint64() >= uint64(gap)
	}
	d := x.Sub(y)
	return gap < 0 && d.IsUint64() && d.Uint64() <= uint64(-gap)
}

// exactOffset returns a - b as whole numbers, if that is a small constant.
func (p *prover) exactOffset(a, b *Expr, signed bool) (int64, bool) {
	d, ok := p.s.ConstDiff(a, b)
	switch {
	case !ok || d.SignedBitLen() > maxOffset:
		return 0, false
	case d.IsZero():
		return 0, true
	}
	step := apint.Single(d)
	return d.Int64(), stepFits(p.rangeOf(b), step, signed) || !d.IsMinSigned() && stepFits(p.rangeOf(a), step.Neg(), signed)
}

// stepFits reports whether adding signed steps to signed or unsigned values never wraps.
func stepFits(x, step apint.Range, signed bool) bool {
	if !signed {
		x = x.Shift(apint.MinSigned(x.Width()))
	}
	return x.SAddFits(step)
}

// byDifference proves a claim whose sides have terms in common.
func (p *prover) byDifference(c claim, low, high apint.Range) bool {
	if c.low.leaves&c.high.leaves == 0 {
		return false
	}
	difference := p.s.Sub(c.high, c.low)
	if difference.Has(AddRec) && (p.shallow || difference.size > max(c.low.size, c.high.size)+2) {
		return false
	}
	d := p.rangeOf(difference)
	return d.IsNonNegative() && spaced(apint.Zero(d.Width()), d.UMin(), c.gap, false) &&
		(stepFits(low, d, c.signed) || stepFits(high, d.Neg(), c.signed))
}

// byGuards proves a claim through a guard that has one of its sides.
func (p *prover) byGuards(c claim, depth int) bool {
	if (c.low.leaves|c.high.leaves)&p.scope.leaves == 0 {
		return false
	}
	tried := 0
	for _, g := range p.guardsOf(c.low.Type) {
		if g.pred == ir.NE || g.leaves&(c.low.leaves|c.high.leaves) == 0 {
			continue
		}
		switch tried++; {
		case tried > maxRelevant || p.fuel <= 0:
			return false
		case g.pred == ir.EQ:
			if p.through(c, g.x, g.y, 0, depth) || p.through(c, g.y, g.x, 0, depth) {
				return true
			}
		case g.pred.IsSigned() == c.signed || p.signsAgree(g):
			if p.through(c, g.x, g.y, strictness(g.pred), depth) {
				return true
			}
		}
	}
	return false
}

// signsAgree reports whether an ordering holds both as signed and as unsigned.
func (p *prover) signsAgree(g *guard) bool {
	if g.pred.IsSigned() {
		return p.rangeOf(g.x).IsNonNegative()
	}
	return p.rangeOf(g.y).IsNonNegative()
}

// through proves a claim given that x + gap <= y.
func (p *prover) through(c claim, x, y *Expr, gap int64, depth int) bool {
	if d, ok := p.exactOffset(c.low, x, c.signed); ok && p.ordered(claim{y, c.high, c.gap + d - gap, c.signed}, depth-1) {
		return true
	}
	d, ok := p.exactOffset(c.high, y, c.signed)
	return ok && p.ordered(claim{c.low, x, c.gap - d - gap, c.signed}, depth-1)
}

// byStructure proves a claim from the operands of its sides.
func (p *prover) byStructure(c claim, depth int) bool {
	const structured = 1<<UMax | 1<<SMax | 1<<UMin | 1<<SMin | 1<<UMinSeq | 1<<UDiv | 1<<URem | 1<<ZExt | 1<<SExt
	if (c.low.kinds|c.high.kinds)&structured == 0 {
		return false
	}
	low, lowOffset := p.stripOffset(c.low, c.signed)
	high, highOffset := p.stripOffset(c.high, c.signed)
	c = claim{low, high, c.gap + lowOffset - highOffset, c.signed}
	withLow := func(e *Expr) bool { return p.ordered(claim{e, high, c.gap, c.signed}, depth-1) }
	withHigh := func(e *Expr) bool { return p.ordered(claim{low, e, c.gap, c.signed}, depth-1) }
	if p.byOperands(low, c.signed, true, withLow) || p.byOperands(high, c.signed, false, withHigh) {
		return true
	}
	if pred, x, y := p.s.narrowed(withSign(ir.ULE, c.signed), low, high); x != low && (c.signed || c.gap >= 0 || low.Kind == ZExt) {
		return p.ordered(claim{x, y, c.gap, pred.IsSigned()}, depth)
	}
	dividend := low
	if low.Kind == Mul && len(low.Ops) == 2 && low.Ops[1].Kind == UDiv && low.Ops[1].Ops[1] == low.Ops[0] {
		dividend = low.Ops[1] // rounding down
	}
	switch {
	case dividend.Kind != UDiv && dividend.Kind != URem:
		return false
	case dividend.Kind == URem && !c.signed && !p.rangeOf(low.Ops[1]).Contains(apint.Zero(low.Width())) &&
		p.ordered(claim{low.Ops[1], high, c.gap - 1, false}, depth-1):
		return true
	}
	return (!c.signed || p.rangeOf(dividend.Ops[0]).IsNonNegative()) && withLow(dividend.Ops[0])
}

func (p *prover) stripOffset(e *Expr, signed bool) (*Expr, int64) {
	if e.Kind == Add {
		core, _ := p.s.SplitConst(e)
		if d, ok := p.exactOffset(e, core, signed); ok {
			return core, d
		}
	}
	return e, 0
}

// byOperands bounds a minimum or maximum from above or below. It is one of its operands, and beyond none in its own direction.
func (p *prover) byOperands(e *Expr, signed, above bool, holds func(*Expr) bool) bool {
	if !e.Kind.IsMinMax() {
		return false
	}
	pred := e.Kind.MinMaxPred()
	oneWillDo := pred.IsSigned() == signed && pred.IsLess() == above
	for _, op := range e.Ops {
		if holds(op) == oneWillDo {
			return oneWillDo
		}
	}
	return !oneWillDo
}

// byInduction proves a claim about recurrences from what holds when their loop is entered.
func (p *prover) byInduction(c claim, depth int) bool {
	s := p.s
	l := s.latestLoop([]*Expr{c.low, c.high})
	if l == nil || p.shallow || l == p.round || l == p.blind || !s.isLinear(c.low, l) || !s.isLinear(c.high, l) {
		return false
	}
	entry := s.OnEntry(l).prover()
	within := func(q *prover, low, high *Expr) bool {
		q.fuel = p.fuel
		holds := q.ordered(claim{low, high, c.gap, c.signed}, depth-1)
		p.fuel = q.fuel
		return holds
	}
	lowStart, lowStep := s.linearParts(c.low, l)
	highStart, highStep := s.linearParts(c.high, l)
	if !within(entry, lowStart, highStart) {
		return false
	}
	if s.exactSteps(c.low, l, c.signed) && s.exactSteps(c.high, l, c.signed) && entry.aside().provesPlain(ir.SLE, lowStep, highStep) {
		return true
	}
	backedge := s.OnBackedge(l).prover()
	if backedge.round = l; within(backedge, s.Add(c.low, lowStep), s.Add(c.high, highStep)) {
		return true
	}
	// What moves one way only and is in bounds at both ends is so in between.
	for _, count := range s.Backedges(l).bounds() {
		if highStep.IsZero() {
			if last := entry.monotoneEnd(c.low, count, c.signed); last != nil && within(entry, last, c.high) {
				return true
			}
		} else if last := entry.monotoneEnd(c.high, count, c.signed); last != nil && lowStep.IsZero() && within(entry, c.low, last) {
			return true
		}
	}
	return false
}

func (s *Analysis) isLinear(e *Expr, l *flow.Loop) bool { return e.IsAffine(l) || s.Invariant(e, l) }

// linearParts returns the start and step of an expression that is affine or invariant.
func (s *Analysis) linearParts(e *Expr, l *flow.Loop) (start, step *Expr) {
	if e.IsRec(l) {
		return e.Start(), e.Step()
	}
	return e, s.Int(e.Type, 0)
}

// exactSteps reports whether an affine or invariant e, read as signed or unsigned, changes by exactly its signed step.
func (s *Analysis) exactSteps(e *Expr, l *flow.Loop, signed bool) bool {
	return !e.IsRec(l) || s.NoWrap(e)&wrapFlagsFor(signed)&^ir.NUW != 0
}

// monotoneEnd returns an integer recurrence's value after some steps, if it gets there without wrapping; or nil.
func (p *prover) monotoneEnd(rec, count *Expr, signed bool) *Expr {
	s, step := p.s, rec.Step()
	if !step.IsConst() || !step.Int.Abs().IsOne() && step.Int.IsMinSigned() {
		return nil
	}
	most := p.rangeOf(count).UMax()
	if _, _, ok := travel(apint.Single(step.Int), s.Const(most)); !ok {
		return nil
	}
	last := s.Add(rec.Start(), s.Mul(step, p.resize(count, rec.Type, false)))
	if last.size > maxSize || !p.aside().proves(stepOrder(apint.Single(step.Int), signed), last, rec.Start()) {
		return nil
	}
	return p.canonicalExtensions(last)
}

// HoldsIfAtFirst reports whether an ordering of an affine recurrence and an invariant, if it holds on
// the first iteration, does so on all up to a last one; or up to the one before, if that is not reached.
func (s *Analysis) HoldsIfAtFirst(pred ir.Pred, rec, bound, last *Expr, skipsLast bool) bool {
	if pred.IsEquality() {
		return false
	}
	entry := s.OnEntry(rec.Loop).Assuming(pred, rec.Start(), bound)
	for _, count := range (&Counts{Count: Count{Max: last}}).bounds() {
		scope := entry
		if skipsLast {
			scope, count = entry.Assuming(ir.NE, count, s.Int(count.Type, 0)), s.Plus(count, -1)
		}
		if end := scope.prover().monotoneEnd(rec, count, pred.IsSigned()); end != nil && scope.Proves(pred, end, bound) {
			return true
		}
	}
	return false
}
