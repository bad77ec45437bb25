package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// KnownTarget returns where a branch or switch goes if its condition is cond, or nil if that does not decide it.
func KnownTarget(term, cond *ir.Value) *ir.Block {
	switch {
	case term.Op == ir.OpIndirectBr && cond.Op == ir.OpBlockAddress && slices.Contains(term.Blocks(), cond.AddressedBlock()):
		return cond.AddressedBlock()
	case cond.Op != ir.OpInt:
		return nil
	case term.Op == ir.OpCondBr && cond.IsZero():
		return term.Succ(1)
	case term.Op == ir.OpCondBr:
		return term.Succ(0)
	case term.Op != ir.OpSwitch:
		return nil
	}
	for i := 1; i < term.NumArgs(); i++ {
		if term.Arg(i) == cond {
			return term.Succ(i)
		}
	}
	return term.Succ(0)
}

// FoldTerminator turns a branch or switch that can go only one way into a jump, and reports whether it did.
func FoldTerminator(b *ir.Block) bool {
	term := b.Term()
	if term.Op != ir.OpCondBr && term.Op != ir.OpSwitch && term.Op != ir.OpIndirectBr || len(term.Blocks()) == 0 {
		return false
	}
	to := KnownTarget(term, term.Arg(0))
	if to == nil {
		to = term.Succ(0)
		if slices.ContainsFunc(term.Blocks(), func(succ *ir.Block) bool { return succ != to }) {
			return false
		}
	}
	KeepEdge(b, to)
	return true
}

// KeepEdge replaces b's terminator by a jump to one of its successors, and deletes the condition if that dies.
// The blocks that this cuts off stay, for [DeleteUnreachable].
func KeepEdge(b, to *ir.Block) {
	term, kept := b.Term(), false
	for _, succ := range term.Blocks() {
		if succ == to && !kept {
			kept = true
		} else {
			succ.RemoveFromPhis(b)
		}
	}
	var cond *ir.Value
	if term.NumArgs() > 0 {
		cond = term.Arg(0)
	}
	loop := LoopMetaTo(b, to)
	ir.Before(term).Br(to).SetMeta(ir.MetaLoop, loop)
	if cond != nil {
		DeleteIfDead(cond)
	}
}

// RemoveCase drops case i > 0 of a switch, with its entries in phis. The last case takes its place.
func RemoveCase(term *ir.Value, i int) {
	leaveEdge(term, i)
	term.RemoveCase(i)
}

// leaveEdge prepares for a terminator to lose its edge to successor i.
func leaveEdge(term *ir.Value, i int) {
	b, to := term.Block(), term.Succ(i)
	if term.Meta(ir.MetaLoop) != nil && to.UniquePred() == nil {
		isLast := !slices.Contains(term.Blocks()[:i], to) && !slices.Contains(term.Blocks()[i+1:], to)
		if isLast && LoopMetaTo(b, to) != nil {
			term.SetMeta(ir.MetaLoop, nil)
		}
	}
	to.RemoveFromPhis(b)
}

// MakeUnreachable replaces at, which is no phi, and the rest of its block by unreachable.
func MakeUnreachable(at *ir.Value) {
	b, loc := at.Block(), at.Loc
	for _, succ := range b.Succs() {
		succ.RemoveFromPhis(b)
	}
	for !at.IsErased() {
		last := b.Last()
		if last.IsUsed() {
			last.ReplaceUses(last.Type.Placeholder())
		}
		last.Erase()
	}
	ir.Builder{Block: b, Loc: loc}.Unreachable()
}

// InvokeToCall replaces an invoke by a call and a jump to its normal successor, and returns the call.
func InvokeToCall(invoke *ir.Value) *ir.Value {
	b := invoke.Block()
	call := ir.Before(invoke).Insert(CallLike(b.Func, invoke, ir.OpCall, invoke.Type, invoke.AppendArgs(nil)))
	call.SetMeta(ir.MetaProf, nil)
	call.SetMeta(ir.MetaLoop, nil)
	invoke.ReplaceUses(call)
	invoke.Succ(1).RemoveFromPhis(b)
	ir.Before(invoke).Br(invoke.Succ(0))
	return call
}

// CallToInvoke ends a call's block with an invoke in its place, and returns the invoke. The phis of pad are left to the caller.
func CallToInvoke(call *ir.Value, pad *ir.Block) *ir.Value {
	b := call.Block()
	invoke := CallLike(b.Func, call, ir.OpInvoke, call.Type, call.AppendArgs(nil))
	invoke.AddSucc(SplitForJoin(call.Next(), ".cont"))
	invoke.AddSucc(pad)
	b.Term().Erase()
	b.Append(invoke)
	call.Replace(invoke)
	return invoke
}

// DeleteUnreachable deletes the blocks that the entry does not reach, and reports whether there were any.
func DeleteUnreachable(f *ir.Func) bool {
	reached := make(ir.Set, f.NumBlocks()/64+1)
	flow.Search([]*ir.Block{f.Entry()}, (*ir.Block).Succs, f.NumBlocks(), func(b *ir.Block) flow.Visit {
		reached.Add(b.ID())
		return flow.Pass
	})
	var dead []*ir.Block
	for b := range f.Blocks() {
		if !reached.Has(b.ID()) && (!b.IsPinned() || b.First().Op != ir.OpUnreachable) {
			dead = append(dead, b)
		}
	}
	DeleteBlocks(dead)
	return len(dead) > 0
}

// DeleteBlocks deletes blocks that nothing but each other branches to. A pinned one stays, holding only unreachable.
func DeleteBlocks(dead []*ir.Block) {
	var isDead, seen ir.Set
	for _, b := range dead {
		isDead.Add(b.ID())
	}
	for _, b := range dead {
		for _, succ := range b.Succs() {
			if isDead.Has(succ.ID()) || !seen.Add(succ.ID()) {
				continue
			}
			for phi := range succ.Phis() {
				for i := phi.NumArgs() - 1; i >= 0; i-- {
					if isDead.Has(phi.Incoming(i).ID()) {
						phi.RemoveIncoming(i)
					}
				}
			}
		}
	}
	for _, b := range slices.Backward(dead) {
		b.Clear()
	}
	for _, b := range dead {
		if b.IsPinned() {
			ir.AtEnd(b).Unreachable()
		} else {
			b.Erase()
		}
	}
}

// DeleteCutOff deletes those of some blocks that have become unreachable, and all that is cut off with them.
// Unlike [DeleteUnreachable], it does not visit the rest of the function.
func DeleteCutOff(g *flow.Graph, suspects ...*ir.Block) {
	var dead []*ir.Block
	neighbours := func(b *ir.Block) []*ir.Block { return slices.Concat(b.Succs(), b.Preds()) }
	flow.Search(suspects, neighbours, g.Func.NumBlocks(), func(b *ir.Block) flow.Visit {
		if b.IsErased() || g.Dom().Reachable(b) {
			return flow.Prune
		}
		dead = append(dead, b)
		return flow.Pass
	})
	DeleteBlocks(dead)
}
