package gyre

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A DebugType is a type of the source, as a debugger is to show it. Sizes and offsets come from IR types, by the module's
// data layout, so pointers and structs need a module with a triple. Where a result or what a pointer points to is asked for,
// the zero DebugType is void.
type DebugType struct {
	m      *Module
	ir     *ir.Node
	layout *ir.Type // of a struct or union
}

// An Encoding says how a debugger is to read the bits of a basic type.
type Encoding uint8

// The encodings.
const (
	AsSigned   Encoding = iota + 1
	AsUnsigned          // also for a pointer that is to be shown as a number
	AsBool
	AsFloat
	AsChar // a byte of text, so that a pointer to it is shown as a string
	AsUnicode
)

var encodingNames = [...]string{
	AsSigned: "DW_ATE_signed", AsUnsigned: "DW_ATE_unsigned", AsBool: "DW_ATE_boolean", AsFloat: "DW_ATE_float",
	AsChar: "DW_ATE_unsigned_char", AsUnicode: "DW_ATE_UTF",
}

// String returns DWARF's name for e, such as DW_ATE_signed, or its number if it is no encoding.
func (e Encoding) String() string {
	if !e.exists() {
		return strconv.Itoa(int(e))
	}
	return encodingNames[e]
}

func (e Encoding) exists() bool { return 0 < e && int(e) < len(encodingNames) }

// String returns t's name, or else how it is made, as in *Node, [3]int or func(int) void.
func (t DebugType) String() string {
	if t.ir == nil {
		return "void"
	} else if name := t.ir.Field("name").Unquoted(); name != "" {
		return name
	}
	base := DebugType{ir: t.ir.Field("baseType").Ref()}
	switch t.ir.Field("tag").Text() {
	case "DW_TAG_pointer_type":
		return "*" + base.String()
	case "DW_TAG_array_type":
		return fmt.Sprintf("[%d]%v", numberIn(t.ir.Field("elements").Ref().Op(0), "count"), base)
	case "DW_TAG_structure_type":
		return "struct"
	case "DW_TAG_union_type":
		return "union"
	case "DW_TAG_enumeration_type":
		return "enum"
	}
	var signature []string
	for _, n := range t.ir.Field("types").Ref().Ops() {
		signature = append(signature, DebugType{ir: n}.String())
	}
	return fmt.Sprintf("func(%s) %s", strings.Join(signature[1:], ", "), signature[0])
}

func (m *Module) newDebugType(make func() *ir.Node) DebugType {
	return attempt(m, func() DebugType { return DebugType{m: m, ir: make()} })
}

// DebugBasic returns a type of numbers, truth values or characters, which is stored as t.
func (m *Module) DebugBasic(name string, t Type, encoding Encoding) DebugType {
	return m.newDebugType(func() *ir.Node {
		require(name != "", "a basic type needs a name")
		require(encoding.exists(), "%v is no encoding", encoding)
		stored := m.unwrapType(t)
		suits := stored.IsInt() && encoding != AsFloat || stored.IsFloat() && encoding == AsFloat || stored.IsPtr() && encoding == AsUnsigned
		require(suits, "%v cannot be read as %v", stored, encoding)
		if !slices.Contains([]int64{1, 8, 16, 32, 64}, stored.BitSize()) || stored.IsPtr() {
			m.requireLayout()
		}
		return m.ir.Special("DIBasicType", m.nameField(name), sizeField(stored.Size()), ir.WordField("encoding", encoding.String()))
	})
}

// DebugPointer returns the type of a [Module.Ptr] that points to a type.
func (m *Module) DebugPointer(to DebugType) DebugType {
	return m.newDebugType(func() *ir.Node {
		require(to.ir == nil || to.m == m, "a debug type belongs to another module")
		m.requireLayout()
		return m.ir.Special("DIDerivedType", tagField("pointer_type"), ir.RefField("baseType", to.ir), sizeField(m.ir.Ptr(0).Size()))
	})
}

// DebugArray returns the type of n elements of a type. For an array that ends a struct and whose length varies, n is 0.
func (m *Module) DebugArray(elem DebugType, n int) DebugType {
	return m.newDebugType(func() *ir.Node {
		m.unwrapDebugData(elem)
		high, size := bits.Mul64(uint64(elem.size()), uint64(n))
		require(n >= 0 && high == 0 && size <= math.MaxInt64/8, "there is no array of %d elements of %d bytes", n, elem.size())
		count := m.ir.Special("DISubrange", ir.NumberField("count", n), ir.NumberField("lowerBound", 0))
		return m.ir.Special("DICompositeType", tagField("array_type"), ir.RefField("baseType", elem.ir), sizeField(int64(size)), ir.RefField("elements", m.ir.Tuple(count)))
	})
}

// DebugTypedef returns another name for a type.
func (m *Module) DebugTypedef(name string, t DebugType) DebugType {
	return m.newDebugType(func() *ir.Node {
		require(name != "", "a typedef needs a name")
		require(t.m == m, "a debug type is missing, or belongs to another module")
		return m.ir.Special("DIDerivedType", tagField("typedef"), m.nameField(name), ir.RefField("baseType", t.ir))
	})
}

// DebugEnum returns a type whose values have names. It is stored as base, a basic type that is [AsSigned] or [AsUnsigned].
// If that is unsigned and has 64 bits, a negative value stands for the one with the same bits.
func (m *Module) DebugEnum(name string, base DebugType, values map[string]int64) DebugType {
	return m.newDebugType(func() *ir.Node {
		m.unwrapDebugData(base)
		encoding, width := base.underlying().Field("encoding").Text(), 8*base.size()
		signed := encoding == AsSigned.String()
		require(signed || encoding == AsUnsigned.String(), "the enum %q must be stored as a signed or unsigned integer", name)
		var enumerators []*ir.Node
		byValue := func(a, b string) int { return cmp.Or(cmp.Compare(values[a], values[b]), cmp.Compare(a, b)) }
		for _, label := range slices.SortedFunc(maps.Keys(values), byValue) {
			value := values[label]
			fits := width >= 64 || signed && value>>(width-1) == value>>63 || !signed && value>>width == 0
			require(label != "" && fits, "the enum %q cannot have %q = %d", name, label, value)
			fields := []ir.Field{m.nameField(label), ir.NumberField("value", value)}
			if !signed {
				fields = append(fields[:1], ir.WordField("value", strconv.FormatUint(uint64(value), 10)), ir.WordField("isUnsigned", "true"))
			}
			enumerators = append(enumerators, m.ir.Special("DIEnumerator", fields...))
		}
		return m.ir.Special("DICompositeType", tagField("enumeration_type"), m.nameField(name), ir.RefField("baseType", base.ir), sizeField(base.size()),
			ir.RefField("elements", m.ir.Tuple(enumerators...)))
	})
}

// DebugFunc returns the type of a function. Data cannot have that type, but can be a [Module.DebugPointer] to it.
func (m *Module) DebugFunc(result DebugType, params ...DebugType) DebugType {
	return m.newDebugType(func() *ir.Node {
		signature := []*ir.Node{m.unwrapDebugResult(result)}
		for _, param := range params {
			signature = append(signature, m.unwrapDebugData(param))
		}
		return m.subroutineType(signature)
	})
}

func (m *Module) subroutineType(signature []*ir.Node) *ir.Node {
	return m.ir.Special("DISubroutineType", ir.RefField("types", m.ir.Tuple(signature...)))
}

// DebugStruct returns a new struct that is stored as layout, and whose name may be empty. [DebugType.AddField] then adds its fields,
// which may point to the struct itself. If layout has no fields yet, the struct is incomplete, and can only be pointed to, until one is added.
func (m *Module) DebugStruct(name string, layout Type) DebugType {
	return m.debugRecordType("structure_type", name, layout)
}

// DebugUnion is [Module.DebugStruct] for a union. layout is any type that has room for each field.
func (m *Module) DebugUnion(name string, layout Type) DebugType {
	return m.debugRecordType("union_type", name, layout)
}

func (m *Module) debugRecordType(tag, name string, layout Type) DebugType {
	return attempt(m, func() DebugType {
		m.requireLayout()
		stored, extent := m.unwrapType(layout), ir.WordField("flags", "DIFlagFwdDecl")
		if !stored.Opaque {
			require(stored.HasFixedSize(), "%v has no fixed size", stored)
			extent = sizeField(stored.Size())
		}
		return DebugType{m, m.ir.DistinctSpecial("DICompositeType", tagField(tag), m.nameField(name), extent), stored}
	})
}

// AddField adds a field to a struct or union, and returns s. In a struct, the indices say which member of the layout it is, and which
// member of that, and so on, as for [Builder.Field]; members that no field names are hidden. The fields of a union take no indices.
// A field with no name is a struct or union whose own fields can be used directly.
func (s DebugType) AddField(name string, t DebugType, indices ...int) DebugType {
	m := moduleOf(s, t)
	return attempt(m, func() DebugType {
		m.requireIdle()
		require(s.layout != nil, "a field can be added only to what DebugStruct or DebugUnion returned")
		require(s.layout.HasFixedSize(), "%v has no fixed size", s.layout)
		m.unwrapDebugData(t)
		require(!t.holds(s.ir), "the field %q holds its own struct or union, where a pointer is needed", name)
		isUnion := s.ir.Field("tag").Equal(tagField("union_type"))
		require(isUnion == (len(indices) == 0), "the field %q takes indices if it is a struct's, and none if it is a union's", name)
		member, offset := s.layout, int64(0)
		for _, i := range indices {
			require(member.IsAggregate() && 0 <= i && i < member.NumMembers(), "%v has no member %d", member, i)
			member, offset = member.Member(i), offset+member.Offset(i)
		}
		require(t.size() == member.Size() || isUnion && t.size() < member.Size(), "the field %q takes %d bytes, but %v takes %d", name, t.size(), member, member.Size())
		if s.isIncomplete() {
			s.ir.Fields()[len(s.ir.Fields())-1] = sizeField(s.layout.Size())
		}
		m.appendTo(s.ir, "elements", m.ir.Special("DIDerivedType", tagField("member"), m.nameField(name), ir.RefField("scope", s.ir),
			ir.RefField("baseType", t.ir), sizeField(t.size()), ir.NumberField("offset", 8*offset)))
		return s
	})
}

func tagField(tag string) ir.Field   { return ir.WordField("tag", "DW_TAG_"+tag) }
func sizeField(bytes int64) ir.Field { return ir.NumberField("size", 8*bytes) }

// underlying looks through typedefs.
func (t DebugType) underlying() *ir.Node {
	n := t.ir
	for n.Field("tag").Equal(tagField("typedef")) {
		n = n.Field("baseType").Ref()
	}
	return n
}

func (t DebugType) size() int64 { return numberIn(t.underlying(), "size") / 8 }
func (t DebugType) isIncomplete() bool {
	return t.underlying().Field("flags").Text() == "DIFlagFwdDecl"
}

// holds reports whether t has a struct or union in it, other than through a pointer. A debugger would print that for ever.
func (t DebugType) holds(whole *ir.Node) bool {
	seen, size := map[*ir.Node]bool{}, numberIn(whole, "size")
	for work := []*ir.Node{t.ir}; len(work) > 0; {
		n := DebugType{ir: work[len(work)-1]}.underlying()
		work = work[:len(work)-1]
		if n == whole {
			return true
		} else if n == nil || seen[n] || numberIn(n, "size") < size || n.Field("tag").Equal(tagField("pointer_type")) {
			continue
		}
		seen[n], work = true, append(work, n.Field("baseType").Ref())
		if fields := n.Field("elements").Ref(); fields != nil {
			work = append(work, fields.Ops()...)
		}
	}
	return false
}

// unwrapDebugData returns a type that a variable, field or element can have.
func (m *Module) unwrapDebugData(t DebugType) *ir.Node {
	require(t.m == m, "a debug type is missing, or belongs to another module")
	require(t.underlying().Text() != "DISubroutineType", "data cannot have the type of a function, but can point to one")
	require(!t.isIncomplete(), "%v has no fields yet, so it can only be pointed to", t)
	return t.ir
}

// unwrapDebugResult is unwrapDebugData, but allows void.
func (m *Module) unwrapDebugResult(t DebugType) *ir.Node {
	if t.ir == nil {
		return nil
	}
	return m.unwrapDebugData(t)
}
