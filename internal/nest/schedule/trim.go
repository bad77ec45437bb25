package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// trim keeps a jammed nest small. The few trips that one jam leaves over do not get the copies of another, and the
// loop vectoriser and the unroller add no copies to an innermost loop, which has those of the jam.
func trim(m *ir.Module, l *nest.Loop, isLeftOver bool) {
	isLeftOver = isLeftOver || l.IsLeftOver
	if l.IsInnermost() && l.Lanes == 0 && !slices.ContainsFunc(l.Hints, isPragma) {
		l.Hints = append(slices.Clone(l.Hints), flow.NewHint(m, "llvm.loop.interleave.count", 1), flow.NewHint(m, "llvm.loop.unroll.runtime.disable"))
	}
	for i := 0; i < len(l.Body); i++ {
		inner, isLoop := l.Body[i].(*nest.Loop)
		if !isLoop {
			continue
		}
		if next := resumer(l.Body[i:]); isLeftOver && next != nil && inner.Step > int64(max(inner.Lanes, 1)) {
			next.Start, l.Body, inner = inner.Start, slices.Delete(l.Body, i, i+1), next
		}
		trim(m, inner, isLeftOver)
	}
}

// resumer returns the second of some nodes if it goes on where the first, a loop, ends; or nil.
func resumer(nodes []nest.Node) *nest.Loop {
	if end := nodes[0].(*nest.Loop).End; end != 0 && len(nodes) > 1 {
		if next, isLoop := nodes[1].(*nest.Loop); isLoop && next.Start.Equal(poly.Of(end)) {
			return next
		}
	}
	return nil
}

func isPragma(hint *ir.Node) bool {
	name := hint.Op(0).AsString()
	return name != "" && name != "llvm.loop.mustprogress"
}
