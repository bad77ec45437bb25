package memssa

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
)

// maxWalk bounds the states that one query examines.
const maxWalk = 128

// Clobber returns the nearest state, on the way to an access, that may have changed a location: a write that
// dominates the access, a phi that some write leads to, or the entry. Out of budget, it is where the walk stopped.
func (form *Form) Clobber(a *Access, loc *alias.Location) *Access {
	w := walker{form: form, budget: maxWalk, loc: loc}
	return w.up(a.above, 0)
}

// Unchanged reports whether a location holds, just before an access, what it held just after one that dominates it.
func (form *Form) Unchanged(loc *alias.Location, since, until *Access) bool {
	// The chain above until passes through since's state, so a walk that gets as shallow as that has met no clobber.
	w := walker{form: form, budget: maxWalk, loc: loc}
	return w.up(until.above, since.state().depth).depth <= since.state().depth
}

// SameResult reports whether a load, or a call that only reads, finds the memory that it reads as an
// instruction that dominates it left it. It is false for an instruction that the form does not know.
func (form *Form) SameResult(earlier, reader *ir.Value) bool {
	since, until := form.Of(earlier), form.Of(reader)
	if since == nil || until == nil {
		return false
	}
	if reader.Op == ir.OpLoad {
		return reader.Meta(ir.MetaInvariantLoad) != nil || form.Unchanged(until.Location(), since, until)
	}
	w := walker{form: form, budget: maxWalk, reader: until.Footprint()}
	return w.up(until.above, since.state().depth).depth <= since.state().depth
}

// state returns the state of memory after an access.
func (a *Access) state() *Access {
	if a.Writes || a.Instr == nil {
		return a
	}
	return a.above
}

// A walker looks for the writes that affect a location, or else what a call reads.
type walker struct {
	form   *Form
	loc    *alias.Location
	reader *alias.Footprint
	budget int
}

// up follows the chain of dominating states as far as a depth, or until one may matter.
func (w *walker) up(state *Access, depth int32) *Access {
	for ; state.depth > depth; state = state.above {
		if state.Instr == nil && !w.crosses(state) || state.Instr != nil && w.isAffectedBy(state) {
			break
		}
	}
	return state
}

func (w *walker) isAffectedBy(write *Access) bool {
	w.budget--
	if w.budget < 0 || write.IsGone() {
		return w.budget < 0
	}
	if w.loc == nil {
		return w.form.Alias.Disturbs(write.Footprint(), w.reader)
	}
	return w.form.Alias.Effect(write.Footprint(), w.loc, ir.Write) != ir.NoAccess
}

// crosses reports whether nothing matters on any path from a phi's immediate dominator to it.
func (w *walker) crosses(phi *Access) bool {
	form, outer := w.form, w.loc
	defer func() { w.loc = outer }()
	form.walk++
	phi.visited = form.walk
	for form.stack = append(form.stack[:0], phi); len(form.stack) > 0; {
		join := form.stack[len(form.stack)-1]
		form.stack = form.stack[:len(form.stack)-1]
		w.budget -= len(join.Block.Preds())
		if w.budget < 0 {
			return false
		}
		for _, pred := range join.Block.Preds() {
			if !form.Reaches(pred) {
				continue
			}
			if form.IsBackEdge(pred, join.Block) && !w.generalise(phi.Block) {
				return false
			}
			if !w.follow(form.blocks[pred.ID()].out, phi.above) {
				return false
			}
		}
	}
	return true
}

// follow checks the writes from a state up to the goal or the next phi, which it leaves on the stack.
func (w *walker) follow(state, goal *Access) bool {
	for ; state != goal && state.visited != w.form.walk; state = state.above {
		state.visited = w.form.walk
		if state.Instr == nil {
			w.form.stack = append(w.form.stack, state)
			return !state.IsEntry()
		}
		if w.isAffectedBy(state) {
			return false
		}
	}
	return true
}

// generalise prepares for writes of an earlier iteration, which may have seen other values of whatever does not dominate a block.
func (w *walker) generalise(b *ir.Block) bool {
	if w.loc == nil {
		// The call's operands dominate an earlier call like it, but its scopes may not.
		return w.reader.Instr.Meta(ir.MetaAliasScope) == nil && w.reader.Instr.Meta(ir.MetaNoAlias) == nil
	}
	w.loc = w.form.AroundCycle(w.loc, b)
	return true
}

// AroundCycle returns what a location may be in another iteration of a cycle through a block.
func (form *Form) AroundCycle(loc *alias.Location, b *ir.Block) *alias.Location {
	if loc.Size != alias.Anywhere && loc.DependsOn(func(v *ir.Value) bool { return form.mayRecur(v, b) }) {
		loc = new(loc.Part(0, alias.Anywhere))
	}
	return form.WithoutRecurringScopes(loc, b)
}

// WithoutRecurringScopes returns a location less the noalias scopes that may begin afresh in a cycle through a block.
func (form *Form) WithoutRecurringScopes(loc *alias.Location, b *ir.Block) *alias.Location {
	if !loc.HasScopes() || form.scopes == nil {
		return loc
	}
	return new(loc.WithoutScopes(func(scope *ir.Node) bool {
		return slices.ContainsFunc(form.scopes[scope], func(decl *ir.Value) bool { return form.mayRecur(decl, b) })
	}))
}

func (form *Form) mayRecur(v *ir.Value, b *ir.Block) bool {
	return v.IsErased() || v.IsInstr() && !form.dom.StrictlyDominates(v.Block(), b)
}
