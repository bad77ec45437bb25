package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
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
		if s.depth++; s.depth%maxRecursion == 0 {
			s.prefetch(v)
		}
		s.record(v, info, s.translate(s.watch(v)))
		s.depth--
	})
	return info.expr
}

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
		if address := s.PtrToInt(s.Of(v.Arg(0))); address != nil {
			return s.ZExt(address, v.Type)
		}
	}
	return s.Unknown(v)
}

// prefetch translates what v is computed from, deepest first, so that a long chain needs no deep recursion.
func (s *Analysis) prefetch(v *ir.Value) {
	var seen ir.Set
	for stack := []*ir.Value{v}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if !seen.Add(top.ID()) {
			if stack = stack[:len(stack)-1]; top != v {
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
		return s.arithmetic(v.Op, s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	case ir.OpTrunc:
		return s.Trunc(s.Of(v.Arg(0)), v.Type)
	case ir.OpZExt, ir.OpSExt:
		return s.ofExtension(v)
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		if address := s.PtrToInt(s.Of(v.Arg(0))); address != nil {
			return s.ZExt(address, v.Type)
		}
	case ir.OpBitCast:
		return s.Of(v.Arg(0))
	case ir.OpGEP:
		return s.ofGEP(v)
	case ir.OpSelect:
		return s.ofChoice(v.Arg(0), v.Arg(1), v.Arg(2))
	case ir.OpPhi:
		return s.ofJoin(v)
	case ir.OpExtractValue:
		if op, _, ok := s.watch(v.Arg(0)).Intrinsic().Overflow(); ok && v.Indices()[0] == 0 {
			return s.arithmetic(op, s.Of(v.Arg(0).Arg(0)), s.Of(v.Arg(0).Arg(1)))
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

func (s *Analysis) arithmetic(op ir.Op, x, y *Expr) *Expr {
	switch op {
	case ir.OpAdd:
		return s.Add(x, y)
	case ir.OpSub:
		return s.Sub(x, y)
	case ir.OpMul:
		return s.Mul(x, y)
	case ir.OpUDiv:
		return s.UDiv(x, y)
	}
	return s.URem(x, y)
}

// bitKind returns the kind of a bitwise operation, a shift, or a signed division by a positive constant.
func bitKind(v *ir.Value) (Kind, bool) {
	switch {
	case v.Op.IsBitwise():
		return And + Kind(v.Op-ir.OpAnd), true
	case v.Op.IsShift():
		return Shl + Kind(v.Op-ir.OpShl), true
	case v.Op != ir.OpSDiv && v.Op != ir.OpSRem || v.Arg(1).Op != ir.OpInt || !v.Arg(1).Int().IsPositive():
		return 0, false
	case v.Op == ir.OpSDiv:
		return SDiv, true
	}
	return SRem, true
}

// ofBitwise translates the shifts, masks and signed divisions that are ordinary arithmetic.
func (s *Analysis) ofBitwise(v *ir.Value) *Expr {
	kind, ok := bitKind(v)
	switch {
	case v.Has(ir.Disjoint):
		return s.Add(s.Of(v.Arg(0)), s.Of(v.Arg(1)))
	case !ok || v.Arg(0).Op != ir.OpInt && v.Arg(1).Op != ir.OpInt:
		return nil
	}
	if e := s.Apply(kind, s.Of(v.Arg(0)), s.Of(v.Arg(1))); e.kinds < 1<<Cmp {
		return e
	}
	return nil
}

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

// ofChoice translates "cond ? a : b" if it is a minimum or a maximum.
func (s *Analysis) ofChoice(cond, a, b *ir.Value) *Expr {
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
	id := v.Intrinsic()
	switch id {
	case ir.SMin, ir.SMax, ir.UMin, ir.UMax:
		return s.MinMax(minMaxFor(id.MinMaxPred()), s.Of(v.Arg(0)), s.Of(v.Arg(1)))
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
	if depth == 0 || !v.IsInstr() || e.Kind == Unknown || e.Kind == Const {
		return s.Resize(e, t, signed)
	}
	if v.Op == ir.OpPhi {
		// The way round the loop may lead through an extension of the phi itself.
		if slices.Contains(s.extending, v) {
			return s.Resize(e, t, signed)
		}
		s.extending = append(s.extending, v)
		defer func() { s.extending = s.extending[:len(s.extending)-1] }()
	}
	operand := func(i int) *Expr { return s.extended(v.Arg(i), t, signed, depth-1) }
	exact := v.Has(ir.Disjoint) || signed && v.Has(ir.NSW) || !signed && v.Has(ir.NUW)
	switch {
	case v.Op == ir.OpPhi && e.Kind == AddRec && len(e.Ops) == 2 && e.Loop.Header == v.Block():
		flags := s.phiFlags(v, e.Loop)
		if start, _ := s.phiInputs(v, e.Loop); start != nil && flags&wrapFlagsFor(signed) != 0 {
			return s.AddRec(e.Loop, s.extended(start, t, signed, depth-1), s.Resize(e.Step(), t, signed || flags&ir.NUW == 0))
		}
	case v.Op == ir.OpPhi && e.Kind == AddRec && e.Loop.Header == v.Block():
		if wide := s.extendedSum(v, e.Loop, t, signed, depth); wide != nil {
			return wide
		}
	case v.Op == ir.OpZExt && !v.Has(ir.NonNeg), v.Op == ir.OpSExt && signed:
		return s.extended(v.Arg(0), t, v.Op == ir.OpSExt, depth-1)
	case !exact:
	case v.Op == ir.OpTrunc:
		return s.Extended(v.Arg(0), t, signed)
	case v.Op == ir.OpOr:
		return s.Add(operand(0), operand(1))
	case v.Op != ir.OpShl:
		return s.arithmetic(v.Op, operand(0), operand(1))
	case v.Arg(1).Op == ir.OpInt:
		return s.Mul(operand(0), s.Const(apint.Bit(t.Bits, v.Arg(1).Int().Clamp(v.Type.Bits))))
	}
	return s.Resize(e, t, signed)
}

// extendedSum extends a phi that adds up another recurrence without wrapping, or returns nil.
func (s *Analysis) extendedSum(phi *ir.Value, l *flow.Loop, t *ir.Type, signed bool, depth int) *Expr {
	start, next := s.phiInputs(phi, l)
	if start == nil || s.watch(next).Op != ir.OpAdd && next.Op != ir.OpSub || next.Flags()&wrapFlagsFor(signed) == 0 {
		return nil
	}
	term := next.Arg(1)
	if next.Arg(0) != phi {
		if term != phi || next.Op == ir.OpSub {
			return nil
		}
		term = next.Arg(0)
	}
	step := s.extended(term, t, signed, depth-1)
	if !step.IsRec(l) {
		return nil
	}
	if next.Op == ir.OpSub {
		step = s.Neg(step)
	}
	return s.AddRec(l, s.extended(start, t, signed, depth-1), step)
}
