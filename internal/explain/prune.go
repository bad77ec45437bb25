package explain

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
)

// references say which of a module's globals mention which, by their places in its list. They hold for every copy of the input.
type references struct{ to, from [][]int }

func referencesIn(m *ir.Module) references {
	all, places := slices.Collect(m.Globals()), map[*ir.Global]int{}
	for i, g := range all {
		places[g] = i
	}
	r := references{make([][]int, len(all)), make([][]int, len(all))}
	for i, g := range all {
		seen := map[*ir.Value]bool{}
		var visit func(v *ir.Value)
		visit = func(v *ir.Value) {
			if v == nil || seen[v] || !v.MayHoldGlobal() {
				return
			}
			if seen[v] = true; v.IsGlobal() {
				r.to[i], r.from[places[v.Global()]] = append(r.to[i], places[v.Global()]), append(r.from[places[v.Global()]], i)
			} else if v.Op == ir.OpBlockAddress {
				visit(v.AddressedBlock().Func.Value)
			} else {
				for _, arg := range v.Args() {
					visit(arg)
				}
			}
		}
		for _, place := range globals.StaticOperands(g) {
			visit(*place)
		}
		if g.Func != nil && !g.IsDeclaration() {
			for _, use := range g.Func.GlobalUses() {
				visit(use.Value())
			}
		}
	}
	return r
}

// prune removes the definitions that some functions do not need.
//
// What the optimiser does with a global that it may discard depends on all of its users. If the result is to be exact, those stay too.
// Otherwise such a global is made visible, so that nothing is concluded from their absence.
func (r references) prune(m *ir.Module, roots []string, exact bool) {
	all, kept, isRoot := slices.Collect(m.Globals()), map[*ir.Global]bool{}, map[*ir.Global]bool{}
	for _, name := range roots {
		isRoot[m.Lookup(name)] = true
	}
	dependsOnUsers := func(g *ir.Global) bool { return g.Linkage.IsDiscardable() && !g.IsDeclaration() && !g.Constant }
	var work []int
	keep := func(places ...int) {
		for _, i := range places {
			if !kept[all[i]] {
				kept[all[i]], work = true, append(work, i)
			}
		}
	}
	for i, g := range all {
		if isRoot[g] {
			keep(i)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		i := work[0]
		keep(r.to[i]...)
		// A constant table stays only for its users, and so do the functions in it.
		if exact && (dependsOnUsers(all[i]) || all[i].Linkage.IsDiscardable() && len(r.to[i]) > 0) {
			keep(r.from[i]...)
		}
	}
	for i, g := range all {
		losesUser := slices.ContainsFunc(r.from[i], func(user int) bool { return !kept[all[user]] })
		switch {
		case exact || !kept[g] || !dependsOnUsers(g) || !losesUser && !isRoot[g]:
		case g.Linkage.IsLocal() && g.Name() != "":
			g.Linkage = ir.External
		case g.Linkage == ir.LinkOnceODR:
			g.Linkage = ir.WeakODR
		}
	}
	m.Remove(func(g *ir.Global) bool { return !kept[g] && !g.IsDeclaration() })
}
