package main

import (
	"fmt"
	"math"

	"github.com/gyre/gyre"
)

// value generates an expression, at its own location.
//
// That may leave fr.b in another block. So each caller finishes with the operands before it reads fr.b,
// and does not write fr.b.Add(fr.value(x), y), where Go leaves the order open.
func (fr *frame) value(e expression) gyre.Value {
	defer fr.within(e)()
	t := fr.irType(e.typeOf())
	if isPlace(e) {
		address := fr.address(e)
		return fr.b.Load(t, address)
	}
	switch e := e.(type) {
	case *literal:
		return fr.literal(e.value)
	case *reference:
		return t.Aggregate(fr.functions[e.meaning.(*function)].Address(), fr.ptr.Zero())
	case *unary:
		x := fr.value(e.x)
		if e.op == "!" {
			return fr.b.Xor(x, fr.m.Bool(true))
		}
		return fr.b.Sub(t.Zero(), x)
	case *binary:
		return fr.binary(e)
	case *call:
		return fr.call(e)
	case *selection:
		whole := fr.value(e.x)
		return fr.b.Extract(whole, e.field)
	case *indexing: // of a string
		address := fr.index(e, fr.i8)
		return fr.b.Convert(gyre.OpZExt, fr.b.Load(fr.i8, address), t)
	case *list:
		elements := each(e.elements, fr.value)
		return fr.b.Aggregate(t, fr.i64.Int(int64(len(elements))), fr.arrayWith(fr.irType(e.elem), elements))
	case *repetition:
		value, length := fr.value(e.value), fr.value(e.count)
		fr.check(fr.b.Compare(gyre.SGE, length, fr.i64.Zero()), "length %lld is negative", length, length)
		data := fr.newArray(value.Type(), length)
		fr.count(fr.i64.Zero(), length, func(i gyre.Value) { fr.b.Store(value, fr.b.GEP(value.Type(), data, i)) })
		return fr.b.Aggregate(t, length, data)
	case *closure:
		fr.declare(e.function, fmt.Sprintf("%s.%d", fr.f.Name(), len(fr.functions)))
		fr.function(e.function)
		captured := each(e.function.captures, func(v *variable) gyre.Value { return fr.addresses[v] })
		return fr.b.Aggregate(t, fr.functions[e.function].Address(), fr.arrayWith(fr.ptr, captured))
	}
	panic("unknown expression")
}

// within moves to an expression's location, and returns the function that moves back.
func (fr *frame) within(e expression) func() {
	outer := fr.b.Location()
	fr.at(e.position())
	return func() { fr.b = fr.b.At(outer) }
}

func (fr *frame) literal(value any) gyre.Value {
	switch value := value.(type) {
	case int64:
		return fr.i64.Int(value)
	case string:
		return fr.slice.Aggregate(fr.i64.Int(int64(len(value))), fr.m.CString(value))
	}
	return fr.m.Bool(value.(bool))
}

// arrayWith returns new memory that holds some values.
func (fr *frame) arrayWith(elem gyre.Type, values []gyre.Value) gyre.Value {
	if len(values) == 0 {
		return fr.ptr.Zero()
	}
	data := fr.newArray(elem, fr.i64.Int(int64(len(values))))
	for i, value := range values {
		fr.b.Store(value, fr.element(elem, data, i))
	}
	return data
}

// address generates the address of an expression that [isPlace].
func (fr *frame) address(e expression) gyre.Value {
	defer fr.within(e)()
	switch e := e.(type) {
	case *selection:
		whole := fr.address(e.x)
		return fr.b.Field(fr.irType(e.x.typeOf()), whole, e.field)
	case *indexing:
		return fr.index(e, fr.irType(e.typ))
	}
	return fr.addresses[meaningOf(e).(*variable)]
}

// index checks the bounds of an array or a string, and returns the address of an element.
func (fr *frame) index(e *indexing, elem gyre.Type) gyre.Value {
	array, i := fr.value(e.x), fr.value(e.index)
	length := fr.b.Extract(array, lengthField)
	// Read as unsigned, a negative index is too large.
	fr.check(fr.b.Compare(gyre.ULT, i, length), "index %lld is out of bounds for length %lld", i, length)
	return fr.b.GEP(elem, fr.b.Extract(array, dataField), i)
}

var (
	predicates = map[string]gyre.Predicate{"==": gyre.EQ, "!=": gyre.NE, "<": gyre.SLT, "<=": gyre.SLE, ">": gyre.SGT, ">=": gyre.SGE}
	opcodes    = map[string]gyre.Op{"+": gyre.OpAdd, "-": gyre.OpSub, "*": gyre.OpMul, "/": gyre.OpSDiv, "%": gyre.OpSRem}
)

func (fr *frame) binary(e *binary) gyre.Value {
	if e.op == "&&" || e.op == "||" {
		return fr.shortCircuit(e)
	}
	x, y := fr.value(e.x), fr.value(e.y)
	predicate, compares := predicates[e.op]
	switch {
	case e.typ == stringType:
		return fr.b.Call(fr.concat, x, y)
	case e.x.typeOf() == stringType:
		return fr.b.Compare(predicate, fr.b.Call(fr.equal, x, y), fr.m.Bool(true))
	case compares:
		return fr.b.Compare(predicate, x, y)
	case e.op == "/" || e.op == "%":
		// In IR these two divisions are undefined behaviour.
		fits := fr.b.Or(fr.b.Compare(gyre.NE, x, fr.i64.Int(math.MinInt64)), fr.b.Compare(gyre.NE, y, fr.i64.Int(-1)))
		fr.check(fr.b.And(fr.b.Compare(gyre.NE, y, fr.i64.Zero()), fits), "%lld cannot be divided by %lld", x, y)
	}
	return fr.b.Binary(opcodes[e.op], x, y)
}

func (fr *frame) shortCircuit(e *binary) gyre.Value {
	x := fr.value(e.x)
	afterX, right, done := fr.b.Block(), fr.f.NewBlock("right"), fr.f.NewBlock("done")
	fr.branch(fr.b.Compare(gyre.EQ, x, fr.m.Bool(e.op == "&&")), right, done)
	y := fr.value(e.y)
	afterY := fr.b.Block()
	fr.jump(done)
	fr.enter(done)
	result := fr.b.Phi(fr.i1)
	result.AddIncoming(x, afterX)
	result.AddIncoming(y, afterY)
	return result
}
