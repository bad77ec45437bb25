// Package gpu holds the passes for machines whose threads run in lockstep and whose memory has several address spaces.
package gpu

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// InferAddressSpaces makes accesses through flat pointers go straight to the memory that they are known to point into.
//
//	%f = addrspacecast ptr addrspace(3) %p to ptr
//	%q = getelementptr i8, ptr %f, i64 %i           =>   %q = getelementptr i8, ptr addrspace(3) %p, i64 %i
//	load i8, ptr %q                                      load i8, ptr addrspace(3) %q
//
// It is legal when every pointer that can reach the access, through GEPs, phis and selects, comes from one space.
// What a kernel is passed, or loads from constant memory, was set up by the host and so is global.
var InferAddressSpaces = &pass.Pass{
	Name:    "infer-address-spaces",
	Summary: "turn flat pointers into global, local or private ones",
	Flags:   []*pass.Flag{assumeFlatFlag},
	Uses:    "block-order",
	Func: func(f *pass.Func) {
		if !f.Target.IsDivergent() && !f.Settings.Bool(assumeFlatFlag, false) {
			return
		}
		in := &inference{f: f, known: map[*ir.Value]belief{}, twins: map[*ir.Value]*ir.Value{}}
		in.solve()
		in.rewriteUses()
	},
}

var assumeFlatFlag = &pass.Flag{Name: "assume-default-is-flat-addrspace", Help: "treat address space 0 as flat on any target"}

// undecided is the space of a pointer that has so far only been seen to be null or undefined.
const undecided = -1

// A belief says where a flat pointer points.
type belief struct {
	space int
	// strays says that it may have left its object, so that a cast back to flat might not give the same pointer.
	strays bool
}

func (b belief) meet(other belief) belief {
	if b.space == undecided {
		b.space = other.space
	} else if other.space != undecided && other.space != b.space {
		b.space = target.FlatSpace
	}
	return belief{b.space, b.strays || other.strays}
}

type inference struct {
	f       *pass.Func
	derived []*ir.Value // the flat GEPs, phis and selects, in reverse post-order
	known   map[*ir.Value]belief
	twins   map[*ir.Value]*ir.Value // each pointer in its own space
}

func isFlat(v *ir.Value) bool {
	return v.Type.Scalar().IsPtr() && v.Type.Scalar().AddrSpace == target.FlatSpace
}

// sources returns the positions of the operands that a derived pointer comes from, as a half-open range.
func sources(v *ir.Value) (first, end int) {
	switch {
	case v.Opcode() == ir.OpGEP:
		return 0, 1
	case v.Op == ir.OpSelect:
		return 1, 3
	case v.Op == ir.OpPhi:
		return 0, v.NumArgs()
	}
	return 0, 0
}

func (in *inference) solve() {
	for _, b := range in.f.Flow.RPO() {
		for v := range b.Instrs() {
			if first, end := sources(v); first < end && isFlat(v) {
				in.derived, in.known[v] = append(in.derived, v), belief{space: undecided}
			}
		}
	}
	for _, giveUp := range [...]bool{false, true} {
		for changed := true; changed; {
			changed = false
			for _, v := range in.derived {
				now := in.known[v].meet(in.derive(v))
				if giveUp && now.space == undecided {
					now.space = target.FlatSpace
				}
				changed, in.known[v] = changed || now != in.known[v], now
			}
		}
	}
}

func (in *inference) derive(v *ir.Value) belief {
	b := belief{undecided, v.Opcode() == ir.OpGEP && !v.Has(ir.InBounds)}
	for i, end := sources(v); i < end; i++ {
		if arg := v.Arg(i); v.Opcode() == ir.OpGEP && arg.IsZero() {
			b.space = target.FlatSpace // an offset from null is a flat address
		} else {
			b = b.meet(in.of(arg))
		}
	}
	return b
}

func (in *inference) of(v *ir.Value) belief {
	if b, ok := in.known[v]; ok {
		return b
	}
	gpu := in.f.Target.IsDivergent()
	switch {
	case v.Opcode() == ir.OpAddrSpaceCast:
		return belief{space: v.Arg(0).Type.Scalar().AddrSpace}
	case v.Op == ir.OpExpr && v.Opcode() == ir.OpGEP:
		return in.derive(v)
	case v.IsZero() || v.IsUndefOrPoison():
		return belief{space: undecided}
	case v.Op == ir.OpParam && gpu && divergence.IsKernel(in.f.Func) && v.ValueAttr(ir.ByRef) == nil && v.ValueAttr(ir.ByVal) == nil,
		v.Op == ir.OpLoad && in.f.Target.Arch == target.AMDGPU && v.Address().Type.AddrSpace == target.ConstantSpace:
		return belief{space: target.GlobalSpace}
	}
	return belief{space: target.FlatSpace}
}

// spaceOf returns the space that a value is a flat pointer into, if that is known.
func (in *inference) spaceOf(v *ir.Value) (int, bool) {
	if !isFlat(v) {
		return 0, false
	}
	space := in.of(v).space
	return space, space > target.FlatSpace
}

func (in *inference) twin(v *ir.Value, space int) *ir.Value {
	t := v.Type.WithScalar(v.Module().Ptr(space))
	switch {
	case v.Opcode() == ir.OpAddrSpaceCast:
		return v.Arg(0)
	case v.Op == ir.OpPoison:
		return t.Poison()
	case v.Op == ir.OpExpr && v.Opcode() == ir.OpGEP && !v.Arg(0).IsZero():
		return t.Expr(ir.OpGEP, v.Flags(), v.ElemType(), append([]*ir.Value{in.twin(v.Arg(0), space)}, v.AppendArgs(nil)[1:]...)...)
	case v.IsConst():
		return t.Expr(ir.OpAddrSpaceCast, 0, nil, v) // null need not be zero there
	case in.twins[v] != nil:
	case v.Op == ir.OpParam:
		in.twins[v] = ir.Before(in.f.Entry().InsertionPoint()).Cast(ir.OpAddrSpaceCast, v, t)
	case v.Op == ir.OpPhi:
		phi := v.Block().NewPhi(t).NameAfter(v, "")
		in.twins[v] = phi
		for i, arg := range v.Args() {
			phi.AddIncoming(in.twin(arg, space), v.Incoming(i))
		}
	case v.Op == ir.OpGEP || v.Op == ir.OpSelect:
		args := v.AppendArgs(nil)
		for i, end := sources(v); i < end; i++ {
			args[i] = in.twin(args[i], space)
		}
		if in.twins[v] == nil { // a cycle through a phi may have made it by now
			in.twins[v] = ir.Before(v).Op(v.Op, v.Flags(), t, args...).NameAfter(v, "")
			in.twins[v].SetElemType(v.ElemType())
		}
	default:
		in.twins[v] = ir.After(v).Cast(ir.OpAddrSpaceCast, v, t)
	}
	return in.twins[v]
}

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
		if twin := in.twins[v]; twin != nil && !in.known[v].strays && v.IsUsed() && v.Block().InsertionPoint() != nil {
			v.ReplaceUses(ir.After(v).Cast(ir.OpAddrSpaceCast, twin, v.Type))
		}
	}
	for _, v := range slices.Backward(in.derived) {
		if in.twins[v] != nil {
			rewrite.DeleteDeadCycle(v)
		}
	}
	for _, v := range slices.Collect(in.f.Instrs()) {
		if v.Op == ir.OpAddrSpaceCast {
			rewrite.DeleteIfDead(v)
		}
	}
}

func (in *inference) rewriteUser(v *ir.Value) {
	specific := func(p *ir.Value) *ir.Value {
		if space, ok := in.spaceOf(p); ok {
			return in.twin(p, space)
		}
		return p
	}
	switch address := v.Address(); {
	case address != nil:
		// NVPTX has volatile and atomic accesses only for global and shared memory.
		if space, ok := in.spaceOf(address); ok && (v.IsSimple() || in.f.Target.Arch == target.AMDGPU || space == target.GlobalSpace || space == target.LocalSpace) {
			v.SetArg(addressIndex(v), in.twin(address, space))
			in.f.Count("accesses made specific", 1)
		}
	case v.Intrinsic().IsMemOp() && !v.IsVolatileIntrinsic() && len(v.Site().Bundles) == 0:
		if to, from := specific(v.Arg(0)), specific(v.Arg(1)); to != v.Arg(0) || from != v.Arg(1) {
			call := ir.Before(v).Intrinsic(v.Intrinsic(), to, from, v.Arg(2), v.Arg(3))
			attrs := v.Site().Attrs
			call.SetSiteAttrs(attrs.WithParam(0, attrs.Param(0).Without(ir.NonNull)).WithParam(1, attrs.Param(1).Without(ir.NonNull)))
			call.SetAttachments(v.Attachments())
			v.Erase()
		}
	case v.Intrinsic() == ir.ObjectSize || v.Intrinsic() == ir.IsConstant:
		if pointer := specific(v.Arg(0)); pointer != v.Arg(0) {
			args := v.AppendArgs(nil)
			v.Replace(ir.Before(v).IntrinsicOf(v.Intrinsic(), 0, v.Type, append([]*ir.Value{pointer}, args[1:len(args)-1]...)...))
		}
	case v.Op == ir.OpCall && v.Intrinsic() == ir.OtherIntrinsic:
		if asked, ok := spaceQueries[v.Callee().Name()]; ok && v.NumArgs() == 2 && v.Type == v.Module().Bool() {
			in.answer(v, asked)
		}
	case v.Op == ir.OpAddrSpaceCast && v.IsUsed():
		if space, ok := in.spaceOf(v.Arg(0)); ok && space == v.Type.Scalar().AddrSpace && v.Arg(0).Op != ir.OpParam && v.Arg(0).Op != ir.OpLoad {
			v.ReplaceUses(in.twin(v.Arg(0), space))
		}
	case v.Op == ir.OpICmp && v.Pred().IsEquality() && isFlat(v.Arg(0)):
		x, y := v.Arg(0), v.Arg(1)
		if both := in.of(x).meet(in.of(y)); both.space > target.FlatSpace && !both.strays {
			v.SetArg(0, in.twin(x, both.space))
			v.SetArg(1, in.twin(y, both.space))
			v.DropFlags(ir.SameSign)
		}
	}
}

// spaceQueries are the intrinsics that ask whether a flat pointer points into a space.
var spaceQueries = map[string]int{
	"llvm.amdgcn.is.shared":     target.LocalSpace,
	"llvm.amdgcn.is.private":    target.PrivateSpace,
	"llvm.nvvm.isspacep.global": target.GlobalSpace,
	"llvm.nvvm.isspacep.shared": target.LocalSpace,
	"llvm.nvvm.isspacep.const":  target.ConstantSpace,
	"llvm.nvvm.isspacep.local":  target.PrivateSpace,
}

// answer replaces such a question about a pointer whose space is known. It may still be null, which lies in no window.
func (in *inference) answer(query *ir.Value, asked int) {
	pointer := query.Arg(0)
	space, ok := in.spaceOf(pointer)
	switch {
	case !ok || in.of(pointer).strays || space > target.PrivateSpace || space == target.RegionSpace:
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
