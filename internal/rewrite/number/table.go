// Package number says whether two instructions compute the same, and finds them by that: value numbering, as
// in Briggs, Cooper and Simpson, "Value numbering". An instruction's number is simply the first that computes its value.
//
// Equality is of the operations alone. Whether one instruction may give way to the other is for package legal to say,
// and whether they read the same memory is for the pass.
package number

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxChain bounds the entries that one lookup examines. The newest come first, and a dominating twin is usually among those.
const maxChain = 24

// A Table finds instructions by what they compute.
type Table struct {
	heads   []int32 // 1 + an index of entries
	entries []entry
	scratch []*ir.Value
}

type entry struct {
	value *ir.Value
	hash  uint32
	next  int32
}

// Reset empties the table, and makes it fit for about this many instructions.
func (t *Table) Reset(size int) {
	t.heads, t.entries = ir.Zeroed(t.heads, 1<<bits.Len(uint(size))), slices.Grow(t.entries[:0], size/2)
}

// KeyOf returns an instruction's key. The caller may change it, and it lasts until the next call of KeyOf or [Table.Add].
func (t *Table) KeyOf(v *ir.Value) Key {
	t.scratch = v.AppendArgs(t.scratch[:0])
	return Key{v, v.Pred(), t.scratch}
}

func (t *Table) head(hash uint32) *int32 { return &t.heads[int(hash)&(len(t.heads)-1)] }

// Add enters an instruction.
func (t *Table) Add(v *ir.Value) {
	hash := t.KeyOf(v).hash()
	head := t.head(hash)
	t.entries = append(t.entries, entry{v, hash, *head})
	*head = int32(len(t.entries))
}

// Len returns the number of entries, for [Table.Truncate].
func (t *Table) Len() int { return len(t.entries) }

// Truncate forgets all but the first n entries, as a walk of the dominator tree does when it leaves a block.
func (t *Table) Truncate(n int) {
	for _, e := range slices.Backward(t.entries[n:]) {
		*t.head(e.hash) = e.next
	}
	t.entries = t.entries[:n]
}

// Find returns the newest instruction that computes a key and that the caller accepts, or nil. accept may be nil.
func (t *Table) Find(k Key, accept func(*ir.Value) bool) *ir.Value {
	hash := k.hash()
	at := *t.head(hash)
	for budget := maxChain; at != 0 && budget > 0; budget-- {
		e := t.entries[at-1]
		if e.hash == hash && k.matches(e.value) && (accept == nil || accept(e.value)) {
			return e.value
		}
		at = e.next
	}
	return nil
}

// StandIn prepares an instruction that [Table.Find] gave to stand for a later one.
func StandIn(earlier, later *ir.Value) {
	rewrite.MergeLater(earlier, later)
	// A GEP's flags speak of each step on the way, and two with one total offset may take different steps.
	if later.Op == ir.OpGEP && !earlier.Identical(later) && !stepsForward(earlier) {
		annotation.DropPoison(earlier)
	}
}

// stepsForward reports whether a GEP has only small indices that are not
// negative, so that its flags say no more than they would of its total offset.
func stepsForward(gep *ir.Value) bool {
	const maxIndexBits = 15 // no product of such an index overflows, even on a 16-bit target, unless the total does
	for i := 1; i < gep.NumArgs(); i++ {
		if index, _ := gep.Arg(i).AsInt(); index.IsNegative() || index.BitLen() > maxIndexBits {
			return false
		}
	}
	return true
}
