// Package constraints decides comparisons from the linear inequalities that dominating branches have established:
//
//	if (i < n && n <= len) {                    if (i < n && n <= len) {
//	    if (i + 1 > len) abort();       =>          …
//	    …
//
// It keeps one system for signed readings and one for unsigned. Arithmetic
// is only taken for that of the integers where its flags rule out wrapping.
package constraints

import (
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
	p := pass.Scratch[prover](f) // each run pops all that it pushes
	p.dom, p.signed.signed = f.Dom(), true
	var marks [][2]int
	var decided [][2]*ir.Value
	for b, entering := range p.dom.Walk(f.Entry()) {
		if !entering {
			mark := marks[len(marks)-1]
			p.unsigned.popTo(mark[0])
			p.signed.popTo(mark[1])
			marks = marks[:len(marks)-1]
			continue
		}
		marks = append(marks, [2]int{len(p.unsigned.facts), len(p.signed.facts)})
		p.enter(b)
		for v := range b.Instrs() {
			if result := p.visit(v); result != nil {
				decided = append(decided, [2]*ir.Value{v, result})
			}
		}
	}
	// Backwards, since a result may itself have been decided earlier.
	for i := len(decided) - 1; i >= 0; i-- {
		decided[i][0].Replace(decided[i][1])
	}
	f.Count("comparisons decided", len(decided))
}

func (p *prover) enter(b *ir.Block) {
	p.learnGuard(guards.OnEntry(b))
	if len(b.Preds()) == 2 {
		for phi := range b.Phis() {
			p.learnCounter(phi)
		}
	}
}

// visit returns what an instruction is known to equal, or nil.
func (p *prover) visit(v *ir.Value) *ir.Value {
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpICmp && v.Type.IsBool():
		if holds, known := p.decide(v.Pred(), v.Arg(0), v.Arg(1)); known {
			return v.Type.Bool(holds)
		}
	case id == ir.Assume:
		p.learnGuard(guards.Assumed(v))
	case id.IsMinMax() && v.Type.IsInt():
		order := id.MinMaxPred().OrEqual()
		for i := range 2 {
			if p.proves(order, v.Arg(i), v.Arg(1-i)) {
				return v.Arg(i)
			}
		}
		p.learnOfDefined(order, v, v.Arg(0))
		p.learnOfDefined(order, v, v.Arg(1))
	case v.Op == ir.OpURem && v.Type.IsInt():
		p.learn(ir.ULT, v, v.Arg(1))
	}
	return nil
}

// learnOfDefined learns something that holds unless x is poison, when that says nothing about y if x is.
// So y must be one variable, or else its flags would be taken for true.
func (p *prover) learnOfDefined(order ir.Pred, x, y *ir.Value) {
	if y.Flags()&ir.PoisonFlags == 0 && y.Op != ir.OpZExt && y.Op != ir.OpSExt && y.Op != ir.OpAdd || (facts.Query{}).NeverPoison(y) {
		p.learn(order, x, y)
	}
}

func (p *prover) systemFor(order ir.Pred) *system {
	if order.IsSigned() {
		return &p.signed
	}
	return &p.unsigned
}

func (p *prover) proves(order ir.Pred, x, y *ir.Value) bool {
	s := p.systemFor(order)
	if len(s.facts) == 0 {
		return false
	}
	denial, ok := s.inequality(order.Inverse(), x, y)
	return ok && s.refutes(denial)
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

// mentions reports whether a fact is about v or its first operand.
func (s *system) mentions(v *ir.Value) bool {
	known := func(v *ir.Value) bool { return v.IsLocal() && len(s.about.Get(v.ID())) > 0 }
	return known(v) || (v.Op.IsIntBinary() || v.Op.IsCast() || v.Op == ir.OpGEP) && known(v.Arg(0))
}

func (p *prover) learnComparison(cmp *ir.Value, holds bool) {
	pred, x, y := guards.If(cmp, holds).Pred(), cmp.Arg(0), cmp.Arg(1)
	switch {
	case pred == ir.EQ && (y.IsConst() || x.Type.IsPtr()):
		if y.Op != ir.OpNull {
			p.learn(ir.ULE, x, y)
			p.learn(ir.UGE, x, y)
		}
	case pred == ir.EQ:
		for _, order := range [...]ir.Pred{ir.ULE, ir.UGE, ir.SLE, ir.SGE} {
			p.learn(order, x, y)
		}
	case pred == ir.NE && y.IsZero():
		if x.Type.IsInt() {
			p.learn(ir.UGT, x, y)
		}
	case pred == ir.NE:
		if !y.IsConst() && p.unsigned.mentions(x) && p.proves(ir.ULE, x, y) {
			p.learn(ir.ULT, x, y)
		}
	default:
		p.learn(pred, x, y)
		p.carryOver(pred, x, y, cmp.Has(ir.SameSign))
	}
}

// carryOver adds an ordering to the other system too, if both operands read the same either way.
func (p *prover) carryOver(order ir.Pred, x, y *ir.Value, sameSign bool) {
	if !x.Type.IsInt() {
		return
	}
	if order.IsGreater() {
		order, x, y = order.Swapped(), y, x
	}
	nonNegative := func(v *ir.Value) bool {
		return facts.Query{}.NonNegative(v) || p.signed.mentions(v) && p.proves(ir.SGE, v, v.Type.Zero())
	}
	switch {
	case order.IsSigned() && nonNegative(x):
		p.learn(order.Unsigned(), x, y)
	case order.IsSigned():
	case nonNegative(y):
		p.learn(ir.SGE, x, x.Type.Zero())
		fallthrough
	case sameSign:
		p.learn(order.Signed(), x, y)
	}
}

func (p *prover) learn(order ir.Pred, x, y *ir.Value) {
	s := p.systemFor(order)
	if fact, ok := s.inequality(order, x, y); ok && len(fact.terms) > 0 {
		s.push(fact)
	}
}

// learnCounter learns that a counter which cannot wrap stays on one side of its start;
// and that one which steps by 1, and goes round only while it differs from a limit, never passes that.
func (p *prover) learnCounter(phi *ir.Value) {
	start, next, step := facts.Recurrence(phi)
	b := phi.Block()
	invariant := func(v *ir.Value) bool { return !v.IsInstr() || p.dom.StrictlyDominates(v.Block(), b) }
	if next == nil || next.Op != ir.OpAdd || step.Op != ir.OpInt || !invariant(start) {
		return
	}
	if next.Has(ir.NUW) {
		p.learnOfDefined(ir.UGE, phi, start)
	}
	if next.Has(ir.NSW) && step.Int().IsNegative() {
		p.learnOfDefined(ir.SLE, phi, start)
	} else if next.Has(ir.NSW) {
		p.learnOfDefined(ir.SGE, phi, start)
	}
	test, latch := b.Term(), phi.Incoming(1)
	if phi.Arg(0) == next {
		latch = phi.Incoming(0)
	}
	if !step.IsOne() || test.Op != ir.OpCondBr {
		return
	}
	for i, succ := range test.Blocks() {
		cmp := test.Arg(0)
		if cmp.Op != ir.OpICmp || cmp.Arg(0) != phi || guards.If(cmp, i == 0).Pred() != ir.NE || !invariant(cmp.Arg(1)) || !p.dom.EdgeDominates(b, succ, latch) {
			continue
		}
		if limit := cmp.Arg(1); start.IsZero() || p.proves(ir.ULE, start, limit) {
			p.learnOfDefined(ir.ULE, phi, limit)
		}
	}
}

func (p *prover) learnGuard(g guards.Guard) {
	for part := range g.Parts() {
		if part.IsComparison() {
			p.learnComparison(part.Cond, part.Holds)
		}
	}
}
