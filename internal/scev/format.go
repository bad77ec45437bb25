package scev

import (
	"fmt"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A Format says how expressions are written. The notation is LLVM's, where LLVM has one.
type Format struct {
	Value func(*ir.Value) string
	Block func(*ir.Block) string
	// NoWrap, if set, gives the facts to show on each recurrence.
	NoWrap func(*Expr) ir.Flags
}

// maxText bounds the length of a written expression, whose shared parts are spelt out each time.
const maxText = 1 << 14

// String returns e with the names that its values have in memory.
func (e *Expr) String() string {
	return (&Format{Value: (*ir.Value).String, Block: (*ir.Block).String}).Text(e)
}

// Text writes an expression.
func (f *Format) Text(e *Expr) string {
	var w strings.Builder
	f.write(&w, e)
	return w.String()
}

func (f *Format) write(w *strings.Builder, e *Expr) {
	switch name := kindTable[e.Kind].name; {
	case w.Len() > maxText:
		w.WriteString("…")
	case e.Kind == Const && e.Width() == 1:
		fmt.Fprint(w, e.IsOne())
	case e.Kind == Const:
		w.WriteString(e.Int.String())
	case e.Kind == VScale:
		w.WriteString(name)
	case e.Kind == Unknown:
		w.WriteString(f.Value(e.Value))
	case e.Kind.Op().IsCast():
		f.list(w, fmt.Sprintf("(%s %v ", name, e.Ops[0].Type), e.Ops, "", fmt.Sprintf(" to %v)", e.Type))
	case e.Kind == AddRec:
		f.list(w, "{", e.Ops, ",+,", "}"+f.flags(e)+"<"+f.Block(e.Loop.Header)+">")
	case e.Kind == Cmp:
		f.list(w, "(", e.Ops, " "+e.Pred.String()+" ", ")")
	case e.Kind == Select:
		f.list(w, "(", e.Ops[:1], "", " ? ")
		f.list(w, "", e.Ops[1:], " : ", ")")
	case e.Kind == Power:
		f.power(w, e.AsPower())
	case e.Kind == Crossing:
		f.list(w, "(first {", e.AsCrossing().Coefficients, ",+,", "}")
		f.list(w, " uge ", e.Ops[1:2], "", ")")
	case e.Kind.Intrinsic().CountsBits():
		f.list(w, name+"(", e.Ops, "", ")")
	default:
		f.list(w, "(", e.Ops, " "+name+" ", ")")
	}
}

func (f *Format) list(w *strings.Builder, opening string, ops []*Expr, between, closing string) {
	w.WriteString(opening)
	for i, op := range ops {
		if i > 0 {
			w.WriteString(between)
		}
		f.write(w, op)
	}
	w.WriteString(closing)
}

func (f *Format) power(w *strings.Builder, p MatrixPower) {
	f.list(w, "([", p.Matrix, " ", "]")
	f.list(w, "^", []*Expr{p.Exponent}, "", "")
	f.list(w, " * [", p.Vector, " ", "]")
	if !p.Modulus.IsZero() {
		f.list(w, " mod ", []*Expr{p.Modulus}, "", "")
	}
	fmt.Fprintf(w, ")[%d]", p.Row)
}

func (f *Format) flags(rec *Expr) (text string) {
	if f.NoWrap == nil {
		return ""
	}
	flags := f.NoWrap(rec)
	if flags&ir.NUW != 0 {
		text = "<nuw>"
	}
	if flags&ir.NSW != 0 {
		text += "<nsw>"
	}
	if flags == ir.NUSW {
		text = "<nw>"
	}
	return text
}
