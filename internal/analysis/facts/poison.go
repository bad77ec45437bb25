package facts

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

// maxScan bounds the instructions that are searched for a use of poison that is undefined behaviour.
const maxScan = 32

// A hazard is a set of the two ways in which a value can fail to be an ordinary one.
type hazard uint8

const (
	poison hazard = 1 << iota
	undef
)

// createdBy reports whether a computation may have a hazard that none of its operands has. None makes undef.
func (h hazard) createdBy(v *ir.Value) bool { return h&poison != 0 && CanCreatePoison(v) }

// NeverPoison reports whether no part of a value is poison.
func (q Query) NeverPoison(v *ir.Value) bool { return q.freeOf(v, poison) }

// NeverUndef reports whether no part of a value is undef, so that every use of it sees the same.
func (q Query) NeverUndef(v *ir.Value) bool { return q.freeOf(v, undef) }

// IsWellDefined reports whether no part of a value is poison or undef.
func (q Query) IsWellDefined(v *ir.Value) bool { return q.freeOf(v, poison|undef) }

func (q Query) freeOf(v *ir.Value, h hazard) bool {
	switch v.Op {
	case ir.OpUndef:
		return h&undef == 0
	case ir.OpPoison:
		return h&poison == 0
	case ir.OpFreeze, ir.OpAlloca:
		return true
	case ir.OpLoad:
		if v.Meta(ir.MetaNoUndef) != nil || v.Meta(ir.MetaDereferenceable) != nil {
			return true
		}
	case ir.OpParam, ir.OpCall, ir.OpInvoke:
		if v.ValueAttr(ir.NoUndef) != nil || v.ValueAttr(ir.Dereferenceable) != nil {
			return true
		}
	}
	if !v.IsLocal() && (v.NumArgs() == 0 || v.Op == ir.OpBlockAddress) {
		return true
	}
	return !q.exhausted() && (q.deeper().computedFreeOf(v, h) || q.usedStrictly(v))
}

func (q Query) computedFreeOf(v *ir.Value, h hazard) bool {
	if v.Op == ir.OpPhi {
		return !h.createdBy(v) && q.everyEntry(v, func(q Query, arg *ir.Value) bool {
			// By induction, a step by a constant is as good as the start.
			isStep := arg.Op.IsIntBinary() && arg.Arg(0) == v && arg.Arg(1).Op == ir.OpInt && !h.createdBy(arg)
			return isStep || q.freeOf(arg, h)
		})
	}
	computes := v.IsConst() || v.Op.IsPure() || v.Op.IsDivision() || v.Intrinsic().IsPure()
	return computes && !h.createdBy(v) && everyArg(v, func(arg *ir.Value) bool { return q.freeOf(arg, h) })
}

// usedStrictly reports whether v has, on the way to the point, been used where poison or undef is undefined behaviour.
func (q Query) usedStrictly(v *ir.Value) bool {
	return q.hasContext(v) && ir.Any(guards.SomeUsers(v), func(user *ir.Value) bool {
		return (user.Op == ir.OpCondBr || user.Op == ir.OpSwitch || user.Address() == v) && q.Passed(user)
	})
}

// CanCreatePoison reports whether an instruction or constant may be poison although no operand is.
func CanCreatePoison(v *ir.Value) bool { return annotation.MayPoison(v) || CanCreatePoisonBare(v) }

// CanCreatePoisonBare is [CanCreatePoison] as it would be after [annotation.DropPoison].
func CanCreatePoisonBare(v *ir.Value) bool {
	below := func(index *ir.Value, limit int) bool {
		fits := func(c *ir.Value) bool { return c.Op == ir.OpInt && c.Int().Clamp(limit) < limit }
		return fits(index) || index.IsZero() || everyLane(index, fits)
	}
	switch op := v.Opcode(); op {
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return !below(v.Arg(1), v.Type.Scalar().Bits)
	case ir.OpFPToSI, ir.OpFPToUI, ir.OpAddrSpaceCast:
		return true
	case ir.OpExtractElement, ir.OpInsertElement:
		return !below(v.Arg(v.NumArgs()-1), v.Arg(0).Type.Len)
	case ir.OpShuffleVector:
		return slices.Contains(v.Mask(), -1)
	case ir.OpCall:
		id := v.Intrinsic()
		asksForPoison := (id == ir.Abs || id == ir.Ctlz || id == ir.Cttz) && !v.Arg(1).IsZero() // at the least value, or at zero
		return !id.IsPure() || asksForPoison || slices.ContainsFunc(v.Site().Attrs.Params, annotation.HasPoisonAttr)
	default:
		return v.IsLocal() && !op.IsPure() && !op.IsDivision() && op != ir.OpPhi
	}
}

// PropagatesPoison reports whether an instruction's result is poison whenever its operand i is.
func PropagatesPoison(v *ir.Value, i int) bool {
	switch v.Op {
	case ir.OpSelect:
		return i == 0
	case ir.OpCall:
		id := v.Intrinsic()
		_, _, overflow := id.Overflow()
		return i < v.NumCallArgs() && (id.IsLanewise() || overflow)
	case ir.OpBitCast:
		return !v.Type.IsVector() && !v.Arg(0).Type.IsVector()
	}
	return v.Op.IsBinary() || v.Op.IsCast() || v.Op.IsCompare() || v.Op == ir.OpFNeg || v.Op == ir.OpGEP
}

// PoisonIsUndefined reports whether running an instruction with poison as its operand i is undefined behaviour.
func PoisonIsUndefined(v *ir.Value, i int) bool {
	switch {
	case v.Op.IsDivision() || v.Op == ir.OpStore:
		return i == 1
	case v.Op == ir.OpRet:
		return v.Func().Attrs().Ret.Has(ir.NoUndef)
	case v.Op.IsCall():
		isCallee := i == v.NumArgs()-1
		return isCallee || i < v.NumCallArgs() && (v.ArgAttr(i, ir.NoUndef) != nil || v.ArgAttr(i, ir.Dereferenceable) != nil || v.Intrinsic() == ir.Assume)
	}
	return i == 0 && (v.Address() != nil || v.Op == ir.OpCondBr || v.Op == ir.OpSwitch || v.Op == ir.OpIndirectBr)
}

// PoisonLeadsToUndefined reports whether the program is guaranteed to reach undefined behaviour
// if an instruction or parameter is poison. It follows the poison through the instructions that are guaranteed to execute next.
func PoisonLeadsToUndefined(v *ir.Value) bool {
	var w *ir.Value
	switch {
	case v.Op == ir.OpParam:
		w = v.Func().Entry().First()
	case v.IsInstr():
		w = v.Next()
	}
	tainted := append(make([]*ir.Value, 0, 8), v)
	for n := 0; w != nil && n < maxScan; n++ {
		spreads := false
		for i, arg := range w.Args() {
			if slices.Contains(tainted, arg) {
				if PoisonIsUndefined(w, i) {
					return true
				}
				spreads = spreads || PropagatesPoison(w, i)
			}
		}
		if spreads {
			tainted = append(tainted, w)
		}
		switch {
		case !w.FallsThrough():
			return false
		case w.Op == ir.OpBr && w.Succ(0).SinglePred() != nil:
			w = w.Succ(0).FirstNonPhi()
		default:
			w = w.Next()
		}
	}
	return false
}

// ImpliesPoison reports whether v is poison whenever cause is, lane by lane.
func ImpliesPoison(cause, v *ir.Value) bool { return impliesPoison(cause, v, 0) }

// impliesPoison holds if cause is never poison, or passes its poison on to v; or if it only inherits poison, from operands that do so.
func impliesPoison(cause, v *ir.Value, depth int) bool {
	const maxSteps = 2
	if (Query{depth: sideDepth}).NeverPoison(cause) || poisonReaches(cause, v, maxSteps) {
		return true
	}
	onlyInherits := depth < maxSteps && cause.IsInstr() && cause.Op != ir.OpPhi && !CanCreatePoison(cause) && !movesLanes(cause)
	return onlyInherits && everyArg(cause, func(arg *ir.Value) bool { return impliesPoison(arg, v, depth+1) })
}

// movesLanes reports whether a lane of an instruction's result may depend on another lane of an operand.
func movesLanes(v *ir.Value) bool {
	switch v.Op {
	case ir.OpShuffleVector, ir.OpExtractElement:
		return true
	case ir.OpBitCast, ir.OpCall:
		return v.Arg(0).Type.IsVector() && !v.Intrinsic().IsLanewise()
	}
	return false
}

func poisonReaches(cause, v *ir.Value, steps int) bool {
	if cause == v || steps == 0 || !v.IsInstr() || v.Op == ir.OpPhi {
		return cause == v
	}
	for i, arg := range v.Args() {
		if PropagatesPoison(v, i) && poisonReaches(cause, arg, steps-1) {
			return true
		}
	}
	return false
}
