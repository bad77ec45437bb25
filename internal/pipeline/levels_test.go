package pipeline_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func level(t testing.TB, name, triple string) pass.Pipeline {
	t.Helper()
	p, err := pipeline.Parse("default<"+name+">", triple)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func names(p pass.Pipeline) (list []string) {
	p.Walk(func(step *pass.Step, _ int) {
		if step.Pass != nil {
			list = append(list, step.Name)
		}
	})
	return list
}

// Each rule is passes that must run in this order, in every level that has them all.
var orderRules = []struct{ order, because string }{
	{"ee-instrument always-inline", "inlining loses the request for a hook"},
	{"lower-expect simplifycfg", "simplifycfg reads the weights"},
	{"inline sroa", "inlining ends the escapes of allocas"},
	{"inline function-attrs rpo-function-attrs", "attributes describe the simplified bodies"},
	{"licm loop-rotate licm simple-loop-unswitch", "rotation copies less after hoisting, and allows more; unswitching needs invariants hoisted"},
	{"loop-rotate loop-idiom indvars loop-deletion loop-unroll-full sroa gvn", "each leaves work for the next"},
	{"adce dse licm", "dse and the last licm then see less code"},
	{"inline globaldce loop-vectorize", "only functions that survive are vectorised"},
	{"loop-distribute inject-tli-mappings loop-vectorize slp-vectorizer vector-combine", "they prepare for and clean up after each other"},
	{"loop-vectorize loop-unroll transform-warning", "an unrolled loop vectorises badly, and a pragma is unmet only at the end"},
	{"coro-early inline sroa coro-split inline coro-elide coro-cleanup loop-vectorize", "a frame holds what sroa leaves, and only an inlined ramp can be elided"},
	{"licm loop-sink", "sinking undoes hoisting"},
}

func TestOrderingRules(t *testing.T) {
	for _, rule := range orderRules {
		applied := false
		for _, name := range pipeline.LevelNames {
			rest, order := names(level(t, name, "")), strings.Fields(rule.order)
			if slices.ContainsFunc(order, func(p string) bool { return !slices.Contains(rest, p) }) {
				continue
			}
			applied = true
			for _, p := range order {
				at := slices.Index(rest, p)
				if at < 0 {
					t.Errorf("-%s does not run %q in that order, though %s", name, rule.order, rule.because)
					break
				}
				rest = rest[at+1:]
			}
		}
		if !applied {
			t.Errorf("no level runs all of %q", rule.order)
		}
	}
}

func TestWhatTheLevelsLeaveOut(t *testing.T) {
	for p, want := range map[string]string{
		"always-inline": "O0 O1 O2 O3 Os Oz", "sroa": "O1 O2 O3 Os Oz", "gvn": "O2 O3 Os Oz", "jump-threading": "O2 O3 Os Oz",
		"dse": "O2 O3 Os Oz", "callsite-splitting": "O3", "argpromotion": "O3", "loop-reduce": "",
	} {
		got := slices.DeleteFunc(slices.Clone(pipeline.LevelNames), func(name string) bool { return !slices.Contains(names(level(t, name, "")), p) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s runs at %v, want %s", p, got, want)
		}
	}
}

func TestPrintedPipelinesParseBack(t *testing.T) {
	for _, name := range pipeline.LevelNames {
		text := level(t, name, "amdgcn--amdhsa").String()
		if again, err := pipeline.Parse(text, ""); err != nil || again.String() != text {
			t.Errorf("-%s reads back as %v, %v", name, again, err)
		}
	}
}

func TestAMDGPUStructure(t *testing.T) {
	for _, name := range pipeline.LevelNames {
		var outline strings.Builder
		level(t, name, "amdgcn-amd-amdhsa").Walk(func(step *pass.Step, depth int) {
			outline.WriteString(strings.Repeat("  ", depth) + step.Name + "\n")
		})
		passtest.Golden(t, "testdata/amdgpu-"+name+".txt", outline.String())
	}
}

func TestNVPTXGetsWhatAppliesToIt(t *testing.T) {
	list := names(level(t, "O3", "nvptx64--nvidiacl"))
	if !slices.Contains(list, "infer-address-spaces") || slices.ContainsFunc(list, func(name string) bool { return strings.HasPrefix(name, "amdgpu") }) {
		t.Errorf("NVPTX runs %v", list)
	}
}

func TestPassesAreWellFormed(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range pipeline.Passes() {
		kinds := slices.DeleteFunc([]bool{p.Module != nil, p.CGSCC != nil, p.Func != nil, p.Loop != nil}, func(set bool) bool { return !set })
		if seen[p.Name] || p.Summary == "" || len(kinds) != 1 {
			t.Errorf("%s is repeated, has no summary, or has not exactly one function", p.Name)
		}
		seen[p.Name] = true
	}
}

func TestEveryPassIsDocumented(t *testing.T) {
	table, err := os.ReadFile("../../docs/passes.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range pipeline.Passes() {
		if !strings.Contains(string(table), "\n| `"+p.Name+"` |") {
			t.Errorf("docs/passes.md has no row for %s", p.Name)
		}
	}
}

func TestWhatTheLinkTimePipelinesLeaveOut(t *testing.T) {
	for p, want := range map[string]string{
		"inline": "default lto-pre-link thinlto-pre-link lto thinlto", "loop-vectorize": "default lto thinlto", "loop-unroll": "default lto thinlto",
		"elim-avail-extern": "default lto thinlto", "lowertypetests": "lto thinlto", "name-anon-globals": "lto-pre-link thinlto-pre-link",
		"wholeprogramdevirt": "lto",
	} {
		got := slices.DeleteFunc(slices.Clone(pass.StandardPipelines), func(name string) bool {
			steps, err := pipeline.Parse(name+"<O2>", "")
			return err != nil || !slices.Contains(names(steps), p)
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%s runs in %v, want %s", p, got, want)
		}
	}
}
