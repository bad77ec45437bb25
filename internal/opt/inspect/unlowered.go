package inspect

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// LoweringWarning warns, once for each kind, of what a module still needs of LLVM's optimiser before it can be compiled.
//
//	warning: @f calls matrix intrinsics, which gyre does not lower: run opt -passes=lower-matrix-intrinsics on the output
var LoweringWarning = &pass.Pass{
	Name:     "lowering-warning",
	Summary:  "warn of coroutines, matrix intrinsics and sanitisers that are left for opt",
	Required: true,
	Module:   warnOfUnlowered,
}

// A sanitiser is a pass of LLVM's that adds checks to the functions with an attribute. The attribute stays,
// so that it has run shows in a call of the function that starts its runtime, or in a module flag.
type sanitiser struct{ attribute, pass, start string }

var sanitisers = [...]sanitiser{
	{"sanitize_address", "asan", "__asan_init"},
	{"sanitize_hwaddress", "hwasan", "__hwasan_init"},
	{"sanitize_memory", "msan", "__msan_init"},
	{"sanitize_thread", "'tsan-module,function(tsan)'", "__tsan_init"},
	{"sanitize_numerical_stability", "nsan", "__nsan_init"},
	{"sanitize_realtime", "rtsan", "__rtsan_ensure_initialized"},
	{"sanitize_type", "tysan", "__tysan_init"},
}

func (s sanitiser) marks(f *ir.Func) bool {
	return slices.ContainsFunc(f.Attrs().Fn.List(), func(a ir.Attr) bool {
		return a.Kind == ir.OtherAttr && a.Name == s.attribute || a.Kind.String() == s.attribute
	})
}

func warnOfUnlowered(m *pass.Module) {
	funcs := m.Definitions()
	warn := func(among []*ir.Func, test func(*ir.Func) bool, what, passes string) {
		if at := slices.IndexFunc(among, test); at >= 0 {
			m.Printf("warning: %v %s: run opt -passes=%s on the output\n", among[at].Value, what, passes)
		}
	}
	warn(funcs, (*ir.Func).IsCoroutine, "is a coroutine of a kind that gyre does not split", "'coro-early,cgscc(coro-split),coro-cleanup'")
	if slices.ContainsFunc(m.Funcs, isMatrixIntrinsic) {
		warn(funcs, callsMatrixIntrinsic, "calls matrix intrinsics, which gyre does not lower", "lower-matrix-intrinsics")
	}
	kinds := slices.CompactFunc(funcs, func(a, b *ir.Func) bool { return a.Attrs().Fn == b.Attrs().Fn })
	for _, s := range sanitisers {
		if m.Lookup(s.start) == nil && m.Flag("no"+s.attribute) == nil {
			warn(kinds, s.marks, "is marked "+s.attribute+", but gyre adds no sanitiser's checks", s.pass)
		}
	}
}

func isMatrixIntrinsic(f *ir.Func) bool {
	return f != nil && f.Intrinsic == ir.OtherIntrinsic && strings.HasPrefix(f.Name(), "llvm.matrix.")
}

func callsMatrixIntrinsic(f *ir.Func) bool {
	return ir.Any(f.Instrs(), func(v *ir.Value) bool { return isMatrixIntrinsic(v.Callee()) })
}
