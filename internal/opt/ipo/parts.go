package ipo

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A part is a piece of an object that is loaded and stored whole.
type part struct {
	offset int64
	t      *ir.Type
}

// partsOf returns the disjoint pieces in which some loads and stores access an object, by offset; or nil.
func partsOf(object *ir.Value, accesses []*ir.Value, limit int) (parts []part) {
	for _, v := range accesses {
		if v.Op != ir.OpLoad && v.Op != ir.OpStore || !v.AccessType().HasFixedSize() {
			return nil
		}
		base, offset := v.Address().StripOffsets()
		if p := (part{offset, v.AccessType()}); !slices.Contains(parts, p) {
			parts = append(parts, p)
		}
		if base != object || offset < 0 || len(parts) > limit {
			return nil
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.offset, b.offset) })
	for i := 1; i < len(parts); i++ {
		if parts[i-1].offset+max(parts[i-1].t.StoreSize(), 1) > parts[i].offset {
			return nil
		}
	}
	return parts
}

// partOf returns the position among parts of the one that a load or store accesses.
func partOf(parts []part, access *ir.Value) int {
	_, offset := access.Address().StripOffsets()
	return slices.Index(parts, part{offset, access.AccessType()})
}
