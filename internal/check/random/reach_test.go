package random_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/scev"
)

// seedsToReach is how soon the generator must get to each thing that it is meant to test.
const seedsToReach = 3000

// reach feeds cases to visit until that has ticked off everything that is wanted.
func reach(t *testing.T, wanted []string, visit func(m *ir.Module, missing map[string]bool)) {
	t.Helper()
	missing := map[string]bool{}
	for _, name := range wanted {
		missing[name] = true
	}
	seed := uint64(0)
	for ; seed < seedsToReach && len(missing) > 0; seed++ {
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		visit(parse(t, c.Source), missing)
	}
	if t.Logf("%d seeds", seed); len(missing) > 0 {
		t.Errorf("never reached: %v", missing)
	}
}

func parse(t *testing.T, source string) *ir.Module {
	t.Helper()
	m, err := asm.Parse("random.ll", []byte(source), asm.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func eachLoop(m *ir.Module, visit func(*scev.Analysis, *flow.Loop)) {
	graph := flow.New(m.Lookup("f").Func)
	s := scev.New(graph)
	for _, l := range graph.Loops().InnerFirst() {
		visit(s, l)
	}
}

func stem(name string) string { return strings.TrimRight(name, "0123456789") }

// hasSymbolicCount leaves out the loops that the analysis can count by running them.
func hasSymbolicCount(counts *scev.Counts) bool {
	return counts.Exact != nil && !counts.Exact.IsConst() || counts.Logarithmic != nil
}

func TestEachKindOfCountIsReached(t *testing.T) {
	reach(t, append([]string{"constant", "several exits", "logarithmic"}, random.LoopKinds...), func(m *ir.Module, missing map[string]bool) {
		eachLoop(m, func(s *scev.Analysis, l *flow.Loop) {
			switch counts := s.Backedges(l); {
			case counts.Exact.IsConst():
				delete(missing, "constant")
			case !hasSymbolicCount(counts):
			case len(counts.Exits) > 1:
				delete(missing, "several exits")
			default:
				if delete(missing, stem(l.Header.Name)); counts.Logarithmic != nil {
					delete(missing, "logarithmic")
				}
			}
		})
	})
}

func TestEachKindOfRecurrenceIsSolved(t *testing.T) {
	reach(t, append([]string{"matrix power"}, random.RecurrenceKinds...), func(m *ir.Module, missing map[string]bool) {
		delete(missing, "any")
		eachLoop(m, func(s *scev.Analysis, l *flow.Loop) {
			if !hasSymbolicCount(s.Backedges(l)) || len(l.Exiting()) != 1 || l.Latch() == nil {
				return
			}
			for phi := range l.Header.Phis() {
				if final, _ := s.ExitValue(phi, l, l.Exiting()[0]); final != nil && !final.IsConst() {
					if delete(missing, stem(phi.ArgFrom(l.Latch()).Name())); final.Has(scev.Power) {
						delete(missing, "matrix power")
					}
				}
			}
		})
	})
}

func TestPassesActOnGeneratedCode(t *testing.T) {
	names := []string{
		"licm", "indvars", "loop-deletion", "loop-idiom", "loop-unroll", "loop-unroll-full", "loop-vectorize", "loop-reduce", "loop-distribute",
		"loop-load-elim", "simple-loop-unswitch", "loop-instsimplify", "loop-simplifycfg", "slp-vectorizer",
		"inline", "ipsccp", "argpromotion", "deadargelim", "globalopt", "function-attrs", "tailcallelim",
		"sroa", "memcpyopt", "dse", "gvn", "jump-threading", "correlated-propagation", "constraint-elimination",
	}
	reach(t, names, func(m *ir.Module, missing map[string]bool) {
		run := func(m *ir.Module, text string) string {
			passes, err := pipeline.Parse(text, m.Triple)
			if err == nil {
				_, err = passes.Run(t.Context(), m, pass.Options{Workers: 1})
			}
			if err != nil {
				t.Fatal(err)
			}
			return asm.ModuleText(m)
		}
		// A loop pass is given its loops in a certain form, which must not count as its own work.
		for _, prepare := range [...]string{"instcombine,simplifycfg,loop-rotate", "licm"} {
			before := run(m, prepare+",loop-simplify,lcssa")
			for name := range missing {
				if fresh := parse(t, before); asm.ModuleText(fresh) != run(fresh, name) {
					delete(missing, name)
				}
			}
		}
	})
}
