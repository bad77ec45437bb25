package asm

import (
	"fmt"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// An expr is a constant expression as it is written.
type expr struct {
	op      ir.Op
	flags   ir.Flags
	pred    ir.Pred
	typ     *ir.Type
	elem    *ir.Type
	args    []*ir.Value
	inRange string
	// marked is the operand that the old form of inrange stands before, or 0.
	marked int
}

// expression reads a constant expression. One of a kind that LLVM has since removed becomes an instruction.
func (p *parser) expression() *ir.Value {
	pos := p.pos
	e := expr{op: opcode(p.text)}
	if computes := e.op.IsPure() || e.op.IsDivision(); !computes || e.op == ir.OpFreeze || e.op == ir.OpExtractValue || e.op == ir.OpInsertValue {
		p.expected("a value")
	}
	p.next()
	if e.flags = p.flags(e.op); e.op.IsCompare() {
		e.pred = p.predicate(e.op)
	}
	if e.op == ir.OpGEP && p.acceptWord("inrange") {
		e.inRange = p.inRange()
	}
	p.exprOperands(&e)
	if e.typ = e.resultType(); e.typ == nil {
		failAt(pos, "wrong operands for %v", e.op)
	}
	if !e.isStillConstant() {
		return p.expand(&e, pos)
	}
	c := e.typ.Expr(e.op, e.flags, e.elem, e.args...)
	if problem := verify.Operation(c); problem != "" {
		failAt(pos, "%s", problem)
	}
	if e.marked > 0 {
		e.inRange = oldInRange(c, e.marked, pos)
	}
	nonZero := func(index *ir.Value) bool { return !index.IsZero() }
	switch {
	case e.inRange != "":
		return c.WithInRange(e.inRange)
	case e.op == ir.OpShuffleVector && e.args[2].IsZero() && e.args[0].Opcode() == ir.OpInsertElement && e.args[0].Arg(2).IsZero():
		return e.typ.Splat(e.args[0].Arg(1))
	case e.typ == e.args[0].Type && (e.op == ir.OpBitCast || e.op == ir.OpGEP && !slices.ContainsFunc(e.args[1:], nonZero)):
		return e.args[0] // what typed pointers needed
	}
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

func (p *parser) exprOperands(e *expr) {
	p.expect('(')
	if e.op.IsCast() {
		e.args = append(e.args, p.operand())
		p.expectWord("to")
		e.typ = p.typ()
		p.expect(')')
		return
	}
	if e.op == ir.OpGEP {
		e.elem = p.typ()
		p.expect(',')
	}
	for p.more(len(e.args), ')') {
		if e.op == ir.OpGEP && p.acceptWord("inrange") {
			e.marked = len(e.args)
		}
		e.args = append(e.args, p.operand())
	}
}

// resultType returns the expression's type, or nil if it has the wrong number or kind of operands.
func (e *expr) resultType() *ir.Type {
	if !verify.TakesOperands(e.op, len(e.args)) {
		return nil
	}
	switch first := e.args[0].Type; {
	case e.op.IsCast():
		return e.typ
	case e.op.IsCompare():
		return first.WithBits(1)
	case e.op == ir.OpSelect:
		return e.args[1].Type
	case e.op == ir.OpGEP && first.Scalar().IsPtr():
		return ir.GEPType(e.args[0], e.args[1:])
	case e.op == ir.OpExtractElement && first.IsVector():
		return first.Elem
	case e.op == ir.OpShuffleVector && first.IsVector():
		return e.args[2].Type.WithScalar(first.Elem)
	case e.op == ir.OpGEP || e.op == ir.OpExtractElement || e.op == ir.OpShuffleVector:
		return nil
	default:
		return first
	}
}

func (e *expr) isStillConstant() bool {
	return e.op.HasConstantForm() && !slices.ContainsFunc(e.args, func(arg *ir.Value) bool { return !arg.IsConst() })
}

// expand makes an instruction of an expression, to be placed before the instruction that is being read.
func (p *parser) expand(e *expr, pos int) *ir.Value {
	if p.fn == nil {
		failAt(pos, "%v is no longer a constant expression, and outside a function nothing can stand in for it", e.op)
	}
	isLocal := func(arg *ir.Value) bool { return !arg.IsConst() && (!arg.IsInstr() || arg.Block() != nil) }
	if slices.ContainsFunc(e.args, isLocal) {
		failAt(pos, "the operands of a constant expression must be constants")
	}
	v := p.fn.NewInstr(e.op, e.typ, e.args...).SetFlags(e.flags)
	if v.SetElemType(e.elem); e.op.IsCompare() {
		v.SetPred(e.pred)
	}
	p.instrPos.Set(v.ID(), int32(pos))
	p.expanded = append(p.expanded, v)
	return v
}

// oldInRange turns an inrange mark on an index into bounds in bytes from the GEP's result.
func oldInRange(gep *ir.Value, marked, pos int) string {
	args := gep.AppendArgs(nil)
	whole, wholeKnown := gep.ConstOffset()
	part, partKnown := gep.WithArgs(args[:marked+1]...).ConstOffset()
	if !wholeKnown || !partKnown {
		failAt(pos, "inrange needs constant indices")
	}
	t := gep.ElemType()
	for _, index := range args[2 : marked+1] {
		n, _ := index.AsInt() // the offset is constant
		t = t.Member(n.Clamp(math.MaxInt32))
	}
	return fmt.Sprintf("%d, %d", part-whole, part-whole+t.Size())
}
