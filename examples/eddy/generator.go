package main

import (
	"strings"

	"github.com/gyre/gyre"
)

// A generator turns a program that has been checked into IR. It never looks for an error:
// the module keeps the first mistake, with the line of the call, and returns it when it is optimised, run or written.
type generator struct {
	*support
	file      gyre.Scope
	functions map[*function]gyre.Func
}

func generate(m *gyre.Module, path string, p *program) {
	g := &generator{newSupport(m), m.SourceFile(path, gyre.LangC), map[*function]gyre.Func{}}
	for _, f := range p.functions {
		g.declare(f, "eddy."+f.name)
	}
	for _, f := range p.functions {
		g.function(f)
	}
	main := g.newFrame(m.Declare("main", g.i32), p.main, m.DebugBasic("status", g.i32, gyre.AsSigned))
	main.statements(p.main.body)
	main.b.Ret(g.i32.Zero())
}

// declare adds a function, whose first parameter is its environment: an array of the addresses of the variables that it captures.
// One that captures nothing has it too, so that a call need not know what it calls. The optimiser drops it where it can.
func (g *generator) declare(f *function, symbol string) {
	params := append([]gyre.Type{g.ptr}, each(typesOf(f.params), g.irType)...)
	g.functions[f] = g.m.Declare(symbol, g.irType(f.result), params...).With(gyre.Internal, gyre.NoUnwind)
}

func (g *generator) function(f *function) {
	code := g.functions[f]
	fr := g.newFrame(code, f, g.debugType(f.result))
	// The builder has no location yet, so a debugger takes all this for the prologue, and stops after it.
	for i, v := range f.params {
		fr.bind(v, fr.locate(v.pos).NewParam(v.name, g.debugType(v.typ)), code.Param(1+i).Named(v.name))
	}
	for i, v := range f.captures {
		fr.addresses[v] = fr.b.Load(g.ptr, fr.element(g.ptr, code.Param(0), i)).Named(v.name)
		fr.b.DebugDeclare(fr.newVariable(v), fr.addresses[v])
	}
	fr.statements(f.body)
	switch {
	case fr.b.Block().Ended():
	case f.result == voidType:
		fr.b.RetVoid()
	default:
		fr.b.Unreachable() // the checker has seen a return on every path
	}
}

// A frame is the state of the generator within one function.
type frame struct {
	*generator
	f         gyre.Func
	b         gyre.Builder // where code goes, and from which place in the source
	scope     gyre.Scope
	addresses map[*variable]gyre.Value
}

func (g *generator) newFrame(code gyre.Func, f *function, result gyre.DebugType) *frame {
	scope := code.Describe(f.name, g.file.At(f.pos.Line, f.pos.Column), result)
	return &frame{g, code, code.NewBlock("entry"), scope, map[*variable]gyre.Value{}}
}

func (fr *frame) locate(pos position) gyre.Location { return fr.scope.At(pos.Line, pos.Column) }

// at says where the next instructions come from.
func (fr *frame) at(pos position) { fr.b = fr.b.At(fr.locate(pos)) }

// enter goes on in another block, from the same place in the source.
func (fr *frame) enter(block gyre.Builder) { fr.b = block.At(fr.b.Location()) }

// jump ends the block, unless a return has.
func (fr *frame) jump(to gyre.Builder) {
	if !fr.b.Block().Ended() {
		fr.b.Br(to.Block())
	}
}

// check ends the program, with a message that says where, unless a condition holds.
func (fr *frame) check(condition gyre.Value, format string, x, y gyre.Value) {
	place := strings.ReplaceAll(fr.b.Location().String(), "%", "%%")
	fr.b = fr.require(fr.b, condition, place+": "+format, x, y)
}

func (fr *frame) newVariable(v *variable) gyre.DebugVariable {
	return fr.locate(v.pos).NewVariable(v.name, fr.debugType(v.typ))
}

// bind gives a variable its memory and its first value. Most go on the stack, from where the optimiser moves them to registers.
func (fr *frame) bind(v *variable, shown gyre.DebugVariable, value gyre.Value) {
	var address gyre.Value
	if v.captured {
		address = fr.newArray(value.Type(), fr.i64.Int(1))
	} else {
		address = fr.b.Alloca(value.Type())
	}
	fr.addresses[v] = address.Named(v.name)
	fr.b.DebugDeclare(shown, address)
	fr.b.Store(value, address)
}

func (fr *frame) newArray(elem gyre.Type, count gyre.Value) gyre.Value {
	return fr.b.Call(fr.allocate, count, fr.i64.Int(elem.Size()))
}

func (fr *frame) element(elem gyre.Type, array gyre.Value, i int) gyre.Value {
	return fr.b.GEP(elem, array, fr.i64.Int(int64(i)))
}
