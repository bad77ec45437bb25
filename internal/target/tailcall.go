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
		// Thumb-1 has no branch that is long enough, until ARMv8-M.
		_, thumb1 := t.thumbSet()
		return !thumb1 || strings.Contains(t.triple.Machine, "m.base")
	case triple.PowerPC:
		// Otherwise the caller must restore the pointer to its table of contents.
		return t.Has("pcrelative-memops")
	case triple.Wasm:
		return t.Has("tail-call")
	}
	return false
}
