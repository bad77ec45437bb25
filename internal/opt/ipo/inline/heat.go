package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A call is cold in two ways. It may be the exception where it stands, however often that place is reached:
// on a path to failure, in a handler, or behind an unlikely branch. Or so many tests may lie before it that few calls of the function get there.

const (
	// rareEdge is how many times less likely than its alternatives an edge to cold code is.
	rareEdge = 50
	// seldom is the share of a function's calls below which reaching a block is rare.
	seldom = 0.02
	// maxTightLoop is the most instructions of a loop beside which the cost of making a call stands out.
	maxTightLoop = 24
	// maxEstimates bounds how often the frequencies of one caller are worked out as it grows.
	maxEstimates = 6
)

// estimate works out how often the sites in the queue are reached.
func (in *inliner) estimate() {
	_, profiled := frequency.EntryCount(in.caller.Func)
	if profiled || in.estimates == maxEstimates || in.caller.Entry() == in.caller.LastBlock() {
		return
	}
	in.estimates++
	for i := range in.queue {
		if s := &in.queue[i]; !s.estimated && s.call.Callee() != nil {
			s.estimated, s.cold = true, s.cold || isSeldomReached(in.caller, s.call.Block())
		}
	}
}

// isSeldomReached judges a block in a loop by the times that its nest is entered. A function's work
// often lies behind a row of checks, each of which is guessed to fail half of the time.
func isSeldomReached(f *pass.Func, b *ir.Block) bool {
	estimates, entries := f.Frequencies(), 1.0
	for l := f.Loops().Of(b); l != nil; l = l.Parent {
		entries = min(entries, estimates.Entries(l))
	}
	return estimates.Block(b) <= seldom*entries
}

// isInTightLoop reports whether a block runs on every trip of a loop that does little else.
// Such calls are few, however many others their callees have.
func isInTightLoop(f *pass.Func, b *ir.Block) bool {
	l := f.Loops().Of(b)
	if !l.IsInnermost() || l.NumBlocks() > maxTightLoop {
		return false
	}
	size := 0
	for _, member := range l.Blocks() {
		size += member.Len()
	}
	avoidsBlock := func(latch *ir.Block) bool { return !f.Dom().Dominates(b, latch) }
	return size <= maxTightLoop && !slices.ContainsFunc(l.Latches(), avoidsBlock)
}

// applyProfile lets measured counts overrule the guesses.
func applyProfile(f *pass.Func, sites []site) {
	if _, profiled := frequency.EntryCount(f.Func); !profiled {
		return
	}
	summary := f.Profile()
	for i := range sites {
		if count, ok := f.Frequencies().Count(sites[i].call.Block()); ok && (summary.IsHot(count) || summary.IsCold(count)) {
			sites[i].hot, sites[i].cold = summary.IsHot(count), !summary.IsHot(count)
		}
	}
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
