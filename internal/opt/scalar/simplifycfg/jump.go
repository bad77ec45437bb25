package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// mergeSuccessor appends to b the block that only it jumps to.
func (s *simplifier) mergeSuccessor(b, next *ir.Block) bool {
	if !rewrite.MergeIntoPred(next) {
		return false
	}
	if s.headers.Has(next.ID()) {
		s.headers.Add(b.ID())
	}
	return true
}

// bypass removes a block that holds only phis and a jump.
func (s *simplifier) bypass(b *ir.Block) bool {
	if len(b.Preds()) <= maxFanIn {
		return s.bypassOne(b)
	}
	// Many edges would move once for each block of a chain, so that is taken from its far end.
	var chain []*ir.Block
	for ; b.SingleSucc() != nil && b.FirstNonPhi() == b.Term() && len(chain) < s.f.LiveBlocks(); b = b.SingleSucc() {
		chain = append(chain, b)
		if s.headers.Has(b.ID()) {
			break
		}
	}
	changed := false
	for _, link := range slices.Backward(chain) {
		if !link.IsErased() && s.bypassOne(link) {
			changed = true
		}
	}
	return changed
}

func (s *simplifier) bypassOne(b *ir.Block) bool {
	to := b.SingleSucc()
	// Without this block a loop would have several ways in, or two loops one header.
	shapesLoop := len(b.Preds()) > 1 && (s.headers.Has(b.ID()) || s.headers.Has(to.ID()))
	if s.keepLoops && shapesLoop || !rewrite.Bypass(b) {
		return false
	}
	if s.headers.Has(b.ID()) {
		s.headers.Add(to.ID())
	}
	return true
}

// agree reports whether the phis of a block take the same values from two of its predecessors.
func agree(b, pred, other *ir.Block) bool { return differences(b, pred, other) == 0 }

// differences counts the phis of b that take different values from two of its predecessors.
func differences(b, pred, other *ir.Block) (n int) {
	if !b.HasPhis() {
		return 0
	}
	// Phis usually list their blocks in one order, which saves searching each.
	i, j := b.First().IndexFrom(pred), b.First().IndexFrom(other)
	for phi := range b.Phis() {
		if phi.Incoming(i) != pred || phi.Incoming(j) != other {
			i, j = phi.IndexFrom(pred), phi.IndexFrom(other)
		}
		if phi.Arg(i) != phi.Arg(j) {
			n++
		}
	}
	return n
}

// mergeExits makes all the returns, or all the resumes, one, so that the branches between them can become selects.
func (s *simplifier) mergeExits(op ir.Op) {
	var exits []*ir.Value
	for b := range s.f.Blocks() {
		term := b.Term()
		if term.Op == op && legal.FinalCall(b) == nil && (term.NumArgs() == 0 || !term.Arg(0).Type.IsToken()) {
			exits = append(exits, term)
		}
	}
	if len(exits) < 2 {
		return
	}
	common := s.f.NewBlock("common." + op.String())
	merged := ir.AtEnd(common).Insert(s.f.Clone(exits[0], nil, nil))
	if merged.NumArgs() > 0 {
		merged.SetArg(0, common.NewPhi(merged.Arg(0).Type).SetName("result"))
	}
	for _, exit := range exits {
		merged.Loc = s.f.MergeLocations(merged.Loc, exit.Loc)
		if exit.NumArgs() > 0 {
			common.First().AddIncoming(exit.Arg(0), exit.Block())
		}
		ir.Before(exit).Br(common)
	}
}

// pruneTargets drops the repeated targets of an indirectbr, and those whose address nobody has taken.
func pruneTargets(term *ir.Value) bool {
	var kept []*ir.Block
	var seen ir.Set
	b := term.Block()
	for _, target := range term.Blocks() {
		if target.IsPinned() && seen.Add(target.ID()) {
			kept = append(kept, target)
		} else {
			target.RemoveFromPhis(b)
		}
	}
	if len(kept) == len(term.Blocks()) {
		return false
	}
	ir.Before(term).Terminator(ir.OpIndirectBr, kept, term.Arg(0))
	return true
}
