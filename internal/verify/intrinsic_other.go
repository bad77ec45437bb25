package verify

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// This file checks the intrinsics that gyre does not otherwise know, but that LLVM 22 refuses in the form that an earlier one wrote.

// isOneOf reports whether an intrinsic's name is one of some stems, with or without further parts.
func isOneOf(name, stems string) bool {
	name = strings.TrimPrefix(name, "llvm.")
	for stem := range strings.SplitSeq(stems, " ") {
		rest, found := strings.CutPrefix(name, stem)
		if found && (rest == "" || rest[0] == '.') {
			return true
		}
	}
	return false
}

// TypedArgument returns which argument of an intrinsic must have an elementtype attribute, if any.
func TypedArgument(name string) (int, bool) {
	switch {
	case isOneOf(name, "arm.ldrex arm.ldaex aarch64.ldxr aarch64.ldaxr preserve.array.access.index preserve.struct.access.index"):
		return 0, true
	case isOneOf(name, "arm.strex arm.stlex aarch64.stxr aarch64.stlxr"):
		return 1, true
	case isOneOf(name, "experimental.gc.statepoint"):
		return 2, true
	}
	return 0, false
}

// hasWithdrawnType reports whether an intrinsic has a type that it has since lost, and from which LLVM does not upgrade it.
func hasWithdrawnType(call *ir.Value, callee *ir.Func) bool {
	name, result, params := callee.Name(), callee.Result(), callee.ValueType.Fields
	switch {
	case strings.HasPrefix(name, "llvm.s390."):
		const quadword = "s390.vaq s390.vacq s390.vaccq s390.vacccq s390.vsq s390.vsbiq s390.vscbiq s390.vsbcbiq " +
			"s390.vgfmg s390.vgfmag s390.vmslg s390.vsumqf s390.vsumqg"
		return result.IsVector() && isOneOf(name, quadword) // these work on i128
	case isOneOf(name, "coro.end"):
		// It gives nothing. LLVM upgrades only the oldest form, which has no token, and only if nothing reads the result.
		isOldest := name == "llvm.coro.end" && len(params) == 2
		return result.IsBool() && (!isOldest || call.IsUsed())
	case isOneOf(name, "nvvm.f2bf16 nvvm.ff2bf16x2"):
		return result.Scalar().IsInt() // these give bfloat
	case isOneOf(name, "nvvm.match.any.sync.i64"):
		return result.Bits != 32
	case isOneOf(name, "nvvm.match.all.sync.i64p"):
		return result.Kind == ir.StructKind && len(result.Fields) > 0 && result.Fields[0].Bits != 32
	case isOneOf(name, "xray.customevent xray.typedevent"):
		return slices.ContainsFunc(params, func(t *ir.Type) bool { return t.IsInt() && t.Bits != 64 })
	case strings.HasPrefix(name, "llvm.riscv.v"):
		operation, _, _ := strings.Cut(name[len("llvm.riscv."):], ".")
		// The fields of a segment are passed as one tuple.
		return strings.Contains(operation, "seg") && !slices.ContainsFunc(params, func(t *ir.Type) bool { return t.Kind == ir.TargetKind })
	}
	return false
}

func (c *checker) otherIntrinsicCall(v *ir.Value, callee *ir.Func) {
	if hasWithdrawnType(v, callee) {
		c.fail("%v has the type that an older LLVM gave it, and cannot be upgraded; compile the source with a newer front end", callee.Value)
	}
	c.intrinsicUse(v, strings.TrimPrefix(callee.Name(), "llvm."))
	i, typed := TypedArgument(callee.Name())
	if typed && !v.Site().Attrs.Param(i).Has(ir.ElementType) {
		c.fail("argument %d of %v needs an elementtype attribute", i+1, callee.Value)
	}
}

// withoutStrayCaptures overlooks a nocapture on an operand that is no pointer, such as a GPU's buffer descriptor.
// It says nothing there, and LLVM gives an intrinsic its own attributes whatever the declaration has.
func withoutStrayCaptures(attrs ir.Attrs, signature *ir.Type) ir.Attrs {
	for i, t := range signature.Fields {
		if !t.IsPtr() && attrs.Param(i).Has(ir.CapturesAttr) {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(ir.CapturesAttr))
		}
	}
	return attrs
}
