package pipeline

import (
	"slices"

	"github.com/gyre/gyre/internal/triple"
)

// An extensionPoint is a place in the levels at which a target may add passes.
type extensionPoint uint8

const (
	pipelineStart  extensionPoint = iota + 1 // module passes, before all else
	peephole                                 // function passes, after instcombine
	afterInlining                            // before sroa sees what was inlined
	beforeBranches                           // before the passes that thread and merge branches
	afterUnrolling                           // once sroa has taken the arrays that full unrolling freed
	functionEnd                              // after all other function passes
	pipelineEnd                              // module passes, after all else
)

var (
	amdgpu = []triple.Arch{triple.AMDGCN}
	gpus   = []triple.Arch{triple.AMDGCN, triple.NVPTX}
	ebpf   = []triple.Arch{triple.BPF}
)

// extensions has, for each point, what some targets add.
var extensions = [...]struct {
	point  extensionPoint
	archs  []triple.Arch
	levels levels
	step   string
}{
	{pipelineStart, amdgpu, o0 | all, "amdgpu-printf-runtime-binding"},
	{pipelineStart, amdgpu, all, "amdgpu-unify-metadata"},
	{pipelineStart, amdgpu, o0 | all, "amdgpu-propagate-attributes-early"},
	{peephole, amdgpu, all, "amdgpu-usenative"},
	{peephole, amdgpu, all, "amdgpu-simplifylib"},
	{peephole, amdgpu, all, "amdgpu-lower-kernel-attributes"},
	{afterInlining, gpus, all, "infer-address-spaces"},
	{beforeBranches, gpus, most, "speculative-execution<only-if-divergent-target>"},
	{afterUnrolling, gpus, all, "infer-address-spaces"},
	{afterUnrolling, amdgpu, all, "amdgpu-promote-alloca-to-vector"},
	{functionEnd, amdgpu, most, "amdgpu-order-by-arrival"},
	{pipelineEnd, amdgpu, o0 | all, "amdgpu-propagate-attributes-late"},
	{pipelineEnd, amdgpu, all, "amdgpu-attributor"},

	{pipelineStart, ebpf, o0 | all, "function(bpf-preserve-static-offset<allow-partial>,bpf-ir-peephole)"},
	{pipelineStart, ebpf, o0 | all, "bpf-relocations"},
	{beforeBranches, ebpf, all, "bpf-preserve-static-offset<allow-partial>"},
	{afterUnrolling, ebpf, all, "bpf-preserve-static-offset<allow-partial>"},
	{pipelineEnd, ebpf, o0 | all, "function(bpf-preserve-static-offset,bpf-ir-peephole)"},
}

func extension(arch triple.Arch, point extensionPoint) (rows []row) {
	for _, e := range extensions {
		if e.point == point && slices.Contains(e.archs, arch) {
			rows = append(rows, on(e.levels, e.step))
		}
	}
	return rows
}
