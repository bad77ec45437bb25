package scalar

import (
	"cmp"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/ranges"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// CorrelatedPropagation uses the ranges that branches give to values, to decide comparisons and weaken arithmetic:
//
//	  %small = icmp ult i32 %x, 100
//	  br i1 %small, label %then, label %else
//	then:
//	  %q = sdiv i32 %x, 7               =>      %q = udiv i8 %narrow, 7
//	  %c = icmp slt i32 %q, 20                  …, with true for %c
//
// A range holds unless its value is poison. That is enough, since each rewrite here is of an instruction
// that would then give poison or be undefined; the one exception, a phi, checks for itself.
var CorrelatedPropagation = &pass.Pass{
	Name:    "correlated-propagation",
	Summary: "decide comparisons, and weaken arithmetic, by the ranges that branches give",
	Func:    propagateCorrelated,
}

// maxCorrelatedEntries bounds the entries of a phi that are looked at one by one.
const maxCorrelatedEntries = 32

type correlator struct {
	f      *pass.Func
	ranges *ranges.Analysis
}

func propagateCorrelated(f *pass.Func) {
	c := correlator{f, pass.Scratch[ranges.Analysis](f).Reset(f.Flow)}
	var switches []*ir.Value
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			if v.Op == ir.OpSwitch {
				switches = append(switches, v)
			} else if result := c.improve(v); result != nil && result != v {
				v.Replace(result)
				f.Count("instructions replaced", 1)
			}
		}
	}
	// Pruning changes the control flow, so it waits until the dominators have served for all ranges. A range holds on fewer paths too.
	operands := make([]apint.Range, len(switches))
	for i, v := range switches {
		operands[i] = c.operand(v, 0)
	}
	for i, v := range switches {
		c.pruneCases(v, operands[i])
	}
}

func (c correlator) improve(v *ir.Value) *ir.Value {
	switch {
	case v.Op == ir.OpPhi:
		return c.phi(v)
	case v.Op == ir.OpSelect:
		if holds, known := facts.At(v, c.f.Dom()).Truth(v.Arg(0)); known {
			return v.Arg(selected(holds))
		}
	case v.Op == ir.OpRet && v.NumArgs() == 1 && v.Arg(0).Type.IsInt() && v.Arg(0).NumUses() > 1:
		if k, ok := c.ranges.At(v.Arg(0), v).Constant(); ok {
			v.SetArg(0, v.Arg(0).Type.Const(k))
		}
	case v.Op == ir.OpICmp:
		return c.compare(v)
	case v.Op == ir.OpCall && v.Intrinsic() != ir.NoIntrinsic:
		return c.intrinsic(v)
	case v.Op.IsCall() && v.Callee() != nil && v.Intrinsic() == ir.NoIntrinsic:
		c.markNonNull(v)
	case v.NumArgs() == 0 || !v.Arg(0).Type.Scalar().IsInt():
	case v.Op.IsCast():
		return c.cast(v)
	case v.Op.IsDivision():
		return c.division(v)
	case v.Op.IsIntBinary():
		return c.arithmetic(v)
	}
	return nil
}

// selected returns the operand that a select gives.
func selected(holds bool) int {
	if holds {
		return 1
	}
	return 2
}

func (c correlator) compare(v *ir.Value) *ir.Value {
	p, x, y := v.Pred(), v.Arg(0), v.Arg(1)
	if holds, known := c.ranges.Compare(p, x, y, v); known {
		return v.Type.Bool(holds)
	}
	if p.IsSigned() && x.Type.Scalar().IsInt() && c.nonNegative(v, 1) && c.nonNegative(v, 0) {
		v.SetPred(p.Unsigned())
		v.AddFlags(ir.SameSign)
	}
	return nil
}

func (c correlator) operand(v *ir.Value, i int) apint.Range { return c.ranges.AtUse(v, i) }
func (c correlator) nonNegative(v *ir.Value, i int) bool    { return c.operand(v, i).IsNonNegative() }

// phi gives entries the constants or the select arms that their edges decide.
func (c correlator) phi(v *ir.Value) *ir.Value {
	if v.NumArgs() > maxCorrelatedEntries {
		return nil
	}
	for i, entry := range v.Args() {
		from := v.Incoming(i)
		if entry.Op == ir.OpSelect {
			if cond := c.ranges.ConstantOnEdge(entry.Arg(0), from, v.Block()); cond != nil && cond.Op == ir.OpInt {
				v.SetArgFrom(from, entry.Arg(selected(!cond.IsZero())))
			}
			continue
		}
		// On a back edge, a constant would hide the recurrence.
		if from.SingleSucc() == nil && entry.NumUses() > 1 && !c.f.Dom().Dominates(v.Block(), from) {
			if k := c.ranges.ConstantOnEdge(entry, from, v.Block()); k != nil {
				v.SetArgFrom(from, k)
			}
		}
	}
	return c.commonVariable(v)
}

// commonVariable returns the one entry of a phi that is no constant, if each of the others is what that is on its edge:
//
//	x == 0 ? 0 : x      =>      x
func (c correlator) commonVariable(phi *ir.Value) (variable *ir.Value) {
	for _, entry := range phi.Args() {
		if !entry.IsConst() && variable != nil && entry != variable {
			return nil
		} else if !entry.IsConst() {
			variable = entry
		}
	}
	if variable == nil || variable.IsInstr() && (variable.Op.IsTerminator() || !c.f.Dom().StrictlyDominates(variable.Block(), phi.Block())) {
		return nil
	}
	for i, entry := range phi.Args() {
		from := phi.Incoming(i)
		if entry != variable && (c.ranges.ConstantOnEdge(variable, from, phi.Block()) != entry || !c.neverPoisonPast(variable, from.Term())) {
			return nil
		}
	}
	return variable
}

// neverPoisonPast reports whether v is not poison once a terminator has run, so that it may replace a constant.
func (c correlator) neverPoisonPast(v, term *ir.Value) bool {
	branchesOnIt := (term.Op == ir.OpCondBr || term.Op == ir.OpSwitch) && facts.ImpliesPoison(v, term.Arg(0))
	return branchesOnIt || facts.At(term, c.f.Dom()).NeverPoison(v)
}

// markNonNull marks the arguments that have been tested for null, so that the inliner knows the callee's own tests to be free.
func (c correlator) markNonNull(call *ir.Value) {
	testsForNull := func(user *ir.Value) bool { return user.Op == ir.OpICmp && user.Arg(1).IsZero() }
	for i := range call.NumCallArgs() {
		arg := call.Arg(i)
		isTested := arg.Type.IsPtr() && arg.IsLocal() && ir.Any(guards.SomeUsers(arg), testsForNull)
		if isTested && call.ArgAttr(i, ir.NonNull) == nil && facts.At(call, c.f.Dom()).NonZero(arg) {
			attrs := call.Site().Attrs
			call.SetSiteAttrs(attrs.WithParam(i, call.Module().WithKinds(attrs.Param(i), ir.NonNull)))
		}
	}
}

func (c correlator) cast(v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpSExt, ir.OpSIToFP:
		if c.nonNegative(v, 0) {
			return rewrite.Unsigned(v)
		}
	case ir.OpZExt, ir.OpUIToFP:
		if !v.Has(ir.NonNeg) && !v.Arg(0).Type.Scalar().IsBool() && c.nonNegative(v, 0) {
			v.AddFlags(ir.NonNeg)
		}
	case ir.OpTrunc:
		r := c.operand(v, 0)
		if r.UMax().BitLen() <= v.Type.Scalar().Bits {
			v.AddFlags(ir.NUW)
		}
		if signedWidth(r) <= v.Type.Scalar().Bits {
			v.AddFlags(ir.NSW)
		}
	}
	return nil
}

func (c correlator) arithmetic(v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		if v.Has(ir.NUW | ir.NSW) {
			break
		}
		if x := c.operand(v, 0); !x.IsFull() {
			v.AddFlags(facts.WrapFlags(v.Op, x, c.operand(v, 1)))
		}
	case ir.OpAShr:
		if c.nonNegative(v, 0) {
			return rewrite.Unsigned(v)
		}
	case ir.OpAnd:
		if mask, ok := v.Arg(1).AsInt(); ok && mask.IsLowMask() && c.operand(v, 0).UMax().ULE(mask) {
			return v.Arg(0)
		}
	}
	return nil
}

// division makes a division unsigned, then replaces it by a comparison or does it in fewer bits.
func (c correlator) division(v *ir.Value) *ir.Value {
	b, x, y := ir.Before(v), v.Arg(0), v.Arg(1)
	xs, ys := c.operand(v, 0), c.operand(v, 1)
	op := cmp.Or(v.Op.Unsigned(), v.Op)
	switch {
	case xs.IsEmpty() || ys.IsEmpty():
		return nil
	case op != v.Op && (!xs.IsNonNegative() || !ys.IsNonNegative()):
		// One bit more keeps the least value divided by -1 from overflowing.
		return narrowDivision(v, v.Op, max(signedWidth(xs)+1, signedWidth(ys)))
	}
	q := facts.At(v, c.f.Dom())
	switch below, belowTwice := xs.UMax().ULT(ys.UMin()), xs.UMax().LShr(1).ULT(ys.UMin()); {
	case below && op == ir.OpURem:
		return x
	case below:
		return v.Type.Zero()
	case y.Op == ir.OpInt && y.Int().IsPowerOfTwo(): // a shift or a mask is cheaper than any of these
	case belowTwice && op == ir.OpUDiv: // the quotient is 0 or 1
		return b.Resize(b.Cmp(ir.UGE, x, y), v.Type, false)
	case belowTwice && q.NeverUndef(x) && q.NeverUndef(y): // each gets several uses, which must agree
		return b.Select(b.Cmp(ir.ULT, x, y), x, b.Sub(x, y))
	default:
		if result := narrowDivision(v, op, max(xs.UMax().BitLen(), ys.UMax().BitLen())); result != nil {
			return result
		}
	}
	if op == v.Op {
		return nil
	}
	return rewrite.Unsigned(v)
}

func signedWidth(r apint.Range) int { return max(r.SMin().SignedBitLen(), r.SMax().SignedBitLen()) }

// narrowDivision does a division in the narrowest whole type that has some number of bits, if that is narrower than its own.
func narrowDivision(v *ir.Value, op ir.Op, bits int) *ir.Value {
	const byteWidth = 8
	width := max(byteWidth, 2*apint.FloorPowerOfTwo(max(bits-1, 0)))
	if width >= v.Type.Scalar().Bits {
		return nil
	}
	b, t := fold.Before(v), v.Type.WithBits(width)
	if !target.Of(v.Func()).CanReplace(v, target.Operation{Op: op, Type: t, Second: target.OperandOf(v.Arg(1))}) {
		return nil
	}
	result := b.Binary(op, v.Flags(), b.Resize(v.Arg(0), t, false), b.Resize(v.Arg(1), t, false))
	return b.Resize(result, v.Type, op == ir.OpSDiv || op == ir.OpSRem)
}

func (c correlator) intrinsic(v *ir.Value) *ir.Value {
	id, b := v.Intrinsic(), ir.Before(v)
	if v.NumCallArgs() != 2 || !v.Arg(0).Type.Scalar().IsInt() || !id.IsPure() {
		return nil
	}
	x, y := v.Arg(0), v.Arg(1)
	fits := func(op ir.Op, flag ir.Flags) bool {
		return facts.WrapFlags(op, c.operand(v, 0), c.operand(v, 1)).Has(flag)
	}
	switch op, flag, checked := id.Overflow(); {
	case checked && fits(op, flag):
		return b.InsertValue(v.Type.Aggregate(x.Type.Poison(), v.Type.Fields[1].Zero()), b.Binary(op, flag, x, y), 0)
	case id.IsSaturating():
		op, flag = id.Wrapping()
		if fits(op, flag) {
			return b.Binary(op, flag, x, y)
		}
	case id == ir.Abs && c.nonNegative(v, 0):
		return x
	case id == ir.Abs && !c.operand(v, 0).SMax().IsPositive():
		return b.Neg(x) // the least value is its own negation, as it is its own absolute value
	case id == ir.Abs && !c.operand(v, 0).SMin().IsMinSigned():
		v.SetArg(1, y.Type.Bool(true))
	case id == ir.SCmp || id == ir.UCmp:
		return c.threeWay(v)
	case id.IsMinMax():
		return c.minMax(v)
	}
	return nil
}

// threeWay decides an scmp or ucmp, which gives -1, 0 or 1.
func (c correlator) threeWay(v *ir.Value) *ir.Value {
	for i, p := range [...]ir.Pred{ir.ULT, ir.EQ, ir.UGT} {
		if v.Intrinsic() == ir.SCmp {
			p = p.Signed()
		}
		if holds, known := c.ranges.Compare(p, v.Arg(0), v.Arg(1), v); known && holds {
			return v.Type.Int(int64(i - 1))
		}
	}
	return nil
}

func (c correlator) minMax(v *ir.Value) *ir.Value {
	p, xs, ys := v.Intrinsic().MinMaxPred().OrEqual(), c.operand(v, 0), c.operand(v, 1)
	switch {
	case xs.IsEmpty() || ys.IsEmpty():
	case p.AlwaysHolds(xs, ys):
		return v.Arg(0)
	case p.AlwaysHolds(ys, xs):
		return v.Arg(1)
	case p.IsSigned() && xs.IsNonNegative() && ys.IsNonNegative():
		return ir.Before(v).Intrinsic(ir.MinMaxFor(p.Unsigned()), v.Arg(0), v.Arg(1))
	}
	return nil
}

// pruneCases removes the edges of a switch that no value in its operand's range takes.
func (c correlator) pruneCases(term *ir.Value, r apint.Range) {
	before := term.NumArgs()
	if k, ok := r.Constant(); ok {
		term.SetArg(0, term.Arg(0).Type.Const(k))
	} else {
		rewrite.PruneSwitch(term, r, facts.Bits{})
	}
	c.f.Count("cases removed", before-term.NumArgs())
	rewrite.FoldTerminator(term.Block())
}
