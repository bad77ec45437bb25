package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
	"github.com/gyre/gyre/internal/target"
)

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
		x = fold.Load(t, source)
		if x != nil {
			break
		}
		carrier := c.copyType(v, size)
		if carrier == nil {
			return nil
		}
		x = c.b.Load(carrier, source, align(1))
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
// One poison byte would spoil all of an integer, where in a vector each byte keeps to itself.
func (c *combiner) copyType(call *ir.Value, size int64) *ir.Type {
	m := call.Module()
	if legal.CanCopyAsScalar(call, 0, size) {
		return reinterpret.IntOfSize(m, size)
	}
	if !c.f.Target.MovesShortVectors() || !legal.CanAddVectors(c.f.Func) {
		return nil // the back end does better with the call than with a vector that it has to take apart
	}
	return m.Int(8).Vector(int(size))
}
