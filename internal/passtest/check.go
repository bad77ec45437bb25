package passtest

import (
	"testing"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pipeline"
)

// samples is more than the command's usual number: the functions of tests are small, and written to be tricky.
const samples = 4 * check.DefaultSamples

// Check interprets the input beside an output, so that wrong code cannot be recorded as expected.
func (c Case) Check(t testing.TB, output *ir.Module) error {
	t.Helper()
	_, settings := c.flags(t)
	passes, err := pipeline.Parse(c.Passes, output.Triple)
	if err != nil {
		t.Fatal(err)
	}
	input := func() (*ir.Module, error) { return c.parse(t), nil }
	job := check.Job{Input: input, Output: output, Passes: passes, Settings: settings, Workers: 1, Samples: samples}
	_, err = job.Run(t.Context())
	return err
}
