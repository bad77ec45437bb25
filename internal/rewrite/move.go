package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

// Hoist, Sink and Merge are the only ways in which a pass moves an instruction, or makes one stand for another.
// Package legal says whether it may; these see to what is no longer true afterwards. The instruction may
// also be a copy that is in no block yet.

// An Execution says how an instruction's executions at a new place compare with those at the old.
type Execution uint8

// The kinds of execution.
const (
	Speculative Execution = iota // it may run although it would not have
	Guaranteed                   // wherever it runs, it would have run later
	Common                       // it has been merged with a twin on every path from there
)

// GuaranteedIf returns [Guaranteed] or [Speculative].
func GuaranteedIf(guaranteed bool) Execution {
	if guaranteed {
		return Guaranteed
	}
	return Speculative
}

// Hoist moves an instruction up, to stand before another. Its debug records stay, since the variable changes where it did.
func Hoist(v, before *ir.Value, how Execution) {
	leavesBlock := v.Block() != before.Block()
	v.MoveBefore(before)
	if how == Speculative {
		annotation.DropUndefined(v)
	}
	// A debugger must not seem to enter a branch or a loop early. A call needs some location, in case it is inlined.
	switch {
	case !leavesBlock || how == Common:
	case v.Op.IsCall():
		v.Loc = v.Func().UnknownLocation()
	default:
		v.Loc = nil
	}
}

// Sink moves an instruction down, to stand before another. The debug records that it passes do without it.
func Sink(v, before *ir.Value) {
	from := v.Block()
	v.MoveBefore(before)
	sinkRecords(v, from)
}

// Merge prepares an instruction to do the work of a twin on another path too. It then has to be hoisted or
// sunk to where those paths are one, and the twin to be replaced.
func Merge(kept, twin *ir.Value) {
	annotation.Intersect(kept, twin)
	if kept.Address() != nil && twin.Align() < kept.Align() {
		kept.SetAlign(twin.Align())
	}
	kept.Loc = twin.Func().MergeLocations(kept.Loc, twin.Loc)
}

// MergeLater is [Merge] for a twin that runs after kept has, so that kept stays as and where it is, and only gains users.
func MergeLater(kept, twin *ir.Value) { annotation.IntersectResult(kept, twin) }
