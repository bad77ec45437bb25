package gpu

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// SpeculativeExecution hoists cheap instructions out of the one side of a branch that does anything.
//
//	if (c) { t = a + b; store t }   =>   t = a + b; if (c) store t
//
// Threads in lockstep mostly run both sides anyway, and hoisted code can be shared and folded.
// It is legal for instructions that have no effect and cannot trap.
var SpeculativeExecution = &pass.Pass{
	Name:    "speculative-execution",
	Summary: "hoist cheap instructions out of branches",
	Params:  "only-if-divergent-target",
	Func: func(f *pass.Func) {
		if f.Args.Has("only-if-divergent-target") && !f.Target.IsDivergent() {
			return
		}
		for b := range f.Blocks() {
			if term := b.Term(); term.Op == ir.OpCondBr {
				for i, side := range term.Blocks() {
					if other := term.Succ(1 - i); side != b && side.SinglePred() != nil && rejoins(side, other) {
						hoistCheap(f, side, term)
					}
				}
			}
		}
	},
}

const (
	maxHoistedCost = 7
	maxLeftBehind  = 5
)

// rejoins reports whether the other side of a branch goes straight to where this one ends up.
func rejoins(side, other *ir.Block) bool {
	join := side.SingleSucc()
	return join != nil && (join == other || other.Len() == 1 && other.SingleSucc() == join)
}

func hoistCheap(f *pass.Func, side *ir.Block, before *ir.Value) {
	var hoisted []*ir.Value
	var moving ir.Set
	cost := 0
	for v := range side.Instrs() {
		movable := v.Op != ir.OpPhi && legal.CanSpeculate(v)
		for _, arg := range v.Args() {
			movable = movable && (arg.Block() != side || moving.Has(arg.ID()))
		}
		if movable {
			moving.Add(v.ID())
			hoisted, cost = append(hoisted, v), cost+f.Target.Cost(v, target.Time)
		}
	}
	if cost > maxHoistedCost || side.Len()-len(hoisted) > maxLeftBehind {
		return
	}
	for _, v := range hoisted {
		rewrite.Hoist(v, before, rewrite.Speculative)
	}
	f.Count("instructions hoisted", len(hoisted))
}
