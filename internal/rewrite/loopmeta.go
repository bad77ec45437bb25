package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An llvm.loop node stands on a branch, but speaks of one of its edges: the back edge of the innermost loop that it closes.
// The edits of the control flow keep the node with that edge. On another loop its promises would be false, and off any its pragmas lost.

// maxLatchSearch bounds the blocks that [closesNoLoopWithin] looks at.
const maxLatchSearch = 4096

// closesNoLoopWithin reports whether every cycle through a block's other edges also passes a given block.
// If that heads a loop around the first, then no other edge is the back edge of an inner loop, or can become one.
func closesNoLoopWithin(b, edge, header *ir.Block) bool {
	others := slices.DeleteFunc(slices.Clone(b.Succs()), func(succ *ir.Block) bool { return succ == edge || succ == header })
	return len(others) == 0 || !flow.Reaches(b, (*ir.Block).Preds, maxLatchSearch, header, others...)
}

// LoopMetaTo returns the llvm.loop node for a jump that is to stand for b's branch: b's own if that is the back edge which
// the node speaks of, and otherwise nil. On a way out it would pass an inner loop's promise to end on to the loop around it.
func LoopMetaTo(b, to *ir.Block) *ir.Node {
	if loop := b.Term().Meta(ir.MetaLoop); loop != nil && closesNoLoopWithin(b, to, to) {
		return loop
	}
	return nil
}

// canTakeOverBackEdge reports whether a predecessor of an empty latch can carry the latch's node in its place.
func canTakeOverBackEdge(pred, latch *ir.Block) bool {
	return pred.Term().Meta(ir.MetaLoop) == nil && closesNoLoopWithin(pred, latch, latch.SingleSucc())
}

// takeOverBackEdge gives a predecessor of an empty block the node that it needs once it branches past that.
// If it goes to the same header already, one node has to speak for both edges.
func takeOverBackEdge(pred, latch *ir.Block) {
	header, term, loop := latch.SingleSucc(), pred.Term(), latch.Term().Meta(ir.MetaLoop)
	switch {
	case loop == nil && term.Meta(ir.MetaLoop) == nil:
	case HasEdge(pred, header) && closesNoLoopWithin(pred, latch, header):
		term.SetMeta(ir.MetaLoop, JoinLoopMeta(term.Module(), term.Meta(ir.MetaLoop), loop))
	case loop != nil && canTakeOverBackEdge(pred, latch):
		term.SetMeta(ir.MetaLoop, loop)
	}
}

// hasPragma reports whether a block heads a loop whose node asks for something.
func hasPragma(header *ir.Block) bool {
	return slices.ContainsFunc(header.Preds(), func(pred *ir.Block) bool {
		hints := pred.Term().Meta(ir.MetaLoop)
		return hints != nil && slices.ContainsFunc(hints.Ops(), isPragma) && LoopMetaTo(pred, header) != nil
	})
}

// takeLoopMeta removes and returns the node of some edges into a block, if they are all back edges of one loop.
func takeLoopMeta(from []*ir.Block, to *ir.Block) *ir.Node {
	loop := from[0].Term().Meta(ir.MetaLoop)
	if loop == nil || slices.ContainsFunc(from, func(b *ir.Block) bool { return LoopMetaTo(b, to) != loop }) {
		return nil
	}
	for _, b := range from {
		b.Term().SetMeta(ir.MetaLoop, nil)
	}
	return loop
}

// JoinLoopMeta returns the node for one back edge that stands for several, given theirs. A front end leaves some unmarked,
// such as that of a continue which passes a clean-up. The pragmas then still apply, but a promise holds only if all made it.
func JoinLoopMeta(m *ir.Module, nodes ...*ir.Node) *ir.Node {
	if len(slices.Compact(slices.Clone(nodes))) == 1 {
		return nodes[0]
	}
	// A node that only has locations counts as none, or debug info would change the code.
	asksNothing := func(n *ir.Node) bool { return n == nil || !slices.ContainsFunc(n.Ops(), isPragma) }
	marked := slices.Compact(slices.DeleteFunc(slices.Clone(nodes), asksNothing))
	if len(marked) != 1 {
		return nil
	}
	return m.SelfTuple(slices.DeleteFunc(slices.Clone(marked[0].Ops()[1:]), isGuarantee)...)
}

// isGuarantee reports whether an operand of a loop's node makes the behaviour undefined if it is false.
func isGuarantee(hint *ir.Node) bool {
	name := hint.Op(0).AsString()
	return name == "llvm.loop.mustprogress" || name == "llvm.loop.parallel_accesses"
}

func isPragma(hint *ir.Node) bool { return hint.Op(0).AsString() != "" && !isGuarantee(hint) }

// RelocateLoop returns a new llvm.loop node with the hints of another, and its locations passed through a function. That drops one by returning nil.
func RelocateLoop(m *ir.Module, loop *ir.Node, move func(location *ir.Node) *ir.Node) *ir.Node {
	var hints []*ir.Node
	for _, hint := range loop.Ops()[1:] {
		if hint == nil || hint.Kind != ir.LocationNode {
			hints = append(hints, hint)
		} else if moved := move(hint); moved != nil {
			hints = append(hints, moved)
		}
	}
	return m.SelfTuple(hints...)
}
