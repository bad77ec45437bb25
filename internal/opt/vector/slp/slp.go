// Package slp packs like instructions of straight-line code into the lanes of vectors
// (Larsen and Amarasinghe, "Exploiting superword level parallelism with multimedia instruction sets").
//
//	a[0] = b[0] + x; a[1] = b[1] + y   =>   a[0:2] = b[0:2] + <x, y>
//
// From a seed (adjacent stores, a reduction, phis, or a vector being filled lane by lane) it grows a tree
// of bundles towards the operands. Each bundle's vector instruction goes where its last scalar is, so it
// is legal when no load or store moves down past an access that conflicts with it. A scalar that is
// needed earlier than that simply stays, and the cost says whether the tree still pays.
package slp

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/why"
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

	chained ir.Set // the steps of the reductions that have been found
}

const (
	baseFuel     = 2000
	fuelPerInstr = 8
	minBlock     = 4 // a block with fewer instructions has nothing to pack but phis
)

func run(f *pass.Func) {
	if f.Target.VectorBits == 0 || !legal.CanAddVectors(f.Func) || !legal.HasDefaultFloatEnvironment(f.Func) || !f.Settings.Bool(enableFlag, true) {
		return
	}
	p := &packer{f: f, delay: legal.Delay{Alias: f.Alias(), Limit: maxSpan}, threshold: f.Settings.Int(thresholdFlag, 0), fuel: baseFuel + fuelPerInstr*f.Len()}
	for _, b := range f.Flow.RPO() {
		if p.fuel < 0 {
			f.OutOfBudget("bundles tried")
			return
		}
		if b.Len() >= minBlock {
			p.packStores(b)
			p.packReductions(b)
			p.packInserts(b)
			p.packPairs(b)
		}
		p.packPhis(b)
	}
}

// lanesFor returns the most lanes of a type that fit a register.
func (p *packer) lanesFor(t *ir.Type) int { return p.f.Target.VectorBits / int(max(t.BitSize(), 8)) }

// isLaneType reports whether scalars of a type are packed: conditions, and what fits a word and lies in a vector as it does in memory.
func isLaneType(t *ir.Type) bool {
	const maxLaneBits = 64
	return t.IsBool() || lanes.LieAsArray(t) && t.BitSize() <= maxLaneBits
}

// commit emits a tree if it pays, given what its seed adds to the cost, and returns its root's vector; or nil.
func (t *tree) commit(seedCost int) *ir.Value {
	seed := t.root.scalars[0]
	if t.root.kind == gathered {
		if t.blocked != nil {
			t.f.Missed(nil, t.blocked)
		}
		return nil
	}
	cost := t.cost() + seedCost
	if t.repeatsFreeze() {
		return nil
	}
	if cost >= -t.threshold {
		if t.f.Listening() {
			t.f.Missed(nil, why.Because("NotBeneficial", seed, "packing %v with %d others would cost %d more", seed, len(t.root.scalars)-1, cost))
		}
		return nil
	}
	t.f.AppliedAt(seed, "Packed", "packed %d lanes, in a tree of %d bundles", len(t.root.scalars), len(t.nodes))
	return t.emit()
}
