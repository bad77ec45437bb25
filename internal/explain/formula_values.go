package explain

import (
	"math/big"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// An instruction says more than its expression does: its flags are the source's promise that it does not overflow. So where
// there is a value, its formula follows the instructions. A value in the vocabulary's loop is written as it is on the first trip.

// value returns v, read as signed or as unsigned.
func (w *writer) value(v *ir.Value, signed bool) sum {
	e := w.first(v)
	if e == nil {
		return w.fail()
	}
	return w.fit(w.congruent(v, signed), e, signed)
}

// first returns v's expression on the first trip, or nil.
func (w *writer) first(v *ir.Value) *scev.Expr {
	e, l := w.s.Of(v), w.voc.loop
	if e == nil || w.voc.anyTrip || w.s.Invariant(e, l) {
		return e
	}
	return w.s.AtIteration(e, l, w.s.Int(e.IntType(), 0))
}

// congruent returns a sum that is congruent to v.
func (w *writer) congruent(v *ir.Value, signed bool) sum {
	e := w.first(v)
	if w.steps++; e == nil || w.steps > maxSteps {
		return w.fail()
	}
	if _, named := w.named(e); !named && !e.IsConst() {
		if l := w.voc.loop; v.Op == ir.OpPhi && v.Block() == l.Header && l.Preheader() != nil && !w.voc.anyTrip {
			return w.congruent(v.ArgFrom(l.Preheader()), signed)
		}
		trial := *w
		trial.vague = false
		if a, ok := trial.operation(v, signed); ok && !trial.vague && !trial.failed {
			w.steps = trial.steps
			return a
		}
		w.steps = trial.steps
	}
	return w.expr(e, signed)
}

// operation writes an instruction in terms of its operands, if it is one that a formula can say.
func (w *writer) operation(v *ir.Value, signed bool) (sum, bool) {
	if w.voc == nil || !v.IsInstr() || !scev.Describes(v.Type) || v.NumArgs() == 0 || !scev.Describes(v.Arg(0).Type) {
		return sum{}, false
	}
	x := v.Arg(0)
	switch op, id := v.Op, v.Intrinsic(); {
	case op == ir.OpZExt || op == ir.OpSExt:
		return w.value(x, op == ir.OpSExt || v.Has(ir.NonNeg) && w.isSigned(x)), true
	case op == ir.OpTrunc || op == ir.OpPtrToInt || op == ir.OpFreeze || op == ir.OpPhi && v.NumArgs() == 1:
		return w.congruent(x, signed), op != ir.OpPtrToInt || v.Type.Bits <= x.Type.IndexBits()
	case op == ir.OpICmp && w.first(x) != nil && w.first(v.Arg(1)) != nil:
		return w.comparison(v.Pred(), w.first(x), w.first(v.Arg(1))), true
	case op == ir.OpGEP:
		return w.offsetPointer(v)
	case op == ir.OpAdd && w.roundsUp(x, v.Arg(1)):
		return w.value(x.Arg(0), false).over(w.sum(w.first(x).Ops[1], false), up), true
	case op == ir.OpAdd || op == ir.OpSub || op == ir.OpMul || op == ir.OpShl && v.Arg(1).Op == ir.OpInt:
		return w.arithmetic(v, signed), true
	case op.IsDivision() || op.IsShift():
		signed = op == ir.OpSDiv || op == ir.OpSRem || op == ir.OpAShr || op == ir.OpShl && v.Has(ir.NSW)
		a := binary(op, w.value(x, signed), w.value(v.Arg(1), signed), v.Type.Bits)
		if op == ir.OpShl && v.Has(noWrap(signed)) {
			a = a.within(valuesOf(v.Type.Bits, signed))
		}
		return a, true
	case id == ir.SMin || id == ir.UMin:
		return extremeOf("min", w.value(x, id == ir.SMin), w.value(v.Arg(1), id == ir.SMin)), true
	case id == ir.SMax || id == ir.UMax:
		return extremeOf("max", w.value(x, id == ir.SMax), w.value(v.Arg(1), id == ir.SMax)), true
	case id == ir.USubSat:
		return extremeOf("max", small(0), w.value(x, false).minus(w.value(v.Arg(1), false))), true
	}
	return sum{}, false
}

// roundsUp reports whether what is added to a quotient is 1 just if the division leaves a remainder, as in Rust's div_ceil.
func (w *writer) roundsUp(quotient, added *ir.Value) bool {
	q := w.first(quotient)
	if quotient.Op != ir.OpUDiv && quotient.Op != ir.OpLShr || q == nil || q.Kind != scev.UDiv || q.Ops[0] != w.first(quotient.Arg(0)) {
		return false
	}
	remainder := w.s.URem(q.Ops[0], q.Ops[1])
	if added.Op != ir.OpZExt {
		return w.first(added) == remainder && q.Ops[1] == w.s.Int(q.Type, 2)
	}
	test := added.Arg(0)
	return test.Op == ir.OpICmp && test.Pred() == ir.NE && test.Arg(1).IsZero() && w.first(test.Arg(0)) == remainder
}

// isSigned reports whether the source has v as a signed integer.
func (w *writer) isSigned(v *ir.Value) bool {
	e := w.first(v)
	if e == nil {
		return false
	}
	t, _ := w.named(e)
	signed, known := signOf(t.typ)
	return signed || !known && v.Has(ir.NSW)
}

func (w *writer) arithmetic(v *ir.Value, signed bool) sum {
	apply := func(read func(*ir.Value, bool) sum, signed bool) sum {
		x, y := read(v.Arg(0), signed), read(v.Arg(1), signed)
		if v.Op == ir.OpShl {
			return binary(v.Op, x, y, v.Type.Bits)
		} else if v.Op == ir.OpMul && !x.isNumber() && !y.isNumber() {
			x, y = x.paired(), y.paired()
		}
		return combine(v.Op, x, y)
	}
	loose := apply(w.congruent, signed)
	if valuesOf(v.Type.Bits, signed).holds(loose.paired().bounds) {
		return loose
	}
	// The flag helps if the operands need no conversions to be read as it reads them.
	for _, signed := range [...]bool{signed, !signed} {
		if v.Has(noWrap(signed)) {
			if exact := apply(w.value, signed); exact.String() == loose.paired().String() {
				return exact.within(valuesOf(v.Type.Bits, signed))
			}
		}
	}
	if e := w.first(v); e.Kind == scev.Add {
		trial := *w
		if guarded := trial.addition(e, signed); !trial.failed && guarded.String() == loose.String() {
			return guarded
		}
	}
	return loose
}

// offsetPointer writes a GEP that stays within its object, and so does not wrap.
func (w *writer) offsetPointer(v *ir.Value) (sum, bool) {
	parts, ok := v.GEPSteps(nil)
	if !ok || !v.Has(ir.NUSW) {
		return sum{}, false
	}
	address := w.congruent(v.Arg(0), false)
	for _, part := range parts {
		if address = address.offset(part.Offset); part.Index != nil {
			address = address.plus(big.NewInt(part.Stride), w.index(part.Index))
		}
	}
	return address, true
}
