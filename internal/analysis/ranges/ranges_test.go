package ranges_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/ranges"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func TestRanges(t *testing.T) {
	f := passtest.Parse(t, `
define void @f(i8 noundef %x, i8 %y, ptr %p) {
entry:
  %loaded = load i8, ptr %p, !range !{i8 0, i8 4}
  %scaled = mul i8 %loaded, 10
  %small = icmp ult i8 %x, 10
  %clamped = select i1 %small, i8 %x, i8 10
  %y.small = icmp ult i8 %y, 10
  %y.clamped = select i1 %y.small, i8 %y, i8 10
  br i1 %small, label %loop, label %exit
loop:
  %i = phi i8 [ %x, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 50
  br i1 %more, label %loop, label %exit
exit:
  ret void
}`).Funcs[0]
	v := map[string]*ir.Value{"x": f.Params[0]}
	for instr := range f.Instrs() {
		v[instr.Name()] = instr
	}
	a := new(ranges.Analysis).Reset(flow.New(f))
	entry, loop, exit, full := f.Entry(), v["i"].Block(), f.LastBlock(), apint.Full(8).String()
	for _, c := range []struct {
		what string
		got  apint.Range
		want string
	}{
		{"from metadata, through arithmetic", a.Of(v["scaled"]), "[0,31)"},
		{"a select of what it tests", a.Of(v["clamped"]), "[0,11)"},
		{"the same of what may be undef", a.Of(v["y.clamped"]), full},
		{"a counter, by the tests on its edges", a.Of(v["i"]), "[0,50)"},
		{"under a branch", a.At(v["x"], v["more"]), "[0,10)"},
		{"after the join", a.At(v["x"], exit.Term()), full},
		{"on an edge", a.OnEdge(v["x"], entry, exit), "[10,0)"},
	} {
		if c.got.String() != c.want {
			t.Errorf("%s: %v, want %s", c.what, c.got, c.want)
		}
	}
	if k := a.ConstantOnEdge(v["small"], loop, exit); k == nil || !k.IsOne() {
		t.Errorf("on leaving the loop, %%small is %v", k)
	}
	if holds, known := a.CompareOnEdge(ir.UGT, v["next"], v["x"].Type.Int(49), loop, exit); !holds || !known {
		t.Error("on leaving the loop, %next is above 49")
	}
	annotation.DropPoison(v["loaded"])
	if r := a.Of(v["scaled"]); !r.IsFull() {
		t.Errorf("%v has outlived the metadata that it rested on", r)
	}
}
