package emit

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// Values are numbered as they are made, which is how jammed copies come to share them. Each goes into the
// outermost scope that has its operands; but one that could trap goes no further than the innermost loop's preheader.

// maxOperands is the most that a numbered operation has.
const maxOperands = 4

// An operation names a value by what it is made from.
type operation struct {
	what any
	args [maxOperands]*ir.Value
}

// made returns the value of an operation, which build makes if it is new, in a scope no further out than a given one.
func (e *emitter) made(what any, outermost int, build func(ir.Builder) *ir.Value, args ...*ir.Value) *ir.Value {
	key, depth := operation{what: what}, outermost
	for _, arg := range args {
		depth = max(depth, e.depths[arg])
	}
	isNumbered := copy(key.args[:], args) == len(args)
	for _, s := range e.scopes[depth:] {
		if value := s.numbered[key]; value != nil && isNumbered {
			return value
		}
	}
	firstNew := e.f.NumValues()
	value := build(e.scopes[depth].at)
	if value.IsInstr() && value.ID() >= firstNew { // it has not folded to an old one
		e.depths[value] = depth
	}
	e.scopes[depth].numbered[key] = value
	return value
}

// nearby returns the outermost scope that runs only if the code in hand does.
func (e *emitter) nearby() int {
	if e.top() > 0 && e.scopes[e.top()].isLoop {
		return e.top() - 1
	}
	return e.top()
}

func (e *emitter) binary(op ir.Op, x, y *ir.Value) *ir.Value {
	return e.made(op, 0, func(b ir.Builder) *ir.Value { return b.Binary(op, 0, x, y) }, x, y)
}

func (e *emitter) intrinsic(id ir.Intrinsic, x, y *ir.Value) *ir.Value {
	return e.made(id, 0, func(b ir.Builder) *ir.Value { return b.Intrinsic(id, x, y) }, x, y)
}

func (e *emitter) symbol(s poly.Symbol) *ir.Value {
	if e.IsCounter(s) {
		return e.symbols[s]
	}
	return e.param(s)
}

// poly computes a polynomial by Horner's rule in its innermost counter, so that the rest leaves that loop.
func (e *emitter) poly(p poly.Poly) *ir.Value {
	if c, isConst := p.AsConst(); isConst {
		return e.Index.Int(c)
	}
	s := e.innermost(p)
	coeff, rest := p.Split(s)
	return e.binary(ir.OpAdd, e.binary(ir.OpMul, e.symbol(s), e.poly(coeff)), e.poly(rest))
}

// innermost returns the symbol of a polynomial that changes most often.
func (e *emitter) innermost(p poly.Poly) (found poly.Symbol) {
	for _, t := range p.Terms {
		for _, s := range t.Symbols() {
			if found == 0 || e.depths[e.symbol(s)] > e.depths[e.symbol(found)] {
				found = s
			}
		}
	}
	return found
}

// inLane returns a polynomial as it is in one of the lanes.
func (e *emitter) inLane(p poly.Poly, lane int) poly.Poly {
	return p.Substitute(e.vector.Counter, poly.Of(e.vector.Counter).Offset(int64(lane)))
}

// stepToLane returns how much greater a polynomial is in one of a loop's lanes than in the first. It need not be affine.
func stepToLane(p poly.Poly, l *nest.Loop, lane int) poly.Poly {
	return p.Substitute(l.Counter, poly.Of(l.Counter).Offset(int64(lane))).Minus(p)
}

func (e *emitter) differsByLane(p poly.Poly) bool { return e.vector != nil && p.Has(e.vector.Counter) }

// widened returns a vector for a value among lanes, and the value itself elsewhere.
func (e *emitter) widened(v *ir.Value) *ir.Value {
	if e.vector == nil || v.Type.IsVector() {
		return v
	}
	return e.made(e.vector.Lanes, 0, func(b ir.Builder) *ir.Value { return b.Splat(v, e.vector.Lanes) }, v)
}

// as widens a value if a type is a vector.
func (e *emitter) as(v *ir.Value, t *ir.Type) *ir.Value {
	if t.IsVector() {
		return e.widened(v)
	}
	return v
}

// lane returns one lane of a vector, and a scalar as it is.
func (e *emitter) lane(v *ir.Value, lane int) *ir.Value {
	if !v.Type.IsVector() {
		return v
	}
	return e.made(ir.OpExtractElement, 0, func(b ir.Builder) *ir.Value { return b.ExtractElement(v, lane) }, v, e.Index.Int(int64(lane)))
}

// gather makes a vector lane by lane.
func (e *emitter) gather(t *ir.Type, each func(lane int) *ir.Value) *ir.Value {
	vector := t.Vector(e.vector.Lanes).Poison()
	for lane := range e.vector.Lanes {
		whole, x := vector, each(lane)
		vector = e.made(ir.OpInsertElement, 0, func(b ir.Builder) *ir.Value { return b.InsertElement(whole, x, lane) }, whole, x, e.Index.Int(int64(lane)))
	}
	return vector
}

func isVector(v *ir.Value) bool { return v.Type.IsVector() }

// expr returns an expression's value: a vector if it differs between the lanes, and otherwise a scalar.
func (e *emitter) expr(x *nest.Expr) *ir.Value {
	if x == nil {
		return nil
	}
	for _, s := range e.scopes {
		if value := s.exprs[x]; value != nil {
			return value
		}
	}
	var args []*ir.Value
	for _, arg := range x.Args {
		args = append(args, e.expr(arg))
	}
	var value *ir.Value
	switch x.Kind {
	case nest.Outside:
		return e.invariant(x.Instr)
	case nest.Read:
		return e.vars[x.Var]
	case nest.Index:
		return e.index(x)
	case nest.Load:
		value = e.load(x.Access)
	case nest.Lookup:
		value = e.lookUp(x.Instr, args[0], args[1])
	case nest.Select:
		if slices.ContainsFunc(args, isVector) {
			args[1], args[2] = e.widened(args[1]), e.widened(args[2])
		}
		value = e.made(ir.OpSelect, 0, func(b ir.Builder) *ir.Value { return b.Select(args[0], args[1], args[2]) }, args...)
	case nest.Op:
		value = e.operation(x, args)
	}
	e.scopes[e.top()].exprs[x] = value
	return value
}

// index returns a counter, as an integer of its own width or as a pointer.
func (e *emitter) index(x *nest.Expr) *ir.Value {
	offset := e.poly(x.Poly)
	if e.differsByLane(x.Poly) {
		steps := e.gather(e.Index, func(lane int) *ir.Value { return e.poly(stepToLane(x.Poly, e.vector, lane)) })
		if !x.Type.IsPtr() {
			return e.binary(ir.OpAdd, e.widened(e.resize(offset, x.Type)), e.resize(steps, x.Type))
		}
		offset = e.binary(ir.OpAdd, e.widened(offset), steps)
	}
	if x.Type.IsPtr() {
		return e.offsetFrom(e.invariant(x.Instr), offset)
	}
	return e.resize(offset, x.Type)
}

func (e *emitter) resize(v *ir.Value, t *ir.Type) *ir.Value {
	return e.made(t, 0, func(b ir.Builder) *ir.Value { return b.Resize(v, v.Type.WithScalar(t), true) }, v)
}

func (e *emitter) offsetFrom(pointer, offset *ir.Value) *ir.Value {
	return e.made(ir.OpGEP, 0, func(b ir.Builder) *ir.Value { return b.PtrAdd(0, pointer, offset) }, pointer, offset)
}

// operation does an instruction of the original again, on other operands.
func (e *emitter) operation(x *nest.Expr, args []*ir.Value) *ir.Value {
	v, outermost := x.Instr, 0
	if !legal.CanRecompute(v) {
		outermost = e.top()
	} else if !legal.CanSpeculate(v) {
		outermost = e.nearby()
	}
	if !slices.ContainsFunc(args, isVector) {
		return e.made(v, outermost, func(b ir.Builder) *ir.Value {
			copied := e.f.Clone(v, nil, nil).SetFlags(x.Flags)
			for i, arg := range args {
				copied.SetArg(i, arg)
			}
			annotation.DropUndefined(copied)
			b.Loc = v.Loc
			return b.Insert(copied)
		}, args...)
	} else if !x.IsLanewise() {
		return e.gather(x.Type, func(lane int) *ir.Value {
			scalars := slices.Clone(args)
			for i, arg := range args {
				scalars[i] = e.lane(arg, lane)
			}
			return e.operation(x, scalars)
		})
	}
	for i, arg := range args {
		if !lanes.IsScalarOperand(v, i) {
			args[i] = e.widened(arg)
		}
	}
	return e.made(v, outermost, func(b ir.Builder) *ir.Value {
		b.Loc = v.Loc
		return lanes.Redo(b, v, x.Flags&^(ir.Tail|ir.NoTail), args)
	}, args...)
}
