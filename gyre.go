// Package gyre builds, reads, edits, optimises, explains, runs and writes LLVM IR, in pure Go.
//
// A [Module] comes from [Parse], or from [NewModule] and a [Builder]. [Value.With] adds a [Property], such as a flag, a linkage or an
// attribute, and [Module.SourceFile] starts debug info. [Module.Optimize] runs LLVM's levels or any pipeline, which may hold a [Pass]
// of your own. [Module.Run] interprets the result. [Func.Loops] leads to trip counts and recurrences, and [Builder.Expand] turns
// those back into instructions.
//
// # Handles
//
// [Func], [Block], [Value], [Type], [Metadata], [Loop], [Expr] and the like are small handles, to be passed by value and compared with ==.
// The zero handle stands for nothing, and its methods return zero values. Loops, expressions and
// builders do not outlive a call of [Module.Optimize], or the run of a pass in which they were made.
//
// A builder is a place. Keep yours in a variable, and mind Go's order of evaluation: in g.b.Add(x, g.expr(y)),
// g.b may be read before expr has moved it to another block.
//
// # Mistakes
//
// Nothing here panics, exits or changes a global setting. The first mistake in building, such as adding
// values of two types, is kept with the file and line of the call. Building carries on without
// effect, and [Module.Verify], [Module.Optimize] and the writers return that mistake.
// An edit through a zero handle is a mistake of the module that its arguments belong to.
//
// # Editing optimised code
//
// Optimising writes down what each function does, and fits internal globals to their uses. Later edits are held to the terms
// of a [Pass]. So are edits of a parsed module, whose functions lose the attributes that those make false.
// The optimiser may erase any instruction, block, parameter or internal global, and to use the handle of one is then a mistake.
//
// # Goroutines
//
// Any number of goroutines may work on separate modules. One module is for one goroutine at a time.
package gyre

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// A Module is a translation unit: functions and global variables.
type Module struct {
	ir        *ir.Module
	described []description

	pipelineState
	targetChoice
	bodyWatch
	index
	unlisted map[*ir.Global][]*ir.Value // the entries that are yet to join llvm.used and its like

	lock       sync.Mutex // for the passes of one pipeline, which run side by side
	mistake    error
	sites      map[*ir.Value]site // where each instruction and global was built
	blockSites map[*ir.Block]site
}

// NewModule returns an empty module for a target triple such as "x86_64-pc-linux-gnu" or [HostTriple]; see also [Module.SetTarget].
// With an empty triple pointers have 64 bits, and it is a mistake to measure or optimise a struct that targets pad in different ways.
func NewModule(name, triple string) *Module {
	m := wrap(ir.NewModule())
	m.ir.ID, m.ir.SourceName, m.targetless = name, name, true
	m.SetTarget(Target{Triple: triple})
	return m
}

// Parse reads and verifies a module, as text or as bitcode. The name is for error messages, which give the place.
func Parse(name string, source []byte) (_ *Module, err error) {
	defer contain(&err)
	parsed, err := driver.Input{Name: name, Source: slices.Clone(source)}.Read()
	if err != nil {
		return nil, err
	}
	m := wrap(parsed)
	m.inferred = true
	return m, nil
}

func wrap(m *ir.Module) *Module {
	return &Module{
		ir: m, sites: map[*ir.Value]site{}, blockSites: map[*ir.Block]site{},
		pipelineState: pipelineState{declared: map[*ir.Func]ir.Attrs{}},
		bodyWatch:     bodyWatch{reopened: map[*ir.Func]int{}},
		unlisted:      map[*ir.Global][]*ir.Value{},
	}
}

// Name returns the name of the module's source file.
func (m *Module) Name() string { return attempt(m, func() string { return m.ir.SourceName }) }

// Verify returns the first mistake in building the module, or else why it is not valid IR, or nil.
func (m *Module) Verify() (err error) {
	defer contain(&err)
	if err := m.err(); err != nil {
		return err
	} else if m.inFuncPass() {
		return errors.New("gyre: a function or loop pass may not verify, write, run or optimise the whole module")
	}
	m.completeLists()
	if err := cmp.Or(m.noLayout, m.checkBodies(), m.checkDescribed()); err != nil {
		return err
	} else if err := verify.Module(m.ir, 0); err != nil {
		return m.placed(err)
	}
	return m.reconcile()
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

func handles[T, H any](items []T, handle func(T) H) iter.Seq[H] {
	return func(yield func(H) bool) {
		for _, item := range items {
			if !yield(handle(item)) {
				return
			}
		}
	}
}

func mapped[T, U any](items []T, change func(T) U) (changed []U) {
	changed = slices.Grow(changed, len(items))
	for _, item := range items {
		changed = append(changed, change(item))
	}
	return changed
}
