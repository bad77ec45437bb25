package pipeline

import (
	"github.com/gyre/gyre/internal/opt/loop"
	"github.com/gyre/gyre/internal/opt/loop/unroll"
	"github.com/gyre/gyre/internal/pass"
)

func loopPasses() []*pass.Pass {
	return []*pass.Pass{
		loop.Simplify, loop.LCSSA, loop.Rotate, loop.InstSimplify, loop.SimplifyCFG, loop.Unswitch, loop.Sink,
		unroll.Pass, unroll.Full, loop.TransformWarning,
		loop.PrintLoops, loop.PrintDomTree, loop.PrintPostDomTree, loop.PrintProbabilities, loop.PrintFrequencies, loop.DotCFG,
	}
}
