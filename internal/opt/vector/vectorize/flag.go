package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A flag is "all of" or "any of", written with a short circuit. Each lane notes whether a trip of its own has settled it.
//
//	ok = ok && a[i] > 0   =>   settled |= a[i:i+4] <= 0; and afterwards ok = ok && !any(settled)
//
// The guard is frozen, since the loop would not have looked at it once the flag had settled.
type flag struct {
	*recur.Flag
	settled held
}

// findFlag summarises a phi that is a flag.
func (g *legality) findFlag(phi *ir.Value) {
	found := g.body().FindFlag(phi)
	if found == nil || !g.body().IsPrivate(phi) {
		return
	}
	g.carriers[phi] = &flag{Flag: found}
}

func (*flag) String() string { return "a flag" }

func (f *flag) reset() { f.settled = held{} }

func (f *flag) inputs(*legality) []*ir.Value { return f.Guard.Conditions() }

func (f *flag) held() []*ir.Type { return []*ir.Type{f.Phi.Module().Bool()} }

func (f *flag) cost(*plan, int) target.Cost { return len(f.Guard.Conditions()) }

func (*flag) resultCost(*plan, int) target.Cost { return branchCost }

func (f *flag) vectors(e *emitter) []*ir.Value {
	none := e.vector(e.f.Module().Bool().Zero())
	e.hold(&f.settled, func(part int) *ir.Value { return none[part] }, func() {
		f.settled[afterStep] = e.zip(ir.OpOr, f.settled[beforeStep], e.passes(f.Guard))
	})
	return f.settled[beforeStep]
}

func (f *flag) result(e *emitter, at moment) *ir.Value {
	start, settled := e.startOf(f.Phi), e.combineAll(recur.Operation{Op: ir.OpOr}, f.settled[at])
	truth := e.b.Select(settled, settled.Type.Bool(f.Settled), e.b.Cmp(ir.NE, start, start.Type.Zero()))
	return e.b.Resize(truth, f.Phi.Type, false)
}
