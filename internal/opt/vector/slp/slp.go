// Package slp packs like instructions of straight-line code into the lanes of vectors
// (Larsen and Amarasinghe, "Exploiting superword level parallelism with multimedia instruction sets").
//
//	a[0] = b[0] + x; a[1] = b[1] + y   =>   a[0:2] = b[0:2] + <x, y>
//
// From a seed (adjacent stores, a reduction, phis, or a vector being filled lane by lane) it grows a tree of bundles
// towards the operands. It is legal when the block can be put in an order in which each bundle is one instruction:
// no lane depends on another of its bundle, and no access passes one that conflicts with it.
//
//	seeds.go              where trees start; also reduce.go and inserts.go
//	tree.go, operands.go  which scalars share a bundle
//	gather.go             how an operand that is no bundle is put together
//	plan.go, cost.go      which scalars go, and what a tree costs
//	choose.go             which of a tree's variants is the cheapest
//	schedule.go, emit.go  the new order of the block, and the vector instructions
package slp

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// Pass is the straight-line vectoriser.
var Pass = &pass.Pass{
	Name:    "slp-vectorizer",
	Summary: "pack like instructions of straight-line code into vectors",
	Flags:   []*pass.Flag{enableFlag, thresholdFlag},
	Func:    run,
}

var (
	enableFlag    = &pass.Flag{Name: "vectorize-slp", Help: "vectorise straight-line code (default true)"}
	thresholdFlag = &pass.Flag{Name: "slp-threshold", Kind: pass.IntFlag, Help: "vectorise only what saves more than this (default 0)"}
)

// A packer works on one function.
type packer struct {
	f         *pass.Func
	delay     legal.Delay
	threshold int
	// fuel is how many more bundles may be looked at, which keeps the work in proportion to the function.
	fuel int
	// waste is how much more work long sweeps of the scheduler may do in vain.
	waste int

	*memory
	passes      map[[2]*ir.Value]bool // whether one instruction may be put off past another
	chained     ir.Set                // the steps of the reductions that have been found
	loadedLanes []*ir.Value           // the extractions from the vector loads that have been made
}

// memory is what trees are made of. Most are given up, and none outlives the next seed.
type memory struct {
	claims       ir.Table[claim] // by scalar
	nodeArena    ir.Arena[node]
	gatherArena  ir.Arena[gather]
	nodeLists    ir.Arena[*node]
	gatherLists  ir.Arena[*gather]
	scalarLists  ir.Arena[*ir.Value]
	operandLists ir.Arena[operand]
	termLists    ir.Arena[term]
	laneLists    ir.Arena[int]
}

func (m *memory) forgetClaims() {
	clear(m.claims)
	m.claims = m.claims[:0]
}

func (m *memory) forgetTrees() {
	*m = memory{
		m.claims, m.nodeArena.Emptied(), m.gatherArena.Emptied(), m.nodeLists.Emptied(), m.gatherLists.Emptied(),
		m.scalarLists.Emptied(), m.operandLists.Emptied(), m.termLists.Emptied(), m.laneLists.Emptied(),
	}
}

const (
	baseFuel     = 4000
	fuelPerInstr = 16
	minBlock     = 4 // a block with fewer instructions has nothing to pack but phis
)

func run(f *pass.Func) {
	if f.Target.VectorBits == 0 || !legal.CanAddVectors(f.Func) || !legal.HasDefaultFloatEnvironment(f.Func) || !f.Settings.Bool(enableFlag, true) {
		return
	}
	p := &packer{f: f, delay: legal.Delay{Alias: f.Alias()}, threshold: f.Settings.Int(thresholdFlag, 0), fuel: baseFuel + fuelPerInstr*f.Len()}
	p.waste = baseWaste + wastePerInstr*f.Len()
	p.memory = pass.Scratch[memory](f)
	defer p.forgetClaims()
	defer p.reloadLanes()
	// The seeds that fix the order of their lanes go first, and those that only guess which values belong together take what is left.
	for _, guesses := range [...]bool{false, true} {
		for _, b := range f.Flow.RPO() {
			switch {
			case p.fuel < 0:
				f.OutOfBudget("bundles tried")
				return
			case guesses:
				p.packPhis(b)
				p.packPairs(b)
			case b.Len() >= minBlock:
				p.packStores(b)
				p.packReductions(b)
				p.packInserts(b)
			}
		}
	}
}

// lanesFor returns the most lanes of a type that fit a register.
func (p *packer) lanesFor(t *ir.Type) int { return p.f.Target.VectorBits / int(max(t.BitSize(), 8)) }

// isLaneType reports whether scalars of a type are packed: conditions, and what fits a word and lies in a vector as it does in memory.
func isLaneType(t *ir.Type) bool {
	const maxLaneBits = 64
	return t.IsBool() || lanes.LieAsArray(t) && t.BitSize() <= maxLaneBits
}
