package pipeline

import (
	"github.com/gyre/gyre/internal/opt/scalar"
	"github.com/gyre/gyre/internal/opt/scalar/constraints"
	"github.com/gyre/gyre/internal/opt/scalar/instcombine"
	"github.com/gyre/gyre/internal/opt/scalar/sccp"
	"github.com/gyre/gyre/internal/opt/scalar/simplifycfg"
	"github.com/gyre/gyre/internal/pass"
)

func scalarPasses() []*pass.Pass {
	return []*pass.Pass{
		instcombine.Pass,
		simplifycfg.Pass,
		scalar.InstSimplify,
		scalar.EarlyCSE,
		scalar.DCE,
		scalar.ADCE,
		scalar.LowerExpect,
		scalar.LowerConstantIntrinsics,
		scalar.AggressiveInstCombine,
		scalar.BDCE,
		scalar.CallSiteSplitting,
		scalar.CorrelatedPropagation,
		scalar.DivRemPairs,
		scalar.Float2Int,
		scalar.JumpThreading,
		scalar.Reassociate,
		scalar.TailCallElim,
		scalar.WrapHashes,
		sccp.Pass,
		sccp.Interprocedural,
		constraints.Pass,
	}
}
