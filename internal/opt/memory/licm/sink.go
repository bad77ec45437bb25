package licm

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxSunkCopies bounds the exits that one instruction is copied to.
const maxSunkCopies = 4

// sink moves to the exits what only they use, and deletes what nothing uses. An exit sees the operands as they were
// when the instruction last ran, so a copy there gives the same result. Users come before their operands, so that whole expressions go.
func (m *mover) sink() {
	for _, b := range slices.Backward(m.own) {
		for v := range b.Backward() {
			switch {
			case v.Op == ir.OpPhi || v == m.firstTrip.Frontier:
			case !v.IsUsed():
				if v.Op.IsPure() || v.Op == ir.OpLoad && rewrite.IsDead(v) {
					v.Erase()
				}
			case m.isOnlyUsedAtExits(v) && m.canSink(v):
				m.moveDown(v)
			}
		}
	}
}

// isOnlyUsedAtExits reports whether each use of v is a phi of an exit block that merges nothing else.
func (m *mover) isOnlyUsedAtExits(v *ir.Value) bool {
	if v.NumUses() > maxSunkCopies {
		return false
	}
	for user := range v.Users() {
		if user.Op != ir.OpPhi || m.l.Contains(user.Block()) || !m.l.Contains(user.Incoming(0)) || !legal.CanSinkInto(v, user.Block()) {
			return false
		}
		if !user.AllArgs(func(arg *ir.Value) bool { return arg == v }) {
			return false
		}
	}
	return true
}

func (m *mover) canSink(v *ir.Value) bool {
	switch {
	case m.l.HasInvariantArgs(v):
		return false // it is better hoisted
	case !legal.CanRecompute(v):
		return false
	case v.Op == ir.OpLoad:
		// The load moves down past stores, so their type tags do not clear them: one may reuse its memory.
		m.gather()
		loc := alias.Of(v)
		loc = m.aa.InAnyIteration(&loc, m.l)
		return !slices.ContainsFunc(m.writes, func(later *alias.Footprint) bool { return m.mayOverwrite(later, &loc) })
	}
	return !v.MayRead()
}

func (m *mover) moveDown(v *ir.Value) {
	for _, phi := range v.UserList() {
		if phi.IsErased() {
			continue
		}
		exit := phi.Block()
		copied := m.f.Clone(v, func(arg *ir.Value) *ir.Value { return m.leaving(arg, exit) }, nil)
		rewrite.Sink(copied, exit.InsertionPoint())
		m.dropInnerScopes(copied)
		phi.Replace(copied)
	}
	v.Erase()
	m.sunk++
}

// leaving returns what stands for a value in an exit block: for one of the loop's, a phi.
func (m *mover) leaving(v *ir.Value, exit *ir.Block) *ir.Value {
	if !m.l.Defines(v) {
		return v
	}
	for user := range v.Users() {
		if user.Op == ir.OpPhi && user.Block() == exit && user.NumArgs() == 1 {
			return user
		}
	}
	phi := exit.NewPhi(v.Type).NameAfter(v, ".lcssa")
	for _, pred := range exit.Preds() {
		phi.AddIncoming(v, pred)
	}
	return phi
}
