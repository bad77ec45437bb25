// Package lsr is loop strength reduction: it chooses the fewest and cheapest counters that serve every use in a loop.
//
//	loop:                                          loop:
//	  %i = phi i64 [ 0, … ], [ %next, … ]            %p = phi ptr [ %a, … ], [ %p.next, … ]
//	  %row = mul i64 %i, %stride                     store i8 0, ptr %p
//	  %p = getelementptr i8, ptr %a, i64 %row        %p.next = getelementptr i8, ptr %p, i64 %stride
//	  store i8 0, ptr %p                             %left.next = add i64 %left, -1
//	  %next = add i64 %i, 1                          %done = icmp eq i64 %left.next, 0
//	  %done = icmp eq i64 %next, %n
//
// Package ivusers finds the uses of recurrences. The files here are the further stages: the formulae that could compute each, what those cost,
// the search for the cheapest combination, and the rewrite. A loop is left alone unless that beats what it has.
//
// It is legal because a formula equals its use's recurrence modulo 2^width, on every iteration, and is written without
// flags. Three things need more: a pointer is only ever derived from its own base; an exit test moves to another counter
// only if that cannot come round to the limit early; and a value that one use brings into another's formula is frozen.
package lsr

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// Reduce is the pass loop-reduce.
var Reduce = &pass.Pass{
	Name: "loop-reduce", Summary: "choose the cheapest counters and addressing modes for each innermost loop",
	Loop: reduce,
}

// A reducer holds what the stages know of one loop.
type reducer struct {
	*pass.Func
	s        *scev.Analysis
	x        *expand.Expander
	loop     *flow.Loop
	entering *ir.Value // the preheader's terminator

	ivusers.Users
	uses []*use

	registers map[*scev.Expr]*register
	live      map[*scev.Expr]bool // invariants that the rest of the loop keeps in registers anyway
	spare     int                 // the registers that are left for the uses
	hasCall   bool
	safe      map[*scev.Expr]bool // see unsafeLeaves
	displaced []*ir.Value         // operands that the rewrite has replaced
	countBits int                 // see provenCountBits
}

// A use has the formulae that could compute it.
type use struct {
	*ivusers.Use
	formulae []*formula
}

func (r *reducer) collectUses() (reason *why.Reason) {
	r.Users, reason = ivusers.Collect(r.loop, r.s, r.Target)
	for _, u := range r.Uses {
		r.uses = append(r.uses, &use{Use: u})
	}
	return reason
}

func newReducer(f *pass.Func, l *flow.Loop) *reducer {
	s := f.SCEV()
	r := &reducer{Func: f, s: s, x: expand.New(s, f.Target), loop: l, entering: l.Preheader().Term(), registers: map[*scev.Expr]*register{}}
	r.x.Name = "lsr.iv"
	return r
}

func reduce(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() {
		return nil
	}
	if reason := ivusers.WhyUnsuitable(l); reason != nil {
		return reason
	}
	r := newReducer(f, l)
	r.shadowConversions()
	reason := r.run()
	r.compareInsteadOfMax()
	return reason
}

// run goes through the stages, and says why the loop was left alone if it was.
func (r *reducer) run() *why.Reason {
	if reason := r.collectUses(); reason != nil {
		return reason
	}
	r.measurePressure()
	present := r.presentCost()
	r.generateFormulae()
	for _, u := range r.uses {
		if len(u.formulae) == 0 {
			return why.Because("NoFormula", u.Fixups[0].User, "no counter that could be made gives %v", u.Rec)
		}
	}
	best := r.search()
	if !best.cost.beats(present) {
		return why.Because("AlreadyCheapest", nil, "its counters and addresses take %d instructions and %d registers, and no other choice takes fewer",
			present.instrs, present.registers)
	}
	r.Applied(r.loop, "Reduced", "counters and addresses cut from %d instructions and %d registers to %d and %d",
		present.instrs, present.registers, best.cost.instrs, best.cost.registers)
	r.Count("loops reduced", 1)
	r.rewrite(best.choices)
	return nil
}
