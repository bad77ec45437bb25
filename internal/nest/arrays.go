package nest

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// A lifted access remembers where it stood.
type lifted struct {
	*Access
	within   []*Loop
	location alias.Location
}

// A Span is the bytes from Base + Low up to Base + High.
type Span struct {
	Base      *ir.Value
	Low, High poly.Poly
}

// An Overlap is two spans that must be checked to be apart.
type Overlap [2]Span

// maxOverlaps bounds those that are checked.
const maxOverlaps = 32

// place returns the invariant pointer that an address is an offset from, and that offset; or nil.
func (x *lifter) place(pointer *ir.Value) (base *ir.Value, offset poly.Poly) {
	address := x.s.Of(pointer)
	if address.IntType() != x.Index {
		return nil, offset
	}
	base, offset = address.Base().Value, x.polyOf(address)
	if same := x.forwarded(base); same != base {
		inner, more := x.place(same)
		base, offset = inner, offset.Plus(more)
	}
	if base == nil || !x.isAffine(offset) || !x.canHoist(base) {
		return nil, offset
	}
	return x.need(base), offset
}

// access returns the model of a load or a store through a pointer, with a further offset; or nil if the address is not affine.
func (x *lifter) access(instr, pointer *ir.Value, further poly.Poly, t *ir.Type, align int64) *Access {
	base, offset := x.place(pointer)
	if base == nil {
		return nil
	}
	i := slices.IndexFunc(x.Arrays, func(a *Array) bool { return a.Base == base })
	if i < 0 {
		i, x.Arrays = len(x.Arrays), append(x.Arrays, &Array{Base: base})
	}
	a := &Access{Array: x.Arrays[i], Offset: offset.Plus(further), Type: t, Align: align, When: x.when, Instr: instr}
	a.Array.accesses = append(a.Array.accesses, lifted{a, slices.Clone(x.around), x.locate(instr, pointer)})
	return a
}

// locate returns what an instruction may access through a pointer, on any trip.
func (x *lifter) locate(instr, pointer *ir.Value) alias.Location {
	location := alias.At(pointer, alias.Anywhere, instr)
	return location.WithoutScopes(func(scope *ir.Node) bool { return slices.Contains(x.scopes, scope) })
}

// spans returns what an array's accesses may touch. Those whose bounds are a constant apart share one.
func (x *lifter) spans(array *Array) (spans []Span, ok bool) {
	for _, a := range array.accesses {
		if !x.KeepExact(a.Offset, a.within) {
			return nil, false
		}
		low, high := x.Range(a.Offset, a.within)
		spans = x.merge(spans, Span{array.Base, low, high.Offset(a.Type.StoreSize())})
	}
	return spans, true
}

// merge adds a span to a list, or widens one there if it can be told which of their ends lie further out.
func (x *lifter) merge(spans []Span, s Span) []Span {
	lesser := func(a, b poly.Poly) (poly.Poly, bool) {
		if x.Proves(a.Minus(b), nil) {
			return b, true
		}
		return a, x.Proves(b.Minus(a), nil)
	}
	for i, old := range spans {
		low, hasLow := lesser(old.Low, s.Low)
		negated, hasHigh := lesser(old.High.Scale(-1), s.High.Scale(-1))
		if hasLow && hasHigh {
			spans[i].Low, spans[i].High = low, negated.Scale(-1)
			return spans
		}
	}
	return append(spans, s)
}

// mayWrite reports whether a store to an array may reach a location.
func (x *lifter) mayWrite(array *Array, location alias.Location) bool {
	return array.IsWritten && slices.ContainsFunc(array.accesses, func(a lifted) bool { return x.aa.MayAlias(&a.location, &location) })
}

// separate assumes that each written array is apart from the other arrays, and from the fields that the check loads.
//
// Accesses of arrays will pass each other both ways, which type tags do not allow. A field's load only moves up.
func (x *lifter) separate() *why.Reason {
	someFieldMayChange := false
	for i, array := range x.Arrays {
		if !array.IsWritten {
			continue
		}
		for _, load := range x.lookups {
			if location := x.locate(load, load.Address()); x.mayWrite(array, location.Untyped()) {
				return why.Because("NotAffine", load, "the address of %v is not affine, and a store may change what it reads", load)
			}
		}
		own, ok := x.spans(array)
		var others []Span
		for j, other := range x.Arrays {
			mayMeet := func(a lifted) bool { return x.mayWrite(array, a.location.Untyped()) }
			if (j > i || !other.IsWritten) && slices.ContainsFunc(other.accesses, mayMeet) {
				spans, found := x.spans(other)
				others, ok = append(others, spans...), ok && found
			}
		}
		for _, f := range x.fields {
			if slices.ContainsFunc(f.loads, func(load *ir.Value) bool { return x.mayWrite(array, x.locate(load, load.Address())) }) {
				others, someFieldMayChange = append(others, Span{Base: f.first.Address(), High: poly.Const(f.first.Type.StoreSize())}), true
			}
		}
		if !ok || !x.addOverlaps(own, others) {
			store := array.accesses[0].Instr
			return why.Because("CheckCannotPass", store, "%v may touch the same memory as another array, and no run-time check can rule that out", store)
		}
	}
	return x.checkFields(someFieldMayChange)
}

func (x *lifter) addOverlaps(some, others []Span) bool {
	for _, a := range some {
		for _, b := range others {
			if a.Base.Type != b.Base.Type || !hasAddress(x.s, a.Base) {
				return false
			}
			x.Overlaps = append(x.Overlaps, Overlap{a, b})
		}
	}
	return len(x.Overlaps) <= maxOverlaps
}

func hasAddress(s *scev.Analysis, pointer *ir.Value) bool {
	return s.PtrToInt(s.Unknown(pointer)) != nil
}
