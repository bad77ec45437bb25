package gyre_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

const classify = `
%pair = type { i8, i64 }
@table = constant [2 x ptr] [ptr @weigh, ptr getelementptr (i8, ptr @counts, i64 8)]
@counts = internal global %pair zeroinitializer, align 16
@spare = global %pair zeroinitializer
@name = constant [2 x i8] c"hi"

declare ghccc i32 @weigh(i32, ...) nounwind memory(none)

define i32 @classify(i32 noundef %x, ptr align 8 %p) {
entry:
  %small = icmp ult i32 %x, 10
  br i1 %small, label %pick, label %join
pick:
  %twice = shl nuw nsw i32 %x, 1
  store volatile i32 %twice, ptr getelementptr (i8, ptr @counts, i64 8), align 2
  switch i32 %twice, label %join [ i32 2, label %one
                                   i32 4, label %one ]
one:
  %weight = call ghccc i32 (i32, ...) @weigh(i32 signext %twice, double 1.5)
  br label %join
dead:
  br label %join
join:
  %result = phi i32 [ 0, %entry ], [ %twice, %pick ], [ %weight, %one ], [ 9, %dead ]
  ret i32 %result
}`

// A sample is the module above, with its parts by name.
type sample struct {
	m *gyre.Module
	f gyre.Func
	v map[string]gyre.Value
	b map[string]gyre.Block
}

func newSample(t *testing.T) sample {
	t.Helper()
	m := parse(t, classify)
	s := sample{m, m.Func("classify"), map[string]gyre.Value{}, map[string]gyre.Block{}}
	for _, v := range slices.Concat(slices.Collect(m.Globals()), s.f.Params(), slices.Collect(s.f.Instrs())) {
		s.v[v.Name()], s.b[v.Block().Name()] = v, v.Block()
	}
	return s
}

func names[T interface{ Name() string }](items []T) []string {
	var list []string
	for _, item := range items {
		list = append(list, item.Name())
	}
	slices.Sort(list)
	return list
}

func pairs(edges iter.Seq2[gyre.Value, gyre.Block]) (list []string) {
	for v, b := range edges {
		list = append(list, fmt.Sprintf("%v:%s", v.Int(), b.Name()))
	}
	return list
}

func TestReading(t *testing.T) {
	s := newSample(t)
	v, b := s.v, s.b
	store, pair, weigh := v["twice"].Next(), s.m.NamedStruct("pair"), v["weight"].Callee()
	linkage, _ := gyre.Find[gyre.Linkage](v["counts"].Properties())
	text, _ := v["name"].Initializer().Bytes()
	number, _ := v["weight"].Args()[1].Float()
	_, notText := v["table"].Initializer().Bytes()
	for want, got := range map[string][]any{
		"[struct [i8 i64] 4 4 12]":                            {pair.Kind(), pair.Fields(), pair.Offset(1), pair.Align(), pair.Size()},
		"[i32 [i32] true true]":                               {weigh.Type().Result(), weigh.Type().Params(), weigh.Type().IsVariadic(), weigh.IsDeclaration()},
		"[ult 0 nuw nsw true false]":                          {v["small"].Predicate(), int(v["twice"].Predicate()), v["twice"].Flags(), v["twice"].Has(gyre.NSW), v["twice"].Has(gyre.NSW | gyre.Exact)},
		"[[volatile 2] 2 8 16]":                               {store.Properties(), store.Align(), v["p"].Align(), v["counts"].Align()},
		"[getelementptr false true]":                          {store.Operand(1).Op(), store.Operand(1).IsInstr(), store.Operand(1).IsConstant()},
		"[internal hi 1.5 false]":                             {linkage, text, number, notText},
		"[true true false true]":                              {weigh.Has(gyre.NoMemory), weigh.Has(gyre.Attr("memory( none )")), v["weight"].Has(gyre.NoUnwind), weigh.Has(gyre.CallConv("cc10"))},
		"[[argument 0: signext ghccc] true]":                  {v["weight"].Properties(), s.f.Has(gyre.OnArg{Index: 0, Attr: gyre.NoUndef})},
		"[[join pick] [pick pick]]":                           {names(b["entry"].Successors()), names(b["one"].Predecessors())},
		"[[2:one 4:one]]":                                     {pairs(b["pick"].Terminator().Cases())},
		"[[0:entry <nil>:pick <nil>:one 9:dead]]":             {pairs(v["result"].Incoming())},
		"[[table weight] [ table]]":                           {names(slices.Collect(v["weigh"].Users())), names(slices.Collect(v["counts"].Users()))},
		"[[small] []]":                                        {names(slices.Collect(s.m.Int(32).Int(10).Users())), names(slices.Collect(v["spare"].Users()))},
		"[true false entry false]":                            {b["pick"].Dominates(b["one"]), b["pick"].Dominates(b["join"]), b["join"].Dominator().Name(), b["dead"].IsReachable()},
		"[true false false true]":                             {v["twice"].Dominates(store), v["twice"].Dominates(v["twice"]), v["twice"].Dominates(v["result"]), v["x"].Dominates(store)},
		"[%twice = shl nuw nsw i32 %x, 1 i32 %x ptr @counts]": {v["twice"], v["x"], v["counts"]},
		"[dead:                                             ; No predecessors!\n  br label %join\n]": {b["dead"]},
		`[!0 = !{!"a", null, !1}` + "\n!1 = distinct !{}]":                                           {s.m.Tuple(s.m.MetadataString("a"), gyre.Metadata{}, s.m.DistinctTuple())},
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	if err := s.m.Verify(); err != nil {
		t.Error(err)
	}
}

func TestEditing(t *testing.T) {
	for want, edit := range map[string]func(s sample){
		"icmp ult i32 %x, 3": func(s sample) { s.v["small"].SetOperand(1, s.m.Int(32).Int(3)) },
		"switch i32 %x, label %join [\n    i32 2, label %one\n    i32 4, label %one\n  ]": func(s sample) {
			s.v["twice"].ReplaceUsesIf(s.v["x"], func(user gyre.Value, _ int) bool { return user.Op() == gyre.OpSwitch })
			requireText(t, s.m, "signext %twice")
		},
		"[ptr @weigh, ptr getelementptr (i8, ptr @spare, i64 8)]\n@spare": func(s sample) {
			s.v["counts"].ReplaceUses(s.v["spare"])
			s.v["counts"].Erase()
			requireText(t, s.m, "store volatile i32 %twice, ptr getelementptr (i8, ptr @spare, i64 8)")
		},
		"[ptr @classify, ": func(s sample) {
			s.v["weigh"].ReplaceUsesIf(s.f.Address(), func(user gyre.Value, _ int) bool { return user.IsGlobal() })
			requireText(t, s.m, "@weigh(i32 signext")
		},
		"entry:\n  %twice = shl": func(s sample) { s.b["entry"].AtStart().Move(s.v["twice"]) },
		"%twice = shl nuw nsw i32 %x, 1\n  %copy = shl nuw i32 %x, 1": func(s sample) {
			s.v["twice"].After().Clone(s.v["twice"]).Named("copy").Without(gyre.NSW)
		},
		"[ %twice, %rest ]": func(s sample) {
			before := s.b["pick"].Dominates(s.b["one"])
			rest := s.v["twice"].Next().Split("rest")
			if !before || s.b["one"].Dominator() != rest {
				t.Error("dominance has not followed a split")
			}
		},
		"[ %weight, %one ]\n": func(s sample) { s.b["dead"].Erase() },
		"%join [\n    i32 4, label %one\n    i32 6, label %dead\n  ]": func(s sample) {
			s.b["pick"].Terminator().RemoveCase(s.m.Int(32).Int(2))
			s.b["pick"].Terminator().AddCase(s.m.Int(32).Int(6), s.b["dead"])
		},
		"label %pick, label %dead": func(s sample) {
			s.b["entry"].SetSuccessor(1, s.b["dead"])
			s.v["result"].RemoveIncoming(s.b["entry"])
		},
		"ret i32 %result\n\nlast:": func(s sample) { s.b["dead"].Named("last").MoveAfter(s.b["join"]) },
		"call i32 (i32, ...) @scale(": func(s sample) {
			s.v["weigh"].Without(gyre.GHCCC).Rename("scale")
		},
		"@classify(i32 %x, ptr %p)": func(s sample) {
			s.v["x"].Without(gyre.NoUndef)
			s.v["p"].Without(gyre.Align(8))
		},
		"call i32 (i32, ...) @plain(": func(s sample) {
			s.v["weigh"].ReplaceUses(s.m.DeclareFunc("plain", s.v["weigh"].ElemType()).Address())
		},
		"call swiftcc i32 (i32, ...) @swift(": func(s sample) {
			s.v["weight"].SetOperand(2, s.m.DeclareFunc("swift", s.v["weigh"].ElemType(), gyre.SwiftCC).Address())
		},
		"entry:\n  ret i32 %x\n}": func(s sample) {
			s.b["join"].Dominator()
			s.f.EraseBody()
			requireText(t, s.m, "declare i32 @classify(")
			s.f.NewBlock("entry").Ret(s.v["x"])
			if s.v["twice"].Op() != 0 || s.b["join"].String() != "<erased>" || !s.f.Entry().IsReachable() {
				t.Error("the old body lingers")
			}
		},
		"%later = add": func(s sample) {
			b := s.b["one"].AtEnd()
			rest := s.v["weight"].Split("rest")
			if b.Add(s.v["x"], s.v["x"]).Named("later").Block() != rest || b.Block() != rest {
				t.Errorf("after a split, the builder is %v, and in %s", b, b.Block().Name())
			}
		},
		"%again = load i8, ptr @spare": func(s sample) {
			before := slices.Collect(s.v["spare"].Users())
			load := s.b["one"].AtEnd().Load(s.m.Int(8), s.v["spare"]).Named("again")
			if after := slices.Collect(s.v["spare"].Users()); len(before) != 0 || !slices.Equal(after, []gyre.Value{load}) {
				t.Errorf("the users were %v, and are %v", before, after)
			}
		},
	} {
		s := newSample(t)
		edit(s)
		requireText(t, s.m, want)
	}
}

func TestFuncPassesStayInTheirFunction(t *testing.T) {
	for want, work := range map[string]func(f gyre.Func){
		"may not look for the users": func(f gyre.Func) { f.Address().Users() },
		"only its own function":      func(f gyre.Func) { f.With(gyre.Cold) },
		"is no attribute":            func(f gyre.Func) { f.Module().DeclareFunc("g", f.Type(), gyre.Internal) },
		"; Function Attrs: cold\ndeclare": func(f gyre.Func) {
			f.Entry().AtStart().Call(f.Module().DeclareFunc("g", f.Type(), gyre.Cold), f.Params()...)
		},
	} {
		m := parse(t, classify)
		pass := gyre.Pass{Name: "mine", Func: func(f gyre.Func) error { work(f); return nil }}
		if err := m.Optimize(t.Context(), gyre.Options{Pipeline: "mine", Passes: []gyre.Pass{pass}}); !strings.Contains(fmt.Sprint(err, m), want) {
			t.Errorf("want %q; got %v in\n%v", want, err, m)
		}
	}
}

func TestWritersSeeWhatALateEditHasBelied(t *testing.T) {
	m := optimized(t, parse(t, "define void @f() { ret void }"))
	requireText(t, m, "memory(none)")
	callHook(m, m.Func("f").Entry().AtStart())
	if text := m.String(); strings.Contains(text, "memory(") || !strings.Contains(text, "call void @hook") {
		t.Errorf("after a call was added:\n%s", text)
	}
}

func TestPassesAgreeOnWhatTheyDeclare(t *testing.T) {
	m := parse(t, "define void @a() {\n ret void\n}\ndefine void @b() {\n ret void\n}")
	pass := gyre.Pass{Name: "mine", Func: func(f gyre.Func) error {
		f.Module().DeclareFunc("hook", f.Type(), map[string]gyre.Attr{"a": gyre.Cold, "b": gyre.Hot}[f.Name()])
		return nil
	}}
	if err := m.Optimize(t.Context(), gyre.Options{Pipeline: "mine", Passes: []gyre.Pass{pass}}); !strings.Contains(fmt.Sprint(err), "different attributes") {
		t.Errorf("got %v in\n%v", err, m)
	}
}

func TestEditsOfAParsedModuleTakeBackItsAttributes(t *testing.T) {
	m := parse(t, `
@count = global i32 0
define i32 @square(i32 %x) noinline nounwind willreturn memory(none) {
  %y = mul i32 %x, %x
  ret i32 %y
}
define i32 @main() {
  call i32 @square(i32 3)
  %n = load i32, ptr @count
  ret i32 %n
}`)
	m.Func("square").Entry().AtStart().Store(m.Int(32).Int(7), m.Lookup("count"))
	if outcome, err := optimized(t, m).Run(t.Context(), gyre.RunOptions{}); err != nil || outcome.Status != 7 {
		t.Errorf("got %v and %v from\n%v", outcome.Status, err, m)
	}
}

func TestHandlesOfWhatTheOptimiserErased(t *testing.T) {
	const source = `
define internal i32 @gone(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define available_externally i32 @elsewhere(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define i32 @f(i32 %x) {
  %y = call i32 @elsewhere(i32 %x)
  ret i32 %y
}`
	for _, name := range []string{"gone", "elsewhere"} {
		for _, edit := range []func(gyre.Block, gyre.Value){
			func(b gyre.Block, _ gyre.Value) { b.AtEnd().Fence(gyre.SeqCst) },
			func(b gyre.Block, _ gyre.Value) { b.Named("renamed") },
			func(_ gyre.Block, v gyre.Value) { v.With(gyre.NSW) },
			func(_ gyre.Block, v gyre.Value) { v.ReplaceUses(v.Type().Zero()) },
		} {
			m := parse(t, source)
			entry := m.Func(name).Entry()
			add := entry.Terminator().Prev()
			optimized(t, m)
			if add.IsInstr() || fmt.Sprint(add, entry, slices.Collect(add.Users())) != "<erased> <erased> []" || m.Verify() != nil {
				t.Errorf("@%s still has %v in %v: %v", name, add, entry, m.Verify())
			}
			edit(entry, add)
			if err := fmt.Sprint(m.Verify()); !strings.Contains(err, "has been erased") || !strings.Contains(err, lineOf(edit)) {
				t.Errorf("an edit of @%s at %s gives %v", name, lineOf(edit), err)
			}
		}
	}
}

// Each step is followed by a question, so that the index of users must follow it and cannot be made afresh.
func TestUsersFollowEdits(t *testing.T) {
	s := newSample(t)
	spare, at := s.v["spare"], s.b["one"].AtEnd()
	var load gyre.Value
	for i, step := range []struct {
		edit  func()
		users int
	}{
		{func() {}, 0},
		{func() { load = at.Load(s.m.Ptr(), s.v["p"]) }, 0},
		{func() { s.v["p"].ReplaceUses(spare) }, 1},
		{func() { at.Store(spare, s.m.Const().GEP(s.m.Int(8), spare, s.m.Int(8).Int(1))) }, 3},
		{func() { load.SetOperand(0, s.v["p"]) }, 2},
		{func() { load.SetOperand(0, spare) }, 3},
		{func() { s.m.MarkUsed(spare) }, 4},
		{func() { s.v["counts"].ReplaceUses(spare) }, 6},
		{func() { s.m.Global("holder", s.m.Ptr().Zero()).SetInitializer(spare) }, 7},
		{func() { s.m.Lookup("holder").Erase() }, 6},
		{func() { s.f.Address().Erase() }, 2},
	} {
		step.edit()
		if users := slices.Collect(spare.Users()); len(users) != step.users {
			t.Errorf("after step %d the users are %v; want %d", i, users, step.users)
		}
	}
	if err := s.m.Verify(); err != nil {
		t.Error(err)
	}
}

func TestNamesAreFoundAfreshAfterOptimising(t *testing.T) {
	w := newBench()
	w.m.Global("unused", w.i32.Zero()).With(gyre.LinkOnceODR, gyre.Comdat{Name: "group"})
	w.m.MarkUsed(w.f.Address())
	w.m.MarkUsed(w.m.Global("kept", w.i32.Zero()))
	if list := w.m.Lookup("llvm.used"); list.ElemType().Len() != 2 || len(list.Initializer().Operands()) != 2 {
		t.Errorf("llvm.used holds %v", list.Initializer())
	}
	optimized(t, w.finish())
	w.f.With(gyre.Comdat{Name: "group", Selection: gyre.SelectLargest})
	requireText(t, w.m, "$group = comdat largest")
}

func TestEverythingPrintsItself(t *testing.T) {
	w := newBench()
	before := w.b.Add(w.x, w.x).Named("sum").Before()
	got := fmt.Sprintln(w.b, "|", before, "|", w.m.Const(), gyre.Builder{}, gyre.RemarkMissed, gyre.MergeMin, []gyre.Property{
		gyre.StringAttr{Key: "k", Value: "v"}, gyre.OnArg{Index: 1, Attr: gyre.ByVal.Of(w.i32)}, gyre.OnResult{Attr: gyre.NonNull},
		gyre.OnFailure(gyre.Acquire), gyre.InRange{End: 8}, gyre.Comdat{}, gyre.Comdat{Name: "f", Selection: gyre.SelectAny},
		gyre.Personality(w.f.Address()), gyre.Prefix(w.i32.Zero()), gyre.Prologue(w.i32.Zero()), gyre.Attachment{Kind: "note", Node: w.m.Tuple()},
	}, slices.Collect(parse(t, fill).Func("fill").Loops()), gyre.Loop{})
	const want = `at the end of %entry in @f | before %sum in @f | among the constants  missed min ["k"="v" argument 1: byval(i32) result: nonnull ` +
		"on failure: acquire inrange(0, 8) comdat comdat($f) any personality ptr @f prefix i32 0 prologue i32 0 !note !0 = !{}] [@fill, loop %loop] \n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
