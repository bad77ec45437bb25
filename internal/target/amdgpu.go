package target

import (
	"math"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// The address spaces of AMDGPU. NVPTX numbers all but RegionSpace alike.
const (
	FlatSpace     = 0
	GlobalSpace   = 1
	RegionSpace   = 2
	LocalSpace    = 3
	ConstantSpace = 4
	PrivateSpace  = 5
)

func (t *Target) describeAMDGPU(c choice) {
	t.features.apply(c.features)
	t.WordBits, t.Registers, t.VectorRegisters, t.FastPopcount = 32, 64, 64, true
	if packsHalves(c.cpu) {
		t.VectorBits = 32
	}
	t.addImmediate, t.cmpImmediate = fitsSigned(32), fitsSigned(32)
	t.unroll = (*Target).unrollAMDGPU
	t.legalAddress = func(a Address, _ *ir.Type, addrSpace int) bool {
		limit := int64(1) << 12
		if addrSpace == LocalSpace || addrSpace == RegionSpace {
			limit = 1 << 16
		}
		return a.Global == nil && a.Scale == 0 && a.Offset < limit && (a.Offset >= 0 || addrSpace == GlobalSpace && a.Offset >= -limit)
	}
}

// packsHalves reports whether a processor computes on both halves of a register at once, as all do from GFX9 on.
func packsHalves(cpu string) bool {
	return strings.HasPrefix(cpu, "gfx9") || strings.HasPrefix(cpu, "gfx1")
}

// hasPackedForm reports whether AMDGPU has one instruction for an operation on two 16-bit lanes.
func hasPackedForm(op Operation) bool {
	switch op.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFNeg, ir.OpLoad, ir.OpStore, ir.OpShuffleVector:
		return true
	}
	switch op.Intrinsic {
	case ir.FMA, ir.FMulAdd, ir.MinNum, ir.MaxNum, ir.SAddSat, ir.UAddSat, ir.SSubSat, ir.USubSat:
		return true
	}
	return op.Op.IsBitwise() || op.Op.IsShift() || op.Intrinsic.IsMinMax()
}

// Unrolling gives constant indices, which let a private array live in registers and merge accesses to local memory.
const (
	amdgpuThreshold        = 300
	amdgpuPrivateThreshold = 2700
	amdgpuLocalThreshold   = 1000
	amdgpuBranchBonus      = 200
	amdgpuMaxPrivateArray  = 960 // bytes: all the registers, less sixteen
)

func (t *Target) unrollAMDGPU(l *flow.Loop, _ *scev.Analysis, u *Unrolling) {
	u.Threshold, u.MaxCount, u.Partial = amdgpuThreshold, math.MaxInt, true
	if text, ok := l.Header.Func.Attrs().Fn.Lookup("amdgpu-unroll-threshold"); ok {
		if n, err := strconv.Atoi(text); err == nil {
			u.Threshold = n
		}
	}
	for _, b := range l.Blocks() {
		if !l.Owns(b) {
			continue
		}
		for v := range b.Instrs() {
			switch {
			case v.Op == ir.OpGEP && !l.HasInvariantArgs(v):
				u.Threshold = max(u.Threshold, indexingThreshold(v))
			case v.Op == ir.OpCondBr && !l.IsExiting(b) && dependsOnPhi(v.Arg(0), l, maxConditionDepth):
				// Each copy may know which way it goes, and save a divergent branch.
				u.Threshold = max(u.Threshold, min(u.Threshold+amdgpuBranchBonus, amdgpuPrivateThreshold))
			}
		}
	}
}

func indexingThreshold(gep *ir.Value) int {
	switch object := pointers.Object(gep); {
	case object.Op == ir.OpAlloca:
		if size, ok := object.AllocaSize(); ok && size <= amdgpuMaxPrivateArray && object.IsStaticAlloca() {
			return amdgpuPrivateThreshold
		}
	case object.Type.AddrSpace == LocalSpace || object.Type.AddrSpace == RegionSpace:
		return amdgpuLocalThreshold
	}
	return 0
}

const maxConditionDepth = 6

func dependsOnPhi(v *ir.Value, l *flow.Loop, depth int) bool {
	if depth == 0 || !l.Defines(v) {
		return false
	} else if v.Op == ir.OpPhi {
		return l.Owns(v.Block())
	}
	return !v.MayRead() && v.AnyArg(func(arg *ir.Value) bool { return dependsOnPhi(arg, l, depth-1) })
}
