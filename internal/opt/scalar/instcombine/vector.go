package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// maxInsertChain bounds the insertions in a row that are looked through.
const maxInsertChain = 64

// laneIndexBits is the width that a constant lane index is given, so that equal ones are one value.
const laneIndexBits = 64

// extractElement looks through what a lane was made by, and computes that lane alone if the rest are not needed.
func (c *combiner) extractElement(v *ir.Value) *ir.Value {
	vector := v.Arg(0)
	lane, ok := lanes.Index(v, ir.OpExtractElement)
	switch {
	case !ok:
	case v.Arg(1).Type.Bits != laneIndexBits:
		return withArg(v, 1, v.Module().Int(laneIndexBits).Int(int64(lane)))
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

// insertElement turns a chain of insertions into a shuffle, if they insert lanes of other vectors or one scalar everywhere.
func (c *combiner) insertElement(v *ir.Value) *ir.Value {
	lane, ok := lanes.Index(v, ir.OpInsertElement)
	switch {
	case !ok || v.Type.Len > maxInsertChain:
		return nil
	case v.Arg(2).Type.Bits != laneIndexBits:
		return withArg(v, 2, v.Module().Int(laneIndexBits).Int(int64(lane)))
	case v.Arg(0).Op == ir.OpInsertElement && v.Arg(0).Arg(2) == v.Arg(2):
		return withArg(v, 0, v.Arg(0).Arg(0))
	case v.HasOneUse() && v.OnlyUser().Op == ir.OpInsertElement:
		return nil
	}
	scalars, chain := lanes.Inserted(v, maxInsertChain)
	if c.dropOverwritten(chain) {
		return v
	}
	if len(scalars) > 1 && !slices.ContainsFunc(scalars, func(x *ir.Value) bool { return x != v.Arg(1) }) {
		return c.b.Splat(v.Arg(1), len(scalars))
	}
	var s lanes.Shuffle
	for i, x := range scalars {
		if initial := chain[len(chain)-1].Arg(0); x == nil && !s.Take(initial, i) || x != nil && !s.TakeScalar(x) {
			return nil
		}
	}
	return s.Build(c.b, v.Type)
}

// dropOverwritten takes out of a chain of insertions, the last first, those whose lane is set again; and the vector that it starts from, if all are.
// A small structure that is passed in a vector and updated field by field would otherwise keep each of its earlier values in use.
func (c *combiner) dropOverwritten(chain []*ir.Value) bool {
	changed := func(insertions []*ir.Value) {
		for _, v := range insertions {
			v.SalvageRecords()
		}
	}
	var isSet uint64 // by lane
	for i, v := range chain {
		lane, _ := lanes.Index(v, ir.OpInsertElement)
		if isSet>>lane&1 != 0 {
			changed(chain[1:i])
			chain[i-1].SetArg(0, v.Arg(0))
			c.push(v)
			return true
		}
		if isSet |= 1 << lane; isSet == 1<<v.Type.Len-1 && !v.Arg(0).IsUndefOrPoison() {
			changed(chain[1 : i+1])
			c.push(v.Arg(0))
			v.SetArg(0, v.Type.Poison())
			return true
		}
	}
	return false
}

// shuffle drops an operand that is not read, and looks through a shuffle of a shuffle that only widens, narrows or repeats.
func (c *combiner) shuffle(v *ir.Value) *ir.Value {
	if v.Type.Scalable || v.Type.Len > maxInsertChain {
		return nil
	}
	var direct, through lanes.Shuffle
	inner := v.Arg(0)
	composes := inner.Op == ir.OpShuffleVector && inner.HasOneUse() && v.Arg(1).Op == ir.OpPoison
	for i := range v.Type.Len {
		source, lane := fold.ShuffleSource(v, i)
		direct.Take(source, lane)
		if composes && source == inner && lane >= 0 {
			source, lane = fold.ShuffleSource(inner, lane)
		} else {
			lane = -1
		}
		through.Take(source, lane)
	}
	switch {
	case composes && (v.Type.Len <= inner.Type.Len || through.Sources[1] == nil):
		return through.Build(c.b, v.Type)
	case direct.Sources[1] == nil && v.Arg(1).Op != ir.OpPoison:
		return direct.Build(c.b, v.Type)
	}
	return nil
}

// acrossShuffles does arithmetic before a shuffle that both operands have had. It then also works on the lanes that the shuffle drops, so it must not trap.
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
