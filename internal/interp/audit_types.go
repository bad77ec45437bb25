package interp

import (
	"fmt"
	"hash/maphash"
	"iter"

	"github.com/gyre/gyre/internal/ir"
)

// Memory has the type that it was last stored as, and any store may change that, as placement new and a pool
// allocator do. So two stores never contradict each other, nor a load and a later store: only a load can be wrong.

// maxTypeDepth bounds a walk through type descriptors, which may be cyclic.
const maxTypeDepth = 64

// A typeTag is a !tbaa tag in a form that means the same in every module. The nil tag suits any type.
type typeTag struct {
	path         []member // from the base type through the member that is accessed, and on through its ancestors
	access, root uint64
	name         string
}

// A member is a type, by a hash of its descriptor, and an offset into it.
type member struct{ typ, offset uint64 }

// A byteType is what is known of the type of one byte.
type byteType struct {
	stored    *typeTag
	isWritten bool
	// initial is the type that the byte was read as before the run wrote it, which it must therefore have had.
	initial *typeTag
}

var typeSeed = maphash.MakeSeed()

func (m *Machine) typeKey(n *ir.Node) uint64 {
	key, known := m.typeKeys[n]
	if known || n == nil {
		return key
	}
	m.typeKeys[n] = 0 // for a descriptor that holds itself
	number, _ := n.AsUint()
	key = maphash.String(typeSeed, n.AsString()) + number
	for _, op := range n.Ops() {
		key = maphash.Comparable(typeSeed, [2]uint64{key, m.typeKey(op)})
	}
	m.typeKeys[n] = key
	return key
}

// typeTag reads a tag of the struct-path form, whose type descriptors start with their names.
func (m *Machine) typeTag(n *ir.Node) *typeTag {
	if name := n.Op(0).Op(0); name == nil || name.Kind != ir.StringNode {
		return nil
	}
	if tag := m.tags[n]; tag != nil {
		return tag
	}
	if m.tags == nil {
		m.tags, m.typeKeys = map[*ir.Node]*typeTag{}, map[*ir.Node]uint64{}
	}
	t := n.Op(0)
	offset, _ := n.Op(2).AsUint()
	tag := &typeTag{access: m.typeKey(n.Op(1)), name: fmt.Sprintf("%q", n.Op(1).Op(0).AsString())}
	if t != n.Op(1) {
		tag.name += fmt.Sprintf(" at offset %d of %q", offset, t.Op(0).AsString())
	}
	for t != nil && len(tag.path) < maxTypeDepth {
		tag.root = m.typeKey(t)
		tag.path = append(tag.path, member{tag.root, offset})
		inner, start := t.Op(1), uint64(0)
		for i := 1; i+1 < len(t.Ops()); i += 2 {
			if at, _ := t.Ops()[i+1].AsUint(); at <= offset {
				inner, start = t.Ops()[i], at
			}
		}
		t, offset = inner, offset-start
	}
	m.tags[n] = tag
	return tag
}

// excludes reports whether no memory can have both types. Tags of different languages say nothing of each other.
func (t *typeTag) excludes(other *typeTag) bool {
	return t != other && t != nil && other != nil && t.root == other.root && !t.passesThrough(other) && !other.passesThrough(t)
}

// isScalar reports whether a tag is for one value. The type just below the root, char, is also that of arrays and unions.
func (t *typeTag) isScalar() bool {
	return t != nil && len(t.path) > 2 && t.path[len(t.path)-2].typ != t.access
}

// passesThrough reports whether t's path comes to another tag's base type, at the place that it accesses.
func (t *typeTag) passesThrough(inner *typeTag) bool {
	base := inner.path[0]
	for _, step := range t.path {
		if step.typ == base.typ {
			return step.offset == base.offset || step.typ == t.access || step.typ == inner.access
		}
	}
	return false
}

func (m *Machine) auditTypes(t touch) {
	var tag, fields *ir.Node
	if m.at != nil {
		tag, fields = m.at.Meta(ir.MetaTBAA), m.at.Meta(ir.MetaTBAAStruct)
	}
	m.auditType(t, m.typeTag(tag))
	for field := range m.fieldsOf(fields, t.size) {
		m.auditType(touch{t.object, t.offset + field.offset, field.size, t.access}, field.tag)
	}
}

// A field is some bytes of a copy.
type field struct {
	offset, size int64
	tag          *typeTag
}

// fieldsOf yields the fields of a !tbaa.struct, as far as they lie in a copy of some size.
func (m *Machine) fieldsOf(fields *ir.Node, limit int64) iter.Seq[field] {
	return func(yield func(field) bool) {
		for i := 0; fields.Op(i+2) != nil; i += 3 {
			offset, _ := fields.Op(i).AsUint()
			size, _ := fields.Op(i + 1).AsUint()
			if offset < uint64(limit) && !yield(field{int64(offset), int64(min(size, uint64(limit)-offset)), m.typeTag(fields.Op(i + 2))}) {
				return
			}
		}
	}
}

func (m *Machine) auditType(t touch, tag *typeTag) {
	o := t.object
	isOwn := o.Kind == Stack || o.Kind == Heap // so it starts with no type, and no other run asks about it
	if tag == nil && (t.access == ir.Read || isOwn && o.types == nil) {
		return
	}
	var suits *typeTag
	for i := t.offset; i < t.offset+t.size; i++ {
		switch b := o.types.at(i); {
		case t.access == ir.Write:
			b.stored, b.isWritten = tag, true
		case b.stored != suits && tag.excludes(b.stored):
			m.forbid(touch{o, i, 1, ir.Read}, "as %s, and was last stored as %s", tag.name, b.stored.name)
		case b.isWritten || isOwn:
			suits = b.stored
		case tag.excludes(b.initial):
			m.note(&m.findings.Doubt, "%v is read as %s, and was read before as %s", o, tag.name, b.initial.name)
			m.doubt(m.now, o.Base+uint64(i))
		case b.initial == nil || tag.passesThrough(b.initial):
			b.initial = tag // which says at least as much
		}
	}
}

// Retyped compares an object after a typed run with its counterpart after another run from the same start.
// If code that comes later could tell them apart by a tag, it returns the first such byte and its type in each.
func (o *Object) Retyped(other *Object) (offset int64, own, others string, found bool) {
	for page, bytes := range o.types {
		for i := 0; bytes != nil && i < shadowPage; i++ {
			offset = int64(page*shadowPage + i)
			if bytes[i].stored == nil || o.Dead || o.Undef[offset] != 0 || o.Poison != nil && o.Poison[offset] {
				continue
			}
			theirs := bytes[i].initial
			if b := other.types.get(offset); b.isWritten {
				theirs = b.stored
			}
			if bytes[i].stored.excludes(theirs) {
				return offset, bytes[i].stored.name, theirs.name, true
			}
		}
	}
	return 0, "", "", false
}
