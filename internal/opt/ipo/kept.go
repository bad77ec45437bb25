package ipo

import "github.com/gyre/gyre/internal/ir"

// keptGlobals returns what llvm.used and llvm.compiler.used list, for the sake of code that gyre cannot see.
func keptGlobals(m *ir.Module) map[*ir.Global]bool {
	return listedGlobals(m, "llvm.used", "llvm.compiler.used")
}

// listedGlobals returns the globals that the arrays of some names hold.
func listedGlobals(m *ir.Module, lists ...string) map[*ir.Global]bool {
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
