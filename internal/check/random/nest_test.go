package random_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// eachRearranged visits the forced cases of one pass in which that does something, with the codes of its remarks, until told to stop.
func eachRearranged(t *testing.T, visit func(c random.Case, codes []string) (goOn bool)) {
	t.Helper()
	for seed := range uint64(seedsToReach) {
		c, err := random.NewNest(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		} else if len(c.Passes) > 1 || !strings.HasPrefix(c.Passes[0], "loop-") || !slices.Contains(c.Flags, "force-loop-nests=true") {
			continue
		}
		if codes := appliedCodes(t, c); codes != nil && !visit(c, codes) {
			t.Logf("%d seeds", seed+1)
			return
		}
	}
	t.Error("the seeds ran out")
}

func appliedCodes(t *testing.T, c random.Case) (codes []string) {
	t.Helper()
	m, settings := parse(t, c.Source), pass.Settings{}
	for _, flag := range c.Flags {
		name, value, _ := strings.Cut(flag, "=")
		if err := driver.Set(settings, name, value); err != nil {
			t.Fatal(err)
		}
	}
	passes, err := pipeline.Parse(c.Passes[0], m.Triple)
	if err != nil {
		t.Fatal(err)
	}
	result, err := passes.Run(t.Context(), m, pass.Options{Workers: 1, Remarks: true, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	for _, remark := range result.Remarks {
		if remark.Kind == pass.Applied {
			codes = append(codes, remark.Code)
		}
	}
	return codes
}

// isFound reports whether the check finds a fault that is planted in each instruction that a case's pass adds.
func isFound(t *testing.T, c random.Case, plant func(*ir.Value)) bool {
	t.Helper()
	var old []*ir.Value
	c.Passes = []string{"remember", c.Passes[0], "plant"}
	c.Extra = []*pass.Pass{
		{Name: "remember", Func: func(f *pass.Func) { old = slices.Collect(f.Instrs()) }},
		{Name: "plant", Func: func(f *pass.Func) {
			for _, v := range slices.Collect(f.Instrs()) {
				if !slices.Contains(old, v) {
					plant(v)
				}
			}
		}},
	}
	_, err := c.Run(t.Context())
	if err != nil && random.Culprit(err) != "plant" {
		t.Fatalf("%v\n%v", err, c)
	}
	return err != nil
}

// TestEachNewOrderIsRun drops the stores of the new nests. That shows only if a run gets past the run-time check.
func TestEachNewOrderIsRun(t *testing.T) {
	const enough = 12
	tried, found := map[string]int{}, map[string]int{}
	wanted := []string{"Fused", "Interchanged", "Tiled", "Vectorized", "UnrolledAndJammed"}
	isShort := func(code string) bool { return slices.Contains(wanted, code) && tried[code] < enough }
	eachRearranged(t, func(c random.Case, codes []string) bool {
		if !slices.ContainsFunc(codes, isShort) {
			return true
		}
		isRun := isFound(t, c, func(v *ir.Value) {
			if v.Op == ir.OpStore {
				v.Erase()
			}
		})
		for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
			tried[code]++
			if isRun {
				found[code]++
			}
		}
		return slices.ContainsFunc(wanted, isShort)
	})
	for _, code := range wanted {
		if t.Logf("%s: run in %d cases of %d", code, found[code], tried[code]); 2*found[code] < tried[code] {
			t.Errorf("%s is too seldom run", code)
		}
	}
}

func TestFaultsInNestsAreFound(t *testing.T) {
	for name, plant := range map[string]func(*ir.Value){
		"arrays are taken to be apart": func(v *ir.Value) {
			if v.Op == ir.OpICmp && v.Pred() == ir.UGT {
				v.ReplaceUses(v.Type.Bool(true))
			}
		},
		"facts are taken to hold": func(v *ir.Value) {
			if v.Op == ir.OpICmp && v.Pred() == ir.SGE && v.Arg(1).IsZero() {
				v.ReplaceUses(v.Type.Bool(true))
			}
		},
		"vectors are added wrongly": func(v *ir.Value) {
			if v.Op == ir.OpFAdd && v.Type.IsVector() {
				v.SetArg(1, v.Arg(0))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachRearranged(t, func(c random.Case, _ []string) bool { return !isFound(t, c, plant) })
		})
	}
}
