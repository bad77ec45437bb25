package ir

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// A Module is a translation unit. Its lists are read-only: see [Module.NewVar] and [Module.Remove].
type Module struct {
	ID, SourceName string
	Triple         string
	Layout         *Layout
	InlineAsmLines []string

	Structs   []*Type
	Comdats   []*Comdat
	Vars      []*Global
	Aliases   []*Global // and ifuncs
	Funcs     []*Func
	NamedMeta []NamedMeta
	// Verbatim holds top-level lines that gyre carries along unread, such as a summary index.
	Verbatim []string
	Build    Build

	symbols  map[string]*Global
	suffixes map[string]int // the last that was tried for each name that was taken
	ranks    int64

	pendingLock sync.Mutex
	declared    map[string]*Func // by workers, since the last Commit

	spareJournals sync.Pool
	typeTagged    atomic.Bool

	serial     atomic.Int32
	primitives [IntKind]*Type
	ints       [129]atomic.Pointer[Type]
	ptr        *Type
	types      internTable[Type]
	consts     internTable[Value]
	attrSets   internTable[AttrSet]
	nodes      internTable[Node]

	structNumbers atomic.Pointer[map[*Type]int] // see [Module.NumberStructs]
}

// A Build is what the command line says of how a module will be compiled. It is not part of the IR, and is never written.
type Build struct {
	Relocation  string   // "", static, pic, dynamic-no-pic, ropi, rwpi or ropi-rwpi
	NoLibrary   bool     // no function is the C library's, whatever its name
	NotBuiltins []string // these are not
}

// Disowns reports whether a name is not to be taken for the library function's.
func (b *Build) Disowns(name string) bool { return b.NoLibrary || slices.Contains(b.NotBuiltins, name) }

// NewModule returns an empty module with the default data layout.
func NewModule() *Module {
	m := &Module{symbols: map[string]*Global{}, suffixes: map[string]int{}, declared: map[string]*Func{}}
	m.Layout, _ = ParseLayout("") // cannot fail
	for kind := range m.primitives {
		m.primitives[kind] = m.internType(&Type{Kind: TypeKind(kind), Bits: primitives[kind].bits})
	}
	m.ptr = m.Ptr(0)
	return m
}

// NumIDs returns a bound on the ids of the module's types, constants, attribute sets and metadata so far.
func (m *Module) NumIDs() int { return int(m.serial.Load()) + 1 }

// Lookup returns the global of a name, or nil. It does not see what awaits [Module.Commit].
func (m *Module) Lookup(name string) *Global { return m.symbols[name] }

// Globals yields the variables, then the aliases, then the functions.
func (m *Module) Globals() iter.Seq[*Global] {
	return func(yield func(*Global) bool) {
		for _, g := range slices.Concat(m.Vars, m.Aliases) {
			if !yield(g) {
				return
			}
		}
		for _, f := range m.Funcs {
			if !yield(&f.Global) {
				return
			}
		}
	}
}

// Definitions returns the functions that have bodies.
func (m *Module) Definitions() []*Func {
	return slices.DeleteFunc(slices.Clone(m.Funcs), (*Func).IsDeclaration)
}

func (m *Module) initGlobal(g *Global, op Op, name string, t *Type, addrSpace int) *Global {
	g.name, g.ValueType = name, t
	g.Value = &Value{Op: op, Type: m.Ptr(addrSpace), id: m.serial.Add(1), aux: g}
	return g
}

func (m *Module) makeFunc(name string, signature *Type, addrSpace int) *Func {
	f := &Func{Params: make([]*Value, len(signature.Fields))}
	m.initGlobal(&f.Global, OpFunc, name, signature, addrSpace).Func = f
	f.valueSlab.reserve(len(f.Params))
	for i, t := range signature.Fields {
		f.Params[i] = f.newValue(OpParam, t)
		f.Params[i].aux = f
	}
	if f.Intrinsic, f.implied = recogniseIntrinsic(name, signature); f.Intrinsic != NoIntrinsic {
		f.Value.sub, f.Value.elem = uint8(f.Intrinsic), signature // nearer at hand for [Value.Intrinsic]
	}
	if f.Intrinsic == OtherIntrinsic {
		f.implied = unknownIntrinsicAttrs(f, Attrs{})
	}
	return f
}

// NewVar adds a variable. As with the other New methods, a name that is taken gets a
// numeric suffix, and workers must not call it: they have [Func.NewPrivateVar].
func (m *Module) NewVar(name string, t *Type, addrSpace int) *Global {
	return m.add(m.initGlobal(new(Global), OpGlobalVar, name, t, addrSpace))
}

// NewAlias adds an alias or an ifunc, as op says.
func (m *Module) NewAlias(op Op, name string, t *Type, addrSpace int) *Global {
	return m.add(m.initGlobal(new(Global), op, name, t, addrSpace))
}

// NewFunc adds a function declaration; see [Func.Define].
func (m *Module) NewFunc(name string, signature *Type, addrSpace int) *Func {
	return m.add(&m.makeFunc(name, signature, addrSpace).Global).Func
}

func (m *Module) add(g *Global) *Global {
	m.ranks++
	g.rank = m.ranks
	m.register(g)
	switch g.Value.Op {
	case OpFunc:
		m.Funcs = append(m.Funcs, g.Func)
	case OpGlobalVar:
		m.Vars = append(m.Vars, g)
	default:
		m.Aliases = append(m.Aliases, g)
	}
	return g
}

func (m *Module) register(g *Global) {
	name := g.name
	if name == "" {
		return
	}
	for m.symbols[g.name] != nil {
		m.suffixes[name]++
		g.name = name + "." + strconv.Itoa(m.suffixes[name])
	}
	m.symbols[g.name] = g
}

// Remove takes out the globals for which dead holds. Nothing but metadata may still refer to them.
func (m *Module) Remove(dead func(*Global) bool) {
	remove := func(g *Global) bool {
		if g.removed = dead(g); g.removed {
			delete(m.symbols, g.name)
		}
		return g.removed
	}
	m.Vars = slices.DeleteFunc(m.Vars, remove)
	m.Aliases = slices.DeleteFunc(m.Aliases, remove)
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *Func) bool { return remove(&f.Global) })
}

// RemoveOne is [Module.Remove] for one global, without a visit to each of the others.
func (m *Module) RemoveOne(g *Global) {
	g.removed = true
	delete(m.symbols, g.name)
	switch g.Value.Op {
	case OpFunc:
		m.Funcs = without(m.Funcs, g.Func)
	case OpGlobalVar:
		m.Vars = without(m.Vars, g)
	default:
		m.Aliases = without(m.Aliases, g)
	}
}

func without[T comparable](list []T, item T) []T {
	i := slices.Index(list, item)
	return slices.Delete(list, i, i+1)
}

// Declare returns the function of a name, declaring it if there is none, or nil if the name is
// otherwise taken. Workers may call it; all that declare one name must agree on the rest.
func (m *Module) Declare(name string, signature *Type, attrs Attrs) *Func {
	if g := m.symbols[name]; g != nil {
		if g.Func == nil || g.ValueType != signature {
			return nil
		}
		return g.Func
	}
	m.pendingLock.Lock()
	defer m.pendingLock.Unlock()
	f := m.declared[name]
	if f == nil {
		f = m.makeFunc(name, signature, m.Layout.CodeSpace)
		if f.Intrinsic.IsKnown() {
			attrs = *f.implied
		}
		f.SetAttrs(attrs)
		m.declared[name] = f
	}
	if f.ValueType != signature {
		return nil
	}
	return f
}

// NewPrivateVar makes a private constant with an insignificant address, on behalf of f's worker.
func (f *Func) NewPrivateVar(name string, init *Value) *Global {
	m := f.Module()
	g := m.initGlobal(new(Global), OpGlobalVar, name, init.Type, m.Layout.GlobalSpace)
	g.Init, g.Constant, g.Linkage, g.UnnamedAddr = init, true, Private, GlobalUnnamedAddr
	g.rank = f.rank<<32 + int64(len(f.pending))
	f.pending = append(f.pending, g)
	return g
}

// Commit adds what workers have declared and made, in an order that does not depend on their timing.
func (m *Module) Commit() {
	m.CommitDeclarations()
	for _, f := range m.Funcs {
		for _, g := range f.pending {
			m.add(g)
		}
		f.pending = nil
	}
}

// CommitDeclarations is [Module.Commit] for only what has been declared. It does not visit the other functions.
func (m *Module) CommitDeclarations() {
	for _, name := range slices.Sorted(maps.Keys(m.declared)) {
		m.add(&m.declared[name].Global)
	}
	clear(m.declared)
}

func compareGlobals(a, b *Global) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), strings.Compare(a.name, b.name))
}
