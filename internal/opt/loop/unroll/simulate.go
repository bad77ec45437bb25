package unroll

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// maxSimulatedTrips bounds the trips that are simulated to see what unrolling would fold.
const maxSimulatedTrips = 16

// A simulation runs a loop's trips on what is constant in them.
type simulation struct {
	*candidate
	known            map[*ir.Value]*ir.Value
	args             []*ir.Value
	rolled, unrolled int
}

// simulate returns the size of all that the trips execute, and of what would be left of that after unrolling. It gives up past a limit.
func (c *candidate) simulate(count, limit int) (rolled, unrolled int, ok bool) {
	if count > maxSimulatedTrips || !c.loop.IsInnermost() || c.size > limit {
		return 0, 0, false
	}
	sim := simulation{candidate: c, known: map[*ir.Value]*ir.Value{}}
	from := c.loop.Preheader()
	for range count {
		entering := map[*ir.Value]*ir.Value{}
		for phi := range c.loop.Header.Phis() {
			if v := sim.value(phi.ArgFrom(from)); v.IsConst() {
				entering[phi] = v
			}
		}
		sim.known, from = entering, c.loop.Latch()
		if sim.trip(); sim.unrolled > limit {
			return 0, 0, false
		}
	}
	return sim.rolled, sim.unrolled, true
}

func (sim *simulation) value(v *ir.Value) *ir.Value {
	if known := sim.known[v]; known != nil {
		return known
	}
	return v
}

func (sim *simulation) trip() {
	var reached ir.Set
	reached.Add(sim.loop.Header.ID())
	for _, b := range sim.loop.Blocks() {
		if !reached.Has(b.ID()) {
			continue
		}
		term, succs := b.Term(), b.Succs()
		for v := range b.Instrs() {
			cost := sim.f.Target.Cost(v, target.Size)
			if sim.rolled += cost; v != term && !sim.folds(v) {
				sim.unrolled += cost
			}
		}
		if term.NumArgs() > 0 {
			if only := rewrite.KnownTarget(term, sim.value(term.Arg(0))); only != nil {
				succs = []*ir.Block{only}
			} else {
				sim.unrolled += sim.f.Target.Cost(term, target.Size)
			}
		}
		for _, succ := range succs {
			reached.Add(succ.ID())
		}
	}
}

// folds reports whether an instruction would go on this trip, and notes its value if that is constant.
func (sim *simulation) folds(v *ir.Value) bool {
	if v.Op == ir.OpPhi || v.HasSideEffects() {
		return false
	}
	informed, constantOffset := false, v.Op == ir.OpGEP
	sim.args = sim.args[:0]
	for i, arg := range v.Args() {
		value := sim.value(arg)
		sim.args, informed = append(sim.args, value), informed || value != arg
		constantOffset = constantOffset && (i == 0 || value.IsConst())
	}
	if !informed {
		return false
	}
	var result *ir.Value
	if v.Op == ir.OpLoad {
		result = fold.Load(v.Type, sim.args[0])
	} else {
		result = fold.With(v, sim.args)
	}
	if result != nil && result.IsConst() {
		sim.known[v] = result
	}
	return result != nil || constantOffset
}
