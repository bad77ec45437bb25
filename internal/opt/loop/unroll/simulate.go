package unroll

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/partial"
	"github.com/gyre/gyre/internal/target"
)

// maxSimulatedTrips bounds the trips that are simulated to see what unrolling would fold.
const maxSimulatedTrips = 16

// simulate returns the size of the work that the trips execute, and of what would be left after unrolling. It gives up past a limit.
// Counting the trips is not work: that folds in every loop, and the plain threshold is the price for it.
func (c *candidate) simulate(count, limit int) (rolled, unrolled int, ok bool) {
	if count > maxSimulatedTrips || !c.loop.IsInnermost() || c.size > limit {
		return 0, 0, false
	}
	e := pass.Scratch[partial.Evaluator](c.f).Reset(partial.Algebra | partial.Choose)
	weigh := func(v *ir.Value, known bool) {
		cost := c.f.Target.Cost(v, target.Size)
		folds := known || e.Target(v) != nil
		if !folds {
			unrolled += cost
		}
		if !folds || !c.onlyCounts(v) {
			rolled += cost
		}
	}
	from := c.loop.Preheader()
	for range count {
		e.Trip(c.loop, from, weigh)
		if unrolled > limit {
			return 0, 0, false
		}
		from = c.loop.Latch()
	}
	return rolled, unrolled, true
}

// onlyCounts reports whether an instruction is a counter, a counter's step, or the test and branch that end a trip.
func (c *candidate) onlyCounts(v *ir.Value) bool {
	l := c.loop
	isCounter := func(phi *ir.Value) bool {
		return phi.Op == ir.OpPhi && phi.Block() == l.Header && c.s.Of(phi).IsAffine(l)
	}
	end := l.Latch().Term()
	return v == end || v.OnlyUser() == end || isCounter(v) || ir.Any(v.Users(), isCounter)
}
