package facts

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// rangeDepth is smaller than maxDepth because ranges cost more than bits, which cover what lies deeper.
const rangeDepth = 3

// Range returns a range that holds an integer.
func (q Query) Range(v *ir.Value) apint.Range {
	if x, ok := v.AsInt(); ok {
		return apint.Single(x)
	}
	r := q.arithmeticRange(v)
	if k := q.bitsBesideRange(v); !k.IsUnknown() {
		return r.Intersect(k.Range())
	}
	return r
}

// bitsBesideRange returns known bits, without searching again for the conditions that a range already reflects.
func (q Query) bitsBesideRange(v *ir.Value) Bits {
	if v.Op != ir.OpAnd {
		q.At = nil
	}
	return q.Bits(v)
}

func (q Query) arithmeticRange(v *ir.Value) apint.Range {
	if x, ok := v.AsInt(); ok {
		return apint.Single(x)
	}
	r := apint.Full(v.Type.Scalar().Bits)
	switch {
	case v.IsConst():
		return lanesRange(v, r)
	case v.Op == ir.OpPhi:
		r = counterRange(v, r)
	case q.depth < rangeDepth && HasRangeRule(v):
		r = Transfer(v, q.deeper().arithmeticRange)
	}
	if hasStatedRange(v) {
		r = r.Intersect(v.StatedRange())
	}
	return q.Refine(v, r, shallowRange)
}

func lanesRange(v *ir.Value, full apint.Range) apint.Range {
	union := apint.Empty(full.Width())
	if !everyLane(v, func(lane *ir.Value) bool {
		if lane.Op == ir.OpInt {
			union = union.Union(apint.Single(lane.Int()))
		}
		return lane.Op == ir.OpInt
	}) {
		return full
	}
	return union
}

// counterRange bounds a counter that moves one way from a constant and cannot wrap, or a choice of constants.
func counterRange(phi *ir.Value, full apint.Range) apint.Range {
	start, next, step := Recurrence(phi)
	if next == nil {
		union := apint.Empty(full.Width())
		for i, arg := range phi.Args() {
			x, ok := arg.AsInt()
			if !ok || i >= maxPhiArgs {
				return full
			}
			union = union.Union(apint.Single(x))
		}
		return union
	}
	first, ok := start.AsInt()
	by, constant := step.AsInt()
	switch {
	case !ok || next.Op != ir.OpAdd:
	case constant && next.Has(ir.NSW) && by.IsNegative():
		return ir.SLE.Region(first)
	case constant && next.Has(ir.NSW):
		return ir.SGE.Region(first)
	case next.Has(ir.NUW):
		return ir.UGE.Region(first)
	}
	return full
}

// HasRangeRule reports whether [Transfer] can tell anything about an integer instruction.
func HasRangeRule(v *ir.Value) bool {
	switch v.Op {
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpSelect:
		return true
	case ir.OpExtractValue:
		_, _, ok := v.Arg(0).Intrinsic().Overflow()
		return ok && v.Indices()[0] == 0
	case ir.OpCall:
		id := v.Intrinsic()
		return id.IsMinMax() || id == ir.Abs || id == ir.SCmp || id == ir.UCmp || id.CountsBits() || id.IsSaturating()
	}
	return v.Op.IsIntBinary()
}

// Transfer returns the range of an integer instruction, given a way to get its operands' ranges.
// It is empty if the result is always poison.
func Transfer(v *ir.Value, of func(*ir.Value) apint.Range) apint.Range {
	width := v.Type.Scalar().Bits
	switch {
	case !HasRangeRule(v):
		return apint.Full(width)
	case v.Op.IsIntBinary():
		return BinaryRange(v.Op, v.Flags(), of(v.Arg(0)), of(v.Arg(1)))
	case v.Op == ir.OpSelect:
		return of(v.Arg(1)).Union(of(v.Arg(2)))
	case v.Op == ir.OpExtractValue:
		call := v.Arg(0)
		op, _, _ := call.Intrinsic().Overflow()
		return BinaryRange(op, 0, of(call.Arg(0)), of(call.Arg(1)))
	case v.Op == ir.OpCall:
		return intrinsicRange(v, of)
	}
	x := of(v.Arg(0))
	switch {
	case v.Op == ir.OpSExt:
		return x.SExt(width)
	case v.Has(ir.NonNeg):
		x = x.Intersect(ir.SGE.Region(apint.Zero(x.Width())))
	case v.Has(ir.NUW):
		x = x.Intersect(apint.Full(width).ZExt(x.Width()))
	case v.Has(ir.NSW):
		x = x.Intersect(apint.Full(width).SExt(x.Width()))
	}
	return x.ZExt(width)
}

// BinaryRange returns the range of integer arithmetic on two ranges.
func BinaryRange(op ir.Op, flags ir.Flags, x, y apint.Range) apint.Range {
	type function = func(x, y apint.Range) apint.Range
	// All that nsw could say of these is that they miss a few values at one extreme.
	if x.IsFull() && (y.IsFull() || (op == ir.OpAdd || op == ir.OpSub || op == ir.OpMul) && !flags.Has(ir.NUW) || op == ir.OpXor) {
		return x
	}
	unwrapped := func(wrapping, unsigned, signed function) apint.Range {
		r := wrapping(x, y)
		if flags.Has(ir.NUW) {
			r = unlessAlwaysWrapped(r, unsigned(x, y))
		}
		if flags.Has(ir.NSW) {
			r = unlessAlwaysWrapped(r, signed(x, y))
		}
		return r
	}
	switch op {
	case ir.OpAdd:
		return unwrapped(apint.Range.Add, apint.Range.UAddSat, apint.Range.SAddSat)
	case ir.OpSub:
		return unwrapped(apint.Range.Sub, apint.Range.USubSat, apint.Range.SSubSat)
	case ir.OpMul:
		return unwrapped(apint.Range.Mul, apint.Range.UMulSat, apint.Range.SMulSat)
	case ir.OpUDiv:
		return x.UDiv(y)
	case ir.OpSDiv:
		return x.SDiv(y)
	case ir.OpURem:
		return x.URem(y)
	case ir.OpSRem:
		return x.SRem(y)
	case ir.OpShl:
		if flags.Has(ir.NUW) && !x.IsEmpty() {
			return x.Shl(y).Intersect(ir.UGE.Region(x.UMin()))
		}
		return x.Shl(y)
	case ir.OpLShr:
		return x.LShr(y)
	case ir.OpAShr:
		return x.AShr(y)
	case ir.OpAnd:
		return x.And(y)
	case ir.OpOr:
		if flags.Has(ir.Disjoint) {
			return x.Or(y).Intersect(x.Add(y))
		}
		return x.Or(y)
	}
	return x.Xor(y)
}

// unlessAlwaysWrapped narrows the wrapped results of an operation by its saturated ones, which its flag allows. But if those
// are a single value, it may be the limit at which every result saturates. Such an operation is left its wrapped values.
func unlessAlwaysWrapped(wrapped, saturated apint.Range) apint.Range {
	_, single := saturated.Constant()
	if single {
		return wrapped
	}
	return wrapped.Intersect(saturated)
}

func intrinsicRange(v *ir.Value, of func(*ir.Value) apint.Range) apint.Range {
	id, width := v.Intrinsic(), v.Type.Scalar().Bits
	switch id {
	case ir.SCmp, ir.UCmp:
		return apint.Span(apint.AllOnes(width), apint.One(width))
	case ir.Ctpop:
		return apint.Span(apint.Zero(width), apint.New(width, uint64(width)))
	case ir.Ctlz, ir.Cttz:
		return apint.Span(apint.Zero(width), apint.New(width, uint64(width)-v.Arg(1).Int().Uint64()))
	case ir.Abs:
		if v.Arg(1).IsOne() {
			return of(v.Arg(0)).Abs().Intersect(ir.SGE.Region(apint.Zero(width)))
		}
		return of(v.Arg(0)).Abs()
	}
	x, y := of(v.Arg(0)), of(v.Arg(1))
	switch id {
	case ir.SMin:
		return x.SMinOf(y)
	case ir.SMax:
		return x.SMaxOf(y)
	case ir.UMin:
		return x.UMinOf(y)
	case ir.UMax:
		return x.UMaxOf(y)
	case ir.SAddSat:
		return x.SAddSat(y)
	case ir.UAddSat:
		return x.UAddSat(y)
	case ir.SSubSat:
		return x.SSubSat(y)
	}
	return x.USubSat(y)
}

// WrapFlags returns those of nuw and nsw that an add, sub, mul or shl of two ranges may carry.
func WrapFlags(op ir.Op, x, y apint.Range) ir.Flags {
	var nuw, nsw bool
	switch op {
	case ir.OpAdd:
		nuw, nsw = x.UAddFits(y), x.SAddFits(y)
	case ir.OpSub:
		nuw, nsw = x.USubFits(y), x.SSubFits(y)
	case ir.OpMul:
		nuw, nsw = x.UMulFits(y), x.SMulFits(y)
	case ir.OpShl:
		n := y.UMax().Clamp(x.Width() - 1)
		nuw, nsw = x.UMax().LeadingZeros() >= n, min(x.SMin().SignBits(), x.SMax().SignBits()) > n
	}
	var flags ir.Flags
	if nuw {
		flags |= ir.NUW
	}
	if nsw {
		flags |= ir.NSW
	}
	return flags
}

// NoWrap returns those of nuw and nsw that an add, sub, mul or shl of x and y may carry.
func (q Query) NoWrap(op ir.Op, x, y *ir.Value) ir.Flags {
	return WrapFlags(op, q.Range(x), q.Range(y))
}
