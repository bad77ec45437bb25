package check

import (
	"slices"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// A buffer's extent, as offsets into its span. Pointers lead to about the anchor.
const (
	anchor                   = 1 << 16
	usualBefore, usualAfter  = 256, 2048
	largeBefore, largeAfter  = 1 << 12, 1 << 17
	maxBuffers, maxLinkDepth = 64, 5
)

// A buffer is memory that an input points to. Its content is a function of its seed and the offset.
type buffer struct {
	low, high int64
	seed      dice
	style     style
	links     []link
	depth     int         // the pointers between it and an argument
	fresh     bool        // a call made it, and nothing outside can reach it unless the function says where it is
	attrs     *ir.AttrSet // of the parameter that it was made for
}

// A link is a pointer that a buffer holds.
type link struct {
	offset, size int64
	address      uint64
}

// newBuffer adds a buffer and returns the address of its anchor, or null if there are too many.
func (in *input) newBuffer(d *dice, attrs *ir.AttrSet) uint64 {
	if len(in.buffers) == maxBuffers {
		return 0
	}
	in.buffers = append(in.buffers, &buffer{low: anchor - usualBefore, high: anchor + usualAfter, seed: dice(d.next()), style: in.style(d), attrs: attrs})
	return interp.BufferAddress(len(in.buffers)-1) + anchor
}

// keyedBuffer is newBuffer for one that every run must find again.
func (in *input) keyedBuffer(key string, attrs *ir.AttrSet) uint64 {
	index, ok := in.keyed[key]
	if !ok {
		d := in.seed.withText(key)
		if index = len(in.buffers); in.newBuffer(&d, attrs) == 0 {
			return 0
		}
		in.keyed[key], in.buffers[index].fresh = index, attrs.Has(ir.NoAlias)
	}
	return interp.BufferAddress(index) + anchor
}

// enlarge grows the buffers among some objects, and reports whether there was one to grow.
func (in *input) enlarge(objects ...*interp.Object) (grown bool) {
	for _, o := range objects {
		if o != nil && o.Kind == interp.Buffer && in.buffers[o.Index].high < anchor+largeAfter {
			in.buffers[o.Index].low, in.buffers[o.Index].high, grown = anchor-largeBefore, anchor+largeAfter, true
		}
	}
	return grown
}

// tighten cuts each buffer down to what a machine's last run has relied on.
func (in *input) tighten(m *interp.Machine) {
	for i, b := range in.buffers {
		if o := m.Buffer(i); o != nil && o.Low <= o.High {
			b.low, b.high = b.low+o.Low, b.low+o.High
		} else {
			b.low, b.high = anchor, anchor
		}
	}
}

// attach gives an address its origin, making the buffer if this run has not met it yet.
func (w *world) attach(address uint64) interp.Cell {
	index := int((address - interp.BufferAddress(0)) / interp.BufferSpan)
	if address == 0 || index >= len(w.in.buffers) {
		return interp.Cell{Bits: address}
	}
	o := w.m.Buffer(index)
	if o == nil {
		b := w.in.buffers[index]
		o = w.m.NewBuffer(index, b.low, b.high-b.low)
		b.style.fill(o.Data, b.seed, b.low, w.before.Layout.BigEndian)
		for _, l := range b.links {
			if b.low <= l.offset && l.offset+l.size <= b.high {
				w.m.SetPointerAt(o, l.offset-b.low, l.size, w.attach(l.address))
			}
		}
	}
	return o.PointerTo(address)
}

// link decides what a pointer in a buffer leads to, the first time that it is loaded.
func (w *world) link(o *interp.Object, offset int64, t *ir.Type) {
	b := w.in.buffers[o.Index]
	l := link{offset: b.low + offset, size: t.StoreSize()}
	pristine := make([]byte, l.size)
	b.style.fill(pristine, b.seed, l.offset, w.before.Layout.BigEndian)
	for _, other := range b.links {
		if other.offset < l.offset+l.size && l.offset < other.offset+other.size {
			return
		}
	}
	if string(pristine) != string(o.Data[offset:offset+l.size]) {
		return
	}
	switch d := b.seed.with(uint64(l.offset)); {
	case b.depth >= maxLinkDepth || !w.in.tame && d.oneIn(8):
	case len(b.links) > 0 && b.links[len(b.links)-1].address != 0 && d.oneIn(3): // as with the start and end of an array
		l.address = b.links[len(b.links)-1].address + pick[uint64](&d, 0, 16, 48)
	default:
		if l.address = w.in.newBuffer(&d, nil); l.address != 0 {
			w.in.buffers[len(w.in.buffers)-1].depth = b.depth + 1
		}
	}
	b.links, w.linked = append(b.links, l), true
	w.m.SetPointerAt(o, offset, l.size, w.attach(l.address))
}

// attachAll returns a copy of a value whose pointers have their origins in this run.
func (w *world) attachAll(v interp.Value, t *ir.Type) interp.Value {
	v = append(interp.Value(nil), v...)
	leaves, _ := w.m.Leaves(t)
	for _, leaf := range leaves {
		if leaf.Type.IsPtr() && !v[leaf.Cell].Poison {
			v[leaf.Cell] = w.attach(v[leaf.Cell].Bits)
		}
	}
	return v
}

func (w *world) arguments() []interp.Value {
	if w.whole { // a pass may have done a constructor's work beforehand
		w.m.Construct()
	}
	if w.in.args == nil {
		w.in.makeArgs(w.m)
	}
	args := make([]interp.Value, len(w.in.args))
	for i, arg := range w.in.args {
		args[i] = w.attachAll(arg, w.entry.Params[i].Type)
	}
	return args
}

// Fill gives seeded content to a global that the module leaves to others, and on some inputs to one that they could have changed.
func (w *world) Fill(m *interp.Machine, o *interp.Object) {
	g := o.Global
	if other := w.otherVersion(g); other != nil && other.IsDeclaration() != g.IsDeclaration() {
		m.Halt(interp.Unclear, "it uses a variable whose definition was dropped")
	}
	d, constructed := w.in.seed.withText(g.Name()), w.whole && w.before.Lookup("llvm.global_ctors") != nil
	switch {
	case g.IsDeclaration() && g.ValueType.IsPtr():
		m.SetPointerAt(o, 0, o.Size, w.attach(w.in.keyedBuffer("@"+g.Name(), nil)))
	case g.IsDeclaration() || !g.Constant && !w.in.tame && w.isVisible(o) && !constructed && !holdsPointers(g.ValueType):
		clear(o.Undef)
		w.in.style(&d).fill(o.Data, d, 0, w.before.Layout.BigEndian)
	}
}

func holdsPointers(t *ir.Type) bool {
	return t.IsPtr() || t.Elem != nil && holdsPointers(t.Elem) || slices.ContainsFunc(t.Fields, holdsPointers)
}
