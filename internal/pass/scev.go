package pass

import "github.com/gyre/gyre/internal/scev"

var scalarEvolution = Analysis[*scev.Analysis]{Name: "scalar-evolution", Lasts: SelfUpdating, Compute: newScalarEvolution}

func newScalarEvolution(f *Func) *scev.Analysis { return Scratch[scev.Analysis](f).Reset(f.Flow) }

// SCEV returns the function's scalar evolution, which follows edits by itself.
func (f *Func) SCEV() *scev.Analysis { return scalarEvolution.Of(f) }
