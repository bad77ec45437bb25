package target

import (
	"math"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

var systemZCores = []core{
	{"generic z10 z196 zEC12", "", 0},
	{"z13 z14 z15 z16 z17 arch11 arch12 arch13 arch14 arch15", "vector", 0},
}

func (t *Target) describeSystemZ(c choice) {
	cpu, _ := findCore(systemZCores, c.cpu)
	t.features.apply(cpu.features + "," + c.features)
	t.Registers, t.DividesWithRemainder = 14, true
	if t.Has("vector") {
		t.VectorBits, t.VectorRegisters = 128, 32
	}
	t.addImmediate = func(n int64) bool { return -1<<32 < n && n < 1<<32 }
	t.cmpImmediate = func(n int64) bool { return -1<<31 <= n && n < 1<<32 }
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool {
		short := access != nil && access.IsVector()
		return a.Global == nil && (a.Scale == 0 || a.Scale == 1) && fitsSigned(20)(a.Offset) && (!short || 0 <= a.Offset && a.Offset < 1<<12)
	}
	t.unroll = (*Target).unrollSystemZ
}

// systemZStoreTags is how many stores the core can have in flight before it stalls.
const systemZStoreTags = 12

func (t *Target) unrollSystemZ(l *flow.Loop, _ *scev.Analysis, u *Unrolling) {
	stores := 0
	for v := range l.Instrs() {
		if v.Op == ir.OpStore || v.Intrinsic().IsMemOp() {
			stores++
		}
	}
	u.MaxCount = math.MaxInt
	if stores > 0 {
		u.MaxCount, u.Limit = systemZStoreTags/stores, "the core has only 12 stores in flight"
	}
	if t.makesCall(l) {
		u.FullMaxCount, u.MaxCount, u.Limit = u.MaxCount, 1, "it makes a call"
		return
	}
	u.Partial, u.Runtime, u.ExpensiveCount = true, true, true
	u.PartialThreshold, u.RuntimeCount = 75, 4
}
