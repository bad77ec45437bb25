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
var Unswitch = &pass.Pass{
	Name:    "simple-loop-unswitch",
	Summary: "move invariant tests out of loops, copying the loop if <nontrivial>",
	Params:  "trivial nontrivial",
	Flags:   []*pass.Flag{unswitchThresholdFlag},
	Loop: func(f *pass.Func, l *flow.Loop) *why.Reason {
		for {
			if l.Preheader() == nil {
				return rewrite.NotSimplified(l)
			}
			if !f.Args.Bool("trivial", true) || !hoistFirstTest(f, l) {
				if !f.Args.Has("nontrivial") {
					return nil
				}
				if done, reason := specialise(f, l); !done {
					return reason
				}
			}
			if f.Loops(); l.IsGone() {
				return nil
			}
			rewrite.SimplifyLoops(f.Flow, l)
			rewrite.FormLCSSA(f.Flow, l)
		}
	},
}

// hoistFirstTest moves out the first test that an iteration comes to, if that leaves the loop on an invariant condition.
func hoistFirstTest(f *pass.Func, l *flow.Loop) bool {
	for b := l.Header; ; {
		term := b.Term()
		for v := range b.Instrs() {
			if v != term && !legal.CanSkip(v) {
				return false
			}
		}
		next := b.SingleSucc()
		switch term.Op {
		case ir.OpCondBr, ir.OpSwitch:
			if next = rewrite.KnownTarget(term, term.Arg(0)); next == nil {
				return term.Op == ir.OpCondBr && hoistBranch(f, l, term) || term.Op == ir.OpSwitch && hoistCases(f, l, term)
			}
		}
		if b = next; b == nil || b == l.Header || !l.Owns(b) || b.SinglePred() == nil {
			return false
		}
	}
}

// leavesAtOnce reports whether the edge to a block leaves the loop with no value that the loop computes.
func leavesAtOnce(l *flow.Loop, from, to *ir.Block) bool {
	for phi := range to.Phis() {
		if l.Defines(phi.ArgFrom(from)) {
			return false
		}
	}
	return !l.Contains(to)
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

func hoistBranch(f *pass.Func, l *flow.Loop, branch *ir.Value) bool {
	b, cond := branch.Block(), branch.Arg(0)
	way := slices.IndexFunc(branch.Blocks(), func(succ *ir.Block) bool { return leavesAtOnce(l, b, succ) })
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

func hoistCases(f *pass.Func, l *flow.Loop, sw *ir.Value) bool {
	b, x := sw.Block(), sw.Arg(0)
	leaves := func(succ *ir.Block) bool {
		return leavesAtOnce(l, b, succ) && succ.FirstNonPhi().Op != ir.OpUnreachable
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
