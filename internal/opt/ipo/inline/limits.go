package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// The thresholds, on LLVM's scale so that -inline-threshold means the same.
const (
	usualThreshold   = 225
	o3Threshold      = 250
	hintThreshold    = 325
	loopThreshold    = 325  // for a call, in a loop, of a function with few references
	hotThreshold     = 3000 // for a call that a profile shows to be hot
	coldThreshold    = 45
	optSizeThreshold = 50
	minSizeThreshold = 5

	// fewReferences bounds the copies that the higher threshold in loops can lead to.
	fewReferences = 3
	// rareEdge is how many times less likely than its alternatives an edge to cold code is.
	rareEdge = 50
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
	threshold  int
	hasBonuses bool // straight-line code and vector code may cost more
}

func (l limits) at(s site, references int) callLimit {
	caller, threshold := s.call.Func(), l.usual
	switch {
	case isBeforeUnreachable(s.call):
		return callLimit{}
	case caller.Has(ir.MinSize) && !l.stated:
		return callLimit{min(threshold, minSizeThreshold), false}
	case s.cold || s.call.HasFnAttr(ir.Cold) && !l.stated:
		return callLimit{min(threshold, coldThreshold), false}
	case caller.Has(ir.OptSize) && !l.stated:
		threshold = min(threshold, optSizeThreshold)
	case s.hot:
		threshold = max(threshold, hotThreshold)
	case s.inLoop && !l.stated && threshold >= usualThreshold && references <= fewReferences:
		threshold = max(threshold, loopThreshold)
	}
	if s.call.HasFnAttr(ir.InlineHint) && l.usual > minSizeThreshold {
		threshold = max(threshold, hintThreshold)
	}
	return callLimit{threshold, l.usual > minSizeThreshold || l.stated}
}

// isBeforeUnreachable reports whether a call is on a straight way to the end of the program.
func isBeforeUnreachable(call *ir.Value) bool {
	b := call.Block()
	if call.Op == ir.OpInvoke {
		b = call.Succ(0)
	}
	return b.Term().Op == ir.OpUnreachable
}

// coldBlocks returns the blocks that only exceptions and unlikely branches lead to, or that only lead to failure;
// and those that can be reached at all.
func coldBlocks(f *pass.Func) (cold, seen ir.Set) {
	order := f.Flow.RPO()
	var failing ir.Set
	for _, b := range slices.Backward(order) {
		term := b.Term()
		leaves := term.Op == ir.OpRet || slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return !failing.Has(succ.ID()) })
		if !leaves {
			failing.Add(b.ID())
		}
	}
	for _, b := range order {
		// If every way ends in failure, as when main calls exit, failure is nothing unusual.
		isUnusual := b.IsPad() || failing.Has(b.ID()) && !failing.Has(f.Entry().ID())
		isWarmEdge := func(pred *ir.Block) bool { return seen.Has(pred.ID()) && !cold.Has(pred.ID()) && !isRare(pred, b) }
		if b != f.Entry() && (isUnusual || !slices.ContainsFunc(b.Preds(), isWarmEdge)) {
			cold.Add(b.ID())
		}
		seen.Add(b.ID())
	}
	return cold, seen
}

// isBehindRareEdge stands in for [coldBlocks] in code that has just been inlined, whose slow paths are still slow paths.
func isBehindRareEdge(b *ir.Block) bool {
	const maxEdges = 6
	for i := 0; i < maxEdges && b != nil; i, b = i+1, b.SinglePred() {
		if b.IsPad() || b.SinglePred() != nil && isRare(b.SinglePred(), b) {
			return true
		}
	}
	return false
}

// isRare reports whether a conditional branch's weights say that it hardly ever goes to a block.
// Leaving a loop is rare, yet happens as often as entering it: so only a jump to a block with one predecessor counts.
func isRare(from, to *ir.Block) bool {
	term := from.Term()
	if term.Op != ir.OpCondBr || term.Meta(ir.MetaLoop) != nil || to.SinglePred() == nil {
		return false
	}
	weights, i := term.BranchWeights(), slices.Index(term.Blocks(), to)
	return len(weights) == 2 && weights[i]*rareEdge < weights[1-i]
}
