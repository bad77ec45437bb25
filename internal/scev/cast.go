package scev

import (
	"math/bits"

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
		// Dividing each operand of a recurrence by 2^k, exactly, divides its values; but
		// a wrap leaves the top k bits wrong, so the truncation must drop at least as many.
		x, by := e.Ops[0], e.Ops[1]
		if x.Kind == AddRec && by.IsConst() && by.Int.IsPowerOfTwo() && by.Int.TrailingZeros() <= min(e.Width()-t.Bits, s.TrailingZeros(x)) {
			return s.halve(x, by.Int.TrailingZeros(), t)
		}
	case Add, Mul, AddRec:
		// The low bits of a sum or product depend only on those of its operands.
		if e.size <= maxSize {
			return s.MapOperands(e, func(op *Expr) *Expr { return s.Trunc(op, t) })
		}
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
		if signed {
			return s.node(SExt, t, e)
		}
		return s.node(ZExt, t, e)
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

// extendInside moves an extension into e's operands, or returns nil.
func (p *prover) extendInside(e *Expr, t *ir.Type, signed bool) *Expr {
	s := p.s
	if e.size > maxSize {
		return nil
	}
	switch e.Kind {
	case Trunc:
		// A truncation that loses nothing is undone.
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
		// An extension keeps the order of its own signedness.
		if signed == e.Kind.MinMaxPred().IsSigned() {
			return s.MapOperands(e, func(op *Expr) *Expr { return p.resize(op, t, signed) })
		}
	}
	return nil
}

// extendRec extends an affine recurrence that has the given no-wrap flags, or returns nil if they do not suffice.
// If no step wraps, each value is the start plus so many steps as whole numbers, which a wider type computes as well.
func (s *Analysis) extendRec(rec *Expr, t *ir.Type, signed bool, noWrap ir.Flags) *Expr {
	if noWrap&wrapFlagsFor(signed) == 0 {
		return nil
	}
	signedStep := signed || noWrap&ir.NUW == 0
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
		// The wide recurrence agrees with rec in the low bits. If it stays in the narrow range, it is the extension.
		if wide := s.AddRec(rec.Loop, ops...); fits(s.Range(wide), rec.Width(), signed) {
			return wide
		}
		return nil
	}
	// The guards may show that adding a constant to another recurrence, which does not wrap, does not wrap here.
	if core, offset := s.SplitConst(rec); p.scope != nil && core != rec && stepFits(p.rangeOf(core), apint.Single(offset), signed) {
		if wide := s.extendRec(core, t, signed, s.NoWrap(core)); wide != nil {
			return s.Add(wide, s.Const(offset.SExt(t.Bits)))
		}
	}
	return nil
}

// lift does e's sums and products in a wider type. Constants are read as signed, so that x + -1 stays near x.
func (p *prover) lift(e *Expr, t *ir.Type, signed bool) *Expr {
	if e.Kind != Add && e.Kind != Mul {
		return p.resize(e, t, signed || e.Kind == Const)
	}
	return p.s.MapOperands(e, func(op *Expr) *Expr { return p.lift(op, t, signed) })
}

// liftedRange returns the range of what lift would return.
func (p *prover) liftedRange(e *Expr, width int, signed bool) apint.Range {
	if e.Kind != Add && e.Kind != Mul {
		return extendRange(p.rangeOf(e), width, signed || e.Kind == Const)
	}
	return combineRanges(e, func(op *Expr) apint.Range { return p.liftedRange(op, width, signed) })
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

// typeHolding returns the narrowest of i8, i16, i32 and so on that has a number of bits.
func (s *Analysis) typeHolding(n int) *ir.Type {
	return s.module.Int(max(8, 1<<bits.Len(uint(max(n, 1)-1))))
}
