package explain

import (
	"context"
	"slices"
	"strings"
)

// This file searches for hints. A hint is a set of remedies that has been applied to a copy of the input, and has improved the loop.
//
// All of a loop's candidates are tried together first, which is the end of most loops. Those that gain have each tried alone, and
// if none is enough, have one after another taken away. The search goes in rounds, so that many loops share each run of the pipeline.

// maxAlternatives is the most ways to one end that a hint offers.
const maxAlternatives = 3

// advise gives each goal the hint that meets it, if there is one.
func (j *Job) advise(ctx context.Context, c *catalogue, goals []*goal, report *Report) error {
	if len(goals) == 0 {
		return nil
	}
	slices.SortStableFunc(goals, func(a, b *goal) int { return compareIDs(a.id, b.id) })
	b, err := j.newBench(ctx, c, goals)
	if err != nil {
		return err
	}
	hopeful := b.tryAll(goals)
	b.tryEach(hopeful)
	b.takeAway(hopeful)
	b.confirm(goals)
	if b.isExhausted {
		report.Warnings = append(report.Warnings, "there were too many hints to try them all, so some loops may lack one; -filter-print-funcs narrows the search")
	}
	return b.err
}

// tryAll finds the best grade that each goal can have, without the last resorts if they add nothing. It returns those that can gain.
func (b *bench) tryAll(goals []*goal) (hopeful []*goal) {
	var first, second []*attempt
	for _, g := range goals {
		g.aim = g.was.grade
		if all := only(g.candidates, func(r remedy) bool { return r.kind != forceVectors }); g.was.grade < vectorised && all != nil {
			first = append(first, &attempt{goal: g, remedies: all})
		}
	}
	b.try(first, searching)
	for _, a := range first {
		if !a.fate.trusting {
			a.aim = max(a.aim, a.fate.grade)
		}
		if mild := only(a.remedies, func(r remedy) bool { return !r.kind.isLastResort() }); a.fate.grade > a.was.grade && mild != nil && len(mild) < len(a.remedies) {
			second = append(second, &attempt{goal: a.goal, remedies: mild})
		}
	}
	b.try(second, searching)
	for _, a := range second {
		if a.fate.grade >= a.aim && !a.fate.trusting {
			a.aim, a.candidates = a.fate.grade, only(a.candidates, func(r remedy) bool { return !r.kind.isLastResort() })
		}
	}
	for _, g := range goals {
		if g.aim > g.was.grade {
			hopeful = append(hopeful, g)
		} else if !g.counts {
			g.answers = g.refinements()
		}
	}
	return hopeful
}

// refinements returns what may help a loop whose grade cannot be raised: wider vectors, or another order for its nest.
func (g *goal) refinements() (answers [][]remedy) {
	for _, r := range g.candidates {
		if r.kind == widerProcessor && g.was.grade > scalar || r.kind == level3 && g.contents.isNested {
			answers = append(answers, []remedy{r})
		}
	}
	return answers
}

// tryEach finds the remedies that are enough by themselves. A trial with none shows whether the goal is met anyway.
func (b *bench) tryEach(goals []*goal) {
	var attempts []*attempt
	for _, g := range goals {
		if g.counts {
			attempts = append(attempts, &attempt{goal: g})
		}
		for _, r := range g.candidates {
			attempts = append(attempts, &attempt{goal: g, remedies: []remedy{r}})
		}
	}
	b.try(attempts, searching)
	for _, a := range attempts {
		has := func(test func(kind) bool) bool {
			return slices.ContainsFunc(a.answers, func(answer []remedy) bool { return test(answer[0].kind) })
		}
		switch {
		case !a.isMetBy(a.fate) || a.candidates == nil:
		case a.remedies == nil:
			a.candidates = nil
		case a.remedies[0].kind == forceVectors && !has(func(k kind) bool { return k == regroup }):
			// The pragma overrides the costs too, so alone it proves no gain.
		case len(a.answers) < maxAlternatives && !has(a.remedies[0].kind.isLike):
			a.answers = append(a.answers, a.remedies)
		}
	}
}

// takeAway finds, where no one remedy is enough, a set of which each is needed. The most drastic go first.
func (b *bench) takeAway(goals []*goal) {
	goals = only(goals, func(g *goal) bool { return g.answers == nil && len(g.candidates) > 1 })
	longest := 0
	for _, g := range goals {
		g.answers = [][]remedy{only(g.candidates, func(r remedy) bool { return r.kind != forceVectors })}
		longest = max(longest, len(g.candidates))
	}
	for round := 1; round <= longest; round++ {
		var attempts []*attempt
		for _, g := range goals {
			if round > len(g.candidates) {
				continue
			}
			spared := g.candidates[len(g.candidates)-round]
			if rest := only(g.answers[0], func(r remedy) bool { return r.label != spared.label }); len(rest) < len(g.answers[0]) && len(rest) > 1 {
				attempts = append(attempts, &attempt{goal: g, remedies: rest})
			}
		}
		b.try(attempts, searching)
		for _, a := range attempts {
			if a.isMetBy(a.fate) {
				a.answers[0] = a.remedies
			}
		}
	}
}

// confirm tries each answer as the user would, and writes the hints of those that hold.
func (b *bench) confirm(goals []*goal) {
	var attempts []*attempt
	for _, g := range goals {
		for _, answer := range g.answers {
			attempts = append(attempts, &attempt{goal: g, remedies: answer})
		}
	}
	b.try(attempts, confirming)
	hints := map[*goal][]string{}
	for _, a := range attempts {
		if a.isMetBy(a.fate) {
			hints[a.goal] = append(hints[a.goal], "with "+inWords(a.remedies)+": "+a.fate.newsAfter(a.was))
		}
	}
	for g, alternatives := range hints {
		*g.hint = strings.Join(alternatives, "; or ") + g.suffix
	}
}

// inWords says what the user is to do: the changes of the source, and then the options.
func inWords(remedies []remedy) string {
	var changes, options, notes []string
	for i, r := range remedies {
		isOverridden := slices.ContainsFunc(remedies[i+1:], func(later remedy) bool { return later.kind != r.kind && later.kind.isLike(r.kind) })
		switch {
		case isOverridden || slices.ContainsFunc(remedies[:i], func(earlier remedy) bool { return earlier.kind == r.kind && r.subject != "" }):
		case r.isOption():
			for option := range strings.SplitSeq(r.words, ", ") {
				options = appendNew(options, option)
			}
			notes = appendNew(notes, r.note)
		default:
			var subjects []string
			for _, other := range remedies[i:] {
				if other.kind == r.kind {
					subjects = appendNew(subjects, other.subject)
				}
			}
			changes = append(changes, strings.Replace(r.words, "…", listInWords(subjects), 1)+parenthesised(r.note))
		}
	}
	isOtherOption := func(r remedy) bool { return r.isOption() && r.note != partOfFastMath && r.kind != noErrno }
	if i := slices.Index(notes, partOfFastMath); i >= 0 && slices.ContainsFunc(remedies, isOtherOption) {
		notes[i] = "those for floats are " + partOfFastMath
	}
	if options != nil {
		changes = append(changes, strings.Join(options, " ")+parenthesised(strings.Join(notes, "; ")))
	}
	return strings.Join(changes, ", and ")
}

func parenthesised(note string) string {
	if note == "" {
		return ""
	}
	return " (" + note + ")"
}

func listInWords(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// only returns the items that pass a test, or nil.
func only[T any](items []T, test func(T) bool) (passed []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}
