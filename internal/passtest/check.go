package passtest

import (
	"testing"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// samples is more than the command's usual number: the functions of tests are small, and written to be tricky.
const samples = 4 * check.DefaultSamples

// checkRefinement interprets the input beside the output, so that wrong code cannot be recorded as expected.
func (c Case) checkRefinement(t testing.TB, output *ir.Module, passes pass.Pipeline, settings pass.Settings) {
	t.Helper()
	input := func() (*ir.Module, error) { return c.parse(t), nil }
	job := check.Job{Input: input, Output: output, Passes: passes, Settings: settings, Workers: 1, Samples: samples}
	if _, err := job.Run(t.Context()); err != nil {
		t.Error(err)
	}
}
