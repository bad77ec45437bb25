package legal

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
)

// A Delay says whether some loads, or some stores, may be put off to a later place in their block, as when they are to become one.
type Delay struct {
	Alias *alias.Analysis
	Limit int // of the instructions that are passed
	// StaysAfter, if set, says that an instruction on the way will itself move further down.
	StaysAfter func(v, to *ir.Value) bool

	moving []alias.Location
	passed alias.Footprint
}

// Allows reports whether simple accesses may all move down to an instruction, which may be the last of them.
// If the reason that they may not is another access, it returns that.
func (d *Delay) Allows(accesses []*ir.Value, to *ir.Value) (ok bool, conflict *ir.Value) {
	first := slices.MinFunc(accesses, ir.ComparePlaces)
	how := first.Access()
	d.moving = d.moving[:0]
	for v, n := first, 0; v != to; v, n = v.Next(), n+1 {
		// A store that sank past a call which throws or exits would be lost.
		if n > d.Limit || first.Op == ir.OpStore && !v.FallsThrough() {
			return false, nil
		}
		switch passes, scope := v.Access(), alias.DeclaredScope(v); {
		case slices.Contains(accesses, v):
			d.moving = append(d.moving, alias.Of(v))
		case scope != nil && slices.ContainsFunc(d.moving, func(loc alias.Location) bool { return loc.Mentions(scope) }):
			return false, nil // beyond the declaration, the same metadata speaks of a new scope
		case passes == ir.NoAccess || (passes|how)&ir.Write == 0 || d.StaysAfter != nil && d.StaysAfter(v, to):
		default:
			d.passed.Set(v)
			for i := range d.moving {
				if !CanPass(d.Alias, &d.moving[i], how, &d.passed) {
					return false, v
				}
			}
		}
	}
	return true, nil
}
