package pipeline

import (
	"github.com/gyre/gyre/internal/opt/loop/lsr"
	"github.com/gyre/gyre/internal/pass"
)

func lsrPasses() []*pass.Pass { return []*pass.Pass{lsr.Reduce, lsr.TermFold, lsr.PrintUsers} }
