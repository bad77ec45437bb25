package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	maxAssumedDepth = 5  // instructions between a condition and a value that is simplified by it, or that it is inferred from
	maxAssumedWork  = 64 // instructions that one assumption visits
)

// An assumption is a set of guards, and what the values of a loop are equal to where those hold.
type assumption struct {
	loop   *flow.Loop
	before *ir.Value // where copies go
	tests  []guards.Guard
	equal  []equality
	copies []*ir.Value
}

type equality struct{ value, simpler *ir.Value }

func (a *assumption) lookUp(v *ir.Value) *ir.Value {
	if i := slices.IndexFunc(a.equal, func(e equality) bool { return e.value == v }); i >= 0 {
		return a.equal[i].simpler
	}
	return nil
}

func (a *assumption) assume(g guards.Guard) {
	if g.IsBoolean() {
		a.assumeEqual(g.Cond, g.Cond.Type.Bool(g.Holds), maxAssumedDepth)
	}
}

// assumeEqual notes that an integer is a constant, and what its operands must then be.
func (a *assumption) assumeEqual(v, constant *ir.Value, depth int) {
	if depth == 0 || !v.IsLocal() || a.lookUp(v) != nil || len(a.equal) >= maxAssumedWork {
		return
	}
	a.equal = append(a.equal, equality{v, constant})
	if v.Type.IsBool() {
		g := guards.If(v, constant.IsOne())
		a.tests = append(a.tests, g)
		for part := range g.Parts() {
			a.assumeEqual(part.Cond, v.Type.Bool(part.Holds), depth-1)
		}
	}
	switch {
	case v.Op == ir.OpTrunc && v.Has(ir.NUW):
		a.assumeEqual(v.Arg(0), fold.Cast(ir.OpZExt, constant, v.Arg(0).Type), depth-1)
	case v.Op == ir.OpZExt || v.Op == ir.OpSExt:
		a.assumeEqual(v.Arg(0), fold.Cast(ir.OpTrunc, constant, v.Arg(0).Type), depth-1)
	case v.Op == ir.OpSelect:
		a.assumeArm(v, func(arm *ir.Value) bool { return arm != constant }, constant, depth-1)
	case isTestOfConstant(v):
		contradicts := func(arm *ir.Value) bool { return outcomeOn(v, arm) == v.Type.Bool(constant.IsZero()) }
		a.assumeArm(v.Arg(0), contradicts, nil, depth-1)
	}
}

// assumeArm infers the condition of a select from a constant arm that it cannot have chosen. result is its value, or nil.
func (a *assumption) assumeArm(sel *ir.Value, isImpossible func(*ir.Value) bool, result *ir.Value, depth int) {
	if sel.Op != ir.OpSelect {
		return
	}
	cond, arms := sel.Arg(0), [...]*ir.Value{sel.Arg(1), sel.Arg(2)}
	for i, arm := range arms {
		if arm.Op != ir.OpInt || !isImpossible(arm) {
			continue
		}
		a.assumeEqual(cond, cond.Type.Bool(i == 1), depth)
		if result != nil {
			a.assumeEqual(arms[1-i], result, depth)
		}
	}
}

// valueOf returns a value that refines v where the guards hold, or v itself.
func (a *assumption) valueOf(v *ir.Value, depth int) *ir.Value {
	if known := a.lookUp(v); known != nil {
		return known
	}
	isArithmetic := v.Op.IsIntBinary() || v.Op.IsCast() || v.Op == ir.OpSelect || v.Op == ir.OpICmp || v.Op == ir.OpGEP
	if !isArithmetic || depth == 0 || len(a.tests) == 0 || len(a.equal) >= maxAssumedWork || !a.loop.Defines(v) || !a.loop.Owns(v.Block()) {
		return v
	}
	simpler := a.recompute(v, depth)
	if simpler.Op == ir.OpICmp && simpler.Type.IsBool() {
		for _, g := range a.tests {
			if holds, known := facts.Implies(g, simpler); known {
				simpler = v.Type.Bool(holds)
				break
			}
		}
	}
	a.equal = append(a.equal, equality{v, simpler})
	return simpler
}

// recompute returns v's operation on the simpler values of its operands.
func (a *assumption) recompute(v *ir.Value, depth int) *ir.Value {
	args, changed := v.AppendArgs(make([]*ir.Value, 0, 4)), false
	for i, arg := range args {
		args[i] = a.valueOf(arg, depth-1)
		changed = changed || args[i] != arg
	}
	if !changed {
		return v
	}
	if folded := fold.With(v, args); folded != nil {
		return folded
	}
	// The copy also runs where the guards fail, on operands that v never had.
	if v.Op.IsDivision() || !legal.CanRecompute(v) {
		return v
	}
	twin := v.Func().Clone(v, nil, nil)
	for i, arg := range args {
		twin.SetArg(i, arg)
	}
	a.copies = append(a.copies, ir.Before(a.before).Insert(twin).NameAfter(v, ""))
	return twin
}

func (a *assumption) deleteUnused() {
	for _, twin := range slices.Backward(a.copies) {
		if !twin.IsErased() {
			rewrite.DeleteIfDead(twin)
		}
	}
}

// isTestOfConstant reports whether a boolean depends on nothing but its first operand.
func isTestOfConstant(v *ir.Value) bool {
	return v.Type.IsBool() && (v.Op == ir.OpTrunc || v.Op == ir.OpICmp && v.Arg(1).Op == ir.OpInt)
}

// outcomeOn returns the value of such a test on another operand, or nil.
func outcomeOn(test, operand *ir.Value) *ir.Value {
	if operand.Op != ir.OpInt {
		return nil
	}
	args := test.AppendArgs(make([]*ir.Value, 0, 2))
	args[0] = operand
	return fold.Constant(test, args)
}
