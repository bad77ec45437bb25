// Package check holds the optimiser to its word. It interprets functions before and after a pipeline on
// seeded inputs, and requires each result to refine the original. When one does not, it finds the pass at fault.
//
// The original runs first, in a mode that leaves open whatever the IR leaves open, and records what it does. The
// optimised code then runs against that record. A run of the original that is undefined proves nothing, and is counted as such.
package check

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A Job is an optimisation to check.
type Job struct {
	Input    func() (*ir.Module, error) // makes a fresh copy each time
	Output   *ir.Module                 // what the passes made of it; if nil, the job runs them itself, under the verifier
	Passes   pass.Pipeline
	Settings pass.Settings
	Workers  int
	Seed     uint64
	Samples  int   // the inputs to try on each function; 0 means [DefaultSamples]
	Steps    int64 // the instructions that one run may take; 0 means [DefaultSteps]

	mainIsLong atomic.Bool // so it is not worth its larger budget again
}

// The usual effort.
const (
	DefaultSamples = 16
	DefaultSteps   = 100_000
)

// A Difference is a run in which the optimiser was wrong.
type Difference struct {
	Pass, Func    string
	Input         string
	Before, After string // what each did, where they part
	// Reproducer is the module as the guilty pass found it, and Step that pass with its parameters.
	Reproducer, Step string

	input        *input
	knowsRuntime bool // the pass may rightly change calls that the interpreter takes for unknown
}

func (d *Difference) Error() string {
	if d.Pass == claimant {
		return fmt.Sprintf("scalar evolution makes a false claim about @%s\n  input:   %s\n  claim:   %s\n  the run: %s", d.Func, d.Input, d.Before, d.After)
	}
	return fmt.Sprintf("pass %s changes the behaviour of @%s\n  input:  %s\n  before: %s\n  after:  %s", d.Pass, d.Func, d.Input, d.Before, d.After)
}

// A stage is a run of steps that can be judged in the same way.
type stage struct {
	steps pass.Pipeline
	// whole says that a step may rightly change an internal function or variable to suit its users.
	whole bool
}

// keepsContracts reports whether a pass leaves each function that survives it good for any caller.
func keepsContracts(p *pass.Pass) bool {
	switch p.Name {
	case "inline", "always-inline", "function-attrs", "inferattrs", "forceattrs", "globaldce", "strip-dead-prototypes", "require<globals-aa>":
		return true
	}
	return p.Level() >= pass.FuncLevel
}

func stagesOf(passes pass.Pipeline) (stages []stage) {
	for i, step := range passes {
		whole, inlines := false, false
		passes[i : i+1].Walk(func(s *pass.Step, _ int) {
			whole = whole || s.Pass != nil && !keepsContracts(s.Pass)
			inlines = inlines || strings.HasSuffix(s.Name, "inline")
		})
		// Inlining ends many functions, so what came before it is judged while they are still there.
		if last := len(stages) - 1; last < 0 || stages[last].whole != whole || inlines && passes[i-1].Level == pass.FuncLevel {
			stages = append(stages, stage{whole: whole})
		}
		stages[len(stages)-1].steps = append(stages[len(stages)-1].steps, step)
	}
	return stages
}

// Run checks a job, stage by stage. If the optimiser was wrong, the error is a [*Difference].
func (j *Job) Run(ctx context.Context) (*Summary, error) {
	input, err := j.Input()
	if err != nil {
		return nil, err
	}
	if j.Samples <= 0 {
		j.Samples = DefaultSamples
	}
	if j.Steps <= 0 {
		j.Steps = DefaultSteps
	}
	summary, stages := newSummary(input), stagesOf(j.Passes)
	var work *ir.Module // the passes run on this one, and each stage is judged on a copy
	before := newVersion(input)
	for i, s := range stages {
		after := newVersion(j.Output)
		if isLast := i == len(stages)-1; !isLast || j.Output == nil {
			if work, err = j.advance(ctx, work, s.steps); err != nil {
				return nil, err
			}
			if after = newVersion(work); !isLast {
				if after, err = after.snapshot(before, j.Workers); err != nil {
					return nil, &pass.InternalError{Pass: s.steps.String(), Cause: err}
				}
			}
		}
		if err := newComparison(j, before, after, s.whole).settle(ctx, summary, stages[:i+1]); err != nil {
			return nil, err
		}
		before = after
	}
	return summary, nil
}

// settle compares across the last of the stages, and finds the pass behind any difference.
func (c *comparison) settle(ctx context.Context, summary *Summary, stages []stage) error {
	verdicts := c.all(summary.claimed)
	for i := range verdicts {
		v := &verdicts[i]
		if v.difference != nil {
			if err := c.blame(ctx, v.difference, c.before, stages); err != nil {
				return err
			}
			if !v.difference.knowsRuntime {
				return v.difference
			}
			v.runs, v.obstacle = 0, "a pass rewrote its calls of a runtime library"
		}
		summary.add(v)
	}
	return nil
}

// advance runs steps on a working module, which is the input if it is nil, and returns that.
func (j *Job) advance(ctx context.Context, work *ir.Module, steps pass.Pipeline) (_ *ir.Module, err error) {
	if work == nil {
		if work, err = j.Input(); err != nil {
			return nil, err
		}
	}
	_, err = steps.Run(ctx, work, pass.Options{Workers: j.Workers, Settings: j.Settings, VerifyEach: j.Output == nil})
	return work, err
}

func stepsOf(stages []stage) (steps pass.Pipeline) {
	for _, s := range stages {
		steps = slices.Concat(steps, s.steps)
	}
	return steps
}
