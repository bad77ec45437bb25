package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxDominators  = 48 // blocks searched for the branches that lead to a place
	maxGuards      = 32 // comparisons kept from them
	maxGuardedCase = 8  // cases of a switch that its default is known to differ from
)

// A Scope is a place in the function, with the comparisons that hold there by virtue of the
// branches and assumptions on the way. Ask for it again after an edit of the control flow.
type Scope struct {
	s      *Analysis
	block  *ir.Block
	guards []*guard
	leaves uint64
}

// A guard is a comparison of integers that holds. Its predicate is no > or >=.
type guard struct {
	pred   ir.Pred
	x, y   *Expr
	xv, yv *ir.Value // the operands, if x and y are exactly theirs
	assume *ir.Value // if it holds only after this instruction
	leaves uint64

	gap, negatedGap *Expr // y - x and x - y, once needed
}

func newGuard(g guard) *guard {
	g.leaves = g.x.leaves | g.y.leaves
	return &g
}

type blockInfo struct {
	memo
	assumedMemo memo
	guards      []*guard // from the edge into the block
	assumed     []*guard // from its assumptions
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

// Given returns a scope in which a condition also has an outcome.
func (sc *Scope) Given(cond *ir.Value, holds bool) *Scope {
	return sc.with(sc.s.appendParts(nil, guards.If(cond, holds)))
}

// Assuming returns a scope in which a comparison also holds.
func (sc *Scope) Assuming(p ir.Pred, x, y *Expr) *Scope {
	return sc.with(sc.s.appendGuard(nil, guard{pred: p, x: x, y: y}))
}

func (sc *Scope) with(nearer []*guard) *Scope {
	more := &Scope{s: sc.s, block: sc.block}
	more.add(nearer...)
	more.add(sc.guards...)
	return more
}

func (sc *Scope) add(list ...*guard) {
	for _, g := range list {
		sc.guards, sc.leaves = append(sc.guards, g), sc.leaves|g.leaves
	}
}

// gather adds the guards of a block, as far as an instruction, and of its dominators, up to the assumptions of a last one.
func (sc *Scope) gather(b *ir.Block, before *ir.Value, last *ir.Block) {
	for steps := 0; b != nil && steps < maxDominators && len(sc.guards) < maxGuards; b, steps = sc.s.dom.IDom(b), steps+1 {
		for _, g := range sc.s.blockGuards(b, b != before.Block() || before.Op != ir.OpPhi && before != b.First()) {
			if g.assume == nil && b != last || g.assume != nil && (b != before.Block() || g.assume.Precedes(before)) {
				sc.add(g)
			}
		}
		if b == last {
			return
		}
	}
}

// blockGuards returns the guards of the edge into b and, if asked, of the assumptions in it.
func (s *Analysis) blockGuards(b *ir.Block, withAssumptions bool) []*guard {
	slot := s.blocks.At(b.ID())
	if *slot == nil {
		*slot = s.blockArena.New()
	}
	info := *slot
	s.ensure(&info.memo, func() {
		var found []*guard
		if from := guards.OnlyWayIn(b, s.dom); from != nil {
			found = s.edgeGuards(from, b)
		}
		info.guards = slices.Clip(found)
	})
	if !withAssumptions || s.module.Lookup("llvm.assume") == nil {
		return info.guards
	}
	s.ensure(&info.assumedMemo, func() { info.assumed = s.assumedGuards(b) })
	return append(info.guards, info.assumed...)
}

func (s *Analysis) assumedGuards(b *ir.Block) (list []*guard) {
	for v := range b.Instrs() {
		if v.Intrinsic() == ir.Assume && len(list) < maxGuards {
			first := len(list)
			list = s.appendParts(list, guards.Assumed(s.watch(v)))
			for _, g := range list[first:] {
				g.assume = v
			}
		}
	}
	return list
}

func (s *Analysis) edgeGuards(from, to *ir.Block) (list []*guard) {
	switch term, g := s.watch(from.Term()), guards.OnEdge(from, to); {
	case g.Arm == nil:
		return s.appendParts(nil, g)
	case term.Succ(0) != to:
		return s.appendRange(nil, s.Of(term.Arg(0)), g.Range(term.Arg(0), nil))
	case term.NumArgs() <= maxGuardedCase:
		// One range could not hold the gaps that the cases leave.
		for i := 1; i < term.NumArgs(); i++ {
			if term.Succ(i) != to {
				list = s.appendGuard(list, guard{pred: ir.NE, x: s.Of(term.Arg(0)), y: s.Of(term.Arg(i))})
			}
		}
	}
	return list
}

// appendParts appends the comparisons that follow from the outcome of a condition that is not poison.
func (s *Analysis) appendParts(list []*guard, outcome guards.Guard) []*guard {
	for part := range outcome.Parts() {
		switch cond := s.watch(part.Cond); {
		case part.IsComparison():
			x, y := cond.Arg(0), cond.Arg(1)
			g := guard{pred: part.Pred(), x: s.Of(x), y: s.Of(y), xv: x, yv: y}
			list = s.appendGuard(list, g)
			if cond.Has(ir.SameSign) && g.pred.IsUnsigned() {
				g.pred = g.pred.Signed()
				list = s.appendGuard(list, g)
			}
			list = s.appendNoWrap(s.appendNoWrap(list, x), y)
		case !part.Holds:
			if operand, safe := s.overflowTest(cond); operand != nil {
				list = s.appendRange(list, s.Of(operand), safe)
			}
		}
	}
	return list
}

// appendNoWrap appends what follows from v = x + constant not being poison.
func (s *Analysis) appendNoWrap(list []*guard, v *ir.Value) []*guard {
	if s.watch(v).Op == ir.OpAdd && v.Has(ir.NSW) && v.Arg(1).Op == ir.OpInt {
		if x := s.Of(v.Arg(0)); x.Kind != AddRec {
			return s.appendRange(list, x, safeOperands(ir.OpAdd, true, v.Arg(1).Int()))
		}
	}
	return list
}

// overflowTest takes apart the overflow bit of arithmetic with a constant: it is clear just when the other operand is in a range.
func (s *Analysis) overflowTest(cond *ir.Value) (operand *ir.Value, safe apint.Range) {
	if cond.Op != ir.OpExtractValue || cond.Indices()[0] != 1 {
		return nil, safe
	}
	call := s.watch(cond.Arg(0))
	op, checks, ok := call.Intrinsic().Overflow()
	if !ok || call.Arg(1).Op != ir.OpInt || op == ir.OpMul && !call.Arg(1).Int().IsPositive() {
		return nil, safe
	}
	return call.Arg(0), safeOperands(op, checks == ir.NSW, call.Arg(1).Int())
}

// safeOperands returns exactly the x for which "x op c" does not overflow. A multiplier must be positive.
func safeOperands(op ir.Op, signed bool, c apint.Int) apint.Range {
	low, high := limit(c.Width(), signed, false), limit(c.Width(), signed, true)
	down := signed && c.IsNegative()
	switch {
	case op == ir.OpMul && signed:
		return apint.Span(low.SDiv(c), high.SDiv(c))
	case op == ir.OpMul:
		return apint.Span(low, high.UDiv(c))
	case op == ir.OpSub:
		c, down = c.Neg(), !down
	}
	if down {
		return apint.Span(low.Sub(c), high)
	}
	return apint.Span(low, high.Sub(c))
}

func (s *Analysis) appendRange(list []*guard, e *Expr, r apint.Range) []*guard {
	if r.IsFull() || r.IsEmpty() {
		return list
	}
	return s.appendGuard(list, guard{pred: ir.ULE, x: s.Sub(e, s.Const(r.First())), y: s.Const(r.Extent())})
}

func (s *Analysis) appendGuard(list []*guard, g guard) []*guard {
	if g.x.Type.IsPtr() {
		if g.x, g.y, g.xv, g.yv = s.PtrToInt(g.x), s.PtrToInt(g.y), nil, nil; g.x == nil {
			return list
		}
	}
	if g.pred.IsGreater() {
		g.pred, g.x, g.y, g.xv, g.yv = g.pred.Swapped(), g.y, g.x, g.yv, g.xv
	}
	list = append(list, newGuard(g))
	if p, x, y := s.narrowed(g.pred, g.x, g.y); x != g.x {
		list = append(list, newGuard(guard{pred: p, x: x, y: y}))
	}
	return list
}

// narrowed strips one kind of extension from both sides of a comparison, if it can.
func (s *Analysis) narrowed(p ir.Pred, x, y *Expr) (ir.Pred, *Expr, *Expr) {
	ext := x
	if x.IsConst() {
		ext = y
	}
	if ext.Kind != ZExt && ext.Kind != SExt {
		return p, x, y
	}
	t := ext.Ops[0].Type
	for _, side := range [...]*Expr{x, y} {
		if (side.Kind != ext.Kind || side.Ops[0].Type != t) && (!side.IsConst() || !fits(apint.Single(side.Int), t.Bits, ext.Kind == SExt)) {
			return p, x, y
		}
	}
	if ext.Kind == ZExt {
		p = p.Unsigned()
	}
	return p, s.Trunc(x, t), s.Trunc(y, t)
}

// Range returns the values that e can have in the scope.
func (sc *Scope) Range(e *Expr) apint.Range { return sc.prover().rangeOf(e) }

// Simplify returns an expression that equals e in the scope: what the guards decide is folded.
func (sc *Scope) Simplify(e *Expr) *Expr { return sc.prover().simplify(e) }

// Resize is [Analysis.Resize] with the help of the guards.
func (sc *Scope) Resize(e *Expr, t *ir.Type, signed bool) *Expr {
	return sc.prover().resize(e, t, signed)
}

// Proves reports whether a comparison of integers or pointers is sure to hold in the scope.
func (sc *Scope) Proves(p ir.Pred, x, y *Expr) bool { return sc.prover().proves(p, x, y) }

// Decide returns the outcome of a comparison, if it always has the same one in the scope.
func (sc *Scope) Decide(p ir.Pred, x, y *Expr) (holds, known bool) {
	if sc.Proves(p, x, y) {
		return true, true
	}
	return false, sc.Proves(p.Inverse(), x, y)
}
