package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// Values are made when they are first asked for, as vectors or as lanes, at the end of the body so far.

// each returns one value for each part.
func (e *emitter) each(make func(part int) *ir.Value) []*ir.Value {
	var parts []*ir.Value
	for part := range e.parts {
		parts = append(parts, make(part))
	}
	return parts
}

// vector returns a value's vectors, one for each part.
func (e *emitter) vector(v *ir.Value) []*ir.Value {
	if e.vectors[v] == nil {
		parts := e.makeVectors(v)
		e.vectors[v] = parts
	}
	return e.vectors[v]
}

func (e *emitter) makeVectors(v *ir.Value) []*ir.Value {
	switch {
	case e.isUniform(v):
		return e.splat(e.lane(v, 0))
	case e.inductions[v] != nil:
		return e.inductionVectors(v, v.Type)
	case e.carriers[v] != nil:
		return e.carriers[v].vectors(e)
	case e.hasLanes(v, e.width):
		e.lane(v, 0)
		return e.each(func(part int) *ir.Value {
			vector := v.Type.Vector(e.width).Poison()
			for i := range e.width {
				vector = e.b.InsertElement(vector, e.lane(v, part*e.width+i), e.laneOf(i))
			}
			return vector
		})
	case v.Op != ir.OpPhi:
		return e.widen(v)
	case v.Block() != e.Header:
		return e.blend(v, e.vector)
	case e.reductionOf(v) != nil:
		return e.accumulators(e.reductionOf(v))
	}
	return e.previousTrip(v)
}

// splat puts a scalar in all lanes, before the loop if it is there by then.
func (e *emitter) splat(scalar *ir.Value) []*ir.Value {
	return slices.Repeat([]*ir.Value{e.builderFor(scalar).Splat(scalar, e.width)}, e.parts)
}

// builderFor returns the earliest builder that can use some values of the new code. Blocks are numbered as they are made, so the loop's come last.
func (e *emitter) builderFor(values ...*ir.Value) ir.Builder {
	if slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Block() != nil && v.Block().ID() >= e.body.ID() }) {
		return e.b
	}
	return e.setup
}

// lane returns a value on one of the trips in hand, counted across the parts.
func (e *emitter) lane(v *ir.Value, trip int) *ir.Value {
	if !e.Defines(v) {
		return v
	}
	if c := e.cycles[v]; c != nil {
		e.emitCycle(c)
	} else if e.scalars[v] == nil {
		e.scalars[v] = make([]*ir.Value, e.step())
	}
	switch known := e.scalars[v]; {
	case known[trip] != nil:
	case e.inductions[v] != nil:
		known[trip] = e.inductionAt(v, e.b.Add(e.index, e.index.Type.Int(int64(trip))))
	case e.uniforms[v]:
		args := e.laneArgs(v, 0)
		e.scalars[v] = slices.Repeat([]*ir.Value{e.copyOf(e.builderFor(args...), v, args)}, e.step())
	case e.isCopied(v) && v.Op != ir.OpLoad:
		known[trip] = e.copyOf(e.b, v, e.laneArgs(v, trip))
	case e.hasLanes(v, e.width):
		e.scalarise(v, e.needsMask(v), func(trip int) []*ir.Value { return e.laneArgs(v, trip) })
	default:
		vector := e.vector(v)[trip/e.width]
		known[trip] = e.b.ExtractElement(vector, e.laneOf(trip))
	}
	return e.scalars[v][trip]
}

func (e *emitter) laneArgs(v *ir.Value, trip int) []*ir.Value {
	args := v.AppendArgs(nil)
	for i, arg := range args {
		args[i] = e.lane(arg, trip)
	}
	return args
}

// copyOf makes a scalar instruction again with other operands.
func (e *emitter) copyOf(b ir.Builder, v *ir.Value, args []*ir.Value) *ir.Value {
	clone := e.f.Clone(v, nil, nil)
	for i, arg := range args {
		clone.SetArg(i, arg)
	}
	clone.SetAttachments(nil)
	clone.CopyMeta(v, ir.MetaTBAA, ir.MetaFPMath)
	if e.isMasked(v.Block()) || e.speculates {
		annotation.DropUndefined(clone)
	}
	return b.Insert(clone)
}

// scalarise does an instruction once for each trip in hand, in order; if it is masked, behind a branch each.
func (e *emitter) scalarise(v *ir.Value, masked bool, argsOn func(trip int) []*ir.Value) {
	results := make([]*ir.Value, e.step())
	for trip := range results {
		args := argsOn(trip)
		if !masked {
			results[trip] = e.copyOf(e.b, v, args)
			continue
		}
		mask := e.mask(nil, v.Block())[trip/e.width]
		skip := e.b.Block
		work := e.newBlock(skip, "lane.if")
		e.b.CondBr(e.b.ExtractElement(mask, e.laneOf(trip)), work, e.newBlock(work, "lane.end"))
		e.b.Block = work
		result := e.copyOf(e.b, v, args)
		e.b.Br(work.Next())
		e.b.Block = work.Next()
		if !v.Type.IsVoid() {
			results[trip] = e.b.Block.NewPhi(v.Type)
			results[trip].AddIncoming(v.Type.Poison(), skip)
			results[trip].AddIncoming(result, work)
		}
	}
	e.scalars[v] = results
}

// operand returns the vectors of an operand, in a given type of lane.
func (e *emitter) operand(v *ir.Value, lane *ir.Type, signed bool) []*ir.Value {
	if e.isUniform(v) && v.Type != lane {
		scalar := e.lane(v, 0)
		return e.splat(e.builderFor(scalar).Resize(scalar, lane, signed))
	}
	parts := e.vector(v)
	if parts[0].Type.Elem == lane {
		return parts
	}
	return e.each(func(part int) *ir.Value { return e.b.Resize(parts[part], lane.Vector(e.width), signed) })
}

func (e *emitter) widen(v *ir.Value) []*ir.Value {
	narrowed, lane := e.narrowed[v] != 0, e.laneType(v)
	if v.Op.IsCast() && (narrowed || e.narrowed[v.Arg(0)] != 0) {
		return e.operand(v.Arg(0), lane, v.Op == ir.OpSExt)
	}
	operands := make([][]*ir.Value, v.NumArgs())
	for i, arg := range v.Args() {
		switch {
		case lanes.IsScalarOperand(v, i):
			operands[i] = slices.Repeat([]*ir.Value{arg}, e.parts)
		case v.Op == ir.OpSelect && i == 0 && e.isUniform(arg):
			operands[i] = slices.Repeat([]*ir.Value{e.lane(arg, 0)}, e.parts)
		case e.narrowTests[v]:
			operands[i] = e.narrowCounter(arg)
		case narrowed && arg.Type == v.Type:
			operands[i] = e.operand(arg, lane, false)
		default:
			operands[i] = e.vector(arg)
		}
	}
	if v.Op.IsDivision() && e.needsMask(v) {
		// The lanes whose trips skip the division divide by one, which cannot trap.
		mask, divisors := e.mask(nil, v.Block()), operands[1]
		operands[1] = e.each(func(part int) *ir.Value { return e.b.Select(mask[part], divisors[part], divisors[part].Type.Int(1)) })
	}
	if red := e.reductionOf(v); v.Op == ir.OpSelect && red != nil && red.Kind == recur.FindLast {
		// A select on poison does no harm if a later trip selects, and that may be in another lane.
		conditions := operands[0]
		operands[0] = e.each(func(part int) *ir.Value { return e.b.Freeze(conditions[part]) })
	}
	flags := v.Flags() &^ (ir.Tail | ir.NoTail)
	if narrowed || e.reductionOf(v) != nil {
		flags &= ir.FastMath // the lanes compute other values than any trip did
	}
	e.b.Loc = v.Loc
	return e.each(func(part int) *ir.Value {
		args := make([]*ir.Value, len(operands))
		for i := range args {
			args[i] = operands[i][part]
		}
		if name, ok := variantOf(v, e.width); ok {
			return e.b.Call(v.Module().Declare(name, variantType(v, e.width), ir.Attrs{}), args[:len(args)-1]...)
		} else if narrowed {
			return e.b.Op(v.Op, 0, lane.Vector(e.width), args...)
		}
		return lanes.Redo(e.b, v, flags, args).NameAfter(v, ".wide")
	})
}

// blend turns a phi within the body into selects, given the vectors of its operands.
func (e *emitter) blend(phi *ir.Value, of func(*ir.Value) []*ir.Value) []*ir.Value {
	last := phi.NumArgs() - 1
	blended := of(phi.Arg(last))
	for i := range last {
		mask, values, others := e.mask(phi.Incoming(i), phi.Block()), of(phi.Arg(i)), blended
		blended = e.each(func(part int) *ir.Value { return e.b.Select(mask[part], values[part], others[part]) })
	}
	return blended
}

// mask returns the lanes whose trips take an edge, or with a nil from, run a block.
func (e *emitter) mask(from, to *ir.Block) []*ir.Value {
	edge := ir.Edge{From: from, To: to}
	if e.masks[edge] != nil {
		return e.masks[edge]
	}
	var mask []*ir.Value
	switch {
	case from != nil:
		mask = e.edgeMask(from, to)
	case !e.isMasked(to) && e.tail == folded:
		mask = []*ir.Value{e.active}
	case !e.isMasked(to):
		mask = e.vector(e.f.Module().Bool().Bool(true))
	default:
		mask = e.mask(to.Preds()[0], to)
		for _, pred := range to.Preds()[1:] {
			mask = e.zip(ir.OpOr, mask, e.mask(pred, to))
		}
	}
	e.masks[edge] = mask
	return mask
}

func (e *emitter) zip(op ir.Op, x, y []*ir.Value) []*ir.Value {
	return e.each(func(part int) *ir.Value { return e.b.Binary(op, 0, x[part], y[part]) })
}

func (e *emitter) edgeMask(from, to *ir.Block) []*ir.Value {
	reached := e.mask(nil, from)
	if !e.branchesWithin(from) {
		return reached
	}
	taken := e.goingTo(from, to)
	if !e.isMasked(from) && e.tail != folded {
		return taken
	}
	// The condition may be poison in the lanes that do not come here.
	return e.each(func(part int) *ir.Value { return e.b.LogicalAnd(reached[part], taken[part]) })
}

// goingTo returns the lanes whose trips go from a block to a successor, if they come to the block.
func (e *emitter) goingTo(from, to *ir.Block) []*ir.Value {
	term, yes := from.Term(), e.vector(e.f.Module().Bool().Bool(true))
	taken, isFirst := e.vector(term.Arg(0)), term.Succ(0) == to
	if term.Op == ir.OpSwitch {
		// For the default, collect the cases that go elsewhere.
		values := taken
		taken = e.vector(e.f.Module().Bool().Zero())
		for i := 1; i < term.NumArgs(); i++ {
			if constant := e.vector(term.Arg(i)); (term.Succ(i) == to) != isFirst {
				taken = e.zip(ir.OpOr, taken, e.each(func(part int) *ir.Value { return e.b.Cmp(ir.EQ, values[part], constant[part]) }))
			}
		}
	}
	// A switch's first successor is its default, which is taken if no case is. A branch's second is taken if its condition fails.
	if isFirst == (term.Op == ir.OpSwitch) {
		taken = e.zip(ir.OpXor, taken, yes)
	}
	return taken
}
