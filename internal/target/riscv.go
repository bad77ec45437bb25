package target

import (
	"strconv"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

var riscvCores = []core{
	{"generic", "", 0},
	{"rocket rocket-rv32 rocket-rv64 sifive-7-series sifive-e76 sifive-s76 sifive-u54 sifive-u74", "in-order", 0},
	{"spacemit-x60", "in-order,v,zvl256b", 0},
	{"sifive-x280", "in-order,v,zvl512b", 0},
	{"sifive-p470 sifive-p670 sifive-p870 tt-ascalon-d8", "v", 0},
}

// riscvUnits lists the vector extensions, each of which needs the one before.
var riscvUnits = []string{
	"zvl32b zve32x zve32f zve64f zve64d v", "zve32x zve64x zve64f", "zvl64b zve64x", "zvl128b v", "f zve32f", "f d zve64d",
	"zvl32b zvl64b zvl128b zvl256b zvl512b zvl1024b zvl2048b zvl4096b zvl8192b zvl16384b zvl32768b zvl65536b",
}

func (t *Target) describeRISCV(c choice) {
	t.features.apply(c.features)
	t.Registers, t.FastPopcount = pick(t.Has("e"), 12, 27), t.Has("zbb")
	t.addImmediate, t.cmpImmediate = fitsSigned(12), func(n int64) bool { return n == 0 } // a branch compares two registers
	t.legalAddress = func(a Address, access *ir.Type, _ int) bool {
		isVector := access != nil && access.IsVector() && t.VectorBits > 0
		return a.Global == nil && a.Scale == 0 && fitsSigned(12)(a.Offset) && (a.Offset == 0 || !isVector)
	}
	if tuned, _ := findCore(riscvCores, c.tune); tuned.has("in-order") {
		t.unroll = (*Target).unrollInOrder
	} else {
		t.unroll = func(_ *Target, _ *flow.Loop, _ *scev.Analysis, u *Unrolling) { u.UpperBound = true }
	}
	cpu, _ := findCore(riscvCores, c.cpu)
	unit := featureSet{}
	if unit.apply(cpu.features+","+c.features, riscvUnits...); unit["zve32x"] {
		t.describeRVV(unit)
	}
}

// describeRVV takes the registers to be as short as the features allow. Code for that length runs on any longer one.
func (t *Target) describeRVV(unit featureSet) {
	const shortest, longest = 64, 512 // the back end has no fixed vectors for less; and few loops have the trips to fill more
	for bits := shortest; bits <= longest && unit["zvl"+strconv.Itoa(bits)+"b"]; bits *= 2 {
		t.VectorBits = bits
	}
	if t.VectorBits == 0 {
		return
	}
	t.VectorRegisters, t.MaxInterleave, t.InterleavedAccesses, t.dividesVectors = 31, 2, true, true // v0 is the mask
	t.hasLanes = func(elem *ir.Type) bool {
		switch elem.Kind {
		case ir.FloatKind:
			return unit["zve32f"]
		case ir.DoubleKind:
			return unit["zve64d"]
		}
		return elem.BitSize() <= 32 || unit["zve64x"]
	}
	t.masksAccesses = func(elem *ir.Type) bool { return t.hasLanesOf(elem) && elem.BitSize() >= 8 }
	t.gatherCost = func(elem *ir.Type, _ bool) Cost { // cores make about one access in a cycle
		return costIf(t.masksAccesses(elem) && t.hasLanesOf(elem.Module.Ptr(0)), 1)
	}
	t.laneCost = func(_ *ir.Type, lane int, insert bool) Cost { return 1 + costIf(lane > 0, pick(insert, 2, 1)) } // all but the first take a slide
	t.vectorCost = func(_ *Target, op Operation) (Cost, bool) { return rvvCost(op, unit["zvbb"]) }
	t.accessCost = func(t *Target, vector *ir.Type, access *ir.Value, masked bool) Cost {
		cost := t.RegistersFor(vector) + 1 // the address has no offset
		switch {
		case access.Align() >= vector.Elem.StoreSize() || unit["unaligned-vector-mem"]:
			return cost
		case masked:
			return vector.Len * callTime // a branch for each lane, and an access for each byte
		}
		return cost + 2*setTypeCost // it is made in bytes
	}
}

// setTypeCost is that of a vsetvli, which each change in the width of the lanes takes.
const setTypeCost = 1

// rvvCost counts the instructions for what V lacks, some of which Zvbb has.
func rvvCost(op Operation, zvbb bool) (Cost, bool) {
	bits := int(op.Type.Scalar().BitSize())
	switch id := op.Intrinsic; {
	case op.Op.IsCast():
		return 1 + setTypeCost, true
	case op.Op == ir.OpShuffleVector:
		return 3, true // a vector of indices, and a gather
	case id == ir.Abs:
		return 2, true
	case id == ir.Ctlz || id == ir.Cttz:
		return 10, !zvbb
	case id == ir.Ctpop:
		return 12 + bits/4, !zvbb
	case id == ir.BSwap:
		return 3 * bits / 8, !zvbb
	case id == ir.BitReverse:
		return 15 + 5*bits/8, !zvbb
	case id.IsRounding():
		return 10, true
	}
	return 5, op.Intrinsic == ir.Minimum || op.Intrinsic == ir.Maximum
}
