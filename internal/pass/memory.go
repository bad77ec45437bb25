package pass

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
)

var (
	aliasAnalysis = Analysis[*alias.Analysis]{Name: "aa", Lasts: UntilEdited, Compute: newAlias}
	memorySSA     = Analysis[*memssa.Form]{Name: "memoryssa", Lasts: UntilEdited, Compute: buildMemorySSA}
)

func newAlias(f *Func) *alias.Analysis { return alias.New(f.Func) }

func buildMemorySSA(f *Func) *memssa.Form { return Scratch[memssa.Form](f).Build(f.Flow, f.Alias()) }

// Alias returns the alias analysis, which is cheap enough to ask for once for each loop.
func (f *Func) Alias() *alias.Analysis { return aliasAnalysis.Of(f) }

// MemorySSA returns the memory SSA form. Asking after an edit builds it again, and spoils the old one: so ask once and keep it.
func (f *Func) MemorySSA() *memssa.Form { return memorySSA.Of(f) }
