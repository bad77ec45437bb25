package indvars

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

const (
	// maxClosedForm is the most that may be spent on the results of a loop that then goes.
	maxClosedForm target.Cost = 600
	// maxFeeders is how many of the instructions around a result are looked at.
	maxFeeders = 64
	// maxNestBlocks is the size of the largest nest that is solved from the outside.
	maxNestBlocks = 32
)

// A result is a value that leaves the loop on one edge, with its closed form.
type result struct {
	phi     *ir.Value
	exiting *ir.Block
	expr    *scev.Expr
}

func (r result) value() *ir.Value { return r.phi.ArgFrom(r.exiting) }

// replaceExitValues computes what the loop leaves behind from what it starts with.
//
//	for (i = 0; i < n; i++) s += i;     =>     s += n*(n-1)/2;
//
// A closed form equals its value on the edge that it is for, and is safe to compute before the loop.
// If only its results keep a loop alive, it says why they could not all be replaced.
func (z *simplifier) replaceExitValues() *why.Reason {
	policy, exits := z.f.Settings.String(replaceExitValues, "cheap"), z.loop.Exits()
	if policy == "never" || !slices.ContainsFunc(exits, (*ir.Block).HasPhis) {
		return nil
	}
	pure := z.isPure()
	if pure {
		z.replaceNest()
	}
	results, reason := z.results(exits, pure)
	// Without its results the loop can go, if it is also known where it would have left.
	onlyResultsRemain := pure && reason == nil && len(results) > 0
	if onlyResultsRemain && (len(exits) == 1 || z.s.Backedges(z.loop).Exact != nil) {
		reason = z.replaceLoop(results)
		if reason == nil {
			return nil
		}
	}
	x := z.expander()
	doesNotPay := func(r result) bool {
		return x.Exceeds(expand.Cheap, z.entry(), r.expr) || len(r.expr.Ops) > 0 && z.isNeededInLoop(r.value())
	}
	z.substitute(slices.DeleteFunc(results, func(r result) bool { return r.expr.NeedsLoop() || policy != "always" && doesNotPay(r) }))
	if !pure {
		return nil
	}
	return reason
}

// replaceNest solves the outermost small pure nest around the loop as a whole. That is easier now than once the inner loops' formulae are instructions.
func (z *simplifier) replaceNest() {
	outer := *z
	if !z.loop.IsInnermost() {
		return
	}
	var nests []simplifier
	for outer.loop = z.loop.Parent; outer.loop != nil && outer.loop.NumBlocks() <= maxNestBlocks && outer.loop.IsSimplified() && outer.isPure(); outer.loop = outer.loop.Parent {
		nests = append(nests, outer)
	}
	for _, nest := range slices.Backward(nests) {
		rewrite.FormLCSSA(z.f.Flow, nest.loop)
		exits := nest.loop.Exits()
		results, reason := nest.results(exits, true)
		if reason != nil || len(exits) != 1 || slices.ContainsFunc(results, func(r result) bool { return r.expr.NeedsLoop() }) {
			continue
		}
		if len(results) > 0 {
			reason = nest.replaceLoop(results)
		}
		if reason == nil {
			for _, l := range slices.Backward(nest.loop.Nest()) {
				rewrite.DeleteDeadPhis(l.Header)
			}
			return
		}
	}
}

func (z *simplifier) isPure() bool { return rewrite.LoopEffect(z.loop) == nil }

// results returns the closed forms that there are, and why the first of the others has none.
func (z *simplifier) results(exits []*ir.Block, pure bool) (results []result, reason *why.Reason) {
	x := z.expander()
	for _, exit := range exits {
		for phi := range exit.Phis() {
			var seen ir.Set
			for i, v := range phi.Args() {
				exiting := phi.Incoming(i)
				if !z.loop.Defines(v) || !phi.IsUsed() || phi.NumArgs() > 1 && !seen.Add(exiting.ID()) {
					continue
				}
				e, cause := z.exitValue(v, exiting, pure && reason == nil)
				if e != nil && !x.CanExpandWithLoops(e, z.entry()) {
					e, cause = nil, z.whyNotExpanded(x, v, e)
				}
				if e != nil {
					results = append(results, result{phi, exiting, e})
				} else if reason == nil {
					reason = why.Because("NoExitValue", v, "the final value of %v is not known, because %v", v, cause)
				}
			}
		}
	}
	return results, reason
}

func (z *simplifier) whyNotExpanded(x *expand.Expander, v *ir.Value, e *scev.Expr) *why.Reason {
	if part := x.Unsupported(e, z.entry()); part != nil {
		return why.Because("NeedsRoutine", v, "its formula has %v, for which the target would call a run-time routine", part)
	}
	return why.Because("CannotExpand", v, "its formula %v cannot be computed before the loop", e)
}

// exitValue looks past polynomials only if that may let the whole loop go.
func (z *simplifier) exitValue(v *ir.Value, exiting *ir.Block, thorough bool) (*scev.Expr, *why.Reason) {
	if v.Op == ir.OpPhi && v.Block() == z.loop.Header && v.Type.IsInt() && z.leavesAtOnceOrNever(exiting) {
		return z.s.Of(v.ArgFrom(z.loop.Preheader())), nil
	}
	if thorough || z.f.Settings.String(replaceExitValues, "cheap") == "always" {
		return z.s.ExitValue(v, z.loop, exiting)
	}
	return z.s.PlainExitValue(v, z.loop, exiting)
}

// leavesAtOnceOrNever reports whether an exit tests an invariant on every iteration, so that only the first can take it.
func (z *simplifier) leavesAtOnceOrNever(exiting *ir.Block) bool {
	term := exiting.Term()
	return (term.Op == ir.OpCondBr || term.Op == ir.OpSwitch) && !z.loop.Defines(term.Arg(0)) && z.f.Dom().Dominates(exiting, z.loop.Latch())
}

// isNeededInLoop reports whether the loop computes v for a side effect anyway, so that a second calculation would gain nothing.
func (z *simplifier) isNeededInLoop(v *ir.Value) bool {
	list := append(make([]*ir.Value, 0, 16), v)
	for i := 0; i < len(list); i++ {
		for user := range list[i].Users() {
			switch {
			case !z.loop.Contains(user.Block()) || user.Op.IsTerminator() || slices.Contains(list, user):
			case user.HasSideEffects() || len(list) == maxFeeders:
				return true
			default:
				list = append(list, user)
			}
		}
	}
	return false
}

// replaceLoop replaces all the results of a loop that has no other effect, or says why that does not pay.
func (z *simplifier) replaceLoop(results []result) *why.Reason {
	exprs := make([]*scev.Expr, len(results))
	for i, r := range results {
		exprs[i] = r.expr
	}
	budget, counts := maxClosedForm, z.s.Backedges(z.loop)
	trips := counts.MaxTrips()
	if counts.Exact != nil && z.exitMatters(results) {
		// The formula must also find the exit, and works out all the others on the way, where the loop stops at the first.
		if z.expander().Exceeds(whichExitBudget(len(counts.Exits)), z.entry(), counts.Exact) {
			return why.Because("ClosedFormTooCostly", results[0].value(), "it would cost too much to work out which exit the loop takes")
		}
		exprs, trips = append(exprs, counts.Exact), (trips+1)/2
	}
	if z.f.OptimizesForSize() {
		budget = max(expand.Cheap, 2*z.bodyCost())
	} else if trips > 0 && z.loop.IsInnermost() {
		budget = min(budget, max(expand.Cheap*len(exprs), min(trips, budget)*z.bodyCost()))
	}
	if cost := z.expander().Cost(budget, z.entry(), exprs...); cost > budget {
		return why.Because("ClosedFormTooCostly", results[0].value(), "the formula for the loop's results would cost more than %d instructions", budget)
	}
	if slices.ContainsFunc(exprs, (*scev.Expr).NeedsLoop) {
		return z.addShortcut(results)
	}
	z.f.Applied(z.loop, "ClosedForm", "replaced by a formula for its results")
	z.substitute(results)
	return nil
}

// exitMatters reports whether what follows the loop depends on the exit that it takes.
func (z *simplifier) exitMatters(results []result) bool {
	for i := 1; i < len(results); i++ {
		if results[i].phi == results[i-1].phi && results[i].expr != results[i-1].expr {
			return true
		}
	}
	return len(z.loop.Exits()) > 1
}

func (z *simplifier) bodyCost() (cost target.Cost) {
	for v := range z.loop.Instrs() {
		cost += z.f.Target.Cost(v, target.Time)
	}
	return cost
}

// substitute puts each result's closed form in its place: after the loop, if the exit has one way in.
func (z *simplifier) substitute(results []result) {
	if len(results) == 0 {
		return
	}
	x := z.resultExpander(results)
	values := make([]*ir.Value, len(results))
	places := make([]*ir.Value, len(results))
	for i, r := range results {
		places[i] = r.phi.Block().InsertionPoint()
		if r.phi.NumArgs() > 1 || places[i] == nil || !z.staysClosed(r.phi.Block()) {
			places[i] = z.entry()
		}
	}
	for i, r := range results {
		values[i] = x.Expand(r.expr, places[i])
	}
	var old []*ir.Value
	for i, r := range results {
		old = append(old, r.value())
		if places[i].Block() == r.phi.Block() {
			r.phi.Replace(values[i])
		} else {
			r.phi.SetArgFrom(r.exiting, values[i])
		}
	}
	x.Keep()
	for _, v := range old {
		rewrite.DeleteIfDead(v)
	}
	z.scopeBlock = nil
	z.count("exit values replaced", len(results))
}

// staysClosed reports whether an exit block leaves no loop but this one.
func (z *simplifier) staysClosed(exit *ir.Block) bool {
	return z.loop.Parent == nil || z.loop.Parent.Contains(exit)
}

// resultExpander freezes the unknowns that a closed form uses although the loop might not have: a
// step of poison does no harm in a loop that never takes it, but zero times poison is poison.
func (z *simplifier) resultExpander(results []result) *expand.Expander {
	risky, query := map[*ir.Value]bool{}, facts.At(z.entry(), z.f.Dom())
	for _, r := range results {
		var sources []*ir.Value
		for leaf := range r.expr.Parts() {
			if leaf.Kind != scev.Unknown || query.NeverPoison(leaf.Value) {
				continue
			}
			if sources == nil {
				sources = z.poisonSources(r.value(), r.exiting)
			}
			if !slices.Contains(sources, leaf.Value) {
				risky[leaf.Value] = true
			}
		}
	}
	x := z.expander()
	if len(risky) > 0 {
		x.Freeze = func(v *ir.Value) bool { return risky[v] }
	}
	return x
}

// poisonSources returns values whose being poison makes v poison on every iteration, or the way to an exit undefined.
func (z *simplifier) poisonSources(v *ir.Value, exiting *ir.Block) []*ir.Value {
	list := []*ir.Value{v}
	for b := exiting; z.loop.Contains(b) && len(list) < maxFeeders/4; b = z.f.Dom().IDom(b) {
		if term := b.Term(); term.Op == ir.OpCondBr || term.Op == ir.OpSwitch {
			list = append(list, term.Arg(0))
		}
	}
	add := func(source *ir.Value) {
		if len(list) < maxFeeders && !slices.Contains(list, source) {
			list = append(list, source)
		}
	}
	for i := 0; i < len(list); i++ {
		v := list[i]
		if !v.IsInstr() {
			continue
		}
		if l := z.f.Loops().Of(v.Block()); v.Op == ir.OpPhi && l != nil && l.Header == v.Block() && l.Latch() != nil && l.Entering() != nil {
			// A poison start lasts if each iteration hands it on.
			if facts.ImpliesPoison(v, v.ArgFrom(l.Latch())) {
				add(v.ArgFrom(l.Entering()))
			}
			continue
		}
		for j, arg := range v.Args() {
			if facts.PropagatesPoison(v, j) || v.Op == ir.OpPhi && v.NumArgs() == 1 {
				add(arg)
			}
		}
	}
	return list
}
