package expand_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/verify"
)

const nest = `declare void @use(...)

define void @f(ptr noundef %p, i8 noundef %a, i8 noundef %b, i8 noundef %d) {
entry:
  %flagged = add nuw i8 %a, %b
  br label %outer

outer:
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner

inner:
  %j = phi i8 [ %a, %outer ], [ %j.next, %inner ]
  %k = phi i8 [ 0, %outer ], [ %k.next, %inner ]
  %q = phi ptr [ %p, %outer ], [ %q.next, %inner ]
  %j.next = add nsw i8 %j, 3
  %k.next = add i8 %k, 1
  %q.next = getelementptr i8, ptr %q, i64 4
  %sum = add i8 %a, %b
  %row = mul i8 %i, %b
  %cell = add i8 %row, %k
  %square = mul i8 %k, %k
  %cube = mul i8 %square, %cell
  %divisor = call i8 @llvm.umax.i8(i8 %d, i8 1)
  %quotient = udiv i8 %cell, %divisor
  %low = and i8 %cell, 7
  %triple = mul i8 %k, 3
  %twin = add i8 %triple, %a
  %field = getelementptr i8, ptr %q, i64 2
  call void (...) @use(i8 %sum, i8 %cell, i8 %cube, i8 %quotient, i8 %low, i8 %twin, ptr %field)
  %again = icmp ult i8 %k, %i
  br i1 %again, label %inner, label %latch

latch:
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, 5
  br i1 %more, label %outer, label %done

done:
  ret void
}
`

type fixture struct {
	*expand.Expander
	s    *scev.Analysis
	f    *ir.Func
	call *ir.Value
}

func newFixture(f *ir.Func) fixture {
	x := fixture{s: scev.New(flow.New(f)), f: f}
	x.Expander = expand.New(x.s, target.Of(f))
	for v := range f.Instrs() {
		if v.Op == ir.OpCall && v.Intrinsic() == ir.NoIntrinsic {
			x.call = v
		}
	}
	return x
}

func parse(t *testing.T) fixture { return newFixture(passtest.Parse(t, nest).Definitions()[0]) }

// expandArgs computes each of the call's arguments afresh, with the originals out of reach.
func (x fixture) expandArgs(mode expand.Mode, postIncrement bool) (values []*ir.Value) {
	inner := x.s.Graph().Loops().Of(x.call.Block())
	x.Mode = mode
	if postIncrement {
		x.IncrementAt = x.call
	}
	for i := range x.call.NumCallArgs() {
		if e := x.s.Of(x.call.Arg(i)); postIncrement && e.IsAffine(inner) {
			values = append(values, x.PostIncrement(x.s.Previous(e)))
		} else {
			values = append(values, x.Expand(e, inner.Header.InsertionPoint()))
		}
	}
	return values
}

func eachMode(t *testing.T, test func(*testing.T, expand.Mode, bool)) {
	for _, mode := range []expand.Mode{expand.Thrifty, expand.Literal, expand.Canonical} {
		for _, postIncrement := range []bool{false, true} {
			t.Run(fmt.Sprint(mode, postIncrement), func(t *testing.T) { test(t, mode, postIncrement) })
		}
	}
}

func TestExpansionsComputeTheSame(t *testing.T) {
	eachMode(t, func(t *testing.T, mode expand.Mode, postIncrement bool) {
		rewrite := func(f *ir.Func) {
			x := newFixture(f)
			for i, v := range x.expandArgs(mode, postIncrement) {
				x.call.SetArg(i, v)
			}
			x.Keep()
		}
		f := parse(t).f
		rewrite(f)
		f.Module().Commit()
		if err := verify.Func(f); err != nil {
			t.Fatalf("%v\n%s", err, asm.FuncText(f))
		}
		job := check.Job{
			Input: func() (*ir.Module, error) { return passtest.Parse(t, nest), nil }, Output: f.Module(), Workers: 1,
			Passes: pass.Pipeline{{Name: "expand", Pass: &pass.Pass{Name: "expand", Func: func(f *pass.Func) { rewrite(f.Func) }}}},
		}
		if summary, err := job.Run(t.Context()); err != nil || summary.Runs == 0 {
			t.Fatalf("%v, after %v\n%s", err, summary, asm.FuncText(f))
		}
	})
}

func TestInvariantsAreHoistedWithoutFlags(t *testing.T) {
	x := parse(t)
	v := x.Expand(x.s.Add(x.s.Of(x.f.Params[1]), x.s.Of(x.f.Params[2])), x.call)
	if v.Block() != x.f.Entry() || v.Flags() != 0 || !x.f.Entry().First().Has(ir.NUW) {
		t.Errorf("a + b is %v in\n%s", v, asm.FuncText(x.f))
	}
}

func TestDivisionCannotTrap(t *testing.T) {
	x := parse(t)
	quotient := x.s.UDiv(x.s.Of(x.f.Params[1]), x.s.Of(x.f.Params[3]))
	if version := x.f.Version(); !x.Exceeds(expand.Cheap, x.call, quotient) || x.f.Version() != version {
		t.Error("a division is cheap, or asking made an edit")
	}
	if v := x.Expand(quotient, x.call); v.Arg(1).Intrinsic() != ir.UMax {
		t.Errorf("the divisor may be zero in\n%s", asm.FuncText(x.f))
	}
}

func TestPlaces(t *testing.T) {
	x := parse(t)
	cell, done := x.s.Of(x.call.Arg(1)), x.f.LastBlock().Term()
	if x.CanExpand(cell, x.f.Entry().Term()) || !x.CanExpand(cell, done) {
		t.Fatal("a recurrence can be expanded before its loop, or not after it")
	}
	ir.Before(done).Freeze(x.Expand(cell, done))
	for _, l := range x.s.Graph().Loops().InnerFirst() {
		if l.Escape() != nil {
			t.Errorf("%v is no longer closed in\n%s", l, asm.FuncText(x.f))
		}
	}
	if text := asm.FuncText(x.f); strings.Contains(text, "inttoptr") {
		t.Errorf("a pointer took a round trip in\n%s", text)
	}
}
