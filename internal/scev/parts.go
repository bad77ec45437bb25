package scev

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// CountOfTest returns the count that a loop would have if it stayed just while a condition has some outcome.
// The condition is part of a branch's, which every trip that goes round must reach.
// The other parts may hide poison in it from the branch, so its no-wrap flags are not relied on.
func (s *Analysis) CountOfTest(l *flow.Loop, branch, cond *ir.Value, stays bool) Count {
	x := solver{s: s, loop: l, branch: branch}
	return x.finish(x.condition(cond, stays, maxExitNest))
}
