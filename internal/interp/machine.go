// Package interp runs LLVM IR as the Language Reference defines it, and says when and why a run is undefined.
//
// It is the oracle that passes are checked against, so it shares no folding logic with them. It does share
// [apint], the data layout, [ir.Pred.Holds] and the tables of package ir, so it cannot find a fault in those.
// A function is compiled on first use to steps over a flat frame of [Cell]s. Memory is a set of objects with
// bounds and lifetimes, and each pointer remembers which object it came from. Nothing reaches the host but
// through a [Host].
package interp

import (
	"fmt"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/ir"
)

// A Mode says what a machine does where the IR allows more than one result.
type Mode uint8

// The modes.
const (
	// Strict tracks undef bit by bit, and reports a branch on it. Other choices are simply made.
	Strict Mode = iota
	// Open also marks as undef whatever another correct run could do differently: a frozen
	// poison, a NaN's payload, a result under fast-math. What it calls defined, every run agrees on.
	Open
	// Concrete makes every choice, undef too. Its run is one that the program really has.
	Concrete
)

// A Host stands for the world outside the module.
type Host interface {
	// Call answers a call to a function that neither the module nor the machine's C library has.
	// It fills in result, or ends the call by [Machine.Halt] or [Machine.Throw].
	Call(m *Machine, call Call, result Value)
	// Write takes what the program prints, to standard output or else to another stream.
	Write(m *Machine, text []byte, toStdout bool)
	// Volatile is told of each volatile access.
	Volatile(m *Machine, access *ir.Value, address Cell, value Value)
	// Fill may change a global's content when it is first touched. That of a declared one starts as zeros.
	Fill(m *Machine, global *Object)
}

// A Call is a call that has left the module.
type Call struct {
	Site   *ir.Value
	Callee *ir.Func // nil if the pointer leads into a buffer
	Args   []Value  // good only during the call
	// MustReturn and MustNotThrow say what the functions on the stack have promised.
	MustReturn, MustNotThrow bool
}

// Options set up a run.
type Options struct {
	Host   Host
	Steps  int64 // instructions
	Memory int64 // bytes that may be allocated at once
	// Poll, if set, is called every so many steps. It may end the run by [Machine.Halt].
	Poll func()
	// Overrides, if set, reports whether the host is to answer for a function, even if the machine's C library has it.
	Overrides func(*ir.Func) bool
	// Variant varies what no program may rely on: the addresses of stack and heap objects, and the size of memcmp's result.
	Variant int
	// Audit makes a run collect [Findings]. With Typed it also follows the type of each byte, for !tbaa.
	Audit, Typed bool
	// Spoil, if set, has the findings of the same run, audited. Whatever they doubt is given another value.
	Spoil *Findings
	// Synchronise, if set, is called after each atomic operation that acquires or releases among threads. A fence has no address.
	Synchronise func(address Value, acquires, releases bool)
	// Observe, if set, may return an observer for each activation of a function.
	Observe func(*Frame) Observer
	// BeforePointerLoad, if set, is called before a pointer is loaded from bytes of a buffer that hold none.
	BeforePointerLoad func(buffer *Object, offset int64, t *ir.Type)
}

// A Cause says why a run stopped.
type Cause uint8

// The causes.
const (
	Undefined   Cause = iota // the program has undefined behaviour
	Exited                   // it called exit, or the host halted it
	Threw                    // an exception left the first function
	OutOfSteps               // see [Options]
	OutOfMemory              // or the stack is too deep
	Unsupported              // the interpreter lacks an instruction, type or function
	Unclear                  // the interpreter cannot tell whether the run is defined
)

// A Stop is the end of a run that did not return.
type Stop struct {
	Cause  Cause
	Reason string
	At     *ir.Value // the instruction, if any
	Object *Object   // that was accessed out of its bounds, if any
	Status int       // of an exit
	How    Exit      // of an exit
}

// An Exit is a way in which a program ends before its first function returns.
type Exit uint8

// The ways to exit.
const (
	AtOnce   Exit = iota // by _exit, or the host
	InOrder              // by exit, which runs the destructors
	Abnormal             // by abort, or a trap
)

func (s *Stop) Error() string { return s.Reason }

const (
	maxDepth  = 50_000  // bounds the nesting of calls
	pollSteps = 1 << 16 // lie between two calls of [Options.Poll]
)

// A Machine runs one module's functions, one run after another. It is for one goroutine.
type Machine struct {
	memory
	auditor
	opts   Options
	module *ir.Module
	mode   Mode
	funcs  map[*ir.Func]*function
	shapes map[*ir.Type]*shape

	steps, pause             int64 // how many are left, and how many will be at the next poll
	at                       *ir.Value
	depth                    int
	mustReturn, mustNotThrow int
	throwing                 bool
	passing                  []Value // the arguments of a call that leaves the module, which never calls back
	moving                   []Cell
}

// New returns a machine for a valid module, which must not change while the machine is in use.
func New(module *ir.Module, mode Mode, addresses Addresses) *Machine {
	m := &Machine{module: module, mode: mode, funcs: map[*ir.Func]*function{}, shapes: map[*ir.Type]*shape{}}
	m.placeGlobals(addresses)
	return m
}

// Module returns the module that m runs.
func (m *Machine) Module() *ir.Module { return m.module }

// Run starts from the module's initial state, and calls f with the arguments that prepare makes.
// The memory stays as the run left it, until the next.
func (m *Machine) Run(f *ir.Func, opts Options, prepare func() []Value) (result Value, stop *Stop) {
	m.opts, m.steps, m.pause, m.at = opts, opts.Steps, opts.Steps, nil
	m.depth, m.mustReturn, m.mustNotThrow, m.throwing = 0, 0, 0, false
	m.resetAudit()
	m.resetMemory()
	stop = m.Try(func() { result = m.Invoke(f, prepare()...) })
	if stop != nil && stop.Cause == Exited {
		m.auditRuledOut(ir.WillReturn, m.risk, "never ends: "+stop.Reason)
	}
	return result, stop
}

// Try does work that uses the machine's memory, and returns what stopped it, if anything did.
func (m *Machine) Try(work func()) (stop *Stop) {
	defer abort.Catch(func(cause *Stop) { stop = cause })
	work()
	return nil
}

// Invoke calls a function that the module defines, within a run.
func (m *Machine) Invoke(f *ir.Func, args ...Value) Value {
	fn := m.function(f)
	frame := fn.acquire()
	for i, param := range fn.params {
		copy(frame.cells[param.at:][:param.shape.cells], args[i])
	}
	result := append(Value(nil), m.activate(frame, nil)...)
	if fn.release(frame); m.throwing {
		m.stop(Threw, "an exception was not caught")
	}
	return result
}

// StepsTaken returns how many instructions the run has executed.
func (m *Machine) StepsTaken() int64 { return m.opts.Steps - m.steps }

// Halt ends the run from inside a [Host]'s method.
func (m *Machine) Halt(cause Cause, reason string) { m.stop(cause, "%s", reason) }

// Throw makes the call that a [Host] is answering end in an exception. It enters every landing pad, and matches no type.
func (m *Machine) Throw() { m.throwing = true }

func (m *Machine) stop(cause Cause, format string, args ...any) {
	panic(&Stop{Cause: cause, Reason: fmt.Sprintf(format, args...), At: m.at})
}

func (m *Machine) undefined(format string, args ...any) { m.stop(Undefined, format, args...) }

func (m *Machine) spend(steps int64) {
	if m.steps -= steps; m.steps < m.pause {
		m.poll()
	}
}

func (m *Machine) poll() {
	if m.steps < 0 {
		m.stop(OutOfSteps, "the run takes more than %d steps", m.opts.Steps)
	}
	m.pause = max(m.steps-pollSteps, 0)
	if m.opts.Poll != nil {
		m.opts.Poll()
	}
}

// defined returns a cell's bits where poison or undef would be undefined behaviour.
func (m *Machine) defined(c Cell, role string) uint64 {
	if !c.IsDefined() {
		m.notDefined(c, role)
	}
	return c.Bits
}

func (m *Machine) notDefined(c Cell, role string) {
	if c.Poison {
		m.undefined("%s is poison", role)
	}
	m.undefined("%s depends on undef", role)
}
