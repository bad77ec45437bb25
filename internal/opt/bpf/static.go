package bpf

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// StaticOffsets ties each access of a marked record to its offset, in one call that the back end takes apart again.
//
//	%marked = call ptr @llvm.preserve.static.offset(ptr %context)
//	%p = getelementptr i8, ptr %marked, i64 4;  %x = load i32, ptr %p
//	=>
//	%x = call i32 @llvm.bpf.getelementptr.and.load.i32(ptr %context, …, i64 4)
//
// The kernel's verifier wants a program's context accessed at constant offsets, so no pass may merge two such accesses into
// one through a phi. With allow-partial, a marker stays while it has other uses, for a run after inlining and unrolling.
var StaticOffsets = &pass.Pass{
	Name:         "bpf-preserve-static-offset",
	Summary:      "keep the accesses of a BPF program's context at constant offsets",
	Params:       "allow-partial",
	Required:     true,
	KnowsRuntime: true,
	Func:         preserveOffsets,
}

const staticMarker = "llvm.preserve.static.offset"

func preserveOffsets(f *pass.Func) {
	if f.Module().Lookup(staticMarker) == nil {
		return
	}
	var markers []*ir.Value
	for _, b := range f.Flow.RPO() {
		markers = append(markers, slices.DeleteFunc(b.List(), func(v *ir.Value) bool { return !calls(v, staticMarker) })...)
	}
	// A record within a marked one is marked too, but its offsets count from the outermost. So that goes first, and takes the others with it.
	for _, marker := range markers {
		if !marker.IsErased() {
			tieAccesses(marker, marker.Arg(0), 0)
		}
	}
	if !f.Args.Has("allow-partial") {
		for v := range f.Instrs() {
			if calls(v, staticMarker) {
				v.Replace(v.Arg(0))
			}
		}
	}
}

// tieAccesses rewrites the loads and stores at p, which lies at an offset from a context, and at constant offsets from there.
func tieAccesses(p, context *ir.Value, offset int64) {
	for _, use := range slices.Collect(p.Uses()) {
		switch user := use.User(); {
		case user.IsErased():
		case calls(user, staticMarker):
			tieAccesses(user, context, offset)
		case isStep(user):
			// The marker says that the layout is fixed, so there is nothing to relocate.
			step := (&access{call: user}).stepOffset()
			plain := ir.Before(user).GEP(ir.InBounds, p.Module().Int(8), p, p.Type.IndexType().Int(step))
			user.Replace(plain)
			tieAccesses(plain, context, offset+step)
		case user.Op == ir.OpGEP && user.Type.IsPtr():
			if step, isConstant := user.ConstOffset(); isConstant {
				tieAccesses(user, context, offset+step)
			}
		case user.Op == ir.OpLoad || user.Op == ir.OpStore && user.Arg(0) != p:
			if user.Ordering() == ir.NotAtomic {
				tie(user, context, offset)
			}
		}
	}
	if !p.IsUsed() {
		p.Erase()
	}
}

func tie(access, context *ir.Value, offset int64) {
	const notAtomic, systemScope = 0, 1
	m, i8 := access.Module(), access.Module().Int(8)
	verb, effect, at := "load", ir.Read, 0
	args := []*ir.Value{
		context, m.Bool().Bool(access.Has(ir.Volatile)), i8.Int(notAtomic), i8.Int(systemScope),
		i8.Int(int64(bits.TrailingZeros64(uint64(access.Align())))), m.Bool().Bool(false), // not known to be inbounds
	}
	if access.Op == ir.OpStore {
		verb, effect, at = "store", ir.Write, 1
		args = slices.Insert(args, 0, access.Arg(0))
	}
	params := make([]*ir.Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type
	}
	declared := ir.Attrs{Fn: m.WithKinds(nil, ir.NoCallback, ir.NoFree, ir.NoUnwind, ir.WillReturn)}
	intrinsic := m.Declare("llvm.bpf.getelementptr.and."+verb+"."+access.AccessType().Mangled(), m.FuncType(access.Type, params, true), declared)
	call := ir.Before(access).Call(intrinsic, append(args, m.Int(64).Int(offset))...)

	var attrs ir.Attrs
	if !access.Has(ir.Volatile) {
		attrs.Fn = m.AttrSet(ir.ArgMem.Only(effect).Attr())
	}
	call.SetSiteAttrs(attrs.WithParam(at, m.AttrSet(ir.Attr{Kind: ir.ElementType, Type: i8})))
	rewrite.AddCallAttrs(call, ir.NoMerge)
	access.Replace(call.NameAfter(access, ""))
}
