package ir

// A Table maps dense ids, of values or of blocks, to T. The zero Table is empty, and it grows as it is written.
type Table[T any] []T

// Get returns the entry for an id, or the zero T.
func (t Table[T]) Get(id int) T {
	if id < len(t) {
		return t[id]
	}
	var zero T
	return zero
}

// At returns the address of the entry for an id, valid until the table next grows.
func (t *Table[T]) At(id int) *T {
	if id >= len(*t) {
		t.grow(id + 1)
	}
	return &(*t)[id]
}

// grow doubles the room, where append would add a quarter and copy five times as much in all.
func (t *Table[T]) grow(length int) {
	if length > cap(*t) {
		*t = append(make([]T, 0, max(length, 2*cap(*t))), *t...)
	}
	old := len(*t)
	*t = (*t)[:length]
	clear((*t)[old:])
}

// Set replaces the entry for an id.
func (t *Table[T]) Set(id int, entry T) { *t.At(id) = entry }

// A Set is a set of dense ids, one bit each. The zero Set is empty, and it grows as it is written.
type Set []uint64

// Has reports whether id is in the set.
func (s Set) Has(id int) bool { return Table[uint64](s).Get(id>>6)>>(id&63)&1 != 0 }

// Add puts id in the set, and reports whether it was new.
func (s *Set) Add(id int) bool {
	if id>>6 >= len(*s) {
		s.grow(id)
	}
	word, bit := &(*s)[id>>6], uint64(1)<<(id&63)
	added := *word&bit == 0
	*word |= bit
	return added
}

// grow makes room for an id. Most sets are of a function's blocks, and need no second allocation.
func (s *Set) grow(id int) {
	const leastWords = 4
	if cap(*s) == 0 {
		*s = make(Set, 0, max(leastWords, id>>5))
	}
	(*Table[uint64])(s).grow(id>>6 + 1)
}

// Remove takes id out of the set.
func (s Set) Remove(id int) {
	if id>>6 < len(s) {
		s[id>>6] &^= 1 << (id & 63)
	}
}
