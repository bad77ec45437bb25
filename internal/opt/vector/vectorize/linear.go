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
	freezes bool // its terms, since a checksum of the values before them owes nothing to the last
	sums    held
}

// A scan is a linear recurrence of which every value is wanted, such as a running total.
//
//	b[i] = h = a×h + x[i]   =>   twos[i:i+4]  = a×x[i-1:i+3] + x[i:i+4]
//	                             fours[i:i+4] = a²×twos[i-2:i+2] + twos[i:i+4]
//	                             b[i:i+4]     = a⁴×b[i-4:i] + fours[i:i+4]
//
// The earlier lanes come from the vector before, by a shuffle. Only the last line makes one vector wait for another.
type scan struct {
	linear
	terms []*ir.Value
}

// A generator is a scan whose x is invariant, such as a linear congruential generator. Each lane leaps ahead by itself.
//
//	b[i] = h = a×h + x   =>   b[i:i+4] = hs; hs = a⁴×hs + (a³ + a² + a + 1)×x
type generator struct{ linear }

// carryLinear gives a carrier to a phi that is a linear recurrence, or to its next value; from which the phi then follows as any other does.
func (g *legality) carryLinear(phi *ir.Value, found *recur.Linear) {
	r := linear{found, map[int]*ir.Value{}}
	if g.body().IsPrivate(phi) {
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

// forgets reports whether old terms are shifted out, as in "n = n×10 + digit" or "word = word<<8 | byte".
func (r *linear) forgets() bool { return r.Scale.Factor.TrailingZeros() > 0 }

func (r *linear) reset() { clear(r.powers) }

func (r *linear) held() []*ir.Type { return []*ir.Type{r.Phi.Type} }

// prices returns the costs of computing x, of a +, and of a ×.
func (r *linear) prices(p *plan, width int) (term, plus, times target.Cost) {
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
		return term, plus, 0
	}
	op := target.Operation{Op: ir.OpMul, Type: lane.Vector(width), Second: target.Constant}
	if r.Scale.Rotation != 0 {
		op.Op, op.Intrinsic = ir.OpCall, ir.FShl
	}
	return term, plus, t.Price(op, target.Time)
}

func (h *horner) cost(p *plan, width int) target.Cost {
	term, plus, times := h.prices(p, width)
	return term + plus + times
}

func (h *horner) resultCost(p *plan, width int) target.Cost {
	_, _, times := h.prices(p, width)
	return times + p.reductionCost(h.Operation, h.Phi.Type, width)
}

func (s *scan) cost(p *plan, width int) target.Cost {
	term, plus, times := s.prices(p, width)
	shift := 2 * p.f.Target.ShuffleCost(s.Phi.Type.Vector(width)) // of two vectors
	return term + bits.Len(uint(width-1))*(shift+times+plus) + times + plus
}

func (g *generator) cost(p *plan, width int) target.Cost {
	_, plus, times := g.prices(p, width)
	return plus + times
}
