package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// extractValue looks past an insertion of another member, and into one that holds its own.
func (c *combiner) extractValue(v *ir.Value) *ir.Value {
	whole, path := v.Arg(0), v.Indices()
	if whole.Op == ir.OpInsertValue {
		inserted := whole.Indices()
		switch n := min(len(path), len(inserted)); {
		case !slices.Equal(path[:n], inserted[:n]):
			return withArg(v, 0, whole.Arg(0))
		case len(path) > n:
			return c.b.ExtractValue(whole.Arg(1), path[n:]...)
		}
	}
	return nil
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
