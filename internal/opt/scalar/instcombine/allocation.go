package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxAllocationUses bounds the uses of an allocation, and of pointers into it, that are examined.
const maxAllocationUses = 128

// alloca moves a constant count into the type, and removes memory that is not needed.
func (c *combiner) alloca(v *ir.Value) *ir.Value {
	const maxCountBits = 30
	if count := v.Arg(0); count.Op == ir.OpInt && !count.IsOne() && count.Int().BitLen() <= maxCountBits && v.ElemType().HasFixedSize() {
		v.SetAlign(v.Align())
		v.SetElemType(v.ElemType().Array(int(count.Int().Uint64())))
		return withArg(v, 0, v.Module().Int(32).Int(1))
	}
	if result := c.deadAllocation(v, ""); result != nil {
		return result
	}
	return c.copyOfConstant(v)
}

// usesOf returns the instructions that use a pointer or one offset from it, each before
// those that it is used by. It fails if they are too many, or allowed refuses one that is no GEP.
func usesOf(object *ir.Value, allowed func(user *ir.Value, i int) bool) ([]*ir.Value, bool) {
	var users []*ir.Value
	pointers := append(make([]*ir.Value, 0, 8), object)
	for n := 0; n < len(pointers); n++ {
		for use := range pointers[n].Uses() {
			user := use.User()
			switch {
			case len(users) == maxAllocationUses:
				return nil, false
			case user.Op == ir.OpGEP:
				pointers = append(pointers, user)
			case !allowed(user, use.Index()):
				return nil, false
			}
			users = append(users, user)
		}
	}
	return users, true
}

// deadAllocation removes memory that is at most written, freed and tested for null. The allocation is taken to succeed.
func (c *combiner) deadAllocation(object *ir.Value, family string) *ir.Value {
	users, ok := usesOf(object, func(user *ir.Value, i int) bool {
		switch id := user.Intrinsic(); {
		case user.Op == ir.OpStore:
			return i == 1 && !user.Has(ir.Volatile) && user.Ordering() <= ir.Unordered
		case user.Op == ir.OpICmp:
			return user.Pred().IsEquality() && user.Arg(0) == object && user.Arg(1).IsZero() && !c.f.NullIsValid(object.Type.AddrSpace)
		case id.IsMemOp():
			return i == 0 && !user.IsVolatileIntrinsic()
		case id.IsLifetime():
			return true
		}
		freed, freeFamily := libfunc.Freed(user)
		return freed == object && freeFamily == family && user.Op == ir.OpCall && user.Type.IsVoid()
	})
	if !ok {
		return nil
	}
	for _, user := range slices.Backward(users) {
		switch {
		case user.IsErased():
			continue
		case user.Op == ir.OpICmp:
			user.ReplaceUses(user.Type.Bool(user.Pred() == ir.NE))
		case user.IsUsed():
			user.ReplaceUses(user.Type.Poison())
		}
		user.Erase()
	}
	if object.Op == ir.OpInvoke {
		// The edges must stay, so something has to be invoked.
		nothing := c.b.Intrinsic(ir.DoNothing)
		invoke := c.b.Terminator(ir.OpInvoke, slices.Clone(object.Blocks()), nothing.Called())
		invoke.SetElemType(nothing.ElemType())
		nothing.Erase()
		return object
	}
	return erase(object)
}

// copyOfConstant reads a constant global in place of a stack copy of it that is never changed.
//
// One copy fills it, and all else only reads it and cannot tell its address. What is read before the copy, or past its
// end, is undef, and may as well be the constant's bytes, provided that the constant is as large and as aligned.
func (c *combiner) copyOfConstant(v *ir.Value) *ir.Value {
	size, sized := v.AllocaSize()
	var fill *ir.Value
	users, ok := usesOf(v, func(user *ir.Value, i int) bool {
		switch id := user.Intrinsic(); {
		case id.IsMemTransfer() && i == 0:
			first := fill == nil && user.Arg(0) == v && user.Arg(1).IsConst() && !user.IsVolatileIntrinsic()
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
