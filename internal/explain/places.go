package explain

import (
	"math/big"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A term is a value, or a place in memory, as the source would write it.
type term struct {
	text string
	typ  *ir.Node // its type in the source, or nil

	holder container // of which it points at the elements
	beyond string    // and by how many of them it lies past the first
	isSize bool      // it counts a container's elements
}

// postfix returns t as the operand of a subscript or a member's name.
func (t term) postfix() string {
	if strings.HasPrefix(t.text, "*") {
		return "(" + t.text + ")"
	}
	return t.text
}

// pointee returns the type that a pointer points at.
func (t term) pointee() *ir.Node {
	if t.holder.kind != noContainer {
		return t.holder.elem
	}
	return baseOf(t.typ)
}

// array returns what is subscripted to reach what a pointer points at.
func (t term) array() string {
	if t.holder.kind != noContainer {
		return t.holder.text
	}
	return t.postfix()
}

// A descent goes into an object, by its type, to what lies at an offset in it.
type descent struct {
	size      int64 // of what is wanted, in bytes
	wantArray bool  // stop at the first subscript that is no constant, and give what it subscripts
	moves     bool  // the address is only where a pointer starts, so no last subscript is constant
}

// through follows a pointer.
func (d descent) through(p term, offset sum) (term, bool) {
	elem := p.pointee()
	index, rest := small(0), offset
	if size := sizeOf(elem); size > 0 && !isOpenEnded(elem) {
		index, rest = offset.split(big.NewInt(size))
	}
	isFirst := index.isNumber() && index.constant.Sign() == 0
	switch isSequence := p.holder.kind == cppSequence || p.holder.kind == rustSequence; {
	case p.beyond != "" || !isPointer(p.typ):
		return term{}, false
	case d.wantArray && (!index.isNumber() || isSequence || d.moves && rest.isNumber() || !isRecord(elem) && tagOf(elem) != "array_type"):
		return term{text: p.array()}, true
	case !isFirst && isReference(p.typ) && !isSequence:
		return term{}, false
	case !isFirst || isSequence:
		return d.into(term{text: p.array() + "[" + index.String() + "]", typ: elem}, ".", rest, maxNameDepth)
	case isReference(p.typ) && (tagOf(p.typ) != "pointer_type" || isRecord(elem) || tagOf(elem) == "array_type"):
		return d.into(term{text: p.text, typ: elem}, ".", rest, maxNameDepth)
	case isRecord(elem) && containerOf(term{typ: elem}).kind == noContainer:
		return d.into(term{text: p.array(), typ: elem}, arrow(p.typ), rest, maxNameDepth)
	case isReference(p.typ) || isRecord(elem):
		return d.into(term{text: "*" + p.array(), typ: elem}, ".", rest, maxNameDepth)
	}
	return d.into(term{text: p.array() + "[0]", typ: elem}, ".", rest, maxNameDepth)
}

// arrow returns what leads from a pointer to a member. Only Rust names its pointer types.
func arrow(pointer *ir.Node) string {
	if nameOf(plainType(pointer)) != "" {
		return "."
	}
	return "->"
}

// into finds a member or an element of an object. dot is what leads from the object's text to a member's name.
func (d descent) into(object term, dot string, offset sum, depth int) (term, bool) {
	switch {
	case depth == 0:
		return term{}, false
	case tagOf(object.typ) == "array_type":
		return d.element(object, offset, depth)
	case !isRecord(object.typ):
		size := sizeOf(object.typ)
		return object, offset.isNumber() && offset.constant.Sign() == 0 && (size == d.size || d.wantArray || size == 0 && isPointer(object.typ))
	}
	if c := containerOf(object); c.kind != noContainer {
		if found, ok := d.inContainer(c, object.typ, "", offset, depth); ok || !d.wantArray {
			return found, ok
		}
		return object, true
	}
	for _, member := range membersOf(object.typ) {
		inner, rest, next := term{text: object.text, typ: member.Field("baseType").Ref()}, offsetIn(member, offset), dot
		if name := nameOf(member); name != "" {
			name = strings.TrimPrefix(name, "_ref__") // of what a closure in Rust has borrowed
			if digits := strings.TrimPrefix(name, "__"); digits != name && strings.Trim(digits, "0123456789") == "" {
				name = digits // of a tuple in Rust
			}
			inner.text, next = object.postfix()+dot+name, "."
		}
		if rest != nil {
			if found, ok := d.into(inner, next, *rest, depth-1); ok {
				return found, true
			}
		}
	}
	return term{}, false
}

// offsetIn returns how far into a member an offset into its record lies, or nil if its constant part leads elsewhere.
func offsetIn(member *ir.Node, offset sum) *sum {
	t, rest := member.Field("baseType").Ref(), offset.offset(-numberIn(member, "offset")/8)
	if size := sizeOf(t); rest.constant.Sign() < 0 || size > 0 && rest.constant.Cmp(big.NewInt(size)) >= 0 && !isOpenEnded(t) {
		return nil
	}
	return &rest
}

func (d descent) element(array term, offset sum, depth int) (term, bool) {
	strides := stridesOf(array.typ)
	if d.wantArray && (strides == nil || !offset.isNumber() || d.moves) {
		return array, true
	}
	text := array.postfix()
	for _, stride := range strides {
		var index sum
		index, offset = offset.split(big.NewInt(stride))
		text += "[" + index.String() + "]"
	}
	if strides == nil {
		return term{}, false
	}
	return d.into(term{text: text, typ: baseOf(array.typ)}, ".", offset, depth-1)
}

func (d descent) inContainer(c container, t *ir.Node, name string, offset sum, depth int) (term, bool) {
	if !isRecord(t) {
		if field, ok := c.field(name, t); ok {
			return d.into(field, ".", offset, depth)
		}
		return term{}, false
	}
	for _, member := range membersOf(t) {
		if rest := offsetIn(member, offset); rest != nil && depth > 0 {
			if found, ok := d.inContainer(c, member.Field("baseType").Ref(), nameOf(member), *rest, depth-1); ok {
				return found, true
			}
		}
	}
	return term{}, false
}

// A naming says what the values that lead to a place are called.
type naming interface {
	// pointer names a value that is a pointer, and object the variable that lies at an address.
	pointer(v *ir.Value, depth int) (term, bool)
	object(address *ir.Value) (term, bool)
	index(v *ir.Value) sum
}

// place names what an address leads to. It takes offsets off the address until it comes to a pointer or an object that has a name.
func (d descent) place(names naming, address *ir.Value, depth int) (term, bool) {
	offset := small(0)
	for base, steps := address, 0; steps < maxNameDepth; base, steps = base.Arg(0), steps+1 {
		if object, ok := names.object(base); ok {
			return d.into(object, ".", offset, maxNameDepth)
		}
		isOffset := base.Opcode() == ir.OpGEP && base.Type.IsPtr()
		// A name for the very address, as for a reference to an element, says less than the way there.
		if !isOffset || steps > 0 {
			if p, ok := names.pointer(base, depth); ok {
				if found, ok := d.through(p, offset); ok {
					return found, true
				} else if d.wantArray {
					return term{text: p.array()}, true
				}
			}
		}
		if !isOffset {
			break
		}
		parts, ok := base.GEPSteps(nil)
		if !ok {
			break
		}
		for _, part := range parts {
			if offset = offset.offset(part.Offset); part.Index != nil {
				offset = offset.plus(big.NewInt(part.Stride), names.index(part.Index))
			}
		}
	}
	if p, ok := names.pointer(address, 0); ok && !d.wantArray {
		return d.through(p, small(0))
	}
	return term{}, false
}
