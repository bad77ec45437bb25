package gyre

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// RunOptions say how to run a module. The zero value runs main, with no input, and discards what it prints.
// Use field names in literals, as more may be added.
type RunOptions struct {
	// Func names the function to call; "" means main.
	Func string
	// Args are a constant for each of its parameters. Without them, main gets the module's name and CommandLine as argv.
	Args []Value
	// CommandLine holds the words after the program's name.
	CommandLine []string
	// Stdin is the program's standard input. It may be nil.
	Stdin io.Reader
	// Stdout and Stderr receive what the program prints. They may be nil.
	Stdout, Stderr io.Writer
	// Externals stand in for functions that the module only declares. They take the place of the interpreter's own of the same name.
	Externals map[string]HostFunc
	// MaxSteps is the most instructions to run; 0 means ten thousand million.
	MaxSteps int64
	// MaxMemory is the most bytes that the program may hold at once; 0 means 1 GiB.
	MaxMemory int64
}

// An Outcome is how a run ended.
type Outcome struct {
	// Result is the constant that the function returned, or the zero Value if it has none or the program called exit first.
	Result Value
	// Status is what the program gave to exit, or else what main returned, or else 0.
	Status int
}

// The faults of a program, for [errors.Is] to find in an error from [Module.Run].
var (
	ErrUndefined   = errors.New("undefined behaviour")
	ErrAborted     = errors.New("abnormal end")  // by abort, llvm.trap, or an exception that is not caught
	ErrLimit       = errors.New("limit reached") // of steps, of memory or of nested calls
	ErrUnsupported = errors.New("cannot be interpreted")
)

// Run interprets the module: its constructors, one function, and its destructors. Each run starts afresh, and leaves the module as it was.
//
// The program has the common functions of the C library, for memory, strings, mathematics and the standard streams, and reaches
// nothing else but options.Externals. An error gives the instruction at fault, and its source location or else the call that built it.
// An exit status other than 0 is no error.
func (m *Module) Run(ctx context.Context, options RunOptions) (_ Outcome, err error) {
	defer contain(&err)
	if err := m.ready(ctx); err != nil {
		return Outcome{}, err
	}
	entry, args, err := m.entry(options)
	if err != nil {
		return Outcome{}, err
	}
	program, err := m.program(options)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := program.RunFrom(ctx, entry, args)
	if stop := outcome.Stop; err != nil || stop != nil && fault(stop) != nil {
		return Outcome{}, m.stopped(stop, err)
	}
	if outcome.Result == nil {
		return Outcome{Status: outcome.Status}, nil
	}
	return Outcome{Value{m, outcome.Result}, outcome.Status}, nil
}

// entry returns the function that a run calls, and its arguments.
func (m *Module) entry(options RunOptions) (f *ir.Func, args []*ir.Value, err error) {
	name := cmp.Or(options.Func, "main")
	g := m.ir.Lookup(name)
	switch {
	case g == nil || g.Func == nil || g.IsDeclaration():
		return nil, nil, fmt.Errorf("gyre: the module does not define a function @%s", name)
	case name == "main" && len(options.Args) == 0:
		return g.Func, nil, nil
	case len(options.CommandLine) > 0:
		return nil, nil, errors.New("gyre: a command line is only for main, in place of Args")
	case len(options.Args) != len(g.Func.Params):
		return nil, nil, fmt.Errorf("gyre: @%s takes %d arguments, not %d", name, len(g.Func.Params), len(options.Args))
	}
	for i, arg := range options.Args {
		t := g.Func.Params[i].Type
		if arg.m != m || !arg.ir.IsConst() || arg.ir.Type != t {
			return nil, nil, fmt.Errorf("gyre: argument %d of @%s must be a constant of this module, of type %v", i, name, t)
		}
		args = append(args, arg.ir)
	}
	return g.Func, args, nil
}

func (m *Module) program(options RunOptions) (*interp.Program, error) {
	if options.MaxSteps < 0 || options.MaxMemory < 0 {
		return nil, errors.New("gyre: a limit on a run is negative")
	}
	program := &interp.Program{
		Args:  append([]string{m.ir.ID}, options.CommandLine...),
		Stdin: options.Stdin, Stdout: cmp.Or(options.Stdout, io.Discard), Stderr: cmp.Or(options.Stderr, io.Discard),
		Steps: cmp.Or(options.MaxSteps, 1e10), Memory: cmp.Or(options.MaxMemory, 1<<30),
		Externals: map[string]func(*interp.Machine, interp.Call, interp.Value) error{},
	}
	for _, name := range slices.Sorted(maps.Keys(options.Externals)) {
		g := m.ir.Lookup(name)
		if options.Externals[name] == nil {
			return nil, fmt.Errorf("gyre: the external %q is nil", name)
		} else if g != nil && (g.Func == nil || !g.IsDeclaration() || g.Func.Intrinsic != ir.NoIntrinsic) {
			return nil, fmt.Errorf("gyre: the external %q would never be called: the module has a body, a variable or an intrinsic of that name", name)
		}
		program.Externals[name] = options.Externals[name].call
	}
	return program, nil
}

// fault returns the kind of a stop, or nil for an exit.
func fault(stop *interp.Stop) error {
	switch {
	case stop.How == interp.Abnormal || stop.Cause == interp.Threw:
		return ErrAborted
	case stop.Cause == interp.Exited:
		return nil
	case stop.Cause == interp.Undefined:
		return ErrUndefined
	case stop.Cause == interp.OutOfSteps || stop.Cause == interp.OutOfMemory:
		return ErrLimit
	}
	return ErrUnsupported
}

// stopped says why and where a run stopped. The failure, if any, is the host's and not the program's.
func (m *Module) stopped(stop *interp.Stop, failure error) error {
	var err error
	if failure != nil {
		err = fmt.Errorf("%s: %w", check.DescribeStop(stop), failure)
	} else {
		err = fmt.Errorf("%w: %s", fault(stop), check.DescribeStop(stop))
	}
	if stop.At != nil && stop.At.Loc != nil {
		return fmt.Errorf("%v: %w", m.location(stop.At.Loc), err)
	} else if built, known := m.sites[stop.At]; known {
		return fmt.Errorf("%v: %w", built, err)
	}
	return err
}

// A HostFunc stands in for a function of your language's runtime. Each argument, and the result, is the bits of an integer, a
// floating-point number or an address, of 64 bits at most and extended with zeros. An error from it ends the run.
type HostFunc func(machine Machine, args []uint64) (result uint64, err error)

func (e HostFunc) call(machine *interp.Machine, call interp.Call, result interp.Value) error {
	fits := func(t *ir.Type) bool { return (t.IsInt() || t.IsFloat() || t.IsPtr()) && t.BitSize() <= 64 }
	if t := call.Site.Type; !t.IsVoid() && !fits(t) {
		machine.Halt(interp.Unsupported, fmt.Sprintf("an external cannot return %v", t))
	}
	args := make([]uint64, len(call.Args))
	for i, arg := range call.Args {
		if t := call.Site.Arg(i).Type; !fits(t) {
			machine.Halt(interp.Unsupported, fmt.Sprintf("an external cannot take %v", t))
		} else if !arg[0].IsDefined() {
			machine.Halt(interp.Undefined, fmt.Sprintf("argument %d is poison or depends on undef", i))
		}
		args[i] = arg[0].Bits
	}
	lent := &loan{machine}
	defer func() { lent.machine = nil }()
	return recovered("the external", func() error {
		bits, err := e(Machine{lent}, args)
		if len(result) > 0 {
			result[0].Bits = bits & (math.MaxUint64 >> (64 - call.Site.Type.BitSize()))
		}
		return err
	})
}

// A Machine is the memory of a running program, lent to a [HostFunc] until that returns.
// What would be undefined behaviour in the program is an error here.
type Machine struct{ loan *loan }

type loan struct{ machine *interp.Machine }

func (m Machine) try(work func(*interp.Machine)) error {
	if m.loan == nil || m.loan.machine == nil {
		return errors.New("gyre: a Machine is used outside the call that it was lent to")
	}
	if stop := m.loan.machine.Try(func() { work(m.loan.machine) }); stop != nil {
		return fmt.Errorf("%w: %s", cmp.Or(fault(stop), ErrAborted), stop.Reason)
	}
	return nil
}

// Read returns a copy of size bytes, which must all have been given values.
func (m Machine) Read(address, size uint64) (data []byte, err error) {
	err = m.try(func(machine *interp.Machine) {
		data = machine.ReadBytes(interp.Cell{Bits: address}, int64(min(size, math.MaxInt64)))
	})
	return data, err
}

// Write stores bytes.
func (m Machine) Write(address uint64, data []byte) error {
	return m.try(func(machine *interp.Machine) { machine.WriteBytes(interp.Cell{Bits: address}, data) })
}

// Malloc returns the address of new memory, which the program may free.
func (m Machine) Malloc(size uint64) (address uint64, err error) {
	err = m.try(func(machine *interp.Machine) { address = machine.Malloc(size).Bits })
	return address, err
}
