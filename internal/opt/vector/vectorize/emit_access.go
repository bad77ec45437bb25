package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

func (e *emitter) emitAccess(r *recipe) {
	v := r.Instr
	if c := e.cycles[v]; c != nil {
		e.emitCycle(c)
		return
	} else if e.isForwarded(r) {
		e.emitForwarded(r)
		return
	} else if e.isCopied(v) { // beside a vector, which is deleted later if nothing needs it
		e.emitCopiedLoad(r)
	}
	switch r.method {
	case gathered:
		e.emitGather(r)
	case laneByLane:
		e.scalarise(v, r.masked, func(trip int) []*ir.Value { return e.accessArgs(r, trip) })
	case uniform:
		// Of uniform stores only the last counts. A uniform load moves before the loop if nothing there writes what it reads.
		b := e.setup
		args := e.accessArgs(r, e.step()-1)
		if r.Writes() || e.hasDependence(r.Access) {
			b = e.b
		}
		e.scalars[v] = slices.Repeat([]*ir.Value{e.copyOf(b, v, args)}, e.step())
	case interleaved:
		if r.group.at == r {
			e.emitGroup(r.group)
		}
	default:
		e.emitWide(r)
	}
}

func (e *emitter) accessArgs(r *recipe, trip int) []*ir.Value {
	if !r.Writes() {
		return []*ir.Value{e.address(r, trip)}
	}
	value := e.lane(r.Instr.Arg(0), trip)
	return []*ir.Value{value, e.address(r, trip)}
}

// address returns where an access goes on one of the trips in hand. It has none of the original
// address's flags, which need not hold on a trip that skips the access.
func (e *emitter) address(r *recipe, trip int) *ir.Value {
	if r.Step == nil {
		return e.lane(r.Instr.Address(), trip)
	}
	start, step := e.expanded[r.Start], r.step
	if step.IsZero() {
		return start
	}
	e.b.Loc = r.Instr.Loc
	offset, position := cursor{step: step}, cursor{start, step}
	if e.cursors[offset] == nil {
		e.cursors[offset] = e.b.Mul(e.b.Resize(e.index, step.Type, false), step)
	}
	if e.cursors[position] == nil {
		e.cursors[position] = e.b.PtrAdd(0, start, e.cursors[offset])
	}
	return e.b.PtrAdd(0, e.cursors[position], e.setup.Mul(step, step.Type.Int(int64(trip))))
}

func (e *emitter) emitWide(r *recipe) {
	v := r.Instr
	var values, masks []*ir.Value
	if r.Writes() {
		values = e.vector(v.Arg(0))
	}
	if r.masked || e.tail == folded {
		masks = e.mask(nil, v.Block())
	}
	inMemoryOrder := func(vector *ir.Value) *ir.Value {
		if !e.needsReversing(r) {
			return vector
		}
		order := lanes.Ramp(0, e.width)
		slices.Reverse(order)
		return e.b.Shuffle(vector, nil, order)
	}
	results := e.each(func(part int) *ir.Value {
		lowest := part * e.width
		if r.method == reversed {
			lowest += e.width - 1
		}
		var mask *ir.Value
		if masks != nil {
			mask = inMemoryOrder(masks[part])
		}
		if r.blended && mask == nil {
			address := e.address(r, lowest)
			old := e.load(r, values[part].Type, address, nil)
			return e.store(r, e.b.Select(inMemoryOrder(e.mask(nil, v.Block())[part]), inMemoryOrder(values[part]), old), address, nil)
		} else if r.Writes() {
			return e.store(r, inMemoryOrder(values[part]), e.address(r, lowest), mask)
		}
		return inMemoryOrder(e.load(r, v.Type.Vector(e.width), e.address(r, lowest), mask).NameAfter(v, ".wide"))
	})
	if !r.Writes() {
		e.vectors[v] = results
	}
}

func (e *emitter) load(r *recipe, t *ir.Type, address, mask *ir.Value) *ir.Value {
	if mask == nil {
		return tagged(e.b.Load(t, address, r.align()), r)
	}
	return aligned(e.b.IntrinsicOf(ir.MaskedLoad, 0, t, address, mask, t.Poison()), 0, r)
}

func (e *emitter) store(r *recipe, value, address, mask *ir.Value) *ir.Value {
	if mask == nil {
		return tagged(e.b.Store(value, address, r.align()), r)
	}
	return aligned(e.b.Intrinsic(ir.MaskedStore, value, address, mask), 1, r)
}

// align returns the alignment of the access's address on every trip, even one that skips it.
func (r *recipe) align() int64 {
	stride, _ := r.Stride()
	return ir.AlignAt(r.Instr.Align(), stride)
}

// tagged gives a wide access the original's type tag, unless it also reaches other fields, or the trips that skip the original.
func tagged(wide *ir.Value, r *recipe) *ir.Value {
	if r.group == nil && (r.Always || r.masked) {
		wide.CopyMeta(r.Instr, ir.MetaTBAA)
	}
	return wide
}

func aligned(call *ir.Value, pointer int, r *recipe) *ir.Value {
	call.SetArgAlign(pointer, r.align())
	return tagged(call, r)
}

// emitGroup makes the one wide access of an interleave group, and the shuffles between that and a vector for each field.
func (e *emitter) emitGroup(g *interleaveGroup) {
	first, n := g.fields[0], len(g.fields)
	if !first.Writes() {
		t := first.Instr.Type.Vector(n * e.width)
		wide := e.each(func(part int) *ir.Value { return e.load(first, t, e.address(first, part*e.width), nil) })
		for field, r := range g.fields {
			if r == nil {
				continue
			}
			picks := make([]int, e.width)
			for i := range picks {
				picks[i] = i*n + field
			}
			if g == e.unrolled {
				picks = lanes.Ramp(field*e.width, e.width)
			}
			e.vectors[r.Instr] = e.each(func(part int) *ir.Value { return e.b.Shuffle(wide[part], nil, picks) })
		}
		return
	}
	picks := make([]int, n*e.width)
	for i := range picks {
		picks[i] = i%n*e.width + i/n
	}
	for part := range e.parts {
		var fields []*ir.Value
		for _, r := range g.fields {
			fields = append(fields, e.vector(r.Instr.Arg(0))[part])
		}
		e.store(first, e.b.Shuffle(e.concatenate(fields), nil, picks), e.address(first, part*e.width), nil)
	}
}

// concatenate joins vectors of one type pairwise, which may leave poison lanes at the end.
func (e *emitter) concatenate(vectors []*ir.Value) *ir.Value {
	for len(vectors) > 1 {
		var joined []*ir.Value
		for pair := range slices.Chunk(vectors, 2) {
			pair = append(pair, pair[0].Type.Poison())
			joined = append(joined, e.b.Shuffle(pair[0], pair[1], lanes.Ramp(0, 2*pair[0].Type.Len)))
		}
		vectors = joined
	}
	return vectors[0]
}
