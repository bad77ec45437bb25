package asm

import (
	"math"
	"strconv"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A namedType is what %name stands for: an identified struct or, in old text, any other type.
type namedType struct {
	*ir.Type
	name    token // its definition, or else its first use
	defined bool
}

func (o *outliner) typeDefinition(name token) {
	o.expectWord("type")
	named := o.types.get(name)
	if named != nil && named.defined {
		failAt(name.pos, "type %s is defined twice", name.spelling('%'))
	}
	packed := o.kind == '<' && o.peek().kind == '{'
	if !packed && o.kind != '{' && !o.is("opaque") {
		t := o.typ()
		if o.types.get(name) != nil {
			failAt(name.pos, "only a struct type can be used before it is defined")
		}
		o.types.set(name, &namedType{t, name, true})
		return
	}
	named = o.namedType(name)
	named.name, named.defined = name, true
	o.typeList = append(o.typeList, named)
	if !o.acceptWord("opaque") {
		body := o.baseType()
		named.SetBody(body.Packed, body.Fields)
	}
}

func (p *parser) namedType(name token) *namedType {
	named := p.types.get(name)
	if named == nil {
		if p.outlined {
			failAt(name.pos, "type %s is not defined", name.spelling('%'))
		}
		named = &namedType{Type: p.m.NewStruct(name.name()), name: name}
		p.types.set(name, named)
		p.typesUsed = append(p.typesUsed, named)
	}
	return named
}

// settleTypes puts the structs in the order of their definitions, and checks that each can be measured.
func (o *outliner) settleTypes() {
	for _, named := range o.typesUsed {
		if !named.defined {
			failAt(named.name.pos, "type %s is not defined", named.name.spelling('%'))
		}
	}
	depths := map[*ir.Type]int{}
	for i, named := range o.typeList {
		o.m.Structs[i] = named.Type
		if IsTooDeep(named.Type, depths) {
			failAt(named.name.pos, "type %s holds itself, or is nested more than %d deep", named.name.spelling('%'), MaxDepth)
		}
	}
}

// IsTooDeep reports whether a type holds itself, or is nested more than [MaxDepth] deep. It adds to the depths that are known.
func IsTooDeep(t *ir.Type, known map[*ir.Type]int) bool { return nesting(t, known, 0) > MaxDepth }

// nesting returns how deep a type is, or more than MaxDepth if it has no end.
func nesting(t *ir.Type, known map[*ir.Type]int, above int) int {
	if !t.IsAggregate() {
		return 0
	}
	if depth, ok := known[t]; ok {
		return depth
	}
	known[t] = MaxDepth + 1
	if above > MaxDepth {
		return MaxDepth + 1
	}
	depth := 0
	if t.Kind == ir.ArrayKind {
		depth = nesting(t.Elem, known, above+1)
	}
	for _, field := range t.Fields {
		depth = max(depth, nesting(field, known, above+1))
	}
	known[t] = depth + 1
	return depth + 1
}

// typ reads any type but void.
func (p *parser) typ() *ir.Type {
	pos := p.pos
	t := p.typeOrVoid()
	if t.IsVoid() {
		failAt(pos, "only a function's result can be void")
	}
	return t
}

func (p *parser) typeOrVoid() *ir.Type {
	t := p.baseType()
	for {
		switch {
		case p.kind == '(':
			t = p.funcType(t)
		case p.kind == '*' || p.kind == tWord && p.text == "addrspace":
			// A typed pointer, of which only the address space still counts.
			if t.IsVoid() || t.Kind == ir.LabelKind || t.Kind == ir.MetadataKind || t.IsToken() {
				failAt(p.pos, "there are no pointers to %v; use ptr", t)
			}
			t = p.m.Ptr(p.addrSpace(0))
			p.expect('*')
		default:
			return t
		}
	}
}

func (p *parser) baseType() (t *ir.Type) {
	switch p.kind {
	case tWord:
		if t = p.wordType(); t == nil {
			p.expected("a type")
		}
		return t
	case tLocal:
		t = p.namedType(p.token).Type
		p.next()
		return t
	}
	p.descend()
	switch {
	case p.accept('['):
		t = p.arrayType()
	case p.accept('{'):
		t = p.structType(false)
	case p.accept('<'):
		if p.accept('{') {
			t = p.structType(true)
		} else {
			t = p.vectorType()
		}
		p.expect('>')
	default:
		p.expected("a type")
	}
	p.depth--
	return t
}

// wordType reads a type that starts with a word, or returns nil if the word is none.
func (p *parser) wordType() *ir.Type {
	word := p.text
	switch {
	case word == "ptr":
		if p.next(); p.kind == '*' {
			failAt(p.pos, "there is no ptr*; use ptr")
		}
		return p.m.Ptr(p.addrSpace(0))
	case word[0] == 'i' && len(word) > 1 && isDigit(word[1]):
		width, err := strconv.Atoi(word[1:])
		if err != nil || width < 1 || width > apint.MaxWidth {
			failAt(p.pos, "an integer type has from 1 to %d bits", apint.MaxWidth)
		}
		p.next()
		return p.m.Int(width)
	case word == "target":
		return p.targetType()
	case word == "x86_mmx":
		p.next()
		return p.m.Int(64).Vector(1)
	}
	k, ok := ir.PrimitiveNamed(word)
	if !ok {
		return nil
	}
	p.next()
	return p.m.Primitive(k)
}

// atType reports whether a type starts here, where an enumerator or number might too.
func (p *parser) atType() bool {
	if p.kind != tWord {
		return p.kind == tLocal || p.kind == '[' || p.kind == '<' || p.kind == '{'
	}
	if p.text[0] == 'D' {
		return false
	}
	_, primitive := ir.PrimitiveNamed(p.text)
	return primitive || p.text == "ptr" || p.text[0] == 'i' && len(p.text) > 1 && isDigit(p.text[1])
}

// addrSpace reads an optional addrspace(n).
func (p *parser) addrSpace(fallback int) int {
	if !p.acceptWord("addrspace") {
		return fallback
	}
	p.expect('(')
	var space int
	if pos := p.pos; p.kind == tString {
		switch name := p.string(); name {
		case "A":
			space = p.m.Layout.AllocaSpace
		case "G":
			space = p.m.Layout.GlobalSpace
		case "P":
			space = p.m.Layout.CodeSpace
		default:
			failAt(pos, "unknown address space %q", name)
		}
	} else {
		space = int(p.unsigned("an address space", 1<<24-1))
	}
	p.expect(')')
	return space
}

func (p *parser) memberType() *ir.Type {
	pos := p.pos
	t := p.typ()
	if !t.CanBeMember() {
		failAt(pos, "an array or struct cannot hold %v", t)
	}
	return t
}

func (p *parser) arrayType() *ir.Type {
	n := p.unsigned("an array's length", math.MaxUint64)
	p.expectWord("x")
	pos, elem := p.pos, p.memberType()
	if !elem.CanBeElement() {
		failAt(pos, "an array cannot hold %v", elem)
	}
	p.expect(']')
	return elem.Array(int(n))
}

func (p *parser) vectorType() *ir.Type {
	scalable := p.acceptWord("vscale")
	if scalable {
		p.expectWord("x")
	}
	pos := p.pos
	n := int(p.unsigned("a vector's length", math.MaxUint32))
	p.expectWord("x")
	elem := p.typ()
	switch {
	case n == 0:
		failAt(pos, "a vector cannot be empty")
	case !elem.CanBeLane():
		failAt(pos, "a vector cannot hold %v", elem)
	case scalable:
		return elem.ScalableVector(n)
	}
	return elem.Vector(n)
}

func (p *parser) structType(packed bool) *ir.Type {
	base := len(p.typeStack)
	for p.more(len(p.typeStack)-base, '}') {
		field := p.memberType()
		p.typeStack = append(p.typeStack, field)
	}
	return p.m.Struct(packed, pop(&p.typeStack, base)...)
}

// pop shortens a stack to base, and returns what was above. That is valid until the next push.
func pop[T any](stack *[]T, base int) []T {
	top := (*stack)[base:]
	*stack = (*stack)[:base]
	return top
}

func (p *parser) funcType(result *ir.Type) *ir.Type {
	p.checkResult(result, p.pos)
	p.descend()
	p.expect('(')
	base, variadic := len(p.typeStack), false
	for !variadic && p.more(len(p.typeStack)-base, ')') {
		if variadic = p.accept(tDots); variadic {
			p.expect(')')
		} else {
			param := p.paramType()
			p.typeStack = append(p.typeStack, param)
		}
	}
	p.depth--
	return p.m.FuncType(result, pop(&p.typeStack, base), variadic)
}

func (p *parser) checkResult(t *ir.Type, pos int) {
	if !t.CanBeResult() {
		failAt(pos, "a function cannot return %v", t)
	}
}

func (p *parser) paramType() *ir.Type {
	pos := p.pos
	t := p.typ()
	if !t.CanBeParam() {
		failAt(pos, "a function cannot take %v", t)
	}
	return t
}

func (p *parser) targetType() *ir.Type {
	p.descend()
	p.next()
	p.expect('(')
	name := p.string()
	var types []*ir.Type
	var ints []int
	for p.accept(',') {
		if p.kind == tInt || len(ints) > 0 {
			ints = append(ints, int(p.unsigned("an integer parameter", math.MaxUint32)))
		} else {
			types = append(types, p.typeOrVoid())
		}
	}
	p.expect(')')
	p.depth--
	return p.m.TargetType(name, types, ints)
}
