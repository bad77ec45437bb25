package explain

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A describer says what scalar evolution knows of the loops of one function in the source view.
type describer struct {
	bindings *bindings
	entries  map[*flow.Loop]*ir.Value // an access just before each loop, at which to ask what memory holds
}

// A subject is a loop that is being described.
type subject struct {
	*describer
	*namer
	l      *flow.Loop
	at     *ir.Node           // where the user's source has it, or nil
	tests  map[*ir.Block]bool // the blocks that come before its body
	normal map[*ir.Block]bool // those that a trip can reach without an exception
	voc    *vocabulary
	out    *Loop

	backedges *count // how often it goes round, if it has one exit and that is known
}

func (c *catalogue) describeFunc(f *pass.Func, marks *bodyMarks) {
	d := &describer{entries: map[*flow.Loop]*ir.Value{}}
	var subjects []*subject
	listed, seen := map[*flow.Loop]*Loop{}, map[*Loop]bool{}
	for _, l := range outerFirst(f.Loops().Top()) {
		listed[l] = listed[l.Parent]
		origin := l.Header.Origin
		if origin == nil || c.idOf(origin).home() != f.Name() {
			continue
		}
		if out := c.add(origin, listed[l.Parent]); out != nil && !seen[out] {
			_, at, _ := c.locate(origin)
			listed[l], seen[out] = out, true
			subjects = append(subjects, &subject{describer: d, l: l, at: at, tests: marks.tests(l), normal: reachedIn(l, (*ir.Block).IsPad), out: out})
		}
	}
	if marks.erase(f.Func); len(subjects) == 0 {
		return
	}
	for _, s := range subjects {
		if before := s.l.Preheader(); before != nil {
			d.entries[s.l] = ir.AtEnd(before).Load(f.Module().Int(8), f.Module().Ptr(0).Poison(), 1)
		}
	}
	d.bindings = newBindings(f)
	for _, s := range subjects {
		s.namer = &namer{f: f, s: f.SCEV(), frame: s.at}
		if slices.ContainsFunc(s.l.Children(), func(inner *flow.Loop) bool { return inner.Header.Origin == s.l.Header.Origin }) {
			s.out.Trips.Reason = "it goes round in several ways, which cannot be counted together"
			continue
		}
		s.voc = s.vocabulary()
		s.countTrips()
		s.listVariables()
		s.listAccesses()
	}
	// This edits the function, on an assumption that nothing else may rest on.
	for _, s := range slices.Backward(subjects) {
		s.countIfBoundStays()
	}
	for _, entry := range d.entries {
		entry.Erase()
	}
}

func outerFirst(loops []*flow.Loop) (all []*flow.Loop) {
	for _, l := range loops {
		all = append(append(all, l), outerFirst(l.Children())...)
	}
	return all
}

// write makes a formula, by preference without the loop's own counter: i = n - 1 counts down n times, and not i + 1.
func write[T any](s *subject, formula func(*writer) T) (T, *writer) {
	w := &writer{namer: s.namer, voc: s.voc, scope: s.s.OnEntry(s.l)}
	result := formula(w)
	if !w.vague && !w.failed {
		return result, w
	}
	w = &writer{namer: s.namer, voc: s.voc, scope: s.s.OnEntry(s.l), useAny: true}
	return formula(w), w
}
