package pass

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxLoopGenerations bounds how often passes may make loops out of loops that passes made.
const maxLoopGenerations = 8

// runLoopSteps runs all the steps on one loop, then on the next, inner loops first.
func (f *Func) runLoopSteps(steps Pipeline) {
	if !f.MayHaveLoops() {
		return
	}
	f.step, f.at = &formsStep, f.Func
	required := slices.ContainsFunc(steps, func(step *Step) bool { return step.required })
	if !required && f.isTangle() {
		f.OutOfBudget("the back edges of irreducible cycles")
		return
	}
	if !f.isLeftAlone() {
		rewrite.SimplifyLoops(f.Flow, f.nestsToSimplify(required)...)
	}
	loops := f.Loops().InnerFirst()
	if !required {
		loops = f.withinBudget(loops)
	}
	f.runOnLoops(steps, loops, 0)
}

const (
	// maxLoopHeight is how many levels of a nest, from the innermost out, loop passes work on.
	// Each loop costs time in proportion to all that it holds, so all the levels of a very deep one would take its square.
	maxLoopHeight = 24
	// maxBackedges is ten times what the dispatch loop of a large interpreter has. Merging them copies every phi's entries.
	maxBackedges = 4096
)

// hasCountlessBackedges reports whether an outermost loop is beyond maxBackedges.
func hasCountlessBackedges(l *flow.Loop) bool {
	return l.Parent == nil && len(l.Header.Preds()) > maxBackedges
}

// isTangle reports whether more than maxBackedges edges lead back and yet close no loop, as in a large generated scanner.
// Loops among irreducible cycles cannot be repaired in part, so each edit to one would cost the whole function.
func (f *Func) isTangle() bool {
	const fewBlocks = 1024
	if f.LiveBlocks() < fewBlocks {
		return false
	}
	var seen ir.Set
	dom, edges := f.Dom(), 0
	for _, b := range f.Flow.RPO() {
		seen.Add(b.ID())
		for _, succ := range b.Succs() {
			if seen.Has(succ.ID()) && !dom.Dominates(succ, b) {
				edges++
			}
		}
	}
	return edges > maxBackedges
}

// nestsToSimplify returns the outermost loops, but those directly inside one that is beyond the budget.
func (f *Func) nestsToSimplify(required bool) (nests []*flow.Loop) {
	for _, l := range f.Loops().Top() {
		if !required && hasCountlessBackedges(l) {
			nests = append(nests, l.Children()...)
		} else {
			nests = append(nests, l)
		}
	}
	return nests
}

// withinBudget keeps the loops, given inner ones first, that passes may work on.
func (f *Func) withinBudget(loops []*flow.Loop) []*flow.Loop {
	if slices.ContainsFunc(loops, hasCountlessBackedges) {
		f.OutOfBudget("the back edges of a loop")
		loops = slices.DeleteFunc(loops, hasCountlessBackedges)
	}
	if len(loops) <= maxLoopHeight {
		return loops
	}
	heights := make([]int, f.Loops().NumIDs())
	for _, l := range loops {
		heights[l.ID]++
		if l.Parent != nil {
			heights[l.Parent.ID] = max(heights[l.Parent.ID], heights[l.ID])
		}
	}
	if slices.Max(heights) > maxLoopHeight {
		f.OutOfBudget("the depth of a nest of loops")
	}
	return slices.DeleteFunc(loops, func(l *flow.Loop) bool { return heights[l.ID] > maxLoopHeight })
}

// formsStep takes the blame for a fault in putting loops into their forms.
var formsStep = Step{Name: "loop-simplify,lcssa"}

func (f *Func) runOnLoops(steps Pipeline, loops []*flow.Loop, generation int) {
	for _, l := range loops {
		known := f.Loops().NumIDs()
		f.runOnLoop(steps, l)
		if made := f.Loops().NewerThan(known); len(made) > 0 && generation < maxLoopGenerations {
			f.runOnLoops(steps, made, generation+1)
		}
	}
}

func (f *Func) runOnLoop(steps Pipeline, l *flow.Loop) {
	simplified := -1
	for _, step := range steps {
		f.Loops()
		if l.IsGone() {
			return
		}
		if f.isLeftAlone() && !step.Pass.Required {
			continue
		}
		f.step = &formsStep
		if f.formed.Get(l.Header.ID()) != f.Version()+1 && !f.isLeftAlone() {
			if simplified != f.Flow.Version() {
				rewrite.SimplifyLoops(f.Flow, l)
			}
			rewrite.FormLCSSA(f.Flow, l)
			simplified = f.Flow.Version()
			f.formed.Set(l.Header.ID(), f.Version()+1)
			f.verifyForms(l)
		}
		f.invoke(step, subject{f: f, l: l}, func() {
			if reason := step.Pass.Loop(f, l); reason != nil {
				f.Missed(l, reason)
			}
		})
	}
}

// MayHaveLoops reports whether there are loops, and spares most functions that have none the analyses.
// A cycle with several entries is no loop, so code may run again although this is false.
func (f *Func) MayHaveLoops() bool { return f.Flow.MayHaveCycles() && len(f.Loops().Top()) > 0 }
