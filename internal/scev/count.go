package scev

import (
	"cmp"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// A Count says how often a loop takes its back edge before it leaves: one less than the times that its header runs.
// The expressions are unsigned and invariant, their types may differ, and each is nil if it is not known.
//
// A call that throws or never returns can stop a loop sooner; see [Analysis.HasAbnormalExits].
type Count struct {
	Exact    *Expr
	Max      *Expr // an upper bound: Exact, if there is that
	ConstMax *Expr // a constant upper bound, known whenever Max is
	// Logarithmic is an exact count that takes a loop to compute. It is set only if Exact is not.
	Logarithmic *Expr
	Never       bool        // the exit is never taken
	Why         *why.Reason // why Exact is nil
}

// An Exit has the count that a loop would have if it could be left from one block only.
type Exit struct {
	Block *ir.Block
	Count
}

// Counts are a loop's count and those of its exits, with dominating exits first. They are read-only.
type Counts struct {
	Count
	Exits []Exit

	byBlock map[*ir.Block]*Exit // if they are more than maxExits
}

const (
	maxExits    = 32 // exits whose counts are combined into one expression
	maxBounds   = 3  // of those counts, that a proof tries one by one
	maxTripBits = 31 // of a number of trips that is given as an int
)

// Of returns the count of the exit from a block, or nil.
func (c *Counts) Of(exiting *ir.Block) *Exit {
	if c.byBlock != nil {
		return c.byBlock[exiting]
	}
	if i := slices.IndexFunc(c.Exits, func(e Exit) bool { return e.Block == exiting }); i >= 0 {
		return &c.Exits[i]
	}
	return nil
}

// bounds returns the few expressions that Max is the least of.
func (c *Counts) bounds() []*Expr {
	switch {
	case c.Max == nil:
		return nil
	case c.Max.Kind == UMin || c.Max.Kind == UMinSeq:
		return c.Max.Ops[:min(len(c.Max.Ops), maxBounds)]
	}
	return []*Expr{c.Max}
}

// Backedges returns how often l takes its back edge each time that it is entered. It need not be in simplified form.
func (s *Analysis) Backedges(l *flow.Loop) *Counts {
	info := s.loopInfo(l)
	settled := s.settle(head{kind: countHead, loop: l, memo: &info.countMemo}, func() bool {
		info.counts = s.countLoop(l, nil)
		return info.counts.Max != nil
	})
	if !settled {
		return &Counts{Count: unknownCount("CountDependsOnItself", nil, "the count of %v depends on itself", l)}
	}
	return info.counts
}

func unknownCount(code string, at *ir.Value, format string, args ...any) Count {
	return Count{Why: why.Because(code, at, format, args...)}
}

// countLoop counts each exit, under assumptions if it is given somewhere to note them.
func (s *Analysis) countLoop(l *flow.Loop, assumed *Predicated) *Counts {
	s.watchLoop(l)
	exiting, last := l.Exiting(), s.lastCommonBlock(l)
	alwaysStays := func(b *ir.Block) bool {
		term := s.watch(b.Term())
		return term.Op == ir.OpCondBr && term.Arg(0).Op == ir.OpInt && term.Arg(0).IsOne() == l.Contains(term.Succ(0))
	}
	live := 0
	for _, b := range exiting {
		if !alwaysStays(b) {
			live++
		}
	}
	counts := &Counts{Exits: make([]Exit, len(exiting))}
	for i, b := range exiting {
		x := solver{s: s, loop: l, branch: b.Term(), onlyExit: live == 1, assumed: assumed, poisonIsUB: true}
		counts.Exits[i].Block = b
		switch {
		case alwaysStays(b):
			counts.Exits[i].Count = x.never()
		case !s.dom.Dominates(b, last):
			// Its test may fail on an iteration that goes round by another way.
			counts.Exits[i].Count = unknownCount("ExitIsConditional", x.branch, "the exit at %v is not tested on every trip", x.branch)
		default:
			counts.Exits[i].Count = x.finish(x.terminator())
		}
	}
	if len(exiting) > maxExits {
		counts.byBlock = make(map[*ir.Block]*Exit, len(exiting))
		for i, b := range exiting {
			counts.byBlock[b] = &counts.Exits[i]
		}
	}
	counts.Count = s.combineExits(l, counts.Exits)
	return counts
}

// combineExits returns the least of the exits' counts. An exit whose count is unknown can only
// end the loop sooner, so the others still give a maximum.
func (s *Analysis) combineExits(l *flow.Loop, exits []Exit) Count {
	total := Count{Never: true}
	for i, exit := range exits {
		if i >= maxExits && !exit.Never {
			exit.Count = Count{ConstMax: exit.ConstMax, Max: exit.ConstMax, Why: why.Because("TooManyExits", nil, "the loop has more than %d exits", maxExits)}
		}
		total = s.earliest(total, exit.Count, UMinSeq)
	}
	switch {
	case total.Never:
		total.Why = why.Because("NeverLeaves", l.Header.Term(), "no exit of the loop is ever taken")
	case len(exits) > 1 && total.Exact != nil:
		total.Exact = s.OnEntry(l).Simplify(total.Exact)
		total.Max = total.Exact
	}
	return total
}

// earliest returns the count of leaving at the first of two chances. kind is [UMinSeq] if b is tested only after a has passed.
func (s *Analysis) earliest(a, b Count, kind Kind) Count {
	if b.Never {
		return a
	}
	if a.Never {
		return b
	}
	least := func(x, y *Expr) *Expr {
		if x == nil || y == nil {
			return cmp.Or(x, y)
		}
		x, y = s.Widen(x, y)
		return s.MinMax(kind, x, y)
	}
	c := Count{Max: least(a.Max, b.Max), ConstMax: least(a.ConstMax, b.ConstMax), Why: cmp.Or(a.Why, b.Why)}
	switch x, y := cmp.Or(a.Exact, a.Logarithmic), cmp.Or(b.Exact, b.Logarithmic); {
	case c.ConstMax.IsZero():
		return Count{Exact: c.ConstMax, Max: c.ConstMax, ConstMax: c.ConstMax}
	case a.Exact != nil && b.Exact != nil:
		c.Exact = c.Max
	case x != nil && y != nil:
		c.Logarithmic = least(x, y)
	}
	return c
}

// tripsOf returns one more than a constant count, or 0 if that is not known or not below 2^31.
func tripsOf(count *Expr) int {
	if !count.IsConst() || count.Int.Clamp(math.MaxInt32) == math.MaxInt32 {
		return 0
	}
	return int(count.Int.Uint64()) + 1
}

// Trips returns how often the header runs, if that is a constant below 2^31, and otherwise 0.
func (c *Count) Trips() int { return tripsOf(c.Exact) }

// MaxTrips returns a bound below 2^31 on how often the header runs, or 0.
func (c *Count) MaxTrips() int { return tripsOf(c.ConstMax) }

// TripsIn returns count + 1 in an integer type. In count's own type that can wrap to zero.
func (s *Analysis) TripsIn(l *flow.Loop, count *Expr, t *ir.Type) *Expr {
	entry := s.OnEntry(l).prover()
	if t.Bits > count.Width() && !mayBeAllOnes(entry.rangeOf(count)) {
		// The sum cannot wrap, and inside the extension it cancels the -1 that most counts have.
		return entry.resize(s.Plus(count, 1), t, false)
	}
	return s.Plus(entry.resize(count, t, false), 1)
}

// TripMultiple returns a number below 2^31 that divides count + 1, where count is one of l's. It is 1 for nil.
func (s *Analysis) TripMultiple(l *flow.Loop, count *Expr) int {
	if count == nil {
		return 1
	}
	if trips := tripsOf(count); trips != 0 {
		return trips
	}
	entry, trips := s.OnEntry(l), s.Plus(count, 1)
	// A power of two that divides trips modulo 2^width divides the true number. Another factor does only if nothing has wrapped.
	multiple := 1 << min(entry.TrailingZeros(trips), maxTripBits-1)
	by, rest := s.Factor(trips)
	if by.BitLen() < maxTripBits && entry.Range(rest).UMulFits(apint.Single(by)) && !mayBeZero(entry.Range(trips)) {
		multiple = max(multiple, int(by.Uint64()))
	}
	return multiple
}

// TrailingZeros is [Analysis.TrailingZeros] with the help of guards such as n % 4 == 0.
func (sc *Scope) TrailingZeros(e *Expr) int {
	s := sc.s
	guarded := func(e *Expr) (zeros int) {
		for _, g := range sc.guards {
			mayBeLowBits := e.Type.IsInt() && g.x.leaves == e.leaves && g.x.Width() <= e.Width()
			if g.pred == ir.EQ && g.y.IsZero() && mayBeLowBits && s.Trunc(e, g.x.Type) == g.x {
				zeros = max(zeros, g.x.Width())
			}
		}
		return zeros
	}
	return max(guarded(e), s.trailingZeros(e, func(leaf *Expr) int { return max(guarded(leaf), s.leafTrailingZeros(leaf)) }))
}

// ValueAtExit returns an affine recurrence's value on the iteration of a count, or just after its increment there.
// That is the limit to test it against, in place of the exit's own test, provided that it has not had the value before.
func (s *Analysis) ValueAtExit(rec, count *Expr, postIncrement bool) *Expr {
	steps := s.OnEntry(rec.Loop).Resize(count, rec.IntType(), false)
	if postIncrement {
		steps = s.TripsIn(rec.Loop, count, rec.IntType())
	}
	return s.Add(rec.Start(), s.Mul(rec.Step(), steps))
}
