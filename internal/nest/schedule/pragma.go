package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/why"
)

const (
	jamPrefix = "llvm.loop.unroll_and_jam."
	// maxAskedCopies bounds what a pragma can ask for.
	maxAskedCopies = 64
)

// hint returns a loop's hint of a name and its number, which is 1 if it has none; or 0 if there is no such hint.
func hint(l *nest.Loop, name string) (number uint64, isGiven bool) {
	i := slices.IndexFunc(l.Hints, func(hint *ir.Node) bool { return hint.Op(0).AsString() == name })
	if i < 0 {
		return 0, false
	} else if number, hasOne := l.Hints[i].Op(1).AsUint(); hasOne {
		return number, true
	}
	return 1, true
}

func has(l *nest.Loop, name string) bool {
	_, isGiven := hint(l, name)
	return isGiven
}

func asksToBeJammed(l *nest.Loop) bool {
	count, _ := hint(l, jamPrefix+"count")
	return (count > 1 || has(l, jamPrefix+"enable")) && !has(l, jamPrefix+"disable")
}

func mayBeJammed(l *nest.Loop) bool {
	count, _ := hint(l, jamPrefix+"count")
	return count != 1 && !has(l, jamPrefix+"disable") && !has(l, "llvm.loop.unroll.disable")
}

func mayBeVectorised(l *nest.Loop) bool {
	enabled, isStated := hint(l, "llvm.loop.vectorize.enable")
	width, _ := hint(l, "llvm.loop.vectorize.width")
	return width != 1 && (!isStated || enabled != 0)
}

// plansFor returns the plans that meet the pragmas in a loop, or if none can be met the cheapest.
func (s *scheduler) plansFor(root *nest.Loop) (plans []*plan) {
	for _, l := range nest.All[*nest.Loop](root) {
		if asksToBeJammed(l) {
			plans = s.meet(l, plans)
		}
	}
	if plans == nil {
		return s.choose(root).plans
	}
	return plans
}

// meet adds what a loop's pragma asks for to the plans of the loops before and around it, if that is legal.
func (s *scheduler) meet(l *nest.Loop, plans []*plan) []*plan {
	own := s.choose(l).plans
	if len(own) != 1 || !own[0].touches(l) {
		return plans
	}
	around := slices.IndexFunc(plans, func(p *plan) bool { return slices.Contains(nest.All[*nest.Loop](p.jams[0].loop), l) })
	if around < 0 {
		return append(plans, own[0])
	}
	both, copies := &plan{jams: slices.Concat(plans[around].jams, own[0].jams)}, 1
	for _, j := range both.jams {
		copies *= j.copies
	}
	if copies > maxAskedCopies {
		s.refuse(l, why.Because("TooLarge", nil, "with the loops around it, that would make more than %d copies", maxAskedCopies))
	} else if reason := s.whyNot(both); reason != nil {
		s.refuse(l, reason)
	} else {
		plans[around] = both
	}
	return plans
}

// havePragmasAlike reports whether one loop could stand for two, and do as the pragmas of both say.
func havePragmasAlike(a, b *nest.Loop) bool {
	return !asksToBeJammed(a) && !asksToBeJammed(b) && mayBeJammed(a) == mayBeJammed(b) && mayBeVectorised(a) == mayBeVectorised(b)
}

// asked returns the plans that would meet a loop's pragma.
func (s *scheduler) asked(l *nest.Loop) (plans []*plan) {
	counts := s.jamCounts()
	if count, _ := hint(l, jamPrefix+"count"); count > 1 {
		counts = []int{int(min(count, maxAskedCopies))}
	}
	for _, count := range counts {
		plans = append(plans, &plan{jams: []jammed{{l, count}}})
	}
	return plans
}
