package gyre

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A Block is a basic block.
type Block struct {
	m  *Module
	ir *ir.Block
}

func (m *Module) block(b *ir.Block) Block {
	if b == nil {
		return Block{}
	}
	return Block{m, b}
}

func (m *Module) newBlock(find func() *ir.Block) Block {
	return attempt(m, func() Block { return m.block(find()) })
}

// Name returns the name that the block was given, which may be empty.
func (b Block) Name() string { return attempt(b.m, func() string { return b.ir.Name }) }

// Named gives the block another name, and returns it.
func (b Block) Named(name string) Block {
	b.edit(func(Builder) { b.ir.Name = checkedName(name) })
	return b
}

// Func returns the function that holds b.
func (b Block) Func() Func { return attempt(b.m, func() Func { return Func{b.m, b.ir.Func} }) }

// Instrs yields the instructions that the block has now, in order.
func (b Block) Instrs() iter.Seq[Value] {
	return b.m.values(attempt(b.m, func() []*ir.Value { return b.ir.List() }))
}

// Ended reports whether the block has its terminator.
func (b Block) Ended() bool { return b.Terminator() != Value{} }

// Terminator returns the instruction that ends the block, or the zero Value.
func (b Block) Terminator() Value { return b.m.newValue(func() *ir.Value { return b.ir.Term() }) }

// Successors returns the target of each edge out of b, in the order that its terminator's [Op] gives.
func (b Block) Successors() []Block {
	return attempt(b.m, func() []Block { return mapped(b.ir.Succs(), b.m.block) })
}

// Predecessors returns the source of each edge into b, in no promised order.
func (b Block) Predecessors() []Block {
	return attempt(b.m, func() []Block { return mapped(b.ir.Preds(), b.m.block) })
}

// Address returns the constant that [Builder.IndirectBr] jumps to. From then on the block cannot be erased.
func (b Block) Address() Value {
	return b.m.newValue(func() *ir.Value {
		b.m.requireEditable(b.ir.Func)
		require(b.ir.Prev() != nil && !b.ir.IsErased(), "block %v is the entry or has been erased, and so has no address", b.ir)
		return b.ir.Address()
	})
}

// String returns b as IR text.
func (b Block) String() string {
	if b.ir != nil && b.isErased() {
		return "<erased>"
	}
	return attempt(b.m, func() string { return asm.BlockText(b.ir) })
}

func (b Block) isErased() bool { return b.ir.IsErased() || hasLostBody(b.ir.Func) }

// AtStart returns a builder that adds to the start of the block, after its phis and any exception pad.
func (b Block) AtStart() Builder {
	return attempt(b.m, func() Builder { return Builder{block: b, next: b.ir.InsertionPoint()} })
}

// AtEnd returns a builder that adds to the end of the block, before its terminator if it has one.
func (b Block) AtEnd() Builder {
	return attempt(b.m, func() Builder { return Builder{block: b, next: b.ir.Term()} })
}

// edit changes a block, with a builder that checks operands.
func (b Block) edit(change func(at Builder), operands ...handle) {
	moduleOf(b, operands...).do(func() {
		require(b.ir != nil, "a block is missing")
		require(!b.ir.IsErased(), "block %v has been erased", b.ir)
		b.m.requireEditable(b.ir.Func)
		change(Builder{block: b})
	})
}

// SetSuccessor redirects edge i out of b. The phis of both targets are left to the caller.
func (b Block) SetSuccessor(i int, to Block) {
	b.edit(func(at Builder) {
		require(0 <= i && i < len(b.ir.Succs()), "block %v has no successor %d", b.ir, i)
		b.ir.Term().SetSucc(i, at.target(to))
		b.m.record(b.ir.Term())
	}, to)
}

// MoveBefore changes b's place in its function's text. Before the entry, it becomes the entry.
func (b Block) MoveBefore(next Block) {
	b.edit(func(at Builder) { b.ir.PlaceBefore(at.target(next)) }, next)
}

// MoveAfter changes b's place in its function's text.
func (b Block) MoveAfter(previous Block) {
	b.edit(func(at Builder) { b.ir.PlaceAfter(at.target(previous)) }, previous)
}

// Erase deletes a block that no other leads to, with its entries in phis. Nothing else may use its instructions.
func (b Block) Erase() {
	b.edit(func(Builder) {
		foreign := func(from *ir.Block) bool { return from != b.ir }
		require(!slices.ContainsFunc(b.ir.Preds(), foreign) && !b.ir.IsPinned(), "block %v is still branched to, or its address is taken", b.ir)
		for v := range b.ir.Instrs() {
			for use := range v.Uses() {
				require(use.Block() == b.ir || use.User().Block() == b.ir, "%v is still used by %v", v, use.User())
			}
		}
		for _, succ := range b.ir.Succs() {
			for phi := range succ.Phis() {
				if i := phi.IndexFrom(b.ir); i >= 0 {
					phi.RemoveIncoming(i)
				}
			}
		}
		b.ir.Erase()
	})
}
