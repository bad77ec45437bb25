package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A Predicate is an assumption that can be checked before a loop: that a comparison
// of invariants holds, or that a recurrence does not wrap.
type Predicate struct {
	Pred ir.Pred
	X, Y *Expr

	Rec    *Expr    // nil for a comparison
	NoWrap ir.Flags // [ir.NSW] or [ir.NUSW], as for [Analysis.NoWrap]
}

// String describes the predicate.
func (p Predicate) String() string {
	switch {
	case p.Rec == nil:
		return p.X.String() + " " + p.Pred.String() + " " + p.Y.String()
	case p.NoWrap == ir.NSW:
		return p.Rec.String() + " does not wrap, signed"
	}
	return p.Rec.String() + " does not wrap, unsigned"
}

// Predicated is the scalar evolution of one loop under a growing list of assumptions.
// Its answers hold if [Predicated.Check] does. It does not follow edits.
type Predicated struct {
	s          *Analysis
	loop       *flow.Loop
	predicates []Predicate
	counts     *Counts
}

// Predicated returns a view of l that assumes nothing yet.
func (s *Analysis) Predicated(l *flow.Loop) *Predicated { return &Predicated{s: s, loop: l} }

// Predicates returns what has been assumed so far. It is read-only.
func (p *Predicated) Predicates() []Predicate { return p.predicates }

func (p *Predicated) add(predicate Predicate) {
	if !slices.Contains(p.predicates, predicate) {
		p.predicates = append(p.predicates, predicate)
	}
}

// Assume adds a comparison of invariant integers. If it says that an unknown equals a
// constant, as for a unit stride, later answers have the constant in its place.
func (p *Predicated) Assume(pred ir.Pred, x, y *Expr) {
	if !p.s.OnEntry(p.loop).Proves(pred, x, y) {
		p.add(Predicate{Pred: pred, X: x, Y: y})
	}
}

// AssumeNoWrap adds that an affine recurrence of the loop has one fact of [Analysis.NoWrap]: [ir.NSW] or [ir.NUSW].
func (p *Predicated) AssumeNoWrap(rec *Expr, flag ir.Flags) {
	if p.NoWrap(rec)&flag == 0 {
		p.add(Predicate{Rec: rec, NoWrap: flag})
	}
}

// NoWrap is [Analysis.NoWrap] plus what has been assumed.
func (p *Predicated) NoWrap(rec *Expr) ir.Flags {
	flags := p.s.NoWrap(rec)
	for _, predicate := range p.predicates {
		if predicate.Rec == rec {
			flags |= predicate.NoWrap
		}
	}
	return flags
}

// Of is [Analysis.Of] under the assumptions so far.
func (p *Predicated) Of(v *ir.Value) *Expr {
	if e := p.s.Of(v); e != nil {
		return p.rewrite(e, false)
	}
	return nil
}

// Affine returns v as an affine recurrence of the loop, assuming that narrow counters
// do not wrap where that is needed. If it cannot, it assumes nothing and returns nil.
func (p *Predicated) Affine(v *ir.Value) *Expr {
	e, before := p.s.Of(v), len(p.predicates)
	if e == nil {
		return nil
	}
	if e := p.rewrite(e, true); e.IsAffine(p.loop) {
		return e
	}
	p.predicates = p.predicates[:before]
	return nil
}

func (p *Predicated) rewrite(e *Expr, mayAssume bool) *Expr {
	if len(p.predicates) == 0 && !mayAssume {
		return e
	}
	return p.s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		for _, predicate := range p.predicates {
			if predicate.X == x && predicate.Pred == ir.EQ && predicate.Y.IsConst() {
				return predicate.Y
			}
		}
		x = r.Operands(x)
		if !x.Kind.IsExtension() || !x.Ops[0].IsAffine(p.loop) {
			return x
		}
		if mayAssume || p.NoWrap(x.Ops[0])&signedStepFlag(x.Kind == SExt) != 0 {
			return p.extend(x)
		}
		return x
	})
}

// extend moves an extension into a recurrence, on the assumption that this does not wrap in the extension's reading.
func (p *Predicated) extend(ext *Expr) *Expr {
	signed := ext.Kind == SExt
	p.AssumeNoWrap(ext.Ops[0], signedStepFlag(signed))
	return p.s.extendRec(ext.Ops[0], ext.Type, signed, signedStepFlag(signed))
}

// Backedges is [Analysis.Backedges], with whatever assumptions it takes to get a count.
// If even those give no bound, it assumes nothing.
func (p *Predicated) Backedges() *Counts {
	if p.counts != nil {
		return p.counts
	}
	p.counts = p.s.Backedges(p.loop)
	if p.counts.Exact == nil {
		before := len(p.predicates)
		if counts := p.s.countLoop(p.loop, p); counts.Exact != nil || counts.Max != nil && p.counts.Max == nil {
			p.counts = counts
		} else {
			p.predicates = p.predicates[:before]
		}
	}
	return p.counts
}

// Check returns an i1, invariant in the loop, that is true only if all the assumptions hold.
// It returns nil if one is about wrapping and the loop's count has no bound.
func (p *Predicated) Check() *Expr {
	s, count := p.s, (*Expr)(nil)
	if slices.ContainsFunc(p.predicates, func(predicate Predicate) bool { return predicate.Rec != nil }) {
		count = p.Backedges().Max // first, since it may assume more
	}
	all := s.Bool(true)
	for _, predicate := range p.predicates {
		if predicate.Rec == nil {
			all = s.LogicalAnd(all, s.Cmp(predicate.Pred, predicate.X, predicate.Y))
			continue
		}
		rec := s.PtrToInt(predicate.Rec)
		if rec == nil || count == nil {
			return nil
		}
		all = s.LogicalAnd(all, s.staysWithin(rec, count, predicate.NoWrap == ir.NSW))
	}
	return s.OnEntry(p.loop).Simplify(all)
}

// staysWithin returns an i1 that says that a number of a recurrence's signed steps fit between its start and the limit ahead.
// It divides the room by the step, since to multiply the count could overflow.
func (s *Analysis) staysWithin(rec, count *Expr, signed bool) *Expr {
	start, step, width := rec.Start(), rec.Step(), rec.Width()
	down := s.Cmp(ir.SLT, step, s.Int(step.Type, 0))
	room := s.Select(down, s.Sub(start, s.Const(limit(width, signed, false))), s.Sub(s.Const(limit(width, signed, true)), start))
	count, steps := s.Widen(count, s.UDiv(room, s.Select(down, s.Neg(step), step)))
	return s.Cmp(ir.ULE, count, steps)
}
