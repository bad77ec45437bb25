package vectorize

import (
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
)

// narrow finds the least width at which the arithmetic under a truncation gives the same low bits.
// C widens bytes to int; in vectors that would take four times the registers.
func (p *plan) narrow(trunc *ir.Value) {
	var tree []*ir.Value
	needed := p.bitsNeeded(trunc.Arg(0), trunc.Type.Bits, &tree)
	if width := max(1<<bits.Len(uint(needed-1)), 8); width < trunc.Arg(0).Type.Bits {
		for _, v := range tree {
			p.narrowed[v] = width
		}
	}
}

// bitsNeeded returns how many low bits must be computed, anywhere under v, to get some low bits of v. It collects what can be narrowed.
func (p *plan) bitsNeeded(v *ir.Value, wanted int, tree *[]*ir.Value) int {
	if p.isUniform(v) || !v.HasOneUse() || p.inductions[v] != nil || p.reductionOf(v) != nil || p.cycles[v] != nil {
		return wanted
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSelect:
		// Their low bits depend on the low bits of the last two operands alone.
		*tree = append(*tree, v)
		return max(p.bitsNeeded(v.Arg(v.NumArgs()-2), wanted, tree), p.bitsNeeded(v.Arg(v.NumArgs()-1), wanted, tree))
	case ir.OpZExt, ir.OpSExt:
		*tree = append(*tree, v)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if count, ok := v.Arg(1).AsInt(); ok {
			*tree = append(*tree, v)
			n := count.Clamp(v.Type.Bits)
			// The count must stay below the width, and a right shift brings down higher bits.
			if v.Op == ir.OpShl {
				return max(p.bitsNeeded(v.Arg(0), wanted, tree), n+1)
			}
			return p.bitsNeeded(v.Arg(0), wanted+n, tree)
		}
	}
	return wanted
}

// laneType returns the type that a value has in a lane.
func (p *plan) laneType(v *ir.Value) *ir.Type {
	if width := p.narrowed[v]; width != 0 {
		return v.Module().Int(width)
	}
	return v.Type
}
