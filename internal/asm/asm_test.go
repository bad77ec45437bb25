package asm_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

var substitutes = flag.Int("substitutes", 1, "how many other tokens to try in each place of the samples")

func parse(t testing.TB, source string) *ir.Module {
	t.Helper()
	m, err := asm.Parse("", []byte(source), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// samples returns the files that are written just as the writer would write them, by name.
func samples(t testing.TB) map[string]string { return passtest.Samples(t, "testdata/*.ll") }

func TestRoundTrip(t *testing.T) {
	layouts := map[string]func(string) string{
		"as it is":         func(s string) string { return s },
		"BOM and CRLF":     func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"no final newline": strings.TrimSpace,
		"tabs":             func(s string) string { return strings.ReplaceAll(s, "\n", "\n\t") },
		"a token a line": func(s string) string {
			return strings.NewReplacer(", ptr", ",\nptr", " }", "\n}", "; ModuleID =", ";", "; preds =", ";", " = ", "\n=\n").Replace(s)
		},
		"comments": func(s string) string { return strings.ReplaceAll(s, "\n", " /* } */ ; blockaddress(@none, %x) \"\n") },
	}
	for name, text := range samples(t) {
		for layout, change := range layouts {
			m, err := asm.Parse(name, []byte(change(text)), asm.Options{})
			if err != nil {
				t.Errorf("%s, %s: %v", name, layout, err)
			} else if diff := cmp.Diff(text, asm.ModuleText(m)); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", name, layout, diff)
			}
		}
	}
}

func TestOlderFormsAreUpgraded(t *testing.T) {
	for _, c := range []struct{ old, now string }{
		{"define void @f(i8** %p, void (i32)* %g, i8 addrspace(2)* %q) { ret void }", "@f(ptr %p, ptr %g, ptr addrspace(2) %q)"},
		{"declare void @f(i8* nocapture) argmemonly readonly", "(ptr captures(none)) #0\n\nattributes #0 = { memory(argmem: read) }"},
		{"@s = global [2 x i8] c\"a\\00\"\n@p = global i8* getelementptr ([2 x i8], [2 x i8]* @s, i64 0, i64 0)", "@p = global ptr @s"},
		{"@v = global { [3 x ptr] } zeroinitializer\n@p = global ptr getelementptr ({ [3 x ptr] }, ptr @v, i32 0, inrange i32 0, i32 2)", "inrange(-16, 8)"},
		{"@g = global i8 0\ndefine i64 @f() { ret i64 mul (i64 ptrtoint (ptr @g to i64), i64 3) }", "%1 = mul i64 ptrtoint (ptr @g to i64), 3\n  ret i64 %1"},
		{"@g = global i8 0\ndefine i1 @f() { br label %b\nb: %x = phi i1 [ icmp eq (ptr @g, ptr null), %0 ]\nret i1 %x }", "%1 = icmp eq ptr @g, null\n  br label %b"},
		{"define i8 @f(i8 %x) { %y = call i8 @llvm.umax(i8 %x, i8 1)\nret i8 %y }", "declare i8 @llvm.umax.i8(i8, i8)"},
		{"declare void @llvm.lifetime.start.p0i8(i64, i8*)\ndefine void @f() { %a = alloca i32\n%b = bitcast i32* %a to i8*\ncall void @llvm.lifetime.start.p0i8(i64 4, i8* %b)\nret void }",
			"call void @llvm.lifetime.start.p0(ptr %a)"},
		{"define void @f(ptr %p) { call void @llvm.lifetime.end.p0(i64 4, ptr %p)\nret void }", "{\n  ret void"},
		{"define void @f(ptr %p) { call void @llvm.masked.store.v2i8.p0(<2 x i8> poison, ptr %p, i32 2, <2 x i1> poison)\nret void }", "(<2 x i8> poison, ptr align 2 %p, <2 x i1> poison)"},
		{"define void @f(i32 %x) { call void @llvm.dbg.value(metadata i32 %x, metadata !0, metadata !DIExpression()), !dbg !0\nret void }\n!0 = !{}", "#dbg_value(i32 %x, !0, !DIExpression(), !0)"},
		{"define void @f(i32 %x) { callbr void asm \"\", \"r,i,~{flags}\"(i32 %x, i8* blockaddress(@f, %b)) to label %a [label %b]\na: ret void\nb: ret void }", `"r,!i,~{flags}"(i32 %x)`},
		{"define void @f(i16* %p) { call i32 @llvm.arm.ldrex.p0i16(i16* %p)\nret void }", "(ptr elementtype(i16) %p)"},
		{"define void @f(i8* %p) { call i32 @llvm.aarch64.stlxr.p0i8(i64 1, i8* %p)\nret void }", "(i64 1, ptr elementtype(i8) %p)"},
		{"define void @f() gc \"a\" { call token @llvm.experimental.gc.statepoint.p0f_isVoidf(i64 0, i32 0, void ()* @f, i32 0, i32 0, i32 0, i32 0)\nret void }",
			"ptr elementtype(void ()) @f"},
		{"@h = global half 1.5\n@f = global float 0x36A0000000000000", "half 0xH3E00\n@f = global float 0x36A0000000000000"},
	} {
		if got := asm.ModuleText(parse(t, c.old)); !strings.Contains(got, c.now) {
			t.Errorf("%s\nbecame\n%s\nwhich lacks\n%s", c.old, got, c.now)
		}
	}
}

func TestErrors(t *testing.T) {
	body := func(text string) string { return "define i32 @f(i32 %x) {\n" + text + "\n}" }
	for _, c := range []struct{ source, want string }{
		{body("  ret i32 %y"), "2:11: error: %y is not defined\n  ret i32 %y\n          ^"},
		{body("\tfrob i32 %x"), "2:2: error: expected an instruction, found 'frob'\n\tfrob i32 %x\n\t^"},
		{body("  ret i64 0"), "2:3: error: this returns i64, but the function returns i32"},
		{body("  %a = add i32 %b, 1\n  %b = add i32 %x, 1\n  ret i32 %a"), "2:3: error: the definition of %b does not dominate"},
		{body("  %a = add i64 %x, 1"), "2:16: error: this value has type i32, but i64 is expected"},
		{body("  %x = add i32 1, 1"), "2:3: error: %x is defined twice"},
		{body("  %3 = add i32 1, 1\n  %2 = add i32 1, 1"), "3:3: error: numbers must rise"},
		{body("  br label %nowhere"), "2:12: error: the label %nowhere is not defined"},
		{body("  call void @llvm.zonk(metadata i32 %x)"), "only a debug record can have a local value"},
		{body("  %a = call i32 @llvm.arm.ldrex.p0(ptr null)\n  ret i32 %a"), "2:3: error: argument 1 of @llvm.arm.ldrex.p0 needs an elementtype"},
		{body("  call void @llvm.xray.customevent(ptr null, i32 %x)\n  ret i32 0"), "2:3: error: @llvm.xray.customevent has the type that an older LLVM"},
		{body("  call i1 @llvm.coro.end(ptr null, i1 true, token none)\n  ret i32 0"), "@llvm.coro.end has the type that an older LLVM"},
		{body("  %a = call i1 @llvm.coro.end(ptr null, i1 true)\n  %b = zext i1 %a to i32\n  ret i32 %b"), "@llvm.coro.end has the type that an older LLVM"},
		{body("  call i16 @llvm.nvvm.f2bf16.rn(float 0.0)\n  ret i32 0"), "@llvm.nvvm.f2bf16.rn has the type that an older LLVM"},
		{body("  call i64 @llvm.nvvm.match.any.sync.i64(i32 0, i64 0)\n  ret i32 0"), "@llvm.nvvm.match.any.sync.i64 has the type that an older LLVM"},
		{body("  call <16 x i8> @llvm.s390.vaq(<16 x i8> poison, <16 x i8> poison)\n  ret i32 0"), "@llvm.s390.vaq has the type that an older LLVM"},
		{body("  call void @llvm.riscv.vsseg2.nxv1i8.i32(<vscale x 1 x i8> poison, <vscale x 1 x i8> poison, ptr null, i32 0)\n  ret i32 0"), "has the type that an older LLVM"},
		{"define void @f() {\n  ret void", "2:11: error: expected an instruction, but the input ends here"},
		{"\n@g = common global i8 1", "2:1: error: a common variable starts as zero"},
		{"@g = global float 0.1", "1:19: error: float cannot hold this number exactly"},
		{"@g = global [2 x i8] [i8 1]", "this constant has 1 members"},
		{"@g = global i8 0 0", "1:18: error: expected a declaration or definition"},
		{"@g = global i8388609 0", "from 1 to 8388608 bits"},
		{"@g = global [1 x i8] c\"a", "this string never ends"},
		{"%t = type { %t }", "type %t holds itself"},
		{"@g = external global " + strings.Repeat("{", 100_000), "nested more than 10000 deep"},
		{"!0 = !{!1}", "1:8: error: !1 is not defined"},
		{"!0 = !DIFile(filename: \"a\")", "needs the field 'directory'"},
		{"target datalayout = \"q\"", "malformed data layout"},
		{"#include <stdio.h>\n", "looks like C or C++ source"},
		{"int main(void) {}", "looks like C or C++ source"},
		{"\xff\xfe;\x00", "UTF-16"},
		{";\x00 \x00", "UTF-16"},
		{"\x7fELF\x02", "object file"},
		{"BC\xc0\xde", "bitcode"},
	} {
		_, err := asm.Parse("in.ll", []byte(c.source), asm.Options{})
		if _, located := errors.AsType[*asm.Error](err); !located || !strings.HasPrefix(err.Error(), "in.ll:") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q: got %.300v\nwant %s", c.source, err, c.want)
		}
	}
}

// large returns a module of n functions, and a chain of metadata ten times as long.
func large(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "define i32 @f%d(ptr noundef %%p) {\n  br label %%loop\n\nloop:\n  %%i = phi i32 [ 0, %%0 ], [ %%21, %%loop ]\n  %%1 = load i32, ptr %%p, align 4, !note !%[1]d\n", i)
		for k := 1; k < 21; k += 2 {
			fmt.Fprintf(&text, "  %%%d = add nsw i32 %%%d, %%i\n  %%%d = call i32 @llvm.smax.i32(i32 %%%[1]d, i32 %[4]d)\n", k+1, k, k+2, i)
		}
		text.WriteString("  %more = icmp slt i32 %21, 9\n  br i1 %more, label %loop, label %end\n\nend:\n  ret i32 %i\n}\n")
	}
	for i := range 10 * n {
		fmt.Fprintf(&text, "!%d = !{!%d}\n", i, i+1)
	}
	return text.String() + fmt.Sprintf("!%d = !{}\n", 10*n)
}

func TestWorkersChangeNothing(t *testing.T) {
	source := large(400)
	broken := strings.ReplaceAll(source, "i32 150)", "i32 %lost)") + "define void @g() { ret i8 0 }"
	var texts, faults []string
	for _, workers := range []int{1, 2, 16} {
		m, err := asm.Parse("", []byte(source), asm.Options{Workers: workers})
		var text strings.Builder
		if err = errors.Join(err, asm.Write(&text, m, workers)); err != nil {
			t.Fatal(err)
		}
		_, err = asm.Parse("", []byte(broken), asm.Options{Workers: workers})
		texts, faults = append(texts, text.String()), append(faults, fmt.Sprint(err))
	}
	if texts[0] != texts[1] || texts[0] != texts[2] || faults[0] != faults[1] || faults[0] != faults[2] || !strings.Contains(faults[0], "%lost") {
		t.Errorf("the text, or the error, depends on the workers: %q", faults)
	}
}

func TestEqualTuplesAreOneNode(t *testing.T) {
	list := parse(t, "!n = !{!0, !1, !4}\n!0 = !{!2}\n!1 = !{!3}\n!2 = !{!\"a\"}\n!3 = !{!\"a\"}\n!4 = distinct !{!2}").Named("n")
	if list[0] != list[1] || list[0] == list[2] || list[0].Op(0) != list[2].Op(0) {
		t.Error("equal tuples must be shared, and a distinct one must not")
	}
}

func TestNamesAreMadeUnique(t *testing.T) {
	f := parse(t, "define i8 @f(i8 %x, i8 %x1) nounwind { %a = add i8 %x, 1\n%b = add i8 %a, 2\n%c = add i8 %b, 3\nret i8 %c }").Funcs[0]
	first := f.Entry().First()
	first.SetName("x").Next().SetName("").Next().SetName("x1")
	want := "define i8 @f(i8 %x, i8 %x1) nounwind {\n  %x2 = add i8 %x, 1\n  %1 = add i8 %x2, 2\n  %x1.1 = add i8 %1, 3\n  ret i8 %x1.1\n}\n"
	if diff := cmp.Diff(want, asm.FuncText(f)); diff != "" {
		t.Error(diff)
	}
	if names := asm.NewNamer(f); names.Operand(first)+names.Label(f.Entry())+names.Instr(first) != "%x2%0%x2 = add i8 %x, 1" {
		t.Error("the namer disagrees with the writer")
	}
}

func TestRemovedGlobalIsNullInMetadata(t *testing.T) {
	m := parse(t, "@g = global i8 0\n!n = !{!0}\n!0 = !{ptr @g, i64 ptrtoint (ptr @g to i64)}")
	m.Remove(func(*ir.Global) bool { return true })
	if text := asm.ModuleText(m); !strings.Contains(text, "!{null, null}") {
		t.Error(text)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWriteReportsFailure(t *testing.T) {
	if err := asm.Write(fullDisk{}, parse(t, large(300)), 2); !errors.Is(err, io.ErrShortWrite) {
		t.Error(err)
	}
}

// readOrRefuse requires a located error, or else a module whose text reads back to itself.
func readOrRefuse(t *testing.T, source string) {
	defer func() {
		if t.Failed() {
			t.Log(source)
		}
	}()
	m, err := asm.Parse("", []byte(source), asm.Options{Workers: 1})
	if _, located := errors.AsType[*asm.Error](err); located {
		return
	} else if err != nil {
		t.Fatal(err)
	}
	text := asm.ModuleText(parse(t, asm.ModuleText(m)))
	if diff := cmp.Diff(text, asm.ModuleText(parse(t, text))); diff != "" {
		t.Fatal(diff)
	}
}

// TestDamagedText drops each token of the samples in turn, cuts the text off there, and puts others in its place.
func TestDamagedText(t *testing.T) {
	token := regexp.MustCompile(`[-\w.%@!#$]+|"[^"]*"|\S`)
	for _, text := range samples(t) {
		random, places := rand.New(rand.NewPCG(1, 2)), token.FindAllStringIndex(text, -1)
		for _, at := range places {
			readOrRefuse(t, text[:at[0]])
			readOrRefuse(t, text[:at[0]]+text[at[1]:])
			for range *substitutes {
				other := places[random.IntN(len(places))]
				readOrRefuse(t, text[:at[0]]+text[other[0]:other[1]]+text[at[1]:])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(readOrRefuse)
}

func BenchmarkParse(b *testing.B) {
	source := large(2000)
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		parse(b, source)
	}
}

func BenchmarkWrite(b *testing.B) {
	m := parse(b, large(2000))
	b.SetBytes(int64(len(asm.ModuleText(m))))
	for b.Loop() {
		if err := asm.Write(io.Discard, m, 0); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEqualLocationsAreWrittenOnce(t *testing.T) {
	m, err := asm.Parse("", []byte(`!all = !{!1, !2, !3}
!0 = distinct !DISubprogram()
!1 = !DILocation(line: 1, scope: !0)
!2 = !DILocation(line: 1, scope: !0)
!3 = distinct !DILocation(line: 1, scope: !0)`), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if text := asm.ModuleText(m); !strings.Contains(text, "!all = !{!0, !0, !2}") {
		t.Error(text)
	}
}
