package asm

import (
	"math"
	"sync"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

var opcodes = sync.OnceValue(func() map[string]ir.Op {
	ops := make(map[string]ir.Op, ir.NumOps)
	for op := ir.NumOps - 1; op >= ir.OpRet; op-- {
		ops[op.String()] = op
	}
	return ops
})

// opcode returns the instruction that a word names, or [ir.OpErased].
func opcode(word string) ir.Op {
	switch word { // most of all instructions, and quicker than the map
	case "load":
		return ir.OpLoad
	case "store":
		return ir.OpStore
	case "br":
		return ir.OpBr
	case "getelementptr":
		return ir.OpGEP
	case "call", "tail", "musttail", "notail":
		return ir.OpCall
	case "alloca":
		return ir.OpAlloca
	case "icmp":
		return ir.OpICmp
	}
	return opcodes()[word]
}

// flagWords has the flags that follow an opcode, in the order in which they are written.
var flagWords = [...]struct {
	word string
	flag ir.Flags
}{
	{"inbounds", ir.InBounds}, {"nusw", ir.NUSW}, {"nuw", ir.NUW}, {"nsw", ir.NSW}, {"exact", ir.Exact},
	{"disjoint", ir.Disjoint}, {"nneg", ir.NonNeg}, {"samesign", ir.SameSign}, {"fast", ir.FastMath},
	{"reassoc", ir.Reassoc}, {"nnan", ir.NoNaNs}, {"ninf", ir.NoInfs}, {"nsz", ir.NoSignedZeros},
	{"arcp", ir.AllowReciprocal}, {"contract", ir.AllowContract}, {"afn", ir.ApproxFunc},
}

func (p *parser) flags(op ir.Op) (flags ir.Flags) {
	allowed := op.AllowedFlags()
words:
	for allowed != 0 && p.kind == tWord {
		for i := range flagWords {
			if f := &flagWords[i]; allowed.Has(f.flag) && f.word == p.text {
				flags |= f.flag
				p.next()
				continue words
			}
		}
		break
	}
	return flags
}

func (p *parser) predicate(op ir.Op) ir.Pred {
	if op == ir.OpFCmp {
		return keyword(p, "a predicate of fcmp", ir.FFalse, ir.FTrue+1)
	}
	for _, pred := range ir.IntPreds {
		if p.acceptWord(pred.String()) {
			return pred
		}
	}
	p.expected("a predicate of icmp")
	return 0
}

// instruction reads an instruction from its opcode up to its metadata. The verifier checks its types.
func (p *parser) instruction() *ir.Value {
	op := ir.OpErased
	if p.kind == tWord {
		op = opcode(p.text)
	}
	switch {
	case op == ir.OpErased:
		p.expected("an instruction")
	case op.IsCall():
		return p.call(op)
	}
	switch p.next(); {
	case op.IsMemory():
		return p.memoryInstr(op)
	case op.IsPad() || op == ir.OpCatchRet || op == ir.OpCleanupRet:
		return p.exceptionInstr(op)
	case op.IsTerminator():
		return p.terminator(op)
	}
	flags := p.flags(op)
	return p.computation(op).SetFlags(flags)
}

func (p *parser) computation(op ir.Op) *ir.Value {
	switch {
	case op.IsBinary():
		x := p.operand()
		p.expect(',')
		return p.fn.NewInstr(op, x.Type, x, p.value(x.Type))
	case op.IsCompare():
		pred, x := p.predicate(op), p.operand()
		p.expect(',')
		v := p.fn.NewInstr(op, x.Type.WithBits(1), x, p.value(x.Type))
		v.SetPred(pred)
		return v
	case op.IsCast():
		x := p.operand()
		p.expectWord("to")
		return p.fn.NewInstr(op, p.typ(), x)
	case op == ir.OpVAArg:
		list := p.operand()
		p.expect(',')
		return p.fn.NewInstr(op, p.typ(), list)
	case op == ir.OpPhi:
		return p.phi()
	case op == ir.OpExtractValue || op == ir.OpInsertValue:
		return p.memberInstr(op)
	}
	pos, e := p.pos, upgrade.Expr{Op: op}
	if op == ir.OpGEP {
		e.Elem = p.typ()
		p.expect(',')
	}
	base := len(p.valueStack)
	for first := true; first || p.comma(); first = false {
		arg := p.operand()
		p.valueStack = append(p.valueStack, arg)
	}
	e.Args = pop(&p.valueStack, base)
	t := e.ResultType()
	if t == nil {
		failAt(pos, "wrong operands for %v", op)
	}
	v := p.fn.NewInstr(op, t, e.Args...)
	v.SetElemType(e.Elem)
	return v
}

func (p *parser) phi() *ir.Value {
	t := p.typ()
	v := p.fn.NewInstr(ir.OpPhi, t)
	for more := p.kind == '['; more; more = p.comma() {
		p.expect('[')
		x := p.value(t)
		p.expect(',')
		from := p.blockNamed(p.take(tLocal, "a label"))
		p.expect(']')
		v.AddIncoming(x, from)
		if len(p.expanded) > 0 {
			p.fixups, p.expanded = append(p.fixups, upgrade.OnEdge(v, p.expanded)), p.expanded[:0]
		}
	}
	return v
}

func (p *parser) memberInstr(op ir.Op) *ir.Value {
	args := append(make([]*ir.Value, 0, 2), p.operand())
	if op == ir.OpInsertValue {
		p.expect(',')
		args = append(args, p.operand())
	}
	t, path := args[0].Type, make([]int, 0, 4)
	p.expect(',')
	for first := true; first || p.comma(); first = false {
		pos, index := p.pos, int(p.unsigned("an index", math.MaxUint32))
		if !t.IsAggregate() || uint(index) >= uint(t.NumMembers()) {
			failAt(pos, "%v has no member %d", t, index)
		}
		t, path = t.Member(index), append(path, index)
	}
	if op == ir.OpInsertValue {
		t = args[0].Type
	}
	v := p.fn.NewInstr(op, t, args...)
	v.SetIndices(path)
	return v
}

func (p *parser) terminator(op ir.Op) *ir.Value {
	void := p.m.Void()
	switch op {
	case ir.OpBr:
		return p.branch()
	case ir.OpRet:
		if t := p.typeOrVoid(); t != void {
			return p.fn.NewInstr(op, void, p.value(t))
		}
	case ir.OpResume:
		return p.fn.NewInstr(op, void, p.operand())
	case ir.OpSwitch:
		v := p.fn.NewInstr(op, void, p.operand())
		p.expect(',')
		v.AddSucc(p.label())
		for p.expect('['); !p.accept(']'); {
			value := p.typedConstant()
			p.expect(',')
			v.AddCase(value, p.label())
		}
		return v
	case ir.OpIndirectBr:
		v := p.fn.NewInstr(op, void, p.operand())
		p.expect(',')
		p.labelList(v)
		return v
	}
	return p.fn.NewInstr(op, void)
}

func (p *parser) branch() *ir.Value {
	if p.is("label") {
		v := p.fn.NewInstr(ir.OpBr, p.m.Void())
		v.AddSucc(p.label())
		return v
	}
	v := p.fn.NewInstr(ir.OpCondBr, p.m.Void(), p.operand())
	for range 2 {
		p.expect(',')
		v.AddSucc(p.label())
	}
	return v
}

func (p *parser) labelList(v *ir.Value) {
	p.expect('[')
	for n := 0; p.more(n, ']'); n++ {
		v.AddSucc(p.label())
	}
}

func (p *parser) exceptionInstr(op ir.Op) *ir.Value {
	if op == ir.OpLandingPad {
		return p.landingPad()
	}
	tokenType := p.m.Primitive(ir.TokenKind)
	t, link := tokenType, "within"
	if !op.IsPad() {
		t, link = p.m.Void(), "from"
	}
	p.expectWord(link)
	args := []*ir.Value{p.value(tokenType)}
	if !op.IsTerminator() {
		for p.expect('['); p.more(len(args)-1, ']'); {
			args = append(args, p.argument(p.typ()))
		}
		return p.fn.NewInstr(op, t, args...)
	}
	v := p.fn.NewInstr(op, t, args...)
	switch op {
	case ir.OpCatchRet:
		p.expectWord("to")
		v.AddSucc(p.label())
		return v
	case ir.OpCatchSwitch:
		p.labelList(v)
	}
	if p.expectWord("unwind"); p.acceptWord("to") {
		p.expectWord("caller")
		return v.SetFlags(ir.UnwindToCaller & op.AllowedFlags())
	}
	v.AddSucc(p.label())
	return v
}

func (p *parser) landingPad() *ir.Value {
	t, flags := p.typ(), p.flagIf("cleanup", ir.Cleanup)
	var clauses []*ir.Value
	for p.is("catch") || p.is("filter") {
		pos, isFilter := p.pos, p.acceptAny("catch", "filter") == "filter"
		clause := p.typedConstant()
		if isFilter != (clause.Type.Kind == ir.ArrayKind) {
			failAt(pos, "a filter takes an array, and a catch does not")
		}
		clauses = append(clauses, clause)
	}
	return p.fn.NewInstr(ir.OpLandingPad, t, clauses...).SetFlags(flags)
}
