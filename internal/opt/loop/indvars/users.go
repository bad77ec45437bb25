package indvars

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// counterUsers returns the loop's recurrences and the instructions in the loop that use them.
func (z *simplifier) counterUsers() []*ir.Value {
	l := z.loop
	var list []*ir.Value
	var seen ir.Set
	for phi := range l.Header.Phis() {
		if e := z.s.Of(phi); e != nil && e.Value != phi {
			seen.Add(phi.ID())
			list = append(list, phi)
		}
	}
	for i := 0; i < len(list); i++ {
		v := list[i]
		e := z.s.Of(v)
		followsCounter := e != nil && (e.Has(scev.AddRec) || v.Op == ir.OpPhi)
		if !followsCounter || !e.IsRec(l) && !l.Owns(v.Block()) {
			continue
		}
		for user := range v.Users() {
			if user.Op != ir.OpLoad && user.Op != ir.OpStore && l.Contains(user.Block()) && seen.Add(user.ID()) {
				list = append(list, user)
			}
		}
	}
	return list
}

// simplifyUsers folds the comparisons, divisions and checks that the counters' ranges decide, and adds the flags that they prove.
func (z *simplifier) simplifyUsers() {
	var list edits
	x := z.expander()
	for _, v := range z.counterUsers() {
		if edit := z.simplifyUser(v, x); edit != nil {
			list = append(list, func() {
				if !v.IsErased() {
					edit()
				}
			})
		}
	}
	z.apply(list)
	x.Keep()
}

// simplifyUser returns the edit that deletes, replaces or strengthens an instruction, or nil.
func (z *simplifier) simplifyUser(v *ir.Value, x *expand.Expander) func() {
	if !v.IsUsed() {
		return func() { rewrite.DeleteIfDead(v) }
	}
	simpler := z.simplerValue(v, x)
	if simpler == nil {
		return z.strengthen(v)
	}
	return func() {
		if with := simpler(ir.Before(v)); with != nil {
			rewrite.Replace(v, with.NameAfter(v, ""))
			z.count("users simplified", 1)
		}
	}
}

// A replacement makes the value that is to stand for an instruction, just before it. It may return nil.
type replacement func(ir.Builder) *ir.Value

func constant(v *ir.Value) replacement { return func(ir.Builder) *ir.Value { return v } }

func operand(v *ir.Value, i int) replacement { return func(ir.Builder) *ir.Value { return v.Arg(i) } }

// simplerValue returns what can stand for an instruction, or nil. An invariant is computed before the loop.
func (z *simplifier) simplerValue(v *ir.Value, x *expand.Expander) replacement {
	e := z.s.Of(v)
	if e != nil && z.s.Invariant(e, z.loop) && z.affordable(x, e) {
		return func(ir.Builder) *ir.Value {
			if !x.CanExpand(e, z.entry()) {
				return nil // an earlier edit has removed one of its unknowns
			}
			return x.Expand(e, z.entry())
		}
	}
	switch {
	case v.Op == ir.OpICmp:
		return z.simplerComparison(v, x)
	case v.Op.IsDivision():
		return z.simplerDivision(v)
	case v.Op == ir.OpCall:
		return z.simplerIntrinsic(v)
	case e == nil || v.Op == ir.OpPhi:
		return nil
	}
	return z.identity(v, e)
}

// affordable reports whether some invariants are cheap to compute before the loop.
func (z *simplifier) affordable(x *expand.Expander, exprs ...*scev.Expr) bool {
	isMissing := func(e *scev.Expr) bool { return !x.CanExpand(e, z.entry()) }
	return !slices.ContainsFunc(exprs, isMissing) && !x.Exceeds(expand.Cheap*len(exprs), z.entry(), exprs...)
}

// identity finds an operation, or a pair of casts, that gives its input back. Poison in the input would have reached v too.
func (z *simplifier) identity(v *ir.Value, e *scev.Expr) replacement {
	switch {
	case v.Op.IsIntBinary() && z.s.Of(v.Arg(0)) == e:
		return operand(v, 0)
	case v.Op.IsCast() && v.Arg(0).Op.IsCast() && z.s.Of(v.Arg(0).Arg(0)) == e && v.Type.IsInt():
		inner := v.Arg(0)
		return func(ir.Builder) *ir.Value {
			if v.Arg(0) != inner {
				return nil
			}
			return inner.Arg(0)
		}
	}
	return nil
}

// simplerComparison folds a comparison that is decided, hoists one that keeps its first outcome, or else widens it.
func (z *simplifier) simplerComparison(cmp *ir.Value, x *expand.Expander) replacement {
	pred, a, b := cmp.Pred(), z.s.Of(cmp.Arg(0)), z.s.Of(cmp.Arg(1))
	if a == nil {
		return nil
	}
	if z.isCountedExit(cmp) {
		return z.untruncated(cmp)
	}
	if holds, known := z.whereUsed(cmp).Decide(pred, a, b); known {
		return constant(cmp.Type.Bool(holds))
	}
	pred, a, b = z.s.CounterTest(z.loop, pred, cmp.Arg(0), cmp.Arg(1))
	if a == nil {
		return nil
	}
	if z.settledAtOnce(pred, a, b) && z.affordable(x, a.Start(), b) {
		return func(ir.Builder) *ir.Value { return z.invariantComparison(x, pred, a.Start(), b) }
	}
	return z.untruncated(cmp)
}

// isCountedExit reports whether a comparison only decides the one exit of a loop, which is counted: it has both outcomes, or the count says so.
func (z *simplifier) isCountedExit(cmp *ir.Value) bool {
	branch := cmp.OnlyUser()
	if branch == nil || branch.Op != ir.OpCondBr {
		return false
	}
	counts := z.s.Backedges(z.f.Loops().Of(cmp.Block()))
	return counts.Exact != nil && len(counts.Exits) == 1 && counts.Exits[0].Block == branch.Block()
}

// whereUsed returns the scope in which a comparison's outcome matters.
func (z *simplifier) whereUsed(cmp *ir.Value) *scev.Scope {
	if user := cmp.OnlyUser(); user != nil && user.Op != ir.OpPhi && z.f.Loops().Of(user.Block()) == z.f.Loops().Of(cmp.Block()) {
		return z.at(user)
	}
	return z.at(cmp)
}

// invariantComparison compares two invariants before the loop, or returns nil if an earlier edit has removed one of their unknowns.
func (z *simplifier) invariantComparison(x *expand.Expander, pred ir.Pred, a, b *scev.Expr) *ir.Value {
	if !x.CanExpand(a, z.entry()) || !x.CanExpand(b, z.entry()) {
		return nil
	}
	return ir.Before(z.entry()).Cmp(pred, x.Expand(a, z.entry()), x.Expand(b, z.entry()))
}

// settledAtOnce reports whether a comparison has its first outcome on every iteration. It does if it
// can only ever change to one outcome, and the loop goes round only when it already has that.
func (z *simplifier) settledAtOnce(pred ir.Pred, rec, bound *scev.Expr) bool {
	order := z.s.Monotonic(rec, pred.IsSigned())
	if order == 0 || pred.IsEquality() {
		return false
	}
	if order.IsGreater() != pred.IsGreater() {
		pred = pred.Inverse()
	}
	return z.s.OnBackedge(z.loop).Proves(pred, rec, bound)
}

// untruncated compares a wide counter itself, in place of its low bits, with an invariant.
func (z *simplifier) untruncated(cmp *ir.Value) replacement {
	side := 0
	if cmp.Arg(1).Op == ir.OpTrunc && z.loop.Defines(cmp.Arg(1)) {
		side = 1
	}
	narrow, pred := cmp.Arg(side), cmp.Pred()
	if narrow.Op != ir.OpTrunc || z.loop.Defines(cmp.Arg(1-side)) || pred.IsEquality() && !narrow.HasOneUse() {
		return nil
	}
	wide := z.s.Of(narrow.Arg(0))
	for _, signed := range [...]bool{false, true} {
		// If extending the low bits gives the counter back, extending both sides keeps the outcome.
		keepsOutcome := pred.IsEquality() || pred.IsSigned() == signed
		if keepsOutcome && wide.IsRec(z.loop) && z.s.Extended(narrow, wide.Type, signed) == wide {
			return func(at ir.Builder) *ir.Value {
				if cmp.Arg(side) != narrow {
					return nil
				}
				args := [2]*ir.Value{}
				args[side], args[1-side] = narrow.Arg(0), z.extend(cmp.Arg(1-side), wide.Type, signed, cmp)
				return at.Cmp(pred, args[0], args[1])
			}
		}
	}
	return nil
}

// simplerDivision folds a division whose dividend is at most its divisor, and makes one of numbers that are not negative unsigned.
func (z *simplifier) simplerDivision(v *ir.Value) replacement {
	if !v.Type.IsInt() {
		return nil
	}
	sc, x, y := z.at(v), z.s.Of(v.Arg(0)), z.s.Of(v.Arg(1))
	signed := v.Op == ir.OpSDiv || v.Op == ir.OpSRem
	if signed && !z.nonNegative(sc, x) {
		return nil
	}
	remainder, less := v.Op == ir.OpURem || v.Op == ir.OpSRem, ir.ULT
	if signed {
		less = ir.SLT
	}
	switch {
	case sc.Proves(less, x, y):
		if remainder {
			return operand(v, 0)
		}
		return constant(v.Type.Zero())
	case remainder && sc.Proves(less.OrEqual(), x, y) && facts.At(v, z.f.Dom()).NeverUndef(v.Arg(0)):
		// The dividend is read twice, and an undef could differ between the two.
		return func(b ir.Builder) *ir.Value {
			return b.Select(b.Cmp(ir.EQ, v.Arg(0), v.Arg(1)), v.Type.Zero(), v.Arg(0))
		}
	case !signed || !z.nonNegative(sc, y):
		return nil
	}
	return func(b ir.Builder) *ir.Value { return b.Binary(v.Op.Unsigned(), v.Flags(), v.Arg(0), v.Arg(1)) }
}

func (z *simplifier) nonNegative(sc *scev.Scope, e *scev.Expr) bool {
	return z.s.Range(e).IsNonNegative() || sc.Proves(ir.SGE, e, z.s.Int(e.Type, 0))
}

// simplerIntrinsic drops the overflow checks, saturations, minima and maxima that never take effect.
func (z *simplifier) simplerIntrinsic(v *ir.Value) replacement {
	id := v.Intrinsic()
	op, flag, checked := id.Overflow()
	if id.IsSaturating() {
		op, flag = id.Wrapping()
	}
	if op == 0 && !id.IsMinMax() || !v.Arg(0).Type.IsInt() {
		return nil
	}
	sc, x, y := z.at(v), z.s.Of(v.Arg(0)), z.s.Of(v.Arg(1))
	switch {
	case op == 0 && sc.Proves(id.MinMaxPred().OrEqual(), x, y):
		return operand(v, 0)
	case op == 0 && sc.Proves(id.MinMaxPred().OrEqual(), y, x):
		return operand(v, 1)
	case op == 0 || sc.Fits(op, x, y)&flag == 0:
		return nil
	}
	return func(b ir.Builder) *ir.Value {
		result := b.Binary(op, flag, v.Arg(0), v.Arg(1))
		if !checked {
			return result
		}
		parts := [...]*ir.Value{result, v.Type.Fields[1].Zero()}
		for _, user := range v.UserList() {
			if user.Op == ir.OpExtractValue {
				user.Replace(parts[user.Indices()[0]])
			}
		}
		if !v.IsUsed() {
			return v.Type.Poison()
		}
		return b.InsertValue(v.Type.Aggregate(result.Type.Poison(), parts[1]), result, 0)
	}
}

// strengthen returns an edit that gives an instruction the flags that are proved for it, or nil.
func (z *simplifier) strengthen(v *ir.Value) func() {
	if v.NumArgs() != 2 || !v.Arg(0).Type.IsInt() {
		return nil
	}
	x, y := z.s.Of(v.Arg(0)), z.s.Of(v.Arg(1))
	var flags ir.Flags
	switch op := v.Op; op {
	case ir.OpICmp:
		if !v.Pred().IsSigned() || !z.s.Range(x).IsNonNegative() || !z.s.Range(y).IsNonNegative() {
			return nil
		}
		return func() {
			v.SetPred(v.Pred().Unsigned())
			v.AddFlags(ir.SameSign)
		}
	case ir.OpLShr, ir.OpAShr:
		if y.IsConst() && y.Int.Clamp(y.Width()) <= z.s.TrailingZeros(x) {
			flags = ir.Exact
		}
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		flags = z.fits(v, op, x, y)
	}
	if v.Has(flags) {
		return nil
	}
	return func() { v.AddFlags(flags) }
}

// fits returns the no-wrap flags that an instruction has, or that its operands' ranges prove: those that hold anywhere first, as they are cheaper.
func (z *simplifier) fits(v *ir.Value, op ir.Op, x, y *scev.Expr) ir.Flags {
	const both = ir.NUW | ir.NSW
	flags := v.Flags() & both
	if flags != both {
		flags |= z.s.Anywhere().Fits(op, x, y)
	}
	if flags != both {
		flags |= z.at(v).Fits(op, x, y)
	}
	// With nothing negative about, what fits as signed fits as unsigned.
	if flags == ir.NSW && op != ir.OpSub && z.s.Range(x).IsNonNegative() && z.s.Range(y).IsNonNegative() {
		flags = both
	}
	return flags
}
