package sroa

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

const (
	// maxLeaves bounds the scalars that one load or store of an aggregate becomes.
	maxLeaves = 256
	// maxSelfCopy bounds, in bytes, a copy within one object that is routed through a temporary.
	maxSelfCopy = 32
)

// simplifyUses turns the uses that are not yet slices into simpler ones, and reports whether there were any.
func (s *splitter) simplifyUses() bool {
	for _, access := range s.aggregates {
		splitAggregate(access)
	}
	for _, call := range s.selfCopies {
		s.separate(call)
	}
	for _, merge := range s.merges {
		s.unfold(merge.user)
	}
	for _, gep := range s.indexed {
		distributeGEP(gep)
	}
	return len(s.indexed)+len(s.aggregates)+len(s.selfCopies)+len(s.merges) > 0
}

func isSplittable(t *ir.Type) bool { return t.HasFixedSize() && countLeaves(t, maxLeaves) <= maxLeaves }

// countLeaves counts the members of t, at any depth, until they are more than limit.
func countLeaves(t *ir.Type, limit int) int {
	if !t.IsAggregate() || limit < 0 {
		return 1
	}
	n := 0
	for i := 0; i < t.NumMembers() && n <= limit; i++ {
		n += countLeaves(t.Member(i), limit-n-1)
	}
	return max(n, 1)
}

// eachLeaf visits the scalars and vectors of an aggregate type, with their paths and offsets.
func eachLeaf(t *ir.Type, path []int, offset int64, visit func(t *ir.Type, path []int, offset int64)) {
	if !t.IsAggregate() {
		visit(t, path, offset)
		return
	}
	for i := range t.NumMembers() {
		eachLeaf(t.Member(i), append(path, i), offset+t.Offset(i), visit)
	}
}

// splitAggregate replaces a load or store of an aggregate by one for each scalar in it.
func splitAggregate(access *ir.Value) {
	b := fold.Before(access)
	at := func(offset int64) (*ir.Value, int64) {
		return b.PtrOffset(ir.InBounds, access.Address(), offset), ir.AlignAt(access.Align(), offset)
	}
	if access.Op == ir.OpStore {
		whole, end := access.Arg(0), int64(0)
		put := func(part *ir.Value) {
			address, align := at(end)
			b.Store(part, address, align)
			end += part.Type.StoreSize()
		}
		// The store made the padding undef. What was there may be poison, and would spoil a wider load.
		padTo := func(offset int64) {
			if offset > end {
				put(reinterpret.IntOfSize(access.Module(), offset-end).Undef())
			}
		}
		eachLeaf(whole.Type, make([]int, 0, 4), 0, func(_ *ir.Type, path []int, offset int64) {
			padTo(offset)
			put(leafOf(b, whole, path))
		})
		padTo(whole.Type.StoreSize())
		access.Erase()
		return
	}
	whole := access.Type.Poison()
	if access.Type.StoreSize() == 0 {
		whole = access.Type.Zero()
	}
	eachLeaf(access.Type, make([]int, 0, 4), 0, func(t *ir.Type, path []int, offset int64) {
		address, align := at(offset)
		whole = b.InsertValue(whole, b.Load(t, address, align), path...)
	})
	for _, user := range access.UserList() {
		if user.Op == ir.OpExtractValue && !user.Type.IsAggregate() {
			user.Replace(leafOf(fold.Before(user), whole, user.Indices()))
		}
	}
	access.Replace(whole)
	for whole.Op == ir.OpInsertValue && !whole.IsUsed() {
		rest := whole.Arg(0)
		whole.Erase()
		whole = rest
	}
}

// leafOf is extractvalue of a scalar, which looks through the insertvalues that built the aggregate.
func leafOf(b ir.Builder, aggregate *ir.Value, path []int) *ir.Value {
	for budget := maxLeaves; budget > 0 && aggregate.Op == ir.OpInsertValue; budget-- {
		switch at := aggregate.Indices(); {
		case slices.Equal(at, path):
			return aggregate.Arg(1)
		case len(at) < len(path) && slices.Equal(at, path[:len(at)]):
			aggregate, path = aggregate.Arg(1), path[len(at):]
		default:
			aggregate = aggregate.Arg(0)
		}
	}
	return b.ExtractValue(aggregate, path...)
}

// separate routes a copy within one object through a temporary, so that each side can be cut in its own way.
func (s *splitter) separate(call *ir.Value) {
	to, toOffset := call.Arg(0).StripOffsets()
	if from, fromOffset := call.Arg(1).StripOffsets(); to == from && toOffset == fromOffset && legal.CanOmitCopyBack(call, call) {
		call.Erase()
		return
	}
	m, b := call.Module(), ir.Before(call)
	temporary := s.newAlloca(m.Int(8).Array(int(call.Arg(2).Int().Uint64())), 1)
	b.Intrinsic(ir.Memcpy, temporary, call.Arg(1), call.Arg(2), call.Arg(3))
	b.Intrinsic(ir.Memcpy, call.Arg(0), temporary, call.Arg(2), call.Arg(3))
	call.Erase()
	s.push(temporary)
}

func (s *splitter) newAlloca(t *ir.Type, align int64) *ir.Value {
	alloca := s.f.NewInstr(ir.OpAlloca, s.alloca.Type, s.f.Module().Int(32).Int(1))
	alloca.SetElemType(t)
	alloca.CopyMeta(s.alloca, ir.MetaOutsideFrame)
	return ir.Builder{Block: s.alloca.Block(), Next: s.alloca}.Insert(alloca.SetAlign(align))
}
