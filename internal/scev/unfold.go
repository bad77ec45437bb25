package scev

import (
	"cmp"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

const (
	maxUnfolded = 160  // instructions and edges that one loop's system is made from
	maxOpenSize = 4096 // of one of its expressions
	maxFactors  = 16   // of a product in one
)

// A system is a loop seen as x' = f(x): its instructions as expressions of its recurrences and of its other header phis.
// It is made on demand, and reaches through the selects, joins, bit operations and inner loops that [Analysis.Of] stops at.
type system struct {
	s      *Analysis
	loop   *flow.Loop
	fuel   int
	opened map[*ir.Value]*Expr
	reason *why.Reason // the first thing that went wrong

	keepsLoads bool  // loads from constants stay as unknowns
	counter    *Expr // the iteration number, once closed forms are being found
}

func (s *Analysis) newSystem(l *flow.Loop) *system {
	return &system{s: s, loop: l, fuel: maxUnfolded, opened: map[*ir.Value]*Expr{}}
}

func (y *system) fail(reason *why.Reason) *Expr {
	y.reason = cmp.Or(y.reason, reason)
	return nil
}

// spend reports whether there is fuel for another step.
func (y *system) spend() bool {
	if y.fuel--; y.fuel < 0 {
		y.fail(why.Because("LoopTooComplex", nil, "the loop's calculation has too many steps to solve"))
	}
	return y.fuel >= 0
}

// isState reports whether e is one of the header phis that are no recurrences.
func (y *system) isState(e *Expr) bool {
	return e.Kind == Unknown && e.Value.Op == ir.OpPhi && e.Value.Block() == y.loop.Header
}

// open rewrites e in terms of the loop's state and recurrences, or returns nil.
func (y *system) open(e *Expr) *Expr {
	s := y.s
	if e == nil {
		return nil
	}
	return s.Rewrite(e, func(r *Rewriter, e *Expr) *Expr {
		switch {
		case s.Invariant(e, y.loop) || e.IsRec(y.loop) || y.isState(e):
			return e
		case e.Kind == Unknown:
			return y.openValue(e.Value)
		case e.Kind != AddRec:
			return r.Operands(e)
		case e.Loop == y.loop || !y.loop.Encloses(e.Loop) || s.Backedges(e.Loop).Exact == nil:
			return y.fail(why.Because("DependsOnInnerLoop", nil, "it depends on %v, whose count is not known", e.Loop))
		}
		return r.Apply(s.Polynomial(e.Ops, s.Backedges(e.Loop).Exact))
	})
}

func (y *system) openValue(v *ir.Value) *Expr {
	e, done := y.opened[v]
	if !done && y.spend() {
		y.opened[v] = nil // in case of a cycle
		if y.loop.Defines(y.s.watch(v)) && y.loop.Owns(v.Block()) && v.Type.Bits <= maxWidth {
			e = y.openInstr(v)
		}
		if e != nil && (e.size > maxOpenSize || e.Kind == Mul && len(e.Ops) > maxFactors) {
			e, y.fuel = nil, 0
			y.spend()
		}
		if e == nil {
			y.fail(y.s.Irregularity(y.s.Unknown(v), y.loop, "it"))
		}
		y.opened[v] = e
	}
	return e
}

// operands opens the first few operands of an instruction, or returns nil.
func (y *system) operands(v *ir.Value, n int) []*Expr {
	ops := make([]*Expr, n)
	for i := range ops {
		if ops[i] = y.open(y.s.Of(v.Arg(i))); ops[i] == nil {
			return nil
		}
	}
	return ops
}

func (y *system) openInstr(v *ir.Value) *Expr {
	s := y.s
	if e := s.translate(v); e != nil {
		return y.open(e) // too large for Of
	}
	kind, operands := kindOfInstr(v), v.NumArgs()
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpPhi:
		return y.openPhi(v)
	case y.keepsLoads && s.readsTable(v) && y.open(s.Of(v.Arg(0))) != nil:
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
		return y.choose(ops[0], ops[1], ops[2])
	case kind != Cmp:
		return s.Apply(kind, ops...)
	case s.PtrToInt(ops[0]) == nil:
		return nil
	default:
		return s.Cmp(v.Pred(), s.PtrToInt(ops[0]), s.PtrToInt(ops[1]))
	}
}

// choose is Select for pointers with one base too. It passes on a nil.
func (y *system) choose(cond, a, b *Expr) *Expr {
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

func (y *system) openPhi(phi *ir.Value) *Expr {
	if phi.NumArgs() == 1 {
		return y.openEntry(phi, phi.Incoming(0))
	}
	if y.s.HasIrreducibleCycle(y.loop) {
		return nil // the join may be passed again within one trip
	}
	e, _ := y.gate(phi, y.s.dom.IDom(phi.Block()))
	return e
}

// openEntry returns what a phi takes from a block, which may be the way out of an inner loop.
func (y *system) openEntry(phi *ir.Value, from *ir.Block) *Expr {
	s, v := y.s, phi.ArgFrom(from)
	inner := s.closesLoop(phi, v)
	if inner == nil {
		if e := y.open(s.Of(v)); e != nil {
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
	return y.open(e)
}

// gate returns a join's value as a choice over the branches from a block onward. If no path from there leads to it, reaches is false.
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
		case !reaches:
			e, reaches = arm, true
		case term.Op == ir.OpCondBr:
			e = y.choose(y.open(s.Of(term.Arg(0))), e, arm)
		case y.open(s.Of(term.Arg(0))) == nil:
			return nil, true
		default:
			e = y.choose(s.Cmp(ir.EQ, y.open(s.Of(term.Arg(0))), s.Of(term.Arg(i))), arm, e)
		}
	}
	return e, reaches
}

func (y *system) follow(phi *ir.Value, from, to *ir.Block) (e *Expr, reaches bool) {
	switch {
	case !y.spend():
		return nil, true
	case to == phi.Block():
		return y.openEntry(phi, from), true
	case to == y.loop.Header || !y.loop.Contains(to):
		return nil, false
	}
	return y.gate(phi, to)
}

// update returns a state variable's first value, and its next one in terms of the state; or nils.
func (y *system) update(x *Expr) (start, next *Expr) {
	first, later := y.s.phiInputs(x.Value, y.loop)
	if first == nil {
		return nil, y.fail(y.s.Irregularity(x, y.loop, "it"))
	}
	if start, next = y.s.Of(first), y.open(y.s.Of(later)); next == nil || !y.s.Invariant(start, y.loop) {
		return nil, nil
	}
	return start, next
}

// maxState is the most variables that are solved together.
const maxState = 6

// A state is a set of variables that depend on no others.
type state struct{ vars, starts, nexts []*Expr }

// stateOf returns the variables that some opened expressions depend on, or false.
func (y *system) stateOf(exprs ...*Expr) (st state, ok bool) {
	seen := map[*Expr]bool{}
	note := func(e *Expr) bool {
		if y.isState(e) && !seen[e] {
			seen[e], st.vars = true, append(st.vars, e)
		}
		return false
	}
	for _, e := range exprs {
		e.Any(note)
	}
	for i := 0; i < len(st.vars); i++ {
		start, next := y.update(st.vars[i])
		if next == nil || i == maxState {
			return st, false
		}
		st.starts, st.nexts = append(st.starts, start), append(st.nexts, next)
		next.Any(note)
	}
	return st, true
}
