package sroa

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	// maxMerges bounds the phis and selects that one object's address may reach.
	maxMerges = 64
	// maxMergeDepth bounds the offsets and further selects between one of them and an access.
	maxMergeDepth = 4
	// maxSplitBlock bounds the length of a block that is split around an access, which moves the rest of it.
	maxSplitBlock = 1024
	// maxPhiDistance bounds the instructions between a phi of pointers and a load that is moved above it.
	maxPhiDistance = 64
	// maxStep bounds an offset from a merge, so that sums of them cannot overflow.
	maxStep = 1 << 32
)

// solePointer returns the one pointer that a phi or select can be, or nil.
func solePointer(merge *ir.Value) *ir.Value {
	switch {
	case merge.Op == ir.OpPhi:
		sole, _ := merge.SoleValue(nil)
		return sole
	case merge.Arg(0).IsZero():
		return merge.Arg(2)
	case merge.Arg(0).IsOne() || merge.Arg(1) == merge.Arg(2):
		return merge.Arg(1)
	}
	return nil
}

// canUnfold reports whether each access through a phi or select of pointers can become an access of each of its pointers.
func (s *splitter) canUnfold(merge *ir.Value, depth int) bool {
	return solePointer(merge) != nil || s.canUnfoldUses(merge, pointer{merge, 0}, depth)
}

func (s *splitter) canUnfoldUses(merge *ir.Value, p pointer, depth int) bool {
	for use := range p.value.Uses() {
		var ok bool
		switch user := use.User(); user.Op {
		case ir.OpGEP:
			step, constant := user.ConstOffset()
			ok = constant && depth > 0 && user.Type.IsPtr() && s.canUnfoldUses(merge, pointer{user, p.offset + step}, depth-1)
		case ir.OpSelect:
			// Once that is unfolded, its accesses are this one's.
			ok = merge.Op == ir.OpSelect && s.modifyCFG && depth > 0 && s.canUnfoldUses(user, pointer{user, 0}, depth-1)
		case ir.OpLoad:
			if merge.Op == ir.OpPhi {
				ok = user.IsSimple() && canLoadInPreds(merge, user, p.offset)
			} else {
				ok = user.IsSimple() && (s.canBranchAt(user) || safeArms(merge, user, p.offset, maxMergeDepth) != nil)
			}
		case ir.OpStore:
			ok = merge.Op == ir.OpSelect && s.canBranchAt(user) && user.IsSimple() && use.Index() == 1
		}
		if !ok {
			return false
		}
	}
	return true
}

func (s *splitter) canBranchAt(access *ir.Value) bool {
	return s.modifyCFG && access.Block().Len() <= maxSplitBlock
}

func canLoadAt(p *ir.Value, offset int64, load, at *ir.Value) bool {
	if offset == 0 {
		return legal.CanAddLoad(p, load.Type, load.Align(), at)
	}
	return offset > 0 && offset%load.Align() == 0 && load.Type.HasFixedSize() &&
		legal.CanReadAhead(load.Func(), p, offset+load.Type.StoreSize(), load.Align())
}

// safeArms returns the pointers that a select chooses among, or nil if a load may not be made of each. An arm that is itself a
// select, as in max(max(a, b), c), gives its own arms: it is poison if its condition is, and so is not safe as it stands.
func safeArms(sel, load *ir.Value, offset int64, depth int) (arms []*ir.Value) {
	for _, p := range [...]*ir.Value{sel.Arg(1), sel.Arg(2)} {
		var own []*ir.Value
		if canLoadAt(p, offset, load, load) {
			own = []*ir.Value{p}
		} else if p.Op == ir.OpSelect && depth > 1 {
			own = safeArms(p, load, offset, depth-1)
		}
		if own == nil {
			return nil
		}
		arms = append(arms, own...)
	}
	return arms
}

// selectLoads loads from each of a select's safe arms, and selects among the values.
func selectLoads(p, load *ir.Value, offset int64, arms []*ir.Value) *ir.Value {
	b := ir.Before(load)
	if slices.Contains(arms, p) {
		return speculate(b, load, p, offset)
	}
	chosen := b.Select(p.Arg(0), selectLoads(p.Arg(1), load, offset, arms), selectLoads(p.Arg(2), load, offset, arms))
	chosen.CopyMeta(p, ir.MetaProf, ir.MetaUnpredictable)
	return chosen
}

// canLoadInPreds reports whether a load through a phi can become a load in each predecessor. The memory must be
// the same there; and unless the load was guaranteed to follow, each pointer must be safe to read.
func canLoadInPreds(phi, load *ir.Value, offset int64) bool {
	if load.Block() != phi.Block() {
		return false
	}
	for v, distance := load.Prev(), 1; v.Op != ir.OpPhi; v, distance = v.Prev(), distance+1 {
		if distance > maxPhiDistance || v.MayWrite() {
			return false
		}
	}
	guaranteed := legal.ExecutesAfter(phi.Block().FirstNonPhi(), load)
	for i, pred := range phi.Blocks() {
		term := pred.Term()
		if term.Op.IsCall() || term.Op.IsPad() || term.MayWrite() {
			return false
		}
		if (!guaranteed || term.Op != ir.OpBr) && !canLoadAt(phi.Arg(i), offset, load, term) {
			return false
		}
	}
	return true
}

func (s *splitter) unfold(merge *ir.Value) {
	if merge.IsErased() {
		return
	}
	if only := solePointer(merge); only != nil {
		if only == merge {
			only = merge.Type.Poison() // it cannot be reached
		}
		merge.Replace(only)
		s.revisit(only)
		return
	}
	s.unfoldUses(merge, pointer{merge, 0})
	if !merge.IsUsed() {
		for _, arg := range merge.Args() {
			s.revisit(arg)
		}
		merge.Erase()
	}
}

func (s *splitter) unfoldUses(merge *ir.Value, p pointer) {
	for _, user := range p.value.UserList() {
		if user.Op == ir.OpSelect {
			s.unfold(user)
		}
	}
	for _, user := range p.value.UserList() {
		switch {
		case user.Op == ir.OpGEP:
			step, _ := user.ConstOffset()
			s.unfoldUses(merge, pointer{user, p.offset + step})
			if !user.IsUsed() {
				user.Erase()
			}
		case user.Address() != p.value || user.Op != ir.OpLoad && user.Op != ir.OpStore || !user.IsSimple():
			// It came with a merge that has just been resolved, and keeps the merge alive.
		case merge.Op == ir.OpPhi:
			if user.Op == ir.OpLoad && canLoadInPreds(merge, user, p.offset) {
				loadInPreds(merge, user, p.offset)
			}
		default:
			s.unfoldSelect(merge, user, p.offset)
		}
	}
}

func (s *splitter) unfoldSelect(sel, access *ir.Value, offset int64) {
	if access.Op == ir.OpLoad {
		if arms := safeArms(sel, access, offset, maxMergeDepth); arms != nil {
			access.Replace(selectLoads(sel, access, offset, arms))
			return
		}
	}
	if s.canBranchAt(access) {
		branchAround(sel, access, offset)
	}
}

func speculate(b ir.Builder, load, p *ir.Value, offset int64) *ir.Value {
	return b.Load(load.Type, b.PtrOffset(0, p, offset), load.Align())
}

func loadInPreds(phi, load *ir.Value, offset int64) {
	merged := phi.Block().NewPhi(load.Type)
	for i, pred := range phi.Blocks() {
		if first := slices.Index(phi.Blocks()[:i], pred); pred.Term().Op != ir.OpBr && first >= 0 {
			merged.AddIncoming(merged.Arg(first), pred)
		} else {
			merged.AddIncoming(speculate(ir.AtEnd(pred), load, phi.Arg(i), offset), pred)
		}
	}
	load.Replace(merged)
}

// branchAround turns an access through a select into a branch to one of two accesses.
func branchAround(sel, access *ir.Value, offset int64) {
	head := access.Block()
	tail := rewrite.SplitBlock(access, ".cont")
	head.Term().Erase()
	otherwise, then := head.NewAfter(".else"), head.NewAfter(".then")
	b := ir.Builder{Block: head, Loc: access.Loc}
	// A select on poison is only poison, where a branch on it is undefined.
	b.CondBr(b.Freeze(sel.Arg(0)), then, otherwise).CopyMeta(sel, ir.MetaProf, ir.MetaUnpredictable)
	var merged *ir.Value
	if access.Op == ir.OpLoad {
		merged = tail.NewPhi(access.Type)
	}
	for i, arm := range []*ir.Block{then, otherwise} {
		b.Block = arm
		twin := head.Func.Clone(access, nil, nil)
		twin.SetArg(twin.NumArgs()-1, b.PtrOffset(0, sel.Arg(1+i), offset))
		b.Insert(twin)
		b.Br(tail)
		if merged != nil {
			merged.AddIncoming(twin, arm)
		}
	}
	if merged != nil {
		access.ReplaceUses(merged)
	}
	access.Erase()
}

// accessesThrough returns the loads and stores that a phi or select of pointers leads to, and how many
// bytes from it they reach. That is 0 if anything else is done with it.
func accessesThrough(merge *ir.Value) (accesses []*ir.Value, extent int64) {
	work := []pointer{{merge, 0}}
	for i := 0; i < len(work); i++ {
		if len(work) > maxMerges {
			return nil, 0
		}
		for use := range work[i].value.Uses() {
			next := pointer{use.User(), work[i].offset}
			switch user := use.User(); user.Op {
			case ir.OpGEP:
				step, ok := user.ConstOffset()
				next.offset += step
				if !ok || step < 0 || step > maxStep {
					return nil, 0
				}
			case ir.OpPhi, ir.OpSelect:
			case ir.OpLoad, ir.OpStore:
				if use.Index() != user.NumArgs()-1 || !user.AccessType().HasFixedSize() || user.Ordering() != ir.NotAtomic {
					return nil, 0
				}
				accesses, extent = append(accesses, user), max(extent, next.offset+user.AccessType().StoreSize())
				continue
			default:
				return nil, 0
			}
			if !slices.Contains(work, next) {
				work = append(work, next)
			}
		}
	}
	return accesses, extent
}

// mergedIndex returns the position of a GEP's one variable index, if that is a select or phi of constants; or 0.
func mergedIndex(gep *ir.Value) (at int) {
	for i := 1; i < gep.NumArgs(); i++ {
		index := gep.Arg(i)
		if index.Op == ir.OpInt {
			continue
		}
		if index.Op == ir.OpZExt && index.Arg(0).Type.IsBool() && at == 0 {
			at = i
			continue
		}
		if at != 0 || index.Op != ir.OpSelect && index.Op != ir.OpPhi || index.NumArgs() > maxMerges {
			return 0
		}
		for j, arg := range index.Args() {
			if arg.Op != ir.OpInt && (index.Op != ir.OpSelect || j > 0) {
				return 0
			}
		}
		at = i
	}
	return at
}

// hasMergedIndex reports whether a GEP of a stack object can become a select or phi of constant offsets, which are only loaded from.
func hasMergedIndex(gep *ir.Value) bool {
	if !gep.Type.IsPtr() || !gep.ElemType().HasFixedSize() || gep.Arg(0).Op != ir.OpAlloca || mergedIndex(gep) == 0 {
		return false
	}
	accesses, extent := accessesThrough(gep)
	return extent > 0 && !slices.ContainsFunc(accesses, func(v *ir.Value) bool { return v.Op != ir.OpLoad })
}

// distributeGEP turns an offset by a select or phi into a select or phi of offsets.
func distributeGEP(gep *ir.Value) {
	at, alloca := mergedIndex(gep), gep.Arg(0)
	index := gep.Arg(at)
	offsetBy := func(c *ir.Value) *ir.Value {
		twin := gep.Func().Clone(gep, nil, nil)
		twin.SetArg(at, c)
		return ir.After(alloca).Insert(twin)
	}
	switch index.Op {
	case ir.OpZExt:
		gep.Replace(ir.Before(gep).Select(index.Arg(0), offsetBy(index.Type.Int(1)), offsetBy(index.Type.Zero())))
	case ir.OpSelect:
		gep.Replace(ir.Before(gep).Select(index.Arg(0), offsetBy(index.Arg(1)), offsetBy(index.Arg(2))))
	default:
		phi := index.Block().NewPhi(gep.Type)
		for i, pred := range index.Blocks() {
			if first := index.IndexFrom(pred); first < i {
				phi.AddIncoming(phi.Arg(first), pred)
			} else {
				phi.AddIncoming(offsetBy(index.Arg(i)), pred)
			}
		}
		gep.Replace(phi)
	}
}
