package interp

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// locate returns the object and offset of some bytes that must be there.
func (m *Machine) locate(p Cell, size int64) (*Object, int64) {
	m.defined(p, "the address")
	o := m.ObjectOf(p)
	switch {
	case o == nil && p.Origin != 0:
		m.undefined("the pointer leads to a stack object of a function that has returned")
	case o == nil && p.Bits < 1<<12:
		m.undefined("the pointer is null, or near it")
	case o == nil:
		m.undefined("the address %#x is in no object", p.Bits)
	case o.Dead && o.Kind != Stack:
		m.undefined("%v is used after it was freed", o)
	}
	offset := int64(p.Bits - o.Base)
	if offset < 0 || size < 0 || offset > o.Size-size {
		reason := fmt.Sprintf("%d bytes at offset %d are outside %v of %d bytes", size, offset, o, o.Size)
		panic(&Stop{Cause: Undefined, Reason: reason, At: m.at, Object: o})
	}
	o.Low, o.High = min(o.Low, offset), max(o.High, offset+size)
	return o, offset
}

// access is locate for bytes that are about to be read or written.
func (m *Machine) access(p Cell, size, align int64, writes bool) (*Object, int64) {
	o, offset := m.locate(p, size)
	if p.Bits&uint64(align-1) != 0 {
		m.undefined("the address %#x is not aligned to %d bytes", p.Bits, align)
	}
	if !o.ready {
		m.Open(o)
	}
	if writes {
		switch o.Written = true; {
		case o.readOnly:
			m.undefined("%v is constant, and is written", o)
		case o.Dead:
			m.undefined("%v is written outside its lifetime", o)
		case o.invariant:
			m.stop(Unclear, "memory that a load called invariant may have changed")
		}
	}
	if !m.opts.Audit {
		return o, offset
	}
	t := touch{o, offset, size, ir.Read}
	if writes {
		t.access = ir.Write
	}
	m.audit(p, t)
	if m.opts.Spoil != nil && !writes {
		return m.spoilt(t)
	}
	return o, offset
}

// word reads up to eight bytes.
func (m *Machine) word(o *Object, offset, size int64) (c Cell) {
	data, undef := o.Data[offset:offset+size], o.Undef[offset:offset+size]
	if m.module.Layout.BigEndian {
		for i := range data {
			c.Bits, c.Undef = c.Bits<<8|uint64(data[i]), c.Undef<<8|uint64(undef[i])
		}
	} else {
		for i := len(data) - 1; i >= 0; i-- {
			c.Bits, c.Undef = c.Bits<<8|uint64(data[i]), c.Undef<<8|uint64(undef[i])
		}
	}
	// Outside its lifetime a stack object may still be loaded from, since loads are speculated.
	c.Poison = o.Dead || o.Poison != nil && slices.Contains(o.Poison[offset:offset+size], true)
	return c
}

func (m *Machine) setWord(o *Object, offset, size int64, c Cell) {
	o.mark(offset, size, c)
	for i := range size {
		at := offset + i
		if m.module.Layout.BigEndian {
			at = offset + size - 1 - i
		}
		o.Data[at], o.Undef[at] = byte(c.Bits>>(8*i)), byte(c.Undef>>(8*i))
	}
}

// PointerAt reads a pointer from an object. It has an origin only if all its bytes agree on one.
func (m *Machine) PointerAt(o *Object, offset, size int64) Cell {
	c := m.word(o, offset, size)
	if o.Origins != nil && !slices.ContainsFunc(o.Origins[offset:offset+size], func(origin Origin) bool { return origin != o.Origins[offset] }) {
		c.Origin = o.Origins[offset]
	}
	return c
}

// SetPointerAt writes a pointer on the host's behalf.
func (m *Machine) SetPointerAt(o *Object, offset, size int64, p Cell) { m.setWord(o, offset, size, p) }

func bytesFor(bits int) int64 { return int64(bits+7) / 8 }

// wordAt returns where word i of a scalar lies within its bytes, and how many of them it has.
func (m *Machine) wordAt(bits, i int) (offset, size int64) {
	offset, size = int64(8*i), min(bytesFor(bits)-int64(8*i), 8)
	if m.module.Layout.BigEndian {
		offset = bytesFor(bits) - offset - size
	}
	return offset, size
}

func (m *Machine) getScalar(o *Object, offset int64, cells []Cell, leaf *Leaf) {
	if leaf.Type != nil && leaf.Type.IsPtr() {
		size := bytesFor(leaf.Bits)
		if o.Kind == Buffer && m.opts.BeforePointerLoad != nil && (o.Origins == nil || o.Origins[offset] == 0) {
			m.opts.BeforePointerLoad(o, offset, leaf.Type)
		}
		cells[0] = m.PointerAt(o, offset, size)
		return
	}
	cells = cells[:cellsFor(leaf.Bits)]
	poisoned := false
	for i := range cells {
		at, size := m.wordAt(leaf.Bits, i)
		c, mask := m.word(o, offset+at, size), lowMask(leaf.Bits-64*i)
		if c.Bits&^mask&^c.Undef != 0 && m.mode == Open { // it was not stored with this type
			c.Undef = mask
		}
		cells[i], poisoned = Cell{Bits: c.Bits & mask, Undef: c.Undef & mask}, poisoned || c.Poison
	}
	if poisoned {
		Value(cells).Poison()
	}
}

func (m *Machine) putScalar(o *Object, offset int64, cells []Cell, bits int) {
	for i, c := range cells[:cellsFor(bits)] {
		if m.mode == Open { // the bits that fill up the last byte are not specified
			c.Undef |= ^lowMask(bits - 64*i)
		}
		at, size := m.wordAt(bits, i)
		m.setWord(o, offset+at, size, c)
	}
}

func (m *Machine) get(o *Object, offset int64, v Value, s *shape) {
	for i := 0; i < len(s.leaves); i++ {
		leaf := &s.leaves[i]
		if leaf.packed == nil {
			m.getScalar(o, offset+leaf.offset, v[leaf.Cell:], leaf)
			continue
		}
		lanes := s.leaves[i:][:leaf.packed.Len]
		whole := Leaf{Bits: leaf.Bits * len(lanes)}
		cells := make([]Cell, cellsFor(whole.Bits))
		m.getScalar(o, offset+leaf.offset, cells, &whole)
		m.split(v, lanes, read(cells, whole.Bits), apint.Zero(whole.Bits))
		i += len(lanes) - 1
	}
}

func (m *Machine) put(o *Object, offset int64, v Value, s *shape) {
	for i := 0; i < len(s.leaves); i++ {
		leaf := &s.leaves[i]
		if leaf.packed == nil {
			m.putScalar(o, offset+leaf.offset, v[leaf.Cell:], leaf.Bits)
			continue
		}
		lanes := s.leaves[i:][:leaf.packed.Len]
		whole, poisoned := m.join(v, lanes)
		whole.poison = !poisoned.IsZero()
		cells := make([]Cell, cellsFor(whole.width()))
		write(cells, whole)
		m.putScalar(o, offset+leaf.offset, cells, whole.width())
		i += len(lanes) - 1
	}
}

func (m *Machine) loadNarrow(s *step, p Cell) Cell {
	var result [1]Cell
	o, offset := m.access(p, s.result.shape.size, s.align, false)
	m.getScalar(o, offset, result[:], &s.result.shape.leaves[0])
	return result[0]
}

func (m *Machine) storeNarrow(s *step, p, value Cell) {
	o, offset := m.access(p, s.args[0].shape.size, s.align, true)
	m.putScalar(o, offset, []Cell{value}, int(s.width))
}

func (m *Machine) loadValue(instr *ir.Value, p Cell, v Value, s *shape) {
	if s.size == 0 {
		return
	}
	o, offset := m.access(p, s.size, instr.Align(), false)
	if instr.Meta(ir.MetaInvariantLoad) != nil && m.mode == Open {
		if o.invariant = true; o.Written {
			m.stop(Unclear, "memory that a load called invariant may have changed")
		}
	}
	if m.get(o, offset, v, s); instr.Has(ir.Volatile) {
		m.opts.Host.Volatile(m, instr, p, v)
	}
}

func (m *Machine) storeValue(instr *ir.Value, p Cell, v Value, s *shape) {
	if s.size == 0 {
		return
	}
	o, offset := m.access(p, s.size, instr.Align(), true)
	if instr.AccessType().IsAggregate() { // its padding becomes undef
		m.ForgetBytes(o, offset, s.size)
	}
	if m.put(o, offset, v, s); instr.Has(ir.Volatile) {
		m.opts.Host.Volatile(m, instr, p, v)
	}
}

func (m *Machine) loadInstr(s *step, cells []Cell) {
	result := s.result.in(cells)
	m.loadValue(s.v, cells[s.x], result, s.result.shape)
	m.keepLoadPromises(s.v, result, s.result.shape)
}

// copyBytes is memmove.
func (m *Machine) copyBytes(to, from Cell, size int64, mayOverlap bool) {
	if size == 0 {
		return
	}
	source, start := m.access(from, size, 1, false)
	target, offset := m.access(to, size, 1, true)
	if !mayOverlap && source == target && start != offset && max(start-offset, offset-start) < size {
		m.undefined("the source and destination of a memcpy overlap")
	}
	m.spend(size / 16)
	if source.Dead {
		target.fill(offset, size, Cell{Poison: true})
		return
	}
	copy(target.Data[offset:], source.Data[start:start+size])
	copy(target.Undef[offset:], source.Undef[start:start+size])
	copyMarks(&target.Poison, source.Poison, target.Size, offset, start, size)
	copyMarks(&target.Origins, source.Origins, target.Size, offset, start, size)
}

// copyFields is a memcpy that has !tbaa.struct, in an open run. That says which bytes are one value, and so poison
// as a whole if at all, and which are padding, which may be copied or not.
func (m *Machine) copyFields(to, from Cell, size int64, mayOverlap bool, fields *ir.Node) {
	target, offset := m.locate(to, size)
	m.Open(target)
	isPoison := func(at, size int64) bool {
		return target.Poison != nil && slices.Contains(target.Poison[offset+at:][:size], true)
	}
	isPadding, wasPoison := make([]bool, size), make([]bool, size)
	for i := range size {
		isPadding[i], wasPoison[i] = true, isPoison(i, 1)
	}
	m.copyBytes(to, from, size, mayOverlap)
	for field := range m.fieldsOf(fields, size) {
		clear(isPadding[field.offset:][:field.size])
		if field.tag.isScalar() && isPoison(field.offset, field.size) {
			target.fill(offset+field.offset, field.size, Cell{Poison: true})
		}
	}
	for i := range size {
		if isPadding[i] {
			target.fill(offset+i, 1, Cell{Bits: junk & 0xff, Undef: 0xff, Poison: wasPoison[i] || isPoison(i, 1)})
		}
	}
}

func copyMarks[T any](to *[]T, from []T, toSize, offset, start, size int64) {
	switch {
	case from != nil:
		if *to == nil {
			*to = make([]T, toSize)
		}
		copy((*to)[offset:], from[start:start+size])
	case *to != nil:
		clear((*to)[offset : offset+size])
	}
}

// setBytes is memset.
func (m *Machine) setBytes(to, value Cell, size int64) {
	if size != 0 {
		o, offset := m.access(to, size, 1, true)
		m.spend(size / 16)
		o.fill(offset, size, Cell{Bits: value.Bits, Undef: value.Undef, Poison: value.Poison})
	}
}

// ReadBytes loads bytes that must be defined, as the C library would.
func (m *Machine) ReadBytes(from Cell, size int64) (data []byte) {
	for i := range size {
		data = append(data, m.byteAt(from, i))
	}
	return data
}

// WriteBytes stores defined bytes, as the program could.
func (m *Machine) WriteBytes(to Cell, data []byte) {
	if len(data) != 0 {
		o, offset := m.access(to, int64(len(data)), 1, true)
		o.fill(offset, int64(len(data)), Cell{})
		copy(o.Data[offset:], data)
	}
}
