// Package guards answers "what is known on this edge, or at this point?". It is the one place that reads branches,
// switches and assumptions as facts:
//
//	  %small = icmp ult i32 %x, 10
//	  %both = and i1 %small, %ready
//	  br i1 %both, label %then, label %else
//	then:                                        ; here %both, %small and %ready are true, and %x is in [0,10)
//
// A [Guard] comes from an edge ([OnEdge]) or an assumption ([Assumed]), and is taken apart by [Guard.Parts]. There are
// three ways to find those that hold at a point:
//
//   - down the dominator tree, learning [OnEntry] of each block, for a pass that visits everything ([Equalities]);
//   - up from the point ([Above], [OnlyWayIn]), for all that is known near it;
//   - out from a value through its users ([Point]), for all that is known of that value, however far away.
//
// Two things make a guard sound. To branch on poison or undef, or to assume it, is undefined behaviour, so the condition
// and what it was computed from are ordinary values. And if an edge dominates a point, those values cannot have been
// computed anew in between: their definitions dominate the edge, so a way from one to the point takes the edge again.
package guards

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxNesting = 5   // ands, ors and nots that a condition is taken apart through
	maxCases   = 512 // of a switch whose edges say something
)

// A Guard says that a condition has an outcome, or that a switch has gone to an arm. The zero Guard says nothing.
type Guard struct {
	Cond  *ir.Value // a boolean, or the switch
	Holds bool      // the boolean's value
	Arm   *ir.Block // where the switch went; nil for a boolean
}

// If returns the guard that a condition has an outcome. It comes from no branch, so the condition may
// be poison, and two uses of an undef in it may differ: whoever relies on the guard must allow for both.
func If(cond *ir.Value, holds bool) Guard { return Guard{Cond: cond, Holds: holds} }

// Assumed returns what holds after an instruction, which is nothing unless that is an llvm.assume.
func Assumed(v *ir.Value) Guard {
	if v.Intrinsic() != ir.Assume {
		return Guard{}
	}
	return If(v.Arg(0), true)
}

// OnEdge returns what holds on the way from a block to a successor.
func OnEdge(from, to *ir.Block) Guard {
	switch term := from.Term(); {
	case term.Op == ir.OpCondBr && term.Succ(0) != term.Succ(1):
		return If(term.Arg(0), term.Succ(0) == to)
	case term.Op == ir.OpSwitch && term.NumArgs() <= maxCases:
		return Guard{Cond: term, Arm: to}
	}
	return Guard{}
}

// OnEntry returns what holds in a block, and in all that it dominates, because its predecessors are all one block.
func OnEntry(b *ir.Block) Guard {
	if pred := b.UniquePred(); pred != nil {
		return OnEdge(pred, b)
	}
	return Guard{}
}

// OnlyWayIn returns the block from which b is always first entered, or nil. Unlike [OnEntry], it allows back edges.
func OnlyWayIn(b *ir.Block, dom *flow.DomTree) *ir.Block {
	from := dom.IDom(b)
	isOtherWayIn := func(pred *ir.Block) bool { return pred != from && dom.Reachable(pred) && !dom.Dominates(b, pred) }
	if slices.ContainsFunc(b.Preds(), isOtherWayIn) {
		return nil
	}
	return from
}

// Above yields the guards of an edge and of those before it, nearest first, for as long as there is only one way back.
func Above(from, to *ir.Block, maxEdges int) iter.Seq[Guard] {
	return func(yield func(Guard) bool) {
		for n := 0; from != nil && n < maxEdges && yield(OnEdge(from, to)); n++ {
			from, to = from.SinglePred(), from
		}
	}
}

// AtJoin returns which way the conditional branch of a join's immediate dominator went, when the join is entered from a block.
func AtJoin(from, join *ir.Block, dom *flow.DomTree) Guard {
	fork := dom.IDom(join)
	switch {
	case fork == nil || fork.Term().Op != ir.OpCondBr:
		return Guard{}
	case fork == from:
		return OnEdge(fork, join)
	}
	for _, succ := range fork.Succs() {
		if succ != join && dom.EdgeDominates(fork, succ, from) {
			return OnEdge(fork, succ)
		}
	}
	return Guard{}
}

// IsBoolean reports whether the guard is the outcome of a condition.
func (g Guard) IsBoolean() bool { return g.Cond != nil && g.Arm == nil }

// IsComparison reports whether the guard is the outcome of an icmp.
func (g Guard) IsComparison() bool { return g.Cond != nil && g.Cond.Op == ir.OpICmp }

// Pred returns the predicate that holds between the operands of a guard that is an icmp or fcmp.
func (g Guard) Pred() ir.Pred {
	if g.Holds {
		return g.Cond.Pred()
	}
	return g.Cond.Pred().Inverse()
}

// Parts yields the guard and those that follow from its form: the operand of a not,
// and both operands of an and that holds or of an or that fails.
func (g Guard) Parts() iter.Seq[Guard] {
	return func(yield func(Guard) bool) { g.parts(yield, maxNesting) }
}

func (g Guard) parts(yield func(Guard) bool, depth int) (more bool) {
	if g.Cond == nil {
		return true
	}
	more = yield(g)
	if !more || depth == 0 {
		return more
	}
	if x := Not(g.Cond); x != nil {
		return If(x, !g.Holds).parts(yield, depth-1)
	}
	op, x, y := Logical(g.Cond)
	return !FixesBoth(op, g.Holds) || If(x, g.Holds).parts(yield, depth-1) && If(y, g.Holds).parts(yield, depth-1)
}
