package bpf

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// The source's types are read from debug info.

// maxWrappers bounds the qualifiers and typedefs around a type.
const maxWrappers = 256

func tagOf(t *ir.Node) string { return strings.TrimPrefix(t.Field("tag").Text(), "DW_TAG_") }

func nameOf(t *ir.Node) string { return t.Field("name").Unquoted() }

func baseOf(t *ir.Node) *ir.Node { return t.Field("baseType").Ref() }

func numberOf(t *ir.Node, field string) int64 {
	n, _ := strconv.ParseInt(t.Field(field).Text(), 10, 64) // a field that is zero is left out
	return n
}

func unwrap(t *ir.Node, tags ...string) *ir.Node {
	for budget := maxWrappers; budget > 0 && slices.Contains(tags, tagOf(t)); budget-- {
		t = baseOf(t)
	}
	return t
}

// unqualified keeps a typedef, since that may be the only name by which the loader can find the type.
func unqualified(t *ir.Node) *ir.Node {
	return unwrap(t, "const_type", "volatile_type", "restrict_type")
}

// underlying returns a type without qualifiers and typedefs; or that of a member.
func underlying(t *ir.Node) *ir.Node {
	return unwrap(t, "const_type", "volatile_type", "restrict_type", "atomic_type", "typedef", "member")
}

func bitsOf(t *ir.Node) int64 { return numberOf(underlying(t), "size") }

func isArray(t *ir.Node) bool { return tagOf(t) == "array_type" }

func isRecord(t *ir.Node) bool {
	return slices.Contains([]string{"structure_type", "union_type", "class_type"}, tagOf(t))
}

func isBitField(member *ir.Node) bool {
	return strings.Contains(member.Field("flags").Text(), "DIFlagBitField")
}

// isSigned reports whether an integer or enumeration is signed. It fails for any other type.
func isSigned(t *ir.Node) (bool, error) {
	t = underlying(t)
	if tagOf(t) == "enumeration_type" {
		t = underlying(baseOf(t))
	}
	encoding := t.Field("encoding").Text()
	if encoding == "" {
		return false, errors.New("the field is no integer")
	}
	return strings.HasPrefix(encoding, "DW_ATE_signed"), nil
}

// findEnumerator returns the position and the value of the enumerator that a string constant gives as "name:value".
func findEnumerator(t *ir.Node, operand *ir.Value) (position string, value int64, err error) {
	base, _ := operand.StripOffsets()
	if !base.IsGlobal() || !base.Global().HasDefinitiveInit() || base.Global().Init.Op != ir.OpBytes {
		return "", 0, errors.New("it names no enumerator")
	}
	name, text, _ := strings.Cut(strings.TrimSuffix(base.Global().Init.Bytes(), "\x00"), ":")
	number, isNumber := new(big.Int).SetString(text, 10)
	if elements := underlying(t).Field("elements").Ref(); elements != nil && isNumber {
		if at := slices.IndexFunc(elements.Ops(), func(e *ir.Node) bool { return nameOf(e) == name }); at >= 0 {
			return strconv.Itoa(at), number.Int64(), nil
		}
	}
	return "", 0, fmt.Errorf("the type has no enumerator %q", name)
}
