package check_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// shorthand lets a case name its metadata.
var shorthand = strings.NewReplacer("; ", "\n",
	"INT", "!tbaa !{!1, !1, i64 0}", "FLOAT", "!tbaa !{!2, !2, i64 0}", "CHAR", "!tbaa !{!0, !0, i64 0}",
	"FIRST", "!tbaa !{!3, !1, i64 0}", "SECOND", "!tbaa !{!3, !1, i64 4}",
	"WITHIN", "!alias.scope !{!4}", "APART", "!noalias !{!4}", "DECLARE", "call void @llvm.experimental.noalias.scope.decl(metadata !{!4})")

const descriptors = `
!0 = !{!"char", !{!"root"}, i64 0}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!"pair", !1, i64 0, !1, i64 4}
!4 = distinct !{!4, !5}
!5 = distinct !{!5}
declare void @free(ptr)
`

// compareVersions checks a text in which «a|b» is a before the pass and b after it, and «b» is added by the pass.
func compareVersions(t *testing.T, text string) (*check.Summary, error) {
	t.Helper()
	var sources [2]string
	for i, piece := range strings.FieldsFunc(" "+text, func(r rune) bool { return r == '«' || r == '»' }) {
		before, after, isChanged := strings.Cut(piece, "|")
		if i%2 == 0 {
			after = piece
		} else if !isChanged {
			before, after = "", piece
		}
		sources[0], sources[1] = sources[0]+before, sources[1]+after
	}
	parse := func(source string) *ir.Module {
		m, err := asm.Parse("", []byte(library+descriptors+shorthand.Replace(source)), asm.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	passes, err := (&pass.Registry{Passes: []*pass.Pass{edit("idle", func(values) {})}}).Parse("idle")
	if err != nil {
		t.Fatal(err)
	}
	input := func() (*ir.Module, error) { return parse(sources[0]), nil }
	job := check.Job{Input: input, Output: parse(sources[1]), Passes: passes, Samples: 4 * check.DefaultSamples}
	return job.Run(t.Context())
}

// inner is a function for @f to call, so that attributes are checked where no input is made to suit them.
func inner(params, body, arguments string) string {
	return "define internal i32 @inner(" + params + ") { " + body + " }; define i32 @f(ptr %p, ptr %q) { %unused = add i32 0, «0|1»; %v = call i32 @inner(" + arguments + "); ret i32 %v }"
}

// twice is a loop of two trips, in which %here and %there swap places.
func twice(body string) string {
	return `define i32 @f(ptr %p) { %q = getelementptr i8, ptr %p, i32 4; br label %l
		l: %here = phi ptr [ %p, %0 ], [ %there, %l ]; %there = phi ptr [ %q, %0 ], [ %here, %l ]; %more = phi i1 [ true, %0 ], [ false, %l ]
		` + body + "; br i1 %more, label %l, label %e; e: ret i32 %v }"
}

// copyOfPoison has a memcpy of two bytes, the first of them poison, give way to other code.
func copyOfPoison(metadata, replacement string) string {
	return "define void @f(ptr %p) { %a = alloca i16; store i16 257, ptr %a; store i8 poison, ptr %a; «call void @llvm.memcpy(ptr %p, ptr %a, i64 2, i1 false)" +
		metadata + "|»; " + replacement + "; ret void }"
}

func TestFalseAttributesAndMetadata(t *testing.T) {
	for _, c := range []struct{ want, text string }{
		{"memory(none)", "define i32 @f() «memory(none)» { %v = load i32, ptr @g; ret i32 %v }"},
		{"memory(read)", "define void @f(ptr %p) «memory(read)» { store i8 1, ptr %p; ret void }"},
		{"memory(write)", "define i8 @f(ptr %p) «memory(write)» { %v = load i8, ptr %p; ret i8 %v }"},
		{"memory(argmem: readwrite)", "define void @f(ptr %p) «memory(argmem: readwrite)» { %q = load ptr, ptr %p; store i8 1, ptr %q; ret void }"},
		{"memory(argmem: write)", "define void @f(ptr %p) «memory(argmem: write)» { store i8 1, ptr %p; store i8 1, ptr @g; ret void }"},
		{"argmem: none", "define void @f(ptr %p) «memory(readwrite, argmem: none)» { store i8 1, ptr %p; ret void }"},
		{"may do more", "define void @f() «memory(read)» { call void @first(i32 0); ret void }"},
		{"may do more", "define i32 @f(ptr %p) «memory(none)» { %v = call i32 @peek(ptr %p) memory(argmem: read); ret i32 %v }"},
		{"prints", "define void @f() «memory(read)» { call i32 (ptr, ...) @printf(ptr @text, i32 1); ret void }"},
		{"memory(none)", "define i32 @get() { %v = load i32, ptr @g; ret i32 %v }; define i32 @f() { %v = call i32 @get() «memory(none)»; ret i32 %v }"},

		{"readonly", "define void @f(ptr «readonly» %p) { store i8 1, ptr %p; ret void }"},
		{"readonly", "define void @f(ptr «readonly» %p) { %a = alloca ptr; store ptr %p, ptr %a; %q = load ptr, ptr %a; store i8 1, ptr %q; ret void }"},
		{"writeonly", "define i8 @f(ptr «writeonly» %p) { %v = load i8, ptr %p; ret i8 %v }"},
		{"readnone", "define i8 @f(ptr «readnone» %p) { %v = load i8, ptr %p; ret i8 %v }"},
		{"is passed to", "define void @f(ptr «readonly» %p) { call void @second(ptr %p); ret void }"},
		{"before that initializes", "define i8 @f(ptr «initializes((0, 1))» %p) { %v = load i8, ptr %p; store i8 1, ptr %p; ret i8 %v }"},
		{"as they were", "define void @f(ptr «initializes((0, 2))» %p) { store i8 1, ptr %p; ret void }"},
		{"marked returned", "define i32 @f(i32 «returned» %x, i32 %y) { ret i32 %y }"},

		{"left in memory", "define void @f(ptr «captures(none)» %p, ptr %q) { store ptr %p, ptr %q; ret void }"},
		{"is returned", "define ptr @f(ptr «captures(none)» %p) { %q = getelementptr i8, ptr %p, i32 1; ret ptr %q }"},
		{"is passed to", "define void @f(ptr «captures(none)» %p) { call void @second(ptr %p); ret void }"},
		{"address is taken", "define i64 @f(ptr «captures(none)» %p) { %v = ptrtoint ptr %p to i64; ret i64 %v }"},
		{"through a copy", `define void @keep(ptr %p, ptr %q) { store ptr %p, ptr %q; ret void }
			define void @f(ptr %p) { %a = alloca ptr; call void @keep(ptr «captures(address, read_provenance)» %p, ptr %a); %q = load ptr, ptr %a; store i8 1, ptr %q; ret void }`},

		{"marked noalias", inner("ptr «noalias» %p, ptr %q", "store i32 1, ptr %p; store i32 2, ptr %q; ret i32 0", "ptr %p, ptr %p")},
		{"marked noalias", inner("ptr «noalias» %p", "store i32 1, ptr %p; %v = load i32, ptr @g; ret i32 %v", "ptr @g")},
		{"read and then written", inner("ptr «noalias» %p, ptr %q", "%v = load i32, ptr %q; store i32 1, ptr %p; ret i32 %v", "ptr %p, ptr %p")},
		{"another way", "define «noalias» ptr @f(ptr %p) { ret ptr %p }"},
		{"another way", "define «noalias» ptr @f(ptr %p) { %h = call ptr @malloc(i64 4); store ptr %h, ptr %p; ret ptr %h }"},
		{"!noalias", "define i32 @f(ptr %p, ptr %q) { store i32 1, ptr %p«, WITHIN»; %v = load i32, ptr %q«, APART»; ret i32 %v }"},
		{"!noalias", "define void @set(ptr %p) { store i32 1, ptr %p; ret void }; define i32 @f(ptr %p) { %v = load i32, ptr %p, WITHIN; call void @set(ptr %p)«, APART»; ret i32 %v }"},
		{"!noalias", twice("«DECLARE|»; store i32 1, ptr %here, WITHIN; %v = load i32, ptr %there, APART")},
		{"invariant.load", "define i32 @f(ptr %p) { %v = load i32, ptr %p«, !invariant.load !{}»; store i32 1, ptr %p; ret i32 %v }"},

		{"entered while it runs", "define void @f(i1 %c) «norecurse» { br i1 %c, label %a, label %b; a: call void @f(i1 false); ret void; b: ret void }"},
		{"may call it", "define void @f() «norecurse» { call void @first(i32 0); ret void }"},
		{"nofree", "define void @f(ptr %p) «nofree» { call void @free(ptr %p); ret void }"},
		{"nofree", "define void @f() «nofree» { call void @first(i32 0); ret void }"},
		{"nosync", "define void @f(ptr %p) «nosync» { store atomic i8 1, ptr %p release, align 1; ret void }"},
		{"nosync", "define void @f() «nosync» { call void @first(i32 0); ret void }"},
		{"willreturn", "define void @f() «willreturn» { call void @first(i32 0); ret void }"},
		{"nounwind", "define void @f() «nounwind» { call void @first(i32 0); ret void }"},
		{"returns poison", "define i32 @f(ptr %p) { %v = load i32, ptr %p«, !range !{i32 0, i32 9}»; ret i32 %v }"},
		{"returns poison", "define «nonnull» ptr @f(ptr %p) { ret ptr %p }"},

		{`read as "float", and was last stored as "int"`, "define i32 @f(ptr %p) { store i32 1, ptr %p, INT; %v = load i32, ptr %p, «CHAR|FLOAT»; ret i32 %v }"},
		{`at offset 4 of "pair"`, "define i32 @f(ptr %p) { store i32 1, ptr %p, «INT|FIRST»; %v = load i32, ptr %p, SECOND; ret i32 %v }"},
		{"last stored as", "define i32 @f() { %a = alloca i32; store i32 0, ptr %a, INT; «store i32 0, ptr %a, FLOAT|»; %v = load i32, ptr %a, FLOAT; ret i32 %v }"},
		{`with the type "int"`, "define void @f(ptr %p) { store i32 0, ptr %p, INT; «store i32 0, ptr %p, FLOAT|»; ret void }"},
		{`with the type "int"`, "define void @f(ptr %p) { «%v = load i32, ptr %p, INT; store i32 %v, ptr %p, FLOAT|»; ret void }"},
		{"has 01", "define void @f(ptr %p, ptr %q) { «store i32 1, ptr %p, INT|»; store i32 2, ptr %q, FLOAT; «store i32 1, ptr %p, INT»; ret void }"},

		{"poison", copyOfPoison("", "«%w = load i16, ptr %a; store i16 %w, ptr %p»")},
		{"poison", copyOfPoison(", !tbaa.struct !{i64 0, i64 2, !{!0, !0, i64 0}}", "«%w = load i16, ptr %a; store i16 %w, ptr %p»")},

		{"returns", "define i32 @f(ptr %p, ptr %q) { «%v = load i32, ptr %q»; load atomic i8, ptr %p acquire, align 1; «%v = load i32, ptr %q|»; ret i32 %v }"},
		{"when it acquires", "define void @f(ptr %p) { «store i32 77, ptr @g|»; store atomic i8 1, ptr %p release, align 1; load atomic i8, ptr %p acquire, align 1; store i32 0, ptr @g; ret void }"},
		{"", "define void @f(ptr %p) { cmpxchg ptr %p, i8 99, i8 1 monotonic «acquire|monotonic»; ret void }"},
	} {
		_, err := compareVersions(t, c.text)
		if d, ok := errors.AsType[*check.Difference](err); !ok || !strings.Contains(d.After, c.want) {
			t.Errorf("%s\ngot %v, want %q", c.text, err, c.want)
		}
	}
}

func TestContradictoryAttributesAreUndefined(t *testing.T) {
	summary, err := compareVersions(t, "define void @f() { «call void @first(i32 0) nounwind noreturn willreturn|»; unreachable }")
	if err != nil || summary.Runs > 0 {
		t.Error(summary, err)
	}
}

func TestTrueAttributesAndMetadata(t *testing.T) {
	for _, text := range []string{
		"define i32 @f() «memory(none)» { %a = alloca i32; store i32 1, ptr %a; %v = load i32, ptr %a; %c = load i8, ptr @text; ret i32 %v }",
		"define i32 @f(ptr byval(i32) %p) «memory(argmem: readwrite)» { store i32 1, ptr %p; %v = load i32, ptr %p; ret i32 %v }",
		"define i8 @f(ptr «writeonly» %p) «memory(argmem: write)» { store i8 1, ptr %p; %v = load i8, ptr %p; ret i8 %v }",
		"define void @f(ptr «readonly» %p, ptr %q) { %v = load i8, ptr %p; store i8 %v, ptr %q; ret void }",
		"define void @f(ptr «initializes((0, 2))» %p) { store i16 1, ptr %p; ret void }",
		"define void @f(ptr initializes((0, 1)) %p) { «store i8 undef, ptr %p|»; ret void }",
		"define ptr @f(ptr «captures(ret: address, provenance) returned» %p) { ret ptr %p }",
		"define void @f(ptr «captures(none)» %p) { %a = alloca ptr; store ptr %p, ptr %a; call void @second(ptr captures(none) %p); ret void }",
		"define i64 @f(ptr «captures(none)» %p) { %q = getelementptr i8, ptr %p, i32 3; %a = ptrtoint ptr %p to i64; %b = ptrtoint ptr %q to i64; %v = sub i64 %b, %a; ret i64 %v }",
		"define «noalias» ptr @f() { %h = call ptr @malloc(i64 4); store i8 1, ptr %h; ret ptr %h }",
		"define void @f() «nofree nosync norecurse willreturn» { %h = call ptr @malloc(i64 4); call void @free(ptr %h); ret void }",
		inner("ptr «noalias» %p, ptr %q", "%a = load i32, ptr %p; %v = load i32, ptr %q; ret i32 %v", "ptr %p, ptr %p"),
		inner("ptr «noalias» %p, ptr %q", "store i8 1, ptr %p; %r = getelementptr i8, ptr %q, i32 1; store i8 2, ptr %r; ret i32 0", "ptr %p, ptr %p"),
		twice("«DECLARE»; store i32 1, ptr %here«, WITHIN»; %v = load i32, ptr %there«, APART»"),

		// A speculated load, whose value is not used.
		"define i32 @f(ptr dereferenceable(4) writeonly %p) memory(argmem: write) { «%v = load i32, ptr %p»; ret i32 0 }",
		inner("ptr noalias %p, ptr dereferenceable(4) %q", "«%v = load i32, ptr %q»; store i32 1, ptr %p; ret i32 0", "ptr %p, ptr %p"),

		// The original is already at fault.
		"define void @f(ptr readonly %p) «memory(read)» { store i8 1, ptr %p; ret void }",

		"define i32 @f(ptr %p) { store i32 1, ptr %p«, INT»; store i32 2, ptr %p«, FLOAT»; %v = load i32, ptr %p, FLOAT; ret i32 %v }",
		"define i32 @f(ptr %p) { store i32 1, ptr %p, «INT|CHAR»; %v = load i32, ptr %p, «INT|FIRST»; ret i32 %v }",
		"define void @f(ptr %p) { «%v = load i32, ptr %p, INT; store i32 %v, ptr %p, INT|»; ret void }",
		"define void @f(ptr %p) { load i32, ptr %p, INT; «store i32 0, ptr %p, FLOAT|call void @llvm.memset(ptr %p, i8 0, i64 4, i1 false)»; ret void }",

		copyOfPoison("", "«%w = load <2 x i8>, ptr %a; store <2 x i8> %w, ptr %p»"),
		copyOfPoison(", !tbaa.struct !{i64 0, i64 2, !{!1, !1, i64 0}}", "«%w = load i16, ptr %a; store i16 %w, ptr %p»"),
		copyOfPoison(", !tbaa.struct !{i64 0, i64 1, !{!1, !1, i64 0}}", "«store i8 poison, ptr %p»"),

		// Into a critical section, and across an acquire that no release comes before.
		"define i32 @f(ptr %p, ptr %q) { «%v = load i32, ptr %q|»; load atomic i8, ptr %p acquire, align 1; «%v = load i32, ptr %q»; ret i32 %v }",
		"define i32 @f(ptr %p) { store i32 5, ptr @g; load atomic i8, ptr %p acquire, align 1; %v = «load i32, ptr @g|add i32 5, 0»; ret i32 %v }",
		"define void @f() { fence acquire; «fence acquire|»; ret void }",

		"declare float @sinf(float); declare <2 x float> @_ZGVbN2v_sinf(<2 x float>); define void @f() { «call float @sinf(float 1.0)|call <2 x float> @_ZGVbN2v_sinf(<2 x float> splat (float 1.0))»; ret void }",
		`declare <2 x i32> @two(<2 x i32>); define i32 @f(i32 %x) { «%v = call i32 @any(i32 %x) memory(none) "vector-function-abi-variant"="_ZGV_LLVM_N2v_any(two)"|
			%a = insertelement <2 x i32> zeroinitializer, i32 %x, i32 1; %b = call <2 x i32> @two(<2 x i32> %a); %v = extractelement <2 x i32> %b, i32 1»; ret i32 %v }`,
	} {
		if summary, err := compareVersions(t, text); err != nil || summary.Runs == 0 {
			t.Errorf("%s\ngot %v, %v", text, summary, err)
		}
	}
}
