package main

import "slices"

// A parser works by recursive descent. The README has the grammar.
type parser struct {
	tokens []token
	program
}

func parse(tokens []token) *program {
	p := &parser{tokens: tokens}
	body := &block{node: node{p.peek().pos}}
	for p.peek().kind != endToken {
		switch {
		case p.accept("struct"):
			p.structDeclaration()
		case p.peek().text == "fn" && p.tokens[1].kind == nameToken:
			p.next()
			name := p.next()
			p.functions = append(p.functions, p.function(name.pos, name.text))
		default:
			body.statements = append(body.statements, p.statement())
		}
	}
	if len(body.statements) > 0 {
		body.pos = body.statements[0].position()
	}
	body.end = p.peek().pos
	p.main = &function{pos: body.pos, name: "main", result: voidType, body: body}
	return &p.program
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) accept(symbol string) bool {
	if p.peek().text != symbol {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(symbol string) position {
	t := p.next()
	if t.text != symbol {
		reject(t.pos, "expected '%s', but found %v", symbol, t)
	}
	return t.pos
}

func (p *parser) name() token {
	t := p.next()
	if t.kind != nameToken {
		reject(t.pos, "expected a name, but found %v", t)
	}
	return t
}

// separated parses items with commas between them, and perhaps after the last, up to a closing bracket.
func separated[T any](p *parser, closer string, item func() T) []T {
	var items []T
	for !p.accept(closer) {
		items = append(items, item())
		if !p.accept(",") {
			p.expect(closer)
			break
		}
	}
	return items
}

func (p *parser) structDeclaration() {
	name := p.name()
	t := p.structNamed(name)
	if t.fields != nil {
		reject(name.pos, "%s is declared twice", t)
	}
	p.expect("{")
	t.pos, t.fields = name.pos, separated(p, "}", p.typedName)
	if t.fields == nil {
		reject(name.pos, "%s needs a field", t)
	}
}

// structNamed returns the one struct of a name, which may be declared later.
func (p *parser) structNamed(name token) *typ {
	if i := slices.IndexFunc(p.structs, func(t *typ) bool { return t.name == name.text }); i >= 0 {
		return p.structs[i]
	}
	t := &typ{kind: structKind, name: name.text, pos: name.pos}
	p.structs = append(p.structs, t)
	return t
}

func (p *parser) newName() *variable {
	name := p.name()
	return &variable{pos: name.pos, name: name.text}
}

func (p *parser) typedName() *variable {
	v := p.newName()
	p.expect(":")
	v.typ = p.typ()
	return v
}

func (p *parser) typ() *typ {
	t := p.next()
	switch t.text {
	case "int":
		return intType
	case "bool":
		return boolType
	case "string":
		return stringType
	case "[":
		p.expect("]")
		return arrayOf(p.typ())
	case "fn":
		p.expect("(")
		return funcOf(separated(p, ")", p.typ), p.result())
	}
	if t.kind != nameToken {
		reject(t.pos, "expected a type, but found %v", t)
	}
	return p.structNamed(t)
}

func (p *parser) result() *typ {
	if p.accept("->") {
		return p.typ()
	}
	return voidType
}

func (p *parser) function(pos position, name string) *function {
	p.expect("(")
	return &function{pos: pos, name: name, params: separated(p, ")", p.typedName), result: p.result(), body: p.block()}
}

func (p *parser) block() *block {
	b := &block{node: node{p.expect("{")}}
	for p.peek().text != "}" && p.peek().kind != endToken {
		b.statements = append(b.statements, p.statement())
	}
	b.end = p.expect("}")
	return b
}

func (p *parser) statement() statement {
	at := node{p.peek().pos}
	switch {
	case p.accept("if"):
		s := &ifStatement{node: at, condition: p.expression(), then: p.block()}
		if !p.accept("else") {
			return s
		}
		if p.peek().text == "if" {
			s.otherwise = p.statement()
		} else {
			s.otherwise = p.block()
		}
		return s
	case p.accept("while"):
		return &whileStatement{at, p.expression(), p.block()}
	case p.accept("for"):
		v := p.newName()
		p.expect("in")
		from := p.expression()
		p.expect("..")
		return &forStatement{at, v, from, p.expression(), p.block()}
	}
	s := p.simpleStatement(at)
	p.expect(";")
	return s
}

func (p *parser) simpleStatement(at node) statement {
	switch {
	case p.accept("let"):
		v := p.newName()
		p.expect("=")
		return &letStatement{at, v, p.expression()}
	case p.accept("return"):
		if p.peek().text == ";" {
			return &returnStatement{node: at}
		}
		return &returnStatement{at, p.expression()}
	}
	e := p.expression()
	if p.accept("=") {
		return &assignment{at, e, p.expression()}
	}
	c, isCall := e.(*call)
	if !isCall {
		reject(at.pos, "this value is not used")
	}
	return &callStatement{at, c}
}
