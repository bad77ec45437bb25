package ir

// A Linkage says how a global is resolved between modules.
type Linkage uint8

// The linkages.
const (
	External Linkage = iota
	Private
	Internal
	AvailableExternally
	LinkOnce
	LinkOnceODR
	WeakAny
	WeakODR
	Common
	Appending
	ExternWeak

	NumLinkages
)

var linkageNames = [NumLinkages]string{
	"external", "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr",
	"common", "appending", "extern_weak",
}

// String returns the linkage's keyword.
func (l Linkage) String() string { return linkageNames[l] }

// IsLocal reports whether no other module can name the global.
func (l Linkage) IsLocal() bool { return l == Private || l == Internal }

// IsDiscardable reports whether a definition may go when its module does not use it.
func (l Linkage) IsDiscardable() bool {
	return l.IsLocal() || l == AvailableExternally || l == LinkOnce || l == LinkOnceODR
}

// An UnnamedAddr says how far a global's address is insignificant.
type UnnamedAddr uint8

// The degrees of unnamed_addr.
const (
	NamedAddr UnnamedAddr = iota
	LocalUnnamedAddr
	GlobalUnnamedAddr
)

// A Comdat is a group of globals that the linker keeps or drops together.
type Comdat struct {
	Name      string
	Selection string // any, exactmatch, largest, nodeduplicate or samesize
}

// A Global is a variable, function, alias or ifunc; Value.Op says which.
// Only module passes may write its fields.
type Global struct {
	Value     *Value // its address
	ValueType *Type
	Func      *Func  // nil unless it is a function
	Init      *Value // a variable's initialiser, nil if it is only declared; an alias's target; an ifunc's resolver

	Linkage               Linkage
	UnnamedAddr           UnnamedAddr
	DSOLocal              bool
	Constant              bool
	ExternallyInitialized bool
	Visibility            string // "", hidden or protected
	DLLStorage            string // "", dllimport or dllexport
	ThreadLocal           string // "", or the model: generaldynamic, localdynamic, initialexec or localexec

	Section, Partition, CodeModel string
	Sanitizers                    []string // keywords such as no_sanitize_address
	Comdat                        *Comdat
	Align                         int64    // 0 if none was stated
	Fitted                        bool     // a pass may have changed it, or its users, on the ground that it saw them all; the text does not say so
	VarAttrs                      *AttrSet // a variable's attributes
	Meta                          *Attachments

	name    string
	rank    int64 // orders globals the same way on every run
	removed bool
}

// Global returns the global whose address v is, or nil.
func (v *Value) Global() *Global {
	g, _ := v.aux.(*Global)
	return g
}

// AsFunc returns the function whose address v is, or nil.
func (v *Value) AsFunc() *Func {
	if v.Op != OpFunc {
		return nil
	}
	return v.aux.(*Global).Func
}

// Name returns the global's name, or "" if it is numbered.
func (g *Global) Name() string { return g.name }

// Module returns the module that holds the global.
func (g *Global) Module() *Module { return g.ValueType.Module }

// IsRemoved reports whether [Module.Remove] has taken the global out.
func (g *Global) IsRemoved() bool { return g.removed }

// IsDeclaration reports whether the global is defined elsewhere only.
func (g *Global) IsDeclaration() bool {
	if g.Func != nil {
		return !g.Func.defined
	}
	return g.Init == nil
}

// IsInterposable reports whether linking or loading may substitute a definition that behaves differently.
func (g *Global) IsInterposable() bool {
	switch g.Linkage {
	case LinkOnce, WeakAny, Common, ExternWeak:
		return true
	}
	bound := g.DSOLocal || g.Linkage.IsLocal() || g.Visibility != ""
	return !bound && g.Module().flagIsSet("SemanticInterposition")
}

// IsExact reports whether the definition in hand is the one that will run. An ODR
// definition is not: another copy may be optimised differently, so it can be inlined but not summarised.
func (g *Global) IsExact() bool {
	odr := g.Linkage == LinkOnceODR || g.Linkage == WeakODR || g.Linkage == AvailableExternally
	return !odr && !g.IsDeclaration() && !g.IsInterposable()
}

// StandsForAliasee reports whether an alias is sure to name what this module says that it does. The linker may take
// another module's copy of an ODR alias. That means the same only if the aliasee is shared too, and is kept or dropped with it.
func (g *Global) StandsForAliasee() bool {
	if g.IsExact() || g.IsInterposable() {
		return g.IsExact()
	}
	base, _ := g.Init.StripOffsets()
	return base.IsGlobal() && !base.Global().Linkage.IsLocal() && (base.AsFunc() != nil || base.Global().Comdat != nil)
}

// HasDefinitiveInit reports whether a variable is sure to start out as its initialiser says.
func (g *Global) HasDefinitiveInit() bool {
	return g.Value.Op == OpGlobalVar && g.Init != nil && !g.ExternallyInitialized && g.Linkage != Appending && !g.IsInterposable()
}
