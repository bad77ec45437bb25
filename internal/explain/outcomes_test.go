package explain_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/llvmtest"
)

func TestOutcomesAreHonest(t *testing.T) {
	const arrays = "float A[512], B[512], C[512], M[200][200], N[200][200], P[200][200];\n"
	o2, o3, cpp, rust := build{extension: ".c"}, build{".c", []string{"-O3"}}, build{extension: ".cpp"}, build{extension: ".rs"}
	for name, c := range map[string]struct {
		build
		source      string
		line        int
		says, never string
	}{
		"scalar calls":    {build{".c", []string{"-fno-math-errno"}}, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] = __builtin_floorf(a[i] * 3 + 1) * 2; }", 2, `still calls floorf\(\)`, ""},
		"reversal":        {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] = a[n - 1 - i] + 1; }", 2, "cannot pass", "vectorised"},
		"two speeds":      {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[2 * i] = a[i] * a[i] / 3; }", 2, "cannot pass", "vectorised"},
		"first element":   {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] /= a[0]; }", 2, "cannot pass", "vectorised"},
		"last element":    {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] /= a[n - 1]; }", 2, "cannot pass", "vectorised"},
		"middle element":  {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] /= a[n / 2]; }", 2, "cannot pass", "vectorised"},
		"element beyond":  {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n; i++) a[i] /= a[n]; }", 2, "vectorised", "cannot pass"},
		"halves":          {o2, "void f(float *a, int n) {\nfor (int i = 0; i < n / 2; i++) a[i] = a[n - 1 - i] + 1; }", 2, "vectorised", "cannot pass"},
		"unit stride":     {o2, "void f(float *a, int n, int step) {\nfor (int i = 0; i < n; i++) a[i * step] *= 2; }", 2, "check that step is 1", ""},
		"one part":        {o2, "void f(char *a) {\nfor (int i = 0; i < 1000; i++) a[i] = a[i] * 3 / 7; }", 2, "vectorised", "interleaved 1 times"},
		"running maximum": {o2, arrays + "void f(float m) {\nfor (int i = 0; i < 512; i++) A[i] = m = B[i] > m ? B[i] : m; }", 3, "m is a running minimum or maximum", ""},
		"fused": {
			o3, arrays + "void f(void) {\nfor (int i = 0; i < 512; i++) A[i] = B[i] + 1;\nfor (int i = 0; i < 512; i++) C[i] = A[i] * B[i]; }",
			4, `(?s)fused into the loop at loops.c:3.*vectorised`, "folded away",
		},
		"interchanged": {
			o3, arrays + "void f(void) { for (int j = 0; j < 200; j++)\nfor (int i = 1; i < 200; i++) M[i][j] = M[i - 1][j] + N[i][j]; }",
			3, `(?s)interchanged with the loop at loops.c:2.*inside it: vectorised`, "folded away|holds",
		},
		"jammed": {
			o3, arrays + "void f(void) { for (int i = 0; i < 200; i++)\nfor (int j = 0; j < 200; j++)\nfor (int k = 0; k < 200; k++) M[i][j] += N[i][k] * P[k][j]; }",
			4, `(?s)vectorised.*jammed`, "regroup",
		},
		"idle copy": {
			o3, "void f(float *a, int n, int m) {\nfor (int i = 0; i < n; i++)\nfor (int j = 1; j < m; j++) a[i * m + j] *= a[i * m + j - 1]; }", 2, "unswitched", "deleted",
		},
		"trap": {o2, "int f(int *a, unsigned *k, unsigned n) { int s = 0;\nfor (int i = 0; i < 999; i++) { if (k[i] >= n) __builtin_trap(); s += a[k[i]]; } return s; }", 2, "check that traps stays", ""},
		"at":   {cpp, "#include <vector>\nvoid f(std::vector<int> &a, int *k) {\nfor (int i = 0; i < 999; i++) a.at(k[i])++; }", 3, `check of at\(\) stays in the loop \(loops.cpp:3\)`, ""},
		"index": {
			rust, "#[no_mangle] pub fn f(a: &mut [u32], k: &[usize]) {\nfor &i in k { a[i] += 1; } }", 2, `bounds check stays in the loop \(loops.rs:2\)`, "",
		},
		"index in range": {rust, "#[no_mangle] pub fn f(a: &mut [u32], b: &[u32], n: usize) {\nfor i in 0..n { a[i] += b[i]; } }", 2, "vectorised", "stays"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, _ := outcomesOf(loopsByLine(c.report(t, c.source))[c.line])
			if !regexp.MustCompile(c.says).MatchString(text) || c.never != "" && regexp.MustCompile(c.never).MatchString(text) {
				t.Errorf("the report should say %q and not %q, but says:\n%s", c.says, c.never, text)
			}
		})
	}
}

func TestProcessorIsNamed(t *testing.T) {
	const body = "(float *a, int n) { for (int i = 0; i < n; i++) a[i] *= 2; }\n"
	r := build{".c", []string{"-march=nehalem"}}.report(t, "void f"+body+"void g"+body+`__attribute__((target("avx2"))) void h`+body)
	if got := []string{r.Processor, r.Functions[0].Processor, r.Functions[2].Processor}; strings.Join(got, ",") != "nehalem,,nehalem with avx2" {
		t.Errorf("the processors are %q", got)
	}
}

func TestWarningsOfTheInput(t *testing.T) {
	const source = "void g(int); void f(int n) { for (int i = 0; i < n; i++) g(i); }"
	for flags, want := range map[string]string{"-O2": "already been optimised", "-O0": "optnone", "-O2 -Xclang -disable-llvm-passes": ""} {
		args := append(strings.Fields(flags), "-g", "-S", "-emit-llvm", "-o", "-", "-x", "c", "-")
		got := strings.Join(reportOn(t, llvmtest.Run(t, source, "clang", args...)).Warnings, "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("with %s the warnings are %q", flags, got)
		}
	}
}

func TestOutcomesAndHintsWithoutNames(t *testing.T) {
	const source = "void f(float *out, float *table, int *at) { for (int i = 0; i < 999; i++) out[i] = table[at[i]] * out[i] * out[i] + out[i] / 3; }"
	text, hints := outcomesOf(reportOn(t, compile(t, source, "-fdiscard-value-names", "-x", "c", "-")).Functions[0].Loops[0])
	if !strings.Contains(text, "may touch the same memory") || len(hints) != 1 || !strings.Contains(hints[0], "restrict on %0 ") {
		t.Errorf("the report says %s%q", text, hints)
	}
}
