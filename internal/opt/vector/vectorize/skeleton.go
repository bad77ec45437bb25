package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/scev"
)

// An emitter builds, around the original loop,
//
//	test:      if (too few trips || !check) goto scalar.ph
//	vector.ph: …
//	body:      for (index = 0; index != vectorTrips; index += step) …
//	middle:    fold the reductions; if (vectorTrips == trips) goto exit
//	scalar.ph: the original loop, from where the vector loop stopped
//
// An epilogue is another such loop, whose test is the scalar.ph of the one before.
type emitter struct {
	*plan
	shape
	expanded map[*scev.Expr]*ir.Value

	setup  ir.Builder // before the vector loop
	b      ir.Builder // at the end of its body so far
	body   *ir.Block
	index  *ir.Value // the number of the first trip in hand
	done   *ir.Value // the trips that the vector loops before this one have made
	active *ir.Value // the lanes that have a trip, if the tail is folded

	vectors  map[*ir.Value][]*ir.Value // by part
	scalars  map[*ir.Value][]*ir.Value // by part × width + lane
	masks    map[ir.Edge][]*ir.Value   // a nil From stands for the block itself
	cursors  map[cursor]*ir.Value
	counters map[*ir.Value][]*ir.Value // those that are compared in narrow lanes
	carries  []carry

	emittedCycles map[*cycle]bool
	early         *earlyExit
}

// A cursor is start + index × step, or just the product if start is nil.
type cursor struct{ start, step *ir.Value }

// A carry is a phi of the vector loop, which gets its value from the back edge at the end.
type carry struct {
	phi  *ir.Value
	next func() *ir.Value
}

// These weights lay the way to the scalar loop straight. A jump matters to a short run, and not to one that repays a carrier.
const longRunWeight, shortRunWeight = 2, 3

// emit puts the main loop of a shape and its epilogues, in a row, before the original.
func emit(p *plan, s shape) {
	x, hints, top := expand.New(p.s, p.f.Target), p.Hints(), p.preheader
	e := &emitter{plan: p, shape: s, expanded: map[*scev.Expr]*ir.Value{}}
	trips, enough, check := e.expandInvariants(x)
	enter := fold.Before(top.Term()).LogicalAnd(enough, check)
	starts := map[*ir.Value]*ir.Value{}
	for phi := range p.Header.Phis() {
		starts[phi] = e.startOf(phi)
	}
	if len(s.epilogues) > 0 {
		p.preheader = rewrite.SplitBlock(top.Term(), "")
	}
	forks, done := []*ir.Block{top}, trips.Type.Zero()
	loops := append([]shape{s}, s.epilogues...)
	var exits []*earlyExit
	for i, loop := range loops {
		e = &emitter{
			plan: p, shape: loop, expanded: e.expanded, done: done, cursors: map[cursor]*ir.Value{}, emittedCycles: map[*cycle]bool{},
			vectors: map[*ir.Value][]*ir.Value{}, scalars: map[*ir.Value][]*ir.Value{}, masks: map[ir.Edge][]*ir.Value{},
			counters: map[*ir.Value][]*ir.Value{},
		}
		test, condition := p.preheader, enter
		if len(loops) > 1 {
			condition = e.hasEnough(trips, i == len(loops)-1)
		}
		middle, vectorTrips := e.emitAround(trips, condition, hints)
		if e.early != nil {
			exits = append(exits, e.early)
		}
		if forks = append(forks, test, middle); i < len(loops)-1 {
			done = p.preheader.NewPhi(trips.Type)
			done.AddIncoming(e.done, test)
			done.AddIncoming(vectorTrips, middle)
		}
	}
	if len(loops) > 1 {
		ir.AtEnd(top).CondBr(enter, forks[1], p.preheader)
		for phi := range p.Header.Phis() {
			e.startOf(phi).AddIncoming(starts[phi], top)
		}
	}
	if len(p.carriers) > 0 && p.f.Args.Has("O3") {
		top.Term().SetBranchWeights(longRunWeight, shortRunWeight)
	}
	e.joinEarlyExits(exits)
	x.Keep()
	// If one condition implies the other, they have folded into one, and the other has gone.
	if s.checkCost > dearCheck && enter.Op == ir.OpSelect && enter.Arg(0) == enough && enter.Arg(1) == check {
		deferCheck(top, enough, check)
	}
	p.latch.Term().SetMeta(ir.MetaLoop, e.followUp(hints, "epilogue"))
	var cut []*ir.Block
	for _, b := range forks {
		cut = append(cut, b.Succs()...)
		rewrite.FoldTerminator(b)
	}
	rewrite.DeleteCutOff(p.f.Flow, cut...)
	e.dropScalarBackedge(exits)
}

// hasEnough tests whether one of several loops has enough trips left. The test before them all has been for the last one's sake.
func (e *emitter) hasEnough(trips *ir.Value, isLast bool) *ir.Value {
	b, step := ir.Before(e.preheader.Term()), trips.Type.Int(int64(e.step()))
	b.Fold = foldConstants
	switch {
	case e.tail != leftOver && isLast:
		return e.f.Module().Bool().Bool(true)
	case e.tail != leftOver || e.done.IsZero():
		return b.Cmp(ir.UGE, trips, step)
	}
	return b.Cmp(ir.UGE, b.Sub(trips, e.done), step)
}

// emitAround builds one vector loop, and gives the original a new preheader after it.
// It returns the last of the middle blocks, and the trips that are done there.
func (e *emitter) emitAround(trips, enter *ir.Value, hints []*ir.Node) (middle *ir.Block, vectorTrips *ir.Value) {
	e.freezeAnyOfStarts()
	for _, c := range e.carriers {
		c.reset()
	}
	test := e.preheader
	scalarEntry := rewrite.SplitBlock(test.Term(), "")
	vectorEntry := e.newBlock(test, "vector.ph")
	e.body = e.newBlock(vectorEntry, "vector.body")
	e.body.Origin = e.Header.Origin
	if scalarEntry.Name != "" {
		scalarEntry.Name = "scalar.ph"
	}
	ir.AtEnd(test).CondBr(enter, vectorEntry, scalarEntry)
	e.setup = ir.Before(ir.Builder{Block: vectorEntry, Loc: test.Term().Loc}.Br(e.body))
	e.setup.Fold = foldConstants
	e.b = ir.Builder{Block: e.body, Loc: e.latch.Term().Loc, Fold: foldConstants}

	vectorTrips = trips
	if e.tail == leftOver {
		vectorTrips = e.setup.Sub(trips, e.setup.URem(trips, trips.Type.Int(int64(e.step()))))
	}
	middle = e.emitLoop(vectorTrips)
	middle.Origin = test.Origin
	middle.SinglePred().Term().SetMeta(ir.MetaLoop, e.followUp(hints, "vectorized"))
	e.b = ir.Builder{Block: middle, Loc: e.latch.Term().Loc, Fold: foldConstants}
	e.fillEarlyExit()
	e.leave(test, scalarEntry, trips, vectorTrips)
	e.describeVariables(middle)
	e.preheader = scalarEntry
	return e.b.Block, vectorTrips
}

// foldConstants folds no more than that, since the new blocks are not yet there to be asked about.
func foldConstants(v *ir.Value) *ir.Value {
	return fold.Constant(v, v.AppendArgs(make([]*ir.Value, 0, 4)))
}

func (e *emitter) newBlock(after *ir.Block, name string) *ir.Block {
	b := after.NewAfter("")
	if e.Header.Name != "" {
		b.Name = name
	}
	return b
}

// expandInvariants computes all that comes from scalar evolution, while the control flow is as that knows it.
// It returns the trips that the vector loop may make, and the two conditions for entering it.
func (e *emitter) expandInvariants(x *expand.Expander) (trips, enough, check *ir.Value) {
	s, at := e.s, e.preheader.Term()
	if e.lastTripIsScalar || e.speculates || e.NumBlocks() > 1 || e.mayMakeOneTrip() {
		// The check looks at pointers and strides that the loop may never have used.
		x.Freeze = func(v *ir.Value) bool { return !x.IsDefined(v, at) }
	}
	check = x.Expand(e.check, at)
	if !e.speculates { // or else an early exit may come before the test that the count is from
		x.Freeze = nil
	}

	// In the index type a narrow count cannot wrap. A wide one that does is zero, and fails the test for too few.
	indexType := e.f.Module().Ptr(0).IndexType()
	count, _ := s.Widen(e.backedges, s.Int(indexType, 0))
	if !e.lastTripIsScalar {
		count = s.TripsIn(e.Loop.Loop, e.backedges, count.Type)
	}
	enough = x.Expand(s.OnEntry(e.Loop.Loop).Simplify(s.Cmp(ir.UGE, count, s.Int(count.Type, int64(e.minTrips)))), at)
	e.expandStartsAndSteps(x, at)
	return x.Expand(count, at), enough, check
}

// expandStartsAndSteps freezes the steps that may be poison: the first trip owes nothing to its step, but zero times poison is poison.
func (e *emitter) expandStartsAndSteps(x *expand.Expander, at *ir.Value) {
	for v := range e.Instrs() {
		switch ind, r := e.inductions[v], e.recipes[v]; {
		case ind != nil:
			if ind.rec != nil {
				e.expanded[ind.rec.Start()], ind.step = x.Expand(ind.rec.Start(), at), x.Expand(ind.rec.Step(), at)
			} else {
				ind.first = e.startOf(v)
			}
			ind.step = x.Frozen(ind.step, at)
		case r != nil && r.Step != nil:
			e.expanded[r.Start], r.step = x.Expand(r.Start, at), x.Expand(r.Step, at)
			if !r.Always || e.mayMakeOneTrip() {
				r.step = x.Frozen(r.step, at)
			}
		}
	}
}

// freezeAnyOfStarts fixes the start of each reduction whose lanes are compared with it: a variable that is set only in the loop starts as undef.
func (e *emitter) freezeAnyOfStarts() {
	for _, red := range e.reductions {
		if red.Kind == recur.AnyOf {
			red.Phi.SetArgFrom(e.preheader, rewrite.Frozen(e.startOf(red.Phi), e.preheader.Term(), e.f.Dom()))
		}
	}
}

// emitLoop fills in the vector loop, and returns the block after it.
func (e *emitter) emitLoop(vectorTrips *ir.Value) *ir.Block {
	advance := e.startIndex(vectorTrips)
	if e.Header.Name != "" {
		e.index.SetName("index")
	}
	e.emitExitTests()
	for _, a := range e.Accesses {
		if !e.ahead.Has(a.Instr.ID()) && (slices.Contains(e.needed, a.Instr) || e.recipes[a.Instr].group != nil) {
			e.emitAccess(e.recipes[a.Instr])
		}
	}
	for _, v := range e.needed {
		// What the middle block reads must be made in the loop.
		switch carried := v.Op == ir.OpPhi && v.Block() == e.Header; {
		case e.inductions[v] != nil || !carried && (e.lastTripIsScalar || !e.isLiveOut(v)):
		case e.hasLanes(v, e.width):
			e.lane(v, e.step()-1)
		default:
			e.vector(v)
		}
	}
	if e.tail == folded {
		e.holdSpareLanes()
	}
	isLast := advance()
	var values []*ir.Value
	for i := 0; i < len(e.carries); i++ {
		values = append(values, e.carries[i].next()) // may add carries, and blocks
	}
	for i, c := range e.carries {
		c.phi.AddIncoming(values[i], e.b.Block)
	}
	middle := e.newBlock(e.b.Block, "middle.block")
	e.b.Loc = e.latch.Term().Loc
	if e.early != nil && e.mostTrips() == e.step() {
		isLast = isLast.Type.Bool(true)
	}
	e.b.CondBr(isLast, middle, e.body)
	return middle
}

func (e *emitter) carry(start *ir.Value, next func() *ir.Value) *ir.Value {
	phi := e.body.NewPhi(start.Type)
	phi.AddIncoming(start, e.setup.Block)
	e.carries = append(e.carries, carry{phi, next})
	return phi
}

// leave fills in the middle block, and hands its values to the original loop and to the exit.
func (e *emitter) leave(test, scalarEntry *ir.Block, trips, vectorTrips *ir.Value) {
	results := map[*ir.Value]*ir.Value{}
	for phi := range e.Header.Phis() {
		if s := e.summaryOf(phi); s != nil {
			results[phi.ArgFrom(e.latch)] = s.result(e, afterStep)
		}
	}
	middle := e.b.Block
	for _, red := range e.reductions {
		results[red.Next] = e.finish(red, e.vector(red.Next))
		if red.Store != nil {
			e.copyOf(e.b, red.Store, []*ir.Value{results[red.Next], e.expanded[e.Of(red.Store).Start]})
		}
	}
	onLastTrip := func(v *ir.Value) *ir.Value {
		if result := results[v]; result != nil {
			return result
		} else if e.inductions[v] != nil {
			return e.inductionAt(v, e.b.Sub(vectorTrips, trips.Type.Int(1)))
		}
		return e.lane(v, e.step()-1)
	}
	resumed := map[*ir.Value]*ir.Value{}
	for phi := range e.Header.Phis() {
		if e.inductions[phi] != nil {
			resumed[phi] = e.inductionAt(phi, vectorTrips)
		} else {
			resumed[phi] = onLastTrip(phi.ArgFrom(e.latch))
		}
	}
	if e.lastTripIsScalar {
		e.b.Br(scalarEntry)
	} else {
		exit := e.latch.Succs()[1-slices.Index(e.latch.Succs(), e.Header)]
		for phi := range exit.Phis() {
			phi.AddIncoming(onLastTrip(phi.ArgFrom(e.latch)), middle)
		}
		done := e.b.Cmp(ir.EQ, trips, vectorTrips)
		if e.leavesNone || e.tail != leftOver {
			done = done.Type.Bool(true)
		}
		e.b.CondBr(done, exit, scalarEntry)
	}
	for phi := range e.Header.Phis() {
		resume := scalarEntry.NewPhi(phi.Type).NameAfter(phi, ".resume")
		resume.AddIncoming(e.startOf(phi), test)
		resume.AddIncoming(resumed[phi], middle)
		phi.SetArgFrom(scalarEntry, resume)
	}
}

// startOf returns the value with which a header phi enters the original loop.
func (e *emitter) startOf(phi *ir.Value) *ir.Value { return phi.Arg(1 - phi.IndexFrom(e.latch)) }

// followUp returns the metadata for the vector loop or the scalar one, as role says.
func (e *emitter) followUp(hints []*ir.Node, role string) *ir.Node {
	m := e.f.Module()
	marks := []*ir.Node{flow.NewHint(m, doneHint, 1)}
	// The vector loop is interleaved already. The scalar one seldom makes more than a few trips, unless a bet on a stride is lost,
	// two parts of one array overlap, or it takes the runs that are too short to repay a carrier.
	isBet := func(p scev.Predicate) bool { return p.Rec == nil && p.Pred == ir.EQ }
	isInOneArray := func(o access.Overlap) bool {
		a, b := o.A.Members[0].Start, o.B.Members[0].Start
		return a != nil && b != nil && a.Base() == b.Base()
	}
	mayOverlap := e.f.Args.Has("O3") && slices.ContainsFunc(e.Overlaps, isInOneArray)
	mayBeLong := len(e.carriers) > 0 || slices.ContainsFunc(e.SCEV.Predicates(), isBet) || mayOverlap
	if role != "epilogue" || !mayBeLong {
		marks = append(marks, flow.NewHint(m, noUnrollHint))
	}
	return rewrite.VectorizePragmas.FollowUp(m, hints, role, marks...)
}
