package indvars

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

const (
	// Below these counts, stepping beats squaring a matrix of one dimension, and beats bisection.
	stepsPerPower     = 12
	stepsPerBisection = 96

	// shortHint marks a loop that is left to serve only the short counts.
	shortHint = "gyre.loop.short"
)

// addShortcut computes a long loop's results in logarithmic time. The loop stays for short counts, where it is faster.
//
//	while (n--) x *= 3;     =>     if (n < 12) while (n--) x *= 3; else x *= pow(3, n);
//
// The loop has no effect but its results. Going past it is legal if it was sure to end, and at its one exit.
func (z *simplifier) addShortcut(results []result) *why.Reason {
	l, exit, v := z.loop, results[0].phi.Block(), results[0].value()
	counts := z.s.Backedges(l)
	short := z.isShort(counts.Count, results)
	switch {
	case l.HasHint(shortHint) || short != nil && short.IsOne():
		return why.Because("TooShortForPower", v, "the loop is too short to gain from computing %v in logarithmic time", v)
	case z.f.OptimizesForSize():
		return why.Because("OptimisingForSize", v, "computing %v in logarithmic time would take more code", v)
	case short == nil || len(l.Exits()) > 1 || exit.SinglePred() == nil || exit.IsPad() || !z.staysClosed(exit) || !z.nestEnds():
		return why.Because("SeveralExits", v, "computing %v in logarithmic time needs a loop with one way out, which is sure to be taken", v)
	case z.expander().Unsupported(short, z.entry()) != nil:
		return z.whyNotExpanded(z.expander(), v, short)
	}
	z.f.Applied(l, "Logarithmic", "replaced, for all but short counts, by a loop of logarithmic length")
	x, fork := z.resultExpander(results), l.Preheader()
	cond := x.Frozen(x.Expand(short, z.entry()), z.entry())
	preheader := rewrite.SplitBlock(fork.Term(), ".short")
	fast, join := fork.NewAfter(".long"), rewrite.SplitForJoin(exit.InsertionPoint(), ".join")
	ir.AtEnd(fork).CondBr(cond, preheader, fast)
	end := ir.Builder{Block: fast, Loc: fork.Term().Loc}.Br(join)
	merges := map[*ir.Value]*ir.Value{}
	for phi := range exit.Phis() {
		merge := join.NewPhi(phi.Type).NameAfter(phi, ".join")
		phi.ReplaceUses(merge)
		merge.AddIncoming(phi, exit)
		merges[phi] = merge
		if l.Defines(phi.Arg(0)) {
			merge.AddIncoming(phi.Type.Poison(), fast) // until its closed form is there
		} else {
			merge.AddIncoming(phi.Arg(0), fast)
		}
	}
	for _, r := range results {
		value := x.Expand(r.expr, end) // which may split end's block
		merges[r.phi].SetArgFrom(end.Block(), value)
	}
	x.Keep()
	rewrite.ConfineRecords(l.Blocks())
	rewrite.EndVariables(l.Blocks(), fast)
	z.f.Loops()
	m := z.f.Module()
	l.ReplaceHints("llvm.loop.unroll.", flow.NewHint(m, shortHint), flow.NewHint(m, "llvm.loop.unroll.disable"))
	z.scopeBlock = nil
	return nil
}

// isShort returns an i1 that says that the loop is faster than its closed form, or nil.
func (z *simplifier) isShort(count scev.Count, results []result) *scev.Expr {
	s, i16 := z.s, z.f.Module().Int(16)
	switch {
	case count.Exact != nil:
		dimensions := 1
		for _, r := range results {
			for e := range r.expr.Parts() {
				if e.Kind == scev.Power {
					dimensions = max(dimensions, len(e.AsPower().Vector))
				}
			}
		}
		n, steps := s.Widen(count.Exact, s.Int(i16, int64(stepsPerPower*dimensions*dimensions)))
		return s.OnEntry(z.loop).Simplify(s.Cmp(ir.ULT, n, steps))
	case count.Logarithmic != nil:
		for e := range count.Logarithmic.Parts() {
			if e.Kind == scev.Crossing {
				root := e.AsCrossing()
				return s.Cmp(ir.UGE, s.Polynomial(root.Coefficients, s.UMin(s.Widen(root.Limit, s.Int(i16, stepsPerBisection)))), root.Bound)
			}
		}
	}
	return nil
}

// nestEnds reports whether the loops inside the loop are sure to end.
func (z *simplifier) nestEnds() bool {
	return !slices.ContainsFunc(z.loop.Children(), func(inner *flow.Loop) bool { return z.s.MayHang(inner) != nil }) && !z.s.HasIrreducibleCycle(z.loop)
}
