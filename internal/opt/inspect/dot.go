package inspect

import (
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// DotCFG writes each function's control flow to .NAME.dot in the current directory, for Graphviz.
var DotCFG = inspector("dot-cfg", "write each function's control flow to .NAME.dot", func(f *pass.Func) {
	path := "." + url.PathEscape(f.Name()) + ".dot" // a name may hold anything, even a slash
	f.Printf("Writing '%s'...\n", path)
	if err := os.WriteFile(path, dotOf(f), 0o666); err != nil {
		f.Fail(err)
	}
})

func dotOf(f *pass.Func) []byte {
	escape, names := dotEscaper(), f.Namer()
	text := fmt.Appendf(nil, "digraph \"CFG for '%s' function\" {\n\tnode [shape=box, fontname=monospace];\n", escape.Replace(f.Name()))
	for b := range f.Blocks() {
		lines := names.Label(b)[1:] + ":\n"
		for v := range b.Instrs() {
			lines += "  " + strings.TrimSpace(names.Instr(v)) + "\n"
		}
		text = fmt.Appendf(text, "\tb%d [label=\"%s\"];\n", b.ID(), escape.Replace(lines))
		for i, succ := range b.Succs() {
			label := ""
			if b.Term().Op == ir.OpCondBr {
				label = " [label=" + "TF"[i:i+1] + "]"
			}
			text = fmt.Appendf(text, "\tb%d -> b%d%s;\n", b.ID(), succ.ID(), label)
		}
	}
	return append(text, "}\n"...)
}

var dotPrefixFlag = &pass.Flag{Name: "callgraph-dot-filename-prefix", Kind: pass.StringFlag, Help: "dot-callgraph writes to this, and not the input's name, plus .callgraph.dot"}

// DotCallGraph draws which function calls which. A declaration is grey, and a dashed edge is a reference that is no call.
var DotCallGraph = &pass.Pass{
	Name:     "dot-callgraph",
	Summary:  "write the call graph to INPUT.callgraph.dot",
	Flags:    []*pass.Flag{dotPrefixFlag},
	Required: true,
	Module: func(m *pass.Module) {
		path := m.Settings.String(dotPrefixFlag, m.ID) + ".callgraph.dot"
		m.Printf("Writing '%s'...\n", path)
		if err := os.WriteFile(path, dotOfCalls(m), 0o666); err != nil {
			m.Fail(err)
		}
	},
}

func dotOfCalls(m *pass.Module) []byte {
	escape, nodes := dotEscaper(), callgraph.Build(m.Module, m.Workers()).Nodes
	numbers := make(map[*callgraph.Node]int, len(nodes))
	for i, n := range nodes {
		numbers[n] = i
	}
	text := fmt.Appendf(nil, "digraph \"Call graph: %s\" {\n\tnode [shape=box, fontname=monospace];\n", escape.Replace(m.ID))
	for i, n := range nodes {
		if n.Func.Intrinsic != ir.NoIntrinsic {
			continue
		}
		style := ""
		if n.Func.IsDeclaration() {
			style = ", color=grey"
		}
		text = fmt.Appendf(text, "\tf%d [label=\"%s\"%s];\n", i, escape.Replace(n.Func.Name()), style)
		drawn := map[*callgraph.Node]bool{}
		draw := func(targets []*callgraph.Node, style string) {
			for _, to := range targets {
				if !drawn[to] && to.Func.Intrinsic == ir.NoIntrinsic {
					drawn[to] = true
					text = fmt.Appendf(text, "\tf%d -> f%d%s;\n", i, numbers[to], style)
				}
			}
		}
		draw(n.Calls, "")
		draw(n.Refs, " [style=dashed]")
	}
	return append(text, "}\n"...)
}

func dotEscaper() *strings.Replacer { return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\l`) }
