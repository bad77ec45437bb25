package alias

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxTypeDepth bounds a walk through the type-based metadata, which malformed input could make cyclic.
const maxTypeDepth = 64

// tags are what the front end says about an access.
type tags struct {
	tbaa            *ir.Node // base type, access type, offset, and perhaps "is constant"
	scopes, noalias []*ir.Node
}

func tagsOf(v *ir.Value) (t tags) {
	if v == nil {
		return t
	}
	for _, a := range v.Attachments().List() {
		switch a.Kind {
		case ir.MetaTBAA:
			// Only struct-path tags are read, and not those of the layout whose types start with their parent.
			// The name may be empty, as that of "typedef struct { … } T" is.
			if name := a.Node.Op(0).Op(0); name != nil && name.Kind == ir.StringNode && a.Node.Op(1) != nil {
				t.tbaa = a.Node
			}
		case ir.MetaAliasScope:
			t.scopes = a.Node.Ops
		case ir.MetaNoAlias:
			t.noalias = a.Node.Ops
		}
	}
	return t
}

func (t *tags) excludes(other *tags) bool {
	return typesDiffer(t.tbaa, other.tbaa) || outOfScope(t.scopes, other.noalias) || outOfScope(other.scopes, t.noalias)
}

// outOfScope reports whether, in some domain, an access has scopes and the other is marked noalias with them all.
func outOfScope(scopes, noalias []*ir.Node) bool {
	for _, scope := range scopes {
		domain := scope.Op(1)
		missing := func(s *ir.Node) bool { return s.Op(1) == domain && !slices.Contains(noalias, s) }
		if slices.Contains(noalias, scope) && !slices.ContainsFunc(scopes, missing) {
			return true
		}
	}
	return false
}

func isImmutable(tag *ir.Node) bool {
	flag, _ := tag.Op(3).AsUint()
	return flag != 0
}

// typesDiffer reports whether the source language forbids accesses with two tags to overlap.
func typesDiffer(a, b *ir.Node) bool {
	if a == b || a == nil || b == nil {
		return false
	}
	common := commonType(a.Op(1), b.Op(1))
	if common == nil {
		return false // different languages
	}
	if overlaps, decided := encloses(a, b, common); decided {
		return !overlaps
	}
	overlaps, _ := encloses(b, a, common)
	return !overlaps
}

// commonType returns the nearest ancestor of two scalar types, or nil.
func commonType(a, b *ir.Node) *ir.Node {
	for i := 0; a != nil && i < maxTypeDepth; a, i = a.Op(1), i+1 {
		for j, t := 0, b; t != nil && j < maxTypeDepth; t, j = t.Op(1), j+1 {
			if t == a {
				return t
			}
		}
	}
	return nil
}

// encloses follows one tag's path from its base type down through the fields. If that meets the
// other's base type, the offsets decide.
func encloses(outer, inner, common *ir.Node) (overlaps, decided bool) {
	t := outer.Op(0)
	if t == outer.Op(1) && t == common {
		return true, true
	}
	offset, _ := outer.Op(2).AsUint()
	for range maxTypeDepth {
		switch t {
		case nil:
			return false, false
		case inner.Op(0):
			want, _ := inner.Op(2).AsUint()
			return offset == want || t == outer.Op(1) || t == inner.Op(1), true
		}
		t, offset = fieldAt(t, offset)
	}
	return true, true
}

// fieldAt returns the field of a struct that holds an offset, or a scalar's parent, and the offset into that.
func fieldAt(t *ir.Node, offset uint64) (*ir.Node, uint64) {
	field, start := t.Op(1), uint64(0)
	for i := 1; i+1 < len(t.Ops); i += 2 {
		at, _ := t.Ops[i+1].AsUint()
		if at > offset {
			break
		}
		field, start = t.Ops[i], at
	}
	return field, offset - start
}

// Merge prepares an access to stand in for another too, like [ir.Value.Absorb],
// but keeps the most specific alias metadata that is true of both.
func Merge(kept, other *ir.Value) {
	a, b := tagsOf(kept), tagsOf(other)
	kept.Absorb(other)
	m := kept.Module()
	if a.tbaa != b.tbaa && a.tbaa != nil && b.tbaa != nil {
		if common := commonType(a.tbaa.Op(1), b.tbaa.Op(1)); common.Op(1) != nil {
			kept.SetMeta(ir.MetaTBAA, m.Tuple(common, common, m.Int(64).Zero().AsMeta()))
		}
	}
	set := func(kind ir.MetaKind, scopes []*ir.Node) {
		if len(scopes) > 0 && kept.Meta(kind) == nil {
			kept.SetMeta(kind, m.Tuple(scopes...))
		}
	}
	set(ir.MetaNoAlias, slices.DeleteFunc(slices.Clone(a.noalias), func(s *ir.Node) bool { return !slices.Contains(b.noalias, s) }))
	set(ir.MetaAliasScope, unionOfScopes(a.scopes, b.scopes))
}

// unionOfScopes returns the scopes of both lists, in the domains that both speak of.
func unionOfScopes(a, b []*ir.Node) (union []*ir.Node) {
	for _, scope := range slices.Concat(a, b) {
		sameDomain := func(s *ir.Node) bool { return s.Op(1) == scope.Op(1) }
		if slices.ContainsFunc(a, sameDomain) && slices.ContainsFunc(b, sameDomain) && !slices.Contains(union, scope) {
			union = append(union, scope)
		}
	}
	return union
}
