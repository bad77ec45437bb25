package vectorize

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

func (r *linear) identity(e *emitter) *ir.Value { return r.Identity(r.Phi.Type.Vector(e.width)) }

// emitTerms returns x, by doing the steps from the identity. They have none of their flags, since no trip computed these values.
func (r *linear) emitTerms(e *emitter) []*ir.Value {
	made := map[*ir.Value][]*ir.Value{}
	of := func(v *ir.Value) []*ir.Value {
		if r.OnlyScales(v) {
			return e.vector(r.Identity(v.Type))
		} else if r.Contains(v) {
			return made[v]
		}
		return e.vector(v)
	}
	last := r.Phi
	for _, step := range r.Steps {
		last = step
		if step.Op == ir.OpPhi {
			made[step] = e.blend(step, of)
			continue
		}
		made[step] = e.each(func(part int) *ir.Value {
			args := step.AppendArgs(nil)
			for i, arg := range args {
				if !lanes.IsScalarOperand(step, i) {
					args[i] = of(arg)[part]
				}
			}
			b := e.builderFor(args...)
			if step.Op == ir.OpOr {
				return lanes.Combine(b, r.Operation, args[0], args[1]) // a disjoint one has stood for that
			}
			return lanes.Redo(b, step, 0, args)
		})
	}
	return of(last)
}

// power returns what scaling n times amounts to: a factor, or the count of a rotation.
func (r *linear) power(e *emitter, n int) *ir.Value {
	t := r.Phi.Type
	switch {
	case r.Scale.Rotation != 0:
		return t.Int(int64(n * r.Scale.Rotation % t.Bits))
	case n == 0:
		return t.Int(1)
	case r.powers[n] != nil:
	case n > 1:
		r.powers[n] = e.setup.Mul(r.power(e, n/2), r.power(e, n-n/2))
	default:
		r.powers[n] = t.Const(r.Scale.Factor)
		for _, factor := range r.Scale.Invariants {
			r.powers[n] = e.setup.Mul(e.setup.Freeze(factor), r.powers[n])
		}
	}
	return r.powers[n]
}

// scaled scales each lane of a vector some number of times.
func (r *linear) scaled(e *emitter, b ir.Builder, v *ir.Value, times func(lane int) int) *ir.Value {
	if r.Scale.IsIdentity() {
		return v
	}
	by := e.setup.Splat(r.power(e, times(0)), e.width)
	for lane := range e.width {
		if times(lane) != times(0) {
			by = e.setup.InsertElement(by, r.power(e, times(lane)), lane)
		}
	}
	if r.Scale.Rotation != 0 {
		return b.Intrinsic(ir.FShl, v, v, by)
	}
	return b.Mul(v, by)
}

// leap returns aⁿ×v + x.
func (r *linear) leap(e *emitter, b ir.Builder, v *ir.Value, n int, x *ir.Value) *ir.Value {
	return lanes.Combine(b, r.Operation, r.scaled(e, b, v, func(int) int { return n }), x)
}

func (r *linear) masked(e *emitter, v *ir.Value) *ir.Value {
	if r.Mask == nil {
		return v
	}
	return e.b.And(v, v.Type.Const(r.Mask.Int()))
}

func (h *horner) vectors(e *emitter) []*ir.Value {
	start := func(part int) *ir.Value {
		if part < e.parts-1 {
			return h.identity(e)
		}
		return e.setup.InsertElement(h.identity(e), e.frozenStart(h.Phi), e.width-1)
	}
	h.sums = held{}
	e.hold(&h.sums, start, func() { h.advance(e) })
	return h.sums[beforeStep]
}

// advance takes in the terms of the trips in hand, unless that has been done.
func (h *horner) advance(e *emitter) {
	if h.sums[afterStep] == nil {
		terms := h.emitTerms(e)
		if h.freezes {
			terms = e.frozen(terms)
		}
		h.sums[afterStep] = e.each(func(part int) *ir.Value { return h.leap(e, e.b, h.sums[beforeStep][part], e.step(), terms[part]) })
	}
}

func (h *horner) result(e *emitter, at moment) *ir.Value {
	all := h.sums[at][0]
	for _, part := range h.sums[at][1:] {
		all = h.leap(e, e.b, all, e.width, part)
	}
	value := h.masked(e, lanes.Reduce(e.b, h.Operation, h.scaled(e, e.b, all, func(lane int) int { return e.width - 1 - lane })))
	if at == beforeStep && h.Mask != nil {
		return e.startOr(h.Phi, value) // which the mask has not been applied to
	}
	return value
}

// A window holds, in each lane, what the last so many terms up to it make of the identity. The windows of one vector
// are for 1, 2, 4… terms up to half the width, and then for all of them, which gives the recurrence's values.
type windows []*ir.Value

// windowsBefore returns the windows of the vector before the first, as if the start had been its only term.
func (r *linear) windowsBefore(e *emitter, start *ir.Value) windows {
	return slices.Repeat(windows{e.setup.InsertElement(r.identity(e), start, e.width-1)}, bits.Len(uint(e.width)))
}

// slide returns the windows of the next vector of terms. Each is the one before, joined to itself at a distance.
func (r *linear) slide(e *emitter, b ir.Builder, before windows, terms *ir.Value) (after windows) {
	v := terms
	for i, distance := 0, 1; distance < e.width; i, distance = i+1, 2*distance {
		after = append(after, v)
		v = r.leap(e, b, b.Shuffle(before[i], v, lanes.Ramp(e.width-distance, e.width)), distance, v)
	}
	return append(after, r.leap(e, b, before.values(), e.width, v))
}

func (w windows) values() *ir.Value { return w[len(w)-1] }

func (s *scan) vectors(e *emitter) []*ir.Value {
	// Each term is read several times, and is taken away again for the value before it, which its poison would not have reached.
	s.terms = e.frozen(s.emitTerms(e))
	w := s.windowsBefore(e, e.frozenStart(s.Phi))
	for i, first := range w {
		w[i] = e.carry(first, func() *ir.Value { return w[i] }) // by then, w is the last part's
	}
	return e.each(func(part int) *ir.Value {
		w = s.slide(e, e.b, w, s.terms[part])
		return s.masked(e, w.values())
	})
}

func (g *generator) vectors(e *emitter) []*ir.Value {
	terms := e.setup.Freeze(g.emitTerms(e)[0])
	firstStep := func(start *ir.Value) []*ir.Value {
		w := g.windowsBefore(e, start)
		return e.each(func(int) *ir.Value {
			w = g.slide(e, e.setup, w, terms)
			return w.values()
		})
	}
	first, fromIdentity := firstStep(e.frozenStart(g.Phi)), firstStep(g.Identity(g.Phi.Type))
	increment := e.setup.Splat(e.setup.ExtractElement(fromIdentity[e.parts-1], e.width-1), e.width)
	return e.each(func(part int) *ir.Value {
		var values *ir.Value
		values = e.carry(first[part], func() *ir.Value { return g.leap(e, e.b, values, e.step(), increment) })
		return g.masked(e, values)
	})
}
