package target

import (
	"math/bits"

	"github.com/gyre/gyre/internal/triple"
)

// TestsZeroFree reports whether a branch on a register that has just been added to needs no compare, if it is against zero.
func (t *Target) TestsZeroFree() bool { return !t.IsDivergent() }

// ComparesInBranch reports whether one instruction compares a register with an immediate, and branches. For a second register, pass 0.
func (t *Target) ComparesInBranch(immediate int64) bool {
	return t.Arch == triple.SystemZ && fitsSigned(8)(immediate) || t.Arch == triple.RISCV && immediate == 0
}

// CountsInBranch reports whether one instruction takes 1 from a register, and branches unless that leaves zero.
func (t *Target) CountsInBranch() bool { return t.Arch == triple.SystemZ }

// SumCost returns the instructions that it takes to put base + scale × index + offset in a register of its own.
func (t *Target) SumCost(a Address) Cost {
	size := uint64(max(a.Scale, -a.Scale))
	isShift, hasOffset := bits.OnesCount64(size) == 1, a.Offset != 0 || a.ScalableOffset != 0
	switch {
	case a.Scale == 1 && !a.HasBase && !hasOffset:
		return 0
	case (t.Arch == triple.X86 || t.Arch == triple.SystemZ) && t.IsLegalAddress(a, nil, 0):
		return 1 // the address unit does it
	}
	cost := costIf(a.HasBase, 1) + costIf(hasOffset, 1)
	switch {
	case a.Scale == 1 || a.Scale == 0:
		return cost
	case t.Arch == triple.X86:
		return cost + 1 + costIf(a.Scale < 0 && isShift, 1) // a copy, which is then negated or subtracted
	}
	scalesInAdd := a.HasBase && (a.Scale == -1 || t.Arch == triple.AArch64 || t.Arch == triple.ARM && isShift)
	return cost + costIf(!scalesInAdd, 1)
}
