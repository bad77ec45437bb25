package bitcode

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A global is kept as its record until the constants and metadata that it refers to have been read.
type global struct {
	record
	name        string
	attachments []string
	body        *body
}

func (d *decoder) symbol(r *record) string {
	offset, size := r.optional(), r.optional()
	if offset > uint64(len(d.strings)) || size > uint64(len(d.strings))-offset {
		damaged("a name lies outside the string table")
	}
	d.spend(int(size))
	return string(d.strings[offset:][:size])
}

func (d *decoder) moduleRecord(r *record) {
	line := func(start, text string) { d.head.WriteString(start + quote(text) + "\n") }
	switch r.code {
	case moduleVersion:
		if r.next() != 2 {
			fail("this version of bitcode is not one that gyre can read")
		}
	case moduleTriple:
		line("target triple = ", r.rest())
	case moduleLayout:
		text := r.rest()
		if layout, err := ir.ParseLayout(text); err == nil { // package asm will say what is wrong
			d.scratch.Layout = layout
		}
		line("target datalayout = ", text)
	case moduleSource:
		line("source_filename = ", r.rest())
	case moduleAsm:
		for text := range strings.Lines(r.rest()) {
			d.top.definitions = append(d.top.definitions, "module asm "+quote(strings.TrimSuffix(text, "\n"))+"\n"...)
		}
	case moduleSection:
		d.sections = append(d.sections, r.rest())
	case moduleGC:
		d.collectors = append(d.collectors, r.rest())
	case moduleComdat:
		name := "$" + quote(d.symbol(r))
		d.comdats = append(d.comdats, name)
		d.top.definitions = append(d.top.definitions, name+" = comdat "+at(selections[:], r.next(), "kind of comdat")+"\n"...)
	case moduleVariable, moduleFunction, moduleAlias, moduleIFunc:
		d.declare(r)
	}
}

func (d *decoder) declare(r *record) {
	const maxAddrSpace, functionSpaceAt = 1<<24 - 1, 16
	g := &global{name: "@" + number(uint64(d.unnamed))}
	if name := d.symbol(r); name != "" {
		g.name = string(ir.AppendName([]byte("@"), name))
	} else {
		d.unnamed++
	}
	g.record = record{code: r.code, ops: slices.Clone(r.ops)}
	t, space := d.typ(r), r.next()
	switch r.code {
	case moduleVariable:
		space >>= 2
	case moduleFunction:
		if t.Kind != ir.FuncKind {
			damaged("a function has no function type")
		}
		if space = uint64(d.scratch.Layout.CodeSpace); len(g.ops) > functionSpaceAt {
			space = g.ops[functionSpaceAt]
		}
		if r.next() == 0 {
			g.body = &body{signature: t, scope: scope{decoder: d, outer: &d.top}}
			d.bodies = append(d.bodies, g.body)
		}
	}
	if len(d.globals) != len(d.top.values) {
		damaged("a global comes after the constants")
	}
	d.globals, d.top.values = append(d.globals, g), append(d.top.values, &value{typ: d.scratch.Ptr(bounded(space, maxAddrSpace)), text: g.name})
}

func linkage(code uint64) ir.Linkage {
	found := slices.Index(linkageCodes[:], code)
	if found < 0 {
		damaged("there is no such linkage")
	}
	return ir.Linkage(found)
}

func threadLocal(code uint64) string {
	return wordIf(code, "thread_local"+wordIf(code&^1, "("+at(threadModels[:], code, "model of thread-local storage")+")"))
}

func unnamedAddr(code uint64) string {
	return at([]string{"", "unnamed_addr", "local_unnamed_addr"}, code, "kind of unnamed_addr")
}

func visibility(code uint64) string { return at(visibilities[:], code, "visibility") }
func dllStorage(code uint64) string { return at(dllStorages[:], code, "DLL storage") }

func alignment(code uint64) string {
	return wordIf(code, "align "+number(1<<bounded(code, 33)>>1))
}

// listed returns a keyword and the entry of a table that a number from 1 names, or "" for 0.
func listed(keyword string, table []string, n uint64) string {
	if n == 0 {
		return ""
	}
	if keyword == "comdat" {
		return keyword + "(" + at(table, n-1, keyword) + ")"
	}
	return keyword + " " + quote(at(table, n-1, keyword))
}

func (d *decoder) partition(r *record) string {
	name := d.symbol(r)
	return wordIf(uint64(len(name)), "partition "+quote(name))
}

func (d *decoder) globalText(g *global) (text string) {
	switch g.code {
	case moduleVariable:
		text = d.variableText(g)
	case moduleFunction:
		text = d.functionText(g)
	default:
		text = d.aliasText(g)
	}
	d.spend(len(text))
	return text + "\n"
}

func commas(list ...string) string {
	return strings.Join(slices.DeleteFunc(list, func(item string) bool { return item == "" }), ", ")
}

func (d *decoder) variableText(g *global) string {
	r := &g.record
	t, bits, init, link := d.typ(r), r.next(), r.next(), linkage(r.next())
	align, section, visible, tls := alignment(r.next()), listed("section", d.sections, r.next()), visibility(r.optional()), threadLocal(r.optional())
	unnamed, external, dll := unnamedAddr(r.optional()), wordIf(r.optional(), "externally_initialized"), dllStorage(r.optional())
	comdat, attrs, local, partition := listed("comdat", d.comdats, r.optional()), d.attrs(r), wordIf(r.optional(), "dso_local"), d.partition(r)
	sanitizers, model := commas(setBits(r.optional(), sanitizerBits[:])...), listed("code_model", codeModels[1:], r.optional())
	keyword, content := link.String(), ""
	if init != 0 {
		keyword, content = wordIf(uint64(link), keyword), d.top.constant(init-1).text
	}
	head := words(g.name, "=", keyword, local, visible, dll, tls, unnamed, "addrspace("+number(bits>>2)+")", external,
		[...]string{"global", "constant"}[bits&1], t.String(), content)
	return words(commas(head, section, partition, model, sanitizers, comdat, align, commas(g.attachments...)), attrs[functionSlot])
}

func (d *decoder) functionText(g *global) string {
	r := &g.record
	t, cc := d.typ(r), convention(r.next())
	r.next()
	link, attrs, align, section := linkage(r.next()), d.attrs(r), alignment(r.next()), listed("section", d.sections, r.next())
	visible, gc, unnamed := visibility(r.next()), listed("gc", d.collectors, r.optional()), unnamedAddr(r.optional())
	data := func(keyword string) string {
		if id := r.optional(); id != 0 {
			return keyword + " " + d.top.constant(id-1).typed()
		}
		return ""
	}
	prologue, dll, comdat := data("prologue"), dllStorage(r.optional()), listed("comdat", d.comdats, r.optional())
	prefix, personality, local := data("prefix"), data("personality"), wordIf(r.optional(), "dso_local")
	space := wordIf(bit(r.more()), "addrspace("+number(r.optional())+")")
	var params []string
	for i, param := range t.Fields {
		name := ""
		if g.body != nil {
			name = localName(i)
		}
		params = append(params, words(param.String(), attrs[uint64(i+1)], name))
	}
	head := words(link.String(), local, visible, dll, cc, attrs[0], t.Elem.String(), g.name+"("+commas(append(params, wordIf(bit(t.Variadic), "..."))...)+")",
		unnamed, space, attrs[functionSlot], section, d.partition(r), comdat, align, gc, prefix, prologue, personality)
	if g.body == nil {
		return words("declare", words(g.attachments...), head)
	}
	return words("define", head, words(g.body.attachments...), "{")
}

func (d *decoder) aliasText(g *global) string {
	r := &g.record
	t := d.typ(r)
	r.next()
	target, link, visible := d.top.constant(r.next()).typed(), linkage(r.next()), visibility(r.optional())
	keywords := "ifunc"
	if g.code == moduleAlias {
		keywords = words(dllStorage(r.optional()), threadLocal(r.optional()), unnamedAddr(r.optional()), "alias")
	}
	return commas(words(g.name, "=", link.String(), wordIf(r.optional(), "dso_local"), visible, keywords, t.String()), target, d.partition(r))
}
