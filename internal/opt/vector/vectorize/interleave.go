package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// maxFields is the longest stride, in elements, of an interleave group.
const maxFields = 8

// An interleaveGroup is the loads, or the stores, of the fields of an array of records. They are made together as one wide access,
// whose lanes shuffles pull apart or put together (Nuzman, Rosen and Zaks, "Auto-vectorization of interleaved data for SIMD").
type interleaveGroup struct {
	fields []*recipe // the first is there, but others of a load may be nil
	at     *recipe   // where it is made: at its first load or its last store
}

func (p *plan) findInterleaveGroups() {
	for _, a := range p.Accesses {
		first := p.recipes[a.Instr]
		stride, _ := a.Stride()
		stepsByRecord := stride%a.Size == 0 && 2*a.Size <= stride && stride <= maxFields*a.Size
		if !p.canJoinGroup(first) || !stepsByRecord || !lanes.LieAsArray(a.Instr.AccessType()) {
			continue
		}
		if g := p.groupFrom(first, stride); p.canWiden(g) && p.keepsDependences(g) {
			p.adopt(g)
		}
	}
}

func (p *plan) canJoinGroup(r *recipe) bool {
	return r.method == laneByLane && !r.masked && p.cycles[r.Instr] == nil
}

// groupFrom collects the accesses that lie in one record with a given one.
func (p *plan) groupFrom(first *recipe, stride int64) *interleaveGroup {
	byOffset := map[int64]*recipe{0: first}
	low, high := int64(0), int64(0)
	g := &interleaveGroup{fields: make([]*recipe, stride/first.Size), at: first}
	for _, a := range p.Accesses[first.Index+1:] {
		r := p.recipes[a.Instr]
		offset, inStep := p.Distance(first.Access, a)
		alike := a.Instr.Op == first.Instr.Op && a.Instr.AccessType() == first.Instr.AccessType() &&
			p.ahead.Has(a.Instr.ID()) == p.ahead.Has(first.Instr.ID())
		isNewField := inStep && offset%a.Size == 0 && byOffset[offset] == nil && max(high, offset)-min(low, offset) < stride
		if !p.canJoinGroup(r) || !alike || !isNewField {
			continue
		}
		byOffset[offset], low, high = r, min(low, offset), max(high, offset)
		if a.Writes() {
			g.at = r
		}
	}
	for i := range g.fields {
		g.fields[i] = byOffset[low+int64(i)*first.Size]
	}
	return g
}

func (g *interleaveGroup) endsInGap() bool { return g.fields[len(g.fields)-1] == nil }

// canWiden reports whether the wide access may also cover the fields that the loop leaves alone. A store may not, nor a load that a sanitiser watches.
// A load may read between two fields. Past the last it needs another record to follow, which a scalar last trip then reads.
func (p *plan) canWiden(g *interleaveGroup) bool {
	if g.at.Writes() || legal.IsSanitized(p.f.Func) {
		return !slices.Contains(g.fields, nil)
	}
	return !g.endsInGap() || p.readsAhead(g.fields[0].Instr) || p.precedesExits(g.fields[0].Instr)
}

// keepsDependences reports whether each pair of dependent accesses stays in order when those of a group move together.
func (p *plan) keepsDependences(g *interleaveGroup) bool {
	place := func(a *access.Access) int {
		if r := p.recipes[a.Instr]; slices.Contains(g.fields, r) {
			return g.at.Index
		} else if r.group != nil {
			return r.group.at.Index
		}
		return a.Index
	}
	return !slices.ContainsFunc(p.Dependences, func(d access.Dependence) bool { return place(d.Earlier) >= place(d.Later) })
}

func (p *plan) adopt(g *interleaveGroup) {
	for _, r := range g.fields {
		if r != nil {
			r.method, r.group = interleaved, g
		}
	}
	p.lastTripIsScalar = p.lastTripIsScalar || g.endsInGap()
}
