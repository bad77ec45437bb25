package memory

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
	"github.com/gyre/gyre/internal/target"
)

// maxMergeDistance bounds the accesses between a write and the earlier one that it is folded into.
const maxMergeDistance = 8

// foldIntoEarlier makes an earlier instruction do the work of a write, and reports whether it could.
func foldIntoEarlier(form *memssa.Form, a *memssa.Access, loc *alias.Location) bool {
	if v := a.Instr; v.Op == ir.OpStore {
		return v.IsSimple() && v.Arg(0).Op == ir.OpInt && foldIntoStore(form, a, loc)
	}
	return a.Instr.Intrinsic() == ir.Memset && a.Instr.Arg(1).IsZero() && foldIntoAllocation(form, a, loc)
}

// foldIntoStore puts a small constant into the larger one that has just been stored over its bytes.
func foldIntoStore(form *memssa.Form, a *memssa.Access, loc *alias.Location) bool {
	plain := loc.Untagged()
	for earlier, budget := a.Prev(), maxMergeDistance; earlier != nil && budget > 0; earlier, budget = earlier.Prev(), budget-1 {
		v := earlier.Instr
		if v.Op == ir.OpStore && v.IsSimple() && v.Arg(0).Op == ir.OpInt {
			wholeBytes := v.AccessType().Bits%8 == 0 && a.Instr.AccessType().Bits%8 == 0
			if offset, within := alias.Within(loc, earlier.Location()); within && wholeBytes {
				v.SetArg(0, reinterpret.Insert(fold.Before(v), v.Arg(0), a.Instr.Arg(0), offset))
				annotation.DropAliasing(v)
				return true
			}
		}
		// The small store moves up to the large one, so nothing between may see those bytes, or keep it from running.
		if !v.FallsThrough() || form.Alias.Effect(earlier.Footprint(), &plain, ir.ReadWrite) != ir.NoAccess {
			return false
		}
	}
	return false
}

// foldIntoAllocation turns a malloc into a calloc if all of it is then cleared, unless it failed.
func foldIntoAllocation(form *memssa.Form, a *memssa.Access, loc *alias.Location) bool {
	memset, call := a.Instr, a.Instr.Arg(0)
	made := form.Of(call)
	if call.Op != ir.OpCall || made == nil || libfunc.Of(call) != libfunc.Malloc || call.Arg(0) != memset.Arg(2) ||
		!followsOnSuccess(call, memset) || !form.Unchanged(new(loc.Untyped()), made, a) ||
		legal.IsSanitized(call.Func()) {
		return false
	}
	calloc := target.Library(call.Func(), libfunc.Calloc, nil, call)
	if calloc == nil {
		return false
	}
	zeroed := calloc.Call(ir.Before(call), call.Arg(0).Type.Int(1), call.Arg(0))
	made.Reassign(zeroed)
	rewrite.Replace(call, zeroed)
	return true
}

// followsOnSuccess reports whether an instruction comes straight after an allocation, or after a test that it is not null.
func followsOnSuccess(allocation, v *ir.Value) bool {
	g := guards.OnEntry(v.Block())
	succeeded := g.IsComparison() && g.Pred() == ir.NE && g.Cond.Arg(0) == allocation && g.Cond.Arg(1).IsZero()
	return v.Block() == allocation.Block() || succeeded && v.Block().SinglePred() == allocation.Block()
}

// isTestedEqual reports whether a store is on the edge of a branch that found its memory to hold its value.
func isTestedEqual(form *memssa.Form, a *memssa.Access, loc *alias.Location) bool {
	g := guards.OnEntry(a.Block)
	if !g.IsComparison() || g.Pred() != ir.EQ || !a.Instr.AccessType().IsInt() {
		return false
	}
	for i := range 2 {
		if load := g.Cond.Arg(i); load.Op == ir.OpLoad && load.IsSimple() && g.Cond.Arg(1-i) == a.Instr.Arg(0) {
			read := form.Of(load)
			return read != nil && isSamePlace(read.Location(), loc) && legal.CanOmitRewrite(load, a.Instr) && form.Unchanged(loc, read, a)
		}
	}
	return false
}
