package gyre

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// askDominators answers a question about a function that is complete. The tree follows its edits.
func askDominators[T any](f Func, question func(*flow.DomTree) T) T {
	s := attempt(f.m, f.study)
	return ask(s, func() T { return question(s.graph.Dom()) })
}

func (b Block) live() *ir.Block { return Builder{block: b}.target(b) }

// IsReachable reports whether a path leads to b from the entry. Like all questions of dominance, it needs a function that is complete.
func (b Block) IsReachable() bool {
	return askDominators(b.Func(), func(tree *flow.DomTree) bool { return tree.Reachable(b.live()) })
}

// Dominates reports whether every path from the entry to another block passes b. A block dominates itself.
func (b Block) Dominates(other Block) bool {
	return askDominators(b.Func(), func(tree *flow.DomTree) bool { return tree.Dominates(b.live(), Builder{block: b}.target(other)) })
}

// Dominator returns the nearest other block that dominates b; the zero Block for the entry, and if b is not reachable.
func (b Block) Dominator() Block {
	return askDominators(b.Func(), func(tree *flow.DomTree) Block { return b.m.block(tree.IDom(b.live())) })
}

// Dominates reports whether v is computed on every path to an instruction, so that code just before that may use it.
// Parameters and constants dominate everything.
func (v Value) Dominates(instr Value) bool {
	return askDominators(instr.Func(), func(tree *flow.DomTree) bool {
		m := instr.m
		require(m.unwrap(instr).IsInstr() && (m.unwrap(v).Func() == nil || v.ir.Func() == instr.ir.Func()), "%v is no instruction, or is in another function", instr.ir)
		return tree.Available(v.ir, instr.ir)
	})
}
