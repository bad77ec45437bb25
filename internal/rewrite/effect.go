package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// LoopEffect returns an instruction that would keep a loop alive even if it left no value behind, or nil.
func LoopEffect(l *flow.Loop) *ir.Value {
	// Effects tend to be late and deep, so a search from the end stops sooner.
	for _, b := range slices.Backward(l.Blocks()) {
		for v := range b.Instrs() {
			if !v.Op.IsBranch() && !legal.CanSkip(v) {
				return v
			}
		}
	}
	return nil
}
