package licm

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A store that only its type tag tells apart from a cell may still reuse the cell's memory, after the loop's last access
// of it. (Before a later access that does not matter: a store would take the memory back, and a load be undefined.)
// The cell's store at the exit would then wipe the new object, so the stores that came after it are made again:
//
//	loop:  store i32 %i, ptr %count            loop:  store float %x, ptr %p
//	       store float %x, ptr %p       =>     exit:  store i32 %i, ptr %count
//	                                                  store float %x, ptr %p

// maxRepeated bounds the stores that are made again at one exit.
const maxRepeated = 8

// maxOverwriteSearch bounds the blocks that are searched for a store on the way to an exit.
const maxOverwriteSearch = 256

// findOverwriters fills in a cell's overwriters, and reports whether they can all be made again.
func (m *mover) findOverwriters(c *cell) bool {
	var suspects ir.Set
	for _, v := range c.accesses {
		if v.Op != ir.OpStore {
			continue
		}
		loc := m.locationInCell(v)
		for _, fp := range m.writes {
			if !c.has(fp.Instr) && m.mayOverwrite(fp, &loc) {
				suspects.Add(fp.Instr.ID())
			}
		}
	}
	c.overwriters = make([][]*ir.Value, len(m.l.Exits()))
	if suspects == nil {
		return true
	}
	for i, exit := range m.l.Exits() {
		writes, join := m.lastWrites(c, exit)
		if join != nil && m.isReachedBySuspect(c, join, suspects) {
			return false
		}
		first := slices.IndexFunc(writes, func(v *ir.Value) bool { return suspects.Has(v.ID()) })
		if first < 0 {
			continue
		}
		// The first suspect may in turn have been overwritten, so all that follow it are repeated too.
		writes = writes[first:]
		if len(writes) > maxRepeated || slices.ContainsFunc(writes, func(v *ir.Value) bool { return v.Op != ir.OpStore || !v.IsSimple() }) {
			return false
		}
		c.overwriters[i] = writes
	}
	return true
}

// lastWrites returns, in order, the writes on the one way to an exit since an access of a cell.
// If that way begins at a join instead, the join is returned too.
func (m *mover) lastWrites(c *cell, exit *ir.Block) (writes []*ir.Value, join *ir.Block) {
	defer func() { slices.Reverse(writes) }()
	for b := exit; ; {
		pred := b.UniquePred()
		if pred == nil {
			return writes, b
		}
		b = pred
		for v := range b.Backward() {
			if c.has(v) {
				return writes, nil
			}
			if v.MayWrite() && (!v.Intrinsic().IsMarker() || v.Intrinsic().IsLifetime()) {
				writes = append(writes, v)
			}
		}
	}
}

// isReachedBySuspect reports whether some path in the loop leads from a suspect to a block with no access of the cell on the way.
func (m *mover) isReachedBySuspect(c *cell, to *ir.Block, suspects ir.Set) bool {
	return flow.Search(to.Preds(), (*ir.Block).Preds, maxOverwriteSearch, func(b *ir.Block) flow.Visit {
		for v := range b.Backward() {
			switch {
			case c.has(v) || !m.l.Contains(b):
				return flow.Prune
			case suspects.Has(v.ID()):
				return flow.Found
			}
		}
		return flow.Pass
	})
}

// repeatAt makes a store of the loop again, before an instruction of an exit block.
func (m *mover) repeatAt(store, before *ir.Value) {
	again := m.f.Clone(store, func(arg *ir.Value) *ir.Value { return m.leaving(arg, before.Block()) }, nil)
	rewrite.Sink(again, before)
	m.dropInnerScopes(again)
}
