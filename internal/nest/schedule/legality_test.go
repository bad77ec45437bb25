package schedule

import (
	"testing"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
)

// Each of two loops may be jammed alone, since the other then runs the source first. Together they leave that to the innermost.
func TestTwoJamsBreakWhatNeitherDoes(t *testing.T) {
	i, j, k := new(nest.Loop), new(nest.Loop), new(nest.Loop)
	ref := &depend.Ref{Loops: []*nest.Loop{i, j, k}}
	d := &depend.Dependence{Source: ref, Sink: ref, Directions: []depend.Direction{depend.Earlier, depend.Earlier, depend.Later}}
	outer, inner, both := plan{jams: []jammed{{i, 2}}}, plan{jams: []jammed{{j, 2}}}, plan{jams: []jammed{{i, 2}, {j, 2}}}
	if outer.breaks(d) || inner.breaks(d) || !both.breaks(d) {
		t.Errorf("broken by the outer jam: %v, by the inner: %v, by both: %v", outer.breaks(d), inner.breaks(d), both.breaks(d))
	}
}
