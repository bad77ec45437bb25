package rewrite

import (
	"cmp"
	"maps"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
)

// ReplaceGlobals puts other constants in place of some globals, everywhere but in metadata. Only a module pass may call it.
func ReplaceGlobals(m *ir.Module, with map[*ir.Value]*ir.Value) {
	if len(with) == 0 {
		return
	}
	substitute := Substitution(with)
	for g := range m.Globals() {
		for _, c := range globals.StaticOperands(g) {
			*c = substitute(*c)
		}
	}
	for _, f := range m.Funcs {
		for _, use := range f.GlobalUses() {
			use.Set(substitute(use.Value()))
		}
	}
}

// Substitution returns a function that rebuilds a constant with other constants in place of some globals.
func Substitution(with map[*ir.Value]*ir.Value) (substitute func(*ir.Value) *ir.Value) {
	rebuilt := maps.Clone(with)
	return func(c *ir.Value) *ir.Value {
		if c == nil || !c.MayHoldGlobal() {
			return c
		}
		if c.NumArgs() > 0 && rebuilt[c] == nil {
			rebuilt[c] = MapArgs(c, substitute)
		}
		return cmp.Or(rebuilt[c], c)
	}
}

// MapArgs returns a constant with each of its operands passed through a function.
func MapArgs(c *ir.Value, change func(*ir.Value) *ir.Value) *ir.Value {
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
