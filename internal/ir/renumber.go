package ir

import "math/bits"

// Renumber closes the gaps that erased values and blocks have left in the ids, if they are many, and keeps the
// order. That makes side tables small again. The journal must be closed, and nothing that holds an id may be in use.
func (f *Func) Renumber() {
	if live := len(f.Params) + f.size; f.first == nil || f.NumValues() < live+live/4+16 {
		return
	}
	values, blocks := newRanking(f.NumValues()), newRanking(f.NumBlocks())
	pinned := false
	for _, param := range f.Params {
		values.Add(param.ID())
	}
	for b := f.first; b != nil; b = b.next {
		blocks.Add(b.ID())
		pinned = pinned || b.pinned
		for v := b.first; v != nil; v = v.next {
			values.Add(v.ID())
		}
	}
	f.valueSlab.used = values.count()
	for b := f.first; b != nil; b = b.next {
		for v := b.first; v != nil; v = v.next {
			v.id = values.rank(v.id)
		}
	}
	if d := f.debug; d != nil {
		d.before, d.watchers = squeeze(d.before, values.Set), squeeze(d.watchers, values.Set)
	}
	if !pinned { // a blockaddress is interned by its block's id
		f.blockSlab.used = blocks.count()
		for b := f.first; b != nil; b = b.next {
			b.id = blocks.rank(b.id)
		}
	}
}

// A ranking says how many of a set's ids are below a given one.
type ranking struct {
	Set
	below []int32 // for each word of the set
}

func newRanking(ids int) ranking { return ranking{Set: make(Set, ids/64+1)} }

// count returns the size of the set, and must come before rank.
func (r *ranking) count() (n int) {
	r.below = make([]int32, len(r.Set))
	for i, word := range r.Set {
		r.below[i], n = int32(n), n+bits.OnesCount64(word)
	}
	return n
}

func (r *ranking) rank(id int32) int32 {
	return r.below[id>>6] + int32(bits.OnesCount64(r.Set[id>>6]&(1<<(id&63)-1)))
}

// squeeze keeps the entries of some ids, side by side.
func squeeze[T any](t Table[T], ids Set) Table[T] {
	kept := t[:0]
	for id, entry := range t {
		if ids.Has(id) {
			kept = append(kept, entry)
		}
	}
	clear(t[len(kept):])
	return kept
}
