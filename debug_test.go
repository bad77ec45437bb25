package gyre_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gyre/gyre"
	"github.com/gyre/gyre/internal/llvmtest"
)

// describedProgram builds this, with every kind of debug type and variable.
//
//	 1  struct Node { int value; Node *next; short pair[2]; Colour colour; union { int bits; float real; }; Twice *f; char *text; };
//	 2  Node head = {7, &head, {1, 2}, Green, 1.0f, twice, "hi"};
//	 3  int twice(int x) {
//	 4    int y = x + x;
//	 5    return y; }
//	10  int main() {
//	11    static int calls = 5;
//	12    int n = head.value;
//	13    { double n = 2.5;
//	14      calls = twice(outer n); }
//	15    return twice(calls) - 28; }
func describedProgram() *gyre.Module {
	m := gyre.NewModule("list.c", gyre.HostTriple())
	file := m.SourceFile("list.c", gyre.LangC)
	i16, i32 := m.Int(16), m.Int(32)
	layout := m.Struct(i32, m.Ptr(), i16.Array(2), i32, m.Float(), m.Ptr(), m.Ptr())

	integer := m.DebugBasic("int", i32, gyre.AsSigned)
	node := m.DebugStruct("Node", layout)
	node.AddField("value", integer, 0).
		AddField("next", m.DebugPointer(node), 1).
		AddField("pair", m.DebugArray(m.DebugBasic("short", i16, gyre.AsSigned), 2), 2).
		AddField("colour", m.DebugEnum("Colour", integer, map[string]int64{"Red": 0, "Green": -1}), 3).
		AddField("", m.DebugUnion("", i32).AddField("bits", integer).AddField("real", m.DebugBasic("float", m.Float(), gyre.AsFloat)), 4).
		AddField("f", m.DebugPointer(m.DebugTypedef("Twice", m.DebugFunc(integer, integer))), 5).
		AddField("text", m.DebugPointer(m.DebugBasic("char", m.Int(8), gyre.AsChar)), 6)

	twice := m.Declare("mangled_twice", i32, i32)
	body := twice.Describe("twice", file.At(3, 5), integer)
	b := twice.NewBlock("entry")
	x := b.Alloca(i32)
	b.Store(twice.Param(0), x)
	b.DebugDeclare(body.At(3, 15).NewParam("x", integer), x)
	b = b.At(body.At(4, 13))
	y := b.Add(b.Load(i32, x), b.Load(i32, x))
	b.DebugValue(body.At(4, 7).NewVariable("y", integer), y)
	b.At(body.At(5, 3)).Ret(y)

	pair := i16.Array(2).Aggregate(i16.Int(1), i16.Int(2))
	head := m.Global("head", layout.Aggregate(i32.Int(7), m.Ptr().Zero(), pair, i32.Int(-1), m.Float().Float(1), twice.Address(), m.CString("hi")))
	head.Describe("head", file.At(2, 6), node)

	main := m.Declare("main", i32)
	body = main.Describe("main", file.At(10, 5), integer)
	calls := m.Global("main.calls", i32.Int(5)).Describe("calls", body.At(11, 14), integer)
	b = main.NewBlock("entry").At(body.At(12, 7))
	b.Store(head, b.GEP(layout, head, i32.Int(0), i32.Int(1)))
	outer, inner := b.Alloca(i32), b.Alloca(m.Double())
	b.DebugDeclare(b.Location().NewVariable("n", integer), outer)
	b.Store(b.Load(i32, head), outer)
	block := body.At(13, 3).NewScope()
	b = b.At(block.At(13, 12))
	b.DebugDeclare(b.Location().NewVariable("n", m.DebugBasic("double", m.Double(), gyre.AsFloat)), inner)
	b.Store(m.Double().Float(2.5), inner)
	b = b.At(block.At(14, 13))
	b.Store(b.Call(twice, b.Load(i32, outer)), calls)
	b = b.At(body.At(15, 3))
	b.Ret(b.Sub(b.Call(twice, b.Load(i32, calls)), i32.Int(28)))
	return m
}

func bitcodeOf(t *testing.T, m *gyre.Module) string {
	t.Helper()
	var stored strings.Builder
	if err := m.WriteBitcode(&stored); err != nil {
		t.Fatal(err)
	}
	return stored.String()
}

func optimized(t *testing.T, m *gyre.Module) *gyre.Module {
	t.Helper()
	if err := m.Optimize(t.Context(), gyre.Options{Pipeline: "default<O2>"}); err != nil {
		t.Fatal(err)
	}
	return m
}

// requireValidDebugInfo has gyre and LLVM each read a module in both forms, and LLVM check the DWARF that it makes of it.
func requireValidDebugInfo(t *testing.T, m *gyre.Module) {
	t.Helper()
	for _, form := range []string{m.String(), bitcodeOf(t, m)} {
		parse(t, form)
		if text := llvmtest.Run(t, form, "opt", "-passes=verify", "-S"); !strings.Contains(text, "DISubprogram") {
			t.Errorf("LLVM has dropped the debug info:\n%s", text)
		}
		object := llvmtest.Run(t, form, "llc", "-filetype=obj")
		llvmtest.Run(t, object, "llvm-dwarfdump", "--verify", "-")
	}
}

func TestDebugInfoIsValid(t *testing.T) {
	requireValidDebugInfo(t, describedProgram())
	requireValidDebugInfo(t, optimized(t, describedProgram()))
}

func TestDebuggerShowsTheSource(t *testing.T) {
	const head = `{value = 7, next = 0x… <head>, pair = {1, 2}, colour = Green, {bits = 1065353216, real = 1}, f = 0x… <twice>, text = 0x… "hi"}`
	for name, test := range map[string]struct {
		m      *gyre.Module
		script []string // a command, and what it must print
	}{
		"plain": {describedProgram(), []string{
			"break list.c:14", "line 14", "run", "main () at list.c:14", "print n", "= 2.5", "print calls", "= 5", "print *head.next", head,
			"step", "twice (x=7) at list.c:4", "next", "", "print y", "= 14", "whatis twice", "int (int)", "whatis head.f", "Twice *",
			"tbreak 15", "", "continue", "list.c:15", "print n", "= 7", "continue", "exited normally",
		}},
		"optimised": {optimized(t, parse(t, bitcodeOf(t, describedProgram()))), []string{
			"break twice", "", "run", "twice (x=7) at list.c:4", "backtrace", "main () at list.c:14", "print head", head,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			program := filepath.Join(t.TempDir(), "list")
			llvmtest.Run(t, bitcodeOf(t, test.m), "clang", "-x", "ir", "-", "-o", program)
			args, want := []string{"-batch", "-nx", "-iex", "set debuginfod enabled off", program}, ""
			for i := 0; i < len(test.script); i += 2 {
				args, want = append(args, "-ex", test.script[i]), want+test.script[i+1]+"…"
			}
			printed, err := exec.CommandContext(t.Context(), llvmtest.Program(t, "gdb", "gdb"), args...).CombinedOutput()
			if err != nil {
				t.Fatalf("gdb: %v\n%s", err, printed)
			}
			rest := string(printed)
			for part := range strings.SplitSeq(want, "…") {
				var found bool
				if _, rest, found = strings.Cut(rest, part); !found {
					t.Fatalf("gdb did not print %q in its turn:\n%s", part, printed)
				}
			}
		})
	}
}

// LLVM refuses a call with no location that could be inlined from one described function into another.
func TestCallsNeedNoLocation(t *testing.T) {
	m := describedProgram()
	i32, file := m.Int(32), m.SourceFile("more.c", gyre.LangC)
	for _, describeFirst := range []bool{true, false} {
		f := m.Declare(fmt.Sprint("f", describeFirst), i32)
		if describeFirst {
			f.Describe("early", file.At(1, 0), gyre.DebugType{})
		}
		b := f.NewBlock("entry")
		call := b.Call(m.Func("mangled_twice"), i32.Int(1))
		b.Ret(b.CallPointer(i32, m.Func("mangled_twice").Address(), call))
		if describeFirst {
			call.SetLocation(gyre.Location{})
		} else {
			f.Describe("late", file.At(2, 0), gyre.DebugType{})
		}
		if got := call.Location().String(); got != "more.c:0" {
			t.Errorf("the call is at %q, want line 0", got)
		}
	}
	// A described function is inlined into one that is not, and that one into another that is.
	plain := m.Declare("plain", i32, i32)
	b := plain.NewBlock("entry")
	b.Ret(b.Call(m.Func("mangled_twice"), plain.Param(0)))
	outer := m.Declare("outer", i32, i32)
	b = outer.NewBlock("entry").At(outer.Describe("outer", file.At(3, 0), gyre.DebugType{}).At(4, 0))
	b.Ret(b.Call(plain, outer.Param(0)))
	requireValidDebugInfo(t, m)
	requireValidDebugInfo(t, optimized(t, m))
}

func TestLocationsAreRead(t *testing.T) {
	m := optimized(t, parse(t, describedProgram().String()))
	main := m.Func("main")
	if at := main.Location(); at.String() != "list.c:10" || at.FuncName() != "main" || at != main.Address().Location() {
		t.Errorf("main is at %v, in %q", at, at.FuncName())
	}
	var got []string
	for block := range main.Blocks() {
		for v := range block.Instrs() {
			if at := v.Location(); at.InlinedAt() != (gyre.Location{}) {
				got = append(got, fmt.Sprintf("%v in %v, at %v in %v", at, at.Scope(), at.InlinedAt(), at.InlinedAt().Scope()))
				// Code and variables may be added in the scope of an inlined copy.
				b := v.Before().At(at)
				b.DebugValue(at.NewVariable("extra", m.DebugBasic("int", m.Int(32), gyre.AsSigned)), b.Add(v.Operands()[0], v.Operands()[0]))
			} else if v.Opcode() == "load" {
				got = append(got, fmt.Sprint(v.Operands()[0].Location(), " read at ", at.File(), " ", at.Line(), " ", at.Column()))
			}
		}
	}
	want := "list.c:2 read at list.c 12 7\nlist.c:4:13 in twice, at list.c:14:13 in main, from line 13\nlist.c:4:13 in twice, at list.c:15:3 in main"
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s\nwant\n%s\nin\n%v", strings.Join(got, "\n"), want, main)
	}
	requireValidDebugInfo(t, m)
}

func TestLocationsOfClangAreRead(t *testing.T) {
	directory := t.TempDir()
	source := filepath.Join(directory, "sum.c")
	if err := os.WriteFile(source, []byte("void g(int);\nvoid f(int n) {\n  for (int i = 0; i < n; i++)\n    g(i);\n}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	m := parse(t, llvmtest.Run(t, "", "clang", "-g", "-fdebug-compilation-dir="+directory, "-S", "-emit-llvm", "-o", "-", source))
	var got []string
	for loop := range m.Func("f").Loops() {
		got = append(got, loop.Location().String())
	}
	if want := source + ":3:3"; len(got) != 1 || got[0] != want {
		t.Errorf("the loops are at %q, want %s", got, want)
	}
	// What is added joins clang's compile unit.
	m.Global("added", m.Int(8).Zero()).Describe("added", m.SourceFile("other.c", gyre.LangC).At(1, 1), m.DebugBasic("bool", m.Int(1), gyre.AsBool))
	if units := strings.Count(m.String(), "DICompileUnit"); units != 1 {
		t.Errorf("the module has %d compile units", units)
	}
	requireValidDebugInfo(t, m)
}

func TestValuesOfALoopInAnotherFile(t *testing.T) {
	m := gyre.NewModule("count", "x86_64-pc-linux-gnu")
	i64 := m.Int(64)
	size := m.DebugEnum("Size", m.DebugBasic("size", i64, gyre.AsUnsigned), map[string]int64{"Most": -1})
	f := m.DeclareVariadic("count", m.Void(), i64)
	body := f.Describe("count", m.SourceFile("count.c", gyre.LangC).At(1, 1), gyre.DebugType{})
	macro := body.InFile(m.SourceFile("macro.h", gyre.LangC)).At(7, 1<<16)
	entry, loop, exit := f.NewBlock("entry"), f.NewBlock("loop").At(macro), f.NewBlock("exit")
	entry.DebugValue(body.At(1, 12).NewParam("n", size), f.Param(0))
	entry.Br(loop.Block())
	i := loop.Phi(i64)
	next := loop.Add(i, i64.Int(1))
	loop.Call(m.Declare("use", m.Void(), i64), i)
	loop.CondBr(loop.Cmp("ult", next, f.Param(0)), loop.Block(), exit.Block())
	i.Before().DebugValue(macro.NewVariable("i", size), i)
	i.AddIncoming(i64.Zero(), entry.Block())
	i.AddIncoming(next, loop.Block())
	exit.RetVoid()
	if got := next.Location().String(); got != "macro.h:7" {
		t.Errorf("the sum is at %s", got)
	}
	requireValidDebugInfo(t, m)
	object := llvmtest.Run(t, optimized(t, m).String(), "llc", "-filetype=obj")
	dwarf := llvmtest.Run(t, object, "llvm-dwarfdump", "-")
	for _, want := range []string{`("macro.h")`, "(18446744073709551615)", "DW_TAG_formal_parameter", "DW_TAG_unspecified_parameters"} {
		if !strings.Contains(dwarf, want) {
			t.Errorf("%s is not in\n%s", want, dwarf)
		}
	}
}

func TestWindowsGetsCodeView(t *testing.T) {
	m := gyre.NewModule("f", "x86_64-pc-windows-msvc")
	f := m.Declare("f", m.Void())
	f.NewBlock("entry").At(f.Describe("f", m.SourceFile("f.c", gyre.LangC).At(1, 1), gyre.DebugType{}).At(2, 1)).RetVoid()
	if assembly := llvmtest.Run(t, m.String(), "llc"); !strings.Contains(assembly, ".cv_loc") {
		t.Errorf("there is no CodeView in\n%s", assembly)
	}
}

func TestDebugHandlesPrintThemselves(t *testing.T) {
	m := describedProgram()
	integer := m.DebugBasic("int", m.Int(32), gyre.AsSigned)
	got := fmt.Sprint(m.DebugFunc(gyre.DebugType{}, m.DebugArray(m.DebugPointer(m.DebugStruct("", m.Struct())), 3), integer),
		m.Func("main").Location().NewVariable("v", integer), m.SourceFile("a.c", gyre.LangC), gyre.LangGo, gyre.AsBool)
	if want := "func([3]*struct, int) void v a.c DW_LANG_Go DW_ATE_boolean"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A debugFixture is a described function that is being built.
type debugFixture struct {
	*gyre.Module
	f          gyre.Func
	b          gyre.Builder
	file, body gyre.Scope
	i32        gyre.Type
	integer    gyre.DebugType
	v          gyre.DebugVariable
}

func newDebugFixture() debugFixture {
	m := gyre.NewModule("test", "x86_64-pc-linux-gnu")
	x := debugFixture{Module: m, file: m.SourceFile("test.c", gyre.LangC), i32: m.Int(32), f: m.Declare("f", m.Void())}
	x.integer = m.DebugBasic("int", x.i32, gyre.AsSigned)
	x.b, x.body = x.f.NewBlock("entry"), x.f.Describe("f", x.file.At(1, 1), gyre.DebugType{})
	x.v = x.body.At(2, 1).NewVariable("v", x.integer)
	return x
}

func TestDebugMistakesSayWhere(t *testing.T) {
	for want, mistake := range map[string]func(x debugFixture){
		"@v is described, but":   func(x debugFixture) { x.DeclareGlobal("v", x.i32).Describe("v", x.file.At(1, 1), x.integer) },
		"a function is missing":  func(x debugFixture) { gyre.Func{}.Describe("g", x.file.At(1, 1), x.integer) },
		"a value is missing":     func(x debugFixture) { gyre.Value{}.SetLocation(x.body.At(1, 1)) },
		"a scope is missing":     func(x debugFixture) { gyre.Scope{}.InFile(x.file) },
		"location is missing":    func(x debugFixture) { gyre.Location{}.NewParam("p", x.integer) },
		"List has no fields yet": func(x debugFixture) { x.DebugArray(x.DebugStruct("List", x.NamedStruct("List")), 1) },
		"but its catchswitch": func(x debugFixture) {
			x.f.NewBlock("").CatchSwitch(x.Primitive(gyre.TokenKind).Zero(), []gyre.Block{x.f.NewBlock("").Block()}, gyre.Block{}).Before().DebugValue(x.v, x.i32.Zero())
		},
		"needs a path":           func(x debugFixture) { x.SourceFile("", gyre.LangC) },
		"needs a language":       func(x debugFixture) { x.SourceFile("a", 0) },
		"no line -1":             func(x debugFixture) { x.file.At(-1, 0) },
		"described already":      func(x debugFixture) { x.f.Describe("f", x.file.At(1, 1), x.integer) },
		"@g is described, but":   func(x debugFixture) { x.Declare("g", x.i32).Describe("g", x.file.At(1, 1), x.integer) },
		"a location is missing":  func(x debugFixture) { x.b.At(newDebugFixture().body.At(1, 1)) },
		"in the scope of a file": func(x debugFixture) { x.b.At(x.file.At(1, 1)) },
		"see Func.Describe":      func(x debugFixture) { x.file.At(1, 1).NewVariable("v", x.integer) },
		"is a file, where":       func(x debugFixture) { x.file.InFile(x.file) },
		"a file is missing":      func(x debugFixture) { x.body.InFile(x.body) },
		"and not of @g":          func(x debugFixture) { x.Declare("g", x.i32).NewBlock("").At(x.body.At(1, 1)) },
		"and not of @h":          func(x debugFixture) { x.Declare("h", x.i32).NewBlock("").DebugValue(x.v, x.i32.Zero()) },
		"is no instruction":      func(x debugFixture) { x.i32.Zero().SetLocation(x.body.At(1, 1)) },
		"a builder is missing":   func(x debugFixture) { gyre.Builder{}.DebugValue(x.v, x.i32.Zero()) },
		"a variable is missing":  func(x debugFixture) { x.b.DebugValue(gyre.DebugVariable{}, x.i32.Zero()) },
		"needs a name":           func(x debugFixture) { x.body.At(1, 1).NewVariable("", x.integer) },
		"outermost scope":        func(x debugFixture) { x.body.At(1, 1).NewScope().At(1, 1).NewParam("p", x.integer) },
		"type is missing":        func(x debugFixture) { x.body.At(1, 1).NewParam("p", gyre.DebugType{}) },
		"has ended already":      func(x debugFixture) { x.b.RetVoid(); x.b.DebugValue(x.v, x.i32.Zero()) },
		"but i8 takes 1":         func(x debugFixture) { x.b.DebugValue(x.v, x.Int(8).Zero()) },
		"keep it in memory":      func(x debugFixture) { x.b.DebugValue(x.v, x.Struct(x.i32).Zero()) },
		`"v" takes 4 bytes`:      func(x debugFixture) { x.b.DebugDeclare(x.v, x.b.Alloca(x.Int(8))) },
		"at another address": func(x debugFixture) {
			x.b.DebugDeclare(x.v, x.b.Alloca(x.i32))
			x.b.DebugDeclare(x.v, x.b.Alloca(x.i32))
		},
		"also be in memory":     func(x debugFixture) { x.b.DebugValue(x.v, x.i32.Zero()); x.b.DebugDeclare(x.v, x.b.Alloca(x.i32)) },
		"also be given a value": func(x debugFixture) { x.b.DebugDeclare(x.v, x.b.Alloca(x.i32)); x.b.DebugValue(x.v, x.i32.Zero()) },
		"is no global variable": func(x debugFixture) { x.f.Address().Describe("g", x.file.At(1, 1), x.integer) },
		`"g" takes 4 bytes`:     func(x debugFixture) { x.Global("g", x.Int(8).Zero()).Describe("g", x.file.At(1, 1), x.integer) },
		"is no encoding":        func(x debugFixture) { x.DebugBasic("t", x.i32, 0) },
		"cannot be read as":     func(x debugFixture) { x.DebugBasic("t", x.i32, gyre.AsFloat) },
		"no array of -1":        func(x debugFixture) { x.DebugArray(x.integer, -1) },
		"can point to one":      func(x debugFixture) { x.DebugArray(x.DebugFunc(x.integer), 1) },
		"cannot have \"A\"":     func(x debugFixture) { x.DebugEnum("E", x.integer, map[string]int64{"A": 1 << 31}) },
		"or unsigned integer":   func(x debugFixture) { x.DebugEnum("E", x.DebugPointer(x.integer), nil) },
		"can be added only to":  func(x debugFixture) { x.integer.AddField("a", x.integer, 0) },
		"takes indices":         func(x debugFixture) { x.DebugStruct("S", x.Struct(x.i32)).AddField("a", x.integer) },
		"has no member 1":       func(x debugFixture) { x.DebugStruct("S", x.Struct(x.i32)).AddField("a", x.integer, 1) },
		"but ptr takes 8":       func(x debugFixture) { x.DebugStruct("S", x.Struct(x.Ptr())).AddField("a", x.integer, 0) },
		"holds its own":         func(x debugFixture) { u := x.DebugUnion("U", x.i32); u.AddField("a", x.DebugArray(u, 1)) },
	} {
		x := newDebugFixture()
		mistake(x)
		x.b.RetVoid()
		if err := x.WriteText(io.Discard); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "debug_test.go:") {
			t.Errorf("the error is %v; want %q and the caller's line", err, want)
		}
	}
}

// With no target, i64 is aligned to 4 bytes. A debugger would look for the field there, and clang put it at 8.
func TestDebugTypesNeedTheFinalLayout(t *testing.T) {
	for _, describe := range []func(m *gyre.Module){
		func(m *gyre.Module) { m.DebugStruct("S", m.Struct(m.Int(8), m.Int(64))) },
		func(m *gyre.Module) { m.DebugPointer(gyre.DebugType{}) },
		func(m *gyre.Module) { m.DebugBasic("address", m.Ptr(), gyre.AsUnsigned) },
		func(m *gyre.Module) { m.DebugBasic("long double", m.Primitive(gyre.X86FP80Kind), gyre.AsFloat) },
	} {
		for triple, want := range map[string]string{"": "a triple first", "x86_64-linux-gnu": "layout has changed"} {
			m := gyre.NewModule("test", triple)
			describe(m)
			m.SetTarget(gyre.Target{Triple: "i686-linux-gnu"})
			if err := m.Verify(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "debug_test.go:") {
				t.Errorf("the error is %v; want %q and the caller's line", err, want)
			}
		}
	}
}

func TestDebugStructIsCompletedLater(t *testing.T) {
	x := newDebugFixture()
	layout := x.NamedStruct("List")
	list := x.DebugStruct("List", layout)
	link := x.DebugPointer(list)
	layout.SetBody(x.Struct(x.i32, x.Struct(x.Int(8), x.Ptr())))
	list.AddField("next", link, 1, 1)
	x.DeclareGlobal("first", layout).Describe("first", x.file.At(1, 1), list).SetInitializer(layout.Zero())
	x.b.At(x.body.At(2, 1)).RetVoid()
	if text := x.String(); !strings.Contains(text, `name: "List", size: 192`) || !strings.Contains(text, "size: 64, offset: 128") {
		t.Errorf("the struct is wrong in\n%s", text)
	}
	requireValidDebugInfo(t, x.Module)
}

func TestDescribedModulesAreClonedAndLinked(t *testing.T) {
	clone, err := describedProgram().Clone()
	if err != nil {
		t.Fatal(err)
	}
	other := gyre.NewModule("other", clone.Target().Triple)
	f := other.Declare("f", other.Int(32))
	body := f.Describe("f", other.SourceFile("other.go", gyre.LangGo).At(1, 1), gyre.DebugType{})
	b := f.NewBlock("entry").At(body.At(2, 1))
	b.Ret(b.Call(other.Declare("main", other.Int(32))))
	linked, err := gyre.Link(clone, other)
	if err != nil {
		t.Fatal(err)
	}
	requireValidDebugInfo(t, linked)
	requireValidDebugInfo(t, optimized(t, linked))
}

// Every method is called with zero arguments, on a zero handle and on a real one.
func TestNoDebugHandlePanics(t *testing.T) {
	x := newDebugFixture()
	for _, handle := range []any{x.file, x.body, x.file.At(1, 1), x.body.At(1, 1), x.integer, x.v} {
		for _, subject := range []reflect.Value{reflect.ValueOf(handle), reflect.Zero(reflect.TypeOf(handle))} {
			for _, method := range subject.Methods() {
				var args []reflect.Value
				for param := range method.Type().Ins() {
					args = append(args, reflect.Zero(param))
				}
				if method.Type().IsVariadic() {
					args = args[:len(args)-1]
				}
				method.Call(args)
			}
		}
	}
	if err := x.Verify(); err == nil || strings.Contains(err.Error(), "runtime error") {
		t.Errorf("the first mistake is %v", err)
	}
}
