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
	if !f.isLeftAlone() {
		rewrite.SimplifyLoops(f.Flow, f.Loops().Top()...)
	}
	f.runOnLoops(steps, f.shallowLoops(steps), 0)
}

// maxLoopHeight is how many levels of a nest, from the innermost out, loop passes work on.
// Each edit costs time in proportion to the nest, so all the levels of a very deep one would take its square.
const maxLoopHeight = 24

// shallowLoops returns the loops that are within maxLoopHeight, inner ones first.
func (f *Func) shallowLoops(steps Pipeline) []*flow.Loop {
	loops := f.Loops().InnerFirst()
	if len(loops) <= maxLoopHeight || slices.ContainsFunc(steps, func(step *Step) bool { return step.Pass.Required }) {
		return loops
	}
	heights := make([]int, f.Loops().NumIDs())
	for _, l := range loops {
		if heights[l.ID]++; l.Parent != nil {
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
	simplified, closed := -1, -1
	for _, step := range steps {
		if f.Loops(); l.IsGone() {
			return
		}
		if f.isLeftAlone() && !step.Pass.Required {
			continue
		}
		if f.step = &formsStep; closed != f.Version() && !f.isLeftAlone() {
			if simplified != f.Flow.Version() {
				rewrite.SimplifyLoops(f.Flow, l)
			}
			rewrite.CloseLoop(f.Flow, l)
			simplified, closed = f.Flow.Version(), f.Version()
			f.verifyForms(l)
		}
		f.invoke(step, subject{f: f, l: l}, func() {
			if reason := step.Pass.Loop(f, l); reason != nil {
				f.Missed(l, reason)
			}
		})
	}
}

// MayHaveLoops is a quick test that spares most functions the analyses: every cycle has an edge that leads back in the text.
func (f *Func) MayHaveLoops() bool {
	seen := make(ir.Set, 0, 8)
	for b := range f.Blocks() {
		seen.Add(b.ID())
		if slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen.Has(succ.ID()) }) {
			return len(f.Loops().Top()) > 0
		}
	}
	return false
}
