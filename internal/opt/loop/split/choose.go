package split

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Any outcome of a comparison may be taken for a piece, since the piece's limits test it.
// This file guesses which outcomes last long enough to deserve one.

const (
	// edgeTrips is how near to an end of the loop a comparison must flip for the short side to be left to the original code.
	edgeTrips = 8
	// guessBits is how much of a distance is looked at, so that it does not matter how a 32-bit bound was extended.
	guessBits = 32
	// maxConditionDepth bounds the search through the parts of an exit's condition.
	maxConditionDepth = 6
)

// noteExit records the outcomes that the parts of a condition must have for it to have a given one.
func (c *candidate) noteExit(cond *ir.Value, outcome bool, depth int) {
	c.toStay[cond] = outcome
	if depth == 0 {
		return
	}
	if inverse := guards.Not(cond); inverse != nil {
		c.noteExit(inverse, !outcome, depth-1)
	} else if op, x, y := guards.Logical(cond); op != 0 && guards.FixesBoth(op, outcome) {
		c.noteExit(x, outcome, depth-1)
		c.noteExit(y, outcome, depth-1)
	}
}

func (p *piece) ofComparison(cmp *ir.Value) *line {
	x := p.asInteger(p.lineOf(cmp.Arg(0)))
	if x == nil {
		return nil
	}
	y := p.asInteger(p.lineOf(cmp.Arg(1)))
	if y == nil {
		return nil
	}
	if p.cutsAll && p.asksForPhase(cmp) {
		return p.inPhase(cmp, x, y)
	}
	var n *line
	if outcome, isCheck := p.toStay[cmp]; isCheck {
		n = p.assume(cmp.Pred(), outcome, x, y)
	} else if p.cutsAll {
		n = p.decide(cmp.Pred(), x, y)
		if n != nil {
			n.saves = selectCost
		}
	}
	if n != nil {
		n.isReplaced = true
	}
	return n
}

// asksForPhase reports whether a comparison asks if a pointer that the loop may set to null has been, as a chain of two iterators does.
func (p *piece) asksForPhase(cmp *ir.Value) bool {
	phi := cmp.Arg(0)
	if _, isCheck := p.toStay[cmp]; isCheck || !cmp.Pred().IsEquality() || cmp.Arg(1).Op != ir.OpNull || !p.isCursor(p.lineOf(phi)) {
		return false
	}
	return phi.ArgFrom(p.loop.Latch()).IsInstr() && phi.ArgFrom(p.loop.Latch()).HasArg(cmp.Arg(1))
}

// inPhase decides such a comparison. Each outcome is a side of a fork, which the pointer names.
func (p *piece) inPhase(cmp *ir.Value, pointer, null *line) *line {
	fork := p.s.Unknown(cmp.Arg(0))
	n := p.assume(cmp.Pred(), slices.Contains(p.flipped, fork) == (cmp.Pred() == ir.EQ), pointer, null)
	if n != nil {
		n.fork, n.isReplaced, n.saves = fork, true, selectCost
	}
	return n
}

// assume returns the line of a comparison that keeps an outcome, or nil if it cannot be told for how long.
func (p *piece) assume(pred ir.Pred, outcome bool, x, y *line) *line {
	if !outcome {
		pred = pred.Inverse()
	}
	limits, isBounded := p.while(pred, x, y)
	if !isBounded {
		return nil
	}
	n := p.level(p.s.Bool(outcome)).restOn(x, y)
	n.limits = limits
	return n
}

// decide chooses the outcome of a comparison that is no exit's, and returns its line or nil.
func (p *piece) decide(pred ir.Pred, x, y *line) *line {
	// From here on x is the one that moves, if only one does.
	if p.isFixed(x) {
		pred, x, y = pred.Swapped(), y, x
	}
	xStep, xIsModest := signedStep(x)
	yStep, yIsModest := signedStep(y)
	if !xIsModest || !yIsModest {
		return nil
	}
	rate, gap, isWhole := xStep-yStep, p.s.Sub(x.first, y.first), !x.has(varies) && !y.has(varies)
	if !x.moves() && !y.moves() {
		if holds, isKnown := p.s.OnEntry(p.loop).Decide(pred, x.first, y.first); isKnown {
			return p.level(p.s.Bool(holds)).restOn(x, y)
		}
	}
	if p.isFixed(x) {
		return nil // for unswitching
	}
	flipsEarly, flipsLate := p.flipsNearEnds(gap, rate)

	outcome, fork := pred == ir.NE, (*scev.Expr)(nil)
	if !pred.IsEquality() {
		var isAbove bool
		switch isSmall := p.isFixed(y) && isNearZero(y.first, edgeTrips); {
		case flipsEarly:
			isAbove = rate > 0
		case flipsLate:
			isAbove = rate < 0
		case x.has(onCursor) || isSmall && x.has(bends) && !gap.IsAffine(p.loop):
			isAbove = isSmall || x.has(onCursor) && rate < 0
		default:
			// An index is mostly above zero and below its other bounds.
			fork, isAbove = p.sideOfFork(gap, isSmall)
		}
		outcome = isAbove == pred.IsGreater()
	}
	n := p.assume(pred, outcome, x, y)
	if n == nil {
		return nil
	}
	n.fork, n.traits = fork, n.traits|bends

	// An ordering of values that do not wrap flips once. It needs no second try if it holds from the start, or follows the piece that does.
	flipsOnce := isWhole && !pred.IsEquality() && !p.mayWrap(x, pred.IsSigned()) && !p.mayWrap(y, pred.IsSigned())
	comesFirst := n.limits[0].more != nil
	holdsAtFirst := isWhole && p.holdsOnFirstTrip(n.limits[0].holds)
	switch {
	case flipsOnce && (comesFirst || fork != nil):
	case holdsAtFirst && (flipsLate || !comesFirst):
	case pred.IsEquality() && flipsLate:
	default:
		n.limits[0].recurs, n.limits[0].isCostly = true, pred.IsEquality() && isWhole && !flipsEarly
	}
	return n
}

func (p *piece) holdsOnFirstTrip(cond *scev.Expr) bool {
	first := p.s.AtIteration(cond, p.loop, p.s.Int(p.f.Module().Int(maxWidth), 0))
	return first != nil && p.s.OnEntry(p.loop).Simplify(first).IsOne()
}

// flipsNearEnds reports whether a gap that changes at some rate passes zero within a few trips of the loop's first, or of its last.
func (p *piece) flipsNearEnds(gap *scev.Expr, rate int64) (early, late bool) {
	if !gap.IsAffine(p.loop) {
		return false, false
	}
	near := edgeTrips * max(rate, -rate)
	if isNearZero(gap.Start(), near) {
		return true, false
	}
	count := p.latchCount()
	if count == nil {
		return false, false
	}
	last := p.s.AtIteration(gap, p.loop, p.s.OnEntry(p.loop).Simplify(count))
	if last != nil && last.Width() > guessBits {
		last = p.s.Trunc(last, p.f.Module().Int(guessBits))
	}
	return false, isNearZero(last, near)
}

func isNearZero(e *scev.Expr, near int64) bool {
	return e.IsConst() && e.Int.Abs().Uint64() <= uint64(near)
}

// sideOfFork names the point at which a gap passes zero, and says whether this piece lies above it.
// Gaps that differ by a constant, or in sign, flip within a few trips of each other, and count as one.
func (p *piece) sideOfFork(gap *scev.Expr, guess bool) (fork *scev.Expr, isAbove bool) {
	if gap.Width() > guessBits {
		gap = p.s.Trunc(gap, p.f.Module().Int(guessBits))
	}
	for _, known := range p.sides {
		if isNearZero(p.s.Sub(known.fork, p.s.Resize(gap, known.fork.Type, true)), edgeTrips) {
			return known.fork, known.isAbove
		}
		if isNearZero(p.s.Add(known.fork, p.s.Resize(gap, known.fork.Type, true)), edgeTrips) {
			return known.fork, !known.isAbove
		}
	}
	isAbove = guess != slices.Contains(p.flipped, gap)
	p.sides = append(p.sides, side{gap, isAbove})
	return gap, isAbove
}

// A side says on which side of a fork a piece lies.
type side struct {
	fork    *scev.Expr
	isAbove bool
}
