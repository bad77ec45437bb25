package pass

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// maxUnit is the most functions that one worker takes together. A larger cycle is taken a function at a time, in parallel.
const maxUnit = 12

// A schedule runs the turns of a bottom-up phase on several workers, to the same effect as running them in order.
//
// A turn is started once those that it calls have ended. If it comes to need another earlier turn, because a
// call has become direct, its worker waits, and meanwhile runs only turns up to that one: so it cannot deadlock.
type schedule struct {
	graph *callgraph.Graph
	turns []*turn
	run   func(*turn)

	lock    sync.Mutex
	changed *sync.Cond
	ready   []*turn // the most urgent last
	left    int
}

// A turn is the place of a few functions in the schedule, and their owner.
type turn struct {
	schedule   *schedule
	index      int
	nodes      []*callgraph.Node
	recursive  bool
	isIdle     bool // it runs no pass
	waitingFor int
	dependants []*turn
	urgency    int // the instructions on the longest chain of turns that starts here
	ended      atomic.Bool
	debts      []debt
}

// Shows gives a worker the module as a serial run would: earlier turns as they ended, and later ones as they began.
func (t *turn) Shows(reader ir.Owner) bool {
	other, scheduled := reader.(*turn)
	if !scheduled || t.index > other.index {
		return false
	}
	if t != other && !t.ended.Load() {
		t.schedule.workUntil(t.index, t.ended.Load)
	}
	return true
}

func (c *Context) bottomUp(group *Step) {
	s := newSchedule(callgraph.Build(c.run.module, c.run.Workers), c.run.Workers > 1)
	jobs := c.fork(len(s.turns))
	if group.Args.Has("revisit") {
		s.restrictTo(c.run.revisits)
		c.run.revisits = nil
	}
	s.run = func(t *turn) {
		if t.isIdle {
			return
		}
		j := &jobs[t.index]
		j.err = j.guard(func() {
			u := s.open(&j.Context, t)
			u.runGroup(group)
			for _, f := range u.all {
				f.compact()
				f.close()
			}
		})
	}
	parallel.Each(c.run.Workers, c.run.Workers, func(int) {
		s.workUntil(len(s.turns), func() bool { return s.left == 0 })
	})
	for _, f := range c.run.module.Funcs {
		f.SetOwner(nil)
	}
	c.join(jobs)
	c.payDebts(s.turns)
}

func newSchedule(graph *callgraph.Graph, reorder bool) *schedule {
	s := &schedule{graph: graph}
	s.changed = sync.NewCond(&s.lock)
	for _, group := range graph.BottomUp() {
		size := len(group)
		if size > maxUnit {
			size = 1
		}
		for nodes := range slices.Chunk(group, size) {
			t := &turn{schedule: s, index: len(s.turns), nodes: nodes, recursive: callgraph.IsCycle(group)}
			s.turns = append(s.turns, t)
			for _, n := range nodes {
				n.Func.SetOwner(t)
			}
		}
	}
	s.left = len(s.turns)
	for _, t := range slices.Backward(s.turns) {
		s.link(t, reorder)
	}
	return s
}

// restrictTo leaves idle the turns that neither hold one of some functions nor come to call one.
func (s *schedule) restrictTo(funcs []*ir.Func) {
	for _, t := range s.turns {
		t.isIdle = true
	}
	for _, f := range funcs {
		if t, scheduled := f.Owner().(*turn); scheduled {
			t.isIdle = false
		}
	}
	for _, t := range s.turns {
		for _, next := range t.dependants {
			next.isIdle = next.isIdle && t.isIdle
		}
	}
}

// link makes a turn wait for its earlier callees. Later turns have been linked.
func (s *schedule) link(t *turn, reorder bool) {
	for _, n := range t.nodes {
		t.urgency += n.Func.Len()
	}
	for _, n := range t.nodes {
		for _, callee := range n.Calls {
			first, scheduled := callee.Func.Owner().(*turn)
			if !scheduled || first.index >= t.index {
				continue
			}
			if len(first.dependants) == 0 || first.dependants[len(first.dependants)-1] != t {
				first.dependants, first.urgency = append(first.dependants, t), max(first.urgency, t.urgency)
				t.waitingFor++
			}
		}
	}
	if !reorder {
		t.urgency = -t.index
	}
	if t.waitingFor == 0 {
		s.enqueue(t)
	}
}

func (s *schedule) enqueue(t *turn) {
	at, _ := slices.BinarySearchFunc(s.ready, t.urgency+1, func(other *turn, urgency int) int { return other.urgency - urgency })
	s.ready = slices.Insert(s.ready, at, t)
}

// workUntil runs turns whose index is at most limit until done, which it calls under the lock, holds.
func (s *schedule) workUntil(limit int, done func() bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for !done() {
		at := len(s.ready) - 1
		for at >= 0 && s.ready[at].index > limit {
			at--
		}
		if at < 0 {
			s.changed.Wait()
			continue
		}
		t := s.ready[at]
		s.ready = slices.Delete(s.ready, at, at+1)
		s.lock.Unlock()
		s.run(t)
		s.lock.Lock()
		s.end(t)
	}
}

func (s *schedule) end(t *turn) {
	t.ended.Store(true)
	s.left--
	for _, next := range t.dependants {
		next.waitingFor--
		if next.waitingFor == 0 {
			s.enqueue(next)
		}
	}
	s.changed.Broadcast()
}

func (s *schedule) open(c *Context, t *turn) *Unit {
	u := &Unit{Context: c, Recursive: t.recursive, schedule: s, turn: t}
	for _, n := range t.nodes {
		u.all = append(u.all, c.open(n.Func))
	}
	return u
}

// admit sets Funcs to the functions that a step may change, and reports whether there are any.
func (u *Unit) admit(step *Step) bool {
	u.Funcs = u.Funcs[:0]
	for _, f := range u.all {
		if !f.isLeftAloneBy(step) {
			u.Funcs = append(u.Funcs, f)
		}
	}
	return len(u.Funcs) > 0
}

// runGroup runs a cgscc or devirt group. The latter goes round again if a call has become direct since its first step.
func (u *Unit) runGroup(group *Step) {
	for again := group.Args.repeats(); ; again-- {
		var before callCensus
		for i, step := range group.Steps {
			u.runStep(step)
			if i == 0 && again > 0 {
				before = u.countCalls()
			}
		}
		if !u.hasDevirtualised(before) {
			return
		}
	}
}

func (u *Unit) runStep(step *Step) {
	switch {
	case step.Level == FuncLevel:
		for _, f := range u.all {
			if step.Args.Has("no-rerun") && simplified.holds(f) {
				f.traceSkip(step, "it has not changed since it was simplified")
			} else if !u.defers(step, f) {
				f.runSteps(step.Steps)
			}
		}
	case step.Pass == nil:
		u.runGroup(step)
	case u.admit(step):
		before := make([]ir.Attrs, len(u.all))
		for i, f := range u.all {
			before[i] = f.Attrs()
		}
		u.invoke(step, subject{u: u}, func() { step.Pass.CGSCC(u) })
		// What is known of a function rests on its attributes, and on those of its callees.
		if !slices.EqualFunc(u.all, before, func(f *Func, attrs ir.Attrs) bool { return f.Attrs().Equal(attrs) }) {
			for _, f := range u.all {
				f.forget()
			}
		}
	}
}

// A callCensus is the calls of a unit at some time.
type callCensus struct {
	indirect []*ir.Value
	direct   int // that might be inlined
}

func (u *Unit) countCalls() (census callCensus) {
	for _, f := range u.all {
		for v := range f.Instrs() {
			if callee := v.Callee(); callee != nil && !callee.IsDeclaration() && !v.HasFnAttr(ir.NoInline) {
				census.direct++
			} else if v.Op.IsCall() && v.Called().IsLocal() {
				census.indirect = append(census.indirect, v)
			}
		}
	}
	return census
}

// hasDevirtualised reports whether a call that was indirect is now direct.
func (u *Unit) hasDevirtualised(before callCensus) bool {
	if slices.ContainsFunc(before.indirect, func(call *ir.Value) bool { return call.Callee() != nil }) {
		return true
	}
	// An invoke whose callee turns out not to unwind has been replaced by a call.
	return slices.ContainsFunc(before.indirect, (*ir.Value).IsErased) && u.countCalls().direct > before.direct
}
