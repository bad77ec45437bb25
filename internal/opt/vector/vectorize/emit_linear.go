package vectorize

import (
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
		return e.setup.InsertElement(h.identity(e), e.startOf(h.Phi), e.width-1)
	}
	h.sums = held{}
	e.hold(&h.sums, start, func() {
		terms := h.emitTerms(e)
		h.sums[afterStep] = e.each(func(part int) *ir.Value { return h.leap(e, e.b, h.sums[beforeStep][part], e.step(), terms[part]) })
	})
	return h.sums[beforeStep]
}

func (h *horner) result(e *emitter, at moment) *ir.Value {
	all := h.sums[at][0]
	for _, part := range h.sums[at][1:] {
		all = h.leap(e, e.b, all, e.width, part)
	}
	return h.masked(e, lanes.Reduce(e.b, h.Operation, h.scaled(e, e.b, all, func(lane int) int { return e.width - 1 - lane })))
}

// prefixes returns, in each lane, what the terms up to it make of the identity.
// In each round the lanes of the upper half of a block take in the last of the lower, and then the blocks double.
func (r *linear) prefixes(e *emitter, b ir.Builder, v *ir.Value) *ir.Value {
	for half := 1; half < e.width; half *= 2 {
		from := make([]int, e.width)
		for lane := range from {
			switch {
			case lane&half != 0:
				from[lane] = lane - lane%half - 1
			case r.IsIdempotent() && r.Scale.IsIdentity():
				from[lane] = lane
			default:
				from[lane] = e.width + lane
			}
		}
		lower := r.scaled(e, b, b.Shuffle(v, r.identity(e), from), func(lane int) int { return lane%half + 1 })
		v = lanes.Combine(b, r.Operation, v, lower)
	}
	return v
}

// run returns the values that some terms lead to from h, which is in all lanes; and the last of them in all lanes.
// That is not taken from the values, so that the next vector does not wait for a shuffle.
func (r *linear) run(e *emitter, b ir.Builder, h *ir.Value, terms []*ir.Value) (values []*ir.Value, last *ir.Value) {
	for _, term := range terms {
		prefixes := r.prefixes(e, b, term)
		values = append(values, lanes.Combine(b, r.Operation, r.scaled(e, b, h, func(lane int) int { return lane + 1 }), prefixes))
		h = r.leap(e, b, h, e.width, b.Shuffle(prefixes, nil, slices.Repeat([]int{e.width - 1}, e.width)))
	}
	return values, h
}

// start returns the phi's first value in all lanes, which agree on it.
func (r *linear) start(e *emitter) *ir.Value {
	return e.setup.Splat(e.setup.Freeze(e.startOf(r.Phi)), e.width)
}

func (s *scan) vectors(e *emitter) []*ir.Value {
	// Each term is read several times, and is taken away again for the value before it, which its poison would not have reached.
	s.terms = e.frozen(s.emitTerms(e))
	var last *ir.Value
	values, last := s.run(e, e.b, e.carry(s.start(e), func() *ir.Value { return last }), s.terms)
	return e.each(func(part int) *ir.Value { return s.masked(e, values[part]) })
}

// canUndo reports whether taking a trip's term away again gives the value before it. That is cheaper than shifting the lanes.
func (s *scan) canUndo() bool { return s.Op == ir.OpAdd && s.Scale.IsIdentity() && s.Mask == nil }

func (g *generator) vectors(e *emitter) []*ir.Value {
	terms := slices.Repeat([]*ir.Value{e.setup.Freeze(g.emitTerms(e)[0])}, e.parts)
	first, _ := g.run(e, e.setup, g.start(e), terms)
	_, increment := g.run(e, e.setup, g.identity(e), terms)
	return e.each(func(part int) *ir.Value {
		var values *ir.Value
		values = e.carry(first[part], func() *ir.Value { return g.leap(e, e.b, values, e.step(), increment) })
		return g.masked(e, values)
	})
}
