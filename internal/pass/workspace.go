package pass

import (
	"sync"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A workspace is the memory that passes and analyses need for one function. It goes on to serve
// another, so that side tables are neither allocated nor collected, and are already in the cache.
type workspace struct {
	graph   flow.Graph
	cache   []cached
	scratch []any
	// settled has, for each kind of step, 1 + the last version of the function on which it had nothing to do.
	settled ir.Table[int]
	// formed has, by a loop's header, 1 + the last version of the function in which that loop was put in simplified and LCSSA form.
	formed ir.Table[int]
	// allowances has what is left of those that have been spent from.
	allowances map[*Allowance]int
}

// workspaces holds those that are not in use.
type workspaces struct {
	lock sync.Mutex
	idle []*workspace
}

func (ws *workspaces) take() *workspace {
	ws.lock.Lock()
	defer ws.lock.Unlock()
	if len(ws.idle) == 0 {
		return &workspace{allowances: map[*Allowance]int{}}
	}
	w := ws.idle[len(ws.idle)-1]
	ws.idle = ws.idle[:len(ws.idle)-1]
	return w
}

func (ws *workspaces) give(w *workspace) {
	ws.lock.Lock()
	defer ws.lock.Unlock()
	ws.idle = append(ws.idle, w)
}

// forget drops all that is known of the function.
func (w *workspace) forget() {
	w.cache, w.settled, w.formed = w.cache[:0], w.settled[:0], w.formed[:0]
	clear(w.allowances)
}

// Scratch returns a T as its last user left it, who may have worked on another function; or else a new one.
// Reuse its memory, but nothing that it says.
func Scratch[T any](f *Func) *T {
	for _, held := range f.scratch {
		if t, ok := held.(*T); ok {
			return t
		}
	}
	t := new(T)
	f.scratch = append(f.scratch, t)
	return t
}

func (c *Context) open(fn *ir.Func) *Func {
	w := c.run.workspaces.take()
	machine := c.run.targets.Get(fn.Attrs().Fn, func() *target.Target { return target.Of(fn) })
	f := &Func{Func: fn, Context: c, Flow: w.graph.Reset(fn), Target: machine, workspace: w}
	f.Flow.Verify = c.run.VerifyEach
	if c.run.Trace {
		f.Flow.Observe = f.traceAnalysis
	}
	return f
}

// compact frees the dead instructions, if the run allows. It is for the end of a group of steps, which unlike the work
// of a module pass leaves no pointer to an instruction behind.
func (f *Func) compact() {
	if f.run.Compact {
		f.CloseJournal()
		f.Compact()
	}
}

// close ends a phase's work on f, and readies it for the next while it is still in the cache.
func (f *Func) close() {
	f.CloseJournal()
	f.Renumber()
	f.GlobalUses()
	f.forget()
	f.run.workspaces.give(f.workspace)
}
