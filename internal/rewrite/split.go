// Package rewrite holds the edits that passes share: block and loop surgery, cloning, SSA repair and dead code.
//
// Each leaves phis and debug records right. None updates an analysis, since those follow the journal.
package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// SplitBlock moves at, which is no phi or pad, and all that follows it into a new block, and returns that.
// The old block ends with a jump to it. Static allocas stay in the entry block, since elsewhere they would not be static.
// The debug records before at stay too: the caller may go on to branch round the new block, or to enter it late.
func SplitBlock(at *ir.Value, suffix string) *ir.Block {
	head := at.Block()
	tail := SplitForJoin(at, suffix)
	head.Term().TakeRecords(tail.First())
	return tail
}

// SplitForJoin is [SplitBlock] for a new block where paths are to meet, or that is to follow an invoke. It takes the debug records along.
func SplitForJoin(at *ir.Value, suffix string) *ir.Block {
	head := at.Block()
	if head == head.Func.Entry() {
		at = raiseAllocas(at)
	}
	tail := head.NewAfter(suffix)
	tail.MoveTail(at)
	for _, succ := range tail.Succs() {
		succ.RenameInPhis(head, tail)
	}
	ir.Builder{Block: head, Loc: at.Loc}.Br(tail)
	return tail
}

// raiseAllocas moves the static allocas from an instruction on to the top of its block, and returns the first of the rest.
func raiseAllocas(from *ir.Value) (rest *ir.Value) {
	for v := from; v != nil; {
		next := v.Next()
		if v.IsStaticAlloca() {
			v.MoveBefore(v.Block().First())
		} else if rest == nil {
			rest = v
		}
		v = next
	}
	return rest
}

// CanRedirect reports whether the edges out of b may be pointed at a new block.
func CanRedirect(b *ir.Block) bool {
	op := b.Term().Op
	return op != ir.OpIndirectBr && op != ir.OpCallBr
}

// CanSplitPreds reports whether [SplitPreds] can put a block between b and these predecessors.
func CanSplitPreds(b *ir.Block, preds ...*ir.Block) bool {
	if b.IsPad() && (b.FirstNonPhi().Op != ir.OpLandingPad || b.FirstNonPhi().Type.IsToken()) {
		return false
	}
	return !slices.ContainsFunc(preds, func(pred *ir.Block) bool { return !CanRedirect(pred) })
}

// SplitEdge puts a new block on the edges from one block to another and returns it, or nil if it cannot.
func SplitEdge(from, to *ir.Block) *ir.Block {
	middle := SplitPreds(to, []*ir.Block{from}, ".edge")
	if middle != nil {
		middle.Origin = from.Origin
		middle.PlaceAfter(from)
	}
	return middle
}

// SplitPreds sends the edges from some predecessors of b through a new block and
// returns it, or nil if it cannot. A landing pad is copied, to stay first.
func SplitPreds(b *ir.Block, preds []*ir.Block, suffix string) *ir.Block {
	return splitPreds(b, preds, suffix, false)
}

// SplitExit is [SplitPreds] for a loop's exit: it keeps LCSSA form, with phis even of one value.
func SplitExit(exit *ir.Block, preds []*ir.Block, suffix string) *ir.Block {
	return splitPreds(exit, preds, suffix, true)
}

func splitPreds(b *ir.Block, preds []*ir.Block, suffix string, keepPhis bool) *ir.Block {
	if !CanSplitPreds(b, preds...) {
		return nil
	}
	return splitGroups(b, [][]*ir.Block{slices.Clone(preds)}, suffix, keepPhis)[0]
}

// splitGroups gives each group of predecessors a new block of its own, in one pass over b's phis.
func splitGroups(b *ir.Block, groups [][]*ir.Block, suffix string, keepPhis bool) []*ir.Block {
	known := b.Func.NumBlocks()
	middles := funnel(b, groups, suffix, keepPhis)
	if pad := b.FirstNonPhi(); pad.Op == ir.OpLandingPad {
		if others := slices.DeleteFunc(slices.Clone(b.Preds()), func(p *ir.Block) bool { return p.ID() >= known }); len(others) > 0 {
			funnel(b, [][]*ir.Block{others}, ".split", keepPhis)
		}
		merged := b.NewPhi(pad.Type)
		for _, pred := range b.Preds() {
			merged.AddIncoming(ir.Before(pred.FirstNonPhi()).Insert(b.Func.Clone(pad, nil, nil)), pred)
		}
		pad.Replace(merged)
	}
	return middles
}

// An entry is what a phi takes on one edge.
type entry struct {
	value *ir.Value
	from  *ir.Block
}

func funnel(b *ir.Block, groups [][]*ir.Block, suffix string, keepPhis bool) []*ir.Block {
	middles := make([]*ir.Block, len(groups))
	groupOf := map[*ir.Block]int{}
	for i, preds := range groups {
		middles[i] = b.NewAfter(suffix)
		middles[i].PlaceBefore(b)
		loop := takeLoopMeta(preds, b)
		for _, pred := range preds {
			if _, isMoved := groupOf[pred]; !isMoved {
				groupOf[pred] = i
				pred.Term().ReplaceBlock(b, middles[i])
			}
		}
		ir.Builder{Block: middles[i], Loc: b.FirstNonPhi().Loc}.Br(b).SetMeta(ir.MetaLoop, loop)
	}

	moved := make([][]entry, len(groups))
	for phi := range b.Phis() {
		for i := phi.NumArgs() - 1; i >= 0; i-- {
			if group, isMoved := groupOf[phi.Incoming(i)]; isMoved {
				moved[group] = append(moved[group], entry{phi.Arg(i), phi.Incoming(i)})
				phi.RemoveIncoming(i)
			}
		}
		for i, entries := range moved {
			merged := entries[0].value
			if keepPhis && merged.IsInstr() || slices.ContainsFunc(entries, func(e entry) bool { return e.value != merged }) {
				merged = middles[i].NewPhi(phi.Type).NameAfter(phi, suffix)
				for _, e := range slices.Backward(entries) {
					merged.AddIncoming(e.value, e.from)
				}
			}
			phi.AddIncoming(merged, middles[i])
			moved[i] = entries[:0]
		}
	}
	return middles
}

// FoldPhis replaces the phis of a block that has one predecessor by their values.
func FoldPhis(b *ir.Block) {
	for phi := range b.Phis() {
		value := phi.Arg(0)
		if value == phi {
			value = phi.Type.Placeholder()
		}
		phi.Replace(value)
	}
}

// MergeIntoPred appends b to its only predecessor if that only jumps to it, and reports whether it did.
func MergeIntoPred(b *ir.Block) bool {
	pred := b.SinglePred()
	if pred == nil || pred == b || pred.SingleSucc() == nil || b.IsPinned() {
		return false
	}
	FoldPhis(b)
	pred.Term().Erase()
	pred.MoveTail(b.First())
	for _, succ := range pred.Succs() {
		succ.RenameInPhis(b, pred)
	}
	if pred.Name == "" {
		pred.Name = b.Name
	}
	b.Erase()
	return true
}

// MergeTwinBlocks lets a block stand for a twin, which is deleted. The two have no phis, do the same, and hand the same values to one successor or none.
func MergeTwinBlocks(kept, twin *ir.Block) {
	mergeRecords(kept, twin)
	for v, w := kept.First(), twin.First(); v != nil; v, w = v.Next(), w.Next() {
		Merge(v, w)
	}
	for _, pred := range slices.Clone(twin.Preds()) {
		pred.Term().ReplaceBlock(twin, kept)
	}
	DeleteBlocks([]*ir.Block{twin})
}

// Guard puts an instruction, which nothing uses, in a block of its own that runs only if cond, and returns that block.
func Guard(v, cond *ir.Value) *ir.Block {
	head := v.Block()
	guarded := SplitBlock(v, ".then")
	ir.AtEnd(head).CondBr(cond, guarded, SplitForJoin(v.Next(), ".end"))
	return guarded
}
