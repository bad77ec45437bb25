package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// widenEffects corrects the memory attributes of the functions, and of their calls, in which a constant
// is about to replace a pointer parameter: what they did through that argument they will do to other memory.
func (s *solver) widenEffects(funcs []*ir.Func) {
	widened := map[*ir.Func]bool{}
	for _, f := range funcs {
		isReplaced := func(param *ir.Value) bool {
			return param.Type.Scalar().IsPtr() && param.IsUsed() && s.bodies[f].cells[param.ID()].level == constant
		}
		if slices.ContainsFunc(f.Params, isReplaced) {
			widened[f] = true
			f.SetAttrs(rewrite.WidenEffects(f.Module(), f.Attrs(), ir.OtherMem, ir.ArgMem))
		}
	}
	if len(widened) == 0 {
		return
	}
	for _, f := range funcs {
		for v := range f.Instrs() {
			if v.Op.IsCall() && widened[v.Callee()] && v.Site().Attrs.Fn.Effects() != ir.AnyEffects {
				v.SetSiteAttrs(rewrite.WidenEffects(f.Module(), v.Site().Attrs, ir.OtherMem, ir.ArgMem))
			}
		}
	}
}
