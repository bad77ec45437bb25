package ipo

import (
	"cmp"
	"maps"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
)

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

// replaceGlobals puts other constants in place of some globals, everywhere but in metadata.
func replaceGlobals(m *ir.Module, with map[*ir.Value]*ir.Value) {
	if len(with) == 0 {
		return
	}
	rebuilt := maps.Clone(with)
	var rebuild func(c *ir.Value) *ir.Value
	rebuild = func(c *ir.Value) *ir.Value {
		if c == nil || !c.MayHoldGlobal() {
			return c
		}
		if c.NumArgs() > 0 && rebuilt[c] == nil {
			rebuilt[c] = mapArgs(c, rebuild)
		}
		return cmp.Or(rebuilt[c], c)
	}
	for g := range m.Globals() {
		for _, c := range globals.StaticOperands(g) {
			*c = rebuild(*c)
		}
	}
	for _, f := range m.Funcs {
		for _, use := range f.GlobalUses() {
			use.Set(rebuild(use.Value()))
		}
	}
}

// mapArgs returns a constant with each of its operands passed through a function.
func mapArgs(c *ir.Value, change func(*ir.Value) *ir.Value) *ir.Value {
	args, changed := c.AppendArgs(nil), false
	for i, arg := range args {
		args[i] = change(arg)
		changed = changed || args[i] != arg
	}
	if !changed {
		return c
	}
	return c.WithArgs(args...)
}
