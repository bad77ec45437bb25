package asm

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// expression reads a constant expression. One of a kind that LLVM has since removed becomes an instruction.
func (p *parser) expression() *ir.Value {
	pos := p.pos
	e := upgrade.Expr{Op: opcode(p.text)}
	if computes := e.Op.IsPure() || e.Op.IsDivision(); !computes || e.Op == ir.OpFreeze || e.Op == ir.OpExtractValue || e.Op == ir.OpInsertValue {
		p.expected("a value")
	}
	p.next()
	if e.Flags = p.flags(e.Op); e.Op.IsCompare() {
		e.Pred = p.predicate(e.Op)
	}
	if e.Op == ir.OpGEP && p.acceptWord("inrange") {
		e.InRange = p.inRange()
	}
	p.exprOperands(&e)
	if e.Type = e.ResultType(); e.Type == nil {
		failAt(pos, "wrong operands for %v", e.Op)
	}
	if !e.IsStillConstant() {
		return p.expand(&e, pos)
	}
	c, err := e.Constant()
	check(pos, err)
	return c
}

func (p *parser) inRange() string {
	pos, i64 := p.pos, p.m.Int(64)
	p.expect('(')
	first := p.constant(i64)
	p.expect(',')
	end := p.constant(i64)
	if p.expect(')'); first.Op != ir.OpInt || end.Op != ir.OpInt || !first.Int().SLT(end.Int()) {
		failAt(pos, "inrange needs a start and a larger end")
	}
	return fmt.Sprintf("%v, %v", first.Int(), end.Int())
}

func (p *parser) exprOperands(e *upgrade.Expr) {
	p.expect('(')
	if e.Op.IsCast() {
		e.Args = append(e.Args, p.operand())
		p.expectWord("to")
		e.Type = p.typ()
		p.expect(')')
		return
	}
	if e.Op == ir.OpGEP {
		e.Elem = p.typ()
		p.expect(',')
	}
	for p.more(len(e.Args), ')') {
		if e.Op == ir.OpGEP && p.acceptWord("inrange") {
			e.Marked = len(e.Args)
		}
		e.Args = append(e.Args, p.operand())
	}
}

// expand makes an instruction of an expression, to be placed before the instruction that is being read.
func (p *parser) expand(e *upgrade.Expr, pos int) *ir.Value {
	if p.fn == nil {
		failAt(pos, "%v is no longer a constant expression, and outside a function nothing can stand in for it", e.Op)
	}
	isLocal := func(arg *ir.Value) bool { return !arg.IsConst() && (!arg.IsInstr() || arg.Block() != nil) }
	if slices.ContainsFunc(e.Args, isLocal) {
		failAt(pos, "the operands of a constant expression must be constants")
	}
	v := e.Instr(p.fn)
	p.instrPos.Set(v.ID(), int32(pos))
	p.expanded = append(p.expanded, v)
	return v
}

// placeExpanded puts the instructions that stand for old constant expressions before their user.
func (p *parser) placeExpanded(user *ir.Value) {
	for _, v := range p.expanded {
		v.Loc = user.Loc
		p.block.Append(v)
	}
	p.expanded = p.expanded[:0]
}
