package frequency

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// The weights of edges when there is no profile, after Ball and Larus, "Branch prediction for free".
const (
	usualWeight       = 1.0
	favouredWeight    = 5.0 / 3
	leavingWeight     = 1.0 / 31
	coldWeight        = 1.0 / 16
	exceptionalWeight = 1.0 / (1 << 20)
)

// outlooks returns, for each block, the weight of the best thing that can follow it: usual, cold or exceptional.
func outlooks(order []*ir.Block) (weights ir.Table[float64]) {
	for _, b := range slices.Backward(order) {
		weight := usualWeight
		if len(b.Succs()) > 0 {
			weight = exceptionalWeight
		}
		for _, succ := range b.Succs() {
			if onward := weights.Get(succ.ID()); onward == 0 {
				weight = usualWeight // along a back edge
			} else {
				weight = max(weight, onward)
			}
		}
		for v := range b.Instrs() {
			if v.Op == ir.OpUnreachable || v.Op.IsPad() {
				weight = exceptionalWeight
			} else if v.Op.IsCall() && v.HasFnAttr(ir.Cold) {
				weight = min(weight, coldWeight)
			}
		}
		weights.Set(b.ID(), weight)
	}
	return weights
}

// probabilities returns how likely each edge out of b is.
func probabilities(b *ir.Block, l *flow.Loop, outlook ir.Table[float64]) []float64 {
	term := b.Term()
	weights, stated := make([]float64, len(term.Blocks())), term.BranchWeights()
	profiled := len(stated) == len(weights) && slices.ContainsFunc(stated, func(w uint64) bool { return w > 0 })
	for i, succ := range term.Blocks() {
		weights[i] = outlook.Get(succ.ID())
		if profiled {
			weights[i] = float64(stated[i])
		} else if l != nil && !l.Contains(succ) {
			weights[i] *= leavingWeight
		}
	}
	if !profiled && term.Op == ir.OpCondBr && weights[0] == weights[1] {
		if likely, guessed := guess(term.Arg(0)); guessed && likely {
			weights[0] *= favouredWeight
		} else if guessed {
			weights[1] *= favouredWeight
		}
	}
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

// guess knows that pointers and floats are seldom equal, and integers seldom zero or negative.
func guess(cond *ir.Value) (likely, guessed bool) {
	if !cond.Op.IsCompare() {
		return false, false
	}
	switch p, y := cond.Pred(), cond.Arg(1); {
	case p == ir.FORD || p == ir.FUNO || p == ir.FOEQ || p == ir.FUNE:
		return p == ir.FORD || p == ir.FUNE, true
	case p.IsEquality():
		return p == ir.NE, y.Type.IsPtr() || y.IsZero() || y.IsAllOnes()
	default:
		return p.IsGreater(), p.IsSigned() && (y.IsZero() || y.IsAllOnes() || y.IsOne())
	}
}
