package gpu

import (
	"strings"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// Attributor says which of the hidden inputs, such as work-item ids and the dispatch packet, a function does without.
//
//	define float @square(float %x)   =>   define float @square(float %x) "amdgpu-no-workitem-id-x" "amdgpu-no-queue-ptr" …
//
// The back end otherwise sets up them all in each kernel and passes them at each call, which alone takes 32 vector registers.
// It is legal when all the code that the function can reach is in sight, and none of it asks for the input.
var Attributor = &pass.Pass{
	Name:    "amdgpu-attributor",
	Summary: "mark the hidden inputs that a function and its callees do not use",
	Module: func(m *pass.Module) {
		if !target.IsForAMDGPU(m.Module) {
			return
		}
		needs := map[*ir.Func]inputs{}
		for _, group := range callgraph.Build(m.Module, m.Workers()).BottomUp() {
			var needed inputs
			for _, n := range group {
				needs[n.Func] = 0 // the members of a cycle share one answer
			}
			for _, n := range group {
				needed |= inputsOf(n.Func, needs)
			}
			for _, n := range group {
				needs[n.Func] = needed
				markUnused(n.Func, ^needed)
			}
		}
	},
}

// inputs is a set of hidden inputs.
type inputs uint16

const (
	workItemX inputs = 1 << iota
	workItemY
	workItemZ
	workGroupX
	workGroupY
	workGroupZ
	dispatchPacket
	dispatchID
	queue
	implicitArguments
	flatScratch
	kernelID

	allInputs = 1<<iota - 1
	// windows says where local and private memory lie among the flat addresses. Older processors read that from memory.
	windows = queue | implicitArguments | flatScratch
)

// absenceAttrs has the attribute that says that a function does without an input.
var absenceAttrs = [...]struct {
	input inputs
	attr  string
}{
	{workItemX, "amdgpu-no-workitem-id-x"}, {workItemY, "amdgpu-no-workitem-id-y"}, {workItemZ, "amdgpu-no-workitem-id-z"},
	{workGroupX, "amdgpu-no-workgroup-id-x"}, {workGroupY, "amdgpu-no-workgroup-id-y"}, {workGroupZ, "amdgpu-no-workgroup-id-z"},
	{workGroupX, "amdgpu-no-cluster-id-x"}, {workGroupY, "amdgpu-no-cluster-id-y"}, {workGroupZ, "amdgpu-no-cluster-id-z"},
	{dispatchPacket, "amdgpu-no-dispatch-ptr"},
	{dispatchID, "amdgpu-no-dispatch-id"},
	{queue, "amdgpu-no-queue-ptr"},
	{implicitArguments, "amdgpu-no-implicitarg-ptr"},
	{implicitArguments, "amdgpu-no-completion-action"},
	{implicitArguments, "amdgpu-no-default-queue"},
	{implicitArguments, "amdgpu-no-heap-ptr"},
	{implicitArguments, "amdgpu-no-hostcall-ptr"},
	{implicitArguments, "amdgpu-no-multigrid-sync-arg"},
	{flatScratch, "amdgpu-no-flat-scratch-init"},
	{kernelID, "amdgpu-no-lds-kernel-id"},
}

// queries has the beginnings of the names of the intrinsics that read inputs.
var queries = [...]struct {
	prefix string
	reads  inputs
}{
	{"llvm.amdgcn.workitem.id.x", workItemX}, {"llvm.amdgcn.workitem.id.y", workItemY}, {"llvm.amdgcn.workitem.id.z", workItemZ},
	{"llvm.amdgcn.workgroup.id.x", workGroupX}, {"llvm.amdgcn.workgroup.id.y", workGroupY}, {"llvm.amdgcn.workgroup.id.z", workGroupZ},
	{"llvm.amdgcn.cluster.", workGroupX | workGroupY | workGroupZ},
	{"llvm.amdgcn.dispatch.ptr", dispatchPacket},
	{"llvm.amdgcn.dispatch.id", dispatchID},
	{"llvm.amdgcn.queue.ptr", queue | implicitArguments}, // the queue's address is among the implicit arguments
	{"llvm.amdgcn.implicitarg.ptr", queue | implicitArguments},
	{"llvm.amdgcn.kernarg.segment.ptr", queue | implicitArguments}, // which follow the explicit ones
	{"llvm.amdgcn.lds.kernel.id", kernelID},
	{"llvm.amdgcn.is.", windows},
	{"llvm.amdgcn.addrspacecast.", windows},
	{"llvm.trap", queue | implicitArguments}, {"llvm.debugtrap", queue | implicitArguments}, {"llvm.ubsantrap", queue | implicitArguments},
	{"llvm.r600.", allInputs},
}

// inputsOf returns what a function needs, given what the functions in sight do.
func inputsOf(f *ir.Func, needs map[*ir.Func]inputs) (needed inputs) {
	kernel := divergence.IsKernel(f)
	instrumented := legal.IsSanitized(f)
	// The linker may give callers another body than this one. A kernel has no callers.
	if f.Has(ir.OptNone) || instrumented || !kernel && (!f.IsExact() || f.CC != "" && f.CC != "fastcc") {
		return allInputs
	}
	seen := map[*ir.Value]bool{}
	for v := range f.Instrs() {
		needed |= inputsOfValue(v, kernel, seen)
		if !v.Op.IsCall() {
			continue
		}
		callee := v.Callee()
		if theirs, inSight := needs[callee]; inSight {
			needed |= theirs
		} else {
			needed |= inputsOfUnseen(callee)
		}
	}
	return needed
}

// inputsOfValue returns what it takes to form the addresses in an instruction or a constant.
func inputsOfValue(v *ir.Value, inKernel bool, seen map[*ir.Value]bool) (needed inputs) {
	switch {
	case v.IsGlobal():
		if isWindowed(v.Type) && !inKernel {
			return kernelID | windows // each kernel lays out local memory in its own way
		}
		return 0
	case v.Opcode() == ir.OpAddrSpaceCast && (isWindowed(v.Type) || isWindowed(v.Arg(0).Type)):
		needed = windows
	}
	for _, arg := range v.Args() {
		if (arg.IsGlobal() || arg.Op == ir.OpExpr || arg.Op == ir.OpAggregate || arg.Op == ir.OpSplat) && !seen[arg] {
			seen[arg] = true
			needed |= inputsOfValue(arg, inKernel, seen)
		}
	}
	return needed
}

func isWindowed(pointer *ir.Type) bool {
	space := pointer.Scalar().AddrSpace
	return space == target.LocalSpace || space == target.RegionSpace || space == target.PrivateSpace
}

// inputsOfUnseen returns what a callee with no body needs. It is nil for an indirect call, or for assembly.
func inputsOfUnseen(callee *ir.Func) inputs {
	if callee == nil || callee.Intrinsic == ir.NoIntrinsic {
		return allInputs
	}
	for _, query := range queries {
		if strings.HasPrefix(callee.Name(), query.prefix) {
			return query.reads
		}
	}
	if callee.Has(ir.NoCallback) {
		return 0
	}
	return allInputs
}

func markUnused(f *ir.Func, unused inputs) {
	var added []ir.Attr
	attrs := f.Attrs()
	for _, r := range absenceAttrs {
		if _, has := attrs.Fn.Lookup(r.attr); !has && unused&r.input != 0 {
			added = append(added, ir.Attr{Kind: ir.StringAttr, Name: r.attr})
		}
	}
	if added != nil {
		attrs.Fn = f.Module().WithAttrs(attrs.Fn, added...)
		f.SetAttrs(attrs)
	}
}
