package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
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
	found := make([][]site, len(m.Funcs))
	parallel.Each(len(m.Funcs), m.Workers(), func(i int) {
		for _, use := range m.Funcs[i].GlobalUses() {
			if v := use.User(); isCandidate(v) && use.Index() == v.NumArgs()-1 && isMandatory(v) {
				found[i] = append(found[i], site{call: v})
			}
		}
	})
	pending := map[*ir.Func][]site{}
	for i, sites := range found {
		if sites != nil {
			slices.Reverse(sites) // so that each split moves little
			pending[m.Funcs[i]] = sites
		}
	}
	var c copier
	for _, f := range m.Funcs {
		if pending[f] != nil {
			m.Count("calls inlined", c.inlineCalleesFirst(f, pending))
		}
	}
	if slices.ContainsFunc(m.Funcs, isDisposable) {
		deleteUnused(m)
	}
}

// inlineCalleesFirst inlines a function's pending calls, each after those of its callee, and returns how many it inlined.
func (c *copier) inlineCalleesFirst(root *ir.Func, pending map[*ir.Func][]site) (inlined int) {
	take := func(f *ir.Func) []site {
		sites := pending[f]
		delete(pending, f)
		return sites
	}
	for stack := [][]site{take(root)}; len(stack) > 0; {
		queue := &stack[len(stack)-1]
		if len(*queue) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		s := (*queue)[0]
		callee := s.call.Callee()
		if pending[callee] != nil {
			stack = append(stack, take(callee))
			continue
		}
		if *queue = (*queue)[1:]; callee != s.call.Func() && isMandatory(s.call) && !s.origin.holds(callee) && obstacle(s.call) == nil {
			inlined++
			for _, call := range c.inline(s.call) {
				*queue = append(*queue, site{call: call, origin: s.origin.with(callee)})
			}
		}
	}
	return inlined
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
