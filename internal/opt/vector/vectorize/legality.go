package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// maxBody bounds the instructions of a loop, and so the depth of the walks over their operands.
const maxBody = 2000

// A legality is the proof that a loop may be vectorised.
type legality struct {
	*access.Loop
	f                *pass.Func
	s                *scev.Analysis
	preheader, latch *ir.Block
	backedges        *scev.Expr
	maxWidth         int
	onEveryTrip      ir.Set // of blocks

	inductions  map[*ir.Value]*induction
	reductions  []*reduction
	recurrences []*ir.Value // first-order: phis that take a value of the trip before
	carriers    map[*ir.Value]carrier
	exits       []*exitTest
	ahead       ir.Set // the values that the exits' tests need
	// speculates says that the loop has no count, so that the tests are also made for trips that it does not make.
	speculates bool
	// lastTripIsScalar says that the original loop must make at least the last trip, so that only it is ever left.
	lastTripIsScalar bool

	// obstacle is why the body cannot run in vectors as it stands. Reordering it, or keeping its cycles scalar, gets round that.
	obstacle    *why.Reason
	isReordered bool
	cycles      map[*ir.Value]*cycle // by member
}

func checkLegality(f *pass.Func, l *flow.Loop, r request) (*legality, *why.Reason) {
	if !l.IsSimplified() {
		return nil, rewrite.NotSimplified(l)
	} else if !legal.CanAddVectors(f.Func) || !legal.HasDefaultFloatEnvironment(f.Func) {
		return nil, why.Because("NoImplicitFloat", nil, "the function is marked noimplicitfloat or strictfp")
	}
	if reason := checkInstrs(l, f.Target); reason != nil {
		return nil, reason
	}
	g := &legality{f: f, s: f.SCEV(), preheader: l.Preheader(), latch: l.Latch(), inductions: map[*ir.Value]*induction{}}
	g.carriers = map[*ir.Value]carrier{}
	assumed := g.s.Predicated(l)
	counts := assumed.Backedges()
	if counts.Exact == nil && !mayBeSearch(l) {
		return nil, unknownCount(counts)
	}
	info, reason := access.AnalyseWith(l, g.s, assumed, f.Alias(), r.bets)
	if reason != nil {
		return nil, reason
	}
	g.Loop, g.backedges = info, info.SCEV.Backedges().Exact
	if g.isPlainlyCyclic(r) {
		_, limit := g.widthWithin(r)
		return g, limit
	}
	for b, dom := g.latch, f.Dom(); b != g.preheader; b = dom.IDom(b) {
		g.onEveryTrip.Add(b.ID())
	}
	// The vector loop runs whole trips, and a trip that leaves before the latch is not whole.
	g.lastTripIsScalar = len(l.Exiting()) > 1 || !l.IsRotated() || g.latch.Term().Op != ir.OpCondBr
	if g.backedges == nil {
		g.findExits()
	}
	reason = g.classifyPhis(r)
	if reason == nil {
		reason = g.schedule(r)
	}
	if reason == nil {
		reason = g.checkExits()
	}
	if reason == nil && !g.canExpand(g.backedges) {
		reason = why.Because("CountNotAvailable", nil, "its trip count cannot be computed before it starts")
	}
	return g, reason
}

func unknownCount(counts *scev.Counts) *why.Reason {
	if counts.Why == nil {
		return why.Because("UnknownTripCount", nil, "it never ends")
	}
	return why.Because("UnknownTripCount", counts.Why.At, "its trip count is not known: %v", counts.Why)
}

func (g *legality) canExpand(exprs ...*scev.Expr) bool {
	x := expand.New(g.s, g.f.Target)
	return !slices.ContainsFunc(exprs, func(e *scev.Expr) bool { return e == nil || !x.CanExpand(e, g.preheader.Term()) })
}

// checkInstrs wants a body without cycles, of instructions on scalars that can run under a mask.
func checkInstrs(l *flow.Loop, t *target.Target) *why.Reason {
	var passed ir.Set
	size := 0
	for _, b := range l.Blocks() {
		passed.Add(b.ID())
		size += b.Len()
		term := b.Term()
		// The blocks are in reverse post-order, so any other edge backwards is part of an irreducible cycle.
		closesCycle := slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return succ != l.Header && passed.Has(succ.ID()) })
		if term.Op.IsCall() {
			return whyNotCall(term)
		} else if !term.Op.IsBranch() || b.IsPinned() || closesCycle {
			return why.Because("ControlFlow", term, "the control flow at %v cannot be turned into masks", term)
		} else if size > maxBody {
			return why.Because("TooLarge", nil, "it has more than %d instructions", maxBody)
		}
		for v := range b.Instrs() {
			if reason := checkInstr(v); reason != nil {
				return reason
			} else if !t.CanWiden(v) {
				return why.Because("VectorUnitDiffers", v, "the target's vectors do not compute %v as its scalars do", v)
			}
		}
	}
	return nil
}

func checkInstr(v *ir.Value) *why.Reason {
	operands := v.NumArgs()
	if v.Op == ir.OpCall {
		if v.Intrinsic().IsMarker() {
			return nil
		}
		operands = v.NumCallArgs()
		// An intrinsic can always be done lane by lane. What a call does to memory is for the access analysis to judge.
		hasVectorForm := v.Intrinsic() != ir.NoIntrinsic || len(variantsOf(v)) > 0
		if !hasVectorForm || !legal.CanCopy(v) || legal.UsesFloatEnvironment(v) || len(v.Site().Bundles) > 0 {
			return whyNotCall(v)
		}
	}
	scalar := lanes.IsElement(v.Type) || v.Type.IsVoid()
	for i := range operands {
		scalar = scalar && lanes.IsElement(v.Arg(i).Type)
	}
	if !scalar {
		return why.Because("NotScalar", v, "%v works on a vector or a structure", v)
	}
	return nil
}

func whyNotCall(call *ir.Value) *why.Reason {
	if libfunc.Of(call).IsMath() && call.MayWrite() {
		return why.Because("Call", call, "the call %v may set errno", call)
	}
	return why.Because("Call", call, "the call %v has no vector form", call)
}

// isMasked reports whether a block runs on only some trips. In the vector loop no exit is taken.
func (g *legality) isMasked(b *ir.Block) bool { return !g.onEveryTrip.Has(b.ID()) }

// branchesWithin reports whether a block chooses between two of the loop's blocks.
func (g *legality) branchesWithin(b *ir.Block) bool {
	inside := slices.DeleteFunc(slices.Clone(b.Succs()), func(succ *ir.Block) bool { return !g.Contains(succ) })
	return len(slices.Compact(inside)) > 1
}

// conditionsOf appends the values that decide whether a block runs, or with all set, by which edge it is entered.
func (g *legality) conditionsOf(conditions []*ir.Value, b *ir.Block, all bool) []*ir.Value {
	var seen ir.Set
	for work := []*ir.Block{b}; len(work) > 0; work, all = work[1:], false {
		if work[0] == g.Header || !all && !g.isMasked(work[0]) {
			continue
		}
		for _, pred := range work[0].Preds() {
			if !seen.Add(pred.ID()) {
				continue
			}
			work = append(work, pred)
			if g.branchesWithin(pred) {
				conditions = append(conditions, pred.Term().Arg(0))
			}
		}
	}
	return conditions
}

// inputsOf returns the values that the vector form of an instruction is made from.
func (g *legality) inputsOf(v *ir.Value) []*ir.Value {
	switch {
	case g.inductions[v] != nil:
		return nil
	case g.carriers[v] != nil:
		return g.carriers[v].inputs(g)
	case v.Block() == g.Header && v.Op == ir.OpPhi:
		if slices.Contains(g.recurrences, v) {
			return []*ir.Value{v.ArgFrom(g.latch)}
		}
		return nil
	}
	inputs := v.AppendArgs(nil)
	if v.Address() != nil && g.Of(v).Step != nil {
		inputs = inputs[:len(inputs)-1] // the address comes from scalar evolution
	}
	if v.Op == ir.OpPhi || !v.Op.IsPure() && !v.Intrinsic().IsPure() {
		inputs = g.conditionsOf(inputs, v.Block(), v.Op == ir.OpPhi)
	}
	return inputs
}

// checkOrder makes sure that the value of the trip before can be had in time. It is the vector of this trip's value, shifted
// by a lane, so that must not depend on the phi itself, nor on a load that comes after an access which needs the phi.
// Accesses keep their order, and all else is computed when it is first needed.
func (g *legality) checkOrder() *why.Reason {
	if len(g.recurrences) == 0 {
		return nil
	}
	const visiting = access.Unlimited
	lastLoad := map[*ir.Value]int{} // the index of the last load that a value needs, or -1
	var needs func(v *ir.Value) int
	inputsNeed := func(v *ir.Value) int {
		last := -1
		for _, input := range g.inputsOf(v) {
			last = max(last, needs(input))
		}
		return last
	}
	needs = func(v *ir.Value) int {
		if !g.Defines(v) {
			return -1
		} else if v.Op == ir.OpLoad {
			return g.Of(v).Index
		}
		if _, known := lastLoad[v]; !known {
			lastLoad[v] = visiting
			lastLoad[v] = inputsNeed(v)
		}
		return lastLoad[v]
	}
	for _, phi := range g.recurrences {
		if needs(phi) == visiting {
			return g.whyCarried(phi)
		}
	}
	for _, a := range g.Accesses {
		if inputsNeed(a.Instr) >= a.Index {
			return why.Because("CarriedThroughMemory", a.Instr, "%v depends on what the trip before has loaded, there or further on", a.Instr)
		}
	}
	return nil
}
