package pipeline

import (
	"github.com/gyre/gyre/internal/opt/calls"
	"github.com/gyre/gyre/internal/opt/gpu"
	"github.com/gyre/gyre/internal/pass"
)

func gpuPasses() []*pass.Pass {
	return []*pass.Pass{
		gpu.InferAddressSpaces, gpu.SpeculativeExecution, gpu.PromoteAllocaToVector, gpu.LowerKernelAttributes,
		gpu.PropagateEarly, gpu.PropagateLate, gpu.SimplifyLib, gpu.UseNative, gpu.UnifyMetadata, gpu.PrintfBinding,
		gpu.OrderByArrival, gpu.Attributor, gpu.PrintUniformity,
	}
}

func callPasses() []*pass.Pass {
	return []*pass.Pass{calls.ShrinkWrap, calls.CalledValues, calls.MemOpSizes, calls.CallGraphProfile, calls.EntryExitHooks, calls.OpenMP}
}
