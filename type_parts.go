package gyre

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Kind returns what sort of type t is.
func (t Type) Kind() Kind { return attempt(t.m, func() Kind { return kinds.public(t.ir.Kind) }) }

// part reads what only some kinds of type have. For the others it is zero.
func part[T any](t Type, read func(*ir.Type) T, of ...Kind) (zero T) {
	if !slices.Contains(of, t.Kind()) {
		return zero
	}
	return read(t.ir)
}

// Bits returns the width of an integer or floating-point type.
func (t Type) Bits() int { return attempt(t.m, func() int { return t.ir.Bits }) }

// AddrSpace returns the address space of a pointer type.
func (t Type) AddrSpace() AddrSpace {
	return part(t, func(p *ir.Type) AddrSpace { return AddrSpace(p.AddrSpace) }, PtrKind)
}

// Len returns the number of an array's elements, a vector's lanes or a struct's fields; for a scalable vector, the least number.
func (t Type) Len() int { return part(t, (*ir.Type).NumMembers, ArrayKind, VectorKind, StructKind) }

// Elem returns the type of an array's elements or a vector's lanes.
func (t Type) Elem() Type { return part(t, t.m.elemOf, ArrayKind, VectorKind) }

// Scalar returns the type of a vector's lanes, and any other type itself.
func (t Type) Scalar() Type { return t.m.newType(func() *ir.Type { return t.ir.Scalar() }) }

// Fields returns the types of a struct's fields.
func (t Type) Fields() []Type { return part(t, t.m.fieldsOf, StructKind) }

// Result returns what a function type returns.
func (t Type) Result() Type { return part(t, t.m.elemOf, FuncKind) }

// Params returns the parameters of a function type, or the types that a target's type takes.
func (t Type) Params() []Type { return part(t, t.m.fieldsOf, FuncKind, TargetKind) }

// IntParams returns the numbers that a target's type takes.
func (t Type) IntParams() []int {
	return part(t, func(t *ir.Type) []int { return slices.Clone(t.Ints) }, TargetKind)
}

func (m *Module) elemOf(t *ir.Type) Type     { return m.typ(t.Elem) }
func (m *Module) fieldsOf(t *ir.Type) []Type { return mapped(t.Fields, m.typ) }

// Name returns the name of a named struct, which may be empty, or of a target's type.
func (t Type) Name() string { return attempt(t.m, func() string { return t.ir.Name }) }

// IsNamed reports whether t is a [Module.NamedStruct].
func (t Type) IsNamed() bool { return t.ir != nil && t.ir.Identified }

// IsOpaque reports whether t is a named struct that has no body.
func (t Type) IsOpaque() bool { return t.ir != nil && t.ir.Opaque }

// IsPacked reports whether t is a struct with no padding.
func (t Type) IsPacked() bool { return t.ir != nil && t.ir.Packed }

// IsVariadic reports whether t is the type of a function that takes further arguments.
func (t Type) IsVariadic() bool { return t.ir != nil && t.ir.Variadic }

// IsScalable reports whether t is a [Type.ScalableVector].
func (t Type) IsScalable() bool { return t.ir != nil && t.ir.Scalable }

// Size returns the bytes between neighbours in an array of t, or 0 if that is not a constant.
func (t Type) Size() int64 {
	return attempt(t.m, func() int64 {
		t.m.requireKnownPadding(t.ir)
		return when(t.ir.HasFixedSize(), t.ir.Size())
	})
}

// Align returns the alignment that the target requires of t, or 0 if t has no size.
func (t Type) Align() Align {
	if t.ir == nil || !t.ir.IsSized() {
		return 0
	}
	return Align(t.ir.Align())
}

// Offset returns the bytes before member i of a struct or array.
func (t Type) Offset(i int) int64 {
	return attempt(t.m, func() int64 {
		memberType(t.ir, []int{i})
		require(t.ir.HasFixedSize(), "the offsets in %v are not constants", t)
		t.m.requireKnownPadding(t.ir)
		return t.ir.Offset(i)
	})
}

// String returns t as IR text.
func (t Type) String() string { return attempt(t.m, func() string { return t.ir.String() }) }
