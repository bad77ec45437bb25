package split

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// maxStrideBits bounds the constant steps, so that their sums and products fit an int64.
const maxStrideBits = 24

// A limit bounds a piece. Its expressions are read on the piece's first trip. Each follows from modular
// arithmetic alone, so no limit rests on a no-wrap flag that scalar evolution has not proved.
type limit struct {
	holds *scev.Expr // the piece may begin only if this does; nil for always
	more  *scev.Expr // it may then make this many trips after its first, unsigned; nil for any number
	// period, if set, is an invariant condition under which the pieces are long enough to pay. It is part of holds.
	period *scev.Expr
	// recurs says that the limit may fail for a while and then hold, so that the piece must be tried again.
	recurs   bool
	isCostly bool // it takes a longer loop to repay than most
	isWrap   bool // it only keeps a value from wrapping
}

// signedStep returns a line's step if that is a modest constant.
func signedStep(x *line) (step int64, isModest bool) {
	if !x.step.IsConst() || x.step.Int.SignedBitLen() > min(maxStrideBits, x.step.Width()-1) && x.moves() {
		return 0, false
	}
	return x.step.Int.Int64(), true
}

// stride returns the size of a constant step.
func stride(x *line) uint64 { return x.step.Int.Abs().Uint64() }

// within returns the limit under which a distance lasts, if it shrinks by some amount on each trip.
func (p *piece) within(distance *scev.Expr, perTrip uint64) limit {
	return limit{more: p.s.UDiv(distance, p.s.Const(apint.New(distance.Width(), perTrip)))}
}

// extremes returns the least and the greatest number of a line's width.
func (p *piece) extremes(x *line, signed bool) (least, greatest *scev.Expr) {
	width := x.first.Width()
	if signed {
		return p.s.Const(apint.MinSigned(width)), p.s.Const(apint.MaxSigned(width))
	}
	return p.s.Const(apint.Zero(width)), p.s.Const(apint.AllOnes(width))
}

// mayWrap reports whether a line with a constant step may pass the end of its type within the piece.
func (p *piece) mayWrap(x *line, signed bool) bool {
	flag := ir.NUSW
	if signed {
		flag = ir.NSW
	}
	if !x.moves() || x.noWrap&flag != 0 {
		return false
	}
	if !x.first.IsAffine(p.loop) || x.first.Step() != x.step {
		return true
	}
	// The piece's trips are among the loop's, and on them the line is this recurrence.
	known := p.s.NoWrap(x.first)
	risesUnsigned := !signed && known&ir.NUW != 0 && x.step.Int.IsPositive()
	return known&flag == 0 && !risesUnsigned
}

// untilWrap returns the limit, if one is needed, that keeps a line with a constant step from passing the end of its type.
func (p *piece) untilWrap(x *line, signed bool) []limit {
	if !p.mayWrap(x, signed) {
		return nil
	}
	least, greatest := p.extremes(x, signed)
	room := p.s.Sub(greatest, x.first)
	if x.step.Int.IsNegative() {
		room = p.s.Sub(x.first, least)
	}
	wrap := p.within(room, stride(x))
	wrap.isWrap = true
	return []limit{wrap}
}

// while returns limits under which a comparison of two integers holds. The first of them has the comparison itself.
func (p *piece) while(pred ir.Pred, x, y *line) (limits []limit, isBounded bool) {
	if pred.IsGreater() {
		pred, x, y = pred.Swapped(), y, x
	}
	s := p.s
	own := limit{holds: s.Cmp(pred, x.first, y.first)}
	gap := s.Sub(y.first, x.first)
	if !pred.HoldsIfEqual() {
		gap = s.Plus(gap, -1)
	}
	xStep, xIsModest := signedStep(x)
	yStep, yIsModest := signedStep(y)
	closing := xStep - yStep
	switch {
	case !xIsModest && pred.IsLess() && !y.moves() && p.dividesByStep:
		// Read as unsigned, any step is one upwards. A negative one then only makes the piece short.
		own.more, own.isCostly = s.UDiv(gap, x.step), true
		return []limit{own}, true
	case !xIsModest || !yIsModest || pred == ir.EQ && closing != 0:
		return nil, false
	case closing > 0:
		own.more = p.within(gap, uint64(closing)).more
	case closing < 0 && pred == ir.NE:
		own.more = p.within(s.Plus(s.Sub(x.first, y.first), -1), uint64(-closing)).more
	}
	limits = append(limits, own)
	if pred.IsEquality() {
		return limits, true
	}
	// While the gap lasts, a rising x stays below y and a falling y above x. So only the other two ways can wrap first.
	if xStep < 0 {
		limits = append(limits, p.untilWrap(x, pred.IsSigned())...)
	}
	if yStep > 0 {
		limits = append(limits, p.untilWrap(y, pred.IsSigned())...)
	}
	return limits, true
}

// between returns limits under which a line stays between two invariants, both included.
func (p *piece) between(x *line, low, high *scev.Expr, signed bool) ([]limit, bool) {
	pred := ir.ULE
	if signed {
		pred = ir.SLE
	}
	// It meets one of the bounds before it could wrap.
	inside := &line{first: x.first, step: x.step, noWrap: ir.NSW | ir.NUSW}
	above, isAbove := p.while(pred, p.level(low), inside)
	below, isBelow := p.while(pred, inside, p.level(high))
	return append(above, below...), isAbove && isBelow
}

// untilOverflow returns limits under which a sum, a difference or a product fits its type.
func (p *piece) untilOverflow(op ir.Op, signed bool, x, y *line) ([]limit, bool) {
	s := p.s
	least, greatest := p.extremes(x, signed)
	zero := s.Int(least.Type, 0)
	if op != ir.OpSub && y.moves() {
		x, y = y, x
	}
	switch {
	case op == ir.OpSub && !signed:
		return p.while(ir.UGE, x, y)
	case op == ir.OpAdd && !signed:
		return p.while(ir.ULE, x, p.arithmetic(ir.OpSub, p.level(greatest), y))
	case op == ir.OpSub && !x.moves():
		// A negative x bounds y from above, and any other from below.
		minusOne := s.Int(least.Type, -1)
		return p.between(y, s.Sub(s.SMax(x.first, minusOne), greatest), s.Sub(s.MinMax(scev.SMin, x.first, minusOne), least), true)
	case y.moves():
		return nil, false
	case op == ir.OpMul && !signed:
		return p.between(x, zero, s.UDiv(greatest, y.first), false)
	case op == ir.OpMul:
		// A negation wraps only for the least number, whose size as unsigned it still is.
		most := s.UDiv(greatest, s.SMax(y.first, s.Neg(y.first)))
		return p.between(x, s.Neg(most), most, true)
	}
	up, down := s.SMax(y.first, zero), s.MinMax(scev.SMin, y.first, zero)
	if op == ir.OpSub {
		return p.between(x, s.Add(least, up), s.Add(greatest, down), true)
	}
	return p.between(x, s.Sub(least, down), s.Sub(greatest, up), true)
}
