package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/objectsize"
)

func (c *combiner) call(v *ir.Value) *ir.Value {
	if v.Has(ir.MustTail) {
		return nil
	}
	if id := v.Intrinsic(); id != ir.NoIntrinsic {
		return c.intrinsic(v, id)
	}
	if v.IsUsed() {
		for i := range v.NumCallArgs() {
			// Under byval the callee returns its own copy.
			if arg := v.Arg(i); arg.Type == v.Type && v.ArgAttr(i, ir.Returned) != nil && v.ArgAttr(i, ir.ByVal) == nil {
				return arg
			}
		}
	}
	if allocation, ok := libfunc.AllocationOf(v); ok && allocation.Old == nil && allocation.Align == nil {
		return c.deadAllocation(v, allocation.Family)
	}
	if id := libfunc.Of(v); id != libfunc.None && v.Op == ir.OpCall && len(v.Site().Bundles) == 0 {
		if result := c.libraryCall(v, id); result != nil {
			return supplant(v, result)
		}
	}
	return nil
}

func (c *combiner) intrinsic(v *ir.Value, id ir.Intrinsic) *ir.Value {
	if op, flag, ok := id.Overflow(); ok {
		return c.overflow(v, op, flag)
	}
	switch {
	case id.IsMemOp():
		return c.memoryIntrinsic(v)
	case id == ir.Assume:
		return c.assume(v)
	case id == ir.ObjectSize:
		return objectsize.Exact(v)
	case id == ir.LifetimeEnd:
		return emptyLifetime(v)
	case id == ir.StackRestore:
		if save := v.Arg(0); save.Intrinsic() == ir.StackSave && save.Next() == v {
			return erase(v)
		}
	case id == ir.MaskedLoad && v.Arg(1).IsAllOnes():
		return supplant(v, copyAccessMeta(c.b.Load(v.Type, v.Arg(0), v.ArgAlign(0)), v))
	case id == ir.MaskedStore && v.Arg(2).IsAllOnes():
		return supplant(v, copyAccessMeta(c.b.Store(v.Arg(0), v.Arg(1), v.ArgAlign(1)), v))
	case (id == ir.MaskedStore || id == ir.MaskedScatter) && v.Arg(2).IsZero():
		return erase(v)
	case id == ir.BSwap || id == ir.FShl:
		if reversed := c.reversedBits(v); reversed != nil {
			return reversed
		}
	case id == ir.IsFPClass:
		if test := c.classTest(v); test != nil {
			return test
		}
	case id == ir.CopySign && c.facts.Never(v.Arg(1), facts.SignSet|facts.NaN):
		return c.b.IntrinsicOf(ir.FAbs, v.Flags(), nil, v.Arg(0))
	}
	if result := c.mathFunction(v); result != nil || !id.IsLanewise() {
		return result
	}
	return c.intoSelectOrPhi(v)
}

// overflow turns a checked operation into a plain one if it cannot overflow, or if nobody asks.
func (c *combiner) overflow(v *ir.Value, op ir.Op, flag ir.Flags) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	var valueRead, flagRead bool
	for user := range v.Users() {
		whole := user.Op != ir.OpExtractValue
		valueRead, flagRead = valueRead || whole || user.Indices()[0] == 0, flagRead || whole || user.Indices()[0] == 1
	}
	pair := func(value, wrapped *ir.Value) *ir.Value {
		return c.b.InsertValue(c.b.InsertValue(v.Type.Poison(), wrapped, 1), value, 0)
	}
	never := v.Type.Fields[1].Zero()
	switch {
	case c.facts.NoWrap(op, x, y).Has(flag) || op == ir.OpSub && flag == ir.NUW && c.neverBelow(x, y):
		return pair(c.b.Binary(op, flag, x, y), never)
	case !flagRead:
		return pair(c.b.Binary(op, 0, x, y), never)
	case op == ir.OpMul && flag == ir.NUW && y.Op == ir.OpInt && y.Int().IsPowerOfTwo() && c.facts.NeverUndef(x): // x is read twice
		return pair(c.b.Mul(x, y), c.b.Cmp(ir.UGT, x, fold.Binary(ir.OpUDiv, x.Type.Int(-1), y)))
	case flag == ir.NSW && op == ir.OpAdd && x.Op == ir.OpZExt && c.facts.NonNegative(y):
		// C checks a sum of mixed types in a wider one. Two numbers that are not negative overflow into a negative one.
		sum := c.b.Add(x, y)
		return pair(sum, c.b.Cmp(ir.SLT, sum, x.Type.Zero()))
	case valueRead || flag != ir.NUW:
	// Only the test is wanted, and that is one comparison.
	case op == ir.OpSub:
		return pair(x.Type.Poison(), c.b.Cmp(ir.ULT, x, y))
	case op == ir.OpAdd && y.Op == ir.OpInt:
		return pair(x.Type.Poison(), c.b.Cmp(ir.UGT, x, c.b.Not(y)))
	case op == ir.OpMul && y.Op == ir.OpInt && !y.IsZero():
		return pair(x.Type.Poison(), c.b.Cmp(ir.UGT, x, fold.Binary(ir.OpUDiv, x.Type.Int(-1), y)))
	}
	return nil
}

// assume splits a conjunction, and drops what is already known.
func (c *combiner) assume(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	if len(v.Site().Bundles) > 0 {
		return nil
	}
	if op, x, y := guards.Logical(cond); op == ir.OpAnd {
		c.b.Intrinsic(ir.Assume, x)
		return withArg(v, 0, y)
	}
	if holds, known := c.facts.Truth(cond); known && holds {
		return erase(v)
	}
	return nil
}

// emptyLifetime removes a start and an end that have only other markers between them.
func emptyLifetime(end *ir.Value) *ir.Value {
	const maxScan = 8
	if legal.IsSanitized(end.Func()) {
		return nil
	}
	for v, n := end.Prev(), 0; v != nil && v.Intrinsic().IsLifetime() && n < maxScan; v, n = v.Prev(), n+1 {
		if v.Intrinsic() == ir.LifetimeStart && v.Arg(0) == end.Arg(0) {
			v.Erase()
			return erase(end)
		}
	}
	return nil
}
