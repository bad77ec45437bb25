package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// emit makes the vector instructions, and points the users outside the tree at their lanes.
// The scalars stay until the seed has been seen to: see sweep.
func (t *tree) emit() *ir.Value {
	// Phis come first and are filled in last, since the tree may lead back to them.
	for _, n := range t.nodes {
		if n.kind == merged {
			n.vector = n.last.Block().NewPhi(n.vectorType())
		}
	}
	root := t.vectorOf(t.root, ir.Builder{})
	for _, n := range t.nodes {
		for i, child := range n.children {
			if n.kind == merged {
				from := n.scalars[0].Incoming(i)
				n.vector.AddIncoming(t.vectorOf(child, ir.AtEnd(from)), from)
			}
		}
	}
	for _, n := range t.nodes {
		for lane, v := range n.scalars {
			if n.kind == gathered || t.kept[v] || !t.isUsedOutside(v) {
				continue
			}
			extracted := ir.After(n.vector).ExtractElement(n.vector, lane)
			for use := range v.Uses() {
				if t.isOutside(use.User()) {
					use.Set(extracted)
				}
			}
		}
	}
	return root
}

// sweep deletes the scalars that the vectors have replaced, once the seed's own instructions are gone.
func (t *tree) sweep() {
	var gone, operands []*ir.Value
	for _, n := range t.nodes {
		for _, v := range n.scalars {
			if n.kind != gathered && !t.kept[v] && !v.IsErased() {
				gone, operands = append(gone, v), v.AppendArgs(operands)
			}
		}
	}
	for _, v := range gone {
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Poison())
		}
		v.Erase()
	}
	for _, v := range operands {
		rewrite.DeleteIfDead(v)
	}
}

// vectorOf returns a node's vector. A gathered one is put together by the builder of its user.
func (t *tree) vectorOf(n *node, user ir.Builder) *ir.Value {
	if n.kind == gathered {
		return gather(n, user)
	} else if n.vector != nil {
		return n.vector
	}
	first, b := n.scalars[0], ir.After(n.last)
	args := first.AppendArgs(nil)
	for i, child := range n.children {
		if child != nil {
			args[i] = t.vectorOf(child, b)
		}
	}
	switch n.kind {
	case loaded:
		lowest := n.scalars[slices.Index(n.order, 0)]
		n.vector = tag(b.Load(n.vectorType(), lowest.Address(), lowest.Align()), n)
		if !slices.IsSorted(n.order) {
			n.vector = b.Shuffle(n.vector, nil, n.order)
		}
	case stored:
		n.vector = tag(b.Store(args[0], first.Address(), first.Align()), n)
	case alternating:
		// A lane that breaks a flag under the other operation is poison there, but is not picked.
		picks, other := lanes.Ramp(0, len(n.scalars)), n.other.Op
		for lane, v := range n.scalars {
			if v.Op == other {
				picks[lane] += len(picks)
			}
		}
		n.vector = b.Shuffle(b.Binary(first.Op, n.sharedFlags(first.Op), args[0], args[1]), b.Binary(other, n.sharedFlags(other), args[0], args[1]), picks)
	default:
		n.vector = lanes.Redo(b, first, n.sharedFlags(first.Op), args)
	}
	return n.vector
}

// sharedFlags returns those that all the scalars with an opcode have.
func (n *node) sharedFlags(op ir.Op) ir.Flags {
	flags := ir.PoisonFlags | ir.FastMath
	for _, v := range n.scalars {
		if v.Op == op {
			flags &= v.Flags()
		}
	}
	return flags
}

// tag gives a wide access the alias metadata that is true of all its lanes.
func tag(wide *ir.Value, n *node) *ir.Value {
	tbaa := n.scalars[0].Meta(ir.MetaTBAA)
	if !slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return v.Meta(ir.MetaTBAA) != tbaa }) {
		wide.SetMeta(ir.MetaTBAA, tbaa)
	}
	return wide
}

func gather(n *node, b ir.Builder) *ir.Value {
	if s, ok := n.asShuffle(); ok {
		return s.Build(b, n.vectorType())
	} else if n.isSplat() {
		return b.Splat(n.scalars[0], len(n.scalars))
	}
	constants := slices.Clone(n.scalars)
	for lane, v := range constants {
		if !isImmediate(v) {
			constants[lane] = v.Type.Poison()
		}
	}
	vector := n.vectorType().Aggregate(constants...)
	for lane, v := range n.scalars {
		if !isImmediate(v) {
			vector = b.InsertElement(vector, v, lane)
		}
	}
	return vector
}
