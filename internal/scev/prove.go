package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	proofFuel  = 32 // steps of one proof
	proofDepth = 3  // guards and inductions in one chain of it
	maxGrowth  = 2  // by which the difference of two recurrences may be larger than either, and still be worth a range
	maxOffset  = 40 // bits of a constant that a proof carries along
)

// proves reports whether a comparison always holds.
//
// Expressions wrap, so the prover first turns an ordering into a [claim] about whole numbers. Each of its rules then
// replaces a side by something that is known, as a whole number, to lie between the two; ranges decide what is left.
func (p *prover) proves(pred ir.Pred, x, y *Expr) bool {
	if x == y {
		return pred.HoldsIfEqual()
	}
	if x.Type.IsPtr() || y.Type.IsPtr() {
		x, y = p.s.PtrToInt(x), p.s.PtrToInt(y)
		if x == nil || y == nil {
			return false
		}
	}
	return p.provesPlain(pred, p.canonicalExtensions(x), p.canonicalExtensions(y))
}

// provesPlain is proves for integers whose extensions are canonical.
func (p *prover) provesPlain(pred ir.Pred, x, y *Expr) bool {
	if pred.IsGreater() {
		pred, x, y = pred.Swapped(), y, x
	}
	p.fuel = proofFuel
	switch pred {
	case ir.EQ:
		d := p.s.Sub(x, y)
		if d.Kind == AddRec && !p.scope.equates(d.leaves) {
			return false
		}
		value, ok := p.rangeOf(d).Constant()
		return ok && value.IsZero()
	case ir.NE:
		apart := func(signed bool) bool {
			return p.ordered(claim{x, y, 1, signed}, proofDepth-1) || p.ordered(claim{y, x, 1, signed}, proofDepth-1)
		}
		readingsDiffer := func() bool { return !p.rangeOf(x).IsNonNegative() || !p.rangeOf(y).IsNonNegative() }
		return p.differ(x, y) || apart(false) || readingsDiffer() && apart(true)
	}
	return p.ordered(claim{x, y, strictness(pred), pred.IsSigned()}, proofDepth)
}

// equates reports whether there is a guard of equality on some leaves.
func (sc *Scope) equates(leaves uint64) bool {
	return slices.ContainsFunc(sc.guards, func(g *guard) bool { return g.pred == ir.EQ && g.leaves&leaves != 0 })
}

// differ proves x != y without ordering them.
func (p *prover) differ(x, y *Expr) bool {
	if !p.rangeOf(x).Overlaps(p.rangeOf(y)) {
		return true
	}
	if x.leaves&y.leaves != 0 && !mayBeZero(p.rangeOf(p.s.Sub(y, x))) {
		return true
	}
	// To add one constant to both of two different numbers keeps them different, even if it wraps.
	alike := func(a, b *Expr) bool {
		dx, okX := p.s.ConstDiff(x, a)
		dy, okY := p.s.ConstDiff(y, b)
		return okX && okY && dx == dy
	}
	separates := func(g *guard) bool { return !g.pred.HoldsIfEqual() && (alike(g.x, g.y) || alike(g.y, g.x)) }
	return slices.ContainsFunc(p.guardsOf(x.Type), separates)
}

// A claim is that low + gap <= high, as whole numbers, with both read as signed or as unsigned.
type claim struct {
	low, high *Expr
	gap       int64
	signed    bool
}

// ordered tries to prove a claim.
func (p *prover) ordered(c claim, depth int) bool {
	p.fuel--
	if p.fuel < 0 {
		return false
	}
	low, high := p.rangeOf(c.low), p.rangeOf(c.high)
	if spaced(greatest(low, c.signed), smallest(high, c.signed), c.gap, c.signed) {
		return true
	}
	if !spaced(smallest(low, c.signed), greatest(high, c.signed), c.gap, c.signed) {
		return false // it fails even at its best
	}
	if d, ok := p.exactOffset(c.high, c.low, c.signed); ok {
		return d >= c.gap
	}
	if p.byDifference(c, low, high) {
		return true
	}
	return depth > 0 && (p.byGuards(c, depth) || p.byStructure(c, depth) || p.byInduction(c, depth) || p.bySharpening(c, depth))
}

// bySharpening proves low < high from low != high and low <= high.
func (p *prover) bySharpening(c claim, depth int) bool {
	return c.gap == 1 && p.differ(c.low, c.high) && p.ordered(claim{c.low, c.high, 0, c.signed}, depth)
}

// spaced reports whether x + gap <= y, as whole numbers.
func spaced(x, y apint.Int, gap int64, signed bool) bool {
	if withSign(ir.ULE, signed).Holds(x, y) {
		d := y.Sub(x)
		return gap <= 0 || !d.IsUint64() || d.Uint64() >= uint64(gap)
	}
	d := x.Sub(y)
	return gap < 0 && d.IsUint64() && d.Uint64() <= uint64(-gap)
}

// exactOffset returns a - b as whole numbers, if that is a small constant. The difference of the expressions is
// only that modulo the width; it is exact if the step from b to a, or the one back, cannot wrap.
func (p *prover) exactOffset(a, b *Expr, signed bool) (int64, bool) {
	d, ok := p.s.ConstDiff(a, b)
	switch {
	case !ok || d.SignedBitLen() > maxOffset:
		return 0, false
	case d.IsZero():
		return 0, true
	}
	step := apint.Single(d)
	exact := stepFits(p.rangeOf(b), step, signed) || !d.IsMinSigned() && stepFits(p.rangeOf(a), step.Neg(), signed)
	switch {
	case exact || d.Width() == 1:
	case d.IsOne():
		exact = p.scope.leavesRoom(b, a, signed)
	case d.IsAllOnes():
		exact = p.scope.leavesRoom(a, b, signed)
	}
	return d.Int64(), exact
}

// leavesRoom reports whether a guard puts something above low, or below high. A range may have lost that, since it has only one gap.
func (sc *Scope) leavesRoom(low, high *Expr, signed bool) bool {
	less := withSign(ir.ULT, signed)
	return slices.ContainsFunc(sc.guards, func(g *guard) bool { return g.pred == less && (g.x == low || g.y == high) })
}

// stepFits reports whether adding signed steps to signed or unsigned values never wraps.
func stepFits(x, step apint.Range, signed bool) bool {
	if !signed {
		x = x.Shift(apint.MinSigned(x.Width())) // lays the unsigned order over the signed one
	}
	return x.SAddFits(step)
}

// byDifference proves a claim whose sides have terms in common.
func (p *prover) byDifference(c claim, low, high apint.Range) bool {
	if c.low.leaves&c.high.leaves == 0 {
		return false
	}
	difference := p.s.Sub(c.high, c.low)
	if difference.Has(AddRec) && (p.shallow || difference.size > max(c.low.size, c.high.size)+maxGrowth) {
		return false
	}
	d := p.rangeOf(difference)
	isWideEnough := d.IsNonNegative() && spaced(apint.Zero(d.Width()), d.UMin(), c.gap, false)
	return isWideEnough && (stepFits(low, d, c.signed) || stepFits(high, d.Neg(), c.signed)) // and exact, as in exactOffset
}

// byGuards proves a claim through a guard that has one of its sides.
func (p *prover) byGuards(c claim, depth int) bool {
	if (c.low.leaves|c.high.leaves)&p.scope.leaves == 0 {
		return false
	}
	tried := 0
	for _, g := range p.guardsOf(c.low.Type) {
		if g.pred == ir.NE || g.leaves&(c.low.leaves|c.high.leaves) == 0 {
			continue
		}
		tried++
		switch {
		case tried > maxRelevant || p.fuel <= 0:
			return false
		case g.pred == ir.EQ:
			if p.through(c, g.x, g.y, 0, depth) || p.through(c, g.y, g.x, 0, depth) {
				return true
			}
		case g.pred.IsSigned() == c.signed || p.signsAgree(g):
			if p.through(c, g.x, g.y, strictness(g.pred), depth) {
				return true
			}
		}
	}
	return false
}

// signsAgree reports whether an ordering holds both as signed and as unsigned, because it keeps both sides from being negative.
func (p *prover) signsAgree(g *guard) bool {
	if g.pred.IsSigned() {
		return p.rangeOf(g.x).IsNonNegative()
	}
	return p.rangeOf(g.y).IsNonNegative()
}

// through proves a claim given that x + gap <= y. If low is x + d, then it is at most y - gap + d, which takes its place.
// If high is y + d, then it is at least x + gap + d.
func (p *prover) through(c claim, x, y *Expr, gap int64, depth int) bool {
	if d, ok := p.exactOffset(c.low, x, c.signed); ok && p.ordered(claim{y, c.high, c.gap + d - gap, c.signed}, depth-1) {
		return true
	}
	d, ok := p.exactOffset(c.high, y, c.signed)
	return ok && p.ordered(claim{c.low, x, c.gap - d - gap, c.signed}, depth-1)
}

// byStructure proves a claim from the operands of its sides.
func (p *prover) byStructure(c claim, depth int) bool {
	const structured = 1<<UMax | 1<<SMax | 1<<UMin | 1<<SMin | 1<<UMinSeq | 1<<UDiv | 1<<URem | 1<<ZExt | 1<<SExt
	if (c.low.kinds|c.high.kinds)&structured == 0 {
		return false
	}
	low, lowOffset := p.stripOffset(c.low, c.signed)
	high, highOffset := p.stripOffset(c.high, c.signed)
	c = claim{low, high, c.gap + lowOffset - highOffset, c.signed}
	withLow := func(e *Expr) bool { return p.ordered(claim{e, high, c.gap, c.signed}, depth-1) }
	withHigh := func(e *Expr) bool { return p.ordered(claim{low, e, c.gap, c.signed}, depth-1) }
	if p.byOperands(low, c.signed, true, withLow) || p.byOperands(high, c.signed, false, withHigh) {
		return true
	}
	// Read as unsigned, sext moves the upper half of the numbers far up. That keeps a least distance, but not a greatest.
	keepsGap := c.signed || c.gap >= 0 || low.Kind == ZExt
	if pred, x, y := p.s.narrowed(withSign(ir.ULE, c.signed), low, high); x != low && keepsGap {
		return p.ordered(claim{x, y, c.gap, pred.IsSigned()}, depth)
	}
	// x % d is below d. And x / d, x % d and d * (x / d) are all between 0 and x, unsigned.
	division := low
	if roundsDown := low.Kind == Mul && len(low.Ops) == 2 && low.Ops[1].Kind == UDiv && low.Ops[1].Ops[1] == low.Ops[0]; roundsDown {
		division = low.Ops[1]
	}
	if division.Kind != UDiv && division.Kind != URem {
		return false
	}
	x, d := division.Ops[0], division.Ops[1]
	belowDivisor := division.Kind == URem && !c.signed && !mayBeZero(p.rangeOf(d))
	return belowDivisor && p.ordered(claim{d, high, c.gap - 1, false}, depth-1) || (!c.signed || p.rangeOf(x).IsNonNegative()) && withLow(x)
}

// stripOffset takes e apart as a core plus a constant, as whole numbers.
func (p *prover) stripOffset(e *Expr, signed bool) (*Expr, int64) {
	if e.Kind == Add {
		core, _ := p.s.SplitConst(e)
		if d, ok := p.exactOffset(e, core, signed); ok {
			return core, d
		}
	}
	return e, 0
}

// byOperands bounds a minimum or maximum from above or below. It is one of its operands, and beyond none in its own direction.
func (p *prover) byOperands(e *Expr, signed, above bool, holds func(*Expr) bool) bool {
	if !e.Kind.IsMinMax() {
		return false
	}
	pred := e.Kind.MinMaxPred()
	oneWillDo := pred.IsSigned() == signed && pred.IsLess() == above
	for _, op := range e.Ops {
		if holds(op) == oneWillDo {
			return oneWillDo
		}
	}
	return !oneWillDo
}
