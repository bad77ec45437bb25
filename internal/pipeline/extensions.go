package pipeline

import (
	"slices"

	"github.com/gyre/gyre/internal/triple"
)

// A Point is a place in the levels at which a target or a user may add passes.
type Point uint8

// The points. Only targets use those that are not exported.
const (
	Start               Point = iota + 1 // module passes, before all else
	EarlySimplification                  // module passes, on SSA form and before any function is fitted to another
	beforeInlining                       // module passes
	Peephole                             // function passes, after instcombine
	afterInlining                        // before sroa sees what was inlined
	beforeBranches                       // before the passes that thread and merge branches
	LateLoop                             // loop passes, between indvars and loop-deletion
	afterUnrolling                       // once sroa has taken the arrays that full unrolling freed
	ScalarLate                           // function passes, before the last clean-up of a function's turn
	OptimizerEarly                       // module passes, before the late work
	VectorizerStart                      // before loop-vectorize
	functionEnd                          // after all other function passes
	OptimizerLast                        // module passes, after the late work
	pipelineEnd                          // module passes, after all else
)

var (
	amdgpu = []triple.Arch{triple.AMDGCN}
	gpus   = []triple.Arch{triple.AMDGCN, triple.NVPTX}
	ebpf   = []triple.Arch{triple.BPF}
)

// extensions has, for each point, what some targets add.
var extensions = [...]struct {
	point  Point
	archs  []triple.Arch
	levels levels
	step   string
}{
	{Start, amdgpu, o0 | all, "amdgpu-printf-runtime-binding"},
	{Start, amdgpu, all, "amdgpu-unify-metadata"},
	{Start, amdgpu, o0 | all, "amdgpu-propagate-attributes-early"},
	// Calls of the device library must be simplified while they are still calls.
	{beforeInlining, amdgpu, all, "function(instcombine,amdgpu-usenative,amdgpu-simplifylib,amdgpu-lower-kernel-attributes," + cfg + ")"},
	{Peephole, amdgpu, all, "amdgpu-usenative"},
	{Peephole, amdgpu, all, "amdgpu-simplifylib"},
	{Peephole, amdgpu, all, "amdgpu-lower-kernel-attributes"},
	{afterInlining, gpus, all, "infer-address-spaces"},
	{beforeBranches, gpus, most, "speculative-execution<only-if-divergent-target>"},
	{afterUnrolling, gpus, all, "infer-address-spaces"},
	{afterUnrolling, amdgpu, all, "amdgpu-promote-alloca-to-vector"},
	{functionEnd, amdgpu, most, "amdgpu-order-by-arrival"},
	{pipelineEnd, amdgpu, o0 | all, "amdgpu-propagate-attributes-late"},
	{pipelineEnd, amdgpu, all, "amdgpu-attributor"},

	{Start, ebpf, o0 | all, "function(bpf-preserve-static-offset<allow-partial>,bpf-ir-peephole)"},
	{Start, ebpf, o0 | all, "bpf-relocations"},
	{beforeBranches, ebpf, all, "bpf-preserve-static-offset<allow-partial>"},
	{afterUnrolling, ebpf, all, "bpf-preserve-static-offset<allow-partial>"},
	{pipelineEnd, ebpf, o0 | all, "function(bpf-preserve-static-offset,bpf-ir-peephole)"},
}

func extension(arch triple.Arch, point Point) (rows []row) {
	for _, e := range extensions {
		if e.point == point && slices.Contains(e.archs, arch) {
			rows = append(rows, on(e.levels, e.step))
		}
	}
	return rows
}
