package inspect

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// PhiValues prints the values behind each phi.
var PhiValues = inspector("print<phi-values>", "print the values that each web of phis merges", printPhiValues)

func printPhiValues(f *pass.Func) {
	names := f.Namer()
	f.Printf("PHI Values for function: %s\n", f.Name())
	for v := range f.Instrs() {
		if v.Op != ir.OpPhi {
			continue
		}
		f.Printf("PHI %s has values:\n", names.Operand(v))
		values, ok := pointers.PhiValues(nil, v, len(f.Params)+f.Len())
		if !ok {
			f.Printf("  UNKNOWN\n")
			continue
		}
		for _, value := range values {
			f.Printf("  %s\n", names.Operand(value))
		}
	}
}
