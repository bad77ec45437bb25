// Package frequency estimates how likely each branch is and how often each block runs, from a profile's weights where there are any.
package frequency

import (
	"math"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxTrips is how often a loop that seems never to end is taken to run.
const maxTrips = 4096

// leastLeaving is the chance of leaving a loop below which even a profile is taken to say that it never ends.
const leastLeaving = 1.0 / (1 << 40)

// maxCount bounds the counts that are reported, so that they convert to integers.
const maxCount = 1 << 62

// Estimates are the probabilities and frequencies of one function.
type Estimates struct {
	fn     *ir.Func
	edges  ir.Table[[]float64]
	blocks ir.Table[float64]
	trips  ir.Table[float64] // by header
}

// Estimate solves each loop for its trips, inner loops first, and then the function
// (Wu and Larus, "Static branch frequency and program profile analysis").
func Estimate(g *flow.Graph) *Estimates {
	e := &Estimates{fn: g.Func}
	order, loops := g.RPO(), g.Loops()
	outlook := outlooks(order)
	for _, b := range order {
		e.edges.Set(b.ID(), probabilities(b, loops.Of(b), outlook))
	}
	_, profiled := EntryCount(g.Func)
	for _, l := range loops.InnerFirst() {
		leaving := 1 - e.spread(l.Blocks(), l.Contains)
		// To cut short a loop that was measured would make all that follows it seem cold.
		if !profiled || leaving < leastLeaving {
			leaving = max(leaving, 1.0/maxTrips)
		}
		e.trips.Set(l.Header.ID(), 1/leaving)
	}
	e.spread(order, func(*ir.Block) bool { return true })
	return e
}

// spread sends one execution of the first block along the forward edges, and returns how much comes back to it.
func (e *Estimates) spread(order []*ir.Block, within func(*ir.Block) bool) (returning float64) {
	for _, b := range order {
		e.blocks.Set(b.ID(), 0)
	}
	e.blocks[order[0].ID()] = 1
	var done ir.Set
	for _, b := range order {
		done.Add(b.ID())
		e.blocks[b.ID()] = min(e.blocks[b.ID()]*max(e.trips.Get(b.ID()), 1), math.MaxFloat32)
		for i, succ := range b.Succs() {
			// The conversion keeps the product from being fused into the sums, which would make results differ between hosts.
			if share := float64(e.blocks[b.ID()] * e.Edge(b, i)); succ == order[0] {
				returning += share
			} else if within(succ) && !done.Has(succ.ID()) {
				e.blocks[succ.ID()] += share
			}
		}
	}
	return returning
}

// Edge returns the probability that a reachable block goes on to its successor i.
func (e *Estimates) Edge(b *ir.Block, i int) float64 { return e.edges[b.ID()][i] }

// Block returns how often a block runs for each call of its function.
func (e *Estimates) Block(b *ir.Block) float64 { return e.blocks.Get(b.ID()) }

// Entries returns how often a loop is entered for each call of its function.
func (e *Estimates) Entries(l *flow.Loop) float64 {
	return e.Block(l.Header) / e.trips.Get(l.Header.ID())
}

// Count returns how often a block ran in the profile, if there is one.
func (e *Estimates) Count(b *ir.Block) (uint64, bool) {
	calls, ok := EntryCount(e.fn)
	return uint64(min(math.Round(float64(calls)*e.Block(b)), maxCount)), ok
}

// EntryCount returns how often a function was called in the profile, if there is one.
func EntryCount(f *ir.Func) (uint64, bool) {
	prof := f.Meta.Get(ir.MetaProf)
	count, ok := prof.Op(1).AsUint()
	return count, ok && prof.Op(0).AsString() == "function_entry_count" && count != math.MaxUint64
}
