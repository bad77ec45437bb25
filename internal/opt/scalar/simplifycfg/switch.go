package simplifycfg

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	maxChain       = 64  // comparisons that are gathered into one switch
	maxRangeCases  = 8   // cases that one test of a range may become
	maxMergedCases = 256 // in a switch that takes in another
)

func (s *simplifier) multiway(b *ir.Block) bool {
	term := b.Term()
	return removeCases(term, func(i int) bool { return term.Succ(i) == term.Succ(0) }) || removeImpossible(term) ||
		switchOnSelect(term) || s.toBranch(term) || mergeTests(b) || s.hoist && s.hoistCommon(b) || mergeEmptyCases(term) ||
		s.forwardCases && forwardCondition(term) || s.toValues(term)
}

// removeCases drops the cases for which dead holds, and reports whether there were any.
func removeCases(term *ir.Value, dead func(i int) bool) bool {
	before := term.NumArgs()
	for i := before - 1; i > 0; i-- {
		if dead(i) {
			rewrite.RemoveCase(term, i)
		}
	}
	return term.NumArgs() < before
}

func isUnreachable(b *ir.Block) bool { return b.FirstNonPhi().Op == ir.OpUnreachable }

// removeImpossible drops the cases, or the default, that the operand cannot reach.
func removeImpossible(term *ir.Value) bool {
	q, x := facts.At(term, nil), term.Arg(0)
	r, bits := q.Range(x), q.Bits(x)
	if removeCases(term, func(i int) bool {
		k := term.Arg(i).Int()
		return !r.Contains(k) || k.Uint64()&bits.Zero != 0 || bits.One&^k.Uint64() != 0
	}) {
		return true
	}
	cases := term.NumArgs() - 1
	free := apint.New(bits.Width, bits.Zero|bits.One).Not().OnesCount()
	covered := r.Extent().Clamp(cases) < cases || free < 16 && cases == 1<<free
	return covered && rewrite.DropDefault(term)
}

// branchInstead replaces a switch by a conditional branch to two different successors of it.
func branchInstead(term, cond *ir.Value, ifTrue, ifFalse *ir.Block) {
	b, x, weights := term.Block(), term.Arg(0), term.BranchWeights()
	targets := []*ir.Block{ifTrue, ifFalse}
	term.SetMeta(ir.MetaLoop, cmp.Or(rewrite.LoopMetaTo(b, ifTrue), rewrite.LoopMetaTo(b, ifFalse)))
	var kept [2]bool
	var totals [2]uint64
	for i, succ := range term.Blocks() {
		side := slices.Index(targets, succ)
		if side >= 0 && len(weights) == term.NumArgs() {
			totals[side] += weights[i]
		}
		if side >= 0 && !kept[side] {
			kept[side] = true
		} else {
			succ.RemoveFromPhis(b)
		}
	}
	if branch := ir.Before(term).CondBr(cond, ifTrue, ifFalse); totals[0]+totals[1] > 0 {
		branch.SetBranchWeights(totals[:]...)
	}
	rewrite.DeleteIfDead(x)
}

func switchOnSelect(term *ir.Value) bool {
	x := term.Arg(0)
	if x.Op != ir.OpSelect {
		return false
	}
	switch ifTrue, ifFalse := rewrite.KnownTarget(term, x.Arg(1)), rewrite.KnownTarget(term, x.Arg(2)); {
	case ifTrue == nil || ifFalse == nil:
		return false
	case ifTrue == ifFalse:
		rewrite.KeepEdge(term.Block(), ifTrue)
	default:
		branchInstead(term, x.Arg(0), ifTrue, ifFalse)
	}
	return true
}

// toBranch replaces a switch with two targets, the cases of one of which are one range.
func (s *simplifier) toBranch(term *ir.Value) bool {
	x, otherwise := term.Arg(0), term.Succ(0)
	if term.NumArgs() > 2 && !s.caseRanges && !isUnreachable(otherwise) {
		return false
	}
	var targets []*ir.Block
	for i, succ := range term.Blocks() {
		if (i > 0 || !isUnreachable(succ)) && !slices.Contains(targets, succ) {
			if targets = append(targets, succ); len(targets) > 2 {
				return false
			}
		}
	}
	if len(targets) == 1 {
		rewrite.KeepEdge(term.Block(), targets[0])
		return true
	}
	for i, to := range targets {
		r, ok := contiguous(term, to)
		if to == otherwise || !ok {
			continue
		}
		at := fold.Before(term)
		if only, single := r.Constant(); single {
			branchInstead(term, at.Cmp(ir.EQ, x, x.Type.Const(only)), to, targets[1-i])
		} else {
			offset := at.Add(x, x.Type.Const(r.First().Neg()))
			branchInstead(term, at.Cmp(ir.ULE, offset, x.Type.Const(r.Extent())), to, targets[1-i])
		}
		return true
	}
	return false
}

// contiguous returns the cases that lead to a block, if they form a range.
func contiguous(term *ir.Value, to *ir.Block) (apint.Range, bool) {
	var values []apint.Int
	for i := 1; i < term.NumArgs(); i++ {
		if term.Succ(i) == to {
			values = append(values, term.Arg(i).Int())
		}
	}
	if len(values) == 0 {
		return apint.Range{}, false
	}
	r := apint.Span(slices.MinFunc(values, apint.Int.SCmp), slices.MaxFunc(values, apint.Int.SCmp))
	return r, r.Extent().Clamp(len(values)) == len(values)-1
}

// mergeEmptyCases sends cases whose blocks only jump to one place, with the same values, to one of those blocks.
func mergeEmptyCases(term *ir.Value) bool {
	if term.NumArgs() > maxFanIn {
		return false
	}
	empty := func(b *ir.Block) bool {
		return b.Len() == 1 && b.SingleSucc() != nil && b.UniquePred() != nil && !b.IsPinned()
	}
	for i, arm := range term.Blocks() {
		if !empty(arm) {
			continue
		}
		for _, earlier := range term.Blocks()[:i] {
			if earlier != arm && empty(earlier) && earlier.SingleSucc() == arm.SingleSucc() && agree(arm.SingleSucc(), arm, earlier) &&
				flow.HintsOn(arm.Term()) == flow.HintsOn(earlier.Term()) {
				rewrite.SkipRecords([]*ir.Block{arm, earlier}, arm.SingleSucc())
				term.ReplaceBlock(arm, earlier)
				rewrite.DeleteBlocks([]*ir.Block{arm})
				return true
			}
		}
	}
	return false
}

// forwardCondition gives a phi the switch's operand in place of the constants that it equals, so that those cases become alike.
func forwardCondition(term *ir.Value) bool {
	var uses []*ir.Use
	for i := 1; i < term.NumArgs() && term.NumArgs() <= maxFanIn; i++ {
		arm := term.Succ(i)
		if arm.Len() != 1 || arm.SinglePred() == nil || arm.SingleSucc() == nil {
			continue
		}
		for phi := range arm.SingleSucc().Phis() {
			if use := phi.Use(phi.IndexFrom(arm)); use.Value() == term.Arg(i) {
				uses = append(uses, use)
			}
		}
	}
	if len(uses) < 2 {
		return false
	}
	for _, use := range uses {
		use.Set(term.Arg(0))
	}
	return true
}

// A test is a switch, or a branch on equality with a constant, seen alike.
type test struct {
	subject   *ir.Value
	cases     []*ir.Value
	targets   []*ir.Block
	otherwise *ir.Block
}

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
		return test{term.Arg(0), term.AppendArgs(nil)[1:], slices.Clone(term.Blocks()[1:]), term.Succ(0)}
	}
	cmp, equal := term.Arg(0), 0
	if cmp.Pred() == ir.NE {
		equal = 1
	}
	return test{cmp.Arg(0), []*ir.Value{cmp.Arg(1)}, []*ir.Block{term.Succ(equal)}, term.Succ(1 - equal)}
}

// mergeTests makes one switch of b's test and a test of the same value in the block that b falls back on.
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
	bare := next.Len() == 1 || next.Len() == 2 && inner.Op == ir.OpCondBr && inner.Arg(0) == next.First()
	if !bare || subjectOf(inner) != subject || next.SinglePred() == nil || next == b || next.IsPinned() || term.Meta(ir.MetaProf) != nil ||
		inner.Meta(ir.MetaProf) != nil || flow.HintsOn(inner) != nil || term.NumArgs()+inner.NumArgs() > maxMergedCases {
		return false
	}
	if slices.ContainsFunc(inner.Blocks(), func(succ *ir.Block) bool { return rewrite.HasEdge(b, succ) && !agree(succ, b, next) }) {
		return false
	}
	rewrite.DissolveRecords(next)
	outer, rest := testOf(term), testOf(inner)
	merged := ir.Before(term)
	cond := term.Arg(0)
	term = merged.Switch(subject, rest.otherwise)
	rest.otherwise.CopyInPhis(next, b)
	for i, k := range outer.cases {
		term.AddCase(k, outer.targets[i])
	}
	for i, k := range rest.cases {
		if !slices.Contains(outer.cases, k) {
			term.AddCase(k, rest.targets[i])
			rest.targets[i].CopyInPhis(next, b)
		}
	}
	rewrite.DeleteIfDead(cond)
	rewrite.DeleteBlocks([]*ir.Block{next})
	return true
}

// switchOnChain turns a branch on "x == 1 || x == 4 || x == 9", or on its opposite, into a switch.
func switchOnChain(b *ir.Block) bool {
	term := b.Term()
	cond := term.Arg(0)
	op, _, _ := guards.Logical(cond)
	if op == 0 || term.Meta(ir.MetaProf) != nil {
		return false
	}
	chain := chain{op: op}
	if !chain.gather(cond) || chain.comparisons < 2 {
		return false
	}
	matched, otherwise := term.Succ(0), term.Succ(1)
	if op == ir.OpAnd {
		matched, otherwise = otherwise, matched
	}
	slices.SortFunc(chain.values, apint.Int.SCmp)
	term = ir.Before(term).Switch(chain.subject, otherwise)
	for i, k := range slices.Compact(chain.values) {
		if term.AddCase(chain.subject.Type.Const(k), matched); i > 0 {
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

func (c *chain) gather(cond *ir.Value) bool {
	if c.size++; c.size > 2*maxChain {
		return false
	}
	if op, x, y := guards.Logical(cond); op == c.op {
		return c.gather(x) && c.gather(y)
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
