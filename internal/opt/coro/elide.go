package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

// Elide works where a ramp has been inlined. It calls the coroutine's parts directly, and puts its frame on the stack.
//
//	%h = call ptr @llvm.coro.begin(%id, %memory)             %h = alloca [24 x i8]
//	call void (the resume part of %h)(ptr %h)        =>      call void @f.resume(ptr %h)
//	call void (the destroy part of %h)(ptr %h)               call void @f.cleanup(ptr %h)
//
// The stack will do if every path destroys the coroutine before it leaves the function, by returning or by unwinding, and before it
// starts another in the same place. Whoever else has come by the handle may not use it after that.
// In a caller that is itself a coroutine, yet to be split, the alloca goes into the caller's frame: so to suspend is not to leave.
var Elide = &pass.Pass{
	Name:            "coro-elide",
	Summary:         "call an inlined coroutine's parts directly, and keep its frame on the stack",
	SuitsCoroutines: true,
	KnowsRuntime:    true,
	Func:            elide,
}

// maxElidedFrame bounds the bytes that one frame may add to a stack, or to another frame.
const maxElidedFrame = 16 << 10

// A ramp is the code that starts a coroutine which has been split.
type ramp struct {
	id, begin   *ir.Value
	parts       [3]*ir.Func
	size, align int64
}

// rampOf returns the ramp that an llvm.coro.id belongs to. It fails for one that is unsplit, or whose code has been copied in part.
func rampOf(id *ir.Value) (r ramp, ok bool) {
	table, begins := id.Arg(idParts).Global(), usersOf(id, opBegin)
	if table == nil || !table.Constant || !table.HasDefinitiveInit() || table.ValueType.NumMembers() != len(r.parts) || len(begins) != 1 {
		return r, false
	}
	for i := range r.parts {
		if r.parts[i] = table.Init.Member(i).AsFunc(); r.parts[i] == nil {
			return r, false
		}
	}
	attrs := r.parts[cleanupPart].AttrsSeenBy(id.Func()).Param(0)
	size, align := attrs.Get(ir.Dereferenceable), attrs.Get(ir.Align)
	if size == nil || align == nil {
		return r, false
	}
	r.id, r.begin, r.size, r.align = id, begins[0], int64(size.Int), int64(align.Int)
	return r, true
}

// canLieOnStack reports whether the front end lets the frame go without an allocation, and an alloca can stand for it.
func (r *ramp) canLieOnStack() bool {
	return len(usersOf(r.id, opAlloc)) > 0 && r.size <= maxElidedFrame && r.begin.Type.AddrSpace == r.id.Module().Layout.AllocaSpace
}

// newStackFrame reserves room for the frame in a function.
func (r *ramp) newStackFrame(f *ir.Func) *ir.Value {
	for v := range f.Instrs() {
		// A call that is marked tail promises not to touch its caller's stack.
		if v.Op == ir.OpCall && !v.Has(ir.MustTail) {
			v.DropFlags(ir.Tail)
		}
	}
	b := ir.Builder{Block: f.Entry(), Next: f.Entry().First()}
	return b.Alloca(f.Module().Int(8).Array(int(r.size)), r.align).SetName("frame")
}

func elide(f *pass.Func) {
	if f.Module().Lookup(ir.CoroutinePrefix+opID) == nil {
		return
	}
	if f.IsCoroutine() && len(callsOf(f.Func, opID)) > 1 {
		simplify(f.Func) // no other pass will remove a destructor's test of the handle
	}
	for _, id := range callsOf(f.Func, opID) {
		r, ok := rampOf(id)
		if !ok {
			continue
		}
		var destroys []*ir.Value
		for _, address := range usersOf(r.begin, opPartAddress) {
			if partOf(address) == resumePart {
				address.Replace(r.parts[resumePart].Value)
			} else {
				destroys = append(destroys, address)
			}
		}
		if !r.canLieOnStack() {
			continue
		}
		if exit := r.survives(destroys); exit != nil {
			f.Missed(nil, why.Because("NotElided", r.begin, "the coroutine may still exist after %v", exit))
			continue
		}
		for _, address := range destroys {
			address.Replace(r.parts[cleanupPart].Value)
		}
		dropAllocation(id, r.newStackFrame(f.Func))
		f.Count("frames elided", 1)
	}
}

// survives returns an instruction at which the coroutine may exist although its place on the stack would be lost, or nil.
// destroys are the addresses of its destroy part.
func (r *ramp) survives(destroys []*ir.Value) *ir.Value {
	ends := func(v *ir.Value) bool {
		if operation(v) == opFree {
			return v.Arg(0) == r.id // the ramp itself has run to the end, or has thrown
		}
		return v.Op.IsCall() && slices.Contains(destroys, v.Called())
	}
	var seen ir.Set
	for work := []*ir.Value{r.begin.Next()}; len(work) > 0; work = work[1:] {
		v := work[0]
		for ; v != nil && !ends(v); v = v.Next() {
			if v == r.begin || leavesFunction(v) {
				return v
			}
			for _, succ := range continuations(v) {
				if seen.Add(succ.ID()) {
					work = append(work, succ.First())
				}
			}
		}
	}
	return nil
}

// continuations returns the blocks that an instruction branches to; for a suspension, only on being resumed or destroyed.
func continuations(v *ir.Value) []*ir.Block {
	switch {
	case !v.Op.IsTerminator():
		return nil
	case v.Op == ir.OpSwitch && operation(v.Arg(0)) == opSuspend:
		return []*ir.Block{targetOf(v, resumePart), targetOf(v, destroyPart)}
	}
	return v.Blocks()
}

func leavesFunction(v *ir.Value) bool {
	switch v.Op {
	case ir.OpRet, ir.OpResume:
		return true
	case ir.OpCall:
		return v.MayUnwind() || v.Has(ir.MustTail) || operation(v) == opEnd
	case ir.OpCleanupRet:
		return len(v.Blocks()) == 0
	case ir.OpCatchSwitch:
		return v.Has(ir.UnwindToCaller)
	case ir.OpLandingPad:
		// An exception that no clause names passes by a pad which is no clean-up.
		return !v.Has(ir.Cleanup) && !v.AnyArg((*ir.Value).IsZero)
	}
	return false
}
