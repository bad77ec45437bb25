package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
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
