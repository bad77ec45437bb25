package check

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// At the end of a run, pointers to the heap are followed this deep, for this many bytes each and this many in all.
const (
	finalDepth      = 3
	bytesPerPointee = 1 << 12
	pointeesPerItem = 16
)

// An expectation is a value of the original, as far as the optimised code must have it too.
type expectation struct {
	cells    interp.Value // a pointer to a private object is all undef
	leaves   []interp.Leaf
	pointees []pointee
	escapes  bool // of a call's argument: the callee may keep it
}

// A pointee is what must be found behind a pointer that lies in a cell of a value, or at an offset of an image.
type pointee struct {
	at    int64
	image image
}

// An image is a copy of some of the original's memory.
type image struct {
	data     []byte
	open     []byte // the bits that may differ
	pointees []pointee
}

type objectImage struct {
	name    string
	address uint64
	image   image
}

func (w *world) expect(v interp.Value, t *ir.Type, depth int) expectation {
	e := expectation{cells: slices.Clone(v)}
	e.leaves, _ = w.m.Leaves(t)
	for _, leaf := range e.leaves {
		p := v[leaf.Cell]
		if o := w.m.ObjectOf(p); leaf.Type.IsPtr() && !p.Poison && (isPrivate(o) || o == nil && p.Origin != 0) {
			if e.cells[leaf.Cell].Undef = ^uint64(0); depth > 0 {
				e.pointees = append(e.pointees, pointee{int64(leaf.Cell), w.image(p, bytesPerPointee, depth-1)})
			}
		}
	}
	return e
}

// isMetBy reports whether a value refines the original's: poison allows anything, and an undef bit either value.
func (e expectation) isMetBy(v interp.Value) bool {
	return slices.EqualFunc(e.cells, v, func(want, got interp.Cell) bool {
		return want.Poison || !got.Poison && (want.Bits^got.Bits)&^want.Undef == 0
	})
}

// image copies the bytes from a pointer on, as far as its object goes.
func (w *world) image(p interp.Cell, limit int64, depth int) (im image) {
	o := w.m.ObjectOf(p)
	if o == nil || o.Dead || !p.IsDefined() || p.Bits-o.Base >= uint64(o.Size) {
		return im
	}
	w.m.Open(o)
	start := int64(p.Bits - o.Base)
	end := min(o.Size, start+limit)
	im.data, im.open = slices.Clone(o.Data[start:end]), slices.Clone(o.Undef[start:end])
	size := w.before.Ptr(0).Size()
	for i := start; i < end && (o.Poison != nil || o.Origins != nil); i++ {
		if o.Poison != nil && o.Poison[i] {
			im.open[i-start] = 0xff
		} else if o.Origins != nil && o.Origins[i] != 0 {
			target := w.m.ObjectOf(interp.Cell{Origin: o.Origins[i]})
			if target != nil && !isPrivate(target) {
				continue
			}
			im.open[i-start] = 0xff
			if depth > 0 && i%size == 0 && i+size <= end && len(im.pointees) < pointeesPerItem {
				if inner := w.m.PointerAt(o, i, size); inner.Origin != 0 {
					im.pointees = append(im.pointees, pointee{i - start, w.image(inner, bytesPerPointee, depth-1)})
				}
			}
		}
	}
	return im
}

func (w *world) comparePointees(e expectation, v interp.Value, place string) {
	for _, p := range e.pointees {
		w.compareImage(p.image, v[p.at], place)
	}
}

// compareImage holds the memory behind a pointer against the original's.
func (w *world) compareImage(im image, p interp.Cell, place string) {
	first := slices.IndexFunc(im.open, func(open byte) bool { return open != 0xff })
	o := w.m.ObjectOf(p)
	if o == nil || o.Dead || p.Poison || p.Bits-o.Base >= uint64(o.Size) {
		if first >= 0 {
			w.differ(place+" is valid memory", place+" is not")
		}
		return
	}
	w.m.Open(o)
	start := int64(p.Bits - o.Base)
	size := min(int64(len(im.data)), o.Size-start)
	identical := o.Poison == nil && bytes.Equal(im.data[:size], o.Data[start:start+size])
	for i := int64(0); i < size && !identical; i++ {
		poisoned := o.Poison != nil && o.Poison[start+i]
		if im.open[i] == 0xff || !poisoned && (im.data[i]^o.Data[start+i])&^im.open[i] == 0 {
			continue
		}
		offset, end := i, min(i+8, size)
		if start == 0 {
			offset = shownOffset(o, i)
		}
		got := fmt.Sprintf("% x", o.Data[start+i:start+end])
		if poisoned {
			got = "poison"
		}
		w.differ(fmt.Sprintf("%s has % x at byte %d", place, im.data[i:end], offset), fmt.Sprintf("%s has %s at byte %d", place, got, offset))
		return
	}
	for _, inner := range im.pointees {
		if pointerSize := w.before.Ptr(0).Size(); inner.at+pointerSize <= size {
			w.compareImage(inner.image, w.m.PointerAt(o, start+inner.at, pointerSize), "what "+place+" points to")
		}
	}
}

// compareMemory holds each visible object that either run has written against the original's.
func (w *world) compareMemory(original *world) {
	for _, side := range [...]*world{original, w} {
		for _, o := range side.m.Touched() {
			if !o.Written || !side.isVisible(o) || w.isDeadOnReturn(o) || w.difference != nil {
				continue
			}
			theirs := original.sameObject(o)
			if side == w && theirs.Written { // already compared
				continue
			}
			var im image
			if stop := original.m.Try(func() { im = original.image(theirs.Pointer(), theirs.Size, finalDepth) }); stop == nil {
				w.compareImage(im, w.sameObject(o).Pointer(), w.nameOf(o))
			}
		}
	}
}

func (w *world) isDeadOnReturn(o *interp.Object) bool {
	return o.Kind == interp.Buffer && w.in.buffers[o.Index].attrs.Has(ir.DeadOnReturn)
}

// shownOffset returns an offset into an object as messages give it: in a buffer, from where pointers lead.
func shownOffset(o *interp.Object, offset int64) int64 {
	if o.Kind == interp.Buffer {
		return int64(o.Base-interp.BufferAddress(o.Index)) + offset - anchor
	}
	return offset
}

// sameObject returns this run's version of a visible object.
func (w *world) sameObject(o *interp.Object) *interp.Object {
	if o.Kind == interp.Buffer {
		w.attach(o.Base)
		return w.m.Buffer(o.Index)
	}
	return w.m.Global(w.m.Module().Lookup(o.Global.Name()))
}

func (w *world) nameOf(o *interp.Object) string {
	if o.Kind == interp.Buffer {
		return "buffer" + formatInt(int64(o.Index))
	}
	return o.String()
}
