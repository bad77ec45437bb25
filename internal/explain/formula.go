package explain

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

const (
	// maxFormulaSize is the most nodes of an expression that a reader could take in.
	maxFormulaSize = 40
	// maxSteps bounds the values and expressions that one formula looks at.
	maxSteps = 400
)

// A writer turns values and expressions into formulas.
//
// It works in two steps. A sum that is congruent to a value equals it modulo 2^width, which is all that wrapping arithmetic
// promises. To fit it is to make it equal: by its bounds it may be so already, and otherwise it is put in a conversion.
type writer struct {
	*namer
	// voc and scope are nil in a reason, where the gist matters: any name that a value has had will do, and wrapping is left out.
	voc   *vocabulary
	scope *scev.Scope

	useAny bool // see [writer.mayUse]
	avoid  string
	depth  int // of places within places
	steps  int

	vague  bool // some part is in brackets
	failed bool // some part cannot be written at all
}

func (w *writer) fail() sum {
	w.failed = true
	return atomic(valuesOf(1, false), "…")
}

// sum returns e's value, read as signed or as unsigned.
func (w *writer) sum(e *scev.Expr, signed bool) sum { return w.fit(w.expr(e, signed), e, signed) }

// fit makes a sum that is congruent to e equal to it.
func (w *writer) fit(a sum, e *scev.Expr, signed bool) sum {
	a = a.paired()
	values := valuesOf(e.Width(), signed)
	switch {
	case w.scope == nil:
		return a
	case values.holds(a.bounds), valuesOf(e.Width(), !signed).holds(a.bounds) && w.scope.Range(e).IsNonNegative():
		return a.within(w.boundsOf(e, signed))
	}
	return wrapped(a, e.Width(), signed).within(w.boundsOf(e, signed))
}

// wrapped returns a as an integer type holds it.
func wrapped(a sum, width int, signed bool) sum {
	values, span := valuesOf(width, signed), new(big.Int).Lsh(one, uint(width))
	if values.holds(a.bounds) {
		return a
	}
	for _, t := range a.atoms {
		if t.wraps >= width { // one conversion does for both
			return wrapped(a.plus(t.times, t.args[0].minus(t.sum())), width, signed)
		}
	}
	conversion := atom{text: fmt.Sprintf("u%d(%v)", width, a), bounds: values, wraps: width, args: []sum{a}}
	switch {
	case a.isNumber():
		n := new(big.Int).Sub(a.constant, values.low)
		return number(n.Mod(n, span).Add(n, values.low))
	case signed:
		conversion.text = fmt.Sprintf("i%d(%v)", width, a)
	case width%8 != 0:
		conversion.text = fmt.Sprintf("mod(%v, %v)", a, span)
	}
	return conversion.sum()
}

func (w *writer) boundsOf(e *scev.Expr, signed bool) interval {
	if w.scope == nil {
		return valuesOf(e.Width(), signed)
	}
	r := w.scope.Range(e)
	if signed {
		return interval{r.SMin().SignedBig(), r.SMax().SignedBig()}
	}
	return interval{r.UMin().Big(), r.UMax().Big()}
}

// word returns a term that holds e. One whose sign the source does not give is read as it is first wanted in its loop.
func (w *writer) word(t term, e *scev.Expr, signed bool) sum {
	positive := valuesOf(e.Width()-1, false)
	if e.Type.IsPtr() {
		unit := max(sizeOf(t.pointee()), 1)
		elements := interval{new(big.Int), new(big.Int).Div(valuesOf(e.Width(), false).high, big.NewInt(unit))}
		address := atom{text: t.text, bounds: elements, unit: unit}.sum()
		if isReference(t.typ) && t.holder.kind == noContainer && tagOf(t.typ) != "pointer_type" {
			address = atom{text: "&" + t.text, bounds: elements, unit: unit}.sum()
		}
		if t.beyond != "" {
			address = address.add(atomic(interval{elements.low, new(big.Int).Rsh(elements.high, 1)}, "%s", t.beyond))
		}
		return address.scaled(big.NewInt(unit))
	}
	if isSigned, known := signOf(t.typ); known {
		signed = isSigned
	} else if w.voc != nil {
		if _, chosen := w.voc.signs[t.text]; !chosen {
			w.voc.signs[t.text] = signed
		}
		signed = w.voc.signs[t.text]
	}
	value := atomic(w.boundsOf(e, signed), "%s", t.text)
	if t.isSize {
		value = atomic(value.within(positive).bounds, "%s", t.text)
	}
	return value
}

// expr returns a sum that is congruent to e. signed says how it will be read.
func (w *writer) expr(e *scev.Expr, signed bool) sum {
	if w.steps++; w.steps > maxSteps {
		return w.fail()
	} else if e.Kind == scev.Const {
		return number(e.Int.SignedBig())
	} else if t, ok := w.named(e); ok {
		return w.word(t, e, signed)
	} else if a, ok := w.eliminated(e, signed); ok {
		return a
	} else if e.Size() > maxFormulaSize {
		return w.fail()
	}
	switch e.Kind {
	case scev.Unknown:
		return w.leaf(e, signed)
	case scev.PtrToInt, scev.Trunc:
		return w.expr(e.Ops[0], signed)
	case scev.Add:
		return w.addition(e, signed)
	case scev.Mul:
		return w.multiplication(e, signed)
	case scev.AddRec:
		return w.counter(e)
	}
	return w.function(e)
}

func (w *writer) leaf(e *scev.Expr, signed bool) sum {
	v := e.Value
	if v.Op == ir.OpNull {
		return small(0)
	} else if a, ok := w.operation(v, signed); ok {
		return a
	} else if object, ok := w.objectAt(v); ok && tagOf(object.typ) == "array_type" && len(stridesOf(object.typ)) == 1 {
		return w.word(object, e, signed)
	}
	w.vague = true
	t, _ := w.termOf(v, maxNameDepth)
	return w.word(term{text: w.bracket(v), typ: t.typ, holder: t.holder, isSize: t.isSize}, e, signed)
}

func (w *writer) objectAt(address *ir.Value) (term, bool) {
	if w.voc == nil {
		return w.namer.object(address)
	}
	return w.object(address)
}

// counter writes a recurrence for which no variable of the vocabulary has served.
func (w *writer) counter(e *scev.Expr) sum {
	if w.voc != nil {
		return w.fail()
	}
	return w.gist(w.f.SCEV().Holder(e), maxNameDepth)
}

// gist writes a value for a reason, if it is a variable or is plain arithmetic on variables. v may be nil.
func (w *writer) gist(v *ir.Value, depth int) sum {
	if v == nil || v.IsErased() || depth == 0 {
		return w.fail()
	} else if v.Op == ir.OpInt {
		return number(v.Int().SignedBig())
	} else if t, named := w.termOf(v, 0); named {
		return atomic(valuesOf(v.Type.Bits+1, true), "%s", t.text)
	}
	switch {
	case v.Op.IsCast():
		return w.gist(v.Arg(0), depth-1)
	case v.Op == ir.OpShl && v.Arg(1).Op == ir.OpInt:
		return binary(v.Op, w.gist(v.Arg(0), depth-1), w.gist(v.Arg(1), 1), v.Type.Bits)
	case v.Op == ir.OpAdd || v.Op == ir.OpSub || v.Op == ir.OpMul:
		return combine(v.Op, w.gist(v.Arg(0), depth/2), w.gist(v.Arg(1), depth/2))
	}
	return w.fail()
}

// eliminated writes e as a multiple of a variable plus the rest, if that leaves fewer parts that have no name. That is how
// a formula comes to speak of an outer loop's counter, or of a variable that has been changed since its old value went into e.
func (w *writer) eliminated(e *scev.Expr, signed bool) (sum, bool) {
	if w.voc == nil || e.Kind != scev.Add && e.Kind != scev.AddRec && e.Kind != scev.Unknown && e.Kind != scev.Mul {
		return sum{}, false
	}
	nameless := w.nameless(e)
	if len(nameless) == 0 {
		return sum{}, false
	}
	s := w.s
	for _, word := range w.voc.words {
		held, whole := s.PtrToInt(word.expr), s.PtrToInt(e)
		if !w.mayUse(word) || held == nil || whole == nil || held.Type != whole.Type || word.expr.Kind == scev.Unknown {
			continue
		}
		for _, times := range multiples(s, whole, held) {
			if rest := s.Sub(whole, s.Mul(times, held)); len(w.nameless(rest)) < len(nameless) {
				return w.word(word.term, word.expr, signed).times(w.expr(times, signed)).add(w.expr(rest, signed)), true
			}
		}
	}
	return sum{}, false
}

// multiples guesses how many times a variable's value goes into e.
func multiples(s *scev.Analysis, e, held *scev.Expr) []*scev.Expr {
	guesses := []*scev.Expr{s.Int(e.Type, 1), s.Int(e.Type, -1)}
	if e.Kind == scev.AddRec && held.IsAffine(e.Loop) && e.IsAffine(e.Loop) && held.Step().IsConst() {
		if step := held.Step().Int; step.IsNegative() {
			guesses = append(guesses, s.DivideExactly(s.Neg(e.Step()), step.Neg()))
		} else if !step.IsZero() {
			guesses = append(guesses, s.DivideExactly(e.Step(), step))
		}
	}
	return slices.DeleteFunc(guesses, func(times *scev.Expr) bool { return times == nil })
}

// nameless returns the leaves and the loops in e that no word accounts for.
func (w *writer) nameless(e *scev.Expr) map[any]bool {
	found := map[any]bool{}
	var visit func(e *scev.Expr)
	visit = func(e *scev.Expr) {
		if _, named := w.named(e); named || e.Size() > maxFormulaSize {
			return
		} else if e.Kind == scev.Unknown {
			found[e.Value] = true
		} else if e.Kind == scev.AddRec {
			found[e.Loop] = true
		}
		for _, op := range e.Ops {
			visit(op)
		}
	}
	visit(e)
	return found
}

// addition writes e as what is added less what is subtracted, so that a guard such as i < n can show that n - i does not wrap.
func (w *writer) addition(e *scev.Expr, signed bool) sum {
	total := small(0)
	var added, subtracted []*scev.Expr
	for _, op := range e.Ops {
		total = total.add(w.expr(op, signed))
		if op.IsConst() && op.Int.IsNegative() || op.Kind == scev.Mul && op.Ops[0].IsConst() && op.Ops[0].Int.IsNegative() {
			subtracted = append(subtracted, op)
		} else {
			added = append(added, op)
		}
	}
	if w.scope == nil || e.Type.IsPtr() || valuesOf(e.Width(), signed).holds(total.paired().bounds) || len(added) == 0 {
		return total
	}
	op, x, y := ir.OpAdd, added[0], w.s.Sub(e, added[0])
	if len(subtracted) > 0 {
		op, x, y = ir.OpSub, w.s.Add(added...), w.s.Neg(w.s.Add(subtracted...))
	}
	if x == e || y == e || !w.scope.Fits(op, x, y).Has(noWrap(signed)) {
		return total
	}
	exact := combine(op, w.sum(x, signed), w.sum(y, signed)).within(valuesOf(e.Width(), signed))
	if exact.String() != total.paired().String() {
		return total // it has conversions of its own
	}
	return exact
}

func (w *writer) multiplication(e *scev.Expr, signed bool) sum {
	total := small(1)
	for _, op := range e.Ops {
		if factor := w.expr(op, signed); op.IsConst() || len(e.Ops) == 2 && e.Ops[0].IsConst() {
			total = total.times(factor)
		} else {
			total = total.times(factor.paired())
		}
	}
	return total
}

func noWrap(signed bool) ir.Flags {
	if signed {
		return ir.NSW
	}
	return ir.NUW
}

func combine(op ir.Op, x, y sum) sum {
	switch op {
	case ir.OpAdd:
		return x.add(y)
	case ir.OpSub:
		return x.minus(y)
	}
	return x.times(y)
}

// function writes the operations that read their operands in one way.
func (w *writer) function(e *scev.Expr) sum {
	signed := e.Kind == scev.SExt || e.Kind == scev.AShr || e.Kind == scev.SDiv || e.Kind == scev.SRem || e.Kind.MinMaxPred().IsSigned()
	if e.Kind == scev.Cmp {
		return w.comparison(e.Pred, e.Ops[0], e.Ops[1])
	} else if e.Kind == scev.Select || e.NeedsLoop() {
		return w.fail()
	}
	var args []sum
	for _, op := range e.Ops {
		args = append(args, w.sum(op, signed))
	}
	bits := interval{new(big.Int), big.NewInt(int64(e.Width()))}
	switch e.Kind {
	case scev.ZExt, scev.SExt:
		return args[0]
	case scev.UMax, scev.SMax:
		return extremeOf("max", args...)
	case scev.UMin, scev.SMin, scev.UMinSeq:
		return extremeOf("min", args...)
	case scev.Ctpop:
		return atomic(bits, "popcount(%v)", args[0])
	case scev.Ctlz:
		most := args[0].bounds.high.BitLen()
		length := interval{big.NewInt(int64(greatest(args[0].bounds.low, bits.low).BitLen())), big.NewInt(int64(most))}
		return number(bits.high).minus(atomic(length, "bitlength(%v)", args[0]))
	case scev.UDiv, scev.URem, scev.SDiv, scev.SRem, scev.Shl, scev.LShr, scev.AShr, scev.And, scev.Or, scev.Xor:
		// Here a divisor of zero counts as one, and a shift may pass the width, as no formula would say.
		if shift := e.Kind.Op().IsShift(); w.scope == nil || shift && args[1].bounds.high.Cmp(bits.high) < 0 || !shift {
			return binary(e.Kind.Op(), args[0], args[1], e.Width())
		}
	}
	return w.fail()
}

// comparison writes a truth as 1 or 0.
func (w *writer) comparison(p ir.Pred, x, y *scev.Expr) sum {
	if x.Type.IsPtr() {
		return w.fail()
	}
	symbol := map[ir.Pred]string{ir.EQ: "==", ir.NE: "!=", ir.ULT: "<", ir.SLT: "<", ir.ULE: "<=", ir.SLE: "<=", ir.UGT: ">", ir.SGT: ">", ir.UGE: ">=", ir.SGE: ">="}[p]
	return atomic(valuesOf(1, false), "(%v %s %v)", w.sum(x, p.IsSigned()), symbol, w.sum(y, p.IsSigned()))
}

// binary writes a division, a shift or a bitwise operation, of operands that have been read as it reads them.
func binary(op ir.Op, x, y sum, width int) sum {
	if op.IsShift() && y.isNumber() && y.constant.IsInt64() && y.constant.Int64() < int64(width) {
		y = number(new(big.Int).Lsh(one, uint(y.constant.Int64())))
	} else if op.IsShift() {
		y = atomic(interval{one, new(big.Int).Lsh(one, uint(width-1))}, "pow(2, %v)", y)
	}
	switch op {
	case ir.OpShl:
		return x.times(y)
	case ir.OpUDiv, ir.OpLShr, ir.OpAShr:
		return x.over(y, down)
	case ir.OpSDiv:
		return x.over(y, towardZero)
	case ir.OpURem, ir.OpSRem:
		most := new(big.Int).Sub(greatest(y.bounds.high, new(big.Int).Neg(y.bounds.low)), one)
		if x.bounds.low.Sign() >= 0 && y.bounds.low.Sign() >= 0 {
			return atomic(interval{new(big.Int), most}, "mod(%v, %v)", x, y)
		}
		return atomic(interval{new(big.Int).Neg(most), most}, "rem(%v, %v)", x, y)
	}
	symbol := map[ir.Op]string{ir.OpAnd: "&", ir.OpOr: "|", ir.OpXor: "^"}[op]
	return atomic(valuesOf(width, false), "(%s %s %s)", x.factor(), symbol, y.factor())
}
