package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A search that was unrolled by hand, as std::find is, makes one test of each field of an interleave group.
//
//	for (; n > 0; n--, p += 2) { if (p[0] == k) break; if (p[1] == k) break; }
//
// Whether any element passes does not depend on which test gets it. So the fields are not pulled apart: each test takes a run of
// the wide load as it lies. Side by side their masks are in the order of memory, and the first set lane is in the trip that leaves.

// unrolledSearch returns the group of a loop that does nothing but make the same test of each of its fields, in order; or nil.
func (p *plan) unrolledSearch() *interleaveGroup {
	if !p.speculates || !p.onlySearches() || len(p.Accesses) != len(p.exits) {
		return nil
	}
	g := p.recipes[p.Accesses[0].Instr].group
	if g == nil || len(g.fields) != len(p.exits) || bits.OnesCount(uint(len(g.fields))) > 1 || slices.Contains(g.fields, nil) {
		return nil
	}
	first := p.exits[0]
	for i, t := range p.exits {
		isPlain := t.to == nil && !p.isMasked(t.from) && t.leavesIf == first.leavesIf
		if !isPlain || !p.computeAlike(first.value, t.value, g.fields[0].Instr, g.fields[i].Instr, maxRecomputedDepth) {
			return nil
		}
	}
	return g
}

// computeAlike reports whether v is computed from one load and some invariants just as w is from another.
func (p *plan) computeAlike(v, w, loadOfV, loadOfW *ir.Value, depth int) bool {
	switch {
	case v == loadOfV || w == loadOfW:
		return v == loadOfV && w == loadOfW
	case !p.Defines(v) || !p.Defines(w):
		return v == w
	case depth == 0 || v.Op == ir.OpPhi || v.Op == ir.OpLoad || !v.SameOperation(w) || v.Flags() != w.Flags():
		return false
	}
	for i, arg := range v.Args() {
		if !p.computeAlike(arg, w.Arg(i), loadOfV, loadOfW, depth-1) {
			return false
		}
	}
	return true
}

// lanesPerTrip returns how many lanes of the early exit's mask each trip has.
func (p *plan) lanesPerTrip() int {
	if p.unrolled != nil {
		return len(p.unrolled.fields)
	}
	return 1
}
