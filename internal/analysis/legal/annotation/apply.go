package annotation

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// MayPoison reports whether an instruction has an annotation that makes its result poison when it is false.
func MayPoison(v *ir.Value) bool {
	if v.Flags()&poisonFlags != 0 || v.Op.IsCall() && HasPoisonAttr(v.Site().Attrs.Ret) {
		return true
	}
	// An argument that breaks its attribute is poison, and an intrinsic that only computes passes that on.
	if v.Intrinsic().IsPure() && slices.ContainsFunc(v.Site().Attrs.Params, HasPoisonAttr) {
		return true
	}
	return slices.ContainsFunc(v.Attachments().List(), func(a ir.Attachment) bool { return metadata[a.Kind].breach == poison })
}

// HasPoisonAttr reports whether the attributes of an argument or a result can make it poison.
func HasPoisonAttr(s *ir.AttrSet) bool { return s.HasAny(poisonAttrs...) }

// DropPoison drops all that [MayPoison] looks for. Call it when an instruction's operands come to have other values.
func DropPoison(v *ir.Value) {
	v.DropFlags(poisonFlags)
	v.FilterMeta(func(kind ir.MetaKind) bool { return metadata[kind].breach != poison })
	if v.Op.IsCall() {
		attrs := v.Site().Attrs
		attrs.Ret = attrs.Ret.Without(poisonAttrs...)
		for i := 0; i < len(attrs.Params) && v.Intrinsic().IsPure(); i++ {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(poisonAttrs...))
		}
		v.SetSiteAttrs(attrs)
	}
}

// DropUndefined drops the annotations whose breach is undefined behaviour, from an instruction that is to run where it did not before.
func DropUndefined(v *ir.Value) {
	v.FilterMeta(func(kind ir.MetaKind) bool { return metadata[kind].breach != undefined })
	if v.Op.IsCall() {
		attrs := v.Site().Attrs
		attrs.Ret = attrs.Ret.Without(undefinedAttrs...)
		for i := range attrs.Params {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(undefinedAttrs...))
		}
		v.SetSiteAttrs(attrs)
	}
}

// DropAliasing drops the type tags and scopes of an instruction that comes to access other memory than they describe.
func DropAliasing(v *ir.Value) {
	v.FilterMeta(func(kind ir.MetaKind) bool { return !metadata[kind].aliasing })
}

// CopyToPart gives an access what still holds of another, of whose bytes it accesses some or all. It returns the first.
func CopyToPart(part, whole *ir.Value) *ir.Value {
	for _, a := range whole.Attachments().List() {
		if metadata[a.Kind].ofBytes {
			part.SetMeta(a.Kind, a.Node)
		}
	}
	return part
}

// Intersect leaves an instruction only what is true of a twin on another path too, so that it can take the place of both.
func Intersect(kept, twin *ir.Value) {
	intersectFlagsAndAttrs(kept, twin)
	for _, a := range kept.Attachments().List() {
		other := twin.Meta(a.Kind)
		switch generalise := metadata[a.Kind].generalise; {
		case other == a.Node:
		case other != nil && generalise != nil:
			kept.SetMeta(a.Kind, generalise(kept.Module(), a.Node, other))
		default:
			kept.SetMeta(a.Kind, nil)
		}
	}
}

// IntersectResult prepares an instruction that stays where it is to give its result, or a part of it, to the users of a later twin.
func IntersectResult(kept, twin *ir.Value) {
	intersectFlagsAndAttrs(kept, twin)
	// With !noundef a false promise would already have been undefined behaviour.
	neverPoison := kept.Meta(ir.MetaNoUndef) != nil
	kept.FilterMeta(func(kind ir.MetaKind) bool {
		shapesResult := metadata[kind].breach == approximation || metadata[kind].breach == poison && !neverPoison
		return !shapesResult || kept.Type == twin.Type && kept.Meta(kind) == twin.Meta(kind)
	})
}

func intersectFlagsAndAttrs(kept, twin *ir.Value) {
	kept.DropFlags(optionalFlags &^ twin.Flags())
	if !kept.Op.IsCall() || kept.Site() == twin.Site() {
		return
	}
	attrs, other := kept.Site().Attrs, twin.Site().Attrs
	attrs.Ret = attrs.Ret.Common(other.Ret)
	for i := range attrs.Params {
		attrs = attrs.WithParam(i, attrs.Param(i).Common(other.Param(i)))
	}
	kept.SetSiteAttrs(attrs)
}

// CanIntersect reports whether two instructions of one opcode differ only in annotations that may be dropped.
func CanIntersect(v, w *ir.Value) bool {
	if !v.Op.IsCall() {
		return true
	}
	for _, list := range [...]*ir.Attachments{v.Attachments(), w.Attachments()} {
		for _, a := range list.List() {
			if metadata[a.Kind].operand && v.Meta(a.Kind) != w.Meta(a.Kind) {
				return false
			}
		}
	}
	a, b := v.Site().Attrs, w.Site().Attrs
	for i := range max(len(a.Params), len(b.Params)) {
		if !passedAlike(a.Param(i), b.Param(i)) {
			return false
		}
	}
	return a.Fn == b.Fn && passedAlike(a.Ret, b.Ret)
}

func passedAlike(a, b *ir.AttrSet) bool {
	convention := func(s *ir.AttrSet) *ir.AttrSet { return s.Without(poisonAttrs...).Without(undefinedAttrs...) }
	// The alignment of a byval argument is that of the copy, and no promise.
	return a == b || !a.Has(ir.ByVal) && convention(a) == convention(b)
}
