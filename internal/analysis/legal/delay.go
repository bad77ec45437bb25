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
		case passes == ir.NoAccess || (passes|how)&ir.Write == 0:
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

// IsFree reports whether an instruction may be put off past any later one of its block that does not use it.
func (*Delay) IsFree(v *ir.Value) bool { return CanMove(v) && v.Access() == ir.NoAccess }

// CanAllPass reports whether any instruction may be put off past a later one of its block that does not use it.
func (*Delay) CanAllPass(later *ir.Value) bool { return CanSpeculate(later) }

// CanPass reports whether one instruction may be put off past a later one of its block that does not use it.
func (d *Delay) CanPass(v, later *ir.Value) bool {
	switch {
	case d.IsFree(v) || d.CanAllPass(later):
		return true
	case v.Op != ir.OpLoad && v.Op != ir.OpStore || !v.IsSimple():
		return false
	case v.Op == ir.OpStore && !later.FallsThrough():
		return false
	}
	loc := alias.Of(v)
	if scope := alias.DeclaredScope(later); scope != nil && loc.Mentions(scope) {
		return false
	} else if (later.Access()|v.Access())&ir.Write == 0 {
		return true
	}
	d.passed.Set(later)
	return CanPass(d.Alias, &loc, v.Access(), &d.passed)
}
