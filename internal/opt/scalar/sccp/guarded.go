package sccp

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// cellAt returns the cell of a value where an instruction passes it out of the function, narrowed by the branches on the way:
//
//	if (n >= 2) fib(n - 2)      passes no negative number
//
// Within a function that is left to correlated-propagation. Only comparisons with constants count, so what
// the guards say does not depend on any cell, and the instruction need not be visited again when another cell rises.
func (f *body) cellAt(v, at *ir.Value) cell {
	c := f.cell(v)
	if c.level == overdefined && v.Type.IsPtr() && !f.opaque && f.isNonNullAt(v, at) {
		return cell{level: nonNull}
	}
	if c.level < bounded || !hasRanges(v.Type) || f.opaque {
		return c
	}
	isNarrowed := false
	guarded := func(x *ir.Value) apint.Range {
		r := f.guardedRange(x, at)
		isNarrowed = isNarrowed || !x.IsConst() && !r.IsFull()
		return r
	}
	r := guarded(v)
	if (v.Op.IsIntBinary() || v.Op.IsCast()) && facts.HasRangeRule(v) && hasRanges(v.Arg(0).Type) {
		r = r.Intersect(transfer(v, guarded))
	}
	if r = r.Intersect(c.bounds(v.Type)); isNarrowed && !r.IsEmpty() {
		return cellOfRange(v.Type, r)
	}
	return c
}

// guardedRange returns the range that comparisons with constants, and switches, confine an integer to at an instruction.
func (f *body) guardedRange(v, at *ir.Value) apint.Range {
	if v.Op == ir.OpInt {
		return apint.Single(v.Int())
	}
	r := apint.Full(v.Type.Bits)
	if !v.IsLocal() || v.NumUses() < 2 || !ir.Any(guards.SomeUsers(v), testsAgainstConstant) {
		return r
	}
	guards.Point{Dom: f.dominators(), At: at}.About(v, func(g guards.Guard) {
		if testsAgainstConstant(g.Cond) {
			r = r.Intersect(g.Range(v, facts.Query{}.Range))
		}
	})
	return r
}

func (f *body) isNonNullAt(pointer, at *ir.Value) bool {
	testsForNull := func(user *ir.Value) bool { return user.Op == ir.OpICmp && user.Arg(1).IsZero() }
	if pointer.IsLocal() && ir.Any(guards.SomeUsers(pointer), testsForNull) {
		return facts.At(at, f.dominators()).NonZero(pointer)
	}
	return facts.At(at, nil).NonZero(pointer)
}

func (f *body) dominators() *flow.DomTree {
	if f.dom == nil {
		f.dom = flow.Dominators(f.Func)
	}
	return f.dom
}

func testsAgainstConstant(v *ir.Value) bool {
	if v == nil {
		return false
	}
	return v.Op == ir.OpSwitch || v.Op == ir.OpICmp && (v.Arg(0).Op == ir.OpInt || v.Arg(1).Op == ir.OpInt)
}
