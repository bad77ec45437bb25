package vectorize

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// In a loop that walks most of its arrays downwards, the first trip in hand is in the last lane, as it is in memory.
// Those accesses then need no shuffle, and the ones that walk upwards do.

// shouldMirror reports whether that saves shuffles, and all that the loop does can count its lanes either way.
func (p *plan) shouldMirror() bool {
	saved := 0
	for _, a := range p.Accesses {
		switch p.recipes[a.Instr].method {
		case reversed:
			saved++
		case consecutive:
			saved--
		case interleaved:
			return false
		case gathered:
			if a.Writes() {
				return false // of two lanes with one address, the higher wins
			}
		}
	}
	return saved > 0 && p.exits == nil && len(p.carriers) == 0
}

// needsReversing reports whether an access's lanes lie in memory in the opposite order to that in a vector.
func (p *plan) needsReversing(r *recipe) bool { return (r.method == reversed) != p.isMirrored }

// laneOf returns the lane of one of the trips in hand, in its part.
func (e *emitter) laneOf(trip int) int {
	if e.isMirrored {
		return e.width - 1 - trip%e.width
	}
	return trip % e.width
}

// tripNumbers returns the vector that has each trip's number, from zero, in its lane.
func (e *emitter) tripNumbers(t *ir.Type) *ir.Value {
	numbers := make([]*ir.Value, e.width)
	for trip := range numbers {
		numbers[e.laneOf(trip)] = t.Int(int64(trip))
	}
	return t.Vector(e.width).Aggregate(numbers...)
}

// shiftIn returns a vector that has the last few trips of one, and then the first trips of the next.
func (e *emitter) shiftIn(before, next *ir.Value, trips int) *ir.Value {
	if e.isMirrored {
		return e.b.Shuffle(next, before, lanes.Ramp(trips, e.width))
	}
	return e.b.Shuffle(before, next, lanes.Ramp(e.width-trips, e.width))
}
