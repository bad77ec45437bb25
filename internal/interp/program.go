package interp

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Program is a whole module, to be run from main.
type Program struct {
	Args           []string // the first is the program's name
	Stdout, Stderr io.Writer
	Steps, Memory  int64

	writeErr error
}

// Run runs the module's constructors and main, and returns the exit status. Its error is a [*Stop], unless writing failed.
func (p *Program) Run(module *ir.Module) (int, error) {
	g := module.Lookup("main")
	if g == nil || g.Func == nil || g.IsDeclaration() {
		return 0, errors.New("the module does not define main")
	}
	m := New(module, Strict, Place(module))
	result, stop := m.Run(g.Func, Options{Host: p, Steps: p.Steps, Memory: p.Memory}, func() []Value {
		m.Construct()
		return p.mainArgs(m, g.Func)
	})
	switch {
	case p.writeErr != nil:
		return 0, p.writeErr
	case stop != nil && stop.Cause == Exited:
		return stop.Status, nil
	case stop != nil:
		return 0, stop
	case len(result) == 0:
		return 0, nil
	case !result[0].IsDefined():
		return 0, &Stop{Cause: Undefined, Reason: "main returns poison or undef", At: m.at}
	}
	return int(int32(result[0].Bits)), nil
}

// Construct runs the module's global constructors, within a run.
func (m *Machine) Construct() {
	for _, constructor := range constructors(m.module) {
		m.Invoke(constructor)
	}
}

func constructors(module *ir.Module) (funcs []*ir.Func) {
	list := module.Lookup("llvm.global_ctors")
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

// Call refuses: a program has nothing but its module and the machine's library.
func (*Program) Call(m *Machine, call Call, _ Value) {
	m.stop(Unsupported, "%v is not defined, and the interpreter does not have it", call.Callee.Value)
}

// Write passes on what the program prints.
func (p *Program) Write(m *Machine, text []byte, toStdout bool) {
	w := p.Stderr
	if toStdout {
		w = p.Stdout
	}
	if _, p.writeErr = w.Write(text); p.writeErr != nil {
		m.Halt(Exited, "the output is closed")
	}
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
		m.setWord(o, 0, o.Size, Cell{Bits: StdoutHandle + 1})
	default:
		m.stop(Unsupported, "%v is not defined, and the interpreter does not have it", g.Value)
	}
}
