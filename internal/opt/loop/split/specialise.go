package split

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// minCursorTrips is the shortest piece that is entered, if nothing is known beforehand of how long the pieces are.
const minCursorTrips = 12

// specialise computes a piece's limits before its copy of the loop, and folds in the copy what they ensure.
func (e *emitter) specialise(made *loopCopy) {
	p, preheader := made.piece, made.blocks[0]
	atStart := e.reader(made)
	e.bound(made, atStart)

	// Everything is expanded before the copy changes, since scalar evolution may look into it.
	type affine struct{ old, first, step *ir.Value }
	var replaced []affine
	for _, n := range p.used {
		if n.isReplaced && n.value != nil && !p.isDeferred(n) {
			replaced = append(replaced, affine{made.Value(n.value), atStart(n.first, preheader.Term()), atStart(n.step, preheader.Term())})
		}
	}
	for _, r := range replaced {
		b := ir.Before(r.old)
		b.Fold = e.at(preheader).Fold
		value := r.first
		if !r.step.IsZero() {
			value = b.Add(r.first, b.Mul(b.Resize(made.trip, r.old.Type, false), r.step))
		}
		r.old.ReplaceUses(value)
	}
	latch := e.f.Loops().Of(made.trip.Block()).Latch()
	for _, n := range p.used {
		if !p.isCursor(n) {
			continue
		}
		phi, step := made.Value(n.value), n.step.Type.Const(n.step.Int)
		if phi.Type.IsPtr() {
			phi.SetArgFrom(latch, e.at(latch).PtrAdd(0, phi, step))
		} else {
			phi.SetArgFrom(latch, e.at(latch).Add(phi, step))
		}
	}
	for _, b := range e.loop.Blocks() {
		if to := p.taken[b]; to != nil && (b != e.loop.Latch() || !p.dropsLatchTest()) {
			made.Block(b).Term().SetArg(0, e.f.Module().Bool().Bool(to == b.Succs()[0]))
		}
	}
	for _, r := range replaced {
		if !r.old.IsErased() {
			rewrite.DeleteIfDead(r.old)
		}
	}
}

// reader returns a function that expands an expression as it is on a copy's first trip.
func (e *emitter) reader(made *loopCopy) func(*scev.Expr, *ir.Value) *ir.Value {
	s, test := e.s, made.test.Term()
	cursors := map[*scev.Expr]*scev.Expr{}
	for _, n := range made.piece.used {
		if made.piece.isCursor(n) {
			start := e.x.Frozen(made.start.phis[slices.Index(e.phis, n.value)], test)
			made.Value(n.value).SetArgFrom(made.blocks[0], start)
			cursors[n.first] = s.Unknown(start)
		}
	}
	onFirstTrip := func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
		if start, isCursor := cursors[part]; isCursor {
			return start
		}
		if part.IsRec(e.loop) {
			return s.Polynomial(part.Ops, s.Unknown(made.start.trip))
		}
		return r.Operands(part)
	}
	return func(expr *scev.Expr, at *ir.Value) *ir.Value {
		return e.x.Expand(s.At(test).Simplify(s.Rewrite(expr, onFirstTrip)), at)
	}
}

// bound computes whether a piece is entered, and how many trips it then makes after its first.
func (e *emitter) bound(made *loopCopy, atStart func(*scev.Expr, *ir.Value) *ir.Value) {
	p, test := made.piece, made.test.Term()
	var conditions, lengths []*scev.Expr
	for _, n := range p.used {
		for _, lim := range n.limits {
			// The first piece's periods were tested on the way in.
			if lim.holds != nil && (lim.period == nil || p != e.pieces[0]) && !slices.Contains(conditions, lim.holds) {
				conditions = append(conditions, lim.holds)
			}
			more := lim.more
			if more != nil && p.isDeferred(n) {
				more = e.s.Plus(more, 1) // if this wraps, the piece is only shorter
			}
			if more != nil && !slices.Contains(lengths, more) {
				lengths = append(lengths, more)
			}
		}
	}
	b := e.at(made.test)
	holds, more := e.f.Module().Bool().Bool(true), e.counter.Int(-1)
	for _, cond := range conditions {
		holds = b.And(holds, atStart(cond, test))
	}
	for _, length := range lengths {
		more = b.Intrinsic(ir.UMin, more, b.Resize(atStart(length, test), e.counter, false))
	}
	if e.inRounds && p.mayBeShort() {
		holds = b.And(holds, b.Cmp(ir.UGE, more, e.counter.Int(int64(e.least(minCursorTrips))-1)))
	}
	rewrite.Replace(test.Arg(0), holds)
	rewrite.Replace(made.more, more)
}

// mayBeShort reports whether the piece may end after a few trips again and again, although the loop passed the test on the way in.
func (p *piece) mayBeShort() bool {
	hasPeriod := p.anyLimit(func(lim limit) bool { return lim.period != nil })
	return slices.ContainsFunc(p.used, func(n *line) bool { return p.isCursor(n) && !hasPeriod || !n.step.IsConst() })
}

// computeResults works out the counters that leave a piece from its length, so that the vectoriser need not keep them.
// A piece that does nothing else goes.
func (e *emitter) computeResults(made *loopCopy) {
	latch := made.done.UniquePred()
	l, x := e.f.Loops().Of(latch), expand.New(e.s, e.f.Target)
	for phi := range made.done.Phis() {
		if !e.s.Of(phi.Arg(0)).IsAffine(l) {
			continue
		}
		at := made.done.InsertionPoint()
		if final, _ := e.s.PlainExitValue(phi.Arg(0), l, latch); x.CanExpand(final, at) {
			rewrite.Replace(phi, x.Expand(final, at))
		}
	}
	x.Keep()
	rewrite.DeleteDeadPhis(l.Header)
	if !made.done.HasPhis() && len(l.Exits()) == 1 && rewrite.LoopEffect(l) == nil {
		rewrite.BypassLoop(l, made.done)
	}
}
