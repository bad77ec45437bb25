package ir_test

import (
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func TestPassesCannotSeeWhereALoopIs(t *testing.T) {
	m := passtest.Parse(t, "define void @f() { ret void }")
	v, place := m.Funcs[0].Entry().Term(), m.Location(1, 1, nil, nil)
	placed, hinted := m.SelfTuple(place), m.SelfTuple(place, m.Tuple(m.MetaString("llvm.loop.mustprogress")))
	v.SetMeta(ir.MetaLoop, placed)
	if v.Meta(ir.MetaLoop) != nil || v.Attachments().Get(ir.MetaLoop) != placed {
		t.Error("a node with only a location must be hidden, but kept")
	}
	v.SetMeta(ir.MetaLoop, hinted)
	if v.Meta(ir.MetaLoop) != hinted {
		t.Error("a node with a hint is hidden")
	}
}
