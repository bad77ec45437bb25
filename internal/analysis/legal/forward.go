package legal

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// forwardable lists the conventions under which one function can call another, and need not do so by a musttail call.
var forwardable = []string{
	"", "fastcc", "coldcc", "swiftcc", "preserve_mostcc", "preserve_allcc", "spir_func", "win64cc", "x86_64_sysvcc",
	"x86_stdcallcc", "x86_fastcallcc", "x86_thiscallcc", "x86_vectorcallcc", "arm_aapcscc", "arm_aapcs_vfpcc",
}

// The attributes, and the intrinsics, that tie a body to the symbol by which it was entered, or to the frame of its caller.
var (
	entryAttributes = []string{"interrupt", "signal", "cmse_nonsecure_entry", "thunk", "instrument-function-entry", "instrument-function-entry-inlined"}
	entryIntrinsics = []string{
		"llvm.returnaddress", "llvm.addressofreturnaddress", "llvm.frameaddress", "llvm.sponentry", "llvm.localescape",
		"llvm.eh.", "llvm.experimental.convergence.", "llvm.experimental.deoptimize",
	}
)

// CanShareBody reports whether a function's body does the same under another name, and when it is reached through one more call.
func CanShareBody(f *ir.Func) bool {
	hasAttribute := func(name string) bool {
		_, has := f.Attrs().Fn.Lookup(name)
		return has
	}
	isTied := f.Attrs().Fn.HasAny(ir.Naked, ir.ReturnsTwice) || f.Prefix != nil || f.Prologue != nil || f.GC != "" || f.HasHiddenEdges()
	if isTied || !slices.Contains(forwardable, f.CC) || slices.ContainsFunc(entryAttributes, hasAttribute) {
		return false
	}
	return !ir.Any(f.Blocks(), (*ir.Block).IsPinned) && !ir.Any(f.Instrs(), asksAboutEntry)
}

func asksAboutEntry(v *ir.Value) bool {
	if v.Intrinsic() == ir.NoIntrinsic {
		return false
	}
	name := v.Callee().Name()
	isTypeID := strings.HasPrefix(name, "llvm.eh.typeid.for") // it numbers the types that this body catches
	return !isTypeID && slices.ContainsFunc(entryIntrinsics, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// CanForward reports whether a plain call can pass on all that a function is given.
func CanForward(f *ir.Func) bool {
	isCallersStack := func(s *ir.AttrSet) bool { return s.HasAny(ir.InAllocaAttr, ir.Preallocated) }
	return !f.ValueType.Variadic && !slices.ContainsFunc(f.Attrs().Params, isCallersStack) && HasDefaultFloatEnvironment(f) && !HasFinalCall(f)
}
