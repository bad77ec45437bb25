package target

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

var armCores = []core{
	{"generic", "", 0},
	{"cortex-a5 cortex-a7 cortex-a8 cortex-a32 cortex-a35 cortex-a53 cortex-a55 cortex-r52", "neon,in-order", 0},
	{"cortex-a9 cortex-a12 cortex-a15 cortex-a17 cortex-a57 cortex-a72 cortex-a73 cortex-a75 cortex-a76 krait swift", "neon", 0},
}

// describeARM describes the 32-bit instruction sets: ARM, Thumb-2 and Thumb-1.
func (t *Target) describeARM(c choice) {
	t.features.apply(c.features)
	thumb, thumb1 := t.thumbSet()
	t.Registers, t.PreIndexed, t.PostIndexed = pick(thumb1, 7, 13), !thumb1, !thumb1
	t.addImmediate = func(n int64) bool { return armImmediate(n, thumb1) || thumb && !thumb1 && fitsSigned(13)(n) }
	t.cmpImmediate = func(n int64) bool { return armImmediate(n, thumb1) && (n >= 0 || !thumb1) }
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool { return armAddress(a, access, thumb, thumb1) }
	t.lacksIntrinsic = func(id ir.Intrinsic) bool {
		needsV8 := id.IsRounding() || id == ir.MinNum || id == ir.MaxNum
		return needsV8 && !t.Has("fp-armv8d16sp") && !t.Has("fp-armv8") || id == ir.FMA && !t.Has("vfp4d16sp") && !t.Has("vfp4")
	}
	if tuned, _ := findCore(armCores, c.tune); tuned.has("in-order") || t.triple.IsMicrocontroller() {
		t.unroll = (*Target).unrollInOrder
	}
	cpu, _ := findCore(armCores, c.cpu)
	unit := featureSet{}
	unit.apply(cpu.features+","+c.features, "fpregs vfp2sp vfp2 vfp3d16 vfp3 neon", "fp64 neon", "d32 neon")
	if unit["neon"] && !thumb1 && !c.softFloat && !t.Has("soft-float") {
		t.describeNEON()
	}
}

// thumbSet reports whether the code is Thumb, and whether it has to do without Thumb-2.
func (t *Target) thumbSet() (thumb, thumb1 bool) {
	name, version, _ := strings.Cut(t.triple.Machine, "v")
	thumb = t.triple.IsMicrocontroller() || t.Has("thumb-mode") || strings.HasPrefix(name, "thumb") && !t.features.isOff("thumb-mode")
	hasThumb2 := version >= "7" && !strings.Contains(version, "m.base") || strings.HasPrefix(version, "6t2")
	return thumb, thumb && !hasThumb2
}

// armImmediate allows eight bits, which Thumb-1 cannot shift; a negative number is subtracted.
func armImmediate(n int64, thumb1 bool) bool {
	magnitude := uint64(max(n, -n))
	for !thumb1 && magnitude > 0xff && magnitude%4 == 0 {
		magnitude /= 4
	}
	return magnitude <= 0xff && fitsSigned(32)(n)
}

func armAddress(a Address, access *ir.Type, thumb, thumb1 bool) bool {
	size := accessSize(access)
	isWide := size > 4 || access != nil && access.IsFloat()
	isShort := !thumb && size == 2 // ARM's halfword accesses have fewer forms
	switch {
	case a.Global != nil:
		return false
	case access != nil && access.IsVector():
		return a.Offset == 0 && a.Scale == 0
	case a.Scale != 0:
		isShift := a.HasBase && (a.Scale == 2 || a.Scale == 4 || a.Scale == 8)
		return a.Offset == 0 && !isWide && (a.Scale == 1 || isShift && !thumb1 && !isShort)
	case thumb1:
		unit := min(max(size, 1), 4)
		return a.Offset >= 0 && a.Offset%unit == 0 && a.Offset/unit < 32
	case isWide:
		return a.Offset%4 == 0 && max(a.Offset, -a.Offset) < 1024
	}
	return a.Offset > pick[int64](thumb || isShort, -256, -4096) && a.Offset < pick[int64](isShort, 256, 4096)
}

const neonBits = 128

func (t *Target) describeNEON() {
	t.VectorBits, t.VectorRegisters, t.MaxInterleave, t.InterleavedAccesses = neonBits, 16, 2, true
	t.hasLanes = func(elem *ir.Type) bool { return elem.Kind != ir.DoubleKind }
	t.goesByLanes, t.vectorCost, t.accessCost = neon32Lacks, (*Target).neon32Cost, (*Target).neon32AccessCost
	t.laneCost = func(elem *ir.Type, lane int, _ bool) Cost {
		if elem.IsFloat() {
			return min(lane, 1) // the scalar registers are the lanes of the first vectors
		}
		return 3 // a move between the two register files stalls
	}
}

// neon32Lacks reports whether the back end does an operation lane by lane.
func neon32Lacks(op Operation) bool {
	isWide := op.Type.Scalar().BitSize() == 64
	switch id := op.Intrinsic; {
	case op.Op.IsDivision():
		return op.Second != PowerOfTwo
	case op.Op == ir.OpMul:
		return isWide && op.Halves == Whole && op.Second != PowerOfTwo
	case op.Op == ir.OpICmp:
		return isWide && !op.Pred.IsEquality()
	case id == ir.SMin || id == ir.SMax || id == ir.Ctlz:
		return isWide
	case op.From != nil && op.From.Scalar().IsFloat() != op.Type.Scalar().IsFloat():
		return isWide || op.From.Scalar().BitSize() == 64
	}
	return op.Op == ir.OpFDiv || op.Intrinsic == ir.Sqrt
}

func (t *Target) neon32Cost(op Operation) (Cost, bool) {
	bits := int(op.Type.Scalar().BitSize())
	switch id := op.Intrinsic; {
	case op.Op == ir.OpShuffleVector, (op.Op == ir.OpLShr || op.Op == ir.OpAShr) && op.Second == Varying, id == ir.CopySign:
		return 2, true
	case op.Op == ir.OpICmp || id == ir.Abs || id.IsMinMax():
		return 3, bits == 64
	case id == ir.Ctpop:
		return 1 + bits/16, true
	case id == ir.Cttz:
		return 5 + bits/16, true
	}
	return 19, op.Intrinsic == ir.BitReverse
}

// neon32AccessCost knows that the back end widens the lanes of a short vector as it loads it, by way of the stack unless all of it is aligned.
func (t *Target) neon32AccessCost(vector *ir.Type, access *ir.Value, _ bool) Cost {
	const throughStack = 8
	bits, cost := vector.BitSize(), t.RegistersFor(vector)+1 // the address has no offset
	isExtension := func(user *ir.Value) bool {
		return user.Op == ir.OpZExt || user.Op == ir.OpSExt || user.Op == ir.OpUIToFP || user.Op == ir.OpSIToFP
	}
	switch isTiny := bits < neonBits/2; {
	case bits >= neonBits:
		return cost
	case access.Op == ir.OpLoad && access.Align() < vector.StoreSize() && (isTiny || ir.Any(access.Users(), isExtension)):
		return cost + throughStack
	case isTiny:
		return cost + 2
	}
	return cost
}

// neonComputesAlike reports whether an instruction gives in NEON's lanes what it gives as a scalar.
//
// The 32-bit NEON has no doubles, and takes subnormal floats for zero whatever the status register says. So does M-profile's MVE.
// That is allowed where the function does the same to scalars, and of an instruction with all the fast-math flags.
func neonComputesAlike(v *ir.Value) bool {
	operand := v.Type
	if v.Op.IsCast() && !v.Type.IsFloat() || v.Op == ir.OpFCmp || v.Intrinsic() == ir.IsFPClass {
		operand = v.Arg(0).Type
	}
	onlyMovesBits := v.Op == ir.OpPhi || v.Op == ir.OpLoad || v.Op == ir.OpSelect || v.Op == ir.OpFreeze || v.Op == ir.OpBitCast ||
		v.Op == ir.OpFNeg || v.Intrinsic() == ir.FAbs || v.Intrinsic() == ir.CopySign
	switch {
	case !operand.IsFloat() || onlyMovesBits:
		return true
	case operand.Kind != ir.FloatKind || v.Op == ir.OpFPTrunc || v.Op == ir.OpFPExt:
		return false
	case v.Op.IsCast():
		return true // no integer becomes a subnormal number, and each of those becomes zero
	}
	results, operands := denormalModes(v.Func().Attrs().Fn, "denormal-fp-math-f32")
	return v.Flags()&ir.FastMath == ir.FastMath || results == "preserve-sign" && operands == "preserve-sign"
}
