package interp

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Cell holds up to 64 bits of a scalar. A wider scalar has a cell for each word, the lowest first, all equally poison.
type Cell struct {
	Bits   uint64
	Undef  uint64 // the bits that could as well be anything else
	Origin Origin // of a pointer
	Poison bool
}

// IsDefined reports whether c is neither poison nor in any part undef.
func (c Cell) IsDefined() bool { return !c.Poison && c.Undef == 0 }

// A Value is the cells of all its scalars: lanes and members, in order.
type Value []Cell

// A Leaf is one scalar of a value.
type Leaf struct {
	Type   *ir.Type
	Bits   int
	Cell   int   // the first of its cells
	offset int64 // in memory
	// packed is the vector that the leaf is a lane of, if lanes do not fill whole bytes. They then share its offset.
	packed *ir.Type
}

// A shape says how values of a type lie in cells and in memory.
type shape struct {
	leaves []Leaf
	cells  int
	size   int64
}

// The limits on a value that is held in a frame.
const (
	maxCells   = 1 << 12
	minPointer = 32
)

func cellsFor(bits int) int { return (bits + 63) / 64 }

func lowMask(bits int) uint64 { return ^uint64(0) >> (64 - min(bits, 64)) }

// Leaves returns the scalars of a type, and the number of cells that they fill.
func (m *Machine) Leaves(t *ir.Type) ([]Leaf, int) {
	s := m.shape(t)
	return s.leaves, s.cells
}

func (m *Machine) shape(t *ir.Type) *shape {
	s := m.shapes[t]
	if s == nil {
		s = new(shape)
		if t.IsSized() {
			if !t.HasFixedSize() || t.Size() > 8*maxCells || !s.add(t, 0) {
				m.stop(Unsupported, "values of type %v are not supported", t)
			}
			s.size = t.StoreSize()
		}
		m.shapes[t] = s
	}
	return s
}

func (s *shape) add(t *ir.Type, offset int64) bool {
	if !t.IsAggregate() && !t.IsVector() {
		bits := int(t.BitSize())
		s.leaves = append(s.leaves, Leaf{Type: t, Bits: bits, Cell: s.cells, offset: offset})
		s.cells += cellsFor(bits)
		return s.cells <= maxCells && (!t.IsPtr() || bits >= minPointer && bits <= 64)
	}
	for i := 0; i < t.NumMembers() && t.Size() > 0; i++ {
		at, packed := offset, t.IsVector() && t.Elem.BitSize()%8 != 0
		if t.IsAggregate() {
			at += t.Offset(i)
		} else if !packed {
			at += int64(i) * t.Elem.BitSize() / 8
		}
		if !s.add(t.Member(i), at) {
			return false
		}
		if packed {
			s.leaves[len(s.leaves)-1].packed = t
		}
	}
	return true
}

// A scalar is a number of any width, in the form that the general case of each operation works on.
type scalar struct {
	bits, undef apint.Int
	origin      Origin
	poison      bool
}

func known(x apint.Int) scalar { return scalar{bits: x, undef: apint.Zero(x.Width())} }

func poison(width int) scalar {
	return scalar{bits: apint.Zero(width), undef: apint.Zero(width), poison: true}
}

func (x scalar) width() int    { return x.bits.Width() }
func (x scalar) isVague() bool { return !x.undef.IsZero() }

// vague returns x with every bit undef, if the condition holds.
func (x scalar) vague(condition bool) scalar {
	if condition {
		x.undef = apint.AllOnes(x.width())
	}
	return x
}

// each moves x's bits and its undef bits alike.
func (x scalar) each(move func(apint.Int) apint.Int) scalar {
	return scalar{bits: move(x.bits), undef: move(x.undef), poison: x.poison}
}

func read(cells []Cell, width int) scalar {
	first := cells[0]
	x := scalar{apint.New(width, first.Bits), apint.New(width, first.Undef), first.Origin, first.Poison}
	for i := 1; i < cellsFor(width); i++ {
		x.bits = x.bits.Or(apint.New(width, cells[i].Bits).Shl(64 * i))
		x.undef = x.undef.Or(apint.New(width, cells[i].Undef).Shl(64 * i))
	}
	return x
}

func write(cells []Cell, x scalar) {
	cells[0] = Cell{x.bits.Uint64(), x.undef.Uint64(), x.origin, x.poison}
	for i := 1; i < cellsFor(x.width()); i++ {
		cells[i] = Cell{Bits: x.bits.LShr(64 * i).Uint64(), Undef: x.undef.LShr(64 * i).Uint64(), Poison: x.poison}
	}
}

// Int returns a leaf's bits, and whether they are all defined.
func (v Value) Int(leaf Leaf) (apint.Int, bool) {
	x := read(v[leaf.Cell:], leaf.Bits)
	return x.bits, !x.poison && !x.isVague()
}

// SetInt defines a leaf.
func (v Value) SetInt(leaf Leaf, x apint.Int) { write(v[leaf.Cell:], known(x)) }

// Cells returns the part of a value that holds a leaf.
func (v Value) Cells(leaf Leaf) Value { return v[leaf.Cell:][:cellsFor(leaf.Bits)] }

// Poison makes all of v poison.
func (v Value) Poison() {
	for i := range v {
		v[i] = Cell{Poison: true}
	}
}

// junk is what undef is taken to be. It is unlikely to be what a program expects.
const junk = 0xa5a5a5a5a5a5a5a5

// Forget makes a value undef.
func (m *Machine) Forget(v Value, t *ir.Type) { m.forget(v, m.shape(t)) }

func (m *Machine) forget(v Value, s *shape) {
	for _, leaf := range s.leaves {
		for i := range cellsFor(leaf.Bits) {
			mask := lowMask(leaf.Bits - 64*i)
			if v[leaf.Cell+i] = (Cell{Bits: junk & mask}); m.mode != Concrete {
				v[leaf.Cell+i].Undef = mask
			}
		}
	}
}

func (m *Machine) freeze(to, from Value, s *shape) {
	for _, leaf := range s.leaves {
		for i := range cellsFor(leaf.Bits) {
			c, mask := from[leaf.Cell+i], lowMask(leaf.Bits-64*i)
			if c.Poison {
				c = Cell{Bits: junk & mask, Undef: mask}
			}
			if m.mode != Open {
				c.Undef = 0
			}
			to[leaf.Cell+i] = c
		}
	}
}
