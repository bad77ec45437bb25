package asm

import "github.com/gyre/gyre/internal/ir"

func (p *parser) flagIf(word string, flag ir.Flags) ir.Flags {
	if p.acceptWord(word) {
		return flag
	}
	return 0
}

func (p *parser) memoryInstr(op ir.Op) (v *ir.Value) {
	if op == ir.OpAlloca {
		return p.alloca()
	}
	atomic := op != ir.OpLoad && op != ir.OpStore || p.acceptWord("atomic")
	var flags ir.Flags
	if op == ir.OpCmpXchg {
		flags = p.flagIf("weak", ir.Weak)
	}
	if op != ir.OpFence {
		flags |= p.flagIf("volatile", ir.Volatile)
	}
	following := func() *ir.Value {
		p.expect(',')
		return p.operand()
	}
	switch op {
	case ir.OpLoad:
		v = p.fn.NewInstr(op, p.typ(), following())
	case ir.OpStore:
		v = p.fn.NewInstr(op, p.m.Void(), p.operand(), following())
	case ir.OpFence:
		v = p.fn.NewInstr(op, p.m.Void())
	case ir.OpCmpXchg:
		address, expected, replacement := p.operand(), following(), following()
		v = p.fn.NewInstr(op, p.m.Struct(false, expected.Type, p.m.Bool()), address, expected, replacement)
	default:
		rmw, address, x := keyword(p, "an operation of atomicrmw", ir.RMWXchg, ir.NumRMWs), p.operand(), following()
		v = p.fn.NewInstr(op, x.Type, address, x)
		v.SetRMW(rmw)
	}
	if atomic {
		p.atomicSuffix(v)
	}
	if op != ir.OpFence && p.comma() {
		p.expectWord("align")
		v.SetAlign(p.alignment())
	}
	return v.SetFlags(flags)
}

func (p *parser) atomicSuffix(v *ir.Value) {
	scope := ""
	if p.acceptWord("syncscope") {
		p.expect('(')
		scope = p.string()
		p.expect(')')
	}
	success, failure := p.ordering(), ir.NotAtomic
	if v.Op == ir.OpCmpXchg {
		failure = p.ordering()
	}
	v.SetAtomic(success, failure, scope)
}

func (p *parser) ordering() ir.Ordering {
	return keyword(p, "an atomic ordering", ir.Unordered, ir.NumOrderings)
}

// An enumeration is a type whose values are dense, and are written as keywords.
type enumeration interface {
	~uint8
	String() string
}

// keyword reads one of the values from first up to but excluding end.
func keyword[T enumeration](p *parser, what string, first, end T) T {
	for value := first; value < end; value++ {
		if p.acceptWord(value.String()) {
			return value
		}
	}
	p.expected(what)
	return 0
}

func (p *parser) alloca() *ir.Value {
	flags := p.flagIf("inalloca", ir.InAlloca) | p.flagIf("swifterror", ir.SwiftError)
	t, count, align, space := p.typ(), p.m.Int(32).Int(1), int64(0), 0
	more := p.comma()
	if more && !p.is("align") && !p.is("addrspace") {
		count = p.operand()
		more = p.comma()
	}
	if more && p.acceptWord("align") {
		align = p.alignment()
		more = p.comma()
	}
	if more {
		if !p.is("addrspace") {
			p.expected("'align' or 'addrspace'")
		}
		space = p.addrSpace(0)
	}
	v := p.fn.NewInstr(ir.OpAlloca, p.m.Ptr(space), count)
	v.SetElemType(t)
	return v.SetAlign(align).SetFlags(flags)
}
