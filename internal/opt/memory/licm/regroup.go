package licm

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// regroup rewrites an expression of one varying and two invariant values so that the invariant ones are combined before the loop.
func (m *mover) regroup(v *ir.Value) {
	switch {
	case v.Op == ir.OpGEP:
		m.regroupGEP(v)
	case v.Op.IsAssociative():
		m.regroupArithmetic(v)
	case v.Op == ir.OpICmp:
		m.regroupComparison(v)
	}
}

// split returns the varying and the invariant operand of a binary instruction, or nils.
func (m *mover) split(v *ir.Value) (varying, invariant *ir.Value) {
	x, y := v.Arg(0), v.Arg(1)
	switch {
	case m.l.Defines(x) == m.l.Defines(y):
		return nil, nil
	case m.l.Defines(x):
		return x, y
	}
	return y, x
}

func (m *mover) before() ir.Builder {
	m.hoisted++
	return ir.Builder{Block: m.preheader, Next: m.preheader.Term(), Fold: fold.Fold}
}

// (x op a) op b  =>  x op (a op b)
func (m *mover) regroupArithmetic(outer *ir.Value) {
	inner, b := m.split(outer)
	if inner == nil || inner.Op != outer.Op || !inner.HasOneUse() {
		return
	}
	x, a := m.split(inner)
	// A constant that is added last becomes part of an address for nothing.
	if x == nil || outer.Op == ir.OpAdd && b.IsConst() && !a.IsConst() {
		return
	}
	// Under nuw no part of a sum exceeds the whole, so any grouping keeps it, and then nsw too. Alone, nsw is lost: a + b may overflow.
	both := inner.Flags() & outer.Flags()
	flags := both & ir.Disjoint
	if outer.Op == ir.OpAdd && both.Has(ir.NUW) {
		flags = both & (ir.NUW | ir.NSW)
	} else if outer.Op == ir.OpAdd && both.Has(ir.NSW) && outer.Type.Scalar().Bits < 64 {
		return // nsw is what lets a narrow index be widened
	}
	outer.SetArg(0, x)
	outer.SetArg(1, m.before().Binary(outer.Op, flags, a, b))
	outer.SetFlags(flags)
	inner.Erase()
}

// gep (gep p, x), a  =>  gep (gep p, a), x
func (m *mover) regroupGEP(outer *ir.Value) {
	inner := outer.Arg(0)
	if inner.Op != ir.OpGEP || !inner.HasOneUse() || !m.l.Owns(inner.Block()) || m.l.Defines(inner.Arg(0)) || !outer.Type.IsPtr() {
		return
	}
	if _, constant := outer.ConstOffset(); constant {
		return
	}
	invariant, varying := outer.AppendArgs(nil)[1:], inner.AppendArgs(nil)[1:]
	if slices.ContainsFunc(invariant, m.l.Defines) {
		return
	}
	// Each step stays in bounds only if both go the same way.
	flags := inner.Flags() & outer.Flags()
	for _, index := range append(varying[:len(varying):len(varying)], invariant...) {
		if !facts.At(outer, m.dom).NonNegative(index) {
			flags &^= ir.InBounds
		}
	}
	base := m.before().GEP(flags, outer.ElemType(), inner.Arg(0), invariant...)
	outer.Replace(ir.Before(outer).GEP(flags, inner.ElemType(), base, varying...))
	inner.Erase()
}

// x + a < b  =>  x < b - a, if neither side wraps. An equality needs no such condition.
func (m *mover) regroupComparison(cmp *ir.Value) {
	sum, b := cmp.Arg(0), cmp.Arg(1)
	if sum.Op != ir.OpAdd || !sum.HasOneUse() || !m.l.Defines(sum) || m.l.Defines(b) {
		return
	}
	x, a := m.split(sum)
	var noWrap ir.Flags
	switch {
	case cmp.Pred().IsSigned():
		noWrap = ir.NSW
	case cmp.Pred().IsUnsigned():
		noWrap = ir.NUW
	}
	if x == nil || !sum.Has(noWrap) || !facts.At(m.preheader.Term(), m.dom).NoWrap(ir.OpSub, b, a).Has(noWrap) {
		return
	}
	cmp.SetArg(0, x)
	cmp.SetArg(1, m.before().Binary(ir.OpSub, noWrap, b, a))
	cmp.DropFlags(ir.SameSign)
	sum.Erase()
}
