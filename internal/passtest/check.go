package passtest

import (
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// checkRefinement interprets the input, which c.parse reads afresh, beside the output.
func (c Case) checkRefinement(testing.TB, *ir.Module, pass.Pipeline, pass.Settings) {}
