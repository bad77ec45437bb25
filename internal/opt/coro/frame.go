package coro

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A field is a place in the frame.
type field struct {
	size, align, offset int64
}

// A frame holds the header, the promise, and then the other fields, the most aligned first so that little is padding.
type frame struct {
	size, align int64
	// slack is how many more bytes are allocated, so that a frame can start where it is aligned.
	slack int64

	fields    map[*ir.Value]*field // of objects and spilled values
	index     *field               // which suspension the coroutine waits at; nil if it has but one
	memory    *field               // what was allocated; nil if there is no slack
	addresses map[int64]*ir.Value  // by offset; they stand just after llvm.coro.begin
}

func fieldFor(t *ir.Type) *field { return &field{size: t.Size(), align: t.Align()} }

// indexType returns the narrowest of the usual integers that tells the suspensions apart.
func (c *coroutine) indexType() *ir.Type {
	width := 8
	for bits.Len(uint(len(c.suspensions))) > width {
		width *= 2
	}
	return c.Module().Int(width)
}

// allocatedAlign returns the alignment of the memory that the coroutine is given, or false if it asks for as much as it needs.
func (c *coroutine) allocatedAlign() (int64, bool) {
	stated := c.id.Arg(idAlign).Int().Int64()
	return cmp.Or(stated, 2*c.begin.Type.Size()), len(callsOf(c.Func, opAlign)) == 0
}

func (c *coroutine) layOut(objects []*ir.Value, spills []crossing) {
	m, fr := c.Module(), &c.frame
	*fr = frame{size: promiseOffset(m, 1), align: codePointer(m).Align(), fields: map[*ir.Value]*field{}, addresses: map[int64]*ir.Value{}}
	var fields []*field
	for _, object := range objects {
		size, align, _ := extentOf(object)
		f := &field{size: size, align: align}
		fr.fields[object] = f
		if object == c.id.Arg(idPromise) {
			fr.place(f)
		} else {
			fields = append(fields, f)
		}
	}
	allocated, isLimited := c.allocatedAlign()
	for _, spill := range spills {
		// A spilled value has no address of its own, so it is not worth aligning the frame for.
		f := fieldFor(spill.value.Type)
		f.align = min(f.align, allocated)
		fr.fields[spill.value], fields = f, append(fields, f)
	}
	if len(c.suspensions) > 1 {
		fr.index = fieldFor(c.indexType())
		fields = append(fields, fr.index)
	}
	for _, f := range fields {
		fr.align = max(fr.align, f.align)
	}
	if isLimited && fr.align > allocated {
		fr.slack, fr.memory = fr.align-allocated, fieldFor(c.begin.Type)
		fields = append(fields, fr.memory)
	}
	slices.SortStableFunc(fields, func(a, b *field) int { return cmp.Compare(b.align, a.align) })
	for _, f := range fields {
		fr.place(f)
	}
	fr.size = ir.AlignUp(fr.size, fr.align)
}

func (fr *frame) place(f *field) {
	f.offset = ir.AlignUp(fr.size, f.align)
	fr.size, fr.align = f.offset+f.size, max(fr.align, f.align)
}

// address returns a pointer at an offset from the frame. It is available wherever the frame is, since each part starts by computing it.
func (c *coroutine) address(offset int64) *ir.Value {
	if c.frame.addresses[offset] == nil {
		flags := inFrame
		if offset < 0 || offset > c.frame.size {
			flags = 0
		}
		c.frame.addresses[offset] = ir.Builder{Block: c.begin.Block(), Next: c.begin.Next()}.PtrOffset(flags, c.begin, offset)
	}
	return c.frame.addresses[offset]
}

func (c *coroutine) store(b ir.Builder, v *ir.Value, f *field) {
	b.Store(v, c.address(f.offset), f.align)
}

// answerSizes replaces llvm.coro.size and llvm.coro.align.
func (fr *frame) answerSizes(f *ir.Func) {
	for _, v := range callsOf(f, opSize) {
		v.Replace(v.Type.Int(fr.size + fr.slack))
	}
	for _, v := range callsOf(f, opAlign) {
		v.Replace(v.Type.Int(fr.align))
	}
}

// realign starts a frame that has slack at the first aligned address of its memory, and notes what is to be freed.
func (c *coroutine) realign(initialise ir.Builder) {
	b, memory := ir.Before(c.begin), c.begin.Arg(1)
	aligned := b.Intrinsic(ir.PtrMask, b.PtrOffset(0, memory, c.frame.slack), memory.Type.IndexType().Int(-c.frame.align))
	c.begin.SetArg(1, aligned)
	c.store(initialise, memory, c.frame.memory)
	for _, free := range usersOf(c.id, opFree) {
		uses, b := slices.Collect(free.Uses()), ir.After(free)
		allocated := b.Load(memory.Type, c.address(c.frame.memory.offset), c.frame.memory.align)
		freed := b.Select(b.Cmp(ir.EQ, free, free.Type.Zero()), free, allocated)
		for _, use := range uses {
			use.Set(freed)
		}
	}
}
