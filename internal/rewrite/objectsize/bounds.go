package objectsize

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	maxVisits = 64 // of pointers and numbers, for one query
	// maxBits bounds the sizes and offsets that are worked with, so that maxVisits of them can be summed.
	maxBits = 56
)

// An interval is the least and the most that a number can be.
type interval struct{ least, most int64 }

func exactly(n int64) interval { return interval{n, n} }

func (x interval) union(y interval) interval {
	return interval{min(x.least, y.least), max(x.most, y.most)}
}

func (x interval) plus(y interval) interval { return interval{x.least + y.least, x.most + y.most} }

// times multiplies by factors that are not negative. It fails if the product is too large.
func (x interval) times(y interval) (interval, bool) {
	magnitude := bits.Len64(uint64(max(x.most, -x.least))) + bits.Len64(uint64(y.most))
	product := interval{min(x.least*y.least, x.least*y.most), max(x.most*y.least, x.most*y.most)}
	return product, y.least >= 0 && magnitude <= maxBits
}

// A search finds constant bounds for one query, over the ways that selects and phis offer.
type search struct {
	query
	visits int
}

// bytesLeft returns constant bounds on the answer.
func (q query) bytesLeft() (interval, bool) {
	s := search{query: q}
	left, known := s.from(q.call.Arg(0), exactly(0))
	return left, known && bits.Len64(uint64(left.most)) <= q.call.Type.Bits
}

// from returns the bytes that are left at an offset from a pointer.
func (s *search) from(p *ir.Value, offset interval) (interval, bool) {
	s.visits++
	switch source := samePlace(p); {
	case s.visits > maxVisits:
		return interval{}, false
	case source != nil:
		return s.from(source, offset)
	case p.Opcode() == ir.OpGEP:
		step, known := s.offsetOf(p)
		if !known {
			return interval{}, false
		}
		return s.from(p.Arg(0), offset.plus(step))
	case p.Op == ir.OpSelect || p.Op == ir.OpPhi:
		return unionOver(p, func(alternative *ir.Value) (interval, bool) { return s.from(alternative, offset) })
	}
	size, known := s.sizeOf(p)
	// Nothing is left outside the object, on either side.
	left := interval{max(size.least-offset.most, 0), max(size.most-max(offset.least, 0), 0)}
	if offset.least < 0 {
		left.least = 0
	}
	if offset.most < 0 {
		left.most = 0
	}
	return left, known
}

// samePlace returns the pointer that p is another name for, or nil.
func samePlace(p *ir.Value) *ir.Value {
	if p.Opcode() == ir.OpGEP || p.Op == ir.OpPhi || p.Intrinsic() == ir.PtrMask {
		return nil
	}
	// Null in one address space says nothing of another.
	if source := pointers.Source(p); source != nil && source.Op != ir.OpNull {
		return source
	}
	return nil
}

// alternatives returns the values that a select or a phi may be.
func alternatives(v *ir.Value) []*ir.Value {
	args := v.AppendArgs(nil)
	if v.Op == ir.OpSelect {
		return args[1:]
	}
	return args
}

func unionOver(v *ir.Value, bound func(*ir.Value) (interval, bool)) (all interval, known bool) {
	for i, alternative := range alternatives(v) {
		one, ok := bound(alternative)
		if !ok {
			return all, false
		}
		if i == 0 {
			all = one
		}
		all, known = all.union(one), true
	}
	return all, known
}

// number bounds a constant, or a select or phi of constants, as signed.
func (s *search) number(v *ir.Value) (interval, bool) {
	s.visits++
	switch {
	case v.Op == ir.OpInt:
		return exactly(v.Int().Int64()), v.Int().SignedBitLen() <= maxBits
	case s.visits <= maxVisits && (v.Op == ir.OpSelect || v.Op == ir.OpPhi):
		return unionOver(v, s.number)
	}
	return interval{}, false
}

func (s *search) offsetOf(gep *ir.Value) (offset interval, known bool) {
	steps, known := gep.GEPSteps(nil)
	for _, step := range steps {
		offset = offset.plus(exactly(step.Offset))
		if step.Index != nil {
			index, bounded := s.number(step.Index)
			bytes, fits := index.times(exactly(step.Stride))
			offset, known = offset.plus(bytes), known && bounded && fits
		}
	}
	// A sum that wraps in the index's width is not the one that was worked out.
	return offset, known && bits.Len64(uint64(max(offset.most, -offset.least))) < min(gep.Type.IndexBits(), maxBits)
}

func (s *search) sizeOf(object *ir.Value) (interval, bool) {
	if size, known := s.fixedSize(object); known {
		return exactly(size), true
	}
	each, count := sizeFactors(object)
	if each == nil {
		return interval{}, false
	}
	x, xKnown := s.number(each)
	y, yKnown := s.number(count)
	product, fits := x.times(y)
	return product, xKnown && yKnown && x.least >= 0 && fits
}

// fixedSize returns the size of an object, if that is a constant.
func (q query) fixedSize(object *ir.Value) (int64, bool) {
	switch {
	case object.Op == ir.OpNull:
		return 0, !q.nullIsUnknown && object.Type.AddrSpace == 0
	case object.IsUndefOrPoison():
		return 0, true
	case libfunc.Of(object) == libfunc.Strdup:
		text, known := fold.CString(object.Arg(0))
		return int64(len(text)) + 1, known
	case libfunc.Of(object) == libfunc.Strndup && object.Arg(1).Op == ir.OpInt:
		text, known := fold.CString(object.Arg(0))
		return int64(object.Arg(1).Int().Clamp(len(text))) + 1, known
	}
	return pointers.ObjectSize(object)
}

// sizeFactors returns two unsigned integers whose product is the size of an allocation, or nils.
func sizeFactors(object *ir.Value) (each, count *ir.Value) {
	index := object.Type.IndexType()
	switch {
	case object.Op == ir.OpAlloca && object.ElemType().HasFixedSize():
		return index.Int(object.ElemType().Size()), object.Arg(0)
	case object.Op.IsCall():
		each, count = libfunc.AllocatedSize(object)
	}
	if each != nil && count == nil {
		count = index.Int(1)
	}
	return each, count
}
