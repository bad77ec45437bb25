package link

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// hidesMemory reports whether attributes say that a function does more to memory that its module cannot reach than to the rest.
func hidesMemory(s *ir.AttrSet) bool {
	effects := s.Effects()
	return effects.On(ir.InaccessibleMem)&^effects.On(ir.OtherMem) != 0
}

// revealsMemory reports whether one input defines a function whose memory another takes to be out of reach, as with malloc.
func (s *symbol) revealsMemory() bool {
	return s.winner.strength > available && slices.ContainsFunc(s.claims, func(c claim) bool {
		return c.Func != nil && c.strength <= available && hidesMemory(c.Func.Attrs().Fn)
	})
}

// adjustCalls fits calls to the definitions that they now reach, and takes back what was true only while those were in another module.
func (l *linker) adjustCalls() {
	// What an input has inferred from such a declaration may have spread to any of its functions. function-attrs will infer it anew.
	isRevealed := false
	for _, s := range l.symbols {
		isRevealed = isRevealed || s.revealsMemory()
	}
	for _, f := range l.m.Definitions() {
		if attrs := f.Attrs(); isRevealed && hidesMemory(attrs.Fn) {
			attrs.Fn = attrs.Fn.Without(ir.Memory)
			f.SetAttrs(attrs)
		}
		for v := range f.Instrs() {
			if v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic {
				adjustCall(v)
			}
		}
	}
}

func adjustCall(call *ir.Value) {
	callee, attrs := call.Called().AsFunc(), call.Site().Attrs
	isDefined := callee != nil && !callee.IsDeclaration()
	if attrs.Fn = attrs.Fn.Without(ir.NoCallback); isDefined && hidesMemory(attrs.Fn) {
		attrs.Fn = attrs.Fn.Without(ir.Memory)
	}
	call.SetSiteAttrs(attrs)
	if !isDefined {
		return
	}
	// A call that can be inlined needs a location.
	if call.Loc == nil && callee.Subprogram() != nil {
		call.Loc = call.Func().UnknownLocation()
	}
	if call.Callee() == nil {
		retype(call, callee)
	}
}

// passing lists the attributes that say how an argument or a result is passed.
var passing = []ir.AttrKind{
	ir.ByVal, ir.ByRef, ir.StructRet, ir.InAllocaAttr, ir.Preallocated, ir.InReg, ir.Nest, ir.SignExt, ir.ZeroExt,
	ir.SwiftSelf, ir.SwiftErrorAttr, ir.SwiftAsync,
}

func passAlike(a, b *ir.AttrSet) bool {
	isPassing := func(a ir.Attr) bool { return slices.Contains(passing, a.Kind) }
	return a.Filter(isPassing) == b.Filter(isPassing)
}

// retype gives a call the type of the definition that it reaches, if its arguments suit that. Only then can passes
// see through it. A C file that declares a function without a prototype, or with the wrong result, makes such calls.
//
//	call i32 (i32, ...) @f(i32 1)      =>      call i32 @f(i32 1)
func retype(call *ir.Value, callee *ir.Func) {
	site, attrs, result := call.Site(), callee.Attrs(), callee.Result()
	if callee.ValueType.Variadic || len(callee.Params) != call.NumCallArgs() || site.CC != callee.CC || call.Has(ir.MustTail) {
		return
	}
	for i, param := range callee.Params {
		if param.Type != call.Arg(i).Type || !passAlike(site.Attrs.Param(i), attrs.Param(i)) {
			return
		}
	}
	// An integer or a pointer comes back in a register, which the caller is free to ignore.
	isIgnorable := func(t *ir.Type) bool { return t.IsVoid() || t.IsPtr() || t.IsInt() && t.Bits <= 64 }
	switch {
	case call.Type == result && passAlike(site.Attrs.Ret, attrs.Ret):
		call.SetElemType(callee.ValueType)
	case call.Op == ir.OpCall && site.Bundles == nil && !call.IsUsed() && isIgnorable(call.Type) && isIgnorable(result):
		direct := ir.Before(call).Call(callee, call.AppendArgs(nil)[:len(callee.Params)]...)
		withoutReturned := func(s *ir.AttrSet) *ir.AttrSet { return s.Without(ir.Returned) }
		direct.SetSiteAttrs(ir.Attrs{Fn: site.Attrs.Fn, Params: mapped(site.Attrs.Params, withoutReturned)})
		call.Erase()
	}
}
