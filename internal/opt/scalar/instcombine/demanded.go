package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/demanded"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxTrimDepth bounds the instructions that are searched for work on bits that nobody reads.
const maxTrimDepth = 4

// trimOperands drops work from an instruction's operands that only affects bits which it ignores.
func (c *combiner) trimOperands(v *ir.Value) *ir.Value {
	if v.Type.Scalar().Bits <= apint.MaskWidth && c.trim(v, demanded.All(v), 0) {
		return v
	}
	return nil
}

// trim edits v, of which only the wanted bits are read, or something under it that nothing else uses.
func (c *combiner) trim(v *ir.Value, wanted apint.Mask, depth int) bool {
	for i, arg := range v.Args() {
		if !demanded.Fits(arg) {
			continue
		}
		needed := demanded.OfOperand(v, i, wanted)
		if needed == demanded.All(arg) {
			continue
		}
		if simpler := c.simplerFor(v, arg, needed); simpler != nil && simpler != arg {
			salvageChain(v, depth)
			v.SetArg(i, simpler)
		} else if depth == maxTrimDepth || !arg.HasOneUse() || !arg.Op.IsPure() {
			continue
		} else if edited := c.trim(arg, needed, depth+1); !edited {
			continue
		}
		// Its flags spoke of all the bits, and the unread ones have changed.
		annotation.DropPoison(v)
		return true
	}
	return false
}

// salvageChain makes debug records do without some instructions whose unread bits are about to change: v, its one user, and so on.
func salvageChain(v *ir.Value, length int) {
	if length > 0 {
		salvageChain(v.OnlyUser(), length-1)
		v.SalvageRecords()
	}
}

// simplerFor returns something cheaper than an operand of user that has the same needed bits.
func (c *combiner) simplerFor(user, v *ir.Value, needed apint.Mask) *ir.Value {
	t := v.Type
	if k, ok := v.AsInt(); ok {
		// A complement stays whole, and a mask that a cast can do stays as it is.
		if !user.Op.IsBitwise() || user.Op == ir.OpXor && k.IsAllOnes() {
			return nil
		}
		if user.Op == ir.OpXor && needed.SubsetOf(k.Mask()) {
			return t.Int(-1)
		}
		return t.Const(k.Mask().And(needed).Int(k.Width()))
	}
	if !v.IsInstr() {
		return nil
	}
	if known := c.facts.WideBits(v); needed.SubsetOf(known.Known()) {
		return t.Const(known.One.Int(known.Width))
	}
	switch {
	case v.Op.IsBitwise() || v.Op == ir.OpAdd || v.Op == ir.OpSub:
		return c.irrelevantOperation(v, needed)
	case !v.HasOneUse():
	case v.Op == ir.OpSExt && needed.SubsetOf(demanded.All(v.Arg(0))):
		return ir.Before(v).Cast(ir.OpZExt, v.Arg(0), t)
	case v.Op == ir.OpAShr:
		if n, ok := v.Arg(1).AsInt(); ok && needed.BitLen()+n.Clamp(apint.MaskWidth) <= n.Width() {
			return ir.Before(v).LShr(v.Arg(0), v.Arg(1))
		}
	}
	return nil
}

// irrelevantOperation returns an operand of v if the other one cannot affect the needed bits.
func (c *combiner) irrelevantOperation(v *ir.Value, needed apint.Mask) *ir.Value {
	for i := 1; i >= 0; i-- {
		other := c.facts.WideBits(v.Arg(i))
		neutral := other.Zero
		switch v.Op {
		case ir.OpAnd:
			neutral = other.One
		case ir.OpAdd, ir.OpSub:
			neutral = apint.LowMask(other.TrailingZeros()) // above those, it could carry
		}
		if needed.SubsetOf(neutral) && (i == 1 || v.Op != ir.OpSub) {
			return v.Arg(1 - i)
		}
	}
	return nil
}
