package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	maxChain       = 64  // comparisons that are gathered into one switch
	maxRangeCases  = 8   // cases that one test of a range may become
	maxMergedCases = 256 // in a switch that takes in another
)

// A test is a switch, or a branch on equality with a constant, seen alike.
type test struct {
	cases     []*ir.Value
	targets   []*ir.Block
	otherwise *ir.Block
}

// subjectOf returns what a terminator compares with constants, or nil if it is no [test].
func subjectOf(term *ir.Value) *ir.Value {
	if term.Op == ir.OpSwitch {
		return term.Arg(0)
	}
	if term.Op == ir.OpCondBr {
		if cmp := term.Arg(0); cmp.Op == ir.OpICmp && cmp.Pred().IsEquality() && cmp.Arg(1).Op == ir.OpInt && cmp.HasOneUse() {
			return cmp.Arg(0)
		}
	}
	return nil
}

func testOf(term *ir.Value) test {
	if term.Op == ir.OpSwitch {
		return test{term.AppendArgs(nil)[1:], slices.Clone(term.Blocks()[1:]), term.Succ(0)}
	}
	cmp, equal := term.Arg(0), 0
	if cmp.Pred() == ir.NE {
		equal = 1
	}
	return test{[]*ir.Value{cmp.Arg(1)}, []*ir.Block{term.Succ(equal)}, term.Succ(1 - equal)}
}

// mergeTests makes one switch of b's test and a test of the same value in the block that b falls back on:
//
//	if (x == 1) A; else if (x == 2) B; else C;      =>      switch (x) { case 1: A; case 2: B; default: C; }
func mergeTests(b *ir.Block) bool {
	term := b.Term()
	subject := subjectOf(term)
	if subject == nil || subject.IsConst() {
		return false
	}
	next := term.Succ(0)
	if term.Op == ir.OpCondBr && term.Arg(0).Pred() == ir.EQ {
		next = term.Succ(1)
	}
	inner := next.Term()
	onlyTests := next.Len() == 1 || next.Len() == 2 && inner.Op == ir.OpCondBr && inner.Arg(0) == next.First()
	canGo := next.SinglePred() != nil && next != b && !next.IsPinned()
	if !onlyTests || !canGo || subjectOf(inner) != subject || term.NumArgs()+inner.NumArgs() > maxMergedCases {
		return false
	}
	// Weights would be lost. So would a loop's node, or else land on another loop that the other test closes.
	isAnnotated := func(t *ir.Value) bool { return t.Meta(ir.MetaProf) != nil || t.Meta(ir.MetaLoop) != nil }
	needsBothEdges := func(succ *ir.Block) bool { return rewrite.HasEdge(b, succ) && !agree(succ, b, next) }
	if isAnnotated(term) || isAnnotated(inner) || slices.ContainsFunc(inner.Blocks(), needsBothEdges) {
		return false
	}
	rewrite.DissolveRecords(next)
	cond, rest := term.Arg(0), testOf(inner)
	if term.Op == ir.OpSwitch {
		term.SetSucc(0, rest.otherwise)
	} else {
		outer := testOf(term)
		term = ir.Before(term).Switch(subject, rest.otherwise)
		term.AddCase(outer.cases[0], outer.targets[0])
	}
	rest.otherwise.CopyInPhis(next, b)
	for i, k := range rest.cases {
		if reachesInner := !term.AnyArg(func(taken *ir.Value) bool { return taken == k }); reachesInner {
			term.AddCase(k, rest.targets[i])
			rest.targets[i].CopyInPhis(next, b)
		}
	}
	rewrite.DeleteIfDead(cond)
	rewrite.DeleteBlocks([]*ir.Block{next})
	return true
}

// switchOnChain turns a branch on "x == 1 || x == 4 || x == 9", or on its opposite, into a switch.
// Even the first comparison is of x, so if x is poison the branch was undefined already.
func switchOnChain(b *ir.Block) bool {
	term := b.Term()
	cond := term.Arg(0)
	op, _, _ := guards.Logical(cond)
	if op == 0 || term.Meta(ir.MetaProf) != nil {
		return false
	}
	chain := chain{op: op}
	if !chain.collect(cond) || chain.comparisons < 2 {
		return false
	}
	matched, otherwise := term.Succ(0), term.Succ(1)
	if op == ir.OpAnd {
		matched, otherwise = otherwise, matched
	}
	slices.SortFunc(chain.values, apint.Int.SCmp)
	term = ir.Before(term).Switch(chain.subject, otherwise)
	for i, k := range slices.Compact(chain.values) {
		term.AddCase(chain.subject.Type.Const(k), matched)
		if i > 0 {
			matched.CopyInPhis(b, b)
		}
	}
	rewrite.DeleteIfDead(cond)
	return true
}

// A chain is the values of one subject that decide a disjunction, or a conjunction, of comparisons.
type chain struct {
	op          ir.Op
	subject     *ir.Value
	values      []apint.Int
	comparisons int
	size        int
}

// collect adds the values of a tree of comparisons, and reports whether all are of one subject, and with few values.
func (c *chain) collect(cond *ir.Value) bool {
	c.size++
	if c.size > 2*maxChain { // a tree has about twice as many nodes as leaves
		return false
	}
	if op, x, y := guards.Logical(cond); op == c.op {
		return c.collect(x) && c.collect(y)
	}
	if cond.Op != ir.OpICmp || cond.Arg(1).Op != ir.OpInt {
		return false
	}
	subject, offset := guards.SplitOffset(cond.Arg(0))
	r := guards.If(cond, c.op == ir.OpOr).Pred().Region(cond.Arg(1).Int()).Shift(offset.Neg())
	if c.subject != nil && subject != c.subject || r.IsEmpty() || r.Extent().Clamp(maxRangeCases) == maxRangeCases {
		return false
	}
	c.subject = subject
	c.comparisons++
	for i := range r.Extent().Clamp(maxRangeCases) + 1 {
		c.values = append(c.values, r.First().Plus(int64(i)))
	}
	return true
}
