package bitcode

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// maxTypeText bounds the nodes in a type that is written out in full.
const maxTypeText = 1 << 20

// A typeReader reads the type table.
type typeReader struct {
	*decoder
	name    string              // of the next struct or target type
	forward map[uint64]*ir.Type // structs that have been used before their records
	extents map[*ir.Type]extent
}

type extent struct{ depth, nodes int }

func (d *decoder) readTypes(c *cursor) {
	t := typeReader{decoder: d, forward: map[uint64]*ir.Type{}, extents: map[*ir.Type]extent{}}
	c.each(func(r *record) {
		switch r.code {
		case typeCount:
		case typeName:
			t.name = r.rest()
		default:
			d.types = append(d.types, t.measured(t.read(r)))
		}
	}, nil)
	if len(t.forward) > 0 {
		damaged("a type is used and never defined")
	}
}

func (d *decoder) typ(r *record) *ir.Type { return at(d.types, r.next(), "type") }

func (t *typeReader) ref(id uint64) *ir.Type {
	if id < uint64(len(t.types)) {
		return t.types[id]
	}
	if t.forward[id] == nil {
		t.forward[id] = t.scratch.NewStruct("")
	}
	return t.forward[id]
}

func (t *typeReader) refs(ids []uint64) []*ir.Type {
	types := make([]*ir.Type, len(ids))
	for i, id := range ids {
		types[i] = t.ref(id)
	}
	return types
}

func bounded(n, most uint64) int {
	if n > most {
		damaged("a number is out of range")
	}
	return int(n)
}

func (t *typeReader) read(r *record) *ir.Type {
	const maxAddrSpace = 1<<24 - 1
	m := t.scratch
	switch r.code {
	case typeInt:
		return m.Int(bounded(r.next(), apint.MaxWidth))
	case typeTypedPointer:
		r.next()
		fallthrough
	case typePointer:
		return m.Ptr(bounded(r.optional(), maxAddrSpace))
	case typeMMX:
		return m.Int(64).Vector(1)
	case typeArray:
		n := r.next()
		return t.ref(r.next()).Array(int(n))
	case typeVector:
		n, elem := bounded(r.next(), math.MaxUint32), t.ref(r.next())
		if r.optional() != 0 {
			return elem.ScalableVector(n)
		}
		return elem.Vector(n)
	case typeLiteral:
		packed := r.next() != 0
		return m.Struct(packed, t.refs(r.ops)...)
	case typeFunction:
		variadic, result := r.next() != 0, t.ref(r.next())
		return m.FuncType(result, t.refs(r.ops), variadic)
	case typeNamed, typeOpaque, typeTarget:
		return t.named(r)
	}
	kind := slices.Index(primitiveCodes[:], r.code)
	if kind < 0 {
		fail("the bitcode has a type that gyre does not know (record %d)", r.code)
	}
	return m.Primitive(ir.TypeKind(kind))
}

func (t *typeReader) named(r *record) *ir.Type {
	name, id := t.name, uint64(len(t.types))
	if t.name = ""; r.code == typeTarget {
		params := t.refs(r.take(r.next()))
		var ints []int
		for _, n := range r.ops {
			ints = append(ints, bounded(n, math.MaxUint32))
		}
		return t.scratch.TargetType(name, params, ints)
	}
	s := t.ref(id)
	if s.Name = name; r.code == typeNamed {
		packed := r.next() != 0
		s.SetBody(packed, t.refs(r.ops))
	}
	delete(t.forward, id)
	return s
}

// measured refuses a type whose text would be too deep or too long.
func (t *typeReader) measured(typ *ir.Type) *ir.Type {
	var e extent
	for _, part := range append([]*ir.Type{typ.Elem}, typ.Fields...) {
		if part != nil && !part.Identified {
			e = extent{max(e.depth, t.extents[part].depth+1), e.nodes + t.extents[part].nodes + 1}
		}
	}
	if t.spend(e.nodes); e.depth > asm.MaxDepth || e.nodes > maxTypeText {
		fail("a type is nested more than %d deep, or is unreasonably large", asm.MaxDepth)
	}
	t.extents[typ] = e
	return typ
}
