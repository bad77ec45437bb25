package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

func (t *Target) describeHexagon(c choice) {
	t.features.apply(c.features)
	t.WordBits, t.Registers, t.PostIndexed, t.FastPopcount = 32, 29, true, true
	t.addImmediate, t.cmpImmediate = fitsSigned(16), fitsSigned(10)
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool {
		size := max(accessSize(access), 1)
		return a.Global == nil && a.Scale == 0 && a.Offset%size == 0 && fitsSigned(11)(a.Offset/size)
	}
	// Longer bodies fill the four slots of a packet.
	t.unroll = func(_ *Target, _ *flow.Loop, _ *scev.Analysis, u *Unrolling) { u.Partial, u.Runtime = true, true }
}
