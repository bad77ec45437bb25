package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

var unswitchThresholdFlag = &pass.Flag{Name: "unswitch-threshold", Kind: pass.IntFlag, Help: "the most code that unswitching may copy (default 50, or 12 for an outer loop)"}

const (
	defaultUnswitchThreshold = 50
	// outerUnswitchThreshold is for a loop that holds others. Its test costs little beside a run of those.
	outerUnswitchThreshold = 12
	// Each test that is unswitched may double a loop, so a function may grow by only its own size plus this.
	extraGrowth = 400
	// maxUnswitchTests bounds the tests of one loop that are weighed.
	maxUnswitchTests = 32
)

// unswitchGrowth is the code that unswitching may copy in a function.
var unswitchGrowth = &pass.Allowance{Initial: func(f *pass.Func) int { return f.Len() + extraGrowth }}

// An invariantTest asks whether a value from before the loop equals a constant.
type invariantTest struct {
	value, constant *ir.Value
	user            *ir.Value
	saving          target.Cost // the code that only one of the two loops needs
}

// unswitchNontrivial makes a loop for each outcome of the invariant test that copies least. If there is a test but it does not, it says why.
func unswitchNontrivial(f *pass.Func, l *flow.Loop) (bool, *why.Reason) {
	tests := invariantTests(l)
	if !f.Args.Has("nontrivial") {
		tests = slices.DeleteFunc(tests, func(t invariantTest) bool { return !t.endsFirstTrip(f, l) })
	}
	if len(tests) == 0 {
		return false, nil
	}
	if f.OptimizesForSize() {
		return false, why.Because("OptimisedForSize", nil, "the function is optimised for size")
	}
	if reason := rewrite.WhyNotCopy(l); reason != nil {
		return false, reason
	}
	tests = slices.DeleteFunc(tests, func(t invariantTest) bool { return f.IsDivergent(t.value) })
	if len(tests) == 0 {
		return false, why.Because("Divergent", nil, "its invariant tests differ between threads, which would run both loops")
	}
	size := sizeUnder(f, l, l.Header)
	for i := range tests {
		tests[i].weigh(f, l)
	}
	best := slices.MaxFunc(tests, func(a, b invariantTest) int { return a.saving - b.saving })
	limit := defaultUnswitchThreshold
	if !l.IsInnermost() {
		limit = outerUnswitchThreshold
	}
	if cost, limit := size-best.saving, f.Settings.Int(unswitchThresholdFlag, limit); cost >= limit {
		return false, why.Because("TooLarge", best.user, "unswitching would copy code of size %d, and the threshold is %d", cost, limit)
	}
	if !unswitchGrowth.Spend(f, size) {
		return false, why.Because("GrownEnough", best.user, "unswitching has already doubled the function")
	}
	f.Applied(l, "Unswitched", "unswitched: there is a copy of it for each value of %v, which no trip changes", unfrozen(best.value))
	best.apply(f, l)
	return true, nil
}

func invariantTests(l *flow.Loop) (tests []invariantTest) {
	for _, b := range l.Blocks() {
		if !l.Owns(b) {
			continue
		}
		for v := range b.Instrs() {
			switch {
			case len(tests) >= maxUnswitchTests:
				return tests
			case v.Op == ir.OpSwitch && v.NumArgs() > 1 && v.Arg(0).IsLocal() && !l.Defines(v.Arg(0)):
				tests = append(tests, invariantTest{value: v.Arg(0), constant: v.Arg(1), user: v})
			case v.Op == ir.OpCondBr && v.Succ(0) != v.Succ(1), v.Op == ir.OpSelect && v.Arg(0).Type.IsBool() && !v.Type.IsBool():
				operator, _, _ := guards.Logical(v.Arg(0))
				for _, part := range invariantOperands(l, v.Arg(0), operator) {
					tests = append(tests, invariantTest{value: part, constant: part.Type.Bool(true), user: v})
				}
			}
		}
	}
	return tests
}

// endsFirstTrip reports whether one outcome of the test keeps the loop from ever going round.
func (t *invariantTest) endsFirstTrip(f *pass.Func, l *flow.Loop) bool {
	b := t.user.Block()
	if t.user.Op != ir.OpCondBr || !l.IsExiting(b) || l.Latch() == nil || !f.Dom().Dominates(b, l.Latch()) {
		return false
	}
	operator, _, _ := guards.Logical(t.user.Arg(0))
	return t.user.Arg(0) == t.value || guards.FixesBoth(operator, l.Contains(t.user.Succ(0)))
}

// sizeUnder returns the size of the loop's blocks that one of them dominates.
func sizeUnder(f *pass.Func, l *flow.Loop, root *ir.Block) (size target.Cost) {
	dom := f.Dom()
	for _, b := range l.Blocks() {
		if dom.Dominates(root, b) {
			for v := range b.Instrs() {
				size += f.Target.Cost(v, target.Size)
			}
		}
	}
	return size
}

func (t *invariantTest) weigh(f *pass.Func, l *flow.Loop) {
	decided := t.user.Blocks() // the successors that one of the two loops will not need
	if cond := t.user.Arg(0); cond != t.value && len(decided) == 2 {
		// A known part of an and can rule out only the true side; of an or, only the false.
		if operator, _, _ := guards.Logical(cond); operator == ir.OpAnd {
			decided = decided[:1]
		} else {
			decided = decided[1:]
		}
	}
	for _, succ := range decided {
		if l.Contains(succ) && succ.SinglePred() != nil {
			t.saving += sizeUnder(f, l, succ)
		}
	}
}

// apply leaves the original loop for when the test holds. Within each loop the value is replaced by what the test found:
// if it was poison, and the freeze chose that outcome, any constant refines it.
func (t *invariantTest) apply(f *pass.Func, l *flow.Loop) {
	at := l.Preheader().Term()
	cond := rewrite.Frozen(t.value, at, f.Dom())
	if t.user.Op == ir.OpSwitch {
		cond = ir.Before(at).Cmp(ir.EQ, cond, t.constant)
	}
	blocks, otherwise := l.Blocks(), rewrite.Version(l, cond, ".us")
	copies := make([]*ir.Block, len(blocks))
	for i, b := range blocks {
		copies[i] = otherwise.Block(b)
	}
	replaceWithin(t.value, t.constant, l.Contains)
	if t.user.Op == ir.OpSwitch {
		rewrite.RemoveCase(otherwise.Block(t.user.Block()).Term(), 1)
	} else {
		replaceWithin(t.value, t.value.Type.Bool(false), func(b *ir.Block) bool { return slices.Contains(copies, b) })
	}
	rewrite.Tidy(f.Flow, slices.Concat(blocks, copies))
}

// unfrozen returns the value that a reader would know.
func unfrozen(v *ir.Value) *ir.Value {
	if v.Op == ir.OpFreeze {
		return v.Arg(0)
	}
	return v
}
