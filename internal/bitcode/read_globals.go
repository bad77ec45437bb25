package bitcode

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// A global is kept as its record until the constants that it refers to have been read.
type global struct {
	*ir.Global // nil for an outdated intrinsic: each call declares what it is upgraded to
	record
	name       string
	definition *definition
}

func (d *decoder) symbol(r *record) string {
	offset, size := r.optional(), r.optional()
	if offset > uint64(len(d.strings)) || size > uint64(len(d.strings))-offset {
		damaged("a name lies outside the string table")
	}
	d.spend(int(size))
	return d.strings[offset:][:size]
}

func (d *decoder) name(r *record) string {
	name := d.symbol(r)
	if strings.Contains(name, "\x00") {
		invalid("a name cannot hold a null byte")
	}
	return name
}

func (d *decoder) moduleRecord(r *record) {
	switch r.code {
	case moduleVersion:
		if r.next() != 2 {
			fail("this version of bitcode is not one that gyre can read")
		}
	case moduleTriple:
		d.m.Triple = r.rest()
	case moduleLayout:
		d.layout = r.rest()
	case moduleSource:
		d.m.SourceName = r.rest()
	case moduleAsm:
		for text := range strings.Lines(r.rest()) {
			d.m.InlineAsmLines = append(d.m.InlineAsmLines, strings.TrimSuffix(text, "\n"))
		}
	case moduleSection:
		d.sections = append(d.sections, r.rest())
	case moduleGC:
		d.collectors = append(d.collectors, r.rest())
	case moduleComdat:
		c := &ir.Comdat{Name: d.name(r), Selection: at(selections[1:], r.next()-1, "kind of comdat")}
		if d.comdats.of(c.Name) != uint64(len(d.m.Comdats)) {
			invalid("comdat %q is defined twice", c.Name)
		}
		d.m.Comdats = append(d.m.Comdats, c)
	case moduleVariable, moduleFunction, moduleAlias, moduleIFunc:
		if len(d.constantBlocks) > 0 {
			damaged("a global comes after the constants")
		}
		name := d.name(r)
		d.globals = append(d.globals, global{name: name, record: record{code: r.code, ops: slices.Clone(r.ops)}})
	}
}

// declare adds a global to the module and to the table of values, with no more than its name and types.
func (d *decoder) declare(g *global) {
	const functionSpaceAt = 16
	if d.m.Lookup(g.name) != nil {
		invalid("@%s is defined twice", ir.AppendName(nil, g.name))
	}
	r := g.record
	t, space := d.valueType(&r), r.next()
	switch g.code {
	case moduleVariable:
		if !t.CanBeMember() {
			invalid("a variable cannot hold %v", t)
		}
		g.Global = d.m.NewVar(g.name, t, d.pointer(space>>2).AddrSpace)
	case moduleAlias:
		g.Global = d.m.NewAlias(ir.OpAlias, g.name, t, d.pointer(space).AddrSpace)
	case moduleIFunc:
		g.Global = d.m.NewAlias(ir.OpIFunc, g.name, t, d.pointer(space).AddrSpace)
	default:
		if t.Kind != ir.FuncKind {
			damaged("a function has no function type")
		}
		if space = uint64(d.m.Layout.CodeSpace); len(g.ops) > functionSpaceAt {
			space = g.ops[functionSpaceAt]
		}
		isDefined := r.next() == 0
		if !isDefined && upgrade.IsOutdated(g.name, t) {
			d.top.values = append(d.top.values, value{source: &source{typ: d.pointer(space)}})
			return
		}
		const paramCost = 200
		d.spend(paramCost * len(t.Fields))
		f := d.m.NewFunc(g.name, t, d.pointer(space).AddrSpace)
		if g.Global = &f.Global; isDefined {
			f.Define()
			g.definition = &definition{f: f}
			d.definitions = append(d.definitions, g.definition)
		}
	}
	d.top.values = append(d.top.values, value{made: g.Value})
}

func linkage(r *record) ir.Linkage {
	found := slices.Index(linkageCodes[:], r.next())
	if found < 0 {
		damaged("there is no such linkage")
	}
	return ir.Linkage(found)
}

func threadLocal(r *record) string {
	return at(threadModels[:], r.optional(), "model of thread-local storage")
}

func unnamedAddr(r *record) ir.UnnamedAddr {
	return at(unnamedAddrs[:], r.optional(), "kind of unnamed_addr")
}

func visibility(r *record) string { return at(visibilities[:], r.optional(), "visibility") }
func dllStorage(r *record) string { return at(dllStorages[:], r.optional(), "DLL storage") }
func alignment(code uint64) int64 { return 1 << bounded(code, 33) >> 1 }

// listed returns the entry of a table that a number from 1 names, or the zero T for 0.
func listed[T any](table []T, n uint64, what string) (entry T) {
	if n == 0 {
		return entry
	}
	return at(table, n-1, what)
}

// optionalConstant takes 1 + the id of a constant, or 0 for none.
func (d *decoder) optionalConstant(r *record) *ir.Value {
	if id := r.optional(); id != 0 {
		return d.top.constant(id - 1)
	}
	return nil
}

// describe reads the rest of a global's record.
func (d *decoder) describe(g *global) {
	r := &g.record
	switch r.next(); g.code {
	case moduleVariable:
		d.describeVariable(g.Global, r)
	case moduleFunction:
		d.describeFunction(g.Func, r)
	default:
		r.next()
		g.Init, g.Linkage, g.Visibility = d.top.constant(r.next()), linkage(r), visibility(r)
		if g.code == moduleAlias {
			g.DLLStorage, g.ThreadLocal, g.UnnamedAddr = dllStorage(r), threadLocal(r), unnamedAddr(r)
		}
		g.DSOLocal, g.Partition = r.optional() != 0, d.symbol(r)
		mustHave(g.Init, g.Value.Type)
	}
	d.spend(len(g.Section))
}

func (d *decoder) describeVariable(g *ir.Global, r *record) {
	g.Constant, g.Init, g.Linkage = r.next()&1 != 0, d.optionalConstant(r), linkage(r)
	g.Align, g.Section, g.Visibility, g.ThreadLocal = alignment(r.next()), listed(d.sections, r.next(), "section"), visibility(r), threadLocal(r)
	g.UnnamedAddr, g.ExternallyInitialized, g.DLLStorage = unnamedAddr(r), r.optional() != 0, dllStorage(r)
	g.Comdat, g.VarAttrs, g.DSOLocal, g.Partition = listed(d.m.Comdats, r.optional(), "comdat"), d.attrs(r).Fn, r.optional() != 0, d.symbol(r)
	g.Sanitizers, g.CodeModel = setBits(r.optional(), sanitizerBits[:]), at(codeModels[:], r.optional(), "code model")
	switch {
	case g.Linkage != ir.External && (g.Init == nil) != (g.Linkage == ir.ExternWeak):
		invalid("the linkage %v does not suit a variable that is declared, or one that is defined", g.Linkage)
	case g.Init != nil:
		mustHave(g.Init, g.ValueType)
	}
}

func (d *decoder) describeFunction(f *ir.Func, r *record) {
	f.CC = convention(r.next())
	r.next()
	f.Linkage = linkage(r)
	attrs := forParams(d.attrs(r), len(f.Params))
	attrs.Params = slices.Clone(attrs.Params)
	f.Align, f.Section, f.Visibility = alignment(r.next()), listed(d.sections, r.next(), "section"), visibility(r)
	f.GC, f.UnnamedAddr, f.Prologue = listed(d.collectors, r.optional(), "gc"), unnamedAddr(r), d.optionalConstant(r)
	f.DLLStorage, f.Comdat = dllStorage(r), listed(d.m.Comdats, r.optional(), "comdat")
	f.Prefix, f.Personality, f.DSOLocal = d.optionalConstant(r), d.optionalConstant(r), r.optional() != 0
	r.optional() // the address space
	f.Partition = d.symbol(r)
	f.SetAttrs(attrs)
}
