package alias

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxEscapeBlocks bounds the search for the code that runs after an object has escaped.
const maxEscapeBlocks = 256

// An escape says where a private object is no longer private.
type escape struct {
	everywhere bool
	by         []*ir.Value // the instructions that let it escape
	searched   bool
	after      ir.Set // the blocks that one of them can reach
}

func (aa *Analysis) escapeOf(object *ir.Value) *escape {
	if edges := len(aa.f.Journal().Edges); aa.escapes == nil || edges != aa.edges {
		aa.escapes, aa.edges = map[*ir.Value]*escape{}, edges
	}
	e := aa.escapes[object]
	if e != nil && !slices.ContainsFunc(e.by, (*ir.Value).IsErased) {
		return e
	}
	e = new(escape)
	aa.escapes[object] = e
	for use, captured := range pointers.DerivedUses(object) {
		if use == nil {
			e.everywhere, e.by = true, nil
		} else if captured&ir.CapturesProvenance != 0 && use.User().Op != ir.OpRet {
			e.by = append(e.by, use.User())
		}
	}
	return e
}

// EscapedBy reports whether a private object may have escaped by the time that an instruction ends.
func (aa *Analysis) EscapedBy(object, at *ir.Value) bool {
	e := aa.escapeOf(object)
	if e.everywhere || len(e.by) == 0 {
		return e.everywhere
	}
	isNoLater := func(v *ir.Value) bool { return v.Block() == at.Block() && !at.Precedes(v) }
	if at.Block() == nil || slices.ContainsFunc(e.by, isNoLater) {
		return true
	}
	if !e.searched {
		var next []*ir.Block
		for _, v := range e.by {
			next = append(next, v.Block().Succs()...)
		}
		e.searched, e.everywhere = true, flow.Search(next, (*ir.Block).Succs, maxEscapeBlocks, func(b *ir.Block) flow.Visit {
			e.after.Add(b.ID())
			return flow.Pass
		})
	}
	return e.everywhere || e.after.Has(at.Block().ID())
}
