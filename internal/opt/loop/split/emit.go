package split

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/scev"
)

// Pieces stand in a row, or in rounds. Any of the loops may leave by the original's exits.
//
//	if (long enough) {               if (long enough) for (pause = 1;;)
//	    if (holds) piece;                if (holds) piece, pause = 1;
//	    if (holds) piece;                else if (holds) piece, pause = 1;
//	}                                    else a plain copy for pause trips, pause *= 2;
//	the original                     the original
//
// As the pause doubles, a stretch that suits no piece costs only the logarithm of its length in tries.

// maxPause is the longest pause where the pieces may all be too short. It is enough to pass the end of one that is.
const maxPause = minCursorTrips

// A state is what a trip begins with.
type state struct {
	phis  []*ir.Value // for each of the header's
	trip  *ir.Value   // how many came before
	pause *ir.Value
}

func (st state) all() []*ir.Value { return append(slices.Clone(st.phis), st.trip, st.pause) }

// receive gives the phis of a merged state their values on one edge.
func (st state) receive(from *ir.Block, in state) {
	values := in.all()
	for i, phi := range st.all() {
		phi.AddIncoming(values[i], from)
	}
}

// A loopCopy is one of the loops that are made.
type loopCopy struct {
	*rewrite.Cloner
	piece  *piece      // nil for the plain copy
	blocks []*ir.Block // its preheader first
	test   *ir.Block   // decides whether it is entered
	start  state
	done   *ir.Block // follows its last trip
	trip   *ir.Value // its own counter, from zero
	// more stands for its backedge-taken count until the control flow is whole, and scalar evolution may be asked again.
	more *ir.Value
}

type emitter struct {
	*candidate
	plan
	x       *expand.Expander
	phis    []*ir.Value
	counter *ir.Type
	loc     *ir.Node
	hints   []*ir.Node // the original's
	rest    *ir.Block  // the original's preheader
	// short, if set, has made a copy for the counts that are too short. It starts from the loop's own start, and shares nothing with the pieces.
	short   *rewrite.Cloner
	merges  []*ir.Block
	defined ir.Set // the counts of trips, which are never poison
}

func (c *candidate) emit(chosen plan) {
	l := c.loop
	e := &emitter{candidate: c, plan: chosen, phis: slices.Collect(l.Header.Phis()), hints: l.Hints(), loc: l.Latch().Term().Loc}
	e.counter = e.counterType()
	entry := l.Preheader()
	e.rest = rewrite.SplitBlock(entry.Term(), ".rest")
	e.x = expand.New(c.s, c.f.Target)
	e.x.Freeze = func(v *ir.Value) bool {
		isCount := v.IsInstr() && e.defined.Has(v.ID())
		return !isCount && !e.x.IsDefined(v, entry.Term())
	}
	isLong, hasPeriod := e.isLongEnough(entry.Term())

	if e.coversBothSides() && !isLong.IsConst() {
		e.short = &rewrite.Cloner{Suffix: ".short"}
	}
	copies := e.clone(entry)
	first := state{trip: e.counter.Zero(), pause: e.counter.Int(1)}
	for _, phi := range e.phis {
		first.phis = append(first.phis, phi.ArgFrom(e.rest))
	}
	otherwise := e.rest
	if e.short != nil {
		otherwise = e.short.Block(e.rest)
	}
	e.at(entry).CondBr(isLong, copies[0].test, otherwise)
	if e.inRounds {
		e.linkInRounds(entry, first, copies)
	} else {
		e.linkInRow(entry, first, copies)
	}
	original := asFiller
	if e.short == nil && (hasPeriod || e.mayGiveUp() || e.pieces[0].checks == 0 && e.anyRounds) {
		original = asFallback
	}
	l.SetMeta(e.meta(original))
	e.finish(copies)
}

// counterType returns a type that holds the length of any piece, and enough of a trip's number to compute any recurrence.
func (e *emitter) counterType() *ir.Type {
	width := min(e.f.Target.NativeBits(), maxWidth)
	for _, p := range e.pieces {
		for _, expr := range p.expressions() {
			for part := range expr.Parts() {
				if part == expr || part.IsRec(e.loop) {
					width = max(width, part.Width())
				}
			}
		}
	}
	return e.f.Module().Int(width)
}

func (e *emitter) at(b *ir.Block) ir.Builder {
	builder := ir.Builder{Block: b}
	if b.Term() != nil {
		builder = ir.AtEnd(b)
	}
	builder.Loc, builder.Fold = e.loc, fold.Fold
	return builder
}

// isLongEnough returns whether the loop, and the periods of its main piece, have enough trips to gain.
func (e *emitter) isLongEnough(at *ir.Value) (isLong *ir.Value, hasPeriod bool) {
	main, scope := e.pieces[0], e.s.OnEntry(e.loop)
	var conditions []*scev.Expr
	for _, n := range main.used {
		for _, lim := range n.limits {
			if lim.period != nil && !lim.period.IsOne() && !slices.Contains(conditions, lim.period) {
				conditions, hasPeriod = append(conditions, lim.period), true
			}
		}
	}
	if count := e.latchCount(); e.x.CanExpand(count, at) && count.Width() <= maxWidth && !e.x.Exceeds(expand.Cheap, at, scope.Simplify(count)) {
		conditions = append(conditions, main.isAtLeast(count, e.least(e.minTrips())-1, false))
	}
	isLong = e.f.Module().Bool().Bool(true)
	for _, cond := range conditions {
		isLong = e.at(at.Block()).And(isLong, e.x.Expand(scope.Simplify(cond), at))
	}
	return isLong, hasPeriod
}

// clone makes the copies, which nothing branches to yet.
func (e *emitter) clone(after *ir.Block) (copies []*loopCopy) {
	pieces := e.pieces
	if e.inRounds {
		pieces = append(slices.Clone(pieces), nil)
	}
	var cloners []*rewrite.Cloner
	for _, p := range pieces {
		made := &loopCopy{Cloner: &rewrite.Cloner{Suffix: ".piece"}, piece: p, test: e.newBlock(".try", after)}
		if p == nil {
			made.Suffix = ".plain"
		}
		made.blocks = made.Blocks(append([]*ir.Block{e.rest}, e.loop.Blocks()...), made.test)
		made.done = e.newBlock(".done", made.blocks[len(made.blocks)-1])
		copies, cloners, after = append(copies, made), append(cloners, made.Cloner), made.done
	}
	if e.short != nil {
		e.short.Blocks(append([]*ir.Block{e.rest}, e.loop.Blocks()...), after)
		cloners = append(cloners, e.short)
	}
	rewrite.JoinExits(e.loop.Blocks(), cloners...)
	return copies
}

func (e *emitter) newBlock(suffix string, after *ir.Block) *ir.Block {
	b := e.loop.Header.NewAfter(suffix)
	b.PlaceAfter(after)
	b.Origin = e.rest.Origin
	return b
}

// merged returns a state of new phis in a block.
func (e *emitter) merged(b *ir.Block) state {
	st := state{trip: b.NewPhi(e.counter).SetName("trip"), pause: b.NewPhi(e.counter).SetName("pause")}
	for _, phi := range e.phis {
		st.phis = append(st.phis, b.NewPhi(phi.Type).NameAfter(phi, ".resume"))
	}
	e.merges = append(e.merges, b)
	e.defined.Add(st.trip.ID())
	return st
}

// unknown returns a value at the end of a block that is to be replaced, and of which no analysis can know anything.
func (e *emitter) unknown(b *ir.Block, t *ir.Type) *ir.Value {
	builder := e.at(b)
	builder.Fold = nil
	return builder.Freeze(t.Poison())
}

func (e *emitter) linkInRow(entry *ir.Block, now state, copies []*loopCopy) {
	first := now
	for i, made := range copies {
		next := e.rest
		if i+1 < len(copies) {
			next = copies[i+1].test
		}
		merged := e.merged(next)
		merged.receive(made.test, now)
		merged.receive(made.done, e.link(made, now, next, next))
		now = merged
	}
	if e.short == nil {
		now.receive(entry, first)
	}
	e.resume(now)
}

// resume makes the original start from a state that is merged in its preheader.
func (e *emitter) resume(start state) {
	for i, phi := range e.phis {
		phi.SetArgFrom(e.rest, start.phis[i])
	}
}

// mayGiveUp reports whether the rounds leave the rest of the trips to the original, if no piece of any length turns up.
func (e *emitter) mayGiveUp() bool { return e.inRounds && e.pieces[0].mayBeShort() }

func (e *emitter) linkInRounds(entry *ir.Block, first state, copies []*loopCopy) {
	top, again := copies[0].test, e.newBlock(".again", copies[len(copies)-1].done)
	now, later := e.merged(top), e.merged(again)
	var after state
	for i, made := range copies {
		var otherwise *ir.Block
		if made.piece != nil {
			otherwise = copies[i+1].test
		}
		after = e.link(made, now, otherwise, again)
		later.receive(made.done, after)
	}
	if e.mayGiveUp() {
		paused, last := copies[len(copies)-1].done, e.merged(e.rest)
		b := e.at(paused)
		b.CondBr(b.Cmp(ir.ULE, after.pause, e.counter.Int(maxPause)), again, e.rest)
		last.receive(paused, after)
		last.receive(entry, first)
		e.resume(last)
	}
	e.at(again).Br(top).SetMeta(ir.MetaLoop, e.meta(asFiller))
	now.receive(entry, first)
	now.receive(again, later)
}

// link makes a copy start from a state and count its trips, and returns the state in which it goes on to the next block.
func (e *emitter) link(made *loopCopy, start state, otherwise, next *ir.Block) (after state) {
	l, p, one := e.loop, made.piece, e.counter.Int(1)
	preheader, header, latch := made.blocks[0], made.Block(l.Header), made.Block(l.Latch())
	made.start, after.pause = start, one
	trips := start.pause
	if p == nil {
		e.at(made.test).Br(preheader)
		after.pause = e.at(made.done).Add(start.pause, start.pause)
	} else {
		made.more = e.unknown(made.test, e.counter)
		e.at(made.test).CondBr(e.unknown(made.test, e.f.Module().Bool()), preheader, otherwise)
		trips = e.at(preheader).Add(made.more, one)
	}
	after.trip = e.at(made.done).Add(start.trip, trips)

	atEnd := e.deferTo(made)
	for i, phi := range e.phis {
		made.Value(phi).SetArgFrom(preheader, start.phis[i])
		after.phis = append(after.phis, atEnd(phi.ArgFrom(l.Latch())))
	}
	latch.Term().SetMeta(ir.MetaLoop, nil)
	if test := l.Latch().Term(); p != nil && p.dropsLatchTest() {
		exit := test.Succ(1 - slices.Index(test.Blocks(), l.Header))
		for phi := range exit.Phis() {
			phi.SetArgFrom(latch, atEnd(phi.ArgFrom(l.Latch())))
		}
		exit.RenameInPhis(latch, made.done)
		e.at(made.done).CondBr(atEnd(test.Arg(0)), test.Succ(0), test.Succ(1)).ReplaceBlock(l.Header, next)
	} else {
		e.at(made.done).Br(next)
		if test.Op != ir.OpBr {
			latch = rewrite.SplitEdge(latch, header)
			made.blocks = append(made.blocks, latch)
		}
	}
	made.trip = header.NewPhi(e.counter).SetName("t")
	b := e.at(latch)
	b.Fold = nil
	nextTrip := b.Add(made.trip, one).SetName("t.next")
	made.trip.AddIncoming(e.counter.Zero(), preheader)
	made.trip.AddIncoming(nextTrip, latch)
	b.CondBr(b.Cmp(ir.NE, nextTrip, trips), header, made.done).SetMeta(ir.MetaProf, nil)
	return after
}

// deferTo repeats a piece's deferred instructions after its last trip, and returns what stands there for each of the loop's values.
func (e *emitter) deferTo(made *loopCopy) func(*ir.Value) *ir.Value {
	late := map[*ir.Value]*ir.Value{}
	atEnd := func(v *ir.Value) *ir.Value {
		if repeated, isDeferred := late[v]; isDeferred {
			return repeated
		}
		return made.Value(v)
	}
	for v := range e.loop.Instrs() {
		if made.piece != nil && made.piece.deferred.Has(v.ID()) {
			late[v] = ir.Builder{Block: made.done}.Insert(e.f.Clone(v, atEnd, nil).SetName("").NameAfter(v, ".last"))
		}
	}
	return atEnd
}

// finish fills in the pieces, once all the edges are there, and restores the loops' forms.
func (e *emitter) finish(copies []*loopCopy) {
	g, header := e.f.Flow, e.loop.Header
	for _, made := range copies {
		as := asPiece
		if made.piece == nil {
			as = asFiller
		}
		g.Loops().Of(made.Block(header)).SetMeta(e.meta(as))
	}
	others := []*ir.Block{copies[0].test, header}
	if e.short != nil {
		g.Loops().Of(e.short.Block(header)).SetMeta(e.meta(asFallback))
		others = append(others, e.short.Block(header))
	}
	for _, made := range copies {
		if made.piece != nil {
			e.specialise(made)
		}
	}
	e.x.Keep()
	var headers []*ir.Block
	for _, made := range copies {
		headers = append(headers, made.Block(header))
	}
	for _, made := range copies {
		rewrite.Tidy(g, made.blocks[1:])
		if made.piece != nil {
			rewrite.SimplifyAll(slices.Collect(made.Block(header).Phis()), g.Dom())
		}
	}
	for _, b := range append(e.merges, headers...) {
		if !b.IsErased() {
			rewrite.DeleteDeadPhis(b)
		}
	}
	for _, b := range append(headers, others...) {
		if l := g.Loops().Of(b); !b.IsErased() && l != nil && l.Header == b {
			rewrite.SimplifyLoops(g, l)
			rewrite.FormLCSSA(g, l)
		}
	}
	for _, made := range copies {
		if made.piece != nil && !made.done.IsErased() {
			e.computeResults(made)
		}
	}
}

// A role says what a loop is for, once its range has been split.
type role uint8

const (
	asPiece    role = iota
	asFallback      // for counts and periods that are too short
	asFiller        // for the few trips that no piece makes
)

// meta returns a loop's metadata. The pragmas go to those that may make most of the trips.
func (e *emitter) meta(as role) *ir.Node {
	m := e.f.Module()
	hints := slices.DeleteFunc(slices.Clone(e.hints), func(hint *ir.Node) bool {
		return hint.Op(0).AsString() == rewrite.PieceHint || as == asFiller && rewrite.AsksForTransformation(hint)
	})
	switch as {
	case asPiece:
		return m.SelfTuple(append(hints, flow.NewHint(m, rewrite.PieceHint, e.generation+1))...)
	case asFiller:
		hints = append(hints, flow.NewHint(m, "llvm.loop.isvectorized", 1), flow.NewHint(m, "llvm.loop.unroll.disable"))
	}
	return m.SelfTuple(append(hints, flow.NewHint(m, rewrite.SplitDoneHint))...)
}
