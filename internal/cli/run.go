package cli

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

func runFlags() []*pass.Flag { return nil }

func (c *command) wantsRun() bool { return false }

// runProgram interprets the module's main, after any passes, with the words that follow "--" (c.rest).
func (c *command) runProgram(*ir.Module) error { return nil }
