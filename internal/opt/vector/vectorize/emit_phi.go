package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
)

// firstAndStep returns an induction's value on the first trip, and what each adds.
func (e *emitter) firstAndStep(v *ir.Value) (first, step *ir.Value) {
	ind := e.inductions[v]
	if ind.rec == nil {
		return ind.first, ind.step
	}
	return e.expanded[ind.rec.Start()], ind.step
}

// times returns step × count, for an unsigned count of the same shape.
func (e *emitter) times(b ir.Builder, v, step, count *ir.Value) *ir.Value {
	if update := e.inductions[v].update; update != nil {
		return b.Binary(ir.OpFMul, update.Flags(), b.Cast(ir.OpUIToFP, count, step.Type), step)
	}
	count = b.Resize(count, step.Type, false)
	if step.IsOne() {
		return count
	}
	return b.Mul(count, step)
}

// advance returns an induction's value moved by a distance.
func (e *emitter) advance(b ir.Builder, v, from, by *ir.Value) *ir.Value {
	switch update := e.inductions[v].update; {
	case update != nil:
		return b.Binary(update.Op, update.Flags(), from, by)
	case v.Type.IsPtr():
		return b.PtrAdd(0, from, by)
	case from.IsZero():
		return by
	}
	return b.Add(from, by)
}

func (e *emitter) inductionAt(v, trip *ir.Value) *ir.Value {
	first, step := e.firstAndStep(v)
	return e.moved(e.b, v, first, step, trip)
}

// moved returns first + count × step, for scalars or vectors.
func (e *emitter) moved(b ir.Builder, v, first, step, count *ir.Value) *ir.Value {
	value := e.advance(b, v, first, e.times(b, v, step, count))
	// In floating point, first + 0 × step is a NaN if the step is infinite, and may lose the sign of a zero.
	// The update's flags do not excuse that, since the first trip comes before any update.
	if e.inductions[v].update != nil {
		return b.Select(b.Cmp(ir.EQ, count, count.Type.Zero()), first, value)
	}
	return value
}

// inductionVectors returns an induction in lanes of its own type, or of a narrower integer.
func (e *emitter) inductionVectors(v *ir.Value, lane *ir.Type) []*ir.Value {
	first, step := e.firstAndStep(v)
	b, t := e.setup, e.index.Type
	if lane != v.Type {
		first, step = b.Resize(first, lane, false), b.Resize(step, lane, false)
	}
	if e.tail == overlapped { // the index does not move by equal steps, and there is one part
		offsets := e.times(b, v, b.Splat(step, e.width), e.tripNumbers(t))
		return []*ir.Value{e.advance(e.b, v, e.b.Splat(e.moved(e.b, v, first, step, e.index), e.width), offsets)}
	}
	var start *ir.Value
	if numbers := e.tripNumbers(t); e.done.IsZero() {
		start = e.moved(b, v, b.Splat(first, e.width), b.Splat(step, e.width), numbers)
	} else {
		start = e.moved(b, v, b.Splat(e.moved(b, v, first, step, e.done), e.width), b.Splat(step, e.width), numbers)
	}
	stride := b.Splat(e.times(b, v, step, t.Int(int64(e.width))), e.width)
	var parts []*ir.Value
	parts = append(parts, e.carry(start, func() *ir.Value { return e.advance(e.b, v, parts[e.parts-1], stride) }).NameAfter(v, ".wide"))
	for len(parts) < e.parts {
		parts = append(parts, e.advance(e.b, v, parts[len(parts)-1], stride))
	}
	return parts
}

// accumulators returns the phis in which the lanes keep their shares of a reduction.
// The start must count once, so it goes in one lane, unless counting it again changes nothing.
func (e *emitter) accumulators(red *reduction) []*ir.Value {
	start := e.startOf(red.Phi)
	return e.each(func(part int) *ir.Value {
		var initial *ir.Value
		switch {
		case red.Kind == recur.FindLast:
			initial = e.vector(red.sentinel)[0]
		case red.Kind == recur.AnyOf || red.IsIdempotent():
			initial = e.vector(start)[0]
		case part == 0:
			initial = e.setup.InsertElement(e.vector(red.Identity(start.Type))[0], start, 0)
		default:
			initial = e.vector(red.Identity(start.Type))[0]
		}
		return e.carry(initial, func() *ir.Value { return e.vector(red.Next)[part] }).NameAfter(red.Phi, ".wide")
	})
}

// finish combines the parts and lanes of a reduction into its result.
func (e *emitter) finish(red *reduction, parts []*ir.Value) *ir.Value {
	start, op := e.startOf(red.Phi), red.Operation
	if red.Kind == recur.AnyOf {
		values := parts
		// A select on poison does no harm if a later trip selects, and that may be in another lane.
		parts = e.each(func(part int) *ir.Value { return e.b.Freeze(e.b.Cmp(ir.NE, values[part], e.vector(start)[0])) })
		op = recur.Operation{Op: ir.OpOr}
	}
	result := e.combineAll(op, parts)
	switch red.Kind {
	case recur.AnyOf:
		return e.b.Select(result, red.Selected, start)
	case recur.FindLast:
		return e.b.Select(e.b.Cmp(ir.EQ, result, red.sentinel), start, result)
	}
	return result
}

// previousTrip shifts the vectors of a phi's next value up by one lane. If that is another such phi, it shifts that one's by two, and so on.
func (e *emitter) previousTrip(phi *ir.Value) []*ir.Value {
	var starts []*ir.Value
	source := phi
	for len(starts) < e.width && slices.Contains(e.recurrences, source) && e.cycles[source] == nil {
		starts, source = append(starts, e.startOf(source)), source.ArgFrom(e.latch)
	}
	return e.delayed(e.vector(source), starts)
}
