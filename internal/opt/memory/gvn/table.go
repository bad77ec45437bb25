package gvn

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxChain bounds the entries that one lookup examines. The newest come first, and a dominating twin is among those.
const maxChain = 24

// A key is an operation on operands: an instruction as it is, or as it would be on an edge or with another predicate.
type key struct {
	model *ir.Value
	pred  ir.Pred
	args  []*ir.Value
}

// A table finds the instructions that have been visited by what they compute.
type table struct {
	heads   []int32 // 1 + an index of entries
	entries []entry
	scratch []*ir.Value
}

type entry struct {
	value *ir.Value
	hash  uint32
	next  int32
}

func (t *table) reset(size int) {
	t.heads, t.entries = ir.Zeroed(t.heads, 1<<bits.Len(uint(size))), slices.Grow(t.entries[:0], size/2)
}

// keyOf returns an instruction's key, which lasts until the next call.
func (t *table) keyOf(v *ir.Value) key {
	t.scratch = v.AppendArgs(t.scratch[:0])
	return key{v, v.Pred(), t.scratch}
}

// hash does not depend on the order of the operands. It leaves out the ids of constants,
// which differ between runs, since the length of a chain can decide whether a twin is found.
func (k key) hash() uint32 {
	h := uint64(k.model.Op)
	if k.model.Op == ir.OpPhi {
		h += uint64(k.model.Block().ID()) << 8
	}
	for _, arg := range k.args {
		x := uint64(arg.Op)
		switch {
		case arg.IsLocal():
			x = uint64(arg.ID()) + 1<<40
		case arg.Op == ir.OpInt || arg.Op == ir.OpFloat:
			x = arg.Int().Uint64()
		case arg.IsGlobal():
			for _, c := range []byte(arg.Name()[max(len(arg.Name())-8, 0):]) {
				x = x*31 + uint64(c)
			}
		}
		x = (x + 1) * 0x9e3779b97f4a7c15
		h += x ^ x>>29
	}
	return uint32(h * 0xd1342543de82ef95 >> 32)
}

func (t *table) add(v *ir.Value) {
	h := t.keyOf(v).hash()
	head := &t.heads[int(h)&(len(t.heads)-1)]
	t.entries = append(t.entries, entry{v, h, *head})
	*head = int32(len(t.entries))
}

// like yields the instructions that compute a key, the newest first.
func (t *table) like(k key) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		h := k.hash()
		at := t.heads[int(h)&(len(t.heads)-1)]
		for budget := maxChain; at != 0 && budget > 0; budget-- {
			e := t.entries[at-1]
			if at = e.next; e.hash == h && k.matches(e.value) && !yield(e.value) {
				return
			}
		}
	}
}

func (k key) matches(v *ir.Value) bool {
	if v.Op != k.model.Op || v.NumArgs() != len(k.args) {
		return false
	}
	sameFrom := func(first int) bool {
		for i := first; i < len(k.args); i++ {
			if v.Arg(i) != k.args[i] {
				return false
			}
		}
		return true
	}
	swapped := len(k.args) >= 2 && v.Arg(0) == k.args[1] && v.Arg(1) == k.args[0] && sameFrom(2)
	switch {
	case v.Op.IsCompare():
		return v.Pred() == k.pred && sameFrom(0) || v.Pred() == k.pred.Swapped() && swapped
	case v.Op == ir.OpPhi:
		return v.Identical(k.model)
	case !sameFrom(0) && (!swapped || !v.Op.IsCommutative() && !v.Intrinsic().IsCommutative()):
		return false
	}
	return v.SameOperation(k.model)
}
