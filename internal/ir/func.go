package ir

import (
	"iter"
)

// A Func is a function, declared or defined. Its ValueType is its signature.
type Func struct {
	Global
	Params    []*Value
	Intrinsic Intrinsic // read-only
	Suspends  bool      // it was read with a call of llvm.coro.suspend, or of a variant, and has not been split

	CC                            string // the calling convention's keyword; "" is C's
	GC                            string
	Personality, Prefix, Prologue *Value

	attrs       Attrs
	owner       Owner
	published   Attrs  // what those see to whom the owner does not show it
	implied     *Attrs // what an intrinsic has, whatever is written
	defined     bool
	first, last *Block
	size        int
	blocks      int
	version     int
	journal     *Journal
	debug       *debugTables
	pending     []*Global

	globalUses        []*Use
	globalUsesVersion int

	valueSlab slab[Value]
	useSlab   slab[Use]
	edgeSlab  slab[edges]
	blockSlab slab[Block]
}

// An Owner edits some functions while other goroutines edit others, and says which of those may look at its own.
type Owner interface {
	// Shows reports whether the owner of another function, which may be nil, may read this one's. It may wait until that is safe.
	Shows(reader Owner) bool
}

// SetOwner hands f to an owner, or with nil takes it back. Whoever may not look at f meanwhile sees the attributes that it has now.
func (f *Func) SetOwner(owner Owner) { f.owner, f.published = owner, f.attrs }

// Owner returns f's owner, or nil.
func (f *Func) Owner() Owner { return f.owner }

// VisibleTo reports whether the goroutine that edits reader may look at f's body. If f has no owner it is always true, and only module passes may look.
func (f *Func) VisibleTo(reader *Func) bool {
	return f.owner == nil || reader != nil && f.owner.Shows(reader.owner)
}

// AttrsSeenBy returns f's attributes as a worker on reader may rely on them. They are read-only.
func (f *Func) AttrsSeenBy(reader *Func) *Attrs {
	switch {
	case f.implied != nil:
		return f.implied
	case f.VisibleTo(reader):
		return &f.attrs
	}
	return &f.published
}

// Attrs returns f's attributes as they are written. For another function than one's own, see [Func.AttrsSeenBy].
func (f *Func) Attrs() Attrs { return f.attrs }

// SetAttrs replaces f's attributes. Function and loop passes must not call it.
func (f *Func) SetAttrs(attrs Attrs) {
	if !f.attrs.Equal(attrs) {
		f.attrs = attrs
		f.version++
		if f.Intrinsic == OtherIntrinsic {
			f.implied = unknownIntrinsicAttrs(f, attrs)
		}
	}
}

// Has reports whether f has a function attribute.
func (f *Func) Has(kind AttrKind) bool { return f.attrs.Fn.Has(kind) }

// OptimizesForSize reports whether f is marked optsize or minsize.
func (f *Func) OptimizesForSize() bool { return f.attrs.Fn.HasAny(OptSize, MinSize) }

// NullIsValid reports whether f may access the null address of an address space.
func (f *Func) NullIsValid(addrSpace int) bool { return addrSpace != 0 || f.Has(NullPointerIsValid) }

// Result returns the type that f returns.
func (f *Func) Result() *Type { return f.ValueType.Elem }

// Define marks f as a definition, whose blocks are to follow.
func (f *Func) Define() { f.defined = true }

// DeleteBody turns a definition into an external declaration.
func (f *Func) DeleteBody() {
	for _, param := range f.Params {
		param.uses, param.numUses = nil, 0
	}
	f.first, f.last, f.size, f.blocks, f.debug, f.defined = nil, nil, 0, 0, nil, false
	f.valueSlab.free, f.useSlab.free, f.edgeSlab.free, f.blockSlab.free, f.globalUses = nil, nil, nil, nil, nil
	f.Linkage, f.Comdat, f.Meta = External, nil, nil
	f.Personality, f.Prefix, f.Prologue = nil, nil, nil
	f.version++
}

// Entry returns the entry block, or nil for a declaration.
func (f *Func) Entry() *Block { return f.first }

// LastBlock returns the block that ends the text.
func (f *Func) LastBlock() *Block { return f.last }

// Len returns the number of instructions.
func (f *Func) Len() int { return f.size }

// LiveBlocks returns the number of blocks that have not been erased.
func (f *Func) LiveBlocks() int { return f.blocks }

// GlobalUses returns the operands that may hold a global, in the order of the text. The slice is
// read-only. It is kept until the next edit, so for one function only one goroutine may ask at a time.
func (f *Func) GlobalUses() []*Use {
	if f.globalUsesVersion != f.version {
		uses := make([]*Use, 0, 32)
		for b := f.first; b != nil; b = b.next {
			for v := b.first; v != nil; v = v.next {
				for i := range v.args {
					if v.args[i].link == nil && v.args[i].value.MayHoldGlobal() {
						uses = append(uses, &v.args[i])
					}
				}
			}
		}
		f.globalUses, f.globalUsesVersion = append([]*Use(nil), uses...), f.version
	}
	return f.globalUses
}

// Blocks yields the blocks in the order of the text. The loop may add and erase any blocks.
func (f *Func) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		// An erased block keeps its link, which leads back into the list.
		for b := f.first; b != nil; b = b.next {
			if !b.erased && !yield(b) {
				return
			}
		}
	}
}

// Instrs yields the instructions of each block, on the terms of [Block.Instrs].
func (f *Func) Instrs() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for b := range f.Blocks() {
			for v := range b.Instrs() {
				if !yield(v) {
					return
				}
			}
		}
	}
}
