// Package inspect holds passes that change nothing: they print what an analysis knows, or check the IR.
package inspect

import (
	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/verify"
)

// inspector returns a pass that looks at each function, even one that is not to be optimised.
func inspector(name, summary string, look func(*pass.Func)) *pass.Pass {
	return &pass.Pass{Name: name, Summary: summary, Required: true, Func: look}
}

// Verify checks each function at one place in a pipeline. The input was valid, so a failure is an earlier pass's fault.
var Verify = inspector("verify", "check that each function is still valid", func(f *pass.Func) {
	if err := verify.Func(f.Func); err != nil {
		f.Fail(err)
	}
})

// CallGraph prints the defined functions in the order in which the inliner takes them.
var CallGraph = &pass.Pass{
	Name:     "print-callgraph",
	Summary:  "print each function's callees, bottom-up, and the cycles among them",
	Required: true,
	Module:   printCallGraph,
}

func printCallGraph(m *pass.Module) {
	for i, group := range callgraph.Build(m.Module, m.Workers()).BottomUp() {
		for _, n := range group {
			m.Printf("@%s: direct calls %d, other references %d", n.Func.Name(), n.Callers, n.Mentions)
			if callgraph.IsCycle(group) {
				m.Printf(", in cycle %d", i)
			}
			m.Printf("\n")
			for _, callee := range n.Calls {
				m.Printf("  calls @%s\n", callee.Func.Name())
			}
			for _, other := range n.Refs {
				m.Printf("  refers to @%s\n", other.Func.Name())
			}
		}
	}
}
