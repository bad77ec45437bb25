package ir

import (
	"slices"
	"sync/atomic"
)

// A TypeKind says what sort of type a [Type] is.
type TypeKind uint8

// The kinds of type. Those up to [TokenKind] take no parameters.
const (
	VoidKind TypeKind = iota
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

var primitives = [...]struct {
	name string
	bits int
}{
	VoidKind: {"void", 0}, HalfKind: {"half", 16}, BFloatKind: {"bfloat", 16}, FloatKind: {"float", 32},
	DoubleKind: {"double", 64}, X86FP80Kind: {"x86_fp80", 80}, FP128Kind: {"fp128", 128},
	PPCFP128Kind: {"ppc_fp128", 128}, X86AMXKind: {"x86_amx", 8192}, LabelKind: {"label", 0},
	MetadataKind: {"metadata", 0}, TokenKind: {"token", 0},
}

// String returns a word for the kind: the keyword of one that takes no parameters.
func (k TypeKind) String() string {
	if k < IntKind {
		return primitives[k].name
	}
	return [...]string{"integer", "pointer", "vector", "array", "struct", "function", "target"}[k-IntKind]
}

// PrimitiveNamed returns the kind of type, of those that take no parameters, that a keyword names.
func PrimitiveNamed(word string) (TypeKind, bool) {
	for kind := range primitives {
		if primitives[kind].name == word {
			return TypeKind(kind), true
		}
	}
	return 0, false
}

// A Type is an LLVM type. Its fields are read-only.
type Type struct {
	Kind       TypeKind
	Scalable   bool // vector: Len is multiplied by vscale
	Packed     bool // struct
	Variadic   bool // function
	Identified bool // struct: it is written by name or number, and equal only to itself
	Opaque     bool // identified struct: it has no body

	Bits      int     // integer and floating-point types: the width
	AddrSpace int     // pointer
	Len       int     // vector, array
	Elem      *Type   // vector and array: the element; function: the result
	Fields    []*Type // struct: the fields; function and target type: the parameters
	Name      string  // identified struct (empty if it is numbered), target type
	Ints      []int   // target type: the integer parameters

	Module *Module

	id     int32
	layout atomic.Pointer[typeLayout]
	common []atomic.Pointer[Value] // integer types: the small constants
}

// Primitive returns the type of a kind that takes no parameters.
func (m *Module) Primitive(kind TypeKind) *Type { return m.primitives[kind] }

// Void returns the type void.
func (m *Module) Void() *Type { return m.primitives[VoidKind] }

// Bool returns the type i1.
func (m *Module) Bool() *Type { return m.Int(1) }

// Int returns the integer type of a width.
func (m *Module) Int(bits int) *Type {
	if bits >= len(m.ints) {
		return m.internType(&Type{Kind: IntKind, Bits: bits})
	}
	t := m.ints[bits].Load()
	if t == nil {
		t = m.internType(&Type{Kind: IntKind, Bits: bits})
		m.ints[bits].Store(t)
	}
	return t
}

// Ptr returns the pointer type of an address space.
func (m *Module) Ptr(addrSpace int) *Type {
	if addrSpace == 0 && m.ptr != nil {
		return m.ptr
	}
	return m.internType(&Type{Kind: PtrKind, AddrSpace: addrSpace})
}

// Vector returns <n x t>.
func (t *Type) Vector(n int) *Type {
	return t.Module.internType(&Type{Kind: VectorKind, Elem: t, Len: n})
}

// ScalableVector returns <vscale x n x t>.
func (t *Type) ScalableVector(n int) *Type {
	return t.Module.internType(&Type{Kind: VectorKind, Elem: t, Len: n, Scalable: true})
}

// Array returns [n x t].
func (t *Type) Array(n int) *Type {
	return t.Module.internType(&Type{Kind: ArrayKind, Elem: t, Len: n})
}

// Struct returns a literal struct type.
func (m *Module) Struct(packed bool, fields ...*Type) *Type {
	return m.internType(&Type{Kind: StructKind, Packed: packed, Fields: fields})
}

// FuncType returns a function type.
func (m *Module) FuncType(result *Type, params []*Type, variadic bool) *Type {
	return m.internType(&Type{Kind: FuncKind, Elem: result, Fields: params, Variadic: variadic})
}

// TargetType returns a target extension type.
func (m *Module) TargetType(name string, types []*Type, ints []int) *Type {
	return m.internType(&Type{Kind: TargetKind, Name: name, Fields: types, Ints: ints})
}

// NewStruct adds an identified struct type, opaque until [Type.SetBody]. It is not for use by workers.
func (m *Module) NewStruct(name string) *Type {
	t := &Type{Kind: StructKind, Identified: true, Opaque: true, Name: name, Module: m, id: m.serial.Add(1)}
	m.Structs = append(m.Structs, t)
	return t
}

// SetBody defines an identified struct type. It is not for use by workers.
func (t *Type) SetBody(packed bool, fields []*Type) {
	if t.layout.Load() != nil {
		// It has been found to have no size, and so may the types that hold it. A size is only kept for the layout that gave it.
		t.Module.Layout = new(*t.Module.Layout)
	}
	t.Opaque, t.Packed, t.Fields = false, packed, fields
}

func (m *Module) internType(key *Type) *Type {
	h := hash(key.Kind).int(uint64(key.Bits + key.AddrSpace + key.Len)).typ(key.Elem).string(key.Name)
	for _, field := range key.Fields {
		h = h.typ(field)
	}
	for _, n := range key.Ints {
		h = h.int(uint64(n))
	}
	return m.types.get(h, func(t *Type) bool {
		return t.Kind == key.Kind && t.Bits == key.Bits && t.AddrSpace == key.AddrSpace && t.Len == key.Len &&
			t.Elem == key.Elem && t.Scalable == key.Scalable && t.Packed == key.Packed && t.Variadic == key.Variadic &&
			t.Name == key.Name && slices.Equal(t.Fields, key.Fields) && slices.Equal(t.Ints, key.Ints)
	}, func() *Type {
		t := &Type{
			Kind: key.Kind, Scalable: key.Scalable, Packed: key.Packed, Variadic: key.Variadic, Bits: key.Bits,
			AddrSpace: key.AddrSpace, Len: key.Len, Elem: key.Elem, Fields: slices.Clone(key.Fields), Name: key.Name,
			Ints: slices.Clone(key.Ints), Module: m, id: m.serial.Add(1),
		}
		if t.Kind == IntKind {
			t.common = make([]atomic.Pointer[Value], commonInts)
		}
		return t
	})
}

// ID returns a number below [Module.NumIDs] that no other type of the module has.
func (t *Type) ID() int { return int(t.id) }

// IsVoid reports whether t is void.
func (t *Type) IsVoid() bool { return t.Kind == VoidKind }

// IsInt reports whether t is a scalar integer type.
func (t *Type) IsInt() bool { return t.Kind == IntKind }

// IsBool reports whether t is i1.
func (t *Type) IsBool() bool { return t.Kind == IntKind && t.Bits == 1 }

// IsFloat reports whether t is a scalar floating-point type of any format.
func (t *Type) IsFloat() bool { return HalfKind <= t.Kind && t.Kind <= PPCFP128Kind }

// IsPtr reports whether t is a scalar pointer type.
func (t *Type) IsPtr() bool { return t.Kind == PtrKind }

// IsVector reports whether t is a fixed or scalable vector type.
func (t *Type) IsVector() bool { return t.Kind == VectorKind }

// IsFixedVector reports whether t is a vector type of known length.
func (t *Type) IsFixedVector() bool { return t.Kind == VectorKind && !t.Scalable }

// IsAggregate reports whether t is an array or struct type.
func (t *Type) IsAggregate() bool { return t.Kind == ArrayKind || t.Kind == StructKind }

// IsToken reports whether t is token, whose values no phi or select may merge.
func (t *Type) IsToken() bool { return t.Kind == TokenKind }

// CanBeMember reports whether a struct or a variable may hold t.
func (t *Type) CanBeMember() bool { return t.CanBeResult() && !t.IsVoid() && !t.IsToken() }

// CanBeElement reports whether an array may hold t.
func (t *Type) CanBeElement() bool { return t.CanBeMember() && t.Kind != X86AMXKind }

// CanBeLane reports whether a vector may hold t.
func (t *Type) CanBeLane() bool { return t.IsInt() || t.IsFloat() || t.IsPtr() || t.Kind == TargetKind }

// CanBeResult reports whether a function may return t.
func (t *Type) CanBeResult() bool {
	return t.Kind != FuncKind && t.Kind != LabelKind && t.Kind != MetadataKind
}

// CanBeParam reports whether a function may take t.
func (t *Type) CanBeParam() bool { return t.Kind != FuncKind && t.Kind != LabelKind && !t.IsVoid() }

// Scalar returns a vector's element type, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.Kind == VectorKind {
		return t.Elem
	}
	return t
}

// WithScalar returns the type that has t's shape, vector or not, and the given element.
func (t *Type) WithScalar(elem *Type) *Type {
	switch {
	case t.Kind != VectorKind:
		return elem
	case t.Scalable:
		return elem.ScalableVector(t.Len)
	}
	return elem.Vector(t.Len)
}

// WithBits returns the integer type, or vector of them, that has t's shape and the given width.
func (t *Type) WithBits(bits int) *Type { return t.WithScalar(t.Module.Int(bits)) }

// NumMembers returns the number of fields or elements; for a scalable vector, the least number.
func (t *Type) NumMembers() int {
	if t.Kind == StructKind {
		return len(t.Fields)
	}
	return t.Len
}

// Member returns the type of a struct's field, or of an array's or vector's element.
func (t *Type) Member(i int) *Type {
	if t.Kind == StructKind {
		return t.Fields[i]
	}
	return t.Elem
}
