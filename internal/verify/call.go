package verify

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

func (c *checker) call(v *ir.Value) {
	signature, site := v.ElemType(), v.Site()
	c.require(signature != nil && signature.Kind == ir.FuncKind && signature.Elem == v.Type, "a call has the result of its function type")
	n := v.NumCallArgs()
	if n < len(signature.Fields) || n > len(signature.Fields) && !signature.Variadic {
		c.fail("this call has %d arguments, but its type is %v", n, signature)
	}
	c.require(v.Called().Type.IsPtr(), "only a pointer can be called")
	callee := v.Called().AsFunc()
	isIntrinsic := callee != nil && callee.Intrinsic != ir.NoIntrinsic
	for i, t := range signature.Fields {
		if v.Arg(i).Type != t {
			c.fail("argument %d has type %v, but %v is expected", i+1, v.Arg(i).Type, t)
		}
		c.require(isIntrinsic || t.Kind != ir.MetadataKind && !t.IsToken(), "only an intrinsic can take metadata or a token")
	}
	c.require(isIntrinsic || !v.Type.IsToken(), "only an intrinsic can return a token")
	c.require(isIntrinsic || v.Type.Kind != ir.X86AMXKind || v.Called().Op == ir.OpAsm, "only an intrinsic can return an x86_amx")
	if slot := signature.ID() % len(c.checked); signature.Variadic || c.checked[slot] != site || c.checkedAs[slot] != signature {
		c.require(len(site.Attrs.Params) <= n || !slices.ContainsFunc(site.Attrs.Params[n:], hasAttrs), "this call has attributes for arguments that it lacks")
		c.attrs(site.Attrs, v.Type, n, func(i int) *ir.Type { return v.Arg(i).Type })
		c.structReturn(site.Attrs, signature)
		c.checked[slot], c.checkedAs[slot] = site, signature
	}
	switch {
	case isIntrinsic:
		c.require(callee.ValueType == signature, "an intrinsic must be called by its own type")
		c.intrinsicCall(v, callee)
	case v.Called().Op == ir.OpAsm:
		c.inlineAsm(v)
	default:
		c.require(v.Op != ir.OpCallBr, "callbr calls inline assembly")
	}
	for i := len(signature.Fields); i < n; i++ {
		c.require(!site.Attrs.Param(i).HasAny(ir.StructRet, ir.Returned) || isIntrinsic, "a variadic argument cannot be sret or returned")
	}
	if n > 0 && site.Attrs.Param(n-1).Has(ir.InAllocaAttr) {
		c.require(v.Arg(n-1).Op != ir.OpAlloca || v.Arg(n-1).Has(ir.InAlloca), "an inalloca argument needs an inalloca alloca")
	}
	if site.Attrs.Fn.Has(ir.Speculatable) {
		c.require(callee != nil && (isIntrinsic || callee.AttrsSeenBy(c.fn).Fn.Has(ir.Speculatable)), "a call can be speculatable only if its callee is")
	}
	if len(site.Bundles) > 0 {
		c.bundles(v)
	}
	if v.Has(ir.MustTail) {
		c.mustTail(v)
	}
}

func hasAttrs(s *ir.AttrSet) bool { return s != nil }

func (c *checker) intrinsicCall(v *ir.Value, callee *ir.Func) {
	id := callee.Intrinsic
	if id != ir.OtherIntrinsic {
		c.reject(intrinsicProblem(id, callee.ValueType))
	} else {
		if named := ir.IntrinsicNamed(callee.Name()); named != ir.OtherIntrinsic && !strings.Contains(callee.Name(), "_") {
			c.fail("%v cannot have type %v", named, callee.ValueType)
		}
		c.otherIntrinsicCall(v, callee)
	}
	for i, attrs := range v.CalleeAttrs().Params {
		if attrs.Has(ir.ImmArg) && i < v.NumCallArgs() && !isImmediate(v.Arg(i), id) {
			c.fail("argument %d of %v must be a literal constant", i+1, callee.Value)
		}
	}
	c.require(v.Op == ir.OpCall || !id.IsKnown() || id == ir.DoNothing, "this intrinsic cannot be invoked")
	switch {
	case id.IsLifetime():
		c.require(v.Arg(0).Op == ir.OpAlloca || v.Arg(0).Op == ir.OpPoison, "a lifetime marker takes an alloca or poison")
	case id == ir.VAStart:
		c.require(c.fn.ValueType.Variadic, "only a variadic function can call llvm.va_start")
	case id == ir.NoAliasScopeDecl:
		c.require(v.Arg(0).Op == ir.OpMetadata && len(v.Arg(0).Node().Ops()) == 1, "a scope declaration takes a list of one scope")
		c.scopeList(v.Arg(0).Node())
	case id == ir.ThreadLocalAddress:
		c.require(v.Arg(0).IsGlobal() && v.Arg(0).Global().ThreadLocal != "", "llvm.threadlocal.address takes a thread-local global")
	}
}

// isImmediate reports whether an operand is a number. For an intrinsic that no pass reads, it may be arithmetic that LLVM will fold to one.
func isImmediate(arg *ir.Value, id ir.Intrinsic) bool {
	return arg.Op == ir.OpInt || arg.Op == ir.OpFloat || id == ir.OtherIntrinsic && arg.Op == ir.OpExpr && !mentionsGlobal(arg, constantDepth)
}

func mentionsGlobal(c *ir.Value, depth int) bool {
	return c.IsGlobal() || depth == 0 || c.AnyArg(func(arg *ir.Value) bool { return mentionsGlobal(arg, depth-1) })
}

var onScalars = []ir.Intrinsic{ir.ObjectSize, ir.StackSave, ir.StackRestore, ir.VAStart, ir.VAEnd, ir.VACopy, ir.ThreadLocalAddress, ir.VScale}

// intrinsicProblem checks what the table of signatures cannot say: which overloads are vectors, and of what length.
func intrinsicProblem(id ir.Intrinsic, t *ir.Type) string {
	suits := true
	switch {
	case id.IsMemOp() || id.IsLifetime() || slices.Contains(onScalars, id):
		suits = !t.Elem.IsVector() && !slices.ContainsFunc(t.Fields, (*ir.Type).IsVector)
	case id == ir.MaskedLoad || id == ir.MaskedGather:
		suits = t.Elem.IsVector() && (id == ir.MaskedLoad && t.Fields[0].IsPtr() || id == ir.MaskedGather && sameShape(t.Elem, t.Fields[0]))
	case id == ir.MaskedStore || id == ir.MaskedScatter:
		suits = t.Fields[0].IsVector() && (id == ir.MaskedStore && t.Fields[1].IsPtr() || id == ir.MaskedScatter && sameShape(t.Fields[0], t.Fields[1]))
	case id == ir.PtrMask:
		suits = sameShape(t.Elem, t.Fields[1]) && t.Fields[1].Scalar().Bits == t.Elem.IndexBits()
	case id == ir.SCmp || id == ir.UCmp:
		suits = sameShape(t.Elem, t.Fields[0]) && t.Elem.Scalar().Bits >= 2
	case id == ir.FPToSISat || id == ir.FPToUISat:
		suits = sameShape(t.Elem, t.Fields[0])
	case id == ir.BSwap:
		suits = t.Elem.Scalar().Bits%16 == 0
	case id.IsReduction():
		suits = t.Fields[len(t.Fields)-1].IsVector()
	}
	if !suits {
		return id.String() + " cannot have type " + t.String()
	}
	return ""
}

func (c *checker) bundles(v *ir.Value) {
	bundles, at := v.Site().Bundles, v.NumCallArgs()
	for i, bundle := range bundles {
		switch bundle.Tag {
		case "funclet":
			c.require(bundle.NumArgs == 1 && v.Arg(at).Type.IsToken(), "a funclet bundle names one pad")
			fallthrough
		case "deopt", "gc-transition", "gc-live", "cfguardtarget", "preallocated", "ptrauth", "kcfi", "convergencectrl", "clang.arc.attachedcall":
			if slices.ContainsFunc(bundles[:i], func(b ir.Bundle) bool { return b.Tag == bundle.Tag }) {
				c.fail("this call has two %q bundles", bundle.Tag)
			}
		case "align":
			suits := (bundle.NumArgs == 2 || bundle.NumArgs == 3) && v.Arg(at).Type.IsPtr() && v.Arg(at+1).Type.IsInt() && v.Arg(at+bundle.NumArgs-1).Type.IsInt()
			c.require(suits || v.Intrinsic() != ir.Assume, "an alignment assumption takes a pointer, an alignment and an optional offset")
		}
		at += bundle.NumArgs
	}
}

func (c *checker) mustTail(v *ir.Value) {
	result, next := v, v.Next()
	if next.Op == ir.OpBitCast && next.Arg(0) == v {
		result, next = next, next.Next()
	}
	c.require(next.Op == ir.OpRet && (next.NumArgs() == 0 || next.Arg(0) == result || next.Arg(0) != nil && next.Arg(0).IsUndefOrPoison()),
		"the result of a musttail call must be returned at once")
	cc := v.Site().CC
	c.require(cc == c.fn.CC, "a musttail call must have its caller's convention")
	isGuaranteed := cc == "tailcc" || cc == "swifttailcc"
	if isGuaranteed {
		tiesFrame := func(s *ir.AttrSet) bool {
			return s.HasAny(ir.InAllocaAttr, ir.InReg, ir.SwiftErrorAttr, ir.Preallocated, ir.ByRef)
		}
		c.require(!slices.ContainsFunc(slices.Concat(c.fn.Attrs().Params, v.Site().Attrs.Params), tiesFrame) && !c.fn.ValueType.Variadic,
			"a musttail call of this convention allows no inalloca, inreg, swifterror, preallocated, byref or variable arguments")
	}
	anyType := isGuaranteed || v.Intrinsic() != ir.NoIntrinsic
	c.require(anyType || v.ElemType() == c.fn.ValueType, "a musttail call must have its caller's type")
}
