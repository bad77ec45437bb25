package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// byInduction proves a claim about recurrences. It must hold when their loop is entered, and be kept in one of three ways.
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
	// Neither side wraps, and low never gains on high.
	if s.exactSteps(c.low, l, c.signed) && s.exactSteps(c.high, l, c.signed) && entry.aside().provesPlain(ir.SLE, lowStep, highStep) {
		return true
	}
	// The loop only goes round if the claim holds for the next values.
	backedge := s.OnBackedge(l).prover()
	backedge.round = l
	if within(backedge, s.Add(c.low, lowStep), s.Add(c.high, highStep)) {
		return true
	}
	// One side stands still, and the other moves one way only and is in bounds at the end too.
	return slices.ContainsFunc(s.Backedges(l).bounds(), func(count *Expr) bool {
		low, high := c.low, c.high
		switch {
		case highStep.IsZero():
			low = entry.monotoneEnd(low, count, c.signed)
		case lowStep.IsZero():
			high = entry.monotoneEnd(high, count, c.signed)
		default:
			return false
		}
		return low != nil && high != nil && within(entry, low, high)
	})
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
	return !e.IsRec(l) || s.NoWrap(e)&signedStepFlag(signed) != 0
}

// monotoneEnd returns an integer recurrence's value after some steps, if it gets there without wrapping; or nil.
// The whole way is shorter than a full turn, so it has wrapped only if it ends on the wrong side of its start.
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
