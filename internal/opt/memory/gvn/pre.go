package gvn

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/number"
)

const (
	// maxPREPreds bounds the predecessors of a block for which a computation is looked up.
	maxPREPreds = 8
	// maxAddressDepth bounds the instructions that are copied to compute an address in a predecessor.
	maxAddressDepth = 5
)

// onEdge returns an instruction's key as it is on an edge into its block. It fails if an operand is computed in that block.
func (g *numbering) onEdge(v *ir.Value, pred *ir.Block) (number.Key, bool) {
	k := g.table.KeyOf(v)
	for i, arg := range k.Args {
		if arg.Block() == v.Block() {
			if arg.Op != ir.OpPhi {
				return k, false
			}
			k.Args[i] = arg.ArgFrom(pred)
		}
	}
	return k, true
}

// atEnd returns an instruction, among those visited, that has computed a key by the end of a block; or nil.
func (g *numbering) atEnd(k number.Key, b *ir.Block) *ir.Value {
	return g.table.Find(k, func(twin *ir.Value) bool {
		// Phis with the same entries are equal only in one block: in two, they may have taken different edges.
		return twin.Block() == b || twin.Op != ir.OpPhi && g.dom.Dominates(twin.Block(), b)
	})
}

// mergeFromPreds returns a phi in place of arithmetic that all of its block's predecessors, or all but one, have done already.
// Comparisons and addresses are left alone, since the back end folds them into their users.
func (g *numbering) mergeFromPreds(v *ir.Value, guaranteed bool) *ir.Value {
	b := v.Block()
	preds := b.Preds()
	if len(preds) < 2 || len(preds) > maxPREPreds || v.Op.IsCompare() || v.Op == ir.OpGEP || v.Op == ir.OpPhi || v.Op == ir.OpCall {
		return nil
	}
	var found [maxPREPreds]*ir.Value
	missing := -1
	for i, pred := range preds {
		k, ok := g.onEdge(v, pred)
		// What comes round a back edge has not been visited yet.
		if !ok || !g.form.Reaches(pred) || g.form.IsBackEdge(pred, b) {
			return nil
		}
		found[i] = g.atEnd(k, pred)
		if found[i] == nil {
			// One copy, on an edge that always leads here, runs no more often than v did, and on no new path unless b may stop short of v.
			if missing >= 0 || pred.SingleSucc() == nil || !guaranteed && !legal.CanSpeculate(v) {
				return nil
			}
			missing = i
		}
	}
	phi := b.NewPhi(v.Type)
	for i, pred := range preds {
		if i == missing {
			found[i] = g.translate(v, b, pred)
		} else {
			number.StandIn(found[i], v)
		}
		phi.AddIncoming(found[i], pred)
	}
	phi.Loc = v.Loc
	return phi
}

// canTranslate reports whether a value that is computed in or after a join can be computed before it instead.
func (g *numbering) canTranslate(v *ir.Value, join *ir.Block, depth int) bool {
	switch {
	case !v.IsInstr() || g.dom.StrictlyDominates(v.Block(), join) || v.Op == ir.OpPhi && v.Block() == join:
		return true
	case depth == 0 || !legal.CanSpeculate(v) || !legal.CanRecompute(v):
		return false
	}
	return !v.AnyArg(func(arg *ir.Value) bool { return !g.canTranslate(arg, join, depth-1) })
}

// translate computes a value at the end of a predecessor of a join.
func (g *numbering) translate(v *ir.Value, join, pred *ir.Block) *ir.Value {
	switch {
	case !v.IsInstr() || g.dom.StrictlyDominates(v.Block(), join):
		return v
	case v.Op == ir.OpPhi:
		return v.ArgFrom(pred)
	}
	copied := g.f.Clone(v, func(arg *ir.Value) *ir.Value { return g.translate(arg, join, pred) }, nil)
	existing := fold.Fold(copied)
	if existing == nil {
		existing = g.atEnd(g.table.KeyOf(copied), pred)
		if existing != nil {
			number.StandIn(existing, copied)
		}
	}
	if existing != nil {
		copied.Erase()
		return existing
	}
	rewrite.Hoist(copied, pred.Term(), rewrite.Speculative)
	// The table holds only what comes before the instruction in hand, and so not yet the end of its own block.
	if g.visited.Has(pred.ID()) && pred != g.block {
		g.table.Add(copied)
	}
	return copied
}
