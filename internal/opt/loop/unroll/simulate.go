package unroll

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/partial"
	"github.com/gyre/gyre/internal/target"
)

// maxSimulatedTrips bounds the trips that are simulated to see what unrolling would fold.
const maxSimulatedTrips = 16

// simulate returns the size of all that the trips execute, and of what would be left of that after unrolling. It gives up past a limit.
func (c *candidate) simulate(count, limit int) (rolled, unrolled int, ok bool) {
	if count > maxSimulatedTrips || !c.loop.IsInnermost() || c.size > limit {
		return 0, 0, false
	}
	e := pass.Scratch[partial.Evaluator](c.f).Reset(partial.Algebra | partial.Choose)
	weigh := func(v *ir.Value, known bool) {
		cost := c.f.Target.Cost(v, target.Size)
		rolled += cost
		if folds := known || e.Target(v) != nil; !folds {
			unrolled += cost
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
