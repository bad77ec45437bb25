package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A prover answers questions in one scope. With no scope, it knows only what holds everywhere.
type prover struct {
	s     *Analysis
	scope *Scope
	// blind is a loop whose own ranges and facts are being worked out, and so must not be asked for.
	blind *flow.Loop
	// round is a loop that an induction is already going round.
	round *flow.Loop
	fuel  int

	wideType   *ir.Type
	wideGuards []*guard
}

func (sc *Scope) prover() *prover { return &prover{s: sc.s, scope: sc} }

// rangeOf returns e's range, narrowed by the guards on it and on its parts.
func (p *prover) rangeOf(e *Expr) apint.Range { return p.guardedRange(e, 2) }

// guardedRange is rangeOf. depth is how many guards may be chained.
func (p *prover) guardedRange(e *Expr, depth int) apint.Range {
	if p.scope == nil || e.Kind == Const {
		return p.s.Range(e)
	}
	hidden := p.blind != nil && e.Has(AddRec) && !p.s.Invariant(e, p.blind)
	r := apint.Full(e.Width())
	if !hidden {
		if r = p.s.Range(e); e.leaves&p.scope.leaves == 0 || depth == 0 {
			return r
		}
	}
	if len(e.Ops) > 0 && e.Kind != AddRec && e.size <= maxSize {
		r = r.Intersect(p.s.nodeRange(e, func(op *Expr) apint.Range { return p.guardedRange(op, depth) }))
	}
	if depth == 0 {
		return r
	}
	if e.Type.IsPtr() {
		if e = p.s.PtrToInt(e); e == nil {
			return r
		}
	}
	return p.applyGuards(e, r, depth)
}

func (p *prover) applyGuards(e *Expr, r apint.Range, depth int) apint.Range {
	// A != can only trim an end of a range, so those go last.
	for _, unequal := range [...]bool{false, true} {
		for _, g := range slices.Backward(p.scope.guards) {
			if (g.pred == ir.NE) != unequal || g.leaves()&e.leaves == 0 {
				continue
			}
			narrower := r.Intersect(p.sideRange(e, g.x, g.pred, g.y, depth)).Intersect(p.sideRange(e, g.y, g.pred.Swapped(), g.x, depth))
			if narrower = narrower.Intersect(p.differenceRange(e, g, depth)); !narrower.IsEmpty() {
				r = narrower
			}
		}
	}
	return r
}

// sideRange returns what "side pred other" says about e.
func (p *prover) sideRange(e, side *Expr, pred ir.Pred, other *Expr, depth int) apint.Range {
	if e.leaves != side.leaves {
		return apint.Full(e.Width())
	}
	if offset, ok := p.s.ConstDiff(e, side); ok {
		return pred.Allowed(p.guardedRange(other, depth-1)).Shift(offset)
	}
	if side.Kind == ZExt || side.Kind == SExt {
		if offset, ok := p.s.ConstDiff(e, side.Ops[0]); ok {
			all := extendRange(apint.Full(e.Width()), side.Width(), side.Kind == SExt)
			return pred.Allowed(p.guardedRange(other, depth-1)).Intersect(all).Trunc(e.Width()).Shift(offset)
		}
	}
	return apint.Full(e.Width())
}

// differenceRange returns what a guard says about an e that is the difference of its sides, plus a constant.
func (p *prover) differenceRange(e *Expr, g *guard, depth int) apint.Range {
	full := apint.Full(e.Width())
	if e.Type != g.x.Type || g.x.IsConst() || e.Kind != Add && e.Kind != AddRec && e.Kind != Mul || e.leaves&^g.leaves() != 0 {
		return full
	}
	if g.diff == nil {
		g.diff = p.s.Sub(g.y, g.x)
	}
	if e.leaves != g.diff.leaves {
		return full
	}
	offset, forwards := p.s.ConstDiff(e, g.diff)
	if !forwards {
		var backwards bool
		if offset, backwards = p.s.ConstDiff(e, p.s.Neg(g.diff)); !backwards {
			return full
		}
	}
	r := g.pred.Region(apint.Zero(e.Width()))
	if !g.pred.IsEquality() {
		r = gapRange(p.guardedRange(g.x, depth-1), p.guardedRange(g.y, depth-1), g.pred.IsSigned(), strictness(g.pred))
	}
	if !forwards {
		r = r.Neg()
	}
	return r.Shift(offset)
}

// strictness returns the least gap between the sides of an ordering.
func strictness(p ir.Pred) int64 {
	if p.HoldsIfEqual() {
		return 0
	}
	return 1
}

// simplify folds the extensions, minima, maxima and comparisons in e that the guards decide.
func (p *prover) simplify(e *Expr) *Expr {
	const foldable = 1<<ZExt | 1<<SExt | 1<<UMax | 1<<SMax | 1<<UMin | 1<<SMin | 1<<Cmp | 1<<UDiv
	if e.kinds&foldable == 0 {
		return e
	}
	return p.s.Rewrite(e, func(r *Rewriter, e *Expr) *Expr {
		if e.kinds&foldable == 0 {
			return e
		}
		return p.simplifyNode(r.Operands(e))
	})
}

func (p *prover) simplifyNode(e *Expr) *Expr {
	switch e.Kind {
	case ZExt, SExt:
		return p.resize(e.Ops[0], e.Type, e.Kind == SExt)
	case UMax, SMax, UMin, SMin:
		pred := e.Kind.MinMaxPred()
		return p.s.With(e, dropBeaten(slices.Clone(e.Ops), func(a, b *Expr) bool { return p.provesPlain(pred, a, b) })...)
	case Cmp:
		if holds := p.provesPlain(e.Pred, e.Ops[0], e.Ops[1]); holds || p.provesPlain(e.Pred.Inverse(), e.Ops[0], e.Ops[1]) {
			return p.s.Bool(holds)
		}
	case UDiv:
		if x, y := e.Ops[0], e.Ops[1]; y.IsConst() && (x.Kind == Add || x.Kind == Mul) {
			if quotient := p.divideTerms(x, y.Int); quotient != nil {
				return quotient
			}
		}
	}
	return e
}

// canonicalExtensions rewrites the extensions in e, so that sext x and zext x are one where x is not negative.
func (p *prover) canonicalExtensions(e *Expr) *Expr {
	const extensions = 1<<ZExt | 1<<SExt
	if e.kinds&extensions == 0 || e.leaves&p.scope.leaves == 0 {
		return e
	}
	return p.s.Rewrite(e, func(r *Rewriter, e *Expr) *Expr {
		switch {
		case e.kinds&extensions == 0:
			return e
		case e.Kind == ZExt || e.Kind == SExt:
			return p.resize(e.Ops[0], e.Type, e.Kind == SExt)
		}
		return r.Operands(e)
	})
}

// guardsOf returns the orderings and equalities as they read in a type: those of narrower types are extended.
func (p *prover) guardsOf(t *ir.Type) []*guard {
	if p.wideType == t {
		return p.wideGuards
	}
	var guards []*guard
	for _, g := range p.scope.guards {
		if g.x.Width() > t.Bits || g.x.IsConst() || g.y.IsConst() {
			continue // ranges cover comparisons with constants
		}
		signed := g.pred.IsSigned()
		side := func(e *Expr, v *ir.Value) *Expr {
			if v != nil && v.Type != t && !v.IsErased() && p.s.Of(v) == e {
				return p.canonicalExtensions(p.s.Extended(v, t, signed))
			}
			return p.canonicalExtensions(p.resize(e, t, signed))
		}
		if x, y := side(g.x, g.xv), side(g.y, g.yv); x != g.x || y != g.y {
			g = &guard{pred: g.pred, x: x, y: y}
		}
		guards = append(guards, g)
	}
	p.wideType, p.wideGuards = t, guards
	return guards
}
