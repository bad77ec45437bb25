package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// maxTableScan bounds the constant array whose elements are compared one by one.
const maxTableScan = 64

func (c *combiner) compare(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	if x.Type.Scalar().IsPtr() {
		return c.first(v, (*combiner).comparePointers, (*combiner).intoChoice)
	}
	return c.first(v, (*combiner).compareOrigin, (*combiner).intoChoice, (*combiner).compareByRange)
}

// compareOrigin compares what the left operand was made from instead.
func (c *combiner) compareOrigin(v *ir.Value) *ir.Value {
	p, x, y := v.Pred(), v.Arg(0), v.Arg(1)
	k, constant := y.AsInt()
	switch {
	case x.Op == ir.OpPtrToInt && x.Type == x.Arg(0).Type.IntPtrType() && !x.Arg(0).Type.IsNonIntegral():
		if pointer := x.Arg(0); y.IsZero() {
			return c.b.Cmp(p, pointer, pointer.Type.Zero())
		} else if y.Op == ir.OpPtrToInt && y.Arg(0).Type == pointer.Type {
			return c.b.Cmp(p, pointer, y.Arg(0))
		}
	case y.Op == ir.OpUDiv && y.Arg(0).IsAllOnes() && y.HasOneUse() && (p == ir.UGT || p == ir.ULE):
		return c.productOverflows(x, y.Arg(1), p == ir.UGT)
	case x.Op == ir.OpUDiv && x.Arg(0).IsAllOnes() && x.HasOneUse() && (p == ir.ULT || p == ir.UGE):
		return c.productOverflows(y, x.Arg(1), p == ir.ULT)
	case !constant:
	case x.Op == ir.OpAdd && x.HasOneUse():
		if base, offset := guards.SplitOffset(x); base != x {
			if p, bound, ok := asComparison(p.Region(k).Shift(offset.Neg())); ok {
				return c.b.Cmp(p, base, base.Type.Const(bound))
			}
		}
	case x.Intrinsic() == ir.SCmp || x.Intrinsic() == ir.UCmp:
		return c.compareThreeWay(x, p.Region(k))
	case x.Op == ir.OpLoad:
		return c.compareTableEntry(v, x)
	}
	return nil
}

// productOverflows makes, without the division, the test "x > -1 / y" or its opposite.
func (c *combiner) productOverflows(x, y *ir.Value, outcome bool) *ir.Value {
	if !c.f.Target.CanAdd(c.f.Func, target.Operation{Op: ir.OpCall, Intrinsic: ir.UMulOverflow, Type: x.Type}) {
		return nil
	}
	overflows := c.b.ExtractValue(c.b.Intrinsic(ir.UMulOverflow, x, y), 1)
	if outcome {
		return overflows
	}
	return c.b.Not(overflows)
}

func (c *combiner) compareThreeWay(order *ir.Value, accepted apint.Range) *ir.Value {
	for _, p := range ir.IntPreds {
		fits := p.IsEquality() || p.IsSigned() == (order.Intrinsic() == ir.SCmp)
		for outcome := -1; outcome <= 1; outcome++ {
			fits = fits && p.Accepts(outcome) == accepted.Contains(apint.Signed(accepted.Width(), int64(outcome)))
		}
		if fits {
			return c.b.Cmp(p, order.Arg(0), order.Arg(1))
		}
	}
	return nil
}

// compareTableEntry turns a test of an element of a small constant array into a test of its index.
func (c *combiner) compareTableEntry(v, load *ir.Value) *ir.Value {
	gep := load.Arg(0)
	if !load.IsSimple() || !load.HasOneUse() || gep.Op != ir.OpGEP || !isPlain(gep) || !gep.Has(ir.InBounds) || !load.Type.IsInt() {
		return nil
	}
	table, offset := fold.ConstantMemory(gep.Arg(0))
	stride := gep.ElemType().Size()
	if table == nil || offset != 0 || stride == 0 || !table.Type.HasFixedSize() || table.Type.Size() > maxTableScan*stride {
		return nil
	}
	index := gep.Arg(1)
	accepted := apint.Empty(index.Type.Bits)
	for i := int64(0); i*stride+load.Type.StoreSize() <= table.Type.Size(); i++ {
		entry := fold.Read(load.Type, table, i*stride)
		if entry == nil || entry.Op != ir.OpInt {
			return nil
		}
		if v.Pred().Holds(entry.Int(), v.Arg(1).Int()) {
			var exact bool
			if accepted, exact = accepted.ExactUnion(apint.Single(apint.Signed(accepted.Width(), i))); !exact {
				return nil
			}
		}
	}
	return c.inRange(index, accepted)
}

// compareByRange sharpens an ordering with what is known of its operands.
func (c *combiner) compareByRange(v *ir.Value) *ir.Value {
	p, x, y := v.Pred(), v.Arg(0), v.Arg(1)
	if p.IsEquality() {
		return nil
	}
	r := c.facts.Range(x)
	if r.IsFull() {
		return nil
	}
	// A test of the sign, or one that a select turns into a minimum, is more useful as it is.
	testsSign := p == ir.SLT && y.IsZero() || p == ir.SGT && y.IsAllOnes()
	if k, ok := y.AsInt(); ok && !feedsSelect(v) && !testsSign {
		for _, q := range [...]ir.Pred{p, p.Inverse()} {
			if only, ok := r.Intersect(q.Region(k)).Constant(); ok && q == p {
				return c.b.Cmp(ir.EQ, x, x.Type.Const(only))
			} else if ok {
				return c.b.Cmp(ir.NE, x, x.Type.Const(only))
			}
		}
	}
	if p.IsSigned() && r.IsNonNegative() && c.facts.NonNegative(y) {
		v.SetPred(p.Unsigned())
		return v.AddFlags(ir.SameSign)
	}
	return nil
}

func feedsSelect(v *ir.Value) bool { return v.HasOneUse() && v.OnlyUser().Op == ir.OpSelect }

// asComparison returns the one comparison with a constant that accepts exactly a range, if there is one.
func asComparison(r apint.Range) (ir.Pred, apint.Int, bool) {
	if r.IsEmpty() || r.IsFull() {
		return 0, apint.Int{}, false
	}
	if only, ok := r.Constant(); ok {
		return ir.EQ, only, true
	}
	if missing, ok := r.Complement().Constant(); ok {
		return ir.NE, missing, true
	}
	switch first, end := r.First(), r.End(); {
	case first.IsMinSigned():
		return ir.SLT, end, true
	case end.IsMinSigned():
		return ir.SGT, first.Plus(-1), true
	case first.IsZero():
		return ir.ULT, end, true
	case end.IsZero():
		return ir.UGT, first.Plus(-1), true
	}
	return 0, apint.Int{}, false
}

// inRange makes the test of whether x is in a range.
func (c *combiner) inRange(x *ir.Value, r apint.Range) *ir.Value {
	if r.IsEmpty() || r.IsFull() {
		return x.Type.WithBits(1).Bool(r.IsFull())
	}
	if p, bound, ok := asComparison(r); ok {
		return c.b.Cmp(p, x, x.Type.Const(bound))
	}
	return c.b.Cmp(ir.ULT, c.b.Add(x, x.Type.Const(r.First().Neg())), x.Type.Const(r.End().Sub(r.First())))
}

// logic combines the two conditions of an and, an or, or a select that is one; and removes a not.
func (c *combiner) logic(v *ir.Value) *ir.Value {
	if x := guards.Not(v); x != nil && canInvert(x, 0) {
		return invert(x)
	}
	op, x, y := guards.Logical(v)
	if op == 0 {
		return nil
	}
	if result := c.joinComparisons(op, x, y); result != nil {
		return result
	}
	// (a && b) && c, where b and c are about the same thing.
	if inner, a, b := guards.Logical(x); inner == op && x.HasOneUse() && b.HasOneUse() && y.HasOneUse() {
		if joined := c.joinComparisons(op, b, y); joined != nil {
			return rebuild(c.b, x, b, joined)
		}
		if v.Op != ir.OpSelect && x.Op != ir.OpSelect && a.HasOneUse() {
			if joined := c.joinComparisons(op, a, y); joined != nil {
				return c.b.Binary(op, 0, joined, b)
			}
		}
	}
	return nil
}

// joinComparisons makes one comparison of two. The result is poison only if x is, since both read the same values.
func (c *combiner) joinComparisons(op ir.Op, x, y *ir.Value) *ir.Value {
	if !x.Op.IsCompare() || y.Op != x.Op || x.Arg(0).Type != y.Arg(0).Type {
		return nil
	}
	a, b, p, q := x.Arg(0), x.Arg(1), x.Pred(), y.Pred()
	if y.Arg(0) == b && y.Arg(1) == a {
		return c.joinPredicates(op, p, q.Swapped(), a, b)
	}
	if y.Arg(0) == a && y.Arg(1) == b {
		return c.joinPredicates(op, p, q, a, b)
	}
	base, xs, xOK := acceptedRange(x)
	other, ys, yOK := acceptedRange(y)
	if !xOK || !yOK || base != other {
		return nil
	}
	joined, exact := xs.ExactUnion(ys)
	if op == ir.OpAnd {
		joined, exact = xs.ExactIntersect(ys)
	}
	if _, _, simple := asComparison(joined); !exact || !simple && !x.HasOneUse() && !y.HasOneUse() {
		return nil
	}
	return c.inRange(base, joined)
}

// acceptedRange returns the value that a comparison with a constant is about, and the range for which it holds.
func acceptedRange(cmp *ir.Value) (*ir.Value, apint.Range, bool) {
	k, ok := cmp.Arg(1).AsInt()
	if !ok {
		return nil, apint.Range{}, false
	}
	base, offset := guards.SplitOffset(cmp.Arg(0))
	return base, cmp.Pred().Region(k).Shift(offset.Neg()), true
}

func (c *combiner) joinPredicates(op ir.Op, p, q ir.Pred, a, b *ir.Value) *ir.Value {
	outcomes := p & q & ir.FTrue
	if op == ir.OpOr {
		outcomes = (p | q) & ir.FTrue
	}
	switch {
	case p.IsFloat():
		return c.b.Cmp(outcomes, a, b)
	case p.IsSigned() && q.IsUnsigned() || p.IsUnsigned() && q.IsSigned():
		return nil
	}
	for _, joined := range ir.IntPreds {
		if joined&ir.FTrue == outcomes && (joined.IsEquality() || joined.IsSigned() == (p.IsSigned() || q.IsSigned())) {
			return c.b.Cmp(joined, a, b)
		}
	}
	return a.Type.WithBits(1).Bool(outcomes != 0)
}

// canInvert reports whether the opposite of a condition costs nothing more, once its one user stops needing it.
func canInvert(v *ir.Value, depth int) bool {
	const maxDepth = 3
	if guards.Not(v) != nil || v.Op == ir.OpInt {
		return true
	}
	op, x, y := guards.Logical(v)
	return v.HasOneUse() && (v.Op.IsCompare() || op != 0 && depth < maxDepth && canInvert(x, depth+1) && canInvert(y, depth+1))
}

func invert(v *ir.Value) *ir.Value {
	op, x, y := guards.Logical(v)
	if op != 0 || v.Op.IsCompare() {
		v.SalvageRecords() // the comparisons are inverted in place
	}
	switch {
	case v.Op == ir.OpInt:
		return v.Type.Bool(v.IsZero())
	case v.Op.IsCompare():
		v.SetPred(v.Pred().Inverse())
		return v
	case op == 0:
		return guards.Not(v)
	}
	b, x, y := ir.Before(v), invert(x), invert(y)
	switch {
	case v.Op == ir.OpAnd:
		return b.Or(x, y)
	case v.Op == ir.OpOr:
		return b.And(x, y)
	case op == ir.OpAnd:
		return b.LogicalOr(x, y)
	}
	return b.LogicalAnd(x, y)
}
