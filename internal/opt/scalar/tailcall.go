package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// TailCallElim marks the calls that cannot see the caller's stack, and turns a function's last call of itself into a loop:
//
//	%r = call i32 @fact(i32 %m)                 %product.next = mul i32 %product, %n
//	%p = mul i32 %r, %n               =>        br label %again
//	ret i32 %p
//
// The loop reuses the frame, which is legal because the call cannot see it. What follows the call must be able to run before it,
// but for one associative and commutative operation on its result, which moves into an accumulator.
var TailCallElim = &pass.Pass{
	Name:    "tailcallelim",
	Summary: "mark tail calls, and turn tail recursion into loops",
	Func: func(f *pass.Func) {
		if disabled, _ := f.Attrs().Fn.Lookup("disable-tail-calls"); disabled == "true" {
			return
		}
		if recursive := markTailCalls(f); len(recursive) > 0 && !f.ValueType.Variadic {
			loopInstead(f, recursive)
		}
	},
}

// A frame says which calls can reach a function's stack.
type frame struct {
	given  ir.Set // calls that are passed a pointer into it
	leaked ir.Set // blocks that start after such a pointer may have been put away
	leaks  ir.Set // the instructions that do that
	fixed  bool   // its size is a constant
}

// frameOf fails if a call returns twice, or the stack is too much used to follow.
func frameOf(f *pass.Func) (*frame, bool) {
	fr := &frame{fixed: true}
	var leaking []*ir.Block
	follow := func(object *ir.Value) bool {
		for use, captured := range pointers.DerivedUses(object) {
			if use == nil {
				return false
			}
			user := use.User()
			fr.given.Add(user.ID())
			if captured&ir.CapturesProvenance != 0 {
				fr.leaks.Add(user.ID())
				leaking = append(leaking, user.Block().Succs()...)
			}
		}
		return true
	}
	for _, param := range f.Params {
		if f.Attrs().Param(param.ID()).HasAny(ir.ByVal, ir.InAllocaAttr, ir.Preallocated) {
			fr.fixed = false // each call makes a new copy
			if !follow(param) {
				return nil, false
			}
		}
	}
	for v := range f.Instrs() {
		if v.Op.IsCall() && v.HasFnAttr(ir.ReturnsTwice) || v.Op == ir.OpAlloca && !follow(v) {
			return nil, false
		}
		fr.fixed = fr.fixed && (v.Op != ir.OpAlloca || v.IsStaticAlloca())
	}
	flow.Search(leaking, (*ir.Block).Succs, f.NumBlocks(), func(b *ir.Block) flow.Visit {
		fr.leaked.Add(b.ID())
		return flow.Pass
	})
	return fr, true
}

// markTailCalls returns those of the tail calls that a jump could replace, if they come last.
func markTailCalls(f *pass.Func) (recursive []*ir.Value) {
	fr, ok := frameOf(f)
	if !ok {
		return nil
	}
	for b := range f.Blocks() {
		leaked := fr.leaked.Has(b.ID())
		for v := range b.Instrs() {
			leaked = leaked || fr.leaks.Has(v.ID())
			if v.Op != ir.OpCall || v.Flags()&(ir.NoTail|ir.MustTail) != 0 || len(v.Site().Bundles) > 0 {
				continue
			}
			if !leaked && !fr.given.Has(v.ID()) && (v.Intrinsic() == ir.NoIntrinsic || v.Intrinsic().IsMemOp()) {
				v.AddFlags(ir.Tail)
			}
			if v.Has(ir.Tail) && v.Callee() == f.Func && fr.fixed && v.Site().CC == f.CC {
				recursive = append(recursive, v)
			}
		}
	}
	return recursive
}

// A recursion is a call of the function itself after which it returns.
type recursion struct {
	call, accumulate *ir.Value
}

// finalTerminator returns b's terminator or, if that jumps to a block with nothing but phis before its own, that one.
func finalTerminator(b *ir.Block) *ir.Value {
	if next := b.SingleSucc(); next != nil && next.FirstNonPhi() == next.Term() {
		b = next
	}
	return b.Term()
}

func recursionOf(call *ir.Value) (recursion, bool) {
	r := recursion{call: call}
	ret, result := finalTerminator(call.Block()), call
	ok := ret.Op == ir.OpRet
	if ok && ret.NumArgs() > 0 {
		result = ret.Arg(0)
		if ret.Block() != call.Block() {
			result = rewrite.TranslatePhi(result, ret.Block(), call.Block())
		}
	}
	if result != call && result.Op != ir.OpPoison {
		// Nothing else may see either value, since regrouping changes both.
		isChain := call.HasOneUse() && call.OnlyUser() == result && result.HasOneUse()
		if !result.Op.IsAssociative() || result.Block() != call.Block() || !isChain {
			return r, false
		}
		r.accumulate = result
	}
	for v := call.Next(); ok && !v.Op.IsTerminator(); v = v.Next() {
		independent := legal.CanSpeculate(v) && !v.HasArg(call)
		ok = v == r.accumulate || independent || v.Intrinsic() == ir.LifetimeEnd
	}
	return r, ok
}

func loopInstead(f *pass.Func, calls []*ir.Value) {
	var sites []recursion
	var op ir.Op
	mayAccumulate := !legal.HasFinalCall(f.Func) // that needs an instruction before each return
	for _, call := range calls {
		switch r, ok := recursionOf(call); {
		case ok && r.accumulate == nil:
			sites = append(sites, r)
		case ok && mayAccumulate && (op == 0 || op == r.accumulate.Op): // one accumulator serves all
			sites, op = append(sites, r), r.accumulate.Op
		}
	}
	// A function like fabs that is written as a call of itself relies on the back end to expand that.
	isBuiltin := len(sites) > 0 && f.Entry() == f.LastBlock() && !f.Target.IsRealCall(sites[0].call)
	refusesPhi := func(s *ir.AttrSet) bool { return s.Has(ir.SwiftErrorAttr) }
	if len(sites) == 0 || isBuiltin || slices.ContainsFunc(f.Attrs().Params, refusesPhi) {
		return
	}
	head := f.Entry()
	entry := head.NewAfter(".start")
	entry.PlaceBefore(head)
	jump := ir.AtEnd(entry).Br(head)
	for v := range head.Instrs() {
		if v.Op == ir.OpAlloca {
			rewrite.Hoist(v, jump, rewrite.Guaranteed)
		}
	}
	phis := make([]*ir.Value, len(f.Params))
	for i, param := range slices.Backward(f.Params) {
		phis[i] = head.NewPhi(param.Type).NameAfter(param, ".again")
		param.ReplaceUses(phis[i])
		phis[i].AddIncoming(param, entry)
	}
	var total *ir.Value
	if op != 0 {
		total = head.NewPhi(f.Result()).SetName("accumulator")
		total.AddIncoming(recur.Operation{Op: op}.Identity(total.Type), entry)
	}
	for _, site := range sites {
		site.jumpBack(head, phis, total)
	}
	for b := range f.Blocks() {
		if ret := b.Term(); ret.Op == ir.OpRet && total != nil {
			ret.SetArg(0, ir.Before(ret).Binary(op, 0, total, ret.Arg(0)))
		}
	}
	for _, phi := range phis {
		if !slices.ContainsFunc(phi.AppendArgs(nil)[1:], func(entry *ir.Value) bool { return entry != phi }) {
			phi.Replace(phi.Arg(0))
		}
	}
	rewrite.DeleteUnreachable(f.Func)
	f.Count("recursive calls turned into loops", len(sites))
}

func (r recursion) jumpBack(head *ir.Block, phis []*ir.Value, total *ir.Value) {
	b := r.call.Block()
	for i, phi := range phis {
		phi.AddIncoming(r.call.Arg(i), b)
	}
	if next := b.SingleSucc(); next != nil {
		next.RemoveFromPhis(b)
	}
	ir.AtEnd(b).Br(head).Loc = r.call.Loc
	switch {
	case r.accumulate != nil:
		r.call.ReplaceUses(total)
		total.AddIncoming(r.accumulate.SetFlags(0), b) // in another order it may wrap
	case total != nil:
		total.AddIncoming(total, b)
	}
	if r.call.IsUsed() {
		r.call.ReplaceUses(r.call.Type.Poison())
	}
	r.call.Erase()
}
