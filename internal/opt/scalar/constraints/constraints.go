// Package constraints decides comparisons from the linear inequalities that dominating branches have established:
//
//	if (i < n && n <= len) {                    if (i < n && n <= len) {
//	    if (i + 1 > len) abort();       =>          …
//	    …
//
// A comparison holds if no integers satisfy both the facts and its opposite. There is one system of facts for signed
// readings and one for unsigned. Arithmetic is only taken for that of the integers where its flags rule out wrapping.
//
// A flag may be trusted in a guard, since to branch on poison is undefined, and in the comparison that is being decided,
// since poison may be replaced by anything. Other facts must be true without trusting any: see [prover.learnOfDefined].
package constraints

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Pass is constraint-elimination.
var Pass = &pass.Pass{
	Name:    "constraint-elimination",
	Summary: "decide comparisons from the linear inequalities of dominating branches",
	Func:    run,
}

type prover struct {
	dom              *flow.DomTree
	unsigned, signed system
}

func run(f *pass.Func) {
	type mark struct{ unsigned, signed int }
	type decision struct{ instr, result *ir.Value }
	p := pass.Scratch[prover](f) // each run pops all that it pushes
	p.dom, p.signed.signed = f.Dom(), true
	var marks []mark
	var decided []decision
	for b, entering := range p.dom.Walk(f.Entry()) {
		if !entering {
			p.unsigned.popTo(marks[len(marks)-1].unsigned)
			p.signed.popTo(marks[len(marks)-1].signed)
			marks = marks[:len(marks)-1]
			continue
		}
		marks = append(marks, mark{len(p.unsigned.facts), len(p.signed.facts)})
		p.learnGuard(guards.OnEntry(b))
		for v := range b.Instrs() {
			if result := p.visit(v); result != nil {
				decided = append(decided, decision{v, result})
			}
		}
	}
	// Backwards, since a result may itself have been decided earlier.
	for _, d := range slices.Backward(decided) {
		d.instr.Replace(d.result)
	}
	f.Count("comparisons decided", len(decided))
}

// visit learns from an instruction, and returns what it is known to equal, or nil.
func (p *prover) visit(v *ir.Value) *ir.Value {
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpICmp && v.Type.IsBool():
		if holds, known := p.decide(v.Pred(), v.Arg(0), v.Arg(1)); known {
			return v.Type.Bool(holds)
		}
	case id == ir.Assume:
		p.learnGuard(guards.Assumed(v))
	case !v.Type.IsInt():
	case id.IsMinMax():
		order := id.MinMaxPred().OrEqual()
		for i := range 2 {
			if p.proves(order, v.Arg(i), v.Arg(1-i)) {
				return v.Arg(i)
			}
		}
		p.learnOfDefined(order, v, v.Arg(0))
		p.learnOfDefined(order, v, v.Arg(1))
	case v.Op == ir.OpURem:
		p.learn(ir.ULT, v, v.Arg(1)) // to divide by zero or by poison is undefined
	case v.Op == ir.OpPhi:
		p.learnCounter(v)
	}
	return nil
}

func (p *prover) systemFor(order ir.Pred) *system {
	if order.IsSigned() {
		return &p.signed
	}
	return &p.unsigned
}

func (p *prover) proves(order ir.Pred, x, y *ir.Value) bool {
	s := p.systemFor(order)
	return len(s.facts) > 0 && s.refutes(s.inequality(order.Inverse(), x, y))
}

func (p *prover) decide(pred ir.Pred, x, y *ir.Value) (holds, known bool) {
	if !pred.IsEquality() {
		holds = p.proves(pred, x, y)
		return holds, holds || p.proves(pred.Inverse(), x, y)
	}
	for _, less := range [...]ir.Pred{ir.ULT, ir.SLT} {
		switch {
		case !p.systemFor(less).mentions(x) && !p.systemFor(less).mentions(y):
		case p.proves(less, x, y) || p.proves(less, y, x):
			return pred == ir.NE, true
		case !y.IsConst() && p.proves(less.OrEqual(), x, y) && p.proves(less.OrEqual(), y, x):
			return pred == ir.EQ, true
		}
	}
	return false, false
}

// learn adds an ordering of two values that are not poison.
func (p *prover) learn(order ir.Pred, x, y *ir.Value) {
	s := p.systemFor(order)
	if fact := s.inequality(order, x, y); fact.IsValid() && len(fact.Terms) > 0 {
		s.push(fact)
	}
}

// learnOfDefined adds an ordering that holds unless x, a variable, is poison. Even then some number for x satisfies it.
// But y might be the cause, so its form must not rest on a flag: that would pass for a fact about y's operands.
func (p *prover) learnOfDefined(order ir.Pred, x, y *ir.Value) {
	isVariable := y.Flags()&ir.PoisonFlags == 0 && y.Op != ir.OpZExt && y.Op != ir.OpSExt && y.Op != ir.OpAdd
	if isVariable || (facts.Query{}).NeverPoison(y) {
		p.learn(order, x, y)
	}
}

func (p *prover) learnGuard(g guards.Guard) {
	for part := range g.Parts() {
		if part.IsComparison() {
			p.learnComparison(part.Pred(), part.Cond.Arg(0), part.Cond.Arg(1), part.Cond.Has(ir.SameSign))
		}
	}
}

func (p *prover) learnComparison(pred ir.Pred, x, y *ir.Value, sameSign bool) {
	switch {
	case pred.IsEquality() && y.Op == ir.OpNull: // tests for null are many, and say little about order
	case pred == ir.EQ:
		p.learn(ir.ULE, x, y)
		p.learn(ir.UGE, x, y)
		if x.Type.IsInt() && !y.IsConst() {
			p.learn(ir.SLE, x, y)
			p.learn(ir.SGE, x, y)
		}
	case pred != ir.NE:
		p.learn(pred, x, y)
		if x.Type.IsInt() {
			p.learnOtherReading(pred, x, y, sameSign)
		}
	// "x != y" is no inequality, unless one side is ruled out already.
	case y.IsZero():
		p.learn(ir.UGT, x, y)
	case !y.IsConst() && p.unsigned.mentions(x) && p.proves(ir.ULE, x, y):
		p.learn(ir.ULT, x, y)
	}
}

// learnOtherReading adds an ordering to the other system too, if its operands have the same sign, and so are in the same order either way.
func (p *prover) learnOtherReading(order ir.Pred, x, y *ir.Value, sameSign bool) {
	if order.IsGreater() {
		order, x, y = order.Swapped(), y, x
	}
	nonNegative := func(v *ir.Value) bool {
		return facts.Query{}.NonNegative(v) || p.signed.mentions(v) && p.proves(ir.SGE, v, v.Type.Zero())
	}
	switch {
	case order.IsSigned() && nonNegative(x): // 0 <= x <= y
		p.learn(order.Unsigned(), x, y)
	case order.IsUnsigned() && nonNegative(y): // x <= y <= the greatest signed number
		p.learn(ir.SGE, x, x.Type.Zero())
		p.learn(order.Signed(), x, y)
	case order.IsUnsigned() && sameSign:
		p.learn(order.Signed(), x, y)
	}
}

// learnCounter learns, by induction on the trips, the bounds of a phi that steps by a constant from an invariant start.
func (p *prover) learnCounter(phi *ir.Value) {
	start, next, step := facts.Recurrence(phi)
	header := phi.Block()
	invariant := func(v *ir.Value) bool { return !v.IsInstr() || p.dom.StrictlyDominates(v.Block(), header) }
	if next == nil || next.Op != ir.OpAdd || step.Op != ir.OpInt || !invariant(start) {
		return
	}
	// A counter that cannot wrap stays on one side of its start.
	if next.Has(ir.NUW) {
		p.learnOfDefined(ir.UGE, phi, start)
	}
	if next.Has(ir.NSW) && step.Int().IsNegative() {
		p.learnOfDefined(ir.SLE, phi, start)
	} else if next.Has(ir.NSW) {
		p.learnOfDefined(ir.SGE, phi, start)
	}
	// One that steps by 1, and goes round only while it differs from a limit, cannot jump over that.
	latch := phi.Incoming(slices.Index(phi.AppendArgs(make([]*ir.Value, 0, 2)), next))
	for _, succ := range header.Succs() {
		g := guards.OnEdge(header, succ)
		if !step.IsOne() || !g.IsComparison() || g.Pred() != ir.NE || g.Cond.Arg(0) != phi {
			continue
		}
		limit := g.Cond.Arg(1)
		testedEachTrip := invariant(limit) && p.dom.EdgeDominates(header, succ, latch)
		if testedEachTrip && (start.IsZero() || p.proves(ir.ULE, start, limit)) {
			p.learnOfDefined(ir.ULE, phi, limit)
		}
	}
}
