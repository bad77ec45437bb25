package ipo

import (
	"os"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// Internalize hides all of a whole program but its entry points, so that other passes see every use of the rest.
//
//	define i32 @helper() { … }      =>      define internal i32 @helper() { … }
//
// It is legal when nothing outside the module refers to a definition. The user promises that of the names that are not
// listed. It cannot be promised of what llvm.used lists, a DLL exports, assembly names or a back end may come to call.
var Internalize = &pass.Pass{
	Name:       "internalize",
	Summary:    "give internal linkage to every definition but the listed ones",
	Params:     "preserve-gv=name",
	Flags:      []*pass.Flag{publicList, publicFile},
	Idempotent: true,
	Required:   true,
	Module:     internalize,
}

var (
	publicList = &pass.Flag{
		Name: "internalize-public-api-list", Kind: pass.ListFlag, Help: "the names, or globs, that internalize leaves visible",
		Expand: func(list string) ([]string, error) { return checkGlobs(strings.Split(list, ",")) },
	}
	publicFile = &pass.Flag{
		Name: "internalize-public-api-file", Kind: pass.StringFlag, Help: "a file with one such name or glob on each line",
		Expand: func(path string) ([]string, error) {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			return checkGlobs(strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' || c == '\r' }))
		},
	}
)

func internalize(m *pass.Module) {
	public := newNameSet(slices.Concat(m.Settings[publicList], m.Settings[publicFile]))
	for _, word := range m.Args {
		public.exact[strings.TrimPrefix(word, "preserve-gv=")] = true
	}
	addAssemblyWords(public.exact, m.Module)
	used := globals.Listed(m.Module, "llvm.used")
	mustStay := func(g *ir.Global) bool {
		isElsewhere := g.IsDeclaration() || g.Linkage == ir.AvailableExternally || g.ExternallyInitialized
		isSpecial := g.Linkage == ir.Appending || strings.HasPrefix(g.Name(), "llvm.") || g.DLLStorage == "dllexport"
		return isElsewhere || isSpecial || used[g] || public.has(g.Name()) || target.BackEndMayUse(g.Name())
	}
	// The linker may take another object's copy of a comdat that stays visible, and all its members go with it.
	visible, hidden := map[*ir.Comdat]bool{}, []*ir.Global{}
	for g := range m.Globals() {
		if g.Linkage.IsLocal() {
			continue
		} else if !mustStay(g) {
			hidden = append(hidden, g)
		} else if c := comdatOf(g); c != nil {
			visible[c] = true
		}
	}
	orphaned := map[*ir.Comdat]bool{}
	for _, g := range hidden {
		if c := comdatOf(g); !visible[c] {
			g.Linkage, g.Visibility, g.DLLStorage, g.DSOLocal = ir.Internal, "", "", true
			orphaned[c] = c != nil
			m.Count("globals internalized", 1)
		}
	}
	dissolveComdats(m.Module, orphaned)
}

// comdatOf returns the comdat that holds a global, or what an alias points into.
func comdatOf(g *ir.Global) *ir.Comdat {
	c := g.Value
	for c.Op == ir.OpAlias || c.Op == ir.OpExpr {
		if c.Op == ir.OpAlias {
			c = c.Global().Init
		} else {
			c = c.Arg(0)
		}
	}
	if !c.IsGlobal() {
		return nil
	}
	return c.Global().Comdat
}

// dissolveComdats sees to it that the linker does not trade comdats that have only local members for others of their names.
// One with a member in a named section stays a group, since that member may be kept only by the others.
func dissolveComdats(m *ir.Module, orphaned map[*ir.Comdat]bool) {
	for g := range m.Globals() {
		if orphaned[g.Comdat] && g.Section != "" && g.Value.Op == ir.OpGlobalVar && target.CanKeepEveryComdat(m) {
			g.Comdat.Selection, orphaned[g.Comdat] = "nodeduplicate", false
		}
	}
	for g := range m.Globals() {
		if orphaned[g.Comdat] {
			g.Comdat = nil
		}
	}
	m.Comdats = slices.DeleteFunc(m.Comdats, func(c *ir.Comdat) bool { return orphaned[c] })
}

// addAssemblyWords adds whatever may be a symbol in the module's assembly, be that at the top level or in a function.
func addAssemblyWords(words map[string]bool, m *ir.Module) {
	add := func(text string) {
		isSeparator := func(c rune) bool { return strings.ContainsRune(" \t\r\n,;:()[]{}+-*/@#%=\"", c) }
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			word = strings.TrimLeft(word, "$")
			words[word], words[strings.TrimPrefix(word, "_")] = true, true // some targets prefix every symbol
		}
	}
	for _, line := range m.InlineAsmLines {
		add(line)
	}
	for _, f := range m.Funcs {
		for v := range f.Instrs() {
			if v.Op.IsCall() && v.Called().Op == ir.OpAsm {
				add(v.Called().Asm().Text)
			}
		}
	}
}
