package scalar

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// Float2Int does in integers the floating-point arithmetic that starts and ends in integers:
//
//	%f = uitofp i8 %x to float              %w = zext i8 %x to i32
//	%g = fmul float %f, 3.0         =>      %m = mul i32 %w, 3
//	%r = fptoui float %g to i16             %r = trunc i32 %m to i16
//
// Every value on the way must be a whole number that the format holds exactly. No operation then rounds, so each
// gives what the integer one does. The sign of a zero is lost, but neither a conversion nor a comparison sees it.
var Float2Int = &pass.Pass{
	Name:       "float2int",
	Summary:    "do floating-point arithmetic on whole numbers in integers",
	Idempotent: true,
	Func: func(f *pass.Func) {
		var roots []*ir.Value
		for v := range f.Instrs() {
			if isWholeRoot(v) {
				roots = append(roots, v)
			}
		}
		for _, v := range roots {
			if !v.IsErased() {
				convertWhole(f, v)
			}
		}
	},
}

const (
	// maxWholeSize bounds the instructions of an expression that is converted.
	maxWholeSize = 64
	// A float and a double hold every whole number below these magnitudes.
	exactInFloat, exactInDouble = 1 << 24, 1 << 53
)

func isWholeRoot(v *ir.Value) bool {
	return (v.Op == ir.OpFPToSI || v.Op == ir.OpFPToUI || v.Op == ir.OpFCmp && wholePreds[v.Pred()] != 0) && v.Type.IsInt()
}

// wholePreds has the comparison of integers that is like each one of whole numbers. None is a NaN, so ordered and unordered agree.
var wholePreds = [ir.FTrue + 1]ir.Pred{
	ir.FOEQ: ir.EQ, ir.FOGT: ir.SGT, ir.FOGE: ir.SGE, ir.FOLT: ir.SLT, ir.FOLE: ir.SLE, ir.FONE: ir.NE,
	ir.FUEQ: ir.EQ, ir.FUGT: ir.SGT, ir.FUGE: ir.SGE, ir.FULT: ir.SLT, ir.FULE: ir.SLE, ir.FUNE: ir.NE,
}

// A whole is an expression on whole numbers.
type whole struct {
	size       int
	largest    float64 // of the magnitudes in it
	multiplies bool
	converted  map[*ir.Value]*ir.Value
}

// magnitude returns a bound on a whole number, or infinity if v may be none.
func (w *whole) magnitude(v *ir.Value) float64 {
	m := math.Inf(1)
	w.size++
	switch {
	case w.size > maxWholeSize:
	case v.Op == ir.OpFloat:
		if x, ok := v.AsFloat(); ok && x == math.Trunc(x) {
			m = math.Abs(x)
		}
	case v.Op == ir.OpUIToFP:
		m = math.Ldexp(1, facts.Query{}.Range(v.Arg(0)).UMax().BitLen())
	case v.Op == ir.OpSIToFP:
		m = math.Ldexp(1, v.Arg(0).Type.Bits-facts.Query{}.SignBits(v.Arg(0)))
	case ir.Any(v.Users(), needsFloat):
	case v.Op == ir.OpFNeg:
		m = w.magnitude(v.Arg(0))
	case v.Op == ir.OpFAdd || v.Op == ir.OpFSub:
		m = w.magnitude(v.Arg(0)) + w.magnitude(v.Arg(1))
	case v.Op == ir.OpFMul:
		w.multiplies = true
		m = max(w.magnitude(v.Arg(0)), 1) * max(w.magnitude(v.Arg(1)), 1)
	}
	w.largest = max(w.largest, m)
	return m
}

// needsFloat reports whether a user would keep a floating-point value alive after the conversion.
func needsFloat(user *ir.Value) bool {
	return !isWholeRoot(user) && user.Op != ir.OpFNeg && !user.Op.IsBinary()
}

func convertWhole(f *pass.Func, root *ir.Value) {
	var w whole
	for _, arg := range root.Args() {
		w.magnitude(arg)
	}
	t := root.Module().Int(64)
	switch kind := root.Arg(0).Type.Kind; {
	case kind == ir.FloatKind && w.largest < exactInFloat, kind == ir.DoubleKind && w.largest <= math.MaxInt32:
		t = root.Module().Int(32)
	case kind != ir.DoubleKind || w.largest >= exactInDouble:
		return
	}
	if w.multiplies && !f.Target.CanAdd(root.Func(), target.Operation{Op: ir.OpMul, Type: t}) {
		return
	}
	w.converted = map[*ir.Value]*ir.Value{}
	b, x := ir.Before(root), w.convert(root.Arg(0), t)
	if root.Op == ir.OpFCmp {
		rewrite.Replace(root, b.Cmp(wholePreds[root.Pred()], x, w.convert(root.Arg(1), t)))
	} else {
		rewrite.Replace(root, b.Resize(x, root.Type, true))
	}
	f.Count("expressions converted", 1)
}

func (w *whole) convert(v *ir.Value, t *ir.Type) *ir.Value {
	if v.IsConst() {
		return fold.Cast(ir.OpFPToSI, v, t)
	}
	if w.converted[v] == nil {
		switch b := ir.Before(v); v.Op {
		case ir.OpUIToFP, ir.OpSIToFP:
			w.converted[v] = b.Resize(v.Arg(0), t, v.Op == ir.OpSIToFP)
		case ir.OpFNeg:
			w.converted[v] = b.Neg(w.convert(v.Arg(0), t))
		default:
			x, y := w.convert(v.Arg(0), t), w.convert(v.Arg(1), t)
			w.converted[v] = b.Binary(v.Op.Integer(), 0, x, y)
		}
	}
	return w.converted[v]
}
