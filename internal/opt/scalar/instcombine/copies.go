package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// maxCopiedConstant bounds the bytes of a constant that is made in place of a stack object.
const maxCopiedConstant = 1024

// copyOfConstant reads a constant global in place of a stack copy of it that is never changed.
//
// One copy fills it, and all else only reads it and cannot tell its address. What is read before the copy, or past its
// end, is undef, and may as well be the constant's bytes, provided that the constant is as large and as aligned.
// If it is not, a new one is made: a callee may lean on the alignment without saying so.
func (c *combiner) copyOfConstant(v *ir.Value) *ir.Value {
	size, sized := v.AllocaSize()
	var fill *ir.Value
	users, ok := usesOf(v, func(user *ir.Value, i int) bool {
		switch id := user.Intrinsic(); {
		case id.IsMemTransfer() && i == 0:
			first := fill == nil && user.Arg(0) == v && user.Arg(1).IsConst() && !user.IsVolatileIntrinsic()
			fill = user
			return first
		case user.Op == ir.OpStore: // what a short copy into a buffer has become
			first := fill == nil && user.Arg(1) == v && user.Arg(0).Op == ir.OpInt && user.IsSimple() && isBuffer(v.ElemType())
			fill = user
			return first
		case id.IsLifetime():
			return true
		case user.Op.IsCall():
			return i < user.NumCallArgs() && user.ArgAccess(i)&ir.Write == 0 && user.ArgCaptures(i) == ir.CapturesNone && !user.IsVolatileIntrinsic()
		}
		return user.Op == ir.OpLoad && user.IsSimple()
	})
	if !ok || !sized || fill == nil {
		return nil
	}
	source := fill.Arg(1)
	if init, _ := fold.ConstantMemory(source); init == nil || !pointers.IsDereferenceable(source, size, v.Align()) {
		source = c.constantLike(v, size, fill)
	}
	if source == nil {
		return nil
	}
	if source.Type != v.Type && slices.ContainsFunc(users, func(user *ir.Value) bool { return user != fill && !fitsAnySpace(user) }) {
		return nil
	}
	for _, user := range users {
		if user == fill || user.Intrinsic().IsLifetime() {
			user.Erase()
		}
	}
	if source.Type != v.Type {
		redirect(v, source)
		return v
	}
	return source
}

func isBuffer(t *ir.Type) bool { return t.Kind == ir.ArrayKind && t.Elem == t.Module.Int(8) }

// constantLike makes a constant of the size and alignment of a stack object, which starts with what a copy or a store fills that with; or returns nil.
func (c *combiner) constantLike(object *ir.Value, size int64, fill *ir.Value) *ir.Value {
	m := object.Module()
	if size == 0 || size > maxCopiedConstant || object.Type.AddrSpace != m.Layout.GlobalSpace || !target.CanAddData(c.f.Func) {
		return nil
	}
	content, offset := fill.Arg(0), int64(0)
	if fill.Op != ir.OpStore {
		content, offset = fold.ConstantMemory(fill.Arg(1))
	}
	if content == nil || !content.Type.HasFixedSize() {
		return nil
	}
	if offset != 0 || content.Type.StoreSize() < size || content.Type.Size() > maxCopiedConstant || fill.Op == ir.OpStore {
		text := make([]byte, size)
		for i := range min(size, content.Type.StoreSize()-offset) {
			b := fold.Read(m.Int(8), content, offset+i)
			if b == nil || b.Op != ir.OpInt {
				return nil
			}
			text[i] = byte(b.Int().Uint64())
		}
		content = m.Bytes(string(text))
	}
	g := c.f.NewPrivateVar("const", content)
	g.Align = object.Align()
	return g.Value
}

// fitsAnySpace reports whether a use of a pointer would mean the same in an address space of another width.
func fitsAnySpace(user *ir.Value) bool {
	return user.Op == ir.OpLoad || user.Op == ir.OpGEP && user.Has(ir.InBounds) && user.Type.IsPtr() || user.Intrinsic().IsLifetime()
}

// redirect erases a pointer, and makes the loads and GEPs that use it use one in another address space.
func redirect(old, to *ir.Value) {
	for _, user := range slices.Collect(old.Users()) {
		if user.Op == ir.OpLoad {
			user.SetArg(0, to)
			continue
		}
		args := user.AppendArgs(nil)
		args[0] = to
		twin := ir.Before(user).Op(ir.OpGEP, ir.InBounds, to.Type, args...).NameAfter(user, "")
		twin.SetElemType(user.ElemType())
		redirect(user, twin)
	}
	old.Erase()
}
