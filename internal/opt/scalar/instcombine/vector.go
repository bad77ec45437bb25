package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxInsertChain bounds the insertions in a row that are looked through.
const maxInsertChain = 64

func (c *combiner) extractValue(v *ir.Value) *ir.Value {
	whole, path := v.Arg(0), v.Indices()
	switch whole.Op {
	case ir.OpInsertValue:
		inserted := whole.Indices()
		switch n := min(len(path), len(inserted)); {
		case !slices.Equal(path[:n], inserted[:n]):
			return withArg(v, 0, whole.Arg(0))
		case len(path) > n:
			return c.b.ExtractValue(whole.Arg(1), path[n:]...)
		}
	case ir.OpPhi:
		return c.memberOfPhi(v, whole)
	case ir.OpSelect:
		x, y := fold.Substitute(v, whole, whole.Arg(1)), fold.Substitute(v, whole, whole.Arg(2))
		if x != nil && y != nil {
			return c.b.Select(whole.Arg(0), x, y)
		}
	}
	return nil
}

// memberOfPhi makes a phi of one member, when the entries of a phi of aggregates are put together on the spot.
func (c *combiner) memberOfPhi(v, phi *ir.Value) *ir.Value {
	if phi.NumArgs() > 4*bigPhi {
		return nil
	}
	members, odd := make([]*ir.Value, phi.NumArgs()), -1
	for i, entry := range phi.Args() {
		if members[i] = fold.Substitute(v, phi, entry); members[i] != nil {
			continue
		}
		if odd >= 0 || phi.NumArgs() == 1 || phi.Incoming(i).SingleSucc() == nil || c.closesCycle(phi.Block()) {
			return nil
		}
		odd = i
	}
	if odd >= 0 {
		members[odd] = ir.AtEnd(phi.Incoming(odd)).ExtractValue(phi.Arg(odd), v.Indices()...)
	}
	merged := phi.Block().NewPhi(v.Type)
	for i, member := range members {
		merged.AddIncoming(member, phi.Incoming(i))
	}
	return merged
}

// insertValue recognises a pair that is put together again from its own members, and drops an insertion that is overwritten.
func (c *combiner) insertValue(v *ir.Value) *ir.Value {
	inner := v.Arg(0)
	if inner.Op != ir.OpInsertValue {
		return nil
	}
	if slices.Equal(inner.Indices(), v.Indices()) {
		return withArg(v, 0, inner.Arg(0))
	}
	source := func(insert *ir.Value) *ir.Value {
		if member := insert.Arg(1); member.Op == ir.OpExtractValue && len(insert.Indices()) == 1 && slices.Equal(member.Indices(), insert.Indices()) {
			return member.Arg(0)
		}
		return nil
	}
	if whole := source(v); whole != nil && whole == source(inner) && whole.Type == v.Type && v.Type.NumMembers() == 2 {
		return whole
	}
	return nil
}

// constantLane returns an index into a fixed vector if it is a constant within it.
func constantLane(vector, index *ir.Value) (int, bool) {
	if index.Op != ir.OpInt || vector.Type.Scalable {
		return 0, false
	}
	lane := index.Int().Clamp(vector.Type.Len)
	return lane, lane < vector.Type.Len
}

func (c *combiner) extractElement(v *ir.Value) *ir.Value {
	vector := v.Arg(0)
	lane, ok := constantLane(vector, v.Arg(1))
	switch {
	case !ok:
	case v.Arg(1).Type.Bits != 64:
		return withArg(v, 1, v.Module().Int(64).Int(int64(lane)))
	case vector.Op == ir.OpShuffleVector:
		if source, from := fold.ShuffleSource(vector, lane); from >= 0 {
			return c.b.ExtractElement(source, from)
		}
	case vector.Op == ir.OpInsertElement && vector.Arg(2).Op == ir.OpInt && !vector.Arg(2).Int().Is(uint64(lane)):
		return withArg(v, 0, vector.Arg(0))
	case !vector.HasOneUse():
	case vector.Op.IsCast() && vector.Op != ir.OpBitCast:
		return c.b.Op(vector.Op, vector.Flags(), v.Type, c.b.ExtractElement(vector.Arg(0), lane))
	case (vector.Op.IsBinary() || vector.Op.IsCompare()) && (fold.Lane(vector.Arg(0), lane) != nil || fold.Lane(vector.Arg(1), lane) != nil):
		x, y := c.b.ExtractElement(vector.Arg(0), lane), c.b.ExtractElement(vector.Arg(1), lane)
		if vector.Op.IsCompare() {
			return c.b.CmpWith(vector.Pred(), vector.Flags(), x, y)
		}
		return c.b.Binary(vector.Op, vector.Flags(), x, y)
	}
	return nil
}

// A blend collects the lanes of a shuffle of at most two vectors.
type blend struct {
	sources [2]*ir.Value
	mask    []int
}

func newBlend(lanes int) blend { return blend{mask: slices.Repeat([]int{-1}, lanes)} }

// take puts a lane of a vector in a place, unless that would need a third source.
func (b *blend) take(place int, vector *ir.Value, lane int) bool {
	if lane < 0 || vector.Op == ir.OpPoison {
		return true
	}
	for i, source := range b.sources {
		if source == vector || source == nil && (i == 0 || b.sources[0].Type == vector.Type) {
			b.sources[i], b.mask[place] = vector, i*vector.Type.Len+lane
			return true
		}
	}
	return false
}

func (c *combiner) blended(b blend, t *ir.Type) *ir.Value {
	if b.sources[0] == nil {
		return t.Poison()
	}
	return c.b.Shuffle(b.sources[0], b.sources[1], b.mask)
}

// insertElement turns a chain of insertions into a shuffle, if they insert lanes of other vectors or one scalar everywhere.
func (c *combiner) insertElement(v *ir.Value) *ir.Value {
	lane, ok := constantLane(v, v.Arg(2))
	switch {
	case !ok || v.Type.Len > maxInsertChain:
		return nil
	case v.Arg(2).Type.Bits != 64:
		return withArg(v, 2, v.Module().Int(64).Int(int64(lane)))
	case v.Arg(0).Op == ir.OpInsertElement && v.Arg(0).Arg(2) == v.Arg(2):
		return withArg(v, 0, v.Arg(0).Arg(0))
	case v.HasOneUse() && v.OnlyUser().Op == ir.OpInsertElement:
		return nil
	}
	scalars, rest := make([]*ir.Value, v.Type.Len), v
	for n := 0; rest.Op == ir.OpInsertElement && (rest == v || rest.HasOneUse()) && n < maxInsertChain; rest, n = rest.Arg(0), n+1 {
		lane, ok := constantLane(rest, rest.Arg(2))
		if !ok {
			break
		}
		if scalars[lane] == nil {
			scalars[lane] = rest.Arg(1)
		}
	}
	if len(scalars) > 1 && !slices.ContainsFunc(scalars, func(x *ir.Value) bool { return x != v.Arg(1) }) {
		return c.b.Splat(v.Arg(1), len(scalars))
	}
	b := newBlend(len(scalars))
	for i, x := range scalars {
		source, lane, ok := rest, i, true
		if x != nil {
			if x.Op != ir.OpExtractElement {
				return nil
			}
			source = x.Arg(0)
			lane, ok = constantLane(source, x.Arg(1))
		}
		if !ok || !b.take(i, source, lane) {
			return nil
		}
	}
	return c.blended(b, v.Type)
}

// shuffle drops an operand that is not read, and looks through a shuffle of a shuffle that only widens, narrows or repeats.
func (c *combiner) shuffle(v *ir.Value) *ir.Value {
	if v.Type.Scalable || v.Type.Len > maxInsertChain {
		return nil
	}
	direct, through := newBlend(v.Type.Len), newBlend(v.Type.Len)
	inner := v.Arg(0)
	composes := inner.Op == ir.OpShuffleVector && inner.HasOneUse() && v.Arg(1).Op == ir.OpPoison
	for i := range v.Type.Len {
		source, lane := fold.ShuffleSource(v, i)
		direct.take(i, source, lane)
		if composes && source == inner && lane >= 0 {
			source, lane = fold.ShuffleSource(inner, lane)
			through.take(i, source, lane)
		}
	}
	switch {
	case composes && (v.Type.Len <= inner.Type.Len || through.sources[1] == nil):
		return c.blended(through, v.Type)
	case direct.sources[1] == nil && v.Arg(1).Op != ir.OpPoison:
		return c.blended(direct, v.Type)
	}
	return nil
}

// acrossShuffles does arithmetic before a shuffle that both operands have had.
func (c *combiner) acrossShuffles(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	unary := func(s *ir.Value) bool {
		return s.Op == ir.OpShuffleVector && s.Arg(1).Op == ir.OpPoison && s.Arg(0).Type == s.Type && s.HasOneUse()
	}
	if !unary(x) || !unary(y) || x.Arg(2) != y.Arg(2) || !legal.CanSpeculate(v) {
		return nil
	}
	return c.b.Op(ir.OpShuffleVector, 0, v.Type, c.b.Binary(v.Op, v.Flags(), x.Arg(0), y.Arg(0)), x.Arg(1), x.Arg(2))
}
