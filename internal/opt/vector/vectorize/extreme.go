package vectorize

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// An extreme is a minnum or maxnum of terms whose order may show: it matters where a signalling NaN comes, and of two zeros
// a machine gives whichever stands in one place. So the vector loop gives way to the original at the first NaN or -0.
// Up to there it is a reduction, and a cheaper one for meeting none.
//
//	m = fmax(m, a[i])   =>   if (any(a[i:i+4] is a NaN or -0)) break; ms = fmax(ms, a[i:i+4])
type extreme struct {
	recur.Operation
	phi, term *ir.Value
	first     *ir.Value // see start
	bests     held
}

// findExtreme summarises a phi that is an extreme.
func (g *legality) findExtreme(phi *ir.Value) {
	op, term := g.body().FloatExtreme(phi)
	if term == nil || !g.body().IsPrivate(phi) {
		return
	}
	zerosShow := !op.Flags.Has(ir.NoSignedZeros)
	if zerosShow && facts.MayFlushSubnormals(g.f.Func) {
		return // a tiny number then ties with the zeros too
	}
	op.Flags = op.Flags&^ir.NoInfs | ir.NoNaNs
	x := &extreme{Operation: op, phi: phi, term: term}
	g.carriers[phi] = x
	mayBeNegZero := func(v *ir.Value) bool { return zerosShow && !facts.Query{}.Never(v, facts.NegZero) }
	g.exits = append(g.exits, &exitTest{value: term, spoiler: &spoiler{
		start: x.start, guard: &recur.Guard{Holds: true},
		negZeroValue: mayBeNegZero(term), negZeroStart: mayBeNegZero(phi.ArgFrom(g.preheader)),
	}})
}

const floatExtreme = "a minimum or maximum that treats NaNs as the source does"

func (*extreme) String() string { return floatExtreme }

func (x *extreme) reset() { x.first, x.bests = nil, held{} }

func (x *extreme) inputs(*legality) []*ir.Value { return []*ir.Value{x.term} }

func (x *extreme) held() []*ir.Type { return []*ir.Type{x.phi.Type} }

func (x *extreme) cost(p *plan, width int) target.Cost {
	return p.f.Target.OpCost(ir.OpFCmp, x.phi.Type.Vector(width), nil, target.Time)
}

func (x *extreme) resultCost(p *plan, width int) target.Cost {
	return p.reductionCost(x.Operation, x.phi.Type, width)
}

// start returns what the lanes start from. A quiet NaN, which is how one says "none yet", loses to any term, as the worst infinity does.
func (x *extreme) start(e *emitter) *ir.Value {
	if x.first != nil {
		return x.first
	}
	t, start, b := x.phi.Type, e.frozenStart(x.phi), e.setup
	worst := t.Float(math.Inf(1))
	if x.Intrinsic == ir.MaxNum {
		worst = t.Float(math.Inf(-1))
	}
	integer := t.Module.Int(int(t.BitSize()))
	quiet := b.Cast(ir.OpBitCast, t.Float(math.Float64frombits(quietNaN)), integer)
	isQuiet := b.Cmp(ir.EQ, b.And(b.Cast(ir.OpBitCast, start, integer), quiet), quiet)
	x.first = b.Select(isQuiet, worst, start)
	return x.first
}

// quietNaN has the bits that all quiet NaNs have.
const quietNaN = 0x7FF8 << 48

func (x *extreme) vectors(e *emitter) []*ir.Value {
	start := e.vector(x.start(e))
	e.hold(&x.bests, func(part int) *ir.Value { return start[part] }, func() {
		terms := e.vector(x.term)
		x.bests[afterStep] = e.each(func(part int) *ir.Value {
			return lanes.Combine(e.b, x.Operation, x.bests[beforeStep][part], terms[part])
		})
	})
	return x.bests[beforeStep]
}

func (x *extreme) result(e *emitter, at moment) *ir.Value {
	best := e.combineAll(x.Operation, x.bests[at])
	if at == afterStep {
		return best
	}
	return e.startOr(x.phi, best) // which may be a NaN
}
