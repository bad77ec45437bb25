package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxDominators = 48 // blocks searched for the branches that lead to a place
	maxGuards     = 32 // comparisons kept from them
)

// A Scope is a place in the function, with the comparisons that hold there by virtue of the
// branches and assumptions on the way. Ask for it again after an edit of the control flow.
type Scope struct {
	s      *Analysis
	block  *ir.Block
	guards []*guard
	leaves uint64

	readings *reading
}

// Anywhere returns the scope that has no guards.
func (s *Analysis) Anywhere() *Scope { return &Scope{s: s} }

// At returns the scope just before an instruction.
func (s *Analysis) At(v *ir.Value) *Scope {
	s.sync()
	sc := &Scope{s: s, block: v.Block()}
	sc.gather(v.Block(), v, nil)
	return sc
}

// OnEntry returns the scope in which l is entered. What it proves of invariants holds throughout l.
func (s *Analysis) OnEntry(l *flow.Loop) *Scope {
	info := s.loopInfo(l)
	s.ensure(&info.entryMemo, func() {
		s.watchLoop(l)
		sc := &Scope{s: s, block: s.dom.IDom(l.Header)}
		sc.gather(l.Header, l.Header.First(), nil)
		info.entry = sc
	})
	return info.entry
}

// OnBackedge returns the scope in which l goes round again.
func (s *Analysis) OnBackedge(l *flow.Loop) *Scope {
	info := s.loopInfo(l)
	settled := s.settle(head{kind: backedgeHead, loop: l, memo: &info.backedgeMemo}, func() bool {
		s.watchLoop(l)
		last := s.lastCommonBlock(l)
		sc := &Scope{s: s, block: last}
		if l.Latch() != nil {
			sc.add(s.edgeGuards(last, l.Header)...)
		}
		sc.gather(last, last.Term(), l.Header)
		// An inner loop's facts rest on this scope, so it must not rest on them.
		isInner := func(e *Expr) bool { return e.Kind == AddRec && e.Loop != l && !s.Invariant(e, l) }
		sc.guards = slices.DeleteFunc(sc.guards, func(g *guard) bool { return !l.IsInnermost() && (g.x.Any(isInner) || g.y.Any(isInner)) })
		sc.add(s.OnEntry(l).guards...)
		info.backedge = sc
		return true
	})
	if !settled {
		return s.OnEntry(l)
	}
	return info.backedge
}

// lastCommonBlock returns the last block that every trip round l passes.
func (s *Analysis) lastCommonBlock(l *flow.Loop) (last *ir.Block) {
	for _, pred := range l.Header.Preds() {
		switch {
		case !l.Contains(pred):
		case last == nil:
			last = pred
		default:
			last = s.dom.CommonDominator(last, pred)
		}
	}
	return last
}

// Assuming returns a scope in which a comparison also holds.
func (sc *Scope) Assuming(p ir.Pred, x, y *Expr) *Scope {
	more := &Scope{s: sc.s, block: sc.block}
	more.add(sc.s.appendGuard(nil, guard{pred: p, x: x, y: y})...)
	more.add(sc.guards...)
	return more
}

func (sc *Scope) add(list ...*guard) {
	if len(list) == 0 {
		return
	}
	sc.guards = append(append(sc.s.guardLists.Take(len(sc.guards) + len(list))[:0], sc.guards...), list...)
	for _, g := range list {
		sc.leaves |= g.leaves
	}
}

// gather adds the guards of a block, as far as an instruction, and of its dominators, nearest first.
// If last is one of those, it stops there, and leaves out the edge into it.
func (sc *Scope) gather(b *ir.Block, before *ir.Value, last *ir.Block) {
	mayAssume, found := sc.s.module.Lookup("llvm.assume") != nil, make([]*guard, 0, maxGuards)
	for steps := 0; b != nil && steps < maxDominators && len(sc.guards)+len(found) < maxGuards; b, steps = sc.s.dom.IDom(b), steps+1 {
		atStart := b == before.Block() && (before.Op == ir.OpPhi || before == b.First())
		for _, g := range sc.s.blockGuards(b, mayAssume && !atStart) {
			edgeTaken := g.assume == nil && b != last
			assumePassed := g.assume != nil && (b != before.Block() || g.assume.Precedes(before))
			if edgeTaken || assumePassed {
				found = append(found, g)
			}
		}
		if b == last {
			break
		}
	}
	sc.add(found...)
}

// Range returns the values that e can have in the scope.
func (sc *Scope) Range(e *Expr) apint.Range { return sc.prover().rangeOf(e) }

// Simplify returns an expression that equals e in the scope: what the guards decide is folded.
func (sc *Scope) Simplify(e *Expr) *Expr { return sc.prover().simplify(e) }

// Resize is [Analysis.Resize] with the help of the guards.
func (sc *Scope) Resize(e *Expr, t *ir.Type, signed bool) *Expr {
	return sc.prover().resize(e, t, signed)
}

// Proves reports whether a comparison of integers or pointers always holds in the scope.
func (sc *Scope) Proves(p ir.Pred, x, y *Expr) bool { return sc.prover().proves(p, x, y) }

// Decide returns the outcome of a comparison, if it always has the same one in the scope.
func (sc *Scope) Decide(p ir.Pred, x, y *Expr) (holds, known bool) {
	if sc.Proves(p, x, y) {
		return true, true
	}
	return false, sc.Proves(p.Inverse(), x, y)
}
