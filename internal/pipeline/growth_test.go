package pipeline_test

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

// A shape is a kind of input that invites quadratic work. In its text "<<…>>" is repeated for k from 0 to n-1.
// There $k is k, $K is k+1 and $r is k in a scattered order; anywhere $n is n, and $l is n-1.
type shape struct {
	size int
	text string
}

func (s shape) of(n int) string {
	var out strings.Builder
	out.WriteString("target triple = \"x86_64-pc-linux-gnu\"\n")
	text := strings.NewReplacer("$n", strconv.Itoa(n), "$l", strconv.Itoa(n-1)).Replace(s.text)
	for text != "" {
		var once, repeated string
		once, text, _ = strings.Cut(text, "<<")
		repeated, text, _ = strings.Cut(text, ">>")
		out.WriteString(once)
		for k := range n {
			out.WriteString(strings.NewReplacer("$k", strconv.Itoa(k), "$K", strconv.Itoa(k+1), "$r", strconv.Itoa(k*7919%n)).Replace(repeated))
		}
	}
	return out.String()
}

const debugUnit = `
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
`

var shapes = map[string]shape{
	"wrappers with debug info": {300, debugUnit + `
@entry = global ptr @f0
<<define internal i64 @f$k(i64 %x) !dbg !10$k {
    #dbg_value(i64 %x, !20$k, !DIExpression(), !30$k)
  %r = call i64 @f$K(i64 %x), !dbg !30$k
  ret i64 %r, !dbg !30$k
}
!10$k = distinct !DISubprogram(name: "f$k", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!20$k = !DILocalVariable(name: "x", scope: !10$k, type: !4)
!30$k = !DILocation(line: $K, scope: !10$k)
>>declare i64 @f$n(i64)`},

	"variables that share a slot": {150, debugUnit + `
!5 = distinct !DISubprogram(name: "f", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
define i64 @f() !dbg !5 {
  %slot = alloca i64
<<  #dbg_declare(ptr %slot, !10$k, !DIExpression(), !DILocation(line: $K, scope: !5))
  %x$k = call i64 @step()
  store i64 %x$k, ptr %slot
>>%r = load i64, ptr %slot
  ret i64 %r
}
<<!10$k = !DILocalVariable(name: "x$k", scope: !5, type: !4)
>>declare i64 @step()`},

	"chain of mandatory inlining": {300, `
define i64 @run(i64 %x) {
  %r = call i64 @f0(i64 %x)
  ret i64 %r
}
<<define internal i64 @f$k(i64 %x) alwaysinline {
  %y = xor i64 %x, $k
  %z = call i64 @f$K(i64 %y)
  %r = mul i64 %z, %x
  ret i64 %r
}
>>define i64 @f$n(i64 %x) {
  ret i64 %x
}`},

	"constructors of one table": {200, `
@table = global [$n x i32] zeroinitializer
@llvm.global_ctors = appending global [$n x {i32, ptr, ptr}] [<<{i32, ptr, ptr} {i32 65535, ptr @_GLOBAL__I_$k, ptr null}, >>]
<<define internal void @_GLOBAL__I_$k() {
  store i32 $K, ptr getelementptr (i32, ptr @table, i64 $k)
  ret void
}
>>`},

	"array value": {200, `
define void @f(ptr %out, [$n x i64] %a0) {
<<%e$k = call i64 @step(i64 $k)
  %a$K = insertvalue [$n x i64] %a$k, i64 %e$k, $k
>><<%x$k = extractvalue [$n x i64] %a$n, $r
  call i64 @step(i64 %x$k)
>>store [$n x i64] %a$n, ptr %out
  ret void
}
declare i64 @step(i64)`},

	"loops with one exit": {600, `
define i32 @f() {
  br label %s0
<<s$k:
  %c$k = call i32 @next()
  switch i32 %c$k, label %end [i32 0, label %s$k i32 1, label %s$K]
>>s$n:
  ret i32 0
end:
  %r = phi i32 <<[%c$k, %s$k], >>
  ret i32 %r
}
declare i32 @next()`},

	"loops with one landing pad": {600, `
define i32 @f() personality ptr @more {
  br label %s0
<<s$k:
  %c$k = invoke i1 @more() to label %t$k unwind label %pad
t$k:
  br i1 %c$k, label %s$k, label %s$K
>>s$n:
  ret i32 0
pad:
  %r = phi i32 <<[$k, %s$k], >>
  landingpad {ptr, i32} catch ptr null
  ret i32 %r
}
declare i1 @more()`},

	"results of a row of loops": {100, `
define void @f(i32 %count) {
  %any = icmp sgt i32 %count, 0
  br label %s0
<<s$k:
  br label %head$k
head$k:
  %i$k = phi i32 [0, %s$k], [%next$k, %body$k]
  %sum$k = phi i32 [0, %s$k], [%new$k, %body$k]
  %more$k = icmp slt i32 %i$k, %count
  br i1 %more$k, label %body$k, label %s$K
body$k:
  %x$k = call i32 @step(i32 %i$k)
  %new$k = add i32 %sum$k, %x$k
  %next$k = add nsw i32 %i$k, 1
  br label %head$k
>>s$n:
<<call i32 @step(i32 %sum$k)
>>ret void
}
declare i32 @step(i32)`},

	"sums inside a loop": {150, `
define i32 @f(i32 %count) {
entry:
  br label %s0
s0:
  %sum0 = phi i32 [0, %entry], [%sum$n, %s$n]
<<br label %head$k
head$k:
  %i$k = phi i32 [0, %s$k], [%next$k, %body$k]
  %sum$K = phi i32 [%sum$k, %s$k], [%new$k, %body$k]
  %more$k = icmp slt i32 %i$k, %count
  br i1 %more$k, label %body$k, label %s$K
body$k:
  %new$k = add nsw i32 %sum$K, $K
  %next$k = add nsw i32 %i$k, 1
  br label %head$k
s$K:
>>%again = call i1 @more(i32 %sum$n)
  br i1 %again, label %s0, label %end
end:
  ret i32 %sum$n
}
declare i1 @more(i32)`},

	"irreducible cycles": {4200, `
define void @f(i1 %start) {
  br i1 %start, label %s0, label %s$n
s0:
<<%c$k = call i32 @next()
  switch i32 %c$k, label %s$K [i32 0, label %s$k i32 1, label %back$k]
back$K:
  br label %s$k
s$K:
>>%c = call i32 @next()
  switch i32 %c, label %back0 [i32 0, label %back$n]
back0:
  ret void
}
declare i32 @next()`},

	"scattered stores": {1500, `
define void @f(ptr %p, i32 %x) {
<<%v$k = add i32 %x, $K
  %at$k = getelementptr i32, ptr %p, i64 $r
  store i32 %v$k, ptr %at$k
>>ret void
}`},
}

// source drops the comma that repetition leaves at the end of a list.
func source(name string, times int) string {
	return strings.NewReplacer(", ]", "]", ", \n", "\n").Replace(shapes[name].of(times * shapes[name].size))
}

// optimising returns a run of -O2 on a module that has been read already.
func optimising(t testing.TB, source string) func() {
	m, passes := passtest.Parse(t, source), level(t, "O2", "")
	return func() {
		if _, err := passes.Run(t.Context(), m, pass.Options{Workers: 1}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAllocationGrowsWithTheInput(t *testing.T) {
	const times, allowed = 4, 7
	allocated := func(run func()) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		run()
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for name := range shapes {
		t.Run(name, func(t *testing.T) {
			small, large := allocated(optimising(t, source(name, 1))), allocated(optimising(t, source(name, times)))
			if large > allowed*small {
				t.Errorf("%d times the input allocates %.1f times as much", times, large/small)
			}
		})
	}
}

func BenchmarkGrowth(b *testing.B) {
	for name := range shapes {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprint(name, "/", times), func(b *testing.B) {
				text := source(name, times)
				for b.Loop() {
					optimising(b, text)()
				}
			})
		}
	}
}

func TestLargeShapesComeOutRight(t *testing.T) {
	for _, c := range []struct {
		shape, passes, text string
		count               int
	}{
		{"wrappers with debug info", "default<O2>", "#dbg_value", 101},
		{"variables that share a slot", "sroa", "#dbg_value", 128 * 150},
		{"chain of mandatory inlining", "always-inline", "define", 2},
		{"constructors of one table", "globalopt", "i32 199, i32 200]", 1},
		{"array value", "instcombine", "extractvalue", 0},
		{"loops with one exit", "loop-simplify", "br label %end", 600},
		{"loops with one landing pad", "loop-simplify", "landingpad", 600},
		{"irreducible cycles", "loop-rotate", "preheader", 0},
		{"results of a row of loops", "default<O2>", "call i32 @step", 200},
	} {
		t.Run(c.shape, func(t *testing.T) {
			result := passtest.Case{Source: source(c.shape, 1), Passes: c.passes}.Optimise(t)
			if count := strings.Count(asm.ModuleText(result.Module), c.text); count != c.count {
				t.Errorf("%q appears %d times, not %d", c.text, count, c.count)
			}
		})
	}
}

// The short cuts for large input have cases of their own, which the interpreter checks too.
func TestShortCutsForgetNoCase(t *testing.T) {
	for _, c := range []struct {
		name, passes, text string
		count              int
		shape
	}{
		{"an indirectbr keeps its edge to a crowded exit", "loop-simplify", "[label %again, label %end]", 1, shape{600, `
define i32 @f() {
  br label %s0
<<s$k:
  %c$k = call i32 @next()
  switch i32 %c$k, label %end [i32 0, label %s$k i32 1, label %s$K]
>>s$n:
  %c = call i32 @next()
  %more = icmp eq i32 %c, 0
  %to = select i1 %more, ptr blockaddress(@f, %again), ptr blockaddress(@f, %end)
  indirectbr ptr %to, [label %again, label %end]
again:
  br label %s$n
end:
  %r = phi i32 <<[%c$k, %s$k], >>[%c, %s$n]
  ret i32 %r
}
declare i32 @next()`}},

		{"extractions stop at a part of their member, or pass all the insertions", "instcombine", "extractvalue", 2, shape{70, `
define void @f([80 x [2 x i8]] %a, i8 %x) {
  %a0 = insertvalue [80 x [2 x i8]] %a, i8 %x, 78, 0
<<%a$K = insertvalue [80 x [2 x i8]] %a$k, i8 $k, $k, 1
>>%part = extractvalue [80 x [2 x i8]] %a$n, 78, 0
  %beside = extractvalue [80 x [2 x i8]] %a$n, 3, 0
  %never = extractvalue [80 x [2 x i8]] %a$n, 79, 1
  call void @show(i8 %part, i8 %beside, i8 %never)
  ret void
}
declare void @show(i8, i8, i8)`}},

		{"a large callee goes into a caller that stays after all", "always-inline", "@large", 0, shape{300, `
@taken = global ptr @wrapper
define internal i64 @wrapper(i64 %x) alwaysinline {
  %r = call i64 @large(i64 %x)
  ret i64 %r
}
define internal i64 @large(i64 %x0) alwaysinline {
<<%x$K = mul i64 %x$k, %x0
>>ret i64 %x$n
}`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			result := passtest.Case{Source: c.of(c.size), Passes: c.passes}.Optimise(t)
			if count := strings.Count(asm.ModuleText(result.Module), c.text); count != c.count {
				t.Errorf("%q appears %d times, not %d", c.text, count, c.count)
			}
		})
	}
}

func TestNestedArrayLiteralIsNotSplitIntoCells(t *testing.T) {
	const levels = 7
	literal := "define void @f(ptr %out, i32 %x) {\n%a0 = alloca i32\nstore i32 %x, ptr %a0\n"
	for level := 1; level <= levels; level++ {
		row := 1 << (2 * level)
		literal += fmt.Sprintf("%%a%d = alloca [%d x i8]\n", level, 4*row)
		for i := range 4 {
			literal += fmt.Sprintf("%%p%[1]d.%[2]d = getelementptr i8, ptr %%a%[1]d, i64 %[3]d\n", level, i, i*row)
			literal += fmt.Sprintf("call void @llvm.memcpy.p0.p0.i64(ptr %%p%d.%d, ptr %%a%d, i64 %d, i1 false)\n", level, i, level-1, row)
		}
	}
	literal += fmt.Sprintf("call void @use(ptr %%a%d)\nret void\n}\ndeclare void @use(ptr)", levels)
	result := passtest.Case{Source: literal, Passes: "sroa"}.Optimise(t)
	if size := result.Module.Definitions()[0].Len(); size > 2000 {
		t.Errorf("the literal takes %d instructions", size)
	}
}
