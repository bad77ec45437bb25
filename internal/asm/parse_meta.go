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
	n := p.m.NewNode()
	p.descend()
	p.nodeContent(n)
	if p.depth--; p.nodesSettled {
		return p.m.Adopt(n)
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
		n.Ops = p.tupleOperands()
		return
	}
	name := p.take(tMeta, "metadata")
	n.Kind, n.Text = ir.SpecialNode, name.text
	base := len(p.fieldStack)
	switch name.text {
	case "DILocation":
		p.location(n, name.pos)
		return
	case "DIArgList":
		failAt(name.pos, "only a debug record can have a DIArgList")
	case "DIExpression":
		p.expressionWords()
	default:
		form := formOf(name.text)
		var seen fieldSet
		for p.expect('('); p.more(len(p.fieldStack)-base, ')'); {
			field := p.field(form, &seen)
			p.fieldStack = append(p.fieldStack, field)
		}
		form.checkComplete(seen, n, name.pos)
	}
	n.Fields = keep(&p.fieldSlab, pop(&p.fieldStack, base))
}

func (p *parser) tupleOperands() []*ir.Node {
	base := len(p.nodeStack)
	for p.expect('{'); p.more(len(p.nodeStack)-base, '}'); {
		op := p.metaOperand()
		p.nodeStack = append(p.nodeStack, op)
	}
	return keep(&p.nodeSlab, pop(&p.nodeStack, base))
}

// field reads "name: value". Anything but a reference to metadata is kept as it is written.
func (p *parser) field(form *nodeForm, seen *fieldSet) ir.Field {
	label := p.take(tLabel, "a field's name")
	field, start := ir.Field{Name: label.text}, p.pos
	rule := form.admit(label, seen)
	switch {
	case p.kind == '{' && field.Name == bareTupleField:
		field.Ref = p.m.NewNode()
		field.Ref.Ops = p.tupleOperands()
	case p.kind == tMetaNum || p.kind == tMeta || p.kind == '!' || p.is("null") || p.atType():
		field.Ref = p.metaOperand()
	default:
		for {
			if p.kind != tWord && p.kind != tInt && p.kind != tString {
				p.expected("a field's value")
			}
			if p.next(); !p.accept('|') {
				break
			}
		}
		field.Text = p.src[start:p.prevEnd]
	}
	rule.check(field, start)
	return field
}

// bareTupleField is the field of a GenericDINode whose operands stand in braces with no "!".
const bareTupleField = "operands"

func (p *parser) location(n *ir.Node, pos int) {
	n.Kind, n.Text = ir.LocationNode, ""
	form := formOf("DILocation")
	var ops [2]*ir.Node
	var seen fieldSet
	p.expect('(')
	for count := 0; p.more(count, ')'); count++ {
		at := slices.Index([]string{"line", "column", "scope", "inlinedAt"}, p.text)
		if p.kind != tLabel || at < 0 {
			n.Fields = append(n.Fields, p.field(form, &seen))
			continue
		}
		form.admit(p.token, &seen)
		switch p.next(); at {
		case 0:
			n.Line = uint32(p.unsigned("a line", math.MaxUint32))
		case 1:
			n.Column = uint32(p.unsigned("a column", math.MaxUint16))
		default:
			ops[at-2] = p.metaOperand()
		}
	}
	if ops[0] == nil {
		failAt(pos, "a location needs a scope")
	}
	n.Ops = keep(&p.nodeSlab, ops[:])
}

func (p *parser) expressionWords() {
	p.expect('(')
	for count := 0; p.more(count, ')'); count++ {
		p.fieldStack = append(p.fieldStack, ir.Field{Text: p.text})
		if p.kind == tWord && len(p.text) > 3 && p.text[:3] == "DW_" {
			p.next()
		} else {
			p.unsigned("an operator or number", math.MaxUint64)
		}
	}
}

func (p *parser) diExpression() *ir.Node {
	start, base := p.pos, len(p.fieldStack)
	p.next()
	p.expressionWords()
	words, text := pop(&p.fieldStack, base), p.src[start:p.prevEnd]
	n := p.expressions[text]
	if n == nil {
		n = p.m.Unique(&ir.Node{Kind: ir.SpecialNode, Text: "DIExpression", Fields: words})
		p.expressions[text] = n
	}
	return n
}
