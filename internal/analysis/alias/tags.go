package alias

import (
	"slices"
	"sort"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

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
			if annotation.IsStructPathTag(a.Node) {
				t.tbaa = a.Node
			}
		case ir.MetaAliasScope:
			t.scopes = a.Node.Ops()
		case ir.MetaNoAlias:
			t.noalias = a.Node.Ops()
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
	common := annotation.CommonType(a.Op(1), b.Op(1))
	if common == nil {
		return false // different languages
	}
	if overlaps, decided := encloses(a, b, common); decided {
		return !overlaps
	}
	overlaps, _ := encloses(b, a, common)
	return !overlaps
}

// encloses follows one tag's path from its base type down through the fields. If that meets the
// other's base type, the offsets decide.
func encloses(outer, inner, common *ir.Node) (overlaps, decided bool) {
	t := outer.Op(0)
	if t == outer.Op(1) && t == common {
		return true, true
	}
	offset, _ := outer.Op(2).AsUint()
	for range annotation.MaxTypeDepth {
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
	start := func(i int) uint64 {
		at, _ := t.Ops()[2*i+2].AsUint()
		return at
	}
	i := sort.Search((len(t.Ops())-1)/2, func(i int) bool { return start(i) > offset }) - 1
	if i < 0 {
		return t.Op(1), offset
	}
	return t.Ops()[2*i+1], offset - start(i)
}
