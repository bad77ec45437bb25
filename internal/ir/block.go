package ir

import (
	"iter"
	"slices"
	"strconv"
)

// A Block is a basic block. Func is read-only.
type Block struct {
	Func *Func
	Name string // need not be unique
	// Origin is the innermost source loop that the block came from, if anybody asked. Copies inherit it.
	Origin *Origin

	first, last *Value
	exits       *edges // those of last, if that is a terminator: a short cut for every walk of the control flow
	latePhi     *Value // nil, or a phi with only phis before it: a short cut past thousands of them
	prev, next  *Block
	preds       []*Block
	small       [2]*Block
	id, size    int32
	pinned      bool
	erased      bool
}

// An Origin identifies a loop of the input through rotation, cloning and inlining.
type Origin struct {
	Func   string // the function that it was written in
	Header string // its header's label in the input
	Loc    *Node

	// Each inlined copy has an origin of its own, which says how it came about.
	From *Origin // that of the callee's loop, or nil
	Call *Node   // where the call was, or nil
	Into string  // the caller
}

// NewBlock appends an empty block to the function.
func (f *Func) NewBlock(name string) *Block {
	b := &f.blockSlab.take(1)[0]
	b.Func, b.Name, b.id, b.preds = f, name, int32(f.blockSlab.used-1), b.small[:0]
	b.linkAfter(f.last)
	return b
}

// NewAfter makes an empty block that follows b and has its origin.
// If b has a name, the new block's is that plus the suffix.
func (b *Block) NewAfter(suffix string) *Block {
	c := b.Func.NewBlock("")
	if c.Origin = b.Origin; b.Name != "" {
		c.Name = b.Name + suffix
	}
	c.PlaceAfter(b)
	return c
}

// PlaceAfter changes b's place in the function's text.
func (b *Block) PlaceAfter(prev *Block) {
	if b != prev && b.prev != prev {
		entry := b.Func.first
		b.unlink()
		b.linkAfter(prev)
		b.Func.globalUsesVersion = -1 // their order has changed
		if b.Func.first != entry {
			b.Func.noteEdge(entry, b.Func.first)
		}
	}
}

// PlaceBefore changes b's place in the function's text. Moving before the entry makes b the entry.
func (b *Block) PlaceBefore(next *Block) {
	if b != next {
		b.PlaceAfter(next.prev)
	}
}

func (b *Block) linkAfter(prev *Block) {
	f := b.Func
	f.blocks++
	if b.prev = prev; prev != nil {
		b.next, prev.next = prev.next, b
	} else {
		b.next, f.first = f.first, b
	}
	if b.next != nil {
		b.next.prev = b
	} else {
		f.last = b
	}
}

func (b *Block) unlink() {
	b.Func.blocks--
	if b.prev != nil {
		b.prev.next = b.next
	} else {
		b.Func.first = b.next
	}
	if b.next != nil {
		b.next.prev = b.prev
	} else {
		b.Func.last = b.prev
	}
}

// Clear erases every instruction of b. Uses elsewhere become poison; successors' phis are left to the caller.
func (b *Block) Clear() {
	for b.last != nil {
		v := b.last
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Placeholder())
		}
		v.Erase()
	}
	b.dropRecords()
}

// Erase clears and deletes a block that nothing else branches to and that is not pinned.
func (b *Block) Erase() {
	b.Clear()
	if len(b.preds) > 0 || b.pinned {
		panic("ir: erasing block " + b.String() + ", which is still referred to")
	}
	b.unlink()
	b.erased = true
	b.Func.noteEdge(b, b)
}

// IsErased reports whether b has been erased.
func (b *Block) IsErased() bool { return b.erased }

// IsPinned reports whether a blockaddress names b. Such a block is never erased, merged away or copied.
func (b *Block) IsPinned() bool { return b.pinned }

// ID returns b's index, below [Func.NumBlocks]. Only [Func.Renumber] changes or reuses ids.
func (b *Block) ID() int { return int(b.id) }

// Len returns the number of instructions.
func (b *Block) Len() int { return int(b.size) }

// String returns a short form of b for debugging.
func (b *Block) String() string {
	if b.Name != "" {
		return "%" + b.Name
	}
	return "block#" + strconv.Itoa(b.ID())
}

// Next returns the block that follows b in the text, or nil.
func (b *Block) Next() *Block { return b.next }

// Prev returns the block that precedes b in the text, or nil.
func (b *Block) Prev() *Block { return b.prev }

// First returns the first instruction.
func (b *Block) First() *Value { return b.first }

// Last returns the last instruction, even if it is no terminator.
func (b *Block) Last() *Value { return b.last }

// Term returns the terminator, or nil if there is none yet.
func (b *Block) Term() *Value {
	if b.last == nil || !b.last.Op.IsTerminator() {
		return nil
	}
	return b.last
}

// HasPhis reports whether b starts with a phi.
func (b *Block) HasPhis() bool { return b.first != nil && b.first.Op == OpPhi }

// FirstNonPhi returns the instruction after the phis.
func (b *Block) FirstNonPhi() *Value {
	v := b.first
	if b.latePhi != nil {
		v = b.latePhi.next
	}
	for v != nil && v.Op == OpPhi {
		v = v.next
	}
	return v
}

// InsertionPoint returns the first instruction that ordinary code may precede:
// the one after the phis and any pad. A catchswitch's block has none.
func (b *Block) InsertionPoint() *Value {
	v := b.FirstNonPhi()
	if v != nil && v.Op.IsPad() {
		return v.next
	}
	return v
}

// IsPad reports whether only unwinding reaches b.
func (b *Block) IsPad() bool {
	v := b.FirstNonPhi()
	return v != nil && v.Op.IsPad()
}

// Instrs yields the instructions in order. The loop may erase or move the one in hand, or the one after
// it, but not both; what it inserts just after the one in hand is skipped.
func (b *Block) Instrs() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for v := b.first; v != nil; {
			next := v.next
			if !yield(v) {
				return
			}
			if next != nil && next.block != b {
				next = v.next
			}
			v = next
		}
	}
}

// Backward yields the instructions from last to first, on the terms of [Block.Instrs].
func (b *Block) Backward() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for v := b.last; v != nil; {
			prev := v.prev
			if !yield(v) {
				return
			}
			if prev != nil && prev.block != b {
				prev = v.prev
			}
			v = prev
		}
	}
}

// List returns the instructions as they are now, for a loop that may edit any of them.
func (b *Block) List() []*Value { return slices.AppendSeq(make([]*Value, 0, b.size), b.Instrs()) }

// Phis yields the phis. The loop may erase the one in hand.
func (b *Block) Phis() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for v := b.first; v != nil && v.Op == OpPhi; {
			next := v.next
			if !yield(v) {
				return
			}
			v = next
		}
	}
}

// Succs returns the target of each edge out of b. It is read-only, and an edit spoils it.
func (b *Block) Succs() []*Block {
	if b.exits == nil {
		return nil
	}
	return b.exits.blocks
}

// Preds returns the source of each edge into b, in no promised order. It is read-only, and an edit spoils it.
func (b *Block) Preds() []*Block { return b.preds }

// SinglePred returns the source of b's only incoming edge, or nil.
func (b *Block) SinglePred() *Block {
	if len(b.preds) != 1 {
		return nil
	}
	return b.preds[0]
}

// SingleSucc returns the target of b's terminator if that is an unconditional branch, or nil.
func (b *Block) SingleSucc() *Block {
	if b.last == nil || b.last.Op != OpBr {
		return nil
	}
	return b.last.Succ(0)
}

// UniquePred returns the block that all of b's incoming edges come from, or nil.
func (b *Block) UniquePred() *Block {
	if len(b.preds) == 0 || slices.ContainsFunc(b.preds, func(p *Block) bool { return p != b.preds[0] }) {
		return nil
	}
	return b.preds[0]
}

func (b *Block) linkEdge(to *Block) {
	to.preds = append(to.preds, b)
	b.Func.noteEdge(b, to)
}

func (b *Block) unlinkEdge(to *Block) {
	// Searching from both ends makes removal cheap in either order.
	last := len(to.preds) - 1
	for i := 0; ; i++ {
		if to.preds[last-i] == b {
			to.preds[last-i] = to.preds[last]
			to.preds = to.preds[:last]
			break
		}
		if to.preds[i] == b {
			to.preds[i] = to.preds[0]
			to.preds = to.preds[1:]
			break
		}
	}
	b.Func.noteEdge(b, to)
}

// RemoveFromPhis drops one entry for pred from each of b's phis. Call it for each edge that is removed.
func (b *Block) RemoveFromPhis(pred *Block) {
	for phi := range b.Phis() {
		phi.RemoveIncoming(phi.IndexFrom(pred))
	}
}

// RenameInPhis makes b's phis take from one block what they took from another.
func (b *Block) RenameInPhis(old, with *Block) {
	for phi := range b.Phis() {
		phi.ReplaceBlock(old, with)
	}
}

// CopyInPhis gives each of b's phis an entry for a new edge from pred, with the value that it takes from model.
func (b *Block) CopyInPhis(model, pred *Block) {
	for phi := range b.Phis() {
		phi.AddIncoming(phi.ArgFrom(model), pred)
	}
}
