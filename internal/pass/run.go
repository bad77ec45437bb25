package pass

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/target"
)

// An InternalError is a fault in gyre: a pass panicked, or left the IR invalid.
type InternalError struct {
	Pass, Func string
	Cause      any
	Stack      []byte // empty if the verifier found the fault
}

func (e *InternalError) Error() string {
	if e.Func == "" {
		return fmt.Sprintf("in pass %s: %v", e.Pass, e.Cause)
	}
	return fmt.Sprintf("in pass %s on function @%s: %v", e.Pass, e.Func, e.Cause)
}

// Crash describes a panic that the caller has just recovered from, with the stack of the goroutine that raised it.
func Crash(pass string, cause any) *InternalError {
	if p, ok := cause.(*parallel.Panic); ok {
		return &InternalError{Pass: pass, Cause: p.Value, Stack: p.Stack}
	}
	return &InternalError{Pass: pass, Cause: cause, Stack: debug.Stack()}
}

// blame makes a fault that of the running pass, on the function in hand.
func (c *Context) blame(fault *InternalError) *InternalError {
	if c.at != nil {
		fault.Func = c.at.Name()
	}
	return fault
}

// A run is the state that all the workers of one pipeline share.
type run struct {
	Options
	module   *ir.Module
	targets  parallel.Memo[*ir.AttrSet, *target.Target] // by a function's attributes
	globals  *alias.Globals                             // from the last require<globals-aa>; workers only read it
	profile  *frequency.Summary                         // likewise, from require<profile-summary>
	revisits []*ir.Func                                 // since the last cgscc<revisit>
	watched  bool                                       // something looks at each pass
	runs     int                                        // counted only under Bisect
	stopped  atomic.Bool

	workspaces workspaces
}

// A failure is an error that is not gyre's fault.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// Fail ends the run with an error that is not gyre's fault, such as a file that cannot be written.
func (c *Context) Fail(err error) { panic(failure{err}) }

// errStopped unwinds a worker when the run is cancelled or another worker has failed.
var errStopped = errors.New("stopped")

// Run runs the pipeline on a valid module. After an error, the module is in no state to be used.
func (p Pipeline) Run(ctx context.Context, m *ir.Module, options Options) (*Report, error) {
	r := &run{Options: options, module: m}
	r.Workers = parallel.Workers(r.Workers)
	if r.Bisect || r.PrintModule {
		r.Workers = 1
	}
	r.watched = r.VerifyEach || r.Bisect || r.AfterPass != nil || r.PrintBefore != nil || r.PrintAfter != nil || r.PrintChanged || r.Trace || r.Time
	p = p.prepare(map[stepKey]int{})
	r.stopped.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { r.stopped.Store(true) })()

	c := &Context{Settings: r.Settings, run: r, step: &Step{Name: "(setup)"}}
	p.warnOfLacks(c)
	if r.Remarks {
		funcs := m.Definitions()
		parallel.Each(len(funcs), r.Workers, func(i int) { MarkOrigins(funcs[i]) })
	}
	for _, step := range p {
		err := c.guard(func() { c.runOnModule(step) })
		if r.Log != nil && len(c.log) > 0 {
			_, logErr := r.Log.Write(c.log)
			err = cmp.Or(err, logErr)
		}
		c.log = c.log[:0]
		if errors.Is(err, errStopped) {
			return nil, context.Cause(ctx)
		} else if err != nil {
			return nil, err
		}
	}
	return &c.report, nil
}

// warnOfLacks names, once each, the parameters that ask for something that their pass does not do.
func (p Pipeline) warnOfLacks(c *Context) {
	var named []string
	p.Walk(func(step *Step, _ int) {
		for param := range strings.FieldsSeq(step.lacks()) {
			if step.Args.Has(param) && !slices.Contains(named, param) {
				named = append(named, param)
				if shows := step.Pass.LackShows; shows == nil || slices.ContainsFunc(c.run.module.Funcs, shows) {
					c.Printf("gyre: warning: %s does not implement <%s>, and runs without it\n", step.Name, param)
				}
			}
		}
	})
}

// guard turns a panic into an error that names the pass and the function.
func (c *Context) guard(work func()) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		c.run.stopped.Store(true)
		switch cause := cause.(type) {
		case *InternalError:
			err = cause
		case failure:
			err = cause
		default:
			err = c.blame(Crash(c.step.Name, cause))
		}
		if cause == any(errStopped) {
			err = errStopped
		}
	}()
	work()
	return nil
}

// A job is one worker's share of a phase.
type job struct {
	Context
	err error
}

func (c *Context) fork(n int) []job {
	jobs := make([]job, n)
	for i := range jobs {
		jobs[i].Context = Context{Args: c.Args, Settings: c.Settings, run: c.run, step: c.step}
	}
	return jobs
}

// join takes in the jobs' output in order, and passes on the first fault.
func (c *Context) join(jobs []job) {
	var err error
	for i := range jobs {
		c.log = append(c.log, jobs[i].log...)
		c.report.merge(&jobs[i].report)
		if jobs[i].err != nil && (err == nil || errors.Is(err, errStopped)) {
			err = jobs[i].err
		}
	}
	if err != nil {
		panic(err)
	}
	c.run.module.Commit()
}

func (c *Context) eachFunc(all []*ir.Func, work func(*Func)) {
	funcs := slices.DeleteFunc(slices.Clone(all), (*ir.Func).IsDeclaration)
	jobs, order := c.fork(len(funcs)), make([]int, len(funcs))
	for i := range order {
		order[i] = i
	}
	if c.run.Workers > 1 {
		// The largest go first, so that no worker is left with one at the end.
		slices.SortFunc(order, func(a, b int) int { return funcs[b].Len() - funcs[a].Len() })
	}
	parallel.Each(len(order), c.run.Workers, func(i int) {
		j, f := &jobs[order[i]], funcs[order[i]]
		j.at = f
		j.err = j.guard(func() {
			opened := j.open(f)
			work(opened)
			opened.close()
		})
	})
	c.join(jobs)
}

func (c *Context) runOnModule(step *Step) {
	m := c.run.module
	c.step, c.at = step, nil
	switch {
	case step.Name == coroutineGroup:
		if m.UsesCoroutines() {
			for _, inner := range step.Steps {
				c.runOnModule(inner)
			}
		}
	case step.Level == ModuleLevel:
		c.invoke(step, subject{}, func() {
			step.Pass.Module(&Module{m, c})
			m.Commit()
			for _, f := range m.Funcs {
				f.CloseJournal()
			}
			if step.Pass.FitsToUsers {
				for g := range m.Globals() {
					g.Fitted = !g.IsDeclaration()
				}
			}
		})
	case step.Level == CGSCCLevel:
		c.bottomUp(step)
	default:
		c.eachFunc(m.Funcs, func(f *Func) {
			f.runSteps(step.Steps)
			f.compact()
		})
	}
}

func (f *Func) runSteps(steps Pipeline) {
	for _, step := range steps {
		required, kind, before := step.required, step.kind, f.Version()
		switch {
		case !required && f.isLeftAloneBy(step):
			f.traceSkip(step, "it is optnone, or a coroutine")
			continue
		case !required && f.settled.Get(kind) == before+1:
			f.traceSkip(step, "nothing has changed")
			continue
		case step.Pass == nil:
			f.runLoopSteps(step.Steps)
		default:
			f.invoke(step, subject{f: f}, func() { step.Pass.Func(f) })
		}
		if f.Version() == before || step.Pass != nil && step.Pass.Idempotent {
			f.settled.Set(kind, f.Version()+1)
		}
	}
}

type stepKey struct {
	pass *Pass
	text string
}

// prepare returns a copy of the pipeline in which each step knows its kind, and whether it is required.
func (p Pipeline) prepare(kinds map[stepKey]int) Pipeline {
	prepared := make(Pipeline, len(p))
	for i, original := range p {
		step, key := *original, stepKey{original.Pass, original.String()}
		if _, ok := kinds[key]; !ok {
			kinds[key] = len(kinds)
		}
		step.kind, step.Steps = kinds[key], step.Steps.prepare(kinds)
		step.required = step.Pass != nil && step.Pass.Required || slices.ContainsFunc(step.Steps, func(inner *Step) bool { return inner.required })
		prepared[i] = &step
	}
	return prepared
}
