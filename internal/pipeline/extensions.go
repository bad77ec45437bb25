package pipeline

import "github.com/gyre/gyre/internal/triple"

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

// extensions has, for each point, what the GPUs add. NVPTX takes the rows that are not AMDGPU's alone.
var extensions = [...]struct {
	point      extensionPoint
	amdgpuOnly bool
	levels     levels
	step       string
}{
	{pipelineStart, true, o0 | all, "amdgpu-printf-runtime-binding"},
	{pipelineStart, true, all, "amdgpu-unify-metadata"},
	{pipelineStart, true, o0 | all, "amdgpu-propagate-attributes-early"},
	{peephole, true, all, "amdgpu-usenative"},
	{peephole, true, all, "amdgpu-simplifylib"},
	{peephole, true, all, "amdgpu-lower-kernel-attributes"},
	{afterInlining, false, all, "infer-address-spaces"},
	{beforeBranches, false, most, "speculative-execution<only-if-divergent-target>"},
	{afterUnrolling, false, all, "infer-address-spaces"},
	{afterUnrolling, true, all, "amdgpu-promote-alloca-to-vector"},
	{functionEnd, true, most, "amdgpu-order-by-arrival"},
	{pipelineEnd, true, o0 | all, "amdgpu-propagate-attributes-late"},
	{pipelineEnd, true, all, "amdgpu-attributor"},
}

func extension(arch triple.Arch, point extensionPoint) (rows []row) {
	for _, e := range extensions {
		if e.point == point && (arch == triple.AMDGCN || arch == triple.NVPTX && !e.amdgpuOnly) {
			rows = append(rows, on(e.levels, e.step))
		}
	}
	return rows
}
