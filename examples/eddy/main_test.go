package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

// tool returns the path of a program. If it is missing the test is skipped, or under CI fails.
func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is needed under CI: %v", name, err)
	} else if err != nil {
		t.Skipf("skipping: %s is not installed", name)
	}
	return path
}

// build compiles a file to an executable. Any optimising is gyre's: clang only generates the code.
func build(t *testing.T, path string, optimize bool) string {
	t.Helper()
	var module strings.Builder
	if _, err := run(t.Context(), path, options{optimize: optimize, triple: gyre.HostTriple()}, &module, io.Discard); err != nil {
		t.Fatal(err)
	}
	executable := filepath.Join(t.TempDir(), "program")
	clang := exec.CommandContext(t.Context(), tool(t, "clang-22"), "-Wno-override-module", "-x", "ir", "-", "-o", executable)
	clang.Stdin = strings.NewReader(module.String())
	if complaints, err := clang.CombinedOutput(); err != nil || len(complaints) > 0 {
		t.Fatalf("clang: %v\n%s", err, complaints)
	}
	return executable
}

// expectRun runs a file in the interpreter and natively, both as it is and optimised. want is all that it writes to either stream.
func expectRun(t *testing.T, path, want string, wantStatus int) {
	compare := func(t *testing.T, got string, status int) {
		if got != want || status != wantStatus {
			t.Errorf("the program exits with %d after\n%s\nwant %d after\n%s", status, got, wantStatus, want)
		}
	}
	for level, optimize := range map[string]bool{"O0": false, "O2": true} {
		t.Run("interpreted-"+level, func(t *testing.T) {
			var printed strings.Builder
			status, err := run(t.Context(), path, options{optimize: optimize, interpret: true, triple: gyre.HostTriple()}, &printed, &printed)
			if err != nil {
				t.Fatal(err)
			}
			compare(t, printed.String(), status)
		})
		t.Run("native-"+level, func(t *testing.T) {
			program := exec.CommandContext(t.Context(), build(t, path, optimize))
			printed, err := program.CombinedOutput()
			if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
				t.Fatal(err)
			}
			compare(t, string(printed), program.ProcessState.ExitCode())
		})
	}
}

func TestPrograms(t *testing.T) {
	paths, err := filepath.Glob("programs/*.eddy")
	if err != nil || len(paths) == 0 {
		t.Fatalf("there are no programs: %v", err)
	}
	statuses := map[string]int{"overrun.eddy": 1}
	for _, path := range paths {
		want, err := os.ReadFile(strings.TrimSuffix(path, ".eddy") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) { expectRun(t, path, string(want), statuses[name]) })
	}
}

func TestEdges(t *testing.T) {
	const path = "100%s.eddy" // a name is text, and no format
	for name, test := range map[string]struct {
		source, want string
		status       int
	}{
		"empty":           {"", "", 0},
		"negative index":  {"[1, 2][-1] = 3;", path + ":1:7: index -1 is out of bounds for length 2\n", 1},
		"string index":    {`print(""[0]);`, path + ":1:9: index 0 is out of bounds for length 0\n", 1},
		"negative length": {"let a = [0; -3];", path + ":1:9: length -3 is negative\n", 1},
		"division by 0":   {"print(7 % 0);", path + ":1:9: 7 cannot be divided by 0\n", 1},
		"overflow":        {"print((9223372036854775807 + 1) / -1);", path + ":1:33: -9223372036854775808 cannot be divided by -1\n", 1},
		"operators":       {`print(-7 / 2, -7 % 2, 10 - 2 - 3 * 2, !(1 >= 2), 2 <= 1, "a" != "ab", "%d", "é"[0], len([0; 0]));`, "-3 -1 2 true false true %d 195 0\n", 0},
		"short circuits":  {"let a = []int; print(len(a) > 0 && a[0] > 0, len(a) == 0 || a[0] > 0);", "false true\n", 0},
		"order":           {"let n = 0; let f = fn() -> int { n = n + 1; return n; }; print(n - f(), [f(), f()][1], n);", "-1 3 3\n", 0},
		"shadowing":       {"let x = 1; if true { let x = x + 1; print(x); } print(x);", "2\n1\n", 0},
		"nested closures": {"let x = 1; let f = fn() -> fn() { return fn() { x = x + 1; }; }; f()(); print(x);", "2\n", 0},
		"early returns":   {"fn f() { for i in 0..9 { print(i); return; print(9); } while true { return; } } f();", "0\n", 0},
		"dead code":       {"fn f(b: bool) { if b { return; } else { return; } print(1); } f(true); print(2);", "2\n", 0},
		"padding":         {"struct P { a: bool, b: int } let x = [P(true, 1), P(false, 2)]; print(x[1].a, x[1].b);", "false 2\n", 0},
		"names of C":      {"struct S { f: fn() -> S, n: int } fn main() -> S { return S(main, 4); } fn exit() { print(main().f().n); } exit();", "4\n", 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.WriteFile(path, []byte(test.source), 0o600); err != nil {
				t.Fatal(err)
			}
			expectRun(t, path, test.want, test.status)
		})
	}
}

func TestErrorsSayWhere(t *testing.T) {
	for source, want := range map[string]string{
		`print("a);`:                             "1:7: literal not terminated",
		`print("\x00");`:                         "1:7: a string cannot hold a zero byte",
		"print(9223372036854775808);":            "1:7: 9223372036854775808 is no int",
		"let x = 1\nprint(x);":                   "2:1: expected ';', but found 'print'",
		"while true {":                           "1:13: expected '}', but found the end of the file",
		"let if = 1;":                            "1:5: expected a name",
		"let x = ;":                              "1:9: expected a value",
		"fn f(x: 1) {}":                          "1:9: expected a type",
		"1 + 2;":                                 "1:1: this value is not used",
		"fn f(x: T) {}":                          "1:9: there is no struct T",
		"struct T {}":                            "1:8: T needs a field",
		"struct T { a: U } struct U { b: T }":    "1:8: T holds itself",
		"struct T { a: int, a: int }":            "1:20: a is declared twice",
		"struct T { a: int } struct T {}":        "1:28: T is declared twice",
		"fn f(x: int) { let x = 1; }":            "1:20: x is declared twice",
		"let x = 1; fn f() { print(x); }":        "1:27: x is not declared",
		"let x = len;":                           "1:9: len can only be called",
		"let x = print();":                       "1:14: this call returns nothing",
		"let x = [1, true];":                     "1:13: expected int, but found bool",
		"let x = [1] == [1];":                    "1:9: == does not work on []int",
		"print(fn(x: int) {});":                  "1:7: print does not work on fn(int)",
		"1();":                                   "1:1: a call does not work on int",
		"print(len());":                          "1:10: the number of arguments is 0, and must be 1",
		"print(1.x);":                            "1:8: int has no field x",
		`"abc"[0] = 1;`:                          "1:1: this cannot be assigned to",
		"struct T { a: int } T(1).a = 2;":        "1:21: this cannot be assigned to",
		"fn f() -> int { if true { return 1; }}": "1:38: a return is missing",
		"fn f() -> int { return; }":              "1:17: expected int, but found nothing",
		"return;":                                "1:1: this return is outside any function",
	} {
		if _, err := analyze("test.eddy", source); err == nil || !strings.HasPrefix(err.Error(), "test.eddy:"+want) {
			t.Errorf("%s\ngives %v\nwant %s", source, err, want)
		}
	}
}

func TestUnsuitableTargets(t *testing.T) {
	for triple, want := range map[string]string{"i686-linux-gnu": "pointers of 4 bytes", "": "triple", "abacus": "no architecture"} {
		if _, err := run(t.Context(), "programs/shapes.eddy", options{triple: triple}, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("for %q the error is %v, want %q", triple, err, want)
		}
	}
}

// A step is a command for gdb, and what that must print, in which … stands for any text.
type step struct{ command, want string }

func expectSession(t *testing.T, executable string, steps ...step) {
	t.Helper()
	args, want := []string{"-batch", "-nx", "-iex", "set debuginfod enabled off", executable}, ""
	for _, s := range steps {
		args, want = append(args, "-ex", s.command), want+s.want+"…"
	}
	printed, err := exec.CommandContext(t.Context(), tool(t, "gdb"), args...).CombinedOutput()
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
}

func TestDebuggerStepsAndPrints(t *testing.T) {
	expectSession(t, build(t, "programs/shapes.eddy", false),
		step{"break shapes.eddy:19", "line 19"},
		step{"run", "main () at programs/shapes.eddy:19\n19\tprint(door.name, area(door));"},
		step{"print gate", `$1 = {name = {length = 4, text = 0x… "gate"}, filled = true, low = {x = 1, y = 2}, high = {x = 6, y = 11}}`},
		step{"step", "area (box=...) at programs/shapes.eddy:6"},
		step{"next", "7\t    let height"},
		step{"print width", "$2 = 3\n"},
		step{"print box.high", "$3 = {x = 4, y = 9}"},
		step{"finish", "Value returned is $4 = 21"},
		step{"continue", "exited normally"})
}

func TestDebuggerSeesCapturedVariables(t *testing.T) {
	expectSession(t, build(t, "programs/closures.eddy", false),
		step{"break closures.eddy:6", "line 6"},
		step{"ignore 1 3", ""},
		step{"run", "closure () at programs/closures.eddy:6"},
		step{"info locals", "count = 20\nstep = 10\n"},
		step{"break visit", ""},
		step{"continue", "closures.eddy:17"},
		step{"print *numbers.data@numbers.length", "{1, 2, 3}"})
}

func TestDebuggerFollowsOptimisedCode(t *testing.T) {
	expectSession(t, build(t, "programs/overrun.eddy", true),
		step{"set breakpoint pending on", ""},
		step{"break exit", ""},
		step{"run", "is out of bounds"},
		step{"backtrace", "sum (…) at programs/overrun.eddy:5…main () at programs/overrun.eddy:12"})
}
