package memory

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	// maxSlotDistance bounds the accesses between a call and the copy of its result.
	maxSlotDistance = 32
	// maxMergeSearch bounds the accesses and blocks that are searched before two objects are merged, or one is given up for another.
	maxMergeSearch = 2048
)

// buildInPlace lets a call write where its result is then copied to.
//
//	call @make(ptr %tmp)
//	memcpy(%dest, %tmp, 32)      =>      call @make(ptr %dest)
//
// Nothing else may use the temporary, and nothing may notice that the destination changes early.
func (o *copyOptimiser) buildInPlace(maker, a *memssa.Access, to *alias.Location) bool {
	call, dest, temporary := maker.Instr, a.Instr.Arg(0), a.Instr.Arg(1)
	if call.Op != ir.OpCall || call.Intrinsic().IsMarker() || temporary.Op != ir.OpAlloca || dest.Type != temporary.Type ||
		!legal.CanBypassCopy(a.Instr, call) {
		return false
	}
	// The copy must take all that the call leaves in the temporary, and the call find nothing there that it could rely on.
	if size, ok := temporary.AllocaSize(); !ok || size != to.Size || !isOnlyPassedTo(temporary, call, a.Instr) || !o.isFreshAt(temporary, call) {
		return false
	}
	// The call may not return, and then writes memory that the program never would have. That must not trap.
	object := pointers.Object(dest)
	if !pointers.IsWritable(object) || !pointers.IsDereferenceable(dest, to.Size, 1) {
		return false
	}
	base, offset := dest.StripOffsets()
	start, clear := o.isUntouchedBetween(maker, a, to)
	if !clear || !o.f.Dom().Available(base, call) || o.canBeJumpedInto() {
		return false
	}
	if want := temporary.Align(); a.Instr.ArgAlign(0) < want && pointers.RaiseAlignment(dest, want) < want {
		return false
	}
	if start != nil {
		rewrite.Hoist(start.Instr, call, rewrite.Speculative)
		maker.Reassign(start.Instr)
		start.Reassign(call)
	}
	if !o.f.Dom().Available(dest, call) {
		dest = ir.Before(call).PtrOffset(ir.InBounds, base, offset)
	}
	for i, arg := range call.Args() {
		if arg == temporary {
			call.SetArg(i, dest)
		}
	}
	annotation.DropAliasing(call)
	rewrite.Delete(a.Instr)
	return true
}

// isOnlyPassedTo reports whether an object's only uses, its lifetime aside, are a copy and a call that does not keep it.
func isOnlyPassedTo(object, call, copied *ir.Value) bool {
	passed := false
	for use := range object.Uses() {
		switch user := use.User(); {
		case user == call && call.ArgCaptures(use.Index()) == ir.CapturesNone && !call.IsVolatileIntrinsic():
			passed = true
		case user != copied && !user.Intrinsic().IsLifetime():
			return false
		}
	}
	return passed
}

// isFreshAt reports whether no earlier execution of an instruction can have left anything in a stack object.
func (o *copyOptimiser) isFreshAt(object, v *ir.Value) bool {
	if v.Block() == object.Block() {
		return true
	}
	if ir.Any(object.Users(), func(user *ir.Value) bool { return user.Intrinsic().IsLifetime() && isRunBetween(user, v) }) {
		return true
	}
	return !o.isOnCycle(v.Block())
}

// isOnCycle reports whether a block may run again. A cycle with several entries is no loop, but repeats it all the same.
func (o *copyOptimiser) isOnCycle(b *ir.Block) bool {
	return o.f.Flow.MayHaveCycles() && flow.Search(b.Succs(), (*ir.Block).Succs, maxMergeSearch, func(next *ir.Block) flow.Visit {
		if next == b {
			return flow.Found
		}
		return flow.Pass
	})
}

// isRunBetween reports whether one instruction runs between any two executions of another.
func isRunBetween(start, v *ir.Value) bool {
	for b, distance := v.Block(), 0; b != nil && distance < maxSlotDistance; b, distance = b.UniquePred(), distance+1 {
		if b == start.Block() {
			return true
		}
	}
	return false
}

// isUntouchedBetween reports whether nothing from a call up to a copy can access the copy's destination, or expose
// it by unwinding. It makes an exception for the start of its lifetime straight after the call, and returns that.
func (o *copyOptimiser) isUntouchedBetween(first, end *memssa.Access, to *alias.Location) (start *memssa.Access, clear bool) {
	loc, distance := to.Untagged(), 0
	for a := first; a != end; a = a.Next() {
		distance++
		switch {
		case distance > maxSlotDistance || pointers.LeavesForCaller(a.Instr) && isSeenOnUnwind(o.aa, &loc, a.Instr):
			return nil, false
		case distance == 2 && a.Instr.Intrinsic() == ir.LifetimeStart && a.Instr.Arg(0) == loc.Object() && a.Instr.Arg(0).IsStaticAlloca():
			start = a
		case o.aa.Effect(a.Footprint(), &loc, ir.ReadWrite) != ir.NoAccess:
			return nil, false
		}
	}
	return start, true
}

// objectUses are the instructions that access a stack object whose address is not captured.
type objectUses struct {
	how     map[*ir.Value]ir.Access // NoAccess for a lifetime marker
	list    []*ir.Value
	written bool
}

func usesOf(object, except *ir.Value) (uses objectUses, ok bool) {
	uses.how = map[*ir.Value]ir.Access{}
	for use, captured := range pointers.DerivedUses(object) {
		if captured != ir.CapturesNone {
			return uses, false
		}
		user, access := use.User(), use.User().Access()
		if user.Op.IsCall() && use.Index() < user.NumCallArgs() {
			access = user.ArgAccess(use.Index())
		}
		if user.Intrinsic().IsLifetime() {
			access = ir.NoAccess
		} else if user == except || access == ir.NoAccess || user.Intrinsic() == ir.Assume {
			continue
		}
		if _, seen := uses.how[user]; !seen {
			uses.list = append(uses.list, user)
		}
		uses.how[user] |= access
		uses.written = uses.written || access&ir.Write != 0
	}
	return uses, true
}

// mergeObjects makes one stack object of two, where all of one is copied to the other and the two are never needed to differ.
func (o *copyOptimiser) mergeObjects(a *memssa.Access) bool {
	call := a.Instr
	dest, source := call.Arg(0), call.Arg(1)
	for _, object := range [...]*ir.Value{dest, source} {
		if !object.IsStaticAlloca() || object.Has(ir.SwiftError) {
			return false
		}
		if size, _ := object.AllocaSize(); size != alias.Length(call) || size == 0 {
			return false
		}
	}
	to, destOK := usesOf(dest, call)
	from, sourceOK := usesOf(source, call)
	// Up to the copy only the source matters. After it the two are equal until one is written: the
	// source must not be while the destination is still in use, and the destination only if the source is dead.
	if !destOK || !sourceOK || dest.Type != source.Type || o.canBeJumpedInto() ||
		!o.isCopyIntact(a, to, from) || to.written && o.isReadAgain(a, from) {
		return false
	}
	users := slices.Concat(to.list, from.list)
	if slices.ContainsFunc(users, func(v *ir.Value) bool { return !legal.CanBypassCopy(call, v) }) {
		return false
	}
	if dest.Precedes(source) {
		rewrite.Hoist(source, dest, rewrite.Guaranteed)
	}
	source.SetAlign(max(source.Align(), dest.Align()))
	call.Erase()
	dest.Replace(source)
	for _, v := range users {
		if v.Intrinsic().IsLifetime() {
			v.Erase()
		} else {
			annotation.DropAliasing(v)
		}
	}
	return true
}

// isCopyIntact reports whether every path to an access of the destination comes from the copy, with no write of the source since.
func (o *copyOptimiser) isCopyIntact(copied *memssa.Access, to, from objectUses) bool {
	var work []*memssa.Access
	for _, v := range to.list {
		if a := o.form.Of(v); a != nil && to.how[v] != ir.NoAccess {
			work = append(work, a)
		}
	}
	var blocks []*ir.Block // to be searched from their ends
	var seenBlocks, seen ir.Set
	for budget := maxMergeSearch; len(work)+len(blocks) > 0; budget-- {
		var a *memssa.Access
		var b *ir.Block
		if n := len(work); n > 0 {
			a, b, work = work[n-1], work[n-1].Block, work[:n-1]
		} else {
			b, blocks = blocks[len(blocks)-1], blocks[:len(blocks)-1]
			a = o.form.Last(b)
		}
		for ; a != nil && a != copied && seen.Add(a.Instr.ID()); a, budget = a.Prev(), budget-1 {
			access, isDest := to.how[a.Instr]
			destRenewed := isDest && access == ir.NoAccess // by a lifetime marker
			sourceDiffers := from.how[a.Instr]&ir.Write != 0 || to.written && from.how[a.Instr] != ir.NoAccess
			if destRenewed || sourceDiffers {
				return false
			}
		}
		if budget < 0 || a == nil && b == o.f.Entry() {
			return false
		}
		for _, pred := range b.Preds() {
			if a == nil && seenBlocks.Add(pred.ID()) {
				blocks = append(blocks, pred)
			}
		}
	}
	return true
}

// isReadAgain reports whether the source of a copy may be read afterwards, by the copy itself too, before its lifetime ends.
func (o *copyOptimiser) isReadAgain(copied *memssa.Access, from objectUses) bool {
	budget := maxMergeSearch
	scan := func(a *memssa.Access) flow.Visit {
		for ; a != nil; a, budget = a.Next(), budget-1 {
			switch access, isSource := from.how[a.Instr]; {
			case a == copied || access&ir.Read != 0 || budget < 0:
				return flow.Found
			case isSource && access == ir.NoAccess:
				return flow.Prune
			}
		}
		return flow.Pass
	}
	if rest := scan(copied.Next()); rest != flow.Pass {
		return rest == flow.Found
	}
	return flow.Search(copied.Block.Succs(), (*ir.Block).Succs, maxMergeSearch, func(b *ir.Block) flow.Visit { return scan(o.form.First(b)) })
}
