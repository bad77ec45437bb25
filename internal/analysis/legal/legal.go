// Package legal is the one place that says whether an instruction may be deleted, moved, speculated, merged or copied,
// and whether it is guaranteed to execute. A pass finds a change that would pay, and asks here whether it may make it.
//
// Unless a function says otherwise, its answer is about the instruction itself. The pass still has to see that
// the operands are available at the new place, and that the memory which the instruction reads is the same there.
package legal

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
)

// CanDelete reports whether an instruction could go if nothing used it.
func CanDelete(v *ir.Value) bool {
	if v.Op != ir.OpCall {
		return !v.HasSideEffects()
	}
	if !v.HasSideEffects() {
		// A function that computes under strictfp may raise a flag, which no memory attribute shows.
		return v.Intrinsic() != ir.NoIntrinsic || !v.HasFnAttr(ir.StrictFP)
	}
	switch v.Intrinsic() {
	case ir.StackSave:
		return true
	case ir.Assume:
		return v.Arg(0).IsOne() && len(v.Site().Bundles) == 0
	case ir.LifetimeStart, ir.LifetimeEnd:
		return v.Arg(0).IsUndefOrPoison()
	}
	freed, _ := libfunc.Freed(v)
	return freed != nil && freed.IsZero() && v.Type.IsVoid() && !v.Has(ir.MustTail)
}

// CanSkip reports whether some threads or paths that ran an instruction may now pass it by, if they do not need its result.
// Code further on may rely on a token, and the other threads on a convergent call.
func CanSkip(v *ir.Value) bool {
	if id := v.Intrinsic(); id == ir.Assume || id == ir.NoAliasScopeDecl {
		return true
	}
	return CanDelete(v) && !isConvergent(v) && !v.Type.IsToken()
}

// CanMove reports whether an instruction may run at another place, as long as it runs only when it would have anyway.
func CanMove(v *ir.Value) bool {
	switch v.Op {
	case ir.OpLoad:
		return v.Access() == ir.Read
	case ir.OpCall:
		// A bundle ties a call to its funclet, or to the state at its place; and so does a token.
		isTied := len(v.Site().Bundles) > 0 || v.AnyArg(func(arg *ir.Value) bool { return arg.Type.IsToken() })
		return !v.HasSideEffects() && isFunctionOfInputs(v) && !isTied
	}
	return v.Op.IsPure() || v.Op.IsDivision()
}

// CanRecompute reports whether each user of an instruction may be given a copy of its own. Each copy of a freeze could choose another value.
func CanRecompute(v *ir.Value) bool { return CanMove(v) && v.Op != ir.OpFreeze && CanRepeat(v) }

// CanSpeculate reports whether an instruction may run where it did not before: it has no effect, and no operands
// that it can have are undefined behaviour. No load may, since that depends on the place: see [CanSpeculateAt].
func CanSpeculate(v *ir.Value) bool {
	switch {
	case v.Op.IsDivision():
		signed := v.Op == ir.OpSDiv || v.Op == ir.OpSRem
		return facts.EveryLaneIs(v.Arg(1), func(divisor *ir.Value) bool {
			// The least signed number divided by -1 overflows.
			d, ok := divisor.AsInt()
			return ok && !d.IsZero() && (!signed || !d.IsAllOnes())
		})
	case v.Op == ir.OpCall:
		return v.CalleeAttrs().Fn.Has(ir.Speculatable) && !v.MayRead() && CanMove(v)
	}
	return v.Op.IsPure()
}

// CanReuse reports whether an instruction may give way to an equal one that dominates it, if the memory that they read is the same.
// A call that may not return counts too, since the earlier one did return.
func CanReuse(v *ir.Value) bool {
	if v.Op != ir.OpCall {
		return v.Op.IsPure() || v.Op.IsDivision()
	}
	volatileAsm := v.Called().Op == ir.OpAsm && v.Called().Asm().SideEffect
	return !v.MayWrite() && !volatileAsm && isFunctionOfInputs(v) && keepsNoIdentity(v)
}

// CanMerge reports whether two instructions that do the same, one on each side of a branch, may become one above
// the branch or below its join. It then runs exactly when one of them did, so it may have effects.
func CanMerge(v, w *ir.Value) bool {
	switch {
	case v.Op.IsTerminator() || v.Op.IsPad() || v.Op == ir.OpPhi || v.Op == ir.OpAlloca || v.Type.IsToken() || !v.SameOperation(w):
		return false
	case v.Op == ir.OpCall:
		// Assembly may define a label, or need an operand to stay a constant.
		return !isConvergent(v) && v.Called().Op != ir.OpAsm && keepsNoIdentity(v) && keepsNoIdentity(w) && annotation.CanIntersect(v, w)
	}
	return true
}

// CanMergeInPlace is [CanMerge] for instructions of two blocks that become one as a whole. Nothing moves, so they may be landing pads;
// but not those that yield a token, which names one invoke.
func CanMergeInPlace(v, w *ir.Value) bool {
	return CanMerge(v, w) || v.Op == ir.OpLandingPad && !v.Type.IsToken() && v.SameOperation(w)
}

// isFunctionOfInputs reports whether a call's result depends only on its operands and on the memory that it reads.
func isFunctionOfInputs(call *ir.Value) bool {
	isNewObject := call.ValueAttr(ir.NoAlias) != nil
	return !isConvergent(call) && !UsesFloatEnvironment(call) && !isNewObject && !call.Type.IsToken()
}

// keepsNoIdentity reports whether another call may stand for this one: it need not show in a backtrace as itself, nor end its function.
func keepsNoIdentity(call *ir.Value) bool {
	return !call.HasFnAttr(ir.NoMerge) && call != FinalCall(call.Block())
}

// HasDefaultFloatEnvironment reports whether a function's floating-point operations round to nearest, and
// nothing reads the flags that they raise. Only then may they be added, regrouped or done ahead of time.
func HasDefaultFloatEnvironment(f *ir.Func) bool { return !f.Has(ir.StrictFP) }

// CanAddVectors reports whether a function may be given vectors that the program did not use. A kernel's code must leave those registers alone.
func CanAddVectors(f *ir.Func) bool { return !f.Has(ir.NoImplicitFloat) }

// UsesFloatEnvironment reports whether a call may depend on the rounding mode, or raise flags that are read.
func UsesFloatEnvironment(call *ir.Value) bool {
	if call.Block() == nil {
		return call.Site().Attrs.Fn.Has(ir.StrictFP)
	}
	// Every call of a strictfp function should be marked, but only that of an intrinsic on integers can do without.
	onIntegers := call.Intrinsic() != ir.NoIntrinsic && !call.Type.Scalar().IsFloat()
	return call.HasFnAttr(ir.StrictFP) || !HasDefaultFloatEnvironment(call.Func()) && !onIntegers
}
