package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

const (
	maxChecks = 8 // of each kind, in one loop
	maxAfter  = 6 // blocks after it in which checks are looked for
)

// A check is a conditional branch of which one arm is hoped never to run.
type check struct {
	branch *ir.Value
	passes bool // the outcome that avoids the arm
}

func (c check) arm() *ir.Block {
	if c.passes {
		return c.branch.Succ(1)
	}
	return c.branch.Succ(0)
}

// isMidway reports whether a guard is just this check, and not also the test by which the loop goes round.
func (c check) isMidway(l *flow.Loop, g guards.Guard) bool {
	return c.branch.Arg(0) == g.Cond && c.branch.Block() != l.Latch()
}

// findChecks returns the branches in a loop, or just after it, that stop the program; and those in it that may make room in a buffer.
func findChecks(f *pass.Func, l *flow.Loop) (failures, growths []check) {
	blocks := slices.DeleteFunc(slices.Clone(l.Blocks()), func(b *ir.Block) bool { return !l.Owns(b) })
	after := joinsAfter(f, l)
	for i := 0; i < len(after) && i < maxAfter; i++ {
		blocks = append(blocks, after[i])
		for _, succ := range after[i].Succs() {
			if succ.SinglePred() != nil && !slices.Contains(after, succ) {
				after = append(after, succ)
			}
		}
	}
	for _, b := range blocks {
		branch := b.Term()
		if branch.Op != ir.OpCondBr || !branch.Arg(0).IsInstr() || branch.Succ(0) == branch.Succ(1) {
			continue
		}
		either := []check{{branch, true}, {branch, false}}
		if i := slices.IndexFunc(either, func(c check) bool { return stops(c.arm()) }); i >= 0 {
			failures = append(failures, either[i])
		} else if i := slices.IndexFunc(either, func(c check) bool { return mayGrow(f, l, c) }); i >= 0 {
			growths = append(growths, either[i])
		}
	}
	return failures[:min(len(failures), maxChecks)], growths[:min(len(growths), maxChecks)]
}

// joinsAfter returns the blocks whose phis hand on what a loop computes: its exits, and where they meet the way round it.
func joinsAfter(f *pass.Func, l *flow.Loop) (joins []*ir.Block) {
	for _, exit := range l.Exits() {
		for _, b := range [...]*ir.Block{exit, exit.SingleSucc()} {
			if b != nil && b.HasPhis() && !f.Loops().IsHeader(b) && !f.Dom().Dominates(b, l.Header) && !slices.Contains(joins, b) {
				joins = append(joins, b)
			}
		}
	}
	return joins
}

// stops reports whether a block leads straight to a call that does not return.
func stops(b *ir.Block) bool {
	for _, last := range [...]*ir.Block{b, b.SingleSucc()} {
		if last != nil && last.Term().Op == ir.OpInvoke {
			last = last.Term().Succ(0)
		}
		if last != nil && last.Term().Op == ir.OpUnreachable {
			return true
		}
	}
	return false
}

// mayGrow reports whether a check compares with something like a capacity, which its arm calls a function to change.
func mayGrow(f *pass.Func, l *flow.Loop, c check) bool {
	cond, arm, dom := c.branch.Arg(0), c.arm(), f.Dom()
	if cond.Op != ir.OpICmp || !l.Owns(arm) || arm.SinglePred() == nil || dom.Dominates(arm, l.Latch()) {
		return false
	}
	isCapacity := func(v *ir.Value) bool {
		if v.Op == ir.OpZExt || v.Op == ir.OpSExt {
			v = v.Arg(0)
		}
		if v.Op == ir.OpPhi && v.Block() == l.Header {
			return v.ArgFrom(l.Latch()).Op == ir.OpPhi
		}
		return v.Op == ir.OpLoad && l.Defines(v) && !l.Defines(v.Arg(0))
	}
	isCall := func(v *ir.Value) bool { return v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic && v.MayWrite() }
	calls := func(b *ir.Block) bool { return dom.Dominates(arm, b) && ir.Any(b.Instrs(), isCall) }
	return cond.AnyArg(isCapacity) && !cond.Arg(1).IsConst() && slices.ContainsFunc(l.Blocks(), calls)
}
