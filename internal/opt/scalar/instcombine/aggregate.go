package instcombine

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

const (
	longChain       = 64 // insertions, from which on the extractions from the last are taken past them together
	insertsPerInstr = 64 // bounds the insertions that such walks pass in one run
)

// extractValue looks past an insertion of another member, and into one that holds its own.
func (c *combiner) extractValue(v *ir.Value) *ir.Value {
	whole, path := v.Arg(0), v.Indices()
	if whole.Op == ir.OpInsertValue {
		inserted := whole.Indices()
		switch n := min(len(path), len(inserted)); {
		case !slices.Equal(path[:n], inserted[:n]):
			if path[0] != inserted[0] && isLongChain(whole) {
				return c.extractTogether(v)
			}
			return withArg(v, 0, whole.Arg(0))
		case len(path) > n:
			return c.b.ExtractValue(whole.Arg(1), path[n:]...)
		}
	}
	return nil
}

func isLongChain(whole *ir.Value) bool {
	for range longChain {
		if whole = whole.Arg(0); whole.Op != ir.OpInsertValue {
			return false
		}
	}
	return true
}

// extractTogether takes all the extractions from v's aggregate past the insertions of other members, in one walk.
func (c *combiner) extractTogether(v *ir.Value) *ir.Value {
	whole := v.Arg(0)
	if c.insertsLeft <= 0 {
		return nil
	}
	waiting := map[int][]*ir.Value{}
	for user := range whole.Users() {
		if c.insertsLeft--; user.Op == ir.OpExtractValue {
			member := user.Indices()[0]
			waiting[member] = append(waiting[member], user)
		}
	}
	settle := func(member int, source *ir.Value) {
		for _, extract := range waiting[member] {
			extract.SetArg(0, source)
		}
		delete(waiting, member)
	}
	source := whole
	for ; source.Op == ir.OpInsertValue && len(waiting) > 0; source = source.Arg(0) {
		settle(source.Indices()[0], source)
		c.insertsLeft--
	}
	for _, member := range slices.Sorted(maps.Keys(waiting)) {
		settle(member, source)
	}
	return v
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
