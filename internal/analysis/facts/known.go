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
	case k.Width == 0 || k.Width > maxBitsWidth:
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
	if Width(v.Type) > maxBitsWidth {
		return q.WideBits(v).isNonNegative() || q.arithmeticRange(v).IsNonNegative()
	}
	return q.Bits(v).IsNonNegative()
}

// Disjoint reports whether two integers have no set bit in common.
func (q Query) Disjoint(x, y *ir.Value) bool {
	if q.masksOut(x, y) || q.masksOut(y, x) {
		return true
	}
	kx := q.WideBits(x)
	return !kx.Zero.IsZero() && kx.Possible().SubsetOf(q.WideBits(y).Zero)
}

// masksOut reports whether x is "and _, ~m" while y is m or "and _, m". The two uses of m must see the same bits.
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
		return q.laneBits(k, v.AppendArgs(make([]*ir.Value, 0, 16))...)
	case ir.OpGlobalVar:
		return aligned(k, v.Global().Align)
	case ir.OpExpr:
		if !q.exhausted() {
			return q.deeper().computedBits(v, k)
		}
	}
	return k
}

// laneBits returns the bits of a vector whose lanes all come from some values. Poison fits any description.
func (q Query) laneBits(unknown Bits, sources ...*ir.Value) Bits {
	common := unknown.impossible()
	for _, source := range sources {
		if source.Op != ir.OpPoison {
			common = common.Either(q.Bits(source))
		}
	}
	return common.unlessImpossible()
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
		if Width(v.Arg(0).Type) > maxBitsWidth {
			return q.LowBits(v.Arg(0)).truncated(k.Width)
		}
		x := q.Bits(v.Arg(0))
		return x.withSign(v.Has(ir.NonNeg), false).ZExt(k.Width)
	case ir.OpSExt:
		return q.Bits(v.Arg(0)).SExt(k.Width)
	case ir.OpSelect:
		if x := q.armBits(v, 1); !x.IsUnknown() {
			return x.Either(q.armBits(v, 2))
		}
	case ir.OpFreeze: // the operand's bits only hold unless it is poison, and the freeze of that is anything
		if q.IsWellDefined(v.Arg(0)) {
			return q.Bits(v.Arg(0))
		}
	case ir.OpExtractElement:
		return q.Bits(v.Arg(0))
	case ir.OpInsertElement, ir.OpShuffleVector:
		return q.laneBits(k, v.Arg(0), v.Arg(1))
	case ir.OpGEP:
		return q.addressBits(v, k)
	case ir.OpPhi:
		return q.phiBits(v, k)
	case ir.OpCall:
		return q.intrinsicBits(v, k)
	default:
		if op.IsIntBinary() {
			isExactSquare := op == ir.OpMul && v.Has(ir.NSW) && v.Arg(0) == v.Arg(1) && q.NeverUndef(v.Arg(0))
			return Combine(op, v.Flags(), q.Bits(v.Arg(0)), q.Bits(v.Arg(1))).withSign(isExactSquare, false)
		}
	}
	return k
}

// armBits returns the bits of a select's operand i, given that it is chosen. An undef could differ from what was tested.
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
	// Under nsw the result has the sign that it has in mathematics.
	nsw, neitherNegative, bothNegative := flags.Has(ir.NSW), x.IsNonNegative() && y.IsNonNegative(), x.IsNegative() && y.IsNegative()
	switch {
	case x.Width > maxBitsWidth:
	case op == ir.OpAnd:
		return x.And(y)
	case op == ir.OpOr:
		return x.Or(y)
	case op == ir.OpXor:
		return x.Xor(y)
	case op == ir.OpAdd:
		return x.Add(y).withSign(nsw && neitherNegative, nsw && bothNegative)
	case op == ir.OpSub && flags.Has(ir.NUW):
		return x.Sub(y).Both(atMost(x.Width, x.Possible()))
	case op == ir.OpSub:
		return x.Sub(y).withSign(nsw && x.IsNonNegative() && y.IsNegative(), nsw && x.IsNegative() && y.IsNonNegative())
	case op == ir.OpMul:
		return x.Mul(y).withSign(nsw && (neitherNegative || bothNegative), false)
	case op.IsShift():
		return shiftBits(op, x, y).withSign(nsw && x.IsNonNegative(), nsw && x.IsNegative())
	case op == ir.OpUDiv || op == ir.OpSDiv && neitherNegative:
		return atMost(x.Width, x.Possible()/max(y.One, 1))
	case op == ir.OpURem || op == ir.OpSRem:
		low := Mask(y.TrailingZeros()) // taking away a multiple of y leaves these as they were
		k := Bits{x.Zero & low, x.One & low, x.Width}
		if op == ir.OpURem || neitherNegative {
			return k.Both(atMost(x.Width, min(x.Possible(), y.Possible()-1)))
		}
		return k.withSign(x.IsNonNegative(), false)
	}
	return Bits{Width: x.Width}
}

// shiftBits keeps what is common to every count that is possible and does not give poison.
func shiftBits(op ir.Op, x, count Bits) Bits {
	common := x.impossible()
	for n := count.One; n <= min(count.Possible(), uint64(x.Width-1)) && !common.IsUnknown(); n++ {
		switch {
		case !count.Allows(n):
		case op == ir.OpShl:
			common = common.Either(x.Shl(int(n)))
		case op == ir.OpLShr:
			common = common.Either(x.LShr(int(n)))
		default:
			common = common.Either(x.AShr(int(n)))
		}
	}
	return common.unlessImpossible()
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

func (q Query) phiBits(phi *ir.Value, unknown Bits) Bits {
	if start, next, step := Recurrence(phi); next != nil {
		if k := q.anywhere().recurrenceBits(start, next, step); !k.IsUnknown() {
			return k
		}
	}
	common := unknown.impossible()
	if q.everyEntry(phi, func(q Query, entry *ir.Value) bool {
		common = common.Either(q.Bits(entry))
		return !common.IsUnknown()
	}) {
		return common.unlessImpossible()
	}
	return unknown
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
	const attempts = 2 // the second is with what the first did preserve
	for range attempts {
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
	case ir.Ctlz, ir.Cttz: // only zero gives the whole width, and the second operand makes that poison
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
		// Only the least value stays negative. It is either poison, or ruled out by a second sign bit.
		return k.withSign(v.Arg(1).IsOne() || x.SignBits() > 1, false)
	case ir.SMin, ir.SMax, ir.UMin, ir.UMax:
		x, y := q.Bits(v.Arg(0)), q.Bits(v.Arg(1))
		if id == ir.UMin {
			return x.Either(y).Both(atMost(k.Width, min(x.Possible(), y.Possible())))
		}
		// smax picks an operand that is not negative if there is one; smin and umax pick one that is.
		return x.Either(y).withSign(id == ir.SMax && (x.IsNonNegative() || y.IsNonNegative()), id != ir.SMax && (x.IsNegative() || y.IsNegative()))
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
