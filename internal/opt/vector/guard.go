package vector

import (
	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// guard makes a loop run only if some overlaps are apart and its analysis's assumptions hold,
// and a copy of it run otherwise. It returns the copy's latch, or nil if no check was needed.
func guard(f *pass.Func, info *access.Loop, overlaps []access.Overlap) (*ir.Block, *why.Reason) {
	check, x, at := info.Check(overlaps, access.Unlimited), expand.New(f.SCEV(), f.Target), info.Preheader().Term()
	switch {
	case check.IsOne():
		return nil, nil
	case check == nil || check.IsZero() || !x.CanExpand(check, at):
		return nil, why.Because("CheckCannotPass", nil, "its pointers may overlap, and no run-time check can rule that out")
	case f.OptimizesForSize():
		return nil, why.Because("OptimisedForSize", nil, "it needs a run-time check, and the function is optimised for size")
	}
	if reason := rewrite.WhyNotCopy(info.Loop); reason != nil {
		return nil, reason
	}
	x.Freeze = func(v *ir.Value) bool { return !x.IsDefined(v, at) }
	latch := info.Latch()
	latch = rewrite.Version(info.Loop, x.Expand(check, at), ".unchecked").Block(latch)
	x.Keep()
	rewrite.SimplifyLoops(f.Flow, info.Loop)
	return latch, nil
}
