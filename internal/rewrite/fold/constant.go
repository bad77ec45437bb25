// Package fold computes what an instruction is equal to without making another: a constant, or a value that
// already exists. The result may be more defined than the instruction: less often poison, or one choice for an undef.
//
// An operation on constants that breaks one of its flags, as by overflowing under nsw, folds to the bits that it has without
// the flag. Poison would be as legal, but real programs lean on the wrapped value.
//
// Every function returns nil when it has no answer.
package fold

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxLanes bounds the vectors and aggregates that are taken apart.
const maxLanes = 1024

// Constant returns the value that an instruction or constant expression has when its operands, a call's
// callee included, are replaced by args. It is nil unless all of those are constants.
func Constant(v *ir.Value, args []*ir.Value) *ir.Value {
	if slices.ContainsFunc(args, func(arg *ir.Value) bool { return !arg.IsConst() }) {
		return nil
	}
	switch op := v.Opcode(); {
	case op.IsBinary():
		return unlessFlushed(v, args, Binary(op, args[0], args[1]))
	case op.IsCast():
		return unlessFlushed(v, args, Cast(op, args[0], v.Type))
	case op.IsCompare():
		return unlessFlushed(v, args, compareConstants(v.Func(), v.Pred(), args[0], args[1]))
	case op == ir.OpFNeg:
		return lanewise(v.Type, args, func(t *ir.Type, x []*ir.Value) *ir.Value { return changeSign(x[0], apint.Int.Xor) })
	case op == ir.OpSelect:
		return selectConstant(args[0], args[1], args[2])
	case op == ir.OpGEP:
		return address(v, args)
	case op == ir.OpLoad && !v.Has(ir.Volatile):
		return Load(v.Type, args[0])
	case op == ir.OpCall:
		return unlessFlushed(v, args, call(v, args))
	case op == ir.OpFreeze:
		return freeze(args[0])
	}
	return rearrange(v, args)
}

// lanewise applies a scalar function to each lane of constants, for a result of type t. Scalar operands go to every lane.
func lanewise(t *ir.Type, args []*ir.Value, scalar func(*ir.Type, []*ir.Value) *ir.Value) *ir.Value {
	if !t.IsVector() {
		// A copy, so that callers' operands can stay on the stack.
		return scalar(t, slices.Clone(args))
	}
	uniform := true
	for _, arg := range args {
		uniform = uniform && arg.Op != ir.OpAggregate
	}
	lane := func(i int) *ir.Value {
		inputs := make([]*ir.Value, len(args))
		for j, arg := range args {
			inputs[j] = arg
			if arg.Type.IsVector() {
				inputs[j] = arg.Member(i)
			}
			if inputs[j] == nil {
				return nil
			}
		}
		return scalar(t.Elem, inputs)
	}
	if !uniform {
		return assemble(t, lane)
	}
	if c := lane(0); c != nil {
		return t.Splat(c)
	}
	return nil
}

// assemble makes a fixed vector or an aggregate, unless a member is nil.
func assemble(t *ir.Type, member func(int) *ir.Value) *ir.Value {
	if t.Scalable || t.NumMembers() > maxLanes {
		return nil
	}
	members := make([]*ir.Value, t.NumMembers())
	for i := range members {
		members[i] = member(i)
		if members[i] == nil {
			return nil
		}
	}
	return t.Aggregate(members...)
}

// Binary returns the result of arithmetic on two constants. Undefined behaviour gives poison.
func Binary(op ir.Op, x, y *ir.Value) *ir.Value {
	if x.Op == ir.OpInt && y.Op == ir.OpInt {
		return intBinary(op, x, y)
	}
	return lanewise(x.Type, []*ir.Value{x, y}, func(t *ir.Type, args []*ir.Value) *ir.Value {
		switch x, y := args[0], args[1]; {
		case x.Op == ir.OpPoison || y.Op == ir.OpPoison:
			return t.Poison()
		case x.Op == ir.OpUndef || y.Op == ir.OpUndef:
			return undefBinary(op, x, y)
		case x.Op == ir.OpInt && y.Op == ir.OpInt:
			return intBinary(op, x, y)
		case x.Op == ir.OpFloat && y.Op == ir.OpFloat:
			return floatBinary(op, x, y)
		}
		return nil
	})
}

func intBinary(op ir.Op, x, y *ir.Value) *ir.Value {
	if result, ok := arithmetic(op, 0, x.Int(), y.Int()); ok {
		return x.Type.Const(result)
	}
	return x.Type.Poison()
}

// arithmetic evaluates an integer operation. It fails if that is poison or undefined behaviour.
func arithmetic(op ir.Op, flags ir.Flags, x, y apint.Int) (apint.Int, bool) {
	type checked = func(x, y apint.Int) (apint.Int, bool)
	wrapping := func(unsigned, signed checked) (apint.Int, bool) {
		result, wraps := unsigned(x, y)
		wraps = wraps && flags.Has(ir.NUW)
		if !wraps && flags.Has(ir.NSW) {
			_, wraps = signed(x, y)
		}
		return result, !wraps
	}
	switch op {
	case ir.OpAdd:
		return wrapping(apint.Int.UAddOverflow, apint.Int.SAddOverflow)
	case ir.OpSub:
		return wrapping(apint.Int.USubOverflow, apint.Int.SSubOverflow)
	case ir.OpMul:
		return wrapping(apint.Int.UMulOverflow, apint.Int.SMulOverflow)
	case ir.OpAnd:
		return x.And(y), true
	case ir.OpOr:
		return x.Or(y), !flags.Has(ir.Disjoint) || !x.Intersects(y)
	case ir.OpXor:
		return x.Xor(y), true
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return shift(op, flags, x, y.Clamp(x.Width()))
	}
	signed := op == ir.OpSDiv || op == ir.OpSRem
	switch {
	case y.IsZero() || signed && x.IsMinSigned() && y.IsAllOnes():
		return x, false
	case op == ir.OpUDiv:
		return x.UDiv(y), !flags.Has(ir.Exact) || x.URem(y).IsZero()
	case op == ir.OpSDiv:
		return x.SDiv(y), !flags.Has(ir.Exact) || x.SRem(y).IsZero()
	case op == ir.OpURem:
		return x.URem(y), true
	}
	return x.SRem(y), true
}

func shift(op ir.Op, flags ir.Flags, x apint.Int, n int) (apint.Int, bool) {
	exact := !flags.Has(ir.Exact) || x.TrailingZeros() >= n
	switch {
	case n == x.Width():
		return x, false
	case op == ir.OpLShr:
		return x.LShr(n), exact
	case op == ir.OpAShr:
		return x.AShr(n), exact
	}
	return x.Shl(n), (!flags.Has(ir.NUW) || x.LeadingZeros() >= n) && (!flags.Has(ir.NSW) || x.SignBits() > n)
}

// undefBinary picks a value for an undef operand that makes the other one irrelevant.
func undefBinary(op ir.Op, x, y *ir.Value) *ir.Value {
	switch t := x.Type; {
	case !op.IsIntBinary():
		return quietNaN(t)
	case op == ir.OpAdd || op == ir.OpSub || op == ir.OpXor:
		return t.Undef()
	case op == ir.OpOr:
		return t.Int(-1)
	case y.Op == ir.OpUndef && (op.IsShift() || op.IsDivision()):
		return t.Poison()
	}
	return x.Type.Zero()
}

// Cast returns a constant converted to type t.
func Cast(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case x.Type == t:
		return x
	case x.Op == ir.OpPoison:
		return t.Poison()
	case x.Op == ir.OpUndef && (op == ir.OpTrunc || op == ir.OpBitCast):
		return t.Undef()
	case op == ir.OpBitCast:
		return bitCast(x, t)
	case t.IsVector():
		return lanewise(t, []*ir.Value{x}, func(t *ir.Type, lane []*ir.Value) *ir.Value { return Cast(op, lane[0], t) })
	case op == ir.OpAddrSpaceCast:
		return t.Expr(op, 0, nil, x)
	case x.Op == ir.OpUndef || x.IsZero():
		return t.Zero()
	case t.IsPtr() || x.Type.IsPtr():
		return pointerCast(op, x, t)
	case x.Op != ir.OpInt && x.Op != ir.OpFloat:
		return nil
	case t.IsFloat() || x.Type.IsFloat():
		return floatCast(op, x, t)
	}
	if op == ir.OpSExt {
		return t.Const(x.Int().SExt(t.Bits))
	}
	return t.Const(x.Int().ZExt(t.Bits))
}

// BreaksFlags reports whether an instruction is poison on these constant scalar integers only because of its flags,
// or of an intrinsic's argument that acts as one. [Constant] gives it a value all the same.
func BreaksFlags(v *ir.Value, args []*ir.Value) bool {
	if len(args) == 0 || args[0].Op != ir.OpInt {
		return false
	}
	x, id := args[0].Int(), v.Intrinsic()
	switch {
	case v.Op.IsCast():
		return v.Has(ir.NonNeg) && x.IsNegative() || v.Has(ir.NUW) && x.BitLen() > v.Type.Bits || v.Has(ir.NSW) && x.SignedBitLen() > v.Type.Bits
	case len(args) < 2 || args[1].Op != ir.OpInt:
		return false
	case v.Op.IsIntBinary():
		_, withFlags := arithmetic(v.Op, v.Flags(), x, args[1].Int())
		_, without := arithmetic(v.Op, 0, x, args[1].Int())
		return without && !withFlags
	case v.Op == ir.OpICmp:
		return v.Has(ir.SameSign) && x.IsNegative() != args[1].Int().IsNegative()
	case id == ir.Abs:
		return args[1].IsOne() && x.IsMinSigned()
	case id == ir.Ctlz || id == ir.Cttz:
		return args[1].IsOne() && x.IsZero()
	}
	return false
}

func compareConstants(f *ir.Func, p ir.Pred, x, y *ir.Value) *ir.Value {
	return lanewise(x.Type.WithBits(1), []*ir.Value{x, y}, func(t *ir.Type, args []*ir.Value) *ir.Value {
		switch x, y := args[0], args[1]; {
		case x.Op == ir.OpInt && y.Op == ir.OpInt:
			return t.Bool(p.Holds(x.Int(), y.Int()))
		case x.Op == ir.OpPoison || y.Op == ir.OpPoison:
			return t.Poison()
		case p.IsFloat():
			return floatCompare(p, x, y)
		case x.Op == ir.OpUndef || y.Op == ir.OpUndef || x == y:
			return t.Bool(p.HoldsIfEqual())
		case x.Type.IsPtr():
			return compareAddresses(f, p, x, y)
		}
		return nil
	})
}

func selectConstant(cond, x, y *ir.Value) *ir.Value {
	switch {
	case cond.Op == ir.OpPoison:
		return x.Type.Poison()
	case cond.IsAllOnes():
		return x
	case cond.IsZero() || cond.Op == ir.OpUndef || x == y:
		return y
	case cond.Op == ir.OpAggregate:
		return lanewise(x.Type, []*ir.Value{cond, x, y}, func(_ *ir.Type, lane []*ir.Value) *ir.Value { return selectConstant(lane[0], lane[1], lane[2]) })
	}
	return nil
}

func freeze(x *ir.Value) *ir.Value {
	switch {
	case x.IsUndefOrPoison() && x.Type.HasFixedSize():
		return x.Type.Zero()
	case x.Op == ir.OpAggregate:
		return assemble(x.Type, func(i int) *ir.Value { return freeze(x.Arg(i)) })
	case x.NumArgs() == 0 && !x.IsUndefOrPoison():
		return x
	}
	return nil
}

// rearrange folds the instructions that move members of vectors and aggregates.
func rearrange(v *ir.Value, args []*ir.Value) *ir.Value {
	switch v.Opcode() {
	case ir.OpExtractValue:
		c := args[0]
		for _, i := range v.Indices() {
			c = c.Member(i)
			if c == nil {
				break
			}
		}
		return c
	case ir.OpInsertValue:
		return withMember(args[0], args[1], v.Indices())
	case ir.OpExtractElement, ir.OpInsertElement:
		vector, index := args[0], args[len(args)-1]
		if index.Op != ir.OpInt {
			return nil
		}
		switch i := index.Int().Clamp(vector.Type.Len); {
		case i == vector.Type.Len && vector.Type.Scalable:
		case i == vector.Type.Len:
			return v.Type.Poison()
		case len(args) == 2:
			return vector.Member(i)
		default:
			return withMember(vector, args[1], []int{i})
		}
	case ir.OpShuffleVector:
		return assemble(v.Type, func(i int) *ir.Value {
			if operand, lane := maskEntry(args[2], i, args[0].Type.Len); lane >= 0 {
				return args[operand].Member(lane)
			}
			return v.Type.Elem.Poison()
		})
	}
	return nil
}

func withMember(whole, member *ir.Value, path []int) *ir.Value {
	if len(path) == 0 {
		return member
	}
	return assemble(whole.Type, func(i int) *ir.Value {
		old := whole.Member(i)
		if i != path[0] || old == nil {
			return old
		}
		return withMember(old, member, path[1:])
	})
}
