package unroll

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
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

// followUp returns the metadata for a loop that unrolling has made, whose role is "unrolled" or "remainder":
// what the old metadata's follow-ups give, or else the old hints with further unrolling forbidden.
func followUp(m *ir.Module, hints []*ir.Node, role string) *ir.Node {
	var kept, given []*ir.Node
	hasFollowUp := false
	for _, hint := range hints {
		switch name := hint.Op(0).AsString(); {
		case name == hintPrefix+"followup_all" || name == hintPrefix+"followup_"+role:
			given, hasFollowUp = append(given, hint.Ops[1:]...), true
		case !strings.HasPrefix(name, hintPrefix):
			kept = append(kept, hint)
		}
	}
	if !hasFollowUp {
		return m.SelfTuple(append(kept, flow.NewHint(m, hintPrefix+"disable"))...)
	}
	kept = slices.DeleteFunc(kept, func(hint *ir.Node) bool { return hint == nil || hint.Kind != ir.LocationNode })
	return m.SelfTuple(append(kept, given...)...)
}
