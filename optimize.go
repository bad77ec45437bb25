package gyre

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// Options say how to optimise. The zero value is -O2 on all cores. Use field names in literals, as more may be added.
type Options struct {
	// Pipeline is in the grammar of the command's -passes, such as "default<O3>" or "sroa,loop(mine)".
	Pipeline string
	// Passes are your own. It is an error if one has neither a point in a level nor a mention in the pipeline.
	Passes []Pass
	// Flags are options of the passes, as on the command line but without the dash: {"unroll-count": "4"}.
	Flags map[string]string
	// Workers is the most goroutines to use; 0 means one for each core. The result does not depend on it.
	Workers int
	// Log receives warnings, and what passes such as print<loops> write. It may be nil.
	Log io.Writer
	// Remarks, if set, is given each remark of the passes once the pipeline has ended, in an order that does not depend on Workers.
	Remarks func(Remark)
	// Check interprets each function before and after, as the command's -check does, and writes to Log how much that has shown.
	// A difference is an error that names the pass at fault. It may be one of your own, which must then add no effects. They run
	// again on copies of the module, so they must reach every handle through their argument.
	Check bool
}

// Optimize runs a pipeline. If that fails or is cancelled once it has begun, the module is left unusable, and keeps the error.
func (m *Module) Optimize(ctx context.Context, options Options) (err error) {
	defer contain(&err)
	passes, settings, err := m.plan(ctx, options)
	if err != nil {
		return err
	} else if m.activity != noPipeline {
		return errors.New("gyre: a pass may not optimise the module that it is running on")
	}
	m.handOver()
	report, err := m.runPipeline(ctx, passes, settings, options)
	m.mistake = cmp.Or(m.mistake, m.placed(err))
	if err := m.err(); err != nil || options.Remarks == nil {
		return err
	}
	return recovered("Options.Remarks", func() error {
		for _, r := range report.Remarks {
			options.Remarks(m.remark(r))
		}
		return nil
	})
}

func (m *Module) runPipeline(ctx context.Context, passes pass.Pipeline, settings pass.Settings, options Options) (*pass.Report, error) {
	checker := &check.Job{Output: m.ir, Passes: passes, Settings: settings, Workers: options.Workers}
	if options.Check {
		checker.Input = m.copier(options.Workers)
	}
	m.activity, m.optimised, m.inferred = funcPasses, true, true
	defer func() { m.activity, m.copy, m.index = noPipeline, nil, index{} }()
	job := driver.Job{Passes: passes, Options: pass.Options{Workers: options.Workers, Settings: settings, Log: options.Log, Remarks: options.Remarks != nil}}
	report, err := job.Run(ctx, m.ir)
	if err != nil || !options.Check {
		return report, err
	}
	summary, err := checker.Run(ctx)
	if err != nil {
		return nil, fmt.Errorf("gyre: check failed: %w", err)
	}
	_, err = fmt.Fprintf(cmp.Or(options.Log, io.Discard), "gyre: check: %v\n", summary)
	return report, err
}

// Explain writes how often each loop runs, what a pipeline would do to it, and why not more. The module is
// not changed. The format is "text", "json" or "html", as for the command's -explain.
// options.Passes, Remarks and Check must not be set. options.Flags may also have "explain-missed", "explain-system" and "filter-print-funcs".
func (m *Module) Explain(ctx context.Context, w io.Writer, format string, options Options) (err error) {
	defer contain(&err)
	if !slices.Contains([]string{"text", "json", "html"}, format) || len(options.Passes) > 0 {
		return fmt.Errorf("gyre: Explain takes the format text, json or html, and no passes of your own; not %q and %d", format, len(options.Passes))
	} else if options.Remarks != nil || options.Check {
		return errors.New("gyre: Remarks and Check are options of Optimize, and not of Explain")
	}
	var choices pass.Settings
	if choices, options.Flags, err = explain.SplitFlags(options.Flags); err != nil {
		return fmt.Errorf("gyre: %w", err)
	}
	passes, settings, err := m.plan(ctx, options)
	if err != nil {
		return err
	}
	job := &explain.Job{
		Input:  m.copier(options.Workers),
		Passes: passes, Title: cmp.Or(options.Pipeline, "-O2"), Settings: settings, Workers: options.Workers,
	}
	job.Choose(choices)
	report, err := job.Run(ctx)
	if err != nil {
		return err
	}
	return job.Write(ctx, w, report, format, false)
}

// ready returns why no work on the whole module can start, or nil.
func (m *Module) ready(ctx context.Context) error {
	if ctx == nil {
		return errors.New("gyre: the context is nil")
	} else if err := m.Verify(); err != nil {
		return err
	}
	return m.checkLayout()
}

func (m *Module) plan(ctx context.Context, options Options) (pass.Pipeline, pass.Settings, error) {
	if err := m.ready(ctx); err != nil {
		return nil, nil, err
	}
	settings := pass.Settings{}
	for _, name := range slices.Sorted(maps.Keys(options.Flags)) {
		if err := driver.Set(settings, name, options.Flags[name]); err != nil {
			return nil, nil, fmt.Errorf("gyre: %w", err)
		}
	}
	custom := make([]pipeline.Custom, len(options.Passes))
	for i, p := range options.Passes {
		var err error
		if custom[i], err = m.adapt(p); err != nil {
			return nil, nil, err
		}
	}
	passes, err := pipeline.ParseWith(cmp.Or(options.Pipeline, "default<O2>"), m.ir.Triple, custom)
	return passes, settings, err
}
