package gpu

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// askedSpace returns the space that a value asks whether a flat pointer points into, if it is such a question.
func askedSpace(v *ir.Value) (space int, ok bool) {
	if v.Intrinsic() != ir.OtherIntrinsic || v.NumArgs() != 2 || v.Type != v.Module().Bool() || !isFlat(v.Arg(0)) {
		return 0, false
	}
	switch v.Callee().Name() {
	case "llvm.amdgcn.is.shared", "llvm.nvvm.isspacep.shared":
		return target.LocalSpace, true
	case "llvm.amdgcn.is.private", "llvm.nvvm.isspacep.local":
		return target.PrivateSpace, true
	case "llvm.nvvm.isspacep.global":
		return target.GlobalSpace, true
	case "llvm.nvvm.isspacep.const":
		return target.ConstantSpace, true
	}
	return 0, false
}

// applyAssumptions makes what is assumed of a pointer's space plain to see in the code that the assumption dominates.
//
//	assume(is.shared(%p))               %s = addrspacecast ptr %p to ptr addrspace(3)
//	load i8, ptr %p             =>      %f = addrspacecast ptr addrspace(3) %s to ptr
//	                                    load i8, ptr %f
func applyAssumptions(f *pass.Func) {
	for _, v := range slices.Collect(f.Instrs()) {
		if v.Intrinsic() != ir.Assume {
			continue
		}
		pointer, space := assumedSpace(v.Arg(0), f.Target)
		if pointer == nil || !pointer.IsLocal() || pointer.Op == ir.OpAddrSpaceCast || !f.Dom().Reachable(v.Block()) {
			continue
		}
		var marked *ir.Value
		for _, use := range slices.Collect(pointer.Uses()) {
			if !isAddressUse(use) || !f.Dom().Available(v, use.User()) {
				continue
			}
			if b := ir.After(v); marked == nil {
				marked = b.Cast(ir.OpAddrSpaceCast, b.Cast(ir.OpAddrSpaceCast, pointer, f.Module().Ptr(space)), pointer.Type)
			}
			use.Set(marked)
		}
	}
}

func isAddressUse(use *ir.Use) bool {
	user := use.User()
	return user.Op == ir.OpGEP || user.Address() != nil && use.Index() == addressIndex(user) || user.Intrinsic().IsMemOp()
}

// assumedSpace returns the pointer, or nil, whose space a condition gives. On AMDGPU, one in neither window is global.
func assumedSpace(cond *ir.Value, t *target.Target) (pointer *ir.Value, space int) {
	if space, ok := askedSpace(cond); ok {
		return cond.Arg(0), space
	}
	var x, y *ir.Value
	if op, first, second := guards.Logical(cond); op == ir.OpAnd {
		x, y = guards.Not(first), guards.Not(second)
	} else if either := guards.Not(cond); either != nil {
		if op, first, second := guards.Logical(either); op == ir.OpOr {
			x, y = first, second
		}
	}
	if x == nil || y == nil || !t.IsAMDGPU() {
		return nil, 0
	}
	one, oneAsks := askedSpace(x)
	other, otherAsks := askedSpace(y)
	if !oneAsks || !otherAsks || one == other || x.Arg(0) != y.Arg(0) {
		return nil, 0
	}
	return x.Arg(0), target.GlobalSpace
}
