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
		switch e.Kind {
		case Unknown:
			f.bounds = s.leafRange(e)
		case AddRec:
			f.bounds = s.recRange(e)
		default:
			f.bounds = s.nodeRange(e, s.Range)
		}
		// Facts contradict each other only in code that never runs. An empty range would prove anything.
		if f.bounds.IsEmpty() {
			f.bounds = apint.Full(e.Width())
		}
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
		return apint.Span(apint.New(width, uint64(x.UMax().LeadingZeros())), apint.New(width, uint64(x.UMin().LeadingZeros())))
	case Cttz, Ctpop:
		return apint.Span(apint.Zero(width), apint.New(width, uint64(width)))
	case Crossing:
		return ir.ULE.Allowed(of(e.AsCrossing().Limit))
	case LShr:
		return ir.ULE.Allowed(of(e.Ops[0]))
	case Cmp, Power, AShr:
		return apint.Full(width)
	case Shl:
		// A range's own shift leaves out the counts at which the instruction gives poison.
		if of(e.Ops[1]).UMax().Clamp(width) == width {
			return apint.Full(width)
		}
	case Mul:
		if len(e.Ops) == 2 && e.Ops[0].IsAllOnes() {
			return of(e.Ops[1]).Neg()
		}
	case Add:
		if r, ok := s.excessRange(e, of); ok {
			return r.Intersect(combineRanges(e, of))
		}
	}
	return combineRanges(e, of)
}

// excessRange bounds max(a, b) - b + c, the usual form of a count, which ranges alone would let go negative.
func (s *Analysis) excessRange(e *Expr, of func(*Expr) apint.Range) (apint.Range, bool) {
	if e.kinds&(1<<UMax|1<<SMax|1<<UMin|1<<SMin) == 0 || e.Type.IsPtr() {
		return apint.Range{}, false
	}
	for _, term := range e.Ops {
		by, m := s.Factor(term)
		if !m.Kind.IsMinMax() || len(m.Ops) > 2 {
			continue
		}
		// A maximum that is added, or a minimum that is subtracted, is on the right side of both its operands.
		isMax := m.Kind.MinMaxPred().IsGreater()
		if isMax && !by.IsOne() || !isMax && !by.IsAllOnes() {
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

// combineRanges folds e's binary operation over the ranges of its operands.
func combineRanges(e *Expr, of func(*Expr) apint.Range) apint.Range {
	r := of(e.Ops[0])
	for _, op := range e.Ops[1:] {
		r = kindTable[e.Kind].bound(r, of(op))
	}
	return r
}

func mayBeZero(r apint.Range) bool      { return r.Contains(apint.Zero(r.Width())) }
func mayBeAllOnes(r apint.Range) bool   { return r.Contains(apint.AllOnes(r.Width())) }
func mayBeMinSigned(r apint.Range) bool { return r.Contains(apint.MinSigned(r.Width())) }

// recRange bounds a recurrence. Each argument gives a range that holds all its values, so their intersection does too.
func (s *Analysis) recRange(rec *Expr) apint.Range {
	l, counts := rec.Loop, s.Backedges(rec.Loop)
	entry := s.OnEntry(l).prover()
	start := entry.rangeOf(rec.Start())
	if len(rec.Ops) > 2 {
		r := travelRange(start, s.Range(s.StepOf(rec)), counts.ConstMax)
		if gain, ok := s.greatestGain(rec); ok {
			r = r.Intersect(start.Add(apint.Span(apint.Zero(rec.Width()), gain)))
		}
		return r
	}
	step := entry.rangeOf(rec.Step())
	r := travelRange(start, step, counts.ConstMax)
	// A value is the start, or a step past one with which the loop went round.
	r = r.Intersect(start.Union(s.rangeOnBackedge(rec).Add(step)))
	// Moving one way without wrapping, it never gets behind its start.
	flags := s.NoWrap(rec)
	if flags&ir.NUW != 0 {
		r = r.Intersect(ir.UGE.Allowed(start))
	}
	for _, signed := range [...]bool{false, true} {
		if order := stepOrder(step, signed); order != 0 && flags&signedStepFlag(signed) != 0 {
			r = r.Intersect(order.Allowed(start))
		}
	}
	// Nor does it pass its last value.
	if last, signed, ok := s.lastValue(rec, entry); ok {
		order := stepOrder(step, signed)
		r = r.Intersect(order.Allowed(start).Intersect(order.Swapped().Allowed(entry.rangeOf(last))))
	}
	return r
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

// travel returns how far at most count signed steps can lead up and down. It fails if the two together reach 2^width.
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

// travelRange returns the values that lie within a constant count of steps from a start.
func travelRange(start, step apint.Range, count *Expr) apint.Range {
	if up, down, ok := travel(step, count); ok {
		return start.Add(apint.Span(down.Neg(), up))
	}
	return apint.Full(start.Width())
}

// greatestGain returns the most that a recurrence of higher order can add to its start, with its other operands
// read as unsigned, if that is below 2^width. So read, it never falls, and gains most on the last iteration.
func (s *Analysis) greatestGain(rec *Expr) (apint.Int, bool) {
	most := s.Backedges(rec.Loop).ConstMax
	if len(rec.Ops) == 2 || most == nil || most.Int.BitLen() > rec.Width() {
		return apint.Int{}, false
	}
	// A term is a product of at most as many numbers as there are operands, so this width cannot overflow.
	entry, exactWidth := s.OnEntry(rec.Loop), rec.Width()*len(rec.Ops)+1
	largest := func(c *Expr) apint.Int { return entry.Range(c).UMax().ZExt(exactWidth) }
	gain := polynomialConst(append([]*Expr{s.Int(rec.Type, 0)}, rec.Ops[1:]...), most.Int, largest)
	return gain.Trunc(rec.Width()), gain.BitLen() <= rec.Width()
}

// risesWithoutWrap reports whether a recurrence of higher order has room above its start for all that it can gain.
func (s *Analysis) risesWithoutWrap(rec *Expr, signed bool) bool {
	gain, ok := s.greatestGain(rec)
	return ok && limit(rec.Width(), signed, true).Sub(greatest(s.OnEntry(rec.Loop).Range(rec.Start()), signed)).UGE(gain)
}
