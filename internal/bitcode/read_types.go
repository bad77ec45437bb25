package bitcode

import (
	"math"
	"slices"
	"strings"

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
	depths, names := map[*ir.Type]int{}, map[string]bool{}
	for _, s := range d.m.Structs {
		if names[s.Name] || strings.Contains(s.Name, "\x00") {
			invalid("type %v is defined twice, or has a null byte in its name", s)
		}
		if names[s.Name] = s.Name != ""; asm.IsTooDeep(s, depths) {
			invalid("type %v holds itself, or is nested more than %d deep", s, asm.MaxDepth)
		}
	}
}

func (d *decoder) typ(r *record) *ir.Type { return at(d.types, r.next(), "type") }

// valueType is typ where void will not do.
func (d *decoder) valueType(r *record) *ir.Type {
	t := d.typ(r)
	if t.IsVoid() {
		invalid("only a function's result can be void")
	}
	return t
}

func (d *decoder) pointer(addrSpace uint64) *ir.Type { return d.m.Ptr(bounded(addrSpace, 1<<24-1)) }

// part returns a type that another is made of.
func (t *typeReader) part(id uint64, suits func(*ir.Type) bool) *ir.Type {
	part := t.ref(id)
	if !suits(part) {
		invalid("a type is made of %v, which it cannot be", part)
	}
	return part
}

func (t *typeReader) ref(id uint64) *ir.Type {
	if id < uint64(len(t.types)) {
		return t.types[id]
	}
	if t.forward[id] == nil {
		t.forward[id] = t.m.NewStruct("")
	}
	return t.forward[id]
}

func (t *typeReader) parts(ids []uint64, suits func(*ir.Type) bool) []*ir.Type {
	types := make([]*ir.Type, len(ids))
	for i, id := range ids {
		types[i] = t.part(id, suits)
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
	m := t.m
	switch r.code {
	case typeInt:
		return m.Int(1 + bounded(r.next()-1, apint.MaxWidth-1))
	case typeTypedPointer:
		r.next()
		fallthrough
	case typePointer:
		return t.pointer(r.optional())
	case typeMMX:
		return m.Int(64).Vector(1)
	case typeArray:
		n := r.next()
		return t.part(r.next(), (*ir.Type).CanBeElement).Array(int(n))
	case typeVector:
		n, elem := 1+bounded(r.next()-1, math.MaxUint32-1), t.part(r.next(), (*ir.Type).CanBeLane)
		if r.optional() != 0 {
			return elem.ScalableVector(n)
		}
		return elem.Vector(n)
	case typeLiteral:
		packed := r.next() != 0
		return m.Struct(packed, t.parts(r.ops, (*ir.Type).CanBeMember)...)
	case typeFunction:
		variadic, result := r.next() != 0, t.part(r.next(), (*ir.Type).CanBeResult)
		return m.FuncType(result, t.parts(r.ops, (*ir.Type).CanBeParam), variadic)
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
		params := t.parts(r.take(r.next()), func(*ir.Type) bool { return true })
		var ints []int
		for _, n := range r.ops {
			ints = append(ints, bounded(n, math.MaxUint32))
		}
		return t.m.TargetType(name, params, ints)
	}
	s := t.ref(id)
	if s.Name = name; r.code == typeNamed {
		packed := r.next() != 0
		s.SetBody(packed, t.parts(r.ops, (*ir.Type).CanBeMember))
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
