package bpf

import (
	"errors"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

// A step is a call that gives the address of a member or an element. Its last argument is that one's position in the source.
const (
	structStep = "llvm.preserve.struct.access.index"
	unionStep  = "llvm.preserve.union.access.index"
	arrayStep  = "llvm.preserve.array.access.index"
)

func isStep(v *ir.Value) bool {
	return calls(v, structStep) || calls(v, unionStep) || calls(v, arrayStep)
}

// An access is a step, and the steps that lead to it through nested records and arrays: p[1].a[2].b is one.
type access struct {
	call  *ir.Value
	outer *access // nil for the first step
	depth int
}

// accessOf returns the access that ends in a step. known holds those that have been found.
func accessOf(call *ir.Value, known map[*ir.Value]*access) *access {
	if known[call] != nil {
		return known[call]
	}
	a := &access{call: call}
	known[call] = a
	if from := withoutZeroOffsets(call.Arg(0)); isStep(from) {
		// Only unreachable code has a cycle of steps.
		if outer := accessOf(from, known); outer.first() != a && outer.leadsTo(a.container()) {
			a.outer, a.depth = outer, outer.depth+1
		}
	}
	return a
}

// withoutZeroOffsets looks through the decay of an array to a pointer.
func withoutZeroOffsets(p *ir.Value) *ir.Value {
	if base, offset := p.StripOffsets(); offset == 0 {
		return base
	}
	return p
}

func (a *access) first() *access {
	for a.outer != nil {
		a = a.outer
	}
	return a
}

func (a *access) base() *ir.Value { return a.first().call.Arg(0) }

func (a *access) isIndexing() bool { return calls(a.call, arrayStep) }

func (a *access) position() int64 { return int64(a.call.Arg(a.call.NumCallArgs() - 1).Int().Uint64()) }

// container returns the record, array or pointer that the last step goes into.
func (a *access) container() *ir.Node { return underlying(a.call.Meta(metaType)) }

// member returns the description of the member that the last step selects, or nil if it selects an element.
func (a *access) member() *ir.Node {
	if a.isIndexing() {
		return nil
	}
	return a.container().Field("elements").Ref().Op(int(a.position()))
}

// selected returns the type of what the last step selects; for an array of several dimensions, that of its innermost elements.
func (a *access) selected() *ir.Node {
	if a.isIndexing() {
		return underlying(baseOf(a.container()))
	}
	return underlying(a.member())
}

// leadsTo reports whether a further step into some type goes on from this one. After a cast it does not, but starts afresh.
func (a *access) leadsTo(t *ir.Node) bool {
	if isArray(a.container()) && isArray(t) {
		return a.selected() == underlying(baseOf(t))
	}
	return t != nil && tagOf(t) != "pointer_type" && a.selected() == t
}

// layout returns the type of the IR that a step into a struct or an array is computed with.
func (a *access) layout() *ir.Type { return a.call.ArgAttr(0, ir.ElementType).Type }

// stride returns the size of the elements that an indexing step counts.
func (a *access) stride() int64 {
	t := a.layout()
	for range a.call.Arg(1).Int().Uint64() {
		t = t.Member(0)
	}
	return t.Size()
}

// stepOffset returns the bytes that the last step adds.
func (a *access) stepOffset() int64 {
	switch {
	case a.isIndexing():
		return a.call.Arg(2).Int().Int64() * a.stride()
	case calls(a.call, structStep):
		return a.layout().Offset(int(a.call.Arg(1).Int().Uint64()))
	}
	return 0
}

// offset returns the bytes that all the steps add.
func (a *access) offset() (sum int64) {
	for ; a != nil; a = a.outer {
		sum += a.stepOffset()
	}
	return sum
}

// onlyIndexes reports whether no step so far has selected a member.
func (a *access) onlyIndexes() bool { return a == nil || a.isIndexing() && a.outer.onlyIndexes() }

// root returns the outermost record, by which the loader finds the access; or nil if there is none, so that nothing can move.
func (a *access) root() *ir.Node {
	switch {
	case a.onlyIndexes():
		if element := a.selected(); isRecord(element) && bitsOf(element) > 0 {
			return element
		}
		return nil
	case a.outer == nil && a.member() != nil:
		return unqualified(a.call.Meta(metaType))
	case a.outer == nil:
		return nil
	}
	return a.outer.root()
}

// path returns the access string of a relocation: which of a row of roots, and then each position within that.
func (a *access) path() string {
	switch {
	case a == nil:
		return "0"
	case a.onlyIndexes():
		return strconv.FormatInt(8*a.offset()/bitsOf(a.root()), 10)
	}
	return a.outer.path() + ":" + strconv.FormatInt(a.position(), 10)
}

// A span is where a field lies: some bits of a unit, which is what a program would load to read it.
type span struct {
	unitOffset, unitSize int64 // in bytes
	skipped, bits        int64
}

func (a *access) span() (span, error) {
	member := a.member()
	switch {
	case a.isIndexing():
		return span{a.offset(), a.stride(), 0, 8 * a.stride()}, nil
	case !isBitField(member):
		return span{a.offset(), bitsOf(member) / 8, 0, bitsOf(member)}, nil
	}
	// The unit of a bit-field is as large as the record is aligned.
	const widestLoad = 8
	size := max(bitsOf(member)/8, 1)
	if calls(a.call, structStep) {
		size = a.layout().Align()
	}
	size = min(size, widestLoad)
	start := numberOf(member, "offset")
	s := span{a.outer.offset() + start/(8*size)*size, size, start % (8 * size), numberOf(member, "size")}
	if s.skipped+s.bits > 8*size {
		return s, errors.New("no aligned load covers the bit-field")
	}
	return s, nil
}

// describe answers a question about the field that the access selects.
func (a *access) describe(kind relocation) (int64, error) {
	switch kind {
	case fieldExists:
		return 1, nil
	case fieldSigned:
		signed, err := isSigned(a.selected())
		if signed {
			return 1, nil
		}
		return 0, err
	}
	// The shifts take the field to the top of 64 bits that the unit has been loaded into, and then to the bottom.
	switch s, err := a.span(); {
	case err != nil:
		return 0, err
	case kind == fieldByteOffset:
		return s.unitOffset, nil
	case kind == fieldByteSize:
		return s.unitSize, nil
	case s.bits > 64:
		return 0, errors.New("the field has more than 64 bits")
	case kind == fieldRightShift:
		return 64 - s.bits, nil
	case a.call.Module().Layout.BigEndian:
		return 64 - 8*s.unitSize + s.skipped, nil
	default:
		return 64 - s.skipped - s.bits, nil
	}
}
