package pointers

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxUses bounds the uses that a walk from a pointer visits.
	maxUses = 512
	// maxJoins bounds the phis, selects and calls among them.
	maxJoins = 48
)

// UseCaptures returns what one use of a pointer may reveal or retain of it, as the low half of
// [ir.Captures], and whether the user's result may be derived from the pointer.
func UseCaptures(use *ir.Use) (captured ir.Captures, derives bool) {
	const all = ir.CapturesAddress | ir.CapturesProvenance
	user := use.User()
	switch user.Op {
	case ir.OpLoad, ir.OpStore, ir.OpCmpXchg, ir.OpAtomicRMW:
		// Any other operand may end up in memory; and a volatile access shows its address to the hardware.
		isAddress := use.Index() == 0 && user.Op != ir.OpStore || use.Index() == 1 && user.Op == ir.OpStore
		if !isAddress || user.Has(ir.Volatile) {
			return all, false
		}
		return ir.CapturesNone, false
	case ir.OpVAArg:
		return ir.CapturesNone, false
	case ir.OpGEP, ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpPhi, ir.OpSelect:
		if user.Type.IsPtr() {
			return ir.CapturesNone, true
		}
	case ir.OpPtrToAddr:
		return ir.CapturesAddress, false
	case ir.OpICmp:
		// An offset pointer is null for just one address of its base.
		if user.Pred().IsEquality() && user.Arg(1-use.Index()).Op == ir.OpNull && use.Value().Op != ir.OpGEP {
			return ir.CapturesNullness, false
		}
		return ir.CapturesAddress, false
	case ir.OpCall, ir.OpInvoke:
		return callCaptures(user, use.Index())
	}
	return all, false
}

func callCaptures(call *ir.Value, i int) (captured ir.Captures, derives bool) {
	switch {
	case i == call.NumArgs()-1 || call.Intrinsic() == ir.Assume || call.Intrinsic() == ir.ObjectSize:
		return ir.CapturesNone, false
	case call.Intrinsic() == ir.PtrMask:
		return ir.CapturesNone, true
	case call.IsVolatileIntrinsic():
		return ir.CapturesAll.Other(), false
	}
	c := call.ArgCaptures(i)
	if c != ir.CapturesNone && call.Type.IsVoid() && !call.MayWrite() && call.FallsThrough() {
		return ir.CapturesNone, false // it has no way to tell anybody
	}
	switch {
	case call.Type.IsVoid():
		return c.Other(), false
	case call.Type.IsPtr():
		return c.Other(), c.Returned() != ir.CapturesNone || i < call.NumCallArgs() && call.ArgAttr(i, ir.Returned) != nil
	}
	return c.Other() | c.Returned(), false
}

// DerivedUses yields each use of a local pointer and of the pointers derived from it, with what [UseCaptures] says
// that it captures. If they are too many, it ends with a nil use that captures everything.
func DerivedUses(p *ir.Value) iter.Seq2[*ir.Use, ir.Captures] {
	return func(yield func(*ir.Use, ir.Captures) bool) {
		work, joins := append(make([]*ir.Value, 0, 16), p), make([]*ir.Value, 0, maxJoins)
		for budget := maxUses; len(work) > 0; {
			v := work[len(work)-1]
			work = work[:len(work)-1]
			budget -= v.NumUses()
			if budget < 0 || len(joins) >= maxJoins {
				yield(nil, ir.CapturesAll.Other())
				return
			}
			for use := range v.Uses() {
				captured, derives := UseCaptures(use)
				if !yield(use, captured) {
					return
				}
				switch user := use.User(); {
				case !derives:
				case user.Op == ir.OpGEP:
					work = append(work, user)
				case !slices.Contains(joins, user):
					work, joins = append(work, user), append(joins, user)
				}
			}
		}
	}
}

// Captured returns all that the function may reveal or retain of a local pointer, and what of that only by returning it.
func Captured(p *ir.Value) ir.Captures {
	var other, returned ir.Captures
	for use, captured := range DerivedUses(p) {
		if use != nil && use.User().Op == ir.OpRet {
			returned |= captured
		} else {
			other |= captured
			if other == ir.CapturesAll.Other() {
				break
			}
		}
	}
	return ir.MakeCaptures(other, returned)
}

// Escapes reports whether, while the function runs, code may come by a pointer to a private
// object that is not visibly derived from it. Comparing its address or returning it does not count.
func Escapes(object *ir.Value) bool {
	for use, captured := range DerivedUses(object) {
		if captured&ir.CapturesProvenance != 0 && (use == nil || use.User().Op != ir.OpRet) {
			return true
		}
	}
	return false
}

// ComesFromOutside reports whether an object, as [Object] finds it, can only be a private object that has escaped.
func ComesFromOutside(object *ir.Value) bool {
	switch object.Op {
	case ir.OpLoad, ir.OpIntToPtr, ir.OpExtractValue, ir.OpExtractElement, ir.OpAtomicRMW, ir.OpVAArg:
		return true
	case ir.OpCall, ir.OpInvoke:
		for i := range object.NumCallArgs() {
			if object.Arg(i).Type.IsPtr() {
				if captured, derives := callCaptures(object, i); derives && captured&ir.CapturesProvenance == 0 {
					return false
				}
			}
		}
		return true
	}
	return false
}
