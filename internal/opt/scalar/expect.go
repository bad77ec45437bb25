package scalar

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// LowerExpect turns __builtin_expect into weights on the branches, switches and selects that depend on it:
//
//	%e = call i1 @llvm.expect.i1(i1 %c, i1 false)
//	br i1 %e, label %a, label %b          =>      br i1 %c, label %a, label %b, !prof !{!"branch_weights", i32 1, i32 2000}
//
// It is always legal: the intrinsic returns its first argument, and weights are only hints.
var LowerExpect = &pass.Pass{
	Name:       "lower-expect",
	Summary:    "turn llvm.expect into branch weights",
	Idempotent: true,
	Func: func(f *pass.Func) {
		for v := range f.Instrs() {
			if id := v.Intrinsic(); id == ir.Expect || id == ir.ExpectWithProbability {
				weighUsers(v, v, v.Arg(1), 0)
				v.Replace(v.Arg(0))
				f.Count("hints lowered", 1)
			}
		}
	},
}

// expectedOdds is the weight of what is expected, against 1 for each other way.
const expectedOdds = 2000

// weighUsers weighs the branches, switches and selects that depend on v, given that the hint expects v to be expected.
// It follows v through the first operand of up to maxDepth instructions, such as the "icmp ne" that a C condition adds.
func weighUsers(hint, v, expected *ir.Value, depth int) {
	const maxDepth = 3
	if expected.Op != ir.OpInt {
		return
	}
	for _, user := range v.UserList() {
		switch {
		case user.Arg(0) != v:
		case user.Op == ir.OpSelect && expected.IsZero():
			weigh(hint, user, 2, 1)
		case user.Op == ir.OpSelect:
			weigh(hint, user, 2, 0)
		case user.Op == ir.OpCondBr || user.Op == ir.OpSwitch:
			weigh(hint, user, len(user.Blocks()), slices.Index(user.Blocks(), rewrite.KnownTarget(user, expected)))
		case depth < maxDepth:
			if result := fold.Substitute(user, v, expected); result != nil {
				weighUsers(hint, user, result, depth+1)
			}
		}
	}
}

// weigh gives a branch, switch or select its weights. expected is the index of the likely one among its ways.
func weigh(hint, decision *ir.Value, ways, expected int) {
	likely, unlikely := uint64(expectedOdds), uint64(1)
	if hint.Intrinsic() == ir.ExpectWithProbability {
		p, ok := hint.Arg(2).AsFloat()
		if !ok || !(0 <= p && p <= 1) {
			return
		}
		likely, unlikely = uint64(p*(math.MaxInt32-1))+1, uint64((1-p)*(math.MaxInt32-1)/float64(max(ways-1, 1)))+1
	}
	weights := slices.Repeat([]uint64{unlikely}, ways)
	weights[expected] = likely
	decision.SetBranchWeights(weights...)
}
