package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// maxResizeDepth bounds the expression that is redone in another width.
const maxResizeDepth = 8

func (c *combiner) cast(v *ir.Value) *ir.Value {
	var own step
	switch v.Op {
	case ir.OpTrunc:
		own = (*combiner).truncation
	case ir.OpZExt, ir.OpSExt:
		own = (*combiner).extension
	case ir.OpPtrToInt, ir.OpIntToPtr:
		own = (*combiner).pointerCast
	case ir.OpBitCast:
		own = (*combiner).bitCast
	default:
		own = (*combiner).floatCast
	}
	return c.first(v, own, (*combiner).intoChoice)
}

func (c *combiner) truncation(v *ir.Value) *ir.Value {
	x, width := v.Arg(0), v.Type.Scalar().Bits
	if x.HasOneUse() && !x.Op.IsCast() && rules.IsGoodType(v.Type, x.Type) && c.canResize(x, v.Type, 0) {
		return c.resized(x, v.Type)
	}
	if result := c.trimOperands(v); result != nil || v.Has(ir.NUW|ir.NSW) {
		return result
	}
	var flags ir.Flags
	r := c.facts.Range(x)
	if r.UMax().BitLen() <= width {
		flags |= ir.NUW
	}
	if max(r.SMin().SignedBitLen(), r.SMax().SignedBitLen()) <= width {
		flags |= ir.NSW
	}
	if v.Has(flags) {
		return nil
	}
	return v.AddFlags(flags)
}

// canResize reports whether an expression can be computed in type t with no more instructions, and at least one cast
// fewer, so that the low bits that the two types share come out the same.
func (c *combiner) canResize(v *ir.Value, t *ir.Type, depth int) bool {
	switch {
	case rules.IsImmediate(v), (v.Op == ir.OpZExt || v.Op == ir.OpSExt || v.Op == ir.OpTrunc) && (v.Arg(0).Type == t || v.HasOneUse()):
		return true
	case !v.HasOneUse() || depth == maxResizeDepth:
		return false
	}
	from, to := v.Type.Scalar().Bits, t.Scalar().Bits
	arg := func(i int) bool { return c.canResize(v.Arg(i), t, depth+1) }
	// Only what holds at v may be relied on: a division stays there, and beyond a phi v belongs to another iteration.
	here := facts.At(v, c.dom)
	fits := func(i int) bool { return to < from && here.Range(v.Arg(i)).UMax().BitLen() <= to }
	smallCount := func() bool { return here.Range(v.Arg(1)).UMax().Clamp(to) < to }
	switch v.Op {
	case ir.OpMul:
		return arg(1) && arg(0) && c.f.Target.CanResize(v, t)
	case ir.OpAdd, ir.OpSub, ir.OpAnd, ir.OpOr, ir.OpXor:
		return arg(1) && arg(0)
	case ir.OpShl:
		return (to < from || v.Arg(1).IsConst()) && arg(1) && arg(0) && smallCount()
	case ir.OpLShr:
		return arg(1) && arg(0) && fits(0) && smallCount()
	case ir.OpAShr:
		return to < from && arg(1) && arg(0) && smallCount() && here.SignBits(v.Arg(0)) > from-to
	case ir.OpUDiv, ir.OpURem:
		return arg(1) && arg(0) && fits(0) && fits(1) && c.f.Target.CanResize(v, t)
	case ir.OpSelect:
		return arg(1) && arg(2)
	case ir.OpPhi:
		for i, entry := range v.Args() {
			if to > from || i >= bigPhi || entry.Op == ir.OpPhi || !arg(i) {
				return false
			}
		}
		return true
	}
	return false
}

func (c *combiner) resized(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.IsConst():
		return c.b.Resize(v, t, true)
	case v.Op.IsCast():
		return ir.Before(v).Resize(v.Arg(0), t, v.Op == ir.OpSExt)
	case v.Op == ir.OpSelect:
		x, y := c.resized(v.Arg(1), t), c.resized(v.Arg(2), t)
		return ir.Before(v).Select(v.Arg(0), x, y).NameAfter(v, "")
	case v.Op == ir.OpPhi:
		phi := v.Block().NewPhi(t).NameAfter(v, "")
		for i, entry := range v.Args() {
			phi.AddIncoming(c.resized(entry, t), v.Incoming(i))
		}
		return phi
	}
	x, y := c.resized(v.Arg(0), t), c.resized(v.Arg(1), t)
	return ir.Before(v).Binary(v.Op, 0, x, y).NameAfter(v, "")
}

func (c *combiner) extension(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	if v.Op != ir.OpZExt {
		return nil
	}
	// Arithmetic between a trunc and a zext may as well be done wide, and masked.
	if x.Op.IsIntBinary() && !x.Type.Scalar().IsBool() && rules.IsGoodType(v.Type, x.Type) && truncatedFrom(x, v.Type, 0) && c.canResize(x, v.Type, 0) {
		return c.b.And(c.resized(x, v.Type), fold.Cast(ir.OpZExt, x.Type.Int(-1), v.Type))
	}
	if !v.Has(ir.NonNeg) && !x.Type.Scalar().IsBool() && c.facts.NonNegative(x) {
		return v.AddFlags(ir.NonNeg)
	}
	return nil
}

// truncatedFrom reports whether the only variables of an expression are truncations of values of type t.
func truncatedFrom(v *ir.Value, t *ir.Type, depth int) bool {
	if v.Op.IsIntBinary() && depth < maxResizeDepth && v.HasOneUse() {
		return truncatedFrom(v.Arg(0), t, depth+1) && truncatedFrom(v.Arg(1), t, depth+1)
	}
	return v.IsConst() || v.Op == ir.OpTrunc && v.Arg(0).Type == t
}

// pointerCast makes the integer of a cast as wide as the pointer, which leaves resizing to the integer rules.
func (c *combiner) pointerCast(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	switch {
	case v.Type.IsNonIntegral() || x.Type.IsNonIntegral():
	case v.Op == ir.OpIntToPtr && x.Type != v.Type.IntPtrType():
		return withArg(v, 0, c.b.Resize(x, v.Type.IntPtrType(), false))
	case v.Op == ir.OpPtrToInt && v.Type != x.Type.IntPtrType():
		return c.b.Resize(c.b.Cast(ir.OpPtrToInt, x, x.Type.IntPtrType()), v.Type, false)
	case v.Op == ir.OpPtrToInt && x.Op == ir.OpGEP && x.HasOneUse() && isPlain(x) && x.Type.IndexType() == v.Type &&
		(x.Arg(0).IsZero() || x.Arg(0).Op == ir.OpIntToPtr):
		return c.b.Add(c.b.Cast(ir.OpPtrToInt, x.Arg(0), v.Type), c.byteOffset(x))
	}
	return nil
}

func (c *combiner) bitCast(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	switch {
	case v.Type.Kind == ir.X86AMXKind || x.Type.Kind == ir.X86AMXKind:
	case x.Op == ir.OpBitCast && x.Arg(0).Type.Kind != ir.X86AMXKind:
		return c.b.Cast(ir.OpBitCast, x.Arg(0), v.Type)
	case x.Op == ir.OpLoad && x.HasOneUse() && x.IsSimple() && isWholeBytes(x.Type) && isWholeBytes(v.Type) && !x.Type.IsVector() && !v.Type.IsVector():
		return reload(x, v.Type)
	case x.Op == ir.OpLoad && x.IsSimple() && isByteVector(x.Type) && !v.Type.IsVector() && isWholeBytes(v.Type):
		return reloadCopied(v)
	}
	return nil
}

// isByteVector reports whether t is the type in which a small memcpy is done.
func isByteVector(t *ir.Type) bool { return t.IsFixedVector() && t.Elem == t.Module.Int(8) }

// reloadCopied loads a scalar by itself, rather than take it out of the vector that its bytes are being copied in.
func reloadCopied(cast *ir.Value) *ir.Value {
	bytes := cast.Arg(0)
	for _, user := range cast.UserList() {
		if user.Op == ir.OpIntToPtr && user.Type.IntPtrType() == cast.Type && !user.Type.IsNonIntegral() {
			user.Replace(reload(bytes, user.Type))
		}
	}
	return reload(bytes, cast.Type)
}

func isWholeBytes(t *ir.Type) bool {
	return t.HasFixedSize() && t.Scalar().BitSize()%8 == 0 && t.Kind != ir.PPCFP128Kind
}
