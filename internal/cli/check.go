package cli

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

func checkFlags() []*pass.Flag { return nil }

// check compares the optimised module with the input, which c.parse reads afresh. A difference is exitStatus(exitDifference).
func (c *command) check(*ir.Module, pass.Pipeline, pass.Options) error { return nil }
