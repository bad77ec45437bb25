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
	// shallow rules out induction, for a side condition: each of those has fuel of its own, so they must not nest.
	shallow bool
	fuel    int
}

const (
	maxChained  = 2  // guards that one range rests on, one after the other
	maxNarrowed = 10 // size of a guard's other side whose parts are narrowed too; four times that for what is asked about
	maxRecent   = 8  // of an expression's ranges under guards, that are remembered
	maxRelevant = 10 // nearest guards on an expression that are tried
)

// A narrowedRange is an answer of [prover.guardedRange]. A scope's guards never change, so the answer
// rests only on the ranges that it asked for, and its memo ends with theirs.
type narrowedRange struct {
	memo
	depth  int32
	scope  *Scope
	blind  *flow.Loop
	bounds apint.Range
	older  *narrowedRange // of the same expression
}

func (sc *Scope) prover() *prover { return &prover{s: sc.s, scope: sc} }

// aside returns a prover for a side condition.
func (p *prover) aside() *prover {
	return &prover{s: p.s, scope: p.scope, shallow: true}
}

// rangeOf returns e's range, narrowed by the guards on it and on its parts.
func (p *prover) rangeOf(e *Expr) apint.Range {
	if p.scope == nil {
		return p.s.Range(e)
	}
	return p.guardedRange(e, maxChained)
}

// guardedRange is rangeOf. depth is how many guards may be chained.
func (p *prover) guardedRange(e *Expr, depth int) apint.Range {
	isBlind := p.blind != nil && e.Has(AddRec) && !p.s.Invariant(e, p.blind)
	if !isBlind && (e.leaves&p.scope.leaves == 0 || depth == 0) {
		return p.s.Range(e)
	}
	n := p.narrowedRangeOf(e, depth)
	p.s.ensure(&n.memo, func() {
		r := apint.Full(e.Width())
		if !isBlind {
			r = p.s.Range(e)
		}
		n.bounds = p.narrowRange(r, e, depth)
	})
	return n.bounds
}

// narrowedRangeOf returns the place for an answer of guardedRange.
func (p *prover) narrowedRangeOf(e *Expr, depth int) *narrowedRange {
	f := p.s.factsOf(e)
	for n, i := f.narrowed, 0; n != nil && i < maxRecent; n, i = n.older, i+1 {
		if n.scope == p.scope && n.blind == p.blind && int(n.depth) == depth {
			return n
		}
	}
	n := p.s.narrowedArena.New()
	n.depth, n.scope, n.blind, n.older = int32(depth), p.scope, p.blind, f.narrowed
	f.narrowed = n
	return n
}

// narrowRange narrows a range of e by the guards on it and on its parts.
func (p *prover) narrowRange(r apint.Range, e *Expr, depth int) apint.Range {
	if len(e.Ops) > 0 && e.Kind != AddRec && e.Size() <= maxNarrowed*max(depth*depth, 1) {
		r = r.Intersect(p.s.nodeRange(e, func(op *Expr) apint.Range { return p.guardedRange(op, depth) }))
	}
	if depth > 0 && e.Type.IsPtr() {
		e = p.s.PtrToInt(e)
	}
	if depth == 0 || e == nil {
		return r
	}
	relevant := make([]*guard, 0, maxRelevant)
	for _, g := range p.scope.guards {
		if e.leaves&^g.leaves == 0 && len(relevant) < maxRelevant {
			relevant = append(relevant, g)
		}
	}
	// A != can only trim an end of a range, so those go last.
	for _, unequal := range [...]bool{false, true} {
		for _, g := range slices.Backward(relevant) {
			if (g.pred == ir.NE) == unequal {
				p.bySide(&r, e, g.x, g.pred, g.y, depth)
				p.bySide(&r, e, g.y, g.pred.Swapped(), g.x, depth)
				p.byGap(&r, e, g, depth)
			}
		}
	}
	return r
}

// narrow intersects two ranges, unless that leaves nothing, as it may in code that never runs.
func narrow(r *apint.Range, by apint.Range) {
	if both := r.Intersect(by); !both.IsEmpty() {
		*r = both
	}
}

// bySide narrows e's range by "side pred other".
func (p *prover) bySide(r *apint.Range, e, side *Expr, pred ir.Pred, other *Expr, depth int) {
	if e.leaves != side.leaves {
		return
	}
	if offset, ok := p.s.ConstDiff(e, side); ok {
		narrow(r, pred.Allowed(p.guardedRange(other, depth-1)).Shift(offset))
	} else if side.Kind.IsExtension() {
		if offset, ok := p.s.ConstDiff(e, side.Ops[0]); ok {
			all := extendRange(apint.Full(e.Width()), side.Width(), side.Kind == SExt)
			narrow(r, pred.Allowed(p.guardedRange(other, depth-1)).Intersect(all).Trunc(e.Width()).Shift(offset))
		}
	}
}

// byGap narrows the range of an e that is the difference of a guard's sides, plus a constant.
func (p *prover) byGap(r *apint.Range, e *Expr, g *guard, depth int) {
	if e.Type != g.x.Type || g.x.IsConst() || e.Kind != Add && e.Kind != AddRec && e.Kind != Mul {
		return
	}
	if g.x.leaves&g.y.leaves == 0 && e.leaves != g.leaves {
		return // nothing cancels, so the gap has all the guard's leaves
	}
	if g.gap == nil {
		g.gap = p.s.Sub(g.y, g.x)
		g.negatedGap = p.s.Neg(g.gap)
	}
	offset, forwards := p.s.ConstDiff(e, g.gap)
	found := forwards
	if !forwards {
		offset, found = p.s.ConstDiff(e, g.negatedGap)
	}
	if !found {
		return
	}
	gap := g.pred.Region(apint.Zero(e.Width()))
	if !g.pred.IsEquality() {
		gap = gapRange(p.guardedRange(g.x, depth-1), p.guardedRange(g.y, depth-1), g.pred.IsSigned(), strictness(g.pred))
	}
	if !forwards {
		gap = gap.Neg()
	}
	narrow(r, gap.Shift(offset))
}

// strictness returns the least gap between the sides of an ordering.
func strictness(p ir.Pred) int64 {
	if p.HoldsIfEqual() {
		return 0
	}
	return 1
}

// simplify folds the extensions, minima, maxima and comparisons in e that the guards decide.
func (p *prover) simplify(e *Expr) *Expr { return p.simplifyPart(e, newRewritten(e)) }

func (p *prover) simplifyPart(e *Expr, done rewritten) *Expr {
	const foldable = 1<<ZExt | 1<<SExt | 1<<UMax | 1<<SMax | 1<<UMin | 1<<SMin | 1<<Cmp | 1<<UDiv
	if e.kinds&foldable == 0 {
		return e
	}
	return done.once(e, func() *Expr {
		return p.simplifyNode(p.s.MapOperands(e, func(op *Expr) *Expr { return p.simplifyPart(op, done) }))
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
	if e.kinds&extensions == 0 || e.leaves&p.scope.leaves == 0 {
		return e
	}
	return p.canonicalPart(e, newRewritten(e))
}

const extensions = 1<<ZExt | 1<<SExt

func (p *prover) canonicalPart(e *Expr, done rewritten) *Expr {
	if e.kinds&extensions == 0 {
		return e
	}
	return done.once(e, func() *Expr {
		if e.Kind.IsExtension() {
			return p.resize(e.Ops[0], e.Type, e.Kind == SExt)
		}
		return p.s.MapOperands(e, func(op *Expr) *Expr { return p.canonicalPart(op, done) })
	})
}

// A reading is an answer of [prover.guardsOf]. Like a [narrowedRange], it rests only on what it asked for.
type reading struct {
	memo
	t      *ir.Type
	guards []*guard
	other  *reading // of the same scope
}

// guardsOf returns the orderings and equalities as they read in a type: those of narrower types are extended.
func (p *prover) guardsOf(t *ir.Type) []*guard {
	r := p.scope.readings
	for r != nil && r.t != t {
		r = r.other
	}
	if r == nil {
		r = &reading{t: t, other: p.scope.readings}
		p.scope.readings = r
	}
	p.s.ensure(&r.memo, func() { r.guards = p.extendGuards(t) })
	return r.guards
}

func (p *prover) extendGuards(t *ir.Type) (list []*guard) {
	for _, g := range p.scope.guards {
		if g.x.Width() > t.Bits || g.x.IsConst() || g.y.IsConst() {
			continue // ranges cover comparisons with constants
		}
		// An ordering survives the extension of its own reading. The operands of a guard are not poison, so their flags count too.
		signed := g.pred.IsSigned()
		side := func(e *Expr, v *ir.Value) *Expr {
			if v != nil && v.Type != t && !v.IsErased() && p.s.Of(v) == e {
				return p.canonicalExtensions(p.s.Extended(v, t, signed))
			}
			return p.canonicalExtensions(p.resize(e, t, signed))
		}
		if x, y := side(g.x, g.xv), side(g.y, g.yv); x != g.x || y != g.y {
			g = p.s.newGuard(guard{pred: g.pred, x: x, y: y})
		}
		list = append(list, g)
	}
	return list
}
