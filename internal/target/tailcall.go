package target

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// GuaranteesTailCalls reports whether the back end can compile, in f, an indirect musttail call that passes one pointer.
func GuaranteesTailCalls(f *ir.Func) bool {
	switch t := Of(f); t.Arch {
	case triple.X86, triple.AArch64, triple.RISCV, triple.SystemZ, triple.LoongArch, triple.SPARC, triple.Hexagon, triple.Unknown:
		return true
	case triple.ARM:
		return !isThumb1(t, triple.Of(f.Module().Triple))
	case triple.PowerPC:
		// Otherwise the caller must restore the pointer to its table of contents.
		return t.Has("pcrelative-memops")
	case triple.Wasm:
		return t.Has("tail-call")
	}
	return false
}

// isThumb1 reports whether code is for the first Thumb instruction set, which has no branch that is long enough.
func isThumb1(t *Target, machine *triple.Triple) bool {
	name, version, _ := strings.Cut(machine.Machine, "v")
	isThumb := strings.HasPrefix(name, "thumb") || machine.IsMicrocontroller() || t.Has("thumb-mode")
	return isThumb && version < "7" && !strings.HasPrefix(version, "6t2")
}
