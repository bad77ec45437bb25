package lsr

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// A writer turns the chosen formulae into instructions.
type writer struct {
	*reducer
	unsafe, frozen []*scev.Expr // the unknowns that might spread poison, and what stands for each
	invariants     map[*scev.Expr]*ir.Value
	counters       map[counterKey]*ir.Value
	sums           map[*use][]*ir.Value // each use's formula without its offset, wherever that has been computed
	folding        map[*use]bool        // whether its accesses encode all of its formula
}

type counterKey struct {
	*register
	post bool
}

// rewrite gives each use its chosen formula.
func (r *reducer) rewrite(choices []*formula) {
	w := writer{reducer: r, invariants: map[*scev.Expr]*ir.Value{}, counters: map[counterKey]*ir.Value{}, sums: map[*use][]*ir.Value{}}
	w.folding = map[*use]bool{}
	w.freezeForeign(choices)
	if r.Test != nil {
		rewrite.Sink(r.Test, r.loop.Latch().Term())
	}
	r.x.IncrementAt = r.Test
	// Everything that asks scalar evolution comes first, while the old code still vouches for what it knows.
	for i, f := range choices {
		w.prepare(r.uses[i], f)
	}
	for i, f := range choices {
		for _, fix := range r.uses[i].Fixups {
			w.fix(r.uses[i], f, fix)
		}
	}
	r.finish()
}

// unsafeLeaves appends the unknowns of e that are not in own and might be poison or undef without the loop being undefined.
func (r *reducer) unsafeLeaves(leaves []*scev.Expr, e *scev.Expr, own ...*scev.Expr) []*scev.Expr {
	if r.safe == nil {
		r.findSafeLeaves()
	}
	for leaf := range e.Parts() {
		holds := func(e *scev.Expr) bool { return e.Contains(leaf) }
		if leaf.Kind == scev.Unknown && !r.safe[leaf] && !slices.ContainsFunc(own, holds) && !slices.Contains(leaves, leaf) {
			r.safe[leaf] = r.x.IsDefined(leaf.Value, r.entering)
			if !r.safe[leaf] {
				leaves = append(leaves, leaf)
			}
		}
	}
	return leaves
}

// findSafeLeaves notes the unknowns of the addresses and exit tests that the first iteration is sure to reach.
func (r *reducer) findSafeLeaves() {
	r.safe = map[*scev.Expr]bool{}
	var mark func(e *scev.Expr)
	mark = func(e *scev.Expr) {
		switch e.Kind {
		case scev.Unknown:
			r.safe[e] = true
		case scev.AddRec:
			mark(e.Start()) // the step has no say in the first iteration
		case scev.UMinSeq: // it may hide poison
		default:
			for _, op := range e.Ops {
				mark(op)
			}
		}
	}
	for _, u := range r.uses {
		switch fix := u.Fixups[0]; {
		case u.Kind == ivusers.Address && r.s.IsNeverPoisonIn(fix.Value(), r.loop):
			mark(r.Recs[fix.Value()])
		case u.Kind == ivusers.Compare && r.s.IsNeverPoisonIn(fix.User, r.loop):
			mark(r.Recs[fix.Value()])
			mark(r.s.Of(fix.Other()))
		}
	}
}

// freezeForeign freezes what a formula takes from other uses, which could otherwise spread their poison.
func (w *writer) freezeForeign(choices []*formula) {
	var leaves []*scev.Expr
	for i, f := range choices {
		u, fix := w.uses[i], w.uses[i].Fixups[0]
		// On the first iteration, a value owes nothing to its step.
		own := []*scev.Expr{w.Recs[fix.Value()].Start()}
		if u.Kind == ivusers.Compare {
			own = append(own, w.s.Of(fix.Other()))
		}
		if f.counter != nil {
			leaves = w.unsafeLeaves(leaves, f.counter.expr.Start(), own...)
			leaves = w.unsafeLeaves(leaves, f.counter.expr.Step(), append(own, u.Rec)...)
		}
		for _, base := range f.bases {
			leaves = w.unsafeLeaves(leaves, base.expr, own...)
		}
		if f.final != nil {
			leaves = w.unsafeLeaves(leaves, u.Rec.Step(), own...)
		}
		if f.after != nil {
			leaves = w.unsafeLeaves(leaves, f.after.Rec.Start(), own...)
		}
	}
	for _, leaf := range leaves {
		// It may be the start or step of an outer loop's recurrence, so it is frozen as far out as it can be.
		at := w.entering
		for l := w.loop.Parent; l != nil && !l.Defines(leaf.Value); l = l.Parent {
			if l.Preheader() != nil {
				at = l.Preheader().Term()
			}
		}
		w.unsafe, w.frozen = append(w.unsafe, leaf), append(w.frozen, w.s.Unknown(ir.Before(at).Freeze(w.x.Expand(leaf, at))))
	}
}

func (w *writer) withFrozen(e *scev.Expr) *scev.Expr { return w.s.SubstituteAll(e, w.unsafe, w.frozen) }

// invariant computes an expression before the loop, from whatever is there already.
func (w *writer) invariant(e *scev.Expr) {
	if e != nil && w.invariants[e] == nil {
		w.x.Mode = expand.Thrifty
		w.invariants[e] = w.x.Expand(w.withFrozen(e), w.entering)
	}
}

// prepare makes the registers of a formula.
func (w *writer) prepare(u *use, f *formula) {
	for _, base := range f.bases {
		w.invariant(base.expr)
	}
	w.invariant(f.final)
	w.invariant(f.limit)
	if f.scalable != 0 {
		w.invariant(w.scalableOffset(u, f))
	}
	key := counterKey{f.counter, u.PostInc}
	if f.counter == nil || w.counters[key] != nil {
		return
	}
	rec := f.counter.expr
	w.invariant(rec.Start())
	w.invariant(rec.Step())
	w.x.Mode = expand.Literal
	if u.PostInc {
		w.counters[key] = w.x.PostIncrement(w.withFrozen(rec))
	} else {
		w.counters[key] = w.x.Expand(w.withFrozen(rec), w.loop.Header.InsertionPoint())
	}
}

func (w *writer) scalableOffset(u *use, f *formula) *scev.Expr {
	return w.s.Times(w.s.VScale(u.Rec.IntType()), f.scalable)
}

// fix rewrites one operand, or the whole of a comparison that has a limit.
func (w *writer) fix(u *use, f *formula, fix ivusers.Fixup) {
	counter := w.counters[counterKey{f.counter, u.PostInc}]
	switch {
	case f.exitsAtLimit:
		w.testAgainst(fix.User, counter, w.invariants[f.limit])
		return
	case f.limit != nil:
		w.replaceTest(fix.User, fix.User.Pred(), counter, w.invariants[f.limit])
		return
	}
	if u.Kind == ivusers.Special {
		fix.At = fix.User.Block().InsertionPoint()
		if counter != nil {
			closed := fix.User.Block().NewPhi(counter.Type).NameAfter(counter, ".lcssa")
			closed.AddIncoming(counter, fix.User.Incoming(0))
			counter = closed
		}
	}
	if f.after != nil {
		counter = f.after.Fixups[0].Value()
	}
	value := w.invariants[f.final]
	if f.final == nil {
		value = plus(ir.Before(fix.At), w.sum(u, f, counter, fix.At), u.Rec.IntType().Int(f.offset+fix.Offset))
	}
	w.displaced = append(w.displaced, fix.Value())
	switch {
	case u.Kind == ivusers.Special:
		fix.User.Replace(value)
	case fix.User.Op == ir.OpPhi:
		fix.User.SetArgFrom(fix.At.Block(), value)
	default:
		fix.User.SetArg(fix.Operand, value)
	}
}

// sum returns all of a formula but its offset. One that an access folds is written again in each block, since a back end sees one at a time.
func (w *writer) sum(u *use, f *formula, counter, at *ir.Value) *ir.Value {
	const maxReused = 4
	made := w.sums[u]
	if len(made) == 0 {
		w.folding[u] = w.folds(u, f)
	}
	for _, v := range made[max(len(made)-maxReused, 0):] {
		if u.Kind != ivusers.Special && w.Dom().Available(v, at) && (v.Block() == at.Block() || !w.folding[u]) {
			return v
		}
	}
	b, v := ir.Before(at), counter
	if v.Type.IsInt() {
		v = b.Resize(v, u.Rec.IntType(), false)
	}
	var terms []*ir.Value
	for _, base := range f.bases {
		terms = append(terms, w.invariants[base.expr])
	}
	if f.global != nil {
		terms = append(terms, f.global.Value)
	}
	if f.scalable != 0 {
		terms = append(terms, w.invariants[w.scalableOffset(u, f)])
	}
	if f.scale == -1 && len(terms) > 0 && terms[0].Type.IsInt() {
		v, terms = b.Sub(terms[0], v), terms[1:]
	} else if f.scale != 1 {
		v = times(b, v, f.scale)
	}
	for _, term := range terms {
		v = plus(b, v, term)
	}
	w.sums[u] = append(made, v)
	return v
}

func times(b ir.Builder, v *ir.Value, n int64) *ir.Value {
	factor := v.Type.Int(n)
	if factor.Int().IsPowerOfTwo() {
		return b.Shl(v, v.Type.Int(int64(factor.Int().TrailingZeros())))
	}
	return target.Scale(b, 0, v, factor)
}

// plus adds two values, of which one may be a pointer.
func plus(b ir.Builder, x, y *ir.Value) *ir.Value {
	switch {
	case y.Type.IsPtr():
		return b.PtrAdd(0, y, x)
	case x.Type.IsPtr():
		return b.PtrAdd(0, x, y)
	case y.IsZero():
		return x
	}
	return b.Add(x, y)
}

// finish deletes what the rewrite has made dead, describes its debug values anew, and moves the increments last.
func (r *reducer) finish() {
	r.x.Keep()
	for _, v := range slices.Concat(r.displaced, r.Order) {
		if v.IsInstr() {
			rewrite.DeleteIfDead(v)
		}
	}
	for _, v := range r.Order {
		if v.Op == ir.OpPhi {
			rewrite.DeleteDeadCycle(v)
		}
	}
	last := cmp.Or(r.Test, r.loop.Latch().Term())
	for phi := range r.loop.Header.Phis() {
		if next := expand.Increment(phi, r.loop); next != nil && r.isWantedOnlyAfter(next, last) {
			rewrite.Sink(next, last)
		}
	}
}

// isWantedOnlyAfter reports whether a value could be computed just before an instruction of the latch.
func (r *reducer) isWantedOnlyAfter(v, at *ir.Value) bool {
	isEarlier := func(use *ir.Use) bool {
		return use.Block() != at.Block() || use.User().Op != ir.OpPhi && use.User().Precedes(at)
	}
	return !ir.Any(v.Uses(), isEarlier) && r.Dom().Available(v, at)
}
