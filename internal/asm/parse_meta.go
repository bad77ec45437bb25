package asm

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// readMetadata reads the numbered nodes side by side, and then the named lists.
func (r *reader) readMetadata() {
	const batch = 512
	slab := r.m.NewNodes(len(r.nodeSpans))
	r.nodes = make([]*ir.Node, len(slab))
	for i := range slab {
		r.nodes[i] = &slab[i]
	}
	r.each(len(r.nodes), batch, func(p *parser, i int) {
		p.seek(int(r.nodeSpans[i].start))
		n := r.nodes[i]
		n.Distinct = p.acceptWord("distinct")
		p.nodeContent(n)
		p.endOf(r.nodeSpans[i])
	})
	if r.firstFault() != nil {
		return
	}
	r.m.UniqueTuples(r.nodes)
	r.nodesSettled = true
	p, listAt := r.parser(0), map[string]int{}
	for _, s := range r.namedSpans {
		p.seek(int(s.start))
		name := p.take(tMeta, "").text
		if _, ok := listAt[name]; !ok {
			listAt[name] = len(r.m.NamedMeta)
			r.m.NamedMeta = append(r.m.NamedMeta, ir.NamedMeta{Name: name})
		}
		list := &r.m.NamedMeta[listAt[name]]
		p.expect('=')
		p.expect('!')
		p.expect('{')
		for n := 0; p.more(n, '}'); n++ {
			list.Ops = append(list.Ops, p.node())
		}
		p.endOf(s)
	}
}

// A placedNode is one that is written where it is used, and not within a numbered node.
type placedNode struct {
	*ir.Node
	pos int
}

// node reads a reference to a node, or a node written in place.
func (p *parser) node() *ir.Node {
	if p.kind == tMetaNum {
		at := p.nodeAt.get(p.token)
		if at == 0 {
			failAt(p.pos, "!%s is not defined", p.text)
		}
		p.next()
		return p.nodes[at-1]
	}
	if p.kind == tMeta && p.text == "DIExpression" {
		return p.diExpression()
	}
	n, pos := p.m.NewNode(), p.pos
	p.descend()
	p.nodeContent(n)
	if p.depth--; p.nodesSettled {
		n = p.m.Adopt(n)
		p.inPlace = append(p.inPlace, placedNode{n, pos})
	}
	return n
}

// metaOperand reads a node, string or constant, or null.
func (p *parser) metaOperand() *ir.Node {
	switch {
	case p.kind == '!' && p.peek().kind == tString:
		p.next()
		return p.m.MetaString(p.string())
	case p.kind == tMetaNum || p.kind == tMeta || p.kind == '!':
		return p.node()
	case p.acceptWord("null"):
		return nil
	}
	pos, v := p.pos, p.operand()
	if !v.IsConst() {
		failAt(pos, "only a debug record can have a local value as metadata")
	}
	return v.AsMeta()
}

func (p *parser) nodeContent(n *ir.Node) {
	if p.accept('!') {
		n.SetTuple(p.tupleOperands())
		return
	}
	name := p.take(tMeta, "metadata")
	switch name.text {
	case "DILocation":
		p.location(n, name.pos)
	case "DIArgList":
		failAt(name.pos, "only a debug record can have a DIArgList")
	case "DIExpression":
		n.SetExpression(slices.Clone(p.expressionWords()))
	default:
		form, base := formOf(name.text), len(p.fieldStack)
		var seen fieldSet
		for p.expect('('); p.more(len(p.fieldStack)-base, ')'); {
			field := p.field(form, &seen)
			p.fieldStack = append(p.fieldStack, field)
		}
		form.checkComplete(seen, n, name.pos)
		n.SetSpecial(name.text, keep(&p.fieldSlab, pop(&p.fieldStack, base)))
	}
}

func (p *parser) tupleOperands() []*ir.Node {
	base := len(p.nodeStack)
	for p.expect('{'); p.more(len(p.nodeStack)-base, '}'); {
		op := p.metaOperand()
		p.nodeStack = append(p.nodeStack, op)
	}
	return keep(&p.nodeSlab, pop(&p.nodeStack, base))
}

// field reads "name: value".
func (p *parser) field(form *nodeForm, seen *fieldSet) (field ir.Field) {
	name := p.take(tLabel, "a field's name")
	rule, start := form.admit(name, seen), p.pos
	switch {
	case p.kind == '{' && name.text == bareTupleField:
		field = rule.label.Ref(p.m.NewNode())
		field.Ref().SetTuple(p.tupleOperands())
	case p.kind == tMetaNum || p.kind == tMeta || p.kind == '!' || p.is("null") || p.atType():
		field = rule.label.Ref(p.metaOperand())
	case p.kind == tString:
		field = rule.label.Quoted(p.m.MetaString(p.string()))
	default:
		field = rule.label.Words(p.fieldWords())
	}
	rule.check(field, start)
	return field
}

// fieldWords reads a number, an enumerator or flags, and returns that as it is written.
func (p *parser) fieldWords() string {
	for start := p.pos; ; {
		if p.kind != tWord && p.kind != tInt {
			p.expected("a field's value")
		}
		if p.next(); !p.accept('|') {
			return p.src[start:p.prevEnd]
		}
	}
}

// bareTupleField is the field of a GenericDINode whose operands stand in braces with no "!".
const bareTupleField = "operands"

func (p *parser) location(n *ir.Node, pos int) {
	form := formOf("DILocation")
	var line, column uint32
	var scope, inlinedAt *ir.Node
	var step ir.Step
	var seen fieldSet
	p.expect('(')
	for count := 0; p.more(count, ')'); count++ {
		switch rule := form.admit(p.take(tLabel, "a field's name"), &seen); rule.name {
		case "line":
			line = uint32(p.unsigned("a line", math.MaxUint32))
		case "column":
			column = uint32(p.unsigned("a column", math.MaxUint16))
		case "scope":
			scope = p.metaOperand()
		case "inlinedAt":
			inlinedAt = p.metaOperand()
		case "atomGroup":
			step.AtomGroup = p.unsigned("an atom group", math.MaxUint64)
		case "atomRank":
			step.AtomRank = uint8(p.unsigned("an atom rank", math.MaxUint8))
		default:
			if step.IsImplicitCode = p.acceptWord("true"); !step.IsImplicitCode && !p.acceptWord("false") {
				p.expected("true or false")
			}
		}
	}
	if scope == nil {
		failAt(pos, "a location needs a scope")
	}
	n.SetLocation(line, column, scope, inlinedAt, step)
}

// expressionWords returns scratch space.
func (p *parser) expressionWords() []string {
	p.words = p.words[:0]
	for p.expect('('); p.more(len(p.words), ')'); {
		p.words = append(p.words, p.text)
		if p.kind == tWord && len(p.text) > 3 && p.text[:3] == "DW_" {
			p.next()
		} else {
			p.unsigned("an operator or number", math.MaxUint64)
		}
	}
	return p.words
}

func (p *parser) diExpression() *ir.Node {
	start := p.pos
	p.next()
	words := p.expressionWords()
	text := p.src[start:p.prevEnd]
	n := p.expressions[text]
	if n == nil {
		n = p.m.Expression(words...)
		p.expressions[text] = n
	}
	return n
}
