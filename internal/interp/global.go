package interp

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

// Addresses place globals by name, so that versions of a module agree on them.
type Addresses map[string]uint64

// The sizes of what has none of its own.
const (
	declaredSize = 1 << 10 // of a variable that is declared with no elements, or an opaque type
	codeSize     = 1 << 16 // a function's addresses: one for each block
	largestSize  = 1 << 28 // that is set aside for one variable
)

func sizeOf(g *ir.Global) int64 {
	switch {
	case g.Func != nil:
		return 0
	case !g.ValueType.HasFixedSize() || g.IsDeclaration() && g.ValueType.Size() == 0:
		return declaredSize
	}
	return g.ValueType.Size()
}

// eachPlaced visits a module's variables and functions, with the keys that they have in [Addresses].
func eachPlaced(m *ir.Module, visit func(g *ir.Global, key string)) {
	unnamed := 0
	for g := range m.Globals() {
		key := g.Name()
		if key == "" {
			key, unnamed = "\x00"+strconv.Itoa(unnamed), unnamed+1
		}
		if g.Value.Op == ir.OpGlobalVar || g.Func != nil {
			visit(g, key)
		}
	}
}

// Place gives each global of some versions of a module an address that suits them all.
func Place(modules ...*ir.Module) Addresses {
	type need struct{ size, align int64 }
	var keys []string
	needs := map[string]need{}
	for _, m := range modules {
		eachPlaced(m, func(g *ir.Global, key string) {
			n, seen := needs[key]
			if !seen {
				keys = append(keys, key)
			}
			size, align := min(sizeOf(g), largestSize), g.Align
			if g.Func != nil {
				size, align = min(int64(g.Func.NumBlocks()), codeSize), max(align, 16)
			} else if align == 0 {
				align = max(g.ValueType.PreferredAlign(), 16)
			}
			needs[key] = need{max(n.size, size), max(n.align, align)}
		})
	}
	addresses, next := make(Addresses, len(keys)), int64(staticBase)
	for _, key := range keys {
		n := needs[key]
		next = ir.AlignUp(next, 2*n.align) + n.align
		addresses[key] = uint64(next)
		next += n.size + gap
	}
	return addresses
}

func (m *Machine) placeGlobals(addresses Addresses) {
	m.table, m.globals = []*Object{nil}, map[*ir.Global]*Object{}
	eachPlaced(m.module, func(g *ir.Global, key string) {
		o := m.newObject(Static, addresses[key], sizeOf(g))
		o.Global, o.readOnly = g, g.Constant
		m.globals[g], m.statics = o, append(m.statics, o)
	})
	m.labels = m.newObject(Heap, 0, 0)
	slices.SortFunc(m.statics, func(a, b *Object) int { return cmp.Compare(a.Base, b.Base) })
}

// Global returns the object of a variable or function.
func (m *Machine) Global(g *ir.Global) *Object { return m.globals[g] }

// blockAddress numbers the blocks whose addresses are taken. A pass may delete one, so versions of a module need not agree.
func (m *Machine) blockAddress(b *ir.Block) Cell {
	address := m.Global(&b.Func.Global).Base + 1
	for earlier := b.Prev(); earlier != nil; earlier = earlier.Prev() {
		if earlier.IsPinned() {
			address++
		}
	}
	if !b.IsPinned() {
		return Cell{}
	}
	return m.labels.PointerTo(address)
}

// Open makes sure that an object has its content. A global gets it when it is first needed.
func (m *Machine) Open(o *Object) {
	if o.ready {
		return
	}
	m.touched = append(m.touched, o)
	steps := m.steps
	m.provide(o)
	if g := o.Global; g.Init != nil {
		m.initialise(o, 0, g.Init)
	}
	m.steps = steps
	m.opts.Host.Fill(m, o)
}

func (m *Machine) initialise(o *Object, offset int64, c *ir.Value) {
	switch {
	case c.IsZero():
	case c.Op == ir.OpBytes:
		copy(o.Data[offset:], c.Bytes())
	case c.Op == ir.OpUndef:
		m.ForgetBytes(o, offset, c.Type.StoreSize())
	case c.Op == ir.OpPoison:
		o.fill(offset, c.Type.StoreSize(), Cell{Poison: true})
	case c.Type.IsAggregate():
		end := int64(0)
		for i := range c.Type.NumMembers() {
			member := c.Member(i)
			if m.mode == Open { // padding has no promised content
				m.ForgetBytes(o, offset+end, c.Type.Offset(i)-end)
			}
			m.initialise(o, offset+c.Type.Offset(i), member)
			end = c.Type.Offset(i) + member.Type.StoreSize()
		}
		if m.mode == Open {
			m.ForgetBytes(o, offset+end, c.Type.StoreSize()-end)
		}
	default:
		m.put(o, offset, m.constant(c), m.shape(c.Type))
	}
}
