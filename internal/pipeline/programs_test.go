package pipeline_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

func compile(t testing.TB, path string, flags ...string) string {
	t.Helper()
	return llvmtest.Run(t, "", "clang", append(flags, "-w", "-O2", "-ffp-contract=off", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", path, "-o", "-")...)
}

func optimise(t *testing.T, source, name string, options pass.Options) *ir.Module {
	t.Helper()
	m := passtest.Parse(t, source)
	if _, err := level(t, name, m.Triple).Run(t.Context(), m, options); err != nil {
		t.Fatal(err)
	}
	return m
}

func programs(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob("testdata/programs/*.c*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	return paths
}

func TestProgramsPrintTheSame(t *testing.T) {
	for _, path := range programs(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source := compile(t, path, "-g")
			want := llvmtest.Run(t, asm.ModuleText(optimise(t, source, "O0", pass.Options{})), "lli", "-O0")
			for _, name := range []string{"O1", "O2", "O3", "Oz"} {
				optimised := asm.ModuleText(optimise(t, source, name, pass.Options{VerifyEach: name == "O3"}))
				if got := llvmtest.Run(t, optimised, "lli", "-O0"); got != want || got == "" {
					t.Errorf("-%s prints %q, want %q", name, got, want)
				}
			}
		})
	}
}

func TestWorkersGiveTheSameBytes(t *testing.T) {
	for _, path := range programs(t) {
		source := compile(t, path, "-g")
		want := asm.ModuleText(optimise(t, source, "O3", pass.Options{Workers: 1}))
		for _, workers := range []int{2, 16} {
			if asm.ModuleText(optimise(t, source, "O3", pass.Options{Workers: workers, Compact: true})) != want {
				t.Errorf("%s comes out differently on %d workers that compact it", path, workers)
			}
		}
	}
}

func TestDebugInfoDoesNotChangeTheCode(t *testing.T) {
	numbers := regexp.MustCompile(`(?m)^(;|!|attributes|declare).*\n|,? ![\w.]+ !\d+|[#!]\d+`)
	for _, path := range programs(t) {
		code := func(flags ...string) []string {
			optimised := asm.ModuleText(optimise(t, compile(t, path, flags...), "O2", pass.Options{}))
			return strings.FieldsFunc(numbers.ReplaceAllString(llvmtest.Run(t, optimised, "opt", "-S", "-strip-debug"), ""), func(r rune) bool { return r == '\n' })
		}
		if diff := cmp.Diff(code(), code("-g")); diff != "" {
			t.Errorf("%s (-plain +with -g):\n%s", path, diff)
		}
	}
}

// The traps each hold an assumption that an optimiser must not make. Optimise checks the result against the interpreter.
func TestTraps(t *testing.T) {
	paths, err := filepath.Glob("testdata/traps/*.ll")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no traps: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			passtest.Case{Source: string(source), Passes: "default<O3>", Flags: []string{"-force-vector-width=4"}}.Optimise(t)
			passtest.Case{Source: string(source), Passes: "loop-unroll<O3;runtime;partial>", Flags: []string{"-unroll-runtime-multi-exit"}}.Optimise(t)
		})
	}
}

func TestBackEndsAcceptAKernel(t *testing.T) {
	for _, triple := range []string{"nvptx64-nvidia-cuda", "hexagon", "amdgcn-amd-amdhsa", "aarch64-linux-gnu", "powerpc64le-linux-gnu", "s390x-linux-gnu"} {
		optimised := optimise(t, compile(t, "testdata/kernel.c", "--target="+triple, "-nogpulib"), "O3", pass.Options{VerifyEach: true})
		if assembly := llvmtest.Run(t, asm.ModuleText(optimised), "llc"); !strings.Contains(assembly, "convolve") {
			t.Errorf("%s: llc wrote no kernel:\n%s", triple, assembly)
		}
	}
}
