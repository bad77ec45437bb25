package inline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// obstacle returns why a direct call cannot be inlined at any price, or nil.
func obstacle(call *ir.Value) *why.Reason {
	for _, find := range [...]func(*ir.Value) string{calleeObstacle, siteObstacle, exceptionObstacle, bodyObstacle} {
		if what := find(call); what != "" {
			return why.Because("NotInlinable", call, "%v %s", call.Called(), what)
		}
	}
	return nil
}

func calleeObstacle(call *ir.Value) string {
	caller, callee := call.Func(), call.Callee()
	switch {
	case callee.IsInterposable() && !isMandatory(call):
		return "may be replaced at link time"
	case callee.IsCoroutine():
		return "is a coroutine that is yet to be split"
	case callee.Has(ir.Naked) || len(callee.Entry().Preds()) > 0:
		return "needs a frame of its own"
	case callee.HasHiddenEdges() && !isMandatory(call):
		return "catches hardware faults"
	case call.Site().Attrs.Fn.Has(ir.Builtin) && !isMandatory(call):
		// With its delete inlined, a new would look unused, and go alone.
		return "is called by a new-expression or a delete-expression"
	case callee.GC != "" && caller.GC != "" && callee.GC != caller.GC:
		return "uses another garbage collector"
	}
	return target.InlineObstacle(caller, callee)
}

func siteObstacle(call *ir.Value) string {
	if call.Op == ir.OpCallBr {
		return "is called by a callbr"
	}
	for _, bundle := range call.Site().Bundles {
		switch bundle.Tag {
		case funcletBundle, deoptBundle, convergenceBundle, kcfiBundle, cfGuardBundle:
		case attachedBundle:
			// The result would lose the runtime's short cut, so only an obligation is worth it.
			if attachedFunc(call) == nil || !isMandatory(call) {
				return "returns its result to the Objective-C runtime"
			}
		default:
			return "is called with a " + strconv.Quote(bundle.Tag) + " bundle, which only a real call can carry"
		}
	}
	for i, param := range call.Callee().Params {
		// The copy of a byval argument becomes an alloca, which must have the parameter's type.
		needsOtherSpace := call.ArgAttr(i, ir.ByVal) != nil && param.Type.AddrSpace != call.Module().Layout.AllocaSpace
		if needsOtherSpace || call.ArgAttr(i, ir.Preallocated) != nil {
			return "takes arguments on the stack in a special way"
		}
	}
	return ""
}

func bodyObstacle(call *ir.Value) string {
	for b := range call.Callee().Blocks() {
		if b.IsPinned() || b.Term().Op == ir.OpIndirectBr {
			return "takes the address of a label"
		}
		for v := range b.Instrs() {
			if !v.Op.IsCall() {
				continue
			}
			if what := needsOwnFrame(v, call); what != "" {
				return what
			}
		}
	}
	return ""
}

// needsOwnFrame says what one of the callee's calls does that it could not do in the place of the outer call, if anything.
func needsOwnFrame(v, outer *ir.Value) string {
	caller, called := outer.Func(), v.Callee()
	switch {
	case called == v.Func():
		return "is recursive"
	case v.Intrinsic() == ir.VAStart:
		return "reads variable arguments"
	// The caller's values would have to survive a second return, and it was not compiled for that.
	case v.HasFnAttr(ir.ReturnsTwice) && !caller.Has(ir.ReturnsTwice):
		return "calls a function that returns twice"
	// The inlined copy of a byval argument would not outlive the caller's frame.
	case v.Has(ir.MustTail) && outer.Has(ir.MustTail) && (v.Type != caller.Result() || passesByValue(outer)):
		return "ends in a musttail call that needs its frame"
	case isNamed(called, deoptimize) && (enclosingPad(outer) != nil || called.CC != "" && v.Type != caller.Result()):
		return "deoptimises where the caller cannot return"
	case !legal.CanRegroupThreads(v) && controlsConvergence(v) != controlsConvergence(outer):
		return "would mix convergent calls that have tokens with those that have none"
	}
	for _, name := range [...]string{"localescape", "icall.branch.funnel", "gcroot"} {
		if isNamed(called, name) {
			return "calls llvm." + name
		}
	}
	if isNamed(called, "experimental.convergence.entry") && !controlsConvergence(outer) {
		return "needs a convergence token from its caller"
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
	if !legal.HaveSameSanitizers(call.Func(), callee) || inner.Has(ir.NullPointerIsValid) && !outer.Has(ir.NullPointerIsValid) {
		return why.Because("Incompatible", call, "%v treats memory differently", callee.Value)
	}
	for _, set := range [...]*ir.AttrSet{outer, inner} {
		for _, a := range set.List() {
			if isInstrumentation(a) && slices.Contains(outer.List(), a) != slices.Contains(inner.List(), a) {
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
	if caller.GC == "" && callee.GC != "" {
		caller.GC = callee.GC
	}
	m, attrs, inner := caller.Module(), caller.Attrs(), callee.Attrs().Fn
	if attrs.Fn == inner {
		return
	}
	if !inner.HasAny(ir.MustProgress, ir.WillReturn) { // its loops may run for ever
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

func passesByValue(call *ir.Value) bool {
	isByValue := func(s *ir.AttrSet) bool { return s.Has(ir.ByVal) }
	return slices.ContainsFunc(call.Site().Attrs.Params, isByValue) || slices.ContainsFunc(call.CalleeAttrs().Params, isByValue)
}
