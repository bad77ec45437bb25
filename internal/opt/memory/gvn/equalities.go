package gvn

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

// maxPhiEdges bounds the predecessors of a block whose phis are searched, edge by edge, for known values.
const maxPhiEdges = 32

func (g *numbering) substitute(v *ir.Value) {
	if g.equal.Len() == 0 || v.Intrinsic().IsLifetime() || v.Op == ir.OpRet && legal.FinalCall(v.Block()) != nil {
		return
	}
	for i, arg := range v.Args() {
		if known := g.equal.ValueOf(arg); known != arg {
			v.SetArg(i, known)
			g.touched.Add(v.ID())
		}
	}
}

// substituteInPhis uses what holds at the end of a block, and on each of its edges, in its successors' phis.
func (g *numbering) substituteInPhis(b *ir.Block) {
	for _, succ := range b.Succs() {
		if !succ.HasPhis() || len(succ.Preds()) > maxPhiEdges {
			continue
		}
		before := g.equal.Len()
		if b.Term().Op == ir.OpCondBr {
			g.equal.Learn(guards.OnEdge(b, succ), g.dom)
		}
		for phi := range succ.Phis() {
			// Another variable in place of a loop's next value would hide the recurrence.
			if arg := phi.ArgFrom(b); g.equal.ValueOf(arg).IsConst() && !g.visited.Has(succ.ID()) {
				phi.SetArgFrom(b, g.equal.ValueOf(arg))
			}
		}
		g.equal.Forget(before)
	}
}

// decided returns the outcome of a comparison whose opposite is known, or nil.
func (g *numbering) decided(v *ir.Value) *ir.Value {
	if !v.Op.IsCompare() || g.equal.Len() == 0 {
		return nil
	}
	k := g.table.KeyOf(v)
	k.Pred = k.Pred.Inverse()
	if opposite := g.table.Find(k, func(cmp *ir.Value) bool { return g.equal.ValueOf(cmp).Op == ir.OpInt }); opposite != nil {
		return v.Type.Bool(g.equal.ValueOf(opposite).IsZero())
	}
	return nil
}
