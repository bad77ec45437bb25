package ipo

import (
	"cmp"
	"maps"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/pass"
)

// An index has the references to each global, which constants do not keep themselves. Edits do not show in it.
type index map[*ir.Global]*references

type references struct {
	uses   []*ir.Use // the operands that are the global, or an offset from it, in the order of the module
	buried bool      // it is also in an initialiser, or in a constant of another kind
}

func (x index) of(g *ir.Global) *references {
	if r := x[g]; r != nil {
		return r
	}
	return new(references)
}

func (x index) at(g *ir.Global) *references {
	if x[g] == nil {
		x[g] = new(references)
	}
	return x[g]
}

// listGlobalUses has each function list its operands that may hold a global, side by side. It keeps the list until it is edited.
func listGlobalUses(m *pass.Module) {
	parallel.Each(len(m.Funcs), m.Workers(), func(i int) { m.Funcs[i].GlobalUses() })
}

func buildIndex(m *pass.Module) index {
	x := index{}
	var seen ir.Set
	listGlobalUses(m)
	for _, f := range m.Funcs {
		for _, use := range f.GlobalUses() {
			base := use.Value()
			if base.Op == ir.OpFunc && base.AsFunc().IsDeclaration() {
				continue
			}
			for ; base.Op == ir.OpExpr && pointers.Source(base) != nil; base = base.Arg(0) {
				for i := 1; i < base.NumArgs(); i++ {
					x.bury(base.Arg(i), &seen)
				}
			}
			if base.IsGlobal() {
				r := x.at(base.Global())
				r.uses = append(r.uses, use)
			} else {
				x.bury(base, &seen)
			}
		}
	}
	for g := range m.Globals() {
		for _, c := range staticOperands(g) {
			x.bury(*c, &seen)
		}
	}
	return x
}

func (x index) bury(c *ir.Value, seen *ir.Set) {
	switch {
	case c == nil:
	case c.IsGlobal():
		x.at(c.Global()).buried = true
	case c.MayHoldGlobal() && seen.Add(c.ID()):
		for _, arg := range c.Args() {
			x.bury(arg, seen)
		}
	}
}

// callsOf returns the direct calls of a defined function, and whether nothing else can ever call it.
func (x index) callsOf(f *ir.Func) (calls []*ir.Value, all bool) {
	r := x.of(&f.Global)
	for _, use := range r.uses {
		if call := use.User(); call.Callee() == f && use.Index() == call.NumArgs()-1 {
			calls = append(calls, call)
		}
	}
	return calls, f.Linkage.IsLocal() && !r.buried && len(calls) == len(r.uses)
}

// keptGlobals returns what llvm.used and llvm.compiler.used list, for the sake of code that gyre cannot see.
func keptGlobals(m *ir.Module) map[*ir.Global]bool {
	kept := map[*ir.Global]bool{}
	for _, name := range [...]string{"llvm.used", "llvm.compiler.used"} {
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
		for _, c := range staticOperands(g) {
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
