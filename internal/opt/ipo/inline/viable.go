package inline

import (
	"slices"
	"strconv"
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
func incompatibility(call *ir.Value, t *target.Target) *why.Reason {
	callee := call.Callee()
	outer, inner := call.Func().Attrs().Fn, callee.Attrs().Fn
	if outer == inner {
		return nil
	}
	differs := func(kind ir.AttrKind) bool { return outer.Has(kind) != inner.Has(kind) }
	if slices.ContainsFunc([]ir.AttrKind{ir.SanitizeAddress, ir.SanitizeHWAddress, ir.SanitizeMemory, ir.SanitizeThread}, differs) ||
		inner.Has(ir.NullPointerIsValid) && !outer.Has(ir.NullPointerIsValid) {
		return why.Because("Incompatible", call, "%v treats memory differently", callee.Value)
	}
	for _, a := range inner.List() {
		if a.Kind == ir.StringAttr && !isSatisfied(a, outer, t) {
			return why.Because("Incompatible", call, "%v is compiled with another %s", callee.Value, a.Name)
		}
	}
	for _, set := range [...]*ir.AttrSet{outer, inner} {
		for _, a := range set.List() {
			if mustAgree(a.Name) && !agree(a.Name, outer, inner) {
				return why.Because("Incompatible", call, "%v is compiled with another %s", callee.Value, a.Name)
			}
		}
	}
	ours, _ := outer.Lookup("target-features")
	if theirs, _ := inner.Lookup("target-features"); ours != theirs && passesWideVector(callee) {
		return why.Because("Incompatible", call, "%v passes a vector that the caller's features would put in other registers", callee.Value)
	}
	return nil
}

// passesWideVector reports whether a function makes a call whose convention depends on the width of the vector registers.
func passesWideVector(f *ir.Func) bool {
	for v := range f.Instrs() {
		if v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic &&
			(holdsWideVector(v.Type) || slices.ContainsFunc(v.AppendArgs(nil), func(arg *ir.Value) bool { return holdsWideVector(arg.Type) })) {
			return true
		}
	}
	return false
}

func holdsWideVector(t *ir.Type) bool {
	const narrowest = 128
	switch t.Kind {
	case ir.VectorKind:
		return t.BitSize() > narrowest
	case ir.ArrayKind:
		return holdsWideVector(t.Elem)
	case ir.StructKind:
		return slices.ContainsFunc(t.Fields, holdsWideVector)
	}
	return false
}

// isSatisfied reports whether code with a string attribute may run under the caller's attributes.
func isSatisfied(a ir.Attr, caller *ir.AttrSet, t *target.Target) bool {
	switch {
	case a.Name == "target-features":
		text, _ := caller.Lookup(a.Name)
		return text == a.Text || hasFeatures(text, t, a.Text)
	case a.Name == "target-cpu":
		text, _ := caller.Lookup(a.Name)
		return text == a.Text || a.Text == "generic" || a.Text == "x86-64"
	case strings.HasPrefix(a.Name, "no-builtin"):
		_, same := caller.Lookup(a.Name)
		_, all := caller.Lookup("no-builtins")
		return same || all
	}
	return true
}

// mustAgree reports whether an attribute sets a mode for all of a function's code, so that lacking it is a requirement too.
func mustAgree(name string) bool {
	switch name {
	case "denormal-fp-math", "denormal-fp-math-f32", "sign-return-address", "sign-return-address-key", "use-soft-float",
		"safestack", "shadowcallstack", "sanitize_memtag", "sanitize_type", "sanitize_numerical_stability", "sanitize_realtime":
		return true
	}
	return strings.HasPrefix(name, "aarch64_") || strings.HasPrefix(name, "ptrauth-")
}

// agree reports whether a callee's code may run in the caller's mode of that name.
func agree(name string, caller, callee *ir.AttrSet) bool {
	modeOf := func(s *ir.AttrSet) string {
		i := slices.IndexFunc(s.List(), func(a ir.Attr) bool { return a.Name == name })
		if i < 0 {
			return "unset"
		}
		switch text := s.List()[i].Text; text {
		case "ieee", "ieee,ieee", "none", "false":
			return "unset"
		default:
			return text
		}
	}
	mode := modeOf(callee)
	return mode == modeOf(caller) || mode == "dynamic" || mode == "dynamic,dynamic"
}

// hasFeatures reports whether each wanted feature is stated, or comes with the processor.
func hasFeatures(stated string, t *target.Target, want string) bool {
	if strings.Contains(want, "-thumb-mode") && strings.Contains(stated, "+thumb-mode") {
		return false // it chooses the instruction set, so lacking it is a requirement too
	}
	for feature := range strings.SplitSeq(want, ",") {
		if strings.HasPrefix(feature, "+") && !t.Has(feature[1:]) && !slices.Contains(strings.Split(stated, ","), feature) {
			return false
		}
	}
	return true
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
	for _, a := range inner.List() {
		if spreadsToCaller(a, attrs.Fn) {
			attrs.Fn = m.WithAttrs(attrs.Fn, a)
		}
	}
	if _, stated := inner.Lookup(vectorWidth); !stated {
		// The callee may need vectors of any width, which is what having no such attribute says.
		attrs.Fn = attrs.Fn.Filter(func(a ir.Attr) bool { return a.Name != vectorWidth })
	}
	for _, a := range attrs.Fn.List() {
		// A licence to be careless with floating point must be given by both.
		if a.Text == "true" && strings.HasSuffix(a.Name, "-fp-math") {
			if text, _ := inner.Lookup(a.Name); text != "true" {
				attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: a.Name, Text: "false"})
			}
		}
	}
	caller.SetAttrs(attrs)
}

const vectorWidth = "min-legal-vector-width"

var stackGuards = [...]ir.AttrKind{ir.SSP, ir.SSPStrong, ir.SSPReq}

// stackGuard returns the strength of a function's stack protector, or -1.
func stackGuard(s *ir.AttrSet) int { return slices.IndexFunc(stackGuards[:], s.Has) }

// spreadsToCaller reports whether a callee's attribute is a requirement that the caller does not yet meet.
func spreadsToCaller(a ir.Attr, caller *ir.AttrSet) bool {
	switch {
	case a.Kind == ir.NoImplicitFloat || a.Kind == ir.NullPointerIsValid:
		return !caller.Has(a.Kind)
	case a.Name == "probe-stack" || a.Name == "stack-probe-size" || a.Name == "no-jump-tables" || a.Name == "speculative_load_hardening":
		return !slices.ContainsFunc(caller.List(), func(b ir.Attr) bool { return b.Name == a.Name })
	case a.Name == vectorWidth && a.Text != "0":
		text, stated := caller.Lookup(a.Name)
		have, _ := strconv.Atoi(text) // what is no number counts as 0
		want, _ := strconv.Atoi(a.Text)
		return stated && want > have
	}
	return false
}
