package asm

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// An entity is a global whose head the outline has read.
type entity struct {
	span
	global  *ir.Global
	pos     int
	hasInit bool
	// A function also has these.
	params   []token
	metaPos  int // of a declaration's attachments, which come first; or 0
	bodyPos  int
	nextSlot int // the number that follows those of the parameters
}

// A prefix holds the keywords that any global may start with.
type prefix struct {
	linkage                     ir.Linkage
	hasLinkage, dsoLocal        bool
	visibility, dllStorage, tls string
	unnamedAddr                 ir.UnnamedAddr
}

func (p *parser) prefix() (x prefix) {
	for linkage := range ir.NumLinkages {
		if p.acceptWord(linkage.String()) {
			x.linkage, x.hasLinkage = linkage, true
			break
		}
	}
	x.dsoLocal = p.acceptAny("dso_local", "dso_preemptable") == "dso_local"
	if !p.acceptWord("default") {
		x.visibility = p.acceptAny("hidden", "protected")
	}
	x.dllStorage = p.acceptAny("dllimport", "dllexport")
	return x
}

func (x *prefix) applyTo(g *ir.Global) {
	g.Linkage, g.DSOLocal, g.Visibility, g.DLLStorage = x.linkage, x.dsoLocal, x.visibility, x.dllStorage
	g.ThreadLocal, g.UnnamedAddr = x.tls, x.unnamedAddr
}

func (p *parser) unnamedAddr() ir.UnnamedAddr {
	switch {
	case p.acceptWord("unnamed_addr"):
		return ir.GlobalUnnamedAddr
	case p.acceptWord("local_unnamed_addr"):
		return ir.LocalUnnamedAddr
	}
	return ir.NamedAddr
}

func (p *parser) threadLocal() string {
	if !p.acceptWord("thread_local") {
		return ""
	}
	if !p.accept('(') {
		return "generaldynamic"
	}
	model := p.acceptAny("localdynamic", "initialexec", "localexec")
	if model == "" {
		p.expected("localdynamic, initialexec or localexec")
	}
	p.expect(')')
	return model
}

func (o *outliner) claim(name token) token {
	if name = number(name, &o.nextGlobal); o.globals.get(name) != nil {
		failAt(name.pos, "%s is defined twice", name.spelling('@'))
	}
	return name
}

// globalHead reads a variable, alias or ifunc as far as its type.
func (o *outliner) globalHead(name token) {
	name = o.claim(name)
	x := o.prefix()
	x.tls, x.unnamedAddr = o.threadLocal(), o.unnamedAddr()
	e := entity{pos: name.pos, hasInit: true}
	if word := o.acceptAny("alias", "ifunc"); word != "" {
		op, t := ir.OpAlias, o.typ()
		if word == "ifunc" {
			op = ir.OpIFunc
		}
		o.expect(',')
		e.global = o.m.NewAlias(op, name.name(), t, o.aliaseeSpace())
	} else {
		space, external := o.addrSpace(0), o.acceptWord("externally_initialized")
		if word = o.acceptAny("global", "constant"); word == "" {
			o.expected("'global' or 'constant'")
		}
		e.global = o.m.NewVar(name.name(), o.memberType(), space)
		e.global.Constant, e.global.ExternallyInitialized = word == "constant", external
		e.hasInit = !x.hasLinkage || x.linkage != ir.External && x.linkage != ir.ExternWeak
	}
	x.applyTo(e.global)
	o.globals.set(name, e.global)
	e.span = o.skipLine()
	o.entities = append(o.entities, e)
}

// aliaseeSpace looks ahead for the address space of what an alias stands for.
func (o *outliner) aliaseeSpace() int {
	here := o.scanner
	defer func() { o.scanner = here }()
	// An expression is written without a type before it.
	for o.acceptWord("getelementptr") {
		if o.flags(ir.OpGEP); o.acceptWord("inrange") {
			o.parenthesised()
		}
		o.expect('(')
		o.typ()
		o.expect(',')
	}
	if o.acceptAny("bitcast", "addrspacecast", "inttoptr") != "" {
		for depth := 0; o.kind != tEOF && (depth != 1 || !o.acceptWord("to")); o.next() {
			switch o.kind {
			case '(':
				depth++
			case ')':
				depth--
			}
		}
	}
	pos, t := o.pos, o.typ()
	if !t.IsPtr() {
		failAt(pos, "an alias or ifunc needs a pointer")
	}
	return t.AddrSpace
}

// funcHead reads a function as far as its address space.
func (o *outliner) funcHead(pos int, isDefinition bool) {
	e := entity{pos: pos}
	if !isDefinition && o.kind == tMeta {
		e.metaPos = o.pos
		o.skipAttachments()
	}
	x, cc := o.prefix(), o.callingConvention()
	attrs := ir.Attrs{Ret: o.valueAttrs()}
	resultPos, result := o.pos, o.typeOrVoid()
	o.checkResult(result, resultPos)
	name := o.claim(o.take(tGlobal, "the function's name"))
	signature := o.params(result, &attrs, &e)
	x.unnamedAddr = o.unnamedAddr()
	space := o.addrSpace(o.m.Layout.CodeSpace)
	if isDefinition {
		e.span = o.skipBody()
	} else if e.span = o.skipLine(); upgrade.IsOutdated(name.name(), signature) {
		return // each call declares what it is upgraded to
	}
	f := o.m.NewFunc(name.name(), signature, space)
	x.applyTo(&f.Global)
	f.SetAttrs(attrs)
	if f.CC, e.global = cc, &f.Global; isDefinition {
		f.Define()
	}
	o.globals.set(name, e.global)
	o.entities = append(o.entities, e)
}

func (o *outliner) skipAttachments() {
	for o.accept(tMeta) {
		switch {
		case o.accept(tMetaNum):
		case o.accept(tMeta):
			o.parenthesised()
		default:
			o.expect('!')
			o.enclosed('{', '}')
		}
	}
}

func (o *outliner) params(result *ir.Type, attrs *ir.Attrs, e *entity) *ir.Type {
	base, variadic := len(o.typeStack), false
	o.paramAttrs, o.paramNames = o.paramAttrs[:0], o.paramNames[:0]
	for o.expect('('); !variadic && o.more(len(o.paramNames), ')'); {
		if variadic = o.accept(tDots); variadic {
			o.expect(')')
			break
		}
		name, t := token{pos: o.pos}, o.paramType()
		o.paramAttrs = append(o.paramAttrs, o.valueAttrs())
		if o.kind == tLocal {
			name = o.take(tLocal, "")
		}
		o.typeStack, o.paramNames = append(o.typeStack, t), append(o.paramNames, number(name, &e.nextSlot))
	}
	attrs.Params, e.params = slices.Clone(ir.TrimParams(o.paramAttrs)), slices.Clone(o.paramNames)
	return o.m.FuncType(result, pop(&o.typeStack, base), variadic)
}

// readGlobals reads what the outline skipped of each global, bodies aside.
func (r *reader) readGlobals() {
	const batch = 32
	r.each(len(r.entities), batch, func(p *parser, i int) {
		e := &r.entities[i]
		if e.global.Func != nil {
			p.funcTail(e)
		} else {
			p.globalTail(e)
		}
	})
}

func (p *parser) globalTail(e *entity) {
	g := e.global
	switch p.seek(int(e.start)); {
	case g.Value.Op == ir.OpGlobalVar:
		if e.hasInit {
			g.Init = p.constant(g.ValueType)
		}
	case p.kind == tWord && opcode(p.text) != ir.OpErased:
		g.Init = p.constant(g.Value.Type)
	default:
		g.Init = p.typedConstant()
	}
	for p.accept(',') {
		if p.kind == tMeta {
			p.globalAttachment(g)
		} else if !p.property(g) {
			p.expected("a property of the global")
		}
	}
	if p.pos != int(e.end) && g.Value.Op == ir.OpGlobalVar {
		g.VarAttrs = p.fnAttrs()
	}
	p.endOf(e.span)
}

// property reads a section, an alignment or the like, if one starts here.
func (p *parser) property(g *ir.Global) bool {
	pos := p.pos
	switch word := p.acceptAny("align", "comdat", "section", "partition", "code_model",
		"no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"); word {
	case "":
		return false
	case "align":
		g.Align = p.alignment()
	case "section":
		g.Section = p.string()
	case "partition":
		g.Partition = p.string()
	case "code_model":
		if g.CodeModel = p.string(); !slices.Contains([]string{"tiny", "small", "kernel", "medium", "large"}, g.CodeModel) {
			failAt(pos, "unknown code model %q", g.CodeModel)
		}
	case "comdat":
		name := g.Name()
		if p.accept('(') {
			name = p.take(tComdat, "a comdat").text
			p.expect(')')
		}
		if g.Comdat = p.comdats[name]; g.Comdat == nil {
			failAt(pos, "comdat $%s is not defined", name)
		}
	default:
		g.Sanitizers = append(g.Sanitizers, word)
	}
	return true
}

// globalAttachment adds to a global's metadata. Unlike an instruction, it may have several of one kind.
func (p *parser) globalAttachment(g *ir.Global) {
	kind := ir.MetaKind(p.take(tMeta, "").text)
	g.Meta = new(ir.Attachments(append(g.Meta.List(), ir.Attachment{Kind: kind, Node: p.node()})))
}

func (p *parser) funcTail(e *entity) {
	f := e.global.Func
	if e.metaPos != 0 {
		for p.seek(e.metaPos); p.kind == tMeta; {
			p.globalAttachment(e.global)
		}
	}
	p.seek(int(e.start))
	attrs := f.Attrs()
	attrs.Fn = p.fnAttrs()
	if align := attrs.Fn.Get(ir.Align); align != nil {
		f.Align, attrs.Fn = int64(align.Int), attrs.Fn.Without(ir.Align)
	}
	f.SetAttrs(attrs)
	for p.property(e.global) {
	}
	if p.acceptWord("gc") {
		f.GC = p.string()
	}
	optional := func(word string) *ir.Value {
		if !p.acceptWord(word) {
			return nil
		}
		return p.typedConstant()
	}
	f.Prefix, f.Prologue, f.Personality = optional("prefix"), optional("prologue"), optional("personality")
	for i, name := range e.params {
		f.Params[i].SetName(name.name())
	}
	if f.IsDeclaration() {
		p.endOf(e.span)
		return
	}
	for p.kind == tMeta {
		p.globalAttachment(e.global)
	}
	e.bodyPos = p.pos
}
