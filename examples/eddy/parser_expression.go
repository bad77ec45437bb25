package main

import (
	"strconv"
	"strings"
)

var precedence = map[string]int{
	"||": 1,
	"&&": 2,
	"==": 3, "!=": 3, "<": 3, "<=": 3, ">": 3, ">=": 3,
	"+": 4, "-": 4,
	"*": 5, "/": 5, "%": 5,
}

func at(t token) typed { return typed{node: node{t.pos}} }

func (p *parser) expression() expression { return p.tighterThan(0) }

// tighterThan parses operands and the operators between them, as long as those have more than some precedence.
func (p *parser) tighterThan(level int) expression {
	x := p.operand()
	for precedence[p.peek().text] > level {
		op := p.next()
		x = &binary{at(op), op.text, x, p.tighterThan(precedence[op.text])}
	}
	return x
}

func (p *parser) operand() expression {
	if op := p.peek(); p.accept("-") || p.accept("!") {
		return &unary{at(op), op.text, p.operand()}
	}
	x := p.primary()
	for {
		switch t := p.peek(); {
		case p.accept("("):
			x = &call{at(t), x, separated(p, ")", p.expression)}
		case p.accept("["):
			x = &indexing{at(t), x, p.expression()}
			p.expect("]")
		case p.accept("."):
			x = &selection{typed: at(t), x: x, name: p.name().text}
		default:
			return x
		}
	}
}

func (p *parser) primary() expression {
	t := p.next()
	switch {
	case t.kind == nameToken:
		return &reference{typed: at(t), name: t.text}
	case t.kind == intToken:
		n, err := strconv.ParseInt(t.text, 0, 64)
		if err != nil {
			reject(t.pos, "%s is no int", t.text)
		}
		return &literal{at(t), n}
	case t.kind == stringToken:
		text, err := strconv.Unquote(t.text)
		if err != nil || strings.Contains(text, "\x00") {
			reject(t.pos, "a string cannot hold a zero byte, or an escape that is no character")
		}
		return &literal{at(t), text}
	case t.text == "true" || t.text == "false":
		return &literal{at(t), t.text == "true"}
	case t.text == "fn":
		return &closure{at(t), p.function(t.pos, "closure")}
	case t.text == "[":
		return p.array(t)
	case t.text != "(":
		reject(t.pos, "expected a value, but found %v", t)
	}
	x := p.expression()
	p.expect(")")
	return x
}

func (p *parser) array(opener token) expression {
	if p.accept("]") {
		return &list{typed: at(opener), elem: p.typ()}
	}
	first := p.expression()
	if p.accept(",") {
		return &list{typed: at(opener), elements: append([]expression{first}, separated(p, "]", p.expression)...)}
	}
	var array expression = &list{typed: at(opener), elements: []expression{first}}
	if p.accept(";") {
		array = &repetition{at(opener), first, p.expression()}
	}
	p.expect("]")
	return array
}
