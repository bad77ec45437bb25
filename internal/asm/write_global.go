package asm

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

func (p *printer) globalPrefix(g *ir.Global) {
	if g.Linkage != ir.External || g.Value.Op == ir.OpGlobalVar && g.Init == nil {
		p.word(g.Linkage.String())
	}
	implied := g.Linkage.IsLocal() || g.Visibility != "" && g.Linkage != ir.ExternWeak
	p.strIf(g.DSOLocal && !implied, "dso_local ")
	p.word(g.Visibility)
	p.word(g.DLLStorage)
}

var unnamedAddrWords = [...]string{ir.LocalUnnamedAddr: "local_unnamed_addr", ir.GlobalUnnamedAddr: "unnamed_addr"}

func (p *printer) addrSpace(space int) {
	p.str("addrspace(")
	p.int(space)
	p.char(')')
}

func (p *printer) globalDefinition(g *ir.Global) {
	p.value(g.Value)
	p.str(" = ")
	p.globalPrefix(g)
	if g.ThreadLocal == "generaldynamic" {
		p.str("thread_local ")
	} else if g.ThreadLocal != "" {
		p.str("thread_local(" + g.ThreadLocal + ") ")
	}
	p.word(unnamedAddrWords[g.UnnamedAddr])
	if g.Value.Op == ir.OpGlobalVar {
		p.variable(g)
	} else {
		p.word(g.Value.Op.String())
		p.typ(g.ValueType)
		if p.str(", "); g.Init != nil && g.Init.Op == ir.OpExpr {
			p.value(g.Init)
		} else {
			p.operand(g.Init)
		}
	}
	p.properties(g, ", ")
	p.attachments(g.Meta, ", ")
	p.fnAttrs(g.VarAttrs)
	p.char('\n')
}

func (p *printer) variable(g *ir.Global) {
	if space := g.Value.Type.AddrSpace; space != 0 {
		p.addrSpace(space)
		p.char(' ')
	}
	p.strIf(g.ExternallyInitialized, "externally_initialized ")
	p.strIf(g.Constant, "constant ")
	p.strIf(!g.Constant, "global ")
	if p.typ(g.ValueType); g.Init != nil {
		p.char(' ')
		p.value(g.Init)
	}
}

func (p *printer) properties(g *ir.Global, separator string) {
	for _, property := range [...][2]string{{"section", g.Section}, {"partition", g.Partition}, {"code_model", g.CodeModel}} {
		if property[1] != "" {
			p.str(separator + property[0] + " ")
			p.quoted(property[1])
		}
	}
	for _, word := range g.Sanitizers {
		p.str(separator + word)
	}
	if c := g.Comdat; c != nil {
		p.str(separator)
		if p.str("comdat"); c.Name != g.Name() {
			p.out = append(ir.AppendName(append(p.out, "($"...), c.Name), ')')
		}
	}
	if g.Align != 0 {
		p.str(separator)
		p.str("align ")
		p.int(int(g.Align))
	}
}

func (p *printer) function(f *ir.Func) {
	const usualLine = 56
	p.out = slices.Grow(p.out, usualLine*(f.Len()+f.LiveBlocks()))
	p.names.assign(f)
	p.attrsComment(f.Attrs().Fn)
	if f.IsDeclaration() {
		p.str("declare")
		p.attachments(f.Meta, " ")
	} else {
		p.str("define")
	}
	p.char(' ')
	p.signature(f)
	if f.UnnamedAddr != ir.NamedAddr {
		p.char(' ')
		p.str(unnamedAddrWords[f.UnnamedAddr])
	}
	if space := f.Value.Type.AddrSpace; space != 0 || p.m.Layout.CodeSpace != 0 {
		p.char(' ')
		p.addrSpace(space)
	}
	p.fnAttrs(f.Attrs().Fn)
	if p.properties(&f.Global, " "); f.GC != "" {
		p.str(" gc ")
		p.quoted(f.GC)
	}
	for i, data := range [...]*ir.Value{f.Prefix, f.Prologue, f.Personality} {
		if data != nil {
			p.str([...]string{" prefix ", " prologue ", " personality "}[i])
			p.operand(data)
		}
	}
	if !f.IsDeclaration() {
		p.attachments(f.Meta, " ")
		p.str(" {")
		for b := f.Entry(); b != nil; b = b.Next() {
			p.basicBlock(b)
		}
		p.char('}')
	}
	p.char('\n')
}

func (p *printer) signature(f *ir.Func) {
	p.globalPrefix(&f.Global)
	p.word(f.CC)
	p.word(p.attrText(f.Attrs().Ret))
	p.typ(f.Result())
	p.char(' ')
	p.value(f.Value)
	p.char('(')
	for i, param := range f.Params {
		p.strIf(i > 0, ", ")
		p.typ(param.Type)
		if attrs := f.Attrs().Param(i); attrs != nil {
			p.char(' ')
			p.str(p.attrText(attrs))
		}
		if !f.IsDeclaration() {
			p.char(' ')
			p.value(param)
		}
	}
	if f.ValueType.Variadic {
		p.strIf(len(f.Params) > 0, ", ")
		p.str("...")
	}
	p.char(')')
}

func (p *printer) basicBlock(b *ir.Block) {
	const commentColumn = 50
	p.char('\n')
	if b.Prev() != nil || b.Name != "" {
		start := len(p.out)
		if p.out = append(p.names.appendBlock(p.out, b), ':'); b.Prev() != nil {
			const spaces = "                                                  "
			p.str(spaces[:max(commentColumn-(len(p.out)-start), 1)])
			p.predecessors(b.Preds())
		}
		p.char('\n')
	}
	hasRecords := b.Func.HasRecords()
	for v := b.First(); v != nil; v = v.Next() {
		if hasRecords {
			for _, r := range v.Records() {
				p.record(r)
			}
		}
		p.str("  ")
		p.instr(v)
		p.char('\n')
	}
}

func (p *printer) predecessors(preds []*ir.Block) {
	if len(preds) == 0 {
		p.str("; No predecessors!")
		return
	}
	p.str("; preds = ")
	for i := len(preds) - 1; i >= 0; i-- {
		p.block(preds[i])
		p.strIf(i > 0, ", ")
	}
}

// attrsComment repeats a function's keyword attributes above it, which spares a reader looking up the group.
func (p *printer) attrsComment(set *ir.AttrSet) {
	list := set.List()
	if p.local != nil || len(list) == 0 || list[0].Kind == ir.StringAttr {
		return
	}
	p.str("; Function Attrs:")
	for _, a := range list {
		if start := len(p.out); a.Kind != ir.StringAttr {
			p.char(' ')
			p.attr(a, false)
			for i, c := range p.out[start:] {
				p.out[start+i] = max(c, ' ') // an argument may span lines
			}
		}
	}
	p.char('\n')
}

func (p *printer) fnAttrs(set *ir.AttrSet) {
	switch {
	case set == nil:
	case p.local != nil:
		p.char(' ')
		p.str(p.attrText(set))
	default:
		p.str(" #")
		p.int(p.group(set))
	}
}

func (p *printer) attrText(set *ir.AttrSet) string {
	if set == nil {
		return ""
	}
	cached := &p.attrTexts[set.ID()%cacheSize]
	if cached.id != set.ID() {
		start := len(p.out)
		for i, a := range set.List() {
			p.strIf(i > 0, " ")
			p.attr(a, false)
		}
		*cached = cachedText{set.ID(), string(pop(&p.out, start))}
	}
	return cached.text
}

func (p *printer) attr(a ir.Attr, inGroup bool) {
	if a.Kind == ir.StringAttr {
		if p.quoted(a.Name); a.Text != "" {
			p.char('=')
			p.quoted(a.Text)
		}
		return
	}
	p.str(a.Kind.String())
	p.str(a.Name)
	argument := a.Text
	switch a.Kind.Form() {
	case ir.TypeForm:
		argument = a.Type.String()
	case ir.IntForm:
		argument = strconv.FormatUint(a.Int, 10)
	}
	switch {
	case inGroup && (a.Kind == ir.Align || a.Name == "alignstack"):
		p.str("=" + argument)
	case a.Kind == ir.Align:
		p.str(" " + argument)
	case argument != "":
		p.char('(')
		p.str(argument)
		p.char(')')
	}
}
