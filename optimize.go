package gyre

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/verify"
	"github.com/gyre/gyre/internal/why"
)

// Options say how to optimise. The zero value is -O2 on all cores. Use field names in literals, as more may be added.
type Options struct {
	// Pipeline is in the grammar of the command's -passes, such as "default<O3>" or "sroa,loop(mine)".
	Pipeline string
	// Passes are further names that the pipeline may use.
	Passes []Pass
	// Flags are options of the passes, as on the command line but without the dash: {"unroll-count": "4"}.
	Flags map[string]string
	// Workers is the most goroutines to use; 0 means one for each core. The result does not depend on it.
	Workers int
	// Log receives warnings, and what passes such as print<loops> write. It may be nil.
	Log io.Writer
}

// A Pass is a transformation of your own. Set one of its functions. An error from it ends the run.
//
// It is called from several goroutines at once, for different functions. It may look at and edit only the function that
// it is given, and may declare others. It need not tell any analysis of its edits. It is not called on
// optnone functions, nor again on a function that has not changed since it found nothing to do there.
type Pass struct {
	Name string
	Func func(Func) error
	// Loop is called on each loop, inner loops first, with the values that leave it passing through phis in its exits.
	Loop func(Loop) error
}

// Optimize runs a pipeline. If that fails or is cancelled once it has begun, the module is left unusable, and keeps the error.
func (m *Module) Optimize(ctx context.Context, options Options) (err error) {
	defer contain(&err)
	passes, settings, err := m.plan(ctx, options)
	if err != nil {
		return err
	}
	for f, s := range m.studies {
		s.ended = true
		f.CloseJournal()
	}
	clear(m.studies)
	m.optimising = true
	_, err = driver.Job{Passes: passes, Options: pass.Options{Workers: options.Workers, Settings: settings, Log: options.Log}}.Run(ctx, m.ir)
	m.optimising = false
	m.mistake = cmp.Or(m.mistake, m.placed(err))
	return m.err()
}

// Explain writes how often each loop runs, what a pipeline would do to it, and why not more. The module is
// not changed. The format is "text", "json" or "html", as for the command's -explain. options.Passes must be empty.
func (m *Module) Explain(ctx context.Context, w io.Writer, format string, options Options) (err error) {
	defer contain(&err)
	if !slices.Contains([]string{"text", "json", "html"}, format) || len(options.Passes) > 0 {
		return fmt.Errorf("gyre: Explain takes the format text, json or html, and no passes of your own; not %q and %d", format, len(options.Passes))
	}
	passes, settings, err := m.plan(ctx, options)
	if err != nil {
		return err
	}
	text := []byte(asm.ModuleText(m.ir))
	job := &explain.Job{
		Input:  driver.Input{Name: m.ir.ID, Source: text, KeepLayout: true, Workers: options.Workers}.Read,
		Passes: passes, Title: cmp.Or(options.Pipeline, "-O2"), Settings: settings, Workers: options.Workers,
	}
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
	}
	return m.Verify()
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
	registry := pipeline.Registry(m.ir.Triple)
	for _, p := range options.Passes {
		if (p.Func == nil) == (p.Loop == nil) || p.Name == "" {
			return nil, nil, fmt.Errorf("gyre: the pass %q needs a name and exactly one function", p.Name)
		}
		registry.Custom = append(registry.Custom, m.adapt(p))
	}
	passes, err := registry.Parse(cmp.Or(options.Pipeline, "default<O2>"))
	return passes, settings, err
}

// adapt lends a user's pass the analyses of the function in hand, and checks what it leaves.
func (m *Module) adapt(p Pass) *pass.Pass {
	call := func(f *pass.Func, work func(*study) error) {
		s := newStudy(m, f.Flow, f.SCEV(), f.Target)
		m.lock.Lock()
		m.keepStudy(s)
		m.lock.Unlock()
		version, blocks := f.Version(), f.NumBlocks()
		err := work(s)
		m.lock.Lock()
		delete(m.studies, f.Func)
		m.lock.Unlock()
		s.ended, err = true, cmp.Or(err, m.err())
		if err == nil && (f.Version() != version || f.NumBlocks() != blocks) {
			err = verify.Func(f.Func)
		}
		if err != nil {
			f.Fail(fmt.Errorf("pass %s on @%s: %w", p.Name, f.Name(), err))
		}
	}
	adapted := &pass.Pass{Name: p.Name}
	if p.Func != nil {
		adapted.Func = func(f *pass.Func) { call(f, func(*study) error { return p.Func(Func{m, f.Func}) }) }
		return adapted
	}
	adapted.Loop = func(f *pass.Func, l *flow.Loop) *why.Reason {
		call(f, func(s *study) error { return p.Loop(Loop{s, l}) })
		return nil
	}
	return adapted
}
