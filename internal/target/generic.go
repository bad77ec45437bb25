package target

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// generic assumes little: a register or the sum of two as an address, no immediates and no vectors.
func generic(c choice) *Target {
	never := func(int64) bool { return false }
	return &Target{
		Arch:            triple.Of(c.triple).Arch,
		CPU:             c.cpu,
		chosen:          c,
		triple:          triple.Of(c.triple),
		WordBits:        triple.Of(c.triple).Bits,
		Registers:       8,
		VectorRegisters: 8,
		MaxInterleave:   1,
		features:        featureSet{},
		addImmediate:    never,
		cmpImmediate:    never,
		legalAddress: func(a Address, _ *ir.Type, _ int) bool {
			return a.Global == nil && a.Offset == 0 && (a.Scale == 0 || a.Scale == 1)
		},
		scaleCost:     func(Address) Cost { return 0 },
		masksAccesses: func(*ir.Type) bool { return false },
		vectorCost:    func(*Target, Operation) (Cost, bool) { return 0, false },
		unroll:        (*Target).fillLoopBuffer,

		hasLanes:       func(*ir.Type) bool { return true },
		goesByLanes:    func(Operation) bool { return false },
		lacksIntrinsic: func(ir.Intrinsic) bool { return false },
	}
}

// IsGeneric reports whether the target is one that has no description of its own, or none at all.
func (t *Target) IsGeneric() bool { return t.isGeneric }
