package check

import (
	"context"
	"sort"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// blame finds the first run of a pass, in the last of the stages, after which a difference shows. It bisects.
func (j *Job) blame(ctx context.Context, d *Difference, before *version, stages []stage) error {
	if d.Pass == claimant {
		d.Reproducer, d.Step = before.text(), "print<scalar-evolution>"
		return nil
	}
	last := stages[len(stages)-1]
	var failure error
	upTo := func(limit int, log *strings.Builder) *ir.Module {
		m, err := j.Input()
		if err == nil {
			_, err = stepsOf(stages[:len(stages)-1]).Run(ctx, m, pass.Options{Workers: j.Workers, Settings: j.Settings})
		}
		if err == nil {
			_, err = last.steps.Run(ctx, m, pass.Options{Settings: j.Settings, Bisect: true, BisectAll: true, BisectLimit: limit, Log: log})
		}
		if err != nil {
			failure = err
			return before.Module
		}
		return m
	}
	var log strings.Builder
	upTo(-1, &log)
	names := PassRuns(log.String())
	guilty := sort.Search(len(names), func(limit int) bool {
		found := newComparison(j, before, newVersion(upTo(limit, new(strings.Builder))), last.whole).again(d)
		if found != nil {
			d.Before, d.After = found.Before, found.After
		}
		return found != nil
	})
	if guilty == 0 { // the manager does this much for any loop pass
		d.Pass, d.Step, d.Reproducer = "loop-simplify,lcssa", "loop-simplify,lcssa", before.text()
		return failure
	}
	d.Pass, d.Reproducer = names[guilty-1], asm.ModuleText(upTo(guilty-1, new(strings.Builder)))
	last.steps.Walk(func(s *pass.Step, _ int) {
		if s.Name == d.Pass && d.Step == "" {
			d.Step, d.knowsRuntime = s.String(), s.Pass != nil && s.Pass.KnowsRuntime
		}
	})
	return failure
}

// PassRuns returns the name of each pass that a bisecting run has logged.
func PassRuns(log string) (names []string) {
	for line := range strings.Lines(log) {
		if rest, ok := strings.CutPrefix(line, "BISECT: running pass ("); ok {
			names = append(names, strings.Fields(rest)[1])
		}
	}
	return names
}

// ReproducerText returns the reproducer, under comments that say what is wrong and which pass to run.
func (d *Difference) ReproducerText() string {
	return "; " + strings.ReplaceAll(d.Error(), "\n", "\n; ") + "\n; passes: " + d.Step + "\n" + d.Reproducer
}
