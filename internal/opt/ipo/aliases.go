package ipo

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// CanonicalAliases points each alias at an object, as a link-time optimiser expects.
//
//	@a = alias i8, ptr @b                @a = alias i8, ptr @c
//	@b = alias i8, ptr @c        =>      @b = alias i8, ptr @c
//
// An alias that the linker may replace is not looked through.
var CanonicalAliases = &pass.Pass{
	Name:    "canonicalize-aliases",
	Summary: "point each alias at an object, and not at another alias",
	Module: func(m *pass.Module) {
		for _, g := range m.Aliases {
			if g.Value.Op == ir.OpAlias {
				g.Init = throughAliases(g.Init)
			}
		}
	},
}

// throughAliases returns an address in terms of objects. It leaves the aliases on the way so too, and a chain is then walked once.
func throughAliases(address *ir.Value) *ir.Value {
	switch g := address.Global(); {
	case address.Op == ir.OpAlias && !g.IsInterposable():
		g.Init = throughAliases(g.Init)
		return g.Init
	case address.Op == ir.OpExpr:
		args := address.AppendArgs(nil)
		args[0] = throughAliases(args[0])
		return address.WithArgs(args...)
	}
	return address
}
