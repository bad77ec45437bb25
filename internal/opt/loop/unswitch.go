package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// Unswitch moves a test whose outcome the loop cannot change to before the loop.
//
//	for (…) { if (c) break; a }         =>   if (!c) for (…) a                     trivial
//	for (…) { if (c) a; else b }        =>   if (c) for (…) a; else for (…) b      nontrivial
//
// The trivial form is legal when nothing with an effect precedes the test in the loop. The other copies the loop, which
// must allow that; and since the test may now run where it did not, its condition is frozen unless it cannot be poison.
// With <exits> it is used only for tests by which the first trip leaves, so the copy is no loop.
var Unswitch = &pass.Pass{
	Name:    "simple-loop-unswitch",
	Summary: "move invariant tests out of loops, copying the loop if <nontrivial>, or just its first trip if <exits>",
	Params:  "trivial nontrivial exits",
	Flags:   []*pass.Flag{unswitchThresholdFlag},
	Loop:    unswitch,
}

// UnswitchAgain is the trivial form of [Unswitch], for the exit tests that indvars has just made invariant.
var UnswitchAgain = &pass.Pass{
	Name:    "extra-simple-loop-unswitch-passes",
	Summary: "move out the exit tests that indvars has made invariant",
	Loop:    unswitch,
}

func unswitch(f *pass.Func, l *flow.Loop) *why.Reason {
	for l.Preheader() != nil {
		var reason *why.Reason
		changed := false
		if f.Args.Bool("trivial", true) {
			changed = unswitchTrivial(f, l)
		}
		if !changed && (f.Args.Has("nontrivial") || f.Args.Has("exits")) {
			changed, reason = unswitchNontrivial(f, l)
		}
		f.Loops() // brings l up to date
		if !changed || l.IsGone() {
			return reason
		}
		rewrite.SimplifyLoops(f.Flow, l)
		rewrite.FormLCSSA(f.Flow, l)
	}
	return rewrite.NotSimplified(l)
}

// unswitchTrivial moves out the first test that an iteration comes to, if that leaves the loop on an invariant condition.
// The first trip is guaranteed to reach that test, and does nothing on the way that it could not skip.
func unswitchTrivial(f *pass.Func, l *flow.Loop) bool {
	for b := l.Header; ; {
		term := b.Term()
		if ir.Any(b.Instrs(), func(v *ir.Value) bool { return v != term && !legal.CanSkip(v) }) {
			return false
		}
		next := b.SingleSucc()
		if term.Op == ir.OpCondBr || term.Op == ir.OpSwitch {
			next = rewrite.KnownTarget(term, term.Arg(0))
		}
		switch {
		case next == nil && term.Op == ir.OpCondBr:
			return hoistBranch(f, l, term)
		case next == nil && term.Op == ir.OpSwitch:
			return hoistCases(f, l, term)
		case next == nil || next == l.Header || !l.Owns(next) || next.SinglePred() == nil:
			return false
		}
		b = next
	}
}

// isInvariantExit reports whether the edge to a block leaves the loop with no value that the loop computes.
func isInvariantExit(l *flow.Loop, from, to *ir.Block) bool {
	return !l.Contains(to) && !ir.Any(to.Phis(), func(phi *ir.Value) bool { return l.Defines(phi.ArgFrom(from)) })
}

// endVariables is for an exit that can be reached without the blocks from the header to an exiting one.
func endVariables(l *flow.Loop, exiting, exit *ir.Block) {
	skipped := []*ir.Block{exiting}
	for b := exiting; b != l.Header; b = b.SinglePred() {
		skipped = append(skipped, b.SinglePred())
	}
	slices.Reverse(skipped)
	rewrite.ConfineRecords(l.Blocks())
	rewrite.EndVariables(skipped, exit)
}

// hoistBranch repeats before the loop a branch, or an invariant part of its condition, that leaves it.
func hoistBranch(f *pass.Func, l *flow.Loop, branch *ir.Value) bool {
	b, cond := branch.Block(), branch.Arg(0)
	way := slices.IndexFunc(branch.Blocks(), func(succ *ir.Block) bool { return isInvariantExit(l, b, succ) })
	if way < 0 || cond.IsConst() {
		return false
	}
	exit, leaveOn := branch.Succ(way), way == 0
	// One true operand decides an or, and one false operand an and.
	operator := ir.OpAnd
	if leaveOn {
		operator = ir.OpOr
	}
	deciding := invariantOperands(l, cond, operator)
	if len(deciding) == 0 {
		return false
	}
	f.Applied(l, "UnswitchedExit", "moved an invariant exit test before it")
	test, part := l.Preheader(), deciding[0]
	// The loop would have branched on the whole condition. A part of it may be poison where another part decides.
	guard := part
	if part != cond {
		guard = rewrite.Frozen(part, test.Term(), f.Dom())
	}
	succs := []*ir.Block{exit, rewrite.SplitBlock(test.Term(), ".ph")}
	if !leaveOn {
		slices.Reverse(succs)
	}
	hoisted := ir.AtEnd(test).CondBr(guard, succs[0], succs[1])
	hoisted.Loc = branch.Loc
	exit.CopyInPhis(b, test)
	endVariables(l, b, exit)
	replaceWithin(part, part.Type.Bool(!leaveOn), l.Contains)
	if part == cond {
		hoisted.CopyMeta(branch, ir.MetaProf)
		rewrite.FoldTerminator(b)
	}
	return true
}

// hoistCases moves before the loop the cases of an invariant switch that leave it.
func hoistCases(f *pass.Func, l *flow.Loop, sw *ir.Value) bool {
	b, x := sw.Block(), sw.Arg(0)
	leaves := func(succ *ir.Block) bool {
		return isInvariantExit(l, b, succ) && succ.FirstNonPhi().Op != ir.OpUnreachable
	}
	if l.Defines(x) || x.IsConst() || !slices.ContainsFunc(sw.Blocks(), leaves) {
		return false
	}
	f.Applied(l, "UnswitchedExit", "moved the exits of an invariant switch before it")
	test := l.Preheader()
	preheader := rewrite.SplitBlock(test.Term(), ".ph")
	target := func(i int) *ir.Block {
		if exit := sw.Succ(i); leaves(exit) {
			exit.CopyInPhis(b, test)
			endVariables(l, b, exit)
			return exit
		}
		return preheader
	}
	hoisted := ir.AtEnd(test).Switch(x, target(0))
	for i := 1; i < sw.NumArgs(); i++ {
		if leaves(sw.Succ(i)) || leaves(sw.Succ(0)) {
			hoisted.AddCase(sw.Arg(i), target(i))
		}
	}
	for i := sw.NumArgs() - 1; i > 0; i-- {
		if leaves(sw.Succ(i)) {
			rewrite.RemoveCase(sw, i)
		}
	}
	if last := sw.NumArgs() - 1; leaves(sw.Succ(0)) {
		// The default can no longer happen, so the last case may take its place.
		sw.Succ(0).RemoveFromPhis(b)
		stay := sw.Succ(last)
		sw.RemoveCase(last)
		sw.SetSucc(0, stay)
	}
	rewrite.FoldTerminator(b)
	return true
}

// maxConditionParts bounds the operands of a condition that are searched for invariant ones.
const maxConditionParts = 16

// invariantOperands returns cond if it is invariant, and otherwise the invariant operands of the tree of one logical operator that it is.
func invariantOperands(l *flow.Loop, cond *ir.Value, operator ir.Op) (found []*ir.Value) {
	parts := []*ir.Value{cond}
	for i := 0; i < len(parts) && i < maxConditionParts; i++ {
		if part := parts[i]; part.IsConst() {
			continue
		} else if !l.Defines(part) {
			found = append(found, part)
		} else if op, x, y := guards.Logical(part); op != 0 && op == operator {
			parts = append(parts, x, y)
		}
	}
	return found
}

func replaceWithin(v, with *ir.Value, within func(*ir.Block) bool) {
	for use := range v.Uses() {
		if within(use.User().Block()) {
			use.Set(with)
		}
	}
}
