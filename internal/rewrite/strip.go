package rewrite

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// StripDebugInfo removes a module's locations, debug records and descriptions of its source.
func StripDebugInfo(m *ir.Module) {
	m.NamedMeta = slices.DeleteFunc(m.NamedMeta, func(named ir.NamedMeta) bool {
		return strings.HasPrefix(named.Name, "llvm.dbg.") || named.Name == "llvm.gcov"
	})
	for g := range m.Globals() {
		g.Meta = g.Meta.With(ir.MetaDbg, nil)
	}
	loops := map[*ir.Node]*ir.Node{}
	for _, f := range m.Funcs {
		for v := range f.Instrs() {
			ir.EraseRecords(v.Records())
			StripLocations(v, loops)
		}
	}
}

// StripLocations removes an instruction's location, and the debug info among its metadata.
// loops remembers what becomes of each loop's node, so that the latches of one loop go on sharing it.
func StripLocations(v *ir.Value, loops map[*ir.Node]*ir.Node) {
	v.Loc = nil
	v.FilterMeta(func(kind ir.MetaKind) bool { return kind != ir.MetaAssignID && kind != "heapallocsite" })
	if loop := v.Attachments().Get(ir.MetaLoop); loop != nil {
		if _, seen := loops[loop]; !seen {
			loops[loop] = withoutLocations(v.Module(), loop)
		}
		v.SetMeta(ir.MetaLoop, loops[loop])
	}
}

// withoutLocations returns a loop's metadata with only its hints, or nil if it has none.
func withoutLocations(m *ir.Module, loop *ir.Node) *ir.Node {
	isLocation := func(n *ir.Node) bool { return n != nil && n.Kind == ir.LocationNode }
	if loop.Op(0) != loop || !slices.ContainsFunc(loop.Ops(), isLocation) {
		return loop
	}
	if hints := slices.DeleteFunc(slices.Clone(loop.Ops()[1:]), isLocation); len(hints) > 0 {
		return m.SelfTuple(hints...)
	}
	return nil
}
