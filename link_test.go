package gyre_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

func TestACloneIsEqualAndSeparate(t *testing.T) {
	source, err := os.ReadFile("examples/loops.ll")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*gyre.Module{parse(t, string(source)), parse(t, collatz), gyre.NewModule("", "")} {
		before := m.String()
		clone, err := m.Clone()
		if err != nil || clone.String() != before {
			t.Fatalf("%v; the clone is\n%s\nwant\n%s", err, clone, before)
		}
		if err := clone.Optimize(t.Context(), gyre.Options{}); err != nil || m.String() != before {
			t.Errorf("optimising the clone gives %v, and leaves the original as\n%s", err, m)
		}
	}
}

func TestCopiesKeepTheProcessor(t *testing.T) {
	m := gyre.NewModule("m", "x86_64-pc-linux-gnu")
	m.SetTarget(gyre.Target{CPU: "skylake"})
	clone, cloneErr := m.Clone()
	linked, linkErr := gyre.Link(m, clone)
	if err := errors.Join(cloneErr, linkErr); err != nil || clone.Target() != m.Target() || linked.Target() != m.Target() {
		t.Errorf("%v; the targets are %v and %v, want %v", err, clone.Target(), linked.Target(), m.Target())
	}
}

func TestLinkJoinsAProgramToItsRuntime(t *testing.T) {
	runtime := parse(t, `@n = internal global i32 40
define weak i32 @extra() { ret i32 0 }
define i32 @answer(i32 %d) {
  %n = load i32, ptr @n
  %extra = call i32 @extra()
  %sum = add i32 %n, %extra
  ret i32 %sum
}`)
	program := gyre.NewModule("program", "")
	i32 := program.Int(32)
	program.Global("n", i32.Int(7))
	program.Declare("extra", i32).NewBlock("").Ret(i32.Int(2))
	b := program.Declare("main", i32, i32).NewBlock("")
	b.Ret(b.SDiv(b.Call(program.Declare("answer", i32, i32), i32.Zero()), program.Func("main").Param(0)))
	before := program.String() + runtime.String()

	linked, err := gyre.Link(program, runtime)
	if err != nil {
		t.Fatal(err)
	}
	if outcome, err := linked.Run(t.Context(), gyre.RunOptions{}); err != nil || outcome.Status != 42 {
		t.Errorf("got %d, %v from\n%s", outcome.Status, err, linked)
	}
	if program.String()+runtime.String() != before {
		t.Error("linking changed its sources")
	}
	_, err = linked.Run(t.Context(), gyre.RunOptions{Args: []gyre.Value{linked.Int(32).Zero()}})
	if !errors.Is(err, gyre.ErrUndefined) || !strings.Contains(err.Error(), "link_test.go:") {
		t.Errorf("the error does not name the call that built the division: %v", err)
	}
}

func TestLinkRefusesWhatCannotBeOneProgram(t *testing.T) {
	one, unfinished := parse(t, collatz), gyre.NewModule("unfinished", "")
	unfinished.Declare("f", unfinished.Void()).NewBlock("")
	for want, modules := range map[string][]*gyre.Module{
		"no modules":               nil,
		"module 1 of the link":     {one, nil},
		"module 0 of the link":     {unfinished, one},
		"@count":                   {one, one},
		"different target triples": {gyre.NewModule("a", "x86_64-pc-linux-gnu"), gyre.NewModule("b", "aarch64-linux-gnu")},
	} {
		if _, err := gyre.Link(modules...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
