package explain_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/explain"
)

func ranked(r *explain.Report) string {
	var names []string
	for _, h := range r.Summary {
		names = append(names, h.Function)
	}
	return strings.Join(names, " ")
}

func TestEstimatedRanking(t *testing.T) {
	const scalar = "for (int i = 0; i < n; i++) *v = i;"
	for name, c := range map[string]struct{ code, want string }{
		"one loop needs none":       {"void a() { LOOP }", ""},
		"nor do two in their order": {"void a() { for (int i = 0; i < 9999; i++) *v = i; } void b() { LOOP }", ""},
		"constant trips":            {"void a() { LOOP } void b() { for (int i = 0; i < 9999; i++) *v = i; }", "b a"},
		"depth":                     {"void a() { LOOP } void b() { for (int j = 0; j < n; j++) LOOP }", "b a"},
		"dear instructions":         {"void a() { LOOP } void b() { for (int i = 0; i < n; i++) *v = *v / i; }", "b a"},
		"callers": {"void a() { LOOP } __attribute__((noinline)) void b() { LOOP }" +
			"void c() { b(); b(); b(); }", "b a"},
		"only callers": {"static void a() { LOOP } void c() { if (n) a(); } void b() { LOOP }" +
			"void z() { for (int i = 0; i < 9999; i++) *v = i; }", "z b a"},
		"inlined callers": {"void a() { LOOP } static void b() { LOOP } void c() { b(); b(); b(); }", "b a"},
		"callees": {"__attribute__((noinline)) static void cheap() { *v = 1; } __attribute__((noinline)) static void dear() { *v = *v / n / *v / *v; }" +
			"void a() { for (int i = 0; i < 500; i++) cheap(); } void b() { for (int i = 0; i < 500; i++) dear(); }", "b a"},
		"vectors cost less": {"void a(int *p, int m) { for (int i = 0; i < m; i++) p[i] += i ^ 5; }" +
			"void b(volatile int *p, int m) { for (int i = 0; i < m; i++) p[i] += i; }", "b a"},
		"what is gone costs nothing": {"int a() { int s = 0; for (int i = 0; i < 1000000; i++) s += 2; return s; }" +
			"void b() { LOOP } void c() { for (int i = 0; i < 9999; i++) *v = i; }", "c b"},
		"an expectation is no profile": {"void a() { if (__builtin_expect(n > 5, 0)) LOOP } void b() { LOOP }", "b a"},
	} {
		r := reportOn(t, compile(t, "volatile int *v; int n;"+strings.ReplaceAll(c.code, "LOOP", scalar), "-g", "-x", "c", "-"))
		if got := ranked(r); got != c.want || r.Ranking != "estimate" {
			t.Errorf("%s: the summary is %q, by %s; want %q", name, got, r.Ranking, c.want)
		}
	}
}

// profiled is a function whose loops each made so many trips in all. Clang raises each weight by 1.
func profiled(head string, raise, calls int, trips ...int) string {
	text := fmt.Sprintf("define %s(ptr %%p, i32 %%n) !prof !{!\"function_entry_count\", i64 %d} {\nentry:\n  br label %%b0\n", head, calls)
	for i, n := range trips {
		text += fmt.Sprintf(`b%[1]d:
  br label %%loop%[1]d
loop%[1]d:
  %%x%[1]d = load volatile i32, ptr %%p
  %%more%[1]d = icmp ult i32 %%x%[1]d, %%n
  br i1 %%more%[1]d, label %%loop%[1]d, label %%b%[2]d, !prof !{!"branch_weights", i32 %[3]d, i32 %[4]d}
`, i, i+1, n-calls+raise, calls+raise)
	}
	return text + fmt.Sprintf("b%d:\n  ret void\n}\n", len(trips))
}

// The loops have one body, so their shares are those of their trips: however long they are, and wherever they are inlined.
func TestProfileRanking(t *testing.T) {
	for raise := range 2 {
		r := reportOn(t, profiled("void @cold", raise, 0, 0)+profiled("void @long", raise, 1, 2_000_000, 1_000_000)+profiled("internal void @inlined", raise, 500_000, 4_000_000)+
			profiled("void @exported", raise, 1_000_000, 3_000_000)+`
define void @caller(ptr %p) !prof !{!"function_entry_count", i64 500000} {
  call void @inlined(ptr %p, i32 1)
  call void @exported(ptr %p, i32 1)
  ret void
}`)
		if got := ranked(r); got != "inlined exported long long" || r.Ranking != "profile" {
			t.Fatalf("the summary is %q, by %s", got, r.Ranking)
		}
		for i, want := range []float64{0.4, 0.3, 0.2, 0.1} {
			if got := r.Summary[i].Share; math.Abs(got-want) > 0.002 {
				t.Errorf("%s has the share %v, want %v", r.Summary[i].Function, got, want)
			}
		}
	}
}

func TestFates(t *testing.T) {
	for code, want := range map[string][]explain.Fate{
		"for (int i = 0; i < n; i++) a[i] += i;":                                                   {explain.Vectorised},
		"for (int i = 0; i < n; i++) *v = i;":                                                      {explain.Scalar},
		"for (int i = 0; i < 3; i++) *v = i;":                                                      {explain.Unrolled},
		"for (int i = 0; i < n; i++) a[i] = 0;":                                                    {explain.Removed},
		"for (int j = 0; j < n; j++) for (int i = 0; i < n; i++) *v = i;":                          {explain.Outer, explain.Scalar},
		"for (int j = 0; j < n; j++) for (int i = 0; i < 2; i++) *v = i;":                          {explain.Scalar, explain.Unrolled},
		"for (int j = 0; j < n; j++) { *v = j; for (int i = 0; i < n; i++) a[i] += j; }":           {explain.Outer, explain.Vectorised},
		"for (int j = 0; j < n; j++) for (int i = 0; i < 2; i++) a[j] += a[j] * (a[j] ^ (i + j));": {explain.Vectorised, explain.Unrolled},
	} {
		var got []explain.Fate
		r := reportOn(t, compile(t, "void f(int *restrict a, volatile int *v, int n) {"+code+"}", "-g", "-x", "c", "-"))
		for loops := r.Functions[0].Loops; loops != nil; loops = loops[0].Loops {
			got = append(got, loops[0].Fate)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the fates are %v, want %v", code, got, want)
		}
	}
}
