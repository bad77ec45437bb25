package facts

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
)

// Bits returns the known bits of an integer or pointer.
func (q Query) Bits(v *ir.Value) Bits {
	if v.Op == ir.OpInt {
		return Exactly(v.Int())
	}
	k := Bits{Width: Width(v.Type)}
	switch {
	case k.Width == 0 || k.Width > 64:
		return k
	case v.IsConst():
		return q.constantBits(v, k)
	case !q.exhausted():
		k = q.deeper().computedBits(v, k)
	}
	return q.contextBits(v, statedBits(v, k))
}

// NonNegative reports whether an integer's sign bit is clear.
func (q Query) NonNegative(v *ir.Value) bool {
	if v.Op == ir.OpZExt {
		return true
	}
	if Width(v.Type) > 64 {
		return q.Range(v).IsNonNegative()
	}
	return q.Bits(v).IsNonNegative()
}

// Disjoint reports whether two integers have no set bit in common.
func (q Query) Disjoint(x, y *ir.Value) bool {
	if q.masksOut(x, y) || q.masksOut(y, x) {
		return true
	}
	kx := q.Bits(x)
	return kx.Zero != 0 && kx.Possible()&q.Bits(y).Possible() == 0
}

// masksOut reports whether x is "and _, ~m" while y is m or "and _, m".
func (q Query) masksOut(x, y *ir.Value) bool {
	if x.Op != ir.OpAnd {
		return false
	}
	for _, arg := range x.Args() {
		if m := guards.Not(arg); m != nil && (y == m || y.Op == ir.OpAnd && (y.Arg(0) == m || y.Arg(1) == m)) {
			return q.NeverUndef(m)
		}
	}
	return false
}

func (q Query) constantBits(v *ir.Value, k Bits) Bits {
	switch v.Op {
	case ir.OpNull, ir.OpZero:
		k.Zero = k.all()
	case ir.OpSplat, ir.OpAggregate:
		common := Bits{k.all(), k.all(), k.Width}
		for _, lane := range v.Args() {
			if lane.Op != ir.OpPoison {
				common = common.Either(q.Bits(lane))
			}
		}
		return common
	case ir.OpGlobalVar:
		return aligned(k, v.Global().Align)
	case ir.OpExpr:
		if !q.exhausted() {
			return q.deeper().computedBits(v, k)
		}
	}
	return k
}

func aligned(k Bits, align int64) Bits {
	return k.Both(Bits{Zero: uint64(max(align, 1)-1) & k.all()})
}

func statedBits(v *ir.Value, k Bits) Bits {
	switch {
	case v.Op == ir.OpAlloca:
		return aligned(k, v.Align())
	case v.Op != ir.OpParam && !v.Op.IsCall() && v.Attachments() == nil:
	case v.Type.Scalar().IsInt():
		if hasStatedRange(v) {
			return k.Both(BitsOf(v.StatedRange()))
		}
	case v.Op == ir.OpLoad:
		align, _ := v.Meta(ir.MetaAlign).Op(0).AsUint()
		return aligned(k, int64(align))
	default:
		if a := v.ValueAttr(ir.Align); a != nil {
			return aligned(k, int64(a.Int))
		}
	}
	return k
}

func hasStatedRange(v *ir.Value) bool {
	return v.Meta(ir.MetaRange) != nil || v.ValueAttr(ir.RangeAttr) != nil
}

// computedBits derives v's bits from its operands'. k is the unknown of its width.
func (q Query) computedBits(v *ir.Value, k Bits) Bits {
	switch op := v.Opcode(); op {
	case ir.OpZExt, ir.OpTrunc, ir.OpPtrToInt, ir.OpIntToPtr:
		x := q.Bits(v.Arg(0))
		return x.withSign(v.Has(ir.NonNeg), false).ZExt(k.Width)
	case ir.OpSExt:
		return q.Bits(v.Arg(0)).SExt(k.Width)
	case ir.OpSelect:
		if x := q.armBits(v, 1); !x.IsUnknown() {
			return x.Either(q.armBits(v, 2))
		}
	case ir.OpFreeze:
		if q.IsWellDefined(v.Arg(0)) {
			return q.Bits(v.Arg(0))
		}
	case ir.OpExtractElement:
		return q.Bits(v.Arg(0))
	case ir.OpInsertElement, ir.OpShuffleVector:
		if v.Arg(0).Op == ir.OpPoison {
			return q.Bits(v.Arg(1))
		} else if v.Arg(1).Op == ir.OpPoison {
			return q.Bits(v.Arg(0))
		}
		return q.Bits(v.Arg(0)).Either(q.Bits(v.Arg(1)))
	case ir.OpGEP:
		return q.addressBits(v, k)
	case ir.OpPhi:
		return q.phiBits(v, k)
	case ir.OpCall:
		return q.intrinsicBits(v, k)
	default:
		if op.IsIntBinary() {
			return Combine(op, v.Flags(), q.Bits(v.Arg(0)), q.Bits(v.Arg(1))).
				withSign(op == ir.OpMul && v.Has(ir.NSW) && v.Arg(0) == v.Arg(1) && q.NeverUndef(v.Arg(0)), false)
		}
	}
	return k
}

// armBits returns the bits of a select's operand i, given that it is chosen.
func (q Query) armBits(v *ir.Value, i int) Bits {
	arm, cond := v.Arg(i), v.Arg(0)
	k := q.Bits(arm)
	if cond.Op == ir.OpICmp && cond.Arg(0) == arm && arm.Type.Scalar().IsInt() {
		if implied := BitsOf(guards.If(cond, i == 1).Range(arm, shallowRange)); !implied.IsUnknown() && q.NeverUndef(arm) {
			return k.Both(implied)
		}
	}
	return k
}

// Combine returns the bits of integer arithmetic on operands with the given bits.
func Combine(op ir.Op, flags ir.Flags, x, y Bits) Bits {
	nsw := flags.Has(ir.NSW)
	switch {
	case x.Width > 64:
	case op == ir.OpAnd:
		return x.And(y)
	case op == ir.OpOr:
		return x.Or(y)
	case op == ir.OpXor:
		return x.Xor(y)
	case op == ir.OpAdd:
		return x.Add(y).withSign(nsw && x.IsNonNegative() && y.IsNonNegative(), nsw && x.IsNegative() && y.IsNegative())
	case op == ir.OpSub && flags.Has(ir.NUW):
		return x.Sub(y).Both(atMost(x.Width, x.Possible()))
	case op == ir.OpSub:
		return x.Sub(y).withSign(nsw && x.IsNonNegative() && y.IsNegative(), nsw && x.IsNegative() && y.IsNonNegative())
	case op == ir.OpMul:
		return x.Mul(y).withSign(nsw && (x.IsNonNegative() && y.IsNonNegative() || x.IsNegative() && y.IsNegative()), false)
	case op.IsShift():
		return shiftBits(op, x, y).withSign(nsw && x.IsNonNegative(), nsw && x.IsNegative())
	case op == ir.OpUDiv || op == ir.OpSDiv && x.IsNonNegative() && y.IsNonNegative():
		return atMost(x.Width, x.Possible()/max(y.One, 1))
	case op == ir.OpURem || op == ir.OpSRem:
		low := Mask(y.TrailingZeros())
		k := Bits{x.Zero & low, x.One & low, x.Width}
		if op == ir.OpURem || x.IsNonNegative() && y.IsNonNegative() {
			return k.Both(atMost(x.Width, min(x.Possible(), y.Possible()-1)))
		}
		return k.withSign(x.IsNonNegative(), false)
	}
	return Bits{Width: x.Width}
}

// shiftBits keeps what is common to every count that is possible and does not give poison.
func shiftBits(op ir.Op, x, count Bits) Bits {
	common, found := Bits{Width: x.Width}, false
	for n := count.One; n <= min(count.Possible(), uint64(x.Width-1)); n++ {
		if n&count.Zero != 0 || n&count.One != count.One {
			continue
		}
		var k Bits
		switch op {
		case ir.OpShl:
			k = x.Shl(int(n))
		case ir.OpLShr:
			k = x.LShr(int(n))
		default:
			k = x.AShr(int(n))
		}
		if found {
			k = k.Either(common)
		}
		if common, found = k, true; k.IsUnknown() {
			break
		}
	}
	return common
}

// addressBits follows a GEP's arithmetic, which tells the alignment.
func (q Query) addressBits(v *ir.Value, unknown Bits) Bits {
	k := q.Bits(v.Arg(0))
	if k.IsUnknown() || v.Type.IndexBits() != k.Width {
		return unknown
	}
	steps, ok := v.GEPSteps(make([]ir.GEPStep, 0, 4))
	if !ok {
		return unknown
	}
	exactly := func(n int64) Bits { return Bits{^uint64(n), uint64(n), k.Width}.clipped() }
	for _, step := range steps {
		if step.Index == nil {
			k = k.Add(exactly(step.Offset))
		} else {
			k = k.Add(q.Bits(step.Index).SExt(k.Width).Mul(exactly(step.Stride)))
		}
	}
	return k
}

func (q Query) phiBits(phi *ir.Value, k Bits) Bits {
	if start, next, step := Recurrence(phi); next != nil {
		if k = q.anywhere().recurrenceBits(start, next, step); !k.IsUnknown() {
			return k
		}
	}
	if phi.NumArgs() > maxPhiArgs || q.depth >= maxDepth-1 {
		return k
	}
	first := true
	for i, arg := range phi.Args() {
		if arg == phi {
			continue
		}
		entry := q.along(phi, i).Bits(arg)
		if !first {
			entry = entry.Either(k)
		}
		if k, first = entry, false; k.IsUnknown() {
			break
		}
	}
	return k
}

// recurrenceBits guesses bits of the start that one step preserves, which therefore hold by induction.
func (q Query) recurrenceBits(start, next, step *ir.Value) Bits {
	k := q.Bits(start)
	if k.IsUnknown() {
		return k
	}
	by := q.Bits(step)
	guess := Bits{Width: k.Width}
	switch low := Mask(min(k.TrailingZeros(), by.TrailingZeros())); next.Op {
	case ir.OpAdd, ir.OpSub:
		guess = Bits{k.Zero & (low | k.sign()), k.One & k.sign(), k.Width}
	case ir.OpShl, ir.OpMul:
		guess.Zero = k.Zero & (Mask(k.TrailingZeros()) | k.sign())
	case ir.OpLShr, ir.OpAShr, ir.OpUDiv, ir.OpURem:
		guess = atMost(k.Width, k.Possible())
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		guess = k
	}
	for range 2 {
		kept := guess.Either(Combine(next.Op, next.Flags(), guess, by))
		if kept == guess {
			return guess
		}
		guess = kept
	}
	return Bits{Width: k.Width}
}

func (q Query) intrinsicBits(v *ir.Value, k Bits) Bits {
	switch id := v.Intrinsic(); id {
	case ir.Ctpop:
		return atMost(k.Width, uint64(bits.OnesCount64(q.Bits(v.Arg(0)).Possible())))
	case ir.Ctlz, ir.Cttz:
		return atMost(k.Width, uint64(k.Width)-v.Arg(1).Int().Uint64())
	case ir.BSwap:
		x, spare := q.Bits(v.Arg(0)), 64-k.Width
		return Bits{bits.ReverseBytes64(x.Zero) >> spare, bits.ReverseBytes64(x.One) >> spare, k.Width}
	case ir.BitReverse:
		x, spare := q.Bits(v.Arg(0)), 64-k.Width
		return Bits{bits.Reverse64(x.Zero) >> spare, bits.Reverse64(x.One) >> spare, k.Width}
	case ir.Abs:
		x := q.Bits(v.Arg(0))
		k.Zero = Mask(x.TrailingZeros())
		return k.withSign(v.Arg(1).IsOne() || x.SignBits() > 1, false)
	case ir.SMin, ir.SMax, ir.UMin, ir.UMax:
		x, y := q.Bits(v.Arg(0)), q.Bits(v.Arg(1))
		if k = x.Either(y); id == ir.UMin {
			return k.Both(atMost(k.Width, min(x.Possible(), y.Possible())))
		}
		return k.withSign(id == ir.SMax && (x.IsNonNegative() || y.IsNonNegative()), id != ir.SMax && (x.IsNegative() || y.IsNegative()))
	case ir.USubSat:
		return atMost(k.Width, q.Bits(v.Arg(0)).Possible())
	case ir.FShl:
		if n, ok := v.Arg(2).AsInt(); ok && n.Uint64()%uint64(k.Width) != 0 {
			n := int(n.Uint64() % uint64(k.Width))
			return q.Bits(v.Arg(0)).Shl(n).Or(q.Bits(v.Arg(1)).LShr(k.Width - n))
		}
	case ir.Expect, ir.ExpectWithProbability:
		return q.Bits(v.Arg(0))
	case ir.PtrMask:
		if Width(v.Arg(1).Type) == k.Width {
			return q.Bits(v.Arg(0)).And(q.Bits(v.Arg(1)))
		}
	}
	return k
}

// SignBits returns how many of an integer's highest bits are known to be alike: at least 1.
func (q Query) SignBits(v *ir.Value) int {
	if x, ok := v.AsInt(); ok {
		return x.SignBits()
	}
	n := 1
	if !q.exhausted() {
		n = q.deeper().computedSignBits(v)
	}
	if n > 1 && v.Op != ir.OpAnd {
		return n
	}
	return max(n, q.Bits(v).SignBits())
}

func (q Query) computedSignBits(v *ir.Value) int {
	width := Width(v.Type)
	both := func(i, j int) int {
		if n := q.SignBits(v.Arg(j)); n > 1 {
			return min(n, q.SignBits(v.Arg(i)))
		}
		return 1
	}
	switch v.Op {
	case ir.OpSExt, ir.OpTrunc:
		return q.SignBits(v.Arg(0)) + width - Width(v.Arg(0).Type)
	case ir.OpAShr, ir.OpShl:
		n, ok := v.Arg(1).AsInt()
		switch {
		case ok && v.Op == ir.OpShl:
			return q.SignBits(v.Arg(0)) - n.Clamp(width)
		case ok:
			return min(q.SignBits(v.Arg(0))+n.Clamp(width), width)
		case v.Op == ir.OpAShr:
			return q.SignBits(v.Arg(0))
		}
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return both(0, 1)
	case ir.OpAdd, ir.OpSub:
		return both(0, 1) - 1
	case ir.OpMul:
		if n := q.SignBits(v.Arg(1)); n > 1 {
			return n + q.SignBits(v.Arg(0)) - width - 1
		}
	case ir.OpSDiv:
		if d, ok := v.Arg(1).AsInt(); ok && d.IsPositive() {
			return min(q.SignBits(v.Arg(0))+d.BitLen()-1, width)
		}
	case ir.OpSRem:
		return max(q.SignBits(v.Arg(0)), q.SignBits(v.Arg(1)))
	case ir.OpSelect:
		return both(1, 2)
	case ir.OpCall:
		if v.Intrinsic().IsMinMax() {
			return both(0, 1)
		}
	case ir.OpPhi:
		least := width
		if q.depth < maxDepth-1 && q.everyEntry(v, func(q Query, arg *ir.Value) bool {
			least = min(least, q.SignBits(arg))
			return least > 1
		}) {
			return least
		}
	}
	return 1
}
