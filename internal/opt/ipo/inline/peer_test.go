package inline_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
)

// LLVM's verifier knows the rules for funclets, tokens and constrained intrinsics, and its back ends have some more.
func TestLLVMCompilesWhatWasInlined(t *testing.T) {
	for name, text := range passtest.Samples(t, "testdata/always-inline/*.want.ll") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			switch name {
			case "convergence.want.ll", "unknown_bundle.want.ll":
				llvmtest.Run(t, text, "opt", "-passes=verify", "-disable-output")
			case "wasm.want.ll":
				llvmtest.Run(t, text, "llc", "-wasm-enable-eh", "-exception-model=wasm")
			default:
				llvmtest.Run(t, text, "llc")
			}
		})
	}
}

func optimise(t *testing.T, source, level string, flags ...string) string {
	t.Helper()
	text := llvmtest.Run(t, source, "clang", append(flags, "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-xc++", "-", "-o", "-")...)
	result := passtest.Case{Source: text, Passes: "default<" + level + ">"}.Optimise(t)
	if result.Log != "" {
		t.Errorf("-%s says %s", level, result.Log)
	}
	return asm.ModuleText(result.Module)
}

const handlers = `
void work(int);
#define INLINE extern inline __attribute__((always_inline, gnu_inline))
struct Guard { int *level; ~Guard() { --*level; } };
extern "C" {
INLINE int mustPlain(int x) { work(x); return x + x; }
INLINE void mustClean(int *level) { Guard guard{level}; work(1); }
INLINE void mustCatch(int *level) { try { mustClean(level); } catch (int code) { mustPlain(code); } }
}
int recover(int *level) {
  Guard guard{level};
  try { mustCatch(level); } catch (long code) { mustCatch(level); return mustPlain(code); }
  return 0;
}`

func TestObligationsAreMetInHandlers(t *testing.T) {
	for _, c := range []struct{ clang, llc string }{
		{"--target=x86_64-pc-windows-msvc", ""},
		{"--target=i686-pc-windows-msvc", ""},
		{"--target=wasm32 -fwasm-exceptions", "-wasm-enable-eh -exception-model=wasm"},
	} {
		for _, level := range []string{"O0", "O2"} {
			t.Run(c.clang+level, func(t *testing.T) {
				t.Parallel()
				assembly := llvmtest.Run(t, optimise(t, handlers, level, strings.Fields(c.clang)...), "llc", strings.Fields(c.llc)...)
				if regexp.MustCompile(`(call|jmp).*must`).MatchString(assembly) {
					t.Errorf("a call is left:\n%s", assembly)
				}
			})
		}
	}
}

func TestGuardVanishesUnderFunclets(t *testing.T) {
	text := optimise(t, `
void work();
struct Guard { int *level; ~Guard() { --*level; } };
void nested(int *level) { Guard guard{level}; work(); }`, "O2", "--target=x86_64-pc-windows-msvc")
	if strings.Contains(text, "= alloca") {
		t.Errorf("the guard stays in memory:\n%s", text)
	}
}

func TestInlinedArithmeticFollowsTheRoundingMode(t *testing.T) {
	const source = `
#include <fenv.h>
#include <stdio.h>
extern inline __attribute__((always_inline, gnu_inline)) double third(double x) { return x / 3; }
int main() {
#pragma STDC FENV_ACCESS ON
  fesetround(FE_DOWNWARD);
  double low = third(1);
  fesetround(FE_UPWARD);
  printf("%a %a\n", low, third(1));
}`
	for _, level := range []string{"O0", "O2"} {
		if got := llvmtest.Run(t, optimise(t, source, level), "lli"); got != "0x1.5555555555555p-2 0x1.5555555555556p-2\n" {
			t.Errorf("-%s prints %s", level, got)
		}
	}
}

func TestCallersRecordsStayBeforeTheBody(t *testing.T) {
	text := optimise(t, `
void warn(), begin(), finish(int);
static void report(int failed) { if (failed) warn(); }
void run(int failed) { int stage = 1111; begin(); stage = 2222; report(failed); finish(stage); }`, "O2", "-g")
	if !regexp.MustCompile(`(?s)#dbg_value\(i32 2222,.*call void @_Z4warnv`).MatchString(text) {
		t.Errorf("a debugger would show 1111 in report:\n%s", text)
	}
}
