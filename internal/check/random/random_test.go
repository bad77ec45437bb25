package random_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/pass"
)

var (
	functions = flag.Int("functions", 1000, "how many random functions to test")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first")
	workers   = flag.Int("workers", 0, "how many to test at once (default: all cores)")
	only      = flag.String("passes", "", "run these passes, not random ones")
	last      = flag.String("last", "", "write each case to this file before it runs, to catch one that kills the process")
)

func TestRandomLoops(t *testing.T) {
	var compared, changed atomic.Int64
	var blamed sync.Map
	parallel.Each(*functions, *workers, func(i int) {
		seed := *firstSeed + uint64(i)
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
			return
		}
		if *only != "" {
			c.Passes = []string{*only}
		}
		if *last != "" {
			if err := os.WriteFile(*last, fmt.Appendf(nil, "; seed %d\n%v", seed, c), 0o644); err != nil {
				t.Error(err)
			}
		}
		summary, err := c.Run(t.Context())
		if err == nil {
			counts := summary.Counts()
			compared.Add(int64(counts.Compared + counts.InPart))
			changed.Add(int64(2 - counts.Unchanged))
		} else if _, again := blamed.LoadOrStore(random.Culprit(err), true); again {
			t.Errorf("seed %d: %s fails again", seed, random.Culprit(err))
		} else {
			c, err = random.Shrink(t.Context(), c, err)
			t.Errorf("seed %d: %v\n%v", seed, err, c)
		}
	})
	t.Logf("the passes changed %d functions, and %d of those were compared", changed.Load(), compared.Load())
	if changed.Load() >= 100 && 3*compared.Load() < 2*changed.Load() {
		t.Error("too few of the functions have a defined run")
	}
}

func TestSameSeedSameFunction(t *testing.T) {
	first, again, other := random.Function(7), random.Function(7), random.Function(8)
	if first != again || first == other {
		t.Error("a function must depend on its seed, and on nothing else")
	}
}

func TestFindsAndShrinksAFault(t *testing.T) {
	unsign := &pass.Pass{Name: "unsign", Func: func(f *pass.Func) {
		for v := range f.Instrs() {
			if v.Op == ir.OpICmp {
				v.SetPred(v.Pred().Unsigned())
			}
		}
	}}
	for seed := range uint64(50) {
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		c.Passes, c.Extra = []string{"lcssa", "unsign", "adce"}, []*pass.Pass{unsign}
		if _, err = c.Run(t.Context()); err == nil {
			continue
		}
		small, err := random.Shrink(t.Context(), c, err)
		if random.Culprit(err) != "unsign" || len(small.Passes) != 1 || strings.Count(small.Source, " = ") > 20 || len(small.Source) >= len(c.Source) {
			t.Fatalf("%v\n%v", err, small)
		}
		return
	}
	t.Fatal("the fault was not found")
}
