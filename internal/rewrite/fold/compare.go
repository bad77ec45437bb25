package fold

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

func (s simplifier) compare(v *ir.Value, args []*ir.Value) *ir.Value {
	p, x, y := v.Pred(), args[0], args[1]
	if x.Op == ir.OpUndef || y.Op == ir.OpUndef {
		return v.Type.Bool(p.HoldsIfEqual())
	}
	if x.Type.IsPtr() {
		if result := compareAddresses(v.Func(), p, x, y); result != nil {
			return result
		}
	}
	if s.quick && x != y && x.Type.Scalar().IsInt() {
		return nil
	}
	if holds, known := s.facts.Compare(p, x, y); known {
		return v.Type.Bool(holds)
	}
	return s.thread(v, args)
}

// floatCompare finds the outcomes that a comparison can have, and folds it if its predicate accepts all or none of them.
func (s simplifier) floatCompare(v, x, y *ir.Value) *ir.Value {
	p := v.Pred()
	if x.IsConst() {
		p, x, y = p.Swapped(), y, x
	}
	xs, ys := s.facts.Classes(x), s.facts.Classes(y)
	possible := possibleOrders(xs, ys)
	switch {
	case y.Op == ir.OpUndef:
		possible = ir.FUNO
	case x == y:
		possible &= ir.FUEQ
	case v.Func() == nil || facts.MayFlushSubnormals(v.Func()):
		possible |= ir.FOEQ
	}
	if v.Has(ir.NoNaNs) {
		possible &^= ir.FUNO
	}
	switch {
	case possible&p == 0:
		return v.Type.Bool(false)
	case possible&^p == 0:
		return v.Type.Bool(true)
	}
	return nil
}

// possibleOrders returns the outcomes that comparing numbers of two sets of kinds can have.
func possibleOrders(xs, ys facts.FloatClass) ir.Pred {
	var possible ir.Pred
	if (xs|ys)&facts.NaN != 0 {
		possible = ir.FUNO
	}
	rank := func(c facts.FloatClass) facts.FloatClass {
		if c == facts.NegZero {
			return facts.PosZero
		}
		return c
	}
	for x := facts.NegInf; x <= facts.PosInf; x <<= 1 {
		for y := facts.NegInf; y <= facts.PosInf && xs&x != 0; y <<= 1 {
			switch {
			case ys&y == 0:
			case rank(x) < rank(y):
				possible |= ir.FOLT
			case rank(x) > rank(y):
				possible |= ir.FOGT
			case x == facts.Negative || x == facts.Positive:
				possible |= ir.FORD
			default:
				possible |= ir.FOEQ
			}
		}
	}
	return possible
}

func (s simplifier) selection(cond, x, y *ir.Value) *ir.Value {
	switch {
	case cond.IsAllOnes() || x == y || y.Op == ir.OpPoison:
		return x
	case cond.IsZero() || x.Op == ir.OpPoison || cond.Op == ir.OpUndef:
		return y
	// An undef arm may be taken for the other, unless that would bring in poison.
	case y.Op == ir.OpUndef && facts.ImpliesPoison(x, cond):
		return x
	case x.Op == ir.OpUndef && facts.ImpliesPoison(y, cond):
		return y
	}
	if holds, known := s.facts.Truth(cond); known {
		return s.selection(cond.Type.Bool(holds), x, y)
	}
	switch {
	case cond.Type == x.Type && y.IsZero():
		return junction(ir.OpAnd, cond, x, false)
	case cond.Type == x.Type && x.IsAllOnes():
		return junction(ir.OpOr, cond, y, false)
	case cond.Op != ir.OpICmp || !cond.Pred().IsEquality() || !cond.Arg(0).Type.IsInt():
		return nil
	case cond.Pred() == ir.NE:
		x, y = y, x
	}
	return when(s.agreeWhenEqual(x, y, cond.Arg(0), cond.Arg(1)), y)
}

// agreeWhenEqual reports whether y may stand for x whenever a equals b.
func (s simplifier) agreeWhenEqual(x, y, a, b *ir.Value) bool {
	if x == a && y == b || x == b && y == a {
		return true
	}
	if s.nested || b.Op == ir.OpUndef {
		return false
	}
	// y must have the value exactly: a simplification of it could hide poison.
	exact := y
	if y == a {
		exact = b
	} else if b.Op == ir.OpInt {
		const maxDepth = 2
		exact = evaluate(y, a, b, maxDepth)
	}
	switch {
	case exact == nil:
		exact = y
	case exact.IsUndefOrPoison():
		return false
	}
	return x == exact || x == a && exact == b || Substitute(x, a, b) == exact
}

// evaluate returns the constant that v is exactly, poison included, when a is the constant b, if v depends on nothing else.
func evaluate(v, a, b *ir.Value, depth int) *ir.Value {
	switch {
	case v == a:
		return b
	case v.IsConst():
		return v
	case depth == 0 || !v.Type.IsInt() || !v.Op.IsPure() && !v.Intrinsic().IsPure() || v.Op == ir.OpFreeze,
		v.Op == ir.OpCall && annotation.MayPoison(v):
		return nil
	}
	args := v.AppendArgs(make([]*ir.Value, 0, 4))
	for i, arg := range args {
		args[i] = evaluate(arg, a, b, depth-1)
		if args[i] == nil || !args[i].Type.IsInt() && !args[i].IsGlobal() {
			return nil
		}
	}
	if BreaksFlags(v, args) {
		return v.Type.Poison()
	}
	return Constant(v, args)
}

// Substitute returns what an instruction that has a as an operand simplifies to if that is b instead.
func Substitute(v, a, b *ir.Value) *ir.Value {
	if !v.Op.IsPure() && !v.Intrinsic().IsPure() || v.Op == ir.OpFreeze || v.NumArgs() > maxOperands {
		return nil
	}
	var buffer [maxOperands]*ir.Value
	args, found := v.AppendArgs(buffer[:0]), false
	for i, arg := range args {
		if arg == a {
			args[i], found = b, true
		}
	}
	if !found {
		return nil
	}
	return With(v, args)
}
