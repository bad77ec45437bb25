package ir_test

import (
	"testing"

	"github.com/gyre/gyre/internal/ir"
)

func TestFirstNonPhiFollowsEdits(t *testing.T) {
	m := ir.NewModule()
	f := m.NewFunc("f", m.FuncType(m.Void(), []*ir.Type{m.Int(8)}, false), 0)
	f.Define()
	b := f.NewBlock("")
	ret := ir.AtEnd(b).Ret()
	last, middle, first := b.NewPhi(m.Int(8)), b.NewPhi(m.Int(8)), b.NewPhi(m.Int(8))
	expect := func(when string, want *ir.Value) {
		t.Helper()
		if got := b.FirstNonPhi(); got != want {
			t.Errorf("%s: got %v, want %v", when, got, want)
		}
	}
	expect("with three phis", ret)
	stray := ir.Before(middle).Freeze(f.Params[0])
	expect("with an instruction among them", stray)
	stray.Erase()
	last.Erase()
	expect("without the last", ret)
	middle.Erase()
	first.Erase()
	expect("with none", ret)
}
