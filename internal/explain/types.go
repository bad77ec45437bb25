package explain

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// This file reads the source's types from debug info.

// maxNameDepth bounds how many loads and types a name is followed through.
const maxNameDepth = 12

// plainType looks through typedefs and qualifiers.
func plainType(t *ir.Node) *ir.Node {
	for range maxNameDepth {
		switch t.Field("tag").Text() {
		case "DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_volatile_type", "DW_TAG_restrict_type", "DW_TAG_atomic_type":
			t = t.Field("baseType").Ref()
		}
	}
	return t
}

func tagOf(t *ir.Node) string  { return strings.TrimPrefix(plainType(t).Field("tag").Text(), "DW_TAG_") }
func nameOf(n *ir.Node) string { return n.Field("name").Unquoted() }

// baseOf returns what a type points at, or is an array of.
func baseOf(t *ir.Node) *ir.Node { return plainType(t).Field("baseType").Ref() }

func numberIn(n *ir.Node, field string) int64 {
	x, _ := strconv.ParseInt(n.Field(field).Text(), 10, 64) // one that is absent or computed counts as 0
	return x
}

// sizeOf returns a type's bytes, or 0 if those are not known.
func sizeOf(t *ir.Node) int64 { return numberIn(plainType(t), "size") / 8 }

func isPointer(t *ir.Node) bool { return tagOf(t) == "pointer_type" || isReference(t) }

// isReference reports whether the source uses a pointer as if it were the object.
func isReference(t *ir.Node) bool {
	return strings.HasSuffix(tagOf(t), "reference_type") || tagOf(t) == "pointer_type" && strings.HasPrefix(nameOf(plainType(t)), "&")
}

func isRecord(t *ir.Node) bool {
	tag := tagOf(t)
	return tag == "structure_type" || tag == "class_type" || tag == "union_type"
}

// signOf reports how the source reads an integer, if that is known.
func signOf(t *ir.Node) (signed, known bool) {
	if tagOf(t) == "enumeration_type" {
		t = baseOf(t)
	}
	encoding := plainType(t).Field("encoding").Text()
	return strings.HasPrefix(encoding, "DW_ATE_signed"), encoding != ""
}

// membersOf returns the fields and the bases of a record that lie at a fixed place, in whole bytes.
func membersOf(t *ir.Node) (members []*ir.Node) {
	for i, all := 0, plainType(t).Field("elements").Ref(); all.Op(i) != nil; i++ {
		member := all.Op(i)
		tag, flags := member.Field("tag").Text(), member.Field("flags").Text()
		if (tag == "DW_TAG_member" || tag == "DW_TAG_inheritance") &&
			!strings.Contains(flags, "BitField") && !strings.Contains(flags, "Static") && !strings.Contains(flags, "Virtual") {
			members = append(members, member)
		}
	}
	return members
}

// isOpenEnded reports whether a type is, or ends with, an array whose length is not stated.
func isOpenEnded(t *ir.Node) bool {
	for range maxNameDepth {
		members := membersOf(t)
		if len(members) == 0 {
			break
		}
		t = members[len(members)-1].Field("baseType").Ref()
	}
	return tagOf(t) == "array_type" && sizeOf(t) == 0
}

// stridesOf returns the bytes between neighbours along each dimension of an array, or nil if one is not a constant.
func stridesOf(array *ir.Node) []int64 {
	dimensions := plainType(array).Field("elements").Ref()
	if dimensions.Op(0) == nil {
		return nil
	}
	strides := make([]int64, len(dimensions.Ops()))
	for i, stride := len(strides)-1, sizeOf(baseOf(array)); i >= 0; i-- {
		if stride <= 0 {
			return nil
		}
		strides[i], stride = stride, stride*numberIn(dimensions.Op(i), "count")
	}
	return strides
}
