package asm

import "github.com/gyre/gyre/internal/ir"

func (p *printer) instr(v *ir.Value) {
	if !v.Type.IsVoid() {
		p.value(v)
		p.str(" = ")
	}
	switch op := v.Op; {
	case op.IsMemory():
		p.memoryInstr(v)
	case op.IsCall():
		p.call(v)
	case op.IsPad() || op == ir.OpCatchRet || op == ir.OpCleanupRet:
		p.exceptionInstr(v)
	case op.IsTerminator():
		p.terminator(v)
	default:
		p.computation(v)
	}
	if v.Loc != nil {
		p.str(", !dbg ")
		p.metadata(v.Loc)
	}
	if v.Attachments() != nil {
		p.attachments(v.Attachments(), ", ")
	}
}

func (p *printer) computation(v *ir.Value) {
	p.word(v.Op.String())
	p.flags(v.Flags())
	switch {
	case v.Op == ir.OpPhi:
		p.typ(v.Type)
		for i, arg := range v.Args() {
			p.strIf(i > 0, ",")
			p.str(" [ ")
			p.value(arg)
			p.str(", ")
			p.block(v.Incoming(i))
			p.str(" ]")
		}
		return
	case v.Op.IsCompare():
		p.word(v.Pred().String())
		fallthrough
	case v.Op.IsBinary():
		p.operand(v.Arg(0))
		p.str(", ")
		p.value(v.Arg(1))
		return
	case v.Op == ir.OpGEP:
		p.typ(v.ElemType())
		p.str(", ")
	}
	switch p.operands(v, 0, v.NumArgs()); {
	case v.Op.IsCast():
		p.str(" to ")
		p.typ(v.Type)
	case v.Op == ir.OpVAArg:
		p.str(", ")
		p.typ(v.Type)
	case v.Op == ir.OpExtractValue || v.Op == ir.OpInsertValue:
		for _, index := range v.Indices() {
			p.str(", ")
			p.int(index)
		}
	}
}

func (p *printer) memoryInstr(v *ir.Value) {
	if v.Op == ir.OpAlloca {
		p.alloca(v)
		return
	}
	if p.str(v.Op.String()); !v.IsSimple() || v.Has(ir.Weak) {
		p.strIf(v.Ordering() != ir.NotAtomic && (v.Op == ir.OpLoad || v.Op == ir.OpStore), " atomic")
		p.strIf(v.Has(ir.Weak), " weak")
		p.strIf(v.Has(ir.Volatile), " volatile")
	}
	p.strIf(v.Op != ir.OpFence, " ")
	switch v.Op {
	case ir.OpLoad:
		p.typ(v.Type)
		p.str(", ")
	case ir.OpAtomicRMW:
		p.word(v.RMW().String())
	}
	if p.operands(v, 0, v.NumArgs()); v.Ordering() != ir.NotAtomic {
		if scope := v.SyncScope(); scope != "" {
			p.str(" syncscope(")
			p.quoted(scope)
			p.char(')')
		}
		p.str(" " + v.SuccessOrdering().String())
		p.strIf(v.Op == ir.OpCmpXchg, " "+v.FailureOrdering().String())
	}
	p.align(v)
}

func (p *printer) align(v *ir.Value) {
	if align := v.StatedAlign(); align != 0 {
		p.str(", align ")
		p.int(int(align))
	}
}

func (p *printer) alloca(v *ir.Value) {
	p.str("alloca ")
	p.strIf(v.Has(ir.InAlloca), "inalloca ")
	p.strIf(v.Has(ir.SwiftError), "swifterror ")
	p.typ(v.ElemType())
	if count := v.Arg(0); count == nil || count.Type.Bits != 32 || !count.IsOne() {
		p.str(", ")
		p.operand(count)
	}
	if p.align(v); v.Type.AddrSpace != 0 {
		p.str(", ")
		p.addrSpace(v.Type.AddrSpace)
	}
}

func (p *printer) labels(blocks []*ir.Block) {
	for i, b := range blocks {
		p.strIf(i > 0, ", ")
		p.label(b)
	}
}

func (p *printer) terminator(v *ir.Value) {
	if p.str(v.Op.String()); v.NumArgs() > 0 {
		p.char(' ')
		p.operand(v.Arg(0))
	}
	switch v.Op {
	case ir.OpRet:
		p.strIf(v.NumArgs() == 0, " void")
	case ir.OpBr, ir.OpCondBr:
		p.strIf(v.Op == ir.OpCondBr, ",")
		p.char(' ')
		p.labels(v.Blocks())
	case ir.OpIndirectBr:
		p.str(", [")
		p.labels(v.Blocks())
		p.char(']')
	case ir.OpSwitch:
		p.str(", ")
		p.label(v.Succ(0))
		p.str(" [")
		for i := 1; i < v.NumArgs(); i++ {
			p.str("\n    ")
			p.operand(v.Arg(i))
			p.str(", ")
			p.label(v.Succ(i))
		}
		p.str("\n  ]")
	}
}

// continuation starts the second line of an instruction.
const continuation = "\n          "

func (p *printer) call(v *ir.Value) {
	site, signature := v.Site(), v.ElemType()
	p.strIf(v.Has(ir.Tail) && !v.Has(ir.MustTail), "tail ")
	p.strIf(v.Has(ir.MustTail), "musttail ")
	p.strIf(v.Has(ir.NoTail), "notail ")
	p.word(v.Op.String())
	p.flags(v.Flags() & ir.FastMath)
	p.word(site.CC)
	p.word(p.attrText(site.Attrs.Ret))
	if callee := v.Called(); callee != nil && (callee.Type.AddrSpace != 0 || p.m.Layout.CodeSpace != 0) {
		p.addrSpace(callee.Type.AddrSpace)
		p.char(' ')
	}
	if signature.Variadic {
		p.typ(signature)
	} else {
		p.typ(v.Type)
	}
	p.char(' ')
	p.value(v.Called())
	p.arguments(v)
	p.fnAttrs(site.Attrs.Fn)
	p.bundles(v)
	if v.Op == ir.OpCall {
		return
	}
	p.str(continuation + "to ")
	if p.label(v.Succ(0)); v.Op == ir.OpInvoke {
		p.str(" unwind ")
		p.label(v.Succ(1))
		return
	}
	p.str(" [")
	p.labels(v.Blocks()[1:])
	p.char(']')
}

func (p *printer) arguments(v *ir.Value) {
	attrs := v.Site().Attrs
	p.char('(')
	for i := range v.NumCallArgs() {
		if p.strIf(i > 0, ", "); v.Arg(i) != nil {
			p.typ(v.Arg(i).Type)
			p.char(' ')
		}
		p.word(p.attrText(attrs.Param(i)))
		p.value(v.Arg(i))
	}
	if v.Has(ir.MustTail) && p.names.fn.ValueType.Variadic {
		p.strIf(v.NumCallArgs() > 0, ", ")
		p.str("...")
	}
	p.char(')')
}

func (p *printer) bundles(v *ir.Value) {
	bundles := v.Site().Bundles
	if len(bundles) == 0 {
		return
	}
	p.str(" [ ")
	at := v.NumCallArgs()
	for i, bundle := range bundles {
		p.strIf(i > 0, ", ")
		p.quoted(bundle.Tag)
		p.char('(')
		p.operands(v, at, at+bundle.NumArgs)
		p.char(')')
		at += bundle.NumArgs
	}
	p.str(" ]")
}

func (p *printer) exceptionInstr(v *ir.Value) {
	if p.word(v.Op.String()); v.Op == ir.OpLandingPad {
		p.typ(v.Type)
		p.strIf(v.Has(ir.Cleanup), continuation+"cleanup")
		for _, clause := range v.Args() {
			p.strIf(clause.Type.Kind == ir.ArrayKind, continuation+"filter ")
			p.strIf(clause.Type.Kind != ir.ArrayKind, continuation+"catch ")
			p.operand(clause)
		}
		return
	}
	p.strIf(v.Op.IsPad(), "within ")
	p.strIf(!v.Op.IsPad(), "from ")
	p.value(v.Arg(0))
	unwind := v.Blocks()
	switch v.Op {
	case ir.OpCatchPad, ir.OpCleanupPad:
		p.str(" [")
		p.operands(v, 1, v.NumArgs())
		p.char(']')
		return
	case ir.OpCatchRet:
		p.str(" to ")
		p.label(v.Succ(0))
		return
	case ir.OpCatchSwitch:
		handlers := len(unwind)
		if !v.Has(ir.UnwindToCaller) {
			handlers--
		}
		p.str(" [")
		p.labels(unwind[:handlers])
		p.char(']')
		unwind = unwind[handlers:]
	}
	p.str(" unwind ")
	p.strIf(len(unwind) == 0, "to caller")
	p.labels(unwind)
}
