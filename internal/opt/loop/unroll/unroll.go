// Package unroll writes out a loop's body several times.
//
//	for (i = 0; i < 2; i++) a(i)   =>   a(0); a(1)                                    full
//	for (i = 0; i < n; i++) a(i)   =>   for (; i+2 <= n; i += 2) { a(i); a(i+1) }     run-time
//	                                    for (; i < n; i++) a(i)
//	for (i = 0; i < n; i++) a(i)   =>   a(0); for (i = 1; i < n; i++) a(i)            peeling
//	for (i = 0; i < n; i++) a(i)   =>   for (i = 0; i < n-1; i++) a(i); a(n-1)        peeling the last trip
//
// Repeating the body with all its exits is legal whenever it can be copied. An exit is dropped from a copy
// only where scalar evolution shows that it is not taken. A loop for left-over trips makes
// threads part, so code that is convergent never gets one.
//
// decide.go chooses, within what the target prefers; repeat.go, remainder.go and last.go do the work.
package unroll

import (
	"math"
	"strconv"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// Pass unrolls in every way that the target likes.
var Pass = &pass.Pass{
	Name:    "loop-unroll",
	Summary: "unroll loops fully, partly or at run time, or peel them, as the target prefers",
	Params:  "O0 O1 O2 O3 Os Oz partial runtime peeling upperbound profile-peeling full-unroll-max=",
	Flags:   flags,
	Loop:    func(f *pass.Func, l *flow.Loop) *why.Reason { return run(f, l, false) },
}

// Full only removes loops or peels them. It runs early, so that other passes see the result.
var Full = &pass.Pass{
	Name:    "loop-unroll-full",
	Summary: "unroll loops with a small constant trip count away, or peel them",
	Params:  "O0 O1 O2 O3 Os Oz",
	Flags:   flags,
	Loop:    func(f *pass.Func, l *flow.Loop) *why.Reason { return run(f, l, true) },
}

var (
	countFlag            = &pass.Flag{Name: "unroll-count", Kind: pass.IntFlag, Help: "unroll every loop this many times"}
	thresholdFlag        = &pass.Flag{Name: "unroll-threshold", Kind: pass.IntFlag, Help: "the largest size after unrolling"}
	partialThresholdFlag = &pass.Flag{Name: "unroll-partial-threshold", Kind: pass.IntFlag, Help: "the largest size after partial or run-time unrolling"}
	maxCountFlag         = &pass.Flag{Name: "unroll-max-count", Kind: pass.IntFlag, Help: "the most copies in partial or run-time unrolling"}
	partialFlag          = &pass.Flag{Name: "unroll-allow-partial", Help: "unroll loops with a constant trip count partly"}
	runtimeFlag          = &pass.Flag{Name: "unroll-runtime", Help: "unroll loops whose trip count is known only at run time"}
	epilogueFlag         = &pass.Flag{Name: "unroll-runtime-epilog", Help: "run the left-over trips last (true) or first (false)"}
	multiExitFlag        = &pass.Flag{Name: "unroll-runtime-multi-exit", Help: "unroll loops with several exits at run time"}
	peelCountFlag        = &pass.Flag{Name: "unroll-peel-count", Kind: pass.IntFlag, Help: "peel this many trips off every loop"}
	disableFlag          = &pass.Flag{Name: "disable-loop-unrolling", Help: "unroll only where a pragma asks"}

	flags = []*pass.Flag{
		countFlag, thresholdFlag, partialThresholdFlag, maxCountFlag, partialFlag, runtimeFlag, epilogueFlag, multiExitFlag,
		peelCountFlag, disableFlag,
	}
)

// A candidate is a loop, and what bears on unrolling it.
type candidate struct {
	f        *pass.Func
	loop     *flow.Loop
	s        *scev.Analysis
	counts   *scev.Counts
	prefs    target.Unrolling
	pragma   pragma
	fullOnly bool

	size       int
	convergent *ir.Value // some convergent call, or nil
	inlinable  *ir.Value // a call that the inliner is likely to take, or nil
}

// backedgeSize is the compare and branch, which unrolling does not repeat.
const backedgeSize = 2

func (c *candidate) sizeOf(copies int) int {
	return (c.size-backedgeSize)*min(copies, math.MaxInt32) + backedgeSize
}

// copiesWithin returns the most copies whose size is within a threshold.
func (c *candidate) copiesWithin(threshold int) int {
	return max(threshold-backedgeSize, 0) / (c.size - backedgeSize)
}

func run(f *pass.Func, l *flow.Loop, fullOnly bool) *why.Reason {
	c := &candidate{f: f, loop: l, pragma: pragmaOf(l), fullOnly: fullOnly}
	switch {
	case c.pragma.disabled:
		return why.Because("Disabled", nil, "it is marked not to be unrolled, by a pragma or because it already was")
	case f.Settings.Bool(disableFlag, false) && !c.pragma.forces():
		return why.Because("Disabled", nil, "-disable-loop-unrolling is given")
	case l.HasHint("llvm.loop.vectorize.enable") && !l.HasHint("llvm.loop.isvectorized") && fullOnly && !c.pragma.forces():
		return why.Because("AwaitsVectorising", nil, "a pragma asks for it to be vectorised first")
	case !l.IsSimplified():
		return rewrite.NotSimplified(l)
	}
	c.s = f.SCEV()
	c.prefer()
	c.measure()
	p, reason := c.decide()
	if reason == nil {
		reason = rewrite.WhyNotRepeat(l)
	}
	if reason == nil {
		c.carryOut(p)
	}
	return reason
}

// prefer settles the preferences: the defaults, then the target, then optsize, then the user.
func (c *candidate) prefer() {
	args, given := c.f.Args, c.f.Settings
	u := c.f.Target.Unrolling(c.loop, c.s, args.OptLevel(2))
	if (c.f.OptimizesForSize() || args.Has("Os") || args.Has("Oz")) && !c.pragma.forces() {
		u.Threshold, u.PartialThreshold, u.MaxBoost, u.Limit = u.SizeThreshold, u.PartialSizeThreshold, percent, "the function is optimised for size"
	}
	u.Threshold = given.Int(thresholdFlag, u.Threshold)
	u.PartialThreshold = given.Int(partialThresholdFlag, given.Int(thresholdFlag, u.PartialThreshold))
	u.MaxCount = given.Int(maxCountFlag, u.MaxCount)
	u.FullMaxCount = args.Int("full-unroll-max", u.FullMaxCount)
	u.Partial = args.Bool("partial", given.Bool(partialFlag, u.Partial))
	u.Runtime = args.Bool("runtime", given.Bool(runtimeFlag, u.Runtime))
	u.UpperBound = args.Bool("upperbound", u.UpperBound && !c.fullOnly)
	u.Peeling = args.Bool("peeling", u.Peeling)
	c.prefs = u
}

func (c *candidate) measure() {
	for v := range c.loop.Instrs() {
		if user := v.OnlyUser(); user == nil || user.Intrinsic() != ir.Assume {
			c.size += c.f.Target.Cost(v, target.Size)
		}
		if !legal.CanRegroupThreads(v) {
			c.convergent = v
		}
		if callee := v.Callee(); callee != nil && !callee.IsDeclaration() && v.HasFnAttr(ir.AlwaysInline) {
			c.inlinable = v
		}
	}
	c.size = max(c.size, backedgeSize+1)
}

func (c *candidate) carryOut(p plan) {
	f, l := c.f, c.loop
	switch p.kind {
	case fully:
		f.Applied(l, "FullyUnrolled", "completely unrolled its %s%s", inTrips(p.count), p.because)
		c.unrollFully(p.count)
	case peeled:
		f.Applied(l, "Peeled", "peeled %s off its front%s", inTrips(p.count), p.because)
		c.peelAsPlanned(p)
	case peeledLast:
		f.Applied(l, "Peeled", "peeled its last trip%s", p.because)
		c.peelLast(p.settled)
	case partly:
		f.Applied(l, "PartialUnrolled", "unrolled %d times%s", p.count, p.because)
		c.unrollPartly(p.count, c.exitsOfCopies(p.count))
	case atRunTime:
		f.Applied(l, "PartialUnrolled", "unrolled %d times, with a loop for the left-over trips%s", p.count, p.because)
		c.unrollAtRunTime(p.count)
	}
}

func inTrips(count int) string {
	if count == 1 {
		return "one trip"
	}
	return strconv.Itoa(count) + " trips"
}
