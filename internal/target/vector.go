package target

import (
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// RegistersFor returns how many registers a vector takes. A lane of i1 counts as a byte.
func (t *Target) RegistersFor(vector *ir.Type) int {
	if t.VectorBits == 0 || t.Arch == triple.AMDGCN && !t.hasLanesOf(vector.Elem) || !t.hasLanes(vector.Elem) {
		return vector.Len
	}
	return (vector.Len*int(max(vector.Elem.BitSize(), 8)) + t.VectorBits - 1) / t.VectorBits
}

// hasLanesOf reports whether vector registers can compute on an element type.
func (t *Target) hasLanesOf(elem *ir.Type) bool {
	if t.Arch == triple.AMDGCN {
		return t.VectorBits > 0 && (elem.Kind == ir.HalfKind || elem.IsInt() && elem.Bits == 16)
	}
	isUsual := elem.Kind == ir.FloatKind || elem.Kind == ir.DoubleKind || elem.IsPtr() || elem.IsInt() && elem.Bits <= 64
	return t.VectorBits > 0 && isUsual && t.hasLanes(elem)
}

// CanWiden reports whether a scalar instruction may become a lane of a vector one, which on ARM may give another result.
func (t *Target) CanWiden(v *ir.Value) bool { return t.Arch != triple.ARM || neonComputesAlike(v) }

// TakesApart reports whether the back end does lane by lane an operation that vector units usually have.
func (t *Target) TakesApart(op Operation) bool { return t.goesByLanes(op) }

// MovesShortVectors reports whether a few bytes are loaded and stored as cheaply in a vector as in an integer.
func (t *Target) MovesShortVectors() bool { return t.VectorBits > 0 && t.accessCost == nil }

// AccessCost returns what it costs to widen a scalar load or store to some adjacent lanes.
func (t *Target) AccessCost(access *ir.Value, lanes int, masked bool) Cost {
	vector := access.AccessType().Vector(lanes)
	if t.accessCost != nil {
		return t.accessCost(t, vector, access, masked)
	}
	return t.RegistersFor(vector) * pick(masked, 2, 1)
}

// SetupCost returns what it takes to start working on a type of vector.
func (t *Target) SetupCost() Cost { return costIf(t.Arch == triple.RISCV, setTypeCost) }

// MaskTestCost returns what it takes to find whether any lane of a mask is set, beyond the one instruction that most machines need.
func (t *Target) MaskTestCost() Cost { return costIf(t.Arch == triple.ARM, 8) }

// FirstLaneCost is the same for finding which is the first that is set, of some lanes.
func (t *Target) FirstLaneCost(lanes int) Cost {
	const byTable = 12 // what it takes to count trailing zeros with no instruction for that
	return costIf(t.Arch == triple.ARM, 3*lanes) + costIf(t.Arch == triple.RISCV, 2+costIf(!t.Has("zbb"), byTable))
}

// LaneCost returns what moving one lane into or out of a vector costs.
func (t *Target) LaneCost(elem *ir.Type, lane int, insert bool) Cost {
	switch {
	case t.laneCost != nil:
		return t.laneCost(elem, lane, insert)
	case t.VectorBits == 0 || lane == 0 && elem.IsFloat() || t.Arch == triple.AMDGCN && (lane == 0 || !t.hasLanesOf(elem)):
		return 0
	case t.Arch == triple.X86 && !t.Has("sse4.1") && lane != 0 && (elem.IsInt() && elem.Bits != 16 || insert && elem.Kind == ir.FloatKind):
		return 2
	}
	return 1
}

// UnpackCost returns what moving all of a vector's lanes into or out of it costs.
func (t *Target) UnpackCost(vector *ir.Type, insert bool) Cost {
	return t.LaneCost(vector.Elem, 0, insert) + (vector.Len-1)*t.LaneCost(vector.Elem, 1, insert)
}

// ExtractCost returns what it costs to get one lane as a scalar while the vector is still needed. Only the first may be free.
func (t *Target) ExtractCost(elem *ir.Type, lane int) Cost {
	if lane > 0 && elem.IsFloat() && t.OverwritesOperands() {
		return 2
	}
	return max(t.LaneCost(elem, lane, false), min(lane, 1))
}

// OverwritesOperands reports whether a vector instruction's result takes the register of its first operand, which must be copied to be kept.
func (t *Target) OverwritesOperands() bool { return t.Arch == triple.X86 && !t.Has("avx") }

// InsertCost returns what it costs to replace one lane of a vector whose others must stay.
func (t *Target) InsertCost(vector *ir.Type, lane int) Cost {
	return max(t.LaneCost(vector.Elem, lane, true), 1) + costIf(t.Arch == triple.X86 && FillsUpperHalf(vector), 1)
}

// PackCost returns what it costs to fill a vector with a scalar for each lane.
func (t *Target) PackCost(vector *ir.Type) Cost {
	if vector.Elem.IsFloat() && t.laneCost == nil {
		return vector.Len - 1
	}
	return max(t.UnpackCost(vector, true), vector.Len-1)
}

// PermuteCost returns what a shuffle of one or two vectors of a type costs.
func (t *Target) PermuteCost(source *ir.Type, mask []int) Cost {
	inPlace, blends, zips, byHalves, takesBoth := true, true, true, true, false
	for i, lane := range mask {
		if lane >= 0 {
			inPlace, blends = inPlace && lane == i, blends && lane%source.Len == i
			zips = zips && lane%source.Len == mask[0]+i/2 && lane/source.Len == i%2 && mask[0]%max(len(mask)/2, 1) == 0
			byHalves = byHalves && lane/source.Len == 2*i/len(mask)
			takesBoth = takesBoth || lane >= source.Len
		}
	}
	result := source.Elem.Vector(len(mask))
	cost := t.ShuffleCost(result)
	switch fillsOne := result.BitSize() == xmmBits; {
	case inPlace:
		return 0
	case !takesBoth:
		return cost
	case t.Arch == triple.RISCV:
		return cost * pick(blends || zips || len(mask) == 2, 1, 2)
	case zips && result.BitSize() <= xmmBits || blends && t.Has("sse4.1"):
		return t.RegistersFor(result)
	case t.Arch != triple.X86 && len(mask) == 2 || byHalves && (fillsOne && len(mask) <= 4 || len(mask) == 2*source.Len):
		return t.RegistersFor(result)
	}
	return 2 * cost
}

// AddsAndSubtracts reports whether one instruction subtracts in the even lanes of a vector of floats, and adds in the odd ones.
func (t *Target) AddsAndSubtracts(vector *ir.Type) bool {
	return t.Arch == triple.X86 && t.Has("sse3") && vector.Elem.BitSize() >= 32 && vector.BitSize() <= 2*xmmBits
}

// PackLoadsCost returns what it costs, beyond the loads, to fill a vector with a scalar load for each lane.
func (t *Target) PackLoadsCost(vector *ir.Type) Cost {
	if size := vector.Elem.BitSize(); t.Arch == triple.X86 && !t.Has("sse4.1") && (size < 64 || !vector.Elem.IsFloat()) {
		// Each goes to a register of its own, a narrow one by way of an integer register, and those are merged two by two.
		return max(vector.Len-t.RegistersFor(vector), 0) + costIf(size < 32, vector.Len)
	}
	return t.UnpackCost(vector, true) / 2 // one instruction loads a lane into place
}

// ShuffleCost returns what rearranging lanes costs, to give a vector of a type.
func (t *Target) ShuffleCost(vector *ir.Type) Cost {
	return t.OpCost(ir.OpShuffleVector, vector, nil, Time)
}

// InterleaveCost returns what it costs to pull one field's vector out of records of some fields, or to put it in.
func (t *Target) InterleaveCost(vector *ir.Type, fields int) Cost {
	switch size := vector.Elem.BitSize(); {
	case t.Arch == triple.RISCV && t.hasLanesOf(vector.Elem):
		return t.RegistersFor(vector) * pick(fields <= 4, 1, vector.Len) // cores split longer records into their elements
	case t.Arch == triple.ARM && (fields > 4 || size == 64 || vector.BitSize() < neonBits/2):
		return t.UnpackCost(vector, true)
	case t.InterleavedAccesses && fields <= 4:
		return 0
	case fields == 2 || size >= 32:
		return (fields - 1 + costIf(size < 32, 1)) * t.RegistersFor(vector)
	case t.Arch == triple.X86 && !t.Has("ssse3") && fields != 4:
		return 2 * vector.Len // nothing moves narrow lanes freely
	}
	return (2*fields - 1) * t.RegistersFor(vector)
}

// MasksThrough reports whether masked accesses, gathers and scatters can go through a type of pointer.
// x86's back end fails on those that it would first have to resize, such as __ptr32.
func (t *Target) MasksThrough(pointer *ir.Type) bool {
	return pointer.BitSize() == pointer.Module.Ptr(0).BitSize()
}

// GatherCost returns what one instruction costs that loads or stores a vector's lanes at an address each, under a mask, if the target has one.
func (t *Target) GatherCost(vector *ir.Type, writes bool) (Cost, bool) {
	const fewestLanes, overhead = 4, 4 // back ends take a shorter one apart
	if t.gatherCost == nil || vector.Len < fewestLanes {
		return 0, false
	}
	each := t.gatherCost(vector.Elem, writes)
	return each*vector.Len + overhead*t.RegistersFor(vector), each != 0
}

// ReductionCost returns what combining all lanes into one by an operation on vectors costs.
func (t *Target) ReductionCost(op Operation) Cost {
	registers := t.RegistersFor(op.Type)
	lanes := max(op.Type.Len/registers, 1)
	op.Type = op.Type.Elem.Vector(lanes)
	step := t.Price(op, Time)
	if t.Arch == triple.AArch64 && op.Type.Elem.IsInt() && (op.Op == ir.OpAdd || op.Intrinsic.IsMinMax()) {
		return (registers-1)*step + 2
	} else if t.Arch == triple.RISCV && t.hasLanesOf(op.Type.Elem) && op.Op != ir.OpMul && op.Op != ir.OpFMul {
		return (registers-1)*step + 2 + bits.Len(uint(lanes)) // one instruction, which takes a step for each halving
	}
	return (registers-1)*step + (bits.Len(uint(lanes))-1)*(step+1) + t.LaneCost(op.Type.Elem, 0, false)
}

func (t *Target) priceVector(op Operation, metric Metric) Cost {
	registers, elem := t.RegistersFor(op.Type), op.Type.Elem
	if op.From != nil && op.From.IsVector() {
		registers = max(registers, t.RegistersFor(op.From))
	}
	switch {
	case op.Op == ir.OpExtractElement || op.Op == ir.OpInsertElement || metric == Size:
		return 1
	case op.From != nil && !op.From.IsVector():
		return registers
	case !t.hasLanesOf(elem) || op.From != nil && !t.hasLanesOf(op.From.Elem) || t.lacksVectorForm(op):
		return t.priceByLanes(op)
	case op.Op.IsDivision() && op.Second == PowerOfTwo:
		return registers * divisionCost(op)
	case op.Op.IsDivision() && t.dividesVectors:
		return pick(op.Second == Constant, registers*(divisionCost(op)+2), op.Type.Len*divideTime*3/4)
	case op.Op.IsDivision():
		return registers * divisionCost(op) * max(elem.Bits/16, 1) * (1 + costIf(elem.Bits == 8, 2))
	case op.Op == ir.OpMul && op.Second == PowerOfTwo:
		return registers
	case op.Op == ir.OpFDiv || op.Intrinsic == ir.Sqrt:
		return registers * floatDivideTime
	case op.Intrinsic == ir.FShl || op.Intrinsic == ir.FShr:
		return 2*t.priceVector(Operation{Op: ir.OpShl, Type: op.Type, Second: op.Second}, metric) + registers
	}
	each, special := t.vectorCost(t, op)
	if !special {
		each = 1
	}
	if op.From != nil {
		// Lanes double or halve their width one step at a time; the further steps are on fewer registers.
		to, from := max(elem.BitSize(), 8), max(op.From.Elem.BitSize(), 8)
		if ratio := int(max(to/from, from/to)); ratio > 2 && !elem.IsBool() && !op.From.Elem.IsBool() {
			return registers*each + max(registers/2, 1)
		}
	}
	return registers * each
}

func (t *Target) lacksVectorForm(op Operation) bool {
	if t.Arch == triple.AMDGCN {
		return !hasPackedForm(op)
	}
	if t.goesByLanes(op) {
		return true
	} else if op.Op.IsDivision() {
		return !t.dividesVectors && (op.Second < Constant || op.Second == Constant && op.Type.Elem.Bits == 64)
	}
	return op.Op == ir.OpFRem || t.callsLibrary(op.Intrinsic)
}

// priceByLanes returns the cost of taking the operands apart, working on each lane, and putting the result together.
func (t *Target) priceByLanes(op Operation) Cost {
	vector := op.Type
	if op.Type = vector.Elem; op.From != nil {
		op.From = op.From.Elem
	}
	// Where a target states what a lane costs, a second operand is counted too.
	unpacked := 1 + costIf(t.laneCost != nil && op.Second == Varying && (op.Op.IsBinary() || op.Op.IsCompare()), 1)
	return vector.Len*t.priceScalar(op, Time) + unpacked*t.UnpackCost(vector, false) + t.UnpackCost(vector, true)
}
