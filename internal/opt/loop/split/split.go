// Package split cuts a loop's range of trips into pieces, within each of which a test, a clamp or a remainder folds.
//
//	for (; i < n; i++) {           =>   for (; i < min(n, len); i++) s += a[i];
//	    if (i >= len) fail();           for (; i < n; i++) { if (i >= len) fail(); s += a[i]; }
//	    s += a[i];
//	}
//
//	for (; i < n; i++)             =>   while (i < n)
//	    b[i] = a[i % m];                    for (r = i % m, end = min(n, i + m - r); i < end; i++, r++) b[i] = a[r];
//
// A piece is a copy of the loop. Before it, code works out from the loop's present state whether the outcomes that the
// copy takes for granted hold, and for how many more trips. The copy makes just those trips, so it does what the loop would
// have. Every other trip is made by code with all the tests, and so a check that fails does so on the same trip, after the same effects.
//
// What is worked out ahead cannot trap, and reads values frozen. If one of them was poison, so was all that the
// limit stands for, and any outcome will do. For that, no limit is simplified with the help of another.
//
// screen.go passes over ordinary loops. piece.go follows a trip; line.go, period.go and cursor.go say how its values move, and
// limit.go for how long. choose.go guesses the outcomes, this file decides what pays, and emit.go and specialise.go build it.
package split

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// Pass splits for every kind of piecewise-affine value.
var Pass = &pass.Pass{
	Name:    "loop-split",
	Summary: "cut a loop's range into pieces in which checks, comparisons, clamps and remainders of its counters fold",
	Params:  "O2 O3",
	Flags:   []*pass.Flag{forceFlag},
	Loop: func(f *pass.Func, l *flow.Loop) *why.Reason {
		if f.Args.OptLevel(3) < 3 {
			return run(f, l, sparing)
		}
		return run(f, l, thorough)
	},
}

// Checks splits for the tests that leave the loop, and nothing else.
var Checks = &pass.Pass{
	Name:    "irce",
	Summary: "run the trips on which a loop's bounds and overflow checks pass in a copy without them",
	Loop:    func(f *pass.Func, l *flow.Loop) *why.Reason { return run(f, l, checksOnly) },
}

var forceFlag = &pass.Flag{Name: "force-loop-split", Help: "split loops however short the pieces are, and however little they save"}

// A policy says how far a pass goes.
type policy struct {
	cutsAll       bool // and not only at exits
	splitsPieces  bool // once more of their checks can be followed
	dividesByStep bool // to bound a counter whose step is no constant
	anyRounds     bool // and not only those that do away with a division
	// maxGrowth bounds the size of all the copies of one loop.
	maxGrowth int
	// maxRemaining bounds the size of a piece, as a multiple of what it saves, unless it may come to be vectorised.
	maxRemaining int
}

var (
	thorough   = policy{cutsAll: true, splitsPieces: true, anyRounds: true, dividesByStep: true, maxGrowth: 600, maxRemaining: 8}
	sparing    = policy{cutsAll: true, maxGrowth: 48}
	checksOnly = policy{dividesByStep: true, anyRounds: true, maxGrowth: 1000, maxRemaining: 1000}
)

const (
	// maxGenerations bounds the pieces of pieces.
	maxGenerations = 3
	// maxPieces bounds the copies that are made for the sides of forks.
	maxPieces = 4
)

// The fewest trips for which the limits, and the ends of more vector loops, are repaid; by the most that a piece saves.
const (
	minTripsForChecks  = 4
	minTripsForPieces  = 16
	minTripsIfCostly   = 32 // a limit takes a division by a step, or one odd trip cuts the loop in two
	minTripsForMasks   = 64 // likewise, and the whole loop could run in vectors, under masks
	minTripsForSelects = 1024
)

// growth bounds what splitting adds to one function.
var growth = &pass.Allowance{Initial: func(f *pass.Func) int { return thorough.maxGrowth + f.Len()/8 }}

// A candidate is an innermost loop, and what bears on splitting it.
type candidate struct {
	policy
	f          *pass.Func
	loop       *flow.Loop
	s          *scev.Analysis
	generation int // how many splits have led to it
	// read has the values that depend on what the loop loads or calls, and so follow no line.
	read         ir.Set
	hasDivision  bool
	dividedTrips uint64 // the shortest period that is worth a piece
	// toStay has the outcomes that the exits' conditions, and their parts, must have for the loop to go on.
	toStay map[*ir.Value]bool
}

// A plan is the pieces of one loop, in the order in which they are tried.
type plan struct {
	pieces []*piece
	// inRounds says that they are tried again and again, and not just once each.
	inRounds bool
}

func run(f *pass.Func, l *flow.Loop, how policy) *why.Reason {
	if !l.IsInnermost() || !l.IsSimplified() || l.HasHint(rewrite.SplitDoneHint) || l.HasHint("llvm.loop.isvectorized") {
		return nil
	}
	generation, _ := l.IntHint(rewrite.PieceHint)
	if generation > 0 && (!how.splitsPieces || generation >= maxGenerations || len(l.Exiting()) == 1) {
		return nil
	}
	c := &candidate{generation: generation, policy: how, f: f, loop: l}
	if c.isForced() {
		c.maxGrowth, c.maxRemaining, c.anyRounds = checksOnly.maxGrowth, checksOnly.maxRemaining, true
	}
	if !c.mayBend() {
		return nil
	}
	c.s, c.toStay = f.SCEV(), map[*ir.Value]bool{}
	if c.s.HasIrreducibleCycle(l) {
		return nil
	}
	for _, b := range l.Exiting() {
		if term := b.Term(); term.Op == ir.OpCondBr {
			c.noteExit(term.Arg(0), l.Contains(term.Succ(0)), maxConditionDepth)
		}
	}
	c.dividedTrips = minIndexedTrips
	main := c.trace(nil)
	if main != nil && main.divides && !main.evens {
		c.dividedTrips = minDividedTrips
		main = c.trace(nil)
	}
	if main == nil || main.saves == 0 || generation > 0 && main.checks == 0 {
		return nil
	}
	if reason := c.whyNot(main); reason != nil {
		return reason
	}
	chosen, reason := c.plan(main)
	if reason != nil {
		return reason
	}
	f.Applied(l, "Split", "%s", chosen.describe(main))
	c.emit(chosen)
	return nil
}

// maxRoundsAboutCall bounds the copies of a loop whose pieces end in a call, such as one that refills a buffer. Programs have many of those.
const maxRoundsAboutCall = 48

func (c *candidate) makesCall() bool {
	return ir.Any(c.loop.Instrs(), func(v *ir.Value) bool { return v.Op.IsCall() && c.f.Target.IsRealCall(v) })
}

func (c *candidate) isForced() bool { return c.f.Settings.Bool(forceFlag, false) }

// least returns the fewest trips that are asked for, given how many it takes to gain.
func (c *candidate) least(trips uint64) uint64 {
	if c.isForced() {
		return 1
	}
	return trips
}

// latchCount returns how often the back edge is taken if no other exit is, or nil.
func (c *candidate) latchCount() *scev.Expr {
	if exit := c.s.Backedges(c.loop).Of(c.loop.Latch()); exit != nil {
		return exit.Exact
	}
	return nil
}

// whyNot says why a loop is not split at all, given its likeliest piece.
func (c *candidate) whyNot(main *piece) *why.Reason {
	l := c.loop
	switch {
	case c.f.OptimizesForSize():
		return why.Because("OptimisedForSize", nil, "a second copy of it would be faster, but the function is optimised for size")
	case l.HasHint("llvm.loop.disable_nonforced") || l.HasHint("llvm.loop.unroll.full"):
		return why.Because("Disabled", nil, "a pragma asks for it to be kept whole")
	case c.f.Target.IsDivergent() && c.cutsAll:
		return why.Because("Divergent", nil, "threads that run in lockstep would wait for each other's pieces")
	}
	if reason := rewrite.WhyNotCopy(l); reason != nil {
		return reason
	}
	size, saves := main.size, main.saves
	if main.calls {
		size += callCost
	}
	if !main.dropsLatchTest() && l.IsExiting(l.Latch()) && c.cutsAll {
		saves -= branchCost // the piece's own count is one more test
	}
	mayVectorise := main.unblocks() && main.exits == main.laterChecks && !main.calls
	if !mayVectorise && size > c.maxRemaining*saves {
		return why.Because("LittleGain", nil, "a piece of it would save only %d of %d instructions on each trip", max(saves, 0), size)
	}
	return nil
}

// plan adds the other sides of the main piece's forks, and sees whether all that is worth making.
func (c *candidate) plan(main *piece) (plan, *why.Reason) {
	chosen := arrange(c.allSides(main))
	if chosen.pieces == nil || chosen.size() > c.maxGrowth {
		// The other sides are then left to code that is not vectorised, so that must be no loss.
		if !main.unblocks() && len(main.forks()) > 0 {
			return plan{}, why.Because("TooManyPieces", nil, "its comparisons would cut it into too many pieces, or too large ones")
		}
		chosen = arrange([]*piece{main})
	}
	if chosen.size() > c.maxGrowth {
		return plan{}, why.Because("TooLarge", nil, "its copies would have size %d, and the threshold is %d", chosen.size(), c.maxGrowth)
	}
	if chosen.inRounds && (main.searches || main.calls) && !c.isForced() {
		return plan{}, why.Because("LittleGain", nil, "its pieces repeat, which does not pay in a loop that makes a call or may stop at any trip")
	}
	if chosen.inRounds && !main.divides && chosen.size() > maxRoundsAboutCall && c.makesCall() && !c.isForced() {
		return plan{}, why.Because("TooLarge", nil, "its pieces repeat, and their copies are too large for a loop that stops to make a call")
	}
	if chosen.inRounds && !c.anyRounds && !main.divides {
		return plan{}, why.Because("TooLarge", nil, "its pieces repeat, which takes two more copies of it")
	}
	if most := c.s.Backedges(c.loop).MaxTrips(); most > 0 && uint64(most) < c.least(chosen.minTrips()) {
		return plan{}, why.Because("FewTrips", nil, "it makes at most %d trips, and its pieces would pay from %d", most, chosen.minTrips())
	}
	x, at := c.expander(), c.loop.Header.InsertionPoint()
	for _, p := range chosen.pieces {
		if slices.ContainsFunc(p.expressions(), func(e *scev.Expr) bool { return !x.CanExpand(e, at) }) {
			return plan{}, why.Because("LimitNotAvailable", nil, "the end of a piece cannot be computed before it, or only by a run-time routine")
		}
		if !p.anyLimit(func(lim limit) bool { return lim.more != nil }) {
			return plan{}, why.Because("NothingChanges", nil, "its tests keep their outcomes, which is a case for unswitching")
		}
	}
	if !growth.Spend(c.f, chosen.size()) {
		return plan{}, why.Because("OutOfBudget", nil, "splitting has added as much to this function as it may")
	}
	return chosen, nil
}

// expander returns one that freezes whatever may be poison.
func (c *candidate) expander() *expand.Expander {
	x, at := expand.New(c.s, c.f.Target), c.loop.Preheader().Term()
	x.Freeze = func(v *ir.Value) bool { return !x.IsDefined(v, at) }
	return x
}

// allSides returns a piece for each way through the forks, or nil if they are too many.
func (c *candidate) allSides(main *piece) []*piece {
	pieces := []*piece{main}
	for i := 0; i < len(pieces); i++ { // which grows
		p := pieces[i]
		forks := p.forks()
		// Earlier forks have been flipped by the pieces before.
		if len(p.flipped) > 0 {
			forks = forks[slices.Index(forks, p.flipped[len(p.flipped)-1])+1:]
		}
		for _, fork := range forks {
			other := c.trace(append(slices.Clone(p.flipped), fork))
			if other == nil || len(pieces) == maxPieces {
				return nil
			}
			pieces = append(pieces, other)
		}
	}
	return pieces
}

// arrange puts pieces in a row if their order is known, and otherwise in rounds.
func arrange(pieces []*piece) plan {
	awaitsFork := func(p *piece) bool {
		return slices.ContainsFunc(p.used, func(n *line) bool { return n.fork != nil && n.limits[0].more == nil })
	}
	recurs := func(p *piece) bool {
		// A wrap on the way to a check is as good as its failure. Elsewhere the loop goes on.
		onlyChecks := p.saves == p.checks*branchCost
		return p.anyLimit(func(lim limit) bool { return lim.recurs || lim.isWrap && !onlyChecks })
	}
	if len(pieces) == 2 && awaitsFork(pieces[0]) {
		slices.Reverse(pieces)
	}
	return plan{pieces, len(pieces) > 2 || len(pieces) > 0 && awaitsFork(pieces[0]) || slices.ContainsFunc(pieces, recurs)}
}

// coversBothSides reports whether the pieces are the two sides of one comparison, in a row, and so leave the original next to nothing.
func (pl plan) coversBothSides() bool {
	mayEndEarly := func(p *piece) bool {
		return slices.ContainsFunc(p.used, func(n *line) bool { return len(n.limits) > 0 && n.fork == nil && !p.isDeferred(n) })
	}
	return len(pl.pieces) == 2 && pl.pieces[0].anyRounds && !pl.inRounds && !slices.ContainsFunc(pl.pieces, mayEndEarly)
}

func (pl plan) size() (total int) {
	for _, p := range pl.pieces {
		total += p.size
	}
	if pl.inRounds || pl.coversBothSides() {
		whole := pl.pieces[0].candidate // is copied for the trips between pieces, or for short counts
		for v := range whole.loop.Instrs() {
			total += whole.f.Target.Cost(v, target.Size)
		}
	}
	return total
}

func (pl plan) minTrips() uint64 {
	main := pl.pieces[0]
	switch isCostly := main.anyLimit(func(lim limit) bool { return lim.isCostly }); {
	case !main.unblocks() && !main.branches:
		return minTripsForSelects
	case isCostly && !main.unblocks():
		return minTripsForMasks
	case isCostly:
		return minTripsIfCostly
	case main.checks > 0 && !pl.inRounds:
		return minTripsForChecks
	}
	return minTripsForPieces
}
