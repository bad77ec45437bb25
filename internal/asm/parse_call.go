package asm

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A call is a call, invoke or callbr that is being read. Its slices are scratch space.
type call struct {
	ir.CallSite
	pos       int
	flags     ir.Flags
	signature *ir.Type // only the result, if no more was written
	callee    *ir.Value
	intrinsic token // the callee's name, if that starts with "llvm."
	args      []*ir.Value
	// sizedLifetime says that the call is a lifetime marker of the old form, which any pointer could have.
	sizedLifetime bool
}

// call reads a call, invoke or callbr. It returns nil for a call that has become a debug record.
func (p *parser) call(op ir.Op) *ir.Value {
	c := call{pos: p.pos}
	c.flags = p.flagIf("tail", ir.Tail) | p.flagIf("musttail", ir.MustTail) | p.flagIf("notail", ir.NoTail)
	p.expectWord(op.String())
	c.flags |= p.flags(op)
	c.CC, c.Attrs.Ret = p.callingConvention(), p.valueAttrs()
	space := p.addrSpace(p.m.Layout.CodeSpace)
	c.signature = p.typeOrVoid()
	switch {
	case p.kind == tGlobal && strings.HasPrefix(p.text, "llvm."):
		c.intrinsic = p.take(tGlobal, "")
		if k, ok := debugIntrinsic(c.intrinsic.text); ok && op == ir.OpCall {
			p.debugCall(k, c.pos)
			return nil
		}
	case p.acceptWord("asm"):
		c.callee = p.inlineAsm()
	default:
		c.callee = p.value(p.m.Ptr(space))
	}
	base := len(p.valueStack)
	p.arguments(&c)
	c.Attrs.Fn = p.fnAttrs()
	if c.callee == nil {
		p.resolveIntrinsic(&c)
		p.upgradeElementType(&c)
		p.fn.Suspends = p.fn.Suspends || strings.HasPrefix(c.intrinsic.text, "llvm.coro.suspend")
	}
	p.settleSignature(&c)
	p.valueStack = append(p.valueStack[:base], c.args...)
	if p.accept('[') {
		c.Bundles = p.bundles()
	}
	p.valueStack = append(p.valueStack, c.callee)
	v := p.fn.NewInstr(op, c.signature.Elem, pop(&p.valueStack, base)...).SetFlags(c.flags)
	v.SetElemType(c.signature)
	c.Attrs.Params = trimAttrs(c.Attrs.Params)
	v.SetSite(p.cachedSite(c.CallSite))
	if c.sizedLifetime {
		p.fixups = append(p.fixups, func() { settleLifetime(v) })
	}
	if p.callTargets(v); op == ir.OpCallBr {
		return p.upgradeCallBr(v)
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
		if c.flags&ir.MustTail != 0 && p.fn.ValueType.Variadic && p.accept(tDots) {
			p.expect(')')
			break
		}
		t := p.paramType()
		p.paramAttrs = append(p.paramAttrs, p.valueAttrs())
		arg := p.argument(t)
		p.valueStack = append(p.valueStack, arg)
	}
	c.args, c.Attrs.Params = p.valueStack[base:], p.paramAttrs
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
	if c.signature.Kind == ir.FuncKind {
		return
	}
	if c.callee != nil && c.callee.Op == ir.OpFunc {
		t := c.callee.Global().ValueType
		if t.Elem == c.signature && !t.Variadic && slices.EqualFunc(t.Fields, c.args, func(t *ir.Type, arg *ir.Value) bool { return t == arg.Type }) {
			c.signature = t
			return
		}
	}
	p.checkResult(c.signature, c.pos)
	base := len(p.typeStack)
	for _, arg := range c.args {
		p.typeStack = append(p.typeStack, arg.Type)
	}
	c.signature = p.m.FuncType(c.signature, pop(&p.typeStack, base), false)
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
		c.callee = g.Value
		return
	}
	p.settleSignature(c)
	name := c.intrinsic.text
	if id := ir.IntrinsicNamed(name); id.IsKnown() {
		if id.Name(c.signature) == "" {
			p.upgradeCall(id, c)
		}
		if name = id.Name(c.signature); name == "" {
			failAt(c.intrinsic.pos, "%v cannot have type %v", id, c.signature)
		}
	}
	if slices.Contains(p.opts.overloaded, name) {
		name += "." + c.signature.Mangled() // which tells them apart until LLVM gives each its own name
	}
	f := p.m.Declare(name, c.signature, ir.Attrs{})
	if f == nil {
		message := "@" + name + " is used with more than one type; declare each under its full name"
		panic(&fault{pos: c.intrinsic.pos, message: message, overloaded: name})
	}
	c.callee = f.Value
}
