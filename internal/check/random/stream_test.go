package random_test

import (
	"flag"
	"maps"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

var streams = flag.Int("streams", 0, "how many streams to vectorise, at least")

// TestEachKindOfStreamIsReached also checks the streams that it meets, since random passes seldom include the vectoriser.
func TestEachKindOfStreamIsReached(t *testing.T) {
	missing := map[string]bool{}
	for _, text := range []string{
		"accesses reordered", "reordered, behind a run-time check", "trip by trip", "the last overlap", "the last are masked", "lanes, then",
		"index that wraps around", "call void @llvm.masked.scatter", "@llvm.masked.gather",
	} {
		missing[text] = true
	}
	tested := 0
	for seed := uint64(0); seed < 10*seedsToReach && len(missing) > 0 || tested < *streams; seed++ {
		if !strings.Contains(random.Function(seed), "@stream") {
			continue
		}
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		} else if !strings.Contains(c.Source, `triple = "x86_64`) && tested >= *streams {
			continue
		}
		tested++
		c.Passes = []string{"instcombine", "simplifycfg", "licm", "loop-unroll-full", "early-cse", "loop-vectorize<O3>"}
		if summary, err := c.Run(t.Context()); err != nil {
			report(t, seed, c, err, true)
			t.FailNow()
		} else if summary.Runs > 0 {
			output := remarksAndText(t, c)
			maps.DeleteFunc(missing, func(text string, _ bool) bool { return strings.Contains(output, text) })
		}
	}
	if t.Logf("%d streams", tested); len(missing) > 0 {
		t.Errorf("never reached: %v", missing)
	}
}

// remarksAndText returns what a case's passes say that they did to its streams, and the code that they give.
func remarksAndText(t *testing.T, c random.Case) string {
	t.Helper()
	m := parse(t, c.Source)
	passes, err := pipeline.Parse(strings.Join(c.Passes, ","), m.Triple)
	if err != nil {
		t.Fatal(err)
	}
	result, err := passes.Run(t.Context(), m, pass.Options{Workers: 1, Remarks: true})
	if err != nil {
		t.Fatal(err)
	}
	text := asm.ModuleText(m)
	for _, remark := range result.Remarks {
		if remark.Kind == pass.Applied && strings.Contains(remark.Place(), "%stream") {
			text += remark.Message + "\n"
		}
	}
	return text
}
