// Package driver takes a module from its bytes to optimised IR: read, set the target, run, verify, write.
// The command, the library and the tests all go through it, so that they cannot come to differ.
package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/triple"
	"github.com/gyre/gyre/internal/verify"
)

// An Input is a module as text or bitcode, and what the user has said of its target.
type Input struct {
	Name   string // for error messages
	Source []byte // the module refers to it, so it must not change afterwards

	Triple, CPU string
	Features    []string
	Build       ir.Build
	// KeepLayout leaves a module that has no data layout without one, as merely reading and writing it should.
	KeepLayout bool
	StripDebug bool
	Workers    int
}

// Read returns a new, verified module of the input.
func (in Input) Read() (*ir.Module, error) {
	read, options := asm.Parse, asm.Options{Workers: in.Workers, Triple: triple.Normalize(in.Triple)}
	if bitcode.Is(in.Source) {
		read = bitcode.Read
	}
	if !in.KeepLayout {
		options.LayoutFor = target.LayoutFor
	}
	m, err := read(in.Name, in.Source, options)
	if err != nil {
		return nil, err
	}
	m.Build = in.Build
	if in.CPU == target.Native {
		if err := target.AnnotateNative(m); err != nil {
			return nil, err
		}
	}
	target.Annotate(m, in.CPU, in.Features)
	if in.StripDebug {
		rewrite.StripDebugInfo(m)
	}
	return m, nil
}

// Set gives a value to an option of the passes, by its name on the command line.
func Set(settings pass.Settings, name, value string) error {
	for _, flag := range pipeline.Flags() {
		if flag.Name == name {
			return settings.Set(flag, value)
		}
	}
	return fmt.Errorf("no pass has the flag %q", name)
}

// A Job is a pipeline, and how to run it.
type Job struct {
	Passes  pass.Pipeline
	Options pass.Options
	// Input, if set, gives the module afresh. Should the output be invalid, the job then finds the pass to blame.
	Input      func() (*ir.Module, error)
	SkipVerify bool
}

// Run optimises a module, and verifies the result.
func (j Job) Run(ctx context.Context, m *ir.Module) (*pass.Report, error) {
	report, err := j.Passes.Run(ctx, m, j.Options)
	if err != nil || j.SkipVerify {
		return report, err
	}
	err = verify.Module(m, j.Options.Workers)
	if err != nil && j.Input != nil {
		err = j.blame(ctx, err)
	}
	return report, err
}

// blame runs the pipeline again, verifying as it goes, to name the pass that made the output invalid.
func (j Job) blame(ctx context.Context, invalid error) error {
	m, err := j.Input()
	if err == nil {
		_, err = j.Passes.Run(ctx, m, pass.Options{Workers: j.Options.Workers, Settings: j.Options.Settings, VerifyEach: true})
	}
	return cmp.Or(err, error(&pass.InternalError{Pass: "(unknown)", Cause: invalid}))
}

// Write writes a module as text or as bitcode.
func Write(w io.Writer, m *ir.Module, text bool, workers int) error {
	if text {
		return asm.Write(w, m, workers)
	}
	return bitcode.Write(w, m, workers)
}
