package pipeline

import (
	"github.com/gyre/gyre/internal/opt/induction"
	"github.com/gyre/gyre/internal/opt/loop/idiom"
	"github.com/gyre/gyre/internal/opt/loop/indvars"
	"github.com/gyre/gyre/internal/pass"
)

func scevPasses() []*pass.Pass {
	return []*pass.Pass{induction.Print, indvars.Pass, induction.Deletion, idiom.Pass, induction.AlignmentFromAssumptions}
}
