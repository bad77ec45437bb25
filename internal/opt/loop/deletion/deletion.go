// Package deletion removes a loop that nothing can observe, and the back edge of one that never goes round.
//
//	for (i = 0; i < n; i++) t = a[i];     =>     (nothing)
//
// The first is legal if the loop has no side effect, leaves the same values on every way out, and is sure
// to end, along with every loop in it: running for ever can be observed.
package deletion

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/why"
)

// Pass is loop-deletion.
var Pass = &pass.Pass{
	Name:    "loop-deletion",
	Summary: "delete loops that have no effect, and back edges that are never taken",
	Loop:    deleteLoop,
}

const (
	maxHoisted        = 8   // depth of the invariant calculations that are moved out of a dead loop
	maxFirstIteration = 256 // instructions that are run to see whether a loop leaves at once
)

func deleteLoop(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	exits := l.Exits()
	reason := whyAlive(f, l, exits)
	if reason == nil {
		var exit *ir.Block
		if len(exits) > 0 {
			exit = exits[0]
			settleResults(l, exit)
		}
		f.Applied(l, "Deleted", "deleted, since it has no effect")
		f.Count("loops deleted", 1)
		rewrite.BypassLoop(l, exit)
		return nil
	}
	if !f.SCEV().Backedges(l).Max.IsZero() && !leavesAtOnce(f, l) || !rewrite.CanRedirect(l.Latch()) {
		return reason
	}
	f.Applied(l, "BackedgeRemoved", "no longer a loop, since it never goes round")
	if rewrite.BreakBackedge(l) {
		f.Count("back edges removed", 1)
	}
	return nil
}

func whyAlive(f *pass.Func, l *flow.Loop, exits []*ir.Block) *why.Reason {
	switch {
	case slices.ContainsFunc(l.Blocks(), (*ir.Block).IsPinned):
		return why.Because("AddressTaken", nil, "the address of one of the loop's labels is taken")
	case len(exits) == 1 && !exits[0].IsPad() && isNeverEntered(l):
		return nil
	}
	if v := rewrite.LoopEffect(l); v != nil {
		return why.Because("HasEffect", v, "%v has an effect", v)
	}
	if len(exits) > 1 {
		return why.Because("SeveralExits", nil, "what runs next depends on which of the loop's %d exits is taken", len(exits))
	}
	for _, exit := range exits {
		for phi := range exit.Phis() {
			for _, v := range phi.Args() {
				if phi.IsUsed() && (v != phi.Arg(0) || !canHoist(v, l, maxHoisted)) {
					return why.Because("ResultUsed", v, "the final value of %v is used after the loop", v)
				}
			}
		}
	}
	return f.SCEV().MayHang(l)
}

// isNeverEntered reports whether every branch to l's preheader is on a constant that leads elsewhere.
func isNeverEntered(l *flow.Loop) bool {
	preheader := l.Preheader()
	return len(preheader.Preds()) > 0 && !slices.ContainsFunc(preheader.Preds(), func(pred *ir.Block) bool {
		term := pred.Term()
		return term.Op != ir.OpCondBr || term.Arg(0).Op != ir.OpInt || rewrite.KnownTarget(term, term.Arg(0)) == preheader
	})
}

func canHoist(v *ir.Value, l *flow.Loop, depth int) bool {
	if !l.Defines(v) {
		return true
	}
	if depth == 0 || v.Op == ir.OpPhi || !legal.CanSpeculate(v) {
		return false
	}
	for _, arg := range v.Args() {
		if !canHoist(arg, l, depth/2) {
			return false
		}
	}
	return true
}

func hoist(v *ir.Value, l *flow.Loop) {
	if l.Defines(v) {
		for _, arg := range v.Args() {
			hoist(arg, l)
		}
		rewrite.Hoist(v, l.Preheader().Term(), rewrite.Speculative)
	}
}

// settleResults gives each phi of the exit one value from before the loop.
func settleResults(l *flow.Loop, exit *ir.Block) {
	entered := !isNeverEntered(l)
	for phi := range exit.Phis() {
		v := phi.Type.Poison()
		if entered && phi.IsUsed() {
			v = phi.Arg(0)
			hoist(v, l)
		}
		for i := range phi.NumArgs() {
			phi.SetArg(i, v)
		}
	}
}

// A firstIteration runs a loop's body once, on the values that it starts with, as far as those decide anything.
type firstIteration struct {
	f      *pass.Func
	values map[*ir.Value]*ir.Value
	taken  map[ir.Edge]bool
}

// leavesAtOnce reports whether no path that the first iteration can take reaches the back edge.
func leavesAtOnce(f *pass.Func, l *flow.Loop) bool {
	size := 0
	for _, b := range l.Blocks() {
		if size += b.Len(); size > maxFirstIteration {
			return false
		}
	}
	if counts := f.SCEV().Backedges(l); counts.Exact != nil && (counts.Exact.IsConst() || len(counts.Exits) == 1) || f.SCEV().HasIrreducibleCycle(l) {
		return false
	}
	run := firstIteration{f, map[*ir.Value]*ir.Value{}, map[ir.Edge]bool{{From: l.Preheader(), To: l.Header}: true}}
	for _, b := range l.Blocks() {
		if slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return run.taken[ir.Edge{From: pred, To: b}] }) {
			run.block(b, l.Owns(b))
		}
	}
	return !run.taken[ir.Edge{From: l.Latch(), To: l.Header}]
}

func (run *firstIteration) value(v *ir.Value) *ir.Value {
	if known := run.values[v]; known != nil {
		return known
	}
	return v
}

func (run *firstIteration) block(b *ir.Block, once bool) {
	var only *ir.Block
	for v := range b.Instrs() {
		switch {
		case !once:
		case v.Op == ir.OpPhi:
			run.values[v] = run.join(v)
		case v.Op.IsPure() || v.Op.IsDivision():
			run.fold(v)
		case v.Op == ir.OpCondBr || v.Op == ir.OpSwitch:
			if cond := run.value(v.Arg(0)); cond.Op == ir.OpInt {
				only = rewrite.KnownTarget(v, cond)
			} else if holds, known := run.decide(v); known {
				only = rewrite.KnownTarget(v, cond.Type.Bool(holds))
			}
		}
	}
	for _, succ := range b.Succs() {
		if only == nil || succ == only {
			run.taken[ir.Edge{From: b, To: succ}] = true
		}
	}
}

func (run *firstIteration) fold(v *ir.Value) {
	args, known := v.AppendArgs(make([]*ir.Value, 0, 4)), false
	for i, arg := range args {
		args[i] = run.value(arg)
		known = known || args[i] != arg
	}
	if known && !slices.ContainsFunc(args, (*ir.Value).IsUndefOrPoison) {
		if folded := fold.With(v, args); folded != nil {
			run.values[v] = run.value(folded)
		}
	}
}

// decide tries the guards before the loop on a comparison of values from there.
func (run *firstIteration) decide(branch *ir.Value) (holds, known bool) {
	cmp, s, l := branch.Arg(0), run.f.SCEV(), run.f.Loops().Of(branch.Block())
	if branch.Op != ir.OpCondBr || cmp.Op != ir.OpICmp {
		return false, false
	}
	x, y := run.value(cmp.Arg(0)), run.value(cmp.Arg(1))
	if l.Defines(x) || l.Defines(y) || x.IsUndefOrPoison() || y.IsUndefOrPoison() {
		return false, false
	}
	return s.OnEntry(l).Decide(cmp.Pred(), s.Of(x), s.Of(y))
}

// join returns the one value that a phi takes on the edges that can be taken, or nil.
func (run *firstIteration) join(phi *ir.Value) (sole *ir.Value) {
	for i, arg := range phi.Args() {
		if run.taken[ir.Edge{From: phi.Incoming(i), To: phi.Block()}] {
			if arg = run.value(arg); sole != nil && sole != arg {
				return nil
			}
			sole = arg
		}
	}
	return sole
}
