package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// This file counts loops that test their own counter for overflow, as a range with a step does in Rust:
//
//	do { …; next = i + k; } while (i < next && next < n)
//
// Neither test has a count by itself, since the counter may leap past the end of its type. But each has with the other's help.

// noOverflow counts an ordering of two counters that keep their distance c. Then low <= high says just that
// low + c does not wrap, for c read as unsigned: that low is at least c below the type's end, or high as far above its beginning.
func (x *solver) noOverflow(t test) Count {
	s := x.s
	if t.pred.IsGreater() {
		t = t.swapped()
	}
	distance, signed := s.Sub(t.y, t.x), t.pred.IsSigned()
	if !t.pred.HoldsIfEqual() && mayBeZero(x.entry().rangeOf(distance)) {
		return Count{}
	}
	plain := *x
	plain.assumed = nil // an assumption that suits the wrong one of the two would fail at run time
	for _, same := range [...]test{
		{pred: t.pred.OrEqual(), x: t.x, y: s.Sub(s.Const(limit(t.x.Width(), signed, true)), distance)},
		{pred: t.pred.OrEqual().Swapped(), x: t.y, y: s.Add(s.Const(limit(t.x.Width(), signed, false)), distance)},
	} {
		if c := plain.linear(same); c.Exact != nil {
			return c
		}
		if x.assumed != nil {
			if caught := x.wrapIsCaught(same); caught != nil {
				return Count{Exact: caught}
			}
		}
	}
	return Count{}
}

// wrapIsCaught counts an ordering as if the counter were a whole number, if the branch cannot stay once it has wrapped; or returns nil.
//
// The whole number passes the bound no later than it passes the end of the type. Before that iteration the counter is
// that number, and the test holds. On it, either the test fails, or the counter has just wrapped and the branch leaves anyway.
func (x *solver) wrapIsCaught(t test) *Expr {
	s, d := x.s, x.direct(t)
	strides := x.entry().rangeOf(d.stride)
	if x.mayStayAnyway || mayBeZero(strides) && x.assumed == nil || !x.staysOnlyUnwrapped(d) {
		return nil
	}
	if mayBeZero(strides) {
		x.assumed.Assume(ir.NE, d.stride, s.Int(d.stride.Type, 0))
	}
	start := t.x.Start()
	if !t.pred.HoldsIfEqual() {
		end := x.entry().simplify(s.MinMax(minMaxFor(t.pred.Swapped()), t.y, start))
		return x.entry().ceilDiv(d.beyond(s, end, start), d.stride)
	}
	// Only single steps through all the values of the type are too many to count in it.
	one := apint.One(strides.Width())
	last, first := limit(one.Width(), d.signed, d.up), limit(one.Width(), d.signed, !d.up)
	if strides.Contains(one) && x.entry().rangeOf(t.y).Contains(last) && x.entry().rangeOf(start).Contains(first) {
		if x.assumed == nil {
			return nil
		}
		x.assumed.Assume(ir.NE, t.y, s.Const(last))
	}
	return s.oneMoreIf(s.Cmp(t.pred, start, t.y), s.UDiv(d.beyond(s, t.y, start), d.stride))
}

// staysOnlyUnwrapped reports whether, whenever the branch stays in the loop, the counter has not fallen behind its value on the
// iteration before. It has then moved by exactly its stride, read as unsigned. The step may be made and tested in two parts: as far
// as some other counter before the back edge, and the rest before that too or before the branch.
func (x *solver) staysOnlyUnwrapped(d *directedTest) bool {
	s, l := x.s, x.loop
	if x.branch.Op != ir.OpCondBr || !l.IsInnermost() {
		return false
	}
	onBackedge := s.OnBackedge(l)
	tested := slices.DeleteFunc(slices.Clone(onBackedge.guards), func(g *guard) bool { return !g.x.IsRec(l) && !g.y.IsRec(l) })
	if len(tested) == 0 {
		return false
	}
	onStaying := s.At(x.branch)
	onStaying.add(s.edgeGuards(x.branch.Block(), x.branch.Succ(slices.IndexFunc(x.branch.Blocks(), l.Contains)))...)
	advances := func(sc *Scope, from, to *Expr) bool {
		p := sc.prover()
		p.blind = l
		if !d.up {
			from, to = to, from
		}
		// Taking no more than a number from it does not wrap.
		return p.proves(withSign(ir.ULE, d.signed), from, to) || !d.signed && p.proves(ir.ULE, s.Sub(to, from), to)
	}
	between := []*Expr{d.x, s.Previous(d.x)}
	for _, g := range tested[:min(len(tested), maxRelevant)] {
		for _, side := range [...]*Expr{g.x, g.y} {
			if side.IsAffine(l) && side.Type == d.x.Type && side.Step() == d.x.Step() && !slices.Contains(between, side) {
				between = append(between, side)
			}
		}
	}
	return slices.ContainsFunc(between, func(middle *Expr) bool {
		return advances(onStaying, middle, d.x) && advances(onBackedge, d.x, s.next(middle)) ||
			middle != d.x && advances(onBackedge, d.x, middle) && advances(onBackedge, middle, s.next(d.x))
	})
}
