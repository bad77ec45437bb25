package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// PlaceVZeroUpper clears the upper halves of x86's vector registers where the wide code ends.
//
//	if (n >= 32) vector loop;   =>   if (n >= 32) { vector loop; vzeroupper; }
//	scalar loop;                     scalar loop;
//
// The back end would do it before each return that wide code can reach, so that a short run, which takes only the scalar
// loop, would pay for it too. On some cores that is as long as several trips.
//
// It is legal anywhere, since the back end saves what is live around it. No wide code can follow the places that are
// chosen, so they are in no loop, and a call of the function passes at most one.
var PlaceVZeroUpper = &pass.Pass{
	Name:       "place-vzeroupper",
	Summary:    "keep x86's vzeroupper off the paths that use no wide vector",
	Idempotent: true,
	Func:       placeVZeroUpper,
}

func placeVZeroUpper(f *pass.Func) {
	if !f.Target.ClearsUpperHalves(f.Func) || f.OptimizesForSize() {
		return
	}
	var wide, returns []*ir.Block
	for b := range f.Blocks() {
		if ir.Any(b.Instrs(), usesUpperHalf) {
			wide = append(wide, b)
		}
		if b.Term().Op == ir.OpRet {
			returns = append(returns, b)
		}
	}
	if len(wide) == 0 {
		return
	}
	afterWide, beforeWide := reach(wide, (*ir.Block).Succs), reach(wide, (*ir.Block).Preds)
	returning := reach(returns, (*ir.Block).Preds)
	var ends []ir.Edge
	var bypassed []*ir.Block
	for from := range f.Blocks() {
		// The back end clears them before a call too, beside which it costs little.
		if returning.Has(from.ID()) && ir.Any(from.Instrs(), func(v *ir.Value) bool { return clearsAlready(f, v) }) {
			return
		}
		for _, to := range from.Succs() {
			switch edge := (ir.Edge{From: from, To: to}); {
			case !beforeWide.Has(from.ID()) || beforeWide.Has(to.ID()) || !returning.Has(to.ID()):
			case !afterWide.Has(from.ID()):
				bypassed = append(bypassed, to)
			case !rewrite.CanRedirect(from):
				return
			case !slices.Contains(ends, edge):
				ends = append(ends, edge)
			}
		}
	}
	scalar := reach(bypassed, (*ir.Block).Succs)
	if !ir.Any(f.Blocks(), func(b *ir.Block) bool { return scalar.Has(b.ID()) && f.Loops().Of(b) != nil }) {
		return // the paths that would gain do no work
	}
	for _, edge := range ends {
		// In a block of its own it stays behind the last shuffles, which the back end may sink to their uses.
		if b := rewrite.SplitEdge(edge.From, edge.To); b != nil {
			ir.Before(b.Term()).Call(target.DeclareVZeroUpper(f.Module()))
			f.Count("vzerouppers placed", 1)
		}
	}
}

func usesUpperHalf(v *ir.Value) bool {
	isNarrow := func(x *ir.Value) bool { return !target.FillsUpperHalf(x.Type) }
	return !isNarrow(v) || !v.AllArgs(isNarrow)
}

func clearsAlready(f *pass.Func, v *ir.Value) bool {
	return v.Op.IsCall() && (f.Target.IsRealCall(v) || v.Callee() != nil && v.Callee().Name() == target.VZeroUpper)
}

// reach returns some blocks and all that they lead to.
func reach(from []*ir.Block, next func(*ir.Block) []*ir.Block) (seen ir.Set) {
	for work := slices.Clone(from); len(work) > 0; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if !seen.Has(b.ID()) {
			seen.Add(b.ID())
			work = append(work, next(b)...)
		}
	}
	return seen
}
