package idiom

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// bitCountBudget is what a count of bits, and the arithmetic around it, may cost when the loop has to stay.
const bitCountBudget = 3 * expand.Cheap

// counters returns the phis after a loop's one exit that hold a counter with a constant step, and whether nothing else leaves the loop.
func (r *recogniser) counters() (phis []*ir.Value, all bool) {
	all = true
	for phi := range r.loop.Exits()[0].Phis() {
		if e := r.s.Of(phi.Arg(0)); e.IsAffine(r.loop) && e.Step().IsConst() && r.expander().CanExpand(e.Start(), r.entry()) {
			phis = append(phis, phi)
		} else if r.loop.Defines(phi.Arg(0)) && phi.IsUsed() {
			all = false
		}
	}
	return phis, all
}

// isPure reports whether the loop does nothing but compute the values that leave it.
func (r *recogniser) isPure() bool {
	return rewrite.LoopEffect(r.loop) == nil && !r.s.HasIrreducibleCycle(r.loop)
}

// setFinalValues gives counters their final values, after a number of back edges.
func (r *recogniser) setFinalValues(phis []*ir.Value, count *scev.Expr) {
	x := r.expander()
	values := make([]*ir.Value, len(phis))
	for i, phi := range phis {
		values[i] = x.Expand(r.s.Polynomial(r.s.Of(phi.Arg(0)).Ops, count), r.entry())
	}
	for i, phi := range phis {
		phi.SetArg(0, values[i])
	}
	rewrite.EndLoopVariables(r.loop)
	x.Keep()
}

// countBits replaces the counters of a loop that runs once for each set bit, or for each bit up to the first or last one.
// Scalar evolution finds that count, and it is exact, so the change is always legal; the rest is about cost.
func (r *recogniser) countBits() {
	phis, all := r.counters()
	if len(phis) == 0 {
		return
	}
	count := r.s.Backedges(r.loop).Exact
	if count == nil || !count.Has(scev.Ctpop) && !count.Has(scev.Ctlz) && !count.Has(scev.Cttz) {
		return
	}
	x := r.expander()
	if !x.CanExpand(count, r.entry()) {
		return
	}
	if loopStays := !all || !r.isPure(); loopStays && x.Exceeds(bitCountBudget, r.entry(), count) {
		return
	}
	r.setFinalValues(phis, count)
	r.f.Applied(r.loop, "Idiom", "its count became a count of bits")
	r.f.Count("bit counts formed", 1)
}

// measureString replaces a search for a zero byte by strlen. The loop reads just the bytes that strlen does,
// if it tests each in turn and writes nothing; and it may leave at once if only its counters were wanted.
func (r *recogniser) measureString(branch *ir.Value) {
	cmp, stays := branch.Arg(0), r.loop.Contains(branch.Succ(0))
	if cmp.Op != ir.OpICmp || guards.If(cmp, stays).Pred() != ir.NE || !cmp.Arg(1).IsZero() {
		return
	}
	load := cmp.Arg(0)
	readsChar := load.Op == ir.OpLoad && load.IsSimple() && load.Type.Bits == 8 && load.Arg(0).Type.AddrSpace == 0
	if !readsChar || !r.f.Dom().Dominates(branch.Block(), r.loop.Latch()) {
		return
	}
	address, x := r.s.Of(load.Arg(0)), r.expander()
	if !address.IsAffine(r.loop) || !address.Step().IsOne() || !x.CanExpand(address.Start(), r.entry()) || !r.isPure() {
		return
	}
	phis, all := r.counters()
	if !all || !slices.ContainsFunc(phis, (*ir.Value).IsUsed) {
		return
	}
	strlen := target.Library(r.f.Func, libfunc.Strlen, nil, nil)
	if strlen == nil {
		return
	}
	start := x.Expand(address.Start(), r.entry())
	r.setFinalValues(phis, r.s.Unknown(strlen.Call(ir.Before(r.entry()), start).SetName("strlen")))
	branch.SetArg(0, cmp.Type.Bool(!stays))
	rewrite.DeleteIfDead(cmp)
	r.f.Applied(r.loop, "Idiom", "became a call of strlen")
	r.f.Count("string lengths formed", 1)
}
