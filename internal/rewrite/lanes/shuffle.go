package lanes

import "github.com/gyre/gyre/internal/ir"

// Index returns the lane that a value names, if it is an extractelement or insertelement, as op says, at a constant place within a fixed vector.
func Index(v *ir.Value, op ir.Op) (lane int, ok bool) {
	if v.Op != op || !v.Arg(0).Type.IsFixedVector() || v.Arg(v.NumArgs()-1).Op != ir.OpInt {
		return 0, false
	}
	lane = v.Arg(v.NumArgs() - 1).Int().Clamp(v.Arg(0).Type.Len)
	return lane, lane < v.Arg(0).Type.Len
}

// Inserted follows up to limit insertions back from the last, as long as each serves only the next.
// It returns the scalar that ends up in each lane, or nil for a lane that none sets, and the insertions, the last first.
func Inserted(last *ir.Value, limit int) (scalars, chain []*ir.Value) {
	scalars = make([]*ir.Value, last.Type.Len)
	for v := last; len(chain) < limit && (v == last || v.HasOneUse()); v = v.Arg(0) {
		lane, ok := Index(v, ir.OpInsertElement)
		if !ok {
			break
		} else if scalars[lane] == nil {
			scalars[lane] = v.Arg(1)
		}
		chain = append(chain, v)
	}
	return scalars, chain
}

// Ramp returns the mask first, first + 1, … of n lanes.
func Ramp(first, n int) []int {
	mask := make([]int, n)
	for i := range mask {
		mask[i] = first + i
	}
	return mask
}

// A Shuffle collects lanes of at most two vectors of one type, for a shufflevector. The zero Shuffle has none.
type Shuffle struct {
	Sources [2]*ir.Value
	Mask    []int
}

// Take adds a lane of a vector, or poison if lane is negative. It fails if one shuffle cannot also read that vector.
func (s *Shuffle) Take(vector *ir.Value, lane int) bool {
	if lane < 0 || vector.Op == ir.OpPoison {
		s.Mask = append(s.Mask, -1)
		return true
	}
	for i, source := range s.Sources {
		if source == vector || source == nil && (i == 0 || s.Sources[0].Type == vector.Type) {
			s.Sources[i], s.Mask = vector, append(s.Mask, i*vector.Type.Len+lane)
			return true
		}
	}
	return false
}

// TakeScalar is [Shuffle.Take] for a scalar, and fails unless that is extracted from a known lane.
func (s *Shuffle) TakeScalar(v *ir.Value) bool {
	lane, ok := Index(v, ir.OpExtractElement)
	return ok && s.Take(v.Arg(0), lane)
}

// IsPrefix reports whether the shuffle picks the first lanes in order, which takes no instruction.
func (s *Shuffle) IsPrefix() bool {
	for i, lane := range s.Mask {
		if lane != i {
			return false
		}
	}
	return true
}

// Build makes the shuffle, whose type is t.
func (s *Shuffle) Build(b ir.Builder, t *ir.Type) *ir.Value {
	switch {
	case s.Sources[0] == nil:
		return t.Poison()
	case s.IsPrefix() && s.Sources[0].Type == t:
		return s.Sources[0]
	}
	return b.Shuffle(s.Sources[0], s.Sources[1], s.Mask)
}
