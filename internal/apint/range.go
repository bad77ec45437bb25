package apint

// A Range is the set of integers met when counting up from a first value to a
// last one, wrapping if need be: in i8, [250, 3] holds ten values. It may be
// empty. Ranges are comparable with ==.
//
// An operation on ranges returns a superset of the results on their members.
type Range struct {
	// From any value but 0 round to the one before would be a second form of the full range. [1, 0] stands for the empty one.
	first, last Int
}

// Full returns the range of all values.
func Full(width int) Range {
	if uint(width) <= 64 {
		return arc{0, mask(width)}.in(plainRests[width])
	}
	return Range{Zero(width), AllOnes(width)}
}

// Empty returns the range of no values.
func Empty(width int) Range { return Range{Pack(width, 1, ""), Zero(width)} }

// Single returns the range of x alone.
func Single(x Int) Range { return Range{x, x} }

// Span returns the values from first up to and including last.
func Span(first, last Int) Range {
	if first.with(last.low+1) == first && !first.IsZero() && last.Plus(1) == first {
		return Full(first.Width())
	}
	return Range{first, last}
}

// HalfOpen returns the values from first up to but excluding end, as IR text
// writes a range. It is full when the two are equal.
func HalfOpen(first, end Int) Range { return Span(first, end.Plus(-1)) }

// Width returns the width of the members.
func (r Range) Width() int { return r.first.Width() }

// First returns the value at which r starts. Like the other bounds, it is zero for an empty range.
func (r Range) First() Int { return pick(r.IsEmpty(), r.last, r.first) }

// Last returns the value at which r stops.
func (r Range) Last() Int { return r.last }

// End returns the value after the last.
func (r Range) End() Int { return r.last.Plus(1) }

// Extent returns the number of members less one, which always fits the width.
func (r Range) Extent() Int { return r.last.Sub(r.First()) }

// IsEmpty reports whether r has no members.
func (r Range) IsEmpty() bool { return r.last.low == 0 && r.first == Int{1, r.last.rest} }

// IsFull reports whether r holds every value.
func (r Range) IsFull() bool {
	return r.first.low == 0 && r.last.low == r.last.fields().mask && (r.last.narrow() || r.first.IsZero() && r.last.IsAllOnes())
}

// Constant returns r's member if it has exactly one.
func (r Range) Constant() (Int, bool) { return r.First(), r.first == r.last }

// WrapsUnsigned reports whether r steps from the largest unsigned value to zero.
func (r Range) WrapsUnsigned() bool { return r.First().UGT(r.last) }

// WrapsSigned reports whether r steps from the largest signed value to the smallest.
func (r Range) WrapsSigned() bool { return r.First().SGT(r.last) }

// UMin returns the smallest member, unsigned.
func (r Range) UMin() Int {
	if a, mask := r.arc(); mask != 0 {
		return Int{a.least(0), r.last.rest}
	}
	return pick(r.first.UGT(r.last), Zero(r.Width()), r.first)
}

// UMax returns the largest member, unsigned.
func (r Range) UMax() Int {
	if a, mask := r.arc(); mask != 0 {
		return Int{a.greatest(0, mask), r.last.rest}
	}
	return pick(r.WrapsUnsigned(), AllOnes(r.Width()), r.last)
}

// SMin returns the smallest member, signed.
func (r Range) SMin() Int {
	if a, mask := r.arc(); mask != 0 {
		return Int{a.least(r.last.lowSign()), r.last.rest}
	} else if r.WrapsSigned() {
		return MinSigned(r.Width())
	}
	return r.First()
}

// SMax returns the largest member, signed.
func (r Range) SMax() Int {
	if a, mask := r.arc(); mask != 0 {
		return Int{a.greatest(r.last.lowSign(), mask), r.last.rest}
	} else if r.WrapsSigned() {
		return MaxSigned(r.Width())
	}
	return r.last
}

// IsNonNegative reports whether no member has its sign bit set.
func (r Range) IsNonNegative() bool { return !r.UMax().IsNegative() }

// IsNegative reports whether every member has its sign bit set.
func (r Range) IsNegative() bool { return r.IsEmpty() || r.UMin().IsNegative() }

// Contains reports whether x is a member.
func (r Range) Contains(x Int) bool {
	if a, mask := r.arc(); mask != 0 {
		return a.contains(x.low, mask)
	}
	return !r.IsEmpty() && x.Sub(r.first).ULE(r.Extent())
}

// Covers reports whether every member of s is a member of r.
func (r Range) Covers(s Range) bool {
	if a, mask := r.arc(); mask != 0 {
		return s.IsEmpty() || a.covers(arc{s.first.low, s.last.low}, mask)
	} else if s.IsEmpty() || r.IsFull() {
		return true
	}
	start, end := s.first.Sub(r.first), s.last.Sub(r.first)
	return !r.IsEmpty() && start.ULE(end) && end.ULE(r.last.Sub(r.first))
}

// Overlaps reports whether r and s share a member.
func (r Range) Overlaps(s Range) bool {
	return !r.IsEmpty() && !s.IsEmpty() && (r.Contains(s.first) || s.Contains(r.first))
}

// Complement returns exactly the values that r lacks.
func (r Range) Complement() Range {
	switch {
	case r.IsEmpty():
		return Full(r.Width())
	case r.IsFull():
		return Empty(r.Width())
	}
	return Range{first: r.End(), last: r.first.Plus(-1)}
}

// Union returns the smallest range that covers r and s.
func (r Range) Union(s Range) Range {
	switch {
	case r.Covers(s):
		return r
	case s.Covers(r):
		return s
	}
	best := Full(r.Width())
	for _, joined := range [...]Range{Span(r.first, s.last), Span(s.first, r.last)} {
		if joined.Covers(r) && joined.Covers(s) {
			best = smaller(best, joined)
		}
	}
	return best
}

// Intersect returns the smallest range that covers the members common to r and s.
func (r Range) Intersect(s Range) Range {
	if a, b, mask := r.arcs(s); mask != 0 && a.covers(b, mask) {
		return s
	} else if mask != 0 && b.covers(a, mask) {
		return r
	}
	common, exact := r.ExactIntersect(s)
	if !exact {
		return smaller(r, s)
	}
	return common
}

// ExactIntersect returns the members common to r and s, unless they form two separate runs.
func (r Range) ExactIntersect(s Range) (Range, bool) {
	switch {
	case r.Covers(s):
		return s, true
	case s.Covers(r):
		return r, true
	}
	switch startsInR, startsInS := r.Contains(s.first), s.Contains(r.first); {
	case startsInR && startsInS:
		return Range{}, false
	case startsInR:
		return Span(s.first, r.last), true
	case startsInS:
		return Span(r.first, s.last), true
	}
	return Empty(r.Width()), true
}

// ExactUnion returns the members of r and s, unless they form two separate runs.
func (r Range) ExactUnion(s Range) (Range, bool) {
	neither, exact := r.Complement().ExactIntersect(s.Complement())
	if !exact {
		return Range{}, false
	}
	return neither.Complement(), true
}

// smaller breaks a tie in favour of the range that starts lower, so that it is symmetric.
func smaller(r, s Range) Range {
	if r.IsEmpty() {
		return r
	}
	if order := r.Extent().UCmp(s.Extent()); !s.IsEmpty() && (order < 0 || order == 0 && r.first.ULE(s.first)) {
		return r
	}
	return s
}

// String returns r in the half-open form that LLVM prints.
func (r Range) String() string {
	switch {
	case r.IsEmpty():
		return "empty-set"
	case r.IsFull():
		return "full-set"
	}
	return "[" + r.first.String() + "," + r.End().String() + ")"
}
