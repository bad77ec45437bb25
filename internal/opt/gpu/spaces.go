// Package gpu holds the passes for machines whose threads run in lockstep and whose memory has several address spaces.
package gpu

import (
	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// InferAddressSpaces makes accesses through flat pointers go straight to the memory that they are known to point into.
//
//	%f = addrspacecast ptr addrspace(3) %p to ptr
//	%q = getelementptr i8, ptr %f, i64 %i           =>   %q = getelementptr i8, ptr addrspace(3) %p, i64 %i
//	load i8, ptr %q                                      load i8, ptr addrspace(3) %q
//
// It is legal when every pointer that can reach the access, through GEPs, masks, phis and selects, comes from one space.
// What a kernel is passed, or loads from memory that nothing can have written yet, was set up by the host and so is global.
var InferAddressSpaces = &pass.Pass{
	Name:    "infer-address-spaces",
	Summary: "turn flat pointers into global, local or private ones",
	Flags:   []*pass.Flag{assumeFlatFlag},
	Func: func(f *pass.Func) {
		if !f.Target.IsDivergent() && !f.Settings.Bool(assumeFlatFlag, false) {
			return
		}
		applyAssumptions(f)
		in := &inference{f: f, fromHost: hostLoads(f), known: map[*ir.Value]provenance{}, twins: map[*ir.Value]*ir.Value{}}
		in.solve()
		in.rewriteUses()
	},
}

var assumeFlatFlag = &pass.Flag{Name: "assume-default-is-flat-addrspace", Help: "treat address space 0 as flat on any target"}

// undecided is the space of a pointer that has so far only been seen to be null or undefined.
const undecided = -1

// A provenance says where a flat pointer points.
type provenance struct {
	space int
	// mayLeaveObject is set by a GEP without inbounds, or a mask, after which a cast back to flat might not give the same pointer.
	mayLeaveObject bool
}

func (b provenance) meet(other provenance) provenance {
	if b.space == undecided {
		b.space = other.space
	} else if other.space != undecided && other.space != b.space {
		b.space = target.FlatSpace
	}
	return provenance{b.space, b.mayLeaveObject || other.mayLeaveObject}
}

type inference struct {
	f        *pass.Func
	derived  []*ir.Value // the flat GEPs, masks, phis and selects, in reverse post-order
	fromHost ir.Set
	known    map[*ir.Value]provenance
	twins    map[*ir.Value]*ir.Value // each pointer in its own space
}

func isFlat(v *ir.Value) bool {
	return v.Type.Scalar().IsPtr() && v.Type.Scalar().AddrSpace == target.FlatSpace
}

// sources returns the positions of the operands that a derived pointer comes from, as a half-open range.
func sources(v *ir.Value) (first, end int) {
	switch {
	case v.Opcode() == ir.OpGEP || v.Intrinsic() == ir.PtrMask && v.Type.IsPtr():
		return 0, 1
	case v.Op == ir.OpSelect:
		return 1, 3
	case v.Op == ir.OpPhi:
		return 0, v.NumArgs()
	}
	return 0, 0
}

// solve iterates optimistically to a fixed point. What is then undecided is made of nulls alone; it stays flat, and a second round passes that on.
func (in *inference) solve() {
	for _, b := range in.f.Flow.RPO() {
		for v := range b.Instrs() {
			if first, end := sources(v); first < end && isFlat(v) {
				in.derived, in.known[v] = append(in.derived, v), provenance{space: undecided}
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

func (in *inference) derive(v *ir.Value) provenance {
	masks := v.Intrinsic() == ir.PtrMask
	b := provenance{undecided, masks || v.Opcode() == ir.OpGEP && !v.Has(ir.InBounds)}
	for i, end := sources(v); i < end; i++ {
		if arg := v.Arg(i); (masks || v.Opcode() == ir.OpGEP) && arg.IsZero() {
			b.space = target.FlatSpace // an offset from null is a flat address
		} else {
			b = b.meet(in.of(arg))
		}
	}
	if masks && b.space > target.FlatSpace && !in.canMaskIn(b.space, v.Arg(1)) {
		b.space = target.FlatSpace
	}
	return b
}

// hasFlatAddresses reports whether a pointer into a space has the same bits as a flat one to the same place.
func (in *inference) hasFlatAddresses(space int) bool {
	return in.f.Target.IsAMDGPU() && (space == target.GlobalSpace || space == target.ConstantSpace)
}

// canMaskIn reports whether masking a flat pointer is the same as masking it in its own space.
// On AMDGPU, the upper half of a flat address selects the local or the private window, and must stay.
func (in *inference) canMaskIn(space int, mask *ir.Value) bool {
	if in.f.Target.IsAMDGPU() && (space == target.LocalSpace || space == target.PrivateSpace) {
		const windowBits = 32
		return facts.Query{}.Bits(mask).One>>windowBits == facts.Mask(windowBits)
	}
	return in.hasFlatAddresses(space)
}

// spaceBeforeInteger returns the space of the pointer that an inttoptr turns back into a flat one, if no bit changes on the way.
func (in *inference) spaceBeforeInteger(v *ir.Value) int {
	if n := v.Arg(0); n.Opcode() == ir.OpPtrToInt && n.Type == v.Type.IntPtrType() && in.hasFlatAddresses(n.Arg(0).Type.Scalar().AddrSpace) {
		return n.Arg(0).Type.Scalar().AddrSpace
	}
	return target.FlatSpace
}

func (in *inference) of(v *ir.Value) provenance {
	if b, ok := in.known[v]; ok {
		return b
	}
	// Under byref or byval a kernel's parameter points to the argument itself, which is not in global memory.
	passedByHost := v.Op == ir.OpParam && in.f.Target.IsDivergent() && divergence.IsKernel(in.f.Func) && v.ValueAttr(ir.ByRef) == nil && v.ValueAttr(ir.ByVal) == nil
	// Only the host writes constant memory.
	storedByHost := v.Op == ir.OpLoad && (in.fromHost.Has(v.ID()) || in.f.Target.IsAMDGPU() && v.Address().Type.AddrSpace == target.ConstantSpace)
	switch {
	case v.Opcode() == ir.OpAddrSpaceCast:
		return provenance{space: v.Arg(0).Type.Scalar().AddrSpace}
	case v.Op == ir.OpExpr && v.Opcode() == ir.OpGEP:
		return in.derive(v)
	case v.Opcode() == ir.OpIntToPtr:
		return provenance{space: in.spaceBeforeInteger(v)}
	case v.Op == ir.OpAlloca && in.f.Target.IsNVPTX():
		return provenance{space: target.PrivateSpace}
	case v.IsZero() || v.IsUndefOrPoison():
		return provenance{space: undecided}
	case passedByHost || storedByHost:
		return provenance{space: target.GlobalSpace}
	}
	return provenance{space: target.FlatSpace}
}

// spaceOf returns the space that a value is a flat pointer into, if that is known.
func (in *inference) spaceOf(v *ir.Value) (int, bool) {
	if !isFlat(v) {
		return 0, false
	}
	space := in.of(v).space
	return space, space > target.FlatSpace
}

// twin returns a flat pointer as one into its own space, and repeats the arithmetic that led to it there.
func (in *inference) twin(v *ir.Value, space int) *ir.Value {
	t := v.Type.WithScalar(v.Module().Ptr(space))
	switch {
	case v.Opcode() == ir.OpAddrSpaceCast:
		return v.Arg(0)
	case v.Op == ir.OpPoison:
		return t.Poison()
	case v.Op == ir.OpExpr && v.Opcode() == ir.OpGEP && !v.Arg(0).IsZero():
		return t.Expr(ir.OpGEP, v.Flags(), v.ElemType(), append([]*ir.Value{in.twin(v.Arg(0), space)}, v.AppendArgs(nil)[1:]...)...)
	case v.Op == ir.OpExpr && v.Opcode() == ir.OpIntToPtr:
		return t.Expr(ir.OpIntToPtr, 0, nil, v.Arg(0))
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
	case v.Intrinsic() == ir.PtrMask:
		if source := in.twin(v.Arg(0), space); in.twins[v] == nil {
			mask := fold.Before(v).Resize(v.Arg(1), t.IndexType(), true)
			in.twins[v] = ir.Before(v).Intrinsic(ir.PtrMask, source, mask).NameAfter(v, "")
		}
	case v.Op == ir.OpIntToPtr:
		in.twins[v] = ir.Before(v).Cast(ir.OpIntToPtr, v.Arg(0), t).NameAfter(v, "")
	default:
		in.twins[v] = ir.After(v).Cast(ir.OpAddrSpaceCast, v, t)
	}
	return in.twins[v]
}
