// Package memssa puts a function's memory in SSA form (Novillo, "Memory SSA: a unified approach
// for sparsely representing memory operations"), and finds the write that a read depends on.
//
// All of memory is one variable. Each instruction that may write makes a new state of it, and a phi joins
// states where control flow does. Building the form takes linear time and asks no alias queries; those are
// left to the walks, which have budgets.
//
// A pass may keep the form while it edits, since the form follows the journal (update.go).
package memssa

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An Access is an instruction that touches memory or may unwind, or a phi, or the state on entry.
// One that writes also stands for the state that it leaves. Its fields are read-only.
type Access struct {
	Instr  *ir.Value // nil for a phi and for the entry
	Block  *ir.Block
	Writes bool

	prev, next *Access // among the instructions of the block
	// above is the state that an instruction finds. For a phi, it is the one that leaves the immediate dominator.
	above     *Access
	depth     int32 // of the chain of states above
	visited   int32
	form      *Form
	version   int // of the function, when the footprint was last right
	footprint *alias.Footprint
}

type blockAccesses struct {
	first, last *Access
	in, out     *Access
	order       int32 // in reverse post-order, from 1
}

// A Form is a function's memory SSA.
type Form struct {
	Alias *alias.Analysis

	fn       *ir.Func
	dom      *flow.DomTree
	accesses ir.Table[*Access]
	blocks   ir.Table[blockAccesses]
	edits    int                      // how many of the journal's have been followed
	version  int                      // of the function then
	scopes   map[*ir.Node][]*ir.Value // where each noalias scope is declared
	walk     int32
	stack    []*Access

	accessArena    ir.Arena[Access]
	footprintArena ir.Arena[alias.Footprint]
}

// Build makes form the memory SSA of a function's reachable code, and returns it. Its old accesses must not be used again.
func (form *Form) Build(g *flow.Graph, aa *alias.Analysis) *Form {
	f := g.Func
	*form = Form{
		Alias: aa, fn: f, dom: g.Dom(), accesses: ir.Zeroed(form.accesses, f.NumValues()), blocks: ir.Zeroed(form.blocks, f.NumBlocks()),
		edits: len(f.Journal().Edits()), version: f.Version(),
		stack: form.stack, accessArena: form.accessArena.Emptied(), footprintArena: form.footprintArena.Emptied(),
	}
	var writing []*ir.Block
	for i, b := range g.RPO() {
		form.blocks[b.ID()].order = int32(i + 1)
		if form.list(b) {
			writing = append(writing, b)
		}
	}
	for _, b := range form.dom.Frontier(writing) {
		form.blocks[b.ID()].in = form.newAccess(nil, b)
	}
	for _, b := range g.RPO() {
		form.link(b)
	}
	return form
}

func (form *Form) newAccess(v *ir.Value, b *ir.Block) *Access {
	a := form.accessArena.New()
	a.Instr, a.Block, a.form = v, b, form
	if v != nil {
		form.accesses.Set(v.ID(), a)
	}
	return a
}

// list makes the accesses of a block, and reports whether one of them writes.
func (form *Form) list(b *ir.Block) (writes bool) {
	list := &form.blocks[b.ID()]
	for v := b.First(); v != nil; v = v.Next() {
		if v.Op.IsPure() {
			continue
		}
		if onlyPretends(v) {
			form.noteScope(v)
		} else if access := v.Access(); access != ir.NoAccess || v.MayUnwind() {
			a := form.newAccess(v, b)
			a.Writes = access&ir.Write != 0
			list.insertAfter(list.last, a)
			writes = writes || a.Writes
		}
	}
	return writes
}

// onlyPretends reports whether v is a marker that claims to write memory just so as to stay where it is.
func onlyPretends(v *ir.Value) bool { return v.Intrinsic().IsMarker() && !v.Intrinsic().IsLifetime() }

// insertAfter links an access after another, or first if that is nil.
func (list *blockAccesses) insertAfter(prev, a *Access) {
	a.prev = prev
	if prev == nil {
		a.next, list.first = list.first, a
	} else {
		a.next, prev.next = prev.next, a
	}
	if a.Next() == nil {
		list.last = a
	} else {
		a.next.prev = a
	}
}

func (form *Form) noteScope(v *ir.Value) {
	if scope := alias.DeclaredScope(v); scope != nil {
		if form.scopes == nil {
			form.scopes = map[*ir.Node][]*ir.Value{}
		}
		form.scopes[scope] = append(form.scopes[scope], v)
	}
}

func (form *Form) link(b *ir.Block) {
	list := &form.blocks[b.ID()]
	switch idom := form.dom.IDom(b); {
	case idom == nil:
		list.in = form.newAccess(nil, b)
	case list.in == nil:
		list.in = form.blocks[idom.ID()].out
	default:
		list.in.above = form.blocks[idom.ID()].out
		list.in.depth = list.in.above.depth + 1
	}
	list.out = list.in
	for a := list.first; a != nil; a = a.next {
		a.above, a.depth = list.out, list.out.depth+1
		if a.Writes {
			list.out = a
		}
	}
}

// Of returns a value's access, or nil if it has none.
func (form *Form) Of(v *ir.Value) *Access {
	if !v.IsInstr() {
		return nil
	}
	form.update()
	return form.accesses.Get(v.ID())
}

func (form *Form) of(b *ir.Block) *blockAccesses {
	form.update()
	return form.blocks.At(b.ID())
}

// First returns the first access among a block's instructions, or nil.
func (form *Form) First(b *ir.Block) *Access {
	list := form.of(b)
	if list.first != nil && list.first.IsGone() {
		list.first = list.first.Next()
	}
	return list.first
}

// Last returns the last access among a block's instructions, or nil.
func (form *Form) Last(b *ir.Block) *Access {
	list := form.of(b)
	if list.last != nil && list.last.IsGone() {
		list.last = list.last.Prev()
	}
	return list.last
}

// Reaches reports whether a block was reachable when the form was built, or has been added to it.
func (form *Form) Reaches(b *ir.Block) bool { return form.of(b).order != 0 }

// IsBackEdge reports whether an edge closes a cycle. Every cycle has such an edge.
func (form *Form) IsBackEdge(from, to *ir.Block) bool {
	return form.of(from).order >= form.of(to).order
}

// Next returns the access of the block's next instruction that has one, or nil.
func (a *Access) Next() *Access {
	for a.next != nil && a.next.IsGone() {
		a.next = a.next.next
	}
	return a.next
}

// Prev is [Access.Next] backwards.
func (a *Access) Prev() *Access {
	for a.prev != nil && a.prev.IsGone() {
		a.prev = a.prev.prev
	}
	return a.prev
}

// IsGone reports whether the access was an instruction that has been erased.
func (a *Access) IsGone() bool { return a.Instr != nil && a.Instr.IsErased() }

// IsEntry reports whether a is the state in which the function starts.
func (a *Access) IsEntry() bool { return a.above == nil }

// Footprint returns what an access's instruction touches.
func (a *Access) Footprint() *alias.Footprint {
	a.form.update()
	switch version := a.form.version; {
	case a.footprint == nil:
		a.footprint, a.version = a.form.footprintArena.New().Set(a.Instr), version
	case a.version != version:
		a.footprint.Refresh()
		a.version = version
	}
	return a.footprint
}

// Location returns what a load or store accesses. It is read-only.
func (a *Access) Location() *alias.Location { return &a.Footprint().Touches()[0].Location }
