package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// Range returns the values that e can have, wherever it has a meaning; for a pointer, the addresses.
// Read it as signed or unsigned as needed. [Scope.Range] knows more at a given place.
func (s *Analysis) Range(e *Expr) apint.Range {
	if e.Kind == Const {
		return apint.Single(e.Int)
	}
	f := s.factsOf(e)
	s.ensure(&f.rangeMemo, func() {
		var r apint.Range
		switch e.Kind {
		case Unknown:
			r = s.leafRange(e)
		case AddRec:
			r = s.recRange(e)
		default:
			r = s.nodeRange(e, s.Range)
		}
		if r.IsEmpty() {
			r = apint.Full(e.Width())
		}
		f.bounds = r
	})
	return f.bounds
}

// nodeRange returns the range of an operation that is no recurrence, given those of its operands.
func (s *Analysis) nodeRange(e *Expr, of func(*Expr) apint.Range) apint.Range {
	width := e.Width()
	switch e.Kind {
	case VScale:
		return apint.Single(apint.Zero(width)).Complement()
	case Trunc, ZExt, SExt, PtrToInt:
		return extendRange(of(e.Ops[0]), width, e.Kind == SExt)
	case Select:
		return of(e.Ops[1]).Union(of(e.Ops[2]))
	case Ctlz:
		x := of(e.Ops[0])
		return apint.Span(applyConst(Ctlz, x.UMax(), x.UMax()), applyConst(Ctlz, x.UMin(), x.UMin()))
	case Cttz, Ctpop:
		return apint.Span(apint.Zero(width), apint.New(width, uint64(width)))
	case Crossing:
		return ir.ULE.Allowed(of(e.AsCrossing().Limit))
	case Cmp, Power:
		return apint.Full(width)
	case Mul:
		if len(e.Ops) == 2 && e.Ops[0].IsAllOnes() {
			return of(e.Ops[1]).Neg()
		}
	case Add:
		if r, ok := s.excessRange(e, of); ok {
			return r.Intersect(combineRanges(e, width, of))
		}
	}
	return combineRanges(e, width, of)
}

// excessRange bounds max(a, b) - b + c, the usual form of a count, which ranges alone would let go negative.
func (s *Analysis) excessRange(e *Expr, of func(*Expr) apint.Range) (apint.Range, bool) {
	if e.kinds&(1<<UMax|1<<SMax|1<<UMin|1<<SMin) == 0 || e.Type.IsPtr() {
		return apint.Range{}, false
	}
	for _, term := range e.Ops {
		by, m := s.Factor(term)
		isMax := m.Kind == UMax || m.Kind == SMax
		if !m.Kind.IsMinMax() || len(m.Ops) > 2 || isMax && !by.IsOne() || !isMax && !by.IsAllOnes() {
			continue
		}
		for _, op := range m.Ops {
			high, low := m, op
			if !isMax {
				high, low = op, m
			}
			if offset, ok := s.ConstDiff(e, s.Sub(high, low)); ok {
				return gapRange(of(low), of(high), m.Kind.MinMaxPred().IsSigned(), 0).Shift(offset), true
			}
		}
	}
	return apint.Range{}, false
}

// gapRange returns the range of high - low, given that it is at least some gap, with no wrapping.
func gapRange(low, high apint.Range, signed bool, gap int64) apint.Range {
	least := apint.Signed(low.Width(), gap)
	return apint.Span(least, greatest(high, signed).Sub(smallest(low, signed)).UMax(least))
}

func smallest(r apint.Range, signed bool) apint.Int {
	if signed {
		return r.SMin()
	}
	return r.UMin()
}

func greatest(r apint.Range, signed bool) apint.Int {
	if signed {
		return r.SMax()
	}
	return r.UMax()
}

// combineRanges folds a binary operation over the ranges of e's operands.
func combineRanges(e *Expr, width int, of func(*Expr) apint.Range) apint.Range {
	r := of(e.Ops[0])
	for _, op := range e.Ops[1:] {
		r = binaryRange(e.Kind, width, r, of(op))
	}
	return r
}

func binaryRange(kind Kind, width int, x, y apint.Range) apint.Range {
	switch kind {
	case Add:
		return x.Add(y)
	case Mul:
		return x.Mul(y)
	case UDiv:
		return x.UDiv(y.UMaxOf(apint.Single(apint.One(width))))
	case URem:
		return x.URem(y.UMaxOf(apint.Single(apint.One(width))))
	case SDiv:
		return x.SDiv(y)
	case SRem:
		return x.SRem(y)
	case UMax:
		return x.UMaxOf(y)
	case SMax:
		return x.SMaxOf(y)
	case UMin, UMinSeq:
		return x.UMinOf(y)
	case SMin:
		return x.SMinOf(y)
	case And:
		return x.And(y)
	case Or:
		return x.Or(y)
	case Xor:
		return x.Xor(y)
	case LShr:
		return ir.ULE.Allowed(x)
	case Shl:
		if y.UMax().Clamp(width) < width {
			return x.Shl(y)
		}
	}
	return apint.Full(width)
}

// recRange bounds a recurrence by how far it can travel, by its no-wrap facts, and by the tests on the way round.
func (s *Analysis) recRange(rec *Expr) apint.Range {
	l, counts := rec.Loop, s.Backedges(rec.Loop)
	entry := s.OnEntry(l).prover()
	start, step := entry.rangeOf(rec.Start()), s.stepRange(rec, entry)
	r := travelRange(start, step, counts.ConstMax)
	if len(rec.Ops) > 2 {
		if total, _ := s.rise(rec, false); total.Width() > 0 {
			r = r.Intersect(start.Add(apint.Span(apint.Zero(rec.Width()), total)))
		}
		return r
	}
	r = r.Intersect(start.Union(s.rangeOnBackedge(rec).Add(step)))
	flags := s.NoWrap(rec)
	if flags&ir.NUW != 0 {
		r = r.Intersect(ir.UGE.Allowed(start))
	}
	for _, signed := range [...]bool{false, true} {
		if order := stepOrder(step, signed); order != 0 && flags&wrapFlagsFor(signed)&^ir.NUW != 0 {
			r = r.Intersect(order.Allowed(start))
		}
	}
	if last, signed, ok := s.lastValue(rec, entry); ok {
		order := stepOrder(step, signed)
		r = r.Intersect(order.Allowed(start).Intersect(order.Swapped().Allowed(entry.rangeOf(last))))
	}
	return r
}

func (s *Analysis) stepRange(rec *Expr, entry *prover) apint.Range {
	if len(rec.Ops) > 2 {
		return s.Range(s.StepOf(rec))
	}
	return entry.rangeOf(rec.Step())
}

// stepOrder returns how later values compare with earlier ones, given signed steps and no wrapping; or 0.
func stepOrder(step apint.Range, signed bool) ir.Pred {
	switch {
	case step.IsNonNegative():
		return withSign(ir.UGE, signed)
	case !step.SMax().IsPositive():
		return withSign(ir.ULE, signed)
	}
	return 0
}

func withSign(p ir.Pred, signed bool) ir.Pred {
	if signed {
		return p.Signed()
	}
	return p.Unsigned()
}

// travel returns how far at most count steps can lead up and down, read as signed, unless that is a whole lap.
func travel(step apint.Range, count *Expr) (up, down apint.Int, ok bool) {
	zero := apint.Zero(step.Width())
	if count == nil || count.Int.BitLen() > step.Width() {
		return zero, zero, false
	}
	n := count.Int.ZExt(step.Width())
	up, upLaps := step.SMax().SMax(zero).UMulOverflow(n)
	down, downLaps := step.SMin().SMin(zero).Neg().UMulOverflow(n)
	_, laps := up.UAddOverflow(down)
	return up, down, !upLaps && !downLaps && !laps
}

func travelRange(start, step apint.Range, count *Expr) apint.Range {
	if up, down, ok := travel(step, count); ok {
		return start.Add(apint.Span(down.Neg(), up))
	}
	return apint.Full(start.Width())
}

// rise returns the most that a recurrence of higher order whose steps are never negative can gain, or
// else the zero Int, and whether it then cannot wrap.
func (s *Analysis) rise(rec *Expr, signed bool) (total apint.Int, fits bool) {
	most := s.Backedges(rec.Loop).ConstMax
	if len(rec.Ops) == 2 || most == nil || most.Int.BitLen() > rec.Width() {
		return apint.Int{}, false
	}
	entry, exact := s.OnEntry(rec.Loop), rec.Width()*len(rec.Ops)+1
	total = polynomialConst(append([]*Expr{s.Int(rec.Type, 0)}, rec.Ops[1:]...), most.Int, func(c *Expr) apint.Int { return entry.Range(c).UMax().ZExt(exact) })
	if total.BitLen() > rec.Width() {
		return apint.Int{}, false
	}
	total = total.Trunc(rec.Width())
	return total, limit(rec.Width(), signed, true).Sub(greatest(entry.Range(rec.Start()), signed)).UGE(total)
}
