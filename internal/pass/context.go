package pass

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// A Context is what every running pass has.
type Context struct {
	Args     Params   // from name<…>
	Settings Settings // from the command line
}

// Printf writes to standard error, in an order that does not depend on the number of workers.
func (c *Context) Printf(format string, args ...any) {}

// Count adds to a statistic of the running pass, such as "loads removed".
func (c *Context) Count(what string, n int) {}

// A Module is what a module pass works on.
type Module struct {
	*ir.Module
	*Context
}

// Each calls work on every given function that has a body, side by side, and waits.
// work is bound by the rules for function passes, and must itself pass over optnone functions.
func (m *Module) Each(funcs []*ir.Func, work func(*Func)) {}

// A Unit is what a CGSCC pass works on: functions that call each other in a cycle, or a lone function.
// The functions that it calls have had their turn, bar those in a cycle with it: see [ir.Func.VisibleTo].
type Unit struct {
	*Context
	Funcs []*Func // without those marked optnone
	// Whole is false if a cycle that holds the unit's functions has other members, as when it was too large for one worker.
	Whole bool
	// Recursive says that the functions are on a cycle of direct calls.
	Recursive bool
}

// References returns how many times the module referred to a function when the bottom-up phase began.
func (u *Unit) References(f *ir.Func) int { return 0 }

// A Func is a function that a pass is working on, with its analyses.
type Func struct {
	*ir.Func
	*Context
	Flow   *flow.Graph
	Target *target.Target

	cache []cached
}

// Dom returns the dominator tree, up to date.
func (f *Func) Dom() *flow.DomTree { return f.Flow.Dom() }

// Loops returns the loops, up to date.
func (f *Func) Loops() *flow.Loops { return f.Flow.Loops() }

// Applied records what the running pass did to a loop, such as "unrolled 4 times". Call it before the loop goes.
func (f *Func) Applied(l *flow.Loop, code, format string, args ...any) {}

// Missed records why the running pass left something alone. l may be nil.
func (f *Func) Missed(l *flow.Loop, reason *why.Reason) {}

// OutOfBudget records that the running pass gave up because the function is beyond a named limit.
func (f *Func) OutOfBudget(budget string) {}

// Listening reports whether anybody reads remarks, for a pass whose explanation takes work.
func (f *Func) Listening() bool { return false }
