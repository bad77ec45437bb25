package gyre_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gyre/gyre"
)

var (
	allPoints = []gyre.Point{
		gyre.PipelineStart, gyre.EarlySimplification, gyre.Peephole, gyre.LateLoop,
		gyre.ScalarLate, gyre.OptimizerEarly, gyre.VectorizerStart, gyre.OptimizerLast,
	}
	allLevels = []string{"O0", "O1", "O2", "O3", "Os", "Oz"}
)

// collatz has a loop that no level removes, in a function that touches no memory.
const collatz = `
@count = global i32 0
define internal i32 @steps(i32 %start) noinline {
entry:
  br label %loop
loop:
  %n = phi i32 [ %start, %entry ], [ %next, %loop ]
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %odd = trunc i32 %n to i1
  %half = lshr i32 %n, 1
  %triple = mul i32 %n, 3
  %up = add i32 %triple, 1
  %next = select i1 %odd, i32 %up, i32 %half
  %i1 = add i32 %i, 1
  %done = icmp eq i32 %next, 1
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %i1
}
define i32 @middle(i32 %x) noinline {
  %r = call i32 @steps(i32 %x)
  ret i32 %r
}
define i32 @main(i32 %argc) {
  %x = add i32 %argc, 5
  store i32 100, ptr @count
  %a = call i32 @middle(i32 %x)
  %seen = load i32, ptr @count
  %r = mul i32 %a, %seen
  ret i32 %r
}`

func firstInstr(b gyre.Block) gyre.Value { return slices.Collect(b.Instrs())[0] }

func atEntry(f gyre.Func) gyre.Builder { return firstInstr(f.Entry()).Before() }

func TestEveryLevelHasEveryPointInOrder(t *testing.T) {
	for _, name := range []string{"default", "lto-pre-link", "thinlto-pre-link", "lto", "thinlto"} {
		for _, level := range allLevels {
			var lock sync.Mutex
			var met []gyre.Point
			var passes []gyre.Pass
			for _, point := range slices.Backward(allPoints) {
				passes = append(passes, gyre.Pass{Name: point.String(), At: point, Loop: func(gyre.Loop) error {
					lock.Lock()
					defer lock.Unlock()
					if !slices.Contains(met, point) {
						met = append(met, point)
					}
					return nil
				}})
			}
			err := parse(t, collatz).Optimize(t.Context(), gyre.Options{Pipeline: name + "<" + level + ">", Passes: passes})
			if err != nil || !slices.Equal(met, allPoints) {
				t.Errorf("%s<%s> meets %v, %v", name, level, met, err)
			}
		}
	}
}

func TestAnIdlePassLeavesALevelAsItIs(t *testing.T) {
	plain := parse(t, fill+collatz)
	if err := plain.Optimize(t.Context(), gyre.Options{}); err != nil {
		t.Fatal(err)
	}
	for _, point := range []gyre.Point{gyre.PipelineStart, gyre.EarlySimplification, gyre.OptimizerEarly, gyre.VectorizerStart, gyre.OptimizerLast} {
		m, runs := parse(t, fill+collatz), 0
		idle := gyre.Pass{Name: "sroa", At: point, Module: func(*gyre.Module) error { runs++; return nil }}
		if err := m.Optimize(t.Context(), gyre.Options{Passes: []gyre.Pass{idle}}); err != nil || runs != 1 || m.String() != plain.String() {
			t.Errorf("at %v it runs %d times, and leaves %v\n%s", point, runs, err, m)
		}
	}
}

// main must see the count, unless its load was forwarded before the counter was added. Code that comes later must see it in any case.
func TestInstrumentingIsSafeEverywhere(t *testing.T) {
	type placing struct {
		pipeline string
		at       gyre.Point
	}
	placings := []placing{
		{pipeline: "function-attrs,bump,gvn"},
		{pipeline: "function-attrs,require<globals-aa>,function(loop(bump,licm),gvn)"},
		{pipeline: "function-attrs,cgscc(function(bump,gvn))"},
		{pipeline: "cgscc(function-attrs,function(bump,gvn))"},
		{pipeline: "default<O2>,bump,default<O2>"},
	}
	for _, level := range allLevels {
		for _, point := range allPoints {
			placings = append(placings, placing{"default<" + level + ">", point}, placing{"function-attrs,lto<" + level + ">", point})
		}
	}
	for _, p := range placings {
		m := parse(t, collatz)
		count, i32 := m.Lookup("count"), m.Int(32)
		bump := gyre.Pass{Name: "bump", At: p.at, Loop: func(l gyre.Loop) error {
			if !strings.Contains(l.Func().String(), "@count") {
				b := l.Header().AtEnd()
				b.Store(b.Add(b.Load(i32, count), i32.Int(1)), count)
			}
			return nil
		}}
		if err := m.Optimize(t.Context(), gyre.Options{Pipeline: p.pipeline, Passes: []gyre.Pass{bump}}); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		// 6 takes 8 steps.
		startsWithLevel := strings.HasPrefix(p.pipeline, "default")
		early := p.at == 0 && !startsWithLevel || p.at != 0 && p.at <= gyre.ScalarLate && startsWithLevel
		if outcome, err := m.Run(t.Context(), gyre.RunOptions{}); err != nil || outcome.Status != 8*108 && (early || outcome.Status != 8*100) {
			t.Errorf("%v: main gives %d, %v", p, outcome.Status, err)
		}
		b := m.Declare("probe", i32, i32).NewBlock("")
		b.Store(i32.Zero(), count)
		b.Call(m.Func("middle"), m.Func("probe").Param(0))
		b.Call(m.Func("middle"), m.Func("probe").Param(0))
		b.Ret(b.Load(i32, count))
		err := m.Optimize(t.Context(), gyre.Options{})
		outcome, runErr := m.Run(t.Context(), gyre.RunOptions{Func: "probe", Args: []gyre.Value{i32.Int(6)}})
		if err != nil || runErr != nil || outcome.Result != i32.Int(16) {
			t.Errorf("%v: two calls count %v; %v, %v", p, outcome.Result.Int(), err, runErr)
		}
	}
}

func TestInstrumentedOutputIsTheSameForAnyWorkers(t *testing.T) {
	for _, point := range allPoints {
		var texts []string
		for _, workers := range []int{1, 4} {
			m := parse(t, fill+collatz)
			trace := gyre.Pass{Name: "trace", At: point, Loop: func(l gyre.Loop) error { callHook(m, l.Header().AtEnd()); return nil }}
			if err := m.Optimize(t.Context(), gyre.Options{Passes: []gyre.Pass{trace}, Workers: workers}); err != nil {
				t.Fatal(err)
			}
			texts = append(texts, m.String())
		}
		if texts[0] != texts[1] || !strings.Contains(texts[0], "call void @hook()") {
			t.Errorf("at %v, one worker gives\n%s\nand four give\n%s", point, texts[0], texts[1])
		}
	}
}

// edited runs a pipeline in which the pass "edit" adds to the start of @f.
func edited(t *testing.T, source, pipeline string, edit func(m *gyre.Module, b gyre.Builder)) (string, error) {
	t.Helper()
	m := parse(t, source)
	p := gyre.Pass{Name: "edit", Func: func(f gyre.Func) error {
		if f.Name() == "f" {
			edit(m, atEntry(f))
		}
		return nil
	}}
	err := m.Optimize(t.Context(), gyre.Options{Pipeline: pipeline, Passes: []gyre.Pass{p}})
	return m.String(), err
}

func callHook(m *gyre.Module, b gyre.Builder) { b.Call(m.Declare("hook", m.Void())) }

func TestWhatAnEditBeliesIsTakenBack(t *testing.T) {
	const promises = "nofree norecurse nosync nounwind willreturn mustprogress speculatable memory(none)"
	passOn := func(m *gyre.Module, b gyre.Builder) {
		b.Call(m.Declare("keep", m.Void(), m.Ptr()), m.Func("f").Param(0))
	}
	for name, c := range map[string]struct {
		source     string
		edit       func(*gyre.Module, gyre.Builder)
		gone, kept string
	}{
		"of callers and calls": {
			source: "define void @f() " + promises + " { ret void }\ndefine void @g() " + promises + " { call void @f() " + promises + "\nret void }",
			edit:   callHook, gone: promises,
		},
		"through a pointer": {
			source: "@table = global ptr @f\ndefine void @f() { ret void }\ndefine void @g(ptr %p) memory(none) { call void %p() memory(none)\nret void }",
			edit:   callHook, gone: "memory(",
		},
		"that the body could not show": {
			source: "declare void @unknown()\ndefine void @f() memory(none) { call void @unknown()\nret void }",
			edit:   callHook, gone: "memory(",
		},
		"but no more": {
			source: "declare void @quiet() nofree nosync nounwind willreturn nocallback memory(inaccessiblemem: write)\n" +
				"define void @f() norecurse memory(none) { ret void }\ndefine void @g() memory(argmem: read) { ret void }",
			edit: func(m *gyre.Module, b gyre.Builder) { b.Call(m.Func("quiet")) },
			gone: "memory(none)", kept: "norecurse read)",
		},
		"by a pure edit": {
			source: "declare void @unknown()\ndefine void @f(i32 %x) " + promises + " { call void @unknown()\nret void }",
			edit:   func(m *gyre.Module, b gyre.Builder) { b.Add(m.Func("f").Param(0), m.Func("f").Param(0)) }, kept: promises,
		},
		"of a callee that is now entered twice": {
			source: "define void @g() norecurse { call void @unknown()\nret void }\ndeclare void @unknown()\ndefine void @f() { ret void }",
			edit:   callHook, gone: "norecurse",
		},
		"of pointers": {
			source: "declare void @unknown()\ndefine void @f(ptr readonly captures(none) %p) { ret void }\n" +
				"define void @g(ptr writeonly captures(none) initializes((0, 1)) %p) { %a = alloca i8\ncall void @f(ptr %p)\ncall void @f(ptr %a)\ntail call void @unknown()\nret void }",
			edit: passOn, gone: "readonly writeonly captures initializes tail",
		},
		"of bytes that are now read first": {
			source: "define i8 @f(ptr initializes((0, 1)) %p) { store i8 0, ptr %p\n%v = load i8, ptr %p\nret i8 %v }",
			edit:   func(m *gyre.Module, b gyre.Builder) { b.Load(m.Int(8), m.Func("f").Param(0)) }, gone: "initializes",
		},
		"of a result that is no longer fresh": {
			source: "declare noalias ptr @new()\ndefine noalias ptr @f() { %p = call ptr @new()\nret ptr %p }",
			edit: func(m *gyre.Module, b gyre.Builder) {
				b.Block().AtEnd().Call(m.Declare("keep", m.Void(), m.Ptr()), firstInstr(b.Block()))
			},
			gone: "noalias_ptr_@f",
		},
		"of the frame": {
			source: "declare void @unknown()\ndefine void @f() { tail call void @unknown()\nret void }",
			edit:   func(m *gyre.Module, b gyre.Builder) { b.Call(m.Declare("keep", m.Void(), m.Ptr()), b.Alloca(m.Int(8))) }, gone: "tail",
		},
		"but not an order to make a tail call": {
			source: "declare tailcc void @next()\ndefine tailcc void @f() { tail call tailcc void @next()\nret void }",
			edit:   func(m *gyre.Module, b gyre.Builder) { b.Call(m.Declare("keep", m.Void(), m.Ptr()), b.Alloca(m.Int(8))) }, kept: "tail_call",
		},
		"of scopes": {
			source: "define void @f() { ret void }\ndefine void @g() { call void @f(), !noalias !0\nret void }\n!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}",
			edit:   callHook, gone: "!noalias",
		},
		"by a new loop": {
			source: "define void @f(i1 %c) willreturn { br label %on\non:\nbr label %end\nend:\nret void }",
			edit: func(m *gyre.Module, _ gyre.Builder) {
				blocks := slices.Collect(m.Func("f").Blocks())
				spin := m.Func("f").NewBlock("spin")
				spin.CondBr(m.Func("f").Param(0), spin.Block(), blocks[1])
				firstInstr(blocks[0]).Erase()
				blocks[0].AtEnd().Br(spin.Block())
			},
			gone: "willreturn",
		},
		"by a convergent call": {
			source: "declare void @barrier() convergent nounwind\ndefine void @f() cold { ret void }",
			edit:   func(m *gyre.Module, b gyre.Builder) { b.Call(m.Func("barrier")) }, kept: "cold_convergent",
		},
	} {
		text, err := edited(t, c.source, "edit", c.edit)
		has := func(word string) bool { return strings.Contains(text, strings.ReplaceAll(word, "_", " ")) }
		if err != nil || slices.ContainsFunc(strings.Fields(c.gone), has) || slices.ContainsFunc(strings.Fields(c.kept), func(word string) bool { return !has(word) }) {
			t.Errorf("%s: want %q gone and %q kept; got %v\n%s", name, c.gone, c.kept, err, text)
		}
	}
}

func TestTheSummaryOfVariablesFollowsAnEdit(t *testing.T) {
	const source = `@v = internal global i32 0
define void @f() { ret void }
define i32 @main() {
  store i32 1, ptr @v
  call void @f()
  %r = load i32, ptr @v
  ret i32 %r
}`
	for _, pipeline := range []string{"require<globals-aa>,edit,gvn", "require<globals-aa>,cgscc(function(edit,gvn))"} {
		text, err := edited(t, source, pipeline, func(m *gyre.Module, b gyre.Builder) {
			b.Store(m.Int(32).Int(2), m.Lookup("v"))
		})
		if err != nil || !strings.Contains(text, "ret i32 %r") {
			t.Errorf("%s: %v\n%s", pipeline, err, text)
		}
	}
}

const fitted = `
@limit = internal global i32 8
define internal i32 @twice(i32 %x) noinline {
  %r = add i32 %x, %x
  ret i32 %r
}
define void @set(i32 %x) {
  store i32 %x, ptr @limit
  ret void
}
define i32 @get() {
  %r = load i32, ptr @limit
  ret i32 %r
}
define i32 @f(i32 %unused) noinline { ret i32 0 }
define i32 @main(i32 %n) personality ptr null {
  %a = call i32 @twice(i32 4)
  %b = call i32 @f(i32 %n)
  ret i32 %a
}
`

func TestANewUseOfWhatWasFittedIsRefused(t *testing.T) {
	callTwice := func(m *gyre.Module, b gyre.Builder) { b.Call(m.Func("twice"), m.Int(32).Int(5)) }
	for _, c := range []struct {
		source, pipeline, want string
		edit                   func(*gyre.Module, gyre.Builder)
	}{
		{fitted, "ipsccp,edit", "pass edit: a new use of @twice by @f", callTwice},
		{fitted, "ipsccp,cgscc(function(edit))", "pass edit: a new use of @twice by @f", callTwice},
		{fitted, "edit,ipsccp", "", callTwice},
		{fitted + "@llvm.used = appending global [1 x ptr] [ptr @twice]", "ipsccp,edit", "", callTwice},
		{fitted, "globalopt,edit", "a new use of @limit by @f", func(m *gyre.Module, b gyre.Builder) { b.Load(m.Int(32), m.Lookup("limit")) }},
		{fitted, "deadargelim,edit", "@f now reads parameter 0", func(m *gyre.Module, b gyre.Builder) { b.Add(m.Func("f").Param(0), m.Int(32).Int(1)) }},
		{fitted, "function-attrs,argpromotion,edit", "may unwind through @f", callHook},
		{fitted, "function-attrs,edit", "", callHook},
		{"define void @f() noreturn { unreachable }", "edit", "is marked noreturn", func(_ *gyre.Module, b gyre.Builder) {
			block := b.Block()
			firstInstr(block).Erase()
			block.AtEnd().RetVoid()
		}},
		{"declare void @barrier() convergent\ndefine void @f() { ret void }", "cgscc(function(edit))", "convergent", func(m *gyre.Module, b gyre.Builder) { b.Call(m.Func("barrier")) }},
	} {
		if _, err := edited(t, c.source, c.pipeline, c.edit); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", c.pipeline, err, c.want)
		}
	}

	for want, edit := range map[string]func(m *gyre.Module){
		"@twice by @new":          func(m *gyre.Module) { b := m.Declare("new", m.Void()).NewBlock(""); callTwice(m, b); b.RetVoid() },
		"@twice by a global":      func(m *gyre.Module) { m.Global("table", m.Func("twice").Address()) },
		"@twice by other modules": func(m *gyre.Module) { m.Func("twice").With(gyre.External) },
		"@limit by @get":          func(m *gyre.Module) { atEntry(m.Func("get")).Store(m.Int(32).Zero(), m.Lookup("limit")) },
		"": func(m *gyre.Module) {
			atEntry(m.Func("set")).Call(m.Declare("trace", m.Void(), m.Ptr()), m.Lookup("limit"))
		},
	} {
		// The mark lasts from one run to the next, and into a copy.
		m := parse(t, fitted)
		err := m.Optimize(t.Context(), gyre.Options{Pipeline: "ipsccp"})
		clone, cloneErr := m.Clone()
		late := gyre.Pass{Name: "late", Module: func(m *gyre.Module) error { edit(m); return nil }}
		err = errors.Join(err, cloneErr, clone.Optimize(t.Context(), gyre.Options{Pipeline: "late", Passes: []gyre.Pass{late}}))
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEditsBetweenRunsAreHeldToTheSameRules(t *testing.T) {
	m := parse(t, collatz)
	if err := m.Optimize(t.Context(), gyre.Options{Pipeline: "function-attrs"}); err != nil {
		t.Fatal(err)
	}
	clone, err := m.Clone()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*gyre.Module{m, clone} {
		for l := range m.Func("steps").Loops() {
			l.Header().AtEnd().Store(m.Int(32).Int(1), m.Lookup("count"))
		}
		err := m.Optimize(t.Context(), gyre.Options{})
		if outcome, runErr := m.Run(t.Context(), gyre.RunOptions{}); err != nil || runErr != nil || outcome.Status != 8 {
			t.Errorf("main gives %d; %v, %v", outcome.Status, err, runErr)
		}
	}
	atEntry(m.Func("main")).Call(m.Func("steps"), m.Int(32).Int(3))
	if _, err := m.Run(t.Context(), gyre.RunOptions{}); err == nil || !strings.Contains(err.Error(), "a new use of @steps by @main") {
		t.Errorf("got %v", err)
	}
}

func TestAModulePassHasTheWholeAPI(t *testing.T) {
	m := parse(t, collatz)
	var stale gyre.Loop
	p := gyre.Pass{Name: "whole", At: gyre.VectorizerStart, Module: func(m *gyre.Module) error {
		stale = slices.Collect(m.Func("steps").Loops())[0]
		greet := m.Declare("greet", m.Void()).MakeInternal()
		b := greet.NewBlock("")
		b.Call(m.Declare("puts", m.Int(32), m.Ptr()), m.CString("a step"))
		b.RetVoid()
		stale.Header().AtEnd().Call(greet)
		_, runErr := m.Run(t.Context(), gyre.RunOptions{})
		_, cloneErr := m.Clone()
		return errors.Join(runErr, cloneErr, m.WriteBitcode(io.Discard))
	}}
	var out strings.Builder
	err := m.Optimize(t.Context(), gyre.Options{Passes: []gyre.Pass{p}})
	if _, runErr := m.Run(t.Context(), gyre.RunOptions{Stdout: &out}); err != nil || runErr != nil || out.String() != strings.Repeat("a step\n", 8) {
		t.Errorf("%v, %v; printed %q", err, runErr, &out)
	}
	if stale.Depth(); m.Verify() == nil {
		t.Error("a loop outlives its pass")
	}
}

func explode() { panic("boom") }

func TestMistakesWithPasses(t *testing.T) {
	idle := func(gyre.Func) error { return nil }
	whole := func(work func(*gyre.Module) error) gyre.Options {
		return gyre.Options{Passes: []gyre.Pass{{Name: "mine", At: gyre.OptimizerLast, Module: work}}}
	}
	for want, options := range map[string]gyre.Options{
		"does not name it, and it has no point": {Passes: []gyre.Pass{{Name: "mine", Func: idle}}},
		"nor holds a level":                     {Pipeline: "sroa", Passes: []gyre.Pass{{Name: "mine", Func: idle, At: gyre.Peephole}}},
		"two passes have the name":              {Pipeline: "mine", Passes: []gyre.Pass{{Name: "mine", Func: idle}, {Name: "mine", Func: idle}}},
		"unknown pass":                          {Pipeline: "#0", Passes: []gyre.Pass{{Name: "mine", Func: idle, At: gyre.Peephole}}},
		"exactly one function":                  {Passes: []gyre.Pass{{Name: "mine", At: gyre.Peephole}}},
		"Point(99), which does not exist":       {Passes: []gyre.Pass{{Name: "mine", Func: idle, At: 99}}},
		"cannot run at LateLoop":                {Passes: []gyre.Pass{{Name: "mine", Func: idle, At: gyre.LateLoop}}},
		"cannot run at Peephole":                {Passes: []gyre.Pass{{Name: "mine", Module: (*gyre.Module).Verify, At: gyre.Peephole}}},
		"may not optimise":                      whole(func(m *gyre.Module) error { return m.Optimize(t.Context(), gyre.Options{}) }),
		"pass mine: EOF":                        whole(func(*gyre.Module) error { return io.EOF }),
		"pass mine: ":                           whole(func(m *gyre.Module) error { m.Declare("open", m.Void()).NewBlock(""); return nil }),
		"gyre_test.explode":                     whole(func(*gyre.Module) error { explode(); return nil }),
		"gyre_test.explode(":                    {Passes: []gyre.Pass{{Name: "mine", At: gyre.LateLoop, Loop: func(gyre.Loop) error { explode(); return nil }}}},
	} {
		if err := parse(t, collatz).Optimize(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}

	m := parse(t, collatz)
	hook := m.Declare("hook", m.Void())
	if err := m.Optimize(t.Context(), whole(func(m *gyre.Module) error { atEntry(m.Func("main")).Call(hook); return nil })); err == nil {
		t.Errorf("a pass calls a declaration that has been deleted:\n%s", m)
	}
}

func TestRemarks(t *testing.T) {
	var remarks []gyre.Remark
	if err := parse(t, fill+collatz).Optimize(t.Context(), gyre.Options{Remarks: func(r gyre.Remark) { remarks = append(remarks, r) }}); err != nil {
		t.Fatal(err)
	}
	for f, kind := range map[string]gyre.RemarkKind{"fill": gyre.RemarkApplied, "steps": gyre.RemarkMissed} {
		if !slices.ContainsFunc(remarks, func(r gyre.Remark) bool {
			return r.Func == f && r.Kind == kind && r.Code != "" && strings.HasPrefix(r.String(), "@"+f+", loop ")
		}) {
			t.Errorf("no remark of kind %d on @%s is among %v", kind, f, remarks)
		}
	}
}

func TestCheckBlamesAWrongPass(t *testing.T) {
	addToSub := func(f gyre.Func) error {
		for b := range f.Blocks() {
			for v := range b.Instrs() {
				if v.Opcode() == "add" {
					v.ReplaceUses(v.Before().Sub(v.Operands()[0], v.Operands()[1]))
					v.Erase()
				}
			}
		}
		return nil
	}
	const source = "define i32 @f(i32 %x, i32 %y) {\n%s = add i32 %x, %y\nret i32 %s\n}"
	for _, point := range []gyre.Point{gyre.ScalarLate, gyre.OptimizerLast} {
		err := parse(t, source).Optimize(t.Context(), gyre.Options{Check: true, Passes: []gyre.Pass{{Name: "wrong", At: point, Func: addToSub}}})
		if err == nil || !strings.Contains(err.Error(), "pass wrong changes the behaviour of @f") {
			t.Errorf("at %v, got %v", point, err)
		}
	}
	var log strings.Builder
	if err := parse(t, collatz).Optimize(t.Context(), gyre.Options{Check: true, Log: &log}); err != nil || !strings.HasPrefix(log.String(), "gyre: check: ") {
		t.Errorf("%v, with the log %q", err, &log)
	}
}
