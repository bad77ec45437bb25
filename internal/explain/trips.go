package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// maxBoundBits is where a constant bound says more about a counter's type than about its loop.
const maxBoundBits = 24

// A count is a formula, which may hold only under a condition.
type count struct {
	value     sum
	condition string
	otherwise sum
}

func (c count) String() string {
	if c.condition == "" {
		return c.value.String()
	}
	return fmt.Sprintf("%v if %s, else %v", c.value, c.condition, c.otherwise)
}

// extraTrip is 1 unless a block is the test at the top of a while loop, whose last run starts no body.
func extraTrip(l *flow.Loop, exiting *ir.Block) int64 {
	if exiting == l.Header && exiting != l.Latch() {
		return 0
	}
	return 1
}

func (n *namer) tripsOf(l *flow.Loop) (trips Trips) {
	counts := n.s.Backedges(l)
	var known []count
	complete := counts.Exact != nil
	for _, exit := range counts.Exits {
		if c, ok := n.countOf(l, exit); ok {
			known = append(known, c)
		} else if !exit.Never {
			complete = false
		}
	}
	switch {
	case complete && len(known) > 0:
		trips.Exact = least(known)
		return trips
	case len(known) > 0:
		trips.AtMost = least(known)
	case counts.ConstMax != nil && counts.ConstMax.Int.BitLen() < maxBoundBits:
		trips.AtMost = number(counts.ConstMax.Int.Big()).offset(1).String()
	}
	trips.Reason = "its count is known, but has no short formula in the source's variables"
	if counts.Why != nil {
		trips.Reason, trips.Hint = counts.Why.Describe(n.name), counts.Why.Hint
	}
	return trips
}

func least(counts []count) string {
	var texts []string
	for _, c := range counts {
		if len(counts) > 1 && c.condition != "" {
			c = count{value: atomic("max(%v, %v)", c.value, c.otherwise)}
		}
		if !slices.Contains(texts, c.String()) {
			texts = append(texts, c.String())
		}
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return "min(" + strings.Join(texts, ", ") + ")"
}

func (n *namer) countOf(l *flow.Loop, exit scev.Exit) (count, bool) {
	if exit.Exact == nil {
		return count{}, false
	}
	extra := extraTrip(l, exit.Block)
	if w := (&writer{namer: n}); !exit.Exact.IsConst() {
		if c, ok := w.plainCount(l, exit.Block.Term()); ok && !w.failed {
			return count{c.value.offset(extra), c.condition, c.otherwise.offset(extra)}, true
		}
	}
	w := &writer{namer: n}
	value := w.sum(exit.Exact, false).offset(extra)
	return count{value: value}, !w.failed
}

// plainCount writes the count of a counter that runs to a bound without wrapping as a programmer would, rather than in the machine's arithmetic.
func (w *writer) plainCount(l *flow.Loop, branch *ir.Value) (count, bool) {
	if branch.Op != ir.OpCondBr || branch.Arg(0).Op != ir.OpICmp {
		return count{}, false
	}
	s, test := w.s, branch.Arg(0)
	stays, counter, bound := s.CounterTest(l, guards.If(test, l.Contains(branch.Succ(0))).Pred(), test.Arg(0), test.Arg(1))
	if counter == nil || !counter.Step().IsConst() || stays.IsEquality() || stays.IsLess() != counter.Step().Int.IsPositive() {
		return count{}, false
	}
	step := new(big.Int).Abs(counter.Step().Int.SignedBig())
	unit := step.IsInt64() && step.Int64() == 1
	// Steps of one meet a strict bound before they can wrap. Any others must be known not to.
	if (!unit || stays.HoldsIfEqual()) && s.Monotonic(counter, stays.IsSigned()) == 0 {
		return count{}, false
	}
	signed := stays.IsSigned() || test.Has(ir.SameSign) && s.Range(counter.Start()).IsNonNegative() && w.prefersSigned(bound, false)
	low, high := w.sum(counter.Start(), signed), w.sum(bound, signed)
	if stays.IsGreater() {
		low, high = high, low
	}
	c := count{value: high.minus(low), condition: fmt.Sprintf("%v < %v", low, high), otherwise: number(new(big.Int))}
	if stays.HoldsIfEqual() {
		c.value, c.condition = c.value.offset(1), fmt.Sprintf("%v <= %v", low, high)
	}
	if !unit {
		c.value = atomic("ceil(%s / %v)", c.value.tight(), step)
	}
	if s.OnEntry(l).Proves(stays.OrEqual(), counter.Start(), bound) {
		c.condition = ""
	}
	return c, true
}
