package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

var wasmCores = []core{{"generic", "", 0}, {"bleeding-edge", "simd128", 0}}

const simd128Bits = 128

// describeWasm counts an instruction as one where engines make about one of it, and counts on the registers of x86-64.
func (t *Target) describeWasm(c choice) {
	cpu, _ := findCore(wasmCores, c.cpu)
	t.features.apply(cpu.features+","+c.features, "simd128 relaxed-simd")
	t.WordBits, t.Registers, t.FastPopcount = 64, 14, true
	t.addImmediate, t.cmpImmediate = fitsSigned(32), fitsSigned(32)
	t.legalAddress = func(a Address, _ *ir.Type, _ int) bool {
		return a.Scale == 0 && a.Offset >= 0 && a.Offset < 1<<32 && (a.Global == nil || !a.HasBase)
	}
	t.lacksIntrinsic = func(id ir.Intrinsic) bool {
		return id == ir.FMA || id == ir.Round || id == ir.MinNum || id == ir.MaxNum
	}
	t.unroll = func(t *Target, l *flow.Loop, _ *scev.Analysis, u *Unrolling) {
		const threshold, copies = 30, 4 // the code is downloaded, and engines unroll too
		t.unrollUpTo(threshold, copies, l, u)
	}
	if t.Has("simd128") {
		t.VectorBits, t.VectorRegisters, t.MaxInterleave = simd128Bits, 16, 2
		t.goesByLanes, t.vectorCost = simd128Lacks, (*Target).simd128Cost
		t.laneCost = func(elem *ir.Type, lane int, _ bool) Cost { return 1 + costIf(lane > 0 && !elem.IsFloat(), 1) }
		t.accessCost = func(t *Target, vector *ir.Type, _ *ir.Value, _ bool) Cost {
			return pick(vector.BitSize() < 32, 2*vector.Len, t.RegistersFor(vector)) // the shortest go lane by lane
		}
	}
}

// simd128Lacks reports whether the back end does an operation lane by lane.
func simd128Lacks(op Operation) bool {
	bits := op.Type.Scalar().BitSize()
	switch id := op.Intrinsic; {
	case op.Op.IsShift():
		return op.Second == Varying
	case op.Op.IsDivision():
		return op.Second != PowerOfTwo
	case op.Op == ir.OpICmp && op.Pred.IsUnsigned(), id == ir.UMin, id == ir.UMax, id.IsSaturating():
		return bits == 64
	case id.CountsBits():
		return bits > 8
	case op.Op == ir.OpSIToFP || op.Op == ir.OpUIToFP:
		from := op.From.Scalar().Bits
		return from > 32 || from < 32 && op.Type.BitSize() != simd128Bits
	case op.Op == ir.OpFPToSI || op.Op == ir.OpFPToUI:
		return bits > 32 || op.From.Scalar().Kind == ir.DoubleKind
	}
	return op.Op == ir.OpFPTrunc
}

func (t *Target) simd128Cost(op Operation) (Cost, bool) {
	bits := op.Type.Scalar().BitSize()
	switch id := op.Intrinsic; {
	case op.Op == ir.OpMul && bits == 8:
		return 5, true
	case op.Op == ir.OpMul && op.Halves == Whole && bits >= 32:
		return pick(bits == 32, 2, 6), true // few hosts have one instruction for the wider
	case op.Op == ir.OpShuffleVector:
		return 2, bits < 32
	case op.Op == ir.OpTrunc:
		return 2, bits > 1
	case op.Op.IsShift():
		return 3, bits == 8 || bits == 64 && op.Op == ir.OpAShr
	case op.Op == ir.OpSelect, id == ir.FMulAdd, id.IsMinMax() && bits == 64:
		return 2, true
	case id.IsSaturating():
		return 9, bits > 16
	case id == ir.BitReverse:
		return 19, true
	}
	return 5, op.Intrinsic.CountsBits() || op.Intrinsic == ir.CopySign || op.Intrinsic.IsFloatMinMax()
}
