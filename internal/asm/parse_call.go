package asm

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// A call is one that is being read. Its signature is only the result, if no more was written.
type call struct {
	upgrade.Call
	pos       int
	intrinsic token // the callee's name, if that starts with "llvm."
}

// call reads a call, invoke or callbr. It returns nil for a call that has become a debug record.
func (p *parser) call(op ir.Op) *ir.Value {
	c := call{pos: p.pos}
	c.Flags = p.flagIf("tail", ir.Tail) | p.flagIf("musttail", ir.MustTail) | p.flagIf("notail", ir.NoTail)
	p.expectWord(op.String())
	c.Flags |= p.flags(op)
	c.CC, c.Attrs.Ret = p.callingConvention(), p.valueAttrs()
	space := p.addrSpace(p.m.Layout.CodeSpace)
	c.Signature = p.typeOrVoid()
	switch {
	case p.kind == tGlobal && strings.HasPrefix(p.text, "llvm."):
		c.intrinsic = p.take(tGlobal, "")
		if k, ok := upgrade.DebugIntrinsic(c.intrinsic.text); ok && op == ir.OpCall {
			p.debugCall(k, c.pos)
			return nil
		}
	case p.acceptWord("asm"):
		c.Callee = p.inlineAsm()
	default:
		c.Callee = p.value(p.m.Ptr(space))
	}
	base := len(p.valueStack)
	p.arguments(&c)
	c.Attrs.Fn = p.fnAttrs()
	if c.Callee == nil {
		p.resolveIntrinsic(&c)
		c.Finish(p.fn, c.intrinsic.text)
	}
	p.settleSignature(&c)
	p.valueStack = append(p.valueStack[:base], c.Args...)
	if p.accept('[') {
		c.Bundles = p.bundles()
	}
	p.valueStack = append(p.valueStack, c.Callee)
	v := p.fn.NewInstr(op, c.Signature.Elem, pop(&p.valueStack, base)...).SetFlags(c.Flags)
	v.SetElemType(c.Signature)
	c.Attrs.Params = ir.TrimParams(c.Attrs.Params)
	v.SetSite(p.shared.Site(c.CallSite))
	if c.SizedLifetime {
		p.fixups = append(p.fixups, func() { upgrade.Lifetime(v) })
	}
	if p.callTargets(v); op == ir.OpCallBr {
		return upgrade.CallBr(p.fn, v)
	}
	return v
}

func (p *parser) callTargets(v *ir.Value) {
	if v.Op == ir.OpCall {
		return
	}
	p.expectWord("to")
	if v.AddSucc(p.label()); v.Op == ir.OpCallBr {
		p.labelList(v)
		return
	}
	p.expectWord("unwind")
	v.AddSucc(p.label())
}

func (p *parser) inlineAsm() *ir.Value {
	a := ir.Asm{
		SideEffect: p.acceptWord("sideeffect"), AlignStack: p.acceptWord("alignstack"),
		Intel: p.acceptWord("inteldialect"), Unwind: p.acceptWord("unwind"), Text: p.string(),
	}
	p.expect(',')
	a.Constraints = p.string()
	return p.m.InlineAsm(a)
}

func (p *parser) arguments(c *call) {
	base := len(p.valueStack)
	p.paramAttrs = p.paramAttrs[:0]
	for p.expect('('); p.more(len(p.paramAttrs), ')'); {
		if c.Flags&ir.MustTail != 0 && p.fn.ValueType.Variadic && p.accept(tDots) {
			p.expect(')')
			break
		}
		t := p.paramType()
		p.paramAttrs = append(p.paramAttrs, p.valueAttrs())
		arg := p.argument(t)
		p.valueStack = append(p.valueStack, arg)
	}
	c.Args, c.Attrs.Params = p.valueStack[base:], p.paramAttrs
}

// argument reads a value, or metadata if the type says so.
func (p *parser) argument(t *ir.Type) *ir.Value {
	if t.Kind != ir.MetadataKind {
		return p.value(t)
	}
	if p.is("null") {
		p.expected("metadata")
	}
	return p.m.MetaArg(p.metaOperand())
}

// settleSignature completes a signature of which only the result was written.
func (p *parser) settleSignature(c *call) {
	if c.Signature.Kind == ir.FuncKind {
		return
	}
	if c.Callee != nil && c.Callee.Op == ir.OpFunc {
		t := c.Callee.Global().ValueType
		if t.Elem == c.Signature && !t.Variadic && slices.EqualFunc(t.Fields, c.Args, func(t *ir.Type, arg *ir.Value) bool { return t == arg.Type }) {
			c.Signature = t
			return
		}
	}
	p.checkResult(c.Signature, c.pos)
	base := len(p.typeStack)
	for _, arg := range c.Args {
		p.typeStack = append(p.typeStack, arg.Type)
	}
	c.Signature = p.m.FuncType(c.Signature, pop(&p.typeStack, base), false)
}

// bundles reads operand bundles, and pushes their operands.
func (p *parser) bundles() (bundles []ir.Bundle) {
	if p.kind == ']' {
		p.expected("an operand bundle")
	}
	for p.more(len(bundles), ']') {
		bundle := ir.Bundle{Tag: p.string()}
		for p.expect('('); p.more(bundle.NumArgs, ')'); bundle.NumArgs++ {
			arg := p.argument(p.typ())
			p.valueStack = append(p.valueStack, arg)
		}
		bundles = append(bundles, bundle)
	}
	return bundles
}

// resolveIntrinsic finds the callee of a call to llvm.*, which needs no declaration.
func (p *parser) resolveIntrinsic(c *call) {
	if g := p.globals.get(c.intrinsic); g != nil {
		c.Callee = g.Value
		return
	}
	p.settleSignature(c)
	name, err := c.Intrinsic(c.intrinsic.text)
	check(c.intrinsic.pos, err)
	if slices.Contains(p.opts.overloaded, name) {
		name += "." + c.Signature.Mangled() // which tells them apart until LLVM gives each its own name
	}
	f := p.m.Declare(name, c.Signature, ir.Attrs{})
	if f == nil {
		message := "@" + name + " is used with more than one type; declare each under its full name"
		panic(&fault{pos: c.intrinsic.pos, message: message, overloaded: name})
	}
	c.Callee = f.Value
}
