package pipeline

import (
	"github.com/gyre/gyre/internal/opt/loop"
	"github.com/gyre/gyre/internal/pass"
)

func loopPasses() []*pass.Pass {
	return []*pass.Pass{
		loop.Simplify, loop.LCSSA, loop.Rotate, loop.InstSimplify, loop.SimplifyCFG,
		loop.PrintLoops, loop.PrintDomTree, loop.PrintPostDomTree,
	}
}
