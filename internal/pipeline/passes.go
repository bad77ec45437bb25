package pipeline

import (
	"github.com/gyre/gyre/internal/opt/annotations"
	"github.com/gyre/gyre/internal/opt/bpf"
	"github.com/gyre/gyre/internal/opt/calls"
	"github.com/gyre/gyre/internal/opt/coro"
	"github.com/gyre/gyre/internal/opt/gpu"
	"github.com/gyre/gyre/internal/opt/inspect"
	"github.com/gyre/gyre/internal/opt/ipo"
	"github.com/gyre/gyre/internal/opt/ipo/inline"
	"github.com/gyre/gyre/internal/opt/loop"
	"github.com/gyre/gyre/internal/opt/loop/deletion"
	"github.com/gyre/gyre/internal/opt/loop/idiom"
	"github.com/gyre/gyre/internal/opt/loop/indvars"
	"github.com/gyre/gyre/internal/opt/loop/lsr"
	"github.com/gyre/gyre/internal/opt/loop/nests"
	"github.com/gyre/gyre/internal/opt/loop/relations"
	"github.com/gyre/gyre/internal/opt/loop/split"
	"github.com/gyre/gyre/internal/opt/loop/unroll"
	"github.com/gyre/gyre/internal/opt/memory"
	"github.com/gyre/gyre/internal/opt/memory/gvn"
	"github.com/gyre/gyre/internal/opt/memory/licm"
	"github.com/gyre/gyre/internal/opt/memory/sroa"
	"github.com/gyre/gyre/internal/opt/normal"
	"github.com/gyre/gyre/internal/opt/scalar"
	"github.com/gyre/gyre/internal/opt/scalar/constraints"
	"github.com/gyre/gyre/internal/opt/scalar/instcombine"
	"github.com/gyre/gyre/internal/opt/scalar/sccp"
	"github.com/gyre/gyre/internal/opt/scalar/simplifycfg"
	"github.com/gyre/gyre/internal/opt/vector"
	"github.com/gyre/gyre/internal/opt/vector/slp"
	"github.com/gyre/gyre/internal/opt/vector/vectorize"
	"github.com/gyre/gyre/internal/pass"
)

// Passes returns every pass, grouped by the folder of opt that holds it.
func Passes() []*pass.Pass {
	return []*pass.Pass{
		instcombine.Pass, simplifycfg.Pass, sccp.Pass, sccp.Interprocedural, constraints.Pass,
		scalar.InstSimplify, scalar.EarlyCSE, scalar.DCE, scalar.ADCE, scalar.BDCE, scalar.LowerExpect, scalar.LowerConstantIntrinsics,
		scalar.AggressiveInstCombine, scalar.CallSiteSplitting, scalar.CorrelatedPropagation, scalar.DivRemPairs, scalar.Float2Int,
		scalar.JumpThreading, scalar.Reassociate, scalar.TailCallElim, scalar.WrapHashes, scalar.DropAssumes, scalar.ControlHeight,

		sroa.Mem2Reg, sroa.Pass, gvn.Pass, licm.Pass,
		memory.DSE, memory.MemCpyOpt, memory.MergeStores, memory.InferAlignment, memory.AlignmentFromAssumptions, memory.MoveAutoInit,

		indvars.Pass, deletion.Pass, idiom.Pass, split.Pass, split.Checks, unroll.Pass, unroll.Full, lsr.Reduce, lsr.TermFold,
		loop.Simplify, loop.LCSSA, loop.Rotate, loop.Backedge, relations.Pass, loop.InstSimplify, loop.SimplifyCFG, loop.Unswitch, loop.Reciprocal, loop.Sink, loop.TransformWarning,
		loop.UnswitchAgain,

		nests.All, nests.Fusion, nests.Interchange, nests.Tile, nests.UnrollAndJam,

		vectorize.Pass, vectorize.ShortSearch, vector.CarryChosen, slp.Pass, vector.Combine, vector.Distribute, vector.LoadElim, vector.InjectMappings,
		vector.PlaceVZeroUpper,

		ipo.RecomputeGlobalsAA, ipo.RelativeTables, ipo.CanonicalAliases,
		inline.Always, inline.Pass, ipo.GlobalDCE, ipo.GlobalOpt, ipo.GlobalsAA, ipo.ConstMerge, ipo.DeadArgElim, ipo.ArgPromotion,
		ipo.FunctionAttrs, ipo.InferAttrs, ipo.RPOFunctionAttrs, ipo.ForceAttrs, ipo.StripDeadPrototypes, ipo.ElimAvailExtern,
		ipo.Internalize, ipo.MergeFunc, ipo.LowerTypeTests, ipo.NameAnonGlobals,
		ipo.Devirtualise, ipo.GlobalSplit, ipo.CrossDSOCheck, ipo.SimplifyTypeTests, ipo.NoRecurseInference, ipo.ExpandVariadics,

		coro.Early, coro.Split, coro.Elide, coro.AnnotationElide, coro.Cleanup,

		bpf.Relocations, bpf.StaticOffsets, bpf.Peephole,

		gpu.InferAddressSpaces, gpu.SpeculativeExecution, gpu.PromoteAllocaToVector, gpu.LowerKernelAttributes, gpu.PropagateEarly,
		gpu.PropagateLate, gpu.SimplifyLib, gpu.UseNative, gpu.UnifyMetadata, gpu.PrintfBinding, gpu.OrderByArrival, gpu.Attributor,

		calls.ShrinkWrap, calls.CalledValues, calls.MemOpSizes, calls.CallGraphProfile, calls.EntryExitHooks, calls.OpenMP,
		calls.OpenMPBottomUp, calls.AllocTokens, calls.DropHeapProfile, calls.PromoteIndirect,

		normal.Namer, normal.Strip, normal.LowerSwitch, normal.MergeReturns, normal.BreakCriticalEdges, normal.Reg2Mem,

		annotations.ToMetadata, annotations.Remarks,

		inspect.Verify, inspect.DomTree, inspect.PostDomTree, inspect.Loops, inspect.Probabilities, inspect.Frequencies, inspect.DotCFG,
		inspect.ScalarEvolution, inspect.IVUsers, inspect.Accesses, inspect.Dependences, inspect.AliasEval, inspect.MemorySSA, inspect.PhiValues,
		inspect.DemandedBits, inspect.ValueRanges, inspect.Uniformity, inspect.CallGraph, inspect.DotCallGraph, inspect.LoweringWarning,
	}
}
