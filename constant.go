package gyre

import (
	"math/big"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Int returns an integer constant, wrapped to t's width; for a vector, in each lane.
func (t Type) Int(n int64) Value { return t.BigInt(big.NewInt(n)) }

// BigInt is [Type.Int] for any number.
func (t Type) BigInt(n *big.Int) Value {
	return t.m.newValue(func() *ir.Value {
		require(t.ir.Scalar().IsInt() && n != nil, "%v is no constant of type %v", n, t.ir)
		return t.ir.Const(apint.FromBig(t.ir.Scalar().Bits, n))
	})
}

// Bool returns true or false, of type Int(1).
func (m *Module) Bool(b bool) Value {
	return m.newValue(func() *ir.Value { return m.ir.Bool().Bool(b) })
}

// Float returns the constant of a floating-point type that is nearest to x; for a vector, in each lane.
func (t Type) Float(x float64) Value {
	return t.m.newValue(func() *ir.Value {
		require(t.ir.Scalar().IsFloat(), "%v is no constant of type %v", x, t.ir)
		return t.ir.Float(x)
	})
}

// FloatBits returns the constant of a floating-point type that has the given bits, such as a NaN with a payload or a number that no float64 holds.
func (t Type) FloatBits(bits *big.Int) Value {
	return t.m.newValue(func() *ir.Value {
		lane := t.ir.Scalar()
		require(lane.IsFloat() && bits != nil && bits.Sign() >= 0 && bits.BitLen() <= lane.Bits, "%#x are not the bits of a constant of type %v", bits, t.ir)
		return t.ir.Const(apint.FromBig(lane.Bits, bits))
	})
}

// Zero returns the constant whose bits are all clear: 0, null, zeroinitializer, or for the token type none.
func (t Type) Zero() Value { return t.special((*ir.Type).Zero) }

// Undef returns the constant that may be any value of t, and another at each use.
func (t Type) Undef() Value { return t.special((*ir.Type).Undef) }

// Poison returns the constant that stands for the result of a broken promise. It suits lanes and fields that are yet to be filled.
func (t Type) Poison() Value { return t.special((*ir.Type).Poison) }

func (t Type) special(make func(*ir.Type) *ir.Value) Value {
	return t.m.newValue(func() *ir.Value {
		require(t.ir.IsSized() && t.ir.Kind != ir.X86AMXKind || t.ir.IsToken(), "%v has no constants", t.ir)
		return make(t.ir)
	})
}

// Aggregate returns the struct, array or vector with the given constant members.
func (t Type) Aggregate(members ...Value) Value {
	m := moduleOf(t, valueList(members))
	return m.newValue(func() *ir.Value {
		requireMembers(m.unwrapType(t), len(members))
		constants := mapped(members, m.unwrap)
		for i, c := range constants {
			require(c.IsConst() && c.Type == t.ir.Member(i), "member %d is no constant of type %v", i, t.ir.Member(i))
		}
		return t.ir.Aggregate(constants...)
	})
}

func requireMembers(t *ir.Type, n int) {
	require((t.IsAggregate() && !t.Opaque || t.IsFixedVector()) && n == t.NumMembers(), "%v does not have %d members", t, n)
}

// Splat returns the vector with one constant in each lane.
func (t Type) Splat(element Value) Value {
	m := moduleOf(t, element)
	return m.newValue(func() *ir.Value {
		require(m.unwrapType(t).IsVector(), "%v is no vector", t.ir)
		return t.ir.Splat(m.Const().typed(element, t.ir.Elem))
	})
}

// Bytes returns the constant array of i8 that holds just the given bytes. See also [Module.CString].
func (m *Module) Bytes(text string) Value {
	return m.newValue(func() *ir.Value { return m.ir.Bytes(text) })
}

// Reference returns a constant that is an [OpDSOLocalEquivalent], [OpNoCFI] or [OpPtrAuth] of the given operands.
func (m *Module) Reference(op Op, operands ...Value) Value {
	return m.newValue(func() *ir.Value {
		args := m.Const().useAll(operands)
		if signed := ir.PtrAuth(args); signed != nil && op == OpPtrAuth {
			return signed
		}
		require((op == OpDSOLocalEquivalent || op == OpNoCFI) && len(args) == 1 && args[0].IsGlobal(), "there is no reference %v of %v", op, args)
		return ir.Wrapper(ops[op], args...)
	})
}

// IsConstant reports whether v is a constant. Globals are, being addresses.
func (v Value) IsConstant() bool { return v.ir != nil && v.ir.IsConst() }

// Int returns the value of an integer constant, read as signed, or nil for any other value.
func (v Value) Int() *big.Int {
	if v.Op() != OpInt {
		return nil
	}
	return v.ir.Int().SignedBig()
}

// Bits returns the bits of an integer or floating-point constant as an unsigned number, or nil for any other value.
func (v Value) Bits() *big.Int {
	if v.Op() != OpInt && v.Op() != OpFloat {
		return nil
	}
	return v.ir.Int().Big()
}

// Float returns the float64 that is nearest to a floating-point constant.
func (v Value) Float() (x float64, ok bool) {
	if v.Op() != OpFloat {
		return 0, false
	}
	return v.ir.NearestFloat(), true
}

// Bytes returns the content of a constant array of i8 whose elements are all numbers.
func (v Value) Bytes() (text string, ok bool) {
	switch t := v.Type(); {
	case t.Kind() != ArrayKind || t.Elem().Bits() != 8:
	case v.ir.Op == ir.OpBytes:
		return v.ir.Bytes(), true
	case v.ir.Op == ir.OpZero:
		return read(v, func(*ir.Value) string { return string(make([]byte, t.Len())) }), true
	}
	return "", false
}
