package memssa

import "github.com/gyre/gyre/internal/ir"

// The form follows those edits that leave the states of memory as they are: any instruction may be changed or
// erased, loads may be added, and edges split. An erased write stays as a state that changes nothing. A new write
// would need new states, and perhaps phis, so it can only take over the state of one that goes: see [Access.Reassign].
// Nor does it follow a move: an instruction keeps its access, and so its old place among the states, until that is reassigned.

// update follows the edits that have been made since the last time.
func (form *Form) update() {
	if form.version == form.fn.Version() {
		return
	}
	edits := form.fn.Journal().Edits()
	for _, edit := range edits[form.edits:] {
		v := edit.Value
		switch a := form.accesses.Get(v.ID()); {
		case v.Block() == nil:
		case a != nil && edit.Kind == ir.Changed:
			a.footprint = nil
		case a == nil && edit.Kind == ir.Inserted:
			form.add(v)
		}
	}
	form.edits, form.version = len(edits), form.fn.Version()
}

func (form *Form) add(v *ir.Value) {
	b := v.Block()
	list := form.blocks.At(b.ID())
	if pred := b.UniquePred(); list.order == 0 && pred != nil {
		from := form.blocks.Get(pred.ID())
		*list = blockAccesses{in: from.out, out: from.out, order: from.order}
	}
	switch access := v.Access(); {
	case access == ir.NoAccess || onlyPretends(v) || list.order == 0:
		return
	case access&ir.Write != 0:
		panic("memssa: the new write " + v.String() + " has been given no state")
	}
	var prev *Access
	for w := v.Prev(); w != nil && prev == nil; w = w.Prev() {
		prev = form.accesses.Get(w.ID())
	}
	a := form.newAccess(v, b)
	a.above = list.in
	if prev != nil {
		a.above = prev.state()
	}
	a.depth = a.above.depth + 1
	list.insertAfter(prev, a)
}

// Reassign gives an access to a new instruction, which must stand among the same neighbours as its own, and
// may only write if that did. The old instruction must not have been erased yet.
func (a *Access) Reassign(v *ir.Value) {
	a.Instr, a.footprint = v, nil
	a.form.accesses.Set(v.ID(), a)
}
