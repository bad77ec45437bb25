package unroll

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// A split divides a loop's trips between the loop, which makes a multiple of count, and a copy that makes the rest.
// Only the last test is counted: any other exit stays in every copy of the body.
type split struct {
	*candidate
	count       int
	latch, exit *ir.Block
	test        *ir.Block // before both loops
	b           ir.Builder

	trips    *ir.Value // may have wrapped to zero
	leftOver *ir.Value
	tooFew   *ir.Value // there are fewer trips than count

	rest       *rewrite.Cloner
	restBlocks []*ir.Block // the copy's preheader, then the copy
}

// newSplit makes the copy, which nothing branches to yet. It returns the loop's new preheader too, and its latch's count.
func (c *candidate) newSplit(count int, x *expand.Expander) (s *split, preheader *ir.Block, backedges *ir.Value) {
	l := c.loop
	s = &split{candidate: c, count: count, latch: l.Latch(), test: l.Preheader()}
	s.exit = s.latch.Succs()[1-slices.Index(s.latch.Succs(), l.Header)]
	exact := c.counts.Of(s.latch).Exact
	preheader = rewrite.SplitBlock(s.test.Term(), ".new")
	backedges = x.Expand(exact, s.test.Term())
	s.b = ir.AtEnd(s.test)
	s.b.Fold = fold.Fold
	if mayStopSooner := len(c.counts.Exits) > 1 || c.s.HasAbnormalExits(l) || !l.IsInnermost(); mayStopSooner {
		backedges = s.b.Freeze(backedges) // the loop may never have come to branch on it
	}
	s.rest = &rewrite.Cloner{Suffix: ".rest"}
	s.restBlocks = s.rest.Blocks(append([]*ir.Block{preheader}, l.Blocks()...), rewrite.LastInText(l))
	rewrite.JoinExits(l.Blocks(), s.rest)
	return s, preheader, backedges
}

// breakRest makes the copy leave after one trip, so that it is no loop.
func (s *split) breakRest() {
	latch := s.rest.Block(s.latch).Term()
	latch.SetMeta(ir.MetaLoop, nil)
	latch.SetArg(0, s.f.Module().Bool().Bool(latch.Succ(0) != s.rest.Block(s.loop.Header)))
}

func (c *candidate) unrollAtRunTime(count int) {
	l, x := c.loop, expand.New(c.s, c.f.Target)
	s, preheader, backedges := c.newSplit(count, x)
	s.countTrips(backedges)
	restLatch := s.rest.Block(s.latch).Term()
	restLatch.SetMeta(ir.MetaLoop, followUp(c.f.Module(), l.Hints(), "remainder"))
	restLatch.SetMeta(ir.MetaProf, nil)
	// To run the left-over trips first would spoil a counter's constant start. A loop that follows a vector loop starts at
	// one on short runs, which are quicker that way, though the code may be larger.
	takesShortRuns := l.HasHint("llvm.loop.isvectorized") && c.f.Args.Has("O3")
	startsAtConstant := func(phi *ir.Value) bool {
		start := phi.ArgFrom(preheader)
		return start.Op == ir.OpInt || start.Op == ir.OpPhi && takesShortRuns
	}
	if c.f.Settings.Bool(epilogueFlag, ir.Any(l.Header.Phis(), startsAtConstant)) {
		s.buildEpilogue(preheader)
	} else {
		s.buildPrologue(preheader)
	}
	x.Keep()
	if count == 2 {
		s.breakRest() // at most one trip is left over
	}

	rewrite.SimplifyLoops(c.f.Flow, l)
	rewrite.FormLCSSA(c.f.Flow, l)
	c.unrollPartly(count, []exitRule{{s.latch, func(k int) (bool, bool) { return true, k != count-1 }}})
	rewrite.Tidy(c.f.Flow, s.restBlocks)
}

// countTrips computes, before the loops, how the trips divide. backedges + 1 may wrap to zero, which each formula allows for.
func (s *split) countTrips(backedges *ir.Value) {
	b, t := s.b, backedges.Type
	count := t.Int(int64(s.count))
	s.trips = b.Add(backedges, t.Int(1))
	if s.count&(s.count-1) == 0 {
		s.leftOver = b.And(s.trips, t.Int(int64(s.count-1))) // count divides 2^width, so wrapping does no harm
	} else {
		s.leftOver = b.URem(b.Add(b.URem(backedges, count), t.Int(1)), count)
	}
	s.tooFew = b.Cmp(ir.ULT, backedges, t.Int(int64(s.count-1)))
}

// countUp makes a latch go round again until a new counter, which starts at zero, reaches a limit.
func (s *split) countUp(preheader, header, latch, exit *ir.Block, limit *ir.Value) {
	old := latch.Term()
	cond, weights, swapped := old.Arg(0), old.BranchWeights(), old.Succ(0) != header
	counter := header.NewPhi(limit.Type)
	b := ir.Before(old)
	next := b.Add(counter, limit.Type.Int(1))
	counter.AddIncoming(limit.Type.Zero(), preheader)
	counter.AddIncoming(next, latch)
	branch := b.CondBr(b.Cmp(ir.NE, next, limit), header, exit)
	if len(weights) == 2 {
		if swapped {
			slices.Reverse(weights)
		}
		branch.SetBranchWeights(weights...)
	}
	rewrite.DeleteIfDead(cond)
}

// handOver makes the second loop, when control comes from the block after the first, start where that has stopped.
// Each Cloner says what stands for the original loop in one of the two.
func (s *split) handOver(first, second *rewrite.Cloner, preheader, stopped *ir.Block) {
	entry := second.Block(preheader)
	for phi := range s.loop.Header.Phis() {
		resumed := entry.NewPhi(phi.Type).NameAfter(phi, ".resume")
		resumed.AddIncoming(phi.ArgFrom(preheader), s.test)
		resumed.AddIncoming(first.Value(phi.ArgFrom(s.latch)), stopped)
		second.Value(phi).SetArgFrom(entry, resumed)
	}
}

// buildEpilogue builds
//
//	if (!tooFew) { loop for trips - leftOver; if (leftOver == 0) goto exit }; copy
func (s *split) buildEpilogue(preheader *ir.Block) {
	restEntry, limit := s.restBlocks[0], s.b.Sub(s.trips, s.leftOver)
	done := preheader.NewAfter(".done")
	done.PlaceBefore(restEntry)
	b := ir.Builder{Block: done, Loc: s.latch.Term().Loc}
	b.CondBr(b.Cmp(ir.EQ, s.leftOver, limit.Type.Zero()), s.exit, restEntry)
	s.exit.RenameInPhis(s.latch, done)
	s.handOver(new(rewrite.Cloner), s.rest, preheader, done)
	s.countUp(preheader, s.loop.Header, s.latch, done, limit)
	s.b.CondBr(s.tooFew, restEntry, preheader)
}

// buildPrologue builds
//
//	if (leftOver != 0) { copy for leftOver; if (tooFew) goto exit }; loop
func (s *split) buildPrologue(preheader *ir.Block) {
	restEntry, restLatch := s.restBlocks[0], s.rest.Block(s.latch)
	for _, b := range s.restBlocks {
		b.PlaceBefore(preheader)
	}
	done := preheader.NewAfter(".done")
	done.PlaceBefore(preheader)
	ir.Builder{Block: done, Loc: s.latch.Term().Loc}.CondBr(s.tooFew, s.exit, preheader)
	s.exit.RenameInPhis(restLatch, done)
	s.handOver(s.rest, new(rewrite.Cloner), preheader, done)
	s.countUp(restEntry, s.rest.Block(s.loop.Header), restLatch, done, s.leftOver)
	s.b.CondBr(s.b.Cmp(ir.EQ, s.leftOver, s.leftOver.Type.Zero()), preheader, restEntry)
}
