package split

import "github.com/gyre/gyre/internal/ir"

// maxInstrsPerSize is how many instructions a loop may have for each unit of size that its copies are allowed.
// Phis and addresses have no size, and a piece leaves out the branches that it does not take.
const maxInstrsPerSize = 2

// mayBend is a quick test, which asks no analysis, for whether a loop has anything to split at and could be copied at all.
func (c *candidate) mayBend() (found bool) {
	l, instrs := c.loop, 0
	for v := range l.Instrs() {
		instrs++
		isCall := v.Op.IsCall() && c.f.Target.IsRealCall(v)
		switch {
		case instrs > maxInstrsPerSize*c.maxGrowth || isCall && c.maxRemaining == 0:
			return false
		case isCall || v.Op == ir.OpLoad || v.Op != ir.OpPhi && v.Op != ir.OpSelect && v.AnyArg(c.isRead):
			c.read.Add(v.ID())
		default:
			c.hasDivision = c.hasDivision || v.Op.IsDivision()
			found = found || v.OnlyUser() != l.Latch().Term() && isBend(v)
		}
	}
	return found
}

func (c *candidate) isRead(v *ir.Value) bool { return v.IsInstr() && c.read.Has(v.ID()) }

// isBend reports whether an operation is piecewise affine in its operands.
func isBend(v *ir.Value) bool {
	id := v.Intrinsic()
	_, _, isChecked := id.Overflow()
	switch {
	case !v.Type.IsInt():
		return isChecked
	case v.Op == ir.OpZExt || v.Op == ir.OpSExt:
		return v.Arg(0).Type.Bits <= maxCursorWidth
	}
	return v.Op == ir.OpICmp || v.Op.IsDivision() || v.Op == ir.OpAnd || v.Op == ir.OpLShr || id.IsMinMax() || id.IsSaturating() || id == ir.Abs
}
