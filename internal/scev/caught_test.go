package scev_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A selfChecked loop is "do { from = i + first; i = from + step; } while (from fits i && i within bound)", or the same with ||.
type selfChecked struct {
	fits, within ir.Pred
	first, step  int64 // a step of 0 is a parameter
	join         string
}

const selfCheckedWidth = 4

func (c selfChecked) source() string {
	step := "%step"
	if c.step != 0 {
		step = fmt.Sprint(c.step)
	}
	return strings.ReplaceAll(fmt.Sprintf(`define void @f(T %%start, T %%bound, T %%step) {
entry:
  br label %%loop
loop:
  %%i = phi T [ %%start, %%entry ], [ %%next, %%loop ]
  %%from = add T %%i, %d
  %%next = add T %%from, %s
  %%fits = icmp %v T %%from, %%next
  %%within = icmp %v T %%next, %%bound
  %%stay = %s i1 %%fits, %%within
  br i1 %%stay, label %%loop, label %%done
done:
  ret void
}`, c.first, step, c.fits, c.within, c.join), "T", fmt.Sprint("i", selfCheckedWidth))
}

func (c selfChecked) run(i, bound, step apint.Int) int {
	for n := range 1 << selfCheckedWidth {
		from := i.Plus(c.first)
		i = from.Add(step)
		fits, within := c.fits.Holds(from, i), c.within.Holds(i, bound)
		if !fits && !within || c.join == "and" && fits != within {
			return n
		}
	}
	return endless
}

// check compares the loop's counts with running it, and reports whether it has an exact one, and one under assumptions.
func (c selfChecked) check(t *testing.T) (exact, predicated bool) {
	s := analyse(t, c.source())
	counts, assumed := s.Backedges(s.outermost()), s.Predicated(s.outermost())
	underAssumptions, holds := assumed.Backedges().Exact, assumed.Check()
	for in := range (counted{width: selfCheckedWidth, step: c.step}).inputs() {
		ran, env := c.run(in[0], in[1], in[2]), env(0, in[:]...)
		differs := func(count *scev.Expr) bool { return count != nil && eval(t, env, count).Clamp(1<<20) != ran }
		tooLow := counts.Max != nil && (ran == endless || eval(t, env, counts.Max).Clamp(1<<20) < ran)
		if differs(counts.Exact) || tooLow || eval(t, env, holds).IsOne() && differs(underAssumptions) {
			t.Fatalf("on %v it goes round %d times, but the counts are %+v, and %v if %v\n%s", in, ran, counts.Count, underAssumptions, holds, c.source())
		}
	}
	return counts.Exact != nil, underAssumptions != nil
}

func TestCountsOfSelfCheckedLoopsAreRight(t *testing.T) {
	for _, fits := range ir.IntPreds {
		for _, within := range ir.IntPreds {
			for _, step := range []int64{0, 1, 3, 7, -8, -2} {
				for _, first := range []int64{0, 1, -1} {
					selfChecked{fits, within, first, step, "and"}.check(t)
				}
				selfChecked{fits, within, 0, step, "or"}.check(t)
			}
		}
	}
}

func TestRangesWithAStepAreCounted(t *testing.T) {
	for _, c := range []selfChecked{
		{ir.SLT, ir.SLT, 0, 3, "and"}, {ir.ULE, ir.ULE, 0, 3, "and"}, {ir.SLE, ir.SLT, 1, 2, "and"},
		{ir.UGE, ir.UGT, -1, -2, "and"}, {ir.SGE, ir.SGT, -1, -2, "and"}, {ir.SGT, ir.SGE, 0, -3, "and"},
	} {
		if exact, _ := c.check(t); !exact {
			t.Errorf("no count for\n%s", c.source())
		}
	}
	variable := selfChecked{ir.SLE, ir.SLT, 1, 0, "and"}
	if _, predicated := variable.check(t); !predicated {
		t.Errorf("no predicated count for\n%s", variable.source())
	}
}
