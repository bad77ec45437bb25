package ipo

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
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

// An addressPoint is where objects of some class point into a vtable.
type addressPoint struct {
	vtable *ir.Global
	offset int64
}

func findVirtualCalls(m *ir.Module, linked bool) (vc virtualCalls) {
	if enabled, _ := m.Flag("Virtual Function Elim").AsUint(); enabled == 0 {
		return vc
	}
	vc = virtualCalls{map[*ir.Global]bool{}, map[*ir.Value][]*ir.Value{}}
	points := map[*ir.Node][]addressPoint{}
	for _, g := range m.Vars {
		visibility, _ := g.Meta.Get("vcall_visibility").Op(0).AsUint()
		for _, a := range g.Meta.List() {
			if offset, ok := a.Node.Op(0).AsUint(); ok && a.Kind == "type" && g.Init != nil {
				points[a.Node.Op(1)] = append(points[a.Node.Op(1)], addressPoint{g, int64(offset)})
				vc.closed[g] = visibility == translationUnit || linked && visibility == linkageUnit
			}
		}
	}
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
		var target *ir.Value
		if offset := load.Arg(1); offset.Op == ir.OpInt {
			target = fold.Read(load.Module().Ptr(0), point.vtable.Init, point.offset+offset.Int().Int64())
		}
		if target == nil || target.Op != ir.OpFunc {
			vc.closed[point.vtable] = false
		} else {
			vc.targets[load] = append(vc.targets[load], target)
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
