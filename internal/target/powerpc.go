package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

var powerPCCores = []core{
	{"generic a2", "", 0},
	{"pwr7 power7", "vsx", 40},
	{"pwr8 power8 ppc64le", "power8-vector", 60},
	{"pwr9 power9 pwr10 power10 pwr11 power11", "power9-vector", 60},
}

func (t *Target) describePowerPC(c choice) {
	if !t.triple.BigEndian && t.WordBits == 64 && t.CPU == "" {
		t.CPU = "ppc64le"
	}
	cpu, _ := findCore(powerPCCores, t.CPU)
	t.features.apply(cpu.features+","+c.features, "altivec vsx power8-vector power9-vector")
	t.Registers, t.LoopBuffer, t.PreIndexed, t.FastPopcount = 28, cpu.loopBuffer, true, t.Has("vsx")
	if t.Has("vsx") {
		t.VectorBits, t.VectorRegisters, t.MaxInterleave = 128, 64, 4
	}
	t.addImmediate = fitsSigned(16)
	t.cmpImmediate = func(n int64) bool { return -1<<15 <= n && n < 1<<16 }
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool {
		if a.Scale != 0 || access != nil && access.IsVector() && !t.Has("power9-vector") {
			return a.Global == nil && a.Offset == 0 && (a.Scale == 0 || a.Scale == 1 || a.Scale == 2 && !a.HasBase)
		}
		return a.Global == nil && fitsSigned(16)(a.Offset)
	}
	t.unroll = func(t *Target, l *flow.Loop, se *scev.Analysis, u *Unrolling) {
		// The A2 is in-order with long latencies, which only independent copies hide.
		if t.fillLoopBuffer(l, se, u); t.CPU == "a2" {
			u.Partial, u.Runtime, u.ExpensiveCount = true, true, true
		}
	}
}
