package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A suspension is a call of llvm.coro.suspend that ends its block with a switch on its result.
type suspension struct {
	call  *ir.Value
	index int64 // what the frame says while the coroutine waits here
	// entries are where the resume and the destroy part start. Each has no other predecessor, and only jumps on.
	// A part that cannot start here has none.
	entries [2]*ir.Block
}

func isFinal(suspend *ir.Value) bool { return !suspend.Arg(1).IsZero() }

// save returns the instruction from which others may resume the coroutine, or destroy it. It must leave its frame alone from then on.
func (s *suspension) save() *ir.Value {
	if token := s.call.Arg(0); token.IsInstr() {
		return token
	}
	return s.call
}

// suspended returns where the running part goes on.
func (s *suspension) suspended() *ir.Block { return s.call.Block().Term().Succ(0) }

// switchOn returns the switch that follows a call of llvm.coro.suspend and alone uses it. If there is none, it makes one whose arms meet in a phi.
func switchOn(suspend *ir.Value) *ir.Value {
	if next := suspend.Next(); next.Op == ir.OpSwitch && suspend.OnlyUser() == next {
		return next
	}
	head, rest := suspend.Block(), rewrite.SplitForJoin(suspend.Next(), ".rest")
	result := rest.NewPhi(suspend.Type)
	suspend.ReplaceUses(result)
	result.AddIncoming(suspend.Type.Int(-1), head)
	term := ir.AtEnd(head).Switch(suspend, rest)
	for _, p := range [...]part{resumePart, destroyPart} {
		arm := head.NewAfter("." + p.String())
		ir.Builder{Block: arm, Loc: suspend.Loc}.Br(rest)
		term.AddCase(suspend.Type.Int(int64(p)), arm)
		result.AddIncoming(suspend.Type.Int(int64(p)), arm)
	}
	return term
}

// targetOf returns where a switch on a suspension sends a part.
func targetOf(term *ir.Value, p part) *ir.Block {
	return rewrite.KnownTarget(term, term.Arg(0).Type.Int(int64(p)))
}

// isolate gives a call of llvm.coro.suspend the shape of a [suspension].
func isolate(suspend *ir.Value) *suspension {
	s, old := &suspension{call: suspend}, switchOn(suspend)
	head, oldTargets := old.Block(), slices.Clone(old.Blocks())
	suspended := rewrite.KnownTarget(old, suspend.Type.Int(-1))
	for _, p := range [...]part{destroyPart, resumePart} {
		target := targetOf(old, p)
		if p == resumePart && isFinal(suspend) || target.First().Op == ir.OpUnreachable {
			continue
		}
		s.entries[p] = head.NewAfter("." + p.String())
		ir.Builder{Block: s.entries[p], Loc: suspend.Loc}.Br(target)
		target.CopyInPhis(head, s.entries[p])
	}
	suspended.CopyInPhis(head, head)
	for _, target := range oldTargets {
		target.RemoveFromPhis(head)
	}
	term := ir.Before(old).Switch(suspend, suspended)
	for p, entry := range s.entries {
		if entry != nil {
			term.AddCase(suspend.Type.Int(int64(p)), entry)
		}
	}
	return s
}

func isUnwinding(end *ir.Value) bool { return !end.Arg(1).IsZero() }

// suspendOnUnwinding shows an edge that front ends leave out. When an exception leaves a coroutine, that counts as suspended
// at its final point: to destroy it then runs the final point's clean-up. So each such exit gains a suspension, from which only that edge leads on.
//
// Without the edge the clean-up would look unreachable in a coroutine that only ends by throwing. And it would take a
// variable's value from the last time that the final point was reached, which may be never.
func suspendOnUnwinding(f *ir.Func, begin *ir.Value) {
	suspends := callsOf(f, opSuspend)
	at := slices.IndexFunc(suspends, isFinal)
	if at < 0 || slices.ContainsFunc(suspends, isOnUnwinding) {
		return
	}
	dom := flow.Dominators(f)
	ends := slices.DeleteFunc(callsOf(f, opEnd), func(end *ir.Value) bool { return !isUnwinding(end) || !dom.Available(begin, end) })
	if len(ends) == 0 {
		return
	}
	m, final := f.Module(), suspends[at]
	cleanup, never := targetOf(switchOn(final), destroyPart), f.NewBlock("coro.done")
	ir.AtEnd(never).Unreachable()
	for _, end := range ends {
		head, rest := end.Block(), rewrite.SplitBlock(end, ".unwind")
		suspend := ir.AtEnd(head).Call(final.Callee(), final.Arg(0).Type.Zero(), m.Bool().Zero())
		term := ir.AtEnd(head).Switch(suspend, rest)
		term.AddCase(suspend.Type.Int(int64(resumePart)), never)
		term.AddCase(suspend.Type.Int(int64(destroyPart)), cleanup)
		cleanup.CopyInPhis(final.Block(), head)
	}
	restoreDominance(f)
}

// isOnUnwinding reports whether [suspendOnUnwinding] has made a call of llvm.coro.suspend.
func isOnUnwinding(suspend *ir.Value) bool {
	term := suspend.Next()
	return term.Op == ir.OpSwitch && operation(term.Succ(0).First()) == opEnd && isUnwinding(term.Succ(0).First())
}

// restoreDominance restores SSA form after new edges have gone round some definitions. On those edges the values are poison.
func restoreDominance(f *ir.Func) {
	dom := flow.Dominators(f)
	for _, v := range slices.Collect(f.Instrs()) {
		if stray := slices.DeleteFunc(slices.Collect(v.Uses()), func(use *ir.Use) bool { return dom.DominatesUse(v, use) }); len(stray) > 0 {
			variable := rewrite.NewSSAUpdater(v)
			variable.Define(v.Block(), v)
			for _, use := range stray {
				variable.Rewrite(use)
			}
		}
	}
}
