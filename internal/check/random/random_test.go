package random_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gyre/gyre/internal/check"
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

// progressEvery is how many functions are tested between two lines of a long run's log.
const progressEvery = 5000

func TestMain(m *testing.M) {
	// Hardly anything outlives its case. The ballast spaces out the collections, and keeps the heap at one size.
	ballast := make([]byte, 32<<20)
	m.Run()
	runtime.KeepAlive(ballast)
}

func TestRandomLoops(t *testing.T) { testRandom(t, random.New) }
func TestRandomNests(t *testing.T) { testRandom(t, random.NewNest) }

// A maker returns the case of a seed.
type maker func(context.Context, uint64) (random.Case, error)

func testRandom(t *testing.T, newCase maker) {
	var done, failed, compared, changed, runs, claims atomic.Int64
	var blamed sync.Map
	start := time.Now()
	parallel.Each(*functions, *workers, func(i int) {
		seed := *firstSeed + uint64(i)
		if c, summary, err := try(t, newCase, seed); err == nil {
			counts := summary.Counts()
			compared.Add(int64(counts.Compared + counts.InPart))
			changed.Add(int64(summary.Functions() - counts.Unchanged))
			runs.Add(int64(summary.Runs))
			claims.Add(int64(summary.Claims))
		} else {
			t.Fail()
			failed.Add(1)
			_, again := blamed.LoadOrStore(random.Culprit(err), true)
			report(t, seed, c, err, !again)
		}
		if n := done.Add(1); n%progressEvery == 0 {
			fmt.Printf("%d of %d functions tested in %v; %d failed\n", n, *functions, time.Since(start).Round(time.Second), failed.Load())
		}
	})
	t.Logf("the passes changed %d functions; %d of those were compared, in %d runs; %d claims held", changed.Load(), compared.Load(), runs.Load(), claims.Load())
	if changed.Load() >= 100 && 3*compared.Load() < 2*changed.Load() {
		t.Error("too few of the functions have a defined run")
	}
}

func try(t *testing.T, newCase maker, seed uint64) (random.Case, *check.Summary, error) {
	c, err := newCase(t.Context(), seed)
	if err != nil {
		return c, nil, err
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
	return c, summary, err
}

// report prints a failure at once, which the test's own log would not.
func report(t *testing.T, seed uint64, c random.Case, err error, shrink bool) {
	fmt.Printf("FAILED seed %d: %v\n", seed, err)
	if !shrink {
		return
	}
	if fault, ok := errors.AsType[*pass.InternalError](err); ok {
		fmt.Printf("%s", fault.Stack)
	}
	if c.Source != "" {
		c, err = random.Shrink(t.Context(), c, err)
		fmt.Printf("seed %d, shrunk: %v\n%v\n", seed, err, c)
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
	definition := regexp.MustCompile(`(?m)^ +%\S+ = `)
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
		if random.Culprit(err) != "unsign" || len(small.Passes) != 1 || len(definition.FindAllString(small.Source, -1)) > 20 || len(small.Source) >= len(c.Source) {
			t.Fatalf("%v\n%v", err, small)
		}
		return
	}
	t.Fatal("the fault was not found")
}

func TestPanicIsAFailure(t *testing.T) {
	c := random.Case{Source: random.Function(1), Passes: []string{"missing"}, Extra: []*pass.Pass{nil}} // the search for the pass meets nil
	if _, err := c.Run(t.Context()); random.Culprit(err) != "(the tester)" {
		t.Errorf("got %v", err)
	}
}
