package inline

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// The thresholds, on LLVM's scale so that -inline-threshold means the same.
const (
	usualThreshold     = 225
	o3Threshold        = 250
	hintThreshold      = 325
	loopThreshold      = 325  // for a call in a loop, if there are to be few copies
	tightLoopThreshold = 525  // for a call that is most of what a loop does
	hotThreshold       = 3000 // for a call that a profile shows to be hot
	coldThreshold      = 45
	optSizeThreshold   = 50
	minSizeThreshold   = 5

	// manyCopies is the number of copies of a callee at which the higher threshold in loops ends.
	manyCopies = 4
	// maxClosureReferences is the most references of a function that may be the body of a closure, rather than some object's method.
	maxClosureReferences = 32

	// functionCost is what a function costs beside its body: entry, exit, alignment and unwind tables.
	functionCost = 10 * instrCost
	// unsharedPercent is the chance that no other module has a copy of a linkonce function, so that the program is rid of it if this one is.
	unsharedPercent = 80
)

// limits are the thresholds of one run of the pass.
type limits struct {
	usual  int
	stated bool // by the user, so that attributes do not lower it
}

func limitsFor(c *pass.Context) limits {
	l := limits{usual: usualThreshold, stated: c.Settings.Has(thresholdFlag)}
	switch {
	case c.Args.Has("O3"):
		l.usual = o3Threshold
	case c.Args.Has("Os"):
		l.usual = optSizeThreshold
	case c.Args.Has("Oz"):
		l.usual = minSizeThreshold
	}
	l.usual = c.Settings.Int(thresholdFlag, l.usual)
	return l
}

// A callLimit is what one call may cost.
type callLimit struct {
	threshold       int
	hasBonuses      bool // straight-line code and vector code may cost more
	favoursClosures bool // and so may code that takes a closure apart
}

// at returns the limit for a site. callsLeft is as [inliner.callsLeft] gives it.
func (l limits) at(s *site, references, callsLeft int) callLimit {
	limit := l.forSpeed(s, references)
	if forSize := l.usual <= optSizeThreshold || s.call.Func().OptimizesForSize(); forSize && !l.stated && callsLeft > 0 {
		limit.threshold = max(limit.threshold, breakEven(s.call, callsLeft))
	}
	return limit
}

// breakEven returns the cost up to which the program shrinks if all n calls of a function are inlined, and it is deleted.
// Without it, each layer of a template library would stay as a function, with the objects that it passes on in memory.
//
// A cost c is that of the body less the credit for the call. Of the credit, callCost stands for time and the rest for code.
// So the copies add n(c + callCost), and the function took c + credit + functionCost.
func breakEven(call *ir.Value, n int) int {
	gone := 100
	if !call.Callee().Linkage.IsLocal() {
		gone = unsharedPercent
	}
	credit := callCost + instrCost*(1+call.NumCallArgs())
	return (gone*(credit+functionCost) - 100*n*callCost) / max(100*n-gone, 1)
}

// forSpeed returns what the time that a call takes is worth.
func (l limits) forSpeed(s *site, references int) callLimit {
	caller, threshold := s.call.Func(), l.usual
	switch {
	case isBeforeUnreachable(s.call):
		return callLimit{}
	case caller.Has(ir.MinSize) && !l.stated:
		return callLimit{threshold: min(threshold, minSizeThreshold)}
	case (s.cold || threshold < ownerThreshold) && !l.stated && destroysLocalCoroutine(s.call):
		return callLimit{threshold: ownerThreshold}
	case s.cold || s.call.HasFnAttr(ir.Cold) && !l.stated:
		return callLimit{threshold: min(threshold, coldThreshold)}
	case caller.Has(ir.OptSize) && !l.stated:
		threshold = min(threshold, optSizeThreshold)
	case s.hot:
		threshold = max(threshold, hotThreshold)
	case s.inTightLoop && !l.stated && threshold >= usualThreshold:
		threshold = max(threshold, tightLoopThreshold)
	case s.inLoop && !l.stated && threshold >= usualThreshold && references*s.copies < manyCopies:
		threshold = max(threshold, loopThreshold)
	}
	switch hinted := s.call.HasFnAttr(ir.InlineHint); {
	case hinted && l.usual > minSizeThreshold:
		threshold = max(threshold, hintThreshold)
	case hinted && !l.stated:
		// The level asks for the least size, but this caller does not.
		threshold = max(threshold, optSizeThreshold)
	}
	return callLimit{
		threshold: threshold, hasBonuses: l.usual > minSizeThreshold || l.stated,
		favoursClosures: threshold >= usualThreshold && (references <= maxClosureReferences || s.inLoop),
	}
}
