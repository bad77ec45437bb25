package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

// strengthen gives arithmetic the flags that are known to hold, and turns a sum with no carries into an or.
func (c *combiner) strengthen(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	var flags ir.Flags
	switch v.Op {
	case ir.OpAdd, ir.OpXor:
		if c.facts.Disjoint(x, y) {
			return c.b.Binary(ir.OpOr, ir.Disjoint, x, y)
		}
		if v.Op == ir.OpAdd {
			flags = c.wrapFlags(v)
		}
	case ir.OpSub, ir.OpMul, ir.OpShl:
		flags = c.wrapFlags(v)
	case ir.OpOr:
		if !v.Has(ir.Disjoint) && c.facts.Disjoint(x, y) {
			flags = ir.Disjoint
		}
	case ir.OpLShr, ir.OpAShr:
		if n, ok := y.AsInt(); ok && !v.Has(ir.Exact) && c.facts.WideBits(x).TrailingZeros() >= n.Clamp(n.Width()) {
			flags = ir.Exact
		}
	}
	if v.Has(flags) {
		return nil
	}
	return v.AddFlags(flags)
}

func (c *combiner) wrapFlags(v *ir.Value) ir.Flags {
	if v.Has(ir.NUW | ir.NSW) {
		return 0
	}
	x := c.facts.Range(v.Arg(0))
	if x.IsFull() && v.Op != ir.OpSub {
		return 0
	}
	y := c.facts.Range(v.Arg(1))
	flags := facts.WrapFlags(v.Op, x, y) | v.Flags()
	switch {
	case v.Op == ir.OpSub:
		if !flags.Has(ir.NUW) && !v.Arg(1).IsConst() && c.neverBelow(v.Arg(0), v.Arg(1)) {
			flags |= ir.NUW
		}
	case flags.Has(ir.NSW) && x.IsNonNegative() && y.IsNonNegative():
		flags |= ir.NUW // the result stays below the sign bit
	}
	return flags
}

// neverBelow reports whether x >= y, unsigned, whatever each use of an undef sees.
func (c *combiner) neverBelow(x, y *ir.Value) bool {
	return c.facts.Holds(ir.UGE, x, y) && (!facts.Ordered(ir.UGE, x, y) || c.facts.NeverUndef(x) || c.facts.NeverUndef(y))
}

func (c *combiner) freeze(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	if !x.HasOneUse() || !x.Op.IsPure() || facts.CanCreatePoisonBare(x) {
		return nil
	}
	// Without its flags the operation makes no poison of its own, so freezing the one operand that may be poison is enough.
	// That leaves it open to other rules.
	suspect := -1
	for i, arg := range x.Args() {
		if !c.facts.IsWellDefined(arg) {
			if suspect >= 0 || arg.IsConst() {
				return nil
			}
			suspect = i
		}
	}
	annotation.DropPoison(x)
	if suspect >= 0 {
		x.SetArg(suspect, ir.Before(x).Freeze(x.Arg(suspect)))
	}
	return x
}
