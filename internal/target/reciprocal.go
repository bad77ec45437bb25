package target

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// GainsByReciprocal reports whether a function may take the reciprocal of an integer, by an unsigned
// division, and whether two multiplications, one of them to twice the width, then beat a division.
func (t *Target) GainsByReciprocal(f *ir.Func, typ *ir.Type) bool {
	const narrowest, widest = 2, 64
	switch {
	case typ.Bits < narrowest || typ.Bits > widest || t.arithmetic.needsNoRoutines: // a GPU's back end divides by a reciprocal itself
		return false
	case strings.HasPrefix(t.CPU, "apple-") && 2*typ.Bits > widest:
		return false // the divider is pipelined, so only vectors would beat it
	}
	return t.IsInline(Operation{Op: ir.OpMul, Type: typ.WithBits(2 * typ.Bits)}) && t.CanAdd(f, Operation{Op: ir.OpUDiv, Type: typ})
}
