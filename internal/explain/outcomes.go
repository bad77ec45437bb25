package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

const (
	vectoriser = "loop-vectorize"
	unroller   = "loop-unroll"

	sharedPrefix = "the loop now inside it: "
)

// A result is what the real pipeline has made of the module, and has said on the way.
type result struct {
	module  *ir.Module
	remarks []pass.Remark
}

// optimise runs the real pipeline.
func (j *Job) optimise(ctx context.Context) (*result, error) {
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	for _, f := range m.Definitions() {
		pass.MarkOrigins(f) // before the namer gives names to the blocks that have none
	}
	options := pass.Options{Workers: j.Workers, Settings: j.Settings, Remarks: true, Namer: remarkNamer(m)}
	report, err := j.Passes.Run(ctx, m, options)
	if err != nil {
		return nil, err
	}
	return &result{m, report.Remarks}, nil
}

// said sorts the remarks by loop. A loop that was fused into another, or has had another moved inside it, shares in what the vectoriser then did to that.
func (run *result) said(c *catalogue) map[loopID][]pass.Remark {
	type copyOf struct {
		id   loopID
		host string
	}
	said, followers := map[loopID][]pass.Remark{}, map[copyOf][]pass.Remark{}
	for _, r := range run.remarks {
		if r.Loop == nil || r.Spare && r.Code != "OriginalStays" {
			continue
		}
		if r.Code == "OriginalStays" {
			r.Kind = pass.Applied // it is part of what was done
		}
		id := c.idOf(r.Loop)
		said[id] = append(said[id], r)
		if r.Other != nil && (r.Code == "FusedInto" || r.Code == "InterchangedWith") {
			leader := copyOf{c.idOf(r.Other), r.Func}
			followers[leader] = append(followers[leader], r)
		}
		for _, link := range followers[copyOf{id, r.Func}] {
			shared := r
			if shared.Loop = link.Loop; link.Code == "InterchangedWith" && r.Pass == vectoriser {
				shared.Message = sharedPrefix + r.Message
			} else if link.Code == "InterchangedWith" || r.Code == "Fused" || r.Code == "FusedInto" {
				continue
			}
			said[c.idOf(link.Loop)] = append(said[c.idOf(link.Loop)], shared)
		}
	}
	return said
}

// survivors returns the copies of each loop that the optimised module has.
func (run *result) survivors(c *catalogue) map[loopID][]*flow.Loop {
	survivors := map[loopID][]*flow.Loop{}
	for _, f := range run.module.Definitions() {
		for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
			if l.Header.Origin != nil {
				id := c.idOf(l.Header.Origin)
				survivors[id] = append(survivors[id], l)
			}
		}
	}
	return survivors
}

// follow gives each loop what the passes said of it and of its copies, and returns what hints might improve.
func (j *Job) follow(run *result, c *catalogue) (goals []*goal) {
	said, survivors := run.said(c), run.survivors(c)
	survives, holdsSurvivor := map[*Loop]bool{}, map[*Loop]bool{}
	for id, l := range c.loops {
		survives[l] = survivors[id] != nil || len(said[id]) == 0 && survivors[id.written()] != nil
	}
	for _, l := range c.loops {
		walk(l.Loops, 0, func(inner *Loop, _ int) { holdsSurvivor[l] = holdsSurvivor[l] || survives[inner] })
	}
	for listed, l := range c.loops {
		id := listed
		if !slices.ContainsFunc(said[id], isWorthTelling) && survivors[id] == nil {
			id = id.written() // the library's function was not inlined, or its loop was gone by then
		}
		l.Outcomes = summarise(ofOneCopy(telling(said[id], !holdsSurvivor[l]), survivors[id]), id.home())
		if survivors[id] == nil && !slices.ContainsFunc(l.Outcomes, endsLoop) {
			l.Outcomes = append(l.Outcomes, disappearance(run.module, id))
		} else if len(l.Loops) == 0 && !slices.ContainsFunc(l.Outcomes, settlesVectors) && survivors[id] != nil {
			l.Outcomes = append(l.Outcomes, j.silence(survivors[id][0])...)
		}
		l.Outcomes = append(l.Outcomes, checksThatStay(survivors[id], id.home())...)
		goals = append(goals, goalsFor(l, id, id == listed, said[id], survivors[id])...)
	}
	return goals
}

// isWorthTelling leaves out routine work, and refusals that only make way for a later pass.
func isWorthTelling(r pass.Remark) bool {
	if r.Kind == pass.Applied {
		return !slices.Contains([]string{"Rotated", "Hoisted", "Sunk", "Promoted", "UsedBackedgeGuards"}, r.Code)
	}
	return r.Kind == pass.Missed && (r.Pass == vectoriser || r.Pass == unroller)
}

func endsLoop(o Outcome) bool {
	return o.Done && (o.Pass == "loop-deletion" || slices.Contains([]string{"FullyUnrolled", "Vectorized", "FusedInto", "Idiom", "ClosedForm"}, o.Code))
}

func settlesVectors(o Outcome) bool { return o.Pass == vectoriser || endsLoop(o) }

// silence says why the vectoriser has not spoken of a loop that is still there.
func (j *Job) silence(l *flow.Loop) []Outcome {
	f, hasVectoriser := l.Header.Func, false
	j.Passes.Walk(func(step *pass.Step, _ int) { hasVectoriser = hasVectoriser || step.Name == vectoriser })
	switch {
	case f.Has(ir.OptNone):
		return []Outcome{{Code: "OptNone", Text: "its function is marked optnone"}}
	case !hasVectoriser:
		return []Outcome{{Code: "NoLoopPasses", Text: j.Title + " does not vectorise", host: f.Name()}}
	case !l.IsInnermost():
		return nil
	case l.HasHint("llvm.loop.isvectorized"):
		return []Outcome{{Code: "AlreadyVectorized", Text: "the input marks it as vectorised already, or as what a vector loop leaves over"}}
	}
	return []Outcome{{Code: "NotVisited", Text: "the vectoriser has not looked at it, as happens beyond its limits on the depth and size of a nest"}}
}

// disappearance says what became of a loop that is gone, though no pass has said so.
func disappearance(m *ir.Module, id loopID) Outcome {
	if m.Lookup(id.home()) == nil {
		return Outcome{Done: true, Code: "FunctionRemoved", Text: "removed with its function, which is unused or was inlined where the loop folds away"}
	}
	return Outcome{Done: true, Code: "FoldedAway", Text: "folded away: it is never reached, never repeats, or merged into another loop"}
}

// A decision is one pass's about one copy of a loop.
type decision struct {
	function string
	copy     *ir.Origin
	pass     string
}

// telling keeps, for each copy of a loop, what was done and the last word on what was not.
func telling(remarks []pass.Remark, innermost bool) (told []pass.Remark) {
	remarks = slices.DeleteFunc(slices.Clone(remarks), func(r pass.Remark) bool { return !isWorthTelling(r) })
	holdsLoops := slices.ContainsFunc(remarks, func(r pass.Remark) bool { return r.Code == "NotInnermost" || r.Code == "OriginalStays" })
	last, done := map[decision]int{}, map[decision]bool{}
	for i, r := range remarks {
		key := decision{r.Func, r.Loop, r.Pass}
		last[key], done[key] = i, done[key] || r.Kind == pass.Applied
		switch r.Code {
		case "Vectorized", "VectorizedAcross":
			done[decision{r.Func, r.Loop, vectoriser}] = true
		case "Idiom", "ClosedForm":
			done[decision{r.Func, r.Loop, "replaced"}] = true
		case "Unswitched", "Interchanged":
			done[decision{r.Func, r.Loop, "hollow"}] = r.Code == "Unswitched" && !innermost
		case "InterchangedWith":
			innermost = false
		}
	}
	for i, r := range remarks {
		switch key := (decision{r.Func, r.Loop, r.Pass}); {
		case r.Pass == unroller && done[decision{r.Func, r.Loop, vectoriser}]: // that is about the vector loop, or the one for its left-over trips
		case r.Code == "Deleted" && done[decision{r.Func, r.Loop, "replaced"}]: // only its shell was left
		case r.Kind != pass.Applied && done[decision{r.Func, r.Loop, "hollow"}] && holdsLoops: // that is about the copy in which they make no trips
		case r.Kind != pass.Applied && (done[key] || last[key] != i || !innermost && (r.Code == "NotInnermost" || r.Pass == unroller)):
		default:
			told = append(told, r)
		}
	}
	return told
}

// ofOneCopy qualifies the remarks which say that a loop has ended, where it lives on. Unswitching, for one, often leaves a copy with nothing to do.
func ofOneCopy(remarks []pass.Remark, survivors []*flow.Loop) (told []pass.Remark) {
	livesIn, lives, isUnswitched := map[string]bool{}, map[*ir.Origin]bool{}, slices.ContainsFunc(remarks, func(r pass.Remark) bool { return r.Code == "Unswitched" })
	meet := func(host string, origin *ir.Origin) {
		for livesIn[host] = true; origin != nil; origin = origin.From {
			lives[origin] = true
		}
	}
	for _, l := range survivors {
		meet(l.Header.Func.Name(), l.Header.Origin)
	}
	for _, r := range slices.Backward(remarks) {
		switch goesOn := livesIn[r.Func] || lives[r.Loop]; {
		case r.Pass == vectoriser || r.Pass == "loop-nests":
			meet(r.Func, r.Loop)
		case !goesOn || r.Kind != pass.Applied:
		case r.Pass == "loop-deletion":
			continue
		case r.Code == "Idiom" && lives[r.Loop] && !isUnswitched:
			r.Message = strings.Replace(r.Message, "its stores", "some of its stores", 1)
		case r.Code == "FullyUnrolled" || r.Code == "Idiom" || r.Code == "ClosedForm" && isUnswitched:
			r.Message = "in one copy of it, " + r.Message
		}
		told = append(told, r)
	}
	slices.Reverse(told)
	return told
}

// summarise makes outcomes of a loop's remarks. Copies with the same fate share one.
func summarise(told []pass.Remark, home string) (outcomes []Outcome) {
	vectorisedIn := map[string]bool{}
	for _, r := range told {
		vectorisedIn[r.Func] = vectorisedIn[r.Func] || r.Code == "Vectorized"
	}
	for _, r := range told {
		o := Outcome{Pass: r.Pass, Done: r.Kind == pass.Applied, Code: r.Code, Text: r.Message, Cause: positionOf(r.Cause), host: r.Func}
		if o.Code == "VectorizedAcross" {
			o.Code = "Vectorized"
		} else if !o.Done && o.Pass == vectoriser && vectorisedIn[r.Func] {
			o.Text = "in another copy of it, " + o.Text
		}
		at := slices.IndexFunc(outcomes, func(other Outcome) bool {
			return other.Pass == o.Pass && other.Done == o.Done && other.Code == o.Code && (!o.Done || other.Text == o.Text)
		})
		switch host := demangled(r.Func); {
		case at < 0 && r.Func != home:
			o.InlinedInto = []string{host}
			fallthrough
		case at < 0:
			outcomes = append(outcomes, o)
		case r.Func == home:
			outcomes[at] = o
		case outcomes[at].InlinedInto != nil && !slices.Contains(outcomes[at].InlinedInto, host):
			outcomes[at].InlinedInto = append(outcomes[at].InlinedInto, host)
		}
	}
	return outcomes
}

func compareIDs(a, b loopID) int {
	return cmp.Or(cmp.Compare(a.home(), b.home()), cmp.Compare(a.function, b.function), cmp.Compare(a.header, b.header),
		cmp.Compare(a.call.file, b.call.file), cmp.Compare(a.call.line, b.call.line), cmp.Compare(a.call.column, b.call.column))
}
