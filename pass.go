package gyre

import (
	"fmt"
	"runtime/debug"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/verify"
	"github.com/gyre/gyre/internal/why"
)

// A Pass is a transformation of your own. Give it a name and one of its functions. It runs wherever the pipeline names it, and at
// its point, if it has one, in each level that the pipeline holds. What it leaves is verified. An error from it ends the run,
// and so does a panic, whose stack the error holds. It need not tell any analysis of its edits.
//
// A pass may add effects, as instrumentation does: attributes that they make false, such as memory(none), are taken from the
// function and its callers. But after [EarlySimplification] the optimiser fits internal functions and variables to their uses, and
// from then on a new use of one is an error, unless [Module.MarkUsed] has protected it from the start. Nor does it keep
// what nothing uses, so declare functions in the pass that calls them.
type Pass struct {
	Name string
	// Func is called from several goroutines at once, for different functions. It may look at and edit only the function that it
	// is given, and may declare others. It is not called on optnone functions or on coroutines that are yet to be split,
	// nor need it be called again on a function that has not changed since it found nothing to do there.
	Func func(Func) error
	// Loop is called likewise on each loop, inner loops first, with the values that leave it passing through phis in its exits.
	Loop func(Loop) error
	// Module is called alone, and may do anything to the module but optimise it.
	Module func(*Module) error
	// At is where the levels run the pass. Those at one point run in the order of [Options.Passes].
	At Point
}

// A Point is a place in the levels at which a [Pass] can run. Every level, O0 included, has them all, and so have the link-time pipelines.
type Point uint8

// The points, in order. A pass at Peephole, LateLoop or ScalarLate runs amid inlining, callees first, and may meet the same code
// several times. It cannot be a module pass, and it makes the level infer afresh what the input says of its functions' effects.
const (
	PipelineStart       Point = iota + 1 // before all else
	EarlySimplification                  // on SSA form, before any function is changed to suit another
	Peephole                             // after instcombine
	LateLoop                             // for loop passes only: after indvars, before loops are deleted or fully unrolled
	ScalarLate                           // at the end of a function's simplification
	OptimizerEarly                       // after inlining, on the functions that survive
	VectorizerStart                      // just before the loop vectoriser
	OptimizerLast                        // after the last pass that optimises a function's body
)

var points = [...]struct {
	name         string
	own          pipeline.Point
	amidInlining bool
}{
	0:                   {name: "no point"},
	PipelineStart:       {"PipelineStart", pipeline.Start, false},
	EarlySimplification: {"EarlySimplification", pipeline.EarlySimplification, false},
	Peephole:            {"Peephole", pipeline.Peephole, true},
	LateLoop:            {"LateLoop", pipeline.LateLoop, true},
	ScalarLate:          {"ScalarLate", pipeline.ScalarLate, true},
	OptimizerEarly:      {"OptimizerEarly", pipeline.OptimizerEarly, false},
	VectorizerStart:     {"VectorizerStart", pipeline.VectorizerStart, false},
	OptimizerLast:       {"OptimizerLast", pipeline.OptimizerLast, false},
}

// String returns the name of p's constant.
func (p Point) String() string {
	if int(p) >= len(points) {
		return fmt.Sprintf("Point(%d)", uint8(p))
	}
	return points[p].name
}

// adapt makes a user's pass one of the pass manager's.
func (m *Module) adapt(p Pass) (pipeline.Custom, error) {
	adapted, kinds := &pass.Pass{Name: p.Name}, 0
	if p.Func != nil {
		kinds++
		adapted.Func = func(f *pass.Func) {
			m.holder(f.Module()).runOnFunc(p.Name, f, func(s *study) error { return p.Func(Func{s.m, f.Func}) })
		}
	}
	if p.Loop != nil {
		kinds++
		adapted.Loop = func(f *pass.Func, l *flow.Loop) *why.Reason {
			m.holder(f.Module()).runOnFunc(p.Name, f, func(s *study) error { return p.Loop(Loop{s, l}) })
			return nil
		}
	}
	if p.Module != nil {
		kinds++
		adapted.Module = func(on *pass.Module) { m.holder(on.Module).runOnModule(p, on) }
	}
	switch {
	case kinds != 1 || p.Name == "":
		return pipeline.Custom{}, fmt.Errorf("gyre: the pass %q needs a name and exactly one function", p.Name)
	case int(p.At) >= len(points):
		return pipeline.Custom{}, fmt.Errorf("gyre: the pass %q is at %v, which does not exist", p.Name, p.At)
	case p.Module != nil && points[p.At].amidInlining:
		return pipeline.Custom{}, fmt.Errorf("gyre: the module pass %q cannot run at %v, where functions are taken one by one", p.Name, p.At)
	case p.Func != nil && p.At == LateLoop:
		return pipeline.Custom{}, fmt.Errorf("gyre: the function pass %q cannot run at %v, where loops are taken one by one", p.Name, p.At)
	}
	return pipeline.Custom{Pass: adapted, At: points[p.At].own}, nil
}

// holder returns the Module that a pass is running on: m, or one of the copies that a check makes.
func (m *Module) holder(of *ir.Module) *Module {
	if of == m.ir {
		return m
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.copy == nil || m.copy.ir != of {
		m.copy = wrap(of)
		m.copy.targetChoice, m.copy.activity = m.targetChoice, funcPasses
	}
	return m.copy
}

// runOnFunc lends a user's pass the analyses of the function in hand, and checks what it leaves.
func (m *Module) runOnFunc(name string, f *pass.Func, work func(*study) error) {
	s := newStudy(m, f.Flow, f.SCEV(), f.Target)
	m.lock.Lock()
	m.keepStudy(s)
	m.lock.Unlock()
	version, blocks := f.Version(), f.NumBlocks()
	place := fmt.Sprintf("pass %s on @%s", name, f.Name())
	err := recovered(place, func() error { return work(s) })
	m.lock.Lock()
	delete(m.studies, f.Func)
	m.lock.Unlock()
	s.ended = true
	if err == nil {
		err = within(place, m.err())
	}
	if err == nil && (f.Version() != version || f.NumBlocks() != blocks) {
		err = within(place, verify.Func(f.Func))
	}
	if err != nil {
		f.Fail(err)
	}
}

// runOnModule gives a user's pass the whole of the module and of the API, and checks what it leaves.
func (m *Module) runOnModule(p Pass, on *pass.Module) {
	m.activity, m.index = modulePass, index{}
	place := "pass " + p.Name
	err := recovered(place, func() error { return p.Module(m) })
	if err == nil {
		err = within(place, m.Verify())
	}
	m.handOver()
	m.activity = funcPasses
	if err != nil {
		on.Fail(err)
	}
}

// recovered runs a user's function, and says in its error where that was. A panic becomes an error that holds the stack.
func recovered(place string, work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			err = fmt.Errorf("panic in %s: %w\n\n%s", place, cause, debug.Stack())
		default:
			err = fmt.Errorf("panic in %s: %v\n\n%s", place, cause, debug.Stack())
		}
	}()
	return within(place, work())
}

func within(place string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", place, err)
}
