package fold

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// address folds a GEP of constants into the one form that a constant address has: a base plus bytes.
func address(gep *ir.Value, args []*ir.Value) *ir.Value {
	base, t := args[0], gep.Type
	steps, ok := gep.GEPSteps(make([]ir.GEPStep, 0, 4))
	if !ok || !t.IsPtr() || t.IndexBits() > 64 || gep.Op == ir.OpExpr && gep.InRange() != "" {
		return nil
	}
	var offset int64
	for i, step := range steps {
		index := args[i+1]
		if index.Op != ir.OpInt {
			return nil
		}
		offset += step.Offset + index.Int().Int64()*step.Stride
	}
	flags := gep.Flags()
	if base.Opcode() == ir.OpGEP && base.InRange() == "" {
		if inner, ok := base.ConstOffset(); ok {
			base, offset, flags = base.Arg(0), offset+inner, JointFlags(base, gep)
		}
	}
	return Offset(base, offset, flags)
}

// Offset returns a constant pointer moved by some bytes, by a GEP with the given flags, or with those that are known to hold.
func Offset(base *ir.Value, offset int64, flags ir.Flags) *ir.Value {
	bytes := base.Type.IndexType().Int(offset)
	switch size, sized := globalSize(base); {
	case bytes.IsZero() || base.IsUndefOrPoison():
		return base
	case sized && 0 < offset && offset <= size:
		flags = ir.InBounds | ir.NUW
	case sized || base.Op == ir.OpNull:
		flags = 0 // it leaves its object, so they would make it poison
	}
	return base.Type.Expr(ir.OpGEP, flags, base.Module().Int(8), base, bytes)
}

func globalSize(v *ir.Value) (int64, bool) {
	if g := v.Global(); v.Op == ir.OpGlobalVar && !g.IsInterposable() && !g.IsDeclaration() && g.ValueType.HasFixedSize() {
		return g.ValueType.Size(), true
	}
	return 0, false
}

func pointerCast(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if op == ir.OpPtrToInt && !x.Type.IsNonIntegral() && facts.Width(x.Type) == x.Type.IndexBits() {
		if n, ok := absoluteAddress(x); ok {
			return t.Const(n.ZExt(t.Bits))
		}
	}
	return t.Expr(op, 0, nil, x)
}

// absoluteAddress returns the value of a pointer that is made of numbers alone.
func absoluteAddress(x *ir.Value) (apint.Int, bool) {
	base, offset := x.StripOffsets()
	n := apint.Signed(facts.Width(x.Type), offset)
	if base.Op == ir.OpExpr && base.Opcode() == ir.OpIntToPtr && base.Arg(0).Op == ir.OpInt {
		return n.Add(base.Arg(0).Int().ZExt(n.Width())), true
	}
	return n, base.Op == ir.OpNull
}

// compareAddresses compares two scalar pointers, constant or not, by the objects that they point into. f may be nil.
func compareAddresses(f *ir.Func, p ir.Pred, x, y *ir.Value) *ir.Value {
	t := x.Module().Bool()
	if x.IsZero() {
		p, x, y = p.Swapped(), y, x
	}
	if facts.Width(x.Type) == x.Type.IndexBits() && x.IsConst() && y.IsConst() {
		m, xKnown := absoluteAddress(x)
		if n, yKnown := absoluteAddress(y); xKnown && yKnown {
			return t.Bool(p.Holds(m, n))
		}
	}
	if y.IsZero() {
		if !p.IsSigned() && x.IsConst() && (f == nil || !f.NullIsValid(0)) && (facts.Query{}).NonZero(x) {
			return t.Bool(p.Accepts(1))
		}
		return nil
	}
	xBase, xOffset := x.StripOffsets()
	yBase, yOffset := y.StripOffsets()
	// Offsets from one base are ordered as the addresses are, unless those wrap. Different objects have different addresses while both live.
	switch {
	case xBase == yBase && (p.IsEquality() || p.IsUnsigned() && inBoundsFrom(x, xBase) && inBoundsFrom(y, yBase)):
		return t.Bool(p.Accepts(cmp.Compare(xOffset, yOffset)))
	case p.IsEquality() && xBase != yBase && ownsAddress(xBase, xOffset) && ownsAddress(yBase, yOffset) && !mayShareSlot(xBase, yBase):
		return t.Bool(p == ir.NE)
	}
	return nil
}

func inBoundsFrom(v, base *ir.Value) bool {
	for ; v != base; v = v.Arg(0) {
		if !v.Has(ir.InBounds) {
			return false
		}
	}
	return true
}

// ownsAddress reports whether an offset is strictly inside an object that no other name can stand for.
func ownsAddress(base *ir.Value, offset int64) bool {
	size := int64(0)
	switch g := base.Global(); {
	case base.Op == ir.OpAlloca && base.Block() != nil && base.IsStaticAlloca():
		size, _ = base.AllocaSize()
	case g == nil || g.IsInterposable() || g.UnnamedAddr == ir.GlobalUnnamedAddr:
	case base.Op == ir.OpFunc:
		size = 1
	case base.Op == ir.OpGlobalVar && g.ValueType.HasFixedSize():
		size = g.ValueType.Size()
	}
	return 0 <= offset && offset < size
}

// mayShareSlot reports whether two allocas might get the same address, because their lifetimes are marked.
func mayShareSlot(x, y *ir.Value) bool {
	const maxUsers = 64
	marked := func(v *ir.Value) bool {
		return v.NumUses() > maxUsers || slices.ContainsFunc(v.UserList(), func(user *ir.Value) bool { return user.Intrinsic().IsLifetime() })
	}
	return marked(x) && marked(y)
}

// JointFlags returns the flags that one GEP may have in place of two in a row. Two offsets that each fit a signed
// index need not together, unless both stay within one object.
func JointFlags(inner, outer *ir.Value) ir.Flags {
	flags := inner.Flags() & outer.Flags()
	if !flags.Has(ir.InBounds) {
		flags &= ir.NUW
	}
	return flags
}
