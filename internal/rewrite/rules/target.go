package rules

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// mayNeedRoutine reports whether some target does an operation of a replacement by calling a run-time routine that no rule assumes.
func (n *Node) mayNeedRoutine() bool {
	if n.Kind != Operation || n.isConstant() {
		return false
	}
	return n.Op == ir.OpMul || n.Op.IsDivision() || n.Op == ir.OpCall && target.MayBeCall(n.Intrinsic)
}

// supported reports whether the target lets part of a replacement, of type t, stand for what was matched.
func (m *match) supported(n *Node, t *ir.Type) bool {
	if n.Kind != Operation {
		return true
	}
	for i, arg := range n.Args {
		if !m.supported(arg, m.operandType(n, i, t)) {
			return false
		}
	}
	f := m.places[0].Func()
	if !n.mayNeedRoutine() || f == nil {
		return true
	}
	op, machine := target.Operation{Op: n.Op, Intrinsic: n.Intrinsic, Type: t}, target.Of(f)
	if n.Op.IsBinary() && n.Args[1].isConstant() {
		op.Second = target.Constant
	}
	for _, step := range m.rule.steps {
		if old := m.places[step.place]; step.Kind == Operation && old.Block() != nil && machine.CanReplace(old, op) {
			return true
		}
	}
	return machine.CanAdd(f, op)
}
