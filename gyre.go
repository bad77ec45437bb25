// Package gyre builds, optimises, explains and writes LLVM IR, in pure Go.
//
// A [Module] comes from [Parse], or from [NewModule] and a [Builder]. [Module.Optimize] runs
// LLVM's levels or any pipeline, which may hold a [Pass] of your own. [Func.Loops] leads to trip
// counts and recurrences, and [Builder.Expand] turns those back into instructions.
//
// # Handles
//
// [Func], [Block], [Value], [Type], [Loop] and [Expr] are small handles, to be passed by value.
// The zero handle stands for nothing, and its methods return zero values. Loops, expressions and
// builders do not outlive a call of [Module.Optimize], or the run of a pass in which they were made.
//
// Optimising writes down what each function does, such as that it touches no memory, and fits internal functions
// to their callers. So add code with new effects, or new calls of internal functions, before a level and not after it.
//
// # Mistakes
//
// Nothing here panics, exits or changes a global setting. The first mistake in building, such as adding
// values of two types, is kept with the file and line of the call. Building carries on without
// effect, and [Module.Verify], [Module.Optimize] and the writers return that mistake.
//
// # Goroutines
//
// Any number of goroutines may work on separate modules. One module is for one goroutine at a time.
package gyre

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	triples "github.com/gyre/gyre/internal/triple"
	"github.com/gyre/gyre/internal/verify"
)

// A Module is a translation unit: functions and global variables.
type Module struct {
	ir        *ir.Module
	described []description

	pipelineState

	lock    sync.Mutex // for the passes of one pipeline, which run side by side
	mistake error
	sites   map[*ir.Value]site // where each instruction was built
}

// NewModule returns an empty module for a target triple such as "x86_64-pc-linux-gnu", which may be empty.
func NewModule(name, triple string) *Module {
	triple = triples.Normalize(triple)
	m := wrap(ir.NewModule())
	m.ir.ID, m.ir.SourceName, m.ir.Triple = name, name, triple
	m.ir.Layout, m.mistake = ir.ParseLayout(target.LayoutFor(triple))
	return m
}

// Parse reads and verifies a module, as text or as bitcode. The name is for error messages, which give the place.
func Parse(name string, source []byte) (_ *Module, err error) {
	defer contain(&err)
	parsed, err := driver.Input{Name: name, Source: slices.Clone(source)}.Read()
	if err != nil {
		return nil, err
	}
	return wrap(parsed), nil
}

func wrap(m *ir.Module) *Module {
	return &Module{ir: m, sites: map[*ir.Value]site{}}
}

// Verify returns the first mistake in building the module, or else why it is not valid IR, or nil.
func (m *Module) Verify() (err error) {
	defer contain(&err)
	if err := m.err(); err != nil {
		return err
	} else if m.inFuncPass() {
		return errors.New("gyre: a function or loop pass may not verify, write, run or optimise the whole module")
	} else if err := m.checkDescribed(); err != nil {
		return err
	}
	return m.placed(verify.Module(m.ir, 0))
}

// placed adds, to the verifier's complaint about an instruction, the call that built it.
func (m *Module) placed(err error) error {
	if invalid, ok := errors.AsType[*verify.Error](err); ok && m.sites[invalid.Instr] != (site{}) {
		return fmt.Errorf("%v: %w", m.sites[invalid.Instr], err)
	}
	return err
}

// WriteText verifies the module, and writes it in LLVM 22's text form.
func (m *Module) WriteText(w io.Writer) error { return m.write(w, true) }

// WriteBitcode verifies the module, and writes it as bitcode that LLVM 22 reads.
func (m *Module) WriteBitcode(w io.Writer) error { return m.write(w, false) }

func (m *Module) write(w io.Writer, text bool) (err error) {
	defer contain(&err)
	if err := m.Verify(); err != nil {
		return err
	}
	return driver.Write(w, m.ir, text, 0)
}

// String returns the module's text, or a comment that says why it is not valid.
func (m *Module) String() string {
	var text strings.Builder
	if err := m.WriteText(&text); err != nil {
		return "; " + strings.ReplaceAll(err.Error(), "\n", "\n; ") + "\n"
	}
	return text.String()
}

// Func returns the function of a name, or the zero Func.
func (m *Module) Func(name string) Func {
	return attempt(m, func() Func {
		if g := m.ir.Lookup(name); g != nil && g.Func != nil {
			return Func{m, g.Func}
		}
		return Func{}
	})
}

// Funcs yields the functions that have bodies.
func (m *Module) Funcs() iter.Seq[Func] {
	return handles(attempt(m, func() []*ir.Func { return m.ir.Definitions() }), func(f *ir.Func) Func { return Func{m, f} })
}

func handles[T, H any](items []T, handle func(T) H) iter.Seq[H] {
	return func(yield func(H) bool) {
		for _, item := range items {
			if !yield(handle(item)) {
				return
			}
		}
	}
}

// A misuse unwinds a call that was given something wrong.
type misuse string

func require(condition bool, format string, args ...any) {
	if !condition {
		panic(misuse(fmt.Sprintf(format, args...)))
	}
}

// attempt does the work of an exported method. If that goes wrong, the module keeps the mistake and the result is zero.
func attempt[T any](m *Module, work func() T) (result T) {
	if m == nil || m.ir == nil {
		return result
	}
	defer func() {
		if cause := recover(); cause != nil {
			m.lock.Lock()
			defer m.lock.Unlock()
			if m.mistake == nil {
				m.mistake = fmt.Errorf("%v: %v", caller(), cause)
			}
		}
	}()
	return work()
}

func (m *Module) err() error {
	if m == nil || m.ir == nil {
		return errors.New("gyre: the module did not come from NewModule or Parse")
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.mistake
}

func contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("gyre: internal error: %v", cause)
	}
}

// A site is the stack at a call into this package. It is only put into words if something is wrong.
type site [20]uintptr

func caller() (s site) {
	runtime.Callers(2, s[:])
	return s
}

func (s site) String() string {
	_, self, _, _ := runtime.Caller(0)
	here := path.Dir(self)
	for frames := runtime.CallersFrames(s[:]); ; {
		frame, more := frames.Next()
		// Files tell, where names do not: a closure that is inlined takes the name of its new home.
		ours := path.Dir(frame.File) == here && !strings.HasSuffix(frame.File, "_test.go") || strings.HasPrefix(frame.File, here+"/internal/")
		if !more || !ours && !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
}
