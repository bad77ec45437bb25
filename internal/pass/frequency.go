package pass

import "github.com/gyre/gyre/internal/analysis/frequency"

var frequencies = Analysis[*frequency.Estimates]{
	Name: "frequencies", Lasts: UntilFlowChanges,
	Compute: func(f *Func) *frequency.Estimates { return frequency.Estimate(f.Flow) },
}

// Frequencies returns how likely each branch is, and how often each block runs.
func (f *Func) Frequencies() *frequency.Estimates { return frequencies.Of(f) }
