package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A formula is in ordinary arithmetic, which does not wrap, on variables that have the values that
// their types give them. Where the machine's arithmetic may wrap, that is written out, as in u32(n - 1).

// A sum is a constant plus multiples of atoms.
type sum struct {
	constant *big.Int
	atoms    []atom
}

// An atom is text that binds at least as tightly as a product.
type atom struct {
	times *big.Int
	text  string
}

func number(n *big.Int) sum { return sum{constant: n} }

func atomic(format string, args ...any) sum {
	return sum{new(big.Int), []atom{{big.NewInt(1), fmt.Sprintf(format, args...)}}}
}

// plus returns a + times × b.
func (a sum) plus(times *big.Int, b sum) sum {
	total := sum{new(big.Int).Add(a.constant, new(big.Int).Mul(times, b.constant)), slices.Clone(a.atoms)}
	for _, next := range b.atoms {
		next.times = new(big.Int).Mul(times, next.times)
		if i := slices.IndexFunc(total.atoms, func(other atom) bool { return other.text == next.text }); i >= 0 {
			total.atoms[i].times = next.times.Add(next.times, total.atoms[i].times)
		} else {
			total.atoms = append(total.atoms, next)
		}
	}
	total.atoms = slices.DeleteFunc(total.atoms, func(t atom) bool { return t.times.Sign() == 0 })
	return total
}

func (a sum) add(b sum) sum       { return a.plus(big.NewInt(1), b) }
func (a sum) minus(b sum) sum     { return a.plus(big.NewInt(-1), b) }
func (a sum) offset(by int64) sum { return a.add(number(big.NewInt(by))) }

func (a sum) times(b sum) sum {
	switch {
	case len(a.atoms) == 0:
		return number(new(big.Int)).plus(a.constant, b)
	case len(b.atoms) == 0:
		return b.times(a)
	}
	return atomic("%s * %s", a.tight(), b.tight())
}

// String puts what is added before what is subtracted.
func (a sum) String() string {
	parts := slices.Clone(a.atoms)
	if a.constant.Sign() != 0 || len(parts) == 0 {
		parts = append(parts, atom{a.constant, ""})
	}
	if i := slices.IndexFunc(parts, func(t atom) bool { return t.times.Sign() > 0 }); i > 0 {
		parts = slices.Concat(parts[i:i+1], parts[:i], parts[i+1:])
	}
	var text strings.Builder
	for i, part := range parts {
		switch negative := part.times.Sign() < 0; {
		case i > 0 && negative:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		case negative:
			text.WriteString("-")
		}
		switch size := new(big.Int).Abs(part.times).String(); {
		case part.text == "":
			text.WriteString(size)
		case size == "1":
			text.WriteString(part.text)
		default:
			text.WriteString(size + " * " + part.text)
		}
	}
	return text.String()
}

// tight returns the sum as an operand of a product or quotient.
func (a sum) tight() string {
	text := a.String()
	if len(a.atoms) == 0 && a.constant.Sign() >= 0 || len(a.atoms) == 1 && text == a.atoms[0].text && (!strings.Contains(text, " ") || isCall(text)) {
		return text
	}
	return "(" + text + ")"
}

func isCall(text string) bool {
	name, _, _ := strings.Cut(text, "(")
	return name != "" && !strings.Contains(name, " ") && !strings.Contains(text, ") * ") && strings.HasSuffix(text, ")")
}

// maxFormulaSize is the most nodes of an expression that a reader could take in.
const maxFormulaSize = 40

// A writer turns expressions into formulas.
type writer struct {
	*namer
	loose bool // leave out the conversions
	// failed says that some part had no words in the source.
	failed bool
}

// sum returns e's value, read as signed or as unsigned.
func (w *writer) sum(e *scev.Expr, signed bool) sum {
	if e.Size() > maxFormulaSize {
		return w.fail()
	}
	if e.Kind != scev.Const && e.Kind != scev.Unknown && w.s != nil {
		if held, ok := w.holder(e, signed); ok {
			return held
		}
	}
	switch e.Kind {
	case scev.Const:
		if signed {
			return number(e.Int.SignedBig())
		}
		return number(e.Int.Big())
	case scev.Unknown:
		return w.leaf(e, signed)
	case scev.PtrToInt:
		return w.sum(e.Ops[0], signed)
	case scev.Add, scev.Mul, scev.Trunc:
		return w.arithmetic(e, signed)
	case scev.AddRec:
		return w.counter(e, signed)
	}
	value, isSigned := w.function(e)
	return w.read(value, e, isSigned, signed)
}

func (w *writer) fail() sum {
	w.failed = true
	return atomic("…")
}

func (w *writer) convert(value sum, e *scev.Expr, signed bool) sum {
	if w.loose {
		return value
	}
	return atomic("%s%d(%v)", map[bool]string{true: "i", false: "u"}[signed], e.Width(), value)
}

// read converts a value of e from one reading to another, unless they agree.
func (w *writer) read(value sum, e *scev.Expr, isSigned, wantSigned bool) sum {
	if isSigned == wantSigned || w.loose || w.s.Range(e).IsNonNegative() {
		return value
	}
	return w.convert(value, e, wantSigned)
}

// holder uses the source's own word for e, or the no-wrap flag of the arithmetic that computes it.
func (w *writer) holder(e *scev.Expr, signed bool) (sum, bool) {
	v := w.s.Holder(e)
	if v == nil {
		return sum{}, false
	}
	const oneOperation = 3 // nodes, which are as plain as a name
	if t, named := termOf(v, 0); named && (v.Op == ir.OpPhi || e.Size() > oneOperation) {
		return w.named(t, e, signed), true
	}
	if v.Op != ir.OpAdd && v.Op != ir.OpSub && v.Op != ir.OpMul || !v.Has(map[bool]ir.Flags{true: ir.NSW, false: ir.NUW}[signed]) {
		return sum{}, false
	}
	x, y := w.s.Of(v.Arg(0)), w.s.Of(v.Arg(1))
	// Writing the operands must come to an end: each is smaller than e, or is the counter that e is a step from.
	shrinks := (x.Size() < e.Size() || e.Kind == scev.AddRec) && y.Size() < e.Size()
	leadsBack := x == e || w.s.Holder(x) == v || x.Kind == scev.AddRec && v.Arg(0).Op != ir.OpPhi
	if !shrinks || leadsBack {
		return sum{}, false
	}
	switch a, b := w.sum(x, signed), w.sum(y, signed); v.Op {
	case ir.OpAdd:
		return a.add(b), true
	case ir.OpSub:
		return a.minus(b), true
	default:
		return a.times(b), true
	}
}

func (w *writer) named(t term, e *scev.Expr, signed bool) sum {
	isSigned, known := t.isSigned()
	return w.read(atomic("%s", t.text), e, isSigned || !known && signed, signed)
}

func (w *writer) leaf(e *scev.Expr, signed bool) sum {
	if t, named := termOf(e.Value, maxNameDepth); named {
		return w.named(t, e, signed)
	} else if w.f.Subprogram() == nil {
		return atomic("%s", w.f.Namer().Operand(e.Value))
	}
	return atomic("[%s]", w.describe(e.Value))
}

// counter writes a recurrence in terms of a variable of its loop.
func (w *writer) counter(e *scev.Expr, signed bool) sum {
	for phi := range e.Loop.Header.Phis() {
		t, named := w.termOfPhi(phi)
		if !named || !scev.Describes(phi.Type) {
			continue
		} else if w.s == nil {
			return atomic("%s", t.text)
		}
		if own := w.s.Of(phi); own == e {
			return w.named(t, e, signed)
		} else if own.Type == e.Type && own.IsAffine(e.Loop) && e.IsAffine(e.Loop) && own.Step() == e.Step() && !own.Type.IsPtr() {
			ahead, _, _ := w.unwrapped(w.s.Sub(e, own), signed)
			return w.convert(atomic("%s", t.text).add(ahead), e, signed)
		}
	}
	return w.fail()
}

// arithmetic writes a sum, product or truncation, converted unless its operands' ranges keep it in its type's.
func (w *writer) arithmetic(e *scev.Expr, signed bool) sum {
	value, low, high := w.unwrapped(e, signed)
	room := e.Width()
	if signed {
		room--
	}
	staysInType := high.BitLen() <= room && (low.Sign() >= 0 || signed && low.BitLen() <= room)
	if staysInType || e.Type.IsPtr() {
		return value
	}
	return w.convert(value, e, signed)
}

// unwrapped returns a number that e is congruent to, and bounds on it. Each operand is read in whichever way is plainest.
func (w *writer) unwrapped(e *scev.Expr, signed bool) (value sum, low, high *big.Int) {
	if e.Kind != scev.Add && e.Kind != scev.Mul && e.Kind != scev.Trunc {
		signed = w.prefersSigned(e, signed)
		low, high = w.bounds(e, signed)
		return w.sum(e, signed), low, high
	}
	value, low, high = w.unwrapped(e.Ops[0], signed)
	for _, op := range e.Ops[1:] {
		part, least, most := w.unwrapped(op, signed)
		if e.Kind == scev.Add {
			value, low, high = value.add(part), low.Add(low, least), high.Add(high, most)
			continue
		}
		corners := []*big.Int{new(big.Int).Mul(low, least), new(big.Int).Mul(low, most), new(big.Int).Mul(high, least), new(big.Int).Mul(high, most)}
		value, low, high = value.times(part), slices.MinFunc(corners, (*big.Int).Cmp), new(big.Int).Set(slices.MaxFunc(corners, (*big.Int).Cmp))
	}
	return value, low, high
}

// prefersSigned reports whether an operand is written more plainly as signed.
func (w *writer) prefersSigned(e *scev.Expr, otherwise bool) bool {
	if e.Kind == scev.Unknown {
		t, _ := termOf(e.Value, maxNameDepth)
		signed, known := t.isSigned()
		return signed || !known && otherwise
	}
	return e.Kind == scev.Const || e.Kind == scev.SExt || e.Kind.MinMaxPred().IsSigned() || e.Kind == scev.AddRec && otherwise
}

func (w *writer) bounds(e *scev.Expr, signed bool) (least, most *big.Int) {
	switch {
	case w.s == nil:
		return new(big.Int), new(big.Int)
	case signed:
		return w.s.Range(e).SMin().SignedBig(), w.s.Range(e).SMax().SignedBig()
	}
	return w.s.Range(e).UMin().Big(), w.s.Range(e).UMax().Big()
}

// function writes the operations that read their operands in one way, and says which.
func (w *writer) function(e *scev.Expr) (value sum, signed bool) {
	signed = e.Kind == scev.SExt || e.Kind.MinMaxPred().IsSigned()
	var args []sum
	var list []string
	for _, op := range e.Ops {
		args = append(args, w.sum(op, signed))
		list = append(list, args[len(args)-1].String())
	}
	switch e.Kind {
	case scev.ZExt, scev.SExt:
		return args[0], signed
	case scev.UDiv:
		return atomic("floor(%s / %s)", args[0].tight(), args[1].tight()), signed
	case scev.URem:
		return atomic("mod(%v, %v)", args[0], args[1]), signed
	case scev.UMax, scev.SMax:
		return atomic("max(%s)", strings.Join(list, ", ")), signed
	case scev.UMin, scev.SMin, scev.UMinSeq:
		return atomic("min(%s)", strings.Join(list, ", ")), signed
	case scev.Ctpop:
		return atomic("popcount(%v)", args[0]), signed
	case scev.Ctlz:
		return atomic("bitlength(%v)", args[0]).times(number(big.NewInt(-1))).offset(int64(e.Ops[0].Width())), signed
	}
	return w.fail(), signed
}
