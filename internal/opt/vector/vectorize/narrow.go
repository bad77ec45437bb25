package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/access"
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

// counterBits is the width of the lanes in which a wider counter is compared, if it fits.
const counterBits = 32

// canCompareNarrowly reports whether a comparison of counters and invariants is better made in narrower lanes,
// which give a mask of the data's own width. Values that are sign extensions keep both their orders when truncated.
func (p *plan) canCompareNarrowly(v *ir.Value) bool {
	if v.Op != ir.OpICmp || p.uniforms[v] || !v.Arg(0).Type.IsInt() || v.Arg(0).Type.Bits <= counterBits {
		return false
	}
	fits := func(arg *ir.Value) bool {
		value := p.s.Of(arg)
		if ind := p.inductions[arg]; ind != nil {
			value = ind.rec
		} else if p.Defines(arg) {
			return false
		}
		r := p.s.OnEntry(p.Loop.Loop).Range(value)
		return !r.IsEmpty() && max(r.SMin().SignedBitLen(), r.SMax().SignedBitLen()) <= counterBits
	}
	isWide := func(a *access.Access) bool { return a.Instr.AccessType().BitSize() > counterBits }
	return len(p.Accesses) > 0 && !slices.ContainsFunc(p.Accesses, isWide) && v.AllArgs(fits)
}

// narrowCounter returns an operand of such a comparison.
func (e *emitter) narrowCounter(v *ir.Value) []*ir.Value {
	lane := e.f.Module().Int(counterBits)
	if e.isUniform(v) {
		return e.operand(v, lane, true)
	}
	if e.counters[v] == nil {
		e.counters[v] = e.inductionVectors(v, lane)
	}
	return e.counters[v]
}
