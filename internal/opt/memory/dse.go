package memory

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

// DSE deletes the writes that nothing can observe, and shortens a memset or memcpy whose ends are such.
//
//	store i32 1, ptr %p
//	store i32 2, ptr %p      =>      store i32 2, ptr %p
//
// It is legal when on every path the bytes are overwritten, or their object ends, before anything may
// read them or an exception may show them to a caller; and when they already hold what is written.
var DSE = &pass.Pass{
	Name:    "dse",
	Summary: "delete stores that are overwritten, never read, or change nothing",
	Func:    eliminateDeadStores,
}

func eliminateDeadStores(f *pass.Func) {
	dropUnusedScopes(f.Func)
	if !ir.Any(f.Instrs(), isRemovableWrite) {
		return
	}
	// A longjmp takes a path that no edge shows, and only leaves the stack indeterminate.
	stackOnly := pointers.CanBeJumpedInto(f.Func)
	form := f.MemorySSA()
	l := pass.Scratch[lookahead](f)
	*l = lookahead{form: form, graph: f.Flow, paths: l.paths, entered: l.entered[:0]}
	// Going backwards, a copy is gone by the time that the write to its source is examined.
	for _, b := range slices.Backward(f.Flow.RPO()) {
		for a := form.Last(b); a != nil; a = a.Prev() {
			if !a.Writes || !isRemovableWrite(a.Instr) {
				continue
			}
			loc := soleWrite(a)
			if loc == nil || stackOnly && !loc.AllObjects(isOnStack) {
				continue
			}
			switch needed := l.neededPart(a, loc); {
			case needed == 0 || changesNothing(form, a, loc) || foldIntoEarlier(form, a, loc):
				rewrite.Delete(a.Instr)
				f.Count("stores deleted", 1)
			case needed != l.all && a.Instr.Intrinsic().IsMemOp():
				shorten(a.Instr, l.unit*int64(bits.TrailingZeros64(needed)), min(l.unit*int64(bits.Len64(needed)), loc.Size))
			}
		}
	}
}

func isOnStack(object *ir.Value) bool { return object.Op == ir.OpAlloca }

// isRemovableWrite reports whether all that an instruction does is to write through its operands, and perhaps read.
func isRemovableWrite(v *ir.Value) bool {
	switch {
	case v.Op == ir.OpStore:
		return v.Access() == ir.Write
	case v.Op != ir.OpCall || v.IsUsed() || v.Intrinsic().IsMarker() || v.Has(ir.MustTail) || v.Called().Op == ir.OpAsm:
		return false
	}
	writesOnlyOperands := v.CallEffects()&ir.WritesAll == ir.ArgMem.Only(ir.Write)
	return writesOnlyOperands && v.FallsThrough() && legal.CanRegroupThreads(v) && !legal.UsesFloatEnvironment(v)
}

// soleWrite returns the one location that an access writes, or nil.
func soleWrite(a *memssa.Access) (loc *alias.Location) {
	touches := a.Footprint().Touches()
	for i := range touches {
		if touches[i].Access&ir.Write != 0 {
			if loc != nil {
				return nil
			}
			loc = &touches[i].Location
		}
	}
	return loc
}

// filledWith returns the byte that a store or memset writes throughout, or nil.
func filledWith(v *ir.Value) *ir.Value {
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpStore && v.IsSimple():
		return reinterpret.RepeatedByte(v.Arg(0))
	case id.IsMemOp() && !id.IsMemTransfer() && !v.IsVolatileIntrinsic():
		return v.Arg(1)
	}
	return nil
}

// changesNothing reports whether a write's bytes already hold what it writes, and as the same type.
func changesNothing(form *memssa.Form, a *memssa.Access, loc *alias.Location) bool {
	loc = new(loc.Untyped()) // a write of another type may have reused the memory
	v, fill := a.Instr, filledWith(a.Instr)
	if v.Op == ir.OpStore {
		value := v.Arg(0)
		// An ordered load may have seen another thread's store, which this one would then undo.
		load := form.Of(value)
		if value.Op == ir.OpLoad && load != nil && value.Ordering() <= ir.Unordered && isSamePlace(load.Location(), loc) {
			return legal.CanOmitRewrite(value, v) && form.Unchanged(loc, load, a)
		}
		if isTestedEqual(form, a, loc) {
			return true
		}
		if value.IsLocal() && value.HasOneUse() {
			return false // no other write can have stored it
		}
	} else if fill == nil {
		return false
	}
	last := form.Clobber(a, loc)
	switch {
	case last.Instr == nil || last.IsGone():
		return false
	case last.Instr == loc.Object():
		return fill != nil && fill.IsZero() && initialByte(last.Instr) == fill
	case !legal.CanOmitRewrite(last.Instr, v):
		return false
	case v.Op == ir.OpStore && last.Instr.Op == ir.OpStore && last.Instr.Arg(0) == v.Arg(0):
		return last.Instr.IsSimple() && isSamePlace(last.Location(), loc)
	case fill == nil || fill.IsUndefOrPoison() || filledWith(last.Instr) != fill:
		return false
	case last.Instr.Op == ir.OpStore && leavesBitsOpen(last.Instr.Arg(0)):
		return false
	}
	_, within := alias.Within(loc, soleWrite(last))
	return within
}

// leavesBitsOpen reports whether a stored value may have padding, undefined parts or spare bits, which memory may be given anything for.
func leavesBitsOpen(stored *ir.Value) bool {
	t := stored.Type
	return stored.Op == ir.OpAggregate || t.IsAggregate() || t.BitSize() != 8*t.StoreSize()
}

func isSamePlace(a, b *alias.Location) bool {
	distance, ok := alias.Distance(a, b)
	return ok && distance == 0 && a.Size == b.Size
}

// shorten makes a memset or memcpy write little more than a range of its bytes. It keeps the alignment, on which wide moves depend.
func shorten(call *ir.Value, begin, end int64) {
	size := alias.Length(call)
	align := call.ArgAlign(0)
	begin, end = begin&^(align-1), min(ir.AlignUp(end, align), size)
	if end-begin == size {
		return
	}
	for i := range 2 {
		if call.Arg(i).Type.IsPtr() {
			call.SetArg(i, ir.Before(call).PtrOffset(ir.InBounds, call.Arg(i), begin))
			call.SetArgAlign(i, ir.AlignAt(call.ArgAlign(i), begin))
		}
	}
	call.SetArg(2, call.Arg(2).Type.Int(end-begin))
	call.SetMeta(ir.MetaTBAAStruct, nil)
}

// dropUnusedScopes deletes the declarations of noalias scopes that no longer tell two accesses apart.
func dropUnusedScopes(f *ir.Func) {
	const within, outside = 1, 2
	var declarations []*ir.Value
	for v := range f.Instrs() {
		if alias.DeclaredScope(v) != nil {
			declarations = append(declarations, v)
		}
	}
	if declarations == nil {
		return
	}
	uses := map[*ir.Node]int{} // of scopes, and of the lists that have been seen
	note := func(list *ir.Node, how int) {
		if list != nil && uses[list]&how == 0 {
			uses[list] |= how
			for _, scope := range list.Ops() {
				uses[scope] |= how
			}
		}
	}
	for v := range f.Instrs() {
		note(v.Meta(ir.MetaAliasScope), within)
		note(v.Meta(ir.MetaNoAlias), outside)
	}
	for _, v := range declarations {
		if uses[alias.DeclaredScope(v)] != within|outside {
			v.Erase()
		}
	}
}
