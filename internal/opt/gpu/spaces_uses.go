package gpu

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

func (in *inference) rewriteUses() {
	var users []*ir.Value
	for _, b := range in.f.Flow.RPO() {
		users = slices.AppendSeq(users, b.Instrs())
	}
	for _, v := range users {
		in.rewriteUser(v)
	}
	// What still needs a flat pointer can have a cast, which lets the old arithmetic die.
	for _, v := range in.derived {
		if twin := in.twins[v]; twin != nil && !in.known[v].mayLeaveObject && v.IsUsed() && v.Block().InsertionPoint() != nil {
			v.ReplaceUses(ir.After(v).Cast(ir.OpAddrSpaceCast, twin, v.Type))
		}
	}
	for _, v := range slices.Backward(in.derived) {
		if in.twins[v] != nil {
			rewrite.DeleteDeadCycle(v)
		}
	}
	for _, v := range slices.Collect(in.f.Instrs()) {
		if v.Op == ir.OpAddrSpaceCast || v.Op == ir.OpIntToPtr && in.twins[v] != nil {
			rewrite.DeleteIfDead(v)
		}
	}
}

func (in *inference) rewriteUser(v *ir.Value) {
	switch address := v.Address(); {
	case address != nil:
		// NVPTX has volatile and atomic accesses only for global and shared memory.
		space, ok := in.spaceOf(address)
		if exists := v.IsSimple() || in.f.Target.IsAMDGPU() || space == target.GlobalSpace || space == target.LocalSpace; ok && exists {
			v.SetArg(addressIndex(v), in.twin(address, space))
			in.f.Count("accesses made specific", 1)
		}
	case v.Intrinsic() != ir.NoIntrinsic && len(v.Site().Bundles) == 0:
		in.rewriteIntrinsic(v)
	case v.Op == ir.OpAddrSpaceCast && v.IsUsed():
		if space, ok := in.spaceOf(v.Arg(0)); ok && space == v.Type.Scalar().AddrSpace && !isCastForTwin(v.Arg(0)) {
			v.ReplaceUses(in.twin(v.Arg(0), space))
		}
	case v.Op == ir.OpICmp && isFlat(v.Arg(0)):
		x, y := v.Arg(0), v.Arg(1)
		if both := in.of(x).meet(in.of(y)); both.space > target.FlatSpace && in.comparesAlike(v, both) {
			v.SetArg(0, in.twin(x, both.space))
			v.SetArg(1, in.twin(y, both.space))
			v.DropFlags(ir.SameSign)
		}
	}
}

// comparesAlike reports whether a comparison of flat pointers into one space has the same result in that space.
func (in *inference) comparesAlike(cmp *ir.Value, both provenance) bool {
	switch {
	case in.hasFlatAddresses(both.space):
		return true
	case both.mayLeaveObject || cmp.Pred().IsSigned():
		return false
	}
	// A window keeps the order of addresses, but null is the first flat one and may be the last in the window.
	return cmp.Pred().IsEquality() || areNullTogether(cmp.Arg(0), cmp.Arg(1))
}

// areNullTogether reports whether, of two pointers, either none is null or both are.
func areNullTogether(x, y *ir.Value) bool {
	const maxSteps = 32
	var root *ir.Value // the one that may be null
	objects := false
	work := []*ir.Value{x, y}
	for i := 0; i < len(work); i++ {
		v := work[i]
		first, end := sources(v)
		switch {
		case len(work) > maxSteps || v.Intrinsic() == ir.PtrMask || v.Opcode() == ir.OpGEP && !v.Has(ir.InBounds):
			return false
		case v.Opcode() == ir.OpAddrSpaceCast:
			first, end = 0, 1
		case v.Op == ir.OpAlloca || v.Op == ir.OpGlobalVar && v.Global().Linkage != ir.ExternWeak:
			objects = true
		case v.Op == ir.OpParam && root == nil:
			root = v
		case first == end:
			return false
		}
		for ; first < end; first++ {
			if !slices.Contains(work, v.Arg(first)) {
				work = append(work, v.Arg(first))
			}
		}
	}
	return root == nil || !objects
}

// isCastForTwin reports whether the best that can be had of a pointer in its own space is a cast.
func isCastForTwin(p *ir.Value) bool {
	return p.Op == ir.OpParam || p.Op == ir.OpLoad || p.Op == ir.OpAlloca
}

func (in *inference) rewriteIntrinsic(call *ir.Value) {
	id, name := call.Intrinsic(), call.Callee().Name()
	if asked, ok := askedSpace(call); ok {
		in.answer(call, asked)
		return
	}
	if (name == "llvm.prefetch" || name == "llvm.prefetch.p0") && len(call.ElemType().Fields) > 0 {
		in.redeclare(call, "llvm.prefetch")
		return
	}
	switch id {
	case ir.ObjectSize, ir.IsConstant, ir.MaskedLoad, ir.MaskedGather:
		in.respecify(call, 0)
	case ir.MaskedStore, ir.MaskedScatter:
		in.respecify(call, 1)
	case ir.Memcpy, ir.MemcpyInline, ir.Memmove, ir.Memset, ir.MemsetInline:
		if !call.IsVolatileIntrinsic() {
			in.respecify(call, 0, 1)
		}
	default:
		// It only keeps values alive for a debugger, and takes any type.
		for i := 0; name == "llvm.fake.use" && call.ElemType().Variadic && i < call.NumCallArgs(); i++ {
			if p := call.Arg(i); !isCastForTwin(p) {
				call.SetArg(i, in.specific(p))
			}
		}
	}
}

// specific returns a value in its own space if it is a flat pointer and that is known, and otherwise as it is.
func (in *inference) specific(v *ir.Value) *ir.Value {
	if space, ok := in.spaceOf(v); ok {
		return in.twin(v, space)
	}
	return v
}

// respecify replaces a call of an intrinsic by one whose pointers at some positions are in their own spaces.
func (in *inference) respecify(old *ir.Value, positions ...int) {
	args, attrs, changed := old.AppendArgs(nil)[:old.NumCallArgs()], old.Site().Attrs, false
	for _, i := range positions {
		args[i] = in.specific(args[i])
		if args[i] != old.Arg(i) {
			attrs, changed = attrs.WithParam(i, attrs.Param(i).Without(ir.NonNull)), true // zero may be an address there
		}
	}
	if changed {
		call := ir.Before(old).IntrinsicOf(old.Intrinsic(), old.Flags(), old.Type, args...)
		call.SetSiteAttrs(attrs)
		call.SetAttachments(old.Attachments())
		old.Replace(call)
	}
}

// redeclare points a call at the form of its intrinsic that takes a first operand in its own space.
func (in *inference) redeclare(call *ir.Value, stem string) {
	space, ok := in.spaceOf(call.Arg(0))
	if !ok {
		return
	}
	m, params := call.Module(), slices.Clone(call.ElemType().Fields)
	params[0] = m.Ptr(space)
	if callee := m.Declare(stem+".p"+strconv.Itoa(space), m.FuncType(call.Type, params, false), call.Callee().Attrs()); callee != nil {
		attrs := call.Site().Attrs
		call.SetArg(0, in.twin(call.Arg(0), space))
		call.SetArg(call.NumArgs()-1, callee.Value)
		call.SetElemType(callee.ValueType)
		call.SetSiteAttrs(attrs.WithParam(0, attrs.Param(0).Without(ir.NonNull)))
	}
}

// answer replaces the question whether a pointer lies in a space, if its own is known. It may still be null, which lies in no window.
func (in *inference) answer(query *ir.Value, asked int) {
	pointer := query.Arg(0)
	space, ok := in.spaceOf(pointer)
	switch {
	case !ok || in.of(pointer).mayLeaveObject || space > target.PrivateSpace || space == target.RegionSpace:
	case asked == target.GlobalSpace && pointer.Opcode() != ir.OpAddrSpaceCast: // null may count as global
	case space != asked || asked == target.GlobalSpace:
		query.Replace(query.Type.Bool(space == asked))
	default:
		query.Replace(ir.Before(query).Cmp(ir.NE, pointer, pointer.Type.Zero()))
	}
}

func addressIndex(access *ir.Value) int {
	if access.Op == ir.OpStore {
		return 1
	}
	return 0
}
