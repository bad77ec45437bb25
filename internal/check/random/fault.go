package random

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// A Fault is something that a pass has done wrong, and that no run shows.
type Fault struct{ Pass, What string }

func (f *Fault) Error() string { return fmt.Sprintf("after pass %s, %s", f.Pass, f.What) }

// An optimiser runs a case's passes, or some of them, on a fresh module. prepare, if not nil, edits that first.
type optimiser func(prepare func(*ir.Module)) (*ir.Module, error)

// An inspection describes what is wrong with an optimiser's output, or returns "".
type inspection func(optimiser) (string, error)

func inspectPragmas(optimise optimiser) (string, error) {
	var owners []string
	m, err := optimise(func(input *ir.Module) { owners = pragmaOwners(input) })
	if err != nil {
		return "", err
	}
	return strayPragma(m, owners), nil
}

// inspectDebugInfo requires the same code with debug info as without.
func inspectDebugInfo(optimise optimiser) (string, error) {
	with, withErr := optimise(nil)
	without, withoutErr := optimise(rewrite.StripDebugInfo)
	if err := errors.Join(withErr, withoutErr); err != nil {
		return "", err
	}
	rewrite.StripDebugInfo(with)
	got, want := strings.Split(asm.ModuleText(with), "\n"), strings.Split(asm.ModuleText(without), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("debug info has changed the code\n  without: %s\n  with:    %s", want[i], got[i]), nil
		}
	}
	return "", nil
}

// inspect applies an inspection to all of a job's passes. If it finds something, it bisects them and returns a [*Fault].
func (c Case) inspect(ctx context.Context, job *check.Job, look inspection) error {
	under := func(options pass.Options) optimiser {
		options.Workers, options.Settings = 1, job.Settings
		return func(prepare func(*ir.Module)) (*ir.Module, error) {
			m, err := c.parse()
			if err != nil {
				return nil, err
			}
			if prepare != nil {
				prepare(m)
			}
			_, err = job.Passes.Run(ctx, m, options)
			return m, err
		}
	}
	what, err := look(under(pass.Options{}))
	if what == "" {
		return err
	}
	guilty, _ := check.Bisect(func(all pass.Options) { _, err = under(all)(nil) }, func(some pass.Options) bool {
		found, failure := look(under(some))
		if err = errors.Join(err, failure); found != "" {
			what = found
		}
		return found != ""
	})
	if err != nil {
		return err
	}
	return &Fault{guilty, what}
}
