package unroll

import (
	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	// maxPeeled bounds the trips that are ever peeled off one loop, which peeledHint records.
	maxPeeled  = 7
	peeledHint = "llvm.loop.peeled.count"
	// maxPeelDepth bounds the search through a phi's operands and a condition's parts.
	maxPeelDepth = 8
)

// An outcome is the value that a comparison has from some trip on.
type outcome struct {
	cmp   *ir.Value
	holds bool
	after int
}

// tryPeeling finds how many trips it takes for phis to settle, and for comparisons to flip for good.
func (c *candidate) tryPeeling() plan {
	l := c.loop
	done, _ := l.IntHint(peeledHint)
	if n := c.f.Settings.Int(peelCountFlag, 0); n > 0 && done == 0 && c.convergent == nil && c.size*n <= forcedThreshold {
		return plan{kind: peeled, count: n, because: ", as asked"}
	}
	most := min(maxPeeled-done, c.prefs.Threshold/c.size-1)
	if bound := trips(c.counts.ConstMax); bound > 0 {
		most = min(most, bound-1)
	}
	if most < 1 || !c.prefs.Peeling || c.convergent != nil || !l.IsInnermost() {
		return plan{}
	}
	p := plan{kind: peeled, because: ", after which a variable no longer changes"}
	for phi := range l.Header.Phis() {
		if n := c.tripsToSettle(phi, maxPeelDepth); n <= most {
			p.count = max(p.count, n)
		} else if n := c.tripsToCount(phi); n <= most && n > p.count && c.indexesMemory(phi, maxPeelDepth) {
			p.count, p.because = n, ", after which an index that wraps around moves by equal steps"
		}
	}
	for _, cmp := range c.comparisons() {
		if flip := c.flipOf(cmp, most); flip.after > 0 {
			p.settled = append(p.settled, flip)
		}
	}
	for _, flip := range p.settled {
		p.count, p.because = max(p.count, flip.after), ", after which a condition no longer changes"
	}
	_, profiled := frequency.EntryCount(c.f.Func)
	if usual := profiledTrips(l); p.count == 0 && profiled && usual <= most && c.exactTrips() == 0 && c.f.Args.Bool("profile-peeling", !c.fullOnly) {
		p.count, p.because = usual, ", which is all that it makes in the profile"
	}
	return p
}

// tripsToSettle returns the trips after which a value is invariant, or more than maxPeeled if that is not known.
func (c *candidate) tripsToSettle(v *ir.Value, depth int) int {
	const never = maxPeeled + 1
	switch l := c.loop; {
	case !l.Defines(v):
		return 0
	case depth == 0:
		return never
	case v.Op == ir.OpPhi && v.Block() == l.Header:
		if next := v.ArgFrom(l.Latch()); next != v {
			return 1 + c.tripsToSettle(next, depth-1)
		}
		return 0
	case !v.Op.IsBinary() && !v.Op.IsCast() && !v.Op.IsCompare():
		return never
	}
	longest := 0
	for _, arg := range v.Args() {
		if longest < never {
			longest = max(longest, c.tripsToSettle(arg, depth-1))
		}
	}
	return longest
}

// tripsToCount returns the trips after which a phi that lags behind a counter is a counter itself, or more than maxPeeled if it is no such phi.
//
//	for (last = n - 1, i = 0; i < n; last = i++) a[i] = b[i] + b[last]
func (c *candidate) tripsToCount(phi *ir.Value) int {
	v, l := phi, c.loop
	for lag := 1; lag <= maxPeeled && v.Op == ir.OpPhi && v.Block() == l.Header && !c.s.Of(v).IsRec(l); lag++ {
		v = v.ArgFrom(l.Latch())
		if c.s.Of(v).IsAffine(l) {
			return lag
		}
		for v.Op.IsCast() {
			v = v.Arg(0)
		}
	}
	return maxPeeled + 1
}

// indexesMemory reports whether the loop computes an address from a value.
func (c *candidate) indexesMemory(v *ir.Value, depth int) bool {
	return depth > 0 && ir.Any(v.Users(), func(user *ir.Value) bool {
		isStep := user.Op.IsCast() || user.Op == ir.OpGEP || user.Op == ir.OpAdd || user.Op == ir.OpSub || user.Op == ir.OpMul || user.Op == ir.OpShl
		return c.loop.Defines(user) && (user.Address() == v || isStep && c.indexesMemory(user, depth/2))
	})
}

// comparisons returns those of integers that decide the loop's selects, and its branches but for the latch's.
func (c *candidate) comparisons() (found []*ir.Value) {
	var visit func(cond *ir.Value, depth int)
	visit = func(cond *ir.Value, depth int) {
		if op, x, y := guards.Logical(cond); op != 0 && depth > 0 {
			visit(x, depth-1)
			visit(y, depth-1)
		} else if cond.Op == ir.OpICmp && c.loop.Defines(cond) && cond.Arg(0).Type.IsInt() {
			found = append(found, cond)
		}
	}
	for v := range c.loop.Instrs() {
		if v.Op == ir.OpSelect || v.Op == ir.OpCondBr && v.Block() != c.loop.Latch() {
			visit(v.Arg(0), maxPeelDepth/2)
		}
	}
	return found
}

// flipOf finds the trip from which a comparison of a counter with an invariant has the other outcome than at first.
func (c *candidate) flipOf(cmp *ir.Value, most int) outcome {
	s, l := c.s, c.loop
	p, rec, bound := cmp.Pred(), s.Of(cmp.Arg(0)), s.Of(cmp.Arg(1))
	if !rec.IsAffine(l) {
		p, rec, bound = p.Swapped(), bound, rec
	}
	if !rec.IsAffine(l) || !s.Invariant(bound, l) {
		return outcome{}
	}
	entry := s.OnEntry(l)
	on := func(trip int) (holds, known bool) {
		return entry.Decide(p, s.Add(rec.Start(), s.Times(rec.Step(), int64(trip))), bound)
	}
	if p.IsEquality() {
		// A counter that moves, and does not wrap, meets a value at most once.
		for trip := range most {
			holds, known := on(trip)
			if !known || s.NoWrap(rec) == 0 || s.Range(rec.Step()).Contains(s.Int(rec.Type, 0).Int) {
				break
			}
			if meets := holds == (p == ir.EQ); meets {
				return outcome{cmp, !holds, trip + 1}
			}
		}
		return outcome{}
	}
	direction := s.Monotonic(rec, p.IsSigned())
	if direction == 0 {
		return outcome{}
	}
	// A counter that moves one way ends on one side of the bound, and once there it stays.
	final := direction.IsGreater() == p.IsGreater()
	for trip := range most + 1 {
		if holds, known := on(trip); known && holds == final {
			return outcome{cmp, final, trip}
		}
	}
	return outcome{}
}

// peelAsPlanned peels, and then gives the comparisons that have flipped their outcome in the loop that is left.
func (c *candidate) peelAsPlanned(p plan) {
	l := c.loop
	done, _ := l.IntHint(peeledHint)
	blocks := c.peel(p.count)
	for _, flip := range p.settled {
		flip.cmp.ReplaceUses(flip.cmp.Type.Bool(flip.holds))
	}
	l.ReplaceHints(peeledHint, flow.NewHint(c.f.Module(), peeledHint, done+p.count))
	scaleProfile(l, func(backedges, exits uint64) uint64 {
		return max(backedges-min(backedges, exits*uint64(p.count)), exits)
	})
	rewrite.Tidy(c.f.Flow, append(blocks, l.Blocks()...))
}
