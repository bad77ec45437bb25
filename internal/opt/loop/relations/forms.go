package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// On a path, each value has two whole numbers as its readings, the signed and the unsigned. If the value is not poison they
// are its own. If it is, they are still determined by those of its operands, but may lie outside its type: "add nuw" is
// simply the sum. That is all that an induction needs, since a check on poison is undefined. But it means that nothing may
// be assumed to lie within its type unless it is made to here, or a branch has shown that it is no poison.

const (
	// maxExactBits is the width up to which numbers are written out. Half the span of a wider type is a variable, of
	// which only a lower bound is known, so that the solver's arithmetic cannot overflow.
	maxExactBits = 40
	// maxFactorBits bounds a multiplier or a divisor, and the leading zeros that count in a wide value's range.
	maxFactorBits = 16
)

// A reading names a form that is worked out once on a path.
type reading struct {
	what   meaning
	value  *ir.Value
	other  *ir.Value
	number int64
}

type meaning uint8

const (
	asUnsigned meaning = iota
	asSigned
	halfSpan     // of the width in number
	quotientOf   // of the unsigned value by number
	commonBitsOf // value and other
)

func (w *path) once(key reading, compute func() linear.Form) linear.Form {
	f, known := w.forms[key]
	if !known {
		f = compute()
		w.forms[key] = f
	}
	return f
}

// isNumber reports whether a type's values have readings. A pointer's are those of its address.
func isNumber(t *ir.Type) bool { return t.IsInt() || t.IsPtr() && t.IndexType() == t.IntPtrType() }

// half returns 2^(width-1).
func (w *path) half(t *ir.Type) linear.Form {
	width := facts.Width(t)
	if width <= maxExactBits {
		return linear.Constant(1 << (width - 1))
	}
	return w.once(reading{what: halfSpan, number: int64(width)}, func() linear.Form {
		h := w.newVar()
		w.system.NonNegative(h.Offset(-1 << maxExactBits))
		return h
	})
}

// limits returns a type's least value, and one more than its greatest.
func (w *path) limits(t *ir.Type, signed bool) (low, end linear.Form) {
	h := w.half(t)
	if signed {
		return h.Times(-1), h
	}
	return linear.Form{}, h.Times(2)
}

func (w *path) assumeInType(f linear.Form, t *ir.Type, signed bool) {
	if len(f.Terms) > 0 {
		low, end := w.limits(t, signed)
		w.system.NonNegative(margin(ir.UGE, f, low))
		w.system.NonNegative(margin(ir.ULT, f, end))
	}
}

// wrap returns the number in a type that is congruent to f.
func (w *path) wrap(f linear.Form, t *ir.Type, signed bool) linear.Form {
	low, end := w.limits(t, signed)
	isSmall := f.IsValid() && len(f.Terms) == 0 && facts.Width(t) > maxExactBits && (signed || f.Const >= 0) && max(f.Const, -f.Const) < 1<<maxExactBits
	switch span := end.Minus(low); {
	case isSmall:
		return f
	case w.decide(margin(ir.ULT, f, low)):
		f = f.Plus(span)
		if !w.decide(margin(ir.ULT, f, low)) {
			return f
		}
	case w.decide(margin(ir.UGE, f, end)):
		f = f.Minus(span)
		if !w.decide(margin(ir.UGE, f, end)) {
			return f
		}
	default:
		return f
	}
	unknown := w.newVar() // it has gone round more than once
	w.assumeInType(unknown, t, signed)
	return unknown
}

// factor returns an operand as a multiplier or divisor, or 0 if it is no small constant. A shift's is a power of two.
func factor(v *ir.Value) int64 {
	if v.Arg(1).Op != ir.OpInt {
		return 0
	}
	c := v.Arg(1).Int()
	switch {
	case v.Op.IsShift() && c.Clamp(maxFactorBits) < min(maxFactorBits, v.Type.Bits-1):
		return 1 << c.Uint64()
	case !v.Op.IsShift() && c.IsPositive() && c.BitLen() <= maxFactorBits:
		return c.Int64()
	}
	return 0
}

// isLinear reports whether an instruction is linear in its operands, piece by piece.
func isLinear(v *ir.Value) bool {
	if !v.IsInstr() || !isNumber(v.Type) {
		return false
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpSelect:
		return true
	case ir.OpMul, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpUDiv, ir.OpURem, ir.OpSDiv:
		return factor(v) != 0
	case ir.OpExtractValue:
		op, _ := checkedOp(v)
		return op != 0
	case ir.OpICmp:
		return isNumber(v.Arg(0).Type)
	case ir.OpPtrToInt:
		return isNumber(v.Arg(0).Type) && v.Type == v.Arg(0).Type.IndexType()
	case ir.OpGEP:
		return v.NumArgs() == 2 && v.ElemType().HasFixedSize() && v.Arg(1).Type == v.Type.IndexType()
	}
	return v.Intrinsic().IsMinMax() || v.Intrinsic() == ir.USubSat
}

// checkedOp returns the operation of which v is the result or the overflow bit, and in which reading that is checked.
// The operation is an add or a sub, or 0 if v is no such thing.
func checkedOp(v *ir.Value) (op ir.Op, signed bool) {
	if v.Op != ir.OpExtractValue {
		return 0, false
	}
	op, flag, ok := v.Arg(0).Intrinsic().Overflow()
	if !ok || op == ir.OpMul || !v.Arg(0).Arg(0).Type.IsInt() || v.Arg(0).Arg(0).Type.IsBool() {
		return 0, false
	}
	return op, flag == ir.NSW
}

// unchecked returns the whole number that a checked operation would give if it could not overflow.
func (w *path) unchecked(part *ir.Value, signed bool) linear.Form {
	x, y := w.read(part.Arg(0).Arg(0), signed), w.read(part.Arg(0).Arg(1), signed)
	if op, _ := checkedOp(part); op == ir.OpSub {
		return x.Minus(y)
	}
	return x.Plus(y)
}

func (w *path) overflows(bit *ir.Value) bool {
	_, signed := checkedOp(bit)
	f := w.unchecked(bit, signed)
	low, end := w.limits(bit.Arg(0).Arg(0).Type, signed)
	return w.decide(margin(ir.ULT, f, low)) || w.decide(margin(ir.UGE, f, end))
}

// read returns a reading of an integer or a pointer.
func (w *path) read(v *ir.Value, signed bool) linear.Form {
	key := reading{what: asUnsigned, value: v}
	if signed {
		key.what = asSigned
	}
	return w.once(key, func() linear.Form {
		if w.depth > 2*maxDepth {
			return w.newVar()
		}
		w.depth++
		defer func() { w.depth-- }()
		return w.compute(v, signed)
	})
}

// convert returns one reading of v from the other.
func (w *path) convert(v *ir.Value, signed bool) linear.Form {
	return w.wrap(w.read(v, !signed), v.Type, signed)
}

func (w *path) compute(v *ir.Value, signed bool) linear.Form {
	switch {
	case v.Op == ir.OpNull:
		return linear.Form{}
	case v.Op == ir.OpInt:
		return w.constant(v, signed)
	case v.Type.IsBool() && signed:
		return w.read(v, false).Times(-1)
	case v.Type.IsBool() && w.truth(v):
		return linear.Constant(1)
	case v.Type.IsBool():
		return linear.Form{}
	case w.isVariable(v):
		return w.readVariable(v, signed)
	case w.isJoin(v):
		if from := w.enter(v.Block()); from != nil {
			return w.read(v.ArgFrom(from), signed)
		}
		return w.newVar()
	case v.Op == ir.OpLoad && w.contents[v] != nil:
		return w.readContent(w.contents[v], signed)
	case isLinear(v):
		return w.arithmetic(v, signed)
	case signed != w.readsSigned(v):
		return w.convert(v, signed)
	}
	return w.within(facts.Query{}.Range(v), v.Type, signed)
}

// readsSigned reports in which reading v is a variable of the system, if it is one.
func (p *problem) readsSigned(v *ir.Value) bool { return p.signed && v.Type.IsInt() }

func (w *path) readContent(c *content, signed bool) linear.Form {
	for c.value == nil {
		from := w.enter(c.join)
		if from == nil {
			return w.newVar()
		}
		c = c.ways[slices.Index(c.join.Preds(), from)]
	}
	return w.read(c.value, signed)
}

func (w *path) constant(v *ir.Value, signed bool) linear.Form {
	c := v.Int()
	fromMiddle := c.Sub(apint.MinSigned(c.Width()))
	switch {
	case c.SignedBitLen() <= maxExactBits && (signed || !c.IsNegative()):
		return linear.Constant(c.Int64())
	case c.SignedBitLen() <= maxExactBits:
		return w.half(v.Type).Times(2).Offset(c.Int64())
	case fromMiddle.SignedBitLen() > maxExactBits:
		return w.within(apint.Single(c), v.Type, signed)
	case signed && c.IsNegative():
		return w.half(v.Type).Times(-1).Offset(fromMiddle.Int64())
	}
	return w.half(v.Type).Offset(fromMiddle.Int64())
}

// within returns a new variable that lies in a range.
func (w *path) within(r apint.Range, t *ir.Type, signed bool) linear.Form {
	x := w.newVar()
	if t.IsPtr() || r.IsEmpty() || !r.IsNonNegative() {
		w.assumeInType(x, t, signed)
		return x
	}
	w.system.NonNegative(x.Offset(-int64(r.UMin().Clamp(1 << maxFactorBits))))
	if most := r.UMax(); most.BitLen() <= maxExactBits {
		w.system.NonNegative(linear.Constant(int64(most.Uint64())).Minus(x))
	} else {
		// With z leading zeros, 2^z × (x + 1) <= 2^width.
		w.system.NonNegative(w.half(t).Minus(x.Offset(1).Times(1 << (min(most.LeadingZeros(), maxFactorBits) - 1))))
	}
	return x
}

// arithmetic returns a reading of an instruction that [isLinear].
func (w *path) arithmetic(v *ir.Value, signed bool) linear.Form {
	exact := v.Has(ir.Disjoint) || signed && v.Has(ir.NSW) || !signed && v.Has(ir.NUW)
	arg := func(i int) linear.Form {
		// Where only its remainder matters, a constant is best read as signed.
		return w.read(v.Arg(i), signed || !exact && v.Arg(i).Op == ir.OpInt)
	}
	result := func(f linear.Form) linear.Form {
		if exact {
			return f
		}
		return w.wrap(f, v.Type, signed)
	}
	switch {
	case v.Op == ir.OpAdd || v.Has(ir.Disjoint):
		return result(arg(0).Plus(arg(1)))
	case v.Op == ir.OpSub:
		return result(arg(0).Minus(arg(1)))
	case v.Op == ir.OpMul || v.Op == ir.OpShl:
		return result(arg(0).Times(factor(v)))
	case v.Op == ir.OpExtractValue:
		return result(w.unchecked(v, signed))
	case v.Op == ir.OpTrunc:
		return result(arg(0))
	case v.Op == ir.OpSelect && w.truth(v.Arg(0)):
		return w.read(v.Arg(1), signed)
	case v.Op == ir.OpSelect:
		return w.read(v.Arg(2), signed)
	case v.Op == ir.OpZExt:
		return w.read(v.Arg(0), signed && v.Has(ir.NonNeg))
	case v.Op == ir.OpPtrToInt:
		return w.read(v.Arg(0), signed)
	}
	isSigned := v.Op == ir.OpSExt || v.Op == ir.OpAShr || v.Op == ir.OpSDiv || v.Intrinsic() == ir.SMin || v.Intrinsic() == ir.SMax
	if signed != isSigned {
		return w.convert(v, signed)
	}
	return w.oneSided(v, signed)
}

// oneSided is arithmetic for an operation that is defined on one reading of its operands.
func (w *path) oneSided(v *ir.Value, signed bool) linear.Form {
	x := w.read(v.Arg(0), signed)
	if (v.Op.IsShift() || v.Op.IsDivision()) && v.Has(ir.Exact) {
		// With a remainder it is poison, so any rounding will do. Away from zero, it is zero only if the dividend is.
		if w.decide(opposite(x)) {
			return w.floorDiv(x, factor(v))
		}
		return w.floorDiv(x.Offset(factor(v)-1), factor(v))
	}
	switch v.Op {
	case ir.OpSExt:
		return x
	case ir.OpAShr:
		return w.floorDiv(x, factor(v))
	case ir.OpSDiv:
		if w.decide(opposite(x)) {
			return w.floorDiv(x.Times(-1), factor(v)).Times(-1)
		}
		return w.floorDiv(x, factor(v))
	case ir.OpLShr, ir.OpUDiv:
		return w.quotient(v.Arg(0), factor(v))
	case ir.OpURem:
		return x.Minus(w.quotient(v.Arg(0), factor(v)).Times(factor(v)))
	case ir.OpGEP:
		return w.address(v, x)
	case ir.OpAnd:
		return w.commonBits(v)
	}
	switch y := w.read(v.Arg(1), signed); {
	case v.Op == ir.OpOr:
		return x.Plus(y).Minus(w.commonBits(v))
	case v.Op == ir.OpXor:
		return x.Plus(y).Minus(w.commonBits(v).Times(2))
	case v.Intrinsic() == ir.USubSat && w.decide(margin(ir.ULT, x, y)):
		return linear.Form{}
	case v.Intrinsic() == ir.USubSat:
		return x.Minus(y)
	case w.decide(margin(v.Intrinsic().MinMaxPred(), x, y)):
		return x
	default:
		return y
	}
}

func (w *path) address(gep *ir.Value, base linear.Form) linear.Form {
	moved := base.Plus(w.read(gep.Arg(1), !gep.Has(ir.NUW)).Times(gep.ElemType().Size()))
	if gep.Has(ir.NUW) || gep.Has(ir.NUSW) {
		return moved
	}
	return w.wrap(moved, gep.Type, false)
}

func (w *path) floorDiv(x linear.Form, divisor int64) linear.Form {
	q := w.newVar()
	remainder := x.Minus(q.Times(divisor))
	w.system.NonNegative(remainder)
	w.system.NonNegative(linear.Constant(divisor - 1).Minus(remainder))
	return q
}

func (w *path) quotient(v *ir.Value, divisor int64) linear.Form {
	return w.once(reading{what: quotientOf, value: v, number: divisor}, func() linear.Form { return w.floorDiv(w.read(v, false), divisor) })
}

// commonBits returns the unsigned "and" of a bitwise instruction's operands. Their sum is that plus their "or", or twice that plus their "xor".
func (w *path) commonBits(v *ir.Value) linear.Form {
	a, b := v.Arg(0), v.Arg(1)
	if b.Op == ir.OpInt {
		x := w.read(a, false)
		switch low, high := b.Int().Plus(1), b.Int().Neg(); {
		case b.IsAllOnes():
			return x
		case low.IsPowerOfTwo() && low.BitLen() <= maxFactorBits:
			return x.Minus(w.quotient(a, int64(low.Uint64())).Times(int64(low.Uint64())))
		case high.IsPowerOfTwo() && high.BitLen() <= maxFactorBits:
			return w.quotient(a, int64(high.Uint64())).Times(int64(high.Uint64()))
		}
	}
	if a.IsLocal() && b.IsLocal() && a.ID() > b.ID() {
		a, b = b, a
	}
	return w.once(reading{what: commonBitsOf, value: a, other: b}, func() linear.Form {
		common := w.newVar()
		w.system.NonNegative(common)
		for _, operand := range [...]*ir.Value{a, b} {
			w.system.NonNegative(w.wrap(w.read(operand, false), v.Type, false).Minus(common))
		}
		return common
	})
}
