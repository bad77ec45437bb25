package ir

import "slices"

// An EditKind says what happened in an [Edit].
type EditKind uint8

// The kinds of edit. A move is a Removed followed by an Inserted.
const (
	Inserted EditKind = iota
	Removed           // taken out of its block, and perhaps erased
	Changed           // its operands, blocks, flags, metadata or the like
	Released          // it lost a use, and is otherwise as it was
)

// An Edit records one change to an instruction.
type Edit struct {
	Value *Value
	Kind  EditKind
}

// An Edge leads from a block to a successor.
type Edge struct{ From, To *Block }

// A Journal lists a function's edits in order. A reader remembers how far it
// has read, and later catches up; the lists only grow.
type Journal struct {
	edits []Edit
	read  int // how many of them a reader may have seen
	// Edges has each edge that was added or removed. An edge from a block to itself
	// also stands for erasing it, or ending it with a terminator that has no successors.
	Edges []Edge
	// Weakenings counts the edits that may have taken back a promise: a flag, or any metadata or attribute.
	// They are the only ones after which an instruction may have a value that it could not have before.
	Weakenings int
}

// Edits returns the edits so far. One that repeats the last may be left out, but only until this is called again.
func (j *Journal) Edits() []Edit {
	j.read = len(j.edits)
	return j.edits
}

// Journal returns the function's journal, starting one if none is open. Until then edits cost nothing.
func (f *Func) Journal() *Journal {
	if f.journal == nil {
		if f.journal, _ = f.Module().spareJournals.Get().(*Journal); f.journal == nil {
			f.journal = new(Journal)
		}
	}
	return f.journal
}

// CloseJournal stops recording. Whatever was reading the journal must be discarded.
func (f *Func) CloseJournal() {
	if j := f.journal; j != nil {
		// Growing a new journal for every function would be a tenth of all that gyre allocates.
		clear(j.edits)
		clear(j.Edges)
		j.edits, j.read, j.Edges, f.journal = j.edits[:0], 0, j.Edges[:0], nil
		f.Module().spareJournals.Put(j)
	}
}

// Version returns a number that grows with every edit of the function's body or attributes.
func (f *Func) Version() int { return f.version }

func (f *Func) note(kind EditKind, v *Value) {
	f.version++
	if j, edit := f.journal, (Edit{v, kind}); j != nil && (len(j.edits) == j.read || j.edits[len(j.edits)-1] != edit) {
		j.edits = push(j.edits, edit)
	}
}

func (f *Func) noteEdge(from, to *Block) {
	f.version++
	if j := f.journal; j != nil {
		j.Edges = push(j.Edges, Edge{from, to})
	}
}

// push is append that doubles the room however long the list is.
func push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)+64)
	}
	return append(list, item)
}

func (v *Value) weakened() {
	if v.block != nil && v.block.Func.journal != nil {
		v.block.Func.journal.Weakenings++
	}
}

func (v *Value) changed() {
	if v.block != nil {
		v.block.Func.note(Changed, v)
	} else if !v.IsInstr() {
		panic("ir: editing " + v.String() + ", which is no instruction")
	}
}
