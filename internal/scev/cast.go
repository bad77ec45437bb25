package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// PtrToInt returns a pointer's address, in its index type, and an integer as it is.
// It returns nil for a pointer that is more than an address.
func (s *Analysis) PtrToInt(e *Expr) *Expr {
	switch {
	case !e.Type.IsPtr():
		return e
	case e.Type.IsNonIntegral() || int64(e.Width()) != e.Type.BitSize():
		return nil
	}
	base := e.Base()
	if base.Value.Op == ir.OpNull {
		return s.Offset(e)
	}
	return s.rebase(e, s.node(PtrToInt, e.IntType(), base))
}

// Trunc returns the low bits of an integer.
func (s *Analysis) Trunc(e *Expr, t *ir.Type) *Expr {
	if e.Type == t {
		return e
	}
	switch e.Kind {
	case Const:
		return s.Const(e.Int.Trunc(t.Bits))
	case Trunc:
		return s.Trunc(e.Ops[0], t)
	case ZExt, SExt:
		return s.Resize(e.Ops[0], t, e.Kind == SExt)
	case UDiv:
		// Halving a recurrence's operands halves its values, but for the high bits.
		x, by := e.Ops[0], e.Ops[1].Int
		if x.Kind == AddRec && e.Ops[1].IsConst() && by.IsPowerOfTwo() && by.TrailingZeros() <= min(e.Width()-t.Bits, s.TrailingZeros(x)) {
			return s.halve(x, by.TrailingZeros(), t)
		}
	case Add, Mul, AddRec:
		if e.size > maxSize {
			break
		}
		ops := make([]*Expr, 0, 8)
		for _, op := range e.Ops {
			ops = append(ops, s.Trunc(op, t))
		}
		return s.With(e, ops...)
	}
	return s.node(Trunc, t, e)
}

// ZExt extends an integer with zeros. It moves into a recurrence as far as [Analysis.NoWrap] allows.
func (s *Analysis) ZExt(e *Expr, t *ir.Type) *Expr { return s.Resize(e, t, false) }

// SExt extends an integer with its sign, likewise.
func (s *Analysis) SExt(e *Expr, t *ir.Type) *Expr { return s.Resize(e, t, true) }

// Resize extends or truncates an integer to a type.
func (s *Analysis) Resize(e *Expr, t *ir.Type, signed bool) *Expr {
	return (&prover{s: s}).resize(e, t, signed)
}

// resize is Resize with the help of the prover's guards.
func (p *prover) resize(e *Expr, t *ir.Type, signed bool) *Expr {
	s := p.s
	switch {
	case t.Bits <= e.Type.Bits:
		return s.Trunc(e, t)
	case e.Kind == Const:
		return s.Const(extendInt(e.Int, t.Bits, signed))
	case e.Kind == ZExt || e.Kind == SExt && signed:
		return p.resize(e.Ops[0], t, e.Kind == SExt)
	}
	if wide := p.extendInside(e, t, signed); wide != nil {
		return wide
	}
	if !p.rangeOf(e).IsNonNegative() {
		return s.node(extension(signed), t, e)
	}
	// Both extensions agree here. Zero extension is the canonical one.
	if e.Kind == SExt {
		return p.resize(e.Ops[0], t, true)
	}
	if wide := p.extendInside(e, t, !signed); wide != nil {
		return wide
	}
	return s.node(ZExt, t, e)
}

func extension(signed bool) Kind {
	if signed {
		return SExt
	}
	return ZExt
}

// extendInside moves an extension into e's operands, or returns nil.
func (p *prover) extendInside(e *Expr, t *ir.Type, signed bool) *Expr {
	s := p.s
	if e.size > maxSize {
		return nil
	}
	switch e.Kind {
	case Trunc:
		if x := e.Ops[0]; fits(p.rangeOf(x), e.Width(), signed) {
			return p.resize(x, t, signed)
		}
	case AddRec:
		if wide := s.extendRec(e, t, signed, s.NoWrap(e)); wide != nil {
			return wide
		}
		return p.extendPointwise(e, t, signed)
	case Add, Mul:
		// The same arithmetic in the wide type agrees with e in the low bits. If it stays in e's range, it is e.
		if fits(p.liftedRange(e, t.Bits, signed), e.Width(), signed) {
			return p.lift(e, t, signed)
		}
	case SMin, SMax, UMin, UMax, UMinSeq:
		if signed == (e.Kind == SMin || e.Kind == SMax) {
			ops := make([]*Expr, len(e.Ops))
			for i, op := range e.Ops {
				ops[i] = p.resize(op, t, signed)
			}
			return s.With(e, ops...)
		}
	}
	return nil
}

// extendRec extends a recurrence that has the given facts, or returns nil if they do not suffice.
func (s *Analysis) extendRec(rec *Expr, t *ir.Type, signed bool, noWrap ir.Flags) *Expr {
	signedStep := signed || noWrap&ir.NUW == 0
	if noWrap&wrapFlagsFor(signed) == 0 {
		return nil
	}
	return s.AddRec(rec.Loop, s.Resize(rec.Start(), t, signed), s.Resize(rec.Step(), t, signedStep))
}

// extendPointwise extends a recurrence that may wrap, but not on the iterations that matter; or returns nil.
func (p *prover) extendPointwise(rec *Expr, t *ir.Type, signed bool) *Expr {
	s := p.s
	if len(rec.Ops) > 2 {
		ops := []*Expr{s.Resize(rec.Start(), t, signed)}
		for _, op := range rec.Ops[1:] {
			ops = append(ops, s.SExt(op, t))
		}
		if wide := s.AddRec(rec.Loop, ops...); fits(s.Range(wide), rec.Width(), signed) {
			return wide
		}
		return nil
	}
	if core, offset := s.SplitConst(rec); p.scope != nil && core != rec && stepFits(p.rangeOf(core), apint.Single(offset), signed) {
		if wide := s.extendRec(core, t, signed, s.NoWrap(core)); wide != nil {
			return s.Add(wide, s.Const(offset.SExt(t.Bits)))
		}
	}
	return nil
}

func (p *prover) lift(e *Expr, t *ir.Type, signed bool) *Expr {
	if e.Kind != Add && e.Kind != Mul {
		return p.resize(e, t, signed || e.Kind == Const)
	}
	ops := make([]*Expr, len(e.Ops))
	for i, op := range e.Ops {
		ops[i] = p.lift(op, t, signed)
	}
	return p.s.With(e, ops...)
}

// liftedRange returns the range of what lift would return.
func (p *prover) liftedRange(e *Expr, width int, signed bool) apint.Range {
	if e.Kind != Add && e.Kind != Mul {
		return extendRange(p.rangeOf(e), width, signed || e.Kind == Const)
	}
	return combineRanges(e, width, func(op *Expr) apint.Range { return p.liftedRange(op, width, signed) })
}

func extendInt(x apint.Int, width int, signed bool) apint.Int {
	if signed {
		return x.SExt(width)
	}
	return x.ZExt(width)
}

func extendRange(r apint.Range, width int, signed bool) apint.Range {
	if signed {
		return r.SExt(width)
	}
	return r.ZExt(width)
}

// fits reports whether all of r's members survive truncation to a width.
func fits(r apint.Range, width int, signed bool) bool {
	return extendRange(apint.Full(width), r.Width(), signed).Covers(r)
}

// Widen zero-extends the narrower of two integers to the type of the other.
func (s *Analysis) Widen(a, b *Expr) (*Expr, *Expr) {
	if a.Width() < b.Width() {
		return s.ZExt(a, b.Type), b
	}
	return a, s.ZExt(b, a.Type)
}

// roomy returns the narrowest of the usual integer types that has a number of bits.
func (s *Analysis) roomy(bits int) *ir.Type {
	width := 8
	for width < bits {
		width *= 2
	}
	return s.module.Int(width)
}
