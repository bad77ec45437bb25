package loop

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/why"
)

// Backedge simplifies what a loop hands to its next trip by what must hold for there to be one. This is Rust's 0..=n:
//
//	do {                                    do {
//	    more = i < n;                           more = i < n;
//	    done = more ? done : true;     =>       i += 1;
//	    i += more;                          } while (more);
//	} while (!done && i <= n);
//
// A header phi reads its next value only on the back edge, so any value that equals it there will do. Likewise the second
// operand of a logical and matters only if the first holds. The new values are copies: the old ones may have other users.
var Backedge = &pass.Pass{
	Name:    "loop-backedge",
	Summary: "simplify a loop's next values by the conditions under which it goes round",
	Loop:    simplifyBackedge,
}

const (
	maxBackedgeRounds = 3 // a flag that one round finds constant makes the next round's exit test simpler
	maxBackedgeGuards = 8 // blocks before the back edge whose guards are read
)

func simplifyBackedge(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	for _, b := range l.Blocks() {
		if from := b.SinglePred(); from != nil && l.Owns(b) && l.Owns(from) {
			rewrite.FoldPhis(b) // rotation leaves them in what was the header
		}
	}
	total := 0
	for range maxBackedgeRounds {
		changed := simplifyNextValues(f, l)
		if changed+total == 0 {
			break
		}
		for _, b := range l.Exiting() {
			if term := b.Term(); term.Op == ir.OpCondBr && l.Owns(b) {
				changed += simplifyLaterTests(l, term.Use(0), l.Contains(term.Succ(0)), maxAssumedDepth)
			}
		}
		if changed == 0 {
			break
		}
		total += changed
	}
	if total > 0 {
		f.Applied(l, "UsedBackedgeGuards", "simplified its next values by the conditions under which it goes round")
	}
	return nil
}

// simplifyNextValues returns how many of the header's phis it gave a simpler next value.
func simplifyNextValues(f *pass.Func, l *flow.Loop) (changed int) {
	latch := l.Latch()
	a := assumption{loop: l, before: latch.Term()}
	a.assume(guards.OnEdge(latch, l.Header))
	for b, n := latch, 0; b != l.Header && n < maxBackedgeGuards; b, n = f.Dom().IDom(b), n+1 {
		a.assume(guards.OnEntry(b))
	}
	var stale []*ir.Value
	for phi := range l.Header.Phis() {
		next := phi.ArgFrom(latch)
		if simpler := a.valueOf(next, maxAssumedDepth); simpler != next {
			phi.SetArgFrom(latch, simpler)
			stale = append(stale, phi, next)
			changed++
		}
	}
	a.deleteUnused()
	if changed == 0 {
		return 0
	}
	for _, v := range stale {
		if v.IsInstr() && !v.IsErased() {
			rewrite.DeleteIfDead(v)
		}
	}
	rewrite.SimplifyAll(ownInstructions(l), f.Dom())
	for _, v := range ownInstructions(l) {
		if !v.IsErased() && isTestOfConstant(v) {
			testConditionOfFlag(v)
		}
	}
	return changed
}

// testConditionOfFlag replaces a test of "c ? 0 : 1", which is what is left of a flag that starts each trip clear, by c or its negation.
func testConditionOfFlag(test *ir.Value) {
	flag := test.Arg(0)
	if flag.Op != ir.OpSelect {
		return
	}
	switch ifTrue, ifFalse := outcomeOn(test, flag.Arg(1)), outcomeOn(test, flag.Arg(2)); {
	case ifTrue == nil || ifFalse == nil:
	case ifTrue.IsOne() && ifFalse.IsZero():
		rewrite.Replace(test, flag.Arg(0))
	case ifTrue.IsZero() && ifFalse.IsOne():
		rewrite.Replace(test, ir.Before(test).Not(flag.Arg(0)))
	}
}

// simplifyLaterTests simplifies each operand of a condition that needs both to stay in the loop, given that the other says to stay.
// It returns how many it changed.
func simplifyLaterTests(l *flow.Loop, use *ir.Use, stays bool, depth int) (changed int) {
	cond := use.Value()
	if guards.Not(cond) != nil && l.Defines(cond) && depth > 0 {
		return simplifyLaterTests(l, cond.Use(0), !stays, depth-1)
	}
	op, first, second := guards.Logical(cond)
	if depth == 0 || !guards.FixesBoth(op, stays) || !l.Defines(cond) || !l.Owns(cond.Block()) {
		return 0
	}
	orders := [][2]*ir.Value{{first, second}}
	if cond.Op != ir.OpSelect { // which does not hide poison in either operand, so either may come first
		orders = append(orders, [2]*ir.Value{second, first})
	}
	for _, order := range orders {
		a := assumption{loop: l, before: cond}
		a.assume(guards.If(order[0], stays))
		simpler := a.valueOf(order[1], maxAssumedDepth)
		if simpler == order[1] {
			a.deleteUnused()
			continue
		}
		// The new operand may be poison where the assumption fails, which a select hides.
		combine := fold.Before(cond).LogicalOr
		if stays {
			combine = fold.Before(cond).LogicalAnd
		}
		rewrite.Replace(cond, combine(order[0], simpler))
		a.deleteUnused()
		return 1 + simplifyLaterTests(l, use, stays, depth-1)
	}
	return simplifyLaterTests(l, cond.Use(0), stays, depth-1)
}
