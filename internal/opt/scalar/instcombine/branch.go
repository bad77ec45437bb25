package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
)

// branch removes a not from a condition, and a condition that is known or makes no difference.
func (c *combiner) branch(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	if inner := guards.Not(cond); inner != nil {
		v.SwapSuccs()
		return withArg(v, 0, inner)
	}
	if cond.IsConst() {
		return nil
	}
	if v.Succ(0) == v.Succ(1) {
		return withArg(v, 0, cond.Type.Zero())
	}
	if cond.NumUses() > 1 {
		if holds, known := c.facts.Truth(cond); known {
			return withArg(v, 0, cond.Type.Bool(holds))
		}
	}
	return nil
}

// switchOperand undoes, on a switch's cases, what was done to its operand. Adding and extending lose nothing, so the cases stay distinct.
func (c *combiner) switchOperand(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	var undo func(*ir.Value) *ir.Value
	switch base, offset := guards.SplitOffset(x); {
	case base != x:
		undo = func(k *ir.Value) *ir.Value { return k.Type.Const(k.Int().Sub(offset)) }
	case x.Op == ir.OpZExt || x.Op == ir.OpSExt:
		narrow := x.Arg(0).Type
		undo = func(k *ir.Value) *ir.Value {
			if x.Op == ir.OpZExt && k.Int().BitLen() > narrow.Bits || x.Op == ir.OpSExt && k.Int().SignedBitLen() > narrow.Bits {
				return nil
			}
			return narrow.Const(k.Int().Trunc(narrow.Bits))
		}
	default:
		return nil
	}
	cases := v.AppendArgs(nil)
	for i := 1; i < len(cases); i++ {
		cases[i] = undo(cases[i])
		if cases[i] == nil {
			return nil
		}
	}
	cases[0] = x.Arg(0)
	for i, arg := range cases {
		v.SetArg(i, arg)
	}
	return v
}
