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
	if isWide(Width(v.Type)) {
		return q.WideBits(v).narrow(q.arithmeticRange(v))
	}
	return q.bitsBesideRange(v).narrow(q.arithmeticRange(v))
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
	case v.Op == ir.OpAggregate || v.Op == ir.OpSplat:
		return constantsRange(v, r)
	case v.IsConst():
		return r
	case v.Op == ir.OpPhi:
		r = phiRange(v, r)
	case q.depth < rangeDepth && HasRangeRule(v):
		r = Transfer(v, q.deeper().arithmeticRange)
	}
	if hasStatedRange(v) {
		r = r.Intersect(v.StatedRange())
	}
	return q.Refine(v, r, shallowRange)
}

// constantsRange returns the union of the operands of a vector or a phi, if all are constants.
func constantsRange(v *ir.Value, full apint.Range) apint.Range {
	union := apint.Empty(full.Width())
	for _, arg := range v.Args() {
		if x, ok := arg.AsInt(); ok {
			union = union.Union(apint.Single(x))
		} else if arg.Op != ir.OpPoison || v.Op == ir.OpPhi {
			return full
		}
	}
	return union
}

// phiRange bounds a counter that moves one way from a constant and cannot wrap, or a phi of constants.
func phiRange(phi *ir.Value, full apint.Range) apint.Range {
	start, next, step := Recurrence(phi)
	if next == nil && phi.NumArgs() <= maxPhiArgs {
		return constantsRange(phi, full)
	}
	if next == nil || next.Op != ir.OpAdd {
		return full
	}
	first, startsAtConstant := start.AsInt()
	by, stepsByConstant := step.AsInt()
	switch {
	case !startsAtConstant:
	case stepsByConstant && next.Has(ir.NSW) && by.IsNegative():
		return ir.SLE.Region(first)
	case stepsByConstant && next.Has(ir.NSW):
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
		return intrinsicRanges[id] != nil || id == ir.Abs || id == ir.SCmp || id == ir.UCmp || id.CountsBits()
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
	x := of(v.Arg(0)) // of a cast, whose flag rules out some of it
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

type rangeFunc = func(x, y apint.Range) apint.Range

// binaryRanges holds the range of each operation: as it wraps and, for those that a flag can make exact, as it would
// saturate unsigned and signed. Where nothing wraps, those agree.
var binaryRanges = [...]struct{ wrapping, unsigned, signed rangeFunc }{
	ir.OpAdd:  {apint.Range.Add, apint.Range.UAddSat, apint.Range.SAddSat},
	ir.OpSub:  {apint.Range.Sub, apint.Range.USubSat, apint.Range.SSubSat},
	ir.OpMul:  {apint.Range.Mul, apint.Range.UMulSat, apint.Range.SMulSat},
	ir.OpUDiv: {wrapping: apint.Range.UDiv},
	ir.OpSDiv: {wrapping: apint.Range.SDiv},
	ir.OpURem: {wrapping: apint.Range.URem},
	ir.OpSRem: {wrapping: apint.Range.SRem},
	ir.OpShl:  {wrapping: apint.Range.Shl},
	ir.OpLShr: {wrapping: apint.Range.LShr},
	ir.OpAShr: {wrapping: apint.Range.AShr},
	ir.OpAnd:  {wrapping: apint.Range.And},
	ir.OpOr:   {wrapping: apint.Range.Or},
	ir.OpXor:  {wrapping: apint.Range.Xor},
}

// BinaryRange returns the range of integer arithmetic on two ranges.
func BinaryRange(op ir.Op, flags ir.Flags, x, y apint.Range) apint.Range {
	rule := &binaryRanges[op]
	canSaturate := rule.signed != nil
	// All that nsw could say of these is that they miss a few values at one extreme.
	if x.IsFull() && (y.IsFull() || canSaturate && !flags.Has(ir.NUW) || op == ir.OpXor) {
		return x
	}
	r := rule.wrapping(x, y)
	if canSaturate && flags.Has(ir.NUW) {
		r = unlessAlwaysWrapped(r, rule.unsigned(x, y))
	}
	switch {
	case canSaturate && flags.Has(ir.NSW):
		return unlessAlwaysWrapped(r, rule.signed(x, y))
	case op == ir.OpShl && flags.Has(ir.NUW) && !x.IsEmpty():
		return r.Intersect(ir.UGE.Region(x.UMin()))
	case flags.Has(ir.Disjoint):
		return r.Intersect(x.Add(y))
	}
	return r
}

// unlessAlwaysWrapped narrows the wrapped results of an operation by its saturated ones, which its flag allows. But if those
// are a single value, it may be the limit at which every result saturates. Such an operation is left its wrapped values.
func unlessAlwaysWrapped(wrapped, saturated apint.Range) apint.Range {
	if _, single := saturated.Constant(); single {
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
	return intrinsicRanges[id](of(v.Arg(0)), of(v.Arg(1)))
}

var intrinsicRanges = [ir.NumIntrinsics]rangeFunc{
	ir.SMin: apint.Range.SMinOf, ir.SMax: apint.Range.SMaxOf, ir.UMin: apint.Range.UMinOf, ir.UMax: apint.Range.UMaxOf,
	ir.SAddSat: apint.Range.SAddSat, ir.SSubSat: apint.Range.SSubSat, ir.UAddSat: apint.Range.UAddSat, ir.USubSat: apint.Range.USubSat,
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
		n := y.UMax().Clamp(x.Width() - 1) // a greater count gives poison anyway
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
