package coro_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func TestPasses(t *testing.T) { passtest.Run(t) }

func compile(t *testing.T, path string, flags ...string) string {
	t.Helper()
	return llvmtest.Run(t, "", "clang", append(flags, "-w", "-std=c++20", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", path, "-o", "-")...)
}

func lower(t *testing.T, source, level string, options pass.Options) string {
	t.Helper()
	m := passtest.Parse(t, source)
	passes, err := pipeline.Parse("default<"+level+">", m.Triple)
	if err == nil {
		_, err = passes.Run(t.Context(), m, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	return asm.ModuleText(m)
}

// run has clang's back end, and none of its passes, make a program of some IR; and returns what that prints.
func run(t *testing.T, source string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	llvmtest.Run(t, source, "clang", "--driver-mode=g++", "-O1", "-Xclang", "-disable-llvm-passes", "-pthread", "-x", "ir", "-", "-o", program)
	output, err := exec.CommandContext(t.Context(), program).Output()
	if err != nil {
		t.Errorf("the program fails: %v", err)
	}
	return string(output)
}

func code(t *testing.T, source string) []string {
	t.Helper()
	numbers := regexp.MustCompile(`(?m)^(;|!|attributes|declare).*\n|,? ![\w.]+ !\d+|[#!]\d+`)
	return strings.FieldsFunc(numbers.ReplaceAllString(llvmtest.Run(t, source, "opt", "-S", "-strip-debug"), ""), func(r rune) bool { return r == '\n' })
}

func TestProgramsPrintTheSame(t *testing.T) {
	for name, want := range passtest.Samples(t, "testdata/programs/*.out") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := "testdata/programs/" + strings.TrimSuffix(name, ".out") + ".cpp"
			plain, described, verified := compile(t, path, "-O2"), compile(t, path, "-O2", "-g"), pass.Options{VerifyEach: true}
			optimised := lower(t, described, "O2", verified)
			for variant, lowered := range map[string]string{
				"optnone -g": lower(t, compile(t, path, "-O0", "-g"), "O0", verified),
				"-O0":        lower(t, plain, "O0", verified),
				"-O2 -g":     optimised,
				"-Oz":        lower(t, plain, "Oz", verified),
			} {
				if got := run(t, lowered); got != want {
					t.Errorf("%s prints\n%s\nwant\n%s", variant, got, want)
				}
			}
			if diff := cmp.Diff(code(t, lower(t, plain, "O2", pass.Options{})), code(t, optimised)); diff != "" {
				t.Errorf("-g changes the code (-plain +with -g):\n%s", diff)
			}
			if lower(t, described, "O2", pass.Options{Workers: 1}) != lower(t, described, "O2", pass.Options{Workers: 8}) {
				t.Error("the output depends on the number of workers")
			}
		})
	}
}

func TestLLVMFinishesWhatIsHalfDone(t *testing.T) {
	want, err := os.ReadFile("testdata/programs/exceptions.out")
	if err != nil {
		t.Fatal(err)
	}
	source := compile(t, "testdata/programs/exceptions.cpp", "-O2")
	ours := passtest.Case{Source: source, Passes: "coro-early,coro-split"}.Unchecked(t).Module
	theirs := llvmtest.Run(t, source, "opt", "-S", "-passes=coro-early,cgscc(coro-split)")
	for order, lowered := range map[string]string{
		"gyre, then opt": llvmtest.Run(t, asm.ModuleText(ours), "opt", "-S", "-O1"),
		"opt, then gyre": lower(t, theirs, "O2", pass.Options{VerifyEach: true}),
	} {
		if got := run(t, lowered); got != string(want) {
			t.Errorf("%s: prints\n%s\nwant\n%s", order, got, want)
		}
	}
}

func TestNestedGeneratorsAllocateNothing(t *testing.T) {
	lowered := lower(t, compile(t, "testdata/programs/nested.cpp", "-O2"), "O2", pass.Options{})
	if strings.Contains(lowered, "@_Znwm") {
		t.Errorf("operator new is still called:\n%s", lowered)
	}
}
