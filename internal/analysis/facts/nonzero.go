package facts

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// NonZero reports whether an integer is not zero, or a pointer not null.
func (q Query) NonZero(v *ir.Value) bool {
	switch {
	case v.Op == ir.OpInt:
		return !v.IsZero()
	case v.IsGlobal():
		// A weak symbol may be missing, and the linker may give an alias or an absolute symbol any value.
		isObject := v.Op != ir.OpAlias && v.Global().Linkage != ir.ExternWeak && v.Global().Meta.Get("absolute_symbol") == nil
		return isObject && v.Type.AddrSpace == 0
	case v.IsConst() && v.Op != ir.OpExpr:
		return v.Op == ir.OpBlockAddress || everyLane(v, q.NonZero)
	case v.Type.IsPtr() && q.statedNonNull(v), !q.exhausted() && q.deeper().computedNonZero(v):
		return true
	case v.Type.IsPtr():
		return q.testedNonNull(v)
	case !v.Type.Scalar().IsInt():
		return false
	case q.depth <= contextDepth && !q.WideBits(v).One.IsZero():
		return true
	}
	full := apint.Full(v.Type.Scalar().Bits)
	if hasStatedRange(v) {
		full = v.StatedRange()
	}
	return !q.Refine(v, full, shallowRange).Contains(apint.Zero(full.Width()))
}

// nullIsInvalid reports whether no object can be at the null address of a pointer's address space.
func (q Query) nullIsInvalid(v *ir.Value) bool {
	f, space := v.Func(), v.Type.Scalar().AddrSpace
	if f == nil && q.At != nil {
		f = q.At.Func()
	}
	return space == 0 && (f == nil && v.IsConst() || f != nil && !f.NullIsValid(space))
}

func (q Query) statedNonNull(v *ir.Value) bool {
	switch {
	case v.Op == ir.OpAlloca:
		return q.nullIsInvalid(v)
	case v.Op == ir.OpLoad:
		return v.Meta(ir.MetaNonNull) != nil || v.Meta(ir.MetaDereferenceable) != nil && q.nullIsInvalid(v)
	case v.ValueAttr(ir.NonNull) != nil:
		return true
	}
	bytes := v.ValueAttr(ir.Dereferenceable)
	return (bytes != nil && bytes.Int > 0 || v.ValueAttr(ir.ByVal) != nil) && q.nullIsInvalid(v)
}

// testedNonNull looks for a test against null, or an access, on the way to the point.
func (q Query) testedNonNull(v *ir.Value) bool {
	return q.hasContext(v) && ir.Any(guards.SomeUsers(v), func(user *ir.Value) bool {
		switch {
		case user.Op == ir.OpICmp && user.Arg(1).IsZero():
			holds, known := q.Outcome(user)
			return known && excludesZero(guards.If(user, holds), v)
		case user.Address() == v:
			return !user.Has(ir.Volatile) && q.Passed(user) && q.nullIsInvalid(v)
		}
		return user.Op == ir.OpCall && q.Passed(user) && q.callNeedsNonNull(user, v)
	})
}

// callNeedsNonNull reports whether a call is undefined if v is null. Without noundef, nonnull would only make the argument poison.
func (q Query) callNeedsNonNull(call, v *ir.Value) bool {
	n := call.NumCallArgs()
	for i := range n {
		if call.Arg(i) == v && call.ArgAttr(i, ir.NonNull) != nil && call.ArgAttr(i, ir.NoUndef) != nil {
			return true
		}
	}
	for _, bundle := range call.Site().Bundles {
		if bundle.Tag == "nonnull" && bundle.NumArgs == 1 && call.Arg(n) == v && call.Intrinsic() == ir.Assume {
			return true
		}
		n += bundle.NumArgs
	}
	return false
}

func (q Query) computedNonZero(v *ir.Value) bool {
	arg := func(i int) bool { return q.NonZero(v.Arg(i)) }
	noWrap := v.Flags()&(ir.NUW|ir.NSW) != 0
	switch v.Opcode() {
	case ir.OpZExt, ir.OpSExt:
		return arg(0)
	case ir.OpTrunc, ir.OpShl:
		// Under either flag the last set bit cannot be lost; and to shift out a lone 1 takes a count that gives poison.
		return noWrap && arg(0) || v.Op == ir.OpShl && v.Arg(0).IsOne()
	case ir.OpPtrToInt, ir.OpIntToPtr:
		return Width(v.Type) >= Width(v.Arg(0).Type) && arg(0)
	case ir.OpLShr, ir.OpAShr, ir.OpUDiv, ir.OpSDiv:
		return v.Has(ir.Exact) && arg(0)
	case ir.OpOr:
		return arg(1) || arg(0)
	case ir.OpAdd:
		cannotCarryOut := v.Has(ir.NUW) || q.NonNegative(v.Arg(1)) && q.NonNegative(v.Arg(0))
		return cannotCarryOut && (arg(1) || arg(0))
	case ir.OpSub, ir.OpXor:
		return q.differByForm(v.Arg(0), v.Arg(1))
	case ir.OpMul: // an odd factor has an inverse, so it loses nothing even if it wraps
		return (noWrap || q.Bits(v.Arg(1)).One&1 != 0) && arg(1) && arg(0)
	case ir.OpSelect:
		return q.armNonZero(v, 1) && q.armNonZero(v, 2)
	case ir.OpGEP:
		if !q.CannotReachNull(v) {
			return false
		}
		offset, _ := v.ConstOffset()
		return offset != 0 || arg(0)
	case ir.OpFreeze:
		return arg(0) && q.IsWellDefined(v.Arg(0))
	case ir.OpPhi:
		return q.phiNonZero(v)
	case ir.OpCall:
		return q.callNonZero(v)
	}
	return false
}

// CannotReachNull reports whether a GEP gives null only by adding 0 to null: it cannot wrap round to it, or it stays within an object, and none is there.
func (q Query) CannotReachNull(gep *ir.Value) bool {
	return gep.Has(ir.NUW) || gep.Has(ir.InBounds) && q.nullIsInvalid(gep)
}

func (q Query) armNonZero(v *ir.Value, i int) bool {
	arm, cond := v.Arg(i), v.Arg(0)
	return q.NonZero(arm) || excludesZero(guards.If(cond, i == 1), arm) && q.NeverUndef(arm)
}

func excludesZero(g guards.Guard, v *ir.Value) bool {
	return g.IsComparison() && g.Cond.Arg(0) == v && g.Cond.Arg(1).IsZero() && !g.Pred().HoldsIfEqual()
}

func (q Query) phiNonZero(phi *ir.Value) bool {
	return q.everyEntry(phi, func(q Query, arg *ir.Value) bool {
		if q.At != nil && excludesZero(guards.OnEdge(q.At.Block(), phi.Block()), arg) {
			return true
		}
		// By induction, a step that cannot reach zero from anything else is as good as the start.
		keeps := arg.Op == ir.OpAdd && arg.Has(ir.NUW) || arg.Op == ir.OpShl && arg.Flags() != 0 || arg.Op == ir.OpGEP && q.CannotReachNull(arg)
		return keeps && arg.Arg(0) == phi || q.NonZero(arg)
	})
}

func (q Query) callNonZero(v *ir.Value) bool {
	switch v.Intrinsic() {
	case ir.Abs, ir.BSwap, ir.BitReverse, ir.Ctpop, ir.Expect, ir.ThreadLocalAddress:
		return q.NonZero(v.Arg(0))
	case ir.FShl, ir.FShr:
		return v.Arg(0) == v.Arg(1) && q.NonZero(v.Arg(0))
	case ir.UMax, ir.UAddSat:
		return q.NonZero(v.Arg(1)) || q.NonZero(v.Arg(0))
	case ir.UMin, ir.SMin, ir.SMax:
		return q.NonZero(v.Arg(1)) && q.NonZero(v.Arg(0))
	case ir.VScale:
		return true
	}
	return false
}
