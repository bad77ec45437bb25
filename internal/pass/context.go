package pass

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A Context is what every running pass has. Each belongs to one goroutine.
type Context struct {
	Args     Params   // from name<…>
	Settings Settings // from the command line

	run    *run
	step   *Step    // the pass that is running
	at     *ir.Func // what it is running on, for a crash report
	log    []byte
	report Report
}

// Printf writes to standard error, in an order that does not depend on the number of workers.
func (c *Context) Printf(format string, args ...any) { c.log = fmt.Appendf(c.log, format, args...) }

// Count adds to a statistic of the running pass, such as "loads removed".
func (c *Context) Count(what string, n int) {
	if c.run.Stats && n != 0 {
		add(&c.report.Stats, Stat{c.step.Name, what}, n)
	}
}

// A Module is what a module pass works on.
type Module struct {
	*ir.Module
	*Context
}

// Workers returns the number of goroutines that the pass may use.
func (m *Module) Workers() int { return m.run.Workers }

// Each calls work on every given function that has a body, side by side, and waits.
// work is bound by the rules for function passes, and must itself pass over optnone functions.
func (m *Module) Each(funcs []*ir.Func, work func(*Func)) { m.eachFunc(funcs, work) }

// RunStep runs a step of the top level, as part of the running pass.
func (m *Module) RunStep(step *Step) {
	own, args := m.step, m.Args
	m.runOnModule(Pipeline{step}.prepare(map[stepKey]int{})[0])
	m.step, m.Args, m.at = own, args, nil
}

// Revisit notes a function that the pass has made or made over, for the next cgscc<revisit>(…).
func (m *Module) Revisit(f *ir.Func) { m.run.revisits = append(m.run.revisits, f) }

// A Unit is what a CGSCC pass works on: functions that call each other in a cycle, or a lone function.
// The functions that it calls have had their turn, bar those in a cycle with it: see [ir.Func.VisibleTo].
type Unit struct {
	*Context
	Funcs []*Func // without those that the running pass must leave alone
	// Recursive says that the functions are on a cycle of direct calls.
	Recursive bool

	schedule *schedule
	turn     *turn
	all      []*Func
}

// References returns how many times the module referred to a function when the bottom-up phase began.
func (u *Unit) References(f *ir.Func) int {
	if n := u.schedule.graph.Of(f); n != nil {
		return n.Callers + n.Mentions
	}
	return 0
}

// IsMentionedOutside reports whether, when the bottom-up phase began, anything but the body of user may have referred to f other than by calling it.
func (u *Unit) IsMentionedOutside(f, user *ir.Func) bool {
	n := u.schedule.graph.Of(f)
	return n == nil || n.Mentions > 1 || n.Mentions == 1 && !slices.Contains(u.schedule.graph.Of(user).Refs, n)
}

// A Func is a function that a pass is working on, with its analyses.
type Func struct {
	*ir.Func
	*Context
	Flow   *flow.Graph
	Target *target.Target

	*workspace
}

// Dom returns the dominator tree, up to date.
func (f *Func) Dom() *flow.DomTree { return f.Flow.Dom() }

// Loops returns the loops, up to date.
func (f *Func) Loops() *flow.Loops { return f.Flow.Loops() }

// isLeftAloneBy reports whether a step runs on f only if it is required.
func (f *Func) isLeftAloneBy(step *Step) bool {
	if step.Pass != nil && step.Pass.SuitsCoroutines {
		return f.Has(ir.OptNone) || f.HasAsyncHandlers()
	}
	return f.isLeftAlone()
}

// isLeftAlone reports whether most passes must keep off f.
func (f *Func) isLeftAlone() bool { return f.Has(ir.OptNone) || f.HasHiddenEdges() }
