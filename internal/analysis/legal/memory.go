package legal

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

var sanitizers = []ir.AttrKind{ir.SanitizeAddress, ir.SanitizeHWAddress, ir.SanitizeMemory, ir.SanitizeThread}

// IsSanitized reports whether a sanitiser will watch a function's accesses, allocations and lifetimes. It would
// report a load that the program did not make, and miss a fault where a marker has been dropped.
func IsSanitized(f *ir.Func) bool { return f.Attrs().Fn.HasAny(sanitizers...) }

// HaveSameSanitizers reports whether code would be watched alike in two functions, so that it may move from one to the other.
func HaveSameSanitizers(f, g *ir.Func) bool {
	return !slices.ContainsFunc(sanitizers, func(kind ir.AttrKind) bool { return f.Has(kind) != g.Has(kind) })
}

// mayGainLoads is false of an unsplit coroutine too: once it has suspended it may be destroyed, and its allocas with it.
func mayGainLoads(f *ir.Func) bool { return !IsSanitized(f) && !f.IsCoroutine() }

// CanAddLoad reports whether a load of a t that the program did not make may be put just before an instruction.
func CanAddLoad(p *ir.Value, t *ir.Type, align int64, at *ir.Value) bool {
	return mayGainLoads(at.Func()) && pointers.CanLoad(p, t, align, at)
}

// CanReadAhead reports whether a function may load from size bytes at p wherever p is available, whether or not the program did.
func CanReadAhead(f *ir.Func, p *ir.Value, size, align int64) bool {
	return mayGainLoads(f) && pointers.IsDereferenceable(p, size, align)
}

// CanSpeculateAt is [CanSpeculate] for a known place, just before an instruction of a block above, and so also answers for loads.
func CanSpeculateAt(v, at *ir.Value) bool {
	if v.Op != ir.OpLoad {
		return CanSpeculate(v)
	}
	// If the pointer comes from the load's own block it has to be speculated too, and then loses the
	// annotation that says it is dereferenceable: that held only where it ran.
	base, _ := v.Address().StripOffsets()
	return CanMove(v) && base.Block() != v.Block() && CanAddLoad(v.Address(), v.Type, v.Align(), at)
}

// Memory can change its type: a store may reuse bytes that held a value of another type, as placement new and every
// pool allocator do. Type tags only promise that a load has the type of the last store. So they let a load move up
// past a store, and say nothing of an access and a store that comes after it.

// CanPass reports whether an access of a location may be delayed past a later instruction, or that instruction be moved above it.
// how says whether the access reads or writes. It is for the caller to see that control reaches the new place.
func CanPass(aa *alias.Analysis, loc *alias.Location, how ir.Access, later *alias.Footprint) bool {
	if later.Instr.Access() == ir.NoAccess {
		return true
	}
	if how&ir.Write != 0 && aa.Effect(later, loc, ir.Read) != ir.NoAccess {
		return false
	}
	return !MayOverwrite(aa, later, loc)
}

// MayOverwrite reports whether an instruction may write some bytes of a location, as whatever type.
func MayOverwrite(aa *alias.Analysis, later *alias.Footprint, loc *alias.Location) bool {
	untyped := loc.Untyped()
	return aa.Effect(later, &untyped, ir.Write) != ir.NoAccess
}

// CanOmitRewrite reports whether a write may be deleted because an earlier load or write shows that its bytes already
// hold the same bits. It may not if it gives them a new type: a later load of that type could then move above the last store.
func CanOmitRewrite(earlier, write *ir.Value) bool {
	tag := earlier.Meta(ir.MetaTBAA)
	switch {
	case !write.Module().HasTypeTags():
		return true
	case earlier.Op == ir.OpLoad:
		// Only a load of a specific type shows what the memory's type is.
		return annotation.IsSpecificTag(tag) && tag == write.Meta(ir.MetaTBAA)
	}
	// After a write of no specific type, any load is allowed.
	return !annotation.IsSpecificTag(tag) && earlier.Meta(ir.MetaTBAAStruct) == nil || hasSameTags(earlier, write)
}

// CanOmitCopyBack reports whether a memcpy or memmove may be deleted because it writes bytes back to where a copy, perhaps itself, took them from.
func CanOmitCopyBack(first, back *ir.Value) bool {
	return !back.Module().HasTypeTags() || keepsTypes(back) && hasSameTags(first, back)
}

// CanBypassCopy reports whether an instruction may be pointed at the memory on one side of a memcpy in place of that on the other.
// A memcpy is how a program reads bytes as another type. An instruction's own type tags can be dropped, but not those
// in the body of a callee, which would be trusted once that is inlined.
func CanBypassCopy(copied, user *ir.Value) bool {
	hidesTags := user.Op.IsCall() && user.Intrinsic() == ir.NoIntrinsic && libfunc.Of(user) == libfunc.None
	return !hidesTags || !copied.Module().HasTypeTags() || keepsTypes(copied)
}

// keepsTypes reports whether a copy says that its source and its destination have the same type.
func keepsTypes(copied *ir.Value) bool {
	return annotation.IsSpecificTag(copied.Meta(ir.MetaTBAA)) || copied.Meta(ir.MetaTBAAStruct) != nil
}

func hasSameTags(v, w *ir.Value) bool {
	return v.Meta(ir.MetaTBAA) == w.Meta(ir.MetaTBAA) && v.Meta(ir.MetaTBAAStruct) == w.Meta(ir.MetaTBAAStruct)
}

// CanCopyAsScalar reports whether some bytes of a memcpy may be moved as one integer, float or pointer. A memcpy keeps
// poison in the bytes that hold it, while a scalar is poison as a whole; so the bytes must be known to be one value.
func CanCopyAsScalar(call *ir.Value, offset, size int64) bool {
	isOneField := call.Meta(ir.MetaTBAA) == nil && annotation.IsSpecificTag(annotation.TagOfPart(call, offset, size))
	return size == 1 || isOneField
}

// CanCopyAsBytes reports whether the load and store of a value may become a memmove.
// The store makes padding undef, where the memmove would bring along any poison that lies there.
func CanCopyAsBytes(t *ir.Type) bool { return !t.HasPadding() }

// CanOmitUndefinedCopy reports whether a memcpy may leave out some bytes because they are undef in its source.
// What they held in its destination may be poison, which undef may not become; but padding holds nothing.
func CanOmitUndefinedCopy(call *ir.Value, offset, size int64) bool {
	return annotation.IsPadding(call, offset, size)
}
