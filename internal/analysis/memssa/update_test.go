package memssa_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite"
)

func TestTheFormFollowsEdits(t *testing.T) {
	f := passtest.Parse(t, `
define i32 @f(ptr noalias %p, ptr noalias %q, i1 %c) {
entry:
  store i32 1, ptr %p
  store i32 2, ptr %q
  br i1 %c, label %then, label %join
then:
  store i32 3, ptr %p
  br label %join
join:
  %v = load i32, ptr %q
  ret i32 %v
}`).Funcs[0]
	form := new(memssa.Form).Build(flow.New(f), alias.New(f, nil))
	toP, toQ, join := f.Entry().First(), f.Entry().First().Next(), f.LastBlock()
	clobber := func(load *ir.Value) *ir.Value { return form.Clobber(form.Of(load), form.Of(load).Location()).Instr }
	if got := clobber(join.First()); got != toQ {
		t.Errorf("at first the load depends on %v", got)
	}

	edge := rewrite.SplitEdge(f.Entry(), join)
	added := ir.AtEnd(edge).Load(f.Result(), f.Params[1], 4)
	if got := clobber(added); got != toQ || form.First(edge) != form.Of(added) || form.IsBackEdge(edge, join) {
		t.Errorf("a load on a split edge depends on %v", got)
	}
	added.SetArg(0, f.Params[0])
	if got := clobber(added); got != toP {
		t.Errorf("with another address it depends on %v", got)
	}
	toP.Erase()
	if got := clobber(added); got != nil {
		t.Errorf("once that store has gone it depends on %v", got)
	}

	defer func() {
		if recover() == nil {
			t.Error("a new write went unnoticed")
		}
	}()
	ir.Before(added).Store(f.Result().Zero(), f.Params[0], 4)
	clobber(added)
}
