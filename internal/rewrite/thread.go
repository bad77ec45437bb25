package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// CanThread reports whether [Thread] can copy b for a predecessor.
func CanThread(b, pred *ir.Block) bool {
	if pred == b || b.IsPad() || b.IsPinned() || !CanRedirect(pred) {
		return false
	}
	for v := range b.Instrs() {
		// A phi that takes one of b's own values from pred has it from the time before, for which the copy has no name.
		isCarried := v.Op == ir.OpPhi && v.ArgFrom(pred).Block() == b
		if !legal.CanCopy(v) || v.Op == ir.OpAlloca || isCarried {
			return false
		}
	}
	return true
}

// Thread gives some predecessors of b a copy of it of their own, and returns the copy. That jumps to the successor
// which b is known to take for them or, if that is nil, ends as b does. fold is as in [Cloner].
// dom may be nil; otherwise it is up to date, and makes a use that lies far below b cheap.
func Thread(dom *flow.DomTree, b *ir.Block, preds []*ir.Block, to *ir.Block, fold func(*ir.Value) *ir.Value) *ir.Block {
	pred := preds[0]
	if len(preds) > 1 {
		pred = SplitPreds(b, preds, ".from")
	}
	twin := b.NewAfter(".thread")
	twin.PlaceAfter(pred)
	cloner := Cloner{Fold: fold}
	cloner.RenewScopes(b)
	for v := range b.Instrs() {
		switch {
		case v.Op == ir.OpPhi:
			cloner.Map(v, v.ArgFrom(pred))
		case v != b.Term() || to == nil:
			cloner.Instr(v, ir.Builder{Block: twin})
		default:
			ir.Builder{Block: twin, Loc: v.Loc}.Br(to).SetMeta(ir.MetaLoop, LoopMetaTo(b, to))
			cloner.copyRecords(v, twin.Term())
		}
	}
	for _, succ := range twin.Succs() {
		for phi := range succ.Phis() {
			phi.AddIncoming(cloner.Value(phi.ArgFrom(b)), twin)
		}
	}
	for i, succ := range pred.Succs() {
		if succ == b {
			b.RemoveFromPhis(pred)
			pred.Term().SetSucc(i, twin)
		}
	}
	for _, v := range b.List() {
		if !v.Type.IsVoid() {
			RepairUses(dom, v, twin, cloner.Value(v))
		}
	}
	cloner.JoinRecords(b, twin)
	for v := range twin.Backward() {
		if IsDead(v) {
			v.Erase()
		}
	}
	return twin
}

// CycleHeads returns the blocks that an edge goes back to in a reverse post-order. Every cycle has one.
func CycleHeads(order []*ir.Block) ir.Set {
	var seen, heads ir.Set
	for _, b := range order {
		seen.Add(b.ID())
		for _, succ := range b.Succs() {
			if seen.Has(succ.ID()) {
				heads.Add(succ.ID())
			}
		}
	}
	return heads
}
