package expand

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// emit makes the instructions for e's own operation.
func (x *Expander) emit(e *scev.Expr, at *ir.Value) *ir.Value {
	switch e.Kind {
	case scev.Unknown: // one that is to be frozen
		v := x.closed(e.Value, at)
		return x.builder(at).Freeze(v)
	case scev.VScale:
		v := ir.Before(at).IntrinsicOf(ir.VScale, 0, e.Type)
		x.inserted = append(x.inserted, v)
		return v
	case scev.Add:
		return x.sum(e, at)
	case scev.Mul:
		return x.product(e, at)
	case scev.AddRec:
		return x.recurrence(e, at)
	case scev.Power:
		return x.power(e, at)
	case scev.Crossing:
		return x.crossing(e.AsCrossing(), at)
	case scev.ZExt:
		if wide := x.unnarrowed(e); wide != nil && x.Unsupported(wide, at) == nil {
			v := x.Expand(wide, at)
			return x.builder(at).And(v, e.Type.Const(apint.LowBits(e.Width(), e.Ops[0].Width())))
		}
	}
	return x.operation(e, x.expandAll(e.Ops, at), at)
}

func (x *Expander) expandAll(ops []*scev.Expr, at *ir.Value) []*ir.Value {
	values := make([]*ir.Value, len(ops))
	for i, op := range ops {
		values[i] = x.Expand(op, at)
	}
	return values
}

// operation emits e's operation on its operands' values. It sets no flag: an expression carries none.
func (x *Expander) operation(e *scev.Expr, args []*ir.Value, at *ir.Value) *ir.Value {
	b := x.builder(at)
	switch e.Kind {
	case scev.Trunc, scev.ZExt, scev.SExt, scev.PtrToInt:
		return b.Cast(e.Kind.Op(), args[0], e.Type)
	case scev.UDiv, scev.URem:
		if divisor := e.Ops[1]; e.Kind == scev.UDiv && divisor.IsConst() && divisor.Int.IsPowerOfTwo() {
			return b.LShr(args[0], e.Type.Int(int64(divisor.Int.TrailingZeros())))
		}
		args = x.resized(args, x.typeOf(e), at)
		return b.Resize(b.Binary(e.Kind.Op(), 0, args[0], x.divisor(e.Ops[1], args[1], at)), e.Type, false)
	case scev.Cmp:
		return b.Cmp(e.Pred, args[0], args[1])
	case scev.Select:
		return b.Select(args[0], args[1], args[2])
	case scev.Shl, scev.LShr, scev.AShr:
		return x.shift(e, args[0], args[1], b)
	case scev.Ctlz, scev.Cttz:
		return b.Intrinsic(e.Kind.Intrinsic(), args[0], b.Module().Bool().Bool(false))
	case scev.Ctpop:
		return b.Intrinsic(ir.Ctpop, args[0])
	case scev.UMinSeq:
		// With the later operands frozen, a zero gives zero whatever they are.
		v := args[0]
		for _, arg := range args[1:] {
			v = b.Intrinsic(ir.UMin, v, x.Frozen(arg, at))
		}
		return v
	case scev.UMax, scev.SMax, scev.UMin, scev.SMin:
		v := args[len(args)-1]
		for _, arg := range slices.Backward(args[:len(args)-1]) {
			v = b.Intrinsic(e.Kind.Intrinsic(), v, arg)
		}
		return v
	}
	if args[0].IsConst() && e.Kind.Op().IsCommutative() {
		slices.Reverse(args)
	}
	return b.Binary(e.Kind.Op(), 0, args[0], args[1])
}

// IsDefined reports whether a value is sure to be neither poison nor undef before an instruction, so that it may be branched on.
func (x *Expander) IsDefined(v, at *ir.Value) bool {
	return facts.At(at, x.graph.Dom()).IsWellDefined(v)
}

// Frozen returns a value, frozen before an instruction unless [Expander.IsDefined] holds there.
func (x *Expander) Frozen(v, at *ir.Value) *ir.Value {
	if x.IsDefined(v, at) {
		return v
	}
	return x.builder(at).Freeze(v)
}

// divisor makes a value safe to divide by, with zero counting as one.
func (x *Expander) divisor(e *scev.Expr, v, at *ir.Value) *ir.Value {
	if e.IsConst() {
		return v
	}
	safe := x.Frozen(v, at)
	// A range says nothing of what a frozen poison comes to.
	if safe == v && x.Freeze == nil && !x.s.At(at).Range(e).Contains(apint.Zero(e.Width())) {
		return v
	}
	return x.builder(at).Intrinsic(ir.UMax, safe, v.Type.Int(1))
}

// shift lets a count past the width shift everything out, where the instruction would give poison.
func (x *Expander) shift(e *scev.Expr, v, count *ir.Value, b ir.Builder) *ir.Value {
	op, last := e.Kind.Op(), e.Type.Int(int64(e.Width()-1))
	switch {
	case x.Freeze == nil && x.s.Range(e.Ops[1]).UMax().Clamp(e.Width()) < e.Width():
		return b.Binary(op, 0, v, count)
	case e.Kind == scev.AShr:
		return b.AShr(v, b.Intrinsic(ir.UMin, count, last))
	}
	return b.Select(b.Cmp(ir.ULE, count, last), b.Binary(op, 0, v, count), e.Type.Zero())
}

// unnarrowed returns, for the extension of arithmetic in an odd width, an expression of the wide type with the same low bits; or nil.
func (x *Expander) unnarrowed(e *scev.Expr) *scev.Expr {
	narrow := e.Ops[0]
	usualWidth := narrow.Width() >= 8 && bits.OnesCount(uint(narrow.Width())) == 1
	isMask := narrow.Kind == scev.Trunc && narrow.Ops[0].Type == e.Type
	if usualWidth && !isMask {
		return nil
	}
	return x.s.Rewrite(narrow, func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
		switch part.Kind {
		case scev.Trunc:
			return x.s.ZExt(part.Ops[0], e.Type)
		case scev.Add, scev.Mul, scev.AddRec:
			return x.s.MapOperands(part, func(op *scev.Expr) *scev.Expr {
				if op.IsConst() {
					return x.s.Resize(op, e.Type, !op.IsOne()) // even an i1 counts up by 1, not by -1
				}
				return r.Apply(op)
			})
		}
		return nil
	})
}

// grouped returns e's operands with those that can leave at's loop made into one, which comes first, and a constant last.
func (x *Expander) grouped(e *scev.Expr, at *ir.Value) []*scev.Expr {
	l := x.graph.Loops().Of(at.Block())
	var fixed, varying, constant []*scev.Expr
	for _, op := range e.Ops {
		switch {
		case op.IsConst():
			constant = append(constant, op)
		case l != nil && x.s.Invariant(op, l):
			fixed = append(fixed, op)
		default:
			varying = append(varying, op)
		}
	}
	switch all := slices.Concat(fixed, varying); {
	case len(fixed) > 0 && len(varying) > 0 && (e.Kind == scev.Mul || e.Type.IsInt()):
		return append([]*scev.Expr{x.s.With(e, append(fixed, constant...)...)}, varying...)
	case len(fixed) > 1 && len(varying) > 0:
		fixed = []*scev.Expr{x.s.With(e, fixed...)}
	case len(constant) > 0 && len(all) > 1:
		if core := x.s.With(e, all...); x.existing(core, at) != nil {
			return []*scev.Expr{core, constant[0]}
		}
	}
	return slices.Concat(fixed, varying, constant)
}

func (x *Expander) isNegated(e *scev.Expr) bool {
	return e.Kind == scev.Mul && e.Ops[0].IsConst() && e.Ops[0].Int.IsNegative() && !e.Ops[0].Int.IsMinSigned()
}

func (x *Expander) sum(e *scev.Expr, at *ir.Value) *ir.Value {
	terms := x.grouped(e, at)
	// Start with the pointer, or with a term that need not be subtracted.
	first := slices.IndexFunc(terms, func(term *scev.Expr) bool { return term.Type == e.Type && !x.isNegated(term) })
	first = max(first, 0)
	v, rest := x.Expand(terms[first], at), slices.Delete(terms, first, first+1)
	for _, term := range rest {
		switch {
		case e.Type.IsPtr():
			v = x.index(v, term, at)
		case x.isNegated(term):
			y := x.Expand(x.s.Neg(term), at)
			v = x.builder(at).Sub(v, y)
		default:
			y := x.Expand(term, at)
			if v.IsConst() {
				v, y = y, v
			}
			v = x.builder(at).Add(v, y)
		}
	}
	return v
}

// maxElement is the largest stride that is written as the size of an array's element.
const maxElement = 1 << 20

func (x *Expander) index(base *ir.Value, offset *scev.Expr, at *ir.Value) *ir.Value {
	if size, subscript := x.s.Factor(offset); x.Mode == Canonical && !size.IsOne() && size.Clamp(maxElement) < maxElement {
		i := x.Expand(subscript, at)
		return x.builder(at).GEP(0, base.Module().Int(8).Array(int(size.Uint64())), base, i)
	}
	i := x.Expand(offset, at)
	return x.builder(at).PtrAdd(0, base, i)
}

func (x *Expander) product(e *scev.Expr, at *ir.Value) *ir.Value {
	t := x.typeOf(e)
	factors := x.resized(x.expandAll(x.grouped(e, at), at), t, at)
	v, b := factors[0], x.builder(at)
	for _, factor := range factors[1:] {
		switch c, constant := factor.AsInt(); {
		case !constant:
			v = b.Mul(v, factor)
		case c.IsAllOnes():
			v = b.Neg(v)
		case c.IsPowerOfTwo():
			v = b.Shl(v, t.Int(int64(c.TrailingZeros())))
		default:
			v = target.Scale(b, 0, v, factor)
		}
	}
	return b.Resize(v, e.Type, false)
}
