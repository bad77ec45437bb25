package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/memory"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	maxUnpackedMembers = 16 // of an aggregate that is loaded or stored member by member
	maxScalarBytes     = 8  // of a memcpy or memset that becomes one access
)

func copyAccessMeta(to, from *ir.Value) *ir.Value {
	to.CopyMeta(from, ir.MetaTBAA, ir.MetaAliasScope, ir.MetaNoAlias, ir.MetaAccessGroup, ir.MetaNonTemporal)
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
	if known := rewrite.RecentValue(v, pointer, v.Prev()); known != nil {
		if known.Op == ir.OpLoad && known.Arg(0) == pointer {
			known.Absorb(v)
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
			member.CopyMeta(v, ir.MetaAliasScope, ir.MetaNoAlias)
			whole = c.b.InsertValue(whole, member, i)
		}
		return whole
	case pointer.Op == ir.OpSelect && pointer.HasOneUse() && !memory.IsSanitized(c.f.Func):
		x, y := pointer.Arg(1), pointer.Arg(2)
		if memory.CanLoad(x, v.Type, v.Align(), v) && memory.CanLoad(y, v.Type, v.Align(), v) {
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
	case x.Op == ir.OpPoison, x.Op == ir.OpLoad && x.Arg(0) == pointer && rewrite.RecentValue(x, pointer, v.Prev()) == x:
		return erase(v)
	case x.Op == ir.OpBitCast && isWholeBytes(x.Type) && isWholeBytes(x.Arg(0).Type) && !x.Type.IsVector() && !x.Arg(0).Type.IsVector():
		return withArg(v.SetAlign(v.Align()), 0, x.Arg(0))
	case canUnpack(x.Type):
		for i := range x.Type.NumMembers() {
			offset := x.Type.Offset(i)
			member := c.b.Store(c.b.ExtractValue(x, i), c.b.PtrOffset(ir.InBounds|ir.NUW, pointer, offset), ir.AlignAt(v.Align(), offset))
			member.CopyMeta(v, ir.MetaAliasScope, ir.MetaNoAlias)
		}
		return erase(v)
	}
	if earlier := lastStore(v.Prev(), v); earlier != nil {
		earlier.Erase()
		return v
	}
	return c.mergeStores(v)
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
	v.Absorb(twin)
	v.SetAlign(min(v.Align(), twin.Align()))
	v.Loc = c.f.MergeLocations(v.Loc, twin.Loc)
	v.MoveBefore(join.InsertionPoint())
	twin.Erase()
	return withArg(v, 0, phi)
}

// memoryIntrinsic removes a memcpy, memmove or memset that does nothing, and turns a small one into a plain access.
func (c *combiner) memoryIntrinsic(v *ir.Value) *ir.Value {
	id, to, source, length := v.Intrinsic(), v.Arg(0), v.Arg(1), v.Arg(2)
	switch {
	case v.IsVolatileIntrinsic():
		return nil
	case length.IsZero() || to == source || source.Op == ir.OpPoison:
		return erase(v)
	case id == ir.Memmove && memory.IsConstant(source):
		call := c.b.Intrinsic(ir.Memcpy, to, source, length, v.Arg(3))
		call.SetSite(v.Site())
		return supplant(v, copyAccessMeta(call, v))
	case length.Op != ir.OpInt || !length.Int().IsPowerOfTwo() || length.Int().Clamp(2*maxScalarBytes) > maxScalarBytes:
		return nil
	}
	align := func(i int) int64 {
		if stated := v.ArgAttr(i, ir.Align); stated != nil {
			return max(int64(stated.Int), memory.Alignment(v.Arg(i)))
		}
		return memory.Alignment(v.Arg(i))
	}
	t := v.Module().Int(8 * int(length.Int().Uint64()))
	var x *ir.Value
	switch {
	case id.IsMemTransfer():
		if x = fold.Load(t, source); x == nil {
			x = c.b.Load(t, source, align(1))
			x.CopyMeta(v, ir.MetaAliasScope, ir.MetaNoAlias, ir.MetaAccessGroup)
			x.SetMeta(ir.MetaTBAA, accessTag(v))
		}
	case source.Op == ir.OpInt:
		x = t.Const(apint.New(t.Bits, source.Int().Uint64()*0x0101010101010101))
	default:
		return nil
	}
	copyAccessMeta(c.b.Store(x, to, align(0)), v).SetMeta(ir.MetaTBAA, accessTag(v))
	return erase(v)
}

// accessTag returns the type-based alias tag of a memory intrinsic, or of the one field that it copies.
func accessTag(v *ir.Value) *ir.Node {
	fields := v.Meta(ir.MetaTBAAStruct)
	if fields == nil || len(fields.Ops) != 3 {
		return v.Meta(ir.MetaTBAA)
	}
	offset, _ := fields.Op(0).AsUint()
	if size, _ := fields.Op(1).AsUint(); offset != 0 || !v.Arg(2).Int().Is(size) {
		return nil
	}
	return fields.Op(2)
}

// sink moves an instruction into the later block that alone uses it, so that other paths do not pay for it.
func (c *combiner) sink(v *ir.Value) bool {
	const maxUses = 8
	b := v.Block()
	movable := v.Op.IsPure() || v.Op.IsDivision() || v.Op == ir.OpLoad && v.IsSimple() || v.Intrinsic().IsPure()
	if !movable || v.NumUses() > maxUses || c.sunk.Has(v.ID()) {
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
	for _, record := range v.Watchers() {
		if at := record.Before(); at != nil && at.Block() != target {
			record.Replace(v, v.Type.Poison())
		}
	}
	v.MoveBefore(target.InsertionPoint())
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
