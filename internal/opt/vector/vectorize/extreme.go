package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// An extreme is a minnum or maxnum of terms that may be NaNs. It matters where a signalling one comes, so the vector loop
// gives way to the original at the first NaN. Up to there it is a reduction, and a cheaper one for meeting none.
//
//	m = fmax(m, a[i])   =>   if (any(isnan(a[i:i+4]))) break; ms = fmax(ms, a[i:i+4])
type extreme struct {
	recur.Operation
	phi, term *ir.Value
	bests     held
}

// findExtreme reports whether a phi is an extreme.
func (g *legality) findExtreme(phi *ir.Value) bool {
	op, term := g.body().FloatExtreme(phi)
	if term == nil || !g.body().IsPrivate(phi) {
		return false
	}
	g.carriers[phi] = &extreme{Operation: op, phi: phi, term: term}
	g.exits = append(g.exits, &exitTest{value: term, best: phi, guard: &recur.Guard{Holds: true}})
	return true
}

func (*extreme) String() string { return "a minimum or maximum" }

func (x *extreme) reset() { x.bests = held{} }

func (x *extreme) inputs(*legality) []*ir.Value { return []*ir.Value{x.term} }

func (x *extreme) held() []*ir.Type { return []*ir.Type{x.phi.Type} }

func (x *extreme) cost(p *plan, width int) target.Cost {
	return p.f.Target.OpCost(ir.OpFCmp, x.phi.Type.Vector(width), nil, target.Time)
}

func (x *extreme) resultCost(p *plan, width int) target.Cost {
	return p.reductionCost(x.Operation, x.phi.Type, width)
}

func (x *extreme) vectors(e *emitter) []*ir.Value {
	start, op := e.vector(e.startOf(x.phi)), x.Operation
	op.Flags |= ir.NoNaNs
	e.hold(&x.bests, func(part int) *ir.Value { return start[part] }, func() {
		terms := e.vector(x.term)
		x.bests[afterStep] = e.each(func(part int) *ir.Value { return lanes.Combine(e.b, op, x.bests[beforeStep][part], terms[part]) })
	})
	return x.bests[beforeStep]
}

func (x *extreme) result(e *emitter, at moment) *ir.Value {
	op := x.Operation
	op.Flags |= ir.NoNaNs
	best := e.combineAll(op, x.bests[at])
	if at == afterStep {
		return best
	}
	// Before the first step the start may be a NaN, or break the update's flags.
	return e.b.Select(e.b.Cmp(ir.EQ, e.index, e.done), e.startOf(x.phi), best)
}
