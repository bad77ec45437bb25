// Package globals finds the references to each global of a module, which constants do not keep themselves.
package globals

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// An Index has the references to each global that has any, but for the uses of declared functions. Edits do not show in it.
type Index map[*ir.Global]*References

// References are the places that name one global.
type References struct {
	Uses   []*ir.Use // the operands that are the global, or an offset from it, in the order of the module
	Buried bool      // it is also in an initialiser, or in a constant of another kind
}

// Of returns the references to a global, for reading.
func (x Index) Of(g *ir.Global) *References {
	if r := x[g]; r != nil {
		return r
	}
	return new(References)
}

// At returns the references to a global, for adding to.
func (x Index) At(g *ir.Global) *References {
	if x[g] == nil {
		x[g] = new(References)
	}
	return x[g]
}

// ListUses has each function list its operands that may hold a global, side by side. It keeps the list until it is edited.
func ListUses(m *ir.Module, workers int) {
	parallel.Each(len(m.Funcs), workers, func(i int) { m.Funcs[i].GlobalUses() })
}

// StaticOperands returns the places, outside any body, where a global holds a constant.
func StaticOperands(g *ir.Global) []**ir.Value {
	if f := g.Func; f != nil {
		return []**ir.Value{&f.Personality, &f.Prefix, &f.Prologue}
	}
	return []**ir.Value{&g.Init}
}

// Build scans a module.
func Build(m *ir.Module, workers int) Index {
	x := Index{}
	var seen ir.Set
	ListUses(m, workers)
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
				r := x.At(base.Global())
				r.Uses = append(r.Uses, use)
			} else {
				x.bury(base, &seen)
			}
		}
	}
	for g := range m.Globals() {
		for _, c := range StaticOperands(g) {
			x.bury(*c, &seen)
		}
	}
	return x
}

func (x Index) bury(c *ir.Value, seen *ir.Set) {
	switch {
	case c == nil:
	case c.IsGlobal():
		x.At(c.Global()).Buried = true
	case c.MayHoldGlobal() && seen.Add(c.ID()):
		for _, arg := range c.Args() {
			x.bury(arg, seen)
		}
	}
}

// CallsOf returns the direct calls of a defined function, and whether nothing else can ever call it.
func (x Index) CallsOf(f *ir.Func) (calls []*ir.Value, all bool) {
	r := x.Of(&f.Global)
	for _, use := range r.Uses {
		if call := use.User(); call.Callee() == f && use.Index() == call.NumArgs()-1 {
			calls = append(calls, call)
		}
	}
	return calls, f.Linkage.IsLocal() && !r.Buried && len(calls) == len(r.Uses)
}
