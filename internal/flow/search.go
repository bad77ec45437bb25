package flow

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Visit says how a [Search] goes on from a block.
type Visit uint8

// The ways to go on.
const (
	Pass  Visit = iota // follow its edges
	Prune              // follow none of them
	Found              // end the search
)

// Search visits, breadth first and once each, some blocks and those that they lead to along edges, which is [ir.Block.Succs]
// or [ir.Block.Preds]. It reports whether it found one, or gave up after limit blocks: so ask for what must not be there.
func Search(start []*ir.Block, edges func(*ir.Block) []*ir.Block, limit int, visit func(*ir.Block) Visit) bool {
	var seen ir.Set
	work := make([]*ir.Block, 0, 16)
	add := func(blocks []*ir.Block) {
		for _, b := range blocks {
			if len(work) > limit {
				return // the search ends before it comes to any more
			}
			if seen.Add(b.ID()) {
				work = append(work, b)
			}
		}
	}
	add(start)
	for i := 0; i < len(work); i++ {
		switch next := visit(work[i]); {
		case next == Found || i == limit:
			return true
		case next == Pass:
			add(edges(work[i]))
		}
	}
	return false
}

// Reaches reports whether a goal may be reached from a block along edges without going on from a barrier. See [Search].
func Reaches(from *ir.Block, edges func(*ir.Block) []*ir.Block, limit int, barrier *ir.Block, goals ...*ir.Block) bool {
	return Search([]*ir.Block{from}, edges, limit, func(b *ir.Block) Visit {
		switch {
		case slices.Contains(goals, b):
			return Found
		case b == barrier:
			return Prune
		}
		return Pass
	})
}
