package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/spell"
)

func (c *command) options() (pass.Options, error) {
	o := pass.Options{
		Workers:      c.workers,
		Settings:     c.Settings,
		Log:          c.stderr,
		Compact:      c.program.Size() >= leastCollected,
		VerifyEach:   c.on(verifyEachFlag),
		Bisect:       c.Has(bisectFlag),
		BisectLimit:  c.Int(bisectFlag, -1),
		PrintBefore:  c.Settings[printBeforeFlag],
		PrintAfter:   c.Settings[printAfterFlag],
		PrintChanged: c.on(printChangedFlag),
		PrintFuncs:   c.Settings[printFuncsFlag],
		PrintModule:  c.on(moduleScopeFlag),
		Trace:        c.on(traceFlag),
		Stats:        c.on(statsFlag),
		Time:         c.on(timeFlag),
		Remarks:      c.wantsRemarks(),
	}
	var known []string
	for _, p := range pipeline.Passes() {
		known = append(known, p.Name)
	}
	for _, name := range slices.Concat(o.PrintBefore, o.PrintAfter) {
		if !slices.Contains(known, name) {
			return o, fmt.Errorf("cannot print around the unknown pass %q%s", name, spell.Hint("%q", name, known))
		}
	}
	if c.on(printBeforeAllFlag) {
		o.PrintBefore = []string{"*"}
	}
	if c.on(printAfterAllFlag) {
		o.PrintAfter = []string{"*"}
	}
	return o, nil
}

// writeTotals writes the tables of -stats and -time-passes.
func (c *command) writeTotals(report *pass.Report) {
	if c.on(statsFlag) {
		c.say("=== Statistics ===\n")
		byName := func(a, b pass.Stat) int { return cmp.Or(cmp.Compare(a.Pass, b.Pass), cmp.Compare(a.What, b.What)) }
		for _, stat := range slices.SortedFunc(maps.Keys(report.Stats), byName) {
			c.say("%8d %-26s - %s\n", report.Stats[stat], stat.Pass, stat.What)
		}
	}
	if c.on(timeFlag) {
		var total time.Duration
		for _, spent := range report.Times {
			total += spent
		}
		c.say("=== Time in passes, summed over the threads: %.4f s ===\n", total.Seconds())
		longestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(report.Times[b], report.Times[a]), cmp.Compare(a, b)) }
		for _, name := range slices.SortedFunc(maps.Keys(report.Times), longestFirst) {
			c.say("%9.4f s %5.1f%%  %s\n", report.Times[name].Seconds(), 100*float64(report.Times[name])/float64(max(total, 1)), name)
		}
	}
}

func describePasses() string {
	passes := pipeline.Passes()
	slices.SortFunc(passes, func(a, b *pass.Pass) int {
		return cmp.Or(cmp.Compare(a.Level(), b.Level()), cmp.Compare(a.Name, b.Name))
	})
	var lines []string
	for i, p := range passes {
		if i == 0 || p.Level() != passes[i-1].Level() {
			lines = append(lines, [...]string{"Module", "CGSCC", "Function", "Loop"}[p.Level()]+" passes:")
		}
		lines = append(lines, fmt.Sprintf("  %-36s %s", p.Name, p.Summary))
		if p.Params != "" {
			lines = append(lines, "      <"+strings.ReplaceAll(strings.Join(strings.Fields(p.Params), ";"), "=", "=N")+">")
		}
	}
	lines = append(lines, "Analyses:")
	for _, name := range pass.AnalysisPassNames() {
		lines = append(lines, "  "+name)
	}
	return strings.Join(lines, "\n")
}
