// Package relations removes the checks in a loop that linear relations between its variables show never to fail:
//
//	lo = 0, hi = len;                         lo = 0, hi = len;
//	while (lo < hi) {                         while (lo < hi) {
//	    mid = lo + (hi - lo) / 2;      =>         mid = lo + (hi - lo) / 2;
//	    if (mid >= len) abort();                  …
//	    if (a[mid] < key) lo = mid + 1; else hi = mid;
//
// Such variables are no recurrences, so scalar evolution has no expression for them. Instead, relations such as hi <= len
// are guessed, and those that do not hold on entry, or that a trip does not keep given all the others, are dropped until
// the rest are an inductive invariant (Flanagan and Leino, "Houdini, an annotation assistant for ESC/Java").
//
// The same induction shows that "if (len == cap) grow()" never grows: if it has not so far, cap still has its first value.
//
// checks.go finds the checks, problem.go and memory.go what bears on them, and guess.go the relations. Each proof
// follows every path through the values concerned (path.go), on which each value is a linear form (forms.go).
package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// Pass is loop-relations.
var Pass = &pass.Pass{
	Name:    "loop-relations",
	Summary: "remove the checks that linear relations between a loop's variables decide",
	Loop:    run,
}

const (
	maxBlocks = 32 // of a loop that is looked at
	// The linear systems that may be solved for one loop, and for a function besides one for each of its instructions.
	maxLoopSystems     = 2000
	maxFunctionSystems = 2 * maxLoopSystems
)

var systems = &pass.Allowance{Initial: func(f *pass.Func) int { return maxFunctionSystems + f.Len() }}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	if l.NumBlocks() > maxBlocks {
		return nil
	}
	failures, growths := findChecks(f, l)
	if len(failures)+len(growths) == 0 || f.SCEV().HasIrreducibleCycle(l) {
		return nil
	}
	// The proof supposes that none of the growths has happened so far, so it stands only if that is among its results.
	proved, hopeful := prove(f, l, failures, growths)
	for len(hopeful) < len(growths) {
		growths = hopeful
		proved, hopeful = prove(f, l, failures, growths)
	}
	var cut []*ir.Block
	for _, c := range proved {
		f.AppliedAt(c.branch, "CheckNeverFails", "removed a check that the relations between the variables of %v decide", l)
	}
	for _, c := range proved {
		cond := c.branch.Arg(0)
		cut = append(cut, c.arm())
		c.branch.SetArg(0, cond.Type.Bool(c.passes))
		rewrite.FoldTerminator(c.branch.Block())
		rewrite.DeleteIfDead(cond)
	}
	rewrite.DeleteCutOff(f.Flow, cut...)
	return nil
}

// prove returns those of some checks that always pass, and the growths among them.
// It stops as soon as it has to give up a growth, and then returns only those that it has not given up.
func prove(f *pass.Func, l *flow.Loop, failures, growths []check) (proved, hopeful []check) {
	if len(failures)+len(growths) == 0 || !systems.Spend(f, 0) {
		return nil, nil
	}
	p := newProblem(f, l, growths)
	defer func() { systems.Spend(f, p.solved) }()
	checks := p.admit(slices.Concat(growths, failures))
	for round := 0; ; round++ {
		hopeful = slices.DeleteFunc(slices.Clone(growths), func(c check) bool { return !slices.Contains(checks, c) })
		switch {
		case len(checks) == 0 || len(hopeful) < len(growths):
			return nil, hopeful
		case round == 0:
			p.guessRelations(checks)
			p.keepThoseTrueOnEntry()
		default:
			if inductive := p.keepThoseThatATripKeeps(); inductive {
				return checks, hopeful
			}
		}
		// With fewer relations no more can be proved, so most hopeless checks are given up here, before the costly step.
		checks = slices.DeleteFunc(checks, func(c check) bool { return !p.alwaysPasses(c) })
	}
}

// keepThoseTrueOnEntry is the base of the induction.
func (p *problem) keepThoseTrueOnEntry() {
	p.keepThoseThatHold(p.loop.Preheader(), (*path).firstState)
}

// keepThoseThatATripKeeps is the step of the induction. It reports whether that was all of them.
func (p *problem) keepThoseThatATripKeeps() bool {
	before := len(p.relations)
	p.keepThoseThatHold(p.loop.Latch(), (*path).nextState)
	return len(p.relations) == before
}

// keepThoseThatHold drops the relations that may fail in the state in which an edge to the header leaves the variables.
func (p *problem) keepThoseThatHold(from *ir.Block, after func(*path) state) {
	if len(p.relations) == 0 {
		return
	}
	var failed ir.Set
	known := append(p.guardsAt(from), guards.OnEdge(from, p.loop.Header))
	complete := p.onEveryPath(func(w *path) bool {
		w.assumeGuards(known)
		for i, claim := range w.formsOf(p.relations, after(w)) {
			if !failed.Has(i) && !w.proves(claim) {
				failed.Add(i)
			}
		}
		return true
	})
	var kept []relation
	for i, r := range p.relations {
		if complete && !failed.Has(i) {
			kept = append(kept, r)
		}
	}
	p.relations = kept
}

// alwaysPasses reports whether a check passes wherever the relations hold.
func (p *problem) alwaysPasses(c check) bool {
	known := p.guardsAt(c.branch.Block())
	return p.onEveryPath(func(w *path) bool {
		w.assumeGuards(known)
		return w.truth(c.branch.Arg(0)) == c.passes || w.isImpossible()
	})
}
