// Package facts answers questions about single values by looking at how they are computed:
// known bits, ranges, poison, and which conditions imply which.
//
// Nothing is cached, so nothing goes stale; each question has a small budget instead. A fact about a
// vector holds for every lane. A fact about a value holds unless the value is poison.
package facts

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxDepth     = 6            // instructions between a value and the operand that tells something about it
	maxPhiArgs   = 8            // a phi with more entries is opaque
	phiDepth     = maxDepth - 2 // a phi's entries start at this depth, since they multiply the work
	sideDepth    = maxDepth - 3 // and so do side questions at this
	contextDepth = 1            // operands deeper than this are not looked up in dominating conditions
)

// A Query asks about values as they are at a point. The zero Query knows only what holds everywhere.
type Query struct {
	guards.Point // an At that is nil, or in no block, gives no context

	depth int
}

// At returns the query for the point just before an instruction. dom may be nil.
func At(v *ir.Value, dom *flow.DomTree) Query { return Query{Point: guards.Point{Dom: dom, At: v}} }

func (q Query) deeper() Query {
	q.depth++
	return q
}

func (q Query) exhausted() bool { return q.depth >= maxDepth }

// hasRoomForPhi reports whether there is depth left to learn something from a phi's entries.
func (q Query) hasRoomForPhi() bool { return q.depth <= phiDepth }

// along returns the query for entry i of a phi, which is asked about at the end of its block.
func (q Query) along(phi *ir.Value, i int) Query {
	q.At, q.depth = phi.Incoming(i).Term(), max(q.depth+1, phiDepth)
	return q
}

// Width returns the bits in each lane of an integer or pointer, and 0 for any other type.
func Width(t *ir.Type) int {
	switch t := t.Scalar(); t.Kind {
	case ir.IntKind:
		return t.Bits
	case ir.PtrKind:
		return int(t.BitSize())
	}
	return 0
}

// Recurrence takes apart a phi of a start and "next = op phi, step", where step is any value.
func Recurrence(phi *ir.Value) (start, next, step *ir.Value) {
	if phi.Op != ir.OpPhi || phi.NumArgs() != 2 {
		return nil, nil, nil
	}
	for i := range 2 {
		switch next := phi.Arg(i); {
		case !next.Op.IsIntBinary():
		case next.Arg(0) == phi:
			return phi.Arg(1 - i), next, next.Arg(1)
		case next.Arg(1) == phi && next.Op.IsCommutative():
			return phi.Arg(1 - i), next, next.Arg(0)
		}
	}
	return nil, nil, nil
}

// anywhere returns a query that forgets the context, for a value of another iteration.
func (q Query) anywhere() Query { return Query{depth: max(q.depth+1, sideDepth)} }

func everyArg(v *ir.Value, holds func(*ir.Value) bool) bool {
	return v.AllArgs(holds)
}

// everyLane reports whether a constant is a fixed vector whose lanes are each poison or pass a test.
func everyLane(v *ir.Value, holds func(*ir.Value) bool) bool {
	isVector := v.Op == ir.OpAggregate || v.Op == ir.OpSplat
	return isVector && everyArg(v, func(lane *ir.Value) bool { return lane.Op == ir.OpPoison || holds(lane) })
}

// everyEntry reports whether a test holds for each value that a phi takes, other than itself.
func (q Query) everyEntry(phi *ir.Value, holds func(Query, *ir.Value) bool) bool {
	if !q.hasRoomForPhi() || phi.NumArgs() > maxPhiArgs || phi.NumArgs() == 0 {
		return false
	}
	for i, arg := range phi.Args() {
		if arg != phi && !holds(q.along(phi, i), arg) {
			return false
		}
	}
	return true
}

// EveryLaneIs reports whether a scalar, or each lane of a constant vector, passes a test. Poison and undef are tested too.
func EveryLaneIs(v *ir.Value, holds func(*ir.Value) bool) bool {
	return holds(v) || everyLane(v, holds) && Query{}.IsWellDefined(v)
}
