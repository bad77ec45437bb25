package gyre_test

import (
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

// A bench is a module with the function i32 @f(i32 %x, ptr %p), whose entry block is open.
type bench struct {
	m    *gyre.Module
	f    gyre.Func
	b    gyre.Builder
	i32  gyre.Type
	x, p gyre.Value
}

func newBench() bench {
	m := gyre.NewModule("test", "x86_64-pc-linux-gnu")
	f := m.Declare("f", m.Int(32), m.Int(32), m.Ptr())
	return bench{m, f, f.NewBlock("entry"), m.Int(32), f.Param(0).Named("x"), f.Param(1).Named("p")}
}

func (w bench) finish() *gyre.Module {
	if !w.b.Block().Ended() {
		w.b.Ret(w.x)
	}
	return w.m
}

func requireText(t *testing.T, m *gyre.Module, pieces ...string) {
	t.Helper()
	text := m.String()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("there is no %q in\n%s", piece, text)
		}
	}
}

// examples/rebuild makes every instruction, constant and property. These are the builder's shorthands and defaults.
func TestBuilding(t *testing.T) {
	for want, build := range map[string]func(w bench){
		"load volatile i32, ptr %p, align 1":            func(w bench) { w.b.Load(w.i32, w.p).With(gyre.Volatile, gyre.Align(1)) },
		"load i32, ptr %p, align 4":                     func(w bench) { w.b.Load(w.i32, w.p).With(gyre.Acquire).Without(gyre.Acquire, gyre.Align(8)) },
		"acq_rel acquire, align 4":                      func(w bench) { w.b.CmpXchg(w.p, w.x, w.x, gyre.AcqRel) },
		"release monotonic, align 4":                    func(w bench) { w.b.CmpXchg(w.p, w.x, w.x, gyre.Release) },
		"add ptr %p, i32 %x seq_cst, align 4":           func(w bench) { w.b.AtomicRMW(gyre.RMWAdd, w.p, w.x, gyre.SeqCst) },
		"getelementptr i32, ptr %p, i32 %x":             func(w bench) { w.b.GEP(w.i32, w.p, w.x).Without(gyre.InBounds) },
		"{ [3 x i32] }, ptr %p, i32 0, i32 0, i32 2":    func(w bench) { w.b.Field(w.m.Struct(w.i32.Array(3)), w.p, 0, 2) },
		"sext i32 %x to i64":                            func(w bench) { w.b.Resize(w.b.Resize(w.x, w.i32, false), w.m.Int(64), true) },
		"zext i32 %x to i64":                            func(w bench) { w.b.Resize(w.x, w.m.Int(64), false) },
		"trunc i32 %x to i8":                            func(w bench) { w.b.Resize(w.x, w.m.Int(8), true) },
		"fneg nnan half 0xH3E00":                        func(w bench) { w.b.FNeg(w.m.Primitive(gyre.HalfKind).Float(1.5)).With(gyre.NoNaNs) },
		"insertelement <2 x i32> poison, i32 %x, i64 1": func(w bench) { w.b.Insert(w.i32.Vector(2).Poison(), 1, w.x) },
		"@llvm.sadd.with.overflow.i32(i32 %x, i32 %x)":  func(w bench) { w.b.Intrinsic(gyre.SAddOverflow, w.x, w.x) },
		"= notail call fastcc noundef i32 @f(i32 %x, ptr nonnull byval(i32) align 4 %p)": func(w bench) {
			call := w.b.Call(w.f, w.x, w.p).With(gyre.Tail, gyre.NoTail, gyre.OnResult{Attr: gyre.NoUndef})
			call.With(gyre.OnArg{Index: 1, Attr: gyre.ByVal.Of(w.i32)}, gyre.OnArg{Index: 1, Attr: gyre.NonNull}, gyre.OnArg{Index: 1, Attr: gyre.Align(4)})
			w.f.With(gyre.FastCC)
		},
		"ptr noalias dereferenceable(8) %p":      func(w bench) { w.p.With(gyre.Dereferenceable(4), gyre.NoAlias, gyre.Dereferenceable(8)) },
		"insertvalue { i32, ptr } %0, ptr %p, 1": func(w bench) { w.b.Aggregate(w.m.Struct(w.i32, w.m.Ptr()), w.x, w.p) },
		"@g = global { i32 } { i32 1 }":          func(w bench) { w.m.Global("g", w.m.Const().Aggregate(w.m.Struct(w.i32), w.i32.Int(1))) },
		"$f = comdat any":                        func(w bench) { w.f.With(gyre.LinkOnceODR, gyre.Comdat{}) },
		"@self = internal constant %node { ptr getelementptr inbounds (%node, ptr @self, i32 0, i32 1), i32 7 }": func(w bench) {
			node := w.m.NamedStruct("node")
			list := node.Array(2)
			self := w.m.DeclareGlobal("self", node, gyre.Internal, gyre.Constant)
			sizeless := list.Size()
			node.SetBody(w.m.Struct(w.m.Ptr(), w.i32))
			self.SetInitializer(node.Aggregate(w.m.Const().Field(node, self, 1), w.i32.Int(list.Size()-sizeless-25)))
		},
		"@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @a, ptr null }, { i32, ptr, ptr } { i32 2, ptr @b": func(w bench) {
			w.m.AddConstructor(w.m.Declare("a", w.m.Void()), 1)
			w.m.AddConstructor(w.m.Declare("b", w.m.Void()), 2)
		},
		"@llvm.global_dtors = appending": func(w bench) { w.m.AddDestructor(w.m.Declare("a", w.m.Void()), 65535) },
		`[ptr addrspacecast (ptr addrspace(1) @g to ptr)], section "llvm.metadata"`: func(w bench) {
			w.m.MarkUsed(w.m.DeclareGlobal("g", w.i32, gyre.AddrSpace(1)))
		},
		`!{i32 8, !"PIC Level", i32 2}`: func(w bench) { w.m.AddModuleFlag("PIC Level", w.i32.Int(2).AsMetadata(), gyre.MergeMin) },
		`!{!"branch_weights", i32 9, i32 1}`: func(w bench) {
			w.b.Select(w.m.Bool(true), w.x, w.x).With(w.m.BranchWeights(9, 1))
		},
		"%a = phi i32 [ %x, %entry ]\n  %b = phi": func(w bench) {
			next := w.f.NewBlock("next")
			w.b.Br(next.Block())
			next.Ret(w.x)
			next.Block().AtEnd().Phi(w.i32).Named("a").AddIncoming(w.x, w.b.Block())
			next.Block().AtStart().Phi(w.i32).Named("b").AddIncoming(w.x, w.b.Block())
		},
		"No predecessors!": func(w bench) { // code after a return is no second body
			w.b.Ret(w.b.Call(w.m.Func("f"), w.x, w.p))
			w.f.NewBlock("").Ret(w.x)
		},
	} {
		w := newBench()
		build(w)
		requireText(t, w.finish(), want)
		if err := w.m.WriteBitcode(io.Discard); err != nil {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestTypeTagsKeepAccessesApart(t *testing.T) {
	for other, forwarded := range map[string]bool{"any float": true, "any int": false, "any": false} {
		m := gyre.NewModule("test", "x86_64-pc-linux-gnu")
		i32, tag := m.Int(32), m.TypeTag("mine", "any", "int")
		f := m.Declare("f", i32, m.Ptr(), m.Ptr())
		b := f.NewBlock("")
		b.Store(i32.Int(1), f.Param(0)).With(tag)
		b.Store(i32.Int(2), f.Param(1)).With(m.TypeTag("mine", strings.Fields(other)...))
		b.Ret(b.Load(i32, f.Param(0)).With(tag))
		if text := optimized(t, m).String(); strings.Contains(text, "ret i32 1") != forwarded {
			t.Errorf("with a store of %s between:\n%s", other, text)
		}
	}
}

func TestHintsAndProcessorSteerTheVectoriser(t *testing.T) {
	for _, c := range []struct {
		target gyre.Target
		hints  gyre.LoopHints
		want   string
	}{
		{gyre.Target{}, gyre.LoopHints{MustProgress: true}, "store <4 x i32>"},
		{gyre.Target{CPU: "haswell"}, gyre.LoopHints{}, "store <8 x i32>"},
		{gyre.Target{Features: "+avx2"}, gyre.LoopHints{}, "store <8 x i32>"},
		{gyre.Target{}, gyre.LoopHints{Vectorize: true, VectorWidth: 16, Interleave: 1}, "store <16 x i32>"},
		{gyre.Target{}, gyre.LoopHints{VectorWidth: 1, Unroll: 1}, "llvm.loop.unroll.disable"},
	} {
		m := gyre.NewModule("test", "x86_64-pc-linux-gnu")
		m.SetTarget(c.target)
		i32 := m.Int(32)
		f := m.Declare("fill", m.Void(), m.Ptr())
		entry, loop, done := f.NewBlock("entry"), f.NewBlock("loop"), f.NewBlock("done")
		entry.Br(loop.Block())
		i := loop.Phi(i32)
		next := loop.AddNSW(i, i32.Int(1))
		i.AddIncoming(i32.Zero(), entry.Block())
		i.AddIncoming(next, loop.Block())
		loop.Store(i, loop.GEP(i32, f.Param(0), i))
		loop.CondBr(loop.Compare(gyre.SLT, next, i32.Int(4096)), loop.Block(), done.Block())
		loop.Block().Terminator().With(m.LoopHints(c.hints))
		done.RetVoid()
		requireText(t, optimized(t, m), c.want)
	}
}

func TestTargets(t *testing.T) {
	m := gyre.NewModule("test", "mill-unknown-none")
	if err := m.Verify(); err == nil || !strings.Contains(err.Error(), "build_test.go:") || !strings.Contains(err.Error(), "data layout") {
		t.Errorf("an unknown architecture gives %v", err)
	}
	m.SetTarget(gyre.Target{DataLayout: "E-p:16:16"})
	if err := m.Verify(); err != nil || m.Ptr().Size() != 2 {
		t.Errorf("with a layout, a pointer has %d bytes: %v", m.Ptr().Size(), err)
	}
	m.SetTarget(gyre.Target{Triple: "wasm32-wasi"})
	if got := m.Target(); got.Triple != "wasm32-unknown-wasi" || m.Ptr().Size() != 4 {
		t.Errorf("a new triple gives %+v", got)
	}

	m = parse(t, "target triple = \"mill\"\ndefine void @f() {\n  ret void\n}")
	if err := m.Optimize(t.Context(), gyre.Options{}); err == nil || !strings.Contains(err.Error(), "test.ll: the triple") || m.Verify() != nil {
		t.Errorf("optimising for an unknown architecture gives %v", err)
	}

	for _, m := range []*gyre.Module{parse(t, "target triple = \"x86_64\"\n@g = global i64 8"), optimized(t, parse(t, "@g = global i64 8"))} {
		if m.SetTarget(gyre.Target{Triple: "wasm32"}); !strings.Contains(fmt.Sprint(m.Verify()), "layout cannot change") {
			t.Errorf("code for one layout has been given another:\n%v", m)
		}
	}

	w := newBench()
	w.m.SetTarget(gyre.Target{CPU: "znver3", Features: "avx2, -fma"})
	w.m.SetTarget(w.m.Target())
	clone, err := w.finish().Clone()
	if err != nil {
		t.Fatal(err)
	}
	requireText(t, clone, `{ "target-cpu"="znver3" "target-features"="+avx2,-fma" }`)
	later := clone.Declare("later", clone.Void())
	if later.NewBlock("").RetVoid(); !later.Has(gyre.StringAttr{Key: "target-cpu", Value: "znver3"}) {
		t.Errorf("a later function has %v", later.Properties())
	}
}

func TestPaddingIsNotGuessed(t *testing.T) {
	for fields, guessed := range map[[2]int]bool{{1, 64}: true, {64, 32}: true, {64, 128}: true, {64, 64}: false, {8, 32}: false} {
		for _, use := range []func(*gyre.Module, gyre.Type) error{
			func(m *gyre.Module, pair gyre.Type) error { pair.Array(2).Size(); return m.Verify() },
			func(m *gyre.Module, pair gyre.Type) error { pair.Offset(1); return m.Verify() },
			func(m *gyre.Module, _ gyre.Type) error { return m.Optimize(t.Context(), gyre.Options{}) },
		} {
			for _, triple := range []string{"", gyre.HostTriple()} {
				m := gyre.NewModule("test", "")
				pair := m.Struct(m.Int(fields[0]), m.Int(fields[1]))
				m.SetTarget(gyre.Target{Triple: triple})
				if err := use(m, pair); (err != nil) != (guessed && triple == "") || err != nil && !strings.Contains(err.Error(), "HostTriple") {
					t.Errorf("%v for %q gives %v", pair, triple, err)
				}
			}
		}
	}
}

// Each mistake is on one line, which the error must give.
func TestEveryGuardGivesItsLine(t *testing.T) {
	var zero gyre.Builder
	other := func(w bench) gyre.Builder { return w.m.Declare("g", w.m.Void()).NewBlock("") }
	global := func(w bench) gyre.Value { return w.m.Global("g", w.i32.Zero()) }
	pinned := func(w bench) gyre.Block { return w.f.NewBlock("").Block().Address().Block() }
	ended := func(w bench) gyre.Block { return w.finish().Func("f").Entry() }
	for _, c := range []struct {
		want    string
		mistake func(w bench)
	}{
		{"a builder is missing", func(w bench) { zero.Add(w.x, w.x) }},
		{"a builder is missing", func(w bench) { zero.Store(gyre.Value{}, w.p) }},
		{"a builder is missing", func(w bench) { zero.Br(w.b.Block()) }},
		{"a builder is missing", func(w bench) { w.m.Func("typo").NewBlock("").Call(w.f, w.x, w.p) }},
		{"a value is missing", func(w bench) { gyre.Value{}.AddIncoming(w.x, w.b.Block()) }},
		{"a value is missing", func(w bench) { gyre.Value{}.ReplaceUses(w.x) }},
		{"a value is missing", func(w bench) { w.m.Lookup("typo").SetInitializer(w.i32.Zero()) }},
		{"a block is missing", func(w bench) { gyre.Block{}.MoveAfter(w.b.Block()) }},
		{"has ended already; erase", func(w bench) { ended(w).AtEnd().Unreachable() }},
		{"has ended already; erase", func(w bench) { ended(w).AtEnd().Clone(ended(w).Terminator()) }},
		{"cannot end before", func(w bench) { w.b.Add(w.x, w.x).Before().Unreachable() }},
		{"has a body already", func(w bench) { w.finish().Declare("f", w.i32, w.i32, w.m.Ptr()).NewBlock("").Ret(w.x) }},
		{"has a body already", func(w bench) { w.finish().Func("f").NewBlock("start").Ret(w.x) }},
		{"has a body already", func(w bench) { w.b.Ret(w.x); w.f.NewBlock("entry").Ret(w.x) }},
		{"terminator", func(w bench) { w.f.NewBlock("open").Add(w.x, w.x) }},
		{"another function", func(w bench) { other(w).Add(w.x, w.x) }},
		{"no instruction of @g", func(w bench) { other(w).Move(w.b.Add(w.x, w.x)) }},
		{"gives no value", func(w bench) { w.b.Freeze(w.b.Store(w.x, w.p)) }},
		{"no arithmetic", func(w bench) { w.b.Binary(gyre.OpLoad, w.x, w.x) }},
		{"no conversion", func(w bench) { w.b.Convert(gyre.OpAdd, w.x, w.i32) }},
		{"no conversion", func(w bench) { w.b.Cast("zxet", w.x, w.i32) }},
		{"fcmp cannot make", func(w bench) { w.b.Compare(gyre.FOLT, w.x, w.x) }},
		{"0 is no gyre.Predicate", func(w bench) { w.b.Compare(0, w.x, w.x) }},
		{"has no member 2", func(w bench) { w.b.Field(w.i32.Array(2), w.p, 2) }},
		{"has no member 2", func(w bench) { w.b.Extract(w.i32.Vector(2).Zero(), 2) }},
		{"a mask is a vector", func(w bench) { w.b.Shuffle(w.x, w.x, w.x) }},
		{"a count is an integer", func(w bench) { w.b.AllocaN(w.i32, w.p) }},
		{"does not take [ptr]", func(w bench) { w.b.Intrinsic(gyre.Memcpy, w.p) }},
		{"no function type", func(w bench) { w.b.CallAs(w.i32, w.p) }},
		{"where token is needed", func(w bench) { w.b.CleanupPad(w.x) }},
		{"a load cannot release", func(w bench) { w.b.Load(w.i32, w.p).With(gyre.Release) }},
		{"%x is no constant", func(w bench) { w.m.Const().Add(w.x, w.x) }},
		{"mul cannot be a constant", func(w bench) { w.m.Const().Mul(w.i32.Zero(), w.i32.Zero()) }},
		{"this cannot be a constant", func(w bench) { w.m.Const().Load(w.i32, global(w)) }},
		{"exact does not suit", func(w bench) { w.b.Add(w.x, w.x).With(gyre.Exact) }},
		{"constant does not suit", func(w bench) { w.f.With(gyre.Constant) }},
		{"nsw does not suit", func(w bench) { w.m.Const().Convert(gyre.OpTrunc, w.i32.Int(1), w.m.Int(8)).With(gyre.NSW) }},
		{"exclude each other", func(w bench) { w.f.With(gyre.DLLImport | gyre.DLLExport) }},
		{"has no properties", func(w bench) { w.i32.Zero().With(gyre.NSW) }},
		{"a property is nil", func(w bench) { w.f.With(nil) }},
		{"no power of two", func(w bench) { w.b.Load(w.i32, w.p).With(gyre.Align(3)) }},
		{"Align 4 does not suit", func(w bench) { w.b.Add(w.x, w.x).With(gyre.Align(4)) }},
		{"is not atomic", func(w bench) { w.b.Load(w.i32, w.p).With(gyre.SingleThread) }},
		{"Linkage internal does not suit", func(w bench) { w.x.With(gyre.Internal) }},
		{"localexec does not suit", func(w bench) { w.f.With(gyre.LocalExec) }},
		{"address space cannot change", func(w bench) { global(w).With(gyre.AddrSpace(1)) }},
		{"no address space -1", func(w bench) { w.m.PtrIn(-1) }},
		{"is no attribute", func(w bench) { w.f.With(gyre.Attr("noinlne")) }},
		{"is no attribute", func(w bench) { w.f.With(gyre.Attr("argmemonly")) }},
		{"is no attribute", func(w bench) { w.f.With(gyre.OnResult{Attr: gyre.Volatile}) }},
		{"nonnull does not suit type i32", func(w bench) { w.x.With(gyre.NonNull) }},
		{"has no parameter 2", func(w bench) { w.f.With(gyre.OnArg{Index: 2, Attr: gyre.NonNull}) }},
		{"has no argument 2", func(w bench) { w.b.Call(w.f, w.x, w.p).With(gyre.OnArg{Index: 2, Attr: gyre.NonNull}) }},
		{"no calling convention", func(w bench) { w.f.With(gyre.CallConv("fsatcc")) }},
		{"has the selection any", func(w bench) { w.f.With(gyre.Comdat{}, gyre.Comdat{Selection: gyre.SelectLargest}) }},
		{"a declaration must be external", func(w bench) { w.m.DeclareGlobal("g", w.i32, gyre.Internal) }},
		{"with another type", func(w bench) { w.m.DeclareGlobal("f", w.i32) }},
		{"exists already", func(w bench) { w.m.Alias("f", w.i32, global(w)) }},
		{"exists already", func(w bench) { global(w).Rename("f") }},
		{"are fixed", func(w bench) { w.f.Address().Rename("llvm.f") }},
		{"where i32 is needed", func(w bench) { global(w).SetInitializer(w.m.Bool(true)) }},
		{"takes parameters", func(w bench) { w.m.AddConstructor(w.f, 1) }},
		{"is still used", func(w bench) { w.b.Load(w.i32, global(w)).Operand(0).Erase() }},
		{"has been erased", func(w bench) { g := global(w); g.Erase(); w.b.Load(w.i32, g) }},
		{"cannot replace", func(w bench) { global(w).ReplaceUses(w.p) }},
		{"where i32 is needed", func(w bench) { w.b.Add(w.x, w.x).SetOperand(1, w.p) }},
		{"has no operand 2", func(w bench) { w.b.Add(w.x, w.x).Operand(2) }},
		{"until it has ended", func(w bench) { w.b.Add(w.x, w.x).Split("") }},
		{"has no successor 0", func(w bench) { ended(w).SetSuccessor(0, w.b.Block()) }},
		{"still branched to", func(w bench) { b := w.f.NewBlock("").Block(); w.b.Br(b); b.Erase() }},
		{"is still used by", func(w bench) { b := w.f.NewBlock(""); w.b.Ret(b.Add(w.x, w.x)); b.Block().Erase() }},
		{"has no address", func(w bench) { w.b.Block().Address() }},
		{"cannot hold itself", func(w bench) { w.m.NamedStruct("s").SetBody(w.m.Struct(w.m.NamedStruct("s").Array(1))) }},
		{"has a body already", func(w bench) { w.m.NamedStruct("s").SetBody(w.m.Struct()).SetBody(w.m.Struct()) }},
		{"has no size", func(w bench) { w.b.Alloca(w.m.NamedStruct("s")) }},
		{"more than one type", func(w bench) { w.m.Primitive(gyre.IntKind) }},
		{"a tuple is needed", func(w bench) { w.f.With(gyre.Attachment{Kind: "note", Node: w.m.MetadataString("")}) }},
		{"other than dbg", func(w bench) { w.f.With(gyre.Attachment{Kind: "dbg", Node: w.m.Tuple()}) }},
		{"no distinct tuple", func(w bench) { w.m.Tuple(gyre.Metadata{}).SetOperand(0, w.m.Tuple()) }},
		{"either fully or", func(w bench) { w.m.LoopHints(gyre.LoopHints{Unroll: 2, UnrollFully: true}) }},
		{"layout cannot change", func(w bench) { w.m.SetTarget(gyre.Target{Triple: "wasm32"}) }},
		{`did you mean "skylake"`, func(w bench) { w.m.SetTarget(gyre.Target{CPU: "skylak"}) }},
		{"a value is missing", func(w bench) { w.b.Block().Terminator().With(w.m.BranchWeights(1, 2)) }},
		{"a value is missing", func(w bench) { w.m.Func("typo").With(gyre.Personality(w.f.Address())) }},
		{"a value is missing", func(w bench) { gyre.Value{}.With(gyre.Cold, gyre.OnArg{Attr: gyre.ByVal.Of(w.i32)}) }},
		{"@g has been erased", func(w bench) { b := other(w); b.Block().Func().Address().Erase(); b.RetVoid() }},
		{"or its body has", func(w bench) { b := other(w); b.Block().Func().EraseBody(); b.RetVoid() }},
		{"has been erased", func(w bench) { b := w.f.NewBlock("").Block(); b.Erase(); w.finish(); b.IsReachable() }},
		{"address is taken", func(w bench) { pinned(w); w.f.EraseBody() }},
		{"address is taken", func(w bench) { w.f.CloneBlocks([]gyre.Block{pinned(w)}, gyre.Mapping{}) }},
		{"%x belongs to another", func(w bench) { other(w).Block().Func().CloneBlocks([]gyre.Block{ended(w)}, gyre.Mapping{}) }},
		{"listed twice", func(w bench) { w.f.CloneBlocks([]gyre.Block{ended(w), ended(w)}, gyre.Mapping{}) }},
		{"cannot replace", func(w bench) { global(w).ReplaceUses(w.m.InlineAsm(gyre.Asm{})) }},
		{"takes a function", func(w bench) { w.m.Global("h", w.m.Reference(gyre.OpDSOLocalEquivalent, global(w))) }},
		{"alias cannot be of the type", func(w bench) { w.m.Alias("a", w.m.Void(), global(w)) }},
		{"no function type", func(w bench) { w.m.IFunc("a", w.i32, w.f.Address()) }},
		{"void has no size", func(w bench) { w.b.GEP(w.m.Void(), w.p) }},
		{"does not have 0 members", func(w bench) { w.m.NamedStruct("s").Aggregate() }},
		{"has no constants", func(w bench) { w.m.Primitive(gyre.X86AMXKind).Zero() }},
		{"no array of", func(w bench) { w.m.Primitive(gyre.X86AMXKind).Array(2) }},
		{"zero byte", func(w bench) { w.f.With(gyre.StringAttr{Key: "a", Value: "\x00"}) }},
		{"and DIAssignID", func(w bench) { w.b.Store(w.x, w.p).With(gyre.Attachment{Kind: "DIAssignID", Node: w.m.Tuple()}) }},
		{"chosen already", func(w bench) { w.m.SetTarget(gyre.Target{CPU: "k8"}); w.m.SetTarget(gyre.Target{CPU: "k6"}) }},
	} {
		w := newBench()
		c.mistake(w)
		err := w.finish().Verify()
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), lineOf(c.mistake)) {
			t.Errorf("the error is %v; want %q at %s", err, c.want, lineOf(c.mistake))
		}
	}
}

func lineOf(f any) string {
	pc := reflect.ValueOf(f).Pointer()
	file, line := runtime.FuncForPC(pc).FileLine(pc)
	return fmt.Sprintf("%s:%d:", file, line)
}

// LLVM lays out the copy of a byval argument by what the call says, and looks for it by what the callee says.
func TestCallsPassByValAsTheCalleeExpects(t *testing.T) {
	w := newBench()
	early, late := w.m.Declare("early", w.m.Void(), w.m.Ptr()), w.m.Declare("late", w.m.Void(), w.m.Ptr(), w.m.Ptr())
	early.Param(0).With(gyre.ByVal.Of(w.i32), gyre.Align(32), gyre.NoUndef)
	w.b.Call(early, w.p)
	w.b.Call(late, w.p, w.p)
	late.Param(0).With(gyre.Align(8))
	late.Param(1).With(gyre.Align(16), gyre.ByVal.Of(w.i32))
	requireText(t, w.finish(), "@early(ptr byval(i32) align 32 %p)", "@late(ptr %p, ptr byval(i32) align 16 %p)")
	early.Param(0).Without(gyre.Align(32), gyre.ByVal.Of(w.i32))
	requireText(t, w.m, "@early(ptr %p)")
}
