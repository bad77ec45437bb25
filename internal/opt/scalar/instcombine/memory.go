package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

const (
	maxUnpackedMembers = 16 // of an aggregate that is loaded or stored member by member
	maxUnpackedBytes   = 256
	maxScalarBytes     = 8 // of a memcpy or memset that becomes one access
)

// copyAccessMeta gives an access the metadata of another of the same bytes.
func copyAccessMeta(to, from *ir.Value) *ir.Value {
	annotation.CopyToPart(to, from).CopyMeta(from, ir.MetaTBAA)
	return to
}

// reload makes a load of another type from the same place as a simple load, just before it.
func reload(load *ir.Value, t *ir.Type) *ir.Value {
	v := copyAccessMeta(ir.Before(load).Load(t, load.Arg(0), load.Align()), load)
	v.CopyMeta(load, ir.MetaInvariantLoad, ir.MetaNoUndef)
	return v
}

func (c *combiner) load(v *ir.Value) *ir.Value {
	if !v.IsSimple() {
		return nil
	}
	pointer := v.Arg(0)
	if known, access := rewrite.RecentValue(v, pointer, v.Prev()); known != nil {
		if access.Op == ir.OpLoad {
			rewrite.MergeLater(known, v)
		}
		return known
	}
	switch {
	case pointer.IsUndefOrPoison():
		return v.Type.Poison()
	case canUnpack(v.Type):
		whole := v.Type.Poison()
		for i := range v.Type.NumMembers() {
			address, align := c.partOf(v, v.Type.Offset(i))
			whole = c.b.InsertValue(whole, annotation.CopyToPart(c.b.Load(v.Type.Member(i), address, align), v), i)
		}
		return whole
	case pointer.Op == ir.OpSelect && pointer.HasOneUse():
		x, y := pointer.Arg(1), pointer.Arg(2) // both will be loaded
		if legal.CanAddLoad(x, v.Type, v.Align(), v) && legal.CanAddLoad(y, v.Type, v.Align(), v) {
			return c.b.Select(pointer.Arg(0), c.b.Load(v.Type, x, v.Align()), c.b.Load(v.Type, y, v.Align()))
		}
	}
	return nil
}

// partOf returns the address and alignment of some bytes within an access.
func (c *combiner) partOf(access *ir.Value, offset int64) (*ir.Value, int64) {
	return c.b.PtrOffset(ir.InBounds|ir.NUW, access.Address(), offset), ir.AlignAt(access.Align(), offset)
}

// unpackStore stores an aggregate member by member. The store also made its padding undef, and so must
// the parts: poison that was left there would spoil a wider load. Back ends drop a store of undef.
func (c *combiner) unpackStore(v *ir.Value) *ir.Value {
	whole, end := v.Arg(0), int64(0)
	put := func(part *ir.Value) {
		address, align := c.partOf(v, end)
		annotation.CopyToPart(c.b.Store(part, address, align), v)
		end += part.Type.StoreSize()
	}
	padTo := func(offset int64) {
		if offset > end {
			put(reinterpret.IntOfSize(v.Module(), offset-end).Undef())
		}
	}
	for i := range whole.Type.NumMembers() {
		padTo(whole.Type.Offset(i))
		put(c.b.ExtractValue(whole, i))
	}
	padTo(whole.Type.StoreSize())
	return erase(v)
}

// canUnpack reports whether t is a small aggregate.
func canUnpack(t *ir.Type) bool {
	return t.IsAggregate() && t.HasFixedSize() && 0 < t.NumMembers() && t.NumMembers() <= maxUnpackedMembers && t.Size() <= maxUnpackedBytes
}

func (c *combiner) store(v *ir.Value) *ir.Value {
	if !v.IsSimple() {
		return nil
	}
	switch x := v.Arg(0); {
	case x.Op == ir.OpPoison || storesBack(v): // but not undef, which the old content may be worse than
		return erase(v)
	case x.Op == ir.OpBitCast && isScalarOfBytes(x.Arg(0).Type) && (isScalarOfBytes(x.Type) || isByteVector(x.Type)):
		scalar := x.Arg(0)
		// A pointer that is being copied in a vector of bytes is stored as itself: see reloadCopied.
		if x.Type.IsVector() && scalar.Op == ir.OpPtrToInt && hasSameBits(scalar.Arg(0).Type, scalar.Type) {
			scalar = scalar.Arg(0)
		}
		return withArg(v.SetAlign(v.Align()), 0, scalar)
	case canUnpack(x.Type):
		return c.unpackStore(v)
	}
	if earlier := lastStore(v.Prev(), v); earlier != nil {
		earlier.Erase()
		return v
	}
	return c.mergeStores(v)
}

// storesBack reports whether a store does nothing, since it writes what has just been loaded from the same place.
func storesBack(store *ir.Value) bool {
	load := store.Arg(0)
	if load.Op != ir.OpLoad || load.Address() != store.Address() {
		return false
	}
	known, access := rewrite.RecentValue(load, load.Address(), store.Prev())
	return known == load && legal.CanOmitRewrite(access, store)
}

// lastStore looks back from an instruction for a store like model, after which nothing can observe memory.
func lastStore(from, model *ir.Value) *ir.Value {
	const maxScan = 6
	for n := 0; from != nil && n < maxScan; from, n = from.Prev(), n+1 {
		if from.Op == ir.OpStore && from.IsSimple() && from.Arg(1) == model.Arg(1) && from.Arg(0).Type == model.Arg(0).Type {
			return from
		}
		if from.Access() != ir.NoAccess || !from.FallsThrough() {
			break
		}
	}
	return nil
}

// mergeStores replaces stores to one address at the end of both ways into a block by a store there.
func (c *combiner) mergeStores(v *ir.Value) *ir.Value {
	b := v.Block()
	join := b.SingleSucc()
	if v.Next() != b.Term() || join == nil || join == b || len(join.Preds()) != 2 || v.Arg(1).Block() == join || c.closesCycle(join) {
		return nil
	}
	other := join.Preds()[0]
	if other == b {
		other = join.Preds()[1]
	}
	twin := lastStore(other.Term().Prev(), v)
	if twin == nil || other.SingleSucc() == nil {
		return nil
	}
	phi := join.NewPhi(v.Arg(0).Type).SetName("stored")
	phi.AddIncoming(v.Arg(0), b)
	phi.AddIncoming(twin.Arg(0), other)
	rewrite.Merge(v, twin)
	rewrite.Sink(v, join.InsertionPoint())
	twin.Erase()
	return withArg(v, 0, phi)
}
