package random_test

import (
	"testing"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

func TestRelatedLoopsAreCounted(t *testing.T) {
	reach(t, []string{"inclusive", "stepping"}, func(m *ir.Module, missing map[string]bool) {
		runPasses(t, m, "instsimplify,loop-backedge")
		eachLoop(m, func(s *scev.Analysis, l *flow.Loop) {
			if hasSymbolicCount(s.Backedges(l)) {
				delete(missing, stem(l.Header.Name))
			}
		})
	})
}

func TestChecksAreDecidedByRelations(t *testing.T) {
	branches := func(m *ir.Module) map[string]int {
		counts := map[string]int{}
		eachLoop(m, func(_ *scev.Analysis, l *flow.Loop) {
			for _, b := range l.Blocks() {
				counts[stem(l.Header.Name)] += len(b.Succs()) - 1
			}
		})
		return counts
	}
	reach(t, []string{"bisecting", "filling"}, func(m *ir.Module, missing map[string]bool) {
		runPasses(t, m, "instsimplify,loop-simplify,lcssa")
		before := branches(m)
		runPasses(t, m, "loop-relations")
		for kind, after := range branches(m) {
			if after < before[kind] {
				delete(missing, kind)
			}
		}
	})
}
