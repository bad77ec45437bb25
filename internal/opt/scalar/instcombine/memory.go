package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
	"github.com/gyre/gyre/internal/target"
)

const (
	maxUnpackedMembers = 16 // of an aggregate that is loaded or stored member by member
	maxScalarBytes     = 8  // of a memcpy or memset that becomes one access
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
			offset := v.Type.Offset(i)
			member := c.b.Load(v.Type.Member(i), c.b.PtrOffset(ir.InBounds|ir.NUW, pointer, offset), ir.AlignAt(v.Align(), offset))
			annotation.CopyToPart(member, v)
			whole = c.b.InsertValue(whole, member, i)
		}
		return whole
	case pointer.Op == ir.OpSelect && pointer.HasOneUse():
		x, y := pointer.Arg(1), pointer.Arg(2)
		if legal.CanAddLoad(x, v.Type, v.Align(), v) && legal.CanAddLoad(y, v.Type, v.Align(), v) {
			return c.b.Select(pointer.Arg(0), c.b.Load(v.Type, x, v.Align()), c.b.Load(v.Type, y, v.Align()))
		}
	}
	return nil
}

// canUnpack reports whether t is a small aggregate. Its padding is no part of its value, so nothing is lost with that.
func canUnpack(t *ir.Type) bool {
	return t.IsAggregate() && t.HasFixedSize() && 0 < t.NumMembers() && t.NumMembers() <= maxUnpackedMembers && t.Size() <= 16*maxUnpackedMembers
}

func (c *combiner) store(v *ir.Value) *ir.Value {
	if !v.IsSimple() {
		return nil
	}
	x, pointer := v.Arg(0), v.Arg(1)
	switch {
	case x.Op == ir.OpPoison || storesBack(v):
		return erase(v)
	case x.Op == ir.OpBitCast && isWholeBytes(x.Type) && isWholeBytes(x.Arg(0).Type) && !x.Type.IsVector() && !x.Arg(0).Type.IsVector():
		return withArg(v.SetAlign(v.Align()), 0, x.Arg(0))
	case x.Op == ir.OpBitCast && isByteVector(x.Type) && !x.Arg(0).Type.IsVector() && isWholeBytes(x.Arg(0).Type):
		scalar := x.Arg(0)
		if scalar.Op == ir.OpPtrToInt && scalar.Arg(0).Type.IntPtrType() == scalar.Type {
			scalar = scalar.Arg(0)
		}
		return withArg(v.SetAlign(v.Align()), 0, scalar)
	case canUnpack(x.Type):
		for i := range x.Type.NumMembers() {
			offset := x.Type.Offset(i)
			member := c.b.Store(c.b.ExtractValue(x, i), c.b.PtrOffset(ir.InBounds|ir.NUW, pointer, offset), ir.AlignAt(v.Align(), offset))
			annotation.CopyToPart(member, v)
		}
		return erase(v)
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

// memoryIntrinsic removes a memcpy, memmove or memset that does nothing, and turns a small one into a plain access.
func (c *combiner) memoryIntrinsic(v *ir.Value) *ir.Value {
	id, to, source, length := v.Intrinsic(), v.Arg(0), v.Arg(1), v.Arg(2)
	switch {
	case v.IsVolatileIntrinsic():
		return nil
	case length.IsZero() || to == source && legal.CanOmitCopyBack(v, v) || source.Op == ir.OpPoison:
		return erase(v)
	case id == ir.Memmove && pointers.IsConstant(source) && target.CanChangeMemOp(v, ir.Memcpy, to.Type, source.Type):
		call := c.b.Intrinsic(ir.Memcpy, to, source, length, v.Arg(3))
		call.SetSite(v.Site())
		return supplant(v, copyAccessMeta(call, v))
	case length.Op != ir.OpInt || !length.Int().IsPowerOfTwo() || length.Int().Clamp(2*maxScalarBytes) > maxScalarBytes:
		return nil
	}
	align := func(i int) int64 { return max(v.ArgAlign(i), pointers.Alignment(v.Arg(i))) }
	size := int64(length.Int().Uint64())
	t, tag := reinterpret.IntOfSize(v.Module(), size), annotation.TagOfPart(v, 0, size)
	var x *ir.Value
	switch {
	case id.IsMemTransfer():
		if x = fold.Load(t, source); x != nil {
			break
		}
		if t = c.copyType(v, size); t == nil {
			return nil
		}
		x = c.b.Load(t, source, align(1))
		annotation.CopyToPart(x, v).SetMeta(ir.MetaTBAA, tag)
	case source.Op == ir.OpInt:
		x = reinterpret.Repeat(c.b, source, t)
	default:
		return nil
	}
	annotation.CopyToPart(c.b.Store(x, to, align(0)), v).SetMeta(ir.MetaTBAA, tag)
	return erase(v)
}

// copyType returns a type in which the bytes of a small memcpy can be moved as one value, or nil.
func (c *combiner) copyType(call *ir.Value, size int64) *ir.Type {
	m := call.Module()
	if legal.CanCopyAsScalar(call, 0, size) {
		return reinterpret.IntOfSize(m, size)
	}
	if c.f.Target.VectorBits == 0 || !legal.CanAddVectors(c.f.Func) {
		return nil // the back end does better with the call than with a vector that it has to take apart
	}
	return m.Int(8).Vector(int(size))
}

// sink moves an instruction into the later block that alone uses it, so that other paths do not pay for it.
func (c *combiner) sink(v *ir.Value) bool {
	const maxUses = 8
	b := v.Block()
	isCheap := v.Op != ir.OpCall || v.Intrinsic().IsPure()
	if !isCheap || !legal.CanMove(v) || v.NumUses() > maxUses || c.sunk.Has(v.ID()) {
		return false
	}
	var target *ir.Block
	for use := range v.Uses() {
		if use.Block() == b || target != nil && use.Block() != target {
			return false
		}
		target = use.Block()
	}
	// A block with one predecessor, or one that ends the function, runs no more often than b.
	if target == nil || !c.dom.Reachable(target) || target.InsertionPoint() == nil || target.SinglePred() != b && (len(target.Succs()) > 0 || v.Op == ir.OpLoad) {
		return false
	}
	if v.Op == ir.OpLoad && !nothingWritesAfter(v) {
		return false
	}
	rewrite.Sink(v, target.InsertionPoint())
	c.sunk.Add(v.ID())
	for _, arg := range v.Args() {
		c.push(arg)
	}
	return true
}

func nothingWritesAfter(v *ir.Value) bool {
	const maxScan = 32
	for n := 0; v != nil; v, n = v.Next(), n+1 {
		if n == maxScan || v.MayWrite() {
			return false
		}
	}
	return true
}
