package inline

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// obstacle returns why a direct call cannot be inlined at any price, or nil.
func obstacle(call *ir.Value) *why.Reason {
	caller, callee := call.Func(), call.Callee()
	refuse := func(what string) *why.Reason { return why.Because("NotInlinable", call, "%v %s", callee.Value, what) }
	switch {
	case callee.IsInterposable() && !isMandatory(call):
		return refuse("may be replaced at link time")
	case call.Op == ir.OpCallBr || call.Has(ir.MustTail) || len(call.Site().Bundles) > 0:
		return refuse("is called in a special way")
	case callee.Has(ir.PresplitCoroutine) || callee.Has(ir.Naked) || len(callee.Entry().Preds()) > 0:
		return refuse("needs a frame of its own")
	case caller.Has(ir.PresplitCoroutine) && !isMandatory(call):
		return refuse("would be inlined into a coroutine that is yet to be split")
	case callee.Personality != nil && caller.Personality != nil && (callee.Personality != caller.Personality || padsDiffer(call)):
		return refuse("handles exceptions in another way")
	case callee.GC != "" && caller.GC != "" && callee.GC != caller.GC:
		return refuse("uses another garbage collector")
	case callee.Has(ir.StrictFP) != caller.Has(ir.StrictFP):
		return refuse("has another floating-point environment")
	case call.Op == ir.OpInvoke && call.Succ(1).FirstNonPhi().Op != ir.OpLandingPad && !callee.Has(ir.NoUnwind):
		return refuse("would unwind into a funclet")
	}
	if what := target.InlineObstacle(caller, callee); what != "" {
		return refuse(what)
	}
	for i, param := range callee.Params {
		if call.ArgAttr(i, ir.InAllocaAttr) != nil || call.ArgAttr(i, ir.Preallocated) != nil ||
			call.ArgAttr(i, ir.ByVal) != nil && param.Type.AddrSpace != caller.Module().Layout.AllocaSpace {
			return refuse("takes arguments on the stack in a special way")
		}
	}
	for b := range callee.Blocks() {
		if b.IsPinned() {
			return refuse("takes the address of a label")
		}
		for v := range b.Instrs() {
			if what := needsOwnFrame(v, caller); what != "" {
				return refuse(what)
			}
		}
	}
	return nil
}

// padsDiffer reports whether a callee's exceptions have another type than the caller's, which one function cannot mix.
func padsDiffer(call *ir.Value) bool {
	inner := exceptionType(call.Callee().LastBlock())
	if inner == nil {
		return false
	}
	start := call.Block()
	if call.Op == ir.OpInvoke {
		start = call.Succ(1)
	}
	outer := exceptionType(start)
	return outer != nil && outer != inner
}

// exceptionType returns the type of a function's landing pads and resumes, or nil. It searches outwards from one of its blocks.
func exceptionType(start *ir.Block) *ir.Type {
	for before, after := start, start.Next(); before != nil || after != nil; {
		for _, b := range [...]*ir.Block{before, after} {
			switch {
			case b == nil:
			case b.FirstNonPhi().Op == ir.OpLandingPad:
				return b.FirstNonPhi().Type
			case b.Term().Op == ir.OpResume:
				return b.Term().Arg(0).Type
			}
		}
		if before != nil {
			before = before.Prev()
		}
		if after != nil {
			after = after.Next()
		}
	}
	return nil
}

// canDuplicate reports whether a function's code may exist twice.
func canDuplicate(f *ir.Func) bool {
	for v := range f.Instrs() {
		if v.Op.IsCall() && v.HasFnAttr(ir.NoDuplicate) {
			return false
		}
	}
	return true
}

// needsOwnFrame says what an instruction does that it could not do in the caller, if anything.
func needsOwnFrame(v *ir.Value, caller *ir.Func) string {
	switch {
	case v.Op == ir.OpIndirectBr || v.Op == ir.OpCallBr:
		return "has a computed jump"
	case !v.Op.IsCall():
	case v.Callee() == v.Func():
		return "is recursive"
	case v.Intrinsic() == ir.VAStart || v.Has(ir.MustTail) && v.Func().ValueType.Variadic:
		return "reads variable arguments"
	case v.HasFnAttr(ir.ReturnsTwice) && !caller.Has(ir.ReturnsTwice):
		return "calls a function that returns twice"
	case v.Callee() != nil && v.Callee().Intrinsic == ir.OtherIntrinsic:
		for _, name := range [...]string{"localescape", "icall.branch.funnel", "experimental.deoptimize", "experimental.convergence.entry", "gcroot"} {
			if strings.HasPrefix(v.Callee().Name()[len("llvm."):], name) {
				return "calls llvm." + name
			}
		}
	}
	return ""
}

// incompatibility returns why the callee's code should not be compiled with the caller's attributes, or nil.
func incompatibility(call *ir.Value) *why.Reason {
	callee := call.Callee()
	if name := target.InlineMismatch(call.Func(), callee); name != "" {
		return why.Because("Incompatible", call, "%v is compiled with another %s", callee.Value, name)
	}
	outer, inner := call.Func().Attrs().Fn, callee.Attrs().Fn
	if outer == inner {
		return nil
	}
	differs := func(kind ir.AttrKind) bool { return outer.Has(kind) != inner.Has(kind) }
	if slices.ContainsFunc([]ir.AttrKind{ir.SanitizeAddress, ir.SanitizeHWAddress, ir.SanitizeMemory, ir.SanitizeThread}, differs) ||
		inner.Has(ir.NullPointerIsValid) && !outer.Has(ir.NullPointerIsValid) {
		return why.Because("Incompatible", call, "%v treats memory differently", callee.Value)
	}
	for _, set := range [...]*ir.AttrSet{outer, inner} {
		for _, a := range set.List() {
			if isInstrumentation(a) && !(slices.Contains(outer.List(), a) && slices.Contains(inner.List(), a)) {
				return why.Because("Incompatible", call, "%v is compiled with another %s", callee.Value, a.Name)
			}
		}
	}
	return nil
}

// isInstrumentation reports whether an attribute has all of a function's code checked or hardened.
func isInstrumentation(a ir.Attr) bool {
	return a.Kind == ir.OtherAttr && (a.Name == "safestack" || a.Name == "shadowcallstack" || strings.HasPrefix(a.Name, "sanitize_"))
}

// mergeAttrs makes the caller's attributes hold for the callee's code too.
func mergeAttrs(caller, callee *ir.Func) {
	if caller.Personality == nil && callee.Personality != nil {
		caller.Personality = callee.Personality
	}
	if caller.GC == "" && callee.GC != "" {
		caller.GC = callee.GC
	}
	m, attrs, inner := caller.Module(), caller.Attrs(), callee.Attrs().Fn
	if attrs.Fn == inner {
		return
	}
	if !inner.HasAny(ir.MustProgress, ir.WillReturn) {
		attrs.Fn = attrs.Fn.Without(ir.MustProgress)
	}
	if guard := stackGuard(inner); stackGuard(attrs.Fn) >= 0 && guard > stackGuard(attrs.Fn) {
		attrs.Fn = m.WithKinds(attrs.Fn.Without(stackGuards[:]...), stackGuards[guard])
	}
	if inner.Has(ir.NullPointerIsValid) {
		attrs.Fn = m.WithKinds(attrs.Fn, ir.NullPointerIsValid)
	}
	attrs.Fn = target.MergeInlined(m, attrs.Fn, inner)
	caller.SetAttrs(attrs)
}

var stackGuards = [...]ir.AttrKind{ir.SSP, ir.SSPStrong, ir.SSPReq}

// stackGuard returns the strength of a function's stack protector, or -1.
func stackGuard(s *ir.AttrSet) int { return slices.IndexFunc(stackGuards[:], s.Has) }
