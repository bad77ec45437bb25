package access

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Bets says which unknown strides are assumed to be one element.
type Bets uint8

// The kinds of bet. A stride that also counts the trips of the loop itself is never one: there would be a single trip.
const (
	Likely Bets = iota // not a stride that counts the trips of a loop around this one, as the length of a row does
	OnRows             // that too
)

// assumeUnitStride bets that an access's unknown stride, in elements, is one.
func (info *Loop) assumeUnitStride(a *Access, bets Bets) {
	s, address := info.s, info.SCEV.Of(a.Instr.Address())
	if !address.IsAffine(info.Loop) || address.Step().IsConst() {
		return
	}
	factor, stride := s.Factor(address.Step())
	for stride.Kind.IsExtension() {
		stride = stride.Ops[0]
	}
	one, inElements := s.Int(stride.Type, 1), stride.Kind == scev.Unknown && factor.Is(uint64(a.Size))
	switch {
	case !inElements || countsTrips(stride, info.SCEV.Backedges().Max) || s.OnEntry(info.Loop).Proves(ir.NE, stride, one):
	case bets == Likely && info.countsOuterLoop(stride):
		info.WritesColumn = info.WritesColumn || a.Writes()
	default:
		info.SCEV.Assume(ir.EQ, stride, one)
		info.UnitStrides = append(info.UnitStrides, stride)
	}
}

// countsTrips reports whether a count grows with a value. It does not with the counter's step, by which it is divided.
func countsTrips(e, count *scev.Expr) bool {
	dividesBy := func(part *scev.Expr) bool { return part.Kind == scev.UDiv && part.Ops[1].Contains(e) }
	return count != nil && count.Contains(e) && !count.Any(dividesBy)
}

func (info *Loop) countsOuterLoop(e *scev.Expr) bool {
	const maxLevels = 2
	for l, level := info.Parent, 0; l != nil && level < maxLevels; l, level = l.Parent, level+1 {
		if countsTrips(e, info.s.Backedges(l).Max) {
			return true
		}
	}
	return false
}

// assumeLongStride assumes that the unknown step of two accesses, a distance apart, takes them past all the bytes that they cover on
// one trip. They then meet within a trip or not at all, provided that they do not lap the address space; see [Loop.ruleOutWrap].
func (info *Loop) assumeLongStride(earlier, later *Access, distance int64) {
	s, step := info.s, earlier.Step
	span := max(earlier.Size, distance+later.Size) - min(0, distance)
	// |step| ≥ span, as one unsigned comparison.
	info.SCEV.Assume(ir.UGE, s.Plus(step, span-1), s.Int(step.Type, 2*span-1))
}

// canAssumeLongStride reports whether [Loop.assumeLongStride] serves for two accesses that move in step.
func (info *Loop) canAssumeLongStride(earlier, later *Access, distance int64) bool {
	isNear := max(distance, -distance)+earlier.Size+later.Size < 1<<min(earlier.Step.Width()-2, maxStrideBits)
	return isNear && info.staysInObject(earlier) && info.staysInObject(later)
}
