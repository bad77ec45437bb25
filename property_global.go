package gyre

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Linkage says how a global is resolved between modules. Every global has one.
type Linkage uint8

// The linkages.
const (
	External Linkage = iota + 1
	Private          // like Internal, and absent from the object's symbols
	Internal         // no other module can name it
	AvailableExternally
	LinkOnce
	LinkOnceODR
	WeakAny
	WeakODR
	Common
	Appending
	ExternWeak
)

var linkages = enum[Linkage, ir.Linkage]{
	External: ir.External, Private: ir.Private, Internal: ir.Internal, AvailableExternally: ir.AvailableExternally,
	LinkOnce: ir.LinkOnce, LinkOnceODR: ir.LinkOnceODR, WeakAny: ir.WeakAny, WeakODR: ir.WeakODR, Common: ir.Common,
	Appending: ir.Appending, ExternWeak: ir.ExternWeak,
}

// String returns the linkage's keyword in IR text, such as "linkonce_odr".
func (l Linkage) String() string { return linkages.text(l, ir.Linkage.String) }

func (l Linkage) set(_ *Module, x *ir.Value, on bool) {
	g := globalFor(l, x)
	g.Linkage = when(on, linkages.own(l))
	g.DSOLocal = g.DSOLocal || g.Linkage.IsLocal()
}

// globalFor returns the global that is to have a property, which must be of one of the given sorts, if any are.
func globalFor(p Property, x *ir.Value, sorts ...ir.Op) *ir.Global {
	requireSuits(x.IsGlobal() && (sorts == nil || slices.Contains(sorts, x.Op)), p, x)
	return x.Global()
}

func itself(keyword string) string { return keyword }

// A Visibility narrows what other libraries may do with a symbol.
type Visibility uint8

// The visibilities.
const (
	Hidden    Visibility = iota + 1 // they cannot see it
	Protected                       // they cannot stand in for it
)

var visibilities = enum[Visibility, string]{Hidden: "hidden", Protected: "protected"}

// String returns the visibility's keyword in IR text.
func (v Visibility) String() string { return visibilities.text(v, itself) }

func (v Visibility) set(_ *Module, x *ir.Value, on bool) {
	globalFor(v, x).Visibility = when(on, visibilities.own(v))
}

// A ThreadLocal gives each thread its own copy of a variable, and says how that is found. See also [ThreadLocalAddress].
type ThreadLocal uint8

// The models of thread-local storage. The first works everywhere.
const (
	GeneralDynamic ThreadLocal = iota + 1
	LocalDynamic
	InitialExec
	LocalExec
)

var threadLocals = enum[ThreadLocal, string]{
	GeneralDynamic: "generaldynamic", LocalDynamic: "localdynamic", InitialExec: "initialexec", LocalExec: "localexec",
}

// String returns the model's keyword, such as "initialexec".
func (t ThreadLocal) String() string { return threadLocals.text(t, itself) }

func (t ThreadLocal) set(_ *Module, x *ir.Value, on bool) {
	globalFor(t, x, ir.OpGlobalVar, ir.OpAlias).ThreadLocal = when(on, threadLocals.own(t))
}

// A CodeModel says how far a variable may lie from the code.
type CodeModel uint8

// The code models.
const (
	TinyModel CodeModel = iota + 1
	SmallModel
	KernelModel
	MediumModel
	LargeModel
)

var codeModels = enum[CodeModel, string]{TinyModel: "tiny", SmallModel: "small", KernelModel: "kernel", MediumModel: "medium", LargeModel: "large"}

// String returns the model's name in IR text, such as "large".
func (c CodeModel) String() string { return codeModels.text(c, itself) }

func (c CodeModel) set(_ *Module, x *ir.Value, on bool) {
	globalFor(c, x, ir.OpGlobalVar).CodeModel = when(on, codeModels.own(c))
}

// A Section names the part of the object file that holds a variable or function.
type Section string

func (s Section) set(_ *Module, x *ir.Value, on bool) {
	globalFor(s, x, ir.OpGlobalVar, ir.OpFunc).Section = string(when(on, s))
}

// A Partition names the loadable part of the program that holds a global.
type Partition string

func (p Partition) set(_ *Module, x *ir.Value, on bool) {
	globalFor(p, x).Partition = string(when(on, p))
}

// A Comdat puts a definition in a group that the linker keeps or drops as a whole. The zero Comdat has the global's own name.
type Comdat struct {
	Name      string
	Selection Selection // if 0, that of the group's other members, or SelectAny
}

// A Selection says which of several comdats of one name the linker keeps.
type Selection uint8

// The selections.
const (
	SelectAny Selection = iota + 1
	SelectExactMatch
	SelectLargest
	SelectNoDeduplicate
	SelectSameSize
)

var selections = enum[Selection, string]{
	SelectAny: "any", SelectExactMatch: "exactmatch", SelectLargest: "largest", SelectNoDeduplicate: "nodeduplicate", SelectSameSize: "samesize",
}

// String returns the selection's keyword in IR text, such as "any".
func (s Selection) String() string { return selections.text(s, itself) }

// of fills in what c leaves out.
func (c Comdat) of(m *Module, g *ir.Global) Comdat {
	c.Name = cmp.Or(c.Name, g.Name())
	if group := m.findComdat(c.Name); group != nil && c.Selection == 0 {
		c.Selection = selections.public(group.Selection)
	}
	c.Selection = cmp.Or(c.Selection, SelectAny)
	return c
}

func (c Comdat) set(m *Module, x *ir.Value, on bool) {
	g := globalFor(c, x, ir.OpGlobalVar, ir.OpFunc)
	c = c.of(m, g)
	require(checkedName(c.Name) != "", "a comdat needs a name")
	group := m.findComdat(c.Name)
	if group == nil {
		group = &ir.Comdat{Name: c.Name, Selection: selections.own(c.Selection)}
		m.ir.Comdats, m.comdats[c.Name] = append(m.ir.Comdats, group), group
	}
	require(group.Selection == selections.own(c.Selection), "the comdat %q has the selection %s already", c.Name, group.Selection)
	g.Comdat = when(on, group)
}

// A GC names the strategy of a function's garbage collector, such as "statepoint-example".
type GC string

func (gc GC) set(_ *Module, x *ir.Value, on bool) {
	globalFor(gc, x, ir.OpFunc).Func.GC = string(when(on, gc))
}

// A Personality is the routine that unwinds a function's frame: gyre.Personality(routine.Address()).
type Personality Value

// A Prefix is a constant that lies just before a function's entry.
type Prefix Value

// A Prologue is a constant that lies at a function's entry, and is run as code.
type Prologue Value

func (p Personality) set(m *Module, x *ir.Value, on bool) {
	globalFor(p, x, ir.OpFunc).Func.Personality = when(on, m.Const().use(Value(p)))
}

func (p Prefix) set(m *Module, x *ir.Value, on bool) {
	globalFor(p, x, ir.OpFunc).Func.Prefix = when(on, m.Const().use(Value(p)))
}

func (p Prologue) set(m *Module, x *ir.Value, on bool) {
	globalFor(p, x, ir.OpFunc).Func.Prologue = when(on, m.Const().use(Value(p)))
}

func (m *Module) globalProperties(all []Property, g *ir.Global) []Property {
	all = append(all, linkages.public(g.Linkage))
	all = stated(stated(all, visibilities.public(g.Visibility)), threadLocals.public(g.ThreadLocal))
	all = stated(stated(all, Section(g.Section)), Partition(g.Partition))
	all = stated(stated(all, codeModels.public(g.CodeModel)), Align(g.Align))
	if g.Comdat != nil {
		all = append(all, Comdat{g.Comdat.Name, selections.public(g.Comdat.Selection)})
	}
	usualSpace := m.ir.Layout.GlobalSpace
	if f := g.Func; f != nil {
		usualSpace = m.ir.Layout.CodeSpace
		all = stated(stated(all, GC(f.GC)), Personality(m.value(f.Personality)))
		all = stated(stated(all, Prefix(m.value(f.Prefix))), Prologue(m.value(f.Prologue)))
	}
	if space := g.Value.Type.AddrSpace; space != 0 || usualSpace != 0 {
		all = append(all, AddrSpace(space))
	}
	return m.attachments(all, g.Meta)
}
