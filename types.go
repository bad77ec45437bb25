package gyre

import (
	"iter"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Type is an LLVM type of one module. Equal types are ==.
type Type struct {
	m  *Module
	ir *ir.Type
}

// A Kind says what sort of type a [Type] is.
type Kind uint8

// The kinds of type. Those up to TokenKind have no parts, and come from [Module.Primitive].
const (
	VoidKind Kind = iota + 1
	HalfKind
	BFloatKind
	FloatKind
	DoubleKind
	X86FP80Kind
	FP128Kind
	PPCFP128Kind
	X86AMXKind
	LabelKind
	MetadataKind
	TokenKind
	IntKind
	PtrKind
	VectorKind
	ArrayKind
	StructKind
	FuncKind
	TargetKind
)

var kinds = enum[Kind, ir.TypeKind]{
	VoidKind: ir.VoidKind, HalfKind: ir.HalfKind, BFloatKind: ir.BFloatKind, FloatKind: ir.FloatKind, DoubleKind: ir.DoubleKind,
	X86FP80Kind: ir.X86FP80Kind, FP128Kind: ir.FP128Kind, PPCFP128Kind: ir.PPCFP128Kind, X86AMXKind: ir.X86AMXKind,
	LabelKind: ir.LabelKind, MetadataKind: ir.MetadataKind, TokenKind: ir.TokenKind, IntKind: ir.IntKind, PtrKind: ir.PtrKind,
	VectorKind: ir.VectorKind, ArrayKind: ir.ArrayKind, StructKind: ir.StructKind, FuncKind: ir.FuncKind, TargetKind: ir.TargetKind,
}

// String returns a word for the kind, such as "double" or "struct".
func (k Kind) String() string { return kinds.text(k, ir.TypeKind.String) }

// IsFloat reports whether k is a floating-point format.
func (k Kind) IsFloat() bool { return HalfKind <= k && k <= PPCFP128Kind }

func (m *Module) newType(make func() *ir.Type) Type {
	return attempt(m, func() Type { return m.typ(make()) })
}

func (m *Module) typ(t *ir.Type) Type {
	if t == nil {
		return Type{}
	}
	return Type{m, t}
}

func (m *Module) unwrapType(t Type) *ir.Type {
	require(t.m == m, "a type is missing, or belongs to another module")
	return t.ir
}

// unwrapMember takes a type that has a size, or that will have once its named structs have bodies.
func (m *Module) unwrapMember(t Type) *ir.Type {
	require(m.unwrapType(t).IsAggregate() || t.ir.IsSized(), "%v cannot be a member or a parameter", t)
	return t.ir
}

func (m *Module) unwrapParam(t Type) *ir.Type {
	if kind := m.unwrapType(t).Kind; kind == ir.MetadataKind || kind == ir.TokenKind {
		return t.ir
	}
	return m.unwrapMember(t)
}

func (m *Module) unwrapResult(t Type) *ir.Type {
	kind := m.unwrapType(t).Kind
	require(kind != ir.FuncKind && kind != ir.LabelKind && kind != ir.MetadataKind, "%v cannot be a result", t)
	return t.ir
}

func (m *Module) unwrapSignature(t Type) *ir.Type {
	require(m.unwrapType(t).Kind == ir.FuncKind, "%v is no function type", t)
	return t.ir
}

// Primitive returns the type of a kind that has no parts, such as [HalfKind] or [TokenKind].
func (m *Module) Primitive(kind Kind) Type {
	return m.newType(func() *ir.Type {
		require(kind <= TokenKind, "there is more than one type of the kind %v", kind)
		return m.ir.Primitive(kinds.own(kind))
	})
}

// Void returns the result type of a function that returns nothing.
func (m *Module) Void() Type { return m.Primitive(VoidKind) }

// Float returns the 32-bit floating-point type.
func (m *Module) Float() Type { return m.Primitive(FloatKind) }

// Double returns the 64-bit floating-point type.
func (m *Module) Double() Type { return m.Primitive(DoubleKind) }

// Int returns the integer type of a width. A condition is an Int(1).
func (m *Module) Int(bits int) Type {
	return m.newType(func() *ir.Type {
		require(0 < bits && bits <= apint.MaxWidth, "there is no integer type of %d bits", bits)
		return m.ir.Int(bits)
	})
}

// Ptr returns the pointer type.
func (m *Module) Ptr() Type { return m.PtrIn(0) }

// PtrIn returns the pointer type of an address space.
func (m *Module) PtrIn(space AddrSpace) Type {
	return m.newType(func() *ir.Type { return m.ir.Ptr(space.number()) })
}

// Struct returns the type with the given fields.
func (m *Module) Struct(fields ...Type) Type {
	return m.newType(func() *ir.Type { return m.noteStruct(m.ir.Struct(false, mapped(fields, m.unwrapMember)...)) })
}

// PackedStruct is [Module.Struct] with no padding.
func (m *Module) PackedStruct(fields ...Type) Type {
	return m.newType(func() *ir.Type { return m.ir.Struct(true, mapped(fields, m.unwrapMember)...) })
}

// NamedStruct returns the struct type of a name, adding it if there is none or the name is empty.
// It equals no other type, and is opaque until [Type.SetBody].
func (m *Module) NamedStruct(name string) Type {
	return m.newType(func() *ir.Type {
		if t := m.findStruct(name); t != nil && name != "" {
			return t
		}
		m.requireIdle()
		m.structs[name] = m.ir.NewStruct(checkedName(name))
		return m.structs[name]
	})
}

// NamedStructs yields the named struct types.
func (m *Module) NamedStructs() iter.Seq[Type] {
	return handles(attempt(m, func() []*ir.Type { return slices.Clone(m.ir.Structs) }), m.typ)
}

// SetBody gives an opaque named struct the fields of a [Module.Struct] or [Module.PackedStruct], and returns t.
// Pointers do not say what they point at, so the link of a recursive struct is a plain [Module.Ptr].
//
//	node := m.NamedStruct("node").SetBody(m.Struct(m.Ptr(), i64))
func (t Type) SetBody(body Type) Type {
	m := moduleOf(t, body)
	return m.newType(func() *ir.Type {
		m.requireIdle()
		require(m.unwrapType(t).Opaque, "%v is no named struct, or has a body already", t)
		require(m.unwrapType(body).Kind == ir.StructKind && !body.ir.Opaque, "%v is no body for a struct", body)
		require(!holds(body.ir, t.ir), "%v cannot hold itself", t)
		t.ir.SetBody(body.ir.Packed, body.ir.Fields)
		return t.ir
	})
}

// holds reports whether an opaque struct is part of a type. Whatever has a size cannot hold one.
func holds(whole, opaque *ir.Type) bool {
	within := func(member *ir.Type) bool { return member != nil && holds(member, opaque) }
	return whole == opaque || !whole.IsSized() && (within(whole.Elem) || slices.ContainsFunc(whole.Fields, within))
}

// FuncType returns the type of a function.
func (m *Module) FuncType(result Type, params ...Type) Type { return m.funcType(result, params, false) }

// VariadicFuncType is [Module.FuncType] for a function that takes further arguments, as printf does.
func (m *Module) VariadicFuncType(result Type, params ...Type) Type {
	return m.funcType(result, params, true)
}

func (m *Module) funcType(result Type, params []Type, variadic bool) Type {
	return m.newType(func() *ir.Type {
		return m.ir.FuncType(m.unwrapResult(result), mapped(params, m.unwrapParam), variadic)
	})
}

// TargetType returns a target's extension type, such as target("spirv.Image", float, 1, 0).
func (m *Module) TargetType(name string, types []Type, ints ...int) Type {
	return m.newType(func() *ir.Type {
		require(!slices.ContainsFunc(ints, func(n int) bool { return n < 0 || int64(n) > math.MaxUint32 }), "a target type cannot have the numbers %v", ints)
		return m.ir.TargetType(name, mapped(types, m.unwrapType), ints)
	})
}

// Array returns the type of n elements of type t.
func (t Type) Array(n int) Type {
	return t.m.newType(func() *ir.Type {
		require(n >= 0 && t.ir.Kind != ir.X86AMXKind, "there is no array of %d %v", n, t.ir)
		return t.m.unwrapMember(t).Array(n)
	})
}

// Vector returns the type of n lanes of type t.
func (t Type) Vector(n int) Type { return t.vector(n, (*ir.Type).Vector) }

// ScalableVector returns the type of n × vscale lanes of type t.
func (t Type) ScalableVector(n int) Type { return t.vector(n, (*ir.Type).ScalableVector) }

func (t Type) vector(n int, make func(*ir.Type, int) *ir.Type) Type {
	return t.m.newType(func() *ir.Type {
		require(n > 0 && int64(n) <= math.MaxUint32 && (t.ir.IsInt() || t.ir.IsFloat() || t.ir.IsPtr() || t.ir.Kind == ir.TargetKind), "there is no vector of %d %v", n, t.ir)
		return make(t.ir, n)
	})
}
