package gyre

import (
	"math"
	"math/big"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Type is an LLVM type of one module. Equal types are ==.
type Type struct {
	m  *Module
	ir *ir.Type
}

func (m *Module) newType(make func() *ir.Type) Type {
	return attempt(m, func() Type { return Type{m, make()} })
}

func (m *Module) unwrapType(t Type) *ir.Type {
	require(t.m == m, "a type is missing, or belongs to another module")
	return t.ir
}

func (m *Module) unwrapMembers(types []Type) []*ir.Type {
	members := make([]*ir.Type, len(types))
	for i, t := range types {
		members[i] = m.unwrapType(t)
		require(members[i].IsSized(), "%v cannot be a member or a parameter", members[i])
	}
	return members
}

// Void returns the result type of a function that returns nothing.
func (m *Module) Void() Type { return m.newType(func() *ir.Type { return m.ir.Void() }) }

// Int returns the integer type of a width. A condition is an Int(1).
func (m *Module) Int(bits int) Type {
	return m.newType(func() *ir.Type {
		require(0 < bits && bits <= apint.MaxWidth, "there is no integer type of %d bits", bits)
		return m.ir.Int(bits)
	})
}

// Float returns the 32-bit floating-point type.
func (m *Module) Float() Type {
	return m.newType(func() *ir.Type { return m.ir.Primitive(ir.FloatKind) })
}

// Double returns the 64-bit floating-point type.
func (m *Module) Double() Type {
	return m.newType(func() *ir.Type { return m.ir.Primitive(ir.DoubleKind) })
}

// Ptr returns the pointer type.
func (m *Module) Ptr() Type { return m.newType(func() *ir.Type { return m.ir.Ptr(0) }) }

// Struct returns the type with the given fields.
func (m *Module) Struct(fields ...Type) Type {
	return m.newType(func() *ir.Type { return m.ir.Struct(false, m.unwrapMembers(fields)...) })
}

// Array returns the type of n elements of type t.
func (t Type) Array(n int) Type {
	return t.m.newType(func() *ir.Type {
		require(n >= 0 && t.ir.IsSized(), "there is no array of %d %v", n, t.ir)
		return t.ir.Array(n)
	})
}

// Vector returns the type of n lanes of type t.
func (t Type) Vector(n int) Type {
	return t.m.newType(func() *ir.Type {
		require(n > 0 && int64(n) <= math.MaxUint32 && (t.ir.IsInt() || t.ir.IsFloat() || t.ir.IsPtr()), "there is no vector of %d %v", n, t.ir)
		return t.ir.Vector(n)
	})
}

// Size returns the bytes between neighbours in an array of t, or 0 if that is not a constant.
func (t Type) Size() int64 {
	if t.ir == nil || !t.ir.HasFixedSize() {
		return 0
	}
	return t.ir.Size()
}

// String returns t as IR text.
func (t Type) String() string { return attempt(t.m, func() string { return t.ir.String() }) }

func (t Type) constant(make func() *ir.Value) Value {
	return attempt(t.m, func() Value { return Value{t.m, make()} })
}

// Int returns an integer constant, wrapped to t's width; for a vector, in each lane.
func (t Type) Int(n int64) Value { return t.BigInt(big.NewInt(n)) }

// BigInt is [Type.Int] for any number.
func (t Type) BigInt(n *big.Int) Value {
	return t.constant(func() *ir.Value {
		require(t.ir.Scalar().IsInt() && n != nil, "%v is no constant of type %v", n, t.ir)
		return t.ir.Const(apint.FromBig(t.ir.Scalar().Bits, n))
	})
}

// Float returns a constant of type [Module.Float] or [Module.Double]; for a vector, in each lane.
func (t Type) Float(x float64) Value {
	return t.constant(func() *ir.Value {
		kind := t.ir.Scalar().Kind
		require(kind == ir.FloatKind || kind == ir.DoubleKind, "%v is no constant of type %v", x, t.ir)
		return t.ir.Float(x)
	})
}

// Zero returns the constant whose bits are all clear: 0, null or zeroinitializer.
func (t Type) Zero() Value {
	return t.constant(func() *ir.Value {
		require(t.ir.IsSized(), "%v has no values", t.ir)
		return t.ir.Zero()
	})
}

// Aggregate returns the struct, array or vector with the given constant members.
func (t Type) Aggregate(members ...Value) Value {
	return t.constant(func() *ir.Value {
		require((t.ir.IsAggregate() || t.ir.IsFixedVector()) && len(members) == t.ir.NumMembers(), "%v does not have %d members", t.ir, len(members))
		constants := make([]*ir.Value, len(members))
		for i, member := range members {
			constants[i] = t.m.unwrap(member)
			require(constants[i].IsConst() && constants[i].Type == t.ir.Member(i), "member %d is no constant of type %v", i, t.ir.Member(i))
		}
		return t.ir.Aggregate(constants...)
	})
}

// Global adds a variable that other modules can see, and returns its address. A name that is taken gets a suffix.
func (m *Module) Global(name string, initial Value) Value {
	return attempt(m, func() Value { return Value{m, m.newVariable(name, m.unwrap(initial)).Value} })
}

// CString adds a private constant that holds some text and a zero byte, and returns its address.
func (m *Module) CString(text string) Value {
	return attempt(m, func() Value {
		g := m.newVariable(".str", m.ir.Bytes(text+"\x00"))
		g.Constant, g.Linkage, g.UnnamedAddr = true, ir.Private, ir.GlobalUnnamedAddr
		return Value{m, g.Value}
	})
}

func (m *Module) newVariable(name string, initial *ir.Value) *ir.Global {
	require(initial.IsConst(), "a global must start with a constant")
	m.requireIdle()
	g := m.ir.NewVar(checkedName(name), initial.Type, m.ir.Layout.GlobalSpace)
	g.Init = initial
	return g
}
