package explain

import (
	"context"
	"io"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A Job is a module and a pipeline to explain.
type Job struct {
	Input    func() (*ir.Module, error) // makes a fresh copy each time
	Passes   pass.Pipeline
	Title    string // of the pipeline, such as -O2
	Settings pass.Settings
	Workers  int
	Funcs    []string // if set, the only functions to report, by symbol or by name
	System   bool     // list the loops of system headers where they are written, like the user's own
	Missed   bool     // list only the loops that were not vectorised
}

// Run makes the report.
func (j *Job) Run(ctx context.Context) (*Report, error) {
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	names := j.namesIn(m)
	report, err := j.survey(ctx, m)
	if err != nil {
		return nil, err
	}
	j.present(report, names)
	return report, nil
}

// survey finds all that there is to say of each loop. It uses up the module.
func (j *Job) survey(ctx context.Context, m *ir.Module) (*Report, error) {
	report := &Report{Version: Version, Pipeline: j.Title}
	for _, f := range m.Definitions() {
		report.DebugInfo = report.DebugInfo || f.Subprogram() != nil
	}
	in, c := inputOf(m), j.newCatalogue(m)
	run, err := j.optimise(ctx)
	if err != nil {
		return nil, err
	}
	restoreCounts(m)
	if err := c.describe(ctx, m, run, j.Workers); err != nil {
		return nil, err
	}
	if err := j.advise(ctx, c, j.follow(run, c), report); err != nil {
		return nil, err
	}
	report.Functions, report.SystemLoops = c.listed(), c.leftOut
	in.describe(report)
	return report, c.weigh(ctx, report, m, run.module, j.Workers)
}

// Write writes a report as text, json or html.
func (j *Job) Write(ctx context.Context, w io.Writer, r *Report, format string, colour bool) error {
	switch format {
	case "json":
		return r.WriteJSON(w)
	case "html":
		return j.WriteHTML(ctx, w, r)
	}
	return r.WriteText(w, colour)
}
