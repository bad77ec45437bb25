package guards

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// Equality returns a value, and another that may replace it wherever the guard holds; or nils.
// If neither is a constant, each may replace the other. It does not look at the guard's parts.
func (g Guard) Equality() (x, y *ir.Value) {
	switch cond := g.Cond; {
	case cond == nil:
	case cond.Op == ir.OpSwitch:
		i := slices.Index(cond.Blocks(), g.Arm)
		if isSoleCase := i > 0 && !slices.Contains(cond.Blocks()[i+1:], g.Arm); isSoleCase {
			return cond.Arg(0), cond.Arg(i)
		}
	case cond.Op == ir.OpTrunc && cond.Has(ir.NUW):
		x = cond.Arg(0)
		return x, x.Type.Const(apint.Bool(g.Holds).ZExt(x.Type.Bits))
	case cond.Op.IsCompare() && (g.Pred() == ir.EQ || g.Pred() == ir.FOEQ):
		x, y = cond.Arg(0), cond.Arg(1)
		if x.IsConst() {
			x, y = y, x
		}
		if x.IsLocal() && standsForItsEquals(y, x.Func()) {
			return x, y
		}
	}
	return nil, nil
}

// ConstantFor returns the constant that a part of the guard lets replace v, or nil.
func (g Guard) ConstantFor(v *ir.Value) *ir.Value {
	for part := range g.Parts() {
		if x, y := part.Equality(); x == v && y.IsConst() {
			return y
		}
	}
	return nil
}

// minNormal is the least normal float. Every double that is no smaller is normal too.
const minNormal = 0x1p-126

// standsForItsEquals reports whether whatever compares equal to v is the same in every other way.
func standsForItsEquals(v *ir.Value, f *ir.Func) bool {
	if v.Type.IsPtr() {
		// Equal addresses may belong to different objects. But nothing can be reached through an invalid null.
		return v.Op == ir.OpNull && !f.NullIsValid(v.Type.AddrSpace)
	}
	// The two zeros are equal, and so are all subnormal numbers where those are flushed.
	x, isNumber := v.AsFloat()
	return v.Type.IsInt() && !v.IsUndefOrPoison() || isNumber && max(x, -x) >= minNormal
}

// Equalities hold what may replace each value, at the place that a walk down the dominator tree has reached.
// The walk calls [Equalities.Learn] on its way down, and [Equalities.Forget] on its way back.
type Equalities struct {
	known ir.Table[*ir.Value]
	log   []*ir.Value // the values that are known, oldest first
}

// Len returns how many equalities there are.
func (e *Equalities) Len() int { return len(e.log) }

// Forget drops all but the oldest n equalities.
func (e *Equalities) Forget(n int) {
	for _, v := range e.log[n:] {
		e.known.Set(v.ID(), nil)
	}
	e.log = e.log[:n]
}

// Learn adds the outcome of each part of a guard, and the equality that this implies.
func (e *Equalities) Learn(g Guard, dom *flow.DomTree) {
	for part := range g.Parts() {
		if part.IsBoolean() {
			e.add(part.Cond, part.Cond.Type.Bool(part.Holds), dom)
		}
		if x, y := part.Equality(); x != nil {
			e.add(x, y, dom)
		}
	}
}

// add notes that the newer of two values is to be replaced by the older. Both dominate the guard, so either would be legal.
func (e *Equalities) add(x, y *ir.Value, dom *flow.DomTree) {
	if y.IsLocal() && isOlder(x, y, dom) {
		x, y = y, x
	}
	// A loop's counter says more to later passes than the bound that it has reached.
	hidesCounter := x.Op == ir.OpPhi && y.IsLocal()
	if x.IsLocal() && x != y && !hidesCounter && e.known.Get(x.ID()) == nil {
		e.known.Set(x.ID(), y)
		e.log = append(e.log, x)
	}
}

// isOlder reports whether x is defined before y.
func isOlder(x, y *ir.Value, dom *flow.DomTree) bool {
	switch {
	case (x.Op == ir.OpParam) != (y.Op == ir.OpParam):
		return x.Op == ir.OpParam
	case x.IsInstr() && x.Block() == y.Block():
		return x.Precedes(y)
	case x.IsInstr() && y.IsInstr():
		return dom.Dominates(x.Block(), y.Block())
	}
	return x.ID() < y.ID()
}

// ValueOf returns what is to replace v, or v itself.
func (e *Equalities) ValueOf(v *ir.Value) *ir.Value {
	if v.IsLocal() {
		if known := e.known.Get(v.ID()); known != nil && !known.IsErased() {
			return known
		}
	}
	return v
}
