package apint_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/gyre/gyre/internal/apint"
)

const smallWidth = 3

func everyInt() (all []apint.Int) {
	for x := range uint64(1 << smallWidth) {
		all = append(all, apint.New(smallWidth, x))
	}
	return all
}

func everyRange() []apint.Range {
	all := []apint.Range{apint.Empty(smallWidth)}
	for _, first := range everyInt() {
		for _, last := range everyInt() {
			all = append(all, apint.Span(first, last))
		}
	}
	return all
}

func members(r apint.Range) (in []apint.Int) {
	for x := r.First(); !r.IsEmpty(); x = x.Plus(1) {
		if in = append(in, x); x == r.Last() {
			break
		}
	}
	return in
}

// A rangeOperation is one on ranges, beside the one on their members.
type rangeOperation struct {
	ranges  func(r, s apint.Range) apint.Range
	ints    func(x, y apint.Int) apint.Int
	defined func(x, y apint.Int) bool
}

func rangeOperations(width int) map[string]rangeOperation {
	type (
		I = apint.Int
		R = apint.Range
	)
	always := func(_, _ I) bool { return true }
	divides := func(x, y I) bool { return !y.IsZero() && (!x.IsMinSigned() || !y.IsAllOnes()) }
	shifts := func(_, y I) bool { return y.Clamp(width) < width }
	by := func(shift func(I, int) I) func(x, y I) I { return func(x, y I) I { return shift(x, int(y.Uint64())) } }
	narrower, wider := max(width-1, 1), width+2
	return map[string]rangeOperation{
		"add": {R.Add, I.Add, always}, "sub": {R.Sub, I.Sub, always}, "mul": {R.Mul, I.Mul, always},
		"and": {R.And, I.And, always}, "or": {R.Or, I.Or, always}, "xor": {R.Xor, I.Xor, always},
		"udiv": {R.UDiv, I.UDiv, divides}, "urem": {R.URem, I.URem, divides},
		"sdiv": {R.SDiv, I.SDiv, divides}, "srem": {R.SRem, I.SRem, divides},
		"shl": {R.Shl, by(I.Shl), shifts}, "lshr": {R.LShr, by(I.LShr), shifts}, "ashr": {R.AShr, by(I.AShr), shifts},
		"umin": {R.UMinOf, I.UMin, always}, "umax": {R.UMaxOf, I.UMax, always},
		"smin": {R.SMinOf, I.SMin, always}, "smax": {R.SMaxOf, I.SMax, always},
		"uadd.sat": {R.UAddSat, I.UAddSat, always}, "sadd.sat": {R.SAddSat, I.SAddSat, always},
		"usub.sat": {R.USubSat, I.USubSat, always}, "ssub.sat": {R.SSubSat, I.SSubSat, always},
		"abs":   {func(r, _ R) R { return r.Abs() }, func(x, _ I) I { return x.Abs() }, always},
		"trunc": {func(r, _ R) R { return r.Trunc(narrower) }, func(x, _ I) I { return x.Trunc(narrower) }, always},
		"zext":  {func(r, _ R) R { return r.ZExt(wider) }, func(x, _ I) I { return x.ZExt(wider) }, always},
		"sext":  {func(r, _ R) R { return r.SExt(wider) }, func(x, _ I) I { return x.SExt(wider) }, always},
	}
}

func TestRangeOperationsCoverTheirResults(t *testing.T) {
	for name, op := range rangeOperations(smallWidth) {
		for _, r := range everyRange() {
			for _, s := range everyRange() {
				result := op.ranges(r, s)
				for _, x := range members(r) {
					for _, y := range members(s) {
						if op.defined(x, y) && !result.Contains(op.ints(x, y)) {
							t.Fatalf("%s of %v and %v is %v, which lacks the result for %v and %v", name, r, s, result, x, y)
						}
					}
				}
			}
		}
	}
}

func TestRangeSetOperations(t *testing.T) {
	for _, r := range everyRange() {
		for _, s := range everyRange() {
			common, commonIsExact := r.ExactIntersect(s)
			either, eitherIsExact := r.ExactUnion(s)
			covers, overlaps := true, false
			for _, x := range everyInt() {
				inR, inS := r.Contains(x), s.Contains(x)
				covers, overlaps = covers && (inR || !inS), overlaps || inR && inS
				if inR && inS && !r.Intersect(s).Contains(x) || (inR || inS) && !r.Union(s).Contains(x) || r.Complement().Contains(x) == inR ||
					commonIsExact && common.Contains(x) != (inR && inS) || eitherIsExact && either.Contains(x) != (inR || inS) {
					t.Fatalf("%v and %v disagree about %v", r, s, x)
				}
			}
			if r.Covers(s) != covers || r.Overlaps(s) != overlaps || r.Union(s) != s.Union(r) || r.Intersect(s) != s.Intersect(r) {
				t.Fatalf("%v and %v relate wrongly", r, s)
			}
		}
	}
}

// drawRange returns a range and one of its members.
func drawRange(t *rapid.T, width int) (apint.Range, apint.Int) {
	first, extent := drawInt(t, width), drawInt(t, width)
	return apint.Span(first, first.Add(extent)), first.Add(drawInt(t, width).UMin(extent))
}

func TestRangesOfAnyWidthCoverTheirResults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := drawWidth(t)
		r, x := drawRange(t, width)
		s, y := drawRange(t, width)
		for name, op := range rangeOperations(width) {
			if result := op.ranges(r, s); op.defined(x, y) && !result.Contains(op.ints(x, y)) {
				t.Fatalf("%s of %v and %v is %v, which lacks the result for %v and %v", name, r, s, result, x, y)
			}
		}
		if r.IsEmpty() || !r.Contains(x) || r.Complement().Contains(x) || !r.Union(s).Contains(x) || s.Contains(x) && !r.Intersect(s).Contains(x) {
			t.Fatalf("%v and %v disagree about %v", r, s, x)
		}
		if x.ULT(r.UMin()) || x.UGT(r.UMax()) || x.SLT(r.SMin()) || x.SGT(r.SMax()) {
			t.Fatalf("%v is beyond a bound of %v", x, r)
		}
	})
}

// The empty range is kept as [1, 0], which nothing else may be taken for.
func TestEmptyRangeIsUnlikeAnyOther(t *testing.T) {
	for _, width := range []int{1, 2, 64, 65, 128} {
		empty, full, zero, one := apint.Empty(width), apint.Full(width), apint.Zero(width), apint.One(width)
		if _, single := empty.Constant(); single || !empty.IsEmpty() || empty.IsFull() || empty.Contains(zero) || empty.Contains(one) || empty.Complement() != full {
			t.Errorf("the empty range of %d bits has members", width)
		}
		if empty.Shift(one) != empty || empty.Not() != empty || empty.Add(full) != empty || empty.Union(apint.Single(one)) != apint.Single(one) {
			t.Errorf("the empty range of %d bits gains members", width)
		}
		top := apint.MinSigned(width)
		if apint.Span(one, zero) != full || apint.Span(top.Plus(1), top) != full || apint.Span(one, top).IsEmpty() || apint.Span(top.Plus(1), zero).IsEmpty() {
			t.Errorf("a range of %d bits is taken for the empty one", width)
		}
	}
}

// Narrow ranges are worked on as machine words, and wide ones are not. A wide range whose top bits are a narrow one must behave alike.
func TestWideRangesAgreeWithNarrowOnes(t *testing.T) {
	for _, width := range []int{64, 65, 128, 200} {
		spare := width - smallWidth
		low := func(x apint.Int) apint.Int { return x.ZExt(width).Shl(spare) }
		high := func(x apint.Int) apint.Int { return low(x).Or(apint.LowBits(width, spare)) }
		widen := func(r apint.Range) apint.Range {
			if r.IsEmpty() {
				return apint.Empty(width)
			}
			return apint.Span(low(r.First()), high(r.Last()))
		}
		for _, r := range everyRange() {
			wide := widen(r)
			sameBounds := wide.UMin() == low(r.UMin()) && wide.UMax() == high(r.UMax()) && wide.SMin() == low(r.SMin()) && wide.SMax() == high(r.SMax())
			if !sameBounds && !r.IsEmpty() || wide.Not() != widen(r.Not()) {
				t.Fatalf("%v has other bounds at %d bits", r, width)
			}
			for _, s := range everyRange() {
				if x := s.First(); wide.Covers(widen(s)) != r.Covers(s) || wide.Intersect(widen(s)) != widen(r.Intersect(s)) ||
					wide.Contains(low(x)) != r.Contains(x) || wide.Shift(low(x)) != widen(r.Shift(x)) {
					t.Fatalf("%v and %v behave differently at %d bits", r, s, width)
				}
			}
		}
	}
}
