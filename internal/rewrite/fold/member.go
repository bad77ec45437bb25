package fold

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxInserts bounds the chain of insertions that is searched for a member.
const maxInserts = 64

// member simplifies the instructions that move members of vectors and aggregates.
func (s simplifier) member(v *ir.Value, args []*ir.Value) *ir.Value {
	whole := args[0]
	switch v.Op {
	case ir.OpExtractValue:
		return insertedMember(v, whole)
	case ir.OpExtractElement:
		if args[1].IsUndefOrPoison() || whole.Op == ir.OpPoison {
			return v.Type.Poison()
		}
		if whole.Op == ir.OpInsertElement && whole.Arg(2) == args[1] {
			return whole.Arg(1)
		}
		if args[1].Op == ir.OpInt && !whole.Type.Scalable {
			return Lane(whole, args[1].Int().Clamp(whole.Type.Len))
		}
		return SplatOf(whole)
	case ir.OpShuffleVector:
		return simplifyShuffle(v, args)
	}
	member := args[1]
	switch {
	case member.Op == ir.OpPoison || member.Op == ir.OpUndef && s.facts.NeverPoison(whole): // the old member refines it
		return whole
	case v.Op == ir.OpInsertElement:
		if i := args[2]; i.IsUndefOrPoison() || i.Op == ir.OpInt && !v.Type.Scalable && i.Int().Clamp(v.Type.Len) == v.Type.Len {
			return v.Type.Poison()
		}
		return when(member.Op == ir.OpExtractElement && member.Arg(0) == whole && member.Arg(1) == args[2], whole)
	case member.Op == ir.OpExtractValue && member.Arg(0).Type == v.Type && slices.Equal(member.Indices(), v.Indices()):
		return when(whole == member.Arg(0) || whole.Op == ir.OpPoison, member.Arg(0))
	}
	return nil
}

func insertedMember(extract, whole *ir.Value) *ir.Value {
	path := extract.Indices()
	for range maxInserts {
		if whole.Op != ir.OpInsertValue {
			return Constant(extract, []*ir.Value{whole})
		}
		inserted := whole.Indices()
		if n := min(len(path), len(inserted)); slices.Equal(path[:n], inserted[:n]) {
			return when(len(path) == len(inserted), whole.Arg(1))
		}
		whole = whole.Arg(0)
	}
	return nil
}

// Lane returns the scalar that is in a lane of a fixed vector, if one exists.
func Lane(vector *ir.Value, i int) *ir.Value {
	for range maxInserts {
		switch {
		case i < 0 || i >= vector.Type.Len:
			return vector.Type.Elem.Poison()
		case vector.IsConst():
			return vector.Member(i)
		case vector.Op == ir.OpInsertElement && vector.Arg(2).Op == ir.OpInt:
			if vector.Arg(2).Int().Is(uint64(i)) {
				return vector.Arg(1)
			}
			vector = vector.Arg(0)
		case vector.Op == ir.OpShuffleVector:
			vector, i = ShuffleSource(vector, i)
		default:
			return nil
		}
	}
	return nil
}

// ShuffleSource returns the operand and the lane in it that a lane of a fixed shuffle comes from. The lane is -1 for poison.
func ShuffleSource(shuffle *ir.Value, i int) (*ir.Value, int) {
	operand, lane := maskEntry(shuffle.Arg(2), i, shuffle.Arg(0).Type.Len)
	return shuffle.Arg(operand), lane
}

// maskEntry returns which of two vectors of n lanes, and which lane, an entry of a mask names.
func maskEntry(mask *ir.Value, i, n int) (operand, lane int) {
	entry := mask.Member(i)
	if entry == nil || entry.Op != ir.OpInt {
		return 0, -1
	}
	from := entry.Int().Clamp(2*n - 1)
	return from / n, from % n
}

// SplatOf returns the scalar that is in every lane of a vector.
func SplatOf(vector *ir.Value) *ir.Value {
	switch {
	case vector.Op == ir.OpSplat || vector.Op == ir.OpZero:
		return vector.Member(0)
	case vector.Op == ir.OpShuffleVector && vector.Arg(2).IsZero():
		first := vector.Arg(0)
		if first.Op == ir.OpInsertElement && first.Arg(2).IsZero() {
			return first.Arg(1)
		}
	}
	return nil
}

// simplifyShuffle finds the vector, if there is one, whose lanes end up where they began.
func simplifyShuffle(v *ir.Value, args []*ir.Value) *ir.Value {
	const maxShuffles = 4
	if v.Type.Scalable || v.Type.Len > maxLanes {
		return nil
	}
	if args[0].Type == v.Type && args[1].Op == ir.OpPoison && SplatOf(args[0]) != nil {
		return args[0]
	}
	var common *ir.Value
	n := args[0].Type.Len
	for i, from := range v.Mask() {
		if from < 0 {
			continue
		}
		source, lane := args[min(from/n, 1)], from%n
		for steps := 0; source.Op == ir.OpShuffleVector && lane >= 0 && (lane != i || source.Type != v.Type) && steps < maxShuffles; steps++ {
			source, lane = ShuffleSource(source, lane)
		}
		switch {
		case lane < 0 || source.Op == ir.OpPoison:
		case lane != i || source.Type != v.Type || common != nil && source != common:
			return nil
		default:
			common = source
		}
	}
	if common == nil {
		return v.Type.Poison()
	}
	return common
}
