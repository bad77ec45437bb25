package split

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Between two multiples of the divisor, a quotient is level and a remainder moves as the dividend does.
// Each piece costs a division and the start of a loop, so it must have some length.
const (
	minIndexedTrips = 8  // where it saves a division on each trip, and makes an access even
	minDividedTrips = 32 // where the division could instead be a multiplication in vectors
	minMaskedTrips  = 16 // where it saves little but for vectorising
)

func (p *piece) ofDivision(op ir.Op, x, divisor *line) *line {
	step, isModest := signedStep(x)
	if !p.cutsAll || !isModest || !p.isFixed(divisor) {
		return nil
	}
	s, d, signed := p.s, divisor.first, op == ir.OpSDiv || op == ir.OpSRem
	n := (&line{isReplaced: true, saves: divisionCost, traits: bends}).restOn(x, divisor)
	trips := p.dividedTrips
	if d.IsConst() {
		trips, n.saves, n.traits = minMaskedTrips, 0, n.traits|onMask
	}
	// This also keeps out a divisor that is zero or negative.
	period := p.isAtLeast(d, max(p.least(trips)*stride(x), 1), signed)
	if period.IsZero() {
		return nil
	}
	// A signed division is that of the dividend's size, with its sign put back. A dividend of
	// zero counts as negative if it is falling, since the remainders that follow are.
	isNegative := s.Bool(false)
	switch {
	case !signed || !x.has(varies) && s.OnEntry(p.loop).Range(x.first).IsNonNegative():
	case step < 0:
		isNegative = s.Cmp(ir.SLE, x.first, s.Int(d.Type, 0))
	default:
		isNegative = s.Cmp(ir.SLT, x.first, s.Int(d.Type, 0))
	}
	withSign := func(e *scev.Expr) *scev.Expr { return s.Select(isNegative, s.Neg(e), e) }
	size := withSign(x.first)
	behind := s.URem(size, d)
	ahead := s.Sub(s.Plus(d, -1), behind)
	if op == ir.OpURem || op == ir.OpSRem {
		n.first, n.step, n.noWrap = withSign(behind), x.step, ir.NUSW
		if signed {
			n.noWrap = ir.NSW
		}
	} else {
		n.first, n.step, n.noWrap = withSign(s.UDiv(size, d)), s.Int(d.Type, 0), ir.NSW|ir.NUSW
	}
	if step < 0 {
		ahead, behind = behind, ahead
	}
	n.limits = append(p.untilWrap(x, signed), p.periodic(x, s.Select(isNegative, behind, ahead), period))
	return n
}

// ofMask follows x & m, which is a remainder if m is one less than a power of two.
func (p *piece) ofMask(x, mask *line) *line {
	if !p.isFixed(mask) {
		x, mask = mask, x
	}
	step, isModest := signedStep(x)
	if !p.cutsAll || !isModest || !p.isFixed(mask) {
		return nil
	}
	s, m := p.s, mask.first
	n := (&line{first: s.Binary(ir.OpAnd, x.first, m), step: x.step, noWrap: ir.NUSW, isReplaced: true, traits: bends | onMask}).restOn(x, mask)
	if step == 0 {
		return n
	}
	isLowBits := s.Cmp(ir.EQ, s.Binary(ir.OpAnd, m, s.Plus(m, 1)), s.Int(m.Type, 0))
	period := s.LogicalAnd(isLowBits, p.isAtLeast(m, p.least(minMaskedTrips)*stride(x)-1, false))
	if period.IsZero() {
		return nil
	}
	// The power of two divides 2^width, so x may wrap.
	room := n.first
	if step > 0 {
		room = s.Sub(m, n.first)
	}
	n.limits = []limit{p.periodic(x, room, period)}
	return n
}

// periodic returns the limit of a remainder of x that has some room to move in.
func (p *piece) periodic(x *line, room, period *scev.Expr) limit {
	if !x.moves() {
		return limit{holds: period}
	}
	return limit{holds: period, more: p.within(room, stride(x)).more, period: period, recurs: true}
}

// isAtLeast compares an expression with a number that its type may be too narrow for.
func (p *piece) isAtLeast(e *scev.Expr, n uint64, signed bool) *scev.Expr {
	pred, greatest := ir.UGE, apint.AllOnes(e.Width())
	if signed {
		pred, greatest = ir.SGE, apint.MaxSigned(e.Width())
	}
	if n > greatest.Uint64() {
		return p.s.Bool(false)
	}
	return p.s.Cmp(pred, e, p.s.Const(apint.New(e.Width(), n)))
}
