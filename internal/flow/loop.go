package flow

import (
	"container/list"
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Loop is a natural loop. Its fields are read-only. It describes the control flow as of the
// last [Graph.Loops], which never overwrites a slice that has been handed out.
type Loop struct {
	Header *ir.Block
	Parent *Loop
	Depth  int // 1 for an outermost loop
	ID     int // dense, and never reused

	blocks   []*ir.Block // nil after a splice, until they are asked for
	children []*Loop
	size     int

	owner *Loops
	root  *Loop
	skip  *Loop // an ancestor, such that any other is a logarithmic number of steps away
	gone  bool

	// Of an outermost loop: where it stands among the others, and whether its blocks are chained for splicing.
	place   *list.Element
	chained bool
}

// Blocks returns the header first, and each block before its successors but for back
// edges. It includes the blocks of inner loops, each loop's side by side.
func (l *Loop) Blocks() []*ir.Block {
	if l.blocks == nil {
		l.unchain()
	}
	return l.blocks
}

// NumBlocks returns the length of [Loop.Blocks], in constant time.
func (l *Loop) NumBlocks() int { return l.size }

// Children returns the loops directly in l, in the order of [Loop.Blocks].
func (l *Loop) Children() []*Loop {
	l.Blocks()
	return l.children
}

// IsGone reports whether the loop had ceased to exist at the last [Graph.Loops].
func (l *Loop) IsGone() bool { return l.gone }

// IsInnermost reports whether l holds no other loop.
func (l *Loop) IsInnermost() bool { return len(l.Children()) == 0 }

// String returns the header's name.
func (l *Loop) String() string { return l.Header.String() }

// Encloses reports whether inner is l or lies in it. No loop encloses nil.
func (l *Loop) Encloses(inner *Loop) bool {
	return inner != nil && inner.ancestorAt(l.Depth) == l
}

// ancestorAt returns the loop around l at some depth, or l if that is no deeper.
func (l *Loop) ancestorAt(depth int) *Loop {
	for l.Depth > depth {
		if l.skip.Depth >= depth {
			l = l.skip
		} else {
			l = l.Parent
		}
	}
	return l
}

// hangFrom makes l a child of parent, or outermost if that is nil. The skips are those of Myers, "An applicative random-access stack".
func (l *Loop) hangFrom(parent *Loop) {
	l.Parent, l.Depth, l.root, l.skip, l.chained = parent, 1, l, l, false
	if parent != nil {
		l.Depth, l.root, l.skip = parent.Depth+1, parent.root, parent
		if hop := parent.skip; parent.Depth-hop.Depth == hop.Depth-hop.skip.Depth {
			l.skip = hop.skip
		}
	}
}

// Contains reports whether b is one of l's blocks.
func (l *Loop) Contains(b *ir.Block) bool { return l.Encloses(l.owner.Of(b)) }

// Owns reports whether b is one of l's blocks and in no inner loop.
func (l *Loop) Owns(b *ir.Block) bool { return l.owner.Of(b) == l }

// Defines reports whether v is an instruction in l. Any other value is invariant in l.
func (l *Loop) Defines(v *ir.Value) bool { return v.Block() != nil && l.Contains(v.Block()) }

// HasInvariantArgs reports whether l defines none of v's operands.
func (l *Loop) HasInvariantArgs(v *ir.Value) bool { return !v.AnyArg(l.Defines) }

// Instrs yields the instructions of each of l's blocks, on the terms of [ir.Block.Instrs].
func (l *Loop) Instrs() iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for _, b := range l.Blocks() {
			for v := range b.Instrs() {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// soleHeaderPred returns the one predecessor of the header that is inside, or outside, the loop.
func (l *Loop) soleHeaderPred(inside bool) *ir.Block {
	var sole *ir.Block
	for _, pred := range l.Header.Preds() {
		if l.Contains(pred) == inside {
			if sole != nil && sole != pred {
				return nil
			}
			sole = pred
		}
	}
	return sole
}

// Entering returns the only block that enters l, or nil.
func (l *Loop) Entering() *ir.Block { return l.soleHeaderPred(false) }

// Preheader returns the only block that enters l, if it does nothing but jump there; or nil.
func (l *Loop) Preheader() *ir.Block {
	if b := l.Entering(); b != nil && b.SingleSucc() != nil {
		return b
	}
	return nil
}

// Latch returns the only block that branches back to the header, or nil.
func (l *Loop) Latch() *ir.Block { return l.soleHeaderPred(true) }

// Latches returns the blocks that branch back to the header.
func (l *Loop) Latches() []*ir.Block {
	return distinct(slices.DeleteFunc(slices.Clone(l.Header.Preds()), func(b *ir.Block) bool { return !l.Contains(b) }))
}

// IsExiting reports whether a block of l has an edge that leaves it.
func (l *Loop) IsExiting(b *ir.Block) bool {
	return slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return !l.Contains(succ) })
}

// Exiting returns the blocks of l that have an edge out of it, in the order of Blocks.
func (l *Loop) Exiting() []*ir.Block {
	var exiting []*ir.Block
	for _, b := range l.Blocks() {
		if l.IsExiting(b) {
			exiting = append(exiting, b)
		}
	}
	return exiting
}

// Exits returns the blocks outside l that it branches to, each once.
func (l *Loop) Exits() []*ir.Block { return l.appendExits(nil) }

// appendExits fills an empty list with the exits.
func (l *Loop) appendExits(exits []*ir.Block) []*ir.Block {
	for _, b := range l.Blocks() {
		for _, succ := range b.Succs() {
			if !l.Contains(succ) {
				exits = append(exits, succ)
			}
		}
	}
	return distinct(exits)
}

// A set costs as much as the function is large, so a few blocks are searched instead.
const few = 16

func distinct(blocks []*ir.Block) []*ir.Block {
	if len(blocks) < 2 {
		return blocks
	}
	if len(blocks) <= few {
		kept := blocks[:0]
		for _, b := range blocks {
			if !slices.Contains(kept, b) {
				kept = append(kept, b)
			}
		}
		return kept
	}
	var seen ir.Set
	return slices.DeleteFunc(blocks, func(b *ir.Block) bool { return !seen.Add(b.ID()) })
}

// IsDedicatedExit reports whether only l branches to an exit block.
func (l *Loop) IsDedicatedExit(exit *ir.Block) bool {
	return !slices.ContainsFunc(exit.Preds(), func(pred *ir.Block) bool { return !l.Contains(pred) })
}

// IsSimplified reports whether l has a preheader, one back edge, and exit blocks that only it branches to.
func (l *Loop) IsSimplified() bool {
	if len(l.Header.Preds()) != 2 || l.Preheader() == nil {
		return false
	}
	return !slices.ContainsFunc(l.appendExits(make([]*ir.Block, 0, few)), func(exit *ir.Block) bool { return !l.IsDedicatedExit(exit) })
}

// IsRotated reports whether l has one latch, and that can leave it.
func (l *Loop) IsRotated() bool {
	latch := l.Latch()
	return latch != nil && l.IsExiting(latch)
}

// Escape returns a reachable use outside l of a value defined in it, which breaks loop-closed SSA form; or nil.
func (l *Loop) Escape() *ir.Use {
	for v := range l.Instrs() {
		for use := range v.Uses() {
			if at := use.Block(); !l.Contains(at) && l.owner.dom.Reachable(at) && !v.Type.IsToken() {
				return use
			}
		}
	}
	return nil
}
