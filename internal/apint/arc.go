package apint

import "unique"

// An arc is a [Range] in machine words, for the operations that analyses repeat most. It is not empty, and has
// at most 64 bits, which its methods are given as a mask.
type arc struct{ first, last uint64 }

// arc returns r's bounds and the mask of its width. The mask is 0 if r is empty or too wide.
func (r Range) arc() (a arc, mask uint64) {
	a = arc{r.first.low, r.last.low}
	if rest := r.last.fields(); rest.width <= 64 && (a.first != 1 || a.last != 0) {
		mask = rest.mask
	}
	return a, mask
}

// arcs is [Range.arc] for two ranges of one width.
func (r Range) arcs(s Range) (a, b arc, mask uint64) {
	a, mask = r.arc()
	if s.first.low == 1 && s.last.low == 0 {
		mask = 0
	}
	return a, arc{s.first.low, s.last.low}, mask
}

// in returns a as a range of the width that a rest has.
func (a arc) in(rest unique.Handle[rest]) Range { return Range{Int{a.first, rest}, Int{a.last, rest}} }

func (a arc) extent(mask uint64) uint64 { return (a.last - a.first) & mask }

func (a arc) contains(x, mask uint64) bool { return (x-a.first)&mask <= a.extent(mask) }

func (a arc) covers(b arc, mask uint64) bool {
	start, end, extent := (b.first-a.first)&mask, (b.last-a.first)&mask, a.extent(mask)
	return extent == mask || start <= end && end <= extent
}

// least returns the smallest member, in the order that starts at origin: 0 for unsigned numbers, and the sign bit for signed ones.
func (a arc) least(origin uint64) uint64 {
	if a.first^origin > a.last^origin {
		return origin
	}
	return a.first
}

// greatest is the counterpart of least.
func (a arc) greatest(origin, mask uint64) uint64 {
	if a.first^origin > a.last^origin {
		return origin ^ mask
	}
	return a.last
}

func (a arc) add(b arc, mask uint64) arc {
	if a.extent(mask) >= mask-b.extent(mask) {
		return arc{0, mask}
	}
	return arc{(a.first + b.first) & mask, (a.last + b.last) & mask}
}

func (a arc) not(mask uint64) arc { return arc{a.last ^ mask, a.first ^ mask} }
