package explain

import (
	"cmp"
	"slices"
)

const (
	// The summary has at most maxHighlights loops, and after the first minHighlights none that costs less than minShare.
	maxHighlights = 7
	minHighlights = 5
	minShare      = 0.02
	// maxTiny is the most loops that can be read at a glance.
	maxTiny = 3
)

// A Highlight is a loop in the summary.
type Highlight struct {
	Function string    `json:"function"`
	Symbol   string    `json:"symbol"`
	Position *Position `json:"position,omitempty"`
	Header   string    `json:"header"`
	Library  string    `json:"library,omitempty"`
	Share    float64   `json:"share"`
	Fate     Fate      `json:"fate"`
	Text     string    `json:"text"` // what became of it, and why
	Hint     string    `json:"hint,omitempty"`

	loop *Loop
}

func (r *Report) eachLoop(visit func(f *Function, l *Loop, depth int)) {
	for _, f := range r.Functions {
		walk(f.Loops, 0, func(l *Loop, depth int) { visit(f, l, depth) })
	}
}

// present counts and ranks the loops of a finished report, and narrows it as the job asks.
func (j *Job) present(r *Report, names []funcName) {
	total := 0.0
	r.Fates = map[Fate]int{}
	r.eachLoop(func(_ *Function, l *Loop, _ int) {
		total += l.Cost
		r.Fates[l.Fate]++
	})
	r.eachLoop(func(_ *Function, l *Loop, _ int) {
		if l.Cost > 0 {
			l.Share = rounded(l.Cost / total)
		}
	})
	r.Notes = j.unmatched(r, names)
	if j.Missed {
		r.keepMissed()
	}
	r.Summary = r.highlights(j.Missed)
}

// highlights returns the dearest loops that are left, or nil if that would only repeat a tiny report.
func (r *Report) highlights(onlyMissed bool) []Highlight {
	var ranked []Highlight
	listed := 0
	r.eachLoop(func(f *Function, l *Loop, _ int) {
		isShell := l.Fate == Outer && l.Share < minShare
		if listed++; l.Cost > 0 && l.Fate != Removed && !isShell && (!onlyMissed || l.Fate.isMissed()) {
			text, hint := l.verdict()
			if l.MostlyIn != "" {
				text += "; most of its cost is in " + l.MostlyIn
			} else if l.Fate == Outer && l.Loops != nil {
				text += "; this is the cost of the rest of its body"
			}
			ranked = append(ranked, Highlight{f.Name, f.Symbol, l.Position, l.Header, l.Library, l.Share, l.Fate, text, hint, l})
		}
	})
	dearestFirst := func(a, b Highlight) int { return cmp.Compare(b.loop.Cost, a.loop.Cost) }
	// A profile tells what the source does not, even of two loops.
	if listed == 1 || listed <= maxTiny && r.Ranking != byProfile && (len(r.Functions) == 1 || slices.IsSortedFunc(ranked, dearestFirst)) {
		return nil
	}
	slices.SortStableFunc(ranked, dearestFirst)
	n := min(len(ranked), maxHighlights)
	for n > minHighlights && ranked[n-1].Share < minShare {
		n--
	}
	return ranked[:n]
}
