package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A linear is what the three ways to vectorise h = a×h + x share. Here + and × stand for any that [recur.Linear] allows.
type linear struct {
	*recur.Linear
	powers map[int]*ir.Value // of a
}

// A horner is a linear recurrence of which only the last value is wanted, such as a hash. It is a polynomial in a.
//
//	h = a×h + x[i]   =>   hs = a⁴×hs + x[i:i+4], from {0, 0, 0, h}; and afterwards h = a³×hs[0] + a²×hs[1] + a×hs[2] + hs[3]
type horner struct {
	linear
	sums held
}

// A scan is a linear recurrence of which every value is wanted, such as a running total.
//
//	b[i] = h = a×h + x[i]   =>   b[i:i+4] = {a, a², a³, a⁴}×h + prefixes(x[i:i+4]); h = b[i+3]
//
// The prefixes take as many shuffles as the width has bits (Sklansky's parallel prefix), and wait for no other vector.
type scan struct {
	linear
	terms []*ir.Value
}

// A generator is a scan whose x is invariant, such as a linear congruential generator. Each lane leaps ahead by itself.
//
//	b[i] = h = a×h + x   =>   b[i:i+4] = hs; hs = a⁴×hs + (a³ + a² + a + 1)×x
type generator struct{ linear }

// findLinear gives a carrier to a phi that is a linear recurrence, or to its next value; from which the phi then follows as any other does.
func (g *legality) findLinear(phi *ir.Value) {
	found := g.body().FindLinear(phi)
	if found == nil {
		return
	}
	r := linear{found, map[int]*ir.Value{}}
	// Before the first trip the mask has not been applied, and an early exit may want the value there.
	if g.body().IsPrivate(phi) && (r.Mask == nil || g.exits == nil) {
		g.carriers[phi] = &horner{linear: r}
	} else if slices.ContainsFunc(r.inputs(g), g.Defines) || slices.ContainsFunc(r.Steps, func(v *ir.Value) bool { return v.Op == ir.OpPhi }) {
		g.carriers[r.Next] = &scan{linear: r}
	} else {
		g.carriers[r.Next] = &generator{r}
	}
}

func (*horner) String() string { return "a linear recurrence" }

func (*scan) String() string { return "a running total" }

func (*generator) String() string { return "a generator" }

func (r *linear) inputs(g *legality) (inputs []*ir.Value) {
	for _, step := range r.Steps {
		inputs = step.AppendArgs(inputs)
		if step.Op == ir.OpPhi {
			inputs = g.conditionsOf(inputs, step.Block(), true)
		}
	}
	return slices.DeleteFunc(inputs, r.Contains)
}

func (r *linear) reset() { clear(r.powers) }

func (r *linear) held() []*ir.Type { return []*ir.Type{r.Phi.Type} }

// prices returns the costs of computing x, of a +, and of a × by the same in all lanes and by others in each.
func (r *linear) prices(p *plan, width int) (term, plus, times, timesEach target.Cost) {
	t, lane := p.f.Target, r.Phi.Type
	plus = t.Price(target.Operation{Op: r.Op, Intrinsic: r.Intrinsic, Type: lane}.Widened(width), target.Time)
	for _, step := range r.Steps {
		switch {
		case r.OnlyScales(step) || p.body().Arms(step) == nil && step.AnyArg(r.OnlyScales):
			// It has the identity for an operand, and folds away.
		case step.Op == ir.OpPhi:
			term += (step.NumArgs() - 1) * t.OpCost(ir.OpSelect, lane.Vector(width), nil, target.Time)
		default:
			term += p.operationCost(step, width)
		}
	}
	if r.Scale.IsIdentity() {
		return term, plus, 0, 0
	}
	op := target.Operation{Op: ir.OpMul, Type: lane.Vector(width)}
	if r.Scale.Rotation != 0 {
		op.Op, op.Intrinsic = ir.OpCall, ir.FShl
	}
	timesEach, op.Second = t.Price(op, target.Time), target.Constant
	return term, plus, t.Price(op, target.Time), timesEach
}

func (h *horner) cost(p *plan, width int) target.Cost {
	term, plus, times, _ := h.prices(p, width)
	return term + plus + times
}

func (s *scan) cost(p *plan, width int) target.Cost {
	term, plus, times, timesEach := s.prices(p, width)
	round := p.f.Target.ShuffleCost(s.Phi.Type.Vector(width)) + timesEach + plus
	// After the rounds of the prefixes, one more brings in h, and another step hands it on.
	return term + (bits.Len(uint(width-1))+1)*round + times + plus
}

func (g *generator) cost(p *plan, width int) target.Cost {
	_, plus, times, _ := g.prices(p, width)
	return plus + times
}
