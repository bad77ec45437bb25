package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/ir"
)

// A load of what a store wrote a few trips before takes its lanes from the stored vectors:
//
//	b[i:i+4] = x; y = b[i-1:i+3]   =>   b[i:i+4] = x; y = (last x[3], x[0], x[1], x[2])
//
// A load that straddles two recent stores cannot be served from the store buffer, and waits until both have reached the cache.

// findSource notes the store that a load can take its value from.
func (p *plan) findSource(r *recipe) {
	store, lag := p.Source(r.Access)
	if store == nil || lag >= farDistance || p.exits != nil {
		return
	}
	c := p.cycles[r.Instr]
	isMadeFirst := c == nil && store.Index < r.Index && r.method != laneByLane || c != nil && c == p.cycles[store.Instr]
	// A loop that was fine as it stood may be working in place, and keeps its weaker check.
	mayWorkInPlace := p.obstacle == nil && slices.ContainsFunc(p.Overlaps, func(o access.Overlap) bool { return o.Involves(r.Access) })
	if isMadeFirst && !mayWorkInPlace {
		p.KeepWhollyApart(r.Access)
		r.source, r.lag = store.Instr, int(lag)
	}
}

// isForwarded reports whether a load is taken from its source at this width. The first few trips' loads then move before the loop.
func (e *emitter) isForwarded(r *recipe) bool {
	return r.source != nil && r.lag <= e.width && e.tail == leftOver
}

// loadBefore makes, before the loop, the load of one of its first trips.
func (e *emitter) loadBefore(r *recipe, trip int) *ir.Value {
	b := e.setup
	number := b.Add(b.Resize(e.done, r.step.Type, false), r.step.Type.Int(int64(trip)))
	return e.copyOf(b, r.Instr, []*ir.Value{b.PtrAdd(0, e.expanded[r.Start], b.Mul(number, r.step))})
}

func (e *emitter) emitForwarded(r *recipe) {
	var first []*ir.Value
	for trip := range r.lag {
		first = append(first, e.loadBefore(r, trip))
	}
	e.vectors[r.Instr] = e.delayed(e.vector(r.source.Arg(0)), first)
}

// delayed shifts some vectors up by a few lanes, bringing in the last lanes of the vector before. It is given the values for the first few trips.
func (e *emitter) delayed(values, first []*ir.Value) []*ir.Value {
	lag, initial := len(first), values[0].Type.Poison()
	for trip, value := range first {
		initial = e.setup.InsertElement(initial, value, e.laneOf(e.width-lag+trip))
	}
	before := e.carry(initial, func() *ir.Value { return values[e.parts-1] })
	return e.each(func(part int) *ir.Value {
		shifted := e.shiftIn(before, values[part], lag)
		before = values[part]
		return shifted
	})
}
