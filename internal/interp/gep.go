package interp

import (
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
)

// A gepTerm is what one index adds to an address: the index times a stride, or a field's offset.
type gepTerm struct {
	index  slot // no shape for a field
	amount int64
}

func (m *Machine) gepTerms(s *step) []gepTerm {
	t := s.v.ElemType()
	if len(s.args) > 1 && !t.HasFixedSize() {
		m.stop(Unsupported, "a getelementptr into %v is not supported", t)
	}
	s.width = int32(s.v.Type.IndexBits())
	terms := make([]gepTerm, 0, len(s.args)-1)
	for i := 1; i < len(s.args); i++ {
		if i > 1 && t.Kind == ir.StructKind {
			field, _ := s.v.Arg(i).AsInt() // the verifier has seen to that
			terms, t = append(terms, gepTerm{amount: t.Offset(int(field.Uint64()))}), t.Fields[field.Uint64()]
			continue
		}
		if i > 1 {
			t = t.Elem
		}
		terms = append(terms, gepTerm{s.args[i], t.Size()})
	}
	return terms
}

// gepIndex returns an index at the width of addresses, and the flags that getting it there breaks.
func gepIndex(index slot, cells []Cell, lane int, width int32) (c Cell, broken ir.Flags) {
	leaf := &index.shape.leaves[min(lane, index.lanes()-1)]
	if c = cells[int(index.at)+leaf.Cell]; leaf.Bits <= int(width) {
		c.Bits = uint64(signExtend(c.Bits, int32(leaf.Bits)))
		return c, 0
	}
	x := index.lane(cells, lane)
	if c.Bits = uint64(signExtend(c.Bits, width)); x.isVague() {
		c.Undef = 1
	}
	return c, flagIf(x.bits.SignedBitLen() > int(width), ir.NUSW) | flagIf(x.bits.BitLen() > int(width), ir.NUW)
}

// gep computes one lane of a getelementptr, a term at a time, since its flags speak of each.
func (m *Machine) gep(s *step, cells []Cell, lane int) Cell {
	p := cells[int(s.x)+min(lane, s.args[0].lanes()-1)]
	mask, start := lowMask(int(s.width)), p.Bits
	var broken ir.Flags
	var total int64
	for _, term := range s.gep {
		offset := term.amount
		if term.index.shape != nil {
			index, lost := gepIndex(term.index, cells, lane, s.width)
			if p.Poison = p.Poison || index.Poison; index.Undef != 0 {
				p.Undef = mask
			}
			var wraps ir.Flags
			offset, wraps = scale(int64(index.Bits), term.amount, s.width)
			broken |= lost | wraps
		}
		if offset == 0 {
			continue
		}
		before := p.Bits & mask
		after := (before + uint64(offset)) & mask
		sum := signExtend(uint64(total+offset), s.width)
		broken |= flagIf(after < before, ir.NUW) | flagIf((after < before) != (offset < 0) || (sum < total) != (offset < 0), ir.NUSW)
		total, p.Bits = sum, p.Bits&^mask|after
		if s.flags.Has(ir.InBounds) && (!m.inBounds(p.Origin, start) || !m.inBounds(p.Origin, p.Bits)) {
			p.Poison = true
		}
	}
	if p.Poison || s.flags&broken != 0 || p.Undef != 0 && s.flags != 0 {
		return Cell{Poison: true}
	}
	return p
}

func scale(index, stride int64, width int32) (int64, ir.Flags) {
	product := signExtend(uint64(index*stride), width)
	if uint64(index|stride)>>((width-1)/2) == 0 {
		return product, 0
	}
	high, low := bits.Mul64(uint64(index)&lowMask(int(width)), uint64(stride))
	return product, flagIf(high != 0 || low > lowMask(int(width)), ir.NUW) | flagIf(stride != 0 && (product/stride != index || product%stride != 0), ir.NUSW)
}

// inBounds reports whether an address may lie in or just past a pointer's object, be that alive or not.
func (m *Machine) inBounds(origin Origin, address uint64) bool {
	o := m.ObjectOf(Cell{Bits: address, Origin: origin})
	if o == nil {
		// Of an object that has left the stack nothing is known. An address from an integer may be in one that only the
		// host knows of: an open run must not count on that, and the others may.
		return m.mode != Open && (origin != 0 || address != 0)
	}
	offset := int64(address - o.Base)
	if offset < 0 || offset > o.Size {
		m.strayedFrom = o
		return false
	}
	o.Low, o.High = min(o.Low, offset), max(o.High, offset)
	return true
}

// StrayedFrom returns the last object whose bounds a getelementptr inbounds left in this run, or nil.
func (m *Machine) StrayedFrom() *Object { return m.strayedFrom }
