package pass

import (
	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/ir"
)

var uniformity = Analysis[*divergence.Analysis]{
	Name:    "uniformity",
	Compute: func(f *Func) *divergence.Analysis { return divergence.Analyse(f.Flow) },
}

// IsDivergent reports whether a value, or the way that a terminator goes, may differ between threads that run in lockstep.
// On a CPU none does, and asking is free.
func (f *Func) IsDivergent(v *ir.Value) bool {
	return f.Target.IsDivergent() && uniformity.Of(f).IsDivergent(v)
}
