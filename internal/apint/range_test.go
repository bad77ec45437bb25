package apint_test

import (
	"testing"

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

func TestRangeOperationsCoverTheirResults(t *testing.T) {
	type (
		I = apint.Int
		R = apint.Range
	)
	always := func(_, _ I) bool { return true }
	divides := func(x, y I) bool { return !y.IsZero() && (!x.IsMinSigned() || !y.IsAllOnes()) }
	shifts := func(_, y I) bool { return y.Uint64() < smallWidth }
	by := func(shift func(I, int) I) func(x, y I) I { return func(x, y I) I { return shift(x, int(y.Uint64())) } }
	for name, op := range map[string]struct {
		ranges  func(r, s R) R
		ints    func(x, y I) I
		defined func(x, y I) bool
	}{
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
		"trunc": {func(r, _ R) R { return r.Trunc(2) }, func(x, _ I) I { return x.Trunc(2) }, always},
		"zext":  {func(r, _ R) R { return r.ZExt(5) }, func(x, _ I) I { return x.ZExt(5) }, always},
		"sext":  {func(r, _ R) R { return r.SExt(5) }, func(x, _ I) I { return x.SExt(5) }, always},
	} {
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
