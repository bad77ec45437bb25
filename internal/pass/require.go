package pass

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/flow"
)

// This file has the passes require<X>, which computes an analysis, and invalidate<X>, which drops it.

// A keptAnalysis is one that the manager holds for a function.
type keptAnalysis struct {
	names   string // LLVM's, separated by spaces
	compute func(*Func)
	drop    func(*Func)
}

// kept describes an analysis that is cached, and any others that hold on to its result.
func kept[T any](names string, a *Analysis[T], dependants ...string) keptAnalysis {
	return keptAnalysis{names, func(f *Func) { a.Of(f) }, func(f *Func) { f.drop(append(dependants, a.Name)...) }}
}

// simplified marks a function that function<no-rerun>(…) is to pass over until it changes.
var simplified = Analysis[bool]{Name: "should-not-run-function-passes", Compute: func(*Func) bool { return true }}

// holds reports whether the analysis has a result for f as it is now, without computing one.
func (a *Analysis[T]) holds(f *Func) bool { return f.cache[f.slot(a.Name)].version == a.version(f) }

func (f *Func) drop(names ...string) {
	f.cache = slices.DeleteFunc(f.cache, func(c cached) bool {
		named := slices.Contains(names, c.name)
		if named && c.result != nil {
			f.Flow.Note(c.name, flow.Invalidated)
		}
		return named
	})
}

// dropAll is for the analyses of control flow, on which all the others rest.
func (f *Func) dropAll() {
	f.Flow.Forget()
	for len(f.cache) > 0 {
		f.drop(f.cache[0].name)
	}
}

// analysisPasses returns the passes by name. Each function's analyses end with its phase, so those of a module come to two.
var analysisPasses = sync.OnceValue(func() map[string]*Pass {
	passes := map[string]*Pass{}
	add := func(p Pass) {
		p.Required = true
		passes[p.Name] = &p
	}
	for _, a := range []keptAnalysis{
		kept("aa basic-aa scoped-noalias-aa tbaa", &aliasAnalysis, memorySSA.Name),
		kept("memoryssa memdep", &memorySSA),
		kept("scalar-evolution", &scalarEvolution),
		kept("block-freq branch-prob", &frequencies),
		kept("uniformity", &uniformity),
		kept(simplified.Name, &simplified),
		{"domtree", func(f *Func) { f.Dom() }, (*Func).dropAll},
		{"postdomtree", func(f *Func) { f.Flow.PostDom() }, (*Func).dropAll},
		{"loops", func(f *Func) { f.Loops() }, (*Func).dropAll},
	} {
		for name := range strings.FieldsSeq(a.names) {
			add(Pass{Name: "require<" + name + ">", Func: a.compute})
			add(Pass{Name: "invalidate<" + name + ">", Func: a.drop})
		}
	}
	add(Pass{Name: "require<profile-summary>", Module: func(m *Module) { m.run.profile = new(frequency.SummaryOf(m.Module)) }})
	add(Pass{Name: "invalidate<profile-summary>", Module: func(m *Module) { m.run.profile = nil }})
	add(Pass{Name: "invalidate<globals-aa>", Module: func(m *Module) { m.run.globals = nil }})
	add(Pass{Name: invalidateAll, Module: func(m *Module) { m.run.globals, m.run.profile = nil, nil }})
	return passes
})

// AnalysisPassNames lists them.
func AnalysisPassNames() []string { return slices.Sorted(maps.Keys(analysisPasses())) }

const invalidateAll = "invalidate<all>"

// invalidateAllOfFunc is what that name means below the top level.
var invalidateAllOfFunc = &Pass{Name: invalidateAll, Required: true, Func: (*Func).dropAll}

// Profile returns the module's profile summary: that of the last require<profile-summary>, or else a fresh one.
func (c *Context) Profile() frequency.Summary {
	if c.run.profile != nil {
		return *c.run.profile
	}
	return frequency.SummaryOf(c.run.module)
}
