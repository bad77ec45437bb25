package gyre

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/ir"
	triples "github.com/gyre/gyre/internal/triple"
)

// A Language tells a debugger in which syntax to read expressions and print values. It is DWARF's code for the
// language, so any other code may be converted to it. For a language that debuggers do not know, use [LangC].
type Language uint16

// Some languages.
const (
	LangAda     Language = 0x0d
	LangC       Language = 0x1d
	LangCPP     Language = 0x21
	LangD       Language = 0x13
	LangFortran Language = 0x23
	LangGo      Language = 0x16
	LangObjC    Language = 0x10
	LangPascal  Language = 0x09
	LangRust    Language = 0x1c
	LangSwift   Language = 0x1e
	LangZig     Language = 0x27
)

// String returns DWARF's name for l, such as DW_LANG_C11, or its number.
func (l Language) String() string { return bitcode.LanguageName(uint64(l)) }

// A Scope is a part of the source: a file, a function, or a block in a function.
//
// Debug info starts with [Module.SourceFile]. [Func.Describe] and [Location.NewScope] give the scopes within a file,
// [Scope.At] a place in one, and [Builder.At] a builder whose instructions come from that place.
// Nothing needs finishing before the module is optimised or written.
type Scope struct {
	m         *Module
	ir        *ir.Node
	unit      *ir.Node // a file's compile unit; other scopes have their function's
	inlinedAt *ir.Node // the call, if this is a scope in an inlined copy of its function
}

// SourceFile returns the scope of a whole file, and gives the module a compile unit for the language if it has none.
// The path is recorded as it is, so a debugger looks for a relative one in its working directory.
func (m *Module) SourceFile(path string, language Language) Scope {
	return attempt(m, func() Scope {
		m.requireIdle()
		require(path != "", "a source file needs a path")
		require(language != 0, "a source file needs a language")
		file := m.ir.Special("DIFile", m.quotedField("filename", path), m.quotedField("directory", ""))
		return Scope{m: m, ir: file, unit: m.compileUnit(file, language)}
	})
}

// compileUnit finds or adds the unit for a language. A parsed one with only line tables would lose the variables, so it does not count.
func (m *Module) compileUnit(file *ir.Node, language Language) *ir.Node {
	spoken, full := ir.WordField("language", language.String()), ir.WordField("emissionKind", "FullDebug")
	for _, unit := range m.ir.Named("llvm.dbg.cu") {
		if unit.Field(spoken.Name()).Equal(spoken) && unit.Field(full.Name()).Equal(full) {
			return unit
		}
	}
	const warnIfUnequal = 2 // what the linker does with the flag
	ensureFlag := func(name string, value int64) {
		if i32 := m.ir.Int(32); m.ir.Flag(name) == nil {
			m.ir.AppendNamed("llvm.module.flags", m.ir.Tuple(i32.Int(warnIfUnequal).AsMeta(), m.ir.MetaString(name), i32.Int(value).AsMeta()))
		}
	}
	ensureFlag("Debug Info Version", 3)
	if triples.Of(m.ir.Triple).IsMSVC() && m.ir.Flag("Dwarf Version") == nil {
		ensureFlag("CodeView", 1)
	}
	// gdb steps over LLVM's prologues only if the producer starts with "clang ". Otherwise it stops before the parameters are stored.
	producer := m.quotedField("producer", "clang LLVM (gyre)")
	unit := m.ir.DistinctSpecial("DICompileUnit", spoken, ir.RefField("file", file), producer, full, ir.WordField("nameTableKind", "None"))
	m.ir.AppendNamed("llvm.dbg.cu", unit)
	return unit
}

// InFile returns a scope with the same variables as s, which is in a function, but whose lines are those of another file.
// It is for code that a macro or an include has brought in.
func (s Scope) InFile(file Scope) Scope {
	return attempt(moduleOf(s, file), func() Scope {
		require(s.m != nil, "a scope is missing")
		require(!s.isFile(), "%s is a file, where a scope in a function is needed", s.path())
		require(file.m == s.m && file.isFile(), "a file is missing, or belongs to another module")
		s.ir = s.m.ir.Special("DILexicalBlockFile", ir.RefField("scope", s.ir), ir.RefField("file", file.ir), ir.NumberField("discriminator", 0))
		return s
	})
}

// String returns the path of a file, the name of a function, or the name of the function and the line at which a block starts.
func (s Scope) String() string {
	return attempt(s.m, func() string {
		name := s.subprogram().Field("name").Unquoted()
		switch s.ir.Text() {
		case "DIFile":
			return s.path()
		case "DILexicalBlock":
			return fmt.Sprintf("%s, from line %d", name, numberIn(s.ir, "line"))
		}
		return name
	})
}

func (s Scope) isFile() bool { return s.ir.Text() == "DIFile" }

func (s Scope) file() *ir.Node {
	if s.isFile() {
		return s.ir
	}
	return s.ir.Field("file").Ref()
}

// path joins a file's directory and name by the rules of the system that wrote them, which need not be this one.
func (s Scope) path() string {
	directory, name := s.file().Field("directory").Unquoted(), s.file().Field("filename").Unquoted()
	isAbsolute := strings.IndexAny(name, `/\`) == 0 || strings.IndexByte(name, ':') == 1
	if directory == "" || directory == "." || isAbsolute {
		return name
	}
	return strings.TrimRight(directory, `/\`) + "/" + name
}

// subprogram returns the function of the source that s lies in, or nil for a file. The verifier has ruled out a cycle.
func (s Scope) subprogram() *ir.Node {
	n := s.ir
	for n != nil && n.Text() != "DISubprogram" {
		n = n.Scope()
	}
	return n
}

func (s Scope) compileUnit() *ir.Node {
	unit := s.unit
	if !s.isFile() {
		unit = s.subprogram().Field("unit").Ref()
	}
	require(unit != nil, "a scope in %s belongs to no compile unit", s.path())
	return unit
}

// Describe says that f is the function of the source that has this name, starts at a location, and returns a type,
// or nothing if that is zero. It returns the scope of f's body, in which [Location.NewParam] adds the parameters.
// f must have a body by the time that the module is verified.
func (f Func) Describe(name string, at Location, result DebugType) Scope {
	m := moduleOf(f, at, result)
	return attempt(m, func() Scope {
		m.requireIdle()
		require(f.m == m && !f.ir.IsRemoved(), "a function is missing, or has been erased")
		require(f.ir.Subprogram() == nil, "@%s has been described already", f.ir.Name())
		file := m.unwrapLocation(at).scope.file()
		signature := []*ir.Node{m.unwrapDebugResult(result)}
		if f.ir.ValueType.Variadic {
			signature = append(signature, nil)
		}
		flags := "DISPFlagDefinition"
		if f.ir.Linkage.IsLocal() {
			flags = "DISPFlagLocalToUnit | " + flags
		}
		// There is no linkageName: gdb would call the function by that, and not know the source's name.
		sub := m.ir.DistinctSpecial("DISubprogram", m.nameField(name), ir.RefField("scope", file), ir.RefField("file", file), ir.NumberField("line", at.line),
			ir.RefField("type", m.subroutineType(signature)), ir.NumberField("scopeLine", at.line), ir.WordField("flags", "DIFlagPrototyped"),
			ir.WordField("spFlags", flags), ir.RefField("unit", at.scope.compileUnit()))
		f.ir.Meta = f.ir.Meta.With(ir.MetaDbg, sub)
		for v := range f.ir.Instrs() {
			locateCall(v)
		}
		m.requireDefinition(&f.ir.Global)
		return Scope{m: m, ir: sub}
	})
}

// A description is a call that built debug info, and what must be so by the time that the module is verified.
type description struct {
	site  site
	holds func() bool
	fault string
}

func (m *Module) requireLater(holds func() bool, fault string) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.described = append(m.described, description{caller(), holds, fault})
}

// requireDefinition refuses a global that is described and then left to another module. For a function, LLVM would drop all debug info.
func (m *Module) requireDefinition(g *ir.Global) {
	m.requireLater(func() bool { return !g.IsDeclaration() || g.Meta.Get(ir.MetaDbg) == nil || g.IsRemoved() }, "@"+g.Name()+" is described, but never defined")
}

// requireLayout refuses to take sizes and offsets from a data layout other than the one that the code will be compiled with.
func (m *Module) requireLayout() {
	layout := m.ir.Layout.Text
	require(m.noLayout == nil, "%v", m.noLayout)
	require(layout != "", "the size of this debug type depends on the target, so give the module a triple first")
	if len(m.described) == 0 { // otherwise this has been asked already, or there is a global, which fixes the layout
		m.requireLater(func() bool { return m.ir.Layout.Text == layout }, "the data layout has changed since this debug type was made")
	}
}

func (m *Module) checkDescribed() error {
	for _, d := range m.described {
		if !d.holds() {
			return fmt.Errorf("%v: %s", d.site, d.fault)
		}
	}
	return nil
}

func (s Scope) module() *Module     { return s.m }
func (l Location) module() *Module  { return l.scope.m }
func (t DebugType) module() *Module { return t.m }

func (v DebugVariable) module() *Module {
	if v.debugVariable == nil {
		return nil
	}
	return v.at.module()
}

// appendTo adds to a list that a distinct node holds. The list is made distinct too, so that it can grow in place.
func (m *Module) appendTo(owner *ir.Node, field string, member *ir.Node) {
	list := owner.Field(field).Ref()
	if list == nil || !list.Distinct {
		own := m.ir.DistinctTuple()
		if list != nil {
			own.SetTuple(slices.Clone(list.Ops()))
		}
		list = own
		owner.SetField(ir.RefField(field, list))
	}
	list.AppendOp(member)
}

func (m *Module) nameField(name string) ir.Field { return m.quotedField("name", name) }

func (m *Module) quotedField(name, text string) ir.Field {
	return m.ir.StringField(name, checkedName(text))
}

// numberIn returns a field that is a number, or 0.
func numberIn(n *ir.Node, field string) int64 {
	number, _ := strconv.ParseInt(n.Field(field).Text(), 10, 64) // a field that is left out is 0
	return number
}
