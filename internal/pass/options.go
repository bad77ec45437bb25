package pass

import (
	"io"
	"time"

	"github.com/gyre/gyre/internal/ir"
)

// Options say how to run a pipeline. The zero value runs it quietly on all cores.
type Options struct {
	Workers  int
	Settings Settings
	// Log receives what printers and the options below write, in the same order for any number of workers.
	Log io.Writer

	// Compact lets the run move instructions in memory, to free the dead ones among them. The caller must hold no pointer to one.
	Compact bool

	// VerifyEach checks the IR, and the analyses that were kept up to date, after every pass that changes something.
	VerifyEach bool
	// Bisect numbers the runs of passes, on one worker. If BisectLimit is not negative, later runs are skipped.
	Bisect      bool
	BisectLimit int
	BisectAll   bool // count and skip required passes too
	// AfterPass, if set, is called after each run of a pass that may have changed something,
	// with each function that it ran on, or nil for a module pass. It may be called from several goroutines.
	AfterPass func(pass string, f *ir.Func)

	// PrintBefore and PrintAfter name passes around which to print the IR; "*" is all of them.
	PrintBefore, PrintAfter []string
	PrintModule             bool // print the whole module each time, which takes one worker
	PrintChanged            bool
	PrintFuncs              []string // if set, the only functions to print
	Trace                   bool     // log each run, skip, reuse and invalidation

	Stats, Time bool
	// Remarks collects what passes say of their decisions.
	Remarks bool
	// Namer, if set, says how remarks about a function call the values, blocks, loops and expressions that they mention.
	Namer func(*Func) func(arg any) any
}

// A Report is what a run found out, as far as the [Options] asked.
type Report struct {
	Remarks []Remark
	Stats   map[Stat]int
	Times   map[string]time.Duration // by pass, summed over the workers
}

// A Stat names something that a pass counts.
type Stat struct{ Pass, What string }

func (r *Report) merge(from *Report) {
	r.Remarks = append(r.Remarks, from.Remarks...)
	for stat, n := range from.Stats {
		add(&r.Stats, stat, n)
	}
	for name, spent := range from.Times {
		add(&r.Times, name, spent)
	}
}

func add[K comparable, V int | time.Duration](totals *map[K]V, key K, amount V) {
	if *totals == nil {
		*totals = map[K]V{}
	}
	(*totals)[key] += amount
}
