package unroll

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// An exitRule says for each copy of the body, counted from 0, whether an exiting block stays in the loop, if that is known.
type exitRule struct {
	block *ir.Block
	in    func(copy int) (stays, known bool)
}

// exitsOfTrips returns what is known of the exits on the loop's first trips.
func (c *candidate) exitsOfTrips() (rules []exitRule) {
	for _, exit := range c.counts.Exits {
		if last := trips(exit.Exact) - 1; last >= 0 {
			rules = append(rules, exitRule{exit.Block, func(trip int) (bool, bool) { return trip < last, true }})
		}
	}
	return rules
}

// exitsOfCopies returns what is known of the exits when copy k makes trips k, k + count, and so on.
func (c *candidate) exitsOfCopies(count int) (rules []exitRule) {
	for _, exit := range c.counts.Exits {
		// An exit that is taken on trip number n, from 1, is taken in the copy k with k + 1 = n (mod count).
		// If all that is known of n is a divisor, that holds modulo the divisor that it has in common with count.
		period, phase := apint.GCD(c.s.TripMultiple(c.loop, exit.Exact), count), 0
		if exact := trips(exit.Exact); exact > 0 {
			period, phase = count, exact%count
		}
		rules = append(rules, exitRule{exit.Block, func(k int) (bool, bool) { return true, (k+1)%period != phase }})
	}
	return rules
}

// settleExits gives constant conditions to the exits of one copy that the rules decide.
func (c *candidate) settleExits(rules []exitRule, k int, copied *rewrite.Cloner) {
	for _, rule := range rules {
		original := rule.block.Term()
		if stays, known := rule.in(k); known && original.Op == ir.OpCondBr {
			branch := copied.Block(rule.block).Term()
			branch.SetArg(0, c.f.Module().Bool().Bool(c.loop.Contains(original.Succ(0)) == stays))
		}
	}
}

// copyBody writes out one more trip, after a block, that starts with the given values of the header's phis.
// Its back edge leads to its own header, which has no phis, until the caller redirects it.
func (c *candidate) copyBody(start func(phi *ir.Value) *ir.Value, after *ir.Block) (*rewrite.Cloner, []*ir.Block) {
	var args []*ir.Value
	// Only constants are folded, since the rest of the copy is not there to be asked about.
	copied := &rewrite.Cloner{Fold: func(v *ir.Value) *ir.Value {
		args = v.AppendArgs(args[:0])
		return fold.Constant(v, args)
	}}
	for phi := range c.loop.Header.Phis() {
		copied.Map(phi, start(phi))
	}
	blocks := copied.Blocks(c.loop.Blocks(), after)
	copied.Block(c.loop.Latch()).Term().SetMeta(ir.MetaLoop, nil)
	return copied, blocks
}

// peel makes the loop's first trips in copies that stand before it, and returns their blocks.
func (c *candidate) peel(count int) (blocks []*ir.Block) {
	l := c.loop
	preheader, latch, rules := l.Preheader(), l.Latch(), c.exitsOfTrips()
	value := func(phi *ir.Value) *ir.Value { return phi.ArgFrom(preheader) }
	from, heading, after := preheader, l.Header, preheader
	copies := make([]*rewrite.Cloner, count)
	for trip := range copies {
		copied, made := c.copyBody(value, after)
		c.settleExits(rules, trip, copied)
		copies[trip], blocks, after = copied, append(blocks, made...), made[len(made)-1]
		value = func(phi *ir.Value) *ir.Value { return copied.Value(phi.ArgFrom(latch)) }
	}
	rewrite.JoinExits(l.Blocks(), copies...)
	for _, copied := range copies {
		from.Term().ReplaceBlock(heading, copied.Block(l.Header))
		from, heading = copied.Block(latch), copied.Block(l.Header)
	}
	from.Term().ReplaceBlock(heading, l.Header)
	for phi := range l.Header.Phis() {
		phi.SetArgFrom(preheader, value(phi))
	}
	l.Header.RenameInPhis(preheader, from)
	for _, b := range blocks {
		if b.Origin == l.Header.Origin {
			b.Origin = preheader.Origin
		}
	}
	return blocks
}

// unrollFully peels all the trips off the loop, which is then never entered.
func (c *candidate) unrollFully(count int) {
	l := c.loop
	exits := l.Exits()
	blocks := c.peel(count)
	last := l.Entering() // the last copy's latch, whose back edge is never taken
	if term := last.Term(); term.Op == ir.OpCondBr && term.Succ(0) != term.Succ(1) {
		rewrite.KeepEdge(last, term.Succ(1-slices.Index(term.Blocks(), l.Header)))
	} else {
		rewrite.MakeUnreachable(rewrite.SplitEdge(last, l.Header).Term())
	}
	rewrite.DeleteBlocks(l.Blocks())
	rewrite.Tidy(c.f.Flow, append(blocks, exits...))
}

// unrollPartly makes the loop's body, which stays as the first copy, run count times between back edges.
func (c *candidate) unrollPartly(count int, rules []exitRule) {
	l := c.loop
	latch, meta := l.Latch(), followUp(c.f.Module(), l.Hints(), "unrolled")
	scaleProfile(l, func(backedges, _ uint64) uint64 { return backedges / uint64(count) })
	blocks, after := slices.Clone(l.Blocks()), rewrite.LastInText(l)
	copies := []*rewrite.Cloner{{}}
	for k := 1; k < count; k++ {
		copied, made := c.copyBody(func(phi *ir.Value) *ir.Value { return copies[k-1].Value(phi.ArgFrom(latch)) }, after)
		copies, blocks, after = append(copies, copied), append(blocks, made...), made[len(made)-1]
	}
	rewrite.JoinExits(l.Blocks(), copies[1:]...)
	for k, copied := range copies {
		c.settleExits(rules, k, copied)
	}
	last := copies[count-1]
	for k, copied := range copies {
		copied.Block(latch).Term().ReplaceBlock(copied.Block(l.Header), copies[(k+1)%count].Block(l.Header))
	}
	for phi := range l.Header.Phis() {
		phi.SetArgFrom(latch, last.Value(phi.ArgFrom(latch)))
	}
	l.Header.RenameInPhis(latch, last.Block(latch))
	latch.Term().SetMeta(ir.MetaLoop, nil)
	last.Block(latch).Term().SetMeta(ir.MetaLoop, meta)
	rewrite.Tidy(c.f.Flow, blocks)
}

// latchWeights returns the profile of a loop's last test, and which of its successors is the header.
func latchWeights(l *flow.Loop) (weights []uint64, back int) {
	term := l.Latch().Term()
	weights = term.BranchWeights()
	if term.Op != ir.OpCondBr || len(weights) != 2 {
		return nil, 0
	}
	return weights, slices.Index(term.Blocks(), l.Header)
}

// profiledTrips returns the trips that the loop's weights suggest, or 0.
func profiledTrips(l *flow.Loop) int {
	weights, back := latchWeights(l)
	if weights == nil || weights[1-back] == 0 {
		return 0
	}
	return int(min(weights[back]/weights[1-back], 1<<maxTripBits)) + 1
}

// scaleProfile replaces the weight of the back edge.
func scaleProfile(l *flow.Loop, scale func(backedges, exits uint64) uint64) {
	if weights, back := latchWeights(l); weights != nil {
		weights[back] = scale(weights[back], weights[1-back])
		l.Latch().Term().SetBranchWeights(weights...)
	}
}
