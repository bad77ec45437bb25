package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/rewrite/narrow"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// maxResizeDepth bounds the expression that is redone in another width.
const maxResizeDepth = 8

func (c *combiner) truncation(v *ir.Value) *ir.Value {
	x, width := v.Arg(0), v.Type.Scalar().Bits
	if x.HasOneUse() && !x.Op.IsCast() && rules.IsGoodType(v.Type, x.Type) && c.canNarrow(x, v.Type, 0) {
		return narrow.Rebuild(x, v.Type, nil)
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

// canNarrow reports whether the low bits of an expression can be computed in type t, with no more instructions and at least one cast fewer.
func (c *combiner) canNarrow(v *ir.Value, t *ir.Type, depth int) bool {
	switch {
	case narrow.IsLeaf(v):
		return v.IsConst() || v.Arg(0).Type == t || v.HasOneUse()
	case !v.HasOneUse() || depth == maxResizeDepth:
		return false
	case v.Op == ir.OpPhi:
		for i, entry := range v.Args() {
			if i >= bigPhi || entry.Op == ir.OpPhi || !c.canNarrow(entry, t, depth+1) {
				return false
			}
		}
		return true
	}
	x, y, ok := narrow.Operands(v)
	return ok && c.canNarrow(y, t, depth+1) && c.canNarrow(x, t, depth+1) &&
		narrow.LeastWidth(v, facts.At(v, c.dom)) <= t.Scalar().Bits && c.f.Target.CanResize(v, t)
}

func (c *combiner) zeroExtension(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	switch {
	case x.Type.Scalar().IsBool():
	case x.Op.IsIntBinary() && rules.IsGoodType(v.Type, x.Type) && c.canWiden(x, v.Type, 0):
		// Arithmetic between a trunc and a zext may as well be done wide, and masked.
		return c.b.And(narrow.Rebuild(x, v.Type, nil), fold.Cast(ir.OpZExt, x.Type.Int(-1), v.Type))
	case !v.Has(ir.NonNeg) && c.facts.NonNegative(x):
		return v.AddFlags(ir.NonNeg)
	}
	return nil
}

// canWiden reports whether the only variables of an expression are truncations of values of type t, and the bits that those cut off could not reach its own.
func (c *combiner) canWiden(v *ir.Value, t *ir.Type, depth int) bool {
	ignoresHighBits := v.Op.IsAssociative() || v.Op == ir.OpSub || v.Op == ir.OpShl && v.Arg(1).IsConst()
	if ignoresHighBits && depth < maxResizeDepth && v.HasOneUse() {
		return c.canWiden(v.Arg(0), t, depth+1) && c.canWiden(v.Arg(1), t, depth+1) && c.f.Target.CanResize(v, t)
	}
	return rules.IsImmediate(v) || v.Op == ir.OpTrunc && v.Arg(0).Type == t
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
	case v.Op == ir.OpPtrToInt && x.Op == ir.OpGEP && x.HasOneUse() && isPlain(x) && x.Type.IndexType() == v.Type:
		// An offset from a number is a number. Other addresses stay GEPs, which alias analysis can follow.
		if base := x.Arg(0); base.IsZero() || base.Op == ir.OpIntToPtr {
			return c.b.Add(c.b.Cast(ir.OpPtrToInt, base, v.Type), c.byteOffset(x))
		}
	}
	return nil
}

// bitCast joins two bitcasts, and loads a value in the type that it is wanted in.
func (c *combiner) bitCast(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	switch {
	case v.Type.Kind == ir.X86AMXKind || x.Type.Kind == ir.X86AMXKind: // a cast of a tile is a real instruction
	case x.Op == ir.OpBitCast && x.Arg(0).Type.Kind != ir.X86AMXKind:
		return c.b.Cast(ir.OpBitCast, x.Arg(0), v.Type)
	case x.Op == ir.OpShuffleVector && isByteVector(x.Type) && isScalarOfBytes(v.Type):
		return c.fieldOfBytes(x, v.Type)
	case x.Op != ir.OpLoad || !x.IsSimple() || !isScalarOfBytes(v.Type):
	case x.HasOneUse() && isScalarOfBytes(x.Type):
		return reload(x, v.Type)
	case isByteVector(x.Type):
		return reloadCopied(v)
	}
	return nil
}

// isByteVector reports whether t is the type in which a small memcpy is done.
func isByteVector(t *ir.Type) bool { return t.IsFixedVector() && t.Elem == t.Module.Int(8) }

// fieldOfBytes reads a scalar that sroa has cut out of the bytes of a copied structure: from memory if they were loaded, and otherwise as a lane.
//
//	bitcast (shufflevector <8 x i8> %x, <4, 5, 6, 7>) to float   =>   extractelement (bitcast %x to <2 x float>), 1
//
// Either way the result is poison just if one of its own bytes is.
func (c *combiner) fieldOfBytes(shuffle *ir.Value, t *ir.Type) *ir.Value {
	bytes, mask := shuffle.Arg(0), shuffle.Mask()
	first, size := mask[0], len(mask)
	switch {
	case first < 0 || first+size > bytes.Type.Len || !slices.Equal(mask, lanes.Ramp(first, size)):
	case bytes.Op == ir.OpLoad && bytes.IsSimple():
		b := ir.Before(bytes)
		address := b.PtrOffset(ir.InBounds|ir.NUW, bytes.Address(), int64(first))
		return annotation.CopyToPart(b.Load(t, address, ir.AlignAt(bytes.Align(), int64(first))), bytes)
	case t.IsFloat() && lanes.LieAsArray(t) && first%size == 0 && bytes.Type.Len%size == 0:
		return c.b.ExtractElement(c.b.Cast(ir.OpBitCast, bytes, t.Vector(bytes.Type.Len/size)), first/size)
	}
	return nil
}

// reloadCopied loads a scalar by itself, rather than take it out of the vector that its bytes are being copied in.
//
// If the scalar becomes a pointer, that is loaded too. Loading a pointer from bytes that hold an integer is an inttoptr,
// as sroa and gvn also take it; and if they hold a pointer, the casts were the round trip that gives it back.
func reloadCopied(cast *ir.Value) *ir.Value {
	bytes := cast.Arg(0)
	for _, user := range cast.UserList() {
		if user.Op == ir.OpIntToPtr && hasSameBits(user.Type, cast.Type) {
			user.Replace(reload(bytes, user.Type))
		}
	}
	return reload(bytes, cast.Type)
}

// hasSameBits reports whether a cast between a pointer type and an integer type keeps all that there is of the pointer.
func hasSameBits(pointer, integer *ir.Type) bool {
	return pointer.IntPtrType() == integer && !pointer.IsNonIntegral()
}

// isScalarOfBytes reports whether a type lies in memory as the bits that a bitcast gives. The halves of a ppc_fp128 may be swapped.
func isScalarOfBytes(t *ir.Type) bool {
	return !t.IsVector() && t.HasFixedSize() && t.BitSize()%8 == 0 && t.Kind != ir.PPCFP128Kind
}
