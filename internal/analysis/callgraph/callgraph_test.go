package callgraph_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/passtest"
)

func names(nodes []*callgraph.Node) (all []string) {
	for _, n := range nodes {
		all = append(all, n.Func.Name())
	}
	return all
}

func TestCallsAndMentions(t *testing.T) {
	m := passtest.Parse(t, `
@table = constant { [1 x ptr] } { [1 x ptr] [ptr @listed] }
@name = alias void (), ptr @aliased
declare void @called(ptr)
declare void @passed()
declare void @listed()
declare void @miscalled(i32)
declare i32 @handler(...)
define void @aliased() { ret void }
define void @f() personality ptr @handler {
  call void @called(ptr @passed)
  call void @called(ptr @called)
  call void @miscalled()
  call void @llvm.trap()
  ret void
}`)
	g := callgraph.Build(m, 2)
	for name, want := range map[string][2]int{
		"called": {2, 1}, "passed": {0, 1}, "listed": {0, 1}, "aliased": {0, 1}, "miscalled": {0, 1}, "handler": {0, 1}, "f": {0, 0},
	} {
		if n := g.Of(m.Lookup(name).Func); [2]int{n.Callers, n.Mentions} != want {
			t.Errorf("@%s has %d callers and %d mentions, want %v", name, n.Callers, n.Mentions, want)
		}
	}
	if got := fmt.Sprint(names(g.Of(m.Lookup("f").Func).Calls)); got != "[called called]" {
		t.Errorf("@f calls %s", got)
	}
}

func TestBottomUp(t *testing.T) {
	m := passtest.Parse(t, `
declare void @outside(ptr)
define void @main() { call void @even()  call void @outside(ptr @callback)  ret void }
define void @even() { call void @odd()  ret void }
define void @odd() { call void @even()  call void @self()  ret void }
define void @self() { call void @self()  call void @leaf()  ret void }
define void @callback() { call void @outside(ptr @callback)  ret void }
define void @leaf() { ret void }`)
	var got []string
	for _, group := range callgraph.Build(m, 1).BottomUp() {
		got = append(got, fmt.Sprint(names(group), callgraph.IsCycle(group)))
	}
	// A function that only mentions itself is no cycle, and one that is mentioned comes before the one that does.
	const want = "[leaf] false, [self] true, [even odd] true, [callback] false, [main] false"
	if strings.Join(got, ", ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func TestLongChain(t *testing.T) {
	const length = 20_000
	var text strings.Builder
	for i := range length {
		fmt.Fprintf(&text, "define void @f%d() { call void @f%d()  ret void }\n", i, i+1)
	}
	fmt.Fprintf(&text, "declare void @f%d()", length)
	groups := callgraph.Build(passtest.Parse(t, text.String()), 1).BottomUp()
	if len(groups) != length || groups[length-1][0].Func.Name() != "f0" {
		t.Errorf("%d groups, of which the last is %v", len(groups), names(groups[len(groups)-1]))
	}
}

func TestPossibleCalleesComeFirst(t *testing.T) {
	const user = "define void @user() { %f = call ptr @source()  call void %f()  ret void }\n"
	const target = "define void @target() { ret void }\n"
	source := func(address string) string { return "define ptr @source() { ret ptr " + address + " }\n" }
	for name, c := range map[string]struct{ text, want string }{
		"mentioned by a callee": {source("@target"), "[target source user]"},
		"table":                 {source("@t") + "@t = constant [1 x ptr] [ptr @target]", "[target source user]"},
		"inside a vtable": {
			source("getelementptr (i8, ptr @t, i64 8)") + "@t = linkonce_odr constant { [2 x ptr] } { [2 x ptr] [ptr null, ptr @target] }",
			"[target source user]",
		},
		"tables in a ring": {source("@a") + "@a = constant ptr @b\n@b = constant [2 x ptr] [ptr @a, ptr @target]", "[target source user]"},
		"relative table": {
			source("@t") + "@t = constant i64 sub (i64 ptrtoint (ptr @target to i64), i64 ptrtoint (ptr @t to i64))",
			"[target source user]",
		},
		"alias":    {source("@a") + "@a = alias void (), ptr @target", "[target source user]"},
		"variable": {source("@v") + "@v = global ptr @target", "[source user target]"},
	} {
		groups := callgraph.Build(passtest.Parse(t, user+target+c.text), 1).BottomUp()
		if got := fmt.Sprint(names(slices.Concat(groups...))); got != c.want {
			t.Errorf("%s: the order is %s, want %s", name, got, c.want)
		}
	}
}

func TestInACycleOfMentionsIndirectCallersComeLast(t *testing.T) {
	m := passtest.Parse(t, `
@vtable = constant [2 x ptr] [ptr @grow, ptr @clone]
define void @construct(ptr %p) { store ptr @vtable, ptr %p  ret void }
define void @dispatch(ptr %p) { %t = load ptr, ptr %p  %f = load ptr, ptr %t  call void %f(ptr %p)  ret void }
define void @grow(ptr %p) { call void @construct(ptr %p)  call void @dispatch(ptr %p)  ret void }
define void @clone(ptr %p) { call void @construct(ptr %p)  ret void }`)
	const want = "[dispatch construct clone grow]"
	if got := fmt.Sprint(names(slices.Concat(callgraph.Build(m, 1).BottomUp()...))); got != want {
		t.Errorf("the order is %s, want %s", got, want)
	}
}
