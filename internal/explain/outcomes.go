package explain

import (
	"context"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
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
	options := pass.Options{Workers: j.Workers, Settings: j.Settings, Remarks: true, Namer: remarkNamer(m)}
	report, err := j.Passes.Run(ctx, m, options)
	if err != nil {
		return nil, err
	}
	return &result{m, report.Remarks}, nil
}

// follow gives each loop what the passes said of it and of its copies.
func (j *Job) follow(run *result, c *catalogue) {
	said := map[loopID][]pass.Remark{}
	for _, r := range run.remarks {
		if r.Loop != nil && isWorthTelling(r) {
			id := c.idOf(r.Loop)
			said[id] = append(said[id], r)
		}
	}
	survivors := map[loopID]*ir.Func{}
	for _, f := range run.module.Definitions() {
		for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
			if l.Header.Origin != nil {
				survivors[c.idOf(l.Header.Origin)] = f
			}
		}
	}
	for id, l := range c.loops {
		if len(said[id]) == 0 && survivors[id] == nil {
			id = id.written() // the library's function was not inlined, or its loop was gone by then
		}
		l.Outcomes = summarise(said[id], id.home(), len(l.Loops) == 0)
		if len(said[id]) == 0 || survivors[id] == nil && !slices.ContainsFunc(l.Outcomes, endsLoop) {
			l.Outcomes = append(l.Outcomes, silentFate(run.module, id, survivors[id], j.Title))
		}
	}
}

// isWorthTelling leaves out routine work, and refusals that only make way for a later pass.
func isWorthTelling(r pass.Remark) bool {
	if r.Kind == pass.Applied {
		return !slices.Contains([]string{"Rotated", "Hoisted", "Sunk", "Promoted"}, r.Code)
	}
	return r.Pass == "loop-vectorize" || r.Pass == "loop-unroll"
}

func endsLoop(o Outcome) bool {
	return o.Done && (o.Pass == "loop-deletion" || o.Code == "FullyUnrolled" || o.Code == "Vectorized")
}

// silentFate says what became of a loop that no pass has accounted for.
func silentFate(m *ir.Module, id loopID, survivor *ir.Func, title string) Outcome {
	switch {
	case survivor != nil && survivor.Has(ir.OptNone):
		return Outcome{Code: "OptNone", Text: "its function is marked optnone", Hint: "compile with -O2 -Xclang -disable-llvm-passes"}
	case survivor != nil:
		return Outcome{Code: "NoLoopPasses", Text: title + " neither vectorises nor unrolls", Hint: "use -O2"}
	case m.Lookup(id.home()) == nil:
		return Outcome{Done: true, Code: "FunctionRemoved", Text: "removed with its function, which is unused or was inlined where the loop folds away"}
	}
	return Outcome{Done: true, Code: "FoldedAway", Text: "folded away: it is never reached, never repeats, or merged into another loop"}
}

// summarise keeps, for each function that has a copy of the loop, what was done and the last word on what was not.
// Copies with the same fate share an outcome.
func summarise(remarks []pass.Remark, home string, innermost bool) (outcomes []Outcome) {
	type decision struct{ function, pass string }
	last, done := map[decision]int{}, map[decision]bool{}
	for i, r := range remarks {
		key := decision{r.Func, r.Pass}
		last[key], done[key] = i, done[key] || r.Kind == pass.Applied
	}
	for i, r := range remarks {
		switch key := (decision{r.Func, r.Pass}); {
		case r.Pass == "loop-unroll" && done[decision{r.Func, "loop-vectorize"}]:
			continue // that is about the vector loop, or about the one for its left-over trips
		case r.Kind != pass.Applied && (done[key] || last[key] != i || !innermost && (r.Code == "NotInnermost" || r.Pass == "loop-unroll")):
			continue
		}
		o := Outcome{Pass: r.Pass, Done: r.Kind == pass.Applied, Code: r.Code, Text: r.Message, Hint: r.Hint, Cause: positionOf(r.Cause)}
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
