// Package sroa breaks stack objects into their parts, and keeps those in registers.
//
//	%p = alloca { i32, i32 }
//	memcpy(%p, %src, 8)                    %x = load i32, ptr %src
//	%q = getelementptr i8, ptr %p, 4  =>   %s = getelementptr i8, ptr %src, 4
//	%y = load i32, ptr %q                  %y = load i32, ptr %s
//
// It is legal when every use of the object's address is an access at a constant offset, so that
// nothing can tell whether the parts are neighbours. The declared type plays almost no role: the
// accesses (slices.go) decide where to cut (partition.go), and are then redirected (rewrite.go).
package sroa

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/promote"
)

// Pass is scalar replacement of aggregates.
var Pass = &pass.Pass{
	Name:            "sroa",
	Summary:         "split stack objects into scalars, and keep those in registers",
	Params:          "modify-cfg preserve-cfg",
	Idempotent:      true,
	SuitsCoroutines: true,
	Func:            run,
}

// Mem2Reg keeps in registers the stack variables that are only loaded and stored whole.
var Mem2Reg = &pass.Pass{
	Name:            "mem2reg",
	Summary:         "keep stack variables in registers",
	Idempotent:      true,
	SuitsCoroutines: true,
	Func:            mem2reg,
}

const (
	// maxRounds bounds the levels of indirection: promoting a pointer variable may free the object that it held.
	maxRounds = 16
	// maxRetries bounds how often one object is examined again after its uses were simplified.
	maxRetries = 8
)

func mem2reg(f *pass.Func) {
	for range maxRounds {
		var ready []*ir.Value
		for v := range f.Entry().Instrs() {
			if isCandidate(v) && promote.Type(v) != nil {
				ready = append(ready, v)
			}
		}
		if ready == nil {
			return
		}
		f.Count("variables promoted", len(ready))
		promote.Allocas(f.Dom(), ready)
	}
}

func isCandidate(v *ir.Value) bool {
	return v.Op == ir.OpAlloca && v.IsStaticAlloca() && !v.Has(ir.SwiftError)
}

type splitter struct {
	f         *pass.Func
	modifyCFG bool

	queue    []*ir.Value
	queued   ir.Set // also holds those that are ready
	ready    []*ir.Value
	deferred []*ir.Value // only copied, so far: a neighbour may yet reveal their type
	stuck    []*ir.Value // escaped in a way that promotion may undo
	guessing bool        // the neighbours have had their say

	uses
	points []point
	parts  []partition
}

func run(f *pass.Func) {
	s := splitter{f: f, modifyCFG: !f.Args.Has("preserve-cfg")}
	for v := range f.Entry().Instrs() {
		s.push(v)
	}
	for round := 0; round < maxRounds && len(s.queue) > 0; round++ {
		s.guessing = false
		s.drain()
		s.guessing = true
		s.pushAll(&s.deferred)
		s.drain()
		if len(s.ready) == 0 {
			return
		}
		f.Count("variables promoted", len(s.ready))
		promote.Allocas(f.Dom(), s.ready)
		s.ready = s.ready[:0]
		s.pushAll(&s.stuck)
	}
}

func (s *splitter) push(v *ir.Value) {
	if isCandidate(v) && s.queued.Add(v.ID()) {
		s.queue = append(s.queue, v)
	}
}

func (s *splitter) pushAll(list *[]*ir.Value) {
	for _, v := range *list {
		s.push(v)
	}
	*list = (*list)[:0]
}

// revisit queues the object behind a pointer that has just gained simpler accesses.
func (s *splitter) revisit(p *ir.Value) { s.push(pointers.Object(p)) }

func (s *splitter) drain() {
	for i := 0; i < len(s.queue); i++ {
		s.process(s.queue[i])
	}
	s.queue = s.queue[:0]
}

func (s *splitter) process(alloca *ir.Value) {
	for range maxRetries {
		if t := promote.Type(alloca); t != nil && (!t.IsAggregate() || !isSplittable(t)) {
			s.ready = append(s.ready, alloca)
			return
		}
		if blocker := s.collect(alloca); blocker != nil {
			if !blocker.Op.IsCall() || blocker.Intrinsic().IsMemOp() {
				s.stuck = append(s.stuck, alloca)
			}
			break
		}
		if !s.simplifyUses() {
			if s.partition() {
				s.rewrite()
				s.f.Count("objects split", 1)
			}
			break
		}
	}
	s.queued.Remove(alloca.ID())
}
