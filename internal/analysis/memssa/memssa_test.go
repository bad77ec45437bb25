package memssa_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func TestClobber(t *testing.T) {
	f := passtest.Parse(t, `
define void @f(ptr noalias %a, ptr noalias %b, ptr noalias %c, ptr noalias %d, i1 %more) {
entry:
  %write = atomicrmw add ptr %a, i32 1 monotonic
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %this = getelementptr i32, ptr %d, i64 %i
  %following = getelementptr i32, ptr %d, i64 %next
  %carried = load i32, ptr %this
  store i32 1, ptr %following
  store i32 1, ptr %b
  br i1 %more, label %loop, label %exit
exit:
  %across = load i32, ptr %a
  %untouched = load i32, ptr %c
  ret void
}`).Lookup("f").Func
	form, values := new(memssa.Form).Build(flow.New(f), alias.New(f, nil)), map[string]*ir.Value{}
	for v := range f.Instrs() {
		values[v.Name()] = v
	}
	clobber := func(name string) *memssa.Access {
		a := form.Of(values[name])
		return form.Clobber(a, a.Location())
	}
	if got := clobber("across").Instr; got != values["write"] {
		t.Errorf("the load after the loop depends on %v, want %%write", got)
	}
	if !clobber("untouched").IsEntry() {
		t.Error("a load of memory that is never written does not depend on the entry")
	}
	// Within one iteration the store misses the load, but it writes what the next one reads.
	if got := clobber("carried"); got.Instr != nil || got.Block.Name != "loop" {
		t.Errorf("the load in the loop depends on %v in %v, want the header's phi", got.Instr, got.Block)
	}
}
