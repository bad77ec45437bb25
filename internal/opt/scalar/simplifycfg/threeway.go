package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// An outcome of a three-way comparison, and what a switch on it does then.
type outcome struct {
	pred   ir.Pred
	arm    int
	to     *ir.Block
	weight uint64
}

// switchOnOrder turns a switch on a three-way comparison into two branches, whose conditions are guards that other passes can read:
//
//	switch (ucmp(x, y)) { case -1: a; case 0: b; case 1: c; }     =>     if (x == y) b; else if (x < y) a; else c;
//
// The operands are read twice. If an undef in one could change the outcome, the switch was undefined already.
func switchOnOrder(term *ir.Value) bool {
	order, b := term.Arg(0), term.Block()
	id := order.Intrinsic()
	if id != ir.UCmp && id != ir.SCmp || !order.HasOneUse() || term.Meta(ir.MetaLoop) != nil {
		return false
	}
	outcomes, weights := outcomesOf(term), term.BranchWeights()
	if outcomes[0].to == outcomes[1].to || outcomes[1].to == outcomes[2].to || outcomes[0].to == outcomes[2].to {
		return false
	}
	// Two arms that meet again are told apart last, so that they can become selects.
	join := func(o outcome) *ir.Block {
		if next := o.to.SingleSucc(); next != nil && o.to.SinglePred() == b {
			return next
		}
		return o.to
	}
	for i := 1; i < len(outcomes); i++ {
		if join(outcomes[0]) == join(outcomes[len(outcomes)-i]) && join(outcomes[0]) != join(outcomes[i]) {
			outcomes[0], outcomes[i] = outcomes[i], outcomes[0]
			break
		}
	}
	first, second, third := outcomes[0], outcomes[1], outcomes[2]
	if second.pred == ir.EQ {
		second, third = third, second
	}
	rest := b.NewAfter(".unequal")
	for i, succ := range term.Blocks() {
		if !slices.ContainsFunc(outcomes, func(o outcome) bool { return o.arm == i }) {
			succ.RemoveFromPhis(b)
		}
	}
	second.to.RenameInPhis(b, rest)
	third.to.RenameInPhis(b, rest)
	branch := func(at ir.Builder, o outcome, otherwise *ir.Block, otherWeight uint64) {
		at.Loc = term.Loc
		made := at.CondBr(at.Cmp(o.pred, order.Arg(0), order.Arg(1)), o.to, otherwise)
		if len(weights) > 0 {
			made.SetBranchWeights(o.weight, otherWeight)
		}
	}
	branch(ir.AtEnd(rest), second, third.to, third.weight)
	branch(ir.Before(term), first, rest, second.weight+third.weight)
	rewrite.DeleteIfDead(order)
	return true
}

// outcomesOf returns what a switch on a three-way comparison does for equal, less and greater.
func outcomesOf(term *ir.Value) []outcome {
	order, weights := term.Arg(0), term.BranchWeights()
	outcomeFor := func(result int64, pred ir.Pred) outcome {
		arm := 0
		for i := 1; i < term.NumArgs(); i++ {
			if term.Arg(i).IsInt(result) {
				arm = i
			}
		}
		o := outcome{pred: pred, arm: arm, to: term.Succ(arm)}
		if order.Intrinsic() == ir.SCmp {
			o.pred = pred.Signed()
		}
		if len(weights) == term.NumArgs() {
			o.weight = weights[arm]
		}
		return o
	}
	return []outcome{outcomeFor(0, ir.EQ), outcomeFor(-1, ir.ULT), outcomeFor(1, ir.UGT)}
}
