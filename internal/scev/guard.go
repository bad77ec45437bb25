package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxGuardedCase bounds the cases of a switch that its default is known to differ from.
const maxGuardedCase = 8

// A guard is a comparison of integers that holds. Its predicate is no > or >=.
type guard struct {
	pred   ir.Pred
	x, y   *Expr
	xv, yv *ir.Value // the operands, if x and y are exactly theirs
	assume *ir.Value // if it holds only after this instruction
	leaves uint64

	gap, negatedGap *Expr // y - x and x - y, once needed
}

func (s *Analysis) newGuard(g guard) *guard {
	made := s.guardArena.New()
	*made = g
	made.leaves = g.x.leaves | g.y.leaves
	return made
}

type blockInfo struct {
	memo
	assumedMemo memo
	guards      []*guard // from the edge into the block
	assumed     []*guard // from its assumptions
}

// blockGuards returns the guards of the edge into b and, if asked, of the assumptions in it.
func (s *Analysis) blockGuards(b *ir.Block, withAssumptions bool) []*guard {
	slot := s.blocks.At(b.ID())
	if *slot == nil {
		*slot = s.blockArena.New()
	}
	info := *slot
	s.ensure(&info.memo, func() {
		var found []*guard
		if from := guards.OnlyWayIn(b, s.dom); from != nil {
			found = s.edgeGuards(from, b)
		}
		info.guards = slices.Clip(found)
	})
	if !withAssumptions {
		return info.guards
	}
	s.ensure(&info.assumedMemo, func() { info.assumed = s.assumedGuards(b) })
	return append(info.guards, info.assumed...)
}

func (s *Analysis) assumedGuards(b *ir.Block) (list []*guard) {
	for v := range b.Instrs() {
		if v.Intrinsic() == ir.Assume && len(list) < maxGuards {
			first := len(list)
			list = s.appendParts(list, guards.Assumed(s.watch(v)))
			for _, g := range list[first:] {
				g.assume = v
			}
		}
	}
	return list
}

func (s *Analysis) edgeGuards(from, to *ir.Block) (list []*guard) {
	switch term, g := s.watch(from.Term()), guards.OnEdge(from, to); {
	case g.Arm == nil:
		return s.appendParts(nil, g)
	case term.Succ(0) != to:
		return s.appendRange(nil, s.Of(term.Arg(0)), g.Range(term.Arg(0), nil))
	case term.NumArgs() <= maxGuardedCase:
		// One range could not hold the gaps that the cases leave.
		for i := 1; i < term.NumArgs(); i++ {
			if term.Succ(i) != to {
				list = s.appendGuard(list, guard{pred: ir.NE, x: s.Of(term.Arg(0)), y: s.Of(term.Arg(i))})
			}
		}
	}
	return list
}

// appendParts appends the comparisons that follow from the outcome of a condition that is not poison.
func (s *Analysis) appendParts(list []*guard, outcome guards.Guard) []*guard {
	for part := range outcome.Parts() {
		switch cond := s.watch(part.Cond); {
		case part.IsComparison():
			x, y := cond.Arg(0), cond.Arg(1)
			g := guard{pred: part.Pred(), x: s.Of(x), y: s.Of(y), xv: x, yv: y}
			list = s.appendGuard(list, g)
			if cond.Has(ir.SameSign) && g.pred.IsUnsigned() {
				g.pred = g.pred.Signed()
				list = s.appendGuard(list, g)
			}
			list = s.appendNoWrap(s.appendNoWrap(list, x), y)
		case !part.Holds:
			if operand, safe := s.overflowTest(cond); operand != nil {
				list = s.appendRange(list, s.Of(operand), safe)
			}
		}
	}
	return list
}

// appendNoWrap appends what follows from v = x + constant not being poison.
func (s *Analysis) appendNoWrap(list []*guard, v *ir.Value) []*guard {
	if s.watch(v).Op == ir.OpAdd && v.Has(ir.NSW) && v.Arg(1).Op == ir.OpInt {
		if x := s.Of(v.Arg(0)); x.Kind != AddRec {
			return s.appendRange(list, x, safeOperands(ir.OpAdd, true, v.Arg(1).Int()))
		}
	}
	return list
}

// overflowTest takes apart the overflow bit of arithmetic with a constant: it is clear just when the other operand is in a range.
func (s *Analysis) overflowTest(cond *ir.Value) (operand *ir.Value, safe apint.Range) {
	if cond.Op != ir.OpExtractValue || cond.Indices()[0] != 1 {
		return nil, safe
	}
	call := s.watch(cond.Arg(0))
	op, checks, ok := call.Intrinsic().Overflow()
	if !ok || call.Arg(1).Op != ir.OpInt || op == ir.OpMul && !call.Arg(1).Int().IsPositive() {
		return nil, safe
	}
	return call.Arg(0), safeOperands(op, checks == ir.NSW, call.Arg(1).Int())
}

// safeOperands returns exactly the x for which "x op c" does not overflow. A multiplier must be positive.
func safeOperands(op ir.Op, signed bool, c apint.Int) apint.Range {
	low, high := limit(c.Width(), signed, false), limit(c.Width(), signed, true)
	down := signed && c.IsNegative() // the result can only fall off the low end
	switch {
	case op == ir.OpMul && signed:
		return apint.Span(low.SDiv(c), high.SDiv(c))
	case op == ir.OpMul:
		return apint.Span(low, high.UDiv(c))
	case op == ir.OpSub:
		c, down = c.Neg(), !down
	}
	if down {
		return apint.Span(low.Sub(c), high)
	}
	return apint.Span(low, high.Sub(c))
}

// appendRange appends that e is in a range, as one comparison: e - first <= last - first, unsigned.
func (s *Analysis) appendRange(list []*guard, e *Expr, r apint.Range) []*guard {
	if r.IsFull() || r.IsEmpty() {
		return list
	}
	return s.appendGuard(list, guard{pred: ir.ULE, x: s.Sub(e, s.Const(r.First())), y: s.Const(r.Extent())})
}

// appendGuard appends a comparison in its normal form and, if both sides are extended, in the narrower type as well.
func (s *Analysis) appendGuard(list []*guard, g guard) []*guard {
	if g.x.Type.IsPtr() {
		g = guard{pred: g.pred, x: s.PtrToInt(g.x), y: s.PtrToInt(g.y)}
		if g.x == nil {
			return list
		}
	}
	if g.pred.IsGreater() {
		g.pred, g.x, g.y, g.xv, g.yv = g.pred.Swapped(), g.y, g.x, g.yv, g.xv
	}
	list = append(list, s.newGuard(g))
	if p, x, y := s.narrowed(g.pred, g.x, g.y); x != g.x {
		list = append(list, s.newGuard(guard{pred: p, x: x, y: y}))
	}
	return list
}

// narrowed strips one kind of extension from both sides of a comparison, if it can. The result holds just when the original does:
// sext keeps both the signed and the unsigned order, and zext makes both the unsigned one.
func (s *Analysis) narrowed(p ir.Pred, x, y *Expr) (ir.Pred, *Expr, *Expr) {
	ext := x
	if x.IsConst() {
		ext = y
	}
	if ext.Kind != ZExt && ext.Kind != SExt {
		return p, x, y
	}
	t := ext.Ops[0].Type
	for _, side := range [...]*Expr{x, y} {
		extendedAlike := side.Kind == ext.Kind && side.Ops[0].Type == t
		constantFits := side.IsConst() && fits(apint.Single(side.Int), t.Bits, ext.Kind == SExt)
		if !extendedAlike && !constantFits {
			return p, x, y
		}
	}
	if ext.Kind == ZExt {
		p = p.Unsigned()
	}
	return p, s.Trunc(x, t), s.Trunc(y, t)
}
