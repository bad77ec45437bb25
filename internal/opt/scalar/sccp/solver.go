// Package sccp finds the values that are constant on every path that can run, and the paths that cannot:
//
//	loop:
//	  %flag = phi i1 [ false, %entry ], [ %next, %latch ]         loop:
//	  br i1 %flag, label %set, label %latch               =>        br label %latch
//	  …                                                           latch:
//	latch:
//	  %next = phi i1 [ true, %set ], [ %flag, %loop ]
//
// It assumes the best of every value and edge until it is shown wrong (Wegman and Zadeck, "Constant propagation with
// conditional branches"). It is legal because the solution is a fixed point: by induction on the steps of a run, no
// edge that it calls infeasible is taken, and no value leaves its cell. Integers have ranges, a pointer may be known
// not to be null, and the members of a small aggregate have cells of their own.
// One solver serves a single function, and a module with its calls.
package sccp

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	maxPhiEntries  = 64 // a phi with more is taken to be overdefined
	callWidenings  = 24 // of a parameter or a result, which many calls may each widen once
	storeWidenings = 8  // of a variable, each of whose rises reaches all its loads
)

// A body is the state of one function.
type body struct {
	*ir.Func
	cells     []cell
	reached   ir.Set // blocks
	visited   ir.Set // instructions
	listening ir.Set // calls that are among their callee's callers, and loads among their variable's
	// onlyEdge has the one successor that each block is so far known to go to.
	onlyEdge []*ir.Block
	allEdges ir.Set // blocks that may go to any successor

	opaque      bool // nothing is to be concluded in it
	knowsParams bool // all its calls are in view
	knowsResult bool
	result      cell
	callers     []site
	dom         *flow.DomTree // once a guard has been looked for
}

type site struct {
	in    *body
	instr *ir.Value
}

type solver struct {
	bodies    map[*ir.Func]*body      // nil when solving one function
	variables map[*ir.Value]*variable // by the constant addresses that name them
	blocks    []site                  // newly reached, by their first instruction
	values    []site                  // whose cells have risen
}

func (f *body) reset(fn *ir.Func) *body {
	*f = body{
		Func: fn, cells: ir.Zeroed(f.cells, fn.NumValues()), onlyEdge: ir.Zeroed(f.onlyEdge, fn.NumBlocks()),
		reached: f.reached[:0], visited: f.visited[:0], allEdges: f.allEdges[:0],
	}
	return f
}

// stated returns what a value's attributes and metadata alone say.
func stated(v *ir.Value) cell {
	if hasRanges(v.Type) && (v.Attachments() != nil || v.ValueAttr(ir.RangeAttr) != nil) {
		return cellOfRange(v.Type, v.StatedRange())
	}
	return top
}

// enter takes a function to be called from outside.
func (s *solver) enter(f *body) {
	for _, param := range f.Params {
		f.cells[param.ID()] = stated(param)
	}
	s.reach(f, f.Entry())
}

func (f *body) cell(v *ir.Value) cell {
	switch {
	case v.IsLocal():
		return f.cells[v.ID()]
	case v.IsConst():
		return cellOf(v)
	}
	return top
}

func (s *solver) reach(f *body, b *ir.Block) {
	if f.reached.Add(b.ID()) {
		s.blocks = append(s.blocks, site{f, b.First()})
	}
}

func (s *solver) solve() {
	for next := 0; next < len(s.blocks); next++ {
		start := s.blocks[next]
		for v := start.instr; v != nil; v = v.Next() {
			start.in.visited.Add(v.ID())
			s.visit(start.in, v)
			s.spread() // at once, while most users have yet to be visited, and so need no second visit
		}
	}
	s.blocks = s.blocks[:0]
}

// spread visits again the users of the values that have risen.
func (s *solver) spread() {
	for n := len(s.values); n > 0; n = len(s.values) {
		changed := s.values[n-1]
		s.values = s.values[:n-1]
		for user := range changed.instr.Users() {
			if changed.in.visited.Has(user.ID()) {
				s.visit(changed.in, user)
			}
		}
	}
}

func (s *solver) set(f *body, v *ir.Value, c cell, allowance int) {
	rose := f.cells[v.ID()].raise(c, v.Type, allowance)
	if rose && v.IsUsed() {
		s.values = append(s.values, site{f, v})
	}
}

func (s *solver) visit(f *body, v *ir.Value) {
	switch {
	case v.Op.IsCall():
		s.call(f, v)
	case v.Op == ir.OpRet:
		s.ret(f, v)
	case v.Op == ir.OpStore:
		s.store(f, v)
	case v.Type.IsVoid() || f.cells[v.ID()].level == overdefined:
	case v.Op == ir.OpLoad && s.variableAt(v) != nil:
		s.load(f, v)
	case f.opaque:
		s.set(f, v, top, 0)
	case v.Op == ir.OpPhi:
		s.set(f, v, f.merge(v), maxWidenings+v.NumArgs())
	default:
		s.set(f, v, f.evaluate(v), callWidenings)
	}
	if v.Op.IsTerminator() {
		s.branch(f, v)
	}
}

// feasible reports whether an edge may be taken.
func (f *body) feasible(from, to *ir.Block) bool {
	return f.allEdges.Has(from.ID()) || f.onlyEdge[from.ID()] == to
}

func (s *solver) branch(f *body, term *ir.Value) {
	b, targets := term.Block(), term.Blocks()
	if f.allEdges.Has(b.ID()) {
		return
	}
	var only *ir.Block
	if !f.opaque && (term.Op == ir.OpCondBr || term.Op == ir.OpSwitch || term.Op == ir.OpIndirectBr) {
		switch cond := f.cell(term.Arg(0)); cond.level {
		case unreached, undefined: // a branch on undef is undefined, so no edge is feasible so far
			return
		case constant:
			only = rewrite.KnownTarget(term, cond.value)
		}
	}
	if only == nil {
		f.allEdges.Add(b.ID())
	} else {
		f.onlyEdge[b.ID()], targets = only, []*ir.Block{only}
	}
	for _, to := range targets {
		// A new edge into a block that has been visited gives its phis another entry.
		s.reach(f, to)
		if to.HasPhis() && f.visited.Has(to.First().ID()) {
			for phi := range to.Phis() {
				s.visit(f, phi)
			}
		}
	}
}

// merge joins the entries of a phi on the edges that are feasible so far.
func (f *body) merge(phi *ir.Value) cell {
	if phi.NumArgs() > maxPhiEntries {
		return top
	}
	var merged cell
	for i, entry := range phi.Args() {
		if f.feasible(phi.Incoming(i), phi.Block()) {
			merged.join(f.cell(entry), phi.Type)
		}
	}
	return merged
}
