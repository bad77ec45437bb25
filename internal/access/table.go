package access

import (
	"github.com/gyre/gyre/internal/scev"
)

// maxTable is the most bytes that an irregular access may range over and still be checked. Other arrays would often lie within more.
const maxTable = 1 << 20

// A table is the memory that an irregular access stays within because its index is narrow, as in table[byte] or table[x & 63].
type table struct {
	first *scev.Expr // the lowest address, which is invariant
	size  int64
}

// findTable returns an access's table, or nil.
func (info *Loop) findTable(a *Access) *table {
	s, address := info.s, info.s.Of(a.Instr.Address())
	if address.Kind != scev.Add || !s.Invariant(address.Base(), info.Loop) {
		return nil
	}
	varying := s.Int(address.IntType(), 0)
	for _, term := range address.Ops {
		switch {
		case s.Invariant(term, info.Loop):
		case term.Type.IsPtr():
			return nil
		default:
			varying = s.Add(varying, term)
		}
	}
	offsets, fixed := s.Range(varying), s.Sub(address, varying)
	bits := min(maxStrideBits, address.Width()-2) // so that no difference of two wraps
	if offsets.IsEmpty() || offsets.SMin().SignedBitLen() > bits || offsets.SMax().SignedBitLen() > bits || !s.Invariant(fixed, info.Loop) {
		return nil
	}
	low, high := offsets.SMin().Int64(), offsets.SMax().Int64()
	if high-low > maxTable {
		return nil
	}
	return &table{s.Plus(fixed, low), high - low + a.Size}
}

// origin returns an invariant address from which all of an access's can be bounded, or nil.
func (a *Access) origin() *scev.Expr {
	if a.table != nil {
		return a.table.first
	}
	return a.Start
}
