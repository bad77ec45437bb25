package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// GlobalDCE deletes the globals that nothing can reach.
//
//	define internal void @a() { call void @b() … }
//	define internal void @b() { call void @a() … }      =>      (nothing)
//
// It is legal for a declaration, and for a definition whose linkage lets it go, when nothing
// that stays refers to it. The members of a comdat stay or go together.
var GlobalDCE = &pass.Pass{
	Name:       "globaldce",
	Summary:    "delete unreachable functions and variables",
	Params:     "vfe-linkage-unit-visibility",
	Idempotent: true,
	Module:     globalDCE,
}

// StripDeadPrototypes deletes the declarations that nothing refers to, which is always legal.
//
//	declare void @unused()      =>      (nothing)
var StripDeadPrototypes = &pass.Pass{
	Name:       "strip-dead-prototypes",
	Summary:    "delete unused declarations",
	Idempotent: true,
	Module:     func(m *pass.Module) { sweep(m, func(g *ir.Global) bool { return !g.IsDeclaration() }) },
}

func globalDCE(m *pass.Module) {
	// A start-up function that does nothing need not be listed, and may then go.
	filterConstructors(m.Module, func(f *ir.Func) (drop, stop bool) {
		return f != nil && f.IsExact() && f.Entry().First().Op == ir.OpRet, false
	})
	sweep(m, isRoot)
}

func isRoot(g *ir.Global) bool { return !g.IsDeclaration() && !g.Linkage.IsDiscardable() }

// sweep deletes the globals that the roots do not lead to.
func sweep(m *pass.Module, stays func(*ir.Global) bool) {
	r := reach{comdats: map[*ir.Comdat][]*ir.Global{}}
	globals.ListUses(m.Module, m.Workers())
	r.virtualCalls = findVirtualCalls(m.Module, m.Args.Has("vfe-linkage-unit-visibility"))
	for g := range m.Globals() {
		if g.Comdat != nil {
			r.comdats[g.Comdat] = append(r.comdats[g.Comdat], g)
		}
	}
	for g := range m.Globals() {
		if stays(g) {
			r.mark(g.Value)
		}
	}
	r.clearDeadSlots(m.Vars)
	m.Remove(func(g *ir.Global) bool {
		dead := !r.seen.Has(g.Value.ID())
		if dead {
			m.Count("globals deleted", 1)
		}
		return dead
	})
	m.Comdats = slices.DeleteFunc(m.Comdats, func(c *ir.Comdat) bool { return r.comdats[c] != nil })
}

// A reach is the set of constants that have been found to be needed.
type reach struct {
	seen    ir.Set
	comdats map[*ir.Comdat][]*ir.Global // those that have not been reached
	virtualCalls
}

// mark adds a constant, which may be nil, and all that it needs.
func (r *reach) mark(c *ir.Value) {
	if c == nil || !c.MayHoldGlobal() || !r.seen.Add(c.ID()) {
		return
	}
	for _, arg := range c.Args() {
		r.mark(arg)
	}
	if c.IsGlobal() {
		r.visit(c.Global())
	}
}

func (r *reach) visit(g *ir.Global) {
	members := r.comdats[g.Comdat]
	delete(r.comdats, g.Comdat)
	for _, member := range members {
		r.mark(member.Value)
	}
	if r.closed[g] {
		// Its functions are needed only if a load can give them, which r.targets says.
		mapSlots(g.Init, func(c *ir.Value) *ir.Value {
			if c.Op != ir.OpFunc {
				r.mark(c)
			}
			return c
		})
		return
	}
	for _, c := range globals.StaticOperands(g) {
		r.mark(*c)
	}
	if g.Func == nil {
		return
	}
	for _, use := range g.Func.GlobalUses() {
		r.mark(use.Value())
		for _, target := range r.targets[use.User()] {
			r.mark(target)
		}
	}
}

// clearDeadSlots takes the functions that are about to go out of the vtables that stay.
func (r *reach) clearDeadSlots(vars []*ir.Global) {
	for _, g := range vars {
		if r.closed[g] {
			g.Init = mapSlots(g.Init, func(c *ir.Value) *ir.Value {
				if c.Op == ir.OpFunc && !r.seen.Has(c.ID()) {
					return c.Type.Zero()
				}
				return c
			})
		}
	}
}
