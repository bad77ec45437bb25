package alias

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// maxEscapeBlocks bounds the search for the code that runs after an object has escaped.
const maxEscapeBlocks = 384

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

// Escapes is [pointers.Escapes], cached.
func (aa *Analysis) Escapes(object *ir.Value) bool {
	e := aa.escapeOf(object)
	return e.everywhere || len(e.by) > 0
}

// EscapedBy reports whether a private object may have escaped by the time that an instruction ends.
func (aa *Analysis) EscapedBy(object, at *ir.Value) bool {
	e := aa.escapeOf(object)
	if e.everywhere || len(e.by) == 0 {
		return e.everywhere
	}
	if at.Block() == nil || slices.ContainsFunc(e.by, func(v *ir.Value) bool { return v.Block() == at.Block() && !at.Precedes(v) }) {
		return true
	}
	if !e.searched {
		e.search()
	}
	return e.everywhere || e.after.Has(at.Block().ID())
}

func (e *escape) search() {
	e.searched = true
	work := make([]*ir.Block, 0, 32)
	for _, v := range e.by {
		work = append(work, v.Block())
	}
	for budget := maxEscapeBlocks; len(work) > 0 && !e.everywhere; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if budget -= len(b.Succs()); budget < 0 {
			e.everywhere = true
			return
		}
		for _, succ := range b.Succs() {
			if e.after.Add(succ.ID()) {
				work = append(work, succ)
			}
		}
	}
}
