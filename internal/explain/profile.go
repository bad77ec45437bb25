package explain

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/ir"
)

// hasProfile reports whether anything in a module has been seen to run. The weights of __builtin_expect come with no entry count.
func hasProfile(m *ir.Module) bool {
	return slices.ContainsFunc(m.Definitions(), func(f *ir.Func) bool {
		count, ok := frequency.EntryCount(f)
		return ok && count > 0
	})
}

// restoreCounts takes from each branch weight the 1 that clang adds to it, which would halve the trips of a loop that is reached once.
// It shows in that no weight is 0, and in a function's first branch, whose counts are then more than the calls.
func restoreCounts(m *ir.Module) {
	var branches []*ir.Value
	isRaised := false
	for _, f := range m.Definitions() {
		calls, profiled := frequency.EntryCount(f)
		isFirst := true
		for b := range f.Blocks() {
			weights, sum := b.Term().BranchWeights(), uint64(0)
			if !profiled || len(weights) < 2 {
				continue
			} else if slices.Contains(weights, 0) {
				return
			}
			for _, weight := range weights {
				sum += weight - 1
			}
			// A loop's test is left as often as the function is called.
			isRaised = isRaised || isFirst && (sum == calls || weights[1] == calls+1)
			if isFirst = false; slices.Max(weights) < math.MaxUint32/2 { // greater ones may have been scaled to fit
				branches = append(branches, b.Term())
			}
		}
	}
	if !isRaised {
		return
	}
	for _, branch := range branches {
		weights := branch.BranchWeights()
		for i := range weights {
			weights[i]--
		}
		branch.SetBranchWeights(weights...)
	}
}
