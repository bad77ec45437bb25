package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// An earlyExit is the vector loop's way out before a step in which some trip leaves.
type earlyExit struct {
	block   *ir.Block
	skips   bool                    // to the very trip that leaves
	leaving []*ir.Value             // the lanes that leave, in the order of their trips
	resumed map[*ir.Value]*ir.Value // the values with which the header's phis go on
}

// emitExitTests makes the loads that the tests need, and the branch out of the vector loop.
func (e *emitter) emitExitTests() {
	if e.exits == nil {
		return
	}
	for _, a := range e.Accesses {
		if e.ahead.Has(a.Instr.ID()) {
			e.emitAccess(e.recipes[a.Instr])
		}
	}
	x := &earlyExit{resumed: map[*ir.Value]*ir.Value{}}
	var byTest [][]*ir.Value
	for _, t := range e.exits {
		// The lanes after the first that leaves may be poison, and so may that lane's later tests. Frozen, they cannot hide it.
		leaving := e.frozen(e.leavingBy(t))
		byTest = append(byTest, leaving)
		if x.leaving != nil {
			leaving = e.zip(ir.OpOr, x.leaving, leaving)
		}
		x.leaving = leaving
	}
	for _, phi := range e.recurrences {
		x.resumed[phi] = e.carry(e.startOf(phi), func() *ir.Value { return e.lane(phi.ArgFrom(e.latch), e.step()-1) })
	}
	anyLeaves := e.combineAll(recur.Operation{Op: ir.OpOr}, x.leaving)
	if e.unrolled != nil {
		x.leaving = nil
		for part := range e.parts {
			for _, leaving := range byTest {
				x.leaving = append(x.leaving, leaving[part])
			}
		}
	}
	stay := e.newBlock(e.b.Block, "vector.stay")
	x.block = e.newBlock(stay, "vector.early")
	e.b.CondBr(anyLeaves, x.block, stay)
	e.b.Block, e.early = stay, x
}

// leavingBy returns the lanes whose trips leave by a test, if they come so far.
func (e *emitter) leavingBy(t *exitTest) []*ir.Value {
	var leaving, reached []*ir.Value
	switch values := e.vector(t.value); {
	case t.spoiler != nil:
		leaving, reached = t.spoiler.lanes(e, e.frozen(values)), e.passes(t.spoiler.guard)
	case t.to != nil:
		leaving, reached = e.goingTo(t.from, t.to), e.mask(nil, t.from)
	case t.leavesIf:
		leaving, reached = values, e.mask(nil, t.from)
	default:
		leaving, reached = e.each(func(part int) *ir.Value { return e.b.Not(values[part]) }), e.mask(nil, t.from)
	}
	if reached[0].IsAllOnes() {
		return leaving
	}
	return e.each(func(part int) *ir.Value { return e.b.LogicalAnd(reached[part], leaving[part]) })
}

// onlySearches reports whether the trips before the one that leaves leave no trace but in the counters.
func (p *plan) onlySearches() bool {
	onlyCounts := ir.All(p.Header.Phis(), func(phi *ir.Value) bool { return p.inductions[phi] != nil })
	return p.exits != nil && onlyCounts && !slices.ContainsFunc(p.Accesses, (*access.Access).Writes)
}

// skipsToExit reports whether the original loop can take over at the very trip that leaves.
func (p *plan) skipsToExit(step int) bool {
	count := target.Operation{Op: ir.OpCall, Intrinsic: p.firstLaneCount(), Type: p.f.Module().Int(step * p.lanesPerTrip())}
	return p.onlySearches() && p.f.Target.CanAdd(p.f.Func, count)
}

// firstLaneCount returns the intrinsic that counts the clear lanes at the start of a mask, once that is an integer.
func (p *plan) firstLaneCount() ir.Intrinsic {
	if p.f.Module().Layout.BigEndian {
		return ir.Ctlz
	}
	return ir.Cttz
}

// fillEarlyExit computes the values with which the original loop goes on from the early exit, if there is one.
func (e *emitter) fillEarlyExit() {
	if e.early == nil {
		return
	}
	x, m, after := e.early, e.f.Module(), e.b.Block
	x.block.PlaceAfter(after)
	rewrite.EndVariables(e.Blocks(), x.block)
	e.b.Block = x.block
	trip := e.index
	x.skips = e.skipsToExit(e.step())
	if x.skips {
		n := e.step() * e.lanesPerTrip()
		mask := e.b.Cast(ir.OpBitCast, e.b.Shuffle(e.concatenate(x.leaving), nil, lanes.Ramp(0, n)), m.Int(n))
		before := e.b.Resize(e.b.Intrinsic(e.firstLaneCount(), mask, m.Bool().Bool(true)), trip.Type, false)
		if shift := bits.TrailingZeros(uint(e.lanesPerTrip())); shift > 0 {
			before = e.b.LShr(before, trip.Type.Int(int64(shift)))
		}
		trip = e.b.Add(trip, before)
	}
	resumed := x.resumed
	for phi := range e.Header.Phis() {
		switch s, red := e.summaryOf(phi), e.reductionOf(phi); {
		case e.inductions[phi] != nil:
			resumed[phi] = e.inductionAt(phi, trip)
		case s != nil:
			resumed[phi] = s.result(e, beforeStep)
		case red != nil:
			resumed[phi] = e.finish(red, e.vector(phi))
		}
	}
	x.block, e.b.Block = e.b.Block, after
}

// joinEarlyExits leads the early exits of all the vector loops to the original loop's preheader.
func (e *emitter) joinEarlyExits(exits []*earlyExit) {
	for _, x := range exits {
		ir.Builder{Block: x.block, Loc: e.latch.Term().Loc}.Br(e.preheader)
		for phi := range e.Header.Phis() {
			e.startOf(phi).AddIncoming(x.resumed[phi], x.block)
		}
	}
}

// dropScalarBackedge turns the original loop into straight code, if it is entered only for a trip that is known to leave.
func (e *emitter) dropScalarBackedge(exits []*earlyExit) {
	leavesAtOnce := func(pred *ir.Block) bool {
		return slices.ContainsFunc(exits, func(x *earlyExit) bool { return x.block == pred && x.skips })
	}
	if exits == nil || e.preheader.IsErased() || !ir.All(slices.Values(e.preheader.Preds()), leavesAtOnce) {
		return
	}
	// A freeze may come out otherwise the second time.
	if ir.Any(e.Instrs(), func(v *ir.Value) bool { return v.Op == ir.OpFreeze }) {
		return
	}
	from := e.exits[0].from
	hasOneWayOut := from.Term().Op == ir.OpCondBr && !e.isMasked(from) && !slices.ContainsFunc(e.exits, func(t *exitTest) bool { return t.from != from })
	if !hasOneWayOut {
		rewrite.BreakBackedge(e.Loop.Loop)
		return
	}
	stay := slices.IndexFunc(from.Succs(), e.Contains)
	rest := from.Succs()[stay]
	rewrite.KeepEdge(from, from.Succs()[1-stay])
	rewrite.DeleteCutOff(e.f.Flow, rest)
}
