package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A checksum is the sum of a running total's values, as in Fletcher's. It needs none of them, so it needs no shuffle.
//
//	a += x[i]; b += a   =>   as += x[i:i+4]; bs += as, from zero
//	                         and afterwards b += trips×a + 4×sum(bs) - sum({0, 1, 2, 3}×as)
//
// A term counts in b once for each trip from its own on. In bs it counts once for each step from its own on,
// and in its own step the lanes before it are trips too many.
type checksum struct {
	phi    *ir.Value
	total  *horner
	before bool // it adds the total as it was before the trip's term
	sums   held
}

// findChecksum summarises a phi that is a running total that only one of the others looks at, to sum it. It reports whether it did.
func (g *legality) findChecksum(phi *ir.Value, r *recur.Linear, others []*ir.Value) bool {
	if r.Op != ir.OpAdd || !r.Scale.IsIdentity() || r.Mask != nil {
		return false
	}
	for _, other := range others {
		is, before := r.SumOf(other)
		if is && g.carriers[other] == nil && g.body().IsPrivate(other) && g.body().IsPrivate(phi, other) {
			total := &horner{linear: linear{r, map[int]*ir.Value{}}, freezes: before}
			g.carriers[phi], g.carriers[other] = total, &checksum{phi: other, total: total, before: before}
			return true
		}
	}
	return false
}

func (*checksum) String() string { return "a sum of its values" }

func (c *checksum) reset() { c.sums = held{} }

func (c *checksum) inputs(*legality) []*ir.Value { return nil }

func (c *checksum) held() []*ir.Type { return []*ir.Type{c.phi.Type} }

func (c *checksum) cost(p *plan, width int) target.Cost {
	return p.f.Target.OpCost(ir.OpAdd, c.phi.Type.Vector(width), nil, target.Time)
}

func (c *checksum) resultCost(p *plan, width int) target.Cost {
	return p.f.Target.OpCost(ir.OpMul, c.phi.Type.Vector(width), nil, target.Time) + c.total.resultCost(p, width)
}

func (c *checksum) vectors(e *emitter) []*ir.Value {
	e.vector(c.total.Phi)
	e.hold(&c.sums, func(int) *ir.Value { return c.total.identity(e) }, func() {
		c.total.advance(e)
		c.sums[afterStep] = e.zip(ir.OpAdd, c.sums[beforeStep], c.total.sums[afterStep])
	})
	return c.sums[beforeStep]
}

func (c *checksum) result(e *emitter, at moment) *ir.Value {
	t, lag := c.phi.Type.Vector(e.width), 0
	if c.before {
		lag = 1 // each term then counts once less
	}
	shares := e.each(func(part int) *ir.Value {
		tooMany := e.b.Add(e.tripNumbers(c.phi.Type), t.Int(int64(part*e.width+lag)))
		return e.b.Sub(e.b.Mul(c.sums[at][part], t.Int(int64(e.step()))), e.b.Mul(c.total.sums[at][part], tooMany))
	})
	// The total's start counts on every trip. But it is in the last lane, where it has been taken for a term.
	start := e.b.Mul(e.frozenStart(c.total.Phi), c.phi.Type.Int(int64(e.step()-1+lag)))
	return e.b.Add(e.b.Add(e.startOf(c.phi), start), e.combineAll(c.total.Operation, shares))
}
