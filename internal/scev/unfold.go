package scev

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

const (
	maxUnfolded     = 160  // instructions and edges that one loop's system is made from
	maxUnfoldedSize = 4096 // of one of its expressions
	maxFactors      = 16   // of a product in one
)

// A system is a loop seen as x' = f(x): its instructions as expressions of its recurrences and of its other header phis.
// It is made on demand, and reaches through the selects, joins, bit operations and inner loops that [Analysis.Of] stops at.
type system struct {
	s        *Analysis
	loop     *flow.Loop
	fuel     int
	unfolded map[*ir.Value]*Expr
	reason   *why.Reason // the first thing that went wrong

	keepsLoads bool  // loads from constants stay as unknowns
	counter    *Expr // the iteration number, once closed forms are being found
}

func (s *Analysis) newSystem(l *flow.Loop) *system {
	return &system{s: s, loop: l, fuel: maxUnfolded, unfolded: map[*ir.Value]*Expr{}}
}

func (y *system) fail(reason *why.Reason) *Expr {
	y.reason = cmp.Or(y.reason, reason)
	return nil
}

// spend reports whether there is fuel for another step.
func (y *system) spend() bool {
	y.fuel--
	if y.fuel < 0 {
		y.fail(why.Because("LoopTooComplex", nil, "the loop's calculation has too many steps to solve"))
	}
	return y.fuel >= 0
}

// isState reports whether e is one of the header phis that are no recurrences.
func (y *system) isState(e *Expr) bool {
	return e.Kind == Unknown && e.Value.Op == ir.OpPhi && e.Value.Block() == y.loop.Header
}

// unfold rewrites e in terms of the loop's state and recurrences, or returns nil.
func (y *system) unfold(e *Expr) *Expr {
	s := y.s
	if e == nil || e.IsConst() {
		return e
	}
	return s.Rewrite(e, func(r *Rewriter, e *Expr) *Expr {
		switch {
		case s.Invariant(e, y.loop) || e.IsRec(y.loop) || y.isState(e):
			return e
		case e.Kind == Unknown:
			return y.unfoldValue(e.Value)
		case e.Kind != AddRec:
			return r.Operands(e)
		case !y.loop.Encloses(e.Loop) || s.Backedges(e.Loop).Exact == nil:
			return y.fail(why.Because("DependsOnInnerLoop", nil, "it depends on %v, whose count is not known", e.Loop))
		}
		return r.Apply(s.Polynomial(e.Ops, s.Backedges(e.Loop).Exact))
	})
}

func (y *system) unfoldValue(v *ir.Value) *Expr {
	e, done := y.unfolded[v]
	if !done && y.spend() {
		y.unfolded[v] = nil // in case of a cycle
		if y.loop.Defines(y.s.watch(v)) && y.loop.Owns(v.Block()) && v.Type.Bits <= maxWidth {
			e = y.unfoldInstr(v)
		}
		if e != nil && (e.size > maxUnfoldedSize || e.Kind == Mul && len(e.Ops) > maxFactors) {
			e, y.fuel = nil, 0
			y.spend()
		}
		if e == nil && y.reason == nil {
			y.fail(irregularity(y.s.Unknown(v), y.loop, "it"))
		}
		y.unfolded[v] = e
	}
	return e
}

// operands unfolds the first few operands of an instruction, or returns nil.
func (y *system) operands(v *ir.Value, n int) []*Expr {
	ops := make([]*Expr, n)
	for i := range ops {
		ops[i] = y.unfold(y.s.Of(v.Arg(i)))
		if ops[i] == nil {
			return nil
		}
	}
	return ops
}

func (y *system) unfoldInstr(v *ir.Value) *Expr {
	s := y.s
	if e := s.translate(v); e != nil {
		return y.unfold(e) // too large for Of
	}
	kind, operands := kindOfInstr(v), v.NumArgs()
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpPhi:
		return y.unfoldPhi(v)
	case y.keepsLoads && s.readsTable(v) && y.unfold(s.Of(v.Arg(0))) != nil:
		return s.Unknown(v)
	case id == ir.FShl && v.Arg(0) == v.Arg(1) && v.Arg(2).Op == ir.OpInt && y.operands(v, 1) != nil:
		return s.rotation(y.operands(v, 1)[0], s.URem(s.Of(v.Arg(2)), s.Int(v.Type, int64(v.Type.Bits))))
	case !kindTable[kind].derived:
		return nil
	case id.CountsBits():
		operands = 1
	}
	switch ops := y.operands(v, operands); {
	case ops == nil:
		return nil
	case kind == Select:
		return y.selectOf(ops[0], ops[1], ops[2])
	case kind != Cmp:
		return s.Apply(kind, ops...)
	case s.PtrToInt(ops[0]) == nil:
		return nil
	default:
		return s.Cmp(v.Pred(), s.PtrToInt(ops[0]), s.PtrToInt(ops[1]))
	}
}

// selectOf is Select for pointers with one base too. It passes on a nil.
func (y *system) selectOf(cond, a, b *Expr) *Expr {
	switch s := y.s; {
	case cond == nil || a == nil || b == nil:
		return nil
	case a.Type.IsInt():
		return s.Select(cond, a, b)
	case a.Base() == b.Base():
		return s.Add(a.Base(), s.Select(cond, s.Offset(a), s.Offset(b)))
	}
	return nil
}

func (y *system) unfoldPhi(phi *ir.Value) *Expr {
	if phi.NumArgs() == 1 {
		return y.unfoldEntry(phi, phi.Incoming(0))
	}
	if y.s.HasIrreducibleCycle(y.loop) {
		return nil // the join may be passed again within one trip
	}
	// The paths to the join part at its dominator, so nothing is gained by following them if that branch cannot be unfolded.
	fork := y.s.dom.IDom(phi.Block())
	if term := y.s.watch(fork.Term()); y.loop.Owns(fork) && term.Op == ir.OpCondBr && y.unfold(y.s.Of(term.Arg(0))) == nil {
		return nil
	}
	e, _ := y.gate(phi, fork)
	return e
}

// unfoldEntry returns what a phi takes from a block, which may be the way out of an inner loop.
func (y *system) unfoldEntry(phi *ir.Value, from *ir.Block) *Expr {
	s, v := y.s, phi.ArgFrom(from)
	inner := s.closesLoop(phi, v)
	if inner == nil {
		if e := y.unfold(s.Of(v)); e != nil {
			return s.At(from.Term()).Simplify(e)
		}
		return nil
	}
	if inner.NumBlocks() > maxNestedBlocks || !inner.Owns(from) {
		return nil
	}
	e, reason := s.ExitValue(v, inner, from)
	if e == nil {
		return y.fail(reason)
	}
	return y.unfold(e)
}

// gate returns a join's value as selects over the branches from a block onward, as in gated SSA form.
// If no path from there leads to it within the iteration, reaches is false.
func (y *system) gate(phi *ir.Value, b *ir.Block) (e *Expr, reaches bool) {
	s := y.s
	if inner := s.loops.Of(b); inner != y.loop {
		exiting := inner.Exiting()
		if inner.Parent != y.loop || len(exiting) != 1 || len(inner.Exits()) != 1 {
			return nil, true
		}
		return y.follow(phi, exiting[0], inner.Exits()[0])
	}
	term := s.watch(b.Term())
	if term.Op != ir.OpBr && term.Op != ir.OpCondBr && term.Op != ir.OpSwitch {
		return nil, true
	}
	for i, to := range b.Succs() {
		arm, leads := y.follow(phi, b, to)
		switch {
		case !leads:
		case arm == nil:
			return nil, true
		case !reaches:
			e, reaches = arm, true
		case term.Op == ir.OpCondBr:
			e = y.selectOf(y.unfold(s.Of(term.Arg(0))), e, arm)
		case y.unfold(s.Of(term.Arg(0))) == nil:
			return nil, true
		default:
			e = y.selectOf(s.Cmp(ir.EQ, y.unfold(s.Of(term.Arg(0))), s.Of(term.Arg(i))), arm, e)
		}
	}
	return e, reaches
}

func (y *system) follow(phi *ir.Value, from, to *ir.Block) (e *Expr, reaches bool) {
	switch {
	case !y.spend():
		return nil, true
	case to == phi.Block():
		return y.unfoldEntry(phi, from), true
	case to == y.loop.Header || !y.loop.Contains(to):
		return nil, false
	}
	return y.gate(phi, to)
}

// update returns a state variable's first value, and its next one in terms of the state; or nils.
func (y *system) update(x *Expr) (start, next *Expr) {
	first, later := y.s.phiInputs(x.Value, y.loop)
	if first == nil {
		return nil, y.fail(irregularity(x, y.loop, "it"))
	}
	start, next = y.s.Of(first), y.unfold(y.s.Of(later))
	if next == nil || !y.s.Invariant(start, y.loop) {
		return nil, nil
	}
	return start, next
}

// maxState is the most variables that are solved together.
const maxState = 6

// A state is a set of variables that depend on no others.
type state struct{ vars, starts, nexts []*Expr }

// stateOf returns the variables that some unfolded expressions depend on, or false.
func (y *system) stateOf(exprs ...*Expr) (st state, ok bool) {
	note := func(e *Expr) {
		for part := range e.Parts() {
			if y.isState(part) && !slices.Contains(st.vars, part) {
				st.vars = append(st.vars, part)
			}
		}
	}
	for _, e := range exprs {
		note(e)
	}
	for i := 0; i < len(st.vars); i++ {
		start, next := y.update(st.vars[i])
		if next == nil || i == maxState {
			return st, false
		}
		st.starts, st.nexts = append(st.starts, start), append(st.nexts, next)
		note(next)
	}
	return st, true
}
