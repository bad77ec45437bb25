package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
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
