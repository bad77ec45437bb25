package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/why"
)

// WhyNotCopy returns why a loop may not run in two versions, or nil if it may.
func WhyNotCopy(l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return NotSimplified(l)
	}
	for v := range l.Instrs() {
		if !legal.CanRegroupThreads(v) {
			return why.Because("Convergent", v, "the call %v is convergent, so all threads must reach the same copy of it", v)
		}
	}
	return WhyNotRepeat(l)
}

// WhyNotRepeat returns why a simplified loop's body may not be written out several times in a row, or nil if it may.
func WhyNotRepeat(l *flow.Loop) *why.Reason {
	for _, b := range l.Blocks() {
		if b.IsPinned() {
			return why.Because("AddressTaken", b.Term(), "the address of its label %v is taken", b)
		}
		for v := range b.Instrs() {
			if !legal.CanRepeat(v) || v.Op.IsPad() && v.Op != ir.OpLandingPad {
				return why.Because("CannotDuplicate", v, "%v must not be copied", v)
			}
		}
	}
	for _, exit := range l.Exits() {
		if !CanSplitPreds(exit) {
			return NotSimplified(l)
		}
	}
	return nil
}

// Version makes a loop in LCSSA form run only if cond, which must be available in its preheader,
// and a copy of it run otherwise. Both get a preheader; they share their exits. See [WhyNotCopy].
func Version(l *flow.Loop, cond *ir.Value, suffix string) *Cloner {
	test := l.Preheader()
	preheader := SplitBlock(test.Term(), ".ph")
	c := &Cloner{Suffix: suffix}
	copies := c.Blocks(append([]*ir.Block{preheader}, l.Blocks()...), LastInText(l))
	c.JoinExits(l.Blocks())
	ir.AtEnd(test).CondBr(cond, preheader, copies[0])
	if meta := l.Meta(); meta != nil {
		c.Block(l.Latch()).Term().SetMeta(ir.MetaLoop, test.Func.Module().SelfTuple(meta.Ops()[1:]...))
	}
	return c
}

// LastInText returns the block of l after which copies of it should stand.
func LastInText(l *flow.Loop) *ir.Block {
	last := l.Blocks()[l.NumBlocks()-1]
	for last.Next() != nil && l.Contains(last.Next()) {
		last = last.Next()
	}
	return last
}

// Tidy cleans up blocks, given each after its dominators, whose values have just become better known:
// it folds instructions and branches, deletes what that cuts off, and merges what is left.
func Tidy(g *flow.Graph, blocks []*ir.Block) {
	var cut []*ir.Block
	for _, b := range blocks {
		if b.IsErased() {
			continue
		}
		for v := range b.Instrs() {
			// A phi of one entry may close a loop; merging folds the others.
			if v.IsUsed() && (v.Op != ir.OpPhi || v.NumArgs() > 1) {
				if simpler := fold.Simplify(v, nil); simpler != nil && simpler != v {
					v.ReplaceUses(simpler)
				}
			}
		}
		mark := len(cut)
		cut = append(cut, b.Succs()...)
		if !FoldTerminator(b) {
			cut = cut[:mark]
		}
	}
	DeleteCutOff(g, append(cut, blocks...)...)
	for _, b := range blocks {
		if b.IsErased() {
			continue
		}
		for v := range b.Backward() {
			if IsDead(v) {
				v.Erase()
			}
		}
	}
	for _, b := range blocks {
		if !b.IsErased() {
			MergeIntoPred(b)
		}
	}
}
