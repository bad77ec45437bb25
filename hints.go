package gyre

import (
	"math"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

func (m *Module) newAttachment(kind ir.MetaKind, make func() *ir.Node) Attachment {
	return Attachment{string(kind), m.newMetadata(make)}
}

// TypeTag returns the tag for a load or store of one of the source language's types. The types form a tree,
// and a tag is the path to one from the root: TypeTag("my language", "any", "int").
//
// Two accesses under one root are promised not to overlap, unless the one's path starts with the other's.
func (m *Module) TypeTag(root string, path ...string) Attachment {
	return m.newAttachment(ir.MetaTBAA, func() *ir.Node {
		require(len(path) > 0, "a type tag needs a type below its root")
		t, zero := m.ir.Tuple(m.ir.MetaString(root)), m.ir.Int(64).Zero().AsMeta()
		for _, name := range path {
			t = m.ir.Tuple(m.ir.MetaString(name), t, zero)
		}
		return m.ir.Tuple(t, t, zero)
	})
}

// BranchWeights says how likely each successor of a terminator is, or each arm of a select.
//
//	b.CondBr(inBounds, next, fail)
//	b.Block().Terminator().With(m.BranchWeights(2000, 1))
func (m *Module) BranchWeights(weights ...uint32) Attachment {
	return m.newAttachment(ir.MetaProf, func() *ir.Node {
		operands := []*ir.Node{m.ir.MetaString("branch_weights")}
		for _, weight := range weights {
			operands = append(operands, m.ir.Int(32).Int(int64(weight)).AsMeta())
		}
		return m.ir.Tuple(operands...)
	})
}

// LoopHints are what pragmas say of a loop. A zero field leaves the choice to the optimiser. Use field names in literals, as more may be added.
type LoopHints struct {
	MustProgress bool // a promise that it ends, or has side effects
	Unroll       int  // copies of the body; 1 forbids unrolling
	UnrollFully  bool
	Vectorize    bool // even where that seems no gain, or changes the order of floating-point operations
	VectorWidth  int  // lanes; 1 forbids vectors
	Interleave   int  // copies of the vector body
	Distribute   bool
}

// LoopHints returns the hints for one loop. Give them to the terminator of each block that leads back to its header.
func (m *Module) LoopHints(hints LoopHints) Attachment {
	return m.newAttachment(ir.MetaLoop, func() *ir.Node {
		for _, n := range []int{hints.Unroll, hints.VectorWidth, hints.Interleave} {
			require(0 <= n && n <= math.MaxInt32, "%d is no count for a loop hint", n)
		}
		require(hints.Unroll == 0 || !hints.UnrollFully, "a loop is unrolled either fully or by a count")
		var list []*ir.Node
		add := func(wanted bool, hint *ir.Node) {
			if wanted {
				list = append(list, hint)
			}
		}
		enable := func(name string) *ir.Node { return m.ir.Tuple(m.ir.MetaString(name), m.ir.Bool().Bool(true).AsMeta()) }
		add(hints.MustProgress, flow.NewHint(m.ir, "llvm.loop.mustprogress"))
		add(hints.Unroll == 1, flow.NewHint(m.ir, "llvm.loop.unroll.disable"))
		add(hints.Unroll > 1, flow.NewHint(m.ir, "llvm.loop.unroll.count", hints.Unroll))
		add(hints.UnrollFully, flow.NewHint(m.ir, "llvm.loop.unroll.full"))
		add(hints.Vectorize, enable("llvm.loop.vectorize.enable"))
		add(hints.VectorWidth > 0, flow.NewHint(m.ir, "llvm.loop.vectorize.width", hints.VectorWidth))
		add(hints.Interleave > 0, flow.NewHint(m.ir, "llvm.loop.interleave.count", hints.Interleave))
		add(hints.Distribute, enable("llvm.loop.distribute.enable"))
		return m.ir.SelfTuple(list...)
	})
}
