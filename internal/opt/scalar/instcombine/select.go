package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// decideArms simplifies each arm of a select with what its condition says there.
func (c *combiner) decideArms(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	for i := 1; i <= 2; i++ {
		arm := v.Arg(i)
		if arm.Op == ir.OpSelect && arm != v {
			if holds, known := facts.Implies(guards.If(cond, i == 1), arm.Arg(0)); known && holds {
				return withArg(v, i, arm.Arg(1))
			} else if known {
				return withArg(v, i, arm.Arg(2))
			}
		}
		if (arm.Op == ir.OpZExt || arm.Op == ir.OpSExt) && arm.Arg(0) == cond {
			return withArg(v, i, fold.Cast(arm.Op, cond.Type.Bool(i == 1), arm.Type))
		}
		// Only an integer is replaced by what it equals: equal pointers may belong to different objects.
		if cond.Op != ir.OpICmp || guards.If(cond, i == 1).Pred() != ir.EQ || cond.Arg(1).Op != ir.OpInt || cond.Arg(0).IsConst() {
			continue
		}
		if arm == cond.Arg(0) {
			return withArg(v, i, cond.Arg(1))
		}
		if known := fold.Substitute(arm, cond.Arg(0), cond.Arg(1)); known != nil && known.IsConst() {
			return withArg(v, i, known)
		}
	}
	return nil
}

// canonicalCondition makes a select test for equality or a strict order, which halves the rules that are needed.
func (c *combiner) canonicalCondition(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	if op, _, _ := guards.Logical(v); op != 0 || cond.Op != ir.OpICmp || !cond.HasOneUse() {
		return nil
	}
	if p := cond.Pred(); p != ir.NE && (p == ir.EQ || !p.HoldsIfEqual()) {
		return nil
	}
	cond.SalvageRecords()
	cond.SetPred(cond.Pred().Inverse())
	v.SwapArgs(1, 2)
	if weights := v.BranchWeights(); len(weights) == 2 {
		v.SetBranchWeights(weights[1], weights[0])
	}
	return v
}

// selectOffset turns a select of addresses with one base into a select of indices. An index of zero keeps any flag.
func (c *combiner) selectOffset(v *ir.Value) *ir.Value {
	cond, x, y := v.Arg(0), v.Arg(1), v.Arg(2)
	indexed := func(p *ir.Value) bool { return p.Op == ir.OpGEP && p.HasOneUse() && isPlain(p) }
	switch {
	case indexed(x) && x.Arg(0) == y:
		return c.b.GEP(x.Flags(), x.ElemType(), y, c.b.Select(cond, x.Arg(1), x.Arg(1).Type.Zero()))
	case indexed(y) && y.Arg(0) == x:
		return c.b.GEP(y.Flags(), y.ElemType(), x, c.b.Select(cond, y.Arg(1).Type.Zero(), y.Arg(1)))
	case !indexed(x) || !indexed(y) || x.ElemType() != y.ElemType():
	case x.Arg(0) == y.Arg(0) && x.Arg(0).Op != ir.OpAlloca: // sroa needs constant offsets
		return c.b.GEP(x.Flags()&y.Flags(), x.ElemType(), x.Arg(0), c.b.Select(cond, x.Arg(1), y.Arg(1)))
	}
	return nil
}

// intoSelectOrPhi moves an operation whose other operands are constants into the select or phi
// that it works on, when it folds away on all paths but at most one.
//
//	add (select %c, 1, %x), 2   =>   select %c, 3, (add %x, 2)
//
// It then runs on operands that it might never have had, so it must be safe to speculate.
func (c *combiner) intoSelectOrPhi(v *ir.Value) *ir.Value {
	var x *ir.Value
	for _, arg := range v.Args() {
		switch {
		case arg.IsConst():
		case x != nil || arg.Op != ir.OpSelect && arg.Op != ir.OpPhi:
			return nil
		default:
			x = arg
		}
	}
	switch {
	case x == nil || !legal.CanSpeculate(v):
		return nil
	case x.Op == ir.OpPhi:
		return c.intoPhi(v, x)
	}
	return c.intoSelect(v, x)
}

func (c *combiner) intoSelect(v, x *ir.Value) *ir.Value {
	// A select of booleans is an and or an or. A vector of conditions needs a result with the same lanes.
	changesLanes := v.Op == ir.OpBitCast || !v.Type.IsVector()
	if x.Type.Scalar().IsBool() || x.Arg(0).Type.IsVector() && changesLanes {
		return nil
	}
	ifTrue, ifFalse := foldedWith(v, x, x.Arg(1)), foldedWith(v, x, x.Arg(2))
	if ifTrue == nil || ifFalse == nil {
		gains := ifTrue != nil || ifFalse != nil || undoes(v, x.Arg(1)) && undoes(v, x.Arg(2))
		// These are better done after the select, where the rules would put them back.
		belongsAfter := v.Op.IsCast() && v.Op != ir.OpTrunc || v.Op == ir.OpCall || v.Op == ir.OpGEP || v.Op == ir.OpExtractValue
		if !gains || belongsAfter || !x.HasOneUse() || isFloatExtreme(x) {
			return nil
		}
	}
	if ifTrue == nil {
		ifTrue = rebuild(c.b, v, x, x.Arg(1))
	}
	if ifFalse == nil {
		ifFalse = rebuild(c.b, v, x, x.Arg(2))
	}
	return c.b.Select(x.Arg(0), ifTrue, ifFalse)
}

// isFloatExtreme reports whether a select picks one of the numbers that it compares, which is one machine instruction.
func isFloatExtreme(v *ir.Value) bool {
	p, ok := recur.SelectedWhen(v)
	return ok && p.IsFloat()
}

// undoes reports whether v is a comparison that, applied to a value, would take the place of what computes that.
func undoes(v, arm *ir.Value) bool {
	id := arm.Intrinsic()
	return v.Op == ir.OpICmp && arm.HasOneUse() && (id == ir.SCmp || id == ir.UCmp || (arm.Op == ir.OpZExt || arm.Op == ir.OpSExt) && arm.Arg(0).Type.IsBool())
}

// foldedWith returns the constant that v would be with another operand, or for an extractvalue the member; or nil.
func foldedWith(v, old, with *ir.Value) *ir.Value {
	if v.Op == ir.OpExtractValue {
		return fold.Substitute(v, old, with)
	} else if !with.IsConst() && v.Op != ir.OpICmp {
		return nil
	}
	if result := fold.Substitute(v, old, with); result != nil && result.IsConst() && (result.Op != ir.OpExpr || v.Op == ir.OpGEP) {
		return result
	}
	return nil
}
