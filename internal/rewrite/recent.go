package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// maxRecent bounds the instructions that [RecentValue] looks back over.
const maxRecent = 10

// RecentValue returns what a simple load would read through a pointer just after the instruction from, if one of
// the last few in that block has loaded or stored it. from may be nil. The access that tells is returned too.
func RecentValue(load, pointer, from *ir.Value) (value, access *ir.Value) {
	for n := 0; from != nil && n < maxRecent; from, n = from.Prev(), n+1 {
		same := from.Address() == pointer && from.IsSimple() && from.AccessType() == load.Type
		switch {
		case same && from.Op == ir.OpLoad:
			return from, from
		case same && from.Op == ir.OpStore:
			return from.Arg(0), from
		case from.Op == ir.OpStore && from.IsSimple() && apart(pointer, load.Type, from.Arg(1), from.AccessType()):
		case from.MayWrite() && from.Intrinsic() != ir.Assume && from.Intrinsic() != ir.NoAliasScopeDecl:
			return nil, nil
		}
	}
	return nil, nil
}

// apart reports whether two accesses are plainly to different bytes.
func apart(p *ir.Value, pType *ir.Type, q *ir.Value, qType *ir.Type) bool {
	pBase, pOffset := p.StripOffsets()
	qBase, qOffset := q.StripOffsets()
	if pBase == qBase {
		const near = 1 << 30 // so that no index width lets the distance wrap round to an overlap
		distance := qOffset - pOffset
		return pType.HasFixedSize() && qType.HasFixedSize() && p.Type.IndexBits() >= 32 &&
			(pType.StoreSize() <= distance && distance < near || qType.StoreSize() <= -distance && -distance < near)
	}
	pBase, qBase = pointers.Object(pBase), pointers.Object(qBase)
	return pBase != qBase && pointers.IsIdentified(pBase) && pointers.IsIdentified(qBase)
}
