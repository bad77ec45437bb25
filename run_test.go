package gyre_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gyre/gyre"
)

const runLibrary = `
@stdin = external global ptr
declare i32 @putchar(i32)
declare i32 @puts(ptr)
declare i32 @getchar()
declare ptr @fgets(ptr, i32, ptr)
declare i64 @fread(ptr, i64, i64, ptr)
declare i64 @read(i32, ptr, i64)
declare i64 @write(i32, ptr, i64)
declare i32 @atexit(ptr)
declare void @exit(i32)
declare void @_exit(i32)
declare void @abort()
declare void @free(ptr)
declare void @llvm.trap()
declare void @missing()
`

// withMain parses a main whose lines are separated by semicolons.
func withMain(t *testing.T, header, lines string) *gyre.Module {
	t.Helper()
	return parse(t, runLibrary+header+"\ndefine i32 @main(i32 %argc, ptr %argv) {\n"+strings.ReplaceAll(lines, "; ", "\n")+"\n}")
}

func TestRunGivesMainItsWordsAndStreams(t *testing.T) {
	m := withMain(t, "", `%at = getelementptr ptr, ptr %argv, i32 2; %word = load ptr, ptr %at; call i32 @puts(ptr %word)
		%c = call i32 @getchar(); call i32 @putchar(i32 %c)
		%buffer = alloca [16 x i8]; %in = load ptr, ptr @stdin
		call ptr @fgets(ptr %buffer, i32 16, ptr %in); call i32 @puts(ptr %buffer)
		%pairs = call i64 @fread(ptr %buffer, i64 2, i64 2, ptr %in); call i64 @write(i32 2, ptr %buffer, i64 %pairs)
		%n = call i64 @read(i32 0, ptr %buffer, i64 16); call i64 @write(i32 1, ptr %buffer, i64 %n)
		%end = call i32 @getchar(); %status = sub i32 %argc, %end; ret i32 %status`)
	before := m.String()
	for range 2 {
		var out, errs strings.Builder
		outcome, err := m.Run(t.Context(), gyre.RunOptions{CommandLine: []string{"a", "b"}, Stdin: strings.NewReader("line\n1234rest"), Stdout: &out, Stderr: &errs})
		if err != nil || outcome.Status != 4 || outcome.Result != m.Int(32).Int(4) || out.String() != "b\nline\n\nrest" || errs.String() != "12" {
			t.Errorf("status %d, %v, printed %q and %q", outcome.Status, err, &out, &errs)
		}
	}
	if m.String() != before {
		t.Error("the run changed the module")
	}
}

func TestRunCallsAnyFunction(t *testing.T) {
	m := parse(t, `define {i128, double, ptr, <2 x i8>} @f(i128 %x, double %y, ptr %p) {
  %square = mul i128 %x, %x
  %half = fmul double %y, 0.5
  %a = insertvalue {i128, double, ptr, <2 x i8>} {i128 0, double 0.0, ptr null, <2 x i8> <i8 7, i8 7>}, i128 %square, 0
  %b = insertvalue {i128, double, ptr, <2 x i8>} %a, double %half, 1
  %c = insertvalue {i128, double, ptr, <2 x i8>} %b, ptr %p, 2
  ret {i128, double, ptr, <2 x i8>} %c
}`)
	wide, pair, text := m.Int(128), m.Int(8).Vector(2), m.CString("text")
	args := []gyre.Value{wide.Int(-9), m.Double().Float(3), text}
	outcome, err := m.Run(t.Context(), gyre.RunOptions{Func: "f", Args: args})
	want := m.Struct(wide, m.Double(), m.Ptr(), pair).Aggregate(wide.Int(81), m.Double().Float(1.5), text, pair.Int(7))
	if err != nil || outcome != (gyre.Outcome{Result: want}) {
		t.Errorf("got %v, %v; want %v", outcome, err, want)
	}
	nothing := func(gyre.Machine, []uint64) (uint64, error) { return 0, nil }
	for want, options := range map[string]gyre.RunOptions{
		"does not define a function @main": {},
		"takes 3 arguments, not 2":         {Func: "f", Args: args[:2]},
		"argument 1 of @f":                 {Func: "f", Args: []gyre.Value{args[0], m.Func("f").Param(1), text}},
		"argument 2 of @f":                 {Func: "f", Args: []gyre.Value{args[0], args[1], {}}},
		"only for main":                    {Func: "f", Args: args, CommandLine: []string{"x"}},
		"negative":                         {Func: "f", Args: args, MaxSteps: -1},
		"would never be called":            {Func: "f", Args: args, Externals: map[string]gyre.HostFunc{"f": nothing}},
		"is nil":                           {Func: "f", Args: args, Externals: map[string]gyre.HostFunc{"g": nil}},
	} {
		if _, err := m.Run(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRunEndsAsAProcessDoes(t *testing.T) {
	header := `
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @C, ptr null}]
@llvm.global_dtors = appending global [2 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @E, ptr null}, {i32, ptr, ptr} {i32 2, ptr @D, ptr null}]
`
	for name, code := range map[string]string{"A": "65", "B": "66", "C": "67", "D": "68", "E": "69"} {
		header += "define void @" + name + "() {\ncall i32 @putchar(i32 " + code + ")\nret void\n}\n"
	}
	for end, want := range map[string]string{"ret i32 3": "CBADE", "call void @exit(i32 3); unreachable": "CBADE", "call void @_exit(i32 3); unreachable": "C"} {
		var out strings.Builder
		outcome, err := withMain(t, header, "call i32 @atexit(ptr @A); call i32 @atexit(ptr @B); "+end).Run(t.Context(), gyre.RunOptions{Stdout: &out})
		if err != nil || outcome.Status != 3 || out.String() != want {
			t.Errorf("%s: status %d, %v, printed %q; want %q", end, outcome.Status, err, &out, want)
		}
	}
}

func TestRunSaysWhatWentWrongAndWhere(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range []struct {
		lines string
		kind  error
		want  string
	}{
		{"%zero = sub i32 %argc, 1; %q = sdiv i32 1, %zero; ret i32 %q", gyre.ErrUndefined, "division by zero, in @main at: %q = sdiv i32 1, %zero"},
		{"ret i32 poison", gyre.ErrUndefined, "what main returns is poison"},
		{"call void @missing(); ret i32 0", gyre.ErrUnsupported, "@missing is not defined, and the interpreter does not have it, in @main at: call void @missing()"},
		{"call void @abort(); unreachable", gyre.ErrAborted, "at: call void @abort()"},
		{"call void @llvm.trap(); unreachable", gyre.ErrAborted, "traps"},
		{"br label %l; l:; br label %l", gyre.ErrLimit, "more than 200000 steps"},
		{"alloca [4000000 x i8]; ret i32 0", gyre.ErrLimit, "more than 1 MiB"},
		{"%c = call i32 @getchar(); ret i32 %c", broken, "at: %c = call i32 @getchar()"},
	} {
		_, err := withMain(t, "", c.lines).Run(t.Context(), gyre.RunOptions{MaxSteps: 200_000, MaxMemory: 1 << 20, Stdin: iotest.ErrReader(broken)})
		if !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %v: %s", c.lines, err, c.kind, c.want)
		}
	}

	m := gyre.NewModule("built", "")
	b := m.Declare("main", m.Int(32)).NewBlock("")
	b.Ret(b.Load(m.Int(32), m.Ptr().Zero()))
	if _, err := m.Run(t.Context(), gyre.RunOptions{}); !errors.Is(err, gyre.ErrUndefined) || !strings.Contains(err.Error(), "run_test.go:") {
		t.Errorf("the error does not name the call that built the load: %v", err)
	}
}

func TestRunGivesTheSourceLine(t *testing.T) {
	m := gyre.NewModule("built", "")
	main := m.Declare("main", m.Int(32))
	scope := main.Describe("main", m.SourceFile("/src/prog.x", gyre.LangC).At(1, 1), gyre.DebugType{})
	b := main.NewBlock("").At(scope.At(7, 3))
	b.Ret(b.Load(m.Int(32), m.Ptr().Zero()))
	if _, err := m.Run(t.Context(), gyre.RunOptions{}); !errors.Is(err, gyre.ErrUndefined) || !strings.Contains(err.Error(), "prog.x:7:3: ") {
		t.Errorf("got %v", err)
	}
}

func TestRunCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	externals := map[string]gyre.HostFunc{"missing": func(gyre.Machine, []uint64) (uint64, error) { cancel(); return 0, nil }}
	_, err := withMain(t, "", "call void @missing(); br label %l; l:; br label %l").Run(ctx, gyre.RunOptions{Externals: externals, MaxSteps: 1e7})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExternalsStandInForARuntime(t *testing.T) {
	m := withMain(t, "@word = constant [3 x i8] c\"abc\"\ndeclare ptr @upper(ptr, i64)\ndeclare i32 @floor32(double)",
		"%s = call ptr @upper(ptr @word, i64 3); call i32 @puts(ptr %s); call void @free(ptr %s); %r = call i32 @floor32(double -2.5); ret i32 %r")
	var printed []byte
	var kept gyre.Machine
	externals := map[string]gyre.HostFunc{
		"upper": func(machine gyre.Machine, args []uint64) (uint64, error) {
			text, readErr := machine.Read(args[0], args[1])
			address, err := machine.Malloc(args[1])
			return address, errors.Join(readErr, err, machine.Write(address, bytes.ToUpper(text)))
		},
		"puts": func(machine gyre.Machine, args []uint64) (_ uint64, err error) {
			kept = machine
			printed, err = machine.Read(args[0], 3)
			return 0, err
		},
		"floor32": func(_ gyre.Machine, args []uint64) (uint64, error) {
			return uint64(int64(math.Floor(math.Float64frombits(args[0])))), nil
		},
	}
	outcome, err := m.Run(t.Context(), gyre.RunOptions{Externals: externals})
	if err != nil || outcome.Result != m.Int(32).Int(-3) || string(printed) != "ABC" {
		t.Errorf("got %v, %v and %q", outcome, err, printed)
	}
	if _, err := kept.Malloc(1); err == nil {
		t.Error("a machine works after its run")
	}

	externals["puts"] = func(machine gyre.Machine, args []uint64) (uint64, error) {
		return 0, machine.Write(args[0], []byte("long"))
	}
	if _, err := m.Run(t.Context(), gyre.RunOptions{Externals: externals}); !errors.Is(err, gyre.ErrUndefined) || !strings.Contains(err.Error(), "@puts") {
		t.Errorf("a write out of bounds gives %v", err)
	}
	externals["puts"] = func(_ gyre.Machine, args []uint64) (uint64, error) { return args[1], nil }
	if _, err := m.Run(t.Context(), gyre.RunOptions{Externals: externals}); err == nil || !strings.Contains(err.Error(), "run_test.go:") {
		t.Errorf("a panic gives %v", err)
	}
	for call, kind := range map[string]error{"void @missing(i128 1)": gyre.ErrUnsupported, "i128 @missing()": gyre.ErrUnsupported, "void @missing(i8 undef)": gyre.ErrUndefined} {
		_, err := withMain(t, "", "call "+call+"; ret i32 0").Run(t.Context(), gyre.RunOptions{Externals: map[string]gyre.HostFunc{"missing": externals["floor32"]}})
		if !errors.Is(err, kind) {
			t.Errorf("%s: got %v, want %v", call, err, kind)
		}
	}
}
