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

// compareOrigin compares what the left operand was made from instead.
func (c *combiner) compareOrigin(v *ir.Value) *ir.Value {
	p, x, y := v.Pred(), v.Arg(0), v.Arg(1)
	switch {
	case x.Op == ir.OpPtrToInt && hasSameBits(x.Arg(0).Type, x.Type):
		if pointer := x.Arg(0); y.IsZero() {
			return c.b.Cmp(p, pointer, pointer.Type.Zero())
		} else if y.Op == ir.OpPtrToInt && y.Arg(0).Type == pointer.Type {
			return c.b.Cmp(p, pointer, y.Arg(0))
		}
	case y.Op == ir.OpUDiv && y.Arg(0).IsAllOnes() && y.HasOneUse() && (p == ir.UGT || p == ir.ULE):
		return c.productOverflows(x, y.Arg(1), p == ir.UGT)
	case x.Op == ir.OpUDiv && x.Arg(0).IsAllOnes() && x.HasOneUse() && (p == ir.ULT || p == ir.UGE):
		return c.productOverflows(y, x.Arg(1), p == ir.ULT)
	case x.Op == ir.OpAdd && x.HasOneUse():
		if base, accepted, ok := acceptedRange(v); ok && base != x && isOneComparison(accepted) {
			return c.inRange(base, accepted)
		}
	case x.Op == ir.OpLoad && y.Op == ir.OpInt:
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

// compareTableEntry turns a test of an element of a small constant array into a test of its index.
// Any index that it does not try would make the load undefined, and inbounds rules out one that wraps back into the array.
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
			union, exact := accepted.ExactUnion(apint.Single(apint.Signed(accepted.Width(), i)))
			if !exact {
				return nil
			}
			accepted = union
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
		if accepted, ok := r.Intersect(p.Region(k)).Constant(); ok {
			return c.b.Cmp(ir.EQ, x, x.Type.Const(accepted))
		} else if refused, ok := r.Intersect(p.Inverse().Region(k)).Constant(); ok {
			return c.b.Cmp(ir.NE, x, x.Type.Const(refused))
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

func isOneComparison(r apint.Range) bool {
	_, _, ok := asComparison(r)
	return ok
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

// acceptedRange returns the value that a comparison with a constant is about, and the range for which it holds.
func acceptedRange(cmp *ir.Value) (*ir.Value, apint.Range, bool) {
	k, ok := cmp.Arg(1).AsInt()
	if !ok {
		return nil, apint.Range{}, false
	}
	base, offset := guards.SplitOffset(cmp.Arg(0))
	return base, cmp.Pred().Region(k).Shift(offset.Neg()), true
}
