package nest

import (
	"testing"

	"github.com/gyre/gyre/internal/nest/poly"
)

// A count that is just a parameter may be the index's greatest value, so any other loop than a plain one needs it checked.
func TestLoopsThatMayPassTheirLimit(t *testing.T) {
	trips, other, zero := poly.Of(1), poly.Of(2), poly.Const(0)
	n := &Nest{Assumptions: Assumptions{plainTrips: []poly.Poly{trips}}}
	for name, c := range map[string]struct {
		loop Loop
		want bool
	}{
		"plain":            {Loop{Start: zero, Step: 1, Limits: []poly.Poly{trips, poly.Const(8)}}, false},
		"a longer step":    {Loop{Start: zero, Step: 2, Limits: []poly.Poly{trips}}, true},
		"lanes":            {Loop{Start: zero, Step: 1, Lanes: 1, Limits: []poly.Poly{trips}}, true},
		"a variable start": {Loop{Start: other, Step: 1, Limits: []poly.Poly{trips}}, true},
		"a computed limit": {Loop{Start: zero, Step: 1, Limits: []poly.Poly{trips, trips.Offset(1)}}, true},
	} {
		if got := n.mayPassLimit(&c.loop); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
