package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
)

// call passes the arguments to the callee, and takes its result.
func (s *solver) call(f *body, v *ir.Value) {
	callee := s.bodies[v.Callee()]
	if callee != nil && callee.knowsParams {
		s.reach(callee, callee.Entry())
		for i, param := range callee.Params {
			if callee.cells[i].level == overdefined {
				continue
			}
			arg := f.cellAt(v.Arg(i), v)
			if !isPassedAsIs(param) || !canCross(arg) {
				arg = top
			}
			s.set(callee, param, arg, callWidenings)
		}
	}
	switch {
	case v.Type.IsVoid():
	case f.opaque || v.Has(ir.MustTail):
		s.set(f, v, top, 0)
	case callee == nil || !callee.knowsResult || libfunc.HasOwnMeaning(v):
		s.set(f, v, f.evaluate(v), callWidenings)
	default:
		if f.listening.Add(v.ID()) {
			callee.callers = append(callee.callers, site{f, v})
		}
		s.set(f, v, callee.result, 2*callWidenings)
	}
}

// isPassedAsIs reports whether a parameter is its argument, and may be replaced by it.
func isPassedAsIs(param *ir.Value) bool {
	return !param.Func().Attrs().Param(param.ID()).HasAny(ir.ByVal, ir.InAllocaAttr, ir.Preallocated, ir.SwiftErrorAttr)
}

// canCross reports whether what a cell says means the same in another function. A thread's own address may not.
func canCross(c cell) bool {
	switch c.level {
	case constant:
		return !namesThreadLocal(c.value)
	case split:
		return !slices.ContainsFunc(*c.members, func(member cell) bool { return !canCross(member) })
	}
	return true
}

func namesThreadLocal(c *ir.Value) bool {
	if c.IsGlobal() {
		return c.Global().ThreadLocal != ""
	}
	return c.MayHoldGlobal() && c.AnyArg(namesThreadLocal)
}

// ret passes a result to the callers.
func (s *solver) ret(f *body, v *ir.Value) {
	if !f.knowsResult || f.result.level == overdefined {
		return
	}
	if rose := f.result.raise(f.cellAt(v.Arg(0), v), f.Result(), callWidenings); rose {
		for _, caller := range f.callers {
			s.set(caller.in, caller.instr, f.result, 2*callWidenings)
		}
	}
}
