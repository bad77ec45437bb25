package random_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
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
		"loop-load-elim", "simple-loop-unswitch", "loop-instsimplify", "loop-simplifycfg", "loop-reciprocal", "slp-vectorizer",
		"inline", "ipsccp", "argpromotion", "deadargelim", "globalopt", "function-attrs", "tailcallelim",
		"sroa", "memcpyopt", "dse", "gvn", "jump-threading", "correlated-propagation", "constraint-elimination",
	}
	reach(t, names, func(m *ir.Module, missing map[string]bool) {
		run := func(m *ir.Module, text string) string {
			runPasses(t, m, text)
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

// TestEachHazardIsReached holds the generator to the text that it must write, in a function that has a defined run.
func TestEachHazardIsReached(t *testing.T) {
	patterns := map[string]*regexp.Regexp{}
	want := func(texts ...string) {
		for _, text := range texts {
			patterns[text] = regexp.MustCompile(text)
		}
	}
	want(`store float .*!tbaa`, `load i64, .*!tbaa`, `store i32 .* @pool, .*!tbaa`, `memcpy.*%variant, ptr %union, i64 [248]`, `store i8 poison`, `load float.*%[0-9]+, align 1\n`)
	want(`store i32 0, ptr @partly`, `ptr @padded`, `ptr @template`)
	want(`!range`, `!nonnull`, `!noundef`, `!dereferenceable`, `!align`, `!invariant\.load`)
	want(`"llvm.loop.unroll.count"`, `"llvm.loop.vectorize.enable"`, `"llvm.loop.mustprogress"`, `"llvm.loop.distribute.enable"`, `"owner"`)
	want(`#dbg_value`, `#dbg_declare`, `"no-builtins"`, `datalayout = "e[^"]*-p:32:32`, `datalayout = "E[^"]*-p:32:32`, `triple = "thumbv6m-unknown-none`)
	want(`call i32 @enter`, `call i32 @leave`, `call i32 @attempt`, `call i32 @poll`, `internal i64 @callee\(.*noalias`)
	want(`@borrower\d+\(ptr noalias %p`, `store ptr %p, ptr @saved`, `ret ptr %q`, `call ptr @malloc`)
	for operation, orderings := range map[string]string{
		`load atomic .* @flag`: "unordered monotonic acquire seq_cst", `store atomic .* @flag`: "unordered monotonic release seq_cst",
		`atomicrmw .*`: "monotonic acquire release acq_rel seq_cst", `fence`: "acquire release acq_rel seq_cst",
		`cmpxchg ptr @flag.* (monotonic|release)`: "monotonic acquire seq_cst",
	} {
		for ordering := range strings.FieldsSeq(orderings) {
			want(operation + " " + ordering)
		}
	}
	seed := uint64(0)
	for ; seed < seedsToReach && len(patterns) > 0; seed++ {
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		isMet := func(_ string, pattern *regexp.Regexp) bool { return pattern.MatchString(c.Source) }
		left := maps.Clone(patterns)
		maps.DeleteFunc(left, isMet)
		if len(left) == len(patterns) {
			continue
		}
		c.Passes = []string{"instcombine"}
		if summary, err := c.Run(t.Context()); err == nil && summary.Runs > 0 {
			patterns = left
		}
	}
	if t.Logf("%d seeds", seed); len(patterns) > 0 {
		t.Errorf("never reached: %q", slices.Sorted(maps.Keys(patterns)))
	}
}

// TestFindsEachKindOfFault plants the mistakes that the generator's hazards are there to show.
func TestFindsEachKindOfFault(t *testing.T) {
	eachInstr := func(change func(v *ir.Value)) func(*pass.Func) {
		return func(f *pass.Func) {
			for v := range f.Instrs() {
				change(v)
			}
		}
	}
	for _, fault := range []struct {
		name, needs, want string
		plant             func(*pass.Func)
	}{
		{"keep-old-type", "!tbaa", "type|stored as", eachInstr(func(v *ir.Value) {
			for earlier := v.Prev(); earlier != nil && v.Op == ir.OpStore; earlier = earlier.Prev() {
				if earlier.Op == ir.OpStore && earlier.Address() == v.Address() {
					v.CopyMeta(earlier, ir.MetaTBAA)
				}
			}
		})},
		{"lose-store-over-undef", "@partly", "changes the behaviour", eachInstr(func(v *ir.Value) {
			if v.Op == ir.OpStore && v.Address().Name() == "partly" && v.Arg(0).IsZero() {
				v.SetArg(0, v.Module().Int(8).Zero())
			}
		})},
		{"speculate-with-metadata", "!noundef", "noundef", eachInstr(func(v *ir.Value) {
			if guard := v.Block().SinglePred(); v.Meta(ir.MetaNoUndef) != nil && guard != nil && v.Address().Block() != v.Block() {
				v.MoveBefore(guard.Term())
			}
		})},
		{"hoist-over-atomics-in-calls", "@flag", "changes the behaviour", eachInstr(func(v *ir.Value) {
			for earlier := v.Prev(); v.Op == ir.OpLoad && !v.Address().IsInstr() && earlier != nil && earlier.Op != ir.OpStore; earlier = v.Prev() {
				if earlier.Op == ir.OpPhi || earlier.MayWrite() && (earlier.Callee() == nil || !slices.Contains([]string{"enter", "attempt", "poll"}, earlier.Callee().Name())) {
					break
				}
				v.MoveBefore(earlier)
			}
		})},
		{"deny-captures", "@saved", "captures", func(f *pass.Func) {
			attrs := f.Attrs()
			f.SetAttrs(attrs.WithParam(0, f.Module().WithAttrs(attrs.Param(0), ir.CapturesNone.Attr())))
		}},
		{"drop-pragma", "@witness", "has lost its pragma", eachInstr(func(v *ir.Value) { v.SetMeta(ir.MetaLoop, nil) })},
		{"move-pragma", "@witness", "is on loop", func(f *pass.Func) {
			for _, l := range flow.New(f.Func).Loops().InnerFirst() {
				if l.Parent != nil && l.Parent.Meta() != nil {
					l.SetMeta(l.Parent.Meta())
				}
			}
		}},
		{"heed-records", "!dbg", "debug info has changed the code", eachInstr(func(v *ir.Value) {
			if len(v.Records()) > 0 {
				v.DropFlags(ir.NSW)
			}
		})},
	} {
		t.Run(fault.name, func(t *testing.T) {
			for seed := range uint64(seedsToReach) {
				if !strings.Contains(random.Function(seed), fault.needs) {
					continue
				}
				c, err := random.New(t.Context(), seed)
				if err != nil {
					t.Fatal(err)
				}
				c.Passes, c.Extra = []string{"lcssa", fault.name, "lcssa"}, []*pass.Pass{{Name: fault.name, Func: fault.plant}}
				if _, err = c.Run(t.Context()); random.Culprit(err) == fault.name && regexp.MustCompile(fault.want).MatchString(err.Error()) {
					t.Logf("seed %d", seed)
					return
				}
			}
			t.Error("the fault was not found")
		})
	}
}
