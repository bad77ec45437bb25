package annotation

import (
	"slices"
	"sort"

	"github.com/gyre/gyre/internal/ir"
)

// MaxTypeDepth bounds a walk through the type-based metadata, which malformed input could make cyclic.
const MaxTypeDepth = 64

// IsStructPathTag reports whether a !tbaa node is a base type, an access type and an offset. Only such tags are read,
// and not those of the layout whose types start with their parent. The name may be empty, as that of "typedef struct { … } T" is.
func IsStructPathTag(tag *ir.Node) bool {
	name := tag.Op(0).Op(0)
	return name != nil && name.Kind == ir.StringNode && tag.Op(1) != nil
}

// IsSpecificTag reports whether a !tbaa node names a scalar type other than the one just below the root, which
// is C's char and may access anything.
func IsSpecificTag(tag *ir.Node) bool { return IsStructPathTag(tag) && tag.Op(1).Op(1).Op(1) != nil }

// CommonType returns the nearest ancestor of two scalar types, or nil.
func CommonType(a, b *ir.Node) *ir.Node {
	for i := 0; a != nil && i < MaxTypeDepth; a, i = a.Op(1), i+1 {
		for j, t := 0, b; t != nil && j < MaxTypeDepth; t, j = t.Op(1), j+1 {
			if t == a {
				return t
			}
		}
	}
	return nil
}

// commonTag returns the tag of the most specific type as which both accesses could be made.
func commonTag(m *ir.Module, a, b *ir.Node) *ir.Node {
	if !IsStructPathTag(a) || !IsStructPathTag(b) {
		return nil
	}
	common := CommonType(a.Op(1), b.Op(1))
	if isRoot := common.Op(1) == nil; isRoot {
		return nil
	}
	return m.Tuple(common, common, m.Int(64).Zero().AsMeta())
}

// bothScopes returns the scopes that two accesses both stay out of.
func bothScopes(m *ir.Module, a, b *ir.Node) *ir.Node {
	return scopeList(m, slices.DeleteFunc(slices.Clone(a.Ops()), func(s *ir.Node) bool { return !slices.Contains(b.Ops(), s) }))
}

// eitherScope returns the scopes of both lists, in the domains that both speak of. In another, one access may be anywhere.
func eitherScope(m *ir.Module, a, b *ir.Node) *ir.Node {
	var union []*ir.Node
	for _, scope := range slices.Concat(a.Ops(), b.Ops()) {
		sameDomain := func(s *ir.Node) bool { return s.Op(1) == scope.Op(1) }
		if slices.ContainsFunc(a.Ops(), sameDomain) && slices.ContainsFunc(b.Ops(), sameDomain) && !slices.Contains(union, scope) {
			union = append(union, scope)
		}
	}
	return scopeList(m, union)
}

func scopeList(m *ir.Module, scopes []*ir.Node) *ir.Node {
	if len(scopes) == 0 {
		return nil
	}
	return m.Tuple(scopes...)
}

// TagOfPart returns the type tag of some of the bytes that a memcpy or memset writes, or nil.
func TagOfPart(call *ir.Value, offset, size int64) *ir.Node {
	fields := call.Meta(ir.MetaTBAAStruct)
	if fields == nil {
		return call.Meta(ir.MetaTBAA)
	}
	number := func(i int) int64 {
		n, _ := fields.Op(i).AsUint()
		return int64(n)
	}
	// Each field is an offset, a size and a tag, in the order of the offsets.
	i := 3 * sort.Search(len(fields.Ops())/3, func(i int) bool { return number(3*i) >= offset })
	if fields.Op(i+2) != nil && number(i) == offset && number(i+1) == size {
		return fields.Op(i + 2)
	}
	return call.Meta(ir.MetaTBAA)
}

// IsPadding reports whether the !tbaa.struct of a memcpy puts some of its bytes in no field.
func IsPadding(call *ir.Value, offset, size int64) bool {
	fields := call.Meta(ir.MetaTBAAStruct)
	for i := 0; fields.Op(i+2) != nil; i += 3 {
		begin, _ := fields.Op(i).AsUint()
		length, _ := fields.Op(i + 1).AsUint()
		if int64(begin) < offset+size && offset < int64(begin+length) {
			return false
		}
	}
	return fields != nil
}
