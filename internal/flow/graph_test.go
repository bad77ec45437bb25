package flow_test

import (
	"fmt"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
)

func TestAnEditEndsWhatWasKnownButSpoilsNoOrder(t *testing.T) {
	m, err := asm.Parse("test", []byte("define void @f() {\na:\n  br label %b\nb:\n  br label %c\nc:\n  ret void\n}\n"), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	g := flow.New(m.Funcs[0])
	before := g.RPO()
	if g.MayHaveCycles() {
		t.Error("straight code may have cycles")
	}
	before[1].Term().SetSucc(0, before[1])
	if !g.MayHaveCycles() {
		t.Error("the new cycle was missed")
	}
	if got, want := fmt.Sprint(g.RPO(), before), "[%a %b] [%a %b %c]"; got != want {
		t.Errorf("the orders after and before are %s, want %s", got, want)
	}
}
