package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// An exitTest is a way to leave the loop that cannot be counted.
//
//	for (i = 0; i < n; i++) {        for (i = 0; i+4 <= min(n, length of a); i += 4) {
//	  if (a[i] == k) break;     =>     if (any(a[i:i+4] == k)) break;
//	  b[i] = a[i];                     b[i:i+4] = a[i:i+4];
//	}                                }
//	                                 the original loop, from i
//
// Each step of the vector loop makes the tests for all its trips before anything else. If none leaves they are whole trips,
// like those of any other loop. If one does, nothing has happened yet, and the original loop takes over: it leaves by
// the same exit, with the same values, after the same effects.
//
// It is legal when what the tests need can be done for the trips after the one that leaves, and before the stores.
type exitTest struct {
	from, to *ir.Block // the exit
	// value is what a switch is on, or a condition that leaves if it is leavesIf.
	value    *ir.Value
	leavesIf bool
	spoiler  *spoiler // if this is no exit of the original loop
}

// maxExitTests bounds the uncounted tests of a loop, and how deep its conditions are taken apart.
const maxExitTests = 16

// mayBeSearch is a quick test that spares many loops without a count the analysis.
func mayBeSearch(l *flow.Loop) bool {
	return ir.Any(l.Instrs(), func(v *ir.Value) bool { return v.Op == ir.OpLoad })
}

// findExits sorts the exits of a loop that has no count into tests, and counts that bound the vector loop.
func (g *legality) findExits() {
	g.speculates, g.lastTripIsScalar = true, true
	for _, exit := range g.SCEV.Backedges().Exits {
		b, term := exit.Block, exit.Block.Term()
		switch {
		case exit.Never:
		case exit.Exact != nil:
			g.boundBy(b, exit.Exact)
		case term.Op == ir.OpCondBr:
			g.splitExit(b, term.Arg(0), !g.Contains(term.Succ(0)), maxExitTests)
		default:
			for i, to := range b.Succs() {
				if !g.Contains(to) && slices.Index(b.Succs(), to) == i {
					g.exits = append(g.exits, &exitTest{from: b, to: to, value: term.Arg(0)})
				}
			}
		}
	}
}

// splitExit takes a condition apart into those of which each is enough to leave, as in "i < n && a[i] != k".
func (g *legality) splitExit(b *ir.Block, cond *ir.Value, leavesIf bool, depth int) {
	if op, x, y := guards.Logical(cond); op != 0 && guards.FixesBoth(op, !leavesIf) && depth > 0 {
		g.splitExit(b, x, leavesIf, depth/2)
		g.splitExit(b, y, leavesIf, depth/2)
		return
	}
	if !g.isMasked(b) {
		if count := g.s.CountOfTest(g.Loop.Loop, b.Term(), cond, !leavesIf); count.Exact != nil && g.canExpand(count.Exact) {
			g.boundBy(b, count.Exact)
			return
		}
	}
	g.exits = append(g.exits, &exitTest{from: b, value: cond, leavesIf: leavesIf})
}

// boundBy notes a counted exit. Only if there is just one, at the latch, can the vector loop make the last trip.
// The exits come in the order of the body, so one that follows the latch's first is at the latch too.
func (g *legality) boundBy(b *ir.Block, count *scev.Expr) {
	if g.backedges == nil {
		g.backedges, g.lastTripIsScalar = count, b != g.latch || b.Term().Op != ir.OpCondBr
		return
	}
	g.limitBackedges(count)
}

// limitBackedges ends the vector loop before the trip with some number, unless it is sure to end by that trip anyway.
func (g *legality) limitBackedges(limit *scev.Expr) {
	if g.backedges == nil {
		g.backedges, g.lastTripIsScalar = limit, true
		return
	}
	count, limit := g.s.Widen(g.backedges, limit)
	if !g.s.OnEntry(g.Loop.Loop).Proves(ir.ULE, count, limit) {
		g.backedges, g.lastTripIsScalar = g.s.UMin(count, limit), true
	}
}

func (t *exitTest) inputs(g *legality) []*ir.Value {
	if t.spoiler != nil {
		return append(t.spoiler.guard.Conditions(), t.value)
	}
	return g.conditionsOf([]*ir.Value{t.value}, t.from, false)
}

// checkExits finds what the tests need, and makes sure that it can be done ahead of its turn.
func (g *legality) checkExits() *why.Reason {
	if len(g.exits) > maxExitTests {
		return why.Because("UnknownTripCount", nil, "it has more than %d exits that cannot be counted", maxExitTests)
	}
	var need func(v *ir.Value)
	need = func(v *ir.Value) {
		if g.Defines(v) && !g.ahead.Has(v.ID()) {
			g.ahead.Add(v.ID())
			for _, input := range g.inputsOf(v) {
				need(input)
			}
		}
	}
	for _, t := range g.exits {
		for _, input := range t.inputs(g) {
			need(input)
		}
	}
	for v := range g.Instrs() {
		switch {
		case !g.ahead.Has(v.ID()):
		case v.Op == ir.OpLoad:
			if reason := g.checkLoadAhead(g.Of(v)); reason != nil {
				return reason
			}
		case g.speculates && v.Op != ir.OpPhi && !legal.CanSpeculate(v):
			return why.Because("ExitNeedsTrap", v, "an exit depends on %v, which may trap on the trips after the one that leaves", v)
		}
	}
	if g.backedges == nil || g.speculates && g.exits == nil {
		return unknownCount(g.SCEV.Backedges())
	}
	if most := g.SCEV.Backedges().ConstMax; g.speculates && most != nil {
		g.limitBackedges(most) // the shape is chosen by it, and a test that has no count may be what sets it
	}
	return nil
}

func (g *legality) checkLoadAhead(load *access.Access) *why.Reason {
	if store := g.storeBefore(load); store != nil {
		return why.Because("ExitAfterStore", load.Instr, "an exit depends on %v, which may read what %v has written", load.Instr, store.Instr).
			Try(access.HintToSeparate(load.Instr, store.Instr))
	} else if !g.speculates || load.Step.IsZero() && g.isOnFirstTrip(load.Instr) {
		return nil
	}
	readable := g.readableBackedges(load)
	if readable == nil || !g.canExpand(readable) {
		return why.Because("ExitReadsAhead", load.Instr, "it may leave early, and %v is not known to be readable on the trips after that", load.Instr).
			Try("a dereferenceable attribute or assumption for the array would tell that")
	}
	if !load.Step.IsZero() {
		g.limitBackedges(readable)
	}
	load.Always = false // so that nothing is concluded from its happening
	return nil
}

// storeBefore returns a store that comes before a load in the body, and may touch the same memory; or nil.
func (g *legality) storeBefore(load *access.Access) *access.Access {
	var pairs [][2]*access.Access
	for _, d := range g.Dependences {
		pairs = append(pairs, [2]*access.Access{d.Earlier, d.Later})
	}
	for _, o := range g.Overlaps {
		pairs = append(pairs, o.Pairs...)
	}
	for _, pair := range pairs {
		if pair[1] == load {
			return pair[0]
		}
	}
	return nil
}

// readsAhead reports whether a load is made for trips that the loop may not make, and is known to be safe there.
func (g *legality) readsAhead(load *ir.Value) bool { return g.speculates && g.ahead.Has(load.ID()) }

// precedesExits reports whether an instruction runs even on the trip that leaves the loop.
func (g *legality) precedesExits(v *ir.Value) bool {
	return !slices.ContainsFunc(g.Exiting(), func(b *ir.Block) bool { return !g.f.Dom().Dominates(v.Block(), b) })
}

// isOnFirstTrip reports whether an instruction is sure to run on the first trip, whether that leaves or goes round.
func (g *legality) isOnFirstTrip(v *ir.Value) bool {
	return g.precedesExits(v) && !g.isMasked(v.Block())
}

// readableBackedges returns the number of a trip up to which a load stays aligned and within readable memory, or nil.
// It may be zero even if the first trip's load does not, since the vector loop makes several trips or none.
func (g *legality) readableBackedges(load *access.Access) *scev.Expr {
	stride, constant := load.Stride()
	if !constant || load.Start.Base().Kind != scev.Unknown {
		return nil
	}
	s, base, align := g.s, load.Start.Base().Value, load.Instr.Align()
	bytes := legal.BytesToReadAhead(base, g.preheader.Term())
	if bytes == nil {
		return nil
	}
	// If the first trip makes the load, its address is aligned and no poison.
	offset, x := s.Offset(load.Start), expand.New(s, g.f.Target)
	aligned := pointers.Alignment(base) >= align && s.TrailingZeros(offset) >= bits.TrailingZeros64(uint64(align))
	mayBePoison := offset.Any(func(e *scev.Expr) bool { return e.Kind == scev.Unknown && !x.IsDefined(e.Value, g.preheader.Term()) })
	if !g.isOnFirstTrip(load.Instr) && (!aligned || mayBePoison) {
		return nil
	}
	// The comparisons are unsigned, so that an offset before the object counts as one beyond it.
	size, element := s.Resize(s.Of(bytes), offset.Type, false), s.Int(offset.Type, load.Size)
	entry, lastOffset := s.OnEntry(g.Loop.Loop), s.Sub(s.UMax(size, element), element)
	var room *scev.Expr // the bytes by which the address may move
	switch {
	case stride == 0 && entry.Proves(ir.UGE, size, element) && entry.Proves(ir.ULE, offset, lastOffset):
		return s.Int(offset.Type, 0)
	case stride == 0:
		return nil
	case stride > 0:
		room = s.Sub(s.UMax(lastOffset, offset), offset)
	default:
		room = s.Select(s.Cmp(ir.ULE, offset, lastOffset), offset, s.Int(offset.Type, 0))
	}
	return entry.Simplify(s.UDiv(room, s.Int(offset.Type, max(stride, -stride))))
}

// checkHoisting refuses to move before the loop what may trap, and what an exit on the first trip would have skipped.
func (p *plan) checkHoisting() *why.Reason {
	for _, v := range p.needed {
		if p.speculates && p.uniforms[v] && !p.ahead.Has(v.ID()) && !legal.CanSpeculate(v) && !p.isOnFirstTrip(v) {
			return why.Because("ExitNeedsTrap", v, "%v would be done before the loop, where it may trap though an exit comes first", v)
		}
	}
	return nil
}

// longestSearchStep returns how many trips at a time are worth testing. The original loop may have to make nearly all of them again.
func (p *plan) longestSearchStep() int {
	const ifSkipped, ifRepeated = 64, 32
	if p.skipsToExit(ifSkipped) {
		return ifSkipped
	}
	return ifRepeated
}

// exitsCost returns what it takes to join the tests' masks and branch on them.
func (p *plan) exitsCost() target.Cost {
	if p.exits == nil {
		return 0
	}
	cost := branchCost + p.f.Target.MaskTestCost()
	for _, t := range p.exits {
		switch {
		case t.spoiler != nil:
			cost += t.spoiler.cost()
		case t.to != nil:
			cost += 2 * t.from.Term().NumArgs() // a comparison and an or for each case
		default:
			cost++
		}
	}
	return cost
}
