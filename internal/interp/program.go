package interp

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Program is a whole module, to be run once as a process would: constructors, one function, and destructors.
type Program struct {
	Args           []string // the first is the program's name
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Steps, Memory  int64
	// Externals answer the calls of declared functions, by name, ahead of the C library. An error ends the run.
	Externals map[string]func(m *Machine, call Call, result Value) error

	input   *bufio.Reader
	atExit  []func()
	failure error // of the host's
}

// An Outcome is how a program ended.
type Outcome struct {
	Result *ir.Value // a constant; nil if the function returned nothing, or did not return
	Status int       // what was given to exit, or what main returned
	Stop   *Stop     // nil if the function and the destructors returned
}

// Run runs the module from main, and returns the exit status. Its error is a [*Stop], unless reading or writing failed.
func (p *Program) Run(module *ir.Module) (int, error) {
	g := module.Lookup("main")
	if g == nil || g.Func == nil || g.IsDeclaration() {
		return 0, errors.New("the module does not define main")
	}
	outcome, err := p.RunFrom(context.Background(), g.Func, nil)
	if err == nil && outcome.Stop != nil && outcome.Stop.Cause != Exited {
		err = outcome.Stop
	}
	return outcome.Status, err
}

// RunFrom runs the module from a function, with a constant for each parameter. If that is main and there are none, it gets
// the program's arguments. The error is the context's, a stream's or an external function's, and the outcome then says where.
func (p *Program) RunFrom(ctx context.Context, f *ir.Func, args []*ir.Value) (outcome Outcome, err error) {
	module, isMain := f.Module(), f.Name() == "main"
	m := New(module, Strict, Place(module))
	defer m.Close()
	options := Options{
		Host: p, Steps: p.Steps, Memory: p.Memory,
		Poll:      func() { p.check(m, context.Cause(ctx)) },
		Overrides: func(f *ir.Func) bool { return p.Externals[f.Name()] != nil },
	}
	result, stop := m.Run(f, options, func() (values []Value) {
		m.Construct()
		if isMain && len(args) == 0 {
			return p.mainArgs(m, f)
		}
		for _, arg := range args {
			values = append(values, m.constant(arg))
		}
		return values
	})
	if stop == nil && !f.Result().IsVoid() {
		stop = m.Try(func() {
			if isMain && f.Result().IsInt() {
				outcome.Status = int(int32(m.defined(result[0], "what main returns")))
			}
			outcome.Result = m.asConstant(result, f.Result())
		})
	}
	if stop == nil || stop.How == InOrder {
		stop = cmp.Or(m.Try(func() { p.destruct(m) }), stop)
	}
	if outcome.Stop = stop; stop != nil {
		outcome.Status = stop.Status
	}
	return outcome, p.failure
}

// check ends the run if the host has failed.
func (p *Program) check(m *Machine, err error) {
	if err != nil {
		p.failure = err
		m.Halt(Exited, "the run is stopped")
	}
}

// Construct runs the module's global constructors, within a run.
func (m *Machine) Construct() {
	for _, constructor := range byPriority(m.module, "llvm.global_ctors") {
		m.Invoke(constructor)
	}
}

// destruct runs what was given to atexit, the last first, and then the module's global destructors.
func (p *Program) destruct(m *Machine) {
	m.mustReturn, m.mustNotThrow = 0, 0 // the functions that called exit have no say any more
	runHandlers := func() {
		for len(p.atExit) > 0 {
			last := len(p.atExit) - 1
			handler := p.atExit[last]
			p.atExit = p.atExit[:last]
			handler()
		}
	}
	runHandlers()
	for _, destructor := range slices.Backward(byPriority(m.module, "llvm.global_dtors")) {
		m.Invoke(destructor)
	}
	runHandlers()
}

// byPriority returns the functions of a list of constructors or destructors, in rising order of priority.
func byPriority(module *ir.Module, name string) (funcs []*ir.Func) {
	list := module.Lookup(name)
	if list == nil || list.Init == nil || list.Init.Op != ir.OpAggregate {
		return nil
	}
	priority := func(entry *ir.Value) uint64 {
		n, _ := entry.Member(0).AsInt() // anything else counts as 0
		return n.Uint64()
	}
	entries := list.Init.AppendArgs(nil)
	slices.SortStableFunc(entries, func(a, b *ir.Value) int { return cmp.Compare(priority(a), priority(b)) })
	for _, entry := range entries {
		if f := entry.Member(1).AsFunc(); f != nil && !f.IsDeclaration() && len(f.Params) == 0 {
			funcs = append(funcs, f)
		}
	}
	return funcs
}

// mainArgs makes argc, argv and an empty environment, for as many as main takes.
func (p *Program) mainArgs(m *Machine, main *ir.Func) []Value {
	size := m.module.Ptr(0).Size()
	argv := m.allocate(Heap, uint64(size)*uint64(len(p.Args)+1), size)
	argv.fill(0, argv.Size, Cell{})
	for i, arg := range p.Args {
		text := m.allocate(Heap, uint64(len(arg)+1), 1).Pointer()
		m.WriteBytes(text, append([]byte(arg), 0))
		m.setWord(argv, int64(i)*size, size, text)
	}
	args := []Value{{{Bits: uint64(len(p.Args))}}, {argv.Pointer()}, {advanced(argv.Pointer(), argv.Size-size)}}
	for i, param := range main.Params {
		if i >= len(args) || i == 0 && (!param.Type.IsInt() || param.Type.Bits != 32) || i > 0 && !param.Type.IsPtr() {
			m.stop(Unsupported, "a main of type %v is not supported", main.ValueType)
		}
	}
	return args
}

// Call runs an external function, or one of those in the C library that need a process.
func (p *Program) Call(m *Machine, call Call, result Value) {
	c, name := &libCall{Machine: m, Call: call, result: result}, call.Callee.Name()
	if external := p.Externals[name]; external != nil {
		p.check(m, external(m, call, result))
	} else if !p.register(c, name) && !p.read(c, name) && !p.writeDescriptor(c, name) {
		m.stop(Unsupported, "%v is not defined, and the interpreter does not have it", call.Callee.Value)
	}
}

// register runs atexit, and the form of it that C++ uses for static objects.
func (p *Program) register(c *libCall, name string) bool {
	var args []Value
	if name == "__cxa_atexit" && c.is("?ppp") {
		args = []Value{{c.pointer(1)}}
	} else if name != "atexit" || !c.is("?p") {
		return false
	}
	handler := c.funcAt(c.pointer(0))
	takesObject := len(handler.Params) == 1 && len(args) == 1 && handler.Params[0].Type.IsPtr()
	if handler.IsDeclaration() || len(handler.Params) > 0 && !takesObject {
		c.stop(Unsupported, "%v is not supported as a function to run at exit", handler.Value)
	}
	p.atExit = append(p.atExit, func() { c.Invoke(handler, args...) })
	return true
}

// Write passes on what the program prints.
func (p *Program) Write(m *Machine, text []byte, toStdout bool) {
	w := p.Stderr
	if toStdout {
		w = p.Stdout
	}
	_, err := w.Write(text)
	p.check(m, err)
}

// Volatile does nothing: no device is watching.
func (*Program) Volatile(*Machine, *ir.Value, Cell, Value) {}

// Fill provides the C library's streams.
func (*Program) Fill(m *Machine, o *Object) {
	switch g := o.Global; {
	case !g.IsDeclaration():
	case g.Name() == "stdout" && g.ValueType.IsPtr():
		m.setWord(o, 0, o.Size, Cell{Bits: StdoutHandle})
	case g.Name() == "stderr" && g.ValueType.IsPtr():
		m.setWord(o, 0, o.Size, Cell{Bits: stderrHandle})
	case g.Name() == "stdin" && g.ValueType.IsPtr():
		m.setWord(o, 0, o.Size, Cell{Bits: stdinHandle})
	default:
		m.stop(Unsupported, "%v is not defined, and the interpreter does not have it", g.Value)
	}
}
