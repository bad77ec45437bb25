package inspect

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Uniformity lists what may differ between threads.
var Uniformity = inspector("print<uniformity>", "print which values and branches diverge between threads", func(f *pass.Func) {
	f.Printf("UniformityInfo for function '%s':\n", f.Name())
	line := func(v *ir.Value, text string) {
		mark := ""
		if f.IsDivergent(v) {
			mark = "DIVERGENT:"
		}
		f.Printf("  %-10s %s\n", mark, text)
	}
	for _, param := range f.Params {
		line(param, param.Type.String()+" "+f.Namer().Operand(param))
	}
	for b := range f.Blocks() {
		f.Printf("BLOCK %s\n", f.Namer().Label(b)[1:])
		for v := range b.Instrs() {
			line(v, f.Namer().Instr(v))
		}
	}
})
