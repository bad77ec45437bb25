package interp

import (
	"slices"
	"sort"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

// An ObjectKind says where an [Object] came from.
type ObjectKind uint8

// The kinds of object.
const (
	Static ObjectKind = iota // a variable or function
	Buffer                   // made by the host, at the same address in every machine
	Heap
	Stack
)

// An Object is one allocation. The host may read it, and may write Data before the program has looked.
type Object struct {
	Kind   ObjectKind
	Global *ir.Global // of a static object
	Index  int        // of a buffer
	Base   uint64
	Size   int64

	Data    []byte
	Undef   []byte   // for each byte, its undef bits
	Poison  []bool   // nil if no byte is
	Origins []Origin // for each byte of a pointer; nil if there are none

	Written bool
	Dead    bool // freed, or outside its lifetime
	// Low and High enclose the offsets that the run has relied on being inside the object.
	Low, High int64

	origin    Origin
	ready     bool // Data is there
	readOnly  bool
	invariant bool // a load has said that the content never changes
	history
}

// A history is what an audit knows of an object.
type history struct {
	born, lastUse moment // an object that the run did not allocate is born at 0
	types         shadow[byteType]
	invariantRead struct {
		when         moment
		offset, size int64
	}
}

// An Origin says which object a pointer was derived from. A pointer with none, 0, may access whatever is at its address.
type Origin uint32

// generationBits is the part of an Origin that tells a stack object from those that had its place in the table before.
const generationBits = 9

// onLoan marks an Origin whose other bits are the index of a [loan].
const onLoan Origin = 1 << 31

// Pointer returns a pointer to the object's first byte.
func (o *Object) Pointer() Cell { return Cell{Bits: o.Base, Origin: o.origin} }

// PointerTo returns a pointer that has the object as its origin.
func (o *Object) PointerTo(address uint64) Cell { return Cell{Bits: address, Origin: o.origin} }

func (o *Object) String() string {
	if o.Kind == Static {
		return o.Global.Value.String()
	}
	return [...]string{Buffer: "a buffer", Heap: "a heap object", Stack: "a stack object"}[o.Kind]
}

// The address space. Everything fits 31 bits, unless pointers have 64.
const (
	bufferBase = 0x1000_0000
	staticBase = 0x2000_0000
	heapBase   = 0x4000_0000
	stackBase  = 0x6000_0000
	regionSize = 0x1fff_0000
	wideShift  = 14
	gap        = 16 // between objects, so that the end of one is never the start of another

	// BufferSpan is the room that each buffer has.
	BufferSpan = 1 << 20
)

// A region hands out addresses, each only once.
type region struct {
	objects    []*Object // in the order of allocation
	base, size uint64
	used       uint64
	downwards  bool
}

type memory struct {
	table       []*Object // by origin
	statics     []*Object // by address
	globals     map[*ir.Global]*Object
	touched     []*Object // the static objects that have content
	buffers     []*Object // by index
	labels      *Object   // the origin of block addresses: like anything on the heap, it has no address to rely on
	heap, stack region
	recycled    []*Object
	allocated   int64
	strayedFrom *Object
}

func (m *Machine) resetMemory() {
	for _, o := range m.touched {
		o.ready, o.Written, o.invariant, o.history = false, false, false, history{}
	}
	m.popStack(0)
	for _, objects := range [...][]*Object{m.heap.objects, m.buffers} {
		for _, o := range slices.Backward(objects) { // so that the next run finds each with room for its bytes
			if o != nil {
				m.recycle(o)
			}
		}
	}
	m.touched, m.buffers, m.allocated, m.strayedFrom = m.touched[:0], m.buffers[:0], 0, nil
	start := func(r *region, base uint64, addrSpace int) {
		*r = region{objects: r.objects[:0], base: base, size: regionSize, downwards: m.opts.Variant%2 == 1}
		if m.module.Ptr(addrSpace).BitSize() == 64 {
			r.base, r.size = r.base<<wideShift, r.size<<wideShift
		}
		r.used = uint64(m.opts.Variant) * 0x13579b
	}
	start(&m.heap, heapBase, 0)
	start(&m.stack, stackBase, m.module.Layout.AllocaSpace)
}

func (m *Machine) outOfMemory() {
	m.stop(OutOfMemory, "the run needs more than %d MiB", m.opts.Memory>>20)
}

// charge accounts for memory that is taken or given back.
func (m *Machine) charge(bytes int64) {
	if m.allocated += bytes; m.allocated > m.opts.Memory {
		m.outOfMemory()
	}
}

func (m *Machine) newObject(kind ObjectKind, base uint64, size int64) *Object {
	var o *Object
	if n := len(m.recycled); n > 0 {
		o, m.recycled = m.recycled[n-1], m.recycled[:n-1]
	} else {
		if len(m.table) >= int(onLoan>>generationBits) {
			m.stop(OutOfMemory, "the run makes too many objects")
		}
		o = &Object{origin: Origin(len(m.table)) << generationBits}
		m.table = append(m.table, o)
	}
	*o = Object{Kind: kind, Base: base, Size: size, Low: size, origin: o.origin, Data: o.Data, Undef: o.Undef}
	return o
}

func (m *Machine) recycle(o *Object) {
	const generations = 1<<generationBits - 1
	o.Dead, o.origin = true, o.origin&^generations|(o.origin+1)&generations
	m.recycled = append(m.recycled, o)
}

// provide gives an object its bytes, all zero.
func (m *Machine) provide(o *Object) {
	m.charge(o.Size)
	m.spend(o.Size / 256)
	if int64(cap(o.Data)) < o.Size {
		o.Data, o.Undef = newBytes(o.Size)
	}
	o.Data, o.Undef = o.Data[:o.Size], o.Undef[:o.Size]
	clear(o.Data)
	clear(o.Undef)
	o.Poison, o.Origins, o.ready = nil, nil, true
}

// The bytes of objects whose sizes lie between these are passed on from one machine to the next.
const pooledFrom, pooledSize = 1 << 15, 160 << 10

type pooledBytes [pooledSize]byte

var bytePool sync.Pool

func newBytes(size int64) (data, undef []byte) {
	one := func() []byte {
		if size < pooledFrom || size > pooledSize {
			return make([]byte, size)
		}
		if spare, ok := bytePool.Get().(*pooledBytes); ok {
			return spare[:]
		}
		return new(pooledBytes)[:]
	}
	return one(), one()
}

// Close lets other machines have this one's memory. Neither it nor its objects may be used again.
func (m *Machine) Close() {
	for _, o := range m.table[1:] {
		if cap(o.Data) == pooledSize && cap(o.Undef) == pooledSize {
			bytePool.Put((*pooledBytes)(o.Data[:pooledSize]))
			bytePool.Put((*pooledBytes)(o.Undef[:pooledSize]))
		}
		o.Data, o.Undef = nil, nil
	}
}

// allocate makes an undef object. Its address has the given alignment and, unless the variant says otherwise, no more.
func (m *Machine) allocate(kind ObjectKind, size uint64, align int64) *Object {
	r := &m.stack
	if kind == Heap {
		r = &m.heap
	}
	if m.opts.Variant == 2 {
		align *= 64
	}
	step := uint64(align)
	room := size + gap + 3*step
	if r.used += room; size > uint64(m.opts.Memory) || r.used > r.size {
		m.outOfMemory()
	}
	start := r.base + r.used - room
	if r.downwards {
		start = r.base + r.size - r.used
	}
	o := m.newObject(kind, (start+2*step-1)&^(2*step-1)+step, int64(size))
	r.objects, o.born = append(r.objects, o), m.now
	m.provide(o)
	m.ForgetBytes(o, 0, o.Size)
	return o
}

func (m *Machine) popStack(mark int) {
	for _, o := range m.stack.objects[mark:] {
		m.allocated -= o.Size
		m.recycle(o)
	}
	m.stack.objects = m.stack.objects[:mark]
}

// NewBuffer makes the zeroed buffer of an index, at an offset into the span that the index has.
func (m *Machine) NewBuffer(index int, offset, size int64) *Object {
	o := m.newObject(Buffer, BufferAddress(index)+uint64(offset), size)
	for len(m.buffers) <= index {
		m.buffers = append(m.buffers, nil)
	}
	o.Index, m.buffers[index] = index, o
	m.provide(o)
	return o
}

// BufferAddress returns where the span of a buffer starts.
func BufferAddress(index int) uint64 { return bufferBase + uint64(index)*BufferSpan }

// Buffer returns the buffer of an index, or nil if there is none yet.
func (m *Machine) Buffer(index int) *Object { return ir.Table[*Object](m.buffers).Get(index) }

// Touched returns the buffers, and the globals whose content the run has used.
func (m *Machine) Touched() []*Object {
	return slices.DeleteFunc(slices.Concat(m.buffers, m.touched), func(o *Object) bool { return o == nil })
}

// origin returns the object that a pointer was derived from, or nil if it has none or that has left the stack.
func (m *Machine) origin(p Cell) *Object {
	if l := m.loan(p.Origin); l != nil {
		p.Origin = l.root
	}
	if o := m.table[p.Origin>>generationBits]; o != nil && o.origin == p.Origin {
		return o
	}
	return nil
}

// ObjectOf returns the object that a pointer refers to, or nil.
func (m *Machine) ObjectOf(p Cell) *Object {
	if p.Origin != 0 {
		return m.origin(p)
	}
	objects, downwards := m.statics, false
	switch {
	case p.Bits < bufferBase:
		return nil
	case p.Bits < staticBase:
		return m.Buffer(int((p.Bits - bufferBase) / BufferSpan))
	case p.Bits-m.heap.base < m.heap.size:
		objects, downwards = m.heap.objects, m.heap.downwards
	case p.Bits-m.stack.base < m.stack.size:
		objects, downwards = m.stack.objects, m.stack.downwards
	}
	at := sort.Search(len(objects), func(i int) bool { return (objects[i].Base > p.Bits) != downwards })
	if !downwards {
		at--
	}
	if at >= 0 && at < len(objects) && p.Bits-objects[at].Base <= uint64(objects[at].Size) {
		return objects[at]
	}
	return nil
}

// ForgetBytes makes part of an object undef.
func (m *Machine) ForgetBytes(o *Object, offset, size int64) {
	c := Cell{Bits: junk & 0xff}
	if m.mode != Concrete {
		c.Undef = 0xff
	}
	o.fill(offset, size, c)
}

// fill sets each byte of a range to one byte's cell.
func (o *Object) fill(offset, size int64, c Cell) {
	for i := offset; i < offset+size; i++ {
		o.Data[i], o.Undef[i] = byte(c.Bits), byte(c.Undef)
	}
	o.mark(offset, size, c)
}

// mark gives a range of bytes a cell's poison and origin.
func (o *Object) mark(offset, size int64, c Cell) {
	if c.Poison && o.Poison == nil {
		o.Poison = make([]bool, o.Size)
	}
	if c.Origin != 0 && o.Origins == nil {
		o.Origins = make([]Origin, o.Size)
	}
	for i := offset; o.Poison != nil && i < offset+size; i++ {
		o.Poison[i] = c.Poison
	}
	for i := offset; o.Origins != nil && i < offset+size; i++ {
		o.Origins[i] = c.Origin
	}
}

func (m *Machine) alloca(s *step, cells []Cell) {
	t := s.v.ElemType()
	count := m.defined(cells[s.x], "an alloca's count")
	if !t.HasFixedSize() {
		m.stop(Unsupported, "an alloca of %v is not supported", t)
	}
	if count > uint64(m.opts.Memory/max(t.Size(), 1)) {
		m.outOfMemory()
	}
	o := m.allocate(Stack, count*uint64(t.Size()), s.v.Align())
	o.Dead, cells[s.to] = s.startsDead, o.Pointer()
}

// hasLifetimeStart reports whether an alloca is dead until a marker says otherwise.
func hasLifetimeStart(alloca *ir.Value) bool {
	return ir.Any(alloca.Users(), func(user *ir.Value) bool { return user.Intrinsic() == ir.LifetimeStart })
}
