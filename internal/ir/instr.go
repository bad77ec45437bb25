package ir

import (
	"cmp"
	"math/bits"
	"slices"
)

// edges holds the blocks of a terminator or phi.
type edges struct {
	blocks []*Block
	site   *CallSite // of an invoke or callbr
	small  [2]*Block
}

// Block returns the block that holds an instruction, or nil for any other value.
func (v *Value) Block() *Block { return v.block }

// Func returns the function that holds an inserted instruction or a parameter, or nil.
func (v *Value) Func() *Func {
	switch {
	case v.block != nil:
		return v.block.Func
	case v.Op == OpParam:
		return v.aux.(*Func)
	}
	return nil
}

// Next returns the following instruction of the block, or nil.
func (v *Value) Next() *Value { return v.next }

// Prev returns the preceding instruction of the block, or nil.
func (v *Value) Prev() *Value { return v.prev }

// Precedes reports, in constant time, whether v comes before w in their common block.
func (v *Value) Precedes(w *Value) bool { return v.bits < w.bits }

// ComparePlaces orders instructions of one block, as [Value.Precedes] does.
func ComparePlaces(v, w *Value) int { return cmp.Compare(v.bits, w.bits) }

// Opcode is Op, except that a constant expression answers like the instruction it stands for.
func (v *Value) Opcode() Op {
	if v.Op == OpExpr {
		return Op(v.sub)
	}
	return v.Op
}

// Flags returns v's flags.
func (v *Value) Flags() Flags { return v.flags }

// Has reports whether v has all of the given flags.
func (v *Value) Has(all Flags) bool { return v.flags&all == all }

// SetFlags replaces an instruction's flags, and returns it.
func (v *Value) SetFlags(flags Flags) *Value {
	if flags&NUSW == 0 {
		flags &^= InBounds
	}
	if v.flags&^flags&PoisonFlags != 0 {
		v.weakened()
	}
	if v.flags != flags {
		v.flags = flags
		v.changed()
	}
	return v
}

// AddFlags sets flags of an instruction, and returns it.
func (v *Value) AddFlags(flags Flags) *Value { return v.SetFlags(v.flags | flags) }

// DropFlags clears flags of an instruction.
func (v *Value) DropFlags(flags Flags) { v.SetFlags(v.flags &^ flags) }

// Pred returns a comparison's predicate.
func (v *Value) Pred() Pred { return Pred(v.sub) }

// SetPred replaces a comparison's predicate.
func (v *Value) SetPred(p Pred) { set(v, &v.sub, uint8(p)) }

// RMW returns an atomicrmw's operation.
func (v *Value) RMW() RMW { return RMW(v.sub) }

// SetRMW replaces an atomicrmw's operation.
func (v *Value) SetRMW(op RMW) { set(v, &v.sub, uint8(op)) }

func set[T comparable](v *Value, field *T, to T) {
	if *field != to {
		*field = to
		v.changed()
	}
}

// ElemType returns the type that a GEP indexes or an alloca holds, or a call's function type.
func (v *Value) ElemType() *Type { return v.elem }

// SetElemType replaces [Value.ElemType].
func (v *Value) SetElemType(t *Type) { set(v, &v.elem, t) }

// StatedAlign returns the alignment written on an alloca or memory access, or 0.
func (v *Value) StatedAlign() int64 { return 1 << v.alignLog >> 1 }

// Align returns the alignment of an alloca or memory access: the stated one, or else its type's.
func (v *Value) Align() int64 {
	switch {
	case v.alignLog != 0:
		return v.StatedAlign()
	case v.Op == OpAlloca:
		return v.elem.PreferredAlign()
	case v.Op == OpCmpXchg || v.Op == OpAtomicRMW:
		return v.AccessType().StoreSize()
	}
	return v.AccessType().Align()
}

// SetAlign states an alignment, a power of two, and returns v.
func (v *Value) SetAlign(align int64) *Value {
	set(v, &v.alignLog, uint8(bits.Len64(uint64(align))))
	return v
}

// Address returns the pointer that a load, store, cmpxchg or atomicrmw accesses, or nil.
func (v *Value) Address() *Value {
	switch v.Op {
	case OpLoad, OpCmpXchg, OpAtomicRMW:
		return v.Arg(0)
	case OpStore:
		return v.Arg(1)
	}
	return nil
}

// AccessType returns the type that a load, store, cmpxchg or atomicrmw moves.
func (v *Value) AccessType() *Type {
	switch v.Op {
	case OpStore:
		return v.Arg(0).Type
	case OpCmpXchg:
		return v.Arg(1).Type
	}
	return v.Type
}

// Ordering returns an atomic operation's ordering. For a cmpxchg it covers both success and failure, which may be the stronger.
func (v *Value) Ordering() Ordering {
	success, failure := v.SuccessOrdering(), v.FailureOrdering()
	if success == Release && failure == Acquire {
		return AcqRel
	}
	return max(success, failure)
}

// SuccessOrdering returns the ordering that is written first: for a cmpxchg, that of success.
func (v *Value) SuccessOrdering() Ordering { return Ordering(v.ordering & 15) }

// FailureOrdering returns the ordering of a cmpxchg that fails.
func (v *Value) FailureOrdering() Ordering { return Ordering(v.ordering >> 4) }

// SyncScope returns an atomic operation's scope, or "" for the whole system.
func (v *Value) SyncScope() string {
	if scope, ok := v.aux.(*string); ok {
		return *scope
	}
	return ""
}

// SetAtomic sets the orderings and scope of a memory access or fence.
func (v *Value) SetAtomic(success, failure Ordering, scope string) {
	v.ordering, v.aux = uint8(success|failure<<4), nil
	if scope != "" {
		v.aux = new(scope)
	}
	v.changed()
}

// IsSimple reports whether a memory access is neither volatile nor atomic.
func (v *Value) IsSimple() bool { return v.ordering == 0 && v.flags&Volatile == 0 }

// Indices returns the path of an extractvalue or insertvalue. It is read-only.
func (v *Value) Indices() []int { return *v.aux.(*[]int) }

// SetIndices replaces the path of an extractvalue or insertvalue.
func (v *Value) SetIndices(path []int) {
	v.aux = new(slices.Clone(path))
	v.changed()
}

// Mask returns the lanes that a shufflevector picks, with -1 for poison.
func (v *Value) Mask() []int {
	mask := make([]int, v.Type.Len)
	for i := range mask {
		mask[i] = -1
		if lane := v.Arg(2).Member(i); lane != nil && lane.Op == OpInt {
			mask[i] = int(lane.bits)
		}
	}
	return mask
}

// SameOperation reports whether two instructions differ at most in their
// operands, blocks, optional flags, metadata and location.
func (v *Value) SameOperation(w *Value) bool {
	if v.Op != w.Op || v.Type != w.Type || v.sub != w.sub || v.elem != w.elem || len(v.args) != len(w.args) ||
		v.ordering != w.ordering || v.alignLog != w.alignLog || (v.flags^w.flags)&^OptionalFlags != 0 {
		return false
	}
	switch {
	case !slices.EqualFunc(v.args, w.args, func(a, b Use) bool { return a.value.Type == b.value.Type }):
		return false
	case v.Op.IsCall():
		return v.Site().Equal(w.Site())
	case v.Op == OpExtractValue || v.Op == OpInsertValue:
		return slices.Equal(v.Indices(), w.Indices())
	}
	return v.SyncScope() == w.SyncScope()
}

// Identical reports whether two instructions have the same operation, operands and blocks.
// Before one stands in for the other, see rewrite.Merge.
func (v *Value) Identical(w *Value) bool {
	return v.Op == w.Op && slices.EqualFunc(v.args, w.args, func(a, b Use) bool { return a.value == b.value }) &&
		v.SameOperation(w) && slices.Equal(v.Blocks(), w.Blocks())
}

// Blocks returns a terminator's successors or a phi's incoming blocks. It is read-only, and an edit spoils it.
func (v *Value) Blocks() []*Block {
	if e, ok := v.aux.(*edges); ok {
		return e.blocks
	}
	return nil
}

// Succ returns successor i of a terminator.
func (v *Value) Succ(i int) *Block { return v.aux.(*edges).blocks[i] }

// SetSucc redirects successor i of a terminator. Like all edge edits here, it leaves phis to the caller.
func (v *Value) SetSucc(i int, to *Block) {
	slot := &v.aux.(*edges).blocks[i]
	if *slot == to {
		return
	}
	if v.block != nil {
		v.block.unlinkEdge(*slot)
		v.block.linkEdge(to)
	}
	*slot = to
	v.changed()
}

// ReplaceBlock redirects every edge of a terminator, or every entry of a phi, from one block to another.
func (v *Value) ReplaceBlock(old, with *Block) {
	for i, b := range v.Blocks() {
		if b != old {
			continue
		}
		if v.Op == OpPhi {
			v.SetIncoming(i, with)
		} else {
			v.SetSucc(i, with)
		}
	}
}

// SwapSuccs exchanges the targets of a conditional branch, and their weights.
func (v *Value) SwapSuccs() {
	blocks := v.Blocks()
	blocks[0], blocks[1] = blocks[1], blocks[0]
	if weights := v.BranchWeights(); len(weights) == 2 {
		v.SetBranchWeights(weights[1], weights[0])
	}
	v.changed()
	if v.block != nil {
		v.block.Func.noteEdge(v.block, blocks[0])
		v.block.Func.noteEdge(v.block, blocks[1])
	}
}

// AddSucc appends a successor to a terminator.
func (v *Value) AddSucc(to *Block) {
	e := v.aux.(*edges)
	e.blocks = append(e.blocks, to)
	if v.block != nil {
		v.block.linkEdge(to)
	}
	v.changed()
}

// RemoveLastSucc undoes [Value.AddSucc].
func (v *Value) RemoveLastSucc() {
	e := v.aux.(*edges)
	last := len(e.blocks) - 1
	if v.block != nil {
		v.block.unlinkEdge(e.blocks[last])
	}
	e.blocks = e.blocks[:last]
	v.changed()
}

// AddCase appends a case to a switch, and drops its branch weights.
func (v *Value) AddCase(value *Value, to *Block) {
	v.addArg(value)
	v.AddSucc(to)
	v.SetMeta(MetaProf, nil)
}

// RemoveCase drops the case at operand and successor i > 0 of a switch. The last case takes its place.
func (v *Value) RemoveCase(i int) {
	if weights := v.BranchWeights(); len(weights) == len(v.args) {
		weights[i] = weights[len(weights)-1]
		v.SetBranchWeights(weights[:len(weights)-1]...)
	}
	if v.block != nil {
		v.block.unlinkEdge(v.Succ(i))
	}
	v.removePair(i)
}

func (v *Value) removePair(i int) {
	e := v.aux.(*edges)
	last := len(e.blocks) - 1
	e.blocks[i] = e.blocks[last]
	e.blocks = e.blocks[:last]
	v.removeArg(i)
	v.changed()
}

// Incoming returns the block that a phi's operand i comes from.
func (v *Value) Incoming(i int) *Block { return v.aux.(*edges).blocks[i] }

// SetIncoming changes the block that a phi's operand i comes from.
func (v *Value) SetIncoming(i int, from *Block) { set(v, &v.aux.(*edges).blocks[i], from) }

// IndexFrom returns the position of a phi's first entry for a block, or -1.
func (v *Value) IndexFrom(from *Block) int { return slices.Index(v.Blocks(), from) }

// ArgFrom returns the value that a phi takes from a block, or nil.
func (v *Value) ArgFrom(from *Block) *Value {
	if i := v.IndexFrom(from); i >= 0 {
		return v.Arg(i)
	}
	return nil
}

// SetArgFrom replaces the value that a phi takes from a block, on each of its edges.
func (v *Value) SetArgFrom(from *Block, to *Value) {
	for i, b := range v.Blocks() {
		if b == from {
			v.SetArg(i, to)
		}
	}
}

// AddIncoming appends an entry to a phi, which needs one for each edge into its block.
func (v *Value) AddIncoming(value *Value, from *Block) {
	e := v.aux.(*edges)
	e.blocks = append(e.blocks, from)
	v.addArg(value)
	v.changed()
}

// RemoveIncoming drops entry i of a phi. The last entry takes its place.
func (v *Value) RemoveIncoming(i int) { v.removePair(i) }

// SoleValue reports whether a phi is trivial: itself aside, and any entries for which ignore holds, it merges at most
// one value, which is returned. ignore may be nil. It is for the caller to see that the value is available in place of the phi.
func (v *Value) SoleValue(ignore func(*Value) bool) (sole *Value, trivial bool) {
	for _, arg := range v.Args() {
		switch {
		case arg == v || arg == sole || ignore != nil && ignore(arg):
		case sole != nil:
			return nil, false
		default:
			sole = arg
		}
	}
	return sole, true
}
