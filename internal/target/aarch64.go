package target

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

var aarch64Cores = []core{
	{"generic", "", 0},
	{"cortex-a34 cortex-a35 cortex-a53 cortex-a55 cortex-a510 cortex-a520 cortex-r82 thunderx", "in-order", 0},
	{"cortex-a57 cortex-a72 cortex-a73 cortex-a75 cortex-a76 cortex-a77 cortex-a78 cortex-x1 neoverse-n1 kryo", "", 16},
	{"neoverse-n2 neoverse-v1 neoverse-v2 neoverse-512tvb cortex-a710 cortex-x2 cortex-x3 a64fx", "sve", 16},
	{"falkor", "falkor", 16},
}

func (t *Target) describeAArch64(c choice) {
	cpu, _ := findCore(aarch64Cores, c.cpu)
	t.features.apply("neon,"+cpu.features+","+c.features, "fp-armv8 neon", "fp-armv8 sve sve2")
	t.Registers, t.VectorRegisters, t.MaxInterleave, t.LoopBuffer = 29, 32, 2, cpu.loopBuffer
	if t.Has("neon") {
		t.VectorBits, t.InterleavedAccesses, t.FastPopcount = 128, true, true
	}
	t.PreIndexed, t.PostIndexed = true, true
	t.addImmediate, t.cmpImmediate = aarch64Immediate, aarch64Immediate
	t.legalAddress, t.vectorCost, t.unroll = aarch64Address, (*Target).neonCost, (*Target).unrollAArch64
	t.scaleCost = func(a Address) Cost { return costIf(a.Scale > 1, 1) }
}

// aarch64Immediate allows twelve bits, optionally shifted by twelve; a negative number is subtracted.
func aarch64Immediate(n int64) bool {
	magnitude := uint64(max(n, -n))
	return magnitude&^0xfff == 0 || magnitude&^0xfff000 == 0
}

func aarch64Address(a Address, access *ir.Type, _ int) bool {
	size := accessSize(access)
	switch {
	case a.Global != nil:
		return false
	case access != nil && access.IsScalable():
		vector := access.StoreSize()
		if a.Scale != 0 {
			return a.Offset == 0 && a.ScalableOffset == 0 && a.Scale == access.Scalar().StoreSize()
		}
		return a.Offset == 0 && a.ScalableOffset%vector == 0 && fitsSigned(4)(a.ScalableOffset/vector)
	case a.ScalableOffset != 0:
		return false
	case a.Scale != 0:
		return a.Offset == 0 && (a.Scale == 1 || a.HasBase && a.Scale == size || !a.HasBase && a.Scale == 2)
	}
	return fitsSigned(9)(a.Offset) || size > 0 && a.Offset > 0 && a.Offset%size == 0 && a.Offset/size < 1<<12
}

func (t *Target) neonCost(op Operation) (Cost, bool) {
	wide := op.Type.Scalar().BitSize() == 64
	switch {
	case op.Op == ir.OpMul && wide && op.Halves == Whole:
		return 8, !t.Has("sve")
	case op.Intrinsic.IsMinMax() && wide, (op.Op == ir.OpLShr || op.Op == ir.OpAShr) && op.Second == Varying:
		return 2, true
	}
	return 3, op.Intrinsic == ir.Ctpop || op.Intrinsic == ir.Cttz
}

// falkorStreams is how many strided loads Falkor's prefetcher can follow.
const falkorStreams = 7

func (t *Target) unrollAArch64(l *flow.Loop, se *scev.Analysis, u *Unrolling) {
	t.fillLoopBuffer(l, se, u)
	u.UpperBound, u.PartialSizeThreshold = true, 0
	if l.Depth > 1 {
		u.PartialThreshold *= 2 // an inner loop is hotter, and its run-time test can often be hoisted
	}
	if t.Has("in-order") && !t.makesCall(l) {
		u.Partial, u.Runtime, u.RuntimeCount = true, true, 4
	}
	if !t.Has("falkor") {
		return
	}
	streams := 0
	for v := range l.Instrs() {
		if v.Op == ir.OpLoad && se.Of(v.Address()).IsAffine(l) {
			streams++
		}
	}
	if streams > 0 {
		u.MaxCount = apint.FloorPowerOfTwo(max(falkorStreams/streams, 1))
		u.Limit = "the prefetcher follows only 7 strided loads"
	}
}
