package ipo

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// The metadata of a vtable.
const (
	metaType       ir.MetaKind = "type"
	metaVisibility ir.MetaKind = "vcall_visibility"
)

// The values of !vcall_visibility: where calls through a vtable can come from.
const (
	linkageUnit     = 1
	translationUnit = 2
)

// virtualCalls tells which slots of the vtables can be called, when a module flag says that
// every one is loaded with llvm.type.checked.load. A virtual function that no such load can give is dead.
type virtualCalls struct {
	closed  map[*ir.Global]bool       // the vtables of which every call is in sight
	targets map[*ir.Value][]*ir.Value // the functions that each load may give
}

// An addressPoint is where objects of some class point into a vtable. Under -fsanitize=cfi a function has one too, at its start.
type addressPoint struct {
	vtable *ir.Global
	offset int64
}

// addressPoints returns those that belong to each type.
func addressPoints(m *ir.Module) map[*ir.Node][]addressPoint {
	points := map[*ir.Node][]addressPoint{}
	for g := range m.Globals() {
		for _, a := range g.Meta.List() {
			if offset, ok := a.Node.Op(0).AsUint(); ok && a.Kind == metaType {
				points[a.Node.Op(1)] = append(points[a.Node.Op(1)], addressPoint{g, int64(offset)})
			}
		}
	}
	return points
}

func (p addressPoint) address() *ir.Value {
	base := p.vtable.Value
	if p.offset == 0 {
		return base
	}
	return base.Type.Expr(ir.OpGEP, 0, base.Module().Int(8), base, base.Module().Int(64).Int(p.offset))
}

// slot returns the function that lies at an offset from the point, or nil.
func (p addressPoint) slot(offset int64) *ir.Func {
	if p.vtable.Value.Op != ir.OpGlobalVar || p.vtable.Init == nil {
		return nil
	}
	if c := fold.Read(p.vtable.Value.Module().Ptr(0), p.vtable.Init, p.offset+offset); c != nil && c.Op == ir.OpFunc {
		return c.AsFunc()
	}
	return nil
}

// showsAllCalls reports whether all the calls through a vtable are in its module. linked says that this is the whole program.
func showsAllCalls(vtable *ir.Global, linked bool) bool {
	visibility, _ := vtable.Meta.Get(metaVisibility).Op(0).AsUint()
	return visibility == translationUnit || linked && visibility == linkageUnit
}

func findVirtualCalls(m *ir.Module, linked bool) (vc virtualCalls) {
	if enabled, _ := m.Flag("Virtual Function Elim").AsUint(); enabled == 0 {
		return vc
	}
	vc = virtualCalls{map[*ir.Global]bool{}, map[*ir.Value][]*ir.Value{}}
	for _, g := range m.Vars {
		vc.closed[g] = g.Init != nil && g.Meta.Get(metaType) != nil && showsAllCalls(g, linked)
	}
	points := addressPoints(m)
	for _, f := range m.Funcs {
		for _, use := range f.GlobalUses() {
			if load := use.User(); isCheckedLoad(load) && use.Value() == load.Called() {
				vc.resolve(load, points[load.Arg(2).Node()])
			}
		}
	}
	return vc
}

func isCheckedLoad(v *ir.Value) bool {
	callee := v.Callee()
	return callee != nil && (callee.Name() == "llvm.type.checked.load" || callee.Name() == "llvm.type.checked.load.relative") &&
		v.NumCallArgs() == 3 && v.Arg(2).Op == ir.OpMetadata
}

func (vc virtualCalls) resolve(load *ir.Value, points []addressPoint) {
	for _, point := range points {
		var target *ir.Func
		if offset := load.Arg(1); offset.Op == ir.OpInt {
			target = point.slot(offset.Int().Int64())
		}
		if target == nil {
			vc.closed[point.vtable] = false
		} else {
			vc.targets[load] = append(vc.targets[load], target.Value)
		}
	}
}

// mapSlots returns a vtable's content with each member that is no aggregate passed through a function.
func mapSlots(c *ir.Value, slot func(*ir.Value) *ir.Value) *ir.Value {
	if c.Op != ir.OpAggregate {
		return slot(c)
	}
	return rewrite.MapArgs(c, func(member *ir.Value) *ir.Value { return mapSlots(member, slot) })
}
