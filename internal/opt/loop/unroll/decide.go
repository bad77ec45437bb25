package unroll

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// forcedThreshold is the largest size to which a loop is unrolled because the user asks.
const forcedThreshold = 16 << 10

// minRuntimeTrips is the least bound, or profiled count, at which a loop is worth a second one for left-over trips.
const minRuntimeTrips = 8

// maxTripBits bounds the trip counts that are worked with, so that they fit an int.
const maxTripBits = 30

// percent is the boost that leaves a threshold as it is.
const percent = 100

type kind uint8

const (
	fully kind = iota + 1
	peeled
	peeledLast
	partly
	atRunTime
)

type plan struct {
	kind    kind
	count   int
	because string    // the end of the remark
	settled []outcome // comparisons that peeling decides for the rest of the loop
}

// trips returns count + 1 if that is a modest constant, and otherwise 0.
func trips(count *scev.Expr) int {
	if !count.IsConst() || count.Int.BitLen() > maxTripBits {
		return 0
	}
	return int(count.Int.Uint64()) + 1
}

// exactTrips returns the trips after which some exit is guaranteed to be taken, if no constant bound is lower; otherwise 0.
func (c *candidate) exactTrips() int {
	bound := trips(c.counts.ConstMax)
	for _, exit := range c.counts.Exits {
		if trips(exit.Exact) == bound {
			return bound
		}
	}
	return 0
}

// decide tries each way of unrolling in order of precedence.
func (c *candidate) decide() (plan, *why.Reason) {
	asked := cmp.Or(c.f.Settings.Int(countFlag, 0), c.pragma.count)
	limit := max(c.prefs.Threshold*max(c.prefs.MaxBoost, percent)/percent, c.prefs.PartialThreshold)
	isForced := asked != 0 || c.pragma.forces() || c.f.Settings.Has(peelCountFlag)
	if c.size > limit && !isForced && !c.loop.IsInnermost() {
		return plan{}, c.tooLarge(2, limit) // spares a large nest the cost of counting it
	}
	if c.inlinable != nil {
		return plan{}, why.Because("AwaitsInlining", c.inlinable, "the call %v is yet to be inlined", c.inlinable)
	}
	c.counts = c.s.Backedges(c.loop)
	if asked > 0 {
		return c.asAsked(asked)
	}
	p, whyNotFully := c.tryFully()
	if whyNotFully == nil {
		return p, nil
	}
	if p := c.tryPeeling(); p.count > 0 {
		return p, nil
	}
	if c.fullOnly || c.pragma.full {
		return plan{}, whyNotFully
	}
	if p := c.tryPeelingLast(); p.count > 0 {
		return p, nil
	}
	if exact := c.exactTrips(); exact > 0 {
		if !c.prefs.Partial && !c.pragma.enable {
			return plan{}, whyNotFully
		}
		return c.tryPartly(exact)
	}
	return c.tryAtRunTime()
}

func (c *candidate) tooLarge(copies, threshold int) *why.Reason {
	limit := ""
	if c.prefs.Limit != "" && threshold == 0 {
		limit = ", as " + c.prefs.Limit
	}
	return why.Because("TooLarge", nil, "%d copies would have size %d, and the threshold is %d%s", copies, c.sizeOf(copies), threshold, limit)
}

// asAsked follows -unroll-count or a pragma's count.
func (c *candidate) asAsked(count int) (plan, *why.Reason) {
	const because = ", as asked"
	bound := trips(c.counts.ConstMax)
	whole := bound > 0 && count >= bound
	if whole {
		count = bound
	}
	switch {
	case c.sizeOf(count) > forcedThreshold:
		return plan{}, why.Because("TooLarge", nil, "%d copies would have size %d, which is past even a pragma's limit of %d", count, c.sizeOf(count), forcedThreshold)
	case whole:
		return plan{kind: fully, count: count, because: because}, nil
	case count == 1:
		return plan{}, why.Because("Disabled", nil, "the count that was asked for is 1")
	case c.fullOnly:
		return plan{}, why.Because("NotComplete", nil, "the count that was asked for, %d, does not cover all its trips", count)
	}
	leftOver := c.exactTrips() == 0 && c.tripMultiple()%count != 0
	if leftOver && (c.prefs.Runtime || c.pragma.count > 0) && !c.pragma.noRuntime && c.whyNoRemainder(count, true) == nil {
		return plan{kind: atRunTime, count: count, because: because}, nil
	}
	if c.convergent != nil && c.tripMultiple()%count != 0 {
		return plan{}, c.whyConvergent()
	}
	return plan{kind: partly, count: count, because: because}, nil
}

func (c *candidate) whyConvergent() *why.Reason {
	return why.Because("Convergent", c.convergent, "the call %v is convergent, so the copies must divide the trip count", c.convergent)
}

func (c *candidate) tripMultiple() int {
	if exit := c.counts.Of(c.loop.Latch()); exit != nil {
		return c.s.TripMultiple(c.loop, exit.Exact)
	}
	return c.s.TripMultiple(c.loop, c.counts.Exact)
}

func (c *candidate) tryFully() (plan, *why.Reason) {
	count, because, threshold := c.exactTrips(), "", c.prefs.Threshold
	if c.pragma.full || c.pragma.enable {
		threshold = max(threshold, forcedThreshold)
	}
	if count == 0 {
		count, because = trips(c.counts.ConstMax), ", the most that it can make"
		allowed := c.prefs.UpperBound || c.pragma.full || c.pragma.enable
		if count == 0 || count > 1 && (!allowed || count > c.prefs.MaxUpperBound) {
			return plan{}, c.noConstantCount()
		}
	}
	switch {
	case count > c.prefs.FullMaxCount:
		return plan{}, why.Because("TooManyTrips", nil, "it makes %d trips, and at most %d are unrolled", count, c.prefs.FullMaxCount)
	case count == 1 || c.sizeOf(count) < threshold:
		return plan{kind: fully, count: count, because: because}, nil
	}
	// Whatever the threshold, it is no loss if what is left is no larger than the loop.
	if rolled, unrolled, ok := c.simulate(count, max(threshold*c.prefs.MaxBoost/percent, c.size)); ok {
		if boost := min(percent*rolled/max(unrolled, 1), c.prefs.MaxBoost); unrolled < threshold*boost/percent || unrolled <= c.size {
			return plan{kind: fully, count: count, because: fmt.Sprintf(", since that folds their size from %d to %d", rolled, unrolled)}, nil
		}
	}
	return plan{}, c.tooLarge(count, threshold)
}

func (c *candidate) noConstantCount() *why.Reason {
	if c.counts.Exact == nil && c.counts.Why != nil {
		return why.Because("UnknownTripCount", c.counts.Why.At, "its trip count is not known: %v", c.counts.Why)
	}
	return why.Because("TripCountNotConstant", nil, "its trip count is not a small constant")
}

// mostCopies returns the limit on partial and run-time unrolling, or why that is below two.
func (c *candidate) mostCopies() (int, *why.Reason) {
	most := c.copiesWithin(c.prefs.PartialThreshold)
	if c.pragma.enable {
		most = max(most, min(c.copiesWithin(forcedThreshold), c.prefs.RuntimeCount))
	}
	switch {
	case most < 2:
		return 0, c.tooLarge(2, c.prefs.PartialThreshold)
	case c.prefs.MaxCount < 2:
		return 0, why.Because("CountLimited", nil, "only one copy is allowed, as %s", cmp.Or(c.prefs.Limit, "-unroll-max-count says"))
	}
	return min(most, c.prefs.MaxCount), nil
}

func (c *candidate) limitedTo(count int) string {
	if count == c.prefs.MaxCount && c.prefs.Limit != "" {
		return ", as " + c.prefs.Limit
	}
	return fmt.Sprintf(" (size %d, threshold %d)", c.sizeOf(count), c.prefs.PartialThreshold)
}

// tryPartly prefers a count that divides the trips, which leaves just one exit test.
func (c *candidate) tryPartly(exact int) (plan, *why.Reason) {
	most, reason := c.mostCopies()
	if reason != nil {
		return plan{}, reason
	}
	count := min(most, exact/2)
	for count > 1 && exact%count != 0 {
		count--
	}
	if count <= 1 {
		if c.convergent != nil {
			return plan{}, c.whyConvergent()
		}
		count = apint.FloorPowerOfTwo(min(most, c.prefs.RuntimeCount, max(exact/2, 1)))
		if count < 2 {
			return plan{}, why.Because("FewTrips", nil, "it makes only %d trips, too few to unroll partly", exact)
		}
	}
	return plan{kind: partly, count: count, because: c.limitedTo(count)}, nil
}

func (c *candidate) tryAtRunTime() (plan, *why.Reason) {
	bound, profiled := trips(c.counts.ConstMax), profiledTrips(c.loop)
	switch {
	case c.pragma.noRuntime:
		return plan{}, why.Because("RuntimeDisabled", nil, "it is marked not to be unrolled at run time, by a pragma or by a pass that has reshaped it")
	case c.counts.Max == nil && c.counts.Why != nil:
		return plan{}, c.noConstantCount()
	case !c.prefs.Runtime && !c.pragma.enable:
		return plan{}, why.Because("RuntimeOff", nil, "its trip count is not a constant, and it is not unrolled at run time, as %s",
			cmp.Or(c.prefs.Limit, "the target does not gain by that"))
	case !c.pragma.enable && (0 < bound && bound < minRuntimeTrips || 0 < profiled && profiled < minRuntimeTrips):
		return plan{}, why.Because("FewTrips", nil, "it makes only about %d trips", cmp.Or(profiled, bound))
	}
	most, reason := c.mostCopies()
	if reason != nil {
		return plan{}, reason
	}
	count := apint.FloorPowerOfTwo(min(most, c.prefs.RuntimeCount, cmp.Or(bound, most)))
	multiple := c.tripMultiple()
	if c.convergent != nil {
		count = min(count, multiple&-multiple) // the largest power of two that divides the trips
		if count < 2 {
			return plan{}, c.whyConvergent()
		}
	}
	if multiple%count == 0 {
		return plan{kind: partly, count: count, because: c.limitedTo(count)}, nil
	}
	return plan{kind: atRunTime, count: count, because: c.limitedTo(count)}, c.whyNoRemainder(count, c.pragma.enable)
}

// whyNoRemainder says why the left-over trips cannot be counted before the loop, or why that is not worth it.
func (c *candidate) whyNoRemainder(count int, forced bool) *why.Reason {
	if c.convergent != nil {
		return c.whyConvergent()
	}
	if reason := c.whyNoCount(forced); reason != nil {
		return reason
	}
	switch exact := c.counts.Of(c.loop.Latch()).Exact; {
	case len(c.counts.Exits) > 1 && !c.f.Settings.Bool(multiExitFlag, c.sideExitsAreRare()):
		return why.Because("SeveralExits", nil, "it has %d exits, and each copy would keep them", len(c.counts.Exits)).Try("-unroll-runtime-multi-exit allows that")
	case bits.Len(uint(count)) > exact.Width():
		return why.Because("CountTooNarrow", nil, "its counter is too narrow to count %d trips", count)
	case bits.OnesCount(uint(count)) > 1 && !c.f.Target.CanAdd(c.f.Func, target.Operation{Op: ir.OpURem, Type: exact.Type, Second: target.Constant}):
		return why.Because("NeedsRoutine", nil, "the target would call a run-time routine to divide its trip count by %d", count).Try("a count that is a power of two needs no division")
	}
	return nil
}

// whyNoCount says why the count of the latch's exit cannot be computed before the loop, or only at too high a cost.
func (c *candidate) whyNoCount(forced bool) *why.Reason {
	l := c.loop
	exit, at := c.counts.Of(l.Latch()), l.Preheader().Term()
	x := expand.New(c.s, c.f.Target)
	switch {
	case exit == nil || l.Latch().Term().Op != ir.OpCondBr:
		return why.Because("NotRotated", l.Latch().Term(), "it does not end with its exit test")
	case exit.Exact == nil:
		return why.Because("UnknownTripCount", l.Latch().Term(), "its trip count is not known: %v", cmp.Or(exit.Why, c.noConstantCount()))
	case !x.CanExpand(exit.Exact, at):
		return why.Because("CountNotAvailable", nil, "its trip count cannot be computed before it starts")
	case !forced && !c.prefs.ExpensiveCount && x.Exceeds(2*expand.Cheap, at, exit.Exact):
		return why.Because("ExpensiveTripCount", nil, "its trip count is costly to compute").Try("a step that is a power of two avoids a division")
	}
	return nil
}

// sideExitsAreRare reports whether the loop has just one other exit, which ends in failure, as a bounds check does.
func (c *candidate) sideExitsAreRare() bool {
	if len(c.counts.Exits) != 2 {
		return false
	}
	isSideExit := func(exit *ir.Block) bool {
		return exit.UniquePred() != c.loop.Latch() && exit.Term().Op != ir.OpUnreachable
	}
	return !slices.ContainsFunc(c.loop.Exits(), isSideExit)
}
