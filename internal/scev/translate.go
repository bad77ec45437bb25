package scev

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxSize is the size past which a value is left unknown, and an expression is not taken apart.
	maxSize = 80
	// maxWidth is the widest integer that is looked into.
	maxWidth = 512
	// maxRecursion is the depth at which translation turns from recursion to a stack of its own.
	maxRecursion = 64
)

// Describes reports whether values of a type have expressions: scalar integers and pointers do.
func Describes(t *ir.Type) bool { return t.IsInt() || t.IsPtr() }

// Of returns the expression of a value, or nil if [Describes] is false for its type.
// Inside an instruction's block, it is in terms of the loops around that block.
func (s *Analysis) Of(v *ir.Value) *Expr {
	switch {
	case !Describes(v.Type):
		return nil
	case v.Op == ir.OpExpr:
		return s.ofConstExpr(v)
	case !v.IsInstr():
		return s.Unknown(v)
	}
	s.sync()
	info := s.valueInfo(v)
	if info.state != known && v.Op == ir.OpPhi && v.Block() != nil && s.loops.IsHeader(v.Block()) {
		return s.ofHeaderPhi(v, info)
	}
	s.ensure(&info.memo, func() {
		s.depth++
		if s.depth%maxRecursion == 0 {
			s.prefetch(v)
		}
		s.record(v, info, s.translate(s.watch(v)))
		s.depth--
	})
	return info.expr
}

// record makes e the expression of v, unless it is nil or too large, and v its holder if that is better than the one it has.
func (s *Analysis) record(v *ir.Value, info *valueInfo, e *Expr) {
	if e == nil || e.size > maxSize {
		e = s.Unknown(v)
	}
	if old := e.holder; old == nil || old.Block() == nil || v.Op == ir.OpPhi && old.Op != ir.OpPhi {
		e.holder = v
	}
	info.expr = e
}

func (s *Analysis) ofConstExpr(v *ir.Value) *Expr {
	if base, offset := v.StripOffsets(); base != v {
		return s.Plus(s.Unknown(base), offset)
	}
	if v.Opcode() == ir.OpPtrToInt {
		return cmp.Or(s.ofAddress(v), s.Unknown(v))
	}
	return s.Unknown(v)
}

// ofAddress translates a cast of a pointer to an integer, or returns nil.
func (s *Analysis) ofAddress(v *ir.Value) *Expr {
	if address := s.PtrToInt(s.Of(v.Arg(0))); address != nil {
		return s.ZExt(address, v.Type)
	}
	return nil
}

// prefetch translates what v is computed from, deepest first, so that a long chain needs no deep recursion.
func (s *Analysis) prefetch(v *ir.Value) {
	var seen ir.Set
	for stack := []*ir.Value{v}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if !seen.Add(top.ID()) {
			stack = stack[:len(stack)-1]
			if top != v {
				s.Of(top)
			}
			continue
		}
		if top.Op == ir.OpPhi && s.loops.IsHeader(top.Block()) || top.Op == ir.OpLoad {
			continue
		}
		for _, arg := range top.Args() {
			if arg.IsInstr() && arg.Block() != nil && !seen.Has(arg.ID()) && s.valueInfo(arg).state == stale {
				stack = append(stack, arg)
			}
		}
	}
}

// translate returns the expression of an instruction that is no header phi, or nil.
func (s *Analysis) translate(v *ir.Value) *Expr {
	if v.Block() == nil || !s.dom.Reachable(v.Block()) || v.Type.Bits > maxWidth {
		return nil
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpUDiv, ir.OpURem:
		return s.Binary(v.Op, s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	case ir.OpTrunc:
		return s.Trunc(s.Of(v.Arg(0)), v.Type)
	case ir.OpZExt, ir.OpSExt:
		return s.ofExtension(v)
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		return s.ofAddress(v)
	case ir.OpBitCast:
		return s.Of(v.Arg(0))
	case ir.OpGEP:
		return s.ofGEP(v)
	case ir.OpSelect:
		return s.ofSelect(v.Arg(0), v.Arg(1), v.Arg(2))
	case ir.OpPhi:
		return s.ofJoin(v)
	case ir.OpExtractValue:
		if op, _, ok := s.watch(v.Arg(0)).Intrinsic().Overflow(); ok && v.Indices()[0] == 0 {
			return s.Binary(op, s.Of(v.Arg(0).Arg(0)), s.Of(v.Arg(0).Arg(1)))
		}
	case ir.OpCall:
		return s.ofIntrinsic(v)
	default:
		if v.Op.IsIntBinary() {
			return s.ofBitwise(v)
		}
	}
	return nil
}

// kindOfInstr returns the kind of expression that an instruction's operation is, or [Unknown].
func kindOfInstr(v *ir.Value) Kind {
	// A signed division has a value for all dividends only if its divisor is positive.
	if (v.Op == ir.OpSDiv || v.Op == ir.OpSRem) && (v.Arg(1).Op != ir.OpInt || !v.Arg(1).Int().IsPositive()) {
		return Unknown
	}
	return kindOf(v.Op, v.Intrinsic())
}

// ofBitwise translates the shifts, masks and signed divisions that are ordinary arithmetic.
func (s *Analysis) ofBitwise(v *ir.Value) *Expr {
	if v.Has(ir.Disjoint) {
		return s.Add(s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	}
	hasConstant := v.Arg(0).Op == ir.OpInt || v.Arg(1).Op == ir.OpInt
	if !hasConstant || kindOfInstr(v) == Unknown {
		return nil
	}
	e := s.Binary(v.Op, s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	if e.Any(func(part *Expr) bool { return kindTable[part.Kind].derived }) {
		return nil
	}
	return e
}

// ofGEP returns the base plus each index, sign-extended, times its stride.
func (s *Analysis) ofGEP(v *ir.Value) *Expr {
	index, terms := v.Type.IndexType(), append(make([]*Expr, 0, 4), s.Of(v.Arg(0)))
	steps, ok := v.GEPSteps(make([]ir.GEPStep, 0, 4))
	if !ok {
		if t := v.ElemType(); t.IsVector() && t.Scalable && v.NumArgs() == 2 {
			return s.Add(terms[0], s.Mul(s.Int(index, t.Size()), s.VScale(index), s.Extended(v.Arg(1), index, true)))
		}
		return nil
	}
	for _, step := range steps {
		if step.Index == nil {
			terms = append(terms, s.Int(index, step.Offset))
		} else {
			terms = append(terms, s.Times(s.Extended(step.Index, index, true), step.Stride))
		}
	}
	return s.Add(terms...)
}

// ofSelect translates "cond ? a : b" if it is a minimum or a maximum.
func (s *Analysis) ofSelect(cond, a, b *ir.Value) *Expr {
	switch {
	case cond.IsOne():
		return s.Of(a)
	case cond.IsZero():
		return s.Of(b)
	case s.watch(cond).Op != ir.OpICmp || !a.Type.IsInt() || a.Type.IsBool() || !cond.Arg(0).Type.IsInt():
		return nil
	}
	return s.selectAsMinMax(cond.Pred(), s.Of(cond.Arg(0)), s.Of(cond.Arg(1)), s.Of(a), s.Of(b))
}

func (s *Analysis) ofIntrinsic(v *ir.Value) *Expr {
	switch v.Intrinsic() {
	case ir.SMin, ir.SMax, ir.UMin, ir.UMax:
		return s.MinMax(kindOfInstr(v), s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	case ir.Abs:
		return s.SMax(s.Of(v.Arg(0)), s.Neg(s.Of(v.Arg(0))))
	case ir.USubSat:
		x, y := s.Of(v.Arg(0)), s.Of(v.Arg(1))
		return s.Sub(s.UMax(x, y), y)
	case ir.UAddSat:
		x, y := s.Of(v.Arg(0)), s.Of(v.Arg(1))
		return s.Add(s.UMin(x, s.Not(y)), y)
	case ir.VScale:
		return s.VScale(v.Type)
	case ir.Expect, ir.ExpectWithProbability:
		return s.Of(v.Arg(0))
	}
	return nil
}

// ofExtension translates a zext or sext. A zext nneg is both, and takes whichever moves into its recurrence.
func (s *Analysis) ofExtension(v *ir.Value) *Expr {
	e := s.Extended(v.Arg(0), v.Type, v.Op == ir.OpSExt)
	if v.Has(ir.NonNeg) && e.Kind == ZExt && e.Has(AddRec) {
		if signed := s.Extended(v.Arg(0), v.Type, true); signed.Kind != SExt {
			return signed
		}
	}
	return e
}

// maxExtension is how far an extension follows no-wrap flags into the operands.
const maxExtension = 5

// Extended returns the expression that an extension or truncation of an integer value would have.
//
// It sees more than [Analysis.Resize], since it can use v's flags without proof: sext(a +nsw b)
// is sext a + sext b wherever it is not poison.
func (s *Analysis) Extended(v *ir.Value, t *ir.Type, signed bool) *Expr {
	if t.Bits <= v.Type.Bits || !v.IsInstr() {
		return s.Resize(s.Of(v), t, signed)
	}
	return s.extended(v, t, signed, maxExtension)
}

func (s *Analysis) extended(v *ir.Value, t *ir.Type, signed bool, depth int) *Expr {
	e := s.Of(v)
	// The way round a loop may lead through an extension of the phi that is being extended.
	if depth == 0 || !v.IsInstr() || e.Kind == Unknown || e.Kind == Const || slices.Contains(s.extending, v) {
		return s.Resize(e, t, signed)
	}
	operand := func(i int) *Expr { return s.extended(v.Arg(i), t, signed, depth-1) }
	// Unless it is poison, such an instruction gives the result that whole numbers would.
	exact := v.Has(ir.Disjoint) || signed && v.Has(ir.NSW) || !signed && v.Has(ir.NUW)
	switch {
	case v.Op == ir.OpPhi && e.Kind == AddRec && e.Loop.Header == v.Block():
		s.extending = append(s.extending, v)
		wide := s.extendedPhi(v, e, t, signed, depth)
		s.extending = s.extending[:len(s.extending)-1]
		return wide
	case v.Op == ir.OpZExt && !v.Has(ir.NonNeg), v.Op == ir.OpSExt && signed:
		return s.extended(v.Arg(0), t, v.Op == ir.OpSExt, depth-1)
	case !exact:
	case v.Op == ir.OpTrunc:
		return s.Extended(v.Arg(0), t, signed)
	case v.Op == ir.OpOr:
		return s.Add(operand(0), operand(1))
	case v.Op != ir.OpShl:
		return s.Binary(v.Op, operand(0), operand(1))
	case v.Arg(1).Op == ir.OpInt:
		return s.Mul(operand(0), s.Const(apint.Bit(t.Bits, v.Arg(1).Int().Clamp(v.Type.Bits))))
	}
	return s.Resize(e, t, signed)
}

// extendedPhi extends a header phi that is a recurrence. Once an increment with a no-wrap flag
// has wrapped, the phi is poison for good; so wherever it is not, no step so far has wrapped.
func (s *Analysis) extendedPhi(phi *ir.Value, rec *Expr, t *ir.Type, signed bool, depth int) *Expr {
	l := rec.Loop
	start, next := s.phiInputs(phi, l)
	switch {
	case start == nil:
	case rec.IsAffine(l):
		if flags := s.phiFlags(phi, l); flags&wrapFlagsFor(signed) != 0 {
			return s.AddRec(l, s.extended(start, t, signed, depth-1), s.Resize(rec.Step(), t, signed || flags&ir.NUW == 0))
		}
	default:
		if step := s.extendedStep(phi, s.watch(next), t, signed, depth); step.IsRec(l) {
			return s.AddRec(l, s.extended(start, t, signed, depth-1), step)
		}
	}
	return s.Resize(rec, t, signed)
}

// extendedStep returns the extension of what next adds to a phi without wrapping, or nil.
func (s *Analysis) extendedStep(phi, next *ir.Value, t *ir.Type, signed bool, depth int) *Expr {
	switch {
	case next.Flags()&wrapFlagsFor(signed) == 0:
	case next.Op == ir.OpAdd && next.Arg(0) == phi:
		return s.extended(next.Arg(1), t, signed, depth-1)
	case next.Op == ir.OpAdd && next.Arg(1) == phi:
		return s.extended(next.Arg(0), t, signed, depth-1)
	case next.Op == ir.OpSub && next.Arg(0) == phi:
		return s.Neg(s.extended(next.Arg(1), t, signed, depth-1))
	}
	return nil
}
