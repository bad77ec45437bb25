package scev_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A counted loop is "for (i = start; i pred bound; i = i op step)", in one of its forms.
type counted struct {
	width    int
	pred     ir.Pred
	op, flag string
	step     int64 // 0 for a parameter

	rotated  bool // the next value is tested
	guarded  bool // the first value has been tested before the loop
	progress bool
}

func (c counted) source() string {
	step, tested, guard, attrs := "%step", "%i", "true", ""
	if c.step != 0 {
		step = fmt.Sprint(c.step)
	}
	if c.rotated {
		tested = "%next"
	}
	if c.guarded {
		guard = "%guard"
	}
	if c.progress {
		attrs = "mustprogress"
	}
	update := fmt.Sprintf("%%next = %s %s T %%i, %s", c.op, c.flag, step)
	if c.op == "and" {
		update = "%less = add T %i, -1\n%next = and T %i, %less"
	}
	return strings.ReplaceAll(fmt.Sprintf(`define void @f(T %%start, T %%bound, T %%step) %s {
entry:
  %%guard = icmp %v T %%start, %%bound
  br i1 %s, label %%loop, label %%done
loop:
  %%i = phi T [ %%start, %%entry ], [ %%next, %%loop ]
  %s
  %%stay = icmp %[2]v T %[5]s, %%bound
  br i1 %%stay, label %%loop, label %%done
done:
  ret void
}`, attrs, c.pred, guard, update, tested), "T", fmt.Sprint("i", c.width))
}

func (c counted) next(i, step apint.Int) (next apint.Int, poison bool) {
	var unsigned, signed bool
	switch n := step.Clamp(c.width); c.op {
	case "add":
		next, unsigned = i.UAddOverflow(step)
		_, signed = i.SAddOverflow(step)
	case "sub":
		next, unsigned = i.USubOverflow(step)
		_, signed = i.SSubOverflow(step)
	case "mul":
		next, unsigned = i.UMulOverflow(step)
		_, signed = i.SMulOverflow(step)
	case "lshr":
		next = i.LShr(n)
	case "ashr":
		next = i.AShr(n)
	case "udiv":
		next = i.UDiv(step)
	case "sdiv":
		next = i.SDiv(step)
	case "and":
		next = i.And(i.Plus(-1))
	}
	return next, unsigned && c.flag == "nuw" || signed && c.flag == "nsw"
}

const (
	undefined = -1
	endless   = -2
)

// run returns how often the loop takes its back edge.
func (c counted) run(i, bound, step apint.Int) int {
	if c.guarded && !c.pred.Holds(i, bound) {
		return undefined
	}
	poison := false
	for n := range 1<<c.width + 1 {
		next, overflows := c.next(i, step)
		if c.rotated {
			i, poison = next, poison || overflows
		}
		if poison {
			return undefined
		} else if !c.pred.Holds(i, bound) {
			return n
		}
		i, poison = next, overflows
	}
	if c.progress {
		return undefined
	}
	return endless
}

// forms yields the loop with each predicate, flag and form.
func (c counted) forms(flags ...string) iter.Seq[counted] {
	return func(yield func(counted) bool) {
		for _, c.pred = range ir.IntPreds {
			for _, c.flag = range flags {
				for form := range 6 {
					c.rotated, c.guarded, c.progress = form%3 > 0, form%3 > 1, form >= 3
					if !yield(c) {
						return
					}
				}
			}
		}
	}
}

// inputs yields every start, bound and step at a small width, and a seeded sample at a larger one.
func (c counted) inputs() iter.Seq[[3]apint.Int] {
	return func(yield func([3]apint.Int) bool) {
		random, total := rand.New(rand.NewPCG(1, 2)), 1<<(2*c.width)
		if c.step == 0 {
			total <<= c.width
		}
		for n := range min(total, 1<<9) {
			bits := uint64(n)
			if total > 1<<9 {
				bits = random.Uint64() & (random.Uint64() | -(bits & 1))
			}
			in := [3]apint.Int{apint.New(c.width, bits), apint.New(c.width, bits>>c.width), apint.New(c.width, bits>>(2*c.width))}
			if c.step != 0 {
				in[2] = apint.Signed(c.width, c.step)
			}
			if !yield(in) {
				return
			}
		}
	}
}

// check compares each of the loop's counts with running it, and reports whether there was an exact one.
func (c counted) check(t *testing.T, source string, fix func(*[3]apint.Int)) bool {
	s := analyse(t, source)
	counts, assumed := s.Backedges(s.outermost()), s.Predicated(s.outermost())
	predicated := assumed.Backedges().Exact
	holds := assumed.Check()
	if counts.Exact == nil && counts.Why == nil {
		t.Errorf("no count and no reason for\n%s", source)
	}
	for in := range c.inputs() {
		fix(&in)
		ran, env := c.run(in[0], in[1], in[2]), env(0, in[:]...)
		wrong := func(count *scev.Expr, exact bool) bool {
			if count == nil {
				return false
			}
			claimed := eval(t, env, count).Clamp(1 << 20)
			return ran == endless || claimed < ran || exact && claimed != ran
		}
		if ran != undefined && (wrong(counts.Exact, true) || wrong(counts.Max, false) || wrong(counts.ConstMax, false) ||
			counts.Never && ran != endless || predicated != nil && eval(t, env, holds).IsOne() && wrong(predicated, true)) {
			t.Fatalf("on %v it goes round %d times, but the counts are %+v, and %v if %v\n%s", in, ran, counts.Count, predicated, holds, source)
		}
	}
	return counts.Exact != nil
}

func withPositiveStep(c counted) string {
	return strings.Replace(c.source(), "entry:", fmt.Sprintf("entry:\n%%rises = icmp sgt i%d %%step, 0\ncall void @llvm.assume(i1 %%rises)", c.width), 1)
}

func makeStepPositive(in *[3]apint.Int) { in[2] = in[2].SMax(apint.One(in[2].Width())) }

func TestLinearCounts(t *testing.T) {
	for _, size := range []struct {
		width int
		steps []int64
	}{{3, []int64{0}}, {4, []int64{1, 2, 3, 4, 5, 6, 7, -8, -7, -6, -5, -4, -3, -2, -1}}, {8, []int64{0, 1, 6, -5}}} {
		exact := 0
		for _, step := range size.steps {
			for _, op := range []string{"add", "sub"} {
				for c := range (counted{width: size.width, op: op, step: step}).forms("", "nuw", "nsw") {
					if c.check(t, c.source(), func(*[3]apint.Int) {}) {
						exact++
					}
					if step == 0 && c.check(t, withPositiveStep(c), makeStepPositive) {
						exact++
					}
				}
			}
		}
		if forms := 360 * len(size.steps); exact < forms/8 {
			t.Errorf("only %d of %d loops in i%d have an exact count", exact, forms, size.width)
		}
	}
}

func TestGeometricCounts(t *testing.T) {
	for _, loop := range []counted{
		{op: "lshr", step: 1}, {op: "lshr", step: 2}, {op: "ashr", step: 1}, {op: "udiv", step: 3}, {op: "sdiv", step: 2}, {op: "sdiv", step: 3},
		{op: "mul", step: 2}, {op: "mul", step: 3}, {op: "mul", step: 4}, {op: "and", step: 1},
	} {
		flags, exact := []string{""}, 0
		if loop.op == "mul" {
			flags = append(flags, "nuw", "nsw")
		}
		for _, loop.width = range []int{4, 8} {
			for c := range loop.forms(flags...) {
				if c.check(t, c.source(), func(*[3]apint.Int) {}) {
					exact++
				}
				for _, bound := range []int64{0, 3, -1} {
					source := strings.ReplaceAll(c.source(), ", %bound\n", fmt.Sprintf(", %d\n", bound))
					if c.check(t, source, func(in *[3]apint.Int) { in[1] = apint.Signed(c.width, bound) }) {
						exact++
					}
				}
			}
		}
		if exact == 0 {
			t.Errorf("no loop with %s by %d has an exact count", loop.op, loop.step)
		}
	}
}

func TestPolynomialCounts(t *testing.T) {
	searched := 0
	for _, pred := range ir.IntPreds {
		for _, steps := range [][2]int64{{1, 2}, {0, 1}, {3, 5}, {-1, -2}, {4, -1}} {
			source := fmt.Sprintf(`define void @f(i4 %%a, i5 %%b) {
entry:
  %%start = sext i4 %%a to i8
  %%wide = zext i5 %%b to i8
  %%bound = mul i8 %%wide, 3
  br label %%loop
loop:
  %%x = phi i8 [ %%start, %%entry ], [ %%x.next, %%loop ]
  %%d = phi i8 [ %d, %%entry ], [ %%d.next, %%loop ]
  %%x.next = add i8 %%x, %%d
  %%d.next = add i8 %%d, %d
  %%stay = icmp %v i8 %%x, %%bound
  br i1 %%stay, label %%loop, label %%done
done:
  ret void
}`, steps[0], steps[1], pred)
			s := analyse(t, source)
			count := s.Backedges(s.outermost()).Logarithmic
			if count == nil {
				continue
			}
			searched++
			for in := range uint64(1 << 9) {
				a, b := apint.New(4, in), apint.New(5, in>>4)
				x, d, n := a.SExt(8), apint.Signed(8, steps[0]), uint64(0)
				for ; pred.Holds(x, b.ZExt(8).Mul(apint.New(8, 3))) && n < 999; n++ {
					x, d = x.Add(d), d.Plus(steps[1])
				}
				if claimed := eval(t, env(0, a, b), count); !claimed.Is(n) {
					t.Fatalf("on %v, %v it goes round %d times, not %v = %v\n%s", a, b, n, count, claimed, source)
				}
			}
		}
	}
	if searched == 0 {
		t.Error("no count was found by search")
	}
}
