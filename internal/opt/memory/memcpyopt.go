package memory

import (
	"sync"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
	"github.com/gyre/gyre/internal/target"
)

// MemCpyOpt makes data go straight to where it is wanted, so that the copies on the way become dead.
//
//	memcpy(%tmp, %a, 32)               memcpy(%tmp, %a, 32)
//	memcpy(%b, %tmp, 32)      =>       memcpy(%b, %a, 32)
//
// That is legal when the first source is unchanged in between. Likewise a call may build its result
// in place, two stack objects may become one (memcpyopt_slots.go), and a run of stores a memset (memcpyopt_fill.go).
var MemCpyOpt = &pass.Pass{
	Name:    "memcpyopt",
	Summary: "forward and remove copies of memory, and form memsets",
	Func:    optimiseCopies,
}

// maxForwarding bounds the earlier copies that one copy is traced through.
const maxForwarding = 8

type copyOptimiser struct {
	f    *pass.Func
	form *memssa.Form
	aa   *alias.Analysis

	// After a longjmp, a stack object that the program has not changed must still hold what it did.
	canBeJumpedInto func() bool
}

func optimiseCopies(f *pass.Func) {
	if !ir.Any(f.Instrs(), func(v *ir.Value) bool { return v.Intrinsic().IsMemOp() || isAggregateCopy(v) || startsFill(v) }) {
		return
	}
	o := copyOptimiser{f: f, form: f.MemorySSA()}
	o.aa, o.canBeJumpedInto = o.form.Alias, sync.OnceValue(func() bool { return pointers.CanBeJumpedInto(f.Func) })
	for _, b := range f.Flow.RPO() {
		for a := o.form.First(b); a != nil; a = a.Next() {
			for i := 0; i < maxForwarding && !a.IsGone() && o.improve(a); i++ {
				f.Count("copies improved", 1)
			}
		}
	}
}

func (o *copyOptimiser) improve(a *memssa.Access) bool {
	switch v := a.Instr; {
	case v.Intrinsic().IsMemTransfer():
		return !v.IsVolatileIntrinsic() && o.improveCopy(a)
	case isAggregateCopy(v):
		return o.copyAsMemory(a)
	case v.Op == ir.OpStore || v.Intrinsic() == ir.Memset:
		return o.mergeFills(a)
	case v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic:
		for i := range v.NumCallArgs() {
			if o.forwardArgument(a, i) {
				return true
			}
		}
	}
	return false
}

func (o *copyOptimiser) improveCopy(a *memssa.Access) bool {
	call := a.Instr
	to, from := alias.OfArg(call, 0), alias.OfArg(call, 1)
	if isSamePlace(&to, &from) && legal.CanOmitCopyBack(call, call) || call.Arg(2).IsZero() {
		rewrite.Delete(call)
		return true
	}
	if call.Intrinsic() == ir.Memmove && (!o.aa.MayAlias(&to, &from) || from.IsConstant()) &&
		target.CanChangeMemOp(call, ir.Memcpy, call.Arg(0).Type, call.Arg(1).Type) {
		o.replaceCopy(a, ir.Memcpy, call.Arg(1), call.ArgAlign(1)).SetAttachments(call.Attachments())
		call.Erase()
		return true
	}
	if g := from.Base().Global(); g != nil && g.Constant && g.HasDefinitiveInit() {
		return g.ValueType.Size() <= maxScannedConstant && o.fillInstead(a, reinterpret.RepeatedByte(g.Init))
	}
	o.trimEarlierFill(a, &to, &from)
	last := o.form.Clobber(a, &from)
	switch object := from.Object(); {
	case last.IsGone():
	case object != nil && isUndefinedAt(last, object):
		// The destination may hold poison, so it still has to become undef. The back end makes no code of that.
		return o.fillInstead(a, o.f.Module().Int(8).Undef())
	case last.Instr == nil:
	case last.Block == a.Block && o.buildInPlace(last, a, &to):
		return true
	case last.Instr.Intrinsic().IsMemOp() && o.forwardCopy(last, a, &to, &from):
		return true
	}
	return o.mergeObjects(a)
}

// maxScannedConstant bounds, in bytes, a constant that is checked for being one byte repeated.
const maxScannedConstant = 4096

// isUndefinedAt reports whether an object has only just come into being in a state of memory.
func isUndefinedAt(state *memssa.Access, object *ir.Value) bool {
	switch state.Instr {
	case nil:
		return state.IsEntry() && object.Op == ir.OpAlloca
	case object:
		first := initialByte(object)
		return first != nil && first.Op == ir.OpUndef
	}
	return state.Instr.Intrinsic() == ir.LifetimeStart && state.Instr.Arg(0) == object
}

// replaceCopy puts, in a copy's place, one of another kind or from another source. The caller erases the old one.
func (o *copyOptimiser) replaceCopy(a *memssa.Access, id ir.Intrinsic, source *ir.Value, align int64) *ir.Value {
	old := a.Instr
	call := ir.Before(old).Intrinsic(id, old.Arg(0), source, old.Arg(2), old.Arg(3))
	call.SetArgAlign(0, old.ArgAlign(0))
	if source.Type.IsPtr() {
		call.SetArgAlign(1, align)
	}
	a.Reassign(call)
	return call
}

func (o *copyOptimiser) fillInstead(a *memssa.Access, fill *ir.Value) bool {
	old := a.Instr
	if fill == nil || old.Intrinsic() == ir.MemcpyInline || !target.CanAddMemOp(o.f.Func, ir.Memset, old.Arg(0).Type) {
		return false
	}
	o.replaceCopy(a, ir.Memset, fill, 0)
	rewrite.Delete(old)
	return true
}

// forwardCopy makes a copy take its bytes from where an earlier memcpy or memset took them.
func (o *copyOptimiser) forwardCopy(earlier, a *memssa.Access, to, from *alias.Location) bool {
	first, call := earlier.Instr, a.Instr
	written := alias.OfArg(first, 0)
	offset, within := alias.Within(from, &written)
	sameBytes := first.Arg(2) == call.Arg(2) && isSamePlace(from, &written) // though their number is unknown
	if !within && !sameBytes || first.IsVolatileIntrinsic() {
		return false
	}
	if !first.Intrinsic().IsMemTransfer() {
		return o.fillInstead(a, first.Arg(1))
	}
	origin := alias.OfArg(first, 1)
	origin = origin.Part(offset, from.Size)
	// The first access's scopes say nothing of the code after their end.
	origin = origin.Untagged()
	spoiltItsSource := first.Intrinsic() == ir.Memmove && o.aa.MayAlias(&written, &origin)
	if spoiltItsSource || !o.form.Unchanged(&origin, earlier, a) {
		return false
	}
	id := call.Intrinsic()
	switch {
	case isSamePlace(to, &origin) && !legal.CanOmitCopyBack(first, call):
		return false
	case isSamePlace(to, &origin):
		rewrite.Delete(call)
		return true
	case o.aa.MayAlias(to, &origin) && !origin.IsConstant():
		// Without the copy in between, the two ends may overlap.
		if id == ir.MemcpyInline || !target.CanAddMemOp(o.f.Func, ir.Memmove) {
			return false
		}
		id = ir.Memmove
	}
	if !target.CanChangeMemOp(call, id, call.Arg(0).Type, first.Arg(1).Type) {
		return false
	}
	o.replaceCopy(a, id, ir.Before(call).PtrOffset(ir.InBounds, first.Arg(1), offset), ir.AlignAt(first.ArgAlign(1), offset))
	rewrite.Delete(call)
	return true
}

// forwardArgument passes a call the source of a copy in place of the copy, if the call only reads it or makes its own.
func (o *copyOptimiser) forwardArgument(a *memssa.Access, i int) bool {
	call, arg := a.Instr, a.Instr.Arg(i)
	if arg.Op != ir.OpAlloca || arg.Has(ir.InAlloca) {
		return false
	}
	size, sized := arg.AllocaSize()
	byValue := call.ArgAttr(i, ir.ByVal) != nil
	if byValue {
		size = alias.OfArg(call, i).Size
	}
	// A callee that neither writes through the pointer nor learns its address cannot tell the source from the copy.
	onlyReads := call.ArgCaptures(i) == ir.CapturesNone && call.ArgAccess(i)&ir.Write == 0
	if !sized || size <= 0 || !byValue && !onlyReads {
		return false
	}
	passed := alias.At(arg, size, nil)
	earlier := o.form.Clobber(a, &passed)
	first := earlier.Instr
	if first == nil || first.Intrinsic() != ir.Memcpy || first.IsVolatileIntrinsic() || first.Arg(0) != arg || alias.Length(first) < size {
		return false
	}
	source := first.Arg(1)
	origin := alias.At(source, size, nil)
	if source.Type != arg.Type || source == arg || !legal.CanBypassCopy(first, call) || !o.form.Unchanged(&origin, earlier, a) {
		return false
	}
	// Unless it makes a copy of its own first, the two must also stay equal while it runs.
	if !byValue && (o.aa.Effect(a.Footprint(), &origin, ir.Write) != ir.NoAccess || o.aa.Effect(a.Footprint(), &passed, ir.Write) != ir.NoAccess) {
		return false
	}
	// The callee may rely on the alignment of the object that it was given.
	want := call.ArgAlign(i)
	if !byValue || call.ArgAttr(i, ir.Align) == nil {
		want = max(want, arg.Align())
	}
	if first.ArgAlign(1) < want && pointers.RaiseAlignment(source, want) < want {
		return false
	}
	call.SetArg(i, source)
	annotation.DropAliasing(call)
	return true
}

func isAggregateCopy(v *ir.Value) bool {
	if v.Op != ir.OpStore {
		return false
	}
	load := v.Arg(0)
	return load.Op == ir.OpLoad && load.Type.IsAggregate() && load.Type.HasFixedSize() && load.HasOneUse() && load.IsSimple() && v.IsSimple()
}

// copyAsMemory turns the load and store of an aggregate into a memmove, which the back end does far better.
func (o *copyOptimiser) copyAsMemory(a *memssa.Access) bool {
	store, load := a.Instr, a.Instr.Arg(0)
	read := o.form.Of(load)
	hasCopies := target.CanAddMemOp(o.f.Func, ir.Memmove, store.Address().Type, load.Address().Type) && target.CanAddMemOp(o.f.Func, ir.Memcpy)
	if read == nil || !hasCopies || !legal.CanCopyAsBytes(load.Type) || !o.form.Unchanged(new(read.Location().Untyped()), read, a) {
		return false
	}
	m := o.f.Module()
	call := ir.Before(store).Intrinsic(ir.Memmove, store.Address(), load.Address(), m.Int(64).Int(load.Type.StoreSize()), m.Bool().Zero())
	call.SetArgAlign(0, store.Align())
	call.SetArgAlign(1, load.Align())
	a.Reassign(call)
	rewrite.Delete(store)
	return true
}
