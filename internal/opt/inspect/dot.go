package inspect

import (
	"fmt"
	"net/url"
	"os"
	"strings"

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
	escape, names := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\l`), f.Namer()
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
