package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// overlapsBetween returns the possible overlaps that involve a pair of accesses which matters.
func overlapsBetween(info *access.Loop, matters func(pair [2]*access.Access) bool) []access.Overlap {
	return slices.DeleteFunc(slices.Clone(info.Overlaps), func(o access.Overlap) bool { return !slices.ContainsFunc(o.Pairs, matters) })
}

// version makes a loop run only if some overlaps are apart and its analysis's assumptions hold, and a copy of it run otherwise.
// The copy gets the given metadata, which must keep it from being versioned in turn.
func version(f *pass.Func, info *access.Loop, overlaps []access.Overlap, fallback *ir.Node) *why.Reason {
	check, x, at := info.Check(overlaps, access.Unlimited), expand.New(f.SCEV(), f.Target), info.Preheader().Term()
	switch {
	case check.IsOne():
		return nil
	case check == nil || check.IsZero() || !x.CanExpand(check, at):
		return why.Because("CheckCannotPass", nil, "its pointers may overlap, and no run-time check can rule that out")
	case f.OptimizesForSize():
		return why.Because("OptimisedForSize", nil, "it needs a run-time check, and the function is optimised for size")
	}
	if reason := rewrite.WhyNotCopy(info.Loop); reason != nil {
		return reason
	}
	// The check branches on pointers that the loop may never have used.
	x.Freeze = func(v *ir.Value) bool { return !x.IsDefined(v, at) }
	latch := info.Latch()
	unchecked := rewrite.Version(info.Loop, x.Expand(check, at), ".unchecked").Block(latch)
	x.Keep()
	rewrite.SimplifyLoops(f.Flow, info.Loop)
	f.Loops().Of(unchecked).SetMeta(fallback)
	return nil
}
