package pass

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
)

var (
	aliasAnalysis = Analysis[*alias.Analysis]{Name: "aa", Lasts: UntilEdited, Compute: newAlias}
	memorySSA     = Analysis[*memssa.Form]{Name: "memoryssa", Lasts: UntilEdited, Compute: buildMemorySSA}
)

func newAlias(f *Func) *alias.Analysis { return f.AliasOf(f.Func) }

// AliasOf returns a new alias analysis of a function, for a module pass.
func (c *Context) AliasOf(f *ir.Func) *alias.Analysis { return alias.New(f, c.run.globals) }

// SetGlobals gives every later alias analysis of the run a summary of the module's variables.
func (m *Module) SetGlobals(summary *alias.Globals) { m.run.globals = summary }

// HasGlobals reports whether the run has such a summary.
func (m *Module) HasGlobals() bool { return m.run.globals != nil }

func buildMemorySSA(f *Func) *memssa.Form { return Scratch[memssa.Form](f).Build(f.Flow, f.Alias()) }

// Alias returns the alias analysis, which is cheap enough to ask for once for each loop.
func (f *Func) Alias() *alias.Analysis { return aliasAnalysis.Of(f) }

// MemorySSA returns the memory SSA form. Asking after an edit builds it again, and spoils the old one: so ask once and keep it.
func (f *Func) MemorySSA() *memssa.Form { return memorySSA.Of(f) }
