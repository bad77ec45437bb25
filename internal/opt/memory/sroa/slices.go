package sroa

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

// A slice is one access of a run of an object's bytes.
type slice struct {
	begin, end int64
	user       *ir.Value
	operand    int
	writes     bool
	pinned     bool // it must stay one access of memory
}

func (s *slice) isTyped() bool { return s.user.Op == ir.OpLoad || s.user.Op == ir.OpStore }

type pointer struct {
	value  *ir.Value
	offset int64
}

// uses are all that is done with one object.
type uses struct {
	alloca *ir.Value
	size   int64

	slices   []slice
	pointers []pointer   // the object, then what is derived from it, each after its source
	markers  []*ir.Value // of its lifetime
	idle     []*ir.Value // assumptions, and accesses that are empty or undefined

	// These are simplified before the object is cut.
	merges     []slice     // the operands of phis and selects
	indexed    []*ir.Value // GEPs whose index is one of a few constants
	aggregates []*ir.Value // loads and stores
	selfCopies []*ir.Value

	copies  ir.Table[int32] // by memcpy: 1 + the index of its slice, perhaps of an earlier object
	varying bool            // a length may yet become constant, or a merge be resolved
}

// collect finds the uses of an object. If one of them cannot be understood, it returns that.
func (s *splitter) collect(alloca *ir.Value) (blocker *ir.Value) {
	size, ok := alloca.AllocaSize()
	if !ok {
		return alloca
	}
	s.uses = uses{
		alloca: alloca, size: size, slices: s.slices[:0], pointers: append(s.pointers[:0], pointer{alloca, 0}),
		markers: s.markers[:0], copies: s.copies,
	}
	for i := 0; i < len(s.pointers); i++ {
		p := s.pointers[i]
		for use := range p.value.Uses() {
			if !s.visit(use.User(), use.Index(), p.offset) {
				return use.User()
			}
		}
	}
	unfoldable := s.merges[:0]
	for _, merge := range s.merges {
		if s.canUnfold(merge.user, maxMergeDepth) {
			unfoldable = append(unfoldable, merge)
			continue
		}
		// What the merge can reach stays in memory, but the rest of the object need not.
		_, extent := accessesThrough(merge.user)
		merge.end = merge.begin + extent
		if extent <= 0 || merge.begin < 0 || merge.end > size {
			return merge.user
		}
		s.slices, s.varying = append(s.slices, merge), true
	}
	s.merges = unfoldable
	if s.varying {
		s.stuck = append(s.stuck, alloca)
	}
	return nil
}

func (u *uses) visit(user *ir.Value, operand int, offset int64) bool {
	switch user.Op {
	case ir.OpLoad:
		return u.visitAccess(user, operand, offset)
	case ir.OpStore:
		return operand == 1 && u.visitAccess(user, operand, offset)
	case ir.OpGEP:
		step, ok := user.ConstOffset()
		if !ok && hasMergedIndex(user) {
			u.indexed = append(u.indexed, user)
			return true
		}
		u.pointers = append(u.pointers, pointer{user, offset + step})
		return ok && user.Type.IsPtr()
	case ir.OpBitCast, ir.OpAddrSpaceCast:
		u.pointers = append(u.pointers, pointer{user, offset})
		return user.Type.IsPtr()
	case ir.OpPhi, ir.OpSelect:
		u.merges = append(u.merges, slice{begin: offset, user: user, operand: operand, pinned: true})
		return len(u.merges) <= maxMerges
	}
	switch id := user.Intrinsic(); {
	case id.IsLifetime():
		u.markers = append(u.markers, user)
	case id == ir.Assume:
		u.idle = append(u.idle, user)
	default:
		return id.IsMemOp() && operand < 2 && u.visitMemOp(user, operand, offset)
	}
	return true
}

func (u *uses) visitAccess(access *ir.Value, operand int, offset int64) bool {
	t, volatile := access.AccessType(), access.Has(ir.Volatile)
	switch {
	case !t.HasFixedSize() || volatile && access.Ordering() != ir.NotAtomic:
		return false
	case t.StoreSize() == 0 || offset < 0 || offset >= u.size:
		// It touches nothing, or lies outside the object and is undefined.
		u.idle = append(u.idle, access)
		return !volatile
	case t.IsAggregate() && !volatile && isSplittable(t):
		u.aggregates = append(u.aggregates, access)
		return true
	}
	u.slices = append(u.slices, slice{offset, offset + t.StoreSize(), access, operand, access.Op == ir.OpStore, volatile})
	return offset+t.StoreSize() <= u.size
}

func (u *uses) visitMemOp(call *ir.Value, operand int, offset int64) bool {
	length := call.Arg(2)
	next := slice{offset, u.size, call, operand, operand == 0, call.IsVolatileIntrinsic()}
	switch {
	case length.IsZero() && !next.pinned:
		u.idle = append(u.idle, call)
		return true
	case offset < 0 || offset >= u.size || length.IsZero():
		return false
	case length.Op != ir.OpInt:
		next.pinned, u.varying = true, true
	case !length.Int().IsUint64() || length.Int().Uint64() > uint64(u.size-offset):
		return false
	default:
		next.end = offset + int64(length.Int().Uint64())
	}
	if call.Intrinsic().IsMemTransfer() {
		if i := int(u.copies.Get(call.ID())) - 1; i >= 0 && i < len(u.slices) && u.slices[i].user == call {
			if !next.pinned && (next.end-next.begin <= maxSelfCopy || u.slices[i].begin == offset && legal.CanOmitCopyBack(call, call)) {
				u.selfCopies = append(u.selfCopies, call)
			}
			u.slices[i].pinned, next.pinned = true, true
		}
		u.copies.Set(call.ID(), int32(len(u.slices)+1))
	}
	u.slices = append(u.slices, next)
	return true
}
