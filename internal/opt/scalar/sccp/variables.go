package sccp

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// A variable is a private global, or a field of one, whose every access is in view:
//
//	@mode = internal global i32 0
//	store i32 2, ptr @mode                   ; the only store that can run
//	%m = load i32, ptr @mode        =>       %m = load i32, ptr @mode, !range !{i32 0, i32 3}
//
// Its one cell covers its initial value and all that is stored, in any order, so threads and signals make no difference.
type variable struct {
	cell
	t     *ir.Type
	loads []site
}

// trackVariables finds a module's variables, and gives each its initial value.
func (s *solver) trackVariables(m *ir.Module, index globals.Index) (all []*variable) {
	s.variables = map[*ir.Value]*variable{}
	for g := range m.Globals() {
		// A section's bounds let a program reach its variables without naming them.
		isPrivate := g.Value.Op == ir.OpGlobalVar && g.Linkage.IsLocal() && !g.ExternallyInitialized && g.Section == ""
		if !isPrivate || g.Constant || !target.CanInitialise(g) || index.Of(g).Buried {
			continue
		}
		var current *variable
		fields := s.separateFields(g, index.Of(g).Uses)
		for i, field := range fields {
			if i == 0 || field.offset != fields[i-1].offset {
				current = &variable{cell: initialCell(g, field), t: field.t}
				all = append(all, current)
			}
			s.variables[field.address] = current
		}
	}
	return all
}

// A field is the part of a global that one access reads or writes.
type field struct {
	address *ir.Value
	offset  int64
	t       *ir.Type
}

// separateFields returns the field of each use of a global, in the order of their offsets. It returns
// nil unless all are plain accesses, and any two are of the same field or have no byte in common.
func (s *solver) separateFields(g *ir.Global, uses []*ir.Use) (fields []field) {
	for _, use := range uses {
		access := use.User()
		isAddress := access.Op == ir.OpLoad || access.Op == ir.OpStore && use.Index() == 1
		if !isAddress || !access.IsSimple() || !access.AccessType().HasFixedSize() || s.bodies[access.Func()].opaque {
			return nil
		}
		base, offset := use.Value().StripOffsets()
		if base != g.Value {
			return nil
		}
		fields = append(fields, field{use.Value(), offset, access.AccessType()})
	}
	slices.SortStableFunc(fields, func(a, b field) int { return cmp.Compare(a.offset, b.offset) })
	for i := 1; i < len(fields); i++ {
		a, b := fields[i-1], fields[i]
		if a.offset == b.offset && a.t != b.t || a.offset != b.offset && a.offset+a.t.StoreSize() > b.offset {
			return nil
		}
	}
	return fields
}

func initialCell(g *ir.Global, f field) cell {
	if value := fold.Read(f.t, g.Init, f.offset); value != nil && fold.Holds(g.Init, f.offset, value) {
		return cellOf(value)
	}
	return top
}

// variableAt returns the variable that a load or store accesses, or nil.
func (s *solver) variableAt(access *ir.Value) *variable {
	if address := access.Address(); address.IsConst() {
		return s.variables[address]
	}
	return nil
}

func (s *solver) load(f *body, v *ir.Value) {
	x := s.variableAt(v)
	if f.listening.Add(v.ID()) {
		x.loads = append(x.loads, site{f, v})
	}
	s.set(f, v, x.cell, 2*callWidenings)
}

func (s *solver) store(f *body, v *ir.Value) {
	x := s.variableAt(v)
	if x == nil || x.level == overdefined {
		return
	}
	stored := f.cellAt(v.Arg(0), v)
	if !canCross(stored) {
		stored = top
	}
	if rose := x.raise(stored, x.t, storeWidenings); rose {
		for _, load := range x.loads {
			s.set(load.in, load.instr, x.cell, 2*callWidenings)
		}
	}
}

// stateRange records a variable's range on its loads, for later passes.
func (x *variable) stateRange() {
	if x.level != bounded {
		return
	}
	r := x.bounds(x.t)
	node := x.t.Module.Tuple(x.t.Const(r.First()).AsMeta(), x.t.Const(r.End()).AsMeta())
	for _, load := range x.loads {
		if load.instr.Meta(ir.MetaRange) == nil {
			load.instr.SetMeta(ir.MetaRange, node)
		}
	}
}
