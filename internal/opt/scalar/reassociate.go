package scalar

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// Reassociate regroups sums, products and bitwise chains so that what is known earliest is combined first and
// constants last. Then loops can hoist the invariant part, equal sums look alike, and like terms meet:
//
//	(i + a) + 3 + (b - i) + 4           =>      (a + b) + 7
//
// Integer arithmetic wraps, so any order gives the same bits once nsw is dropped. Floating-point arithmetic needs reassoc and nsz.
// The ranks are those of Briggs and Cooper, "Effective partial redundancy elimination".
var Reassociate = &pass.Pass{
	Name:    "reassociate",
	Summary: "regroup associative arithmetic, earliest operands first",
	Func:    reassociate,
}

// maxTerms bounds the operands of one expression. A longer chain is regrouped in pieces.
const maxTerms = 64

// A term is an operand of a chain. In a sum it counts times over, which may be negative.
type term struct {
	value *ir.Value
	times int64
}

// A chain is a tree of one associative operation, each of whose inner results has no other use.
type chain struct {
	root     *ir.Value
	op       ir.Op
	terms    []term
	size     int      // instructions
	flags    ir.Flags // those that they all have
	straight bool     // each has the one before as an operand
}

type regrouper struct {
	ranks ir.Table[int64]
	chain
}

func reassociate(f *pass.Func) {
	r := pass.Scratch[regrouper](f)
	*r = regrouper{ranks: ir.Zeroed(r.ranks, f.NumValues())}
	for i, param := range f.Params {
		r.ranks[param.ID()] = int64(i + 1)
	}
	var roots []*ir.Value
	for i, b := range f.Flow.RPO() {
		// What cannot move ranks by its place, after all that is in earlier blocks.
		pinned := int64(i+1) << 32
		for v := range b.Instrs() {
			pinned++
			if v.Op.IsPure() {
				r.rank(v)
			} else {
				r.ranks[v.ID()] = pinned
			}
			if op := chainOp(v); op != 0 && (!v.HasOneUse() || chainOp(v.OnlyUser()) != op || v.OnlyUser().Block() != b) {
				roots = append(roots, v)
			}
		}
	}
	for _, root := range roots {
		if root.IsErased() {
			continue
		} else if regrouped := r.regroup(root); regrouped != nil {
			rewrite.Replace(root, regrouped)
			f.Count("expressions regrouped", 1)
		}
	}
}

// rank places a computation just after its latest operand.
func (r *regrouper) rank(v *ir.Value) int64 {
	if !v.IsLocal() {
		return 0
	}
	if r.ranks.Get(v.ID()) == 0 {
		var latest int64
		for _, arg := range v.Args() {
			if arg.IsLocal() {
				latest = max(latest, r.ranks.Get(arg.ID()))
			}
		}
		r.ranks.Set(v.ID(), latest+1)
	}
	return r.ranks[v.ID()]
}

// chainOp returns the associative operation that v takes part in, or zero. Subtractions and negations are parts of sums.
func chainOp(v *ir.Value) ir.Op {
	op := recur.Operation{Op: v.Op, Flags: v.Flags()}
	switch {
	case v.Op == ir.OpSub || v.Op == ir.OpFSub:
		op.Op = v.Op.Inverse()
	case v.Op == ir.OpFNeg:
		op.Op = ir.OpFAdd
	case !v.Op.IsCommutative():
		return 0
	}
	// The order of conditions is the programmer's guess at their likelihood. Moving a negation changes the sign of a zero: -(x - x) is not x - x.
	if !op.IsAssociative() || v.Type.IsBool() && op.Op != ir.OpAdd || v.Type.Scalar().IsFloat() && !v.Has(ir.NoSignedZeros) {
		return 0
	}
	return op.Op
}

func (c *chain) isSum() bool { return c.op == ir.OpAdd || c.op == ir.OpFAdd }

func (c *chain) isInner(v *ir.Value) bool {
	return v.HasOneUse() && chainOp(v) == c.op && v.Block() == c.root.Block() && c.size < maxTerms
}

// gather lists the terms under v, those that are combined first coming first.
func (c *chain) gather(v *ir.Value, sign int64) {
	if v != c.root && !c.isInner(v) {
		c.terms = append(c.terms, term{v, sign})
		return
	}
	c.size++
	c.flags &= v.Flags()
	if v.Op == ir.OpFNeg {
		c.gather(v.Arg(0), -sign)
		return
	}
	operands := [2]term{{v.Arg(0), sign}, {v.Arg(1), sign}}
	if v.Op == ir.OpSub || v.Op == ir.OpFSub {
		operands[1].times = -sign
		c.flags &= ir.FastMath | ir.NSW // a difference that is not negative may be, in another order
	}
	if c.isInner(v.Arg(1)) {
		c.straight = c.straight && !c.isInner(v.Arg(0))
		operands[0], operands[1] = operands[1], operands[0]
	}
	for _, operand := range operands {
		c.gather(operand.value, operand.times)
	}
}

// regroup builds an expression again with its terms in order, or returns nil if that gains nothing.
func (r *regrouper) regroup(root *ir.Value) *ir.Value {
	r.chain = chain{root: root, op: chainOp(root), terms: r.terms[:0], flags: root.Flags(), straight: true}
	r.gather(root, 1)
	count := len(r.terms)
	order := func(a, b term) int {
		if a.value.IsConst() || b.value.IsConst() {
			return cmp.Compare(r.rank(b.value), r.rank(a.value))
		}
		return cmp.Or(cmp.Compare(r.rank(a.value), r.rank(b.value)), cmp.Compare(a.value.ID(), b.value.ID()))
	}
	if count >= 2 && order(r.terms[0], r.terms[1]) > 0 {
		r.terms[0], r.terms[1] = r.terms[1], r.terms[0]
	}
	sorted := r.straight && slices.IsSortedFunc(r.terms, order)
	slices.SortStableFunc(r.terms, order)
	b := fold.Before(root)
	r.combineLike()
	for r.isSum() && r.factor(b) {
		slices.SortStableFunc(r.terms, order)
	}
	if len(r.terms) == count && (sorted || r.needsNSW()) {
		return nil
	}
	return r.emit(b, len(r.terms) == count)
}

// needsNSW reports whether regrouping would lose an nsw that lets an index be widened or a comparison be decided.
func (c *chain) needsNSW() bool {
	return c.flags.Has(ir.NSW) && ir.Any(c.root.Users(), func(user *ir.Value) bool { return user.Op == ir.OpSExt || user.Op == ir.OpICmp })
}

// combineLike merges the constants, and the terms that are the same value or cancel.
func (c *chain) combineLike() {
	kept := c.terms[:0]
	for _, t := range c.terms {
		if len(kept) == 0 || !c.mergeTerm(&kept[len(kept)-1], t) {
			kept = append(kept, t)
		}
	}
	c.terms = slices.DeleteFunc(kept, func(t term) bool { return t.times == 0 })
	if c.op != ir.OpAnd && c.op != ir.OpOr {
		return
	}
	// x and its complement decide an and or an or.
	for _, t := range c.terms {
		if x := guards.Not(t.value); x != nil && slices.Contains(c.terms, term{x, 1}) {
			c.terms = append(c.terms[:0], term{fold.Binary(c.op, x.Type.Zero(), x.Type.Int(-1)), 1})
			return
		}
	}
}

// mergeTerm makes one term of two if they are constants or the same value, and reports whether it did.
func (c *chain) mergeTerm(into *term, t term) bool {
	if into.value.IsConst() && t.value.IsConst() && into.times*into.times == 1 {
		op := c.op
		if into.times != t.times {
			op = c.op.Inverse()
		}
		if k := fold.Binary(op, into.value, t.value); k != nil {
			into.value = k
			return true
		}
	}
	switch {
	case into.value != t.value || c.op == ir.OpMul || c.op == ir.OpFMul:
		return false
	case c.op == ir.OpFAdd && into.times*t.times < 0 && !c.flags.Has(ir.NoNaNs|ir.NoInfs):
		return false // x - x is a NaN if x is not finite
	case c.isSum():
		into.times += t.times
	case c.op == ir.OpXor:
		into.times ^= 1
	}
	return true
}

func (c *chain) multiplication() ir.Op {
	if c.op == ir.OpFAdd {
		return ir.OpFMul
	}
	return ir.OpMul
}

// factor turns two terms a×x and b×x into (a+b)×x, if neither product is needed otherwise.
func (c *chain) factor(b ir.Builder) bool {
	isProduct := func(t term) bool {
		return chainOp(t.value) == c.multiplication() && t.value.NumUses() <= 1 && t.times*t.times == 1 && t.value.Block() == c.root.Block()
	}
	for i, first := range c.terms {
		for j := i + 1; j < len(c.terms) && isProduct(first); j++ {
			second := c.terms[j]
			if !isProduct(second) {
				continue
			}
			common, x, y := commonFactor(first.value, second.value)
			if common == nil {
				continue
			}
			op, flags := c.op, c.flags&first.value.Flags()&second.value.Flags()&ir.FastMath
			if first.times != second.times {
				op = c.op.Inverse()
			}
			c.terms[i].value = b.Binary(c.multiplication(), flags, b.Binary(op, flags, x, y), common)
			c.terms = slices.Delete(c.terms, j, j+1)
			rewrite.DeleteIfDead(first.value)
			rewrite.DeleteIfDead(second.value)
			return true
		}
	}
	return false
}

// commonFactor returns an operand that two products share, or nil, and the other operand of each.
func commonFactor(p, q *ir.Value) (common, x, y *ir.Value) {
	for j := range 2 {
		for i := range 2 {
			if p.Arg(i) == q.Arg(j) {
				return p.Arg(i), p.Arg(1 - i), q.Arg(1 - j)
			}
		}
	}
	return nil, nil, nil
}

// emit combines the terms in order. If they are the same as before, a sum that could not wrap unsigned still cannot,
// since no part of it exceeds the whole; and terms with no bit in common have none in any order.
func (c *chain) emit(b ir.Builder, same bool) *ir.Value {
	t, flags := c.root.Type, c.flags&ir.FastMath
	if same && c.op == ir.OpAdd && c.flags.Has(ir.NUW) || same && c.op == ir.OpOr {
		flags = c.flags
	}
	if len(c.terms) == 0 {
		return t.Zero() // all have cancelled
	}
	var total *ir.Value
	negated := false
	for _, next := range c.terms {
		value := next.value
		if n := max(next.times, -next.times); n > 1 && c.op == ir.OpFAdd {
			value = b.Binary(ir.OpFMul, flags, value, b.Cast(ir.OpSIToFP, t.WithBits(64).Int(n), t))
		} else if n > 1 {
			value = target.Scale(b, 0, value, t.Int(n))
		}
		switch negative := next.times < 0; {
		case total == nil:
			total, negated = value, negative
		case negated == negative:
			total = b.Binary(c.op, flags, total, value)
		case negated:
			total, negated = b.Binary(c.op.Inverse(), flags, value, total), false
		default:
			total = b.Binary(c.op.Inverse(), flags, total, value)
		}
	}
	switch {
	case !negated:
		return total
	case c.op == ir.OpFAdd:
		return b.Op(ir.OpFNeg, flags, t, total)
	}
	return b.Neg(total)
}
