package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

func (s *selection) vectors(e *emitter) []*ir.Value {
	h := s.heats
	h.begin(e)
	if s.source == inLanes {
		start := e.vector(e.startOf(s.Phi))
		e.hold(&s.values, func(part int) *ir.Value { return start[part] }, func() { h.follow(e, &s.values, e.vector(s.Value)) })
	}
	return []*ir.Value{}
}

// begin makes the phis of the heats, unless they are there.
func (h *heats) begin(e *emitter) {
	if h.Best != nil && h.bests[beforeStep] == nil {
		start := e.vector(e.frozenStart(h.Best))
		e.hold(&h.bests, func(int) *ir.Value { return start[0] }, func() { h.play(e) })
	}
	if h.stampType != nil && h.stamps[beforeStep] == nil {
		t := h.stampType.Vector(e.width)
		// A stamp is the number of trips that this loop has made after the step, so that zero can stand for none.
		var stamp *ir.Value
		step := t.Int(int64(e.step()))
		stamp = e.carry(step, func() *ir.Value { return e.b.Add(stamp, step) })
		e.hold(&h.stamps, func(int) *ir.Value { return t.Zero() }, func() {
			h.follow(e, &h.stamps, e.each(func(int) *ir.Value { return stamp }))
		})
	}
}

// play works out which lanes take the lead on the trips in hand, and their best candidates after that.
func (h *heats) play(e *emitter) {
	if h.leads != nil {
		return
	}
	h.leads = e.passes(h.Guard)
	if h.Best == nil {
		return
	}
	// The winner is branched on, so no poison may come into it.
	guard, candidates, bests := h.leads, e.frozen(e.vector(h.Candidate)), h.bests[beforeStep]
	h.leads = e.each(func(part int) *ir.Value {
		beats := e.b.Cmp(h.Pred, candidates[part], bests[part])
		if h.Guard.Holds {
			return beats
		}
		return e.b.And(guard[part], beats)
	})
	h.bests[afterStep] = e.each(func(part int) *ir.Value {
		if h.Pred.IsFloat() || !h.Guard.Holds && h.stampType != nil {
			return e.b.Select(h.leads[part], candidates[part], bests[part])
		}
		// So each step waits for the one before only for one instruction.
		op := h.Extreme()
		return lanes.Combine(e.b, op, e.b.Select(guard[part], candidates[part], op.Identity(bests[part].Type)), bests[part])
	})
}

// follow gives new values to the lanes that take the lead.
func (h *heats) follow(e *emitter, kept *held, values []*ir.Value) {
	h.play(e)
	kept[afterStep] = e.each(func(part int) *ir.Value { return e.b.Select(h.leads[part], values[part], kept[beforeStep][part]) })
}

// passes returns the lanes whose trips pass a guard. A select on poison does no harm if a later trip selects, so it is frozen.
func (e *emitter) passes(g *recur.Guard) []*ir.Value {
	if g.Cond == nil {
		return e.vector(e.f.Module().Bool().Bool(g.Holds))
	}
	cond, then, otherwise := e.frozen(e.vector(g.Cond)), e.passes(g.Then), e.passes(g.Else)
	return e.each(func(part int) *ir.Value { return e.b.Select(cond[part], then[part], otherwise[part]) })
}

func (h *heats) best(e *emitter, at moment) *ir.Value {
	if h.bestOfAll[at] == nil {
		// Either all the lanes hold a NaN, the start, or none does. So the reduction may assume that none does,
		// if what comes of that is frozen: see winner.
		op := h.Extreme()
		if h.Pred.IsFloat() {
			op.Flags = ir.NoNaNs
		}
		if h.Pred.IsFloat() && h.stampType != nil {
			op.Flags |= ir.NoSignedZeros
		}
		h.bestOfAll[at] = e.b.Freeze(e.combineAll(op, h.bests[at]))
	}
	return h.bestOfAll[at]
}

// places returns the stamps of one part, each with its lane's place in the step added. No two lanes have the same.
func (h *heats) places(e *emitter, at moment, part int) *ir.Value {
	return e.b.Add(h.stamps[at][part], e.b.Add(e.tripNumbers(h.stampType), h.stampType.Vector(e.width).Int(int64(part*e.width))))
}

// winner returns the place of the winning trip, which is its number plus a step. If no trip took the lead, it is less than a step.
//
// A lane in which none did still holds the start. Where ties go to the earlier trip, any leader is strictly better than that,
// so such a lane is among the best only if all are such. Where they go to the later, any leader has a greater place.
// If the start is a NaN no lane has a leader, and every lane counts as best, since it is unordered with anything.
func (h *heats) winner(e *emitter, at moment) *ir.Value {
	if h.winners[at] != nil {
		return h.winners[at]
	}
	op := recur.Operation{Op: ir.OpCall, Intrinsic: ir.UMin}
	if h.FavoursLater() {
		op.Intrinsic = ir.UMax
	}
	places := e.each(func(part int) *ir.Value { return h.places(e, at, part) })
	if h.Best != nil {
		best, equal := e.b.Splat(h.best(e, at), e.width), ir.EQ
		if h.Pred.IsFloat() {
			equal = ir.FUEQ
		}
		for part, place := range places {
			places[part] = e.b.Select(e.b.Cmp(equal, h.bests[at][part], best), place, op.Identity(place.Type))
		}
	}
	h.winners[at] = e.combineAll(op, places)
	return h.winners[at]
}

// pick returns what the winner's lane holds.
func (h *heats) pick(e *emitter, at moment, parts []*ir.Value) *ir.Value {
	t, winner := h.stampType, h.winner(e, at)
	merged, winners := parts[0], e.b.Splat(winner, e.width)
	for part := 1; part < e.parts; part++ {
		merged = e.b.Select(e.b.Cmp(ir.EQ, h.places(e, at, part), winners), parts[part], merged)
	}
	// The width is a power of two, and divides the stamps.
	width := e.width
	// A wider vector would go through the stack, for which every call of the function, however short, would align a frame.
	for ; width > 2 && target.FillsUpperHalf(merged.Type) && e.f.Args.Has("O3") && e.f.Target.ClearsUpperHalves(e.f.Func); width /= 2 {
		half := width / 2
		lower, upper := e.b.Shuffle(merged, nil, lanes.Ramp(0, half)), e.b.Shuffle(merged, nil, lanes.Ramp(half, half))
		lane := e.b.Splat(e.b.And(winner, t.Int(int64(width-1))), half)
		merged = e.b.Select(e.b.Cmp(ir.EQ, lane, e.b.Shuffle(e.tripNumbers(t), nil, lanes.Ramp(0, half))), lower, upper)
	}
	return e.b.Op(ir.OpExtractElement, 0, merged.Type.Elem, merged, e.b.And(winner, t.Int(int64(width-1))))
}

func (s *selection) result(e *emitter, at moment) *ir.Value {
	h := s.heats
	switch {
	case s.source == isBest && s.Phi.Type.IsInt():
		return h.best(e, at)
	case s.source == isBest && h.stampType == nil:
		start := e.frozenStart(s.Phi) // which all the lanes hold, if it is a NaN
		return e.b.Select(e.b.Cmp(ir.FUNO, start, start), start, h.best(e, at))
	case s.source == isBest:
		return h.pick(e, at, h.bests[at]) // which has the sign of its zero
	case s.source == inLanes:
		return h.pick(e, at, s.values[at])
	}
	winner, step, start := h.winner(e, at), h.stampType.Int(int64(e.step())), e.startOf(s.Phi)
	anyLed, trip := e.b.Cmp(ir.UGE, winner, step), e.b.Resize(e.b.Sub(winner, step), e.done.Type, false)
	if !e.done.IsZero() {
		trip = e.b.Add(e.done, trip)
	}
	if e.isHarmless(s.Value) {
		return e.b.Select(anyLed, e.recompute(s.Value, trip), start)
	}
	before := e.b.Block
	led := e.newBlock(before, "winner")
	join := e.newBlock(led, "winner.end")
	e.b.CondBr(anyLed, led, join)
	e.b.Block = led
	value := e.recompute(s.Value, trip)
	e.b.Br(join)
	e.b.Block = join
	result := join.NewPhi(value.Type)
	result.AddIncoming(start, before)
	result.AddIncoming(value, led)
	return result
}

// isHarmless reports whether a value may be recomputed for a trip that never was.
func (e *emitter) isHarmless(v *ir.Value) bool {
	return !e.Defines(v) || e.inductions[v] != nil || v.Op != ir.OpCall && legal.CanSpeculate(v) && v.AllArgs(e.isHarmless)
}

// recompute returns what a value was on a trip.
func (e *emitter) recompute(v, trip *ir.Value) *ir.Value {
	switch {
	case !e.Defines(v):
		return v
	case e.inductions[v] != nil:
		return e.inductionAt(v, trip)
	}
	args := v.AppendArgs(nil)
	for i, arg := range args {
		args[i] = e.recompute(arg, trip)
	}
	return e.copyOf(e.b, v, args)
}
