package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

func (t *Target) describeNVPTX(c choice) {
	t.features.apply(c.features)
	t.WordBits, t.Registers, t.FastPopcount = 32, 64, true
	t.addImmediate, t.cmpImmediate = fitsSigned(64), fitsSigned(64)
	t.legalAddress = func(a Address, _ *ir.Type, _ int) bool {
		return a.Scale == 0 && fitsSigned(32)(a.Offset) && (a.Global == nil || !a.HasBase)
	}
	// ptxas unrolls too; doing a little of it here exposes more to the other passes.
	t.unroll = func(_ *Target, _ *flow.Loop, _ *scev.Analysis, u *Unrolling) {
		u.Partial, u.Runtime, u.PartialThreshold = true, true, u.Threshold/4
	}
}
