package explain

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

const (
	// maxBoundBits is where a constant bound says more about a counter's type than about its loop.
	maxBoundBits = 24
	// maxFormulaLength is the most characters of a count that a reader could take in.
	maxFormulaLength = 100
	// maxTestParts bounds the comparisons that are looked for in one condition.
	maxTestParts = 4
)

// A count is a value, unless that is below a floor.
type count struct {
	value sum
	floor int64
	// margin is positive just if the value holds. It is nil where that always is so.
	margin *sum
	// isPartial says that the value means nothing where the margin is not positive, as its step may then be zero or negative.
	isPartial bool
}

func (c count) offset(by int64) count {
	return count{c.value.offset(by), c.floor + by, c.margin, c.isPartial}
}

func (c count) sum() sum {
	if c.margin == nil {
		return c.value
	}
	return extremeOf("max", small(c.floor), c.value)
}

func (c count) String() string {
	const longValue = 24 // characters that are too many to repeat
	if c.margin == nil || !c.isPartial && (c.floor != 0 || len(c.value.String()) > longValue && c.margin.String() == c.value.String()) {
		return c.sum().tidy().String()
	}
	more, less := c.margin.sides()
	condition := fmt.Sprintf("%v < %v", less, more)
	if more.constant.Cmp(one) == 0 {
		condition = fmt.Sprintf("%v <= %v", less, more.offset(-1))
	}
	return fmt.Sprintf("%v if %s, else %d", c.value.tidy(), condition, c.floor)
}

// fewest returns the least of some counts.
func fewest(counts []count) count {
	if len(counts) == 1 {
		return counts[0]
	}
	var sums, values []sum
	floor := counts[0].floor
	for _, c := range counts {
		if sums, values = append(sums, c.sum()), append(values, c.value); c.floor != floor {
			floor = -1
		}
	}
	if floor < 0 {
		return count{value: extremeOf("min", sums...)}
	}
	value := extremeOf("min", values...)
	if slices.ContainsFunc(counts, func(c count) bool { return c.margin != nil }) {
		value = extremeOf("max", small(floor), value)
	}
	return count{value: value, floor: floor}
}

// extraTrip is 1 for an exit from the body, and 0 for the test before it.
func (s *subject) extraTrip(exiting *ir.Block) int64 {
	if s.tests[exiting] {
		return 0
	}
	return 1
}

// exits returns the ways out that count: not those that are never taken, or only by an exception.
func (s *subject) exits() []scev.Exit {
	return slices.DeleteFunc(slices.Clone(s.s.Backedges(s.l).Exits), func(exit scev.Exit) bool {
		term := exit.Block.Term()
		return exit.Never || term.Op == ir.OpInvoke && s.l.Contains(term.Succ(0)) || !s.normal[exit.Block]
	})
}

// counted returns the trips as far as the exits that have counts say, and whether those are all.
func (s *subject) counted() (known []count, complete bool) {
	exits := s.exits()
	complete = len(exits) > 0
	for _, exit := range exits {
		var whole bool
		counts, w := write(s, func(w *writer) (counts []count) {
			counts, whole = s.countExit(w, exit, len(exits) == 1)
			return counts
		})
		if w.vague && s.out.Library != "" {
			counts, whole = nil, false
		}
		if complete = complete && whole; whole && len(exits) == 1 {
			s.backedges = new(fewest(counts))
		}
		for _, c := range counts {
			known = append(known, c.offset(s.extraTrip(exit.Block)))
		}
	}
	return known, complete
}

func (s *subject) countTrips() {
	counts, trips := s.s.Backedges(s.l), &s.out.Trips
	s.warnOfIdleExits()
	known, complete := s.counted()
	switch {
	case len(known) > 0 && len(fewest(known).String()) <= maxFormulaLength:
		if complete {
			trips.Exact = fewest(known).String()
			return
		}
		trips.AtMost = fewest(known).sum().tidy().String()
	case counts.ConstMax != nil && counts.ConstMax.Int.BitLen() < maxBoundBits:
		extra := int64(1)
		for _, exit := range counts.Exits {
			if exit.ConstMax != nil && exit.ConstMax.Int.Big().Cmp(counts.ConstMax.Int.Big()) == 0 {
				extra = min(extra, s.extraTrip(exit.Block))
			}
		}
		trips.AtMost = number(counts.ConstMax.Int.Big()).offset(extra).String()
	}
	s.backedges = nil
	trips.Reason = "its count is known, but has no short formula in the source's variables"
	if s.out.Library != "" && !s.dependsOnUsers(counts.Why) {
		trips.Reason = "it depends on the library's own data"
		return
	} else if counts.Why != nil {
		trips.Reason = counts.Why.Describe(s.name)
	}
	for _, exit := range counts.Exits {
		if exit.Why != nil && slices.Contains([]string{"CounterMayWrap", "NarrowCounter", "MayMissBound"}, exit.Why.Code) && len(counts.Exits) == 1 {
			s.out.Warnings = append(s.out.Warnings, exit.Why.Describe(s.name))
		}
	}
}

// dependsOnUsers reports whether what keeps a library's loop from being counted is a call or an array of the user's.
func (s *subject) dependsOnUsers(reason *why.Reason) bool {
	if reason == nil || reason.At == nil {
		return false
	} else if reason.At.Op == ir.OpLoad {
		_, named := s.array(reason.At.Address())
		return named && reason.Code == "DependsOnLoad" && s.l.Defines(reason.At.Address())
	}
	callee := reason.At.Callee()
	return callee != nil && !callee.IsDeclaration() && !isSystemFile(callee.Subprogram().Field("file").Ref())
}

// warnOfIdleExits tells of an exit that the user has written and that nothing takes.
func (s *subject) warnOfIdleExits() {
	for _, exit := range s.s.Backedges(s.l).Exits {
		loc := exit.Block.Term().Loc
		if exit.Never && s.out.Library == "" && (s.at == nil || loc != nil && loc.Line != 0 && loc.InlinedAt() == s.at.InlinedAt()) {
			s.out.Warnings = append(s.out.Warnings, "the exit at "+s.describe(exit.Block.Term())+" is never taken")
		}
	}
}

// countExit returns counts of back edges that an exit does not let pass, and whether it is taken at the least of them.
func (s *subject) countExit(w *writer, exit scev.Exit, isOnly bool) (counts []count, whole bool) {
	branch, l := exit.Block.Term(), s.l
	everyTrip := l.Owns(exit.Block) && l.Latch() != nil && s.f.Dom().Dominates(exit.Block, l.Latch())
	if everyTrip && branch.Op == ir.OpCondBr && !exit.Exact.IsConst() {
		tests := partsOf(guards.If(branch.Arg(0), l.Contains(branch.Succ(0))))
		for _, test := range tests {
			trial := *w
			if c, ok := trial.plainCount(test, isOnly && len(tests) == 1, s.tests[exit.Block] && test == tests[0]); ok && !trial.failed {
				counts, w.vague = append(counts, c), trial.vague
			}
		}
		if len(counts) == len(tests) || exit.Exact == nil && len(counts) > 0 {
			return counts, len(counts) == len(tests)
		}
	}
	if exit.Exact == nil {
		return nil, false
	}
	value := w.sum(w.scope.Simplify(exit.Exact), false)
	if w.failed {
		return counts, false
	}
	return []count{{value: value}}, true
}

// partsOf splits what must hold for a loop to go on into parts that must all hold.
func partsOf(stays guards.Guard) []guards.Guard {
	parts := []guards.Guard{stays}
	for i := 0; i < len(parts) && len(parts) < maxTestParts; {
		test := parts[i]
		if inner := guards.Not(test.Cond); inner != nil {
			parts[i] = guards.If(inner, !test.Holds)
		} else if op, x, y := guards.Logical(test.Cond); x != nil && guards.FixesBoth(op, test.Holds) {
			parts = slices.Replace(parts, i, i+1, guards.If(x, test.Holds), guards.If(y, test.Holds))
		} else {
			i++
		}
	}
	return parts
}

// plainCount writes the count of a counter that runs to a bound as a programmer would, rather than in the machine's arithmetic.
// If nothing else ends the loop, then a count is wanted only for when this test does. isFirst says that the loop starts with it.
func (w *writer) plainCount(test guards.Guard, mustEnd, isFirst bool) (count, bool) {
	if test.Cond.Op != ir.OpICmp {
		return count{}, false
	}
	s, l, moving, fixed := w.s, w.voc.loop, test.Cond.Arg(0), test.Cond.Arg(1)
	stays, counter, bound := s.CounterTest(l, test.Pred(), moving, fixed)
	if counter == nil || stays == ir.EQ {
		return count{}, false
	} else if s.Of(fixed) == counter {
		moving, fixed = fixed, moving
	}
	flags, signed := s.NoWrap(counter), stays.IsSigned()
	if flags == 0 {
		flags = s.NoWrapUnlessPoison(moving, l)
	}
	falls := stays.IsGreater() || stays == ir.NE && w.scope.Range(counter.Step()).IsNegative()
	if stays == ir.NE || test.Cond.Has(ir.SameSign) && w.scope.Range(counter.Start()).IsNonNegative() && w.scope.Range(bound).IsNonNegative() {
		signed = flags.Has(ir.NSW) && !counter.Type.IsPtr() && (w.isSigned(moving) || w.isSigned(fixed) || !flags.Has(ir.NUW))
	}
	stride := w.sum(counter.Step(), true)
	read := w.value
	if counter.Type.IsPtr() {
		read = w.congruent
	}
	distance := read(fixed, signed).minus(read(moving, signed))
	if falls {
		distance, stride = small(0).minus(distance), small(0).minus(stride)
	}
	distance = distance.paired()
	isUnit := stride.isNumber() && stride.constant.Cmp(one) == 0
	fits := counter.Type.IsPtr() && flags != 0 || staysInType(s, counter, flags, signed)
	// A power of two that passes the bound and wraps goes round the same values for ever. With 64 bits that is no risk worth a word.
	wrapsForEver := stride.isNumber() && stride.constant.Sign() > 0 && stride.constant.TrailingZeroBits() == uint(stride.constant.BitLen()-1)
	fits = fits || stays != ir.NE && mustEnd && wrapsForEver && counter.Width() >= 64
	if stride.bounds.low.Sign() <= 0 && (stride.isNumber() || !mustEnd || !fits || stays == ir.NE) {
		return count{}, false
	}
	if stays == ir.NE {
		// A loop that starts with p != end runs over a range, whatever else may end it sooner.
		isRange := counter.Type.IsPtr() && (mustEnd || isFirst) && fixed.Op != ir.OpNull
		if counter.Type.IsPtr() && !isRange {
			return count{}, false
		}
		return w.countToEqual(distance, stride, counter, fits && mustEnd || isRange)
	}
	// Steps of one meet a strict bound before they can wrap.
	if !fits && (!isUnit || stays.HoldsIfEqual()) {
		return count{}, false
	}
	if stays.HoldsIfEqual() {
		distance = distance.offset(1)
	}
	if w.scope.Proves(stays, counter.Start(), bound) {
		distance = distance.within(interval{one, distance.bounds.high})
	} else if w.scope.Proves(stays.OrEqual(), counter.Start(), bound) {
		distance = distance.within(interval{new(big.Int), distance.bounds.high})
	}
	c := count{value: distance.over(stride, up), isPartial: stride.bounds.low.Sign() <= 0}
	if c.value.bounds.high.Sign() <= 0 && !c.isPartial {
		return count{value: small(0)}, true
	} else if c.value.bounds.low.Sign() < 0 || c.isPartial && distance.bounds.low.Sign() <= 0 {
		margin, _ := distance.split(distance.commonFactor())
		c.margin = &margin
	}
	return c, true
}

// staysInType reports whether a counter with some no-wrap flags moves as it would in ordinary arithmetic, with its step read as signed.
func staysInType(s *scev.Analysis, counter *scev.Expr, flags ir.Flags, signed bool) bool {
	if signed {
		return flags.Has(ir.NSW)
	}
	return flags.Has(ir.NUSW) || flags.Has(ir.NUW) && s.Range(counter.Step()).IsNonNegative()
}

// countToEqual counts the steps to a bound that must be hit. lands says that the program is undefined if it is passed, or lies behind.
func (w *writer) countToEqual(distance, stride sum, counter *scev.Expr, lands bool) (count, bool) {
	switch {
	case lands:
		return count{value: distance.within(interval{new(big.Int), distance.bounds.high}).over(stride, down)}, true
	case stride.isNumber() && stride.constant.Cmp(one) == 0:
		return count{value: wrapped(distance, counter.Width(), false)}, true
	}
	return count{}, false
}

// countIfBoundStays gives the count that a loop would have if its bound, which is in memory, were sure not to change.
func (s *subject) countIfBoundStays() {
	reason := s.s.Backedges(s.l).Why
	if s.out.Trips.Exact != "" || reason == nil || reason.Code != "DependsOnLoad" || s.voc == nil || s.voc.entry == nil || s.out.Library != "" {
		return
	}
	var culprit *ir.Value
	var settle func(v *ir.Value, depth int) bool
	settle = func(v *ir.Value, depth int) bool {
		if !s.l.Defines(v) {
			return true
		} else if depth == 0 || !v.Op.IsPure() && !v.Op.IsDivision() && (v.Op != ir.OpLoad || !v.IsSimple() || s.isAssigned(v)) {
			return false
		}
		fixed := true
		for _, arg := range v.Args() {
			fixed = settle(arg, depth-1) && fixed
		}
		if fixed && v.Op == ir.OpLoad && culprit == nil {
			culprit = writerIn(s.f, s.l, v)
		}
		if fixed {
			v.MoveBefore(s.voc.entry)
		}
		return fixed
	}
	for _, b := range s.l.Exiting() {
		if b.Term().Op == ir.OpCondBr {
			settle(b.Term().Arg(0), maxNameDepth)
		}
	}
	if culprit == nil {
		return
	}
	s.voc = s.vocabulary()
	if known, complete := s.counted(); complete && len(fewest(known).String()) <= maxFormulaLength {
		s.out.Trips.IfBoundStays = fewest(known).String()
		s.out.Trips.Reason = fmt.Sprintf("its bound is in memory, which %s may change", s.describeEffect(culprit))
	}
}

func (s *subject) describeEffect(v *ir.Value) string {
	if v.Op.IsCall() {
		return "the call " + s.describe(v)
	}
	return s.describe(v)
}

// isAssigned reports whether the loop stores to the very place that a load reads.
func (s *subject) isAssigned(load *ir.Value) bool {
	for v := range s.l.Instrs() {
		if v.Op == ir.OpStore {
			if distance, ok := alias.Distance(new(alias.Of(load)), new(alias.Of(v))); ok && distance == 0 {
				return true
			}
		}
	}
	return false
}
