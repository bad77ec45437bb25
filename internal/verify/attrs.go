package verify

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A place is a set of the places where an attribute may stand.
type place uint8

const (
	onFunc place = 1 << iota
	onParam
	onResult
)

func placesOf(kind ir.AttrKind) place {
	switch kind {
	case ir.OtherAttr, ir.StringAttr:
		return onFunc | onParam | onResult
	case ir.NoFree, ir.Preallocated:
		return onFunc | onParam
	case ir.InReg, ir.NoAlias, ir.NoUndef, ir.NonNull, ir.SignExt, ir.ZeroExt, ir.Align, ir.Dereferenceable,
		ir.DereferenceableOrNull, ir.NoFPClass, ir.RangeAttr:
		return onParam | onResult
	case ir.AllocAlign, ir.AllocPtr, ir.DeadOnReturn, ir.DeadOnUnwind, ir.ImmArg, ir.Nest, ir.ReadNone, ir.ReadOnly,
		ir.Returned, ir.SwiftAsync, ir.SwiftErrorAttr, ir.SwiftSelf, ir.Writable, ir.WriteOnly, ir.ByRef, ir.ByVal,
		ir.ElementType, ir.InAllocaAttr, ir.StructRet, ir.CapturesAttr, ir.Initializes:
		return onParam
	}
	return onFunc
}

func suitsType(a ir.Attr, set *ir.AttrSet, t *ir.Type) bool {
	switch a.Kind {
	case ir.SignExt, ir.ZeroExt, ir.AllocAlign:
		return t.IsInt()
	case ir.RangeAttr:
		bounds, ok := set.Range()
		return t.Scalar().IsInt() && ok && bounds.Width() == t.Scalar().Bits
	case ir.Align:
		return t.Scalar().IsPtr()
	case ir.NoFPClass:
		return holdsFloats(t)
	case ir.NoUndef:
		return !t.IsVoid()
	case ir.ByRef, ir.ByVal, ir.InAllocaAttr, ir.Preallocated:
		return t.IsPtr() && a.Type.IsSized()
	case ir.NoAlias, ir.NonNull, ir.Dereferenceable, ir.DereferenceableOrNull, ir.AllocPtr, ir.DeadOnReturn, ir.DeadOnUnwind,
		ir.Nest, ir.ReadNone, ir.ReadOnly, ir.WriteOnly, ir.Writable, ir.SwiftErrorAttr, ir.ElementType, ir.StructRet,
		ir.CapturesAttr, ir.Initializes:
		return t.IsPtr()
	}
	return true
}

// exclusive lists the groups of attributes of which a set may have only one.
var exclusive = [...][]ir.AttrKind{
	{ir.ByVal, ir.ByRef, ir.InAllocaAttr, ir.Preallocated, ir.StructRet, ir.Nest},
	{ir.ReadNone, ir.ReadOnly, ir.WriteOnly},
	{ir.Writable, ir.ReadNone, ir.ReadOnly},
	{ir.SignExt, ir.ZeroExt},
	{ir.NoInline, ir.AlwaysInline},
	{ir.OptNone, ir.OptSize},
	{ir.OptNone, ir.MinSize},
}

func (r *reporter) attrSet(set *ir.AttrSet, where place, t *ir.Type) {
	list := set.List()
	for i := range list {
		a := &list[i]
		if a.Kind == ir.StringAttr {
			break
		}
		if placesOf(a.Kind)&where == 0 {
			r.fail("%v is no attribute of a %s", a.Kind, [...]string{onFunc: "function", onParam: "parameter", onResult: "result"}[where])
		}
		if a.Kind == ir.OtherAttr && where != onFunc && a.Name != "noext" && a.Name != "alignstack" {
			r.fail("%s is an attribute of functions only", a.Name)
		}
		if where != onFunc && !suitsType(*a, set, t) {
			r.fail("the attribute %v does not suit type %v", a.Kind, t)
		}
	}
	if len(list) < 2 {
		return
	}
	for _, group := range &exclusive {
		first := ir.OtherAttr
		for _, kind := range group {
			if set.Has(kind) {
				if first != ir.OtherAttr {
					r.fail("the attributes %v and %v exclude each other", first, kind)
				}
				first = kind
			}
		}
	}
}

// attrs checks the attributes of a function or call with n parameters.
func (r *reporter) attrs(attrs ir.Attrs, result *ir.Type, n int, param func(i int) *ir.Type) {
	r.attrSet(attrs.Fn, onFunc, nil)
	r.attrSet(attrs.Ret, onResult, result)
	unique := [...]ir.AttrKind{ir.Returned, ir.StructRet, ir.Nest, ir.SwiftSelf, ir.SwiftAsync, ir.SwiftErrorAttr}
	var seen [len(unique)]bool
	for i := range min(n, len(attrs.Params)) {
		set := attrs.Params[i]
		r.attrSet(set, onParam, param(i))
		for k, kind := range unique {
			if set.Has(kind) {
				if seen[k] {
					r.fail("only one parameter can be %v", kind)
				}
				seen[k] = true
			}
		}
		r.require(!set.Has(ir.Returned) || param(i) == result || param(i).IsVector() && result.IsVector(), "a 'returned' parameter must have the result's type")
		r.require(!set.Has(ir.InAllocaAttr) || i == n-1, "only the last parameter can be inalloca")
	}
	if size := attrs.Fn.Get(ir.AllocSize); size != nil {
		first, second, _ := strings.Cut(size.Text, ",")
		r.require(first != strings.TrimSpace(second), "allocsize must name two different parameters")
		for word := range strings.SplitSeq(size.Text, ",") {
			i, err := strconv.Atoi(strings.TrimSpace(word))
			r.require(err == nil && i >= 0 && i < n && param(i).IsInt(), "allocsize must name integer parameters")
		}
	}
	if bounds := attrs.Fn.Get(ir.VScaleRange); bounds != nil {
		first, second, _ := strings.Cut(bounds.Text, ",")
		least, _ := strconv.Atoi(first) // 0, and so refused, if malformed
		most, _ := strconv.Atoi(second) // 0 means no bound
		r.require(least > 0 && least&(least-1) == 0 && most&(most-1) == 0 && (most == 0 || least <= most), "vscale_range takes two powers of two, in order")
	}
}

// structReturn checks where sret stands among the fixed parameters. A statepoint passes one on among its further arguments.
func (r *reporter) structReturn(attrs ir.Attrs, signature *ir.Type) {
	for i := 2; i < min(len(signature.Fields), len(attrs.Params)); i++ {
		r.require(!attrs.Params[i].Has(ir.StructRet), "only the first or second parameter can be sret")
	}
}
