package vectorize

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxFields is the longest stride, in elements, that is accessed as a weave.
const maxFields = 8

// A weave is the loads, or the stores, of the fields of an array of records. They
// are made together as one wide access, whose lanes shuffles pull apart or put together.
type weave struct {
	fields []*recipe // the first is there, but others of a load may be nil
	at     *recipe   // where it is made: at its first load or its last store
}

func (p *plan) findWeaves() {
	for _, a := range p.Accesses {
		first := p.recipes[a.Instr]
		stride, _ := a.Stride()
		t := a.Instr.AccessType()
		if first.method != laneByLane || first.masked || stride%a.Size != 0 || stride < 2*a.Size || stride > maxFields*a.Size || t.BitSize() != 8*t.Size() {
			continue
		}
		if w := p.weaveFrom(first, stride); w != nil {
			p.adopt(w)
		}
	}
}

// weaveFrom gathers the accesses that lie in one record with a given one.
func (p *plan) weaveFrom(first *recipe, stride int64) *weave {
	byOffset := map[int64]*recipe{0: first}
	low, high := int64(0), int64(0)
	w := &weave{fields: make([]*recipe, stride/first.Size), at: first}
	for _, a := range p.Accesses[first.Index+1:] {
		r := p.recipes[a.Instr]
		offset, inStep := p.Distance(first.Access, a)
		if !inStep || r.method != laneByLane || r.masked || a.Instr.Op != first.Instr.Op || a.Instr.AccessType() != first.Instr.AccessType() ||
			offset%a.Size != 0 || byOffset[offset] != nil || max(high, offset)-min(low, offset) >= stride {
			continue
		}
		if byOffset[offset], low, high = r, min(low, offset), max(high, offset); a.Writes() {
			w.at = r
		}
	}
	for i := range w.fields {
		w.fields[i] = byOffset[low+int64(i)*first.Size]
	}
	if first.Writes() && slices.Contains(w.fields, nil) || w.fields[len(w.fields)-1] == nil && !p.isOnLastTrip(w.fields[0].Instr) {
		return nil
	}
	return w
}

// isOnLastTrip reports whether an instruction runs even on the trip that leaves the loop.
func (p *plan) isOnLastTrip(v *ir.Value) bool {
	return !slices.ContainsFunc(p.Exiting(), func(b *ir.Block) bool { return !p.f.Dom().Dominates(v.Block(), b) })
}

// adopt uses a weave, unless moving its accesses together would reverse a dependence.
func (p *plan) adopt(w *weave) {
	place := func(v *ir.Value) int {
		r := p.recipes[v]
		if slices.Contains(w.fields, r) {
			return w.at.Index
		}
		return cmp.Or(r.weave, &weave{at: r}).at.Index
	}
	for _, d := range p.Dependences {
		if place(d.Earlier.Instr) >= place(d.Later.Instr) {
			return
		}
	}
	for i, r := range w.fields {
		if r != nil {
			r.method, r.weave, r.field = interleaved, w, i
		}
	}
	// The wide load reads to the end of a record, which is only known to be there if another record follows.
	p.lastTripIsScalar = p.lastTripIsScalar || w.fields[len(w.fields)-1] == nil
}
