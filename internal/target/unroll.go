package target

import (
	"math"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Unrolling is how far, and in which ways, a loop may be unrolled. Thresholds bound the unrolled size.
type Unrolling struct {
	Threshold        int // for full unrolling and peeling
	MaxBoost         int // the percentage that Threshold may grow to when unrolling folds code away
	PartialThreshold int // for partial and run-time unrolling
	// SizeThreshold and PartialSizeThreshold take their places in a function marked optsize.
	SizeThreshold, PartialSizeThreshold int

	RuntimeCount  int // the copies to try first when the trip count is known only at run time
	MaxCount      int // the most copies in partial and run-time unrolling
	FullMaxCount  int // and in full unrolling
	MaxUpperBound int // the most copies when only a bound on the trip count is known

	Partial, Runtime, UpperBound, Peeling bool
	ExpensiveCount                        bool // unroll at run time even if the trip count takes a division

	// Limit says why the target lowered a count or turned something off, for a remark.
	Limit string
}

// Unrolling returns the defaults of an optimisation level, as the target adjusts them for one loop.
func (t *Target) Unrolling(l *flow.Loop, se *scev.Analysis, level int) Unrolling {
	u := Unrolling{
		Threshold: 150, MaxBoost: 400, PartialThreshold: 150,
		RuntimeCount: 8, MaxCount: math.MaxInt, FullMaxCount: math.MaxInt, MaxUpperBound: 8,
		Peeling: true,
	}
	if level >= 3 {
		u.Threshold = 220
	}
	t.unroll(t, l, se, &u)
	return u
}

// unrollUpTo lets a loop that makes no call grow to a size, by some number of copies if its count is not known.
func (t *Target) unrollUpTo(threshold, copies int, l *flow.Loop, u *Unrolling) {
	if t.makesCall(l) {
		u.Limit = "it makes a call"
		return
	}
	u.Partial, u.Runtime, u.UpperBound, u.PartialThreshold, u.RuntimeCount = true, true, true, threshold, copies
}

// unrollInOrder is for a core that hides a latency only behind the work that the compiler puts there.
func (t *Target) unrollInOrder(l *flow.Loop, _ *scev.Analysis, u *Unrolling) {
	const threshold, copies = 60, 4 // such a core has little memory for code
	t.unrollUpTo(threshold, copies, l, u)
}

// fillLoopBuffer lets a loop grow for as long as the core can replay it from its loop buffer, which a call would flush.
func (t *Target) fillLoopBuffer(l *flow.Loop, _ *scev.Analysis, u *Unrolling) {
	if t.LoopBuffer > 0 {
		t.unrollUpTo(t.LoopBuffer, u.RuntimeCount, l, u)
	}
}

func (t *Target) makesCall(l *flow.Loop) bool {
	return ir.Any(l.Instrs(), func(v *ir.Value) bool { return v.Op.IsCall() && t.IsRealCall(v) })
}
