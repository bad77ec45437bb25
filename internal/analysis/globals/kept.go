package globals

import "github.com/gyre/gyre/internal/ir"

// Kept returns what llvm.used and llvm.compiler.used list, for the sake of code that gyre cannot see.
func Kept(m *ir.Module) map[*ir.Global]bool {
	return Listed(m, "llvm.used", "llvm.compiler.used")
}

// Listed returns the globals that the arrays of some names hold.
func Listed(m *ir.Module, lists ...string) map[*ir.Global]bool {
	kept := map[*ir.Global]bool{}
	for _, name := range lists {
		if list := m.Lookup(name); list != nil && list.Init != nil {
			for _, c := range list.Init.Args() {
				for c.Op == ir.OpExpr {
					c = c.Arg(0)
				}
				kept[c.Global()] = true
			}
		}
	}
	return kept
}
