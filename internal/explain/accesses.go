package explain

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// maxSwept bounds the trips and the stride of a sweep, whose product then cannot overflow.
const maxSwept = 1 << 30

func (s *subject) listAccesses() {
	for _, b := range s.l.Blocks() {
		for v := range b.Instrs() {
			if v.Op != ir.OpLoad && v.Op != ir.OpStore || !s.l.Owns(b) || s.isFixed(v.Address(), maxNameDepth) {
				continue
			}
			array, named := s.seenFrom(v).array(v.Address())
			if _, library := userFrame(v.Loc); !named && library != nil && s.at != nil && !isInSystemFile(s.at) {
				continue // a library's own business
			}
			access := Access{Array: array, Writes: v.Op == ir.OpStore, Stride: s.strideOf(v.Address())}
			if !slices.Contains(s.out.Accesses, access) {
				s.out.Accesses = append(s.out.Accesses, access)
			}
			s.warnOfOverrun(v)
		}
	}
}

// isFixed reports whether the source spells a value in the same way on every trip, as it does v->data. It may be loaded each time.
func (s *subject) isFixed(v *ir.Value, depth int) bool {
	if !s.l.Defines(v) {
		return true
	}
	return depth > 0 && (v.Op == ir.OpLoad && !s.isAssigned(v) || v.Op.IsPure() || v.Op.IsDivision()) &&
		v.AllArgs(func(arg *ir.Value) bool { return s.isFixed(arg, depth-1) })
}

// strideOf returns the bytes by which an address moves within its array on each trip, or "irregular".
func (s *subject) strideOf(address *ir.Value) string {
	e := s.s.Of(address)
	if base := e.Base(); base.Kind == scev.Unknown && s.isFixed(base.Value, maxNameDepth) {
		e = s.s.Offset(e)
	}
	if !e.IsAffine(s.l) {
		return s.looseStride(e)
	}
	stride, w := write(s, func(w *writer) sum { return w.step(e) })
	if w.failed {
		return "[a fixed number of]"
	}
	return stride.tidy().String()
}

// looseStride is for an offset that is no recurrence only because a narrow counter might wrap, or because a part of it is loaded anew.
func (s *subject) looseStride(e *scev.Expr) string {
	var step func(e *scev.Expr) (*big.Int, bool)
	step = func(e *scev.Expr) (*big.Int, bool) {
		switch {
		case s.s.Invariant(e, s.l) || e.Kind == scev.Unknown && s.isFixed(e.Value, maxNameDepth):
			return new(big.Int), true
		case e.IsAffine(s.l):
			n, ok := e.Step().Int64()
			return big.NewInt(n), ok
		case e.Kind.IsExtension() && e.Ops[0].Width() >= 32:
			return step(e.Ops[0])
		case e.Kind != scev.Add && e.Kind != scev.Mul:
			return nil, false
		}
		total := new(big.Int)
		for _, op := range e.Ops {
			part, ok := step(op)
			if !ok || e.Kind == scev.Mul && part.Sign() != 0 && (len(e.Ops) != 2 || !e.Ops[0].IsConst()) {
				return nil, false
			}
			total.Add(total, part)
		}
		if e.Kind == scev.Mul && total.Sign() != 0 {
			total.Mul(total, e.Ops[0].Int.SignedBig())
		}
		return total, true
	}
	if e.Size() <= maxFormulaSize {
		if bytes, ok := step(e); ok {
			return bytes.String()
		}
	}
	return "irregular"
}

// warnOfOverrun looks for an access that some trip is sure to make outside its array.
func (s *subject) warnOfOverrun(access *ir.Value) {
	l, address, counts := s.l, s.s.Of(access.Address()), s.s.Backedges(s.l)
	if !address.IsAffine(l) || !counts.Exact.IsConst() || l.Latch() == nil || !s.f.Dom().Dominates(access.Block(), l.Latch()) {
		return
	}
	size, sized := pointers.ObjectSize(address.Base().Value)
	first, fixed := s.s.Offset(address.Start()).Int64()
	stride, steady := address.Step().Int64()
	if !sized || !fixed || !steady {
		return
	}
	// Every trip that goes round again makes the access; the last does only if it comes before each exit.
	trips := int64(counts.Exact.Int.Clamp(maxSwept))
	if !slices.ContainsFunc(counts.Exits, func(exit scev.Exit) bool { return !s.f.Dom().Dominates(access.Block(), exit.Block) }) {
		trips++
	}
	last := first + stride*(trips-1)
	outside := min(first, last) < 0 || max(first, last)+access.AccessType().StoreSize() > size
	if trips > 0 && max(stride, -stride) < maxSwept && outside {
		s.out.Warnings = append(s.out.Warnings, fmt.Sprintf("%s leaves its array: it goes from byte %d to byte %d, of %d", s.describe(access), first, last, size))
	}
}
