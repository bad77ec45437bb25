package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxSpan bounds the instructions that an access may be moved past.
const maxSpan = 400

// distanceBetween returns the bytes from one access's address to another's, if that is a constant.
func distanceBetween(a, b *ir.Value) (int64, bool) {
	baseA, offsetA := a.Address().StripOffsets()
	baseB, offsetB := b.Address().StripOffsets()
	if baseA == baseB {
		return offsetB - offsetA, true
	} else if baseA.Op != ir.OpGEP && baseB.Op != ir.OpGEP {
		return 0, false
	}
	from, to := alias.Of(a), alias.Of(b)
	return alias.Distance(&from, &to)
}

// findOrder reports whether a node's loads read adjacent elements, in any order.
func (n *node) findOrder() bool {
	size := n.scalars[0].Type.Size()
	n.order = make([]int, len(n.scalars))
	for i, v := range n.scalars {
		distance, known := distanceBetween(n.scalars[0], v)
		if !known || !v.IsSimple() || v.Type.IsBool() || distance%size != 0 {
			return false
		}
		n.order[i] = int(distance / size)
	}
	lowest := slices.Min(n.order)
	for i := range n.order {
		n.order[i] -= lowest
	}
	for place := range n.order {
		if !slices.Contains(n.order, place) {
			return false
		}
	}
	return true
}

// canSink reports whether all of a node's accesses can move down to the last.
func (t *tree) canSink(n *node) bool {
	// The tree's own stores move further down still, unless the loads reach them only round a loop.
	t.delay.StaysAfter = func(v, last *ir.Value) bool {
		return v.Op == ir.OpStore && t.owner[v] != nil && last.Precedes(t.owner[v].last)
	}
	ok, conflict := t.delay.Allows(n.scalars, n.last)
	if conflict != nil {
		first := slices.MinFunc(n.scalars, ir.ComparePlaces)
		t.blocked = why.Because("MayAlias", conflict, "%v, which may touch the same memory, stands between %v and its neighbours", conflict, first)
	}
	return ok
}
