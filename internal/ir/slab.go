package ir

import "slices"

// A slab hands out pieces of ever larger arrays, so that neighbours in the code are neighbours in memory.
type slab[T any] struct {
	free  []T
	used  int // a bound on the ids of the items
	taken int // how many items the arrays hold, dead or alive
}

func (s *slab[T]) take(n int) []T {
	if len(s.free) < n {
		s.reserve(max(n, min(s.used/4+4, 256)))
	}
	s.used += n
	return s.carve(n)
}

// carve is take for items that have their ids already, and room that has been reserved.
func (s *slab[T]) carve(n int) []T {
	piece := s.free[:n:n]
	s.free, s.taken = s.free[n:], s.taken+n
	return piece
}

func (s *slab[T]) reserve(n int) {
	if len(s.free) < n {
		s.free = slices.Grow([]T(nil), n)
		s.free = s.free[:cap(s.free)]
		// A fresh page that is read before it is written faults twice, and interrupts the other cores.
		clear(s.free)
	}
}

// restart lets go of the arrays so far, and reserves room for n items.
func (s *slab[T]) restart(n int) {
	s.free, s.taken = nil, 0
	s.reserve(n)
}

// Reserve makes room for about this many more instructions, operands and blocks.
func (f *Func) Reserve(instrs, operands, blocks int) {
	f.valueSlab.reserve(instrs)
	f.useSlab.reserve(operands)
	f.blockSlab.reserve(blocks)
	f.edgeSlab.reserve(blocks)
}

func (f *Func) newValue(op Op, t *Type) *Value {
	v := &f.valueSlab.take(1)[0]
	v.Op, v.Type, v.id = op, t, int32(f.valueSlab.used-1)
	return v
}

// NumValues returns a bound on the ids of the function's parameters and instructions.
func (f *Func) NumValues() int { return f.valueSlab.used }

// NumBlocks returns a bound on the ids of the function's blocks.
func (f *Func) NumBlocks() int { return f.blockSlab.used }
