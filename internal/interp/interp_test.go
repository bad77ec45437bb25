package interp_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

const library = `
@decimal = constant [5 x i8] c"%lld\00"
@word = constant [6 x i8] c"hello\00"
@cell = global { i8, i32 } { i8 1, i32 2 }
declare i32 @printf(ptr, ...)
declare i32 @sprintf(ptr, ptr, ...)
declare ptr @malloc(i64)
declare ptr @realloc(ptr, i64)
declare void @free(ptr)
declare i64 @strlen(ptr)
declare i32 @strcmp(ptr, ptr)
declare void @exit(i32)
declare ptr @fopen(ptr, ptr)
define ptr @local() { %p = alloca i8
  ret ptr %p }
define i64 @copy(ptr byval(i64) %p) { store i64 9, ptr %p
  ret i64 0 }
define i64 @small(i64 noundef range(i64 0, 4) %x) { ret i64 %x }
define void @endless() { call void @endless()
  ret void }
`

func parse(t testing.TB, source string) *ir.Module {
	t.Helper()
	m, err := asm.Parse("", []byte(source), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// run returns what a main prints, and then why it stopped. Its lines are separated by semicolons, and leave an i64 in %r.
func run(t *testing.T, header, lines string) string {
	t.Helper()
	main := "define i32 @main(i32 %argc, ptr %argv) {\n" + strings.ReplaceAll(lines, "; ", "\n") + "\ncall i32 (ptr, ...) @printf(ptr @decimal, i64 %r)\nret i32 0 }"
	var out strings.Builder
	program := interp.Program{Args: []string{"main", "four"}, Stdout: &out, Stderr: &out, Steps: 1e6, Memory: 1 << 24}
	status, err := program.Run(parse(t, header+library+main))
	if stop, ok := errors.AsType[*interp.Stop](err); ok {
		return out.String() + stop.Reason
	} else if err != nil || status != 0 {
		return fmt.Sprint(out.String(), "status ", status, " ", err)
	}
	return out.String()
}

const (
	isPoison = "a printed value is poison"
	isUndef  = "a printed value depends on undef"
)

func TestSemantics(t *testing.T) {
	for _, c := range []struct{ lines, want string }{
		{"%r = sdiv i64 -7, 2", "-3"},
		{"%r = srem i64 -7, 2", "-1"},
		{"%r = add nsw i64 9223372036854775807, 1", isPoison},
		{"%r = shl i64 1, 64", isPoison},
		{"%r = lshr exact i64 3, 1", isPoison},
		{"%r = udiv i64 1, 0", "division by zero"},
		{"%r = sdiv i64 -9223372036854775808, -1", "signed division overflows"},
		{"%w = mul i128 18446744073709551615, 5; %h = lshr i128 %w, 64; %r = trunc i128 %h to i64", "4"},
		{"%r = select i1 true, i64 1, i64 poison", "1"},
		{"%r = and i64 poison, 0", isPoison},
		{"%r = and i64 undef, 0", "0"},
		{"%r = or i64 undef, 1", isUndef},
		{"%f = freeze i64 poison; %r = sub i64 %f, %f", "0"},
		{"br i1 undef, label %a, label %a; a: %r = add i64 0, 0", "a branch's condition depends on undef"},
		{"br label %l; l: %a = phi i64 [ 1, %0 ], [ %r, %l ]; %r = phi i64 [ 2, %0 ], [ %a, %l ]; %c = icmp eq i64 %a, 1; br i1 %c, label %l, label %e; e:", "1"},
		{"indirectbr ptr null, [label %a]; a: %r = add i64 0, 0", "none of its targets"},
		{"%x = fadd float 16777216.0, 1.0; %r = fptosi float %x to i64", "16777216"},
		{"%x = uitofp i64 9007199791611905 to float; %r = fptoui float %x to i64", "9007200328482816"},
		{"br label %l; l: %x = phi ninf double [ 0x7FF0000000000000, %0 ]; %r = bitcast double %x to i64", isPoison},
		{"%p = alloca i64; store i64 65, ptr %p; call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr %p); %r = add i64 0, 0", "what it reads"},
		{"%r = fptoui double -1.0 to i64", isPoison},
		{"%x = fdiv nnan double 0.0, 0.0; %r = bitcast double %x to i64", isPoison},
		{"%v = add <2 x i64> <i64 poison, i64 1>, splat (i64 2); %r = extractelement <2 x i64> %v, i32 1", "3"},
		{"%v = shufflevector <2 x i64> <i64 1, i64 2>, <2 x i64> <i64 3, i64 4>, <2 x i32> <i32 3, i32 1>; %r = call i64 @llvm.vector.reduce.mul(<2 x i64> %v)", "8"},
		{"%s = call { i64, i1 } @llvm.umul.with.overflow(i64 -1, i64 2); %o = extractvalue { i64, i1 } %s, 1; %r = zext i1 %o to i64", "1"},
		{"%r = call i64 @llvm.fshl(i64 1, i64 -1, i64 66)", "7"},
		{"%r = call i64 @llvm.cttz(i64 0, i1 true)", isPoison},
		{"%r = call i64 @small(i64 4)", "a value that is marked noundef is poison"},
		{"%p = alloca i64; %r = load i64, ptr %p", isUndef},
		{"%p = alloca i64; store i64 1, ptr %p; %q = getelementptr i8, ptr %p, i64 7; store i8 poison, ptr %q; %b = load i8, ptr %p; %r = zext i8 %b to i64", "1"},
		{"%p = alloca i64; store i64 1, ptr %p; store i8 poison, ptr %p; %r = load i64, ptr %p", isPoison},
		{"%p = alloca i64; store i64 1, ptr %p; call i64 @copy(ptr byval(i64) %p); %r = load i64, ptr %p", "1"},
		{"%p = alloca i32; %r = load i64, ptr %p", "8 bytes at offset 0 are outside a stack object of 4 bytes"},
		{"%p = alloca i64, align 8; %r = load i64, ptr %p, align 16", "is not aligned to 16 bytes"},
		{"%p = alloca i64; %q = getelementptr inbounds i8, ptr %p, i64 9; %r = ptrtoint ptr %q to i64", isPoison},
		{"%p = alloca i64; %q = alloca i64; %a = ptrtoint ptr %p to i64; %b = ptrtoint ptr %q to i64; %d = sub i64 %b, %a; %s = getelementptr i8, ptr %p, i64 %d; %r = load i64, ptr %s", "outside a stack object"},
		{"%p = alloca i64; store i64 5, ptr %p; %a = ptrtoint ptr %p to i64; %q = inttoptr i64 %a to ptr; %r = load i64, ptr %q", "5"},
		{"%p = alloca i64; call void @llvm.lifetime.start(ptr %p); call void @llvm.lifetime.end(ptr %p); store i64 0, ptr %p; %r = add i64 0, 0", "outside its lifetime"},
		{"%p = call ptr @local(); call ptr @local(); %r = load i64, ptr %p", "a function that has returned"},
		{"%p = call ptr @malloc(i64 8); call void @free(ptr %p); %r = load i64, ptr %p", "used after it was freed"},
		{"%p = call ptr @malloc(i64 8); store i64 6, ptr %p; %q = call ptr @realloc(ptr %p, i64 99); %r = load i64, ptr %q", "6"},
		{"store i8 0, ptr @word; %r = add i64 0, 0", "@word is constant"},
		{"%r = load i64, ptr null", "the pointer is null"},
		{"%p = getelementptr i8, ptr @cell, i64 1; call void @llvm.memcpy(ptr %p, ptr @cell, i64 2, i1 false); %r = add i64 0, 0", "memcpy overlap"},
		{"%p = getelementptr i8, ptr @cell, i64 4; atomicrmw add ptr %p, i32 5 monotonic; cmpxchg ptr %p, i32 7, i32 8 monotonic monotonic; %x = load i32, ptr %p; %r = zext i32 %x to i64", "8"},
		{"%p = getelementptr ptr, ptr %argv, i32 1; %s = load ptr, ptr %p; %r = call i64 @strlen(ptr %s)", "4"},
		{"call void @exit(i32 3); %r = add i64 0, 0", "status 3"},
		{"call ptr @fopen(ptr @word, ptr @word); %r = add i64 0, 0", "@fopen is not defined"},
		{"br label %l; l: br label %l; e: %r = add i64 0, 0", "more than 1000000 steps"},
		{"call ptr @malloc(i64 99999999); %r = add i64 0, 0", "more than 16 MiB"},
		{"call void @endless(); %r = add i64 0, 0", "nested more than"},
	} {
		if got := run(t, "", c.lines); got != c.want && (len(c.want) < 8 || !strings.Contains(got, c.want)) {
			t.Errorf("%s\ngot %q, want %q", c.lines, got, c.want)
		}
	}
}

func TestByteOrders(t *testing.T) {
	for _, c := range []struct{ lines, little, big string }{
		{"%p = alloca i16; store i16 258, ptr %p; %b = load i8, ptr %p; %r = zext i8 %b to i64", "2", "1"},
		{"%p = alloca i128; store i128 7, ptr %p; %r = load i64, ptr %p", "7", "0"},
		{"%r = bitcast <2 x i32> <i32 1, i32 0> to i64", "1", "4294967296"},
		{"%p = alloca i8; store <2 x i4> <i4 1, i4 2>, ptr %p; %b = load i8, ptr %p; %r = zext i8 %b to i64", "33", "18"},
	} {
		if little, big := run(t, `target datalayout = "e"`, c.lines), run(t, `target datalayout = "E"`, c.lines); little != c.little || big != c.big {
			t.Errorf("%s\ngot %s and %s, want %s and %s", c.lines, little, big, c.little, c.big)
		}
	}
}

func TestPrintf(t *testing.T) {
	for _, c := range []struct{ format, args, want string }{
		{"%5d|%-5d|%05d|%+d", "i32 -1, i32 2, i32 -3, i32 4", "   -1|2    |-0003|+4"},
		{"%u %hhx %#X %lo %.3d", "i32 -1, i32 511, i32 171, i64 8, i32 5", "4294967295 ff 0XAB 10 005"},
		{"%c%3.2s%%%*d", "i32 65, ptr @word, i32 3, i32 1", "A he%  1"},
		{"%.2f %e %g %g %g", "double 2.5, double 1.0e3, double 1.0e6, double 0.25, double 0x7FF0000000000000", "2.50 1.000000e+03 1e+06 0.25 inf"},
		{"%d", "double 1.0", "the arguments do not suit the format"},
	} {
		header := fmt.Sprintf("@format = constant [%d x i8] c\"%s\\00\"", len(c.format)+1, c.format)
		if got := run(t, header, "call i32 (ptr, ...) @printf(ptr @format, "+c.args+"); %r = add i64 0, 0"); strings.TrimSuffix(got, "0") != c.want {
			t.Errorf("%s: got %q, want %q", c.format, got, c.want)
		}
	}
}

// TestQuickStepsAgree holds the steps on machine words to the general ones, which vectors take, for every pair of operands.
func TestQuickStepsAgree(t *testing.T) {
	operations := []string{"or disjoint", "and", "xor", "lshr", "lshr exact", "ashr", "ashr exact", "udiv", "udiv exact", "urem"}
	for _, op := range []string{"add", "sub", "mul", "shl"} {
		operations = append(operations, op, op+" nuw", op+" nsw")
	}
	for _, pred := range ir.IntPreds {
		operations = append(operations, "icmp "+pred.String(), "icmp samesign "+pred.String())
	}
	templates := []string{"trunc nuw T %x to U", "trunc nsw T %x to U", "trunc T %x to U", "zext nneg T %x to W", "sext T %x to W", "select B %c, T %x, T %y"}
	for _, op := range operations {
		templates = append(templates, op+" T %x, %y")
	}
	for _, template := range templates {
		scalar, vector := evaluator(t, template, "%s"), evaluator(t, template, "<1 x %s>")
		const n = 33 // the last stands for poison
		for x := range uint64(n * n) {
			if quick, general := scalar(x%n, x/n), vector(x%n, x/n); quick != general {
				t.Fatalf("%s on %d and %d: %s, but %s in a vector", template, x%n, x/n, quick, general)
			}
		}
	}
}

func evaluator(t *testing.T, template, shape string) func(x, y uint64) string {
	result := "T"
	if _, to, isCast := strings.Cut(template, " to "); isCast {
		result = to
	} else if strings.HasPrefix(template, "icmp") {
		result = "B"
	}
	types := strings.NewReplacer("T", fmt.Sprintf(shape, "i5"), "U", fmt.Sprintf(shape, "i3"), "W", fmt.Sprintf(shape, "i9"), "B", fmt.Sprintf(shape, "i1"))
	module := parse(t, types.Replace("define "+result+" @f(T %x, T %y) { %c = trunc T %x to B\n%r = "+template+"\nret "+result+" %r }"))
	m := interp.New(module, interp.Strict, interp.Place(module))
	operand := func(x uint64) interp.Value { return interp.Value{{Bits: x % 32, Poison: x == 32}} }
	return func(x, y uint64) string {
		v, stop := m.Run(module.Funcs[0], interp.Options{Steps: 10, Memory: 1 << 10}, func() []interp.Value { return []interp.Value{operand(x), operand(y)} })
		switch {
		case stop != nil:
			return stop.Reason
		case v[0].Poison:
			return "poison"
		}
		return fmt.Sprintf("%+v", v[0])
	}
}
