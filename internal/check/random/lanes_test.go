package random_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// TestEachCarrierIsReached also checks the sweeps that it meets, since random passes seldom include the vectoriser.
func TestEachCarrierIsReached(t *testing.T) {
	missing := map[string]bool{}
	for _, remark := range []string{
		"an early exit", "as one test for all its trips", "kept the element", "a minimum or maximum", "a value that goes with the best",
		"the last value chosen", "a linear recurrence", "a running total", "a generator", "a flag", "a sum of its values",
	} {
		missing[remark] = true
	}
	passes := []string{"early-cse", "licm", "loop-short-search", "loop-carry-chosen", "loop-vectorize"}
	for seed := uint64(0); seed < 3*seedsToReach && len(missing) > 0; seed++ {
		if !strings.Contains(random.Function(seed), "@hay") {
			continue
		}
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		c.Passes = passes
		summary, err := c.Run(t.Context())
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		} else if summary.Runs == 0 {
			continue
		}
		m := parse(t, c.Source)
		steps, err := pipeline.Parse(strings.Join(passes, ","), m.Triple)
		if err != nil {
			t.Fatal(err)
		}
		result, err := steps.Run(t.Context(), m, pass.Options{Workers: 1, Remarks: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, remark := range result.Remarks {
			for text := range missing {
				if remark.Kind == pass.Applied && strings.Contains(remark.Message, text) {
					delete(missing, text)
				}
			}
		}
	}
	if len(missing) > 0 {
		t.Errorf("never reached: %v", missing)
	}
}
