package verify

import (
	"sort"

	"github.com/gyre/gyre/internal/ir"
)

// This file checks type tags (!tbaa). In the usual form a tag is (base type, access type, offset), a scalar type is
// (name, parent, 0), and a struct is (name, field, offset, …). The newer form adds sizes: a type is (parent, size, name, field, offset, size, …).

// maxTypeDepth bounds a walk from a type towards its root, which a cycle would make endless.
const maxTypeDepth = 1 << 14

// A nodeCache holds some nodes that have passed. It serves one function after another, since a node never changes.
type nodeCache [1024]*ir.Node

func (c *nodeCache) slot(n *ir.Node) **ir.Node { return &c[n.ID()%len(c)] }

// A typeForm says where the fields of a type start, and how many operands each takes.
type typeForm struct{ id, first, stride int }

var plainForm, sizedForm = typeForm{0, 1, 2}, typeForm{1, 3, 3}

func (c *checker) typeTag(tag *ir.Node) {
	if *c.tags.slot(tag) == tag {
		return
	}
	c.require(len(tag.Ops()) >= 3 && isTuple(tag.Ops()[0]) && isTuple(tag.Ops()[1]) && intOf(tag.Ops()[2]) != nil, "a !tbaa tag is a base type, an access type and an offset")
	access, form, rest := tag.Ops()[1], plainForm, tag.Ops()[3:]
	if len(access.Ops()) >= 3 && isTuple(access.Ops()[0]) {
		c.require(intOf(tag.Op(3)) != nil, "a !tbaa tag whose types have sizes needs a size too")
		form, rest = sizedForm, rest[1:]
	} else {
		c.require(isScalarType(access), "the access type of a !tbaa tag is a scalar type: a name, a parent and perhaps 0")
	}
	if len(rest) > 0 {
		flag, ok := rest[0].AsUint()
		c.require(len(rest) == 1 && ok && flag <= 1, "a !tbaa tag may end only with 0 or 1, which says whether its memory is constant")
	}
	offset, _ := tag.Ops()[2].AsUint() // its low bits, if it is wider
	t := tag.Ops()[0]
	for depth := 0; t != access; depth++ {
		c.require(len(t.Ops()) >= 2 && depth < maxTypeDepth, "the base type of a !tbaa tag must hold its access type, at its offset")
		t, offset = c.fieldAt(t, offset, form)
	}
	c.require(offset == 0, "the offset of a !tbaa tag must be where its access type starts")
	*c.tags.slot(tag) = tag
}

func isScalarType(t *ir.Node) bool {
	for range maxTypeDepth {
		hasNoOffset := len(t.Ops()) == 2 || len(t.Ops()) == 3 && intOf(t.Ops()[2]) != nil && intOf(t.Ops()[2]).IsZero()
		if !hasNoOffset || t.Ops()[0] == nil || t.Ops()[0].Kind != ir.StringNode || t.Ops()[1] == nil || t.Ops()[1].Kind == ir.StringNode || t.Ops()[1].Kind == ir.ConstNode {
			return false
		}
		if t = t.Ops()[1]; len(t.Ops()) < 2 {
			return true // the root
		}
	}
	return false
}

// fieldAt returns the field of a type in which an offset lies, or else its parent; and the offset within that.
func (c *checker) fieldAt(t *ir.Node, offset uint64, form typeForm) (*ir.Node, uint64) {
	switch {
	case len(t.Ops()) == 2:
		c.require(isScalarType(t), "a !tbaa type with two operands is a name and a parent")
		return t.Ops()[1], offset
	case form == sizedForm && len(t.Ops()) == form.first:
		c.require(isTuple(t.Ops()[0]), "a !tbaa type with a size starts with its parent")
		return t.Ops()[0], offset
	}
	if passed := c.structs[form.id].slot(t); *passed != t {
		c.tagFields(t, form)
		*passed = t
	}
	start := func(i int) uint64 {
		at, _ := t.Ops()[form.first+i*form.stride+1].AsUint()
		return at
	}
	i := sort.Search((len(t.Ops())-form.first)/form.stride, func(i int) bool { return start(i) > offset }) - 1
	c.require(i >= 0, "the offset of a !tbaa tag lies before the first field of its base type")
	return t.Ops()[form.first+i*form.stride], offset - start(i)
}

func (c *checker) tagFields(t *ir.Node, form typeForm) {
	c.require((len(t.Ops())-form.first)%form.stride == 0, "each field of a !tbaa type needs its offset")
	c.require(form == sizedForm || t.Ops()[0] != nil && t.Ops()[0].Kind == ir.StringNode, "a !tbaa type starts with its name")
	var previous uint64
	for i := form.first; i < len(t.Ops()); i += form.stride {
		at, _ := t.Ops()[i+1].AsUint() // checked next
		c.require(isTuple(t.Ops()[i]) && intOf(t.Ops()[i+1]) != nil && at >= previous, "the fields of a !tbaa type are types and their offsets, in order")
		previous = at
	}
}
