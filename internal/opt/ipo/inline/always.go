package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Always inlines the calls that are marked alwaysinline, and deletes such callees once they are unused.
var Always = &pass.Pass{
	Name:     "always-inline",
	Summary:  "inline the functions that are marked alwaysinline",
	Required: true,
	Module:   inlineAlways,
}

func inlineAlways(m *pass.Module) {
	sites := make(map[*ir.Func][]site)
	for _, f := range m.Funcs {
		for v := range f.Instrs() {
			if v.Op.IsCall() && isCandidate(v) && isMandatory(v) {
				sites[f] = append(sites[f], site{call: v})
			}
		}
	}
	if len(sites) == 0 && !slices.ContainsFunc(m.Funcs, isDisposable) {
		return
	}
	var c copier
	for _, group := range callgraph.Build(m.Module, m.Workers()).BottomUp() {
		for _, n := range group {
			queue := sites[n.Func]
			for slices.Reverse(queue); len(queue) > 0; queue = queue[1:] {
				s := queue[0]
				callee := s.call.Callee()
				if callee == n.Func || !isMandatory(s.call) || s.origin.holds(callee) || obstacle(s.call) != nil {
					continue
				}
				m.Count("calls inlined", 1)
				for _, call := range c.inline(s.call) {
					queue = append(queue, site{call: call, origin: &history{callee, s.origin}})
				}
			}
		}
	}
	deleteUnused(m)
}

func isDisposable(f *ir.Func) bool {
	return f.Has(ir.AlwaysInline) && !f.IsDeclaration() && f.Linkage.IsDiscardable()
}

func deleteUnused(m *pass.Module) {
	graph := callgraph.Build(m.Module, m.Workers())
	unused := func(g *ir.Global) bool {
		return g.Func != nil && isDisposable(g.Func) && graph.Of(g.Func).Callers+graph.Of(g.Func).Mentions == 0
	}
	needed := map[*ir.Comdat]bool{}
	for g := range m.Globals() {
		if g.Comdat != nil && !unused(g) {
			needed[g.Comdat] = true
		}
	}
	m.Remove(func(g *ir.Global) bool { return unused(g) && !needed[g.Comdat] })
}
