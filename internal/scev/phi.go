package scev

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxArmDepth bounds the instructions that compute an operand of a phi between a branch and its join.
const maxArmDepth = 3

// An edit to any of the loops in a large one has its phis followed round all of it again. Once those trips add up
// to maxRework blocks, a phi that was unknown stays so.
const largeLoop, maxRework = 256, 100_000

// phiInputs returns what a header phi takes on entry and over the back edges, or nils if either is not one value.
func (s *Analysis) phiInputs(phi *ir.Value, l *flow.Loop) (start, next *ir.Value) {
	s.watchLoop(l)
	for i, arg := range s.watch(phi).Args() {
		slot := &start
		if from := phi.Incoming(i); l.Contains(from) {
			slot = &next
		} else if !s.dom.Reachable(from) {
			continue
		}
		if *slot != nil && *slot != arg && !s.sameComputation(*slot, arg) {
			return nil, nil
		}
		*slot = arg
	}
	if start == nil || next == nil {
		return nil, nil
	}
	return start, next
}

// sameComputation reports whether two instructions are copies of one calculation, flags included.
func (s *Analysis) sameComputation(a, b *ir.Value) bool {
	return a.IsInstr() && (a.Op.IsIntBinary() || a.Op == ir.OpGEP) && s.watch(a).Identical(s.watch(b)) && a.Flags() == b.Flags()
}

// ofHeaderPhi translates a phi that may be computed from itself. Meanwhile it stands for itself, as an unknown.
func (s *Analysis) ofHeaderPhi(phi *ir.Value, info *valueInfo) *Expr {
	l := s.loops.Of(phi.Block())
	if wasUnknown := info.state == stale && info.expr != nil && info.expr.Value == phi; wasUnknown && l.NumBlocks() >= largeLoop {
		if s.rework += l.NumBlocks(); s.rework > maxRework {
			s.ensure(&info.memo, func() { s.watch(phi) })
			return info.expr
		}
	}
	// The start may depend on an outer phi that depends on this one, which must not find this one pending.
	if start, _ := s.phiInputs(phi, l); start != nil && info.state == stale && !s.isTooDeep() {
		s.Of(start)
	}
	settled := s.settle(head{kind: phiHead, loop: l, phi: phi, memo: &info.memo}, func() bool {
		s.record(phi, info, s.recurrence(phi, l))
		return info.expr.Value != phi
	})
	if !settled {
		return s.Unknown(phi)
	}
	return info.expr
}

// recurrence solves x' = f(x) for a header phi if the solution is a polynomial, and otherwise returns nil.
func (s *Analysis) recurrence(phi *ir.Value, l *flow.Loop) *Expr {
	first, next := s.phiInputs(phi, l)
	if first == nil || phi.Type.Bits > maxWidth {
		return nil
	}
	start := s.Of(first)
	if !s.Invariant(start, l) {
		return nil
	}
	if step := s.plainStep(phi, next, l); step != nil {
		return s.AddRec(l, start, step)
	}
	update := s.Of(next)
	if rec := s.solveUpdate(s.Unknown(phi), start, update, l); rec != nil || l.IsInnermost() {
		return rec
	}
	// Inner loops' counts are worth asking for only if the phi would be a recurrence were they zero.
	if atOnce := s.throughInnerLoops(update, l, false); atOnce == update || s.solveUpdate(s.Unknown(phi), start, atOnce, l) == nil {
		return nil
	}
	return s.solveUpdate(s.Unknown(phi), start, s.leaveInnerLoops(update, l), l)
}

// plainStep recognises the commonest update, phi + invariant, without the cost of a stand-in for the phi.
func (s *Analysis) plainStep(phi, next *ir.Value, l *flow.Loop) *Expr {
	switch {
	case s.watch(next).Op == ir.OpAdd && next.Arg(0) == phi && !l.Defines(next.Arg(1)):
		if step := s.Of(next.Arg(1)); s.Invariant(step, l) {
			return step
		}
	case next.Op == ir.OpGEP && next.Arg(0) == phi:
		if offset, ok := next.ConstOffset(); ok {
			return s.Int(phi.Type, offset)
		}
	}
	return nil
}

// solveUpdate returns the recurrence of a phi that has a start and becomes update, in which it appears as self; or nil.
func (s *Analysis) solveUpdate(self, start, update *Expr, l *flow.Loop) *Expr {
	switch {
	case update == start:
		return start
	case !update.Contains(self):
		// A value that trails a recurrence by one iteration is one too, if it starts where that would have.
		if update.IsRec(l) && s.Previous(update).Start() == start {
			return s.Previous(update)
		}
		return nil
	case self.Type.IsPtr() && update.Base() != self:
		return nil
	}
	// self is not invariant, so a step that passes has lost it: the phi adds up a polynomial, and is one of the next degree.
	if step := s.Sub(update, self); s.Invariant(step, l) || step.IsRec(l) && len(step.Ops) <= maxDegree {
		return s.AddRec(l, start, step)
	}
	return nil
}

// closesLoop returns the outermost loop that a phi's operand leaves, or nil.
func (s *Analysis) closesLoop(phi, arg *ir.Value) (left *flow.Loop) {
	if arg.Block() != nil {
		for l := s.loops.Of(arg.Block()); l != nil && !l.Contains(phi.Block()); l = l.Parent {
			left = l
		}
	}
	return left
}

// ofJoin translates a phi that heads no loop. One that closes a loop stays unknown, which keeps expansions in LCSSA form.
func (s *Analysis) ofJoin(phi *ir.Value) *Expr {
	if phi.NumArgs() == 0 {
		return nil
	}
	var e *Expr
	if same := s.soleInput(phi); same != nil {
		if s.closesLoop(phi, same) == nil && s.isComputableAt(same, phi, maxArmDepth) {
			e = s.Of(same)
		}
	} else if cond, a, b := s.asSelect(phi); cond != nil && s.isComputableAt(a, phi, maxArmDepth) && s.isComputableAt(b, phi, maxArmDepth) {
		e = s.ofSelect(cond, a, b)
	}
	if e == nil {
		return nil
	}
	// The expression must have a meaning at the phi, whichever way that was reached.
	if anchor := s.Anchor(e); anchor != nil && !s.dom.StrictlyDominates(anchor, phi.Block()) {
		return nil
	}
	return e
}

// isAvailableAt reports whether v could be used in a phi's block, in LCSSA form.
func (s *Analysis) isAvailableAt(v, phi *ir.Value) bool {
	return !v.IsInstr() || s.dom.StrictlyDominates(v.Block(), phi.Block()) && s.closesLoop(phi, v) == nil
}

// isComputableAt reports whether v, or else all that it is computed from, is there before a phi. That rules out cycles.
func (s *Analysis) isComputableAt(v, phi *ir.Value, depth int) bool {
	if s.isAvailableAt(v, phi) {
		return true
	}
	isComputable := func(arg *ir.Value) bool { return s.isComputableAt(arg, phi, depth-1) }
	return depth > 0 && v.Op != ir.OpPhi && s.dom.Reachable(v.Block()) && s.watch(v).AllArgs(isComputable)
}

// soleInput returns the value, or one copy of the calculation, that a phi takes on all its edges; or nil.
func (s *Analysis) soleInput(phi *ir.Value) *ir.Value {
	if phi.AnyArg(func(arg *ir.Value) bool { return arg != phi.Arg(0) && !s.sameComputation(arg, phi.Arg(0)) }) {
		return nil
	}
	return phi.Arg(0)
}

// asLogical is [guards.Logical], but also for the phi that a front end writes for && and ||.
func (s *Analysis) asLogical(v *ir.Value) (op ir.Op, x, y *ir.Value) {
	if s.watch(v).Op != ir.OpPhi || s.loops.IsHeader(v.Block()) {
		return guards.Logical(v)
	}
	switch cond, ifTrue, ifFalse := s.asSelect(v); {
	case cond == nil:
	case ifFalse.IsZero():
		return ir.OpAnd, cond, ifTrue
	case ifTrue.IsOne():
		return ir.OpOr, cond, ifFalse
	}
	return 0, nil, nil
}

// asSelect returns the parts of a phi that joins the two sides of one branch, or nils.
func (s *Analysis) asSelect(phi *ir.Value) (cond, ifTrue, ifFalse *ir.Value) {
	join := phi.Block()
	fork := s.dom.IDom(join)
	if phi.NumArgs() != 2 || fork == nil || s.watch(fork.Term()).Op != ir.OpCondBr || s.loops.Of(fork) != s.loops.Of(join) {
		return nil, nil, nil
	}
	switch first, second := guards.AtJoin(phi.Incoming(0), join, s.dom), guards.AtJoin(phi.Incoming(1), join, s.dom); {
	case first.Cond == nil || second.Cond == nil || first.Holds == second.Holds:
		return nil, nil, nil
	case first.Holds:
		return first.Cond, phi.Arg(0), phi.Arg(1)
	}
	return fork.Term().Arg(0), phi.Arg(1), phi.Arg(0)
}
