package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

func (t *Target) describeHexagon() (layout string) {
	t.WordBits, t.Registers, t.PostIndexed, t.FastPopcount = 32, 29, true, true
	t.addImmediate, t.cmpImmediate = fitsSigned(16), fitsSigned(10)
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool {
		size := max(accessSize(access), 1)
		return a.Global == nil && a.Scale == 0 && a.Offset%size == 0 && fitsSigned(11)(a.Offset/size)
	}
	// Longer bodies fill the four slots of a packet.
	t.unroll = func(_ *Target, _ *flow.Loop, _ *scev.Analysis, u *Unrolling) { u.Partial, u.Runtime = true, true }
	return "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-" +
		"v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
}
