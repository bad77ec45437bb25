package frequency_test

import (
	"math"
	"testing"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func estimate(t *testing.T, text string) (*frequency.Estimates, map[string]*ir.Block) {
	t.Helper()
	f := passtest.Parse(t, text).Lookup("f").Func
	blocks := map[string]*ir.Block{}
	for b := range f.Blocks() {
		blocks[b.Name] = b
	}
	return frequency.Estimate(new(flow.Graph).Reset(f)), blocks
}

func isNear(got, want float64) bool { return math.Abs(got-want) <= want/1000 }

func TestProbabilities(t *testing.T) {
	const anyTest = "icmp ult i32 %n, 7"
	for _, c := range []struct {
		name, cond, weights, then string
		want                      float64
	}{
		{"no clue", anyTest, "", "ret void", 0.5},
		{"no comparison", "trunc i32 %n to i1", "", "ret void", 0.5},
		{"null", "icmp eq ptr %p, null", "", "ret void", 3.0 / 8},
		{"not zero", "icmp ne i32 %n, 0", "", "ret void", 5.0 / 8},
		{"some number", "icmp eq i32 %n, 7", "", "ret void", 0.5},
		{"negative", "icmp slt i32 %n, 0", "", "ret void", 3.0 / 8},
		{"equal floats", "fcmp oeq float %x, 1.0", "", "ret void", 3.0 / 8},
		{"no NaN", "fcmp ord float %x, 0.0", "", "ret void", 5.0 / 8},
		{"cold call", anyTest, "", "call void @f(i32 0, ptr null, float 0.0) cold\nret void", 1.0 / 17},
		{"failure", anyTest, "", "br label %end\nend:\nunreachable", 1.0 / (1<<20 + 1)},
		{"weights overrule", "icmp eq ptr %p, null", `, !prof !{!"branch_weights", i32 3, i32 1}`, "unreachable", 0.75},
		{"weights of zero", anyTest, `, !prof !{!"branch_weights", i32 0, i32 0}`, "ret void", 0.5},
	} {
		e, blocks := estimate(t, "define void @f(i32 %n, ptr %p, float %x) {\nentry:\n%c = "+c.cond+
			"\nbr i1 %c, label %then, label %else"+c.weights+"\nthen:\n"+c.then+"\nelse:\nret void\n}")
		if got := e.Edge(blocks["entry"], 0); !isNear(got, c.want) || !isNear(e.Block(blocks["else"]), 1-c.want) {
			t.Errorf("%s: the probability is %v and the other side's frequency %v, want %v", c.name, got, e.Block(blocks["else"]), c.want)
		}
		if _, profiled := e.Count(blocks["entry"]); profiled {
			t.Errorf("%s: there is a count without a profile", c.name)
		}
	}
}

func TestLoops(t *testing.T) {
	e, blocks := estimate(t, `define void @f(i1 %c) !prof !{!"function_entry_count", i64 100} {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %latch, !prof !{!"branch_weights", i32 9, i32 1}
latch:
  br i1 %c, label %outer, label %exit
exit:
  br i1 %c, label %forever, label %return, !prof !{!"branch_weights", i32 1, i32 1}
forever:
  br label %forever
return:
  ret void
dead:
  ret void
}`)
	for name, want := range map[string]float64{"outer": 32, "inner": 320, "exit": 1, "forever": 2048, "dead": 0} {
		count, profiled := e.Count(blocks[name])
		if got := e.Block(blocks[name]); !isNear(got, want) || !profiled || !isNear(float64(count), 100*want) {
			t.Errorf("%%%s runs %v times a call, and %d in all; want %v", name, got, count, want)
		}
	}
}

func TestSummary(t *testing.T) {
	s := frequency.SummaryOf(passtest.Parse(t, `!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{!{!"TotalCount", i64 9999}, !{!"DetailedSummary", !{!1, !2, !3}}}}
!1 = !{i32 500000, i64 5000, i32 1}
!2 = !{i32 990000, i64 100, i32 5}
!3 = !{i32 999999, i64 2, i32 20}`))
	if !s.IsHot(100) || s.IsHot(99) || !s.IsCold(2) || s.IsCold(3) {
		t.Errorf("%+v should be hot from 100, and cold up to 2", s)
	}
	if none := frequency.SummaryOf(passtest.Parse(t, "")); none.IsHot(math.MaxUint64) || none.IsCold(0) {
		t.Error("without a profile, code is hot or cold")
	}
}

func TestLongLoopInProfile(t *testing.T) {
	e, blocks := estimate(t, `define void @f(i1 %c) !prof !{!"function_entry_count", i64 3} {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %after, !prof !{!"branch_weights", i32 2999997, i32 3}
after:
  ret void
}`)
	for name, want := range map[string]uint64{"loop": 3_000_000, "after": 3} {
		if got, _ := e.Count(blocks[name]); got != want {
			t.Errorf("%s ran %d times, want %d", name, got, want)
		}
	}
}
