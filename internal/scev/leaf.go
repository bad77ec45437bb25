package scev

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// How far package facts looks into an unknown's operands, and so how far they must be watched.
const leafDepth, leafPhiDepth, leafOperands = 6, 3, 8

// watchOperands makes the answer being computed depend on what package facts may have read about v.
func (s *Analysis) watchOperands(v *ir.Value, depth int) {
	s.watch(v)
	opaque := !v.IsInstr() || v.Op == ir.OpLoad || v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic
	if opaque || depth == 0 {
		return
	}
	if v.Op == ir.OpPhi {
		depth = min(depth, leafPhiDepth)
	}
	for i := range min(v.NumArgs(), leafOperands) {
		s.watchOperands(v.Arg(i), depth-1)
	}
}

// leafRange returns the range of an unknown; for a pointer, that of its address.
func (s *Analysis) leafRange(e *Expr) apint.Range {
	v, r := s.watch(e.Value), apint.Full(e.Width())
	switch {
	case v.IsErased() || v.IsUndefOrPoison():
	case v.Type.IsInt():
		r = facts.Query{}.Range(v)
	default:
		if (facts.Query{}).NonZero(v) {
			r = apint.Single(apint.Zero(e.Width())).Complement()
		}
		// No object straddles the end of the address space.
		if size, _ := pointers.DereferenceableBytes(v); size > 0 && bits.Len64(uint64(size)) < e.Width() {
			r = apint.Span(r.UMin(), apint.Signed(e.Width(), -size-1))
		}
	}
	if !r.IsFull() || v.Op.IsIntBinary() { // which may also gain from an edit
		s.watchOperands(v, leafDepth)
	}
	return r
}

func (s *Analysis) leafTrailingZeros(e *Expr) int {
	f := s.factsOf(e)
	s.ensure(&f.wrapMemo, func() {
		switch v := s.watch(e.Value); {
		case v.IsErased() || v.IsUndefOrPoison():
			f.zeros = 0
		case v.Type.IsPtr():
			f.zeros = int32(bits.TrailingZeros64(uint64(pointers.Alignment(v))))
		default:
			f.zeros = int32(facts.Query{}.Bits(v).TrailingZeros())
		}
		if f.zeros > 0 {
			s.watchOperands(e.Value, leafDepth)
		}
	})
	return int(f.zeros)
}

func (s *Analysis) neverPoison(v *ir.Value) bool {
	if v.IsErased() || !(facts.Query{}).NeverPoison(v) {
		return false
	}
	s.watchOperands(v, leafDepth)
	return true
}
