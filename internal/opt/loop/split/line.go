package split

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

const (
	// maxWidth is the widest integer that is followed.
	maxWidth = 64
	// maxCursorWidth is the widest counter that is expected to wrap by itself, again and again.
	maxCursorWidth = 16
)

// A line says that, t trips into a piece, a value is first + t × step modulo 2^width, unless it is poison.
// That is so while the limits hold: its own, and those of the lines that it rests on.
type line struct {
	value *ir.Value
	// first and step are read on the piece's first trip. They may hold recurrences of the loop, and its cursors.
	first, step *scev.Expr
	// noWrap has [ir.NSW] if the value does not wrap within the piece as a signed number, and [ir.NUSW] likewise for unsigned.
	// Scalar evolution may know more: see [piece.mayWrap].
	noWrap  ir.Flags
	limits  []limit
	restsOn []*line
	traits  trait

	isReplaced bool       // the piece computes it from its own counter, and not as the loop does
	saves      int        // on each trip, by that
	fork       *scev.Expr // names the comparison, if its other outcome deserves a piece too
	isUsed     bool
}

// A trait is something about a line that passes on to those which rest on it.
type trait uint8

const (
	varies   trait = 1 << iota // it is not one line over the whole loop, as far as scalar evolution knows
	bends                      // and that is expected to show, unlike the wrapping of a 32-bit counter
	onCursor                   // it follows a header phi that is no recurrence
	onMask                     // it follows a remainder or quotient that is cheap to compute
)

func (n *line) has(t trait) bool { return n.traits&t != 0 }

func (n *line) moves() bool { return !n.step.IsZero() }

// restOn notes that a line holds only while some others do, and returns it.
func (n *line) restOn(others ...*line) *line {
	for _, other := range others {
		n.restsOn, n.traits = append(n.restsOn, other), n.traits|other.traits
	}
	return n
}

// isAffine reports whether an expression is one line over the whole loop.
func (p *piece) isAffine(e *scev.Expr) bool { return e.IsAffine(p.loop) || p.s.Invariant(e, p.loop) }

// whole returns the line of an expression for which isAffine holds.
func (p *piece) whole(e *scev.Expr) *line {
	if !e.IsAffine(p.loop) {
		return p.level(e)
	}
	return &line{first: e, step: e.Step()}
}

// level returns the line of a value that stays as it is throughout the piece.
func (p *piece) level(e *scev.Expr) *line {
	return &line{first: e, step: p.s.Int(e.Type, 0), noWrap: ir.NSW | ir.NUSW}
}

// lineOf returns the line that a value follows in the piece, or nil if it follows none.
func (p *piece) lineOf(v *ir.Value) *line {
	n, isKnown := p.lines[v]
	if isKnown {
		return n
	}
	if !scev.Describes(v.Type) || p.isRead(v) && !v.Type.IsBool() || p.s.Of(v).Width() > maxWidth {
		return nil
	}
	if e := p.s.Of(v); p.isAffine(e) {
		n = p.whole(e)
	} else if p.loop.Defines(v) {
		n = p.follow(v)
		if n != nil {
			n.traits |= varies
		}
	}
	if n != nil && n.value == nil {
		n.value = v
	}
	p.lines[v] = n
	return n
}

// follow returns a new line for an instruction that is affine within the piece at best, or nil.
func (p *piece) follow(v *ir.Value) *line {
	switch v.Op {
	case ir.OpPhi:
		return p.ofPhi(v)
	case ir.OpSelect:
		return p.ofSelect(v)
	case ir.OpICmp:
		return p.ofComparison(v)
	case ir.OpGEP:
		return p.ofGEP(v)
	case ir.OpCall:
		return p.ofIntrinsic(v)
	case ir.OpExtractValue:
		return p.ofChecked(v)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpPtrToInt:
		return p.ofCast(v)
	}
	if !v.Op.IsIntBinary() {
		return nil
	}
	x, y := p.lineOf(v.Arg(0)), p.lineOf(v.Arg(1))
	switch {
	case v.Type.IsBool():
		return p.ofLogic(v.Op, x, y)
	case x == nil || y == nil:
		return nil
	case v.Op == ir.OpOr && v.Has(ir.Disjoint):
		return p.arithmetic(ir.OpAdd, x, y)
	case v.Op == ir.OpXor && y.first.IsAllOnes() && !y.moves():
		return p.arithmetic(ir.OpSub, y, x)
	case v.Op.IsDivision():
		return p.ofDivision(v.Op, x, y)
	case v.Op == ir.OpAnd:
		return p.ofMask(x, y)
	case v.Op.IsShift():
		return p.ofShift(v.Op, x, y)
	}
	return p.arithmetic(v.Op, x, y)
}

// arithmetic adds, subtracts or multiplies two lines, wrapping.
func (p *piece) arithmetic(op ir.Op, x, y *line) *line {
	s := p.s
	if op == ir.OpMul && !p.isFixed(y) {
		x, y = y, x
	}
	switch {
	case op == ir.OpAdd || op == ir.OpSub:
		return (&line{first: s.Binary(op, x.first, y.first), step: s.Binary(op, x.step, y.step)}).restOn(x, y)
	case op == ir.OpMul && p.isFixed(y):
		return (&line{first: s.Mul(x.first, y.first), step: s.Mul(x.step, y.first)}).restOn(x, y)
	}
	return nil
}

// isFixed reports whether a line is level, and the same in every piece of its kind.
func (p *piece) isFixed(n *line) bool { return !n.moves() && p.s.Invariant(n.first, p.loop) }

func (p *piece) ofShift(op ir.Op, x, by *line) *line {
	width := x.first.Width()
	if by.moves() || !by.first.IsConst() || by.first.Int.Clamp(width) >= width-1 {
		return nil
	}
	power := p.level(p.s.Const(apint.Bit(width, by.first.Int.Clamp(width)))).restOn(by)
	switch op {
	case ir.OpShl:
		return p.arithmetic(ir.OpMul, x, power)
	case ir.OpLShr:
		return p.ofDivision(ir.OpUDiv, x, power)
	}
	return nil
}

// ofLogic folds the and, or or xor of conditions, either of which may be nil.
func (p *piece) ofLogic(op ir.Op, x, y *line) *line {
	a, knowsA := outcomeOf(x)
	b, knowsB := outcomeOf(y)
	settles := op == ir.OpOr // the operand that decides alone
	switch {
	case !op.IsBitwise():
		return nil
	case op != ir.OpXor && knowsA && a == settles:
		return p.level(x.first).restOn(x)
	case op != ir.OpXor && knowsB && b == settles:
		return p.level(y.first).restOn(y)
	case !knowsA || !knowsB:
		return nil
	case op == ir.OpXor:
		return p.level(p.s.Bool(a != b)).restOn(x, y)
	}
	return p.level(p.s.Bool(!settles)).restOn(x, y)
}

// outcomeOf returns the value of a condition whose line, which may be nil, is a constant.
func outcomeOf(n *line) (outcome, isKnown bool) {
	if n == nil || n.moves() || !n.first.IsConst() {
		return false, false
	}
	return n.first.IsOne(), true
}

// like returns a new line for a value that equals another within the piece.
func like(x *line) *line {
	if x == nil {
		return nil
	}
	return (&line{first: x.first, step: x.step, noWrap: x.noWrap}).restOn(x)
}

func (p *piece) ofSelect(v *ir.Value) *line {
	cond := p.lineOf(v.Arg(0))
	outcome, isKnown := outcomeOf(cond)
	if !isKnown {
		return nil
	}
	chosen := v.Arg(2)
	if outcome {
		chosen = v.Arg(1)
	}
	n := like(p.lineOf(chosen))
	if n == nil {
		return nil
	}
	return n.restOn(cond)
}

// ofPhi follows a cursor, or a join that the piece reaches in one way only.
func (p *piece) ofPhi(phi *ir.Value) *line {
	if phi.Block() == p.loop.Header {
		return p.ofCursor(phi)
	}
	var sole *ir.Value
	for i, arg := range phi.Args() {
		if p.takes(phi.Incoming(i), phi.Block()) {
			if sole != nil && sole != arg {
				return nil
			}
			sole = arg
		}
	}
	n := like(p.lineOf(sole))
	if n != nil {
		n.traits |= bends
	}
	return n
}

func (p *piece) ofGEP(v *ir.Value) *line {
	base := p.lineOf(v.Arg(0))
	steps, isPlain := v.GEPSteps(nil)
	if base == nil || !isPlain {
		return nil
	}
	s, n := p.s, (&line{first: base.first, step: base.step}).restOn(base)
	for _, step := range steps {
		if step.Index == nil {
			n.first = s.Plus(n.first, step.Offset)
			continue
		}
		index := p.lineOf(step.Index)
		if index == nil || index.first.Type != v.Type.IndexType() {
			return nil
		}
		n.first, n.step = s.Add(n.first, s.Times(index.first, step.Stride)), s.Add(n.step, s.Times(index.step, step.Stride))
		n.restOn(index)
	}
	return n
}

// asInteger returns the line of a pointer's address, and that of an integer as it is. It takes nil and may return it.
func (p *piece) asInteger(x *line) *line {
	if x == nil || !x.first.Type.IsPtr() {
		return x
	}
	address := p.s.PtrToInt(x.first)
	if address == nil {
		return nil
	}
	return (&line{first: address, step: x.step, noWrap: x.noWrap}).restOn(x)
}

func (p *piece) ofCast(v *ir.Value) *line {
	s, x := p.s, p.asInteger(p.lineOf(v.Arg(0)))
	switch {
	case x == nil:
		return nil
	case v.Type.Bits <= x.first.Width():
		return (&line{first: s.Trunc(x.first, v.Type), step: s.Trunc(x.step, v.Type)}).restOn(x)
	case !x.moves():
		return p.level(s.Resize(x.first, v.Type, v.Op == ir.OpSExt)).restOn(x)
	case !x.step.IsConst():
		return nil
	}
	// A zext nneg is also a sext, which does not end the piece where an index that is not yet in use passes zero.
	signed := v.Op == ir.OpSExt || v.Has(ir.NonNeg) && p.mayWrap(x, false)
	n := &line{first: s.Resize(x.first, v.Type, signed), step: s.SExt(x.step, v.Type), noWrap: ir.NSW, isReplaced: true}
	if !signed {
		n.noWrap |= ir.NUSW
	}
	n.limits = p.untilWrap(x, signed)
	if len(n.limits) > 0 && x.first.Width() <= maxCursorWidth && !x.has(bends) {
		if !p.cutsAll || stride(x) > 1<<x.first.Width()/p.least(minMaskedTrips) {
			return nil
		}
		n.traits, n.limits[0].recurs = bends|onMask, true
	}
	return n.restOn(x)
}

func (p *piece) ofIntrinsic(v *ir.Value) *line {
	id := v.Intrinsic()
	if !p.cutsAll || !v.Type.IsInt() || !id.IsMinMax() && !id.IsSaturating() && id != ir.Abs {
		return nil
	}
	x, y := p.lineOf(v.Arg(0)), p.lineOf(v.Arg(1))
	switch {
	case x == nil || y == nil:
		return nil
	case id == ir.Abs:
		zero := p.level(p.s.Int(v.Type, 0))
		return p.either(ir.SGE, x, zero, x, p.arithmetic(ir.OpSub, zero, x))
	case id == ir.USubSat:
		return p.either(ir.UGE, x, y, p.arithmetic(ir.OpSub, x, y), p.level(p.s.Int(v.Type, 0)))
	case id == ir.UAddSat:
		ones := p.level(p.s.Int(v.Type, -1))
		return p.either(ir.ULE, x, p.arithmetic(ir.OpSub, ones, y), p.arithmetic(ir.OpAdd, x, y), ones)
	case id.IsMinMax():
		return p.either(id.MinMaxPred().OrEqual(), x, y, x, y)
	}
	return nil
}

// either returns the line of "x pred y ? a : b".
func (p *piece) either(pred ir.Pred, x, y, a, b *line) *line {
	cond := p.decide(pred, x, y)
	outcome, isKnown := outcomeOf(cond)
	if !isKnown {
		return nil
	}
	if !outcome {
		a = b
	}
	n := like(a).restOn(cond)
	n.isReplaced, n.saves = true, selectCost
	return n
}

// ofChecked follows the result of arithmetic that is checked for overflow, and takes it that none happens.
func (p *piece) ofChecked(v *ir.Value) *line {
	call := v.Arg(0)
	op, checks, isChecked := call.Intrinsic().Overflow()
	if !isChecked {
		return nil
	}
	x, y := p.lineOf(call.Arg(0)), p.lineOf(call.Arg(1))
	if x == nil || y == nil {
		return nil
	}
	if v.Indices()[0] == 0 {
		return p.arithmetic(op, x, y)
	}
	// Only a check says that overflow is rare: a flag that is used as a number may well be set.
	overflows, isCheck := p.toStay[v]
	if !isCheck || overflows {
		return nil
	}
	limits, isBounded := p.untilOverflow(op, checks == ir.NSW, x, y)
	if !isBounded {
		return nil
	}
	n := p.level(p.s.Bool(false)).restOn(x, y)
	n.limits, n.isReplaced = limits, true
	return n
}
