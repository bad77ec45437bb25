package check

import (
	"context"
	"io"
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
	run := func(options pass.Options) *ir.Module {
		options.Settings = j.Settings
		m, err := j.Input()
		if err == nil {
			_, err = stepsOf(stages[:len(stages)-1]).Run(ctx, m, pass.Options{Workers: j.Workers, Settings: j.Settings})
		}
		if err == nil {
			_, err = last.steps.Run(ctx, m, options)
		}
		if err != nil {
			failure = err
			return before.Module
		}
		return m
	}
	guilty, justBefore := Bisect(func(all pass.Options) { run(all) }, func(some pass.Options) bool {
		found := newComparison(j, before, newVersion(run(some)), last.whole).again(d)
		if found != nil {
			d.Before, d.After = found.Before, found.After
		}
		return found != nil
	})
	if guilty == formsPass {
		d.Pass, d.Step, d.Reproducer = formsPass, formsPass, before.text()
		return failure
	}
	d.Pass, d.Reproducer = guilty, asm.ModuleText(run(justBefore))
	last.steps.Walk(func(s *pass.Step, _ int) {
		if s.Name == d.Pass && d.Step == "" {
			d.Step, d.knowsRuntime = s.String(), s.Pass != nil && s.Pass.KnowsRuntime
		}
	})
	return failure
}

// formsPass is blamed for what shows before any pass has run: the manager does this much for any loop pass.
const formsPass = "loop-simplify,lcssa"

// Bisect finds the first run of a pass after which a fault shows. Both functions run the pipeline under the options
// that they are given. It returns the pass, and options that stop just before it.
func Bisect(run func(pass.Options), shows func(pass.Options) bool) (guilty string, before pass.Options) {
	upTo := func(limit int, log io.Writer) pass.Options {
		return pass.Options{Bisect: true, BisectAll: true, BisectLimit: limit, Log: log}
	}
	var log strings.Builder
	run(upTo(-1, &log))
	names := []string{formsPass}
	for line := range strings.Lines(log.String()) {
		if rest, ok := strings.CutPrefix(line, "BISECT: running pass ("); ok {
			names = append(names, strings.Fields(rest)[1])
		}
	}
	runs := sort.Search(len(names)-1, func(limit int) bool { return shows(upTo(limit, nil)) })
	return names[runs], upTo(runs-1, nil)
}

// ReproducerText returns the reproducer, under comments that say what is wrong and which pass to run.
func (d *Difference) ReproducerText() string {
	return "; " + strings.ReplaceAll(d.Error(), "\n", "\n; ") + "\n; passes: " + d.Step + "\n" + d.Reproducer
}
