package target

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// InlineObstacle says why a callee's code would do something else inside the caller, or returns "".
// It holds even against always_inline. The words complete a sentence that starts with the callee's name.
func InlineObstacle(caller, callee *ir.Func) string {
	outer, inner := caller.Attrs().Fn, callee.Attrs().Fn
	if has(inner, "aarch64_new_za") || has(inner, "aarch64_new_zt0") {
		return "has SME state of its own"
	}
	if statesSameOptions(outer, inner) {
		return ""
	}
	from, into := Of(callee), Of(caller)
	if into.Arch == triple.AArch64 && !sharesStreamingMode(outer, inner) && ir.Any(callee.Instrs(), seesSMEState) {
		return "runs in another SME mode"
	}
	if into.Arch == triple.AArch64 && !sharesZA(outer, inner) && ir.Any(callee.Instrs(), touchesZA) {
		return "would disturb the caller's SME state"
	}
	merged := into
	if from.chosen.needsWideVectors && !into.chosen.needsWideVectors {
		widened := into.chosen
		widened.needsWideVectors = true
		merged = widened.target()
	}
	if !from.keepsCalls(merged, callee) {
		return "passes a value that the caller's features would put in other registers"
	}
	widens := into.Arch == triple.X86 && into.usesZMM() != merged.usesZMM()
	if widens && (!into.keepsCalls(merged, caller) || !into.keepsSignature(merged, caller)) {
		return "needs wider vectors, which would change how the caller passes its own"
	}
	return ""
}

// statesSameOptions reports whether two functions agree in their processor, features and modes, all of which are string attributes.
func statesSameOptions(a, b *ir.AttrSet) bool {
	return a == b || slices.Equal(a.Strings(), b.Strings())
}

// keepsCalls reports whether a function's calls would still suit their callees if it were compiled for another target.
func (t *Target) keepsCalls(other *Target, f *ir.Func) bool {
	return t == other || !ir.Any(f.Instrs(), func(v *ir.Value) bool {
		return v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic && v.Called().Op != ir.OpAsm && !t.callsAlike(other, v)
	})
}

func (t *Target) keepsSignature(other *Target, f *ir.Func) bool {
	differs := func(typ *ir.Type) bool { return !t.passesAlike(other, typ) }
	return !differs(f.Result()) && !slices.ContainsFunc(f.ValueType.Fields, differs)
}

func has(s *ir.AttrSet, key string) bool {
	_, found := s.Lookup(key)
	return found
}

// sharesStreamingMode reports whether a call leaves the streaming mode as it is.
func sharesStreamingMode(caller, callee *ir.AttrSet) bool {
	const streaming, normal, either = "streaming", "normal", "either"
	modeOfBody := func(s *ir.AttrSet) string {
		if has(s, "aarch64_pstate_sm_enabled") || has(s, "aarch64_pstate_sm_body") {
			return streaming
		}
		return pick(has(s, "aarch64_pstate_sm_compatible"), either, normal)
	}
	mode := modeOfBody(callee)
	return mode == either || mode == modeOfBody(caller)
}

// sharesZA reports whether a call leaves the ownership of ZA and ZT0 as it is.
func sharesZA(caller, callee *ir.AttrSet) bool {
	holds := func(s *ir.AttrSet, state string) bool {
		return slices.ContainsFunc(s.List(), func(a ir.Attr) bool {
			return strings.HasPrefix(a.Name, "aarch64_") && strings.HasSuffix(a.Name, state)
		})
	}
	return !slices.ContainsFunc([]string{"_za", "_zt0", "_za_state_agnostic"}, func(state string) bool { return holds(caller, state) != holds(callee, state) })
}

// callsAny reports whether an instruction calls a function whose name has one of some prefixes.
func callsAny(v *ir.Value, prefixes ...string) bool {
	callee := v.Callee()
	return callee != nil && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(callee.Name(), prefix) })
}

// seesSMEState reports whether an instruction's meaning or legality may depend on the streaming mode, or on who owns ZA.
// An ordinary call's does not: the back end switches modes around it as its new caller needs.
func seesSMEState(v *ir.Value) bool {
	return v.Type.IsScalable() || (v.Op == ir.OpAlloca || v.Op == ir.OpGEP) && v.ElemType().IsScalable() ||
		v.AnyArg(func(arg *ir.Value) bool { return arg.Type.IsScalable() || arg.Op == ir.OpAsm }) ||
		callsAny(v, "llvm.aarch64.", "llvm.vscale", "__arm_")
}

// touchesZA reports whether an instruction may change ZA or ZT0, or turn them off. Assembly that does has to list them as clobbered.
func touchesZA(v *ir.Value) bool {
	if v.Op.IsCall() && v.Called().Op == ir.OpAsm {
		constraints := v.Called().Asm().Constraints
		return strings.Contains(constraints, "{za}") || strings.Contains(constraints, "{zt0}")
	}
	onlyAsks := callsAny(v, "llvm.aarch64.sme.in.streaming.mode", "llvm.aarch64.sme.cnts", "__arm_sme_state", "__arm_get_current_vg", "__arm_sc_")
	return callsAny(v, "llvm.aarch64.sme.", "__arm_") && !onlyAsks
}

// InlineMismatch names an attribute that the callee's code counts on and the caller lacks, or returns "".
// always_inline overrides it: whoever writes that asks for the caller's options.
func InlineMismatch(caller, callee *ir.Func) string {
	outer, inner := caller.Attrs().Fn, callee.Attrs().Fn
	if statesSameOptions(outer, inner) && caller.CC == callee.CC {
		return ""
	}
	into, from := Of(caller), Of(callee)
	if into.Arch == triple.AMDGCN && inIEEEMode(caller) != inIEEEMode(callee) {
		return "amdgpu-ieee"
	}
	switch cpu := from.chosen.cpu; {
	case cpu != into.chosen.cpu && cpu != "" && cpu != "generic" && cpu != "x86-64":
		return "target-cpu"
	case !into.hasFeaturesOf(from):
		return "target-features"
	case into.Arch == triple.AArch64 && !sharesZA(outer, inner) && ir.Any(callee.Instrs(), seesSMEState):
		return "SME state"
	case !keepsDenormals(outer, inner, "denormal-fp-math"):
		return "denormal-fp-math"
	case !keepsDenormals(outer, inner, "denormal-fp-math-f32"):
		return "denormal-fp-math-f32"
	}
	for _, a := range inner.List() {
		if strings.HasPrefix(a.Name, "no-builtin") && !has(outer, a.Name) && !has(outer, "no-builtins") {
			return a.Name
		}
	}
	for _, set := range [...]*ir.AttrSet{outer, inner} {
		for _, a := range set.List() {
			if unset, isMode := defaultOfMode(a.Name); isMode && modeOf(outer, a.Name, unset) != modeOf(inner, a.Name, unset) {
				return a.Name
			}
		}
	}
	return ""
}

// modeFeatures choose an instruction set or a register model, so that lacking one is a requirement too.
var modeFeatures = []string{
	"thumb-mode", "soft-float", "16bit-mode", "32bit-mode", "mips16", "micromips", "wavefrontsize32", "wavefrontsize64", "cumode",
}

// hasFeaturesOf reports whether t has every feature that code for u may use.
func (t *Target) hasFeaturesOf(u *Target) bool {
	if t.chosen.features == u.chosen.features {
		return true
	}
	for name, on := range u.features {
		if on && !t.Has(name) {
			return false
		}
	}
	for name, on := range t.features {
		// What t turns off and u does not mention may be one of the processor's defaults.
		if !on && !u.features.isOff(name) && !slices.Contains(modeFeatures, name) {
			return false
		}
	}
	// A function that states no features is taken to be content with its caller's.
	return u.chosen.features == "" && !t.Has("soft-float") || t.agreesOn(u, modeFeatures...)
}

// defaultOfMode reports whether an attribute sets a mode for all of a function's code, and what its absence means.
func defaultOfMode(name string) (unset string, isMode bool) {
	switch name {
	case "amdgpu-dx10-clamp":
		return "true", true
	case "sign-return-address":
		return "none", true
	case "sign-return-address-key", "branch-protection-pauth-lr", "guarded-control-stack", "use-soft-float", "mips16", "micromips":
		return "false", true
	}
	return "false", strings.HasPrefix(name, "ptrauth-")
}

func modeOf(s *ir.AttrSet, name, unset string) string {
	text, found := s.Lookup(name)
	return pick(found, cmp.Or(text, "true"), unset)
}

// inIEEEMode reports whether an AMDGPU function quiets signalling NaNs, which by default only shaders do not.
func inIEEEMode(f *ir.Func) bool {
	isShader := strings.HasPrefix(f.CC, "amdgpu_") && f.CC != "amdgpu_kernel" && f.CC != "amdgpu_gfx"
	return modeOf(f.Attrs().Fn, "amdgpu-ieee", strconv.FormatBool(!isShader)) == "true"
}

// keepsDenormals reports whether the caller treats subnormal results and operands as the callee does, or the callee takes any mode.
func keepsDenormals(caller, callee *ir.AttrSet, name string) bool {
	ourResults, ourOperands := denormalModes(caller, name)
	results, operands := denormalModes(callee, name)
	return (results == ourResults || results == "dynamic") && (operands == ourOperands || operands == "dynamic")
}

// denormalModes returns what an attribute says becomes of subnormal numbers.
func denormalModes(s *ir.AttrSet, name string) (results, operands string) {
	results, operands, _ = strings.Cut(modeOf(s, name, modeOf(s, "denormal-fp-math", "ieee")), ",")
	return results, cmp.Or(operands, results)
}

const legalVectorWidth = "min-legal-vector-width"

// MergeInlined returns a caller's attributes, changed so that the back end also does right by a callee's code.
func MergeInlined(m *ir.Module, caller, callee *ir.AttrSet) *ir.AttrSet {
	number := func(s *ir.AttrSet, name string) int {
		text, _ := s.Lookup(name)
		n, _ := strconv.Atoi(text) // what is no number counts as 0
		return n
	}
	for _, a := range callee.List() {
		spreads := false
		switch a.Name {
		case "probe-stack", "speculative_load_hardening":
			spreads = !slices.ContainsFunc(caller.List(), func(b ir.Attr) bool { return b.Name == a.Name })
		case "no-jump-tables":
			spreads = a.Text == "true" && modeOf(caller, a.Name, "false") != "true"
		case "stack-probe-size":
			spreads = !has(caller, a.Name) || number(callee, a.Name) < number(caller, a.Name)
		case legalVectorWidth:
			spreads = has(caller, a.Name) && number(callee, a.Name) > number(caller, a.Name)
		}
		if spreads || a.Kind == ir.NoImplicitFloat && !caller.Has(a.Kind) {
			caller = m.WithAttrs(caller, a)
		}
	}
	if !has(callee, legalVectorWidth) && has(caller, legalVectorWidth) {
		// The callee may need vectors of any width, which is what having no such attribute says.
		caller = caller.Filter(func(a ir.Attr) bool { return a.Name != legalVectorWidth })
	}
	for _, a := range caller.List() {
		// A licence to be careless with floating point must be given by both.
		isLicence := a.Text == "true" && (strings.HasSuffix(a.Name, "-fp-math") || a.Name == "less-precise-fpmad")
		if isLicence && modeOf(callee, a.Name, "false") != "true" {
			caller = m.WithAttrs(caller, ir.Attr{Kind: ir.StringAttr, Name: a.Name, Text: "false"})
		}
	}
	return caller
}
