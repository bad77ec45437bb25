package pipeline

import (
	"github.com/gyre/gyre/internal/opt/inspect"
	"github.com/gyre/gyre/internal/opt/ipo"
	"github.com/gyre/gyre/internal/opt/ipo/inline"
	"github.com/gyre/gyre/internal/opt/memory"
	"github.com/gyre/gyre/internal/opt/memory/gvn"
	"github.com/gyre/gyre/internal/opt/memory/licm"
	"github.com/gyre/gyre/internal/opt/memory/sroa"
	"github.com/gyre/gyre/internal/pass"
)

func memoryPasses() []*pass.Pass {
	return []*pass.Pass{
		sroa.Mem2Reg, sroa.Pass, gvn.Pass, licm.Pass,
		memory.DSE, memory.MemCpyOpt, memory.MergeStores, memory.InferAlignment, memory.PrintPhiValues,
		inline.Always, inline.Pass, ipo.GlobalDCE, ipo.FunctionAttrs, ipo.InferAttrs, ipo.RPOFunctionAttrs, ipo.ForceAttrs, ipo.StripDeadPrototypes,
		ipo.GlobalOpt, ipo.GlobalsAA, ipo.DeadArgElim, ipo.ArgPromotion, ipo.ElimAvailExtern, ipo.ConstMerge,
		inspect.AliasEval, inspect.MemorySSA, inspect.DemandedBits, inspect.ValueRanges, inspect.CallGraph, inspect.Verify,
	}
}
