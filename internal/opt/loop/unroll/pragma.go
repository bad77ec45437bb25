package unroll

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const hintPrefix = "llvm.loop.unroll."

// A pragma is what a loop's metadata asks for.
type pragma struct {
	count                             int
	enable, full, disabled, noRuntime bool
}

func pragmaOf(l *flow.Loop) (p pragma) {
	if l.Meta() == nil {
		return p
	}
	p.count, _ = l.IntHint(hintPrefix + "count")
	p.enable, p.full = l.HasHint(hintPrefix+"enable"), l.HasHint(hintPrefix+"full")
	p.noRuntime = l.HasHint(hintPrefix + "runtime.disable")
	p.disabled = p.count == 1 || l.HasHint(hintPrefix+"disable") || l.HasHint("llvm.loop.disable_nonforced") && !p.forces()
	return p
}

func (p pragma) forces() bool { return p.count > 1 || p.enable || p.full }

// followUp returns the metadata for a loop that unrolling has made, whose role is "unrolled" or "remainder".
func followUp(m *ir.Module, hints []*ir.Node, role string) *ir.Node {
	return rewrite.UnrollPragmas.FollowUp(m, hints, role, flow.NewHint(m, hintPrefix+"disable"))
}
