package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/ir"
)

// A variable is a header phi, with what a trip may add to it, modulo the span of its type.
type variable struct {
	phi, first, next *ir.Value
	steps
}

// steps are the least and the most that some additions come to.
type steps struct {
	least, most int64
	isBounded   bool
}

func (s steps) isConstant() bool { return s.isBounded && s.least == s.most }

func (p *problem) newVariable(phi *ir.Value) variable {
	next := phi.ArgFrom(p.loop.Latch())
	return variable{phi, phi.ArgFrom(p.loop.Preheader()), next, p.stepsFrom(phi, next, maxDepth/2)}
}

// stepsFrom returns what is added to a phi on the ways to a value.
func (p *problem) stepsFrom(phi, v *ir.Value, depth int) steps {
	switch {
	case v == phi:
		return steps{isBounded: true}
	case depth == 0 || !p.loop.Defines(v):
		return steps{}
	case v.Op == ir.OpSelect || p.isJoin(v):
		arms := p.inputs(v)
		if v.Op == ir.OpSelect {
			arms = []*ir.Value{v.Arg(1), v.Arg(2)}
		}
		var all steps
		for i, arm := range arms {
			s := p.stepsFrom(phi, arm, depth-1)
			if i > 0 {
				s = steps{min(s.least, all.least), max(s.most, all.most), s.isBounded && all.isBounded}
			}
			all = s
		}
		return all
	}
	base, by := increment(v)
	if !by.isBounded {
		return steps{}
	}
	s := p.stepsFrom(phi, base, depth-1)
	return steps{s.least + by.least, s.most + by.most, s.isBounded}
}

// increment takes apart the addition of a small constant, or of a boolean.
func increment(v *ir.Value) (base *ir.Value, by steps) {
	const most = 1 << maxFactorBits
	if v.Op == ir.OpGEP {
		offset, isConstant := v.ConstOffset()
		return v.Arg(0), steps{offset, offset, isConstant && isLinear(v) && -most < offset && offset < most}
	}
	if op, _ := checkedOp(v); op == ir.OpAdd {
		v = v.Arg(0)
	} else if v.Op != ir.OpAdd && !v.Has(ir.Disjoint) {
		return nil, steps{}
	}
	for i := range 2 {
		switch base, amount := v.Arg(i), v.Arg(1-i); {
		case amount.Op == ir.OpInt && amount.Int().SignedBitLen() <= maxFactorBits:
			return base, steps{amount.Int().Int64(), amount.Int().Int64(), true}
		case amount.Op == ir.OpZExt && amount.Arg(0).Type.IsBool():
			return base, steps{0, 1, true}
		case amount.Op == ir.OpSExt && amount.Arg(0).Type.IsBool():
			return base, steps{-1, 0, true}
		}
	}
	return nil, steps{}
}

// A relation says that a sum is at least zero whenever the header is reached.
type relation struct {
	terms  []term
	trips  int64 // times the number of trips so far
	offset int64
}

// A term is a multiple of a variable, or of a value that the loop does not change.
type term struct {
	value *ir.Value
	times int64
}

func just(v *ir.Value) relation { return relation{terms: []term{{v, 1}}} }

// plus returns r + times × other.
func (r relation) plus(times int64, other relation) relation {
	sum := relation{slices.Clone(r.terms), r.trips + times*other.trips, r.offset + times*other.offset}
	for _, t := range other.terms {
		sum.terms = append(sum.terms, term{t.value, times * t.times})
	}
	return sum
}

func (r relation) negated() relation { return relation{}.plus(-1, r) }

func (r relation) equals(other relation) bool {
	return r.trips == other.trips && r.offset == other.offset && slices.Equal(r.terms, other.terms)
}

// growth is how far a variable has come from its first value.
func (x variable) growth() relation { return just(x.phi).plus(-1, just(x.first)) }

// beyond is how far that is past some steps for each trip.
func (x variable) beyond(step int64) relation { return x.growth().plus(-step, relation{trips: 1}) }

func (p *problem) guess(r relation) {
	if !slices.ContainsFunc(p.relations, r.equals) {
		p.relations = append(p.relations, r)
	}
}

func (p *problem) guessBothWays(r relation) {
	p.guess(r)
	p.guess(r.negated())
}

// guessRelations lists what may be invariant. A wrong guess costs only time.
func (p *problem) guessRelations(checks []check) {
	tests := slices.DeleteFunc(p.backedgeTests(), func(g guards.Guard) bool { return !p.bears(g.Cond) })
	p.signed = slices.ContainsFunc(tests, func(g guards.Guard) bool { return g.Pred().IsSigned() })
	for i, x := range p.variables {
		// Each variable keeps to one side of its first value, or to the pace of its steps.
		if x.isBounded {
			p.guess(x.beyond(x.least))
			p.guess(x.beyond(x.most).negated())
		} else {
			p.guessBothWays(x.growth())
		}
		if !p.readsSigned(x.phi) {
			p.guess(just(x.phi))
			p.guess(just(x.phi).plus(-1, relation{offset: 1}))
		}
		// Rotation leaves variables that only carry a sum of others, such as hi - lo.
		if sum, ok := p.sumOfOperands(x.next, p.onNextTrip, maxDepth/2); ok && !x.isBounded {
			p.guessBothWays(just(x.phi).plus(-1, sum))
		}
		// Two that move unevenly keep their order, or one makes up for the other.
		for _, y := range p.variables[:i] {
			if x.isConstant() || y.isConstant() || x.phi.Type != y.phi.Type {
				continue
			}
			sum := x.growth().plus(1, y.growth())
			p.guessBothWays(just(x.phi).plus(-1, just(y.phi)))
			p.guessBothWays(sum)
			if x.isBounded && y.isBounded {
				p.guessBothWays(sum.plus(-1, relation{trips: 1}))
			}
		}
	}
	// What lets the loop go round may still hold at the header; and a check may hold because it did on the trip before.
	for _, g := range tests {
		if !slices.ContainsFunc(checks, func(c check) bool { return c.isMidway(p.loop, g) }) {
			p.guessFromTest(g, p.onNextTrip)
		}
	}
	for _, c := range checks {
		if g := guards.If(c.branch.Arg(0), c.passes); g.IsComparison() && !g.Pred().IsEquality() && p.loop.Defines(c.branch) {
			p.guessFromTest(g, p.onThisTrip)
		}
	}
}

// A naming writes a value in terms of the variables, if it can.
type naming func(*ir.Value) (relation, bool)

func (p *problem) guessFromTest(g guards.Guard, name naming) {
	x, knowsX := p.sum(g.Cond.Arg(0), name, maxDepth/2)
	y, knowsY := p.sum(g.Cond.Arg(1), name, maxDepth/2)
	if !knowsX || !knowsY {
		return
	}
	orders := []ir.Pred{g.Pred()}
	if g.Pred().IsEquality() {
		orders = []ir.Pred{ir.ULT, ir.UGT}
	}
	for _, order := range orders {
		gap := y.plus(-1, x)
		if order.IsGreater() {
			gap = gap.negated()
		}
		if !order.HoldsIfEqual() {
			gap.offset--
		}
		p.guess(gap)
	}
}

func (p *problem) onThisTrip(v *ir.Value) (relation, bool) { return just(v), p.indexOf(v) >= 0 }

func (p *problem) onNextTrip(v *ir.Value) (relation, bool) {
	for _, x := range p.variables {
		switch {
		case v == x.next:
			return just(x.phi), true
		case v == x.phi && x.isConstant():
			return just(x.phi).plus(-x.least, relation{offset: 1}), true
		}
	}
	return relation{}, false
}

// sum writes a value as a sum of variables and invariants, as though nothing wrapped.
func (p *problem) sum(v *ir.Value, name naming, depth int) (relation, bool) {
	if v.Op == ir.OpInt && v.Int().SignedBitLen() <= maxFactorBits {
		return relation{offset: v.Int().Int64()}, true
	}
	if !p.loop.Defines(v) {
		return just(v), true
	}
	if r, ok := name(v); ok {
		return r, true
	}
	return p.sumOfOperands(v, name, depth)
}

func (p *problem) sumOfOperands(v *ir.Value, name naming, depth int) (r relation, ok bool) {
	if depth == 0 || v.Op != ir.OpAdd && v.Op != ir.OpSub && !v.Op.IsCast() {
		return relation{}, false
	}
	for i, arg := range v.Args() {
		part, ok := p.sum(arg, name, depth-1)
		if !ok || !isNumber(arg.Type) {
			return relation{}, false
		}
		if v.Op == ir.OpSub && i == 1 {
			part = part.negated()
		}
		r = r.plus(1, part)
	}
	return r, true
}

// A state is the variables, in order, and the number of trips so far, when the header is reached.
type state struct {
	values []linear.Form
	trips  linear.Form
}

func (w *path) firstState() (s state) {
	for _, x := range w.variables {
		s.values = append(s.values, w.read(x.first, w.readsSigned(x.phi)))
	}
	return s
}

func (w *path) nextState() state {
	s := state{trips: w.presentState().trips.Offset(1)}
	for _, x := range w.variables {
		s.values = append(s.values, w.read(x.next, w.readsSigned(x.phi)))
	}
	return s
}

// presentState returns the state of the trip in hand, and assumes the relations of it.
// That waits until a variable is read, since a path to a check after the loop may not go through the loop.
func (w *path) presentState() *state {
	if w.present != nil {
		return w.present
	}
	s := &state{trips: w.newVar()}
	w.system.NonNegative(s.trips)
	var wrapping []int
	for i, x := range w.variables {
		keepsPace := slices.ContainsFunc(w.relations, x.beyond(x.least).equals) && slices.ContainsFunc(w.relations, x.beyond(x.most).negated().equals)
		switch {
		case x.isConstant() && keepsPace:
			s.values = append(s.values, w.paced(x, s))
		case x.isConstant() && len(w.growths) > 0:
			wrapping = append(wrapping, i)
			fallthrough
		default:
			s.values = append(s.values, w.newVar())
		}
	}
	w.present = s
	for _, claim := range w.formsOf(w.relations, *s) {
		w.system.NonNegative(claim)
	}
	// A counter that may wrap still has the remainder that its steps give it.
	for _, i := range wrapping {
		x := w.variables[i]
		signed := w.readsSigned(x.phi)
		w.system.Zero(w.wrap(s.values[i], x.phi.Type, signed).Minus(w.wrap(w.paced(x, s), x.phi.Type, signed)))
	}
	return s
}

// paced returns the value that a variable with a constant step has if it does not wrap.
func (w *path) paced(x variable, s *state) linear.Form {
	return w.read(x.first, w.readsSigned(x.phi)).Plus(s.trips.Times(x.least))
}

func (p *problem) indexOf(phi *ir.Value) int {
	return slices.IndexFunc(p.variables, func(x variable) bool { return x.phi == phi })
}

func (w *path) readVariable(phi *ir.Value, signed bool) linear.Form {
	switch i := w.indexOf(phi); {
	case i < 0:
		return w.newVar()
	case signed != w.readsSigned(phi):
		return w.convert(phi, signed)
	default:
		return w.presentState().values[i]
	}
}

func (w *path) formsOf(relations []relation, s state) []linear.Form {
	forms := make([]linear.Form, len(relations))
	for i, r := range relations {
		forms[i] = s.trips.Times(r.trips).Offset(r.offset)
		for _, t := range r.terms {
			if j := w.indexOf(t.value); j >= 0 {
				forms[i] = forms[i].Plus(s.values[j].Times(t.times))
			} else {
				forms[i] = forms[i].Plus(w.read(t.value, w.readsSigned(t.value)).Times(t.times))
			}
		}
	}
	return forms
}
